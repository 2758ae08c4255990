"""Bake the boarding backdrop: two grappled ships, seen from on board.

The player's bow is to the left and the enemy's stern to the right. Lengths are in metres. The decks
are at z = 0, and the camera looks north along the gap between them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pygame

from game.client.base.noise import Array, Axis, ramp
from sprites.career.files import BACKDROP
from sprites.career.noise import fractal_noise
from sprites.career.sea import seas
from sprites.career.sea.curves import bezier, shrouds, tube
from sprites.career.sea.weather import WEATHERS
from sprites.liveries import skull
from sprites.modelling import PointCloud, ShapeFactory, Texture, Vector, layered, rgb
from sprites.output import save
from sprites.pictures import mix, with_brightness
from sprites.renderer import Renderer
from sprites.ship_builder import IRON

_HORIZON = 0.3  # how far down the picture
_HORIZON_IN_WIDTHS = _HORIZON * BACKDROP[1] / BACKDROP[0]  # the same, in widths
_CAMERA_HEIGHT, _CAMERA_DISTANCE, _FOCAL_LENGTH = 3.3, 18.0, 0.866  # the last is in widths
_OAK, _TAR, _HEMP, _BRASS = "#7d522c", "#2c2119", "#c9a66b", "#e2b24c"
_INSIDE = {-1: "#8a2a1e", 1: "#2b5562"}  # the paint of each ship's bulwarks
_GAP, _KEEL = 0.75, 6.0  # from the middle of the gap to each ship's side, and to her masts
_RAIL, _CABIN = 1.05, 7.0
_SHOT_PILE = (
    (0, 0, 0), (0.22, 0, 0), (0.44, 0, 0), (0.11, 0.1, 0.18), (0.33, 0.1, 0.18), (0.22, 0.15, 0.35),
)  # fmt: skip


@dataclass(frozen=True)
class _PerspectiveRenderer(Renderer):
    def _project(self, points: Array) -> Array:
        columns, rows = _to_screen(points)
        side = self.size * self.supersample
        pixels: Array = (rows * side).astype(int) * side + (columns * side).astype(int)
        return pixels

    def _lighting(self, model: PointCloud, visible: Array) -> Array:
        sun = np.array(self.sun, np.float32) / np.linalg.norm(self.sun)
        points, normals, glow = model.points[visible], model.normals[visible], model.glow[visible]
        facing = (
            normals
            * np.sign((normals * ((0, -_CAMERA_DISTANCE, _CAMERA_HEIGHT) - points)).sum(1))[:, None]
        ) @ sun
        direct = np.maximum(facing, glow) * np.where(
            self._in_shadow(model, sun, visible), 0.2 + glow * 1.3, 1
        )
        light: Array = rgb(self.skylight) + with_brightness(rgb(self.sunlight), 0.8 * direct)
        return (light * model.colours[visible]).clip(max=1)

    def _cast_shadow(self, model: PointCloud) -> Array:
        return np.zeros((self.size * self.supersample,) * 2, np.float32)


def _to_screen(points: Array) -> tuple[Array, Array]:
    """Return how far across and down the picture each point is, both in picture widths."""
    scale = _FOCAL_LENGTH / (points[:, 1] + _CAMERA_DISTANCE)
    return 0.5 + points[:, 0] * scale, _HORIZON_IN_WIDTHS + (_CAMERA_HEIGHT - points[:, 2]) * scale


def _inner(y: Any, ship: int) -> Any:
    """Return how far the ship's near side is from the middle of the gap."""
    taper = 5.2 * ramp(y, -3, 15) ** 1.5 if ship < 0 else 2.2 * ramp(y, -3, 9) ** 1.3
    return _GAP + taper


def _outer(y: Any, ship: int) -> Any:
    return 2 * _KEEL - _inner(y, ship)


def _timber(colour: str, along: Array, across: Array) -> Array:
    """Return the colours of planks one unit wide, with their seams, butts and grain."""
    plank = np.floor(across)
    run = along / 4 + plank * 0.37
    tone = (
        1
        + 0.08 * fractal_noise(plank * 3.3, np.floor(run) * 2.7)
        + 0.06 * fractal_noise(across * 7, along * 1.1 + plank)
    )
    seams = ramp(0.5 - abs(across % 1 - 0.5), 0, 0.07) * ramp(run % 1, 0, 0.012)
    return with_brightness(rgb(colour), tone * (0.45 + 0.55 * seams))


def _boards(colour: str, long: float, count: float) -> Texture:
    return lambda u, v: _timber(colour, u * long, v * count)


def _rope_texture(u: Array, v: Array) -> Array:
    return with_brightness(rgb(_HEMP), 0.8 + 0.25 * np.sin(u * 260 + v * 2 * np.pi))


def _shade(x: Array, y: Array) -> Array:
    """Return the brightness under the shadows of the masts and shrouds behind the camera."""
    across, up = (x - y * 1.43) % (2 * _KEEL) - _KEEL, y + 16
    fan = (across - 1.5) / (2.2 - up * 0.1)
    ropes = np.maximum(
        ramp(abs(fan * 2 % 1 - 0.5), 0.13, 0.03), ramp(abs(up * 1.7 % 1 - 0.5), 0.12, 0.03)
    )
    shadow = np.maximum(ropes * (abs(fan) < 0.8) * 0.7, ramp(abs(across + 1.6), 0.7, 0.4))
    light: Array = 1.04 - 0.26 * shadow * ramp(y, 1, -4)
    return light


def _decks(side: int) -> PointCloud:
    """Return the decks as one point a pixel, since perspective would waste most of a grid."""
    columns, rows = np.meshgrid(Axis.across(0, 1, side).values(), Axis.across(0, 1, side).values())
    below = rows - _HORIZON_IN_WIDTHS
    far = _CAMERA_HEIGHT * _FOCAL_LENGTH / below[below > 0.08]
    x, y = (columns[below > 0.08] - 0.5) * far / _FOCAL_LENGTH, far - _CAMERA_DISTANCE

    ours = x < 0
    inner = np.where(ours, _inner(y, -1), _inner(y, 1))
    bridge = (abs(x) < inner + 0.6 + 0.1 * fractal_noise(np.floor(y * 2) * 2.9, y * 0)) & (
        abs(y + 4.75) < 4.75
    )
    bridge &= y * 2 % 1 > 0.12
    aboard = (
        (abs(x) > inner) & (abs(x) < 2 * _KEEL - inner) & (y < np.where(ours, 15, _CABIN + 0.1))
    )
    colours = np.where(ours[:, None], _timber("#a06f42", y, x * 3), _timber("#c9ac7c", y, x * 3))
    grime = (
        1
        + 0.05 * fractal_noise(x * 0.9, y * 0.7)
        - 0.3 * ramp(y, -7, -13)
        - 0.2 * ramp(abs(x) - inner, 0.6, 0)
    )
    beside = ramp(abs(x) - inner, 0.95, 0.55) * ramp(abs(y + 4.75), 5.05, 4.7)
    covering = layered(_INSIDE[1], (ours, _INSIDE[-1]))
    colours = np.where((abs(x) - inner < 0.26)[:, None], covering, colours)
    scorch = ramp(fractal_noise(x * 0.8 + 3, y * 0.6) + 0.3 * fractal_noise(x * 6, y * 4), 1, 2)
    colours = with_brightness(
        colours, grime * (1 - 0.5 * beside) * (1 - 0.45 * scorch) * _shade(x, y)
    )
    gangway = with_brightness(
        _timber("#b99660", x * 0.05 + 1.5, y * 2), 1 + 0.08 * fractal_noise(x * 2, y * 24)
    )
    colours = np.where(bridge[:, None], gangway, colours)
    nails = np.hypot(abs(x) - inner - 0.25, (y * 2 % 1 - 0.55) * 0.3) < 0.03
    colours = mix(colours, rgb(_TAR), (bridge & nails) * 0.8)
    gulf = ~aboard & ~bridge & (y < 0) & (abs(x) < inner)
    water = with_brightness(
        rgb("#0a3346"), (1 + 0.4 * fractal_noise(x * 9, y * 7)) * ramp(abs(x) - inner, 0.1, -0.4)
    )
    colours = np.where(gulf[:, None], water, colours)
    points = np.stack([x, y, x * 0], axis=1)
    up = np.broadcast_to(np.array([0, 0, 1], np.float32), colours.shape)
    return PointCloud(points, up, colours.astype(np.float32), x * 0).filtered(
        aboard | bridge | gulf
    )


def _bulwarks(shapes: ShapeFactory, ship: int) -> Iterator[PointCloud]:
    end = 15 if ship < 0 else _CABIN
    ys = np.linspace(0.3, end, 60)
    for edge in (_inner, _outer):
        line = np.stack([ship * edge(ys, ship), ys, _RAIL + 0.7 * ramp(ys, 4, 15) ** 2], axis=1)
        if edge is _outer:
            yield _wall(shapes, line, 0, _boards(_INSIDE[ship], end, 4))
        else:
            yield _wall(shapes, line, -2.6, _topsides(ship))
        yield tube(shapes, line, 0.09, _OAK)
        for x, y, z in line[::5]:
            inboard = ship * (0.08 if edge is _inner else -0.08)
            yield shapes.block((x + inboard, y, 0), (0.15, 0.15, z + 0.2), _OAK, _HEMP)
    x = ship * _inner(0.3, ship)
    yield shapes.block((x, 0.3, 0), (0.28, 0.28, 1.35), _boards(_OAK, 1, 1), _HEMP)
    yield shapes.sphere((x, 0.3, 1.46), 0.16, _BRASS)


def _topsides(ship: int) -> Texture:
    def texture(u: Array, v: Array) -> Array:
        band = _timber(_INSIDE[ship], u * 12, v * 14)
        return mix(_timber("#5a3a20", u * 12, v * 14), band, (v > 0.72) * 1.0) * (
            0.4 + 0.7 * v[..., None]
        )

    return texture


def _wall(shapes: ShapeFactory, top: Array, foot: float, texture: Texture) -> PointCloud:
    def position(u: Array, v: Array) -> list[Array]:
        x, y, z = (np.interp(u[:, :1], np.linspace(0, 1, len(top)), top[:, i]) for i in range(3))
        return [x, y, foot + (z - foot) * v]

    return shapes.surface(position, texture)


def _gun(shapes: ShapeFactory) -> PointCloud:
    """Return a gun that points east from the origin."""
    parts = [shapes.block((0, 0, 0.16), (1.25, 0.62, 0.4), _boards("#8a3a22", 1, 2), _OAK, 0.9)]
    s = np.linspace(0, 1, 90)
    rings = sum(np.exp(-(((s - at) / 0.015) ** 2)) for at in (0.06, 0.36, 0.6, 0.97))
    barrel = np.linspace((-0.65, 0, 0.68), (1.35, 0, 0.84), 90)

    def iron(u: Array, v: Array) -> Array:
        return mix(
            rgb("#26282e"), rgb("#8e98a6"), np.exp(-(((abs(v - 0.5) - 0.37) / 0.04) ** 2)) * 0.6
        )

    parts.append(tube(shapes, barrel, 0.21 - 0.08 * s + 0.03 * rings, iron))
    parts += [
        shapes.sphere(barrel[0], 0.2, "#30333a"),
        shapes.sphere((-0.92, 0, 0.66), 0.08, "#30333a"),
    ]
    for x in (-0.4, 0.4):
        parts.append(shapes.cylinder((x, -0.32, 0.2), (x, -0.42, 0.2), 0.2, IRON))
        parts.append(shapes.cylinder((x, -0.42, 0.2), (x, -0.44, 0.2), 0.19, "#a87a44", 0))
        parts.append(shapes.sphere((x, -0.44, 0.2), 0.05, IRON))
    return PointCloud.merge(parts)


def _barrel(shapes: ShapeFactory, x: float, y: float) -> Iterator[PointCloud]:
    def staves(u: Array, v: Array) -> Array:
        hoops = abs(abs(abs(u - 0.5) - 0.3) - 0.12) < 0.03
        return mix(_timber("#94622f", u, v * 16), rgb(IRON), hoops * 1.0)

    girth = 0.3 + 0.08 * np.sin(np.linspace(0, np.pi, 20))
    yield tube(shapes, np.linspace((x, y, 0), (x, y, 0.95), 20), girth, staves)
    yield shapes.cylinder((x, y, 0.93), (x, y, 0.94), 0.3, "#b98c54", 0)


def _lantern(shapes: ShapeFactory, x: float, y: float, z: float) -> Iterator[PointCloud]:
    def panes(u: Array, v: Array) -> Array:
        return layered("#ffdf86", (v * 6 % 1 < 0.2, IRON), (u < 0.12, IRON))

    glass = shapes.cylinder((x, y, z), (x, y, z + 0.45), 0.14, panes, 1.4)
    yield glass._replace(glow=glass.glow + 1)
    yield shapes.cylinder((x, y, z + 0.45), (x, y, z + 0.68), 0.24, _BRASS, 0.05)


def _mast(shapes: ShapeFactory, ship: int, y: float) -> Iterator[PointCloud]:
    x = ship * _KEEL

    def rope_bands(u: Array, v: Array) -> Array:
        rope = with_brightness(rgb(_TAR), 1.4 + 0.5 * np.sin(u * 900))
        return mix(_timber("#96652f", u * 2, v * 8), rope, (u * 6 % 1 > 0.8) * 1.0)

    def sail(u: Array, v: Array) -> list[Array]:
        across = u * 2 - 1
        folds = (
            fractal_noise(np.arctan2(v + 0.1, 1.1 - abs(across)) * 8, v + ship) * 0.16 * across**2
        )
        return [
            x + across * 4.3,
            y + 0.6 + 1.3 * (1 - across**2) + folds,
            4.6 + 0.9 * (1 - across**2) * (1 - v) + v * 5.4,
        ]

    def canvas(u: Array, v: Array) -> Array:
        hem, mark = (abs(u - 0.5) > 0.492) | (v < 0.016), skull((u - 0.5) * 5.2, (0.5 - v) * 3.2)
        cloth = (
            layered("#3c3940", (hem | mark, "#e6dcc3"))
            if ship < 0
            else layered("#f6e8c6", (hem, "#b8975f"))
        )
        return with_brightness(
            cloth,
            np.where(u * 18 % 1 < 0.05, 0.85, 1) * (0.95 + 0.03 * fractal_noise(u * 20, v * 4)),
        )

    yield shapes.cylinder((x, y, 0), (x, y, 9), 0.36, rope_bands, 0.85)
    yield shapes.cylinder((x, y, 0), (x, y, 0.3), 0.6, _TAR, 0.65)
    yield shapes.surface(sail, canvas, glow=0.45)
    yield shapes.cylinder((x - 1.1, y - 0.8, 0.85), (x + 1.1, y - 0.8, 0.85), 0.08, _OAK)
    for off in (-1.0, 1.0):
        yield shapes.block((x + off, y - 0.8, 0), (0.17, 0.17, 1.1), _OAK, _HEMP)
        sheet = [(x + off * 4.3, y + 0.6, 4.6), (x + off * 4.7, y, 2.4), (x + off * 5.2, 1, _RAIL)]
        yield tube(shapes, bezier(sheet), 0.022, _HEMP)
    for off in (-0.7, -0.35, 0.35, 0.7):
        yield shapes.cylinder((x + off, y - 0.8, 0.7), (x + off * 0.6, y - 0.3, 9), 0.016, _HEMP)
        hank = [
            (x + off, y - 0.9, 0.95),
            (x + off - 0.35, y - 0.9, 0),
            (x + off + 0.35, y - 0.9, 0),
            (x + off, y - 0.9, 0.95),
        ]
        yield tube(shapes, bezier(hank), 0.035, _rope_texture)
    ys = np.linspace(y - 1.4, y + 3.4, 5)
    for edge in (_inner, _outer):
        feet = np.stack([ship * edge(ys, ship), ys, ys * 0 + _RAIL], axis=1)
        yield shrouds(shapes, feet, (x, y, 14), 0.026, _TAR)
        for foot in feet:
            yield from (
                shapes.sphere(foot + ((x, y, 14) - foot) * up, 0.1, "#4a2e18")
                for up in (0.025, 0.06)
            )


def _cabin(shapes: ShapeFactory) -> Iterator[PointCloud]:
    left, right, high = _inner(_CABIN, 1), _outer(_CABIN, 1), 2.4

    def front(u: Array, v: Array) -> Array:
        bay = abs(u * 5 % 1 - 0.5)
        door = (abs(u - 0.3) < 0.065) & (v < 0.8 - 9 * (u - 0.3) ** 2)
        frame = (bay < 0.3) & (abs(v - 0.58) < 0.19) & (abs(u - 0.3) > 0.1)
        pane = frame & (bay < 0.25) & (abs(v - 0.58) < 0.16)
        lit = pane & ((u * 40 + v * 14) % 1 > 0.2) & ((u * 40 - v * 14) % 1 > 0.2)
        gilt = frame | (bay > 0.46) | (abs(v - 0.93) < 0.035)
        woodwork = layered(_BRASS, (pane, IRON), (lit, "#ffe9a0"), (door, "#24160e"))
        return mix(_timber(_INSIDE[1], u * 6, v * 9), woodwork, (gilt | door) * 1.0)

    yield _wall(shapes, np.array([(left, _CABIN, high), (right, _CABIN, high)]), 0, front)
    corners = [
        (left + 0.9, 13, high),
        (left, _CABIN, high),
        (right, _CABIN, high),
        (right - 0.9, 13, high),
    ]
    yield _wall(shapes, np.array(corners[:2]), -2.6, _topsides(1))
    yield shapes.panel(corners, _boards("#c4a272", 1, 9))
    for start, end in pairwise([*corners, corners[0]]):
        yield shapes.cylinder((*start[:2], high + 0.8), (*end[:2], high + 0.8), 0.07, _OAK)
        yield shapes.cylinder(start, end, 0.08, _BRASS)
        for foot in np.linspace(start, end, 17):
            yield shapes.cylinder(foot, foot + np.array([0, 0, 0.8]), 0.06, "#d8b878", 0.55)
    for x, y, z in corners:
        yield from _lantern(shapes, x, y, z + 0.85)


def _grapnel(shapes: ShapeFactory, start: Vector, hook: Vector) -> Iterator[PointCloud]:
    yield tube(
        shapes, bezier([start, np.add(start, hook) / 2 - (0, 0, 0.35), hook]), 0.032, _rope_texture
    )
    way = np.sign(hook[0] - start[0])
    crown = (hook[0] + way * 0.4, hook[1] - 0.1, hook[2])
    yield shapes.cylinder(hook, crown, 0.035, "#9aa2ac")
    for y, z in ((0, 0.3), (-0.2, -0.28), (0.25, -0.1)):
        fluke = [crown, np.add(crown, (way * 0.12, y, z)), np.add(crown, (-way * 0.25, y, z))]
        yield tube(shapes, bezier(fluke), np.linspace(0.04, 0.01, 48), "#9aa2ac")


def _gear(shapes: ShapeFactory) -> Iterator[PointCloud]:
    gun = _gun(shapes)
    for ship in (-1, 1):
        yield from _bulwarks(shapes, ship)
        yield from _mast(shapes, ship, 2.6)
        for x, y, aim in ((9.3, 1.2, ship), (8.6, 4.6, ship), (3.0, 1.2, -ship)):
            mirror = np.array([aim, 1, 1], np.float32)
            aimed = gun._replace(points=gun.points * mirror, normals=gun.normals * mirror)
            yield aimed.translated(ship * x, y)
        for x, y, z in _SHOT_PILE:
            yield shapes.sphere((ship * (4.1 + x), 0.8 + y, 0.11 + z), 0.115, "#3a3d46")
    for x, y in ((-7.5, 2.0), (-7.0, 3.2), (-4.3, 5.5), (7.4, 1.7), (4.6, 5.8)):
        yield from _barrel(shapes, x, y)
    yield from _cabin(shapes)
    yield shapes.cylinder((-_KEEL, 10.5, -0.1), (-_KEEL, 22, 4.4), 0.26, _OAK, 0.5)
    yield shapes.cylinder((-_KEEL, 21, 4.0), (-_KEEL, 2.6, 12), 0.03, _TAR)
    for start, end, ship in ((0.7, 0.6, -1), (3.6, 4.4, 1), (8.5, 6.2, -1)):
        yield from _grapnel(
            shapes,
            (ship * _inner(start, ship), start, _RAIL + 0.1),
            (-ship * _inner(end, -ship), end, _RAIL + 0.15),
        )
    yield from _grapnel(shapes, (3.6, 2.6, 7.0), (-_inner(6, -1), 6, _RAIL + 0.2))
    yield from _grapnel(shapes, (-4.6, 2.6, 8.5), (_inner(_CABIN, 1), _CABIN - 0.2, 3.2))


def backdrop() -> pygame.Surface:
    side = 2000  # slightly supersampled, to smooth the rigging
    renderer = _PerspectiveRenderer(
        side, 17, 0, elevation=9, sun=(-0.6, -0.42, 0.68), skylight="#767c96", supersample=1
    )
    model = PointCloud.merge([_decks(side), *_gear(ShapeFactory(14 / side))])
    columns, rows = _to_screen(model.points)
    ships = renderer.draw(
        model.filtered((abs(columns - 0.5) < 0.5) & (abs(rows - 0.5) < 0.5)), shadow=0
    )
    image = seas.view(WEATHERS["good"], _HORIZON)
    image.blit(pygame.transform.smoothscale(ships, (image.width, image.width)))
    return image


def bake() -> None:
    save(backdrop(), "career/deck")
