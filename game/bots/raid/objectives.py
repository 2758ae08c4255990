"""Leans the choice between moves towards a mission's aims."""

from game.core.grid import Square
from game.missions.aims import aims_of
from game.rules.raid.actions import Move
from game.rules.raid.mission import id_at, square_of
from game.rules.raid.ships import Side
from game.rules.raid.state import State

# On the scale of `Weights`, where a Frigate is worth about 500.
_TARGET = 600
_COURSE = 70  # for each move nearer to where she should be
_CHASE = 8


def bonus(state: State, move: Move) -> int:
    """Return what a move is worth to the mission, beyond what it is worth in the game."""
    if not state.mission:
        return 0
    aims, ship = (
        aims_of(state.board, state.mission, state.side is Side.TREASURE),
        id_at(move.origin),
    )
    quarry = tuple(map(square_of, aims.follows.get(ship, ())))
    return (
        _TARGET * (id_at(move.to) in aims.targets)
        + _COURSE * _nearer(state, move, aims.courses.get(ship, ()))
        + _CHASE * _nearer(state, move, quarry)
    )


def _nearer(state: State, move: Move, goals: tuple[Square, ...]) -> int:
    if not goals:
        return 0
    fields = (state.board.grid.distances(at, state.waters.sea) for at in (move.origin, move.to))
    before, after = (min(steps.get(goal, len(steps)) for goal in goals) for steps in fields)
    return before - after
