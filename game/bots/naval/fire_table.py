"""Looks up the chance that a ship can sail to a line of fire on a square in one move."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from game.bots.naval.sea_tables import Floats, Indexes, SeaTables, Throw, expected_best
from game.core.board import Terrain
from game.core.grid import Square

_RADIUS = 16  # a ship this far off is no threat
_WIDTH = 2 * _RADIUS + 1
_TILE = 8  # targets are worked out this many squares across at a time
_CERTAIN = 255
_MOST_ROWS = 60_000
_UNKNOWN = -1


class FireTable:
    """Works out the chances when they are first asked for. No other ship is in the way.

    A shooter is a number for one set of dice and one range. A row of the table is for one shooter
    and one target square, and has a column for each offset from which the shooter might start.
    """

    def __init__(self, tables: SeaTables, sheltered: Iterable[Square]) -> None:
        self._tables = tables
        self._can_fire = ~tables.terrain[Terrain.FOG]
        self._can_fire[[*tables.indexes(list(sheltered)), tables.nowhere]] = False
        self._shooters: list[tuple[tuple[Throw, ...], int]] = []
        self._row_of = np.full((0, tables.nowhere), _UNKNOWN, np.int32)
        self._rows = np.zeros((0, _WIDTH**2), np.uint8)
        self._used = 0

    def shooter(self, throws: tuple[Throw, ...], reach: int) -> int:
        """Return the number of a shooter that moves by those dice and fires that far."""
        if (throws, reach) not in self._shooters:
            self._shooters.append((throws, reach))
            self._row_of = np.pad(self._row_of, ((0, 1), (0, 0)), constant_values=_UNKNOWN)
        return self._shooters.index((throws, reach))

    def offsets(self, origins: Indexes, targets: Indexes) -> tuple[Indexes, Indexes]:
        """Return how far east and north each origin is of its target."""
        tables, grid = self._tables, self._tables.lanes.grid
        east = tables.x[origins] - tables.x[targets]
        if grid.wrap:
            east = (east + grid.width // 2) % grid.width - grid.width // 2
        return east, tables.y[origins] - tables.y[targets]

    def chances(self, shooters: Indexes, targets: Indexes, east: Indexes, north: Indexes) -> Floats:
        """Return each shooter's chance against its target. The four arrays are broadcast."""
        if self._used > _MOST_ROWS:
            self._row_of[:], self._used = _UNKNOWN, 0
        while (rows := self._row_of[shooters, targets]).min() == _UNKNOWN:
            missing = (
                np.broadcast_to(a, rows.shape).flat[rows.argmin()] for a in (shooters, targets)
            )
            self._fill_tile(*map(int, missing))
        return self._rows[rows, _column(east, north)] / _CERTAIN

    def _fill_tile(self, shooter: int, target: int) -> None:
        tables = self._tables
        x, y = tables.x[:-1] // _TILE, tables.y[:-1] // _TILE
        targets = np.flatnonzero((x == x[target]) & (y == y[target]))
        throws, reach = self._shooters[shooter]
        farthest = min(_RADIUS, reach + sum(throw[-1][0] for throw in throws))
        gaps = np.abs(self.offsets(np.arange(tables.nowhere), np.array([target]))).max(axis=0)
        origins = np.append(np.flatnonzero(gaps < farthest + _TILE), tables.nowhere)
        rows = np.zeros((len(targets), _WIDTH, _WIDTH), np.uint8)
        columns = _column(*self.offsets(origins[:-1, None], targets))
        chances = self._solve(origins, targets, throws, reach)[:-1]
        rows.reshape(len(targets), -1)[np.arange(len(targets)), columns] = chances * _CERTAIN + 0.5
        rows[:, [0, -1]] = rows[:, :, [0, -1]] = 0
        first, self._used = self._used, self._used + len(targets)
        if self._used > len(self._rows):
            self._rows = np.pad(self._rows, ((0, self._used), (0, 0)))
        self._rows[first : self._used] = rows.reshape(len(targets), -1)
        self._row_of[shooter, targets] = np.arange(first, self._used)

    def _solve(
        self, origins: Indexes, targets: Indexes, throws: tuple[Throw, ...], reach: int
    ) -> Floats:
        """Return the chances by origin and target. The last origin stands for all other squares."""
        tables = self._tables
        local = np.full(tables.nowhere + 1, len(origins) - 1)
        local[origins] = np.arange(len(origins))
        bears: Floats = np.zeros((len(origins), len(targets)))
        bears[local[tables.sightlines(targets, reach)], np.arange(len(targets))] = 1
        bears *= self._can_fire[origins, None]
        stops, ends = tables.legs(False)
        # A leg that ends the move takes its value from the second half of `values`.
        legs, chances = local[stops[..., origins]] + len(origins) * ends[..., origins], bears
        for throw in reversed(throws):
            values = np.concatenate([chances, bears])
            chances = expected_best(values[legs[: throw[-1][0]]], chances, throw)
        return chances


def _column(east: Indexes, north: Indexes) -> Indexes:
    row, column = (np.minimum(np.maximum(way, -_RADIUS), _RADIUS) for way in (north, east))
    found: Indexes = row * _WIDTH + column + _WIDTH**2 // 2
    return found


@lru_cache(maxsize=16)
def fire_table_for(tables: SeaTables, sheltered: tuple[Square, ...]) -> FireTable:
    return FireTable(tables, sheltered)
