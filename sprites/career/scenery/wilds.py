"""Model the plants, rocks and huts of a wild island."""

from collections.abc import Iterator
from functools import partial
from math import cos, pi, sin

import numpy as np

from game.client.base.noise import Array
from sprites.career.scenery.parts import (
    DARK,
    THATCH,
    TIMBER,
    capped_cylinder,
    flames,
    lump,
    stripes,
)
from sprites.modelling import PointCloud, ShapeFactory, rgb

_LEAVES = ("#3f8f35", "#57a83c", "#2f7a36")


def tree(shapes: ShapeFactory, seed: int) -> Iterator[PointCloud]:
    rng = np.random.default_rng(seed)
    yield shapes.cylinder((0, 0, 0), (0, 0, 0.3), 0.035, TIMBER)
    for step in range(7):
        reach, turn = 0.17 * (step > 0), step + seed
        centre = (reach * cos(turn), reach * sin(turn), 0.44 - reach * rng.uniform(0.5, 0.9))
        yield lump(shapes, centre, (0.15, 0.15, 0.12), _LEAVES[(step + seed) % 3], 0.16)


def hut(shapes: ShapeFactory) -> Iterator[PointCloud]:
    def straw(u: Array, v: Array) -> Array:
        shade = 0.9 + 0.1 * np.sin(v * 190) - 0.18 * (u * 3 % 1 < 0.14)
        colours: Array = rgb(THATCH) * shade[..., None]
        return colours

    yield shapes.cylinder((0, 0, 0), (0, 0, 0.26), 0.23, "#9a6b3c")
    yield shapes.block((0, -0.22, 0), (0.11, 0.04, 0.16), DARK)
    yield shapes.cylinder((0, 0, 0.23), (0, 0, 0.56), 0.29, straw, taper=0.03)


def totem(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield capped_cylinder(
        shapes, (-0.13, 0.05, 0), 0.05, 0.55, stripes("#b9452b", "#f0e2c0", 4), DARK
    )
    yield shapes.block((-0.13, 0.05, 0.42), (0.3, 0.03, 0.06), "#2b86a8")
    for step in range(8):
        yield shapes.sphere(
            (0.14 + 0.11 * cos(step), -0.1 + 0.11 * sin(step), 0.02), 0.035, "#77716a"
        )
    yield from flames(shapes, (0.14, -0.1, 0), 0.22)


def reeds(shapes: ShapeFactory) -> Iterator[PointCloud]:
    for x, y, lean, high in np.random.default_rng(3).uniform(-1, 1, (22, 4)):
        foot, tip = (x * 0.2, y * 0.12, 0), (x * 0.26 + lean * 0.05, y * 0.12, 0.3 + high * 0.1)
        yield shapes.cylinder(foot, tip, 0.012, "#a9b556", 0.4)
        if high > 0.2:
            yield lump(shapes, tip, (0.016, 0.016, 0.05), "#6a3f1c", 0)


def dead_tree(shapes: ShapeFactory) -> Iterator[PointCloud]:
    """Yield a dead mangrove on its stilt roots."""
    bark = "#a39680"
    yield shapes.cylinder((0, 0, 0.12), (0.03, 0, 0.55), 0.04, bark, 0.5)
    for step in range(5):
        x, y, fork = cos(step * 2.4), sin(step * 2.4), (0.02, 0, 0.28 + step * 0.06)
        tip = (x * 0.26, y * 0.2, fork[2] + 0.22)
        yield shapes.cylinder((0, 0, 0.17), (x * 0.17, y * 0.17, 0), 0.018, bark)
        yield shapes.cylinder(fork, tip, 0.022, bark, 0.3)
        yield shapes.cylinder(tip, (*tip[:2], tip[2] - 0.17), 0.018, "#8fa562", 0.2)


def rocks(shapes: ShapeFactory) -> Iterator[PointCloud]:
    for x, y, size in ((0, 0.06, 0.2), (-0.22, -0.06, 0.12), (0.2, -0.1, 0.13), (0, -0.2, 0.07)):
        yield lump(shapes, (x, y, size * 0.3), (size, size * 0.85, size * 1.1), "#948d80", 0.1)


def skull_crag(shapes: ShapeFactory) -> Iterator[PointCloud]:
    bone = "#b8b09a"
    for x, y, size in ((-0.4, 0.1, 0.22), (0.42, 0.08, 0.2), (0.2, 0.3, 0.28), (-0.2, 0.3, 0.3)):
        yield lump(shapes, (x, y, 0.08), (size, size, size * 1.5), "#8b8578", 0.1)
    yield lump(shapes, (0, 0, 0.46), (0.35, 0.3, 0.33), bone, 0.04)
    yield lump(shapes, (0, -0.12, 0.16), (0.23, 0.22, 0.26), bone, 0.03)
    yield lump(shapes, (0, -0.27, 0), (0.19, 0.12, 0.15), "#17141a", 0)
    yield lump(shapes, (0, -0.315, 0.33), (0.04, 0.03, 0.07), "#17141a", 0)
    for side in (-1, 1):
        yield lump(shapes, (side * 0.14, -0.235, 0.51), (0.1, 0.06, 0.1), "#17141a", 0.04)
        yield lump(shapes, (side * 0.22, -0.18, 0.32), (0.09, 0.09, 0.07), bone, 0.04)
        yield lump(shapes, (side * 0.33, -0.2, 0.03), (0.12, 0.11, 0.12), "#948d80", 0.1)
    for x in (-0.135, -0.045, 0.045, 0.135):
        yield shapes.block((x, -0.385 + abs(x) * 0.3, 0.08), (0.065, 0.04, 0.09), "#cfc7b0")


def wreck(shapes: ShapeFactory) -> Iterator[PointCloud]:
    def rib(u: Array, v: Array, x: float, size: float) -> list[Array]:
        return [x + v * 0.045, size * np.cos(u * pi), size * 1.2 * (1 - np.sin(u * pi))]

    parts = [shapes.cylinder((-0.45, 0, 0.02), (0.4, 0, 0.02), 0.03, "#5d3d1e")]
    parts.append(shapes.cylinder((0.4, 0, 0.02), (0.52, 0, 0.3), 0.03, "#5d3d1e"))
    parts.append(shapes.cylinder((0, 0, 0), (-0.16, 0.1, 0.6), 0.022, TIMBER))
    for x in np.linspace(-0.38, 0.3, 7):
        parts.append(shapes.surface(partial(rib, x=x, size=0.22 - 0.6 * x * x), "#96703f"))
    yield PointCloud.merge(parts).rotated_z(-0.45)
