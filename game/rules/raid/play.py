"""Sets up a game of Pirates' Raid, applies its actions and finds its ending."""

from msgspec.structs import replace

from game.core.board import Board
from game.core.chance import Chance
from game.core.rules import Result
from game.rules.raid import formation, reach
from game.rules.raid.actions import Action, Move, Pass, Place
from game.rules.raid.events import Ended, Fired, Passed, Placed, RaidEvent, Sailed
from game.rules.raid.ships import Ship, Side
from game.rules.raid.state import STAND_OFF_PLIES, STAND_OFF_REPEATS, Ending, Phase, State
from game.rules.raid.waters import Options, Waters


def setup(board: Board, options: Options, _chance: Chance) -> State:
    waters = Waters.cached(board, options)
    state = State(waters=waters, phase=Phase.FORMATION, side=Side.TREASURE, ships=waters.scenario)
    return _with_ending(_begin_sailing(state, waters.first)) if waters.scenario else state


def to_act(state: State) -> int | None:
    return None if state.ending else int(state.side)


def legal(state: State) -> list[Action]:
    if state.ending:
        return []
    if state.phase is Phase.FORMATION:
        return [*formation.placements(state)]
    # The lead ship moves first with no rule of her own: she holds the only way out of harbour.
    moves: list[Action] = []
    for ship in state.fleet(state.side):
        moves += [Move(ship.square, victim.square) for victim in reach.targets(state, ship)]
        moves += [Move(ship.square, square) for square in reach.sailings(state, ship)]
    return moves or [Pass()]


def apply(state: State, action: Action, _chance: Chance) -> tuple[State, list[RaidEvent]]:
    event: RaidEvent
    match action:
        case Place():
            state, event = _place(state, action)
        case Move():
            state, event = _move(state, action)
        case Pass():
            state, event = _next_ply(state, state.ships), Passed(state.side)
    state = _with_ending(state)
    return state, [event, Ended(state.ending)] if state.ending else [event]


def begins_gesture(state: State, action: Action) -> bool:
    """Return whether undo may stop just before this action: a move, or placing a lead ship."""
    if isinstance(action, Place):
        return _places_lead_ship(state, action)
    return isinstance(action, Move)


def view(state: State, _seat: int | None) -> State:
    return state


def guess(view: State, _chance: Chance) -> State:
    return view


def result(state: State) -> Result | None:
    match state.ending:
        case None:
            return None
        case Ending.MADE_PORT:
            return _won(Side.TREASURE, f"The Treasure Ship reached {state.waters.port_name}.")
        case Ending.PIRATES_SUNK:
            return _won(Side.TREASURE, "Every pirate ship was sunk.")
        case Ending.TREASURE_TAKEN:
            return _won(Side.PIRATES, "The pirates took the Treasure Ship.")
        case Ending.MISSION:
            return Result((), (0, 0), "The mission is over.")
        case Ending.REPETITION:
            cause = "the same position came up three times."
        case Ending.NO_HEADWAY:
            cause = f"{STAND_OFF_PLIES} moves passed with no ship taken and no headway made."
    if state.options.blockade_wins:
        return _won(Side.PIRATES, f"The blockade held: {cause}")
    return Result((), (0, 0), f"A stand-off: {cause}")


def _won(winner: Side, reason: str) -> Result:
    return Result((int(winner),), tuple(int(side is winner) for side in Side), reason)


def _places_lead_ship(state: State, place: Place) -> bool:
    return place.square == state.waters.starts[state.side]


def _place(state: State, place: Place) -> tuple[State, Placed]:
    leads = _places_lead_ship(state, place)
    ship = Ship.launch(state.side, place.kind, place.square, at_sea=leads)
    state = replace(state, ships=tuple(sorted((*state.ships, ship))))
    if formation.unplaced(state):
        return state, Placed(ship)
    if state.side is Side.TREASURE:
        return replace(state, side=Side.PIRATES), Placed(ship)
    return _begin_sailing(state, Side.TREASURE), Placed(ship)


def _begin_sailing(state: State, first: Side) -> State:
    assert state.treasure_ship
    nearest = state.waters.to_port[state.treasure_ship.square]
    return replace(state, phase=Phase.SAILING, side=first, nearest=nearest)


def _move(state: State, move: Move) -> tuple[State, Sailed | Fired]:
    ship, victim = state.ship_on(move.origin), state.ship_on(move.to)
    assert ship
    others = [other for other in state.ships if other is not ship and other is not victim]
    after = _next_ply(state, tuple(sorted([*others, replace(ship, square=move.to, at_sea=True)])))
    if victim:
        return replace(after, idle=0, earlier=()), Fired(ship, victim)
    if ship is state.treasure_ship and state.waters.to_port[move.to] < state.nearest:
        after = replace(after, idle=0, nearest=state.waters.to_port[move.to])
    return after, Sailed(ship, move.to)


def _next_ply(state: State, ships: tuple[Ship, ...]) -> State:
    return replace(
        state,
        side=state.side.enemy,
        ships=ships,
        plies=state.plies + 1,
        idle=state.idle + 1,
        earlier=(*state.earlier, state.position),
    )


def _with_ending(state: State) -> State:
    ending = _ending(state)
    return replace(state, ending=ending) if ending else state


def _ending(state: State) -> Ending | None:
    """Return the ending, or None. Wins are checked first, so one on the last idle ply stands."""
    if state.phase is Phase.FORMATION:
        return None
    treasure_ship = state.treasure_ship
    if not treasure_ship:
        return Ending.TREASURE_TAKEN
    if treasure_ship.square == state.waters.port:
        return Ending.MADE_PORT
    if not state.fleet(Side.PIRATES):
        return Ending.PIRATES_SUNK
    if state.mission:  # it has a limit of its own
        return None
    if state.occurrences >= STAND_OFF_REPEATS:
        return Ending.REPETITION
    return Ending.NO_HEADWAY if state.idle >= STAND_OFF_PLIES else None
