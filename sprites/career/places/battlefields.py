"""Where a landing party fights: a street and a beach."""

from collections.abc import Iterator, Sequence
from math import pi

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career.files import BACKDROP
from sprites.career.mottling import blotches
from sprites.career.places.parts import boats, buildings, houses, plants, props, skies, terrain
from sprites.career.places.parts.joinery import box
from sprites.career.places.parts.materials import DYES, IRON, STONE, masonry, piebald, plaster
from sprites.career.places.stage import Stage, coated, publish
from sprites.modelling import Cloud, Workshop, rgb


def _waterfront(shop: Workshop) -> Iterator[Cloud]:
    """The near side of the street, drawn larger for being nearer."""
    near = Workshop(shop.grain / 1.4)
    yield box(shop, (0, -3, 0), (28, 0.7, 1.1), STONE, masonry)
    yield box(shop, (0, -3, 1.1), (28, 1, 0.2), "#e0d0ac", plaster)
    for x in (-9, -3, 3, 9):
        yield box(shop, (x, -3.2, 0), (0.9, 1.2, 1.6), STONE, masonry)
        yield shop.ball((x, -3.2, 1.85), 0.3, STONE)
    yield props.cargo(near, 0, 6).resized(1.4).moved(-10, 0.6)
    yield props.cargo(near, 2, 4).resized(1.4).moved(10.6, 0.6)
    yield props.logs(near, 2.4, 2, 0.22).resized(1.4).turned(0.3).moved(6, 1.5)
    for salt, bush in enumerate(plants.bushes(shop, 1.3, 0.14)):
        yield bush.moved((-12.5, 12.5, -6.5, 7, 0.5, -10, 10)[salt], -5.5)


def _street() -> Array:
    stage = Stage(BACKDROP, 27, 15)
    shop = stage.shop

    def cobbles(x: Array, y: Array, z: Array, slope: Array) -> Array:
        # The stones are drawn in perspective, though nothing else is.
        away = 1 / (stage.spot(x, y)[1] + 0.1).clip(min=0.1)
        u, v = x * away, away * 30
        row = v * 2.2 + 0.14 * blotches(u, v, 0.8)
        column = u * 1.15 + np.floor(row) * 0.37 + 0.14 * blotches(u, v, 0.5)
        dome = (np.sin(row % 1 * pi) * np.sin(column % 1 * pi)).clip(min=0) ** 0.35
        tone = 0.66 + 0.36 * dome + 0.18 * piebald(column, row) + 0.1 * (row % 1 - 0.5)
        drift = ramp(blotches(u, v, 5, 4) + 3 * ramp(away, 1.55, 1.8), -0.5, 1.1)
        dust = rgb("#d8bc8c") * (1 + 0.03 * blotches(u, v, 0.12))[..., None]
        return np.dstack([coated(rgb("#bca88c") * tone[..., None], dust, drift * 0.9), 1 + 0 * x])

    stage.lay(lambda x, y: 0 * x + 0 * y, cobbles, 0.37)
    corner = [houses.house(shop, 7.2, 4, houses.OCHRE, 2), houses.balcony(shop, 7, -2, out=1.1)]
    stage.put(corner, (0.13, 0.455), 0.2)
    stage.put(houses.house(shop, 4.8, 4, houses.WHITEWASH), (0.385, 0.44), 0.12)
    stage.put(buildings.tower(shop, 1.8, 3.6, houses.WHITEWASH), (0.545, 0.41), 0.4)
    stage.put(
        houses.house(shop, 4.8, 4, houses.WEATHERED._replace(roof="#c86c40")), (0.69, 0.44), -0.1
    )
    stage.put(
        houses.house(shop, 7, 4, houses.ROSE._replace(shutters="#2f7078"), 2), (0.92, 0.455), -0.15
    )
    stage.put(houses.awning(shop, 3.4, 1.4, DYES[0]), (0.92, 0.49), -0.15)
    stage.put(box(shop, (0, 0, 0), (14, 0.4, 1.9), "#e8d8b8", plaster), (0.53, 0.4))
    stage.put(buildings.well(shop), (0.55, 0.465))
    stage.put(props.cargo(shop, 0, 2), (0.31, 0.48))
    stage.put(props.cargo(shop, 3, 2), (0.79, 0.48))
    for spot, lean in (((0.31, 0.39), 0.15), ((0.45, 0.38), -0.1), ((0.73, 0.38), -0.12)):
        stage.put(plants.coconut_palm(shop, 5.4, lean), spot)
    stage.put(plants.tree(shop, 2.2, "#d85838", 2, 0.13), (0.64, 0.375))
    edges = ((0.02, 0.485), (0.475, 0.455), (0.615, 0.455), (0.27, 0.46))
    stage.scatter(plants.bushes(shop, 0.9, 0.1), map(stage.at, edges))
    for spot in ((0.47, 0.485), (0.63, 0.485)):
        stage.put(
            [shop.spar((0, 0, 0), (0, 0, 2.5), 0.05, IRON), props.lantern(shop, 0, 0, 2.5)], spot
        )
    stage.stand(Cloud.of(_waterfront(shop)), stage.level((0.5, 0.9)))
    return _under_hills(stage, (0.2, 0.24, 0.2, 0.16))


def _beach() -> Array:
    stage = Stage(BACKDROP, 36, 18)
    shop = stage.shop

    def relief(x: Array, y: Array) -> Array:
        inland = (0.82 - stage.spot(x, y)[1] + x * 0.001) * 70 + 0.5 * blotches(x, y, 8, 2)
        return terrain.beach(inland)

    stage.lay(
        relief, lambda x, y, z, slope: terrain.shore(x * 2, y * 1.4, z, slope, turf=0.8), 0.35
    )
    plants.jungle(stage, stage.strew((-0.03, 0.33, 1.06, 0.08), 46), 2.1, 0.15)
    stage.scatter(plants.bushes(shop, 1.1, 0.12), stage.strew((0, 0.39, 1, 0.07), 80))
    stage.scatter(plants.bushes(shop, 1.9, 0.15), stage.strew((0, 0.34, 1, 0.05), 70))
    spots = ((0.1, 0.475), (0.16, 0.46), (0.43, 0.45), (0.8, 0.465), (0.92, 0.48))
    stage.scatter(plants.palms(shop, 8), map(stage.at, spots))
    rocks = stage.strew((0.85, 0.8, 0.16, 0.12), 9, low=-1) + stage.strew(
        (0.2, 0.46, 0.6, 0.015), 4
    )
    terrain.boulders(stage, rocks, 1.2)
    terrain.boulders(stage, stage.strew((0, 0.72, 1, 0.07), 22), 0.15)
    stage.put(boats.boat(shop, DYES[0], 7), (0.18, 0.85), 0.55)
    stage.put(props.cargo(shop, 0, 2), (0.07, 0.785))
    return _under_hills(stage, (0.2, 0.24, 0.3, 0.26))


def _under_hills(stage: Stage, skyline: Sequence[float]) -> Array:
    sky = skies.sky(BACKDROP, 0.36, skies.FAIR)
    return stage.picture(skies.hills(sky, skies.FAIR, 0.38, skyline))


def bake() -> None:
    publish(_street(), "street.jpg")
    publish(_beach(), "beach.jpg")
