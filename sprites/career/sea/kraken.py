"""Bake the kraken, rising to the left, in four frames that loop."""

from collections.abc import Iterator
from math import tau
from typing import NamedTuple

import numpy as np
import pygame

from game.client.base.noise import Array, Gradient, ramp
from sprites.career.noise import fractal_noise
from sprites.career.sea.curves import bezier, tube
from sprites.career.sea.side_view import SIDE_VIEW, foam, posterized_row, render_afloat
from sprites.modelling import PointCloud, ShapeFactory, layered, rgb
from sprites.output import save
from sprites.pictures import mix, with_brightness

_FRAMES = 4
_SKIN = Gradient((0, "#12060f"), (0.35, "#2e1022"), (0.7, "#6c222c"), (1, "#b4603f"))
_BELLY, _SUCKER, _FANG = "#a8705c", "#d4ac8c", "#efe4c4"
_MAW, _JAW = (0.025, 0.128), (0.145, 0.105)  # its middle and its reach, across and up


class Arm(NamedTuple):
    x: float
    y: float
    length: float
    girth: float
    lean: float  # radians to the left of upright
    sway: float
    curl: float  # to the left if positive, and the suckers are inside it


_ARMS = (
    Arm(-0.24, 0.12, 1.55, 0.062, 0.0, 0.5, 9), Arm(0.5, 0.16, 1.5, 0.058, -0.05, -0.42, 8),
    Arm(-0.44, 0.0, 1.0, 0.05, 0.12, 0.6, 8), Arm(0.05, 0.26, 1.45, 0.045, 0.0, -0.4, -9),
    Arm(0.55, -0.06, 0.62, 0.042, -0.05, 0.6, -9), Arm(-0.27, -0.2, 0.55, 0.044, 0.6, 0.6, -8),
    Arm(0.34, -0.26, 0.42, 0.038, -0.25, 0.6, 8),
)  # fmt: skip


def _arm(shapes: ShapeFactory, arm: Arm, phase: float) -> Iterator[PointCloud]:
    s = np.linspace(0, 1, 200)
    angle = arm.lean + arm.sway * np.sin(s * 7 + 3.4) + 0.3 * s**0.5 * np.sin(s * 6 - phase)
    angle += arm.curl * (1 + 0.2 * np.cos(phase)) * ramp(s, 0.55, 1) ** 2.6
    ahead = np.stack([-np.sin(angle), 0 * s - 0.1 * s, np.cos(angle)], axis=1)
    path = np.cumsum(ahead, axis=0) * arm.length / len(s) + (arm.x, arm.y, -0.05)
    girth, inward = arm.girth * 1.2 * (1 - s) ** 0.85 + 0.002, np.sign(arm.curl)

    def skin(u: Array, v: Array) -> Array:
        under = np.sin(v * tau) * -inward
        tone = 0.46 + 0.2 * under + 0.22 * fractal_noise(u * arm.length * 50, v * 12 + arm.x * 40)
        rings = 1 - 0.12 * np.sin(u * arm.length * 260) ** 8
        return with_brightness(
            mix(_SKIN(tone) / 255, rgb(_BELLY), ramp(under, 0.3, 0.9) * 0.8), rings
        )

    yield tube(shapes, path, girth, skin)
    inside = np.stack([-np.cos(angle), 0 * s, -np.sin(angle)], axis=1) * inward
    at, row = 0.04, 0
    while at < 0.95:
        i, turn = int(at * len(s)), (0.75, 1.4)[row % 2]
        out = inside[i] * np.sin(turn) - (0, np.cos(turn), 0)
        base, size = path[i] + out * girth[i] * 0.85, girth[i] * 0.27
        yield shapes.cylinder(base, base + out * size * 1.3, size * 0.8, _SUCKER, 1.35)
        yield shapes.sphere(base + out * size * 0.65, size * 0.78, "#4a0e1c")
        at, row = at + girth[i] * 0.42 / arm.length, row + 1


def _mouth_distance(x: Array, z: Array, gape: float) -> Array:
    """Return the distance from the middle of the mouth, scaled to be 1 at the lips."""
    reach: Array = np.hypot((x - _MAW[0]) / _JAW[0], (z - _MAW[1]) / (_JAW[1] * gape))
    return reach


def _head(shapes: ShapeFactory, gape: float) -> PointCloud:
    def shell(u: Array, v: Array) -> list[Array]:
        z = v * 0.86 - 0.04
        radius = np.interp(v, (0, 0.14, 0.3, 0.45, 0.6), (0.32, 0.26, 0.235, 0.25, 0.26))
        radius = radius * np.sqrt(1 - ramp(v, 0.58, 1) ** 2.4)
        turn = (u * 1.2 - 0.1) * np.pi
        return [0.11 + 0.16 * v**2 - radius * np.cos(turn), -radius * np.sin(turn) * 0.8, z]

    def position(u: Array, v: Array) -> list[Array]:
        x, y, z = shell(u, v)
        furrows = abs(fractal_noise(u * 17, v * 5)) * 0.02 + fractal_noise(u * 60, v * 60) * 0.004
        return [
            x + 0.3 * furrows,
            y + furrows + 0.09 * ramp(_mouth_distance(x, z, gape), 1, 0.5),
            z,
        ]

    def skin(u: Array, v: Array) -> Array:
        x, _, z = shell(u, v)
        tone = (
            0.4
            + 0.2 * abs(fractal_noise(u * 17, v * 5))
            + 0.1 * fractal_noise(u * 44, v * 50)
            - 0.22 * u
        )
        tone += 0.3 * ramp(fractal_noise(u * 70, v * 80), 0.9, 1.3) + 0.12
        maw = _mouth_distance(x, z, gape)
        gullet = with_brightness(rgb("#c81e14"), ramp(maw, 0.3, 1.1) ** 2)
        return mix(_SKIN(tone) / 255, gullet, ramp(maw, 1.08, 0.98))

    return shapes.surface(position, skin)


def _lumpy(u: Array, v: Array) -> Array:
    return _SKIN(0.36 + 0.18 * fractal_noise(u * 24, v * 9)) / 255


def _jaws(shapes: ShapeFactory, gape: float) -> Iterator[PointCloud]:
    def lip(turn: float | Array) -> Array:
        out = (
            _MAW[0] + _JAW[0] * np.cos(turn),
            -0.19 - 0.03 * np.cos(turn),
            _MAW[1] + _JAW[1] * gape * np.sin(turn),
        )
        return np.stack(out, axis=-1)

    def ivory(u: Array, v: Array) -> Array:
        return mix(rgb("#5c1c14"), rgb(_FANG), ramp(u, 0, 0.6))

    turns, rng = np.linspace(0, tau, 120), np.random.default_rng(4)
    yield tube(shapes, lip(turns), 0.015 + 0.003 * np.sin(turns * 17), _lumpy)
    for jaw in (1, -1):
        for tooth, turn in enumerate(np.linspace(0.35, 2.8, 11) * jaw):
            long = (0.04, 0.075, 0.105)[(tooth % 2) * (1 + (tooth % 6 == 1))] * rng.uniform(
                0.75, 1.15
            )
            root, hook = lip(turn) + np.array([0, 0.008, 0]), -np.cos(turn) * long * 0.55
            knots = [(0, 0, 0), (hook * 0.2, -0.02, -jaw * long * 0.6), (hook, -0.02, -jaw * long)]
            yield tube(
                shapes, root + bezier(knots), np.linspace(0.005 + long * 0.09, 0.0003, 48), ivory
            )


def _eye(
    shapes: ShapeFactory, x: float, y: float, radius: float, outward: int
) -> Iterator[PointCloud]:
    centre = np.array([x, y, 0.335])
    ball = shapes.sphere(centre.tolist(), radius, "#000000", glow=1)
    across, _, up = ((ball.points - centre) / radius).T
    across = across + 0.22
    fire = Gradient((0, "#fffbb0"), (0.45, "#ffd21e"), (0.8, "#f06a0c"), (1, "#6a0c08"))
    iris = (
        fire(np.hypot(across, up) + 0.1 * fractal_noise(np.arctan2(up, across) * 9, up * 0)) / 190
    )
    pupil = abs(across) < 0.17 * (1 - (up / 0.8) ** 2)
    yield ball._replace(colours=np.where(pupil[:, None], layered("#050203"), iris))

    # The brow is drawn down towards the maw, which is what makes it glare.
    for knots, girth in (
        ([(-1.5, -0.3, -0.45), (-0.3, -1.5, 0.7), (0.9, -0.7, 1.25), (1.7, 0.7, 1.35)], 0.42),
        ([(-1.3, -0.3, -0.4), (-0.2, -1.0, -1.3), (1.3, -0.5, -0.9), (1.2, 0.3, 0.9)], 0.24),
    ):
        lid = centre + bezier(knots) * (outward, 1, 1) * radius
        yield tube(
            shapes, lid, radius * girth * np.sin(np.linspace(0.15, 3, len(lid))) ** 0.7, _lumpy
        )


def _with_highlights(model: PointCloud) -> PointCloud:
    glance = np.array([0.25, -0.86, 0.44], np.float32)
    shine = abs(model.normals @ (glance / np.linalg.norm(glance))) ** 70
    edge = (1 - abs(model.normals[:, 1])) ** 3  # a rim light sets it off from a dark sky
    return model._replace(
        colours=model.colours
        + with_brightness(rgb("#ffe0d8"), shine * 0.26)
        + with_brightness(rgb("#4c8c96"), edge * 0.4)
    )


def frame(number: int) -> pygame.Surface:
    shapes, phase = SIDE_VIEW.shapes, tau * number / _FRAMES
    gape = 1 + 0.13 * np.sin(phase)
    face = [
        *_jaws(shapes, gape),
        *_eye(shapes, 0.14, -0.175, 0.062, 1),
        *_eye(shapes, -0.06, -0.125, 0.05, -1),
    ]
    parts = [PointCloud.merge([_head(shapes, gape), *face]).translated(0, 0, 0.012 * np.cos(phase))]
    for index, arm in enumerate(_ARMS):
        parts += _arm(shapes, arm, phase + index * 2.4)
    model = PointCloud.merge(parts)
    return render_afloat(_with_highlights(model), foam(model, 0.03, seed=number))


def bake() -> None:
    sheet = posterized_row([frame(number) for number in range(_FRAMES)])
    save(sheet, "career/kraken")
