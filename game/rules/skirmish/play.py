"""The course of a game: setting up, and turns and rounds."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import cast

from game.core.board import Board
from game.core.chance import Chance
from game.core.events import Event
from game.core.wording import sentence
from game.rules.naval import choices, orders, refusals, treasure
from game.rules.naval.actions import END, Action, Verb, parse
from game.rules.naval.events import Drew, Looted, RoundBegan, Sank, TookInTow, TurnEnded, Unloaded
from game.rules.naval.roster import TREASURES
from game.rules.naval.scribe import AnyScribe, Scribe
from game.rules.naval.sea import Turn
from game.rules.skirmish import endings, muster, scenario
from game.rules.skirmish.events import Ended
from game.rules.skirmish.islands import Islands
from game.rules.skirmish.muster import Enlist
from game.rules.skirmish.options import NUMBERS, Options
from game.rules.skirmish.state import State

Choice = Action | Enlist


def setup(board: Board, options: Options, chance: Chance) -> State:
    waters, seats = Islands.laid(board, options), range(options.players)
    empty = State(
        waters=waters,
        homes=waters.homes,
        piles=(),
        chest=waters.coins,
        hidden_treasures=NUMBERS.special_treasures * waters.sets if options.full else 0,
        unfound=tuple(TREASURES.values()) if options.full else (),
        banked=((),) * len(seats),
        ashore=((),) * len(seats),
        turn=Turn(0),
    )
    log: AnyScribe = Scribe(empty, chance)
    first = scenario.set_out(log) if board.all("ship") else _launch_fleets(log)
    log.change(piles=_piles(log.sea))
    if not log.sea.mustering:
        _begin(log, first)
        log.change(ending=endings.ending(log.sea))
    return cast(State, log.sea)


def _launch_fleets(log: Scribe[State]) -> int | None:
    """Those that are settled already. Who goes first is not."""
    options = log.sea.waters.options
    for seat in range(options.players):
        given = options.fleets[seat] if seat < len(options.fleets) else None
        if fleet := given if options.full else muster.squadron(seat):
            for ship in fleet.ships:
                muster.launch(log, seat, ship)
        else:
            log.change(mustering=(*log.sea.mustering, seat))
    return None


def _piles(state: State) -> tuple[int, ...]:
    """Dealt round the wild islands by their shares."""
    waters = state.waters
    shares = zip(waters.wilds, waters.shares, strict=True)
    deal = [wild for _, wild in sorted((n, wild) for wild, share in shares for n in range(share))]
    dealt = list(islice(cycle(deal), len(state.chest) + state.hidden_treasures))
    return tuple(dealt.count(island) for island in range(len(waters.islands)))


def _begin(log: AnyScribe, first: int | None = None) -> None:
    if first is None:
        first = log.dice_off(range(log.sea.options.players))
    log.change(first=first, round=1)
    log.tell(RoundBegan(1))
    orders.begin_turn(log, first)


def to_act(state: State) -> int | None:
    if state.ending:
        return None
    return state.mustering[0] if state.mustering else state.decider


def legal(state: State) -> Sequence[Choice]:
    if state.ending:
        return []
    return muster.legal(state) if state.mustering else choices.legal(state)


def apply(state: State, action: Choice, chance: Chance) -> tuple[State, list[Event]]:
    log: AnyScribe = Scribe(state, chance)
    if isinstance(action, Enlist):
        muster.enlist(log, action)
        if not log.sea.mustering:
            _begin(log)
        return log.sea, log.events
    if action == END:
        _end_turn(log)
    else:
        orders.obey(log, action)
    _note_stirring(log, log.events)
    if ending := endings.ending(log.sea):
        log.change(ending=ending)
        log.tell(Ended(ending))
    return log.sea, log.events


def _end_turn(log: AnyScribe) -> None:
    state: State = log.sea
    seat, players = state.turn.seat, state.options.players
    log.tell(TurnEnded(seat, early=any(a.verb is Verb.MOVE for a in choices.legal(state))))
    while True:
        seat = (seat + 1) % players
        if seat == state.first:
            treasure.share_out(log)
            _note_stirring(log, log.events)
            log.change(round=log.sea.round + 1)
            log.tell(RoundBegan(log.sea.round))
        if not endings.is_out(log.sea, seat) or seat == state.turn.seat:
            break
    orders.begin_turn(log, seat)


def _note_stirring(log: Scribe[State], events: Sequence[Event]) -> None:
    """Of what has happened since the round began."""
    for event in reversed(events):
        if isinstance(event, RoundBegan):
            return
        prize = isinstance(event, TookInTow) and event.captured_from is not None and event
        taken = prize and log.sea.afloat[prize.tow].coins
        drawn = isinstance(event, Drew) and event.coins
        if taken or drawn or isinstance(event, Looted | Unloaded | Sank):
            log.change(stirred=log.sea.round)


def why_not(state: State, notation: str) -> str:
    if state.mustering:
        verb, *names = notation.split() or [""]
        if {"ready": 0, "buy": 1, "hire": 2}.get(verb) != len(names):
            return "Fleets are being mustered, with: buy SHIP, hire SHIP CREW, or ready."
        cause = muster.why_not(state, Enlist(*names)) or "that is not how it is written"
        return sentence(cause)
    if action := parse(notation):
        return refusals.why_not(state, action)
    return "That is not an action. One is written like: move c4, sail c4 f7, fire f7 h9, end."
