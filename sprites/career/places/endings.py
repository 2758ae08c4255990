"""Bake the pictures for the end of a career: the gallows, a wreck, or a home to retire to."""

from collections.abc import Iterator
from math import cos, pi, sin, tau

import numpy as np

from game.client.base.noise import Array
from sprites.career.noise import scaled_noise
from sprites.career.places import homes
from sprites.career.places.homes import ENDING, EVENING
from sprites.career.places.parts import boats, buildings, houses, plants, props, skies, terrain
from sprites.career.places.parts.materials import (
    PALE,
    ROPE,
    TAR,
    TIMBER,
    boards,
    clapboard,
    patterned,
    plaster,
)
from sprites.career.places.parts.primitives import box, cloth, line
from sprites.career.places.scene import Light, Scene, save_render
from sprites.modelling import PointCloud, ShapeFactory

_SUNSET = Light((0.8, 0.25, 0.3), "#ff9c54", "#585474", 1.1)


def _spit(span: float, light: Light, back: float, tip: float) -> Scene:
    """Return a scene of a shore that runs from the left edge to `tip`, with the sea behind it."""
    scene = Scene(ENDING, span, 12, light)

    def height_at(x: Array, y: Array) -> Array:
        across, down = scene.to_screen(x, y)
        inland = np.minimum((down - back) * 170, (tip - across + (down - 0.8) * 0.9) * 50)
        return terrain.beach(inland + 1.2 * scaled_noise(x, y, span / 4, 2))

    scene.set_terrain(
        height_at,
        lambda x, y, z, slope: terrain.island(x * 40 / span, y * 20 / span, z, slope),
        back - 0.1,
    )
    return scene


def _scaffold(shapes: ShapeFactory) -> Iterator[PointCloud]:
    wood = "#8c6c4c"
    yield box(shapes, (0, 0, 1.3), (4.6, 3, 0.22), wood, boards)
    for x in (-2.1, 0, 2.1):
        yield from (box(shapes, (x, y, -0.3), (0.24, 0.24, 1.6), wood) for y in (-1.3, 1.3))
    yield line(shapes, [(-2.1, -1.3, 0), (0, -1.3, 1.3), (2.1, -1.3, 0)], 0.07, wood)
    yield from (
        box(shapes, (-2.5 - n * 0.35, 0, 1.1 - n * 0.3), (0.4, 1.4, 0.1), wood) for n in range(4)
    )
    yield from (shapes.cylinder((-2.3, y, 1.3), (-3.9, y, -0.1), 0.08, wood) for y in (-0.7, 0.7))
    yield box(shapes, (-1.4, 0, 1.5), (0.32, 0.32, 4.7), wood, boards)
    yield box(shapes, (-0.1, 0, 5.8), (3.4, 0.3, 0.3), wood, clapboard)
    yield shapes.cylinder((-1.4, 0, 4.6), (-0.2, 0, 5.9), 0.11, wood)
    loop = [(1.1 + 0.2 * sin(n * tau / 12), 0, 3.85 + 0.33 * cos(n * tau / 12)) for n in range(13)]
    yield line(shapes, [(1.1, 0, 5.9), *loop], 0.035, ROPE)
    yield shapes.cylinder((1.1, 0, 4.15), (1.1, 0, 4.5), 0.07, ROPE)
    yield props.lantern(shapes, -2, -1.2, 1.55, 0.3)


def _gallows() -> Array:
    scene = _spit(22, _SUNSET, 0.72, 0.68)
    scene.place(_scaffold(scene.shapes), (0.38, 0.82), 0.2)
    x, y, z = scene.ground_at((0.38, 0.82))
    scene.add_lamp((x - 1.7, y - 1.9, z + 2), 1.5)
    scene.place(plants.coconut_palm(scene.shapes, 7.5, 0.14), (0.05, 0.84))
    terrain.boulders(scene, scene.random_points((0.58, 0.76, 0.3, 0.24), 14, low=-1), 0.7)
    scene.scatter(
        plants.bushes(scene.shapes, 0.6, 0.08), scene.random_points((0, 0.86, 0.3, 0.14), 9)
    )
    sky = skies.sky(ENDING, 0.62, skies.DUSK, (0.74, 0.57))
    return scene.render(skies.hills(sky, skies.DUSK, 0.62, (0.12, 0.07, 0, 0, 0)))


def _hulk(shapes: ShapeFactory) -> PointCloud:
    size = (9, 3.4, 2.8)
    hull = [
        boats.frames(shapes, size, "#54402c", 11),
        boats.planking(shapes, size, "#54402c", TAR, 0.3),
    ]
    mast = [
        shapes.cylinder((0, 0, 0), (0, 0, 8), 0.17, TIMBER, 0.7),
        shapes.cylinder((-2.2, 0, 6.9), (2.2, 0, 6), 0.09, TIMBER),
    ]
    mast += [
        shapes.cylinder((x, 0, 7.9), (x * 2, 0, 8.5 + x * 4), 0.06, PALE, 0)
        for x in (-0.07, 0, 0.07)
    ]
    mast += [shapes.cylinder((x, 0, 1.5), (0, 0, 7.4), 0.02, TAR) for x in (-3.8, -3.2, -2.6, 4.4)]
    corners = [(-2, -0.1, 6.85), (2, -0.1, 6), (2.3, -0.7, 3), (-1.5, -0.7, 3.6)]
    sail = cloth(shapes, corners, "#c4bca4", "#bcb098")
    x, _, z = sail.points.T
    whole = z + 0.9 * scaled_noise(x, z * 0.25, 0.9, 3) > 4.9
    hull += [*mast, sail.filtered(whole)]
    wreck = (
        PointCloud.merge(hull)
        .rotated_z(pi / 2)
        .rotated_x(0.26)
        .rotated_z(-pi / 2 + 0.35)
        .translated(0, 0, -0.9)
    )
    return wreck.filtered(wreck.points[:, 2] > 0)


def _wreck() -> Array:
    scene = _spit(26, Light((0.75, -0.2, 0.35), "#f0dcb8", "#60708c", 0.75), 0.76, 0.4)
    shapes = scene.shapes
    scene.add_model(_hulk(shapes), scene.point_at_height((0.72, 0.72)))
    reef = [(x, 0.735 + 0.012 * sin(x * 90)) for x in (0.58, 0.62, 0.69, 0.77, 0.81, 0.86)]
    terrain.boulders(scene, map(scene.point_at_height, reef), 1, 0.6)
    grave = [patterned(buildings.cross(shapes, 4, "#b89870"), plaster)]
    grave += [
        terrain.rock(shapes, (0.5, 0.5, 0.45), n).translated(0.7 * sin(n * 2.4), 0.7 * cos(n * 2.4))
        for n in range(7)
    ]
    scene.place(grave, (0.25, 0.88), 0.3)
    scene.place(props.barrel(shapes).rotated_x(1.5).translated(0, 0, 0.3), (0.43, 0.93), 0.9)
    scene.place(plants.coconut_palm(shapes, 8.5, 0.2), (0.01, 0.88))
    return scene.render(skies.sky(ENDING, 0.56, skies.STORM, (0.47, 0.66)))


def _hut() -> Array:
    scene = _spit(30, EVENING, 0.64, 0.8)
    shapes = scene.shapes
    faded = houses.HUT._replace(roof="#b09860", walls="#8c7458")
    scene.place(houses.house(shapes, 5, 4, faded), (0.36, 0.79), 0.35)
    scene.place(boats.boat(shapes, "#5c7888"), (0.7, 0.88), -0.4)
    scene.place(props.washing(shapes, 4), (0.16, 0.81), 0.2)
    scene.place([props.campfire(shapes), props.person(shapes, 3).translated(1.5, 0)], (0.5, 0.87))
    scene.place(props.barrel(shapes), (0.48, 0.79))
    scene.scatter(
        plants.palms(shapes, 9), map(scene.ground_at, ((0.1, 0.76), (0.21, 0.72), (0.55, 0.73)))
    )
    scene.scatter(
        plants.bushes(shapes, 1, 0.12),
        scene.random_points((0, 0.69, 0.3, 0.07), 16)
        + scene.random_points((0, 0.93, 0.25, 0.07), 8),
    )
    terrain.boulders(scene, scene.random_points((0.82, 0.9, 0.18, 0.1), 6, low=-1), 0.9)
    picture = scene.render(skies.sky(ENDING, 0.52, skies.GOLDEN))
    skies.smoke(picture, (0.5, 0.8), 0.3)
    return picture


def bake() -> None:
    scenes = {
        "gallows": _gallows, "wreck": _wreck, "hut": _hut, "tavern": homes.tavern,
        "house": homes.villa, "estate": homes.estate, "palace": homes.palace,
    }  # fmt: skip
    for name, draw in scenes.items():
        save_render(draw(), f"career/end-{name}", vignette=True)
