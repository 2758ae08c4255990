"""What stands on a wild island."""

from collections.abc import Iterator
from functools import partial
from math import cos, pi, sin

import numpy as np

from game.client.chart.fields import Array
from sprites.career.scenery.parts import DARK, THATCH, TIMBER, drum, flames, lump, stripes
from sprites.modelling import Cloud, Workshop, rgb

_LEAVES = ("#3f8f35", "#57a83c", "#2f7a36")


def tree(shop: Workshop, seed: int) -> Iterator[Cloud]:
    dice = np.random.default_rng(seed)
    yield shop.spar((0, 0, 0), (0, 0, 0.3), 0.035, TIMBER)
    for step in range(7):
        reach, turn = 0.17 * (step > 0), step + seed
        centre = (reach * cos(turn), reach * sin(turn), 0.44 - reach * dice.uniform(0.5, 0.9))
        yield lump(shop, centre, (0.15, 0.15, 0.12), _LEAVES[(step + seed) % 3], 0.16)


def hut(shop: Workshop) -> Iterator[Cloud]:
    def straw(u: Array, v: Array) -> Array:
        shade = 0.9 + 0.1 * np.sin(v * 190) - 0.18 * (u * 3 % 1 < 0.14)
        coat: Array = rgb(THATCH) * shade[..., None]
        return coat

    yield shop.spar((0, 0, 0), (0, 0, 0.26), 0.23, "#9a6b3c")
    yield shop.block((0, -0.22, 0), (0.11, 0.04, 0.16), DARK)
    yield shop.spar((0, 0, 0.23), (0, 0, 0.56), 0.29, straw, taper=0.03)


def totem(shop: Workshop) -> Iterator[Cloud]:
    yield drum(shop, (-0.13, 0.05, 0), 0.05, 0.55, stripes("#b9452b", "#f0e2c0", 4), DARK)
    yield shop.block((-0.13, 0.05, 0.42), (0.3, 0.03, 0.06), "#2b86a8")
    for step in range(8):
        yield shop.ball((0.14 + 0.11 * cos(step), -0.1 + 0.11 * sin(step), 0.02), 0.035, "#77716a")
    yield from flames(shop, (0.14, -0.1, 0), 0.22)


def reeds(shop: Workshop) -> Iterator[Cloud]:
    for x, y, lean, high in np.random.default_rng(3).uniform(-1, 1, (22, 4)):
        foot, tip = (x * 0.2, y * 0.12, 0), (x * 0.26 + lean * 0.05, y * 0.12, 0.3 + high * 0.1)
        yield shop.spar(foot, tip, 0.012, "#a9b556", 0.4)
        if high > 0.2:
            yield lump(shop, tip, (0.016, 0.016, 0.05), "#6a3f1c", 0)


def snag(shop: Workshop) -> Iterator[Cloud]:
    """A dead mangrove on its stilts."""
    bark = "#a39680"
    yield shop.spar((0, 0, 0.12), (0.03, 0, 0.55), 0.04, bark, 0.5)
    for step in range(5):
        x, y, fork = cos(step * 2.4), sin(step * 2.4), (0.02, 0, 0.28 + step * 0.06)
        tip = (x * 0.26, y * 0.2, fork[2] + 0.22)
        yield shop.spar((0, 0, 0.17), (x * 0.17, y * 0.17, 0), 0.018, bark)
        yield shop.spar(fork, tip, 0.022, bark, 0.3)
        yield shop.spar(tip, (*tip[:2], tip[2] - 0.17), 0.018, "#8fa562", 0.2)


def rocks(shop: Workshop) -> Iterator[Cloud]:
    for x, y, size in ((0, 0.06, 0.2), (-0.22, -0.06, 0.12), (0.2, -0.1, 0.13), (0, -0.2, 0.07)):
        yield lump(shop, (x, y, size * 0.3), (size, size * 0.85, size * 1.1), "#948d80", 0.1)


def skull_crag(shop: Workshop) -> Iterator[Cloud]:
    bone = "#b8b09a"
    for x, y, size in ((-0.4, 0.1, 0.22), (0.42, 0.08, 0.2), (0.2, 0.3, 0.28), (-0.2, 0.3, 0.3)):
        yield lump(shop, (x, y, 0.08), (size, size, size * 1.5), "#8b8578", 0.1)
    yield lump(shop, (0, 0, 0.46), (0.35, 0.3, 0.33), bone, 0.04)
    yield lump(shop, (0, -0.12, 0.16), (0.23, 0.22, 0.26), bone, 0.03)
    yield lump(shop, (0, -0.27, 0), (0.19, 0.12, 0.15), "#17141a", 0)
    yield lump(shop, (0, -0.315, 0.33), (0.04, 0.03, 0.07), "#17141a", 0)
    for side in (-1, 1):
        yield lump(shop, (side * 0.14, -0.235, 0.51), (0.1, 0.06, 0.1), "#17141a", 0.04)
        yield lump(shop, (side * 0.22, -0.18, 0.32), (0.09, 0.09, 0.07), bone, 0.04)
        yield lump(shop, (side * 0.33, -0.2, 0.03), (0.12, 0.11, 0.12), "#948d80", 0.1)
    for x in (-0.135, -0.045, 0.045, 0.135):
        yield shop.block((x, -0.385 + abs(x) * 0.3, 0.08), (0.065, 0.04, 0.09), "#cfc7b0")


def wreck(shop: Workshop) -> Iterator[Cloud]:
    def rib(u: Array, v: Array, x: float, size: float) -> list[Array]:
        return [x + v * 0.045, size * np.cos(u * pi), size * 1.2 * (1 - np.sin(u * pi))]

    parts = [shop.spar((-0.45, 0, 0.02), (0.4, 0, 0.02), 0.03, "#5d3d1e")]
    parts.append(shop.spar((0.4, 0, 0.02), (0.52, 0, 0.3), 0.03, "#5d3d1e"))
    parts.append(shop.spar((0, 0, 0), (-0.16, 0.1, 0.6), 0.022, TIMBER))
    for x in np.linspace(-0.38, 0.3, 7):
        parts.append(shop.surface(partial(rib, x=x, size=0.22 - 0.6 * x * x), "#96703f"))
    yield Cloud.of(parts).turned(-0.45)
