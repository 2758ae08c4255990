"""Render the homes that a wealthy captain retires to."""

from collections.abc import Iterable, Iterator
from math import cos, pi, sin, tau

import numpy as np

from game.client.base.noise import Array
from sprites.career.noise import scaled_noise
from sprites.career.places.parts import buildings, houses, plants, props, skies, terrain
from sprites.career.places.parts.houses import Style
from sprites.career.places.parts.materials import (
    CANVAS,
    GOLD,
    STONE,
    TIMBER,
    WHITE,
    clapboard,
    masonry,
    patterned,
    plaster,
    tiles,
)
from sprites.career.places.parts.primitives import box, line, railing, revolved
from sprites.career.places.scene import Light, Scene, ScreenPoint
from sprites.liveries import CONVOY
from sprites.modelling import PointCloud, ShapeFactory

ENDING = (900, 560)
EVENING = Light((-0.7, -0.55, 0.42), "#ffcc88", "#7c84a4", 0.98)
_MANOR = houses.WHITEWASH._replace(hipped=True)
_PALACE = Style("#f4dca8", plaster, "#5c7888", tiles, WHITE, hipped=True)


def _grounds(span: float, drive: float = 2) -> Scene:
    """Return a scene of a lawn, with woods behind it and a drive up the middle."""
    scene = Scene(ENDING, span, 17, EVENING)
    tracks = ((drive, ((0.5, 0.6), (0.5, 1.1))), (drive * 1.4, ((0.25, 0.73), (0.75, 0.73))))

    def cover(x: Array, y: Array, z: Array, slope: Array) -> Array:
        return terrain.shore(x, y, z, slope, terrain.track_mask(scene, x, y, tracks))

    scene.set_terrain(lambda x, y: 1 + 0 * x, cover, 0.52)
    plants.jungle(
        scene,
        scene.random_points((-0.03, 0.5, 1.06, 0.06), round(span)),
        1.3 + span / 50,
        0.1 + span / 500,
    )
    scene.scatter(
        plants.bushes(scene.shapes, 1.4), scene.random_points((0, 0.5, 1, 0.1), round(span * 2))
    )
    return scene


def _render_with_garden(scene: Scene, palms: Iterable[ScreenPoint], height: float) -> Array:
    """Add palms and flowers on both sides of a home, and render it under the evening sky."""
    spots = [spot for x, y in palms for spot in ((x, y), (1 - x, y))]
    scene.scatter(plants.palms(scene.shapes, height), map(scene.ground_at, spots))
    for left in (0, 0.84):
        scene.scatter(
            plants.bushes(scene.shapes),
            scene.random_points((left, 0.92, 0.16, 0.08), round(scene.span / 4)),
        )
    sky = skies.sky(ENDING, 0.46, skies.GOLDEN)
    return scene.render(skies.hills(sky, skies.GOLDEN, 0.55, (0.34, 0.28, 0.2, 0.24, 0.32)))


def _hedge(shapes: ShapeFactory, long: float, wide: float) -> PointCloud:
    """Return a flower bed in a clipped border."""

    def leaves(along: Array, up: Array) -> Array:
        return np.asarray(1 + 0.25 * scaled_noise(along, up, 0.25, 2))

    parts = [
        box(shapes, (0, y, 0), (long, 0.7, 0.7), "#3c7434", leaves) for y in (-wide / 2, wide / 2)
    ]
    for x in (-long / 2, long / 2):
        parts.append(box(shapes, (x, 0, 0), (0.7, wide, 0.7), "#3c7434", leaves))
        cone = patterned(revolved(shapes, ((0.5, 0.5), (0.7, 1.1), (0, 3)), "#2f6434"), leaves)
        parts += [cone.translated(x, y) for y in (-wide / 2, wide / 2)]
    for n, x in enumerate(np.arange(1.6 - long / 2, long / 2 - 1, 1.5).tolist()):
        parts.append(
            plants.foliage(shapes, 1, ("#d8486c", "#e8b840")[n % 2], n, 0.14).translated(x, 0, 0.4)
        )
    return PointCloud.merge(parts)


def _portico(shapes: ShapeFactory, columns: int, high: float) -> PointCloud:
    half = (columns - 1) * 1.1
    shaft = ((0.5, 0), (0.5, 0.3), (0.36, 0.4), (0.3, high - 0.4), (0.5, high - 0.2), (0.5, high))
    parts = [
        revolved(shapes, shaft, WHITE).translated(x, -1.4)
        for x in np.linspace(-half, half, columns).tolist()
    ]
    parts.append(box(shapes, (0, 0, high), (half * 2 + 1.4, 4, 0.6), WHITE))
    pediment = houses.roof(shapes, 4, half * 2 + 0.8, high + 0.6, houses.WHITEWASH).rotated_z(
        pi / 2
    )
    parts += [pediment, shapes.sphere((0, -1.8, high + 0.8 + half * 0.25), half * 0.15, GOLD)]
    parts += [
        box(shapes, (0, -n * 0.5, 0), (half * 2 + 1.5 + n, 4.4 + n, 0.6 - n * 0.2), STONE)
        for n in range(3)
    ]
    return PointCloud.merge(parts)


def _fountain(shapes: ShapeFactory) -> Iterator[PointCloud]:
    basin = (
        (3, 0), (3.1, 0.7), (2.7, 0.7), (2.7, 0.3), (0.5, 0.3), (0.3, 1.7), (1.4, 2.2), (0.2, 2.2),
        (0.1, 3.2),
    )  # fmt: skip
    yield revolved(shapes, basin, WHITE)
    yield revolved(shapes, ((2.7, 0.5), (0, 0.5)), "#58c0d0")
    arc = [(t * 2, 0, 3.2 + 4 * t - 6.7 * t * t) for t in np.linspace(0, 1, 9).tolist()]
    jet = line(shapes, arc, 0.05, "#e0f8fc")
    yield from (jet.rotated_z(n * tau / 9) for n in range(9))


def _windmill(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield patterned(revolved(shapes, ((2.8, 0), (1.7, 9)), STONE), masonry)
    yield revolved(shapes, ((2.1, 9), (0, 11)), TIMBER)
    canvas = box(shapes, (0, 0.65, 1), (0.05, 1.3, 5), CANVAS, clapboard)
    sail = PointCloud.merge([canvas, shapes.cylinder((0, 0, 0), (0, 0, 6.2), 0.12, TIMBER)])
    yield from (
        sail.rotated_x(0.5 + n * pi / 2).rotated_z(pi / 2).translated(0, -2.8, 9) for n in range(4)
    )


def tavern() -> Array:
    scene = _grounds(36, drive=4)
    scene.place(buildings.tavern(scene.shapes), (0.48, 0.71), 0.2)
    scene.place(props.cargo(scene.shapes, 0), (0.84, 0.78))
    scene.place(buildings.well(scene.shapes), (0.17, 0.82))
    x, y, z = scene.ground_at((0.5, 0.81))
    scene.add_lamp((x, y, z + 3), 2.2)
    return _render_with_garden(scene, [(0.07, 0.74)], 9)


def villa() -> Array:
    scene = _grounds(38, drive=1.5)
    shapes = scene.shapes
    home = [
        houses.house(shapes, 12, 7, houses.ROSE._replace(shutters="#2f7078"), 2),
        houses.balcony(shapes, 12, -3.5, WHITE),
    ]
    scene.place(
        [*home, houses.house(shapes, 4.8, 5, _MANOR).translated(8.4, 0)], (0.48, 0.68), 0.15
    )
    for side in (-1, 1):
        scene.place(_hedge(shapes, 7, 3), (0.5 + side * 0.19, 0.85))
        scene.place(railing(shapes, [(side * 2, 0, 0), (side * 20, 0, 0)], WHITE), (0.5, 0.94))
    scene.place([props.person(shapes, 8), props.person(shapes, 5).translated(1, 0)], (0.49, 0.8))
    return _render_with_garden(scene, [(0.12, 0.72)], 9)


def estate() -> Array:
    scene = _grounds(56)
    shapes = scene.shapes
    home = [houses.house(shapes, 21, 8, _MANOR, 2), _portico(shapes, 4, 6).translated(0, -5.4)]
    for side in (-1, 1):
        home += [
            houses.house(shapes, 7, 6, _MANOR).translated(side * 14, 0),
            houses.balcony(shapes, 6, -4, WHITE).translated(side * 7.4, 0),
        ]
        scene.place(plants.cane(shapes, 17, 5, 2.4), (0.5 + side * 0.35, 0.88))
        scene.place(_hedge(shapes, 5, 7), (0.5 + side * 0.105, 0.89))
    scene.place(home, (0.5, 0.65))
    scene.place(_windmill(shapes), (0.87, 0.62), -0.3)
    scene.scatter(props.crowd(shapes), scene.random_points((0.38, 0.72, 0.24, 0.04), 4))
    return _render_with_garden(scene, [(0.02, 0.74), (0.27, 0.58)], 10)


def palace() -> Array:
    scene = _grounds(76, drive=4.5)
    shapes = scene.shapes
    home = [
        houses.house(shapes, 44, 8, _PALACE, 2),
        houses.house(shapes, 16.5, 10, _PALACE, 3),
        _portico(shapes, 6, 8.4).translated(0, -6.6),
    ]
    dome = [(4 * cos(n * pi / 16), 15.5 + 4.4 * sin(n * pi / 16)) for n in range(8)]
    home.append(revolved(shapes, ((3.8, 11), (3.8, 15), (4.3, 15.2), (4, 15.5)), WHITE))
    home.append(revolved(shapes, (*dome, (0.7, 21), (0, 22.5)), "#e8b040"))
    for side in (-1, 1):
        home.append(houses.house(shapes, 9.4, 12, _PALACE, 3).translated(side * 23, -2))
        home.append(houses.balcony(shapes, 9.4, -4, WHITE).translated(side * 13.2, 0))
        home.append(props.flagstaff(shapes, 4.5, 1.8, CONVOY).translated(side * 23, -2, 13.5))
        for y in (0.83, 0.93):
            scene.place(_hedge(shapes, 17, 7), (0.5 + side * 0.22, y))
        for y in (0.74, 0.79, 0.96):
            scene.place(props.person(shapes, 0), (0.5 + side * 0.065, y))
    scene.place(home, (0.5, 0.66))
    scene.place(_fountain(shapes), (0.5, 0.88))
    return _render_with_garden(scene, [(0.05, 0.74), (0.08, 0.88)], 12)
