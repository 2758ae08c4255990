"""Tells a captain which squares are dangerous, and the way round what lies between."""

from functools import lru_cache
from itertools import product

from game.core.board import Terrain
from game.rules.battle.geometry import SQUARE, Point
from game.rules.battle.state import Ship
from game.rules.battle.waters import Waters, around, cell_at, middle

PATCH = SQUARE // 2  # dangers are charted in patches of this size
AGROUND = 1500
_EDGE = 120  # within a patch of the map's edge
# The cost of being on such terrain, and of being within a patch of it.
_COSTS = {Terrain.LAND: (AGROUND, 600), Terrain.REEF: (800, 150), Terrain.SARGASSO: (60, 0)}
_LOOK_AHEAD = 4  # squares


@lru_cache(maxsize=8)
def dangers(waters: Waters, deep: bool) -> dict[tuple[int, int], int]:
    """Return the cost of being on each patch of the map, on the scale of `courses.py`."""
    columns, rows = (range(side // PATCH) for side in waters.size)
    chart = dict.fromkeys(product(columns, rows), _EDGE)
    chart |= dict.fromkeys(product(columns[1:-1], rows[1:-1]), 0)
    for (column, row), terrain in waters.cells.items():
        if terrain in _COSTS and (deep or terrain is not Terrain.REEF):
            on, near = _COSTS[terrain]
            for x, y in product(
                range(2 * column - 1, 2 * column + 3), range(2 * row - 1, 2 * row + 3)
            ):
                cost = on if (x // 2, y // 2) == (column, row) else near
                if chart.get((x, y), cost) < cost:
                    chart[x, y] = cost
    return chart


def waypoint(waters: Waters, ship: Ship, goal: Point) -> Point | None:
    """Return a point on the way round to the goal, or None if she can sail straight there."""
    deep = ship.design.deep
    barred = (Terrain.LAND, Terrain.REEF) if deep else (Terrain.LAND,)
    if not waters.crosses(ship.position, goal, *barred):
        return None
    steps = waters.steps_to(cell_at(*goal), deep=deep)
    cell, found = cell_at(ship.x, ship.y), None
    for _ in range(_LOOK_AHEAD):
        onward = [
            (steps[near] + bool(waters.walls.get(near)), near)
            for near in around(cell)
            if near in steps and near != cell
        ]
        if not onward:
            break
        cell = min(onward)[1]
        if found and waters.crosses(ship.position, middle(cell), *barred):
            break
        found = middle(cell)
    return found
