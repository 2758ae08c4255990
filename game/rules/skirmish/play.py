"""Sets up a game of Spanish Main, and runs its turns and rounds."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import cast

from game.core.board import Board
from game.core.chance import Chance
from game.core.events import Event
from game.core.wording import sentence
from game.rules.naval import actions, choices, gestures, orders, refusals, treasure
from game.rules.naval.actions import END, Action, Verb
from game.rules.naval.events import Drew, Looted, RoundBegan, Sank, TookInTow, TurnEnded, Unloaded
from game.rules.naval.roster import TREASURES
from game.rules.naval.sea import Turn
from game.rules.naval.transition import AnyTransition, NavalTransition
from game.rules.skirmish import bounties, endings, hidden_crew, muster, salvage, scenario
from game.rules.skirmish.events import Ended
from game.rules.skirmish.islands import Islands
from game.rules.skirmish.muster import Enlist
from game.rules.skirmish.options import NUMBERS, Options
from game.rules.skirmish.state import State

Choice = Action | Enlist


def setup(board: Board, options: Options, chance: Chance) -> State:
    waters, seats = Islands.cached(board, options), range(options.players)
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
    tx: AnyTransition = NavalTransition(empty, chance)
    first = None
    if board.all("ship"):
        first = scenario.place_pieces(tx, options.fleets)
    else:
        muster.begin(tx, options.fleets)
    tx.update(piles=_piles(tx.state))
    if not tx.state.mustering:
        _begin(tx, first)
        tx.update(ending=endings.ending(tx.state))
    return cast(State, tx.state)


def _piles(state: State) -> tuple[int, ...]:
    """Return each island's pile size, dealing round the wild islands by their shares."""
    waters = state.waters
    shares = zip(waters.wilds, waters.shares, strict=True)
    deal = [wild for _, wild in sorted((n, wild) for wild, share in shares for n in range(share))]
    dealt = list(islice(cycle(deal), len(state.chest) + state.hidden_treasures))
    return tuple(dealt.count(island) for island in range(len(waters.islands)))


def _begin(tx: AnyTransition, first: int | None = None) -> None:
    if first is None:
        first = tx.dice_off(range(tx.state.options.players))
    tx.update(first=first, round=1)
    tx.emit(RoundBegan(1))
    if tx.state.waters.options.hidden_crew:
        hidden_crew.turn_up_after(tx, tx.state)
    orders.begin_turn(tx, first)


def to_act(state: State) -> int | None:
    if state.ending:
        return None
    return state.mustering[0] if state.mustering else state.decider


def legal(state: State) -> Sequence[Choice]:
    if state.ending:
        return []
    return muster.legal(state) if state.mustering else choices.legal(state)


def apply(state: State, action: Choice, chance: Chance) -> tuple[State, list[Event]]:
    tx: AnyTransition = NavalTransition(state, chance)
    if isinstance(action, Enlist):
        muster.enlist(tx, action)
        if not tx.state.mustering:
            _begin(tx)
        return tx.state, tx.events
    options = state.waters.options
    if options.hidden_crew:
        hidden_crew.turn_up_before(tx, action)
    if action == END:
        _end_turn(tx)
    else:
        orders.apply(tx, action)
    if options.hidden_crew:
        hidden_crew.turn_up_after(tx, state)
    if options.bounty:
        bounties.pay_for_action(tx, state)
    if options.salvage:
        salvage.collect(tx)
    _note_activity(tx)
    if ending := endings.ending(tx.state):
        tx.update(ending=ending)
        tx.emit(Ended(ending))
    return tx.state, tx.events


def begins_gesture(state: State, action: Choice) -> bool:
    """Return whether undo may stop just before this action.

    It never stops inside the muster, or before ending a turn in which no ship could still move.
    """
    if isinstance(action, Enlist):
        return False
    return _any_ship_may_move(state) if action == END else gestures.begins_gesture(state, action)


def _any_ship_may_move(state: State) -> bool:
    return any(action.verb is Verb.MOVE for action in choices.legal(state))


def _end_turn(tx: AnyTransition) -> None:
    state: State = tx.state
    seat, players = state.turn.seat, state.options.players
    tx.emit(TurnEnded(seat, early=_any_ship_may_move(state)))
    while True:
        seat = (seat + 1) % players
        if seat == state.first:
            treasure.share_out(tx)
            _note_activity(tx)
            tx.update(round=tx.state.round + 1)
            tx.emit(RoundBegan(tx.state.round))
        if not endings.is_out(tx.state, seat) or seat == state.turn.seat:
            break
    orders.begin_turn(tx, seat)


def _note_activity(tx: NavalTransition[State]) -> None:
    """Reset the idle count if a coin moved or a ship sank in this round's events."""
    for event in reversed(tx.events):
        if isinstance(event, RoundBegan):
            return
        prize = isinstance(event, TookInTow) and event.captured_from is not None and event
        taken = prize and tx.state.afloat[prize.tow].coins
        # Drawing the last special treasure begins a short endgame, whose count starts afresh.
        drawn = isinstance(event, Drew) and (event.coins or tx.state.waters.options.short_endgame)
        if taken or drawn or isinstance(event, Looted | Unloaded | Sank):
            tx.update(stirred=tx.state.round)


def parse(state: State, notation: str) -> Choice | None:
    """Return the action with this notation, legal or not, or None if there is no such action."""
    if not state.mustering:
        return actions.parse(notation)
    verb, *names = notation.split() or [""]
    return Enlist(*names) if {"ready": 0, "buy": 1, "hire": 2}.get(verb) == len(names) else None


def why_not(state: State, notation: str) -> str:
    action = parse(state, notation)
    if isinstance(action, Enlist):
        return sentence(muster.why_not(state, action) or "that is not how it is written")
    if action:
        return refusals.why_not(state, action)
    if state.mustering:
        return "Fleets are being mustered, with: buy SHIP, hire SHIP CREW, or ready."
    return "That is not an action. One is written like: move c4, sail c4 f7, fire f7 h9, end."
