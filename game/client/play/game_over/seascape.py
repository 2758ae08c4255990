"""Draws what lies behind the ending: an evening sea, and the best ship sailing in on it."""

from functools import lru_cache
from math import sin

import numpy as np
import pygame
from pygame import Rect, Surface

from game.client.base import assets
from game.client.dialogs import backdrop

HORIZON = 0.56  # how far down the window it is
_SUN = (0.4, 0.6)  # where it sets in the mirrored picture
_NIGHTFALL = (104, 122, 176)  # multiplies the colours, when nobody here has won
_SAILING_IN = 2.2  # seconds


@lru_cache(maxsize=1)
def _sea(size: tuple[int, int], sun_x: int, shaded: int, gloomy: bool) -> Surface:
    """Return the seascape cropped to the window, with the sun setting at that pixel column."""
    source = pygame.transform.flip(assets.picture("dusk"), True, False)
    width, height = size[0] + 24, size[1]
    zoom = max(
        (sun_x + 12) / (_SUN[0] * source.width),
        (width - sun_x) / ((1 - _SUN[0]) * source.width),
        height * (1 - HORIZON) / ((1 - _SUN[1]) * source.height),
    )
    left = _SUN[0] * source.width - (sun_x + 12) / zoom
    top = _SUN[1] * source.height - height * HORIZON / zoom
    crop = Rect(left, top, width / zoom, height / zoom).clip(source.get_rect())
    picture = pygame.transform.smoothscale(source.subsurface(crop), (width, height)).convert()
    shade = np.interp(np.linspace(0, 1, 64), (shaded / height, shaded / height + 0.11), (0.5, 0))
    picture.blit(
        pygame.transform.smoothscale(assets.stencil(shade[None, :], "#0c1738"), picture.size)
    )
    if gloomy:
        picture.fill(_NIGHTFALL, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def draw_sea(screen: Surface, sun_x: int, shaded: int, time: float, *, gloomy: bool) -> None:
    """Draw the sea, with the sky darkened down to the pixel row `shaded` for words to lie on."""
    picture = _sea(screen.size, sun_x, shaded, gloomy)
    backdrop.sway(screen, picture, picture.get_rect(x=-12), HORIZON, time)


class ArrivingShip:
    def __init__(self, picture: Surface, berth: Rect) -> None:
        """Take her picture, and the box at whose foot she comes to rest."""
        fitted = picture.get_rect().fit(berth).size
        self._picture, self._berth = pygame.transform.smoothscale(picture, fitted), berth
        mirrored = pygame.transform.flip(self._picture, False, True)
        self._reflection = pygame.transform.smoothscale_by(mirrored, (1, 0.4))
        alpha = pygame.surfarray.pixels_alpha(self._reflection)
        alpha[:] = alpha * np.linspace(0.4, 0, self._reflection.height)

    def draw(self, screen: Surface, since: float, time: float) -> None:
        """Draw her `since` seconds after she began to sail in. `time` moves the swell."""
        left = max(0.0, 1 - since / _SAILING_IN) ** 3
        rect = self._picture.get_rect(midbottom=self._berth.midbottom)
        rect.move_ip(-rect.right * left, sin(time * 1.4) * rect.height / 110)
        whole = self._reflection.get_rect(midtop=rect.midbottom).move(0, -rect.height // 40)
        band = max(2, rect.height // 100)
        for row in range(0, whole.height, band):
            ripple = sin(row / band * 0.9 + time * 2.4) * band * 1.2
            strip = (0, row, whole.width, band)
            screen.blit(self._reflection, whole.move(ripple, row), strip)
        screen.blit(self._picture, rect)
