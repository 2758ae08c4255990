"""Bake the street and the beach where a landing party fights."""

from collections.abc import Iterator, Sequence
from math import pi

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.files import BACKDROP
from sprites.career.noise import scaled_noise
from sprites.career.places.parts import boats, buildings, houses, plants, props, skies, terrain
from sprites.career.places.parts.materials import DYES, IRON, STONE, cell_noise, masonry, plaster
from sprites.career.places.parts.primitives import box
from sprites.career.places.scene import Scene, blended, save_render
from sprites.modelling import PointCloud, ShapeFactory, rgb


def _waterfront(shapes: ShapeFactory) -> Iterator[PointCloud]:
    """Yield the near side of the street, enlarged to suggest perspective."""
    near = ShapeFactory(shapes.spacing / 1.4)
    yield box(shapes, (0, -3, 0), (28, 0.7, 1.1), STONE, masonry)
    yield box(shapes, (0, -3, 1.1), (28, 1, 0.2), "#e0d0ac", plaster)
    for x in (-9, -3, 3, 9):
        yield box(shapes, (x, -3.2, 0), (0.9, 1.2, 1.6), STONE, masonry)
        yield shapes.sphere((x, -3.2, 1.85), 0.3, STONE)
    yield props.cargo(near, 0, 6).scaled(1.4).translated(-10, 0.6)
    yield props.cargo(near, 2, 4).scaled(1.4).translated(10.6, 0.6)
    yield props.logs(near, 2.4, 2, 0.22).scaled(1.4).rotated_z(0.3).translated(6, 1.5)
    for seed, bush in enumerate(plants.bushes(shapes, 1.3, 0.14)):
        yield bush.translated((-12.5, 12.5, -6.5, 7, 0.5, -10, 10)[seed], -5.5)


def _street() -> Array:
    scene = Scene(BACKDROP, 27, 15)
    shapes = scene.shapes

    def cobbles(x: Array, y: Array, z: Array, slope: Array) -> Array:
        # The stones are drawn in perspective, though nothing else is.
        away = 1 / (scene.to_screen(x, y)[1] + 0.1).clip(min=0.1)
        u, v = x * away, away * 30
        row = v * 2.2 + 0.14 * scaled_noise(u, v, 0.8)
        column = u * 1.15 + np.floor(row) * 0.37 + 0.14 * scaled_noise(u, v, 0.5)
        dome = (np.sin(row % 1 * pi) * np.sin(column % 1 * pi)).clip(min=0) ** 0.35
        tone = 0.66 + 0.36 * dome + 0.18 * cell_noise(column, row) + 0.1 * (row % 1 - 0.5)
        drift = ramp(scaled_noise(u, v, 5, 4) + 3 * ramp(away, 1.55, 1.8), -0.5, 1.1)
        dust = rgb("#d8bc8c") * (1 + 0.03 * scaled_noise(u, v, 0.12))[..., None]
        return np.dstack([blended(rgb("#bca88c") * tone[..., None], dust, drift * 0.9), 1 + 0 * x])

    scene.set_terrain(lambda x, y: 0 * x + 0 * y, cobbles, 0.37)
    corner = [houses.house(shapes, 7.2, 4, houses.OCHRE, 2), houses.balcony(shapes, 7, -2, out=1.1)]
    scene.place(corner, (0.13, 0.455), 0.2)
    scene.place(houses.house(shapes, 4.8, 4, houses.WHITEWASH), (0.385, 0.44), 0.12)
    scene.place(buildings.tower(shapes, 1.8, 3.6, houses.WHITEWASH), (0.545, 0.41), 0.4)
    scene.place(
        houses.house(shapes, 4.8, 4, houses.WEATHERED._replace(roof="#c86c40")), (0.69, 0.44), -0.1
    )
    scene.place(
        houses.house(shapes, 7, 4, houses.ROSE._replace(shutters="#2f7078"), 2),
        (0.92, 0.455),
        -0.15,
    )
    scene.place(houses.awning(shapes, 3.4, 1.4, DYES[0]), (0.92, 0.49), -0.15)
    scene.place(box(shapes, (0, 0, 0), (14, 0.4, 1.9), "#e8d8b8", plaster), (0.53, 0.4))
    scene.place(buildings.well(shapes), (0.55, 0.465))
    scene.place(props.cargo(shapes, 0, 2), (0.31, 0.48))
    scene.place(props.cargo(shapes, 3, 2), (0.79, 0.48))
    for spot, lean in (((0.31, 0.39), 0.15), ((0.45, 0.38), -0.1), ((0.73, 0.38), -0.12)):
        scene.place(plants.coconut_palm(shapes, 5.4, lean), spot)
    scene.place(plants.tree(shapes, 2.2, "#d85838", 2, 0.13), (0.64, 0.375))
    edges = ((0.02, 0.485), (0.475, 0.455), (0.615, 0.455), (0.27, 0.46))
    scene.scatter(plants.bushes(shapes, 0.9, 0.1), map(scene.ground_at, edges))
    for spot in ((0.47, 0.485), (0.63, 0.485)):
        scene.place(
            [shapes.cylinder((0, 0, 0), (0, 0, 2.5), 0.05, IRON), props.lantern(shapes, 0, 0, 2.5)],
            spot,
        )
    scene.add_model(PointCloud.merge(_waterfront(shapes)), scene.point_at_height((0.5, 0.9)))
    return _under_hills(scene, (0.2, 0.24, 0.2, 0.16))


def _beach() -> Array:
    scene = Scene(BACKDROP, 36, 18)
    shapes = scene.shapes

    def height_at(x: Array, y: Array) -> Array:
        inland = (0.82 - scene.to_screen(x, y)[1] + x * 0.001) * 70 + 0.5 * scaled_noise(x, y, 8, 2)
        return terrain.beach(inland)

    scene.set_terrain(
        height_at, lambda x, y, z, slope: terrain.shore(x * 2, y * 1.4, z, slope, turf=0.8), 0.35
    )
    plants.jungle(scene, scene.random_points((-0.03, 0.33, 1.06, 0.08), 46), 2.1, 0.15)
    scene.scatter(plants.bushes(shapes, 1.1, 0.12), scene.random_points((0, 0.39, 1, 0.07), 80))
    scene.scatter(plants.bushes(shapes, 1.9, 0.15), scene.random_points((0, 0.34, 1, 0.05), 70))
    spots = ((0.1, 0.475), (0.16, 0.46), (0.43, 0.45), (0.8, 0.465), (0.92, 0.48))
    scene.scatter(plants.palms(shapes, 8), map(scene.ground_at, spots))
    rocks = scene.random_points((0.85, 0.8, 0.16, 0.12), 9, low=-1) + scene.random_points(
        (0.2, 0.46, 0.6, 0.015), 4
    )
    terrain.boulders(scene, rocks, 1.2)
    terrain.boulders(scene, scene.random_points((0, 0.72, 1, 0.07), 22), 0.15)
    scene.place(boats.boat(shapes, DYES[0], 7), (0.18, 0.85), 0.55)
    scene.place(props.cargo(shapes, 0, 2), (0.07, 0.785))
    return _under_hills(scene, (0.2, 0.24, 0.3, 0.26))


def _under_hills(scene: Scene, skyline: Sequence[float]) -> Array:
    sky = skies.sky(BACKDROP, 0.36, skies.FAIR)
    return scene.render(skies.hills(sky, skies.FAIR, 0.38, skyline))


def bake() -> None:
    save_render(_street(), "career/street", vignette=True)
    save_render(_beach(), "career/beach", vignette=True)
