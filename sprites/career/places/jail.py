"""Bake a prison cell that is lit through its one window."""

from collections.abc import Iterator
from math import cos, pi, sin, tau

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.files import BACKDROP
from sprites.career.noise import scaled_noise
from sprites.career.places.parts import props, skies
from sprites.career.places.parts.materials import IRON, TIMBER, boards, masonry, plaster
from sprites.career.places.parts.primitives import box, cloth, line, revolved
from sprites.career.places.scene import Light, Scene, blended, save_render
from sprites.modelling import PointCloud, ShapeFactory, rgb


def _walls(shapes: ShapeFactory) -> Iterator[PointCloud]:
    """Yield the cell's walls. The side walls are splayed to suggest perspective."""
    stone, sill = "#94989c", 2.55

    def wall(long: float) -> PointCloud:
        def position(u: Array, v: Array) -> list[Array]:
            x, z = (u - 0.5) * long, v * 8
            row = z / 0.48
            column = x / 0.95 + np.floor(row) * 0.43
            edge = np.minimum(
                0.5 - abs((row - 0.055) % 1 - 0.5), (0.5 - abs((column - 0.03) % 1 - 0.5)) * 2
            )
            return [x, -0.035 * ramp(edge, 0.03, 0.16) + 0.008 * scaled_noise(x, z, 0.25, 3), z]

        face = ShapeFactory(shapes.spacing * 0.8).surface(position, stone)
        x, _, z = face.points.T
        damp = ramp(scaled_noise(x * 2, z * 0.5, 1.4, 4) - z * 0.5, -0.4, 1)
        return face._replace(
            colours=blended(face.colours * masonry(x, z)[:, None], "#48543c", damp * 0.6)
        )

    back = wall(6.4)
    x, _, z = back.points.T
    solid = np.hypot(x + 0.9, (z - sill - 0.8).clip(min=0)) > 0.65
    yield back.filtered(solid | (z < sill))
    yield wall(4).translated(-2, 0).rotated_z(0.95).translated(-3.15, 0)
    yield wall(4).translated(2, 0).rotated_z(-0.95).translated(3.15, 0)
    yield box(shapes, (-0.9, -0.1, sill - 0.18), (1.7, 0.4, 0.18), stone, plaster)
    yield from (
        shapes.cylinder((x, 0.03, sill), (x, 0.03, sill + 1.6), 0.035, IRON)
        for x in (-1.3, -1.03, -0.77, -0.5)
    )
    yield shapes.cylinder((-1.6, 0.03, sill + 0.7), (-0.2, 0.03, sill + 0.7), 0.035, IRON)
    for n in range(9):
        wedge = box(shapes, (0, 0, 0.62), (0.14, 0.22, 0.32), stone, plaster, 1.25)
        yield (
            wedge.rotated_x((n - 4) * pi / 8.6)
            .rotated_z(pi / 2)
            .translated(-0.9, -0.04, sill + 0.8)
        )


def _furniture(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield box(shapes, (1.9, -0.6, 0.55), (2.3, 0.9, 0.12), TIMBER, boards)
    yield from (box(shapes, (x, -0.9, 0), (0.14, 0.14, 0.55), TIMBER) for x in (0.95, 2.85))
    blanket = [(1.7, -0.3, 0.74), (2.8, -0.3, 0.74), (2.7, -1.1, 0.72), (1.8, -1.1, 0.72)]
    yield cloth(shapes, blanket, "#7c5448", "#6c483c", -0.08)
    yield props.barrel(shapes, 0.7).translated(-2.7, -1.1)
    jug = revolved(shapes, ((0.1, 0), (0.17, 0.16), (0.07, 0.36), (0.1, 0.42)), "#b87048")
    yield jug.translated(1.15, -0.6, 0.67)


def _shackles(shapes: ShapeFactory) -> Iterator[PointCloud]:
    link = [(0.045 * cos(k * tau / 8), 0, 0.075 * sin(k * tau / 8)) for k in range(9)]
    cuff = [(0.12 * cos(k * tau / 12), 0.12 * sin(k * tau / 12)) for k in range(13)]
    for x in (1.3, 2.3):
        for n in range(9):
            yield (
                line(shapes, link, 0.014, IRON)
                .rotated_z(n % 2 * 1.2)
                .translated(x, -0.1, 2.6 - n * 0.11)
            )
        yield line(shapes, [(x + across, -0.1, 1.55 + up) for across, up in cuff], 0.025, IRON)


def _straw(shapes: ShapeFactory) -> Iterator[PointCloud]:
    stalks = np.random.default_rng(0).normal((-1.2, -1.9, 0, 0.05), (0.9, 0.7, 2, 0.03), (700, 4))
    for x, y, turn, lift in stalks.tolist():
        tip = (x + 0.3 * cos(turn), y + 0.3 * sin(turn), lift)
        yield shapes.cylinder((x, y, 0.02), tip, 0.008, "#d8b458")


def bake() -> None:
    scene = Scene(BACKDROP, 8.6, 17, Light((-0.36, 0.7, 0.62), "#ffe0a0", "#44546c", 2.2))

    def flagstones(x: Array, y: Array, z: Array, slope: Array) -> Array:
        tone = masonry(x / (1 - y * 0.07) * 0.8, y * 0.4 + 100) + 0.06 * scaled_noise(x, y, 0.4, 4)
        return np.dstack([rgb("#b0a490") * tone[..., None], 1 + 0 * x])

    scene.set_terrain(lambda x, y: 0 * x + 0 * y, flagstones, 0.715)
    foot = scene.point_at_height((0.5, 0.72))
    for build in (_walls, _furniture, _shackles, _straw):
        for part in build(scene.shapes):
            scene.add_model(part, foot)
    scene.block_sun((foot[0] - 0.9, foot[1], 3.25), 1.1)
    scene.add_lamp((0.6, foot[1] - 3.2, 1.1), 1.9)
    picture = scene.render(skies.sky(BACKDROP, 0.4, skies.FAIR) * 0.5 + 0.5)
    picture[..., :3] += np.tanh(scene.light_shafts(5) * 3.5)[..., None] * rgb("#c8a868")
    save_render(picture, "career/jail", vignette=True)
