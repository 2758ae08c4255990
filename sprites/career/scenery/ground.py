"""Paint ground tiles, seen from straight above. Across a tile, x and y run from -1 to 1."""

from math import tau

import numpy as np
import pygame
from pygame import Surface

from game.client.base.noise import Array, Axis, Gradient, noise, ramp
from sprites.pictures import pixel_coordinates

TILE = 256

_AXIS = Axis.across(0, 1, TILE)
_X, _Y = (share * 2 - 1 for share in pixel_coordinates((TILE, TILE)))
_RADIUS = np.hypot(_X, _Y)


def _grain(density: int, seed: int) -> Array:
    """Return noise that repeats from one tile to the next."""
    return noise(_AXIS, _AXIS, (density, density), seed, (1, 1))


def tile(colours: Array, cover: Array) -> Surface:
    pixels = np.dstack([colours, cover * 255]).clip(0, 255).astype(np.uint8)
    return pygame.image.frombytes(pixels.transpose(1, 0, 2).tobytes(), (TILE, TILE), "RGBA")


def soil(dark: str, light: str) -> Array:
    grain = 0.5 + 0.12 * _grain(5, 1) + 0.1 * _grain(17, 2) + 0.13 * _grain(70, 3)
    return Gradient((0, dark), (1, light))(grain)


def _paving(along: Array, across: Array, dark: str, light: str) -> Array:
    """Return the colours of stones one unit square, laid in staggered rows."""
    along = along + np.floor(across) * 0.5
    shades = np.random.default_rng(4).random((64, 64))
    shade = shades[np.floor(along).astype(int) % 64, np.floor(across).astype(int) % 64]
    joint = np.maximum(abs(along % 1 - 0.5), abs(across % 1 - 0.5))
    colours = Gradient((0, dark), (1, light))(0.2 + 0.6 * shade + 0.15 * _grain(9, 5))
    paved: Array = colours * (1 - 0.3 * ramp(joint, 0.34, 0.5))[..., None]
    return paved


def cobbles() -> Array:
    along, across = _X * 11 + 0.13 * _grain(20, 6), _Y * 14 + 0.13 * _grain(20, 7)
    return _paving(along, across, "#a9a49a", "#e2dccb")


def patch_mask(ragged: float, fade: float) -> Array:
    """Return the alpha mask of a round patch with a ragged edge."""
    return ramp(_RADIUS + ragged * (_grain(5, 8) + 0.4 * _grain(18, 9)), 0.84, 0.84 - fade)


def strip_mask(width: float, ragged: float, fade: float) -> Array:
    """Return the alpha mask of a band from west to east, whose ends fade into the next tile."""
    off_middle = abs(_Y + ragged * _grain(4, 10)) + ragged * 0.5 * _grain(22, 11)
    cover: Array = ramp(off_middle, width, width - fade) * ramp(abs(_X), 1, 0.9)
    return cover


def square() -> Surface:
    ring = _RADIUS * 10
    round_about = (np.arctan2(_Y, _X) / tau + 0.5) * (np.floor(ring) * 5 + 3)
    colours = _paving(round_about, ring, "#dccba4", "#fbf0d2")
    colours[np.isin(np.floor(ring), (4, 9))] *= (0.86, 0.66, 0.56)
    return tile(colours, ramp(_RADIUS, 1, 0.985))


def quay() -> Surface:
    """Paint a quay with the water to its west."""
    colours = _paving(_Y * 5, _X * 8, "#a69f8e", "#d5ccb4")
    coping = _X < -0.5
    colours[coping] = _paving(_Y * 4, _X * 8, "#d8ceb4", "#f3ead2")[coping]
    colours[_X < -0.625] = (84, 76, 62)
    colours[_X < -0.67] = (4, 34, 52)
    return tile(colours, np.where(_X < -0.67, ramp(_X, -0.85, -0.67) * 0.5, _X < 0.625))


def swamp() -> Surface:
    depth = _grain(11, 12) * 0.22 + 0.06 * _grain(26, 13) + 0.9 - _RADIUS * 0.9
    colours = Gradient(
        (0, "#4f6a2c"), (0.3, "#5d5a2e"), (0.42, "#3c3a22"), (0.46, "#7f9a62"), (0.55, "#558468"),
        (1, "#356058"),
    )(depth)  # fmt: skip
    colours[(_grain(44, 14) > 0.95) & (depth > 0.5)] = (140, 178, 72)
    return tile(colours, patch_mask(0.07, 0.14))
