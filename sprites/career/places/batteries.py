"""Bake the shore batteries of a colony and of a pirates' lair, seen from the sea."""

from collections.abc import Callable, Iterator
from math import pi, sin

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.files import BACKDROP, Box, save_boxes
from sprites.career.noise import scaled_noise
from sprites.career.places.parts import buildings, guns, houses, plants, props, terrain
from sprites.career.places.parts.materials import (
    PALE,
    STONE,
    TIMBER,
    boards,
    masonry,
    patterned,
    plaster,
)
from sprites.career.places.parts.primitives import box, palisade
from sprites.career.places.scene import Scene, blended, clearance, save_render
from sprites.liveries import CONVOY
from sprites.modelling import PointCloud, ShapeFactory

_ELEVATION = 12
_TIERS = (((0.705, 0.612), 5.6), ((0.8, 0.515), 12.0))  # each gun deck's middle, and its height
_DISTANT = 0.68  # the town is drawn smaller than the battery in front of it
_DECK = (27, 8)
_GUN_WIDTH, _GUN_GAP, _GUN_FOOT = 0.066, 0.078, 0.72


def _gun_boxes() -> dict[str, Box]:
    high = _GUN_WIDTH * BACKDROP[0] / BACKDROP[1]
    feet = ((x + place * _GUN_GAP, y) for (x, y), _ in _TIERS for place in (-1, 0, 1))
    return {
        f"gun-{number}": (x - _GUN_WIDTH / 2, y - high * _GUN_FOOT, _GUN_WIDTH, high)
        for number, (x, y) in enumerate(feet, 1)
    }


def _wrecked_gun(shapes: ShapeFactory) -> Iterator[PointCloud]:
    broken = guns.carriage(shapes).rotated_x(0.3).rotated_z(0.4).translated(0.2, 0.3, -0.1)
    yield broken._replace(
        colours=blended(broken.colours, "#201a18", ramp(broken.points[:, 0], 1.5, -0.5) * 0.85)
    )
    barrel = guns.gun_barrel(shapes).rotated_z(pi / 2).rotated_x(0.3)
    yield barrel.rotated_z(-pi / 2 + 0.2).translated(0.1, -0.7, 0.42)
    yield guns.wheel(shapes, 0.33).rotated_x(1).translated(1.2, -1, 0.2)
    for n in range(7):
        x = 1.2 * sin(n * 2.2)
        yield shapes.cylinder(
            (x, -0.3, 0), (x + 0.4 * sin(n * 4), -0.5, 0.3 + 0.4 * (n % 3)), 0.07, TIMBER, 0.1
        )


def _guns() -> None:
    for name in ("shore-gun", "shore-gun-wrecked"):
        scene = Scene((160, 160), 3.3, _ELEVATION)
        model = (
            PointCloud.merge(_wrecked_gun(scene.shapes))
            if "wrecked" in name
            else guns.cannon(scene.shapes)
        )
        scene.add_model(model, scene.point_at_height((0.52, _GUN_FOOT)))
        save_render(scene.render(), f"career/{name}")


def _headland(deck: Callable[[ShapeFactory, float], Iterator[PointCloud]]) -> Scene:
    scene = Scene(BACKDROP, 100, _ELEVATION)

    def height_at(x: Array, y: Array) -> Array:
        across, down = scene.to_screen(x, y)
        west = (across - 0.555 - 0.2 * (0.64 - down).clip(min=0)) * 100
        inland = np.minimum(west, (0.703 - down) * 380) + 0.5 * scaled_noise(x, y, 7, 2)
        hill = ramp(down, 0.675, 0.655) * 9 + ramp(down, 0.655, 0.55) * 10.5
        return np.asarray(terrain.beach(inland * 3) + hill * np.sin(ramp(west, 1, 26) * pi / 2))

    scene.set_terrain(height_at, terrain.island, 0.53)
    foot = [(x, 0.7 + 0.004 * sin(x * 90)) for x in np.linspace(0.575, 1.01, 34).tolist()]
    foot += [(0.572, y) for y in (0.66, 0.67, 0.68, 0.69)]
    terrain.boulders(scene, map(scene.point_at_height, foot), 2.1, 1.2)
    terrain.boulders(scene, scene.random_points((0.55, 0.69, 0.45, 0.025), 30, low=-1), 1, 0.9)
    terrain.boulders(scene, scene.random_points((0.575, 0.55, 0.04, 0.05), 12), 2.2, 1.1)
    terrain.boulders(
        scene, (scene.point_at_height((x, 0.68)) for x in (0.9, 0.93, 0.95, 0.98, 1)), 4.5, 1.9
    )
    for spot, high in _TIERS:
        scene.add_model(
            PointCloud.merge(deck(scene.shapes, high)), (*scene.point_at_height(spot, high)[:2], 0)
        )
    return scene


def _add_vegetation(scene: Scene, taken: list[Box], trees: int) -> None:
    decks = [(x - 0.145, y - 0.035, 0.29, 0.2) for (x, y), _ in _TIERS]
    clear = [clearance(box, 0.005, 0.03) for box in taken] + decks
    plants.jungle(scene, scene.random_points((0.6, 0.29, 0.42, 0.24), trees, clear, 4), 2.3)
    scene.scatter(
        plants.bushes(scene.shapes, 1.3),
        scene.random_points((0.6, 0.29, 0.42, 0.3), 800, decks + taken, 1.5),
    )
    scene.scatter(
        plants.palms(scene.shapes), (scene.point_at_height((x, 0.675), 1) for x in (0.885, 0.97))
    )


def _stone_deck(shapes: ShapeFactory, high: float) -> Iterator[PointCloud]:
    long, deep = _DECK
    yield box(shapes, (0, 0, 0), (long + 1.6, deep + 1, high), STONE, masonry, 0.94)
    yield box(shapes, (0, 0, high - 0.4), (long + 0.5, deep + 0.5, 0.42), "#e0d0ac", plaster)
    yield box(shapes, (0, deep / 2, high), (long, 0.6, 1.6), "#e0d0b0", masonry)
    for x in np.linspace(-12.5, 12.5, 11).tolist():
        yield box(shapes, (x, deep / 2, high + 1.6), (1.5, 0.6, 0.9), "#e0d0b0", masonry)
    for x in (-12, -4, 4, 12):
        yield box(shapes, (x, -deep / 2 - 0.4, 0), (1.7, 1.8, high - 0.6), STONE, masonry, 0.6)
    yield from (
        houses.arch(shapes, 1.1, 1.6).translated(x, -deep / 2 - 0.4, high - 2.8) for x in (-8, 0, 8)
    )
    yield buildings.sentry_box(shapes).translated(long / 2, -deep / 2, high)


def _log_deck(shapes: ShapeFactory, high: float) -> Iterator[PointCloud]:
    x, y = _DECK[0] / 2, _DECK[1] / 2
    yield box(shapes, (0, 0, high - 0.4), (*_DECK, 0.4), PALE, boards)
    for n, z in enumerate(np.arange(0.3, high - 0.5, 0.62).tolist()):
        reach = x + 0.3 * sin(n * 2.2)
        yield patterned(
            shapes.cylinder((-reach, -y, z), (reach, -y, z), 0.34, ("#a07c50", "#b8905c")[n % 2]),
            plaster,
        )
    for post in (-12, -4, 4, 12):
        yield shapes.cylinder((post, -y - 1.2, 0), (post, -y - 0.4, high), 0.34, "#5c4028")
    fence = palisade(shapes, [(-x, y, high), (x, y, high), (x, -y, high)], 2)
    # The fence is bleached, so that dark guns show against it.
    yield fence._replace(colours=blended(fence.colours, "#e0c08c", 0.5 + 0 * fence.glow))
    yield props.lantern(shapes, x, -y, high + 2.4, 0.6)


def _colony() -> None:
    scene = _headland(_stone_deck)
    shapes = scene.shapes
    far = ShapeFactory(shapes.spacing / _DISTANT)
    taken = [
        scene.place(PointCloud.merge(buildings.mission(far)).scaled(_DISTANT), (0.86, 0.345), 0.3)
    ]
    styles = (houses.OCHRE, houses.WHITEWASH, houses.ROSE, houses.WHITEWASH._replace(hipped=True))
    plots = (
        (0.775, 0.365), (0.965, 0.365), (0.73, 0.41), (0.81, 0.41), (0.915, 0.405), (0.985, 0.43),
        (0.69, 0.46), (0.755, 0.465), (0.865, 0.445), (0.815, 0.47), (0.925, 0.47), (0.975, 0.51),
        (0.64, 0.54),
    )  # fmt: skip
    for n, spot in enumerate(plots):
        house = houses.house(far, 7 + n % 2, 5, styles[n % 4], 1 if n % 3 == 0 else 2)
        taken.append(scene.place(house.scaled(_DISTANT), spot, 0.5 * sin(n * 2 + 1)))
    scene.add_model(
        props.flagstaff(shapes, 11, 2.6, CONVOY), scene.point_at_height((0.668, 0.505), 12)
    )
    plants.jungle(
        scene, [scene.point_at_height((0.8 + n * 0.016, 0.315), 19) for n in range(14)], 2
    )
    _add_vegetation(scene, taken, 170)
    save_render(scene.render(), "career/harbour")


def _lair() -> None:
    scene = _headland(_log_deck)
    shapes = scene.shapes
    taken = [
        scene.place(houses.house(shapes, 11, 6, houses.HUT._replace(lit=True)), (0.86, 0.39), -0.2)
    ]
    taken.append(scene.place(buildings.lookout(shapes, 7), (0.745, 0.4), 0.4))
    for n, spot in enumerate(((0.705, 0.46), (0.8, 0.46), (0.93, 0.465), (0.64, 0.54))):
        hut = houses.house(shapes, 5, 4, houses.SHACK if n == 1 else houses.HUT)
        taken.append(scene.place(hut, spot, 0.5 * sin(n * 2 + 1)))
    scene.place(props.flagstaff(shapes, 13.5, 3.6), (0.795, 0.385))
    _add_vegetation(scene, taken, 260)
    save_render(scene.render(), "career/headland")


def bake() -> None:
    _guns()
    _colony()
    _lair()
    save_boxes(_gun_boxes(), "harbour.json")
