"""Model small props, such as barrels, lanterns and people."""

from collections.abc import Iterator
from math import cos, sin

import numpy as np

from game.client.base.noise import Array
from sprites.career.places.parts.materials import (
    CANVAS,
    DYES,
    GOLD,
    IRON,
    PALE,
    TAR,
    TIMBER,
    boards,
    emissive,
)
from sprites.career.places.parts.primitives import box, cloth, line, revolved
from sprites.career.places.scene import blended
from sprites.liveries import PIRATE, Livery
from sprites.modelling import PointCloud, ShapeFactory, layered
from sprites.ship_builder import flag


def barrel(shapes: ShapeFactory, high: float = 1.15) -> PointCloud:
    profile = ((0.32, 0), (0.4, 0.3), (0.41, 0.5), (0.4, 0.7), (0.32, 1), (0.28, 0.96), (0, 0.96))
    cask = revolved(shapes, [(r * high, z * high) for r, z in profile], "#a8743c")
    x, y, z = cask.points.T
    staves = cask.colours * boards(np.arctan2(x, y) * 0.9, z)[:, None]
    hoops = abs(abs(abs(z / high - 0.5) - 0.28) - 0.1) < 0.032
    return cask._replace(colours=blended(staves, IRON, hoops))


def crate(shapes: ShapeFactory, side: float = 1.1) -> PointCloud:
    def slats(u: Array, v: Array) -> Array:
        frame = (np.maximum(abs(u - 0.5), abs(v - 0.5)) > 0.38) | (abs(u - v) < 0.08)
        return layered(PALE, (v * 4 % 1 < 0.12, TIMBER), (frame, "#96693a"))

    return shapes.block((0, 0, 0), (side, side, side * 0.9), slats, slats)


def sack(shapes: ShapeFactory) -> PointCloud:
    profile = ((0.3, 0), (0.44, 0.2), (0.4, 0.55), (0.1, 0.82), (0.17, 0.95), (0, 0.9))
    return revolved(shapes, profile, "#dcc898")


def cargo(shapes: ShapeFactory, seed: int, count: int = 5) -> PointCloud:
    rng, parts = np.random.default_rng(seed), []
    for n in range(count):
        kind = (n + seed) % 4
        item = crate(shapes) if kind == 1 else sack(shapes) if kind == 3 else barrel(shapes)
        if kind == 1 and n < 3:
            item = PointCloud.merge([item, crate(shapes, 0.8).rotated_z(0.5).translated(0, 0, 1)])
        out = 0.8 * n**0.5
        parts.append(
            item.rotated_z(rng.uniform(0, 1)).translated(
                out * cos(n * 2.4) * 1.2, out * sin(n * 2.4)
            )
        )
    return PointCloud.merge(parts)


def logs(shapes: ShapeFactory, long: float, tiers: int = 3, radius: float = 0.3) -> PointCloud:
    parts = []
    for tier in range(tiers):
        for n in range(tiers + 1 - tier):
            y, z = (n * 2 + tier - tiers) * radius, radius * (1 + 1.7 * tier)
            half = long / 2 + 0.25 * sin(n * 5 + tier * 2)
            parts.append(
                shapes.cylinder((-half, y, z), (half, y, z), radius, (TIMBER, "#96693a")[n % 2])
            )
            for x in (-half, half):
                parts.append(shapes.cylinder((x, y, z), (x * 1.004, y, z), radius, "#ecc888", 0))
    return PointCloud.merge(parts)


def lantern(shapes: ShapeFactory, x: float, y: float, z: float, size: float = 0.4) -> PointCloud:
    flame = emissive(box(shapes, (x, y, z), (size * 0.7, size * 0.7, size), "#ffd873", taper=1.2))
    cap = box(shapes, (x, y, z + size), (size * 1.1, size * 1.1, size * 0.5), IRON, taper=0.1)
    return PointCloud.merge(
        [flame, cap, box(shapes, (x, y, z - 0.05), (size * 0.8, size * 0.8, 0.05), IRON)]
    )


def campfire(shapes: ShapeFactory) -> PointCloud:
    parts = [
        emissive(revolved(shapes, ((0.3, 0.1), (0.38, 0.35), (0.15, 0.7), (0, 1.15)), "#ffa830"))
    ]
    parts += [
        shapes.sphere((0.7 * cos(n * 0.7), 0.7 * sin(n * 0.7), 0.1), 0.2, "#6c645c")
        for n in range(9)
    ]
    for turn in (0.4, 2.5, 4.6):
        parts.append(shapes.cylinder((cos(turn), sin(turn), 0), (0, 0, 1.9), 0.05, TAR))
    return PointCloud.merge(parts)


def person(shapes: ShapeFactory, seed: int) -> PointCloud:
    coat, skin = DYES[seed % 7], ("#e0a878", "#b87c50", "#7c4c30")[seed % 3]
    parts = [revolved(shapes, ((0.3, 0.7), (0.22, 1.1), (0.28, 1.45), (0, 1.55)), coat)]
    parts.append(shapes.sphere((0, 0, 1.68), 0.18, skin))
    for side in (-1, 1):
        legs = (TAR, "#d8ccb0")[seed % 2]
        parts.append(
            shapes.cylinder((side * 0.17, side * 0.14, 0), (side * 0.1, 0, 0.85), 0.1, legs)
        )
        hand = (side * 0.42, -0.15, 0.9 + 0.35 * (side == seed % 3))
        parts.append(
            shapes.cylinder((side * 0.27, 0, 1.4), hand, 0.085, CANVAS if seed % 2 else coat)
        )
        parts.append(shapes.sphere(hand, 0.085, skin))
    if seed % 4 == 1:
        parts.append(
            revolved(shapes, ((0.45, 0.05), (0.36, 0.7), (0.2, 1.1)), DYES[(seed + 2) % 7])
        )
    brim, hat = ((0.32, "#26222a"), (0.2, CANVAS), (0.19, "#c8302a"), (0.36, "#dcbc68"))[seed % 4]
    parts.append(revolved(shapes, ((brim, 1.78), (0.17, 1.8), (0.13, 1.92), (0, 1.94)), hat))
    return PointCloud.merge(parts).rotated_z(sin(seed * 3))


def crowd(shapes: ShapeFactory) -> Iterator[PointCloud]:
    return (person(shapes, seed) for seed in range(14))


def table(shapes: ShapeFactory) -> PointCloud:
    parts = [
        revolved(shapes, ((0.4, 0), (0.2, 0.8), (0.95, 0.8), (0.95, 0.92), (0, 0.92)), "#a8743c")
    ]
    for x, y, colour in ((-0.4, 0.1, "#d8d8d0"), (0.1, 0.3, "#2c6c3c"), (0.4, -0.3, "#d8d8d0")):
        parts.append(shapes.cylinder((x, y, 0.9), (x, y, 1.22), 0.1, colour))
    parts += [barrel(shapes, 0.65).translated(x, -0.5) for x in (-1.3, 1.3)]
    return PointCloud.merge(parts)


def flagstaff(
    shapes: ShapeFactory, high: float, size: float, livery: Livery = PIRATE
) -> PointCloud:
    pole = shapes.cylinder((0, 0, 0), (0, 0, high + 0.2), 0.13, TIMBER, 0.6)
    return PointCloud.merge([pole, flag(shapes, (0, 0, high), livery, size)])


def chest(shapes: ShapeFactory) -> PointCloud:
    """Return an open chest heaped with gold."""

    def bound(u: Array, v: Array) -> Array:
        return layered("#7a3c1c", ((abs(abs(u - 0.5) - 0.3) < 0.05) | (v > 0.88), "#d8a838"))

    lid = shapes.block((0, -0.55, 0), (1.8, 1.1, 0.25), bound, bound).rotated_x(-1.9)
    coins = [
        shapes.sphere(
            (0.65 * sin(n * 2.4), 0.3 * cos(n * 3.7), 0.9 + 0.05 * (n % 4)), 0.19, GOLD, 1
        )
        for n in range(22)
    ]
    return PointCloud.merge(
        [
            shapes.block((0, 0, 0), (1.8, 1.1, 0.9), bound, GOLD),
            lid.translated(0, 0.55, 0.9),
            *coins,
        ]
    )


def washing(shapes: ShapeFactory, long: float = 5) -> PointCloud:
    ends = [(-long / 2, 0, 0), (-long / 2, 0, 2.3), (long / 2, 0, 2.3), (long / 2, 0, 0)]
    parts = [line(shapes, ends, 0.05, TIMBER)]
    for n, x in enumerate(np.arange(0.3 - long / 2, long / 2 - 1, 1.15).tolist()):
        hem = 1.1 + 0.3 * (n % 2)
        corners = [(x, 0, 2.3), (x + 0.9, 0, 2.3), (x + 1, -0.2, hem), (x + 0.1, -0.2, hem)]
        dye = (CANVAS, DYES[0], CANVAS, DYES[1])[n % 4]
        parts.append(cloth(shapes, corners, dye, dye, 0))
    return PointCloud.merge(parts)
