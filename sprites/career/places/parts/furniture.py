"""Model what stands in a room. A wall lies along x at y = 0, and the room is to its south."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin, tau

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.noise import scaled_noise
from sprites.career.places.parts import props
from sprites.career.places.parts.materials import (
    DYES,
    IRON,
    ROPE,
    STONE,
    TIMBER,
    WHITE,
    Pattern,
    boards,
    emissive,
    masonry,
    patterned,
)
from sprites.career.places.parts.primitives import box, line, revolved
from sprites.career.places.scene import blended
from sprites.modelling import PointCloud, ShapeFactory, Texture, layered, rgb

Opening = tuple[float, float, float, float]  # its middle's x, its sill, its width and its height
Parts = Iterator[PointCloud]

DARK_OAK = "#54361e"
WIDE, HIGH = 7.8, 3.2  # of a room
_GLASS = ("#2c6c3c", "#8c4c1c", "#d8d0b8", "#3c5c8c", "#7c2424")


def grain(along: Array, up: Array) -> Array:
    return np.asarray(1 + 0.07 * scaled_noise(along * 2, up * 2, 0.25, 3))


def hanging(shapes: ShapeFactory, spot: Opening, texture: Texture, out: float = 0.03) -> PointCloud:
    """Return a flat thing on the wall."""
    x, foot, wide, high = spot
    left, right, top = x - wide / 2, x + wide / 2, foot + high
    corners = [(left, -out, foot), (right, -out, foot), (right, -out, top), (left, -out, top)]
    return shapes.panel(corners, texture)


def wall(
    shapes: ShapeFactory, colour: str, pattern: Pattern, windows: Sequence[Opening] = ()
) -> Parts:
    face = patterned(hanging(shapes, (0, 0, WIDE, HIGH), colour, 0), pattern)
    x, _, z = face.points.T
    solid = np.ones(len(x), bool)
    for middle, sill, wide, high in windows:
        solid &= (abs(x - middle) > wide / 2) | (z < sill) | (z > sill + high)
        yield from _window_frame(shapes, (middle, sill, wide, high))
    yield face.filtered(solid)


def _window_frame(shapes: ShapeFactory, window: Opening) -> Parts:
    x, sill, wide, high = window
    for share, thick in ((-0.5, 0.09), (0, 0.035), (0.5, 0.09)):
        yield beam(shapes, x + share * wide, sill, thick, high)
    for share, thick in ((0.33, 0.03), (0.66, 0.03), (1, 0.09)):
        yield beam(shapes, x, sill + share * high, wide + 0.09, thick)
    yield box(shapes, (x, -0.08, sill - 0.07), (wide + 0.25, 0.2, 0.08), TIMBER, grain)


def beam(
    shapes: ShapeFactory, x: float, foot: float, wide: float, high: float, colour: str = DARK_OAK
) -> PointCloud:
    return box(shapes, (x, -0.04, foot), (wide, 0.08, high), colour, grain)


def bottle(shapes: ShapeFactory, seed: int) -> PointCloud:
    squat = ((0.06, 0), (0.085, 0.05), (0.08, 0.13), (0.025, 0.18), (0.025, 0.26), (0, 0.26))
    tall = ((0.05, 0), (0.055, 0.2), (0.02, 0.26), (0.02, 0.35), (0, 0.35))
    glass = revolved(shapes, squat if seed % 3 else tall, _GLASS[seed * 2 % len(_GLASS)])
    shine = ramp(abs(glass.normals @ np.array([-0.5, -0.8, 0.33])), 0.93, 1) * 0.6
    return glass._replace(colours=blended(glass.colours, WHITE, shine))


def shelf(shapes: ShapeFactory, x: float, z: float, long: float, books: bool = False) -> Parts:
    yield box(shapes, (x, -0.14, z - 0.05), (long, 0.28, 0.05), TIMBER, grain)
    pitch = 0.085 if books else 0.2
    for n in range(int(long / pitch) - 1):
        at, seed = x - long / 2 + pitch * (n + 1), n + round(z * 7)
        if books:
            size = (0.075, 0.18, 0.27 + 0.04 * sin(seed * 2.3))
            yield box(shapes, (at, -0.14, z), size, DYES[seed * 3 % 7], grain)
            yield box(shapes, (at, -0.235, z + 0.19), (0.075, 0.01, 0.015), "#e0b850")
        elif seed % 7:
            yield bottle(shapes, seed).translated(at, -0.15, z)


def table(
    shapes: ShapeFactory, long: float, high: float = 0.8, wood: str = "#94622f"
) -> PointCloud:
    parts = [box(shapes, (0, 0, high - 0.08), (long, 0.9, 0.08), wood, boards)]
    parts.append(box(shapes, (0, -0.36, high - 0.2), (long - 0.2, 0.05, 0.12), DARK_OAK, grain))
    leg = ((0.04, 0), (0.065, 0.12), (0.04, 0.2), (0.075, high * 0.6), (0.05, high - 0.08))
    for x in (0.13 - long / 2, long / 2 - 0.13):
        parts += [revolved(shapes, leg, DARK_OAK).translated(x, y) for y in (-0.36, 0.36)]
    return PointCloud.merge(parts)


def candle(shapes: ShapeFactory) -> PointCloud:
    stick = revolved(shapes, ((0.07, 0), (0.02, 0.03), (0.02, 0.08), (0.045, 0.1)), "#d8a838")
    flame = revolved(shapes, ((0, 0.26), (0.02, 0.29), (0, 0.36)), "#ffe890")
    wax = shapes.cylinder((0, 0, 0.1), (0, 0, 0.25), 0.022, WHITE)
    return PointCloud.merge([stick, wax, emissive(flame)])


def hung_lantern(shapes: ShapeFactory, x: float, y: float, z: float) -> Parts:
    yield props.lantern(shapes, x, y, z, 0.22)
    yield shapes.cylinder((x, y, z + 0.3), (x, y, 4), 0.012, IRON)


def cask(shapes: ShapeFactory, long: float = 0.85) -> PointCloud:
    """Return a barrel on its side, with its tap towards the room."""
    tap = line(shapes, [(0, -long, 0.2), (0, -long - 0.1, 0.2), (0, -long - 0.1, 0.13)], 0.02, IRON)
    lying = props.barrel(shapes, long).rotated_x(pi / 2).translated(0, 0, long * 0.41)
    return PointCloud.merge([lying, tap])


def fireplace(shapes: ShapeFactory) -> Parts:
    yield hanging(shapes, (0, 0, 1.1, 1.05), "#2a1810")
    for x in (-0.68, 0.68):
        yield box(shapes, (x, -0.2, 0), (0.34, 0.4, 1.05), STONE, _small_stones)
    yield box(shapes, (0, -0.15, 1.05), (1.6, 0.3, 2.3), STONE, _small_stones, 0.8)
    yield box(shapes, (0, -0.25, 1.02), (1.9, 0.5, 0.14), DARK_OAK, grain)
    yield from (
        shapes.cylinder((-0.4, y, 0.08), (0.4, y, 0.1), 0.07, DARK_OAK) for y in (-0.3, -0.45)
    )
    for n in range(9):
        high, wide = 0.42 + 0.2 * sin(n * 2.2) - 0.04 * abs(n - 4), 0.1 - 0.035 * (n % 2)
        tongue = ((wide * 0.7, 0), (wide, high * 0.25), (wide * 0.4, high * 0.65), (0, high))
        flame = revolved(shapes, tongue, ("#ff7a20", "#ffd060")[n % 2])
        yield emissive(flame).translated(0.075 * (n - 4), -0.2 - 0.1 * (n % 2), 0.14)


def _small_stones(along: Array, up: Array) -> Array:
    return masonry(along * 2.2, up * 2.2)


def bed(shapes: ShapeFactory, blanket: str) -> PointCloud:
    """Return a bed that lies along the wall, with its head to the west."""

    def drape(u: Array, v: Array) -> list[Array]:
        fold = 0.015 * np.sin(u * 31) * v
        return [
            -0.4 + 1.3 * u,
            0.4 - 0.9 * (v * 1.5).clip(max=1) + fold,
            0.6 - ramp(v, 0.6, 1) * 0.35,
        ]

    parts = [
        box(shapes, (0, 0, 0.28), (1.9, 0.85, 0.1), TIMBER, grain),
        box(shapes, (0, 0, 0.38), (1.8, 0.8, 0.19), WHITE),
        shapes.cylinder((-0.68, -0.33, 0.62), (-0.68, 0.33, 0.62), 0.13, WHITE),
        shapes.sphere((-0.68, -0.33, 0.62), 0.13, WHITE),
        shapes.surface(drape, lambda u, _: layered(blanket, (abs(u - 0.14) < 0.035, WHITE))),
    ]
    for x, high in ((-0.95, 1.05), (0.95, 0.75)):
        parts += [box(shapes, (x, y, 0), (0.08, 0.08, high), DARK_OAK) for y in (-0.44, 0.44)]
    return PointCloud.merge(parts)


def curtain(shapes: ShapeFactory, x: float, side: int, colour: str) -> PointCloud:
    """Return a curtain that hangs from `x`, and is tied back towards that side."""

    def position(u: Array, v: Array) -> list[Array]:
        spread = 0.2 + 0.32 * ramp(v, 0.3, 1) + 0.08 * ramp(v, 0.3, 0)
        return [x - side * u * spread, -0.16 + 0.035 * np.sin(u * 22), 0.35 + 2.35 * v]

    return shapes.surface(position, colour)


def sea_chart(u: Array, v: Array) -> Array:
    land = scaled_noise(u * 1.5, v, 0.3, 4)
    lines = (u * 7 % 1 < 0.04) | (v * 5 % 1 < 0.04)
    frame = (abs(u - 0.5) > 0.465) | (abs(v - 0.5) > 0.45)
    inks = ((lines, "#b8a478"), (land > 0.35, "#6a4a28"), (land > 0.45, "#b8a860"))
    return layered("#e4d4a4", *inks, (frame, "#b88a30"))


def black_flag(u: Array, v: Array) -> Array:
    x, y = (u - 0.5) * 1.45, v - 0.5
    skull = (np.hypot(x, y - 0.16) < 0.18) | ((abs(x) < 0.1) & (abs(y - 0.01) < 0.08))
    bones = (abs(abs(y + 0.22) - abs(x) * 0.4) < 0.03) & (abs(x) < 0.32)
    knobs = np.hypot(abs(x) - 0.32, abs(y + 0.22) - 0.128) < 0.048
    holes = (np.hypot(abs(x) - 0.075, y - 0.14) < 0.048) | (np.hypot(x, y - 0.05) < 0.022)
    cloth = layered("#24222a", (skull | bones | knobs, WHITE), (holes, "#24222a"))
    return np.asarray(cloth * (1 + 0.12 * np.sin(u * 19 + v * 3))[..., None])


def rug(shapes: ShapeFactory, long: float, deep: float) -> PointCloud:
    def weave(u: Array, v: Array) -> Array:
        edge = np.minimum((0.5 - abs(u - 0.5)) * long, (0.5 - abs(v - 0.5)) * deep * 0.5)
        lozenges = abs(u * 9 % 1 - 0.5) + abs(v * 3 % 1 - 0.5) < 0.25
        return layered(
            "#8c2428", (lozenges, "#c88c40"), (edge < 0.24, "#d8b060"), (edge < 0.18, "#24385c")
        )

    back, front = long * 0.45, long * 0.5
    corners = [(-front, -deep, 0.01), (front, -deep, 0.01), (back, 0, 0.01), (-back, 0, 0.01)]
    return shapes.panel(corners, weave)


def globe(shapes: ShapeFactory) -> PointCloud:
    def seas(u: Array, v: Array) -> Array:
        return blended(rgb("#5c98a0"), "#d8bc74", scaled_noise(u * 2, v, 0.25, 3) > 0.2)

    stand = ((0.24, 0), (0.05, 0.1), (0.07, 0.4), (0.03, 0.68))
    ring = [(0.35 * cos(n * tau / 24), 0, 1 + 0.35 * sin(n * tau / 24)) for n in range(25)]
    return PointCloud.merge(
        [
            revolved(shapes, stand, DARK_OAK),
            shapes.sphere((0, 0, 1), 0.31, seas),
            line(shapes, ring, 0.016, "#d8a838").rotated_z(0.6),
        ]
    )


def coil(shapes: ShapeFactory) -> PointCloud:
    turns = [(0.3 * cos(n * 0.4), 0.3 * sin(n * 0.4), 0.04 + n * 0.0042) for n in range(64)]
    return line(shapes, turns, 0.034, ROPE)
