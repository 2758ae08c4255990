"""Plans a ship's whole move over its dice, as `routes.Navigator` does, but with arrays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.bots.naval.sea_tables import Floats, Indexes, Mask, SeaTables, Throw, expected_best
from game.core.grid import DIRECTIONS, Square
from game.rules.naval import sailing
from game.rules.naval.cards import Ability
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_HEADINGS = np.arange(len(DIRECTIONS))[:, None]


class _Die(NamedTuple):
    throw: Throw
    origins: Indexes
    stops: Indexes  # by distance, direction and origin
    ends: Mask


class MoveValues(NamedTuple):
    whole: float  # before the first die is rolled
    hold: float  # of letting the first die go
    legs: dict[Square, float]  # of sailing there with the first die


class Move:
    """Finds every leg that the ship could sail with those dice, and where it could stop."""

    def __init__(
        self,
        tables: SeaTables,
        sea: Sea,
        ship: Ship,
        throws: Sequence[Throw],
        avoiding: Iterable[Square] = (),
    ) -> None:
        self._tables, self._at = tables, tables.index[ship.square]
        self._dice: list[_Die] = []
        self.reached = np.zeros(tables.nowhere + 1, bool)
        self.reached[self._at] = True
        if not throws:
            return
        barred, sailing_on = np.zeros_like(self.reached), self.reached.copy()
        barred[tables.indexes([*sailing.Passage(sea, ship).barred, *avoiding])] = True
        all_stops, all_ends = tables.legs(ship.has(Ability.PILOT))
        for throw in throws:
            origins, longest = sailing_on[:-1].nonzero()[0], throw[-1][0]
            stops, ends = all_stops[:longest].take(origins, 2), all_ends[:longest].take(origins, 2)
            stops[np.logical_or.accumulate(barred[stops])] = tables.nowhere
            self._dice.append(_Die(throw, origins, stops, ends))
            self.reached[stops] = sailing_on[stops[~ends]] = True
        self.reached[tables.nowhere] = False

    def values(
        self, stopping: Floats, entering: Floats | None = None, pointing: Floats | None = None
    ) -> MoveValues:
        """Return what the move is worth if every later die is sailed as well as it can be.

        By square, `stopping` is the value of ending there and must be lowest at `nowhere`, and
        `entering` is the cost of a hazard. `pointing` is the value of ending on a given heading.
        """
        after = before = stopping
        for throw, origins, stops, ends in reversed(self._dice):
            after, before = before, before.copy()
            legs = np.where(ends, stopping[stops], after[stops])
            if pointing is not None:
                legs = np.maximum(legs, pointing[_HEADINGS, stops])
            if entering is not None:
                legs -= entering[stops]
            before[origins] = expected_best(legs, after[origins], throw)
        first, squares = self._dice[0].stops, self._tables.squares
        real = first != self._tables.nowhere
        by_square = zip(first[real].tolist(), legs[real].tolist(), strict=True)
        return MoveValues(
            float(before[self._at]),
            float(after[self._at]),
            {squares[stop]: value for stop, value in by_square},
        )
