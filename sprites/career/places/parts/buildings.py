"""Model a settlement's public buildings, from its well to its fort."""

from collections.abc import Iterator
from math import pi, sin

import numpy as np

from game.client.base.noise import Array
from sprites.career.places.parts import boats, guns, houses, props
from sprites.career.places.parts.houses import Style
from sprites.career.places.parts.materials import (
    DARK,
    DYES,
    GOLD,
    IRON,
    PALE,
    ROPE,
    STONE,
    TAR,
    TIMBER,
    WHITE,
    boards,
    masonry,
    patterned,
    plaster,
    tiles,
)
from sprites.career.places.parts.primitives import box, line, railing, revolved
from sprites.liveries import PIRATE, Livery
from sprites.modelling import PointCloud, ShapeFactory, Vector


def stall(shapes: ShapeFactory, seed: int) -> PointCloud:
    parts = [houses.awning(shapes, 4.6, 3, DYES[(0, 1, 3, 4, 5)[seed % 5]])]
    parts += [box(shapes, (0, -1.8, 0), (4.2, 1.3, 0.9), "#a8743c", boards)]
    wares = ("#f08820", "#e8d040", "#78b038", "#d03828", "#c8d4d8")
    for n in range(36):
        heap = n % 4
        place = (heap - 1.5 + 0.3 * sin(n * 2.1), -1.9 + 0.35 * sin(n * 1.3), 1 + 0.1 * (n % 3))
        parts.append(shapes.sphere(place, 0.17, wares[(heap + seed) % 5]))
    return PointCloud.merge([*parts, props.person(shapes, seed).translated(0.5, -0.8)])


def tower(shapes: ShapeFactory, side: float, high: float, style: Style) -> PointCloud:
    """Return an open belfry with its bell, under a tiled cap and a cross."""
    parts = [box(shapes, (0, 0, -0.5), (side, side, high + 0.5), style.walls, style.pattern)]
    parts += [
        box(shapes, (0, 0, z), (side + 0.4, side + 0.4, 0.3), STONE) for z in (high * 0.55, high)
    ]
    pier, top = side / 2 - 0.25, high + side * 0.95
    for x in (-pier, pier):
        parts += [
            box(shapes, (x, y, high), (0.5, 0.5, top - high), style.walls) for y in (-pier, pier)
        ]
    parts.append(box(shapes, (0, pier, high), (side - 0.6, 0.1, top - high), "#54484c"))
    profile = ((0.27, 0), (0.19, 0.12), (0.15, 0.4), (0.02, 0.5), (0.02, 0.7))
    bell = revolved(shapes, [(r * side, z * side) for r, z in profile], GOLD)
    parts.append(bell.translated(0, -pier * 0.7, high + 0.7))
    parts.append(
        box(shapes, (0, 0, top), (side + 0.5, side + 0.5, side * 0.6), style.roof, tiles, 0.02)
    )
    parts.append(houses.arch(shapes, 0.7, 1.5).translated(0, -side / 2, high * 0.68))
    return PointCloud.merge([*parts, cross(shapes, 1.7, WHITE).translated(0, 0, top + side * 0.55)])


def cross(shapes: ShapeFactory, high: float, colour: str) -> PointCloud:
    thick = high * 0.09
    arms = box(shapes, (0, 0, high * 0.64), (high * 0.58, thick * 1.1, thick), colour)
    return PointCloud.merge([box(shapes, (0, 0, 0), (thick, thick, high), colour), arms])


def mission(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield box(shapes, (0, 0, -0.5), (6.6, 9, 6), WHITE, plaster)
    yield houses.roof(shapes, 8, 6.4, 5.5, houses.WHITEWASH).rotated_z(pi / 2).translated(0, 0.5)

    def gable(u: Array, v: Array) -> list[Array]:
        x = (u - 0.5) * 7.2
        return [x, 0 * u - 4.6, v * (6 + 3.2 * np.exp(-((x / 2.1) ** 2)))]

    yield patterned(shapes.surface(gable, WHITE), plaster)
    yield line(
        shapes, np.column_stack(gable(np.linspace(0, 1, 21), np.array(1))).tolist(), 0.2, "#e0b870"
    )
    yield houses.arch(shapes, 2.2, 3.6, "#6a4428").translated(0, -4.65)
    yield cross(shapes, 3, "#b8342a").translated(0, -4.7, 4.6)
    yield tower(shapes, 3.2, 7.4, houses.WHITEWASH).translated(-5, -3)
    yield box(shapes, (7.3, 0, -0.5), (8, 5.5, 4.2), WHITE, plaster)
    yield houses.roof(shapes, 8, 5.5, 3.7, houses.WHITEWASH._replace(hipped=True)).translated(
        7.3, 0
    )
    for x in (4.9, 7.3, 9.7):
        yield houses.arch(shapes, 1.5, 2.6).translated(x, -2.75)
        yield box(shapes, (x, -5.2, 0.2), (1.1, 2.2, 0.45), WHITE)
        yield box(shapes, (x, -5.6, 0.25), (1.2, 1.5, 0.5), "#7890a8")
        yield shapes.sphere((x, -4.5, 0.8), 0.2, "#d09868")


def tavern(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield houses.house(shapes, 12, 7, houses.INN, 2)
    yield houses.balcony(shapes, 12, -3.5)
    yield houses.house(shapes, 4.6, 5, houses.SHACK._replace(lit=True)).translated(8.2, 0.4)
    for x in (-3.3, 1):
        yield houses.house(shapes, 2.4, 2.4, houses.INN._replace(hipped=True)).translated(
            x, -1.7, 5.4
        )
    for x in (-6, -3.6, -1.2, 1.2, 3.6, 6):
        yield props.lantern(shapes, x, -5.4, houses.STOREY + 1.2)
    # The sign is a foaming tankard.
    yield shapes.cylinder((-6, -5.3, 5.6), (-9, -5.3, 5.6), 0.1, TAR)
    yield shapes.cylinder((-6, -5.3, 3), (-6, -5.3, 5.8), 0.12, TIMBER)
    yield box(shapes, (-7.8, -5.3, 3.3), (2.1, 0.12, 2.1), "#24483c")
    yield box(shapes, (-7.95, -5.4, 3.6), (0.9, 0.1, 1.15), GOLD)
    handle = [(-7.5, -5.4, 4.5), (-7.1, -5.4, 4.4), (-7.1, -5.4, 3.95), (-7.5, -5.4, 3.85)]
    yield line(shapes, handle, 0.08, GOLD)
    yield from (shapes.sphere((x, -5.45, 4.85), 0.22, WHITE) for x in (-8.25, -7.95, -7.65))
    for n, (x, y) in enumerate(((-4.6, -8), (0, -8.8), (4.6, -8))):
        yield props.table(shapes).translated(x, y)
        yield props.person(shapes, n * 2).translated(x - 1.2, y + 0.6)
        yield props.person(shapes, n + 7).translated(x + 1.1, y + 0.7)
    yield from (
        props.person(shapes, n).translated(x, -4.5, houses.STOREY)
        for n, x in ((5, -2.4), (1, 2.6), (0, 4.5))
    )
    yield from (
        props.barrel(shapes).translated(x, -3.2, z)
        for x, z in ((7.6, 0), (8.6, 0), (9.6, 0), (8.1, 1.1), (9.1, 1.1))
    )


def rampart(shapes: ShapeFactory, foot: Vector, size: Vector) -> PointCloud:
    """Return a block of masonry with sloping sides and battlements."""
    (x, y, z), (long, wide, high) = foot, size
    parts = [box(shapes, (0, 0, -1), (long, wide, high + 1), STONE, masonry, 0.9)]
    cornice = (long * 0.9 + 0.4, wide * 0.9 + 0.4, 0.32)
    parts.append(box(shapes, (0, 0, high - 0.3), cornice, "#b8a484", masonry))
    merlon = box(shapes, (0, 0, high), (1.05, 0.55, 0.9), STONE, masonry)
    for side, (across, out) in enumerate(((long, wide), (wide, long)) * 2):
        reach = across * 0.45 - 0.4
        for at in np.linspace(-reach, reach, int(across / 2) + 1).tolist():
            parts.append(merlon.translated(at, 0.1 - out * 0.45).rotated_z(side * pi / 2))
    return PointCloud.merge(parts).translated(x, y, z)


def sentry_box(shapes: ShapeFactory) -> PointCloud:
    profile = ((0.1, -1.2), (0.85, 0), (0.8, 1.8), (1, 1.85), (0.65, 2.5), (0.1, 2.8), (0, 3.3))
    turret = patterned(revolved(shapes, profile, "#dcccac"), plaster)
    return PointCloud.merge([turret, box(shapes, (0, -0.78, 0.6), (0.3, 0.15, 0.9), DARK)])


def stronghold(shapes: ShapeFactory, livery: Livery = PIRATE) -> Iterator[PointCloud]:
    yield rampart(shapes, (0, 0, 0), (20, 13, 4))
    for x in (-9.0, 9.0):
        yield rampart(shapes, (x, -5.5, 0), (6.4, 6.4, 4.8))
        yield guns.cannon(shapes).rotated_z(pi / 2 + x * 0.04).translated(x, -6.9, 5)
        yield sentry_box(shapes).translated(x * 1.31, -8.2, 4.6)
        yield guns.cannon(shapes).rotated_z(pi / 2).translated(x * 0.42, -4.6, 4.2)
    yield houses.house(shapes, 11.6, 5.5, houses.WHITEWASH._replace(hipped=True), 2).translated(
        -1.5, 2.2, 3.6
    )
    yield houses.balcony(shapes, 7, -0.55, TIMBER, 1.2).translated(-1.5, 0, 3.6)
    yield rampart(shapes, (7.4, 3, 0), (5, 5, 8.6))
    yield houses.arch(shapes, 0.8, 1.6).translated(7.4, 0.6, 5.8)
    yield props.flagstaff(shapes, 6.2, 4.3, livery).translated(6.4, 3, 8.6)
    yield houses.arch(shapes, 2.8, 3.3, "#54381e").translated(0, -6.5)
    for x in (-2.3, 2.3):
        yield props.lantern(shapes, x, -6.6, 2.2)
        yield props.person(shapes, 0).translated(x, -7.8)


def crane(shapes: ShapeFactory, high: float) -> PointCloud:
    """Return a crane whose jib reaches west, with a cask on the hook."""
    tip = (-high * 0.6, 0, high * 1.05)
    parts = [
        shapes.cylinder((0, 0, 0), (0, 0, high), 0.24, TIMBER),
        shapes.cylinder((0, 0, high * 0.3), tip, 0.18, TIMBER),
    ]
    parts += [
        shapes.cylinder((x * high, y * high, 0), (0, 0, high * 0.55), 0.14, TIMBER)
        for x, y in ((0.22, 0.1), (-0.1, -0.2), (-0.1, 0.2))
    ]
    parts.append(
        line(shapes, [(high * 0.25, 0, 0), (0, 0, high), tip, (tip[0], 0, high * 0.7)], 0.06, TAR)
    )
    return PointCloud.merge([*parts, props.barrel(shapes).translated(tip[0], 0, high * 0.7 - 1.1)])


def slipway(shapes: ShapeFactory, long: float) -> PointCloud:
    parts = [
        box(shapes, (x, 0, 0), (0.5, 6, 0.3), TIMBER, plaster)
        for x in np.arange(-long / 2, long / 2, 1.4).tolist()
    ]
    return PointCloud.merge(
        [*parts, *(box(shapes, (0, y, 0.3), (long, 0.45, 0.3), "#5c4028") for y in (-1.6, 1.6))]
    )


def shipyard(shapes: ShapeFactory) -> Iterator[PointCloud]:
    size = (17, 5.6, 4.6)
    yield slipway(shapes, 19)
    yield boats.frames(shapes, size, "#b87c3c").translated(0, 0, 0.8)
    yield boats.planking(shapes, size, "#8c5430", "#8c5430", 0.37).translated(0, -0.14, 0.7)
    yield shapes.cylinder((7.6, 0, 5.8), (10.4, 0, 7), 0.16, "#e4bc78")
    for x in (-5, -1.5, 2, 5):
        yield shapes.cylinder((x, -4.2, 0), (x, -2.2, 2.8), 0.12, PALE)
    yield crane(shapes, 8.5).translated(4.5, 4.6)
    yield props.logs(shapes, 6).rotated_z(0.3).translated(-4, -6.2)
    yield from (
        box(shapes, (3 + 0.2 * (n % 2), -6, n * 0.25), (5, 1.5, 0.17), "#e4bc78") for n in range(4)
    )
    yield from (
        props.person(shapes, n).translated(x, y)
        for n, x, y in ((2, 0, -4.8), (3, 6.6, -4), (6, -8, -3.8))
    )


def pier(shapes: ShapeFactory, long: float, wide: float) -> PointCloud:
    """Return a pier that runs along x, with its deck at a height of 1.3."""
    parts = [box(shapes, (0, 0, 1.05), (long, wide, 0.25), "#b8905c", boards)]
    for x in np.linspace(0.2 - long / 2, long / 2 - 0.2, int(long / 2.8) + 1).tolist():
        for y in (-wide / 2, wide / 2):
            pile = ((0.25, 0), (0.24, 2), (0.2, 2.1), (0, 2.1))
            parts.append(patterned(revolved(shapes, pile, "#6a4c30"), plaster).translated(x, y))
            parts.append(shapes.cylinder((x, y, 1.55), (x, y, 1.75), 0.29, ROPE))
            parts.append(shapes.cylinder((x, y, 0.01), (x, y, 0.03), 0.42, "#c8ece4", 0.5))
    return PointCloud.merge(parts)


def lookout(shapes: ShapeFactory, high: float) -> PointCloud:
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    parts = [box(shapes, (0, 0, high), (3.2, 3.2, 0.2), TIMBER, boards)]
    for n, (x, y) in enumerate(signs[:4]):
        parts.append(
            shapes.cylinder((x * 1.7, y * 1.7, -0.5), (x * 1.2, y * 1.2, high + 2.7), 0.17, TIMBER)
        )
        (x1, y1), steps = signs[n + 1], ((x, y, 0.05), (*signs[n + 1], 0.5), (x, y, 0.97))
        parts.append(line(shapes, [(a * 1.5, b * 1.5, z * high) for a, b, z in steps], 0.1, PALE))
        parts.append(railing(shapes, [(x * 1.5, y * 1.5, high), (x1 * 1.5, y1 * 1.5, high)], PALE))
    parts.append(props.person(shapes, 2).translated(0, -0.9, high))
    return PointCloud.merge([*parts, houses.roof(shapes, 2.3, 2.3, high + 3, houses.HUT)])


def well(shapes: ShapeFactory) -> PointCloud:
    ring = revolved(shapes, ((1.1, 0), (1.1, 0.9), (0.8, 0.9), (0.8, 0.3)), STONE)
    frame = line(shapes, [(-1, 0, 0.9), (-1, 0, 2.4), (1, 0, 2.4), (1, 0, 0.9)], 0.08, IRON)
    water = revolved(shapes, ((0.8, 0.4), (0, 0.4)), "#24485c")
    return PointCloud.merge(
        [patterned(ring, masonry), frame, water, props.barrel(shapes, 0.5).translated(0, 0, 1.5)]
    )
