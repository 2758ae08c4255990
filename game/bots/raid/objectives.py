"""Leans the choice between moves towards a mission's aims."""

from game.core.chance import Scripted
from game.core.grid import Square
from game.missions import with_missions
from game.missions.aims import aims_of
from game.rules.raid import RULES
from game.rules.raid.actions import Move
from game.rules.raid.mission import RaidAdapter, id_at, square_of
from game.rules.raid.ships import Side
from game.rules.raid.state import State

# On the scale of `Weights`, where a Frigate is worth about 500.
_TARGET = 600
_COURSE = 70  # for each move nearer to where she should be
_CHASE = 8
_HASTE = 80  # for each move nearer to port when time is up, since to wait in safety loses too
_MISSION_RULES = with_missions(RULES, RaidAdapter())


def winners_after(state: State, move: Move) -> tuple[int, ...]:
    """Return who has won after that move: the mission if there is one, or else the game."""
    result = _MISSION_RULES.result(_MISSION_RULES.apply(state, move, Scripted())[0])
    return result.winners if result else ()


def port_wins(state: State) -> bool:
    """Return whether making port would win, and not leave a mission's objectives undone."""
    return not (state.mission and aims_of(state.board, state.mission, True).unfinished)


def bonus(state: State, move: Move) -> int:
    """Return what a move is worth to the mission, beyond what it is worth in the game."""
    if not state.mission:
        return 0
    aims, ship = (
        aims_of(state.board, state.mission, state.side is Side.TREASURE),
        id_at(move.origin),
    )
    quarry = tuple(map(square_of, aims.follows.get(ship, ())))
    port = (state.waters.port,) if state.side is Side.TREASURE and not aims.unfinished else ()
    return (
        _TARGET * (id_at(move.to) in aims.targets)
        + _COURSE * _nearer(state, move, aims.courses.get(ship, ()))
        + _CHASE * _nearer(state, move, quarry)
        + round(_HASTE * aims.haste) * _nearer(state, move, port)
    )


def _nearer(state: State, move: Move, goals: tuple[Square, ...]) -> int:
    if not goals:
        return 0
    fields = (state.board.grid.distances(at, state.waters.sea) for at in (move.origin, move.to))
    before, after = (min(steps.get(goal, len(steps)) for goal in goals) for steps in fields)
    return before - after
