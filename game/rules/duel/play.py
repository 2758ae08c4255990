"""Gathers each seat's order, plays the beat, and says when Broadside is over."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.board import Board
from game.core.chance import Chance
from game.core.events import Event
from game.core.rules import Result
from game.core.wording import counted
from game.rules.battle.orders import BY_NOTATION, ORDERS, Act, Order
from game.rules.battle.state import Cause
from game.rules.battle.step import step
from game.rules.battle.weather import seen_by
from game.rules.duel import gauntlet
from game.rules.duel.arena import Arena
from game.rules.duel.options import SEAT_NAMES, Options
from game.rules.duel.state import Action, Gauntlet, Refit, State


def setup(board: Board, options: Options, chance: Chance) -> State:
    arena = Arena.cached(board, options)
    if not arena.is_gauntlet:
        return State(arena, arena.battle(arena.opening_ships(chance), chance), 0)
    battle = gauntlet.wave_battle(arena, 1, arena.ships, chance)
    return State(arena, battle, 0, gauntlet=Gauntlet(1, ((),) * options.players))


def to_act(state: State) -> int | None:
    return state.seat


def legal(state: State) -> Sequence[Action]:
    if state.seat is None:
        return ()
    if state.gauntlet and state.gauntlet.offers:
        return [Refit(id) for id in state.gauntlet.offers[state.seat]]
    return ORDERS


def parse(state: State, notation: str) -> Action | None:
    return None if state.refitting else BY_NOTATION.get(notation)


def apply(state: State, action: Action, chance: Chance) -> tuple[State, Sequence[Event]]:
    run = state.gauntlet
    if isinstance(action, Refit):
        assert run and state.seat is not None
        return gauntlet.refit(state, run, state.seat, action.id, chance)
    orders, sailing = (*state.orders, action), state.sailing
    if len(orders) < len(sailing):
        return State(state.arena, state.battle, sailing[len(orders)], orders, run), ()

    battle, events = step(state.battle, dict(zip(sailing, orders, strict=True)), chance)
    first = next((seat for seat in sailing if not battle.ships[seat].fate), None)
    if not run or first is None:
        return State(state.arena, battle, None if battle.outcome else first, (), run), events
    state, more = gauntlet.after_beat(State(state.arena, battle, first, (), run), run, chance)
    return state, events + more


def view(state: State, seat: int | None) -> State:
    battle = state.battle
    if seat is not None:
        battle = seen_by(battle, battle.ships[seat].team)
    return State(state.arena, battle, state.seat, (), state.gauntlet, state.mission)


def guess(view: State, chance: Chance) -> State:
    """Draw the orders given so far. A hidden enemy is taken to be where she was last seen."""
    given = 0 if view.seat is None or view.refitting else view.sailing.index(view.seat)
    return replace(view, orders=tuple(chance.choice(ORDERS) for _ in range(given)))


def result(state: State) -> Result | None:
    if state.seat is not None:
        return None
    seats, outcome = range(state.options.players), state.battle.outcome
    scores = tuple(map(state.score, seats))
    if state.gauntlet:
        beaten = counted(state.gauntlet.wave - 1, "wave")
        return Result((), scores, f"The Gauntlet ended with {beaten} beaten.")
    winners = tuple(seat for seat in seats if outcome and state.ships[seat].team == outcome.winner)
    if not winners:
        afloat = any(not ship.fate for ship in state.ships)
        return Result((), scores, "The enemy holds the sea." if afloat else "No ship is left.")
    names = " and ".join(SEAT_NAMES[seat] for seat in winners)
    stormy = outcome and outcome.cause is Cause.STORM
    return Result(winners, scores, f"{names} {'outlasted the storm' if stormy else 'won the day'}.")


def why_not(view: State, notation: str) -> str:
    if view.refitting:
        return f"Choose a refit: {', '.join(map(str, legal(view)))}."
    if notation.startswith("refit"):
        return "A refit is chosen between the waves of the Gauntlet."
    return (
        "An order is four words: steady, port or starboard; full or battle; round, chain or grape; "
        f'and one of {", ".join(Act)}. An example is "{Order()}".'
    )
