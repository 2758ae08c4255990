"""A cell, lit through its one window."""

from collections.abc import Iterator
from math import cos, pi, sin, tau

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career.files import BACKDROP
from sprites.career.mottling import blotches
from sprites.career.places.parts import props, skies
from sprites.career.places.parts.joinery import box, cloth, lathed, line
from sprites.career.places.parts.materials import IRON, TIMBER, boards, masonry, plaster
from sprites.career.places.stage import Light, Stage, coated, publish
from sprites.modelling import Cloud, Workshop, rgb


def _walls(shop: Workshop) -> Iterator[Cloud]:
    """The side walls are splayed, which passes for perspective."""
    stone, sill = "#94989c", 2.55

    def wall(long: float) -> Cloud:
        def form(u: Array, v: Array) -> list[Array]:
            x, z = (u - 0.5) * long, v * 8
            row = z / 0.48
            column = x / 0.95 + np.floor(row) * 0.43
            edge = np.minimum(
                0.5 - abs((row - 0.055) % 1 - 0.5), (0.5 - abs((column - 0.03) % 1 - 0.5)) * 2
            )
            return [x, -0.035 * ramp(edge, 0.03, 0.16) + 0.008 * blotches(x, z, 0.25, 3), z]

        face = Workshop(shop.grain * 0.8).surface(form, stone)
        x, _, z = face.points.T
        damp = ramp(blotches(x * 2, z * 0.5, 1.4, 4) - z * 0.5, -0.4, 1)
        return face._replace(
            colours=coated(face.colours * masonry(x, z)[:, None], "#48543c", damp * 0.6)
        )

    back = wall(6.4)
    x, _, z = back.points.T
    solid = np.hypot(x + 0.9, (z - sill - 0.8).clip(min=0)) > 0.65
    yield back.only(solid | (z < sill))
    yield wall(4).moved(-2, 0).turned(0.95).moved(-3.15, 0)
    yield wall(4).moved(2, 0).turned(-0.95).moved(3.15, 0)
    yield box(shop, (-0.9, -0.1, sill - 0.18), (1.7, 0.4, 0.18), stone, plaster)
    yield from (
        shop.spar((x, 0.03, sill), (x, 0.03, sill + 1.6), 0.035, IRON)
        for x in (-1.3, -1.03, -0.77, -0.5)
    )
    yield shop.spar((-1.6, 0.03, sill + 0.7), (-0.2, 0.03, sill + 0.7), 0.035, IRON)
    for n in range(9):
        wedge = box(shop, (0, 0, 0.62), (0.14, 0.22, 0.32), stone, plaster, 1.25)
        yield wedge.tipped((n - 4) * pi / 8.6).turned(pi / 2).moved(-0.9, -0.04, sill + 0.8)


def _furniture(shop: Workshop) -> Iterator[Cloud]:
    yield box(shop, (1.9, -0.6, 0.55), (2.3, 0.9, 0.12), TIMBER, boards)
    yield from (box(shop, (x, -0.9, 0), (0.14, 0.14, 0.55), TIMBER) for x in (0.95, 2.85))
    blanket = [(1.7, -0.3, 0.74), (2.8, -0.3, 0.74), (2.7, -1.1, 0.72), (1.8, -1.1, 0.72)]
    yield cloth(shop, blanket, "#7c5448", "#6c483c", -0.08)
    yield props.barrel(shop, 0.7).moved(-2.7, -1.1)
    jug = lathed(shop, ((0.1, 0), (0.17, 0.16), (0.07, 0.36), (0.1, 0.42)), "#b87048")
    yield jug.moved(1.15, -0.6, 0.67)


def _shackles(shop: Workshop) -> Iterator[Cloud]:
    link = [(0.045 * cos(k * tau / 8), 0, 0.075 * sin(k * tau / 8)) for k in range(9)]
    cuff = [(0.12 * cos(k * tau / 12), 0.12 * sin(k * tau / 12)) for k in range(13)]
    for x in (1.3, 2.3):
        for n in range(9):
            yield line(shop, link, 0.014, IRON).turned(n % 2 * 1.2).moved(x, -0.1, 2.6 - n * 0.11)
        yield line(shop, [(x + across, -0.1, 1.55 + up) for across, up in cuff], 0.025, IRON)


def _straw(shop: Workshop) -> Iterator[Cloud]:
    stalks = np.random.default_rng(0).normal((-1.2, -1.9, 0, 0.05), (0.9, 0.7, 2, 0.03), (700, 4))
    for x, y, turn, lift in stalks.tolist():
        tip = (x + 0.3 * cos(turn), y + 0.3 * sin(turn), lift)
        yield shop.spar((x, y, 0.02), tip, 0.008, "#d8b458")


def bake() -> None:
    stage = Stage(BACKDROP, 8.6, 17, Light((-0.36, 0.7, 0.62), "#ffe0a0", "#44546c", 2.2))

    def flags(x: Array, y: Array, z: Array, slope: Array) -> Array:
        tone = masonry(x / (1 - y * 0.07) * 0.8, y * 0.4 + 100) + 0.06 * blotches(x, y, 0.4, 4)
        return np.dstack([rgb("#b0a490") * tone[..., None], 1 + 0 * x])

    stage.lay(lambda x, y: 0 * x + 0 * y, flags, 0.715)
    foot = stage.level((0.5, 0.72))
    for build in (_walls, _furniture, _shackles, _straw):
        for part in build(stage.shop):
            stage.stand(part, foot)
    stage.enclose((foot[0] - 0.9, foot[1], 3.25), 1.1)
    stage.lamp((0.6, foot[1] - 3.2, 1.1), 1.9)
    picture = stage.picture(skies.sky(BACKDROP, 0.4, skies.FAIR) * 0.5 + 0.5)
    picture[..., :3] += np.tanh(stage.sunbeams(5) * 3.5)[..., None] * rgb("#c8a868")
    publish(picture, "jail.jpg")
