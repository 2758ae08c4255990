"""Bake the places where business is done, as seen by someone who stands in them."""

from collections.abc import Callable, Iterable
from functools import partial
from math import sin

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.noise import scaled_noise
from sprites.career.places.parts import boats, buildings, guns, houses, plants, props, skies
from sprites.career.places.parts import furniture as fit
from sprites.career.places.parts.furniture import DARK_OAK, WIDE, Parts, grain
from sprites.career.places.parts.materials import (
    DYES,
    GOLD,
    IRON,
    PALE,
    TIMBER,
    WHITE,
    boards,
    cell_noise,
    clapboard,
    plaster,
)
from sprites.career.places.parts.primitives import box, line, revolved
from sprites.career.places.scene import GroundTexture, Light, Scene, save_render
from sprites.modelling import PointCloud, ShapeFactory, Vector, rgb

SIZE = (1440, 756)
_SPAN, _ELEVATION = 7.6, 12
_BACK = 0.72  # how far down the picture the floor ends
_CANDLELIT = Light((-0.3, -0.8, 0.5), "#ffc888", "#686068", 0.5)
_DAYLIT = Light((-0.5, -0.72, 0.48), "#ffe4b4", "#8c90a0", 0.66)


def _sized(
    shapes: ShapeFactory, scale: float, model: Callable[[ShapeFactory], PointCloud | Parts]
) -> PointCloud:
    """Return a model at another size, which makes a small one look far off."""
    made = model(ShapeFactory(shapes.spacing / scale))
    return (made if isinstance(made, PointCloud) else PointCloud.merge(made)).scaled(scale)


def _floor(colour: str, wide: float, long: float) -> GroundTexture:
    """Return boards or flags of that size, drawn in perspective."""

    def cover(x: Array, y: Array, z: Array, slope: Array) -> Array:
        column = x / (1 - (y - y.max()) * 0.075) / wide
        row = y / long + np.floor(column) * 0.37 * (long > 2)
        joints = (column % 1 < 0.025 / wide) | (row % 1 < 0.07 / long)
        tone = 1 + 0.22 * cell_noise(column, row) - 0.3 * joints
        tone += 0.05 * scaled_noise(column * 3, y * 0.5, 0.5, 3)
        return np.dstack([rgb(colour) * tone[..., None], 1 + 0 * x])

    return cover


def _sand(x: Array, y: Array, z: Array, slope: Array) -> Array:
    tone = 1 + 0.04 * scaled_noise(x, y * 0.5, 0.8, 4) + 0.025 * scaled_noise(x, y * 0.25, 0.03)
    return np.dstack([rgb("#dcc090") * tone[..., None], 1 + 0 * x])


def _render(
    build: Callable[[ShapeFactory], Parts],
    ground: GroundTexture,
    light: Light,
    sky: Array,
    lamps: Iterable[tuple[Vector, float]] = (),
    far: float = _BACK - 0.005,
) -> Array:
    scene = Scene(SIZE, _SPAN, _ELEVATION, light)
    scene.set_terrain(lambda x, y: 0 * x + 0 * y, ground, far)
    foot = scene.point_at_height((0.5, _BACK))
    for part in build(scene.shapes):
        scene.add_model(part, foot)
    for place, reach in lamps:
        scene.add_lamp(np.add(place, foot).tolist(), reach)
    return scene.render(sky)


def _stores(shapes: ShapeFactory, seed: int, count: int, scale: float = 0.68) -> PointCloud:
    return _sized(shapes, scale, partial(props.cargo, seed=seed, count=count))


def _tavern(shapes: ShapeFactory) -> Parts:
    yield from fit.wall(shapes, "#d8b888", plaster, [(-0.1, 1.2, 1.05, 1.05)])
    yield box(shapes, (0, -0.02, 0), (WIDE, 0.04, 0.95), "#744826", boards)
    yield from (fit.beam(shapes, x, 0, 0.16, 3) for x in (-3.7, -1, 0.8))
    yield from (fit.beam(shapes, 0, z, WIDE, high) for z, high in ((0.95, 0.07), (2.6, 0.2)))
    for z in (1.45, 2):
        yield from fit.shelf(shapes, -1.85, z, 1.4)
    for x, z in ((-3.45, 0.95), (-2.85, 0.95), (-3.15, 1.47)):
        yield fit.cask(shapes, 0.72).translated(x, -0.1, z)
    yield box(shapes, (-2.55, -1.3, 0), (2.7, 0.6, 0.95), "#84522a", boards)
    yield box(shapes, (-2.55, -1.3, 0.95), (2.9, 0.8, 0.09), "#a8743c", grain)
    yield from (fit.bottle(shapes, n).translated(x, -1.4, 1.04) for n, x in ((3, -2.4), (1, -2.2)))
    yield fit.hanging(shapes, (1.55, 1.5, 1.15, 0.8), fit.black_flag)
    yield from (part.translated(3.05, 0) for part in fit.fireplace(shapes))
    yield from (fit.bottle(shapes, n).translated(2.4 + 0.3 * n, -0.4, 1.16) for n in (0, 1, 4))
    yield fit.table(shapes, 1.15, 0.72).translated(1.4, -2.9)
    yield fit.candle(shapes).translated(1.42, -2.7, 0.72)
    yield fit.bottle(shapes, 5).translated(1.15, -2.8, 0.72)
    yield from (box(shapes, (x, -3.15, 0.72), (0.06,) * 3, WHITE) for x in (1.55, 1.67))
    yield from (shapes.sphere((1.25 + n * 0.03, -3.2, 0.73), 0.025, GOLD, 1) for n in range(5))
    yield props.barrel(shapes, 0.85).translated(-3.45, -3.9)
    for x in (-1.05, 2.25):
        yield from fit.hung_lantern(shapes, x, -1.6, 2.35)


def _ward(shapes: ShapeFactory) -> Parts:
    yield from fit.wall(shapes, "#d0c8b0", plaster, [(x, 1.25, 0.85, 1.1) for x in (-2.6, 2.6)])
    yield fit.beam(shapes, 0, 0, WIDE, 0.55, "#7ca0a4")
    yield fit.beam(shapes, 0, 2.62, WIDE, 0.18)
    yield from (fit.beam(shapes, 1.2, *part) for part in ((1.5, 0.08, 0.8), (2, 0.48, 0.08)))
    for z in (1.45, 1.95):
        yield from fit.shelf(shapes, -0.75, z, 1.7)
    yield fit.table(shapes, 1.3).translated(-0.55, -0.6)
    bowl = ((0.08, 0), (0.22, 0.12), (0.2, 0.12), (0, 0.05))
    yield revolved(shapes, bowl, "#c89848").translated(-0.25, -0.7, 0.8)
    yield fit.candle(shapes).translated(-0.9, -0.6, 0.8)
    for x, y, dye in ((-2.7, -0.7, 0), (2.6, -0.7, 1), (3.1, -3.3, 4)):
        yield fit.bed(shapes, DYES[dye]).translated(x, y)
    yield props.barrel(shapes, 0.5).translated(-3.3, -3.6)


def _study(shapes: ShapeFactory) -> Parts:
    def damask(along: Array, up: Array) -> Array:
        return plaster(along, up) + 0.09 * ramp(np.sin(along * 16) + np.sin(up * 11), 0.5, 0.8)

    yield from fit.wall(shapes, "#487868", damask, [(x, 1.05, 0.95, 1.4) for x in (-2.9, 2.9)])
    yield fit.beam(shapes, 0, 0, WIDE, 0.95, "#6c4022")
    for x in np.arange(-3.6, 3.7, 0.6).tolist():
        yield box(shapes, (x, -0.09, 0.18), (0.44, 0.03, 0.6), "#84502a", grain, 0.92)
    yield from (fit.beam(shapes, 0, z, WIDE, 0.05, "#c89838") for z in (0.95, 2.7))
    for x in (-2.9, 2.9):
        yield from (fit.curtain(shapes, x + side * 0.68, side, "#a02428") for side in (-1, 1))
    yield fit.hanging(shapes, (0.85, 1.35, 1.7, 1.1), fit.sea_chart)
    yield box(shapes, (-1.3, -0.1, 0), (1.35, 0.06, 2.45), DARK_OAK, grain)
    yield from (box(shapes, (x, -0.2, 0), (0.07, 0.4, 2.45), TIMBER) for x in (-1.98, -0.62))
    for z in (0.4, 0.8, 1.2, 1.6, 2):
        yield from (each.translated(0, -0.1) for each in fit.shelf(shapes, -1.3, z, 1.3, True))
    yield fit.rug(shapes, 5, 3).translated(0, -1.3)
    yield fit.table(shapes, 1.9, 0.85, "#6c3820").translated(0.95, -1.9)
    yield from (fit.candle(shapes).translated(x, -1.8, 0.85) for x in (0.25, 1.7))
    yield box(shapes, (0.85, -2.05, 0.85), (0.5, 0.5, 0.02), "#f4e8c8")
    yield fit.bottle(shapes, 2).translated(1.35, -1.8, 0.85)
    yield fit.globe(shapes).translated(-2.75, -2.2)
    yield _sized(shapes, 0.5, props.chest).rotated_z(-0.35).translated(3.2, -3.4)


def _hall(shapes: ShapeFactory) -> Parts:
    yield from fit.wall(shapes, "#a07848", clapboard, [(0.7, 1.25, 1.5, 0.95)])
    for x in (-3.6, -0.55, 1.95):
        yield shapes.cylinder((x, -0.1, 0), (x, -0.1, 3.2), 0.11, TIMBER)
    yield shapes.cylinder((-4, -0.2, 2.7), (4, -0.2, 2.7), 0.1, TIMBER)
    yield fit.hanging(shapes, (-2.1, 1.55, 1.3, 0.9), fit.black_flag)
    yield _stores(shapes, 1, 5).translated(-2.7, -0.9)
    for x, z in ((2.5, 0), (3.15, 0), (3.8, 0), (2.82, 0.56), (3.47, 0.56), (3.15, 1.12)):
        yield fit.cask(shapes, 0.8).translated(x, -0.1, z)
    yield fit.table(shapes, 1.15, 0.72).translated(1.4, -2.9)
    yield fit.bottle(shapes, 1).translated(1.3, -2.8, 0.72)
    yield fit.candle(shapes).translated(1.6, -2.8, 0.72)
    yield _sized(shapes, 0.5, guns.cannon).rotated_z(2.8).translated(-3.1, -3.8)
    yield fit.coil(shapes).translated(3.3, -3.8)
    yield from fit.hung_lantern(shapes, -0.9, -1, 2.2)


def _stall(shapes: ShapeFactory, seed: int) -> Parts:
    yield _sized(shapes, 0.66, lambda small: houses.awning(small, 3.8, 2, DYES[seed]))
    yield box(shapes, (0, -0.6, 0), (2.3, 0.7, 0.72), "#a8743c", boards)
    wares = ("#f08820", "#e8d040", "#78b038", "#d03828")
    for heap in range(4):
        x, basket = 0.55 * heap - 0.83, ((0.17, 0), (0.25, 0.13), (0.22, 0.13))
        yield revolved(shapes, basket, PALE).translated(x, -0.7, 0.72)
        if seed and heap % 2:
            yield from (
                fit.bottle(shapes, heap + n).translated(x + n * 0.16 - 0.08, -0.7, 0.76)
                for n in (0, 1)
            )
            continue
        for n in range(16):
            out = 0.05 * (16 - n) ** 0.5
            place = (x + out * sin(n * 2.4), out * sin(n * 2.4 + 1.6) - 0.7, 0.87 + n * 0.009)
            yield shapes.sphere(place, 0.055, wares[(heap + seed) % 4])


def _palm(shapes: ShapeFactory, scale: float, lean: float, seed: int) -> PointCloud:
    return _sized(shapes, scale, lambda small: plants.coconut_palm(small, 7, lean, seed))


def _market(shapes: ShapeFactory) -> Parts:
    for x, long, style, storeys, turn in (
        (-2.9, 7, houses.OCHRE, 2, 0.2),
        (-0.9, 5, houses.WHITEWASH, 1, 0.15),
        (3, 7, houses.ROSE, 2, -0.2),
    ):
        house = partial(houses.house, long=long, wide=4, style=style, storeys=storeys)
        yield _sized(shapes, 0.27, house).rotated_z(turn).translated(x, 3)
    yield _palm(shapes, 0.25, 0.8, 0).translated(0.1, 3.4)
    yield _palm(shapes, 0.22, -0.6, 1).translated(1.8, 3.6)
    yield from (part.rotated_z(0.12).translated(-2.6, -0.7) for part in _stall(shapes, 0))
    yield from (part.rotated_z(-0.12).translated(2.7, -0.7) for part in _stall(shapes, 1))
    yield _stores(shapes, 1, 3, 0.5).translated(0.3, 0.6)
    yield _stores(shapes, 3, 2, 0.62).translated(-3.3, -4)
    yield _sized(shapes, 0.42, guns.cannon).rotated_z(0.3).translated(3.2, -4.1)


def _yard(shapes: ShapeFactory) -> Parts:
    size = (11, 3.4, 3)

    def hull(small: ShapeFactory) -> Parts:
        yield boats.frames(small, size, "#c88c48").translated(0, 0, 0.6)
        yield boats.planking(small, size, "#94582e", "#94582e", 0.37).translated(0, -0.1, 0.55)
        yield from (box(small, (x, 0, 0), (0.4, 3, 0.55), TIMBER, grain) for x in range(-4, 5, 2))
        yield from (small.cylinder((x, -2.6, 0), (x, -1.4, 1.9), 0.08, PALE) for x in (-3, 0, 3))

    yield _sized(shapes, 0.47, hull).rotated_z(0.1).translated(1.5, -0.3)
    yield _sized(shapes, 0.36, partial(buildings.crane, high=6)).translated(-1.2, 1.4)
    yield _palm(shapes, 0.33, 1, 0).translated(-3.6, 1.2)
    yield _sized(shapes, 0.42, partial(props.logs, long=4)).rotated_z(0.5).translated(-3, -1.2)
    yield _sized(shapes, 0.42, props.campfire).translated(-3.1, -3.9)
    pot = ((0, 0), (0.15, 0.04), (0.19, 0.16), (0.16, 0.26))
    yield revolved(shapes, pot, IRON).translated(-3.1, -3.9, 0.3)
    for x in (2.5, 3.4):
        yield line(shapes, [(x - 0.2, -3.4, 0), (x, -3.3, 0.6), (x + 0.2, -3.4, 0)], 0.04, TIMBER)
    yield box(shapes, (3, -3.3, 0.6), (1.7, 0.4, 0.12), "#e4bc78", grain)
    yield fit.coil(shapes).translated(0.4, -3.9)


def _sea(weather: skies.Weather, horizon: float) -> Array:
    return skies.sky(SIZE, horizon, weather)


def tavern() -> Array:
    lamps = [((-1.05, -1.6, 2.3), 1.5), ((2.25, -1.6, 2.3), 1.2), ((3.05, -0.9, 0.4), 1.2)]
    return _render(_tavern, _floor("#946438", 0.3, 3.5), _CANDLELIT, _sea(skies.DUSK, 0.36), lamps)


def ward() -> Array:
    return _render(_ward, _floor("#c07850", 0.55, 1.1), _DAYLIT, _sea(skies.FAIR, 0.35))


def study() -> Array:
    return _render(_study, _floor("#8c5a30", 0.24, 3), _DAYLIT, _sea(skies.GOLDEN, 0.37))


def hall() -> Array:
    lamps = [((-0.9, -1.2, 2.2), 0.9)]
    return _render(_hall, _floor("#b08c58", 0.4, 4), _DAYLIT, _sea(skies.FAIR, 0.33), lamps)


def market() -> Array:
    return _render(_market, _floor("#d0b890", 0.3, 0.6), Light(), _sea(skies.FAIR, 0.44), far=0.54)


def yard() -> Array:
    return _render(_yard, _sand, Light(), _sea(skies.FAIR, 0.42), far=0.6)


ROOMS = (tavern, ward, study, hall, market, yard)


def bake() -> None:
    for room in ROOMS:
        save_render(room(), f"career/room-{room.__name__}", vignette=True)
