"""The pirates' town, with the six places that a captain calls at."""

from collections.abc import Iterator
from math import pi

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career.files import BACKDROP, Box, save_boxes
from sprites.career.mottling import blotches
from sprites.career.places.parts import boats, buildings, houses, plants, props, skies, terrain
from sprites.career.places.parts.materials import CANVAS, DYES, TAR
from sprites.career.places.stage import Stage, clearing, publish
from sprites.modelling import Cloud, Vector, Workshop

_WATERS: dict[str, Box] = {"berth": (0.6, 0.685, 0.28, 0.28), "roads": (0.08, 0.8, 0.28, 0.13)}
_TRACKS = (
    (2.2, ((-0.02, 0.5), (0.2, 0.47), (0.36, 0.52), (0.5, 0.53), (0.66, 0.49), (1.02, 0.46))),
    (2.0, ((0.19, 0.35), (0.23, 0.41), (0.2, 0.47))),
    (2.0, ((0.76, 0.34), (0.74, 0.41), (0.66, 0.49))),
    (2.4, ((0.48, 0.47), (0.5, 0.53), (0.46, 0.66))),
    (7.0, ((0.42, 0.45), (0.52, 0.45))),
    (9.0, ((0.7, 0.54), (0.82, 0.54))),
    (4.5, ((0.16, 0.35), (0.25, 0.35))),
    (7.0, ((0.1, 0.6), (0.3, 0.6))),
    (1.4, ((0.36, 0.52), (0.33, 0.36), (0.4, 0.28), (0.56, 0.28), (0.62, 0.42), (0.66, 0.49))),
)
_HOUSES = (
    ((0.04, 0.43), 7, houses.OCHRE, 2, 0.4), ((0.115, 0.455), 5, houses.HUT, 1, -0.2),
    ((0.37, 0.265), 7, houses.ROSE, 1, 0.3), ((0.455, 0.245), 7, houses.OCHRE, 2, -0.25),
    ((0.545, 0.265), 7, houses.WEATHERED, 1, -0.4), ((0.31, 0.455), 5, houses.SHACK, 1, 0.5),
    ((0.635, 0.43), 5, houses.HUT, 1, -0.4), ((0.95, 0.43), 7, houses.ROSE, 2, -0.45),
    ((0.865, 0.44), 5, houses.WEATHERED, 1, 0.3), ((0.965, 0.55), 7, houses.SHACK, 1, -0.5),
    ((0.015, 0.56), 6, houses.WEATHERED, 1, 0.5), ((0.385, 0.585), 5, houses.HUT, 1, 0.4),
    ((0.03, 0.31), 5, houses.HUT, 1, 0.3),
)  # fmt: skip
_CARGO = ((0.075, 0.46), (0.345, 0.475), (0.42, 0.61), (0.9, 0.465), (0.505, 0.615), (0.925, 0.57))
_PALMS = (
    (0.06, 0.66), (0.025, 0.69), (0.335, 0.56), (0.585, 0.55), (0.605, 0.575), (0.92, 0.61),
    (0.97, 0.64), (0.345, 0.39), (0.595, 0.36), (0.075, 0.37), (0.91, 0.38), (0.07, 0.52),
    (0.325, 0.3), (0.5, 0.26), (0.995, 0.49),
)  # fmt: skip


def _market(shop: Workshop) -> Iterator[Cloud]:
    pitches = (
        (-7.5, 2.5, 0.35), (-1.5, 5, 0.1), (4.5, 4.5, -0.2), (8.8, -1.5, -0.5), (-7.5, -5, 0.3),
        (1.5, -4.5, -0.1),
    )  # fmt: skip
    for salt, (x, y, turn) in enumerate(pitches):
        yield buildings.stall(shop, salt).turned(turn).moved(x, y)
    yield props.cargo(shop, 0, 7).moved(7, -7.5)
    yield props.cargo(shop, 1, 4).moved(-3, -8)
    buyers = ((-3.4, -1), (-2.6, -3.4), (4.8, -2), (1, -8.4), (-6, -9), (3.6, -8))
    for salt, (x, y) in enumerate(buyers):
        yield props.person(shop, salt + 3).moved(x, y)


def _quay(shop: Workshop) -> Iterator[Cloud]:
    yield buildings.pier(shop, 19, 4.4).turned(pi / 2).moved(-1.5, 9)
    yield buildings.pier(shop, 16, 5).moved(0, -2.5, 0.02)
    yield buildings.crane(shop, 5.5).turned(pi).moved(4.2, -1.5, 1.3)
    for salt, (x, y) in enumerate(((-5.8, -2), (1.6, -2.2), (-2.4, 10))):
        yield props.cargo(shop, salt, 5 - salt).moved(x, y, 1.3)
    for salt, (x, y) in enumerate(((-2.4, -3.4), (-0.6, 4), (6.4, -3.6), (-0.8, 14))):
        yield props.person(shop, salt * 2).moved(x, y, 1.3)
    yield shop.spar((-7.8, -5, 1), (-7.8, -5, 4.4), 0.1, TAR)
    yield props.lantern(shop, -7.8, -5, 4.4, 0.55)
    yield boats.boat(shop, DYES[0]).turned(1.45).moved(-5.6, 5.5, -0.15)


def _lay_ground(stage: Stage) -> None:
    def relief(x: Array, y: Array) -> Array:
        across, down = stage.spot(x, y)
        waterline = 0.695 + 0.04 * np.cos((across - 0.1) * 4.6) + 0.04 * ramp(across, 0.85, 1.1)
        inland = (waterline - down) * 157 + 0.9 * blotches(x, y, 16, 2)
        return np.asarray(terrain.beach(inland) + ramp(down, 0.3, 0.2) ** 2 * 1.5)

    def cover(x: Array, y: Array, z: Array, slope: Array) -> Array:
        return terrain.shore(x, y, z, slope, terrain.trodden(stage, x, y, _TRACKS), 0.72)

    stage.lay(relief, cover, 0.215)


def _settle(stage: Stage) -> list[Box]:
    """Puts up the houses and tents, and says where they are."""
    shop, homes = stage.shop, []
    for spot, long, style, storeys, turn in _HOUSES:
        homes.append(stage.put(houses.house(shop, long, 4.4, style, storeys), spot, turn))
    for spot, colour, turn in (
        ((0.55, 0.605), CANVAS, -0.5),
        ((0.37, 0.665), "#c87858", 0.5),
        ((0.935, 0.63), CANVAS, -0.4),
    ):
        homes.append(stage.put(houses.tent(shop, colour), spot, turn))
    beached = (
        ((0.05, 0.735), 0.9),
        ((0.345, 0.72), 2.2),
        ((0.6, 0.648), -0.5),
        ((0.95, 0.695), 2.4),
    )
    for n, (spot, turn) in enumerate(beached):
        stage.put(boats.boat(shop, DYES[n + 1]), spot, turn)
    stage.put(props.campfire(shop), (0.575, 0.632))
    stage.put(props.washing(shop), (0.43, 0.3), 0.2)
    stage.put(buildings.well(shop), (0.66, 0.475))
    stage.scatter((props.cargo(shop, salt, 3) for salt in range(3)), map(stage.at, _CARGO))
    return homes


def _fill(stage: Stage, places: list[Box], homes: list[Box]) -> None:
    """Plants and people go wherever they hide nothing."""
    shop, taken = stage.shop, places + homes
    near = [clearing(box, 0.008, 0.02) for box in taken]
    clear = [clearing(box, 0.02, 0.07) for box in taken]
    woods = stage.strew((-0.03, 0.198, 1.06, 0.04), 170, clear[len(places) :])
    for edge in ((-0.03, 0.22, 0.14, 0.16), (0.91, 0.22, 0.12, 0.15), (0.27, 0.22, 0.36, 0.12)):
        woods += stage.strew(edge, 36, clear)
    plants.jungle(stage, woods, 2.5)
    stage.scatter(plants.palms(shop), map(stage.at, _PALMS))

    def wear(feet: list[Vector]) -> list[tuple[Vector, float]]:
        x, y, _ = np.transpose(feet)
        return list(zip(feet, terrain.trodden(stage, x, y, _TRACKS).tolist(), strict=True))

    ground = wear(stage.strew((0, 0.22, 1, 0.4), 900, near, 0.76))
    stage.scatter(plants.bushes(shop), [foot for foot, worn in ground if worn < 0.1][:230])
    walkers = [foot for foot, worn in ground if worn > 0.7][:34]
    stage.scatter(
        props.crowd(shop), walkers + stage.strew((0.05, 0.6, 0.9, 0.1), 36, near, 0.3), 0.03
    )
    rocks = stage.strew((-0.01, 0.73, 0.05, 0.07), 12, low=-1)
    terrain.boulders(stage, rocks + stage.strew((0.96, 0.7, 0.05, 0.07), 10, low=-1), 1.7)


def bake() -> None:
    stage = Stage(BACKDROP, 100, 30)
    shop = stage.shop
    _lay_ground(stage)
    places = {
        "market": stage.put(_market(shop), (0.765, 0.54)),
        "shipwright": stage.put(buildings.shipyard(shop), (0.2, 0.645), -0.3),
        "tavern": stage.put(buildings.tavern(shop), (0.465, 0.425), 0.22),
        "hospital": stage.put(buildings.mission(shop), (0.18, 0.325), 0.25),
        "governor": stage.put(buildings.stronghold(shop), (0.755, 0.3), -0.22),
        "quay": stage.put(_quay(shop), (0.485, 0.765), 0.15),
    }
    _fill(stage, list(places.values()), _settle(stage))
    sky = skies.sky(BACKDROP, 0.21, skies.FAIR)
    skyline = (0.17, 0.18, 0.16, 0.14, 0.13, 0.14, 0.18)
    picture = stage.picture(skies.hills(sky, skies.FAIR, 0.23, skyline))
    skies.smoke(picture, (0.575, 0.62), 0.08)
    skies.smoke(picture, (0.502, 0.305), 0.11)
    publish(picture, "nassau.jpg")
    save_boxes(places | _WATERS, "nassau.json")
