"""Paints the wax seal that marks a finished lesson or puzzle."""

from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color, Surface

from game.client.base.noise import Axis, ramp
from game.client.ui import materials
from game.client.ui.style import FADED

RED_WAX, GOLD_WAX = "#b3261c", "#e3a92b"
_MASTER = 420  # pixels
_LIGHT = np.array([-0.5, -0.6, 0.62])


def _relief() -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the height and the opacity of a blob of wax, pressed with a compass rose."""
    across = Axis.across(-1, 2, _MASTER).values().astype(float)
    x, y = across[:, None], across[None, :]
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    edge = (
        0.92 + 0.022 * np.sin(5 * angle + 1) + 0.018 * np.sin(8 * angle) + 0.01 * np.sin(13 * angle)
    )
    outward = np.clip((radius - 0.68) / (edge - 0.68), 0, 1)
    rim = 0.11 * np.sin(np.pi * outward**0.8) ** 2 - 0.06 * outward**6
    beads = 0.035 * np.sqrt(
        np.clip(1 - ((radius - 0.615) / 0.035) ** 2 - np.sin(16 * angle) ** 2 * 2, 0, 1)
    )

    def star(u: NDArray[np.float64], v: NDArray[np.float64], reach: float) -> NDArray[np.float64]:
        long, short = np.maximum(abs(u), abs(v)), np.minimum(abs(u), abs(v))
        return np.clip(reach - long - 3.4 * short, 0, None) * 0.3

    rose = np.maximum(star(x, y, 0.56), star((x + y) * 0.707, (x - y) * 0.707, 0.4))
    return rim + beads + rose, ramp(edge - radius, 0, 0.012).astype(float)


@cache
def _master(wax: str) -> Surface:
    height, opacity = _relief()
    slopes = np.gradient(height, 2 / _MASTER)
    normals = np.stack([-slopes[0], -slopes[1], np.ones_like(height)], axis=-1)
    facing = np.clip(normals / np.linalg.norm(normals, axis=-1, keepdims=True) @ _LIGHT, 0, 1)
    colours = (
        np.array(Color(wax).rgb) * (0.36 + 0.9 * facing[..., None]) + 110 * facing[..., None] ** 14
    )
    picture = Surface((_MASTER, _MASTER), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(picture)[:] = np.clip(colours, 0, 255)
    pygame.surfarray.pixels_alpha(picture)[:] = opacity * 255
    return picture


@lru_cache(maxsize=8)
def seal(size: int, wax: str = RED_WAX) -> Surface:
    return pygame.transform.smoothscale(_master(wax), (size, size))


@lru_cache(maxsize=2)
def empty_place(size: int) -> Surface:
    """Return the dotted ring where a seal has yet to go."""

    def sketch(page: Surface, _zoom: int) -> None:
        page.fill((*Color(FADED).rgb, 0))
        for degrees in range(0, 360, 20):
            dot = pygame.Vector2(page.width * 0.4, 0).rotate(degrees) + page.get_rect().center
            pygame.draw.circle(page, FADED, dot, page.width * 0.03)

    return materials.smooth((size, size), sketch)
