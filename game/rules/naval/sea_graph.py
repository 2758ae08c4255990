"""Finds straight lines and distances over a board's water, ignoring ships."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice, takewhile
from math import inf

from game.core.board import Board, Terrain
from game.core.grid import DIRECTIONS, Grid, Square

LONGEST_LINE = 8  # the highest face of a die, and every bonus to it
_CACHED_DISTANCES = 500_000  # distances, in all the fields that are remembered
# What a route counts for crossing a square, as against 1 for open sea.
_STEP_COSTS = {Terrain.REEF: 7.0, Terrain.SARGASSO: 6.0, Terrain.FOG: 2.5}
_DICE_WEIGHT = 0.85  # how far a passage is judged by its dice; its miles break the ties
_DIAGONAL_COST = 0.08  # so that of equal routes the straighter is shorter


class SeaGraph:
    def __init__(self, board: Board) -> None:
        self.grid = board.grid
        squares = ((square, board.terrain(square)) for square in self.grid.squares())
        self.water = {square: kind for square, kind in squares if kind is not Terrain.LAND}
        self._lines: dict[Square, tuple[tuple[Square, ...], ...]] = {}
        kept = max(100, _CACHED_DISTANCES // max(1, len(self.water)))
        self.miles = lru_cache(kept)(self._miles)
        self.passage = lru_cache(kept)(self._passage)

    def lines(self, square: Square) -> tuple[tuple[Square, ...], ...]:
        """Return the water squares in each of `DIRECTIONS`, up to the first land."""
        if square not in self._lines:
            lines = (islice(self.grid.line(square, way), LONGEST_LINE) for way in DIRECTIONS)
            self._lines[square] = tuple(
                tuple(takewhile(self.water.__contains__, line)) for line in lines
            )
        return self._lines[square]

    def around(self, square: Square) -> list[Square]:
        return [line[0] for line in self.lines(square) if line]

    def step_cost(self, square: Square, careful: bool) -> float:
        """Return the cost of entering a square. Only a `careful` ship avoids reefs and sargasso."""
        kind = self.water[square]
        return _STEP_COSTS.get(kind, 1.0) if careful or kind is Terrain.FOG else 1.0

    def _miles(self, goals: Iterable[Square], careful: bool = True) -> dict[Square, float]:
        """Return the distance from each square to the nearest goal."""
        miles = dict.fromkeys(goals, 0.0)
        frontier, ends = [(0.0, goal) for goal in sorted(miles)], set(miles)
        while frontier:
            distance, square = heappop(frontier)
            kind = self.water[square]
            if distance > miles[square] or (kind is Terrain.BEACH and square not in ends):
                continue  # a beach can be sailed from, but not through
            step = self.step_cost(square, careful)
            for way, line in enumerate(self.lines(square)):
                if line and (farther := distance + step + way % 2 * _DIAGONAL_COST) < miles.get(
                    line[0], inf
                ):
                    miles[line[0]] = farther
                    heappush(frontier, (farther, line[0]))
        return miles

    def _passage(self, goals: tuple[Square, ...], reach: int) -> dict[Square, float]:
        """Return distances like `miles`, for a ship whose every die takes it `reach` squares.

        A leg that a headland cuts short costs a whole die, so the nearest square is not always the
        soonest. Hazards are not crossed.
        """
        dice, miles = dict.fromkeys(goals, 0), self.miles(goals, True)
        frontier = [*goals]
        for square in frontier:  # grows as squares are reached
            for line in self.lines(square):
                for start in line[:reach]:
                    is_open = self.water[start] is Terrain.SEA
                    if start not in dice:
                        dice[start] = dice[square] + 1
                        frontier += [start] * is_open
                    if not is_open:
                        break
        return {
            square: distance + _DICE_WEIGHT * (dice[square] * reach - distance)
            if square in dice
            else distance + reach
            for square, distance in miles.items()
        }


@lru_cache(maxsize=8)
def sea_graph_for(grid: Grid, rows: tuple[str, ...]) -> SeaGraph:
    """Return the graph for that terrain, cached so that games on one board share it."""
    return SeaGraph(Board("", grid, rows))
