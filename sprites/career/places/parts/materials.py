"""Define colours, and the patterns that make a plain face look like boards, stone or thatch."""

from collections.abc import Callable
from math import pi

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.noise import scaled_noise
from sprites.career.places.scene import EMISSIVE
from sprites.modelling import PointCloud

DARK, WHITE = "#2a2430", "#f8f0dc"
TIMBER, PALE, TAR, ROPE = "#7a5434", "#c9a066", "#3c2c22", "#b8a070"
STONE, IRON, CANVAS, GOLD = "#c8b898", "#34353c", "#efe3c4", "#ffcf48"
DYES = ("#b8342a", "#2c5c98", "#e8dcc0", "#d8a030", "#3c7450", "#6a3c6c", "#6a4a30")

Pattern = Callable[[Array, Array], Array]  # metres along and up a face -> brightness


def cell_noise(column: Array, row: Array) -> Array:
    """Return a pseudo-random brightness offset for each board, brick or tile."""
    tone: Array = np.sin(np.floor(column) * 12.99 + np.floor(row) * 78.23) * 437.585 % 1 - 0.5
    return tone


def plaster(along: Array, up: Array) -> Array:
    stains = 0.035 * scaled_noise(along * 2, up * 0.6, 1.2, 4)
    return np.asarray(1 + stains - 0.2 * ramp(up + stains * 9, 1, 0))


def boards(along: Array, up: Array) -> Array:
    grain = 0.04 * scaled_noise(along * 6, up * 0.5, 0.4)
    return np.asarray(
        1 + 0.28 * cell_noise(along / 0.36, 0 * up) - 0.35 * (along / 0.36 % 1 < 0.15) + grain
    )


def clapboard(along: Array, up: Array) -> Array:
    return np.asarray(0.4 + 0.6 * boards(up, along) * plaster(along, up))


def masonry(along: Array, up: Array) -> Array:
    row = up / 0.48
    column = along / 0.95 + np.floor(row) * 0.43
    joints = (row % 1 < 0.11) | (column % 1 < 0.06)
    return np.asarray(plaster(along, up) + 0.2 * cell_noise(column, row) - 0.24 * joints)


def tiles(along: Array, up: Array) -> Array:
    column, row = along / 0.38, up / 0.3
    tone = (
        0.74
        + 0.32 * np.sin(column % 1 * pi)
        + 0.22 * cell_noise(column, row)
        - 0.18 * (row % 1 < 0.2)
    )
    return np.asarray(tone + 0.06 * scaled_noise(along, up, 1.5, 2))


def thatch(along: Array, up: Array) -> Array:
    straws = scaled_noise(along * 7, up, 0.7, 2)
    return np.asarray(1.06 + 0.1 * straws - 0.3 * ((up / 0.55 + 0.12 * straws) % 1) ** 2)


def patterned(part: PointCloud, pattern: Pattern) -> PointCloud:
    """Return the part shaded with a pattern. The part must still be aligned with the axes."""
    (x, y, z), (east, north, top) = part.points.T, abs(part.normals.T)
    flat = top > 0.97
    tone = pattern(np.where((east > north) & ~flat, y, x), np.where(flat, y + 100, z))
    return part._replace(colours=part.colours * tone[:, None].astype(np.float32))


def emissive(part: PointCloud) -> PointCloud:
    """Return the part at full brightness, whatever light falls on it."""
    return part._replace(glow=part.glow * 0 + EMISSIVE)
