"""The homes that a captain of means retires to."""

from collections.abc import Iterable, Iterator
from math import cos, pi, sin, tau

import numpy as np

from game.client.chart.fields import Array
from sprites.career.mottling import blotches
from sprites.career.places.parts import buildings, houses, plants, props, skies, terrain
from sprites.career.places.parts.houses import Style
from sprites.career.places.parts.joinery import box, lathed, line, railing
from sprites.career.places.parts.materials import (
    CANVAS,
    GOLD,
    STONE,
    TIMBER,
    WHITE,
    clapboard,
    finished,
    masonry,
    plaster,
    tiles,
)
from sprites.career.places.stage import Light, Spot, Stage
from sprites.liveries import CONVOY
from sprites.modelling import Cloud, Workshop

ENDING = (900, 560)
EVENING = Light((-0.7, -0.55, 0.42), "#ffcc88", "#7c84a4", 0.98)
_MANOR = houses.WHITEWASH._replace(hipped=True)
_PALACE = Style("#f4dca8", plaster, "#5c7888", tiles, WHITE, hipped=True)


def _grounds(span: float, drive: float = 2) -> Stage:
    """A lawn with woods behind it, and a drive up the middle."""
    stage = Stage(ENDING, span, 17, EVENING)
    tracks = ((drive, ((0.5, 0.6), (0.5, 1.1))), (drive * 1.4, ((0.25, 0.73), (0.75, 0.73))))

    def cover(x: Array, y: Array, z: Array, slope: Array) -> Array:
        return terrain.shore(x, y, z, slope, terrain.trodden(stage, x, y, tracks))

    stage.lay(lambda x, y: 1 + 0 * x, cover, 0.52)
    plants.jungle(
        stage, stage.strew((-0.03, 0.5, 1.06, 0.06), round(span)), 1.3 + span / 50, 0.1 + span / 500
    )
    stage.scatter(plants.bushes(stage.shop, 1.4), stage.strew((0, 0.5, 1, 0.1), round(span * 2)))
    return stage


def _planted(stage: Stage, palms: Iterable[Spot], height: float) -> Array:
    """Frames a home with palms and flowers, the same on either hand, under the evening sky."""
    spots = [spot for x, y in palms for spot in ((x, y), (1 - x, y))]
    stage.scatter(plants.palms(stage.shop, height), map(stage.at, spots))
    for left in (0, 0.84):
        stage.scatter(
            plants.bushes(stage.shop), stage.strew((left, 0.92, 0.16, 0.08), round(stage.span / 4))
        )
    sky = skies.sky(ENDING, 0.46, skies.GOLDEN)
    return stage.picture(skies.hills(sky, skies.GOLDEN, 0.55, (0.34, 0.28, 0.2, 0.24, 0.32)))


def _hedge(shop: Workshop, long: float, wide: float) -> Cloud:
    """A flower bed in a clipped border."""

    def leaves(along: Array, up: Array) -> Array:
        return np.asarray(1 + 0.25 * blotches(along, up, 0.25, 2))

    parts = [
        box(shop, (0, y, 0), (long, 0.7, 0.7), "#3c7434", leaves) for y in (-wide / 2, wide / 2)
    ]
    for x in (-long / 2, long / 2):
        parts.append(box(shop, (x, 0, 0), (0.7, wide, 0.7), "#3c7434", leaves))
        cone = finished(lathed(shop, ((0.5, 0.5), (0.7, 1.1), (0, 3)), "#2f6434"), leaves)
        parts += [cone.moved(x, y) for y in (-wide / 2, wide / 2)]
    for n, x in enumerate(np.arange(1.6 - long / 2, long / 2 - 1, 1.5).tolist()):
        parts.append(
            plants.foliage(shop, 1, ("#d8486c", "#e8b840")[n % 2], n, 0.14).moved(x, 0, 0.4)
        )
    return Cloud.of(parts)


def _portico(shop: Workshop, columns: int, high: float) -> Cloud:
    half = (columns - 1) * 1.1
    shaft = ((0.5, 0), (0.5, 0.3), (0.36, 0.4), (0.3, high - 0.4), (0.5, high - 0.2), (0.5, high))
    parts = [
        lathed(shop, shaft, WHITE).moved(x, -1.4)
        for x in np.linspace(-half, half, columns).tolist()
    ]
    parts.append(box(shop, (0, 0, high), (half * 2 + 1.4, 4, 0.6), WHITE))
    pediment = houses.roof(shop, 4, half * 2 + 0.8, high + 0.6, houses.WHITEWASH).turned(pi / 2)
    parts += [pediment, shop.ball((0, -1.8, high + 0.8 + half * 0.25), half * 0.15, GOLD)]
    parts += [
        box(shop, (0, -n * 0.5, 0), (half * 2 + 1.5 + n, 4.4 + n, 0.6 - n * 0.2), STONE)
        for n in range(3)
    ]
    return Cloud.of(parts)


def _fountain(shop: Workshop) -> Iterator[Cloud]:
    basin = (
        (3, 0), (3.1, 0.7), (2.7, 0.7), (2.7, 0.3), (0.5, 0.3), (0.3, 1.7), (1.4, 2.2), (0.2, 2.2),
        (0.1, 3.2),
    )  # fmt: skip
    yield lathed(shop, basin, WHITE)
    yield lathed(shop, ((2.7, 0.5), (0, 0.5)), "#58c0d0")
    arc = [(t * 2, 0, 3.2 + 4 * t - 6.7 * t * t) for t in np.linspace(0, 1, 9).tolist()]
    jet = line(shop, arc, 0.05, "#e0f8fc")
    yield from (jet.turned(n * tau / 9) for n in range(9))


def _windmill(shop: Workshop) -> Iterator[Cloud]:
    yield finished(lathed(shop, ((2.8, 0), (1.7, 9)), STONE), masonry)
    yield lathed(shop, ((2.1, 9), (0, 11)), TIMBER)
    canvas = box(shop, (0, 0.65, 1), (0.05, 1.3, 5), CANVAS, clapboard)
    sail = Cloud.of([canvas, shop.spar((0, 0, 0), (0, 0, 6.2), 0.12, TIMBER)])
    yield from (sail.tipped(0.5 + n * pi / 2).turned(pi / 2).moved(0, -2.8, 9) for n in range(4))


def tavern() -> Array:
    stage = _grounds(36, drive=4)
    stage.put(buildings.tavern(stage.shop), (0.48, 0.71), 0.2)
    stage.put(props.cargo(stage.shop, 0), (0.84, 0.78))
    stage.put(buildings.well(stage.shop), (0.17, 0.82))
    x, y, z = stage.at((0.5, 0.81))
    stage.lamp((x, y, z + 3), 2.2)
    return _planted(stage, [(0.07, 0.74)], 9)


def villa() -> Array:
    stage = _grounds(38, drive=1.5)
    shop = stage.shop
    home = [
        houses.house(shop, 12, 7, houses.ROSE._replace(shutters="#2f7078"), 2),
        houses.balcony(shop, 12, -3.5, WHITE),
    ]
    stage.put([*home, houses.house(shop, 4.8, 5, _MANOR).moved(8.4, 0)], (0.48, 0.68), 0.15)
    for side in (-1, 1):
        stage.put(_hedge(shop, 7, 3), (0.5 + side * 0.19, 0.85))
        stage.put(railing(shop, [(side * 2, 0, 0), (side * 20, 0, 0)], WHITE), (0.5, 0.94))
    stage.put([props.person(shop, 8), props.person(shop, 5).moved(1, 0)], (0.49, 0.8))
    return _planted(stage, [(0.12, 0.72)], 9)


def estate() -> Array:
    stage = _grounds(56)
    shop = stage.shop
    home = [houses.house(shop, 21, 8, _MANOR, 2), _portico(shop, 4, 6).moved(0, -5.4)]
    for side in (-1, 1):
        home += [
            houses.house(shop, 7, 6, _MANOR).moved(side * 14, 0),
            houses.balcony(shop, 6, -4, WHITE).moved(side * 7.4, 0),
        ]
        stage.put(plants.cane(shop, 17, 5, 2.4), (0.5 + side * 0.35, 0.88))
        stage.put(_hedge(shop, 5, 7), (0.5 + side * 0.105, 0.89))
    stage.put(home, (0.5, 0.65))
    stage.put(_windmill(shop), (0.87, 0.62), -0.3)
    stage.scatter(props.crowd(shop), stage.strew((0.38, 0.72, 0.24, 0.04), 4))
    return _planted(stage, [(0.02, 0.74), (0.27, 0.58)], 10)


def palace() -> Array:
    stage = _grounds(76, drive=4.5)
    shop = stage.shop
    home = [
        houses.house(shop, 44, 8, _PALACE, 2),
        houses.house(shop, 16.5, 10, _PALACE, 3),
        _portico(shop, 6, 8.4).moved(0, -6.6),
    ]
    dome = [(4 * cos(n * pi / 16), 15.5 + 4.4 * sin(n * pi / 16)) for n in range(8)]
    home.append(lathed(shop, ((3.8, 11), (3.8, 15), (4.3, 15.2), (4, 15.5)), WHITE))
    home.append(lathed(shop, (*dome, (0.7, 21), (0, 22.5)), "#e8b040"))
    for side in (-1, 1):
        home.append(houses.house(shop, 9.4, 12, _PALACE, 3).moved(side * 23, -2))
        home.append(houses.balcony(shop, 9.4, -4, WHITE).moved(side * 13.2, 0))
        home.append(props.flagstaff(shop, 4.5, 1.8, CONVOY).moved(side * 23, -2, 13.5))
        for y in (0.83, 0.93):
            stage.put(_hedge(shop, 17, 7), (0.5 + side * 0.22, y))
        for y in (0.74, 0.79, 0.96):
            stage.put(props.person(shop, 0), (0.5 + side * 0.065, y))
    stage.put(home, (0.5, 0.66))
    stage.put(_fountain(shop), (0.5, 0.88))
    return _planted(stage, [(0.05, 0.74), (0.08, 0.88)], 12)
