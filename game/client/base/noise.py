"""Sample smooth noise and blurred grids at any position and resolution.

Arrays are indexed [x, y]. A Gaussian blur and an enlargement together are one pair of matrix
products, which is what makes this fast.
"""

from functools import cache, lru_cache
from math import ceil, floor
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_LATTICE = 256


class Axis(NamedTuple):
    """Describes evenly spaced sample positions along one dimension."""

    start: float
    step: float
    samples: int

    @classmethod
    def across(cls, start: float, length: float, samples: int) -> Self:
        """Return an axis that samples the centres of equal parts of a range."""
        return cls(start + length / samples / 2, length / samples, samples)

    def values(self) -> Array:
        return (self.start + self.step * np.arange(self.samples)).astype(np.float32)


@lru_cache(maxsize=40)
def _weights(axis: Axis, density: float, blur: float) -> tuple[Array, Array]:
    """Return the cells that affect an axis, and the weight of each at each sample."""
    at = axis.values() * density - 0.5
    cells = np.arange(floor(at[0] - 3.5 * blur), ceil(at[-1] + 3.5 * blur) + 1)
    squared = ((at[:, None] - cells.astype(np.float32)) / blur) ** 2
    weights = np.exp(-0.5 * np.minimum(squared, 30)) * (squared < 30)
    return cells, weights / weights.sum(axis=1, keepdims=True)


def blurred(cells: Array, density: float, blur: float, xs: Axis, ys: Axis) -> Array:
    """Sample a grid under a Gaussian blur, extending its edge cells outward.

    `density` is in cells per unit, and `blur` is in units.
    """
    (columns, across), (rows, down) = (_weights(axis, density, blur * density) for axis in (xs, ys))
    window = cells.take(columns, axis=0, mode="clip").take(rows, axis=1, mode="clip")
    field: Array = across @ window @ down.T
    return field


@cache
def _lattice(seed: int) -> Array:
    return np.random.default_rng(seed).standard_normal((_LATTICE, _LATTICE), np.float32)


def noise(
    xs: Axis, ys: Axis, density: tuple[float, float], seed: int, repeat: tuple[int, int] = (0, 0)
) -> Array:
    """Return smooth noise, mostly between -1 and 1.

    `density` is in cells per unit. `repeat` is the period in units across and down, or 0 for none.
    """
    (columns, across), (rows, down) = _weights(xs, density[0], 0.8), _weights(ys, density[1], 0.8)
    period = [round(units * each) or _LATTICE for units, each in zip(repeat, density, strict=True)]
    window = _lattice(seed)[np.ix_(columns % period[0] % _LATTICE, rows % period[1] % _LATTICE)]
    field: Array = across @ (window * 1.5) @ down.T
    return field


def ramp(field: Array, low: float, high: float) -> Array:
    """Map `low` to 0 and `high` to 1, and clamp the result to that range."""
    return np.clip((field - low) * (1 / (high - low)), 0, 1)


class Gradient:
    """Maps values from 0 to 1 to RGB colours, by interpolating between stops."""

    _STEPS = 1024

    def __init__(self, *stops: tuple[float, str]) -> None:
        at = [position for position, _ in stops]
        channels = zip(*(bytes.fromhex(colour[1:]) for _, colour in stops), strict=True)
        steps = np.linspace(0, 1, self._STEPS)
        self._table = np.stack([np.interp(steps, at, c) for c in channels], -1).astype(np.float32)

    def __call__(self, field: Array) -> Array:
        return self._table.take((field * (self._STEPS - 1)).astype(np.int32), axis=0, mode="clip")
