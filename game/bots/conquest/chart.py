"""Holds a world's distances by sea as arrays, which are quick to make even on a very large map."""

from functools import lru_cache

import numpy as np

from game.bots.naval.sea_tables import Floats, tables_for
from game.core.board import Terrain
from game.core.grid import DIRECTIONS, Square
from game.rules.conquest.world import World

FAR = 200.0
_NEAREST = 24  # coasts that a ship thinks about, however many the map has
_OFFSHORE = 6  # squares from a land's beaches within which a ship lies to bombard it
_DIAGONALS = 0.08 * (np.arange(len(DIRECTIONS)) % 2)[:, None]  # the straighter route is shorter
_LEG_WEIGHT = 0.85  # how far a passage is judged by its legs; its miles break the ties


class Chart:
    """Gives distances as `SeaGraph` does, by the square's index in `tables`."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.tables = tables_for(world.lanes)
        self.index = self.tables.index
        self._steps = np.array([*(world.lanes.step_cost(at, True) for at in self.index), FAR])
        self._coasts = np.array([n for n, land in enumerate(world.lands) if land.beaches])
        self._hearts = np.array([world.lands[land].heart for land in self._coasts]).T
        self.miles = lru_cache(1024)(self._miles)
        self.passage = lru_cache(512)(self._passage)
        self.coasts_near = lru_cache(4096)(self._coasts_near)
        self.firing_squares = lru_cache(1024)(self._firing_squares)
        self.shores = lru_cache(4096)(self._shores)

    def gaps(self, square: Square, x: Floats, y: Floats) -> Floats:
        """Return the steps from a square to each of those places, ignoring land."""
        grid, across = self._world.board.grid, np.abs(x - square.x)
        across = np.minimum(across, grid.width - across) if grid.wrap else across
        steps: Floats = np.maximum(across, np.abs(y - square.y))
        return steps

    def _coasts_near(self, square: Square) -> list[int]:
        nearest = self.gaps(square, *self._hearts).argsort(kind="stable")[:_NEAREST]
        coasts: list[int] = self._coasts[nearest].tolist()
        return coasts

    def _miles(self, goals: tuple[Square, ...], limit: float = FAR) -> Floats:
        """Return the distance from each square to the nearest goal, or `FAR` beyond `limit`."""
        tables, frontier = self.tables, self.tables.indexes(goals)
        miles, beach = np.full(tables.nowhere + 1, limit), tables.terrain[Terrain.BEACH]
        miles[frontier] = miles[tables.nowhere] = 0
        while frontier.size:
            beside = tables.beside[:, frontier]
            farther = miles[frontier] + self._steps[frontier] + _DIAGONALS
            nearer = farther < miles[beside] - 1e-9
            np.minimum.at(miles, beside[nearer], farther[nearer])
            frontier = np.unique(beside[nearer])
            frontier = frontier[~beach[frontier]]  # a beach can be sailed from, but not through
        miles[miles == limit] = miles[tables.nowhere] = FAR
        return miles

    def _passage(self, goals: tuple[Square, ...], reach: int) -> Floats:
        """Return distances like `miles`, for a ship that sails straight legs of `reach` squares."""
        tables, frontier, miles = self.tables, self.tables.indexes(goals), self.miles(goals)
        stops, legs = tables.legs(False)[0][:reach], np.full(tables.nowhere + 1, -1)
        legs[frontier] = legs[tables.nowhere] = 0
        while frontier.size:
            starts = stops[:, :, frontier]
            starts = np.unique(starts[legs[starts] < 0])
            legs[starts] = legs[frontier[0]] + 1
            frontier = starts[tables.terrain[Terrain.SEA][starts]]
        passage = np.where(legs < 0, miles + reach, miles + _LEG_WEIGHT * (legs * reach - miles))
        passage[tables.nowhere] = FAR
        return passage

    def _shores(self, square: Square, reach: int) -> list[tuple[int, Square]]:
        """Return each land square that guns of that range could bombard, and its land."""
        world = self._world
        clear = (Terrain.SEA, Terrain.REEF, Terrain.SARGASSO)
        if world.lanes.water[square] not in clear:
            return []
        return [
            (land, mark)
            for mark, water in world.shores(square)
            for land in [world.land_at[mark]]
            if len(water) < reach
            and all(world.lanes.water[s] in clear or world.island_at.get(s) == land for s in water)
        ]

    def _firing_squares(self, land: int, reach: int) -> tuple[Square, ...]:
        """Return the open sea near a land's beaches from which it can be bombarded."""
        near = self.miles(self._world.lands[land].beaches) <= _OFFSHORE
        squares = (
            self.tables.squares[n] for n in np.flatnonzero(near & self.tables.terrain[Terrain.SEA])
        )
        return tuple(s for s in squares if any(seen == land for seen, _ in self.shores(s, reach)))


@lru_cache(maxsize=4)
def chart_for(world: World) -> Chart:
    return Chart(world)
