"""The works that a settlement is known by, from its well to its fort."""

from collections.abc import Iterator
from math import pi, sin

import numpy as np

from game.client.chart.fields import Array
from sprites.career.places.parts import boats, guns, houses, props
from sprites.career.places.parts.houses import Style
from sprites.career.places.parts.joinery import box, lathed, line, railing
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
    finished,
    masonry,
    plaster,
    tiles,
)
from sprites.liveries import PIRATE, Livery
from sprites.modelling import Cloud, Vector, Workshop


def stall(shop: Workshop, salt: int) -> Cloud:
    parts = [houses.awning(shop, 4.6, 3, DYES[(0, 1, 3, 4, 5)[salt % 5]])]
    parts += [box(shop, (0, -1.8, 0), (4.2, 1.3, 0.9), "#a8743c", boards)]
    wares = ("#f08820", "#e8d040", "#78b038", "#d03828", "#c8d4d8")
    for n in range(36):
        heap = n % 4
        place = (heap - 1.5 + 0.3 * sin(n * 2.1), -1.9 + 0.35 * sin(n * 1.3), 1 + 0.1 * (n % 3))
        parts.append(shop.ball(place, 0.17, wares[(heap + salt) % 5]))
    return Cloud.of([*parts, props.person(shop, salt).moved(0.5, -0.8)])


def tower(shop: Workshop, side: float, high: float, style: Style) -> Cloud:
    """An open belfry with its bell, under a tiled cap and a cross."""
    parts = [box(shop, (0, 0, -0.5), (side, side, high + 0.5), style.walls, style.finish)]
    parts += [
        box(shop, (0, 0, z), (side + 0.4, side + 0.4, 0.3), STONE) for z in (high * 0.55, high)
    ]
    pier, top = side / 2 - 0.25, high + side * 0.95
    for x in (-pier, pier):
        parts += [
            box(shop, (x, y, high), (0.5, 0.5, top - high), style.walls) for y in (-pier, pier)
        ]
    parts.append(box(shop, (0, pier, high), (side - 0.6, 0.1, top - high), "#54484c"))
    profile = ((0.27, 0), (0.19, 0.12), (0.15, 0.4), (0.02, 0.5), (0.02, 0.7))
    bell = lathed(shop, [(r * side, z * side) for r, z in profile], GOLD)
    parts.append(bell.moved(0, -pier * 0.7, high + 0.7))
    parts.append(
        box(shop, (0, 0, top), (side + 0.5, side + 0.5, side * 0.6), style.roof, tiles, 0.02)
    )
    parts.append(houses.arch(shop, 0.7, 1.5).moved(0, -side / 2, high * 0.68))
    return Cloud.of([*parts, cross(shop, 1.7, WHITE).moved(0, 0, top + side * 0.55)])


def cross(shop: Workshop, high: float, colour: str) -> Cloud:
    thick = high * 0.09
    arms = box(shop, (0, 0, high * 0.64), (high * 0.58, thick * 1.1, thick), colour)
    return Cloud.of([box(shop, (0, 0, 0), (thick, thick, high), colour), arms])


def mission(shop: Workshop) -> Iterator[Cloud]:
    yield box(shop, (0, 0, -0.5), (6.6, 9, 6), WHITE, plaster)
    yield houses.roof(shop, 8, 6.4, 5.5, houses.WHITEWASH).turned(pi / 2).moved(0, 0.5)

    def gable(u: Array, v: Array) -> list[Array]:
        x = (u - 0.5) * 7.2
        return [x, 0 * u - 4.6, v * (6 + 3.2 * np.exp(-((x / 2.1) ** 2)))]

    yield finished(shop.surface(gable, WHITE), plaster)
    yield line(
        shop, np.column_stack(gable(np.linspace(0, 1, 21), np.array(1))).tolist(), 0.2, "#e0b870"
    )
    yield houses.arch(shop, 2.2, 3.6, "#6a4428").moved(0, -4.65)
    yield cross(shop, 3, "#b8342a").moved(0, -4.7, 4.6)
    yield tower(shop, 3.2, 7.4, houses.WHITEWASH).moved(-5, -3)
    yield box(shop, (7.3, 0, -0.5), (8, 5.5, 4.2), WHITE, plaster)
    yield houses.roof(shop, 8, 5.5, 3.7, houses.WHITEWASH._replace(hipped=True)).moved(7.3, 0)
    for x in (4.9, 7.3, 9.7):
        yield houses.arch(shop, 1.5, 2.6).moved(x, -2.75)
        yield box(shop, (x, -5.2, 0.2), (1.1, 2.2, 0.45), WHITE)
        yield box(shop, (x, -5.6, 0.25), (1.2, 1.5, 0.5), "#7890a8")
        yield shop.ball((x, -4.5, 0.8), 0.2, "#d09868")


def tavern(shop: Workshop) -> Iterator[Cloud]:
    yield houses.house(shop, 12, 7, houses.INN, 2)
    yield houses.balcony(shop, 12, -3.5)
    yield houses.house(shop, 4.6, 5, houses.SHACK._replace(lit=True)).moved(8.2, 0.4)
    for x in (-3.3, 1):
        yield houses.house(shop, 2.4, 2.4, houses.INN._replace(hipped=True)).moved(x, -1.7, 5.4)
    for x in (-6, -3.6, -1.2, 1.2, 3.6, 6):
        yield props.lantern(shop, x, -5.4, houses.STOREY + 1.2)
    # The sign is a foaming tankard.
    yield shop.spar((-6, -5.3, 5.6), (-9, -5.3, 5.6), 0.1, TAR)
    yield shop.spar((-6, -5.3, 3), (-6, -5.3, 5.8), 0.12, TIMBER)
    yield box(shop, (-7.8, -5.3, 3.3), (2.1, 0.12, 2.1), "#24483c")
    yield box(shop, (-7.95, -5.4, 3.6), (0.9, 0.1, 1.15), GOLD)
    handle = [(-7.5, -5.4, 4.5), (-7.1, -5.4, 4.4), (-7.1, -5.4, 3.95), (-7.5, -5.4, 3.85)]
    yield line(shop, handle, 0.08, GOLD)
    yield from (shop.ball((x, -5.45, 4.85), 0.22, WHITE) for x in (-8.25, -7.95, -7.65))
    for n, (x, y) in enumerate(((-4.6, -8), (0, -8.8), (4.6, -8))):
        yield props.table(shop).moved(x, y)
        yield props.person(shop, n * 2).moved(x - 1.2, y + 0.6)
        yield props.person(shop, n + 7).moved(x + 1.1, y + 0.7)
    yield from (
        props.person(shop, n).moved(x, -4.5, houses.STOREY)
        for n, x in ((5, -2.4), (1, 2.6), (0, 4.5))
    )
    yield from (
        props.barrel(shop).moved(x, -3.2, z)
        for x, z in ((7.6, 0), (8.6, 0), (9.6, 0), (8.1, 1.1), (9.1, 1.1))
    )


def rampart(shop: Workshop, foot: Vector, size: Vector) -> Cloud:
    """A battered block of masonry with battlements round it."""
    (x, y, z), (long, wide, high) = foot, size
    parts = [box(shop, (0, 0, -1), (long, wide, high + 1), STONE, masonry, 0.9)]
    cornice = (long * 0.9 + 0.4, wide * 0.9 + 0.4, 0.32)
    parts.append(box(shop, (0, 0, high - 0.3), cornice, "#b8a484", masonry))
    merlon = box(shop, (0, 0, high), (1.05, 0.55, 0.9), STONE, masonry)
    for side, (across, out) in enumerate(((long, wide), (wide, long)) * 2):
        reach = across * 0.45 - 0.4
        for at in np.linspace(-reach, reach, int(across / 2) + 1).tolist():
            parts.append(merlon.moved(at, 0.1 - out * 0.45).turned(side * pi / 2))
    return Cloud.of(parts).moved(x, y, z)


def sentry_box(shop: Workshop) -> Cloud:
    profile = ((0.1, -1.2), (0.85, 0), (0.8, 1.8), (1, 1.85), (0.65, 2.5), (0.1, 2.8), (0, 3.3))
    turret = finished(lathed(shop, profile, "#dcccac"), plaster)
    return Cloud.of([turret, box(shop, (0, -0.78, 0.6), (0.3, 0.15, 0.9), DARK)])


def stronghold(shop: Workshop, livery: Livery = PIRATE) -> Iterator[Cloud]:
    yield rampart(shop, (0, 0, 0), (20, 13, 4))
    for x in (-9.0, 9.0):
        yield rampart(shop, (x, -5.5, 0), (6.4, 6.4, 4.8))
        yield guns.cannon(shop).turned(pi / 2 + x * 0.04).moved(x, -6.9, 5)
        yield sentry_box(shop).moved(x * 1.31, -8.2, 4.6)
        yield guns.cannon(shop).turned(pi / 2).moved(x * 0.42, -4.6, 4.2)
    yield houses.house(shop, 11.6, 5.5, houses.WHITEWASH._replace(hipped=True), 2).moved(
        -1.5, 2.2, 3.6
    )
    yield houses.balcony(shop, 7, -0.55, TIMBER, 1.2).moved(-1.5, 0, 3.6)
    yield rampart(shop, (7.4, 3, 0), (5, 5, 8.6))
    yield houses.arch(shop, 0.8, 1.6).moved(7.4, 0.6, 5.8)
    yield props.flagstaff(shop, 6.2, 4.3, livery).moved(6.4, 3, 8.6)
    yield houses.arch(shop, 2.8, 3.3, "#54381e").moved(0, -6.5)
    for x in (-2.3, 2.3):
        yield props.lantern(shop, x, -6.6, 2.2)
        yield props.person(shop, 0).moved(x, -7.8)


def crane(shop: Workshop, high: float) -> Cloud:
    """Its jib reaches west, with a cask on the hook."""
    tip = (-high * 0.6, 0, high * 1.05)
    parts = [
        shop.spar((0, 0, 0), (0, 0, high), 0.24, TIMBER),
        shop.spar((0, 0, high * 0.3), tip, 0.18, TIMBER),
    ]
    parts += [
        shop.spar((x * high, y * high, 0), (0, 0, high * 0.55), 0.14, TIMBER)
        for x, y in ((0.22, 0.1), (-0.1, -0.2), (-0.1, 0.2))
    ]
    parts.append(
        line(shop, [(high * 0.25, 0, 0), (0, 0, high), tip, (tip[0], 0, high * 0.7)], 0.06, TAR)
    )
    return Cloud.of([*parts, props.barrel(shop).moved(tip[0], 0, high * 0.7 - 1.1)])


def slipway(shop: Workshop, long: float) -> Cloud:
    parts = [
        box(shop, (x, 0, 0), (0.5, 6, 0.3), TIMBER, plaster)
        for x in np.arange(-long / 2, long / 2, 1.4).tolist()
    ]
    return Cloud.of(
        [*parts, *(box(shop, (0, y, 0.3), (long, 0.45, 0.3), "#5c4028") for y in (-1.6, 1.6))]
    )


def shipyard(shop: Workshop) -> Iterator[Cloud]:
    size = (17, 5.6, 4.6)
    yield slipway(shop, 19)
    yield boats.frames(shop, size, "#b87c3c").moved(0, 0, 0.8)
    yield boats.planking(shop, size, "#8c5430", "#8c5430", 0.37).moved(0, -0.14, 0.7)
    yield shop.spar((7.6, 0, 5.8), (10.4, 0, 7), 0.16, "#e4bc78")
    for x in (-5, -1.5, 2, 5):
        yield shop.spar((x, -4.2, 0), (x, -2.2, 2.8), 0.12, PALE)
    yield crane(shop, 8.5).moved(4.5, 4.6)
    yield props.logs(shop, 6).turned(0.3).moved(-4, -6.2)
    yield from (
        box(shop, (3 + 0.2 * (n % 2), -6, n * 0.25), (5, 1.5, 0.17), "#e4bc78") for n in range(4)
    )
    yield from (
        props.person(shop, n).moved(x, y) for n, x, y in ((2, 0, -4.8), (3, 6.6, -4), (6, -8, -3.8))
    )


def pier(shop: Workshop, long: float, wide: float) -> Cloud:
    """It runs along x, with its deck at a height of 1.3."""
    parts = [box(shop, (0, 0, 1.05), (long, wide, 0.25), "#b8905c", boards)]
    for x in np.linspace(0.2 - long / 2, long / 2 - 0.2, int(long / 2.8) + 1).tolist():
        for y in (-wide / 2, wide / 2):
            pile = ((0.25, 0), (0.24, 2), (0.2, 2.1), (0, 2.1))
            parts.append(finished(lathed(shop, pile, "#6a4c30"), plaster).moved(x, y))
            parts.append(shop.spar((x, y, 1.55), (x, y, 1.75), 0.29, ROPE))
            parts.append(shop.spar((x, y, 0.01), (x, y, 0.03), 0.42, "#c8ece4", 0.5))
    return Cloud.of(parts)


def lookout(shop: Workshop, high: float) -> Cloud:
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    parts = [box(shop, (0, 0, high), (3.2, 3.2, 0.2), TIMBER, boards)]
    for n, (x, y) in enumerate(signs[:4]):
        parts.append(
            shop.spar((x * 1.7, y * 1.7, -0.5), (x * 1.2, y * 1.2, high + 2.7), 0.17, TIMBER)
        )
        (x1, y1), steps = signs[n + 1], ((x, y, 0.05), (*signs[n + 1], 0.5), (x, y, 0.97))
        parts.append(line(shop, [(a * 1.5, b * 1.5, z * high) for a, b, z in steps], 0.1, PALE))
        parts.append(railing(shop, [(x * 1.5, y * 1.5, high), (x1 * 1.5, y1 * 1.5, high)], PALE))
    parts.append(props.person(shop, 2).moved(0, -0.9, high))
    return Cloud.of([*parts, houses.roof(shop, 2.3, 2.3, high + 3, houses.HUT)])


def well(shop: Workshop) -> Cloud:
    ring = lathed(shop, ((1.1, 0), (1.1, 0.9), (0.8, 0.9), (0.8, 0.3)), STONE)
    frame = line(shop, [(-1, 0, 0.9), (-1, 0, 2.4), (1, 0, 2.4), (1, 0, 0.9)], 0.08, IRON)
    water = lathed(shop, ((0.8, 0.4), (0, 0.4)), "#24485c")
    return Cloud.of(
        [finished(ring, masonry), frame, water, props.barrel(shop, 0.5).moved(0, 0, 1.5)]
    )
