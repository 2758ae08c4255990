"""The shape of the water: straight lines, distances and routes, with no ships on it."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice, takewhile
from math import inf

from game.core.board import Board, Terrain
from game.core.grid import DIRECTIONS, Grid, Square

LONGEST_LINE = 8  # the highest face of a die, and every bonus to it
_KEPT = 500_000  # distances, in all the fields that are remembered
# What a route counts for crossing a square, as against 1 for open sea.
_DETOURS = {Terrain.REEF: 7.0, Terrain.SARGASSO: 6.0, Terrain.FOG: 2.5}
_BY_DICE = 0.85  # how far a passage is judged by its dice; its miles break the ties
_SLANT = 0.08  # so that of equal routes the straighter is shorter


class Lanes:
    def __init__(self, board: Board) -> None:
        self.grid = board.grid
        squares = ((square, board.terrain(square)) for square in self.grid.squares())
        self.water = {square: kind for square, kind in squares if kind is not Terrain.LAND}
        self._lines: dict[Square, tuple[tuple[Square, ...], ...]] = {}
        kept = max(100, _KEPT // max(1, len(self.water)))
        self.miles = lru_cache(kept)(self._miles)
        self.passage = lru_cache(kept)(self._passage)

    def lines(self, square: Square) -> tuple[tuple[Square, ...], ...]:
        """The water in each of `DIRECTIONS`, up to the first land."""
        if square not in self._lines:
            lines = (islice(self.grid.line(square, way), LONGEST_LINE) for way in DIRECTIONS)
            self._lines[square] = tuple(
                tuple(takewhile(self.water.__contains__, line)) for line in lines
            )
        return self._lines[square]

    def around(self, square: Square) -> list[Square]:
        return [line[0] for line in self.lines(square) if line]

    def toll(self, square: Square, careful: bool) -> float:
        """For entering it. Only a careful ship goes round reefs and weed."""
        kind = self.water[square]
        return _DETOURS.get(kind, 1.0) if careful or kind is Terrain.FOG else 1.0

    def _miles(self, goals: Iterable[Square], careful: bool = True) -> dict[Square, float]:
        """From each square to the nearest goal."""
        miles = dict.fromkeys(goals, 0.0)
        frontier, ends = [(0.0, goal) for goal in sorted(miles)], set(miles)
        while frontier:
            far, square = heappop(frontier)
            kind = self.water[square]
            if far > miles[square] or (kind is Terrain.BEACH and square not in ends):
                continue  # a beach can be sailed from, but not through
            step = self.toll(square, careful)
            for way, line in enumerate(self.lines(square)):
                if line and (farther := far + step + way % 2 * _SLANT) < miles.get(line[0], inf):
                    miles[line[0]] = farther
                    heappush(frontier, (farther, line[0]))
        return miles

    def _passage(self, goals: tuple[Square, ...], reach: int) -> dict[Square, float]:
        """As `miles`, for a ship whose every die takes her just so far.

        A leg that a headland cuts short costs a whole die, so the nearest square is not always
        the soonest. Hazards are not crossed.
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
            square: far + _BY_DICE * (dice[square] * reach - far) if square in dice else far + reach
            for square, far in miles.items()
        }


@lru_cache(maxsize=8)
def lanes_of(grid: Grid, rows: tuple[str, ...]) -> Lanes:
    """Games on the same terrain share what has been worked out."""
    return Lanes(Board("", grid, rows))
