"""Provide the parts that a map's models share. A unit is about a square, and fronts face south."""

from collections.abc import Callable, Iterable, Iterator
from math import pi, tau

import numpy as np
from pygame import Surface

from game.client.base.noise import Array
from sprites.career.scenery.ground import TILE
from sprites.modelling import PointCloud, ShapeFactory, Texture, Vector, layered, rgb
from sprites.renderer import Renderer

Model = Callable[[ShapeFactory], Iterable[PointCloud]]

STONE, CHALK, TIMBER, DARK, GOLD = "#cdbf9f", "#fff6e4", "#7a5230", "#2e2a30", "#ffd23a"
ROOF_TILES, SLATE, THATCH = "#b85c3c", "#56708c", "#d9b45e"


def masonry(colour: str, rows: int, stones: int) -> Texture:
    def texture(u: Array, v: Array) -> Array:
        joints = (v * rows % 1 < 0.16) | ((u * stones + np.floor(v * rows) / 2) % 1 < 0.08)
        colours: Array = rgb(colour) * np.where(joints, 0.8, 1)[..., None]
        return colours

    return texture


def windows(colour: str, across: int, floors: int) -> Texture:
    def texture(u: Array, v: Array) -> Array:
        x, y = abs(u * across % 1 - 0.5), abs(v * floors % 1 - 0.52)
        return layered(colour, ((x < 0.3) & (y < 0.26), "#4f8a7a"), ((x < 0.16) & (y < 0.26), DARK))

    return texture


def stripes(one: str, other: str, count: int) -> Texture:
    return lambda u, _: layered(one, (u * count % 1 < 0.5, other))


def hipped_roof(shapes: ShapeFactory, foot: Vector, size: Vector, colour: str) -> PointCloud:
    (x, y, z), (long, wide, high) = foot, size
    ridge = max(long - wide, 0) / 2

    def tiles(count: float) -> Texture:
        return lambda u, _: rgb(colour) * np.where(u * count % 1 < 0.3, 0.8, 1)[..., None]

    slopes = []
    for s in (-1, 1):
        side = [(-long / 2, s * wide / 2, 0), (long / 2, s * wide / 2, 0)]
        end = [(s * long / 2, -wide / 2, 0), (s * long / 2, wide / 2, 0)]
        slopes.append(shapes.panel([*side, (ridge, 0, high), (-ridge, 0, high)], tiles(long * 20)))
        slopes.append(shapes.panel([*end, *[(s * ridge, 0, high)] * 2], tiles(wide * 20)))
    return PointCloud.merge(slopes).translated(x, y, z)


def lump(
    shapes: ShapeFactory, centre: Vector, radii: Vector, colour: str, rough: float
) -> PointCloud:
    """Return a bumpy ellipsoid cut off at the ground, for a boulder or a mass of leaves."""

    def bumps(u: Array, v: Array) -> Array:
        turn, phase = u * tau, 9 * centre[0] + 5 * centre[1]
        broad = np.sin(turn * 4 + phase + 2 * np.sin(v * 7)) * np.sin(v * 11 + phase)
        fine = np.sin(turn * 11 + 3 * np.sin(v * 17)) * np.sin(v * 29 + 2 * np.sin(turn * 5))
        both: Array = (broad + 0.45 * fine) * np.sin(v * pi)
        return both

    def position(u: Array, v: Array) -> list[Array]:
        ways = (np.sin(v * pi) * np.cos(u * tau), np.sin(v * pi) * np.sin(u * tau), np.cos(v * pi))
        swell = 1 + rough * bumps(u, v)
        x, y, z = (c + r * way * swell for c, r, way in zip(centre, radii, ways, strict=True))
        return [x, y, np.maximum(z, 0)]

    return shapes.surface(position, lambda u, v: rgb(colour) * (1 + rough * bumps(u, v))[..., None])


def capped_cylinder(
    shapes: ShapeFactory, foot: Vector, radius: float, high: float, side: Texture, top: str
) -> PointCloud:
    x, y, z = foot
    lid = shapes.cylinder((x, y, z + high), (x, y, z + high + 0.002), radius, top, taper=0.01)
    return PointCloud.merge([shapes.cylinder(foot, (x, y, z + high), radius, side), lid])


def cannon(shapes: ShapeFactory) -> PointCloud:
    barrel = shapes.cylinder((-0.07, 0, 0.07), (0.17, 0, 0.1), 0.032, "#26272e", 0.7)
    return PointCloud.merge([barrel, shapes.block((0, 0, 0), (0.13, 0.1, 0.055), "#8a3b22")])


def flames(shapes: ShapeFactory, foot: Vector, high: float) -> Iterator[PointCloud]:
    x, y, z = foot
    for across, ahead, part, colour in (
        (-0.2, 0, 0.7, "#f0561c"), (0.2, 0, 0.8, "#f0561c"), (0, 0.05, 1, "#ff8a1e"),
        (0, 0.22, 0.55, "#ffe066"),
    ):  # fmt: skip
        root = (x + across * high, y - ahead * high, z)
        tip = (root[0] + (across * 0.5 + 0.08) * high, root[1], z + part * high * 1.3)
        tongue = shapes.cylinder(root, tip, high * 0.22 * part, colour, taper=0.02)
        yield tongue._replace(glow=tongue.glow + 1, colours=tongue.colours * 1.25)


def render_model(
    build: Model, span: float, size: int = TILE, elevation: float = 48, turn: float = 0
) -> Surface:
    renderer = Renderer(size, span, 0.6, elevation, sun=(-0.42, -0.6, 0.68), supersample=2)
    return renderer.draw(
        PointCloud.merge(build(renderer.shapes)).rotated_z(turn), "#2a2214", shadow=0.42
    )
