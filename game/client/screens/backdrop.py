"""The evening sea behind the menus."""

from functools import lru_cache
from math import sin

import numpy as np
import pygame
from pygame import Rect, Surface

from game.client import art

_HORIZON = 0.6
# A picture, where her waterline is, and her size, all as shares of the seascape.
_SHIPS = (
    ("dusk-treasure-caravel.png", 0.452, 0.618, 0.14),
    ("dusk-treasure-treasure.png", 0.538, 0.665, 0.3),
    ("dusk-pirates-frigate.png", 0.812, 0.84, 0.8),
)


@lru_cache(maxsize=1)
def _seascape(size: tuple[int, int]) -> tuple[Surface, Rect]:
    """Scaled to cover the window, and where the whole of it lies."""
    source = art.picture("dusk.jpg")
    zoom = max(size[0] / source.width, size[1] / source.height)
    whole = Rect(0, 0, round(source.width * zoom) + 24, round(source.height * zoom))
    whole.center = (size[0] // 2, size[1] // 2)
    return pygame.transform.smoothscale(source, whole.size).convert(), whole


def sway(screen: Surface, picture: Surface, whole: Rect, skyline: float, time: float) -> None:
    """Draws a seascape with its water slid about in thin bands, more so the nearer it is."""
    horizon, band = int(whole.height * skyline) + 2, max(2, whole.height // 360)
    screen.blit(picture, whole, (0, 0, whole.width, horizon))
    rows = np.arange(horizon, whole.height, band)
    near = (rows - horizon) / (whole.height - horizon)
    shifts = np.sin(9 / (near + 0.16) + time * 1.3) * (1 + 9 * near) * min(1, whole.height / 1080)
    screen.blits(
        [
            (picture, (whole.x + shift, whole.y + row), (0, row, whole.width, band))
            for row, shift in zip(rows.tolist(), shifts.tolist(), strict=True)
        ],
        doreturn=False,
    )


def draw(screen: Surface, time: float, *, ships: bool) -> None:
    picture, whole = _seascape(screen.size)
    sway(screen, picture, whole, _HORIZON, time)
    for number, (file, x, y, share) in enumerate(_SHIPS if ships else ()):
        size = round(min(whole.height, screen.width * 0.6) * share)
        bob = size * 0.005 * sin(time * 0.9 + number * 2)
        corner = (screen.width * x - size / 2, whole.y + whole.height * y - size * 0.75 + bob)
        screen.blit(art.fitted(file, size, size), corner)
