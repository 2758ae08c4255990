"""Draws the evening sea behind the menus."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.client.app.scene import Scene
from game.client.base import assets

SMALL = (1536, 864)  # a copy of this size loads in a third of the time, and most windows fit it
_HORIZON = 0.6


@lru_cache(maxsize=1)
def _seascape(size: tuple[int, int]) -> tuple[Surface, Rect]:
    """Return the seascape scaled to cover the window, and the rect that it takes."""
    small = size[0] <= SMALL[0] and size[1] <= SMALL[1]
    source = assets.picture("dusk-small" if small else "dusk")
    zoom = max(size[0] / source.width, size[1] / source.height)
    whole = Rect(0, 0, round(source.width * zoom) + 24, round(source.height * zoom))
    whole.center = (size[0] // 2, size[1] // 2)
    return pygame.transform.smoothscale(source, whole.size).convert(), whole


def sway(screen: Surface, picture: Surface, whole: Rect, skyline: float, time: float) -> None:
    """Draw a seascape with its water shifted in thin bands, more so the nearer it is."""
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


def draw(screen: Surface, time: float) -> Rect:
    """Draw the seascape over the whole window, and return the rect that it takes."""
    picture, whole = _seascape(screen.size)
    sway(screen, picture, whole, _HORIZON, time)
    return whole


class SeascapeScene(Scene):
    """Draws a menu with the sea behind it."""

    def cancel(self) -> None:
        self.app.close(self)

    def draw(self, screen: Surface, blend: float) -> None:
        draw(screen, self.app.ambient_time)
        super().draw(screen, blend)
