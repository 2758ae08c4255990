"""Draws the picture of each kind of particle once, and caches it at a few sizes."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache, lru_cache, partial
from math import cos, log, pi, sin, tau
from random import Random

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2, draw

from game.client.base import assets
from game.client.base.noise import Array, Axis, Gradient, noise, ramp

FRAMES = 8  # of a spin, a flicker or a splash; a flash has one for each direction

_SIDE = 128  # pixels across a master picture
_SIZE_STEP = 1.09  # from one cached size to the next
_AXIS = Axis.across(-1, 2, _SIDE)
_X, _Y = _AXIS.values()[:, None], _AXIS.values()[None, :]
_RADIUS = np.hypot(_X, _Y)
_HEAT = Gradient((0, "#b3260c"), (0.35, "#ff7d17"), (0.68, "#ffd24d"), (1, "#fffdf0"))
_OUTLINE = "#2a1a0c"


class ParticleKind(Enum):
    SMOKE = auto()
    SOOT = auto()
    DUST = auto()
    FLASH = auto()
    FIREBALL = auto()
    FLAME = auto()
    SPARK = auto()
    SHOT = auto()
    SHADOW = auto()
    SPLINTER = auto()
    RUBBLE = auto()
    COIN = auto()
    SPRAY = auto()
    PLUME = auto()
    FOAM = auto()
    RIPPLE = auto()
    PLANK = auto()
    BARREL = auto()


_FLAT = (ParticleKind.FOAM, ParticleKind.RIPPLE, ParticleKind.SHADOW)  # seen at a slant


def picture(kind: ParticleKind, frame: int, size: float) -> Surface:
    """Return a shared picture that is about `size` pixels wide. The frame wraps round."""
    step = round(log(max(2, size), _SIZE_STEP))
    return _scaled(kind, frame % _PAINTERS[kind][1], round(_SIZE_STEP**step))


def preload_one() -> None:
    """Paint a master ahead of need, so that neither a game's opening nor a fight waits for all."""
    if _not_preloaded:
        _master(*_not_preloaded.pop())


@lru_cache(maxsize=900)
def _scaled(kind: ParticleKind, frame: int, size: int) -> Surface:
    height = max(1, int(size * 0.58)) if kind in _FLAT else size
    return pygame.transform.smoothscale(_master(kind, frame), (size, height))


@cache
def _master(kind: ParticleKind, frame: int) -> Surface:
    return _PAINTERS[kind][0](frame)


def _from_fields(alpha: Array, colours: Array) -> Surface:
    surface = assets.stencil(alpha, "black")
    pygame.surfarray.pixels3d(surface)[:] = colours
    return surface


def _blank(colour: str) -> Surface:
    """Return a clear surface whose hidden colour will not darken edges when it is scaled."""
    surface = Surface((_SIDE, _SIDE), pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour).rgb, 0))
    return surface


@cache
def _billows(frame: int) -> tuple[Array, Array]:
    """Return the opacity of a cluster of round puffs, and how brightly each point is lit."""
    rng, height = Random(frame), _RADIUS * 0
    for number in range(8):
        centre = Vector2(rng.uniform(0.36, 0.6) * bool(number), 0).rotate(51 * number + 20 * frame)
        radius = rng.uniform(0.26, 0.4) if number else 0.54
        dome = np.maximum(0, radius**2 - (_X - centre.x) ** 2 - (_Y - centre.y) ** 2)
        height += dome**2 / radius**3
    height = np.sqrt(height) * (1 + 0.13 * noise(_AXIS, _AXIS, (7, 7), 30 + frame))
    slope = sum(np.gradient(height)) * _SIDE
    return ramp(height, 0.01, 0.36) ** 1.3, ramp(0.11 * slope - 0.45 * _Y + height, -0.45, 0.85)


def _cloud(dark: str, light: str, frame: int) -> Surface:
    alpha, lit = _billows(frame)
    return _from_fields(alpha, Gradient((0, dark), (1, light))(lit))


def _fireball(frame: int) -> Surface:
    bearing = np.arctan2(_Y, _X) + frame
    spikes = (1 - abs(np.sin(bearing * 4.5))) ** 1.5 * (0.7 + 0.3 * np.sin(bearing * 4 + frame))
    heat = 1 - _RADIUS / (0.56 + 0.44 * spikes) + 0.08 * noise(_AXIS, _AXIS, (7, 7), 30 + frame)
    return _from_fields(ramp(heat, 0, 0.14), _HEAT(heat * 1.35 + 0.1))


def _flash(frame: int) -> Surface:
    """Paint a tongue of fire that points `frame` eighths of a turn anticlockwise from east."""
    angle = tau * frame / FRAMES
    along, across = _X * cos(angle) - _Y * sin(angle) + 0.72, _X * sin(angle) + _Y * cos(angle)
    bearing = np.arctan2(across, along)
    reach = 0.24 + 1.42 * np.exp(-3.4 * bearing**2) * (0.78 + 0.22 * np.cos(bearing * 17))
    heat = 1 - np.hypot(along, across) / reach
    return _from_fields(ramp(heat, 0, 0.16), _HEAT(heat * 1.3 + 0.15))


def _flame(frame: int) -> Surface:
    rising = Axis(_AXIS.start + 2 * frame / FRAMES, _AXIS.step, _SIDE)
    licks = noise(_AXIS, rising, (6, 3), 41, repeat=(0, 2))
    up = (1 - _Y) / 2
    width = 0.66 * ramp(up, -0.02, 0.24) ** 0.5 * (1.02 - up) ** 0.6 + 0.01
    heat = 1.05 - ((_X + 0.2 * up * licks) / width) ** 2 - up * (0.95 - 0.42 * licks)
    return _from_fields(ramp(heat, 0, 0.2) * ramp(up, 1, 0.9), _HEAT(heat))


def _plume(frame: int) -> Surface:
    """Paint a column of water, which rises and falls back as the frames go on."""
    surface, rng, time = _blank("#e6f6ff"), Random(3), (frame + 0.8) / FRAMES
    for number in range(260):
        power, spread = 1 - number / 260, rng.gauss(0, 0.07)
        flight = time / (0.45 + 0.6 * power) * rng.uniform(0.9, 1.1)
        x = spread * (0.6 + 1.2 * time) * (0.6 + power)
        height = 0.8 * power * sin(pi * min(1, flight) ** 0.7) * (1 - 2 * abs(spread))
        radius = rng.uniform(0.014, 0.036) * (1.25 - 0.85 * time) * (flight < 1)
        colour = pygame.Color("#9fd0ec").lerp("white", min(1, max(0, rng.random() + 0.3 - 3 * x)))
        streak = FRect((0, 0), Vector2(2, 2 + 5 * height) * radius * _SIDE)
        streak.center = (0.5 + x) * _SIDE, (0.93 - height) * _SIDE
        draw.ellipse(surface, colour, streak)
    return pygame.transform.box_blur(surface, 1)


def _foam(frame: int) -> Surface:
    lace = noise(_AXIS, _AXIS, (6, 6), 30 + frame)
    return assets.stencil(ramp(_RADIUS + 0.16 * lace, 0.86, 0.3), "#eafaff")


def _ripple(_frame: int) -> Surface:
    gaps = ramp(noise(_AXIS, _AXIS, (5, 5), 30), -1.4, 0.4)
    return assets.stencil(ramp(abs(_RADIUS - 0.88), 0.09, 0) * gaps, "#e2f6ff")


def _dot(colour: str, core: float, _frame: int) -> Surface:
    return assets.stencil(ramp(_RADIUS, 1, core), colour)


def _shot(_frame: int) -> Surface:
    gleam = ramp(np.hypot(_X + 0.3, _Y + 0.35), 0.7, 0)
    return _from_fields(ramp(_RADIUS, 1, 0.88), Gradient((0, "#121217"), (1, "#a9adb8"))(gleam))


def _turned(outline: list[tuple[float, float]], degrees: float) -> list[Vector2]:
    return [(Vector2(point).rotate(degrees) + Vector2(1)) * _SIDE / 2 for point in outline]


def _splinter(frame: int) -> Surface:
    surface, turn = _blank("#6b4524"), 180 * frame / FRAMES
    shard = [(-0.98, 0), (-0.3, -0.2), (0.7, -0.17), (0.45, -0.02), (0.98, 0.1), (-0.2, 0.22)]
    draw.polygon(surface, "#6b4524", _turned(shard, turn))
    draw.polygon(surface, "#e3b877", _turned([*shard[:4], (-0.2, 0.06)], turn))
    return surface


def _rubble(frame: int) -> Surface:
    surface, turn = _blank("#5d5850"), 360 * frame / FRAMES
    stone = [(-0.8, -0.1), (-0.3, -0.7), (0.55, -0.55), (0.8, 0.2), (0.2, 0.7), (-0.55, 0.5)]
    draw.polygon(surface, "#5d5850", _turned(stone, turn))
    draw.polygon(surface, "#c4bba8", _turned([*stone[:4], (-0.1, 0.15)], turn))
    return surface


def _coin(frame: int) -> Surface:
    """Paint a doubloon, which spins about its upright as the frames go on."""
    face, middle = _blank("#7a5008"), Vector2(_SIDE / 2)
    for colour, radius in (("#6b4406", 0.49), ("#ffe98a", 0.45), ("#b9800f", 0.37)):
        draw.circle(face, colour, middle, _SIDE * radius)
    draw.circle(face, "#f6c431", middle + Vector2(1, 2), _SIDE * 0.335)
    arm = [(-0.07, 0), (-0.07, -0.3), (-0.2, -0.5), (0.2, -0.5), (0.07, -0.3), (0.07, 0)]
    for shift, colour in ((3, "#fff3b0"), (0, "#96620a")):
        for quarter in range(4):
            draw.polygon(face, colour, [p + Vector2(shift) for p in _turned(arm, 90 * quarter)])
    angle, surface = pi * frame / FRAMES, _blank("#7a5008")
    width, edge = _SIDE * max(0.16, abs(cos(angle))), 13 * sin(angle)
    rim = FRect(0, 0, width, _SIDE * 0.98).move_to(center=middle)
    for shift in range(round(edge) + 1):
        draw.ellipse(surface, "#b9800f", rim.move(shift - edge / 2, 0))
    surface.blit(pygame.transform.smoothscale(face, rim.size), rim.move(-edge / 2, 0))
    return surface


def _plank(frame: int) -> Surface:
    surface, turn = _blank("#bfe4f2"), (-24, 14, -8, 30)[frame]
    board = [(-0.85, -0.12), (0.6, -0.13), (0.85, -0.06), (0.62, 0), (0.78, 0.12), (-0.88, 0.12)]
    wash = [(x * 1.08, y * 1.7 + 0.07) for x, y in board]
    draw.polygon(surface, (226, 246, 255, 130), _turned(wash, turn))
    draw.polygon(surface, "#a9753e", _turned(board, turn))
    draw.lines(surface, _OUTLINE, True, _turned(board, turn), 4)
    draw.lines(surface, "#d6a868", False, _turned([(-0.75, -0.04), (0.4, -0.05)], turn), 4)
    return surface


def _barrel(frame: int) -> Surface:
    surface, turn = _blank("#bfe4f2"), (-14, 12)[frame]
    draw.ellipse(surface, (226, 246, 255, 130), FRect(4, 58, 120, 52))
    staves = [(-0.68, -0.3), (-0.3, -0.46), (0.3, -0.46), (0.68, -0.3), (0.68, 0.28), (0.3, 0.4)]
    staves += [(-0.3, 0.4), (-0.68, 0.28)]
    draw.polygon(surface, "#8a5a2c", _turned(staves, turn))
    draw.polygon(surface, "#c4904f", _turned([*staves[:4], (0.68, 0), (-0.68, 0)], turn))
    for x in (-0.34, 0.34):
        draw.lines(surface, "#38343a", False, _turned([(x, -0.45), (x, 0.38)], turn), 9)
    draw.lines(surface, _OUTLINE, True, _turned(staves, turn), 5)
    return surface


_PAINTERS: dict[ParticleKind, tuple[Callable[[int], Surface], int]] = {  # and their frames
    ParticleKind.SMOKE: (partial(_cloud, "#9aa0ac", "#fffdf6"), 3),
    ParticleKind.SOOT: (partial(_cloud, "#17151a", "#66606a"), 3),
    ParticleKind.DUST: (partial(_cloud, "#8a7350", "#e6d6ac"), 3),
    ParticleKind.FLASH: (_flash, FRAMES),
    ParticleKind.FIREBALL: (_fireball, 3),
    ParticleKind.FLAME: (_flame, FRAMES),
    ParticleKind.SPARK: (partial(_dot, "#ffd66b", 0.4), 1),
    ParticleKind.SHOT: (_shot, 1),
    ParticleKind.SHADOW: (partial(_dot, "#03182a", 0.4), 1),
    ParticleKind.SPLINTER: (_splinter, FRAMES),
    ParticleKind.RUBBLE: (_rubble, FRAMES),
    ParticleKind.COIN: (_coin, FRAMES),
    ParticleKind.SPRAY: (partial(_dot, "#f2fcff", 0.7), 1),
    ParticleKind.PLUME: (_plume, FRAMES),
    ParticleKind.FOAM: (_foam, 2),
    ParticleKind.RIPPLE: (_ripple, 1),
    ParticleKind.PLANK: (_plank, 4),
    ParticleKind.BARREL: (_barrel, 2),
}
_not_preloaded = [(kind, n) for kind, (_, frames) in _PAINTERS.items() for n in range(frames)]
