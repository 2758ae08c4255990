"""Poses a ship's masts and sails, and draws them as polygons, which are sharp at any zoom."""

from dataclasses import dataclass, field
from functools import cache
from math import cos, sin

import numpy as np
from pygame import Color, Rect, Surface, Vector2, draw

from game.client.base.liveries import Livery
from game.client.base.noise import Array
from game.client.modes.battle.framing import SLANT, UPRIGHT
from game.client.modes.battle.rig_model import Line, RigModel, Sail

FALLEN = 1.9  # radians through which a mast has fallen when it is lost from sight

_SUN = np.array((-0.5, -0.55, 0.67), np.float32)
_SHADES = 20
_SPAR, _ROPE, _EDGE = Color("#5e3c1e"), Color("#33261b"), Color("#1b1410")
_HEM, _HOLE, _SPLINTERS = Color("#f6ecd2"), Color("#175f8c"), Color("#f0d29a")


@dataclass(slots=True)
class Trim:
    """Says how a rig stands. Angles are in radians, and positive to port."""

    heel: float = 0
    brace: float = 0  # of the yards, from square
    boom: float = 0  # from right aft
    fill: float = 1  # from 0, shaking in the wind, to 1, drawing well
    furl: float = 0  # from full sail to battle sail
    torn: float = 0
    sunk: float = 0  # model units by which she has settled
    falls: list[float] = field(default_factory=list)  # by mast


@cache
def _shades(canvas: str) -> list[Color]:
    dark, light = Color(canvas).lerp("#0a0614", 0.42), Color(canvas).lerp("#fff4dc", 0.26)
    half = _SHADES // 2
    return [dark.lerp(canvas, n / half) for n in range(half)] + [
        Color(canvas).lerp(light, n / half) for n in range(half + 1)
    ]


def _posed(model: RigModel, trim: Trim, angle: float, time: float) -> Array:
    """Return the east, north and height of every point, for a bow `angle` from east."""
    full, furled = model.shapes
    x, y, z, belly = full + (furled - full) * trim.furl
    belly *= trim.fill + (1.08 - trim.fill) * 0.55 * np.sin(model.phase + time * 13)
    lee = max(-1.0, min(1.0, trim.boom * 6))
    x = x - model.pivot + belly * np.array((0, 1, 0, 0))[model.trim]
    y = y + belly * np.array((0, 0, lee, lee))[model.trim]
    swing = np.array((0, trim.brace, -trim.boom, 0))
    c, s = np.cos(swing)[model.trim], np.sin(swing)[model.trim]
    x, y = x * c - y * s + model.pivot, x * s + y * c
    lean = np.array([*trim.falls, -trim.heel]) + trim.heel
    c, s = np.cos(lean)[model.mast], np.sin(lean)[model.mast]
    z = z - model.deck + model.tatter * trim.torn
    y, z = y * c + z * s, np.maximum(0, z * c - y * s + model.deck - trim.sunk)
    return np.stack([x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle), z], 1)


def _lights(model: RigModel, points: Array) -> list[int]:
    """Return each panel's shade. Canvas lets the sun through, so either face may be the lit one."""
    corners = points[model.panels]
    (ax, ay, az), (bx, by, bz) = (
        (corners[:, 3] - corners[:, 0]).T,
        (corners[:, 5] - corners[:, 2]).T,
    )
    normals = np.stack([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx], 1)
    light = abs(normals @ _SUN) / (np.sqrt((normals * normals).sum(1)) + 1e-9)
    shades: list[int] = ((0.2 + 0.8 * light) * _SHADES).astype(int).tolist()
    return shades


def draw_rig(
    screen: Surface,
    model: RigModel,
    trim: Trim,
    livery: Livery,
    *,
    at: Vector2,
    scale: float,
    angle: float,
    time: float,
) -> tuple[Rect, Vector2]:
    """Draw a rig at `scale` pixels to a model unit. Return its bounds, and its flagstaff's top."""
    points = _posed(model, trim, angle, time)
    view = np.array([[scale, 0], [0, -scale * SLANT], [0, -scale * UPRIGHT]])
    flat = points @ view + tuple(at)
    pixels, north = flat.tolist(), points[:, 1].tolist()
    shades, lights = _shades(livery.canvas), _lights(model, points)

    def draw_line(line: Line) -> None:
        start, end, width = line
        thick = max(1, round(width * scale))
        draw.aaline(screen, _SPAR if width else _ROPE, pixels[start], pixels[end], thick)

    def draw_sail(sail: Sail) -> None:
        ends = model.panel_lists[sail.panels[0]][0], model.panel_lists[sail.panels[-1]][3]
        for panel in sail.panels[:: 1 if north[ends[0]] > north[ends[1]] else -1]:
            draw.polygon(
                screen, shades[lights[panel]], [pixels[n] for n in model.panel_lists[panel]]
            )
        for colour, parts in ((livery.ink, sail.ink), (livery.canvas, sail.cut_out)):
            for part in parts:
                draw.polygon(screen, colour, pixels[part])
                draw.aalines(screen, colour, True, pixels[part])
        for torn, hole in sail.holes:
            if torn < trim.torn:
                draw.polygon(screen, _HOLE, pixels[hole])
                draw.aalines(screen, _EDGE, True, pixels[hole])
        draw.lines(screen, _HEM, False, [(x, y - 1) for x, y in pixels[sail.foot]], 2)
        draw.aalines(screen, _EDGE, True, [pixels[n] for n in sail.outline])
        for spar in sail.spars:
            draw_line(spar)

    parts: list[tuple[float, Sail | Line]] = []
    for mast, fall in zip(model.masts, trim.falls, strict=True):
        if fall:
            parts.append((north[mast.foot], (mast.foot, mast.stump, 0.024)))
        if abs(fall) < FALLEN:
            parts.append((north[mast.foot], (mast.foot, mast.head, 0.016)))
            parts += [
                (north[rope[1]] * 0.5 + north[mast.foot] * 0.5, rope)
                for rope in mast.ropes
                if not fall
            ]
            # A heel must not put a sail on the wrong side of its own mast.
            lean = (north[mast.head] - north[mast.foot]) / max(0.01, points[mast.head, 2])
            parts += [(north[s.middle] - lean * points[s.middle, 2], s) for s in mast.sails]
    for _, part in sorted(parts, key=lambda each: -each[0]):
        if isinstance(part, Sail):
            draw_sail(part)
        else:
            draw_line(part)
    for mast, fall in zip(model.masts, trim.falls, strict=True):
        if abs(fall) >= FALLEN:
            draw.aacircle(screen, _SPLINTERS, pixels[mast.stump], max(1, scale * 0.012))
    main = model.masts[-1]
    low, high = flat.min(0), flat.max(0)
    bounds = Rect(low.tolist(), (high - low).tolist())
    return bounds, Vector2(pixels[main.stump if trim.falls[-1] else main.head])
