"""Model the buildings of a town and its waterfront."""

from collections.abc import Iterator
from itertools import product
from math import pi, radians, tau

import numpy as np

from game.client.base.noise import Array
from sprites.career.scenery.parts import (
    CHALK,
    DARK,
    ROOF_TILES,
    STONE,
    TIMBER,
    cannon,
    capped_cylinder,
    hipped_roof,
    lump,
    masonry,
    stripes,
    windows,
)
from sprites.landmarks import house
from sprites.modelling import PointCloud, ShapeFactory, layered


def dwelling(shapes: ShapeFactory, style: int, turn: float) -> Iterator[PointCloud]:
    walls, roof, high = (
        ("#fbf1dc", ROOF_TILES, 0.27), ("#f6d58c", "#a2543c", 0.18), ("#f1bfa6", "#c47c4e", 0.27),
        ("#e4ece2", "#8c6248", 0.18),
    )[style]  # fmt: skip
    parts = [shapes.block((0, 0, 0), (0.09, 0.375, 0.13), "#5a3a20")]
    if style % 2:
        parts.append(house(shapes, (0.54, 0.36, high), walls, roof))
        parts.append(shapes.block((0.17, 0.05, high), (0.06, 0.06, 0.21), walls, DARK))
    else:
        parts.append(shapes.block((0, 0, 0), (0.54, 0.36, high), windows(walls, 3, 2), walls))
        parts.append(hipped_roof(shapes, (0, 0, high), (0.6, 0.42, 0.15), roof))
        parts.append(shapes.block((0, 0, 0.13), (0.3, 0.44, 0.025), TIMBER))
    yield PointCloud.merge(parts).rotated_z(radians(turn))


def church(shapes: ShapeFactory) -> Iterator[PointCloud]:
    def belfry(u: Array, v: Array) -> Array:
        arches = (abs(u - 0.5) < 0.2) & ((abs(v - 0.82) < 0.08) | (abs(v - 0.42) < 0.05))
        return layered(CHALK, (arches, DARK), (abs(v - 0.67) < 0.02, "#d8a94a"))

    yield house(shapes, (0.8, 0.5, 0.36), CHALK, ROOF_TILES).rotated_z(pi / 2).translated(0, 0.1)
    yield house(shapes, (0.95, 0.3, 0.27), CHALK, ROOF_TILES).translated(0, 0.26)
    yield shapes.block((0, -0.3, 0), (0.5, 0.03, 0.38), CHALK)
    yield shapes.block((0, -0.31, 0), (0.14, 0.03, 0.2), "#5a3a20")
    yield shapes.sphere((0, -0.29, 0.31), 0.055, "#3d62a0")
    yield shapes.block((0, -0.37, 0), (0.4, 0.12, 0.025), STONE)
    for x in (-0.3, 0.3):
        yield shapes.block((x, -0.25, 0), (0.2, 0.2, 0.7), belfry, STONE)
        yield lump(shapes, (x, -0.25, 0.71), (0.095, 0.095, 0.13), "#d8a94a", 0)
        yield shapes.block((x, -0.25, 0.82), (0.018, 0.018, 0.17), DARK)
        yield shapes.block((x, -0.25, 0.92), (0.09, 0.018, 0.02), DARK)


def rampart(shapes: ShapeFactory, turn: float) -> Iterator[PointCloud]:
    parts = [shapes.block((0, 0, 0), (1.2, 0.2, 0.22), masonry(STONE, 4, 10), "#b5a784")]
    for x, y in product(np.linspace(-0.525, 0.525, 8), (-0.08, 0.08)):
        parts.append(shapes.block((x, y, 0.22), (0.08, 0.04, 0.05), STONE, "#e6dbbd"))
    yield PointCloud.merge(parts).rotated_z(turn)


def tower(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield capped_cylinder(shapes, (0, 0, 0), 0.27, 0.36, masonry(STONE, 14, 5), "#b5a784")
    for step in range(10):
        merlon = shapes.block((0.25, 0, 0.36), (0.05, 0.09, 0.06), STONE, "#e6dbbd")
        yield merlon.rotated_z(tau * step / 10)
    yield cannon(shapes).rotated_z(pi).translated(0, 0, 0.36)


def well(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield capped_cylinder(shapes, (0, 0, 0), 0.17, 0.1, masonry(STONE, 10, 2), "#e6dbbd")
    yield capped_cylinder(shapes, (0, 0, 0.1), 0.12, 0.004, STONE, "#2b86a8")
    for x in (-0.15, 0.15):
        yield shapes.cylinder((x, 0, 0.1), (x, 0, 0.4), 0.014, TIMBER)
    yield hipped_roof(shapes, (0, 0, 0.4), (0.38, 0.18, 0.08), ROOF_TILES)


def stall(shapes: ShapeFactory, colour: str) -> Iterator[PointCloud]:
    yield shapes.block((0, -0.1, 0), (0.38, 0.18, 0.1), TIMBER, "#b08650")
    for x, fruit in zip((-0.12, 0, 0.12), ("#f0a020", "#8cc63f", "#d8402a"), strict=True):
        yield shapes.sphere((x, -0.15, 0.11), 0.045, fruit)
    for x, y in product((-0.2, 0.2), (-0.1, 0.16)):
        yield shapes.cylinder((x, y, 0), (x, y, 0.3), 0.01, TIMBER)
    awning = [(-0.23, -0.11, 0.29), (0.23, -0.11, 0.29), (0.23, 0.18, 0.37), (-0.23, 0.18, 0.37)]
    yield shapes.panel(awning, stripes(CHALK, colour, 4))


def cargo(shapes: ShapeFactory) -> Iterator[PointCloud]:
    for x, y in ((-0.2, 0), (-0.08, -0.12), (-0.23, -0.15)):
        yield capped_cylinder(
            shapes, (x, y, 0), 0.065, 0.15, stripes("#96622f", "#5d3d1e", 3), "#c2965a"
        )
    for foot in ((0.05, 0.08, 0), (0.2, -0.04, 0), (0.09, 0.06, 0.14)):
        yield shapes.block(foot, (0.15, 0.15, 0.14), masonry("#b08650", 3, 1), "#d2ab6c")


def pier(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield shapes.block((0, 0, 0.05), (1.2, 0.36, 0.03), TIMBER, stripes("#b98f58", "#9a7040", 12))
    for x, y in product((-0.57, -0.19, 0.19, 0.57), (-0.19, 0.19)):
        yield capped_cylinder(shapes, (x, y, 0), 0.025, 0.15, "#4d341c", "#8a6a40")


def boat(shapes: ShapeFactory, rigged: bool) -> Iterator[PointCloud]:
    def hull(u: Array, v: Array) -> list[Array]:
        beam = np.sin(pi * (0.18 + 0.82 * u)).clip(0) ** 0.6
        rise = 0.11 + 0.16 * (u - 0.45) ** 2 - 0.1 * np.sin(v * pi) * beam
        return [(u - 0.5) * 0.84, 0.15 * beam * np.cos(v * pi), rise]

    def strakes(_: Array, v: Array) -> Array:
        return layered("#a06c38", (v * 9 % 1 < 0.2, "#6b4423"), (abs(v - 0.5) > 0.43, "#f0e2c0"))

    parts = [shapes.surface(hull, strakes)]
    parts += [
        shapes.block((x, 0, 0.09), (0.05, 0.25, 0.015), "#d9b67a") for x in (-0.22, -0.04, 0.14)
    ]
    if rigged:
        peak = (-0.3, 0, 0.85)
        parts.append(shapes.cylinder((0.08, 0, 0), (0.08, 0, 0.62), 0.012, TIMBER))
        sail = shapes.panel(
            [(0.4, 0, 0.24), (-0.34, -0.08, 0.22), peak, peak], stripes(CHALK, "#eadbb8", 4)
        )
        parts.append(sail._replace(glow=sail.glow + 0.8))
    else:
        for x, side in product((-0.13, 0.06), (-1, 1)):
            parts.append(
                shapes.cylinder((x, 0, 0.14), (x - 0.12, side * 0.33, 0.02), 0.01, "#e3c58c")
            )
    yield PointCloud.merge(parts).rotated_z(0.4)
