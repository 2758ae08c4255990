"""Paints the world's ground and coasts. Each continent has a climate, by which it can be told."""

from typing import NamedTuple

import numpy as np

from game.client.base.noise import Array, Axis, Gradient, blurred, ramp
from game.client.board.painter import COAST, Painter, tree_crowns
from game.client.board.terrain_patch import Patch, Sampler
from game.core.board import Board, Terrain


class Climate(NamedTuple):
    dry: tuple[int, int, int]  # the colours of open ground
    lush: tuple[int, int, int]
    trees: tuple[int, int, int]
    woods: float  # how much is forest, from about -1 to 1


# Continents take these in turn, in the map's order.
CLIMATES = (
    Climate((206, 200, 128), (146, 180, 104), (52, 108, 78), 0.0),  # prairie and pine
    Climate((160, 196, 96), (98, 168, 76), (36, 116, 58), 0.5),  # jungle
    Climate((182, 206, 132), (124, 182, 108), (62, 124, 70), 0.05),  # meadow
    Climate((240, 212, 138), (208, 190, 102), (108, 136, 58), -0.55),  # desert and savannah
    Climate((200, 192, 150), (158, 172, 122), (72, 108, 80), -0.15),  # steppe
    Climate((228, 184, 132), (204, 192, 122), (116, 132, 70), -0.6),  # outback
)
_ISLAND = Climate((190, 206, 112), (120, 184, 88), (44, 124, 60), 0.3)

_SEA = Gradient((0.0, "#11507f"), (0.2, "#176b9b"), (0.5, "#1f86ad"), (1.0, "#4fb4c4"))
_SHALLOWS = Gradient((0.0, "#2fb0bd"), (0.35, "#6fdccb"), (0.65, "#c9eec4"), (0.9, "#fbeeb8"))
_CRAGS = Gradient((0.0, "#a39468"), (0.35, "#96826a"), (0.62, "#a09488"), (0.74, "#fbfaf6"))
_SAND, _CLIFF, _SNOW = (252, 236, 176), (122, 104, 76), (238, 244, 246)
_POLAR = 0.13, 0.04  # the shares of a whole world's height from its edge where snow begins and lies


class WorldPainter(Painter):
    """Paints cliffs along a coast, except where a ship can dock: there it paints sand."""

    def __init__(self, board: Board, continents: Array) -> None:
        """`continents` has each square's, counted from the top left corner, and -1 on an island."""
        super().__init__(board)
        table = np.array([np.hstack(each) for each in (*CLIMATES, _ISLAND)], np.float32)
        self._climates = table[np.where(continents < 0, -1, continents % len(CLIMATES))]
        signs = np.array([list(row) for row in board.rows]).T
        self._beaches: Array = (signs == Terrain.BEACH.value).astype(np.float32)
        self._shoals.pop(Terrain.BEACH, None)
        self._poles = board.grid.height * board.grid.wrap

    def height(self, xs: Axis, ys: Axis) -> Array:
        """Return a rounder and more wayward shape than an island's, to hide a coast's squares."""
        shape, at = self._land_nearby(xs, ys, 0.37), self.sampler(xs, ys)
        ragged = 0.15 * at.noise(1.5, 1) + 0.06 * at.noise(4, 2) + 0.02 * at.noise(10, 3)
        shape += ragged * np.clip(np.minimum(shape * 3, 3.5 - 3.5 * shape), 0, 1)
        return shape

    def _near_beach(self, at: Sampler, blur: float) -> Array:
        return blurred(self._beaches, 1, blur, at.xs, at.ys)

    def _sea(self, at: Sampler, height: Array) -> Patch:
        banks = self._land_nearby(at.xs, at.ys, 0.7) + 0.11 * at.noise(1, 3)
        swell, chop = at.noise(4, 4, down=11), at.noise(11, 5, down=30)
        patch = Patch(
            _SEA(0.17 + 0.5 * banks + 0.7 * height + 0.025 * swell + 0.016 * chop), height
        )
        if (beach := self._near_beach(at, 0.42)).max() > 0.01:
            beach += 0.09 * at.noise(3, 14) * beach**0.5
            ripples = 0.04 * np.sin(beach * 15 + swell)
            patch.coat(_SHALLOWS(0.3 * beach + 1.7 * height + ripples), ramp(beach, 0.12, 0.5))
        foam = ramp(height + 0.018 * chop, COAST - 0.075, COAST - 0.02) * 0.6
        patch.coat((255, 255, 255), np.maximum(ramp(swell + 0.5 * chop, 0.6, 1.7) * 0.1, foam))
        return patch

    def _ground(self, at: Sampler, height: Array) -> Array:
        climate = np.stack(
            [blurred(each, 1, 0.5, at.xs, at.ys) for each in np.moveaxis(self._climates, 2, 0)], -1
        )
        dry, lush, trees, wooded = (
            climate[..., :3],
            climate[..., 3:6],
            climate[..., 6:9],
            climate[..., 9],
        )
        inland = ramp(self._land_nearby(at.xs, at.ys, 0.7), 0.7, 0.98)
        grain, rolling = at.noise(12, 9), at.noise(1.25, 7) + 0.35 * at.noise(3.5, 8)
        chains = ramp(abs(at.noise(0.25, 16)), 0.36, 0.12) * ramp(at.noise(0.25, 19), -0.45, 0)
        ranges = chains * inland
        peaks = _mountains(at, rolling + 0.25 * grain) * ranges if ranges.any() else ranges
        damp, crowns = at.noise(0.5, 17) + 0.35 * at.noise(2, 18), tree_crowns(at, 2)
        forest = damp + wooded - 2 * ranges - 1.5 * ramp(height, 0.9, 0.6)
        woods = ramp(forest + 0.7 * crowns, 0.62, 0.72) * ramp(peaks, 0.12, 0.02)

        ground = Patch(dry.copy(), height)
        ground.coat(lush, ramp(damp + 0.12 * grain, -0.7, 0.6))
        if self._poles:
            y = at.ys.values()[None, :] / self._poles
            ground.coat(_SNOW, ramp(np.minimum(y, 1 - y) + 0.015 * rolling, *_POLAR) * 0.92)
        ground.coat(trees * (0.8 + 0.5 * crowns)[..., None], woods)
        ground.coat(_CRAGS(peaks + 0.03 * grain), ramp(peaks, 0.04, 0.2))
        ground.coat(_CLIFF, ramp(height, 0.62, 0.5) * 0.7)
        ground.coat(_SAND, ramp(self._near_beach(at, 0.6) + 0.02 * grain, 0.06, 0.16))
        relief = 1.1 * peaks + 0.13 * woods * crowns + 0.004 * grain + 0.1 * rolling * inland
        dunes = abs(at.noise(1, 26, down=3) + 0.2 * rolling) * ramp(wooded + damp, -0.5, -0.9)
        relief -= 0.09 * dunes
        colours: Array = np.minimum(ground.colours * (1 + 0.34 * at.light(relief))[..., None], 255)
        return colours


def _mountains(at: Sampler, roughness: Array) -> Array:
    """Return the height of overlapping peaks with sharp ridges, from 0 to about 1."""
    heights = np.zeros_like(roughness)
    for seed, density in ((21, 0.25), (22, 0.375), (23, 0.375), (24, 0.5), (25, 0.625)):
        along, across, luck = at.scatter(density, seed, 0.07)
        reach = 0.45 * np.hypot(along, across) + 0.55 * (abs(along) + abs(across))
        cone = np.maximum(0, 1 - reach / 0.43) * (0.7 + 0.3 * luck) * (1.35 - 1.1 * density)
        heights = np.maximum(heights, cone)
    rugged: Array = heights * (1 + 0.16 * roughness)
    return rugged
