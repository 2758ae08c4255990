"""The hidden cove, before anything is built on it."""

from collections.abc import Iterator
from math import cos, sin

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career.files import BACKDROP
from sprites.career.mottling import blotches
from sprites.career.places.parts import plants, terrain
from sprites.career.places.parts.joinery import patch
from sprites.career.places.stage import Stage, coated
from sprites.modelling import Cloud, Workshop

_CLIFF = 9


def _lay_ground(stage: Stage) -> None:
    def relief(x: Array, y: Array) -> Array:
        across, down = stage.spot(x, y)
        out = abs(across - 0.5) * 2
        waterline = 0.672 + 0.1 * out**2 + 0.12 * ramp(out, 0.78, 1) ** 2
        inland = (waterline - down) * 157 + 0.7 * blotches(x, y, 14, 2)
        cliffs = np.maximum(
            ramp(down - 0.05 * out**4, 0.262, 0.245), ramp(out, 0.96, 1) * ramp(down, 0.85, 0.8)
        )
        return np.asarray(terrain.beach(inland) + cliffs * _CLIFF)

    def cover(x: Array, y: Array, z: Array, slope: Array) -> Array:
        return terrain.shore(x, y, z, slope, turf=0.85)

    stage.lay(relief, cover, 0.19)


def _raise_cliffs(stage: Stage) -> None:
    crags = [
        (x, 0.252 + 0.8 * (x - 0.5) ** 4 + 0.012 * sin(x * 47))
        for x in np.linspace(0, 1, 28).tolist() if abs(x - 0.665) > 0.04
    ]  # fmt: skip
    crags += [
        (x + 0.012 * sin(y * 70), y)
        for x in (0.008, 0.992)
        for y in np.linspace(0.3, 0.93, 22).tolist()
    ]
    peaks = [(0.17, 0.225), (0.22, 0.21), (0.27, 0.23), (0.6, 0.225), (0.73, 0.22), (0.79, 0.21)]
    sizes = ((4.4, 3.2, 10.5), (5, 3.5, 7), (3.8, 3, 12), (5.4, 3.4, 9.5), (4.4, 3.8, 5))
    rocks = (terrain.rock(stage.shop, size, salt + 20) for salt, size in enumerate(sizes))
    feet = [stage.level(spot, 0.3) for spot in crags]
    feet += [stage.level((x, y - 0.05), 8) for x, y in peaks]
    stage.scatter(rocks, feet, 0.06)
    stage.stand(Cloud.of(_waterfall(stage.shop)), stage.level((0.665, 0.268), 1))


def _overgrow(stage: Stage) -> None:
    woods = [
        stage.level((x, y), _CLIFF + 1)
        for x, y in stage.rng.uniform((0, 0.085), (1, 0.15), (190, 2)).tolist()
    ]
    woods += [stage.at((x, 0.285)) for x in (0.1, 0.13, 0.345, 0.385, 0.78, 0.87, 0.9)]
    for left in (-0.035, 0.985):
        woods += stage.strew((left, 0.15, 0.05, 0.56), 46, low=_CLIFF)
    for left in (0.05, 0.91):
        woods += stage.strew((left, 0.3, 0.035, 0.2), 7)
    plants.jungle(stage, woods, 2.7)
    scrub = stage.strew((0.04, 0.255, 0.92, 0.035), 130, [(0.625, 0, 0.08, 1)])
    scrub += stage.strew((0, 0.115, 1, 0.03), 70, [(0.64, 0, 0.05, 1)])
    for left in (0.04, 0.9):
        scrub += stage.strew((left, 0.3, 0.06, 0.32), 36)
    scrub += stage.strew((0, 0.14, 1, 0.05), 150, [(0.635, 0, 0.06, 1)], 7)
    stage.scatter(plants.bushes(stage.shop, 1.4), scrub)
    stage.scatter(
        plants.bushes(stage.shop, 0.4, 0.1), stage.strew((0.1, 0.4, 0.8, 0.1), 46, low=0.86)
    )
    spots = (
        (0.07, 0.64), (0.085, 0.58), (0.925, 0.6), (0.94, 0.67), (0.36, 0.29), (0.735, 0.285),
        (0.06, 0.71),
    )  # fmt: skip
    stage.scatter(plants.palms(stage.shop, 8), map(stage.at, spots))


def _waterfall(shop: Workshop) -> Iterator[Cloud]:
    def paint(u: Array, v: Array) -> Array:
        froth = ramp(blotches(u * 9, v * 2, 1, 2) + v, -0.6, 1.2)
        return coated(np.array([0.45, 0.76, 0.84]), "#ffffff", froth)

    yield shop.surface(
        lambda u, v: [(u - 0.5) * (2.2 + v), 3 - 3 * v, 9.4 * (1 - v * v)], paint, 0.7
    )
    yield patch(shop, 8, 6, "#48b4c4")
    yield from (
        shop.ball((1.7 * sin(n * 2.4), -0.5 + 0.5 * cos(n), 0.2), 0.4, "#f4fcfc", 1)
        for n in range(16)
    )
    for n in range(9):
        yield terrain.rock(shop, (0.9, 0.7, 0.6), n).moved(4 * cos(n * 0.4), -3.1 * sin(n * 0.4))


def empty_cove() -> Stage:
    stage = Stage(BACKDROP, 100, 30)
    _lay_ground(stage)
    _raise_cliffs(stage)
    _overgrow(stage)
    for left in (0.02, 0.91):
        terrain.boulders(stage, stage.strew((left, 0.74, 0.07, 0.17), 16, low=-1), 2)
    return stage
