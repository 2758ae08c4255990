"""Holds a board's legs and lines of fire as arrays, so that many squares are weighed at once."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.core.board import Terrain
from game.core.grid import DIRECTIONS, Square
from game.rules.naval import gunnery
from game.rules.naval.sea_graph import LONGEST_LINE, SeaGraph

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]
Mask = NDArray[np.bool_]
Throw = tuple[tuple[int, float], ...]  # each distance that a die can give, with its chance

_EXACT_TURNS = 3  # farther off than this, turns are estimated from miles
_UNREACHABLE = 500.0  # miles
_TURNS_PER_MAST = 1.5  # the detour that a ship makes to save a mast from a reef
_TURNS_TANGLED = 2.5


class SeaTables:
    """Numbers the water squares. The index `nowhere` stands for land, and for a blocked leg."""

    def __init__(self, lanes: SeaGraph) -> None:
        self.lanes = lanes
        self.squares = list(lanes.water)
        self.index = {square: number for number, square in enumerate(self.squares)}
        self.nowhere = len(self.squares)
        self.x, self.y = np.array([*self.squares, (0, 0)]).T
        kinds = [*lanes.water.values(), Terrain.LAND]
        self.terrain = {kind: np.array([each is kind for each in kinds]) for kind in Terrain}
        self.hazards = self.terrain[Terrain.REEF] | self.terrain[Terrain.SARGASSO]
        beside = [
            [self.index[line[0]] if line else self.nowhere for line in lanes.lines(square)]
            for square in self.squares
        ]
        self.beside: Indexes = np.array([*beside, [self.nowhere] * len(DIRECTIONS)]).T
        self.legs = lru_cache(2)(self._legs)
        self.turns_to = lru_cache(256)(self._turns_to)

    def indexes(self, squares: Sequence[Square]) -> Indexes:
        return np.array([self.index[square] for square in squares], np.intp)

    def sightlines(self, origins: Indexes, reach: int) -> Indexes:
        """Return the squares in view, by distance, direction and origin. Ships block nothing."""
        opaque = np.any([self.terrain[kind] for kind in gunnery.OPAQUE], axis=0)
        lines = [self.beside[:, origins]]
        while len(lines) < reach:
            lines.append(self._onward(lines[-1], ~opaque[lines[-1]]))
        return np.array(lines)

    def _onward(self, squares: Indexes, passes: Mask) -> Indexes:
        return np.where(passes, np.take_along_axis(self.beside, squares, axis=1), self.nowhere)

    def _legs(self, pilot: bool) -> tuple[Indexes, Mask]:
        """Return where each leg stops and whether it ends the move.

        Both are arranged by distance, direction and origin, on a sea with no ships.
        """
        fog, beach = self.terrain[Terrain.FOG], self.terrain[Terrain.BEACH]
        is_open = self.terrain[Terrain.SEA] | (self.hazards & pilot)
        stops, ends, was_in_fog = [self.beside], [], fog[None]
        for _ in range(LONGEST_LINE):
            here = stops[-1]
            ends.append(beach[here] | (fog[here] & ~was_in_fog))
            stops.append(self._onward(here, is_open[here] | (fog[here] & was_in_fog)))
            was_in_fog = fog[here]
        return np.array(stops[:-1]), np.array(ends)

    def _turns_to(
        self, goals: tuple[Square, ...], throws: tuple[Throw, ...], pilot: bool, trial: int
    ) -> Floats:
        """Return the mean number of turns from each square to the nearest goal.

        `trial` is the number that the ship must beat on a reef or in sargasso.
        """
        speed = sum(distance * share for throw in throws for distance, share in throw)
        miles = self.lanes.miles(goals, not pilot)
        turns = 0.5 + np.array([miles.get(at, _UNREACHABLE) for at in self.squares]) / speed
        value, arrived = -np.append(turns, _UNREACHABLE), self.indexes(goals)
        stops, ends = self.legs(pilot)
        reef = self.terrain[Terrain.REEF] * trial * (trial + 1) / 12 * _TURNS_PER_MAST
        weed = self.terrain[Terrain.SARGASSO] * trial / 6 * _TURNS_TANGLED
        cost = (reef + weed)[stops] * (not pilot)
        value[arrived] = 0
        for _ in range(_EXACT_TURNS):
            at_rest = value[stops]
            for throw in reversed(throws):
                value = expected_best(np.where(ends, at_rest, value[stops]) - cost, value, throw)
            value -= 1
            value[arrived] = 0
        return -value


def expected_best(legs: Floats, stay: Floats, throw: Throw) -> Floats:
    """Return the mean, over a die's rolls, of the best leg that the roll allows or of staying.

    `legs` is arranged by distance and direction, and then as `stay` is.
    """
    by_distance, best, tried = legs[: throw[-1][0]].max(axis=1), stay, 0
    total = np.zeros_like(stay)
    for reach, share in throw:
        for values in by_distance[tried:reach]:
            best = np.maximum(best, values)
        total, tried = total + share * best, reach
    return total


@lru_cache(maxsize=8)
def tables_for(lanes: SeaGraph) -> SeaTables:
    return SeaTables(lanes)
