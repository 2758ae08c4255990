"""Defines the options that both naval games share, and finds a board's islands."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from game.core import rules
from game.core.board import Board, Feature, Terrain
from game.core.grid import Square
from game.rules.naval.sea_graph import sea_graph_for

A = TypeVar("A", bound="NavalOptions")

_SHORE = (Terrain.LAND, Terrain.BEACH)


class NavalOptions(rules.Options, frozen=True, kw_only=True):
    rules: Literal["quick", "full"] = "quick"
    fair_shares: bool = True  # coins are drawn at the round's end, by all who are there in turn
    free_captains: bool = False  # every ship may move and fire, as in the quick start
    steady_wind: bool = False  # no movement dice
    teams: bool = False  # alternate seats are partners

    def __post_init__(self) -> None:
        if self.teams and (self.players < 4 or self.players % 2):
            raise ValueError(f"teams needs two sides of two or more, not {self.players} players")

    @property
    def full(self) -> bool:
        return self.rules == "full"

    def side(self, seat: int) -> int:
        return seat % 2 if self.teams else seat


class Island(NamedTuple):
    name: str  # may be empty
    square: Square
    beaches: tuple[Square, ...]


class Waters(rules.StaticData[A]):
    """Holds what never changes in a game: the board, the options and the islands."""

    def __init__(
        self, board: Board, options: A, marks: Sequence[Feature], claimed: Mapping[Square, int] = {}
    ) -> None:
        """Find the islands, numbered as `marks` are and then any that have no mark.

        `claimed` gives the squares whose island is already known.
        """
        super().__init__(board, options)
        self.lanes = sea_graph_for(board.grid, board.rows)
        beaches = [square for square, kind in self.lanes.water.items() if kind is Terrain.BEACH]
        centres = [(mark.name, mark.square) for mark in marks]
        nearest: dict[Square, int] = {}
        self._spread(nearest, {**{mark.square: n for n, mark in enumerate(marks)}, **claimed})
        for beach in beaches:
            if beach not in nearest:
                self._spread(nearest, {beach: len(centres)})
                centres.append(("", beach))
        self.island_near = nearest  # for land as well as for beaches
        self.island_at = {beach: nearest[beach] for beach in beaches}
        self.islands = tuple(
            Island(name, at, tuple(b for b in beaches if nearest[b] == n))
            for n, (name, at) in enumerate(centres)
        )

    def _spread(self, nearest: dict[Square, int], marks: dict[Square, int]) -> None:
        """Flood-fill land and beach, giving each square to the mark that is the shortest walk."""
        nearest.update(marks)
        frontier = deque(marks)
        while frontier:
            square = frontier.popleft()
            for beside in self.board.grid.neighbours(square):
                if beside not in nearest and self.board.terrain(beside) in _SHORE:
                    nearest[beside] = nearest[square]
                    frontier.append(beside)
