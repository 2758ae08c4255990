"""Holds the terrain that a battle is fought on, with the look-ups that make it quick to ask."""

from functools import cached_property
from itertools import product

from msgspec import Struct

from game.core.board import Terrain
from game.rules.battle.geometry import SQUARE, Point, length

Cell = tuple[int, int]  # a square's column and row, from the bottom left


def cell_at(x: int, y: int) -> Cell:
    return x // SQUARE, y // SQUARE


def middle(cell: Cell) -> Point:
    return cell[0] * SQUARE + SQUARE // 2, cell[1] * SQUARE + SQUARE // 2


def around(cell: Cell, steps: int = 1) -> list[Cell]:
    """List the block of squares that are within so many steps of one, with itself."""
    near = range(-steps, steps + 1)
    return [(cell[0] + east, cell[1] + north) for east, north in product(near, near)]


class Waters(Struct, frozen=True, dict=True):
    """Describes the terrain. With no rows it is open sea, and has no edge."""

    rows: tuple[str, ...] = ()  # as a board has them, north first

    @property
    def size(self) -> Point:
        return len(self.rows[0]) * SQUARE if self.rows else 0, len(self.rows) * SQUARE

    @cached_property
    def cells(self) -> dict[Cell, Terrain]:
        return {
            (column, row): Terrain(symbol)
            for row, symbols in enumerate(reversed(self.rows))
            for column, symbol in enumerate(symbols)
        }

    @cached_property
    def kinds(self) -> frozenset[Terrain]:
        return frozenset(self.cells.values())

    @cached_property
    def walls(self) -> dict[Cell, tuple[Cell, ...]]:
        """Return, for each square, those touching it that are land or are off the map."""
        return {cell: tuple(filter(self.is_wall, around(cell))) for cell in self.cells}

    @cached_property
    def offing(self) -> frozenset[Cell]:
        """Return the squares so far from any wall that no ship on them can touch one."""
        walls = self.walls
        return frozenset(c for c in walls if not any(walls.get(n, True) for n in around(c)))

    @cached_property
    def _routes(self) -> dict[tuple[Cell, bool], dict[Cell, int]]:
        return {}

    def terrain(self, x: int, y: int) -> Terrain:
        return self.cells.get((x // SQUARE, y // SQUARE), Terrain.SEA)

    def is_wall(self, cell: Cell) -> bool:
        return bool(self.rows) and self.cells.get(cell, Terrain.LAND) is Terrain.LAND

    def crosses(self, start: Point, end: Point, *kinds: Terrain) -> bool:
        """Return whether the straight line between two points passes over any such terrain."""
        if self.kinds.isdisjoint(kinds):
            return False
        (x, y), east, north = start, end[0] - start[0], end[1] - start[1]
        steps = length(east, north) * 3 // SQUARE + 1
        return any(
            self.terrain(x + east * n // steps, y + north * n // steps) in kinds
            for n in range(1, steps)
        )

    def steps_to(self, goal: Cell, *, deep: bool) -> dict[Cell, int]:
        """Return the steps to the goal from each square that has a safe way there."""
        if (goal, deep) not in self._routes:
            barred = (Terrain.LAND, Terrain.REEF) if deep else (Terrain.LAND,)
            cells, steps, frontier = self.cells, {goal: 0}, [goal]
            for cell in frontier:  # grows as it is walked
                x, y = cell
                for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if near not in steps and cells.get(near, Terrain.LAND) not in barred:
                        steps[near] = steps[cell] + 1
                        frontier.append(near)
            self._routes[goal, deep] = steps
        return self._routes[goal, deep]
