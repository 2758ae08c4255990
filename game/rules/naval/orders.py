"""Carrying out what `choices` offers."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from game.core.wording import slug
from game.rules.naval import choices, contact, damage, gunnery, harbour, sailing, treasure
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Crew, Treasure
from game.rules.naval.events import TurnBegan
from game.rules.naval.scribe import Scribe
from game.rules.naval.sea import Sea, Turn, WhichMast, WillBoard
from game.rules.naval.ships import Ship, Shore

Card = TypeVar("Card", Crew, Treasure)
Offers = Callable[[Any], Sequence[object]]


def begin_turn(log: Scribe[Sea], seat: int) -> None:
    log.change(turn=Turn(seat))
    log.tell(TurnBegan(seat))
    for ship in log.sea.ships:
        if ship.favours:
            log.change_ship(ship, favours=())
    for ship in log.sea.fleet(seat):
        if ship.shore is Shore.ASHORE:
            log.change_ship(ship, shore=Shore.DUE)
        elif ship.shore is Shore.DOCKED and not log.sea.options.full:
            log.change_ship(ship, shore=Shore.ASHORE)
            if treasure.may_draw(log.sea, ship):
                treasure.explore(log, ship)
                log.finish(ship)


def obey(log: Scribe[Sea], action: Action, legal: Offers = choices.legal) -> None:
    """Any action but `END`. `legal` is for a game that gives ships more to do."""
    assert action.ship
    ship = log.sea.on[action.ship]
    if log.sea.questions:
        _answer(log, action)
    else:
        _act(log, ship, action)
    carry_on(log, legal)


def carry_on(log: Scribe[Sea], legal: Offers) -> None:
    """Does whatever follows with nothing to decide."""
    order = log.sea.turn.order
    if log.sea.questions or (order and not order.dice):
        first, *others = legal(log.sea)
        if isinstance(first, Action) and not others:
            obey(log, first, legal)


def _act(log: Scribe[Sea], ship: Ship, action: Action) -> None:
    sea, order = log.sea, log.sea.turn.order
    other = sea.on.get(action.target) if action.target else None
    if order and action.verb not in (Verb.SAIL, Verb.HOLD, Verb.USE):
        log.change_order(dice=(), roll=0)  # to do anything else is to have finished moving
    match action.verb:
        case Verb.MOVE:
            sailing.begin(log, ship)
        case Verb.SAIL if action.target:
            sailing.sail(log, ship, action.target)
        case Verb.HOLD:
            sailing.roll(log, ship, log.order.dice[1:])
        case Verb.FIRE if other:
            gunnery.fire(log, ship, other, int(action.detail) - 1 if action.detail else None)
        case Verb.RAM if other:
            contact.ram(log, ship, other)
        case Verb.BOARD if other:
            contact.board(log, ship, other)
            log.change_order(boarded=True)
        case Verb.TOW if other:
            contact.take_in_tow(log, ship, other)
            if order:
                _finish(log, ship)
        case Verb.DROP:
            damage.cast_off(log, ship)
            log.change_turn(cast_off=(*sea.turn.cast_off, ship.id))
        case Verb.USE:
            treasure.use(log, ship, _called(action.detail, ship.treasures))
        case Verb.LAND:
            harbour.move_crew(log, ship, _called(action.detail, ship.crew), aboard=False)
        case Verb.EMBARK:
            person = _called(action.detail, sea.ashore[ship.seat])
            harbour.move_crew(log, ship, person, aboard=True)
        case Verb.EXPLORE if order:
            treasure.explore(log, ship)
        case _:
            _finish(log, ship)
            if deed := _WHOLE_ACTIONS.get(action.verb):
                deed(log, ship)


_WHOLE_ACTIONS = {
    Verb.EXPLORE: treasure.explore,
    Verb.REPAIR: harbour.repair,
    Verb.FREE: sailing.break_free,
    Verb.SCUTTLE: contact.scuttle,
}


def _finish(log: Scribe[Sea], ship: Ship) -> None:
    """If she rammed and did not board, her victim may."""
    order = log.sea.turn.order
    log.finish(ship)
    if order and order.rammed is not None and not order.boarded:
        foe = log.sea.afloat[order.rammed]
        if foe.seat != ship.seat and contact.has_spoils(foe, ship):
            log.change(questions=(*log.sea.questions, WillBoard(foe.id, ship.id)))


def _answer(log: Scribe[Sea], action: Action) -> None:
    sea = log.sea
    question, *others = sea.questions
    log.change(questions=tuple(others))
    ship, foe = sea.afloat[question.ship], sea.on.get(action.target) if action.target else None
    if isinstance(question, WhichMast):
        ship = damage.fell(log, ship, [int(action.detail) - 1])
        damage.strike(log, ship, question.masts - 1, question.chooser)
    elif action.verb is Verb.BOARD and foe:
        contact.board(log, ship, foe)
    elif action.verb is Verb.LOOT and foe:
        damage.loot(log, ship, foe, contact.coins_won(ship, foe))
    elif action.verb is Verb.KILL and foe:
        damage.kill(log, foe, _called(action.detail, foe.crew))


def _called(name: str, cards: Iterable[Card]) -> Card:
    return next(card for card in cards if slug(card.name) == name)
