"""Bake the coast, the fort, the battlefield, the boat and the decks of the battle close-up."""

from collections.abc import Iterator
from math import pi, sin

import numpy as np

from game.client.base.noise import Array, ramp
from game.client.closeup.stage import BACKDROP, HORIZON
from sprites.career.noise import scaled_noise
from sprites.career.places.parts import boats, buildings, houses, plants, props, skies, terrain
from sprites.career.places.parts.materials import STONE, masonry
from sprites.career.places.parts.primitives import box
from sprites.career.places.scene import Scene, blended, clearance, save_render
from sprites.modelling import PointCloud, ShapeFactory

_PIXELS = 100  # to a unit of the stage
_SIZE = (round(BACKDROP.width * _PIXELS), round(BACKDROP.height * _PIXELS))


def _spot(x: float, y: float) -> tuple[float, float]:
    """Return a place on the stage as fractions of a backdrop."""
    return (x - BACKDROP.left) / BACKDROP.width, (BACKDROP.bottom - y) / BACKDROP.height


def _coast() -> Scene:
    """Return a beach that runs down the right half of the picture, with jungle behind it."""
    scene = Scene(_SIZE, 62, 15)
    shapes, skyline = scene.shapes, _spot(0, HORIZON)[1]

    def height_at(x: Array, y: Array) -> Array:
        across, down = scene.to_screen(x, y)
        waterline = 0.47 + 0.2 * ramp(down, 0.95, skyline) ** 1.5
        inland = (across - waterline) * 62 + 0.45 * scaled_noise(x, y, 9, 2)
        return terrain.beach(inland * (1 + 2.2 * ramp(down, 0.72, skyline)))

    def ground(x: Array, y: Array, z: Array, slope: Array) -> Array:
        colours = terrain.shore(x * 1.6, y, z, slope, turf=0.8)
        colours[..., 3] = ramp(z, -0.75, -0.02) ** 2
        return colours

    scene.set_terrain(height_at, ground, skyline + 0.005)
    plants.jungle(scene, scene.random_points((0.72, skyline, 0.3, 0.06), 44, low=0.3), 2.5, 0.18)
    scene.scatter(
        plants.bushes(shapes, 1.3, 0.14),
        scene.random_points((0.69, skyline, 0.33, 0.11), 130, low=0.4),
    )
    palms = ((0.71, skyline + 0.07), (0.745, skyline + 0.1), (0.86, skyline + 0.11), (0.95, 0.62))
    scene.scatter(plants.palms(shapes, 9), map(scene.ground_at, palms))
    terrain.boulders(scene, scene.random_points((0.63, skyline + 0.01, 0.06, 0.07), 9, low=-1), 1.2)
    terrain.boulders(scene, scene.random_points((0.5, 0.9, 0.5, 0.1), 24), 0.3)
    return scene


def _field() -> Array:
    """Return open ground between two camps, with a village and hills behind."""
    scene = Scene(_SIZE, 44, 15)
    shapes, skyline = scene.shapes, _spot(0, HORIZON)[1]

    def ground(x: Array, y: Array, z: Array, slope: Array) -> Array:
        track = ramp(abs(scene.to_screen(x, y)[1] - 0.73 - 0.02 * np.sin(x / 5)), 0.2, 0.02)
        return terrain.shore(x * 2, y * 1.3, z + 0.3, slope, worn=0.62 * track)

    scene.set_terrain(lambda x, y: 1 + 0 * x + 0 * y, ground, skyline + 0.04)
    taken = []
    for number, x in enumerate((0.7, 0.8, 0.91)):
        style = (houses.WHITEWASH, houses.OCHRE, houses.ROSE)[number]
        house = houses.house(ShapeFactory(shapes.spacing / 0.6), 6, 4, style, 1 + number % 2)
        taken.append(scene.place(house.scaled(0.6), (x, skyline + 0.07), 0.4 * sin(number * 2 + 1)))
    for x in (0.11, 0.2, 0.29):
        taken.append(scene.place(houses.tent(shapes).scaled(0.7), (x, skyline + 0.08), 0.7))
    clear = [clearance(each, 0.005, 0.05) for each in taken]
    for left in (-0.02, 0.62):
        plants.jungle(scene, scene.random_points((left, skyline, 0.4, 0.025), 14), 1.7, 0.14)
    scene.scatter(
        plants.bushes(shapes, 0.8, 0.1), scene.random_points((0, skyline, 1, 0.06), 150, clear)
    )
    scene.scatter(plants.palms(shapes, 6), (scene.ground_at((x, 0.53)) for x in (0.04, 0.37, 0.63)))
    terrain.boulders(scene, scene.random_points((0, 0.52, 1, 0.48), 40), 0.22)
    sky = skies.sky(_SIZE, skyline, skies.FAIR)
    return scene.render(skies.hills(sky, skies.FAIR, skyline + 0.03, (0.2, 0.27, 0.15, 0.25, 0.2)))


def _walls(shapes: ShapeFactory) -> Iterator[PointCloud]:
    """Yield a fort of two terraces, whose guns the game adds, under a keep."""
    for x, y, long, high in ((0, 0, 21, 4.2), (2.4, 5, 18, 7.9)):
        yield box(shapes, (x, y, 0), (long + 1.2, 6, high), STONE, masonry, 0.94)
        yield box(shapes, (x, y, high - 0.35), (long + 0.5, 6, 0.37), "#e0d0ac", masonry)
        for along in np.linspace(-long / 2 + 1, long / 2 - 1, 4).tolist():
            yield box(shapes, (x + along, y - 3.2, 0), (1.3, 1.4, high - 0.6), STONE, masonry, 0.6)
    yield buildings.rampart(shapes, (3.5, 10, 0), (17, 4, 10.2))
    yield buildings.rampart(shapes, (7, 11, 0), (6, 5, 13))
    yield buildings.sentry_box(shapes).translated(-4.4, 8.2, 10)
    yield houses.arch(shapes, 2.2, 2.9).translated(0, -3.1, 0)
    yield props.lantern(shapes, -1.9, -3.3, 2.4)


def _ruins(shapes: ShapeFactory) -> Iterator[PointCloud]:
    whole = PointCloud.merge(_walls(shapes))
    x, y, z = whole.points.T
    edge = 3.4 + y * 0.22 + 1.7 * scaled_noise(np.floor(x), np.floor(y), 4, 2)
    sooty = blended(whole.colours, "#241c18", ramp(z - edge, -2.6, 0.2) * 0.75)
    yield whole._replace(colours=sooty).filtered(z < edge)
    for number in range(46):
        size = 0.7 + 0.9 * abs(sin(number * 3.1))
        stone = terrain.rock(shapes, (size * 1.3, size, size), number, "#9c9078")
        yield stone.translated(1 + 11 * sin(number * 2.4), 2 + 6.5 * sin(number * 0.9 + pi), 0.3)


def bake() -> None:
    save_render(_coast().render(), "closeup/coast")
    save_render(_field(), "closeup/field")
    for name, build in (("fort", _walls), ("fort-razed", _ruins)):
        scene = Scene((760, 560), 7.6 * 3.4, 12)
        scene.add_model(PointCloud.merge(build(scene.shapes)), scene.point_at_height((0.46, 0.93)))
        save_render(scene.render(), f"closeup/{name}")
    scene = Scene((300, 100), 6, 12)
    scene.add_model(boats.boat(scene.shapes, "#e8dcc0", 5.6), scene.point_at_height((0.5, 0.8)))
    save_render(scene.render(), "closeup/boat")
