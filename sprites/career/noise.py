"""Sample noise at arbitrary points, to roughen textures and shapes."""

from functools import cache
from typing import Any

import numpy as np

from game.client.base.noise import Array, Axis, noise

_TILE, _FEATURES = 1024, 32  # of `fractal_noise`: cells and units a side


def sample_bilinear(tile: Array, x: Any, y: Any) -> Array:
    """Interpolate between the cells of a square tile that repeats in both directions."""
    side, left, top = len(tile), np.floor(x), np.floor(y)
    across, down = np.float32(x - left), np.float32(y - top)
    i, j = left.astype(np.int32) % side, top.astype(np.int32) % side
    k, m = (i + 1) % side, (j + 1) % side
    upper = tile[i, j] * (1 - across) + tile[k, j] * across
    field: Array = upper + (tile[i, m] * (1 - across) + tile[k, m] * across - upper) * down
    return field


@cache
def _fractal_tile() -> Array:
    axis = Axis.across(0, _FEATURES, _TILE)
    octaves = [
        noise(axis, axis, (2**n, 2**n), 200 + n, (_FEATURES, _FEATURES)) * 0.5**n for n in range(4)
    ]
    tile: Array = np.sum(octaves, axis=0)
    return tile


def fractal_noise(x: Any, y: Any) -> Array:
    """Return four octaves of noise, mostly from -1 to 1, with features about two units wide."""
    return sample_bilinear(_fractal_tile(), x * (_TILE / _FEATURES), y * (_TILE / _FEATURES))


@cache
def _noise_tile() -> Array:
    axis = Axis.across(0, 64, 1024)
    return noise(axis, axis, (1, 1), 1718, (64, 64))


def scaled_noise(x: Array, y: Array, size: float, octaves: int = 1) -> Array:
    """Return noise like `fractal_noise`, with a chosen feature `size` and number of octaves."""
    total: Array = np.zeros(np.broadcast_shapes(np.shape(x), np.shape(y)), np.float32)
    for octave in range(octaves):
        u, v = (at * (32 * 2.1**octave / size) + 331 * (octave + size) for at in (x, y))
        i, j = np.floor(u).astype(np.int32), np.floor(v).astype(np.int32)
        left, right = (
            _noise_tile()[column & 1023, j & 1023] * (j + 1 - v)
            + _noise_tile()[column & 1023, (j + 1) & 1023] * (v - j)
            for column in (i, i + 1)
        )
        total += (left + (right - left) * (u - i)) * 0.52**octave
    return total
