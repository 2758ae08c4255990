"""Paints part of the world, with its borders, ready to be dyed in its holders' colours."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.client.chart.chart import as_surface, beyond_edge, rule
from game.client.chart.fields import Array, Axis, Gradient, blurred, ramp
from game.client.chart.painter import COAST, Painter, Patch
from game.rules.conquest.world import World

_SOIL = Gradient((0.45, "#b9a470"), (0.52, "#f4e6b8"), (0.66, "#dfd09c"), (1.0, "#cdc48e"))
_WOODS = np.array([112, 158, 84], np.float32)
_CRAGS = Gradient((0.3, "#bba885"), (0.75, "#ab9c88"), (0.93, "#f6f4ee"))
_USUAL_LIGHT = 186.0  # of that soil
MARGIN = (222, 199, 148)  # the paper beyond the edge of the world
_RULED_FROM = 14  # pixels a square
_WASH = (1 / 24, 1 / 7), (0.62, 0.76)  # by pixels a square: from afar, dye counts for more
_OFFING = 2  # squares of sea that a coast's dye may reach
_SOFT = 0.5  # squares over which a border's corners are rounded


class Dye(NamedTuple):
    red: int
    green: int
    blue: int
    strength: float


class Plate:
    """A painted piece of the world. Only its land pixels are kept apart, for dyeing."""

    def __init__(self, patch: Patch, lands: Array, rim: Array, ink: Array, step: float) -> None:
        ashore = patch.height > COAST - step
        self.picture = as_surface(patch)
        self._ashore, self._lands = np.nonzero(ashore), lands[ashore]
        self._colours = patch.colours[ashore].astype(np.uint8)
        cover = ramp(patch.height[ashore], COAST - step, COAST + step)
        wash = np.interp(step, *_WASH)
        self._weight = (cover * (wash + (1 - wash) * rim[ashore])).astype(np.float16)
        self._ink = (1 - ink[ashore] * cover).astype(np.float16)
        self._present = [int(land) for land in np.unique(self._lands)]
        self._dyed: list[Dye] | None = None

    def has(self, dyes: Sequence[Dye]) -> bool:
        return [dyes[land] for land in self._present] == self._dyed

    def dyed(self, dyes: Sequence[Dye]) -> Surface:
        """`dyes` has one more than there are lands, for land that belongs to none."""
        if not self.has(dyes):
            self._dyed = [dyes[land] for land in self._present]
            colours = self._colours.astype(np.float32)
            dye = np.array(dyes, np.float32)[self._lands]
            lit = dye[:, :3] * (colours @ np.full(3, 1 / 3 / _USUAL_LIGHT, np.float32))[:, None]
            colours += (lit - colours) * (dye[:, 3] * self._weight)[:, None]
            colours *= self._ink[:, None]
            pygame.surfarray.pixels3d(self.picture)[self._ashore] = colours.clip(max=255)
        return self.picture


class Cartographer(Painter):
    """Its land is pale, so that the colours of the factions can be read on it."""

    def __init__(self, world: World) -> None:
        super().__init__(world.board)
        self._grid = grid = world.board.grid
        self._nowhere = len(world.lands)
        self._lands = lands = np.full((grid.width, grid.height), self._nowhere)
        for square, land in world.land_at.items():
            lands[square.x, grid.height - 1 - square.y] = land
        wet = np.array([[sign != "#" for sign in row] for row in world.board.rows]).T
        for _ in range(_OFFING):
            wide = np.pad(lands, 1, constant_values=self._nowhere)
            for beside in (wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]):
                np.copyto(lands, beside, where=wet & (lands == self._nowhere))
        continents = (-1 if land.continent is None else land.continent for land in world.lands)
        self._continents = np.array([*continents, -1])

    def plate(self, xs: Axis, ys: Axis) -> Plate:
        # A sample to spare on each side, so that slopes agree where plates meet.
        wide = [Axis(axis.start - axis.step, axis.step, axis.samples + 2) for axis in (xs, ys)]
        patch = Patch(*(field[1:-1, 1:-1] for field in self.paint(*wide)))
        beyond = beyond_edge(self._grid, xs, ys, sides=not self._grid.wrap)
        rule(patch, beyond, xs, ys, 0.15 * (xs.step < 1 / _RULED_FROM))
        if (beyond > 0).any():
            stains = 0.03 * self._noise(xs, ys, 0.25, 21) + 0.012 * self._noise(xs, ys, 3, 22)
            patch.colours[beyond > 0] = np.array(MARGIN) * (1 + stains[beyond > 0, None])
        patch.height[beyond > 0] = 0  # so that nothing there is dyed
        if not (patch.height > COAST - xs.step).any():
            nothing = np.zeros_like(patch.height, int)
            return Plate(patch, nothing, nothing, nothing, xs.step)
        lands, others, lead = self._contest(xs, ys)
        width = np.where(self._continents[lands] == self._continents[others], 1.7, 3.6)
        width = width * min(xs.step, 0.14)
        ink = np.maximum(
            ramp(lead / width, 1.3, 0.5) * 0.62, ramp(patch.height, COAST + 0.05, COAST) * 0.25
        )
        rim = np.maximum(ramp(lead, 0.9, 0), ramp(patch.height, 0.95, 0.55))
        return Plate(patch, lands, rim, ink, xs.step)

    def height(self, xs: Axis, ys: Axis) -> Array:
        """Rounder and more wayward than an island's, to hide the squares of a long coast."""
        shape = self._land_nearby(xs, ys, 0.37)
        ragged = 0.15 * self._noise(xs, ys, 1.5, 1) + 0.06 * self._noise(xs, ys, 4, 2)
        shape += ragged * np.minimum(shape * 3, 1)
        return shape

    def _contest(self, xs: Axis, ys: Axis) -> tuple[Array, Array, Array]:
        """The land that each sample is in, the runner-up, and how far ahead the first is."""
        columns, rows = (np.arange(int(a.start) - 2, int(a.values()[-1]) + 3) for a in (xs, ys))
        near = np.unique(self._lands.take(columns, 0, mode="clip").take(rows, 1, mode="clip"))
        wobble = 0.1 * self._noise(xs, ys, 1.5, 14) + 0.035 * self._noise(xs, ys, 5, 15)
        best, second = np.zeros_like(wobble), np.zeros_like(wobble)
        first, runner_up = (np.full(wobble.shape, self._nowhere, np.int16) for _ in range(2))
        for land in near:
            field = blurred((self._lands == land).astype(np.float32), 1, _SOFT, xs, ys)
            field *= np.exp(wobble * np.sin(land * 2.4) * 2.5) * (
                0.3 if land == self._nowhere else 1
            )
            wins, places = field > best, field > second
            runner_up = np.where(wins, first, np.where(places, land, runner_up))
            second = np.maximum(second, np.minimum(best, field))
            first, best = np.where(wins, land, first), np.maximum(best, field)
        return first, runner_up, np.where(runner_up == self._nowhere, 1, best - second)

    def _ground(self, xs: Axis, ys: Axis, height: Array, ashore: Array) -> Array:
        inland = ramp(self._land_nearby(xs, ys, 0.7), 0.55, 1)
        ranges = ramp(self._noise(xs, ys, 0.3, 16), 0.1, 0.8) * inland
        ridges = 1 - np.abs(self._noise(xs, ys, 1.2, 7) + 0.3 * self._noise(xs, ys, 4, 8))
        crowns, peaks = self._noise(xs, ys, 9, 6), ranges * ridges
        woods = self._noise(xs, ys, 0.45, 17) + 0.3 * self._noise(xs, ys, 2, 18) + 0.2 * crowns
        woods = ramp(woods - 1.5 * ranges, 0.05, 0.3) * ramp(height, 0.62, 0.8)
        relief = 0.42 * peaks + woods * (0.04 + 0.03 * crowns) + 0.004 * crowns + 0.05 * height
        east, south = np.gradient(relief, xs.step, ys.step)
        lit = 1 + 0.36 * np.tanh(east[ashore] + 0.8 * south[ashore])  # sun in the north-west
        colours: Array = _SOIL(height[ashore])
        colours += (_WOODS - colours) * woods[ashore, None]
        colours += (_CRAGS(peaks[ashore]) - colours) * ramp(peaks[ashore], 0.25, 0.6)[:, None]
        colours *= lit[:, None]
        return colours.clip(max=255)

    def _noise(self, xs: Axis, ys: Axis, density: float, salt: int, down: float = 0) -> Array:
        finest = max(1, round(0.9 / xs.step))  # more would be slow, and lost between the pixels
        return super()._noise(xs, ys, min(density, finest), salt, min(down, finest))
