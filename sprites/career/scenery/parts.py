"""What the models on a map share. A unit is about a square, and a front faces south."""

from collections.abc import Callable, Iterable, Iterator
from math import pi, tau

import numpy as np
from pygame import Surface

from game.client.chart.fields import Array
from sprites.career.scenery.ground import TILE
from sprites.easel import Easel
from sprites.modelling import Cloud, Paint, Vector, Workshop, layered, rgb

Model = Callable[[Workshop], Iterable[Cloud]]

STONE, CHALK, TIMBER, DARK, GOLD = "#cdbf9f", "#fff6e4", "#7a5230", "#2e2a30", "#ffd23a"
ROOF_TILES, SLATE, THATCH = "#b85c3c", "#56708c", "#d9b45e"


def masonry(colour: str, courses: int, stones: int) -> Paint:
    def paint(u: Array, v: Array) -> Array:
        joints = (v * courses % 1 < 0.16) | ((u * stones + np.floor(v * courses) / 2) % 1 < 0.08)
        coat: Array = rgb(colour) * np.where(joints, 0.8, 1)[..., None]
        return coat

    return paint


def windows(colour: str, across: int, floors: int) -> Paint:
    def paint(u: Array, v: Array) -> Array:
        x, y = abs(u * across % 1 - 0.5), abs(v * floors % 1 - 0.52)
        return layered(colour, ((x < 0.3) & (y < 0.26), "#4f8a7a"), ((x < 0.16) & (y < 0.26), DARK))

    return paint


def stripes(one: str, other: str, count: int) -> Paint:
    return lambda u, _: layered(one, (u * count % 1 < 0.5, other))


def hipped_roof(shop: Workshop, foot: Vector, size: Vector, colour: str) -> Cloud:
    (x, y, z), (long, wide, high) = foot, size
    ridge = max(long - wide, 0) / 2

    def tiles(count: float) -> Paint:
        return lambda u, _: rgb(colour) * np.where(u * count % 1 < 0.3, 0.8, 1)[..., None]

    slopes = []
    for s in (-1, 1):
        side = [(-long / 2, s * wide / 2, 0), (long / 2, s * wide / 2, 0)]
        end = [(s * long / 2, -wide / 2, 0), (s * long / 2, wide / 2, 0)]
        slopes.append(shop.panel([*side, (ridge, 0, high), (-ridge, 0, high)], tiles(long * 20)))
        slopes.append(shop.panel([*end, *[(s * ridge, 0, high)] * 2], tiles(wide * 20)))
    return Cloud.of(slopes).moved(x, y, z)


def lump(shop: Workshop, centre: Vector, radii: Vector, colour: str, rough: float) -> Cloud:
    """A boulder or a mass of leaves, cut off at the ground."""

    def bumps(u: Array, v: Array) -> Array:
        turn, phase = u * tau, 9 * centre[0] + 5 * centre[1]
        broad = np.sin(turn * 4 + phase + 2 * np.sin(v * 7)) * np.sin(v * 11 + phase)
        fine = np.sin(turn * 11 + 3 * np.sin(v * 17)) * np.sin(v * 29 + 2 * np.sin(turn * 5))
        both: Array = (broad + 0.45 * fine) * np.sin(v * pi)
        return both

    def form(u: Array, v: Array) -> list[Array]:
        ways = (np.sin(v * pi) * np.cos(u * tau), np.sin(v * pi) * np.sin(u * tau), np.cos(v * pi))
        swell = 1 + rough * bumps(u, v)
        x, y, z = (c + r * way * swell for c, r, way in zip(centre, radii, ways, strict=True))
        return [x, y, np.maximum(z, 0)]

    return shop.surface(form, lambda u, v: rgb(colour) * (1 + rough * bumps(u, v))[..., None])


def drum(shop: Workshop, foot: Vector, radius: float, high: float, side: Paint, top: str) -> Cloud:
    x, y, z = foot
    lid = shop.spar((x, y, z + high), (x, y, z + high + 0.002), radius, top, taper=0.01)
    return Cloud.of([shop.spar(foot, (x, y, z + high), radius, side), lid])


def cannon(shop: Workshop) -> Cloud:
    barrel = shop.spar((-0.07, 0, 0.07), (0.17, 0, 0.1), 0.032, "#26272e", 0.7)
    return Cloud.of([barrel, shop.block((0, 0, 0), (0.13, 0.1, 0.055), "#8a3b22")])


def flames(shop: Workshop, foot: Vector, high: float) -> Iterator[Cloud]:
    x, y, z = foot
    for across, ahead, part, colour in (
        (-0.2, 0, 0.7, "#f0561c"), (0.2, 0, 0.8, "#f0561c"), (0, 0.05, 1, "#ff8a1e"),
        (0, 0.22, 0.55, "#ffe066"),
    ):  # fmt: skip
        root = (x + across * high, y - ahead * high, z)
        tip = (root[0] + (across * 0.5 + 0.08) * high, root[1], z + part * high * 1.3)
        tongue = shop.spar(root, tip, high * 0.22 * part, colour, taper=0.02)
        yield tongue._replace(glow=tongue.glow + 1, colours=tongue.colours * 1.25)


def drawn(
    build: Model, span: float, size: int = TILE, elevation: float = 48, turn: float = 0
) -> Surface:
    easel = Easel(size, span, 0.6, elevation, sun=(-0.42, -0.6, 0.68), oversize=2)
    return easel.draw(Cloud.of(build(easel.workshop)).turned(turn), "#2a2214", shadow=0.42)
