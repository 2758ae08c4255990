"""Bake the pirates' town, with the six places that a captain calls at."""

from collections.abc import Iterator
from math import pi

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.files import BACKDROP, Box, save_boxes
from sprites.career.noise import scaled_noise
from sprites.career.places.parts import boats, buildings, houses, plants, props, skies, terrain
from sprites.career.places.parts.materials import CANVAS, DYES, TAR
from sprites.career.places.scene import Scene, clearance, save_render
from sprites.modelling import PointCloud, ShapeFactory, Vector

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


def _market(shapes: ShapeFactory) -> Iterator[PointCloud]:
    pitches = (
        (-7.5, 2.5, 0.35), (-1.5, 5, 0.1), (4.5, 4.5, -0.2), (8.8, -1.5, -0.5), (-7.5, -5, 0.3),
        (1.5, -4.5, -0.1),
    )  # fmt: skip
    for seed, (x, y, turn) in enumerate(pitches):
        yield buildings.stall(shapes, seed).rotated_z(turn).translated(x, y)
    yield props.cargo(shapes, 0, 7).translated(7, -7.5)
    yield props.cargo(shapes, 1, 4).translated(-3, -8)
    buyers = ((-3.4, -1), (-2.6, -3.4), (4.8, -2), (1, -8.4), (-6, -9), (3.6, -8))
    for seed, (x, y) in enumerate(buyers):
        yield props.person(shapes, seed + 3).translated(x, y)


def _quay(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield buildings.pier(shapes, 19, 4.4).rotated_z(pi / 2).translated(-1.5, 9)
    yield buildings.pier(shapes, 16, 5).translated(0, -2.5, 0.02)
    yield buildings.crane(shapes, 5.5).rotated_z(pi).translated(4.2, -1.5, 1.3)
    for seed, (x, y) in enumerate(((-5.8, -2), (1.6, -2.2), (-2.4, 10))):
        yield props.cargo(shapes, seed, 5 - seed).translated(x, y, 1.3)
    for seed, (x, y) in enumerate(((-2.4, -3.4), (-0.6, 4), (6.4, -3.6), (-0.8, 14))):
        yield props.person(shapes, seed * 2).translated(x, y, 1.3)
    yield shapes.cylinder((-7.8, -5, 1), (-7.8, -5, 4.4), 0.1, TAR)
    yield props.lantern(shapes, -7.8, -5, 4.4, 0.55)
    yield boats.boat(shapes, DYES[0]).rotated_z(1.45).translated(-5.6, 5.5, -0.15)


def _add_terrain(scene: Scene) -> None:
    def height_at(x: Array, y: Array) -> Array:
        across, down = scene.to_screen(x, y)
        waterline = 0.695 + 0.04 * np.cos((across - 0.1) * 4.6) + 0.04 * ramp(across, 0.85, 1.1)
        inland = (waterline - down) * 157 + 0.9 * scaled_noise(x, y, 16, 2)
        return np.asarray(terrain.beach(inland) + ramp(down, 0.3, 0.2) ** 2 * 1.5)

    def cover(x: Array, y: Array, z: Array, slope: Array) -> Array:
        return terrain.shore(x, y, z, slope, terrain.track_mask(scene, x, y, _TRACKS), 0.72)

    scene.set_terrain(height_at, cover, 0.215)


def _add_houses(scene: Scene) -> list[Box]:
    """Add the houses, tents and props, and return the rectangles of the houses and tents."""
    shapes, homes = scene.shapes, []
    for spot, long, style, storeys, turn in _HOUSES:
        homes.append(scene.place(houses.house(shapes, long, 4.4, style, storeys), spot, turn))
    for spot, colour, turn in (
        ((0.55, 0.605), CANVAS, -0.5),
        ((0.37, 0.665), "#c87858", 0.5),
        ((0.935, 0.63), CANVAS, -0.4),
    ):
        homes.append(scene.place(houses.tent(shapes, colour), spot, turn))
    beached = (
        ((0.05, 0.735), 0.9),
        ((0.345, 0.72), 2.2),
        ((0.6, 0.648), -0.5),
        ((0.95, 0.695), 2.4),
    )
    for n, (spot, turn) in enumerate(beached):
        scene.place(boats.boat(shapes, DYES[n + 1]), spot, turn)
    scene.place(props.campfire(shapes), (0.575, 0.632))
    scene.place(props.washing(shapes), (0.43, 0.3), 0.2)
    scene.place(buildings.well(shapes), (0.66, 0.475))
    scene.scatter((props.cargo(shapes, seed, 3) for seed in range(3)), map(scene.ground_at, _CARGO))
    return homes


def _add_plants_and_people(scene: Scene, places: list[Box], homes: list[Box]) -> None:
    """Add plants and people wherever they hide no building."""
    shapes, taken = scene.shapes, places + homes
    near = [clearance(box, 0.008, 0.02) for box in taken]
    clear = [clearance(box, 0.02, 0.07) for box in taken]
    woods = scene.random_points((-0.03, 0.198, 1.06, 0.04), 170, clear[len(places) :])
    for edge in ((-0.03, 0.22, 0.14, 0.16), (0.91, 0.22, 0.12, 0.15), (0.27, 0.22, 0.36, 0.12)):
        woods += scene.random_points(edge, 36, clear)
    plants.jungle(scene, woods, 2.5)
    scene.scatter(plants.palms(shapes), map(scene.ground_at, _PALMS))

    def wear(feet: list[Vector]) -> list[tuple[Vector, float]]:
        x, y, _ = np.transpose(feet)
        return list(zip(feet, terrain.track_mask(scene, x, y, _TRACKS).tolist(), strict=True))

    ground = wear(scene.random_points((0, 0.22, 1, 0.4), 900, near, 0.76))
    scene.scatter(plants.bushes(shapes), [foot for foot, worn in ground if worn < 0.1][:230])
    walkers = [foot for foot, worn in ground if worn > 0.7][:34]
    scene.scatter(
        props.crowd(shapes),
        walkers + scene.random_points((0.05, 0.6, 0.9, 0.1), 36, near, 0.3),
        0.03,
    )
    rocks = scene.random_points((-0.01, 0.73, 0.05, 0.07), 12, low=-1)
    terrain.boulders(scene, rocks + scene.random_points((0.96, 0.7, 0.05, 0.07), 10, low=-1), 1.7)


def bake() -> None:
    scene = Scene(BACKDROP, 100, 30)
    shapes = scene.shapes
    _add_terrain(scene)
    places = {
        "market": scene.place(_market(shapes), (0.765, 0.54)),
        "shipwright": scene.place(buildings.shipyard(shapes), (0.2, 0.645), -0.3),
        "tavern": scene.place(buildings.tavern(shapes), (0.465, 0.425), 0.22),
        "hospital": scene.place(buildings.mission(shapes), (0.18, 0.325), 0.25),
        "governor": scene.place(buildings.stronghold(shapes), (0.755, 0.3), -0.22),
        "quay": scene.place(_quay(shapes), (0.485, 0.765), 0.15),
    }
    _add_plants_and_people(scene, list(places.values()), _add_houses(scene))
    sky = skies.sky(BACKDROP, 0.21, skies.FAIR)
    skyline = (0.17, 0.18, 0.16, 0.14, 0.13, 0.14, 0.18)
    picture = scene.render(skies.hills(sky, skies.FAIR, 0.23, skyline))
    skies.smoke(picture, (0.575, 0.62), 0.08)
    skies.smoke(picture, (0.502, 0.305), 0.11)
    save_render(picture, "career/nassau", vignette=True)
    save_boxes(places | _WATERS, "nassau.json")
