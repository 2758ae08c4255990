"""How a career ends: on the gallows, in the sea, or in a later life."""

from collections.abc import Iterator
from math import cos, pi, sin, tau

import numpy as np

from game.client.chart.fields import Array
from sprites.career.mottling import blotches
from sprites.career.places import homes
from sprites.career.places.homes import ENDING, EVENING
from sprites.career.places.parts import boats, buildings, houses, plants, props, skies, terrain
from sprites.career.places.parts.joinery import box, cloth, line
from sprites.career.places.parts.materials import (
    PALE,
    ROPE,
    TAR,
    TIMBER,
    boards,
    clapboard,
    finished,
    plaster,
)
from sprites.career.places.stage import Light, Stage, publish
from sprites.modelling import Cloud, Workshop

_SUNSET = Light((0.8, 0.25, 0.3), "#ff9c54", "#585474", 1.1)


def _spit(span: float, light: Light, back: float, tip: float) -> Stage:
    """A shore that runs in from the left to end at `tip`, with the sea behind it."""
    stage = Stage(ENDING, span, 12, light)

    def relief(x: Array, y: Array) -> Array:
        across, down = stage.spot(x, y)
        inland = np.minimum((down - back) * 170, (tip - across + (down - 0.8) * 0.9) * 50)
        return terrain.beach(inland + 1.2 * blotches(x, y, span / 4, 2))

    stage.lay(
        relief,
        lambda x, y, z, slope: terrain.island(x * 40 / span, y * 20 / span, z, slope),
        back - 0.1,
    )
    return stage


def _scaffold(shop: Workshop) -> Iterator[Cloud]:
    wood = "#8c6c4c"
    yield box(shop, (0, 0, 1.3), (4.6, 3, 0.22), wood, boards)
    for x in (-2.1, 0, 2.1):
        yield from (box(shop, (x, y, -0.3), (0.24, 0.24, 1.6), wood) for y in (-1.3, 1.3))
    yield line(shop, [(-2.1, -1.3, 0), (0, -1.3, 1.3), (2.1, -1.3, 0)], 0.07, wood)
    yield from (
        box(shop, (-2.5 - n * 0.35, 0, 1.1 - n * 0.3), (0.4, 1.4, 0.1), wood) for n in range(4)
    )
    yield from (shop.spar((-2.3, y, 1.3), (-3.9, y, -0.1), 0.08, wood) for y in (-0.7, 0.7))
    yield box(shop, (-1.4, 0, 1.5), (0.32, 0.32, 4.7), wood, boards)
    yield box(shop, (-0.1, 0, 5.8), (3.4, 0.3, 0.3), wood, clapboard)
    yield shop.spar((-1.4, 0, 4.6), (-0.2, 0, 5.9), 0.11, wood)
    loop = [(1.1 + 0.2 * sin(n * tau / 12), 0, 3.85 + 0.33 * cos(n * tau / 12)) for n in range(13)]
    yield line(shop, [(1.1, 0, 5.9), *loop], 0.035, ROPE)
    yield shop.spar((1.1, 0, 4.15), (1.1, 0, 4.5), 0.07, ROPE)
    yield props.lantern(shop, -2, -1.2, 1.55, 0.3)


def _gallows() -> Array:
    stage = _spit(22, _SUNSET, 0.72, 0.68)
    stage.put(_scaffold(stage.shop), (0.38, 0.82), 0.2)
    x, y, z = stage.at((0.38, 0.82))
    stage.lamp((x - 1.7, y - 1.9, z + 2), 1.5)
    stage.put(plants.coconut_palm(stage.shop, 7.5, 0.14), (0.05, 0.84))
    terrain.boulders(stage, stage.strew((0.58, 0.76, 0.3, 0.24), 14, low=-1), 0.7)
    stage.scatter(plants.bushes(stage.shop, 0.6, 0.08), stage.strew((0, 0.86, 0.3, 0.14), 9))
    sky = skies.sky(ENDING, 0.62, skies.DUSK, (0.74, 0.57))
    return stage.picture(skies.hills(sky, skies.DUSK, 0.62, (0.12, 0.07, 0, 0, 0)))


def _hulk(shop: Workshop) -> Cloud:
    size = (9, 3.4, 2.8)
    hull = [
        boats.frames(shop, size, "#54402c", 11),
        boats.planking(shop, size, "#54402c", TAR, 0.3),
    ]
    mast = [
        shop.spar((0, 0, 0), (0, 0, 8), 0.17, TIMBER, 0.7),
        shop.spar((-2.2, 0, 6.9), (2.2, 0, 6), 0.09, TIMBER),
    ]
    mast += [
        shop.spar((x, 0, 7.9), (x * 2, 0, 8.5 + x * 4), 0.06, PALE, 0) for x in (-0.07, 0, 0.07)
    ]
    mast += [shop.spar((x, 0, 1.5), (0, 0, 7.4), 0.02, TAR) for x in (-3.8, -3.2, -2.6, 4.4)]
    corners = [(-2, -0.1, 6.85), (2, -0.1, 6), (2.3, -0.7, 3), (-1.5, -0.7, 3.6)]
    sail = cloth(shop, corners, "#c4bca4", "#bcb098")
    x, _, z = sail.points.T
    whole = z + 0.9 * blotches(x, z * 0.25, 0.9, 3) > 4.9
    hull += [*mast, sail.only(whole)]
    wreck = Cloud.of(hull).turned(pi / 2).tipped(0.26).turned(-pi / 2 + 0.35).moved(0, 0, -0.9)
    return wreck.only(wreck.points[:, 2] > 0)


def _wreck() -> Array:
    stage = _spit(26, Light((0.75, -0.2, 0.35), "#f0dcb8", "#60708c", 0.75), 0.76, 0.4)
    shop = stage.shop
    stage.stand(_hulk(shop), stage.level((0.72, 0.72)))
    reef = [(x, 0.735 + 0.012 * sin(x * 90)) for x in (0.58, 0.62, 0.69, 0.77, 0.81, 0.86)]
    terrain.boulders(stage, map(stage.level, reef), 1, 0.6)
    grave = [finished(buildings.cross(shop, 4, "#b89870"), plaster)]
    grave += [
        terrain.rock(shop, (0.5, 0.5, 0.45), n).moved(0.7 * sin(n * 2.4), 0.7 * cos(n * 2.4))
        for n in range(7)
    ]
    stage.put(grave, (0.25, 0.88), 0.3)
    stage.put(props.barrel(shop).tipped(1.5).moved(0, 0, 0.3), (0.43, 0.93), 0.9)
    stage.put(plants.coconut_palm(shop, 8.5, 0.2), (0.01, 0.88))
    return stage.picture(skies.sky(ENDING, 0.56, skies.STORM, (0.47, 0.66)))


def _hut() -> Array:
    stage = _spit(30, EVENING, 0.64, 0.8)
    shop = stage.shop
    faded = houses.HUT._replace(roof="#b09860", walls="#8c7458")
    stage.put(houses.house(shop, 5, 4, faded), (0.36, 0.79), 0.35)
    stage.put(boats.boat(shop, "#5c7888"), (0.7, 0.88), -0.4)
    stage.put(props.washing(shop, 4), (0.16, 0.81), 0.2)
    stage.put([props.campfire(shop), props.person(shop, 3).moved(1.5, 0)], (0.5, 0.87))
    stage.put(props.barrel(shop), (0.48, 0.79))
    stage.scatter(plants.palms(shop, 9), map(stage.at, ((0.1, 0.76), (0.21, 0.72), (0.55, 0.73))))
    stage.scatter(
        plants.bushes(shop, 1, 0.12),
        stage.strew((0, 0.69, 0.3, 0.07), 16) + stage.strew((0, 0.93, 0.25, 0.07), 8),
    )
    terrain.boulders(stage, stage.strew((0.82, 0.9, 0.18, 0.1), 6, low=-1), 0.9)
    picture = stage.picture(skies.sky(ENDING, 0.52, skies.GOLDEN))
    skies.smoke(picture, (0.5, 0.8), 0.3)
    return picture


def bake() -> None:
    scenes = {
        "gallows": _gallows, "wreck": _wreck, "hut": _hut, "tavern": homes.tavern,
        "house": homes.villa, "estate": homes.estate, "palace": homes.palace,
    }  # fmt: skip
    for name, draw in scenes.items():
        publish(draw(), f"end-{name}.jpg")
