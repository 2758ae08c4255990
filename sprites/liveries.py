"""An owner's colours. Owners differ by emblem and flag shape too, for colour-blind players."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.client.chart.fields import Array

Emblem = Callable[[Array, Array], Array]  # x and y from -1 to 1, y downward -> a mask


def cross(x: Array, y: Array) -> Array:
    long, short = np.maximum(abs(x), abs(y)), np.minimum(abs(x), abs(y))
    mask: Array = (long < 0.92) & (short < 0.13 + 0.3 * long**2.5)
    return mask


def skull(x: Array, y: Array) -> Array:
    def disc(cx: float, cy: float, radius: float) -> Array:
        inside: Array = np.hypot(abs(x) - cx, y - cy) < radius
        return inside

    head = disc(0, -0.4, 0.55) | ((abs(x) < 0.3) & (abs(y - 0.1) < 0.2))
    hollows = disc(0.23, -0.36, 0.16) | disc(0, -0.05, 0.075)
    bones = (abs(abs(y - 0.62) - abs(x) * 0.36) < 0.1) & (abs(x) < 0.8)
    mask: Array = (head & ~hollows) | bones | disc(0.8, 0.33, 0.14) | disc(0.8, 0.9, 0.14)
    return mask


def crown(x: Array, y: Array) -> Array:
    points = y > -0.7 + 1.7 * abs((x / 0.8 + 0.5) % 1 - 0.5)
    body = points & (y < 0.42) & (abs(x) < 0.68 - 0.25 * (y - 0.3))
    mask: Array = body | ((abs(y - 0.65) < 0.11) & (abs(x) < 0.66))
    return mask


def star(x: Array, y: Array) -> Array:
    turn = np.arctan2(x, -y) * 5 / (2 * np.pi)
    off_point = abs((turn + 0.5) % 1 - 0.5) * 2 * np.pi / 5
    mask: Array = np.hypot(x, y) * np.sin(off_point + np.pi / 10) < 1.1 * np.sin(np.pi / 10)
    return mask


def lozenge(x: Array, y: Array) -> Array:
    mask: Array = abs(abs(x) + abs(y) * 0.85 - 0.68) < 0.27
    return mask


def crescent(x: Array, y: Array) -> Array:
    mask: Array = (np.hypot(x, y) < 0.92) & (np.hypot(x - 0.42, y + 0.15) > 0.7)
    return mask


def chevrons(x: Array, y: Array) -> Array:
    mask: Array = (abs(abs(y - abs(x) * 0.8 + 0.3) - 0.36) < 0.2) & (abs(x) < 0.85)
    return mask


class Livery(NamedTuple):
    planks: str
    band: str  # the painted strake that the guns look out of
    trim: str
    canvas: str
    hem: str
    emblem: Emblem
    ink: str  # the emblem's colour
    flag: str
    pennants: bool  # long and pointed; otherwise flags are square
    outline: str  # keeps her clear of the sea behind


CONVOY = Livery(
    "#8a5429",
    "#c2271f",
    "#f0c050",
    "#fbf4e2",
    "#d9caa6",
    cross,
    "#cc231c",
    "#e02a20",
    True,
    "#1b1410",
)
TREASURE = Livery(
    "#a3241c",
    "#f2b632",
    "#ffe48a",
    "#ffcf3d",
    "#c2271f",
    crown,
    "#b81d18",
    "#e02a20",
    True,
    "#2b1606",
)
PIRATE = Livery(
    "#4d382d",
    "#18161a",
    "#e6dcc3",
    "#2f2d35",
    "#cfc6b0",
    skull,
    "#fffaf0",
    "#1c1a20",
    False,
    "#d5f1f2",
)
PURPLE = Livery(
    "#c89a55", "#6a2a9c", "#ffe48a", "#b45fe0", "#f4f0e0", star, "#fffbe8", "#a040d8", True,
    "#1d0c2a",
)  # fmt: skip
YELLOW = Livery(
    "#6b4423", "#1f7a3a", "#f0c050", "#ffd23f", "#1f7a3a", lozenge, "#14602c", "#ffd23f", False,
    "#231604",
)  # fmt: skip
BLUE = Livery(
    "#d8b070", "#1c49b8", "#ffe48a", "#2f6df0", "#f4f0e0", crescent, "#fffbe8", "#2f6df0", False,
    "#eaf6ff",
)  # fmt: skip
GREEN = Livery(
    "#7a4a26", "#f4f0e0", "#f0c050", "#35c25c", "#f4f0e0", chevrons, "#fffbe8", "#22a848", True,
    "#08200e",
)  # fmt: skip

OWNERS = {
    "red": CONVOY, "black": PIRATE, "purple": PURPLE, "yellow": YELLOW, "blue": BLUE,
    "green": GREEN,
}  # fmt: skip
