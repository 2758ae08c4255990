"""Precomputes a board's moves and shots for the search, with squares as small integers."""

from functools import lru_cache

from game.core.chance import derive_seed
from game.rules.raid.ships import LONGEST_RANGE, Kind, Side
from game.rules.raid.waters import Waters

Shots = dict[int, tuple[int, ...]]  # each square in range, and the squares on the way to it


class MoveTables:
    def __init__(self, waters: Waters) -> None:
        self.waters = waters
        self.squares = sorted(waters.sea)
        self.number = {square: number for number, square in enumerate(self.squares)}
        self.port = self.number[waters.port]
        self.starts = {side: self.number[start] for side, start in waters.starts.items()}
        self.to_port = self.distances(self.port)
        self.steps_from = {side: self._steps_from(side) for side in Side}
        self.shots = {reach: self._shots(reach) for reach in range(LONGEST_RANGE + 1)}
        # Zobrist keys: a position's key is the exclusive-or of one for each ship.
        self.keys = {
            (side, kind, at_sea): [derive_seed(side, kind, at_sea, str(s)) for s in self.squares]
            for side in Side
            for kind in Kind
            for at_sea in (False, True)
        }
        self.pirates_key = derive_seed("pirates to move")

    def distances(self, origin: int) -> list[int]:
        """Return the moves from `origin` to each square. An unreachable one is the farthest."""
        steps = self.waters.board.grid.distances(self.squares[origin], self.waters.sea)
        farthest = max(steps.values())
        return [steps.get(square, farthest) for square in self.squares]

    def _steps_from(self, side: Side) -> list[tuple[int, ...]]:
        return [
            tuple(
                self.number[to]
                for to in self.waters.around(square)
                if side is Side.TREASURE or not self.waters.guns_forbid(square, to)
            )
            for square in self.squares
        ]

    def _shots(self, reach: int) -> list[Shots]:
        return [
            {
                self.number[target]: tuple(self.number[between] for between in line[:steps])
                for line in self.waters.lines(square)
                for steps, target in enumerate(line[:reach])
            }
            for square in self.squares
        ]


@lru_cache(maxsize=4)
def move_tables_for(waters: Waters) -> MoveTables:
    return MoveTables(waters)
