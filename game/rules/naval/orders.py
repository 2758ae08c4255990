"""Applies the actions that `choices` lists."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from game.core.wording import slug
from game.rules.naval import choices, contact, damage, gunnery, harbour, sailing, treasure
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Crew, Treasure
from game.rules.naval.events import TurnBegan
from game.rules.naval.sea import Sea, Turn, WhichMast, WillBoard
from game.rules.naval.ships import Ship, Shore
from game.rules.naval.transition import NavalTransition

Card = TypeVar("Card", Crew, Treasure)
LegalActions = Callable[[Any], Sequence[object]]


def begin_turn(tx: NavalTransition[Sea], seat: int) -> None:
    tx.update(turn=Turn(seat))
    tx.emit(TurnBegan(seat))
    for ship in tx.state.ships:
        if ship.favours:
            tx.update_ship(ship, favours=())
    for ship in tx.state.fleet(seat):
        if harbour.will_jury_rig(ship):
            harbour.repair(tx, ship)
        if ship.shore is Shore.ASHORE:
            tx.update_ship(ship, shore=Shore.DUE)
        elif ship.shore is Shore.DOCKED and not tx.state.options.full:
            tx.update_ship(ship, shore=Shore.ASHORE)
            if treasure.may_draw(tx.state, ship):
                treasure.explore(tx, ship)
                tx.finish(ship)


def apply(tx: NavalTransition[Sea], action: Action, legal: LegalActions = choices.legal) -> None:
    """Apply any action but `END`. A game that gives ships more actions passes its own `legal`."""
    assert action.ship
    ship = tx.state.on[action.ship]
    if tx.state.questions:
        _answer(tx, action)
    else:
        _act(tx, ship, action)
    apply_forced(tx, legal)


def apply_forced(tx: NavalTransition[Sea], legal: LegalActions) -> None:
    """Apply the next action too, if the ship's action or a question leaves no choice."""
    order = tx.state.turn.order
    if tx.state.questions or (order and not order.dice):
        first, *others = legal(tx.state)
        if isinstance(first, Action) and not others:
            apply(tx, first, legal)


def _act(tx: NavalTransition[Sea], ship: Ship, action: Action) -> None:
    sea, order = tx.state, tx.state.turn.order
    other = sea.on.get(action.target) if action.target else None
    if order and action.verb not in (Verb.SAIL, Verb.HOLD, Verb.USE):
        tx.update_order(dice=(), roll=0)  # to do anything else is to have finished moving
    match action.verb:
        case Verb.MOVE:
            sailing.begin(tx, ship)
        case Verb.SAIL if action.target:
            sailing.sail(tx, ship, action.target)
        case Verb.HOLD:
            sailing.roll(tx, ship, tx.order.dice[1:])
        case Verb.FIRE if other:
            gunnery.fire(tx, ship, other, int(action.detail) - 1 if action.detail else None)
        case Verb.RAM if other:
            contact.ram(tx, ship, other)
        case Verb.BOARD if other:
            contact.board(tx, ship, other)
            tx.update_order(boarded=True)
        case Verb.TOW if other:
            contact.take_in_tow(tx, ship, other)
            if order:
                _finish(tx, ship)
        case Verb.DROP:
            damage.cast_off(tx, ship)
            tx.update_turn(cast_off=(*sea.turn.cast_off, ship.id))
        case Verb.USE:
            treasure.use(tx, ship, _find_card(action.detail, ship.treasures))
        case Verb.LAND:
            harbour.move_crew(tx, ship, _find_card(action.detail, ship.crew), aboard=False)
        case Verb.EMBARK:
            person = _find_card(action.detail, sea.ashore[ship.seat])
            harbour.move_crew(tx, ship, person, aboard=True)
        case Verb.EXPLORE if order:
            treasure.explore(tx, ship)
        case _:
            _finish(tx, ship)
            if handler := _WHOLE_ACTIONS.get(action.verb):
                handler(tx, ship)


_WHOLE_ACTIONS = {
    Verb.EXPLORE: treasure.explore,
    Verb.REPAIR: harbour.repair,
    Verb.FREE: sailing.break_free,
    Verb.SCUTTLE: contact.scuttle,
}


def _finish(tx: NavalTransition[Sea], ship: Ship) -> None:
    """End the ship's action. If it rammed and did not board, let the victim board."""
    order = tx.state.turn.order
    tx.finish(ship)
    if order and order.rammed is not None and not order.boarded:
        foe = tx.state.afloat[order.rammed]
        if foe.seat != ship.seat and contact.has_spoils(foe, ship):
            tx.update(questions=(*tx.state.questions, WillBoard(foe.id, ship.id)))


def _answer(tx: NavalTransition[Sea], action: Action) -> None:
    sea = tx.state
    question, *others = sea.questions
    tx.update(questions=tuple(others))
    ship, foe = sea.afloat[question.ship], sea.on.get(action.target) if action.target else None
    if isinstance(question, WhichMast):
        ship = damage.fell(tx, ship, [int(action.detail) - 1])
        damage.lose_masts(tx, ship, question.masts - 1, question.chooser)
    elif action.verb is Verb.BOARD and foe:
        contact.board(tx, ship, foe)
    elif action.verb is Verb.LOOT and foe:
        damage.loot(tx, ship, foe, contact.coins_won(ship, foe))
    elif action.verb is Verb.KILL and foe:
        damage.kill(tx, foe, _find_card(action.detail, foe.crew))


def _find_card(name: str, cards: Iterable[Card]) -> Card:
    return next(card for card in cards if slug(card.name) == name)
