"""Holds the samples of terrain that are being painted, and the patterns to paint them with.

Positions are in squares from the top left corner of the board, with y downward. Every pattern
depends on position alone, so that patches fit together and look alike at every zoom.
"""

from dataclasses import dataclass
from functools import cache
from math import tau
from typing import NamedTuple

import numpy as np

from game.client.base.noise import Array, Axis, noise

_GRAIN = 0.7  # the most cells of noise to a sample; finer grain would cost much and not show
_TABLE = 64  # cells each way, after which a scatter repeats


class Scatter(NamedTuple):
    """Describes things strewn one to a cell, by where each sample lies from its cell's thing."""

    along: Array  # in cells, on axes that are turned by each thing's own angle
    across: Array
    luck: Array  # from 0 to 1, and the same all over a thing


@cache
def _random_table(seed: int) -> Array:
    return np.random.default_rng(seed).random((4, _TABLE, _TABLE), np.float32)


@dataclass(frozen=True)
class Sampler:
    xs: Axis
    ys: Axis
    repeat: tuple[int, int] = (0, 0)  # the period in squares across and down, or 0 for none

    @property
    def step(self) -> float:
        """Return the squares from one sample to the next."""
        return self.xs.step

    def noise(self, density: float, seed: int, down: float = 0) -> Array:
        """Return smooth noise with that many cells to a square, or `down` of them vertically."""
        finest = max(1, round(_GRAIN / self.step))
        densities = min(density, finest), min(down or density, finest)
        return noise(self.xs, self.ys, densities, seed, self.repeat)

    def scatter(self, density: float, seed: int, jitter: float) -> Scatter:
        """Strew things `density` to a square each way, up to `jitter` off their cells' centres."""
        x, y = (
            axis.values() * density + seed * shift % 1
            for axis, shift in ((self.xs, 0.382), (self.ys, 0.707))
        )
        columns, rows = (
            np.floor(at).astype(np.intp) % (round(period * density) or _TABLE) % _TABLE
            for at, period in zip((x, y), self.repeat, strict=True)
        )
        east, south, angle, luck = _random_table(seed)
        east, south, cosine, sine, luck = (
            table.take(columns, 0).take(rows, 1)
            for table in (
                0.5 + (2 * east - 1) * jitter,
                0.5 + (2 * south - 1) * jitter,
                np.cos(angle * tau),
                np.sin(angle * tau),
                luck,
            )
        )
        dx, dy = (x % 1)[:, None] - east, (y % 1)[None, :] - south
        return Scatter(dx * cosine + dy * sine, dy * cosine - dx * sine, luck)

    def light(self, relief: Array) -> Array:
        """Return how far each slope of a relief faces the sun in the north-west, from -1 to 1."""
        east, south = np.gradient(relief, self.xs.step, self.ys.step)
        lit: Array = np.tanh(east + 0.8 * south)
        return lit


class Patch(NamedTuple):
    colours: Array  # RGB from 0 to 255
    height: Array

    def coat(self, colour: Array | tuple[int, int, int], cover: Array) -> None:
        """Paint over the patch, with an opacity from 0 to 1 at each sample."""
        change = np.asarray(colour, np.float32) - self.colours
        change *= cover[..., None]
        np.add(self.colours, change, out=self.colours)
