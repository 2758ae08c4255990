"""Build the scene of the hidden cove, with no buildings on it."""

from collections.abc import Iterator
from math import cos, sin

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.files import BACKDROP
from sprites.career.noise import scaled_noise
from sprites.career.places.parts import plants, terrain
from sprites.career.places.parts.primitives import patch
from sprites.career.places.scene import Scene, blended
from sprites.modelling import PointCloud, ShapeFactory

_CLIFF = 9


def _add_terrain(scene: Scene) -> None:
    def height_at(x: Array, y: Array) -> Array:
        across, down = scene.to_screen(x, y)
        out = abs(across - 0.5) * 2
        waterline = 0.672 + 0.1 * out**2 + 0.12 * ramp(out, 0.78, 1) ** 2
        inland = (waterline - down) * 157 + 0.7 * scaled_noise(x, y, 14, 2)
        cliffs = np.maximum(
            ramp(down - 0.05 * out**4, 0.262, 0.245), ramp(out, 0.96, 1) * ramp(down, 0.85, 0.8)
        )
        return np.asarray(terrain.beach(inland) + cliffs * _CLIFF)

    def cover(x: Array, y: Array, z: Array, slope: Array) -> Array:
        return terrain.shore(x, y, z, slope, turf=0.85)

    scene.set_terrain(height_at, cover, 0.19)


def _add_cliffs(scene: Scene) -> None:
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
    rocks = (terrain.rock(scene.shapes, size, seed + 20) for seed, size in enumerate(sizes))
    feet = [scene.point_at_height(spot, 0.3) for spot in crags]
    feet += [scene.point_at_height((x, y - 0.05), 8) for x, y in peaks]
    scene.scatter(rocks, feet, 0.06)
    scene.add_model(
        PointCloud.merge(_waterfall(scene.shapes)), scene.point_at_height((0.665, 0.268), 1)
    )


def _add_vegetation(scene: Scene) -> None:
    woods = [
        scene.point_at_height((x, y), _CLIFF + 1)
        for x, y in scene.rng.uniform((0, 0.085), (1, 0.15), (190, 2)).tolist()
    ]
    woods += [scene.ground_at((x, 0.285)) for x in (0.1, 0.13, 0.345, 0.385, 0.78, 0.87, 0.9)]
    for left in (-0.035, 0.985):
        woods += scene.random_points((left, 0.15, 0.05, 0.56), 46, low=_CLIFF)
    for left in (0.05, 0.91):
        woods += scene.random_points((left, 0.3, 0.035, 0.2), 7)
    plants.jungle(scene, woods, 2.7)
    scrub = scene.random_points((0.04, 0.255, 0.92, 0.035), 130, [(0.625, 0, 0.08, 1)])
    scrub += scene.random_points((0, 0.115, 1, 0.03), 70, [(0.64, 0, 0.05, 1)])
    for left in (0.04, 0.9):
        scrub += scene.random_points((left, 0.3, 0.06, 0.32), 36)
    scrub += scene.random_points((0, 0.14, 1, 0.05), 150, [(0.635, 0, 0.06, 1)], 7)
    scene.scatter(plants.bushes(scene.shapes, 1.4), scrub)
    scene.scatter(
        plants.bushes(scene.shapes, 0.4, 0.1),
        scene.random_points((0.1, 0.4, 0.8, 0.1), 46, low=0.86),
    )
    spots = (
        (0.07, 0.64), (0.085, 0.58), (0.925, 0.6), (0.94, 0.67), (0.36, 0.29), (0.735, 0.285),
        (0.06, 0.71),
    )  # fmt: skip
    scene.scatter(plants.palms(scene.shapes, 8), map(scene.ground_at, spots))


def _waterfall(shapes: ShapeFactory) -> Iterator[PointCloud]:
    def texture(u: Array, v: Array) -> Array:
        froth = ramp(scaled_noise(u * 9, v * 2, 1, 2) + v, -0.6, 1.2)
        return blended(np.array([0.45, 0.76, 0.84]), "#ffffff", froth)

    yield shapes.surface(
        lambda u, v: [(u - 0.5) * (2.2 + v), 3 - 3 * v, 9.4 * (1 - v * v)], texture, 0.7
    )
    yield patch(shapes, 8, 6, "#48b4c4")
    yield from (
        shapes.sphere((1.7 * sin(n * 2.4), -0.5 + 0.5 * cos(n), 0.2), 0.4, "#f4fcfc", 1)
        for n in range(16)
    )
    for n in range(9):
        yield terrain.rock(shapes, (0.9, 0.7, 0.6), n).translated(
            4 * cos(n * 0.4), -3.1 * sin(n * 0.4)
        )


def empty_cove() -> Scene:
    scene = Scene(BACKDROP, 100, 30)
    _add_terrain(scene)
    _add_cliffs(scene)
    _add_vegetation(scene)
    for left in (0.02, 0.91):
        terrain.boulders(scene, scene.random_points((left, 0.74, 0.07, 0.17), 16, low=-1), 2)
    return scene
