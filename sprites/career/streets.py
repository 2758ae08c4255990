"""What a landing party sees: tilesets for the town and the island, and the buildings it raids."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from math import ceil, cos, pi, radians, sin, tau
from xml.etree.ElementTree import SubElement

import numpy as np
import pygame
from pygame import Surface

from game.api import folders
from game.client.art import SHEETS
from game.client.chart.fields import Array, Axis, Gradient, noise, ramp
from sprites.easel import Easel
from sprites.landmarks import _house, palm
from sprites.modelling import Cloud, Paint, Vector, Workshop, layered, rgb
from sprites.tilesets import _tileset, _write

Model = Callable[[Workshop], Iterable[Cloud]]

_TILE, _COLUMNS = 256, 8
_STONE, _CHALK, _TIMBER, _DARK, _GOLD = "#cdbf9f", "#fff6e4", "#7a5230", "#2e2a30", "#ffd23a"
_TILES, _SLATE, _THATCH = "#b85c3c", "#56708c", "#d9b45e"
_LEAVES = ("#3f8f35", "#57a83c", "#2f7a36")
_HOUSE_TURNS = (0, 32, 58, 90, -58, -32)  # degrees, so that a house can face any street

# Ground, seen from straight above. Across a tile x and y run from -1 to 1.

_AXIS = Axis.across(0, 1, _TILE)
_X, _Y = np.meshgrid(_AXIS.values() * 2 - 1, _AXIS.values() * 2 - 1, indexing="ij")
_RADIUS = np.hypot(_X, _Y)


def _mottle(density: int, salt: int) -> Array:
    """It repeats from one tile to the next."""
    return noise(_AXIS, _AXIS, (density, density), salt, (1, 1))


def _flat(colours: Array, cover: Array) -> Surface:
    pixels = np.dstack([colours, cover * 255]).clip(0, 255).astype(np.uint8)
    return pygame.image.frombytes(pixels.transpose(1, 0, 2).tobytes(), (_TILE, _TILE), "RGBA")


def _soil(dark: str, light: str) -> Array:
    grain = 0.5 + 0.12 * _mottle(5, 1) + 0.1 * _mottle(17, 2) + 0.13 * _mottle(70, 3)
    return Gradient((0, dark), (1, light))(grain)


def _paving(along: Array, across: Array, dark: str, light: str) -> Array:
    """Stones one unit each way, in staggered courses."""
    along = along + np.floor(across) * 0.5
    shades = np.random.default_rng(4).random((64, 64))
    shade = shades[np.floor(along).astype(int) % 64, np.floor(across).astype(int) % 64]
    joint = np.maximum(abs(along % 1 - 0.5), abs(across % 1 - 0.5))
    colours = Gradient((0, dark), (1, light))(0.2 + 0.6 * shade + 0.15 * _mottle(9, 5))
    paved: Array = colours * (1 - 0.3 * ramp(joint, 0.34, 0.5))[..., None]
    return paved


def _cobbles() -> Array:
    along, across = _X * 11 + 0.13 * _mottle(20, 6), _Y * 14 + 0.13 * _mottle(20, 7)
    return _paving(along, across, "#a9a49a", "#e2dccb")


def _blot(ragged: float, fade: float) -> Array:
    return ramp(_RADIUS + ragged * (_mottle(5, 8) + 0.4 * _mottle(18, 9)), 0.84, 0.84 - fade)


def _strip(width: float, ragged: float, fade: float) -> Array:
    """It runs from west to east, and its ends fade into the next."""
    off_middle = abs(_Y + ragged * _mottle(4, 10)) + ragged * 0.5 * _mottle(22, 11)
    cover: Array = ramp(off_middle, width, width - fade) * ramp(abs(_X), 1, 0.9)
    return cover


def _square() -> Surface:
    ring = _RADIUS * 10
    round_about = (np.arctan2(_Y, _X) / tau + 0.5) * (np.floor(ring) * 5 + 3)
    colours = _paving(round_about, ring, "#dccba4", "#fbf0d2")
    colours[np.isin(np.floor(ring), (4, 9))] *= (0.86, 0.66, 0.56)
    return _flat(colours, ramp(_RADIUS, 1, 0.985))


def _quay() -> Surface:
    """The water is to the west."""
    colours = _paving(_Y * 5, _X * 8, "#a69f8e", "#d5ccb4")
    coping = _X < -0.5
    colours[coping] = _paving(_Y * 4, _X * 8, "#d8ceb4", "#f3ead2")[coping]
    colours[_X < -0.625] = (84, 76, 62)
    colours[_X < -0.67] = (4, 34, 52)
    return _flat(colours, np.where(_X < -0.67, ramp(_X, -0.85, -0.67) * 0.5, _X < 0.625))


def _swamp() -> Surface:
    depth = _mottle(11, 12) * 0.22 + 0.06 * _mottle(26, 13) + 0.9 - _RADIUS * 0.9
    colours = Gradient(
        (0, "#4f6a2c"), (0.3, "#5d5a2e"), (0.42, "#3c3a22"), (0.46, "#7f9a62"), (0.55, "#558468"),
        (1, "#356058"),
    )(depth)  # fmt: skip
    colours[(_mottle(44, 14) > 0.95) & (depth > 0.5)] = (140, 178, 72)
    return _flat(colours, _blot(0.07, 0.14))


# Models. A unit is about a square of the map, and the front faces south.


def _masonry(colour: str, courses: int, stones: int) -> Paint:
    def paint(u: Array, v: Array) -> Array:
        joints = (v * courses % 1 < 0.16) | ((u * stones + np.floor(v * courses) / 2) % 1 < 0.08)
        coat: Array = rgb(colour) * np.where(joints, 0.8, 1)[..., None]
        return coat

    return paint


def _windows(colour: str, across: int, floors: int) -> Paint:
    def paint(u: Array, v: Array) -> Array:
        x, y = abs(u * across % 1 - 0.5), abs(v * floors % 1 - 0.52)
        return layered(
            colour, ((x < 0.3) & (y < 0.26), "#4f8a7a"), ((x < 0.16) & (y < 0.26), _DARK)
        )

    return paint


def _stripes(one: str, other: str, count: int) -> Paint:
    return lambda u, _: layered(one, (u * count % 1 < 0.5, other))


def _box(shop: Workshop, foot: Vector, size: Vector, colour: str) -> Cloud:
    return shop.block(foot, size, colour, colour)


def _hipped_roof(shop: Workshop, foot: Vector, size: Vector, colour: str) -> Cloud:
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


def _lump(shop: Workshop, centre: Vector, radii: Vector, colour: str, rough: float) -> Cloud:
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


def _drum(shop: Workshop, foot: Vector, radius: float, high: float, side: Paint, top: str) -> Cloud:
    x, y, z = foot
    lid = shop.spar((x, y, z + high), (x, y, z + high + 0.002), radius, top, taper=0.01)
    return Cloud.of([shop.spar(foot, (x, y, z + high), radius, side), lid])


def _dwelling(shop: Workshop, style: int, turn: float) -> Iterator[Cloud]:
    walls, roof, high = (
        ("#fbf1dc", _TILES, 0.27), ("#f6d58c", "#a2543c", 0.18), ("#f1bfa6", "#c47c4e", 0.27),
        ("#e4ece2", "#8c6248", 0.18),
    )[style]  # fmt: skip
    parts = [_box(shop, (0, 0, 0), (0.09, 0.375, 0.13), "#5a3a20")]
    if style % 2:
        parts.append(_house(shop, (0.54, 0.36, high), walls, roof))
        parts.append(shop.block((0.17, 0.05, high), (0.06, 0.06, 0.21), walls, _DARK))
    else:
        parts.append(shop.block((0, 0, 0), (0.54, 0.36, high), _windows(walls, 3, 2), walls))
        parts.append(_hipped_roof(shop, (0, 0, high), (0.6, 0.42, 0.15), roof))
        parts.append(_box(shop, (0, 0, 0.13), (0.3, 0.44, 0.025), _TIMBER))
    yield Cloud.of(parts).turned(radians(turn))


def _church(shop: Workshop) -> Iterator[Cloud]:
    def belfry(u: Array, v: Array) -> Array:
        arches = (abs(u - 0.5) < 0.2) & ((abs(v - 0.82) < 0.08) | (abs(v - 0.42) < 0.05))
        return layered(_CHALK, (arches, _DARK), (abs(v - 0.67) < 0.02, "#d8a94a"))

    yield _house(shop, (0.8, 0.5, 0.36), _CHALK, _TILES).turned(pi / 2).moved(0, 0.1)
    yield _house(shop, (0.95, 0.3, 0.27), _CHALK, _TILES).moved(0, 0.26)
    yield _box(shop, (0, -0.3, 0), (0.5, 0.03, 0.38), _CHALK)
    yield _box(shop, (0, -0.31, 0), (0.14, 0.03, 0.2), "#5a3a20")
    yield shop.ball((0, -0.29, 0.31), 0.055, "#3d62a0")
    yield _box(shop, (0, -0.37, 0), (0.4, 0.12, 0.025), _STONE)
    for x in (-0.3, 0.3):
        yield shop.block((x, -0.25, 0), (0.2, 0.2, 0.7), belfry, _STONE)
        yield _lump(shop, (x, -0.25, 0.71), (0.095, 0.095, 0.13), "#d8a94a", 0)
        yield _box(shop, (x, -0.25, 0.82), (0.018, 0.018, 0.17), _DARK)
        yield _box(shop, (x, -0.25, 0.92), (0.09, 0.018, 0.02), _DARK)


def _rampart(shop: Workshop, turn: float) -> Iterator[Cloud]:
    parts = [shop.block((0, 0, 0), (1.2, 0.2, 0.22), _masonry(_STONE, 4, 10), "#b5a784")]
    for x, y in product(np.linspace(-0.525, 0.525, 8), (-0.08, 0.08)):
        parts.append(shop.block((x, y, 0.22), (0.08, 0.04, 0.05), _STONE, "#e6dbbd"))
    yield Cloud.of(parts).turned(turn)


def _tower(shop: Workshop) -> Iterator[Cloud]:
    yield _drum(shop, (0, 0, 0), 0.27, 0.36, _masonry(_STONE, 14, 5), "#b5a784")
    for step in range(10):
        merlon = shop.block((0.25, 0, 0.36), (0.05, 0.09, 0.06), _STONE, "#e6dbbd")
        yield merlon.turned(tau * step / 10)
    yield _cannon(shop).turned(pi).moved(0, 0, 0.36)


def _cannon(shop: Workshop) -> Cloud:
    barrel = shop.spar((-0.07, 0, 0.07), (0.17, 0, 0.1), 0.032, "#26272e", 0.7)
    return Cloud.of([barrel, _box(shop, (0, 0, 0), (0.13, 0.1, 0.055), "#8a3b22")])


def _well(shop: Workshop) -> Iterator[Cloud]:
    yield _drum(shop, (0, 0, 0), 0.17, 0.1, _masonry(_STONE, 10, 2), "#e6dbbd")
    yield _drum(shop, (0, 0, 0.1), 0.12, 0.004, _STONE, "#2b86a8")
    for x in (-0.15, 0.15):
        yield shop.spar((x, 0, 0.1), (x, 0, 0.4), 0.014, _TIMBER)
    yield _hipped_roof(shop, (0, 0, 0.4), (0.38, 0.18, 0.08), _TILES)


def _stall(shop: Workshop, colour: str) -> Iterator[Cloud]:
    yield shop.block((0, -0.1, 0), (0.38, 0.18, 0.1), _TIMBER, "#b08650")
    for x, fruit in zip((-0.12, 0, 0.12), ("#f0a020", "#8cc63f", "#d8402a"), strict=True):
        yield shop.ball((x, -0.15, 0.11), 0.045, fruit)
    for x, y in product((-0.2, 0.2), (-0.1, 0.16)):
        yield shop.spar((x, y, 0), (x, y, 0.3), 0.01, _TIMBER)
    awning = [(-0.23, -0.11, 0.29), (0.23, -0.11, 0.29), (0.23, 0.18, 0.37), (-0.23, 0.18, 0.37)]
    yield shop.panel(awning, _stripes(_CHALK, colour, 4))


def _cargo(shop: Workshop) -> Iterator[Cloud]:
    for x, y in ((-0.2, 0), (-0.08, -0.12), (-0.23, -0.15)):
        yield _drum(shop, (x, y, 0), 0.065, 0.15, _stripes("#96622f", "#5d3d1e", 3), "#c2965a")
    for foot in ((0.05, 0.08, 0), (0.2, -0.04, 0), (0.09, 0.06, 0.14)):
        yield shop.block(foot, (0.15, 0.15, 0.14), _masonry("#b08650", 3, 1), "#d2ab6c")


def _pier(shop: Workshop) -> Iterator[Cloud]:
    yield shop.block((0, 0, 0.05), (1.2, 0.36, 0.03), _TIMBER, _stripes("#b98f58", "#9a7040", 12))
    for x, y in product((-0.57, -0.19, 0.19, 0.57), (-0.19, 0.19)):
        yield _drum(shop, (x, y, 0), 0.025, 0.15, "#4d341c", "#8a6a40")


def _boat(shop: Workshop, rigged: bool) -> Iterator[Cloud]:
    def hull(u: Array, v: Array) -> list[Array]:
        beam = np.sin(pi * (0.18 + 0.82 * u)).clip(0) ** 0.6
        rise = 0.11 + 0.16 * (u - 0.45) ** 2 - 0.1 * np.sin(v * pi) * beam
        return [(u - 0.5) * 0.84, 0.15 * beam * np.cos(v * pi), rise]

    def strakes(_: Array, v: Array) -> Array:
        return layered("#a06c38", (v * 9 % 1 < 0.2, "#6b4423"), (abs(v - 0.5) > 0.43, "#f0e2c0"))

    parts = [shop.surface(hull, strakes)]
    parts += [
        _box(shop, (x, 0, 0.09), (0.05, 0.25, 0.015), "#d9b67a") for x in (-0.22, -0.04, 0.14)
    ]
    if rigged:
        peak = (-0.3, 0, 0.85)
        parts.append(shop.spar((0.08, 0, 0), (0.08, 0, 0.62), 0.012, _TIMBER))
        sail = shop.panel(
            [(0.4, 0, 0.24), (-0.34, -0.08, 0.22), peak, peak], _stripes(_CHALK, "#eadbb8", 4)
        )
        parts.append(sail._replace(glow=sail.glow + 0.8))
    else:
        for x, side in product((-0.13, 0.06), (-1, 1)):
            parts.append(shop.spar((x, 0, 0.14), (x - 0.12, side * 0.33, 0.02), 0.01, "#e3c58c"))
    yield Cloud.of(parts).turned(0.4)


def _tree(shop: Workshop, seed: int) -> Iterator[Cloud]:
    dice = np.random.default_rng(seed)
    yield shop.spar((0, 0, 0), (0, 0, 0.3), 0.035, _TIMBER)
    for step in range(7):
        reach, turn = 0.17 * (step > 0), step + seed
        centre = (reach * cos(turn), reach * sin(turn), 0.44 - reach * dice.uniform(0.5, 0.9))
        yield _lump(shop, centre, (0.15, 0.15, 0.12), _LEAVES[(step + seed) % 3], 0.16)


def _hut(shop: Workshop) -> Iterator[Cloud]:
    def straw(u: Array, v: Array) -> Array:
        shade = 0.9 + 0.1 * np.sin(v * 190) - 0.18 * (u * 3 % 1 < 0.14)
        coat: Array = rgb(_THATCH) * shade[..., None]
        return coat

    yield shop.spar((0, 0, 0), (0, 0, 0.26), 0.23, "#9a6b3c")
    yield _box(shop, (0, -0.22, 0), (0.11, 0.04, 0.16), _DARK)
    yield shop.spar((0, 0, 0.23), (0, 0, 0.56), 0.29, straw, taper=0.03)


def _totem(shop: Workshop) -> Iterator[Cloud]:
    yield _drum(shop, (-0.13, 0.05, 0), 0.05, 0.55, _stripes("#b9452b", "#f0e2c0", 4), _DARK)
    yield _box(shop, (-0.13, 0.05, 0.42), (0.3, 0.03, 0.06), "#2b86a8")
    for step in range(8):
        yield shop.ball((0.14 + 0.11 * cos(step), -0.1 + 0.11 * sin(step), 0.02), 0.035, "#77716a")
    yield from _flames(shop, (0.14, -0.1, 0), 0.22)


def _flames(shop: Workshop, foot: Vector, high: float) -> Iterator[Cloud]:
    x, y, z = foot
    for across, ahead, part, colour in (
        (-0.2, 0, 0.7, "#f0561c"), (0.2, 0, 0.8, "#f0561c"), (0, 0.05, 1, "#ff8a1e"),
        (0, 0.22, 0.55, "#ffe066"),
    ):  # fmt: skip
        root = (x + across * high, y - ahead * high, z)
        tip = (root[0] + (across * 0.5 + 0.08) * high, root[1], z + part * high * 1.3)
        tongue = shop.spar(root, tip, high * 0.22 * part, colour, taper=0.02)
        yield tongue._replace(glow=tongue.glow + 1, colours=tongue.colours * 1.25)


def _reeds(shop: Workshop) -> Iterator[Cloud]:
    for x, y, lean, high in np.random.default_rng(3).uniform(-1, 1, (22, 4)):
        foot, tip = (x * 0.2, y * 0.12, 0), (x * 0.26 + lean * 0.05, y * 0.12, 0.3 + high * 0.1)
        yield shop.spar(foot, tip, 0.012, "#a9b556", 0.4)
        if high > 0.2:
            yield _lump(shop, tip, (0.016, 0.016, 0.05), "#6a3f1c", 0)


def _snag(shop: Workshop) -> Iterator[Cloud]:
    """A dead mangrove on its stilts."""
    bark = "#a39680"
    yield shop.spar((0, 0, 0.12), (0.03, 0, 0.55), 0.04, bark, 0.5)
    for step in range(5):
        x, y, fork = cos(step * 2.4), sin(step * 2.4), (0.02, 0, 0.28 + step * 0.06)
        tip = (x * 0.26, y * 0.2, fork[2] + 0.22)
        yield shop.spar((0, 0, 0.17), (x * 0.17, y * 0.17, 0), 0.018, bark)
        yield shop.spar(fork, tip, 0.022, bark, 0.3)
        yield shop.spar(tip, (*tip[:2], tip[2] - 0.17), 0.018, "#8fa562", 0.2)


def _rocks(shop: Workshop) -> Iterator[Cloud]:
    for x, y, size in ((0, 0.06, 0.2), (-0.22, -0.06, 0.12), (0.2, -0.1, 0.13), (0, -0.2, 0.07)):
        yield _lump(shop, (x, y, size * 0.3), (size, size * 0.85, size * 1.1), "#948d80", 0.1)


def _skull_crag(shop: Workshop) -> Iterator[Cloud]:
    bone = "#b8b09a"
    for x, y, size in ((-0.4, 0.1, 0.22), (0.42, 0.08, 0.2), (0.2, 0.3, 0.28), (-0.2, 0.3, 0.3)):
        yield _lump(shop, (x, y, 0.08), (size, size, size * 1.5), "#8b8578", 0.1)
    yield _lump(shop, (0, 0, 0.46), (0.35, 0.3, 0.33), bone, 0.04)
    yield _lump(shop, (0, -0.12, 0.16), (0.23, 0.22, 0.26), bone, 0.03)
    yield _lump(shop, (0, -0.27, 0), (0.19, 0.12, 0.15), "#17141a", 0)
    yield _lump(shop, (0, -0.315, 0.33), (0.04, 0.03, 0.07), "#17141a", 0)
    for side in (-1, 1):
        yield _lump(shop, (side * 0.14, -0.235, 0.51), (0.1, 0.06, 0.1), "#17141a", 0.04)
        yield _lump(shop, (side * 0.22, -0.18, 0.32), (0.09, 0.09, 0.07), bone, 0.04)
        yield _lump(shop, (side * 0.33, -0.2, 0.03), (0.12, 0.11, 0.12), "#948d80", 0.1)
    for x in (-0.135, -0.045, 0.045, 0.135):
        yield _box(shop, (x, -0.385 + abs(x) * 0.3, 0.08), (0.065, 0.04, 0.09), "#cfc7b0")


def _wreck(shop: Workshop) -> Iterator[Cloud]:
    def rib(u: Array, v: Array, x: float, size: float) -> list[Array]:
        return [x + v * 0.045, size * np.cos(u * pi), size * 1.2 * (1 - np.sin(u * pi))]

    parts = [shop.spar((-0.45, 0, 0.02), (0.4, 0, 0.02), 0.03, "#5d3d1e")]
    parts.append(shop.spar((0.4, 0, 0.02), (0.52, 0, 0.3), 0.03, "#5d3d1e"))
    parts.append(shop.spar((0, 0, 0), (-0.16, 0.1, 0.6), 0.022, _TIMBER))
    for x in np.linspace(-0.38, 0.3, 7):
        parts.append(shop.surface(partial(rib, x=x, size=0.22 - 0.6 * x * x), "#96703f"))
    yield Cloud.of(parts).turned(-0.45)


def bank(shop: Workshop) -> Iterator[Cloud]:
    """A white portico under a gilded dome."""
    marble = "#f4efe2"
    for step in range(3):
        size = (1.06 - step * 0.06, 0.92 - step * 0.08, 0.03)
        yield _box(shop, (0, -0.04, step * 0.03), size, "#d9d2c0")
    yield shop.block((0, 0.1, 0.09), (0.88, 0.5, 0.4), _windows(marble, 5, 1), marble)
    yield shop.block((0, 0.1, 0.49), (0.94, 0.56, 0.04), marble, "#7fa79a")
    yield _drum(shop, (0, 0.12, 0.53), 0.21, 0.09, marble, marble)
    yield _lump(shop, (0, 0.12, 0.62), (0.2, 0.2, 0.21), _GOLD, 0)
    yield shop.spar((0, 0.12, 0.82), (0, 0.12, 0.93), 0.025, _GOLD, 0.2)
    for x in np.linspace(-0.27, 0.27, 4):
        yield shop.spar((x, -0.33, 0.09), (x, -0.33, 0.44), 0.036, marble)
    for side in (-1, 1):
        eaves = [(side * 0.35, -0.37, 0.44), (side * 0.35, -0.15, 0.44)]
        yield shop.panel([*eaves, (0, -0.15, 0.6), (0, -0.37, 0.6)], "#7fa79a")
        yield shop.block((side * 0.43, -0.34, 0.06), (0.12, 0.09, 0.09), "#6a3414", _GOLD)
    yield shop.panel([(-0.35, -0.37, 0.44), (0.35, -0.37, 0.44), *[(0, -0.37, 0.6)] * 2], marble)
    yield shop.ball((0, -0.36, 0.5), 0.045, _GOLD)


def barracks(shop: Workshop) -> Iterator[Cloud]:
    """Grey battlements round a drill yard, with guns at the gate."""
    grey, walk = "#a3a39e", "#85857f"
    stone = _masonry(grey, 5, 9)
    yield _box(shop, (0, 0, 0), (0.9, 0.76, 0.01), "#c2a570")
    yield _house(shop, (0.72, 0.26, 0.36), "#c9c4b4", "#9e2f28").moved(0, 0.26)
    yield shop.block((0, -0.36, 0), (0.9, 0.08, 0.2), stone, walk)
    for x in np.linspace(-0.3, 0.3, 7):
        yield _box(shop, (x, -0.38, 0.2), (0.055, 0.04, 0.05), grey)
    yield _box(shop, (0, -0.39, 0), (0.18, 0.04, 0.16), "#4a2e18")
    for side in (-1, 1):
        yield shop.block((side * 0.45, 0, 0), (0.08, 0.72, 0.2), stone, walk)
        yield _cannon(shop).turned(-pi / 2 + side * 0.5).moved(side * 0.23, -0.5)
    for x, y in product((-0.45, 0.45), (-0.34, 0.34)):
        yield shop.block((x, y, 0), (0.2, 0.2, 0.36), _masonry(grey, 8, 3), walk)
        for east, north in product((-0.075, 0.075), repeat=2):
            yield _box(shop, (x + east, y + north, 0.36), (0.055, 0.055, 0.06), grey)
    yield shop.spar((0, 0.26, 0.4), (0, 0.26, 0.85), 0.009, _TIMBER)
    pennant = [(0, 0.26, 0.85), (0, 0.26, 0.72), *[(0.32, 0.24, 0.78)] * 2]
    yield shop.panel(pennant, "#d8402a")


def mansion(shop: Workshop) -> Iterator[Cloud]:
    """Rose walls and blue slates, behind a lawn and a fountain."""
    rose = "#f7c9b0"
    yield _box(shop, (0, -0.06, 0), (1.14, 0.92, 0.01), "#74b04a")
    yield _box(shop, (0, -0.25, 0.01), (0.17, 0.54, 0.004), "#f0e2c0")
    yield shop.block((0, 0.2, 0), (0.66, 0.36, 0.5), _windows(rose, 5, 3), rose)
    yield _hipped_roof(shop, (0, 0.2, 0.5), (0.74, 0.44, 0.2), _SLATE)
    yield _box(shop, (0, -0.03, 0.18), (0.46, 0.12, 0.03), _CHALK)
    for side in (-1, 1):
        yield shop.block((side * 0.4, 0.1, 0), (0.27, 0.46, 0.33), _windows(rose, 2, 2), rose)
        roof = _hipped_roof(shop, (0, 0, 0.33), (0.53, 0.33, 0.14), _SLATE)
        yield roof.turned(pi / 2).moved(side * 0.4, 0.1)
        yield shop.block((side * 0.2, 0.22, 0.6), (0.06, 0.06, 0.19), _CHALK, _DARK)
        yield shop.spar((side * 0.12, -0.07, 0), (side * 0.12, -0.07, 0.18), 0.016, _CHALK)
        yield _box(shop, (side * 0.34, -0.49, 0), (0.45, 0.06, 0.07), "#2f7a36")
        for x, flowers in ((0.28, "#e0507a"), (0.45, "#3f8f35")):
            yield _lump(shop, (side * x, -0.3, 0.05), (0.06, 0.06, 0.06), flowers, 0.12)
    yield _drum(shop, (0, -0.3, 0), 0.12, 0.04, _CHALK, _CHALK)
    yield _drum(shop, (0, -0.3, 0.04), 0.095, 0.003, _CHALK, "#4cc0dc")
    yield shop.spar((0, -0.3, 0.04), (0, -0.3, 0.16), 0.02, _CHALK, 0.3)


def _burned(shop: Workshop, build: Model) -> Iterator[Cloud]:
    """The same walls, roofless and black with soot, with the fire still in them."""
    whole = Cloud.of(build(shop))
    x, y, z = whole.points.T
    broken = (
        0.36 + 0.1 * np.sin(x * 9 + 1) * np.cos(y * 7) + 0.04 * np.sign(np.sin(x * 33 + y * 27))
    )
    soot = ramp(z / broken + 0.25 * np.sin(x * 21) * np.sin(y * 17), -0.25, 1)[:, None]
    faded = (whole.colours + whole.colours.mean(axis=1, keepdims=True)) / 2
    charred = whole._replace(colours=faded + (rgb("#221e1e") - faded) * soot * 0.9)
    yield Cloud(*(column[z < broken] for column in charred))
    for east, north, lean in np.random.default_rng(6).uniform(-1, 1, (9, 3)):
        foot = (east * 0.34, 0.12 + north * 0.16, 0.08)
        yield _lump(shop, foot, (0.11, 0.09, 0.06), "#3b3533", 0.15)
        yield shop.spar(foot, (foot[0] + lean * 0.2, foot[1] + 0.05, 0.52), 0.014, "#1f1a18")
    for east, north, high in ((-0.26, 0.1, 0.27), (0.02, 0.2, 0.4), (0.3, 0.1, 0.22)):
        yield from _flames(shop, (east, north, 0.24), high)


def _drawn(
    build: Model, span: float, size: int = _TILE, elevation: float = 48, turn: float = 0
) -> Surface:
    easel = Easel(size, span, 0.6, elevation, sun=(-0.42, -0.6, 0.68), oversize=2)
    return easel.draw(Cloud.of(build(easel.workshop)).turned(turn), "#2a2214", shadow=0.42)


def town_tiles() -> dict[str, Surface]:
    """Maps count on the order, here and in `island_tiles`: add to the end."""
    return {
        "earth": _flat(_soil("#a98c5e", "#d2b884"), np.ones_like(_X)),
        "street": _flat(_cobbles(), _strip(0.34, 0.006, 0.03)),
        "alley": _flat(_cobbles() * (0.66, 0.63, 0.62), _strip(0.18, 0.008, 0.03)),
        "crossing": _flat(_cobbles(), _blot(0.01, 0.05)),
        "corner": _flat(_cobbles() * (0.66, 0.63, 0.62), _blot(0.01, 0.05)),
        "square": _square(),
        "quay": _quay(),
        "yard": _flat(_soil("#cdb889", "#eee0b6"), _blot(0.015, 0.1)),
        "lawn": _flat(_soil("#588f38", "#8dba52"), _blot(0.05, 0.12)),
        "church": _drawn(_church, 1.6, elevation=40, turn=0.3),
        "wall across": _drawn(partial(_rampart, turn=0), 1.5),
        "wall down": _drawn(partial(_rampart, turn=pi / 2), 1.5),
        "tower": _drawn(_tower, 1),
        "well": _drawn(_well, 1),
        "red stall": _drawn(partial(_stall, colour="#d8402a"), 1),
        "blue stall": _drawn(partial(_stall, colour="#2b76b8"), 1),
        "cargo": _drawn(_cargo, 1),
        "pier": _drawn(_pier, 1.5),
        "longboat": _drawn(partial(_boat, rigged=False), 1.2),
        "fishing boat": _drawn(partial(_boat, rigged=True), 1.3),
        "tree": _drawn(partial(_tree, seed=1), 1),
        "palm": _drawn(partial(palm, lean=0.1), 1.3),
    } | {
        f"house {style} at {turn}": _drawn(partial(_dwelling, style=style, turn=turn), 1)
        for style, turn in product(range(4), _HOUSE_TURNS)
    }


def island_tiles() -> dict[str, Surface]:
    return {
        "path": _flat(_soil("#b3935c", "#e2c88e"), _strip(0.16, 0.035, 0.08)),
        "sand": _flat(_soil("#ead79c", "#fbeebf"), _blot(0.07, 0.2)),
        "glade": _flat(_soil("#6fa243", "#a9c45e"), _blot(0.06, 0.25)),
        "trodden earth": _flat(_soil("#96683c", "#c99c62"), _blot(0.05, 0.15)),
        "swamp": _swamp(),
        "hut": _drawn(_hut, 1),
        "totem": _drawn(_totem, 1),
        "reeds": _drawn(_reeds, 1),
        "snag": _drawn(_snag, 1.2),
        "rocks": _drawn(_rocks, 1),
        "skull crag": _drawn(_skull_crag, 1.6, elevation=30),
        "wreck": _drawn(_wreck, 1.3),
        "longboat": _drawn(partial(_boat, rigged=False), 1.2),
        "tree": _drawn(partial(_tree, seed=2), 1),
        "other tree": _drawn(partial(_tree, seed=3), 1),
        "palm": _drawn(partial(palm, lean=-0.14), 1.3),
    }


def _write_tileset(name: str, tiles: dict[str, Surface]) -> None:
    folder, rows = folders.MAPS / "career" / "ashore", ceil(len(tiles) / _COLUMNS)
    page = Surface((_TILE * _COLUMNS, _TILE * rows), pygame.SRCALPHA)
    root = _tileset(name, _TILE, _COLUMNS * rows, _COLUMNS)
    SubElement(root, "image", source=f"{name}.png", width=str(page.width), height=str(page.height))
    for number, (what, picture) in enumerate(tiles.items()):
        page.blit(picture, (number % _COLUMNS * _TILE, number // _COLUMNS * _TILE))
        properties = SubElement(SubElement(root, "tile", id=str(number)), "properties")
        SubElement(properties, "property", name="shows", value=what)
    pygame.image.save(page, folder / f"{name}.png")
    _write(root, folder / f"{name}.tsx")


def bake() -> None:
    _write_tileset("streets", town_tiles())
    _write_tileset("wilds", island_tiles())
    for build in (bank, barracks, mansion):
        for suffix, model in (("", build), ("-burned", partial(_burned, build=build))):
            picture = _drawn(model, 1.6, size=320, elevation=38, turn=0.3)
            pygame.image.save(picture, SHEETS / "career" / f"{build.__name__}{suffix}.png")
