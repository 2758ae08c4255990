"""Draw the emblems on sails and flags, and define the liveries that are baked into pictures."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.client.base.noise import Array

Emblem = Callable[[Array, Array], Array]  # x and y from -1 to 1, y downward -> a mask


def no_emblem(x: Array, y: Array) -> Array:
    return np.zeros(x.shape, bool)


def cross(x: Array, y: Array) -> Array:
    long, short = np.maximum(abs(x), abs(y)), np.minimum(abs(x), abs(y))
    mask: Array = (long < 0.92) & (short < 0.13 + 0.3 * long**2.5)
    return mask


def skull(x: Array, y: Array) -> Array:
    def circle(cx: float, cy: float, radius: float) -> Array:
        inside: Array = np.hypot(abs(x) - cx, y - cy) < radius
        return inside

    head = circle(0, -0.4, 0.55) | ((abs(x) < 0.3) & (abs(y - 0.1) < 0.2))
    hollows = circle(0.23, -0.36, 0.16) | circle(0, -0.05, 0.075)
    bones = (abs(abs(y - 0.62) - abs(x) * 0.36) < 0.1) & (abs(x) < 0.8)
    mask: Array = (head & ~hollows) | bones | circle(0.8, 0.33, 0.14) | circle(0.8, 0.9, 0.14)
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


def disc(x: Array, y: Array) -> Array:
    mask: Array = np.hypot(x, y) < 0.82
    return mask


def square(x: Array, y: Array) -> Array:
    mask: Array = abs(np.maximum(abs(x), abs(y)) - 0.58) < 0.2
    return mask


def george(x: Array, y: Array) -> Array:
    mask: Array = (np.minimum(abs(x), abs(y)) < 0.24) & (np.maximum(abs(x) / 1.5, abs(y)) < 1.2)
    return mask


def saltire(x: Array, y: Array) -> Array:
    """Return the ragged cross of Burgundy."""
    along, across = (abs(x) + abs(y)) / 2, abs(abs(x) - abs(y))
    knots = (along > 0.25) & ((along - across * 0.5) * 3.6 % 1 < 0.4) & (across < 0.44)
    mask: Array = ((across < 0.27) | knots) & (along < 0.92)
    return mask


def lily(x: Array, y: Array) -> Array:
    x = abs(x)
    petal = x < 0.3 * np.sin(np.pi * np.clip((y + 1.05) / 1.35, 0, 1)) ** 1.2
    curl = (np.hypot(x - 0.55, y + 0.04) < 0.42) & (np.hypot(x - 0.52, y - 0.2) > 0.25)
    band = (abs(y - 0.33) < 0.1) & (x < 0.44)
    foot = (y > 0.3) & (x < 0.3 - abs(y - 0.68) * 0.8)
    mask: Array = petal | curl | band | foot | (np.hypot(x - 0.38, y - 0.62) < 0.14)
    return mask


EMBLEMS: dict[str, Emblem] = {
    emblem.__name__: emblem
    for emblem in (
        cross, skull, crown, george, saltire, lily, disc, square, star, lozenge, crescent, chevrons
    )
}  # fmt: skip


class Livery(NamedTuple):
    planks: str
    band: str  # the painted strake that the guns look out of
    trim: str
    canvas: str
    hem: str
    emblem: Emblem
    emblem_colour: str
    flag: str
    pennants: bool  # long and pointed; otherwise flags are square
    outline: str  # sets the ship off from the sea behind it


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
