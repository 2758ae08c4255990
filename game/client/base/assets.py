"""Load, scale and cache the baked pictures in sprites/sheets.

A picture's name is its path in that folder with no extension, such as "career/icon-gold".
The names of ships and their portraits come from `ship_pictures`.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import tau
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface
from pygame.typing import ColorLike

from game.client.base import layers, ship_pictures
from game.client.base.ship_pictures import CELL, HEADINGS

SHIP_GROUND = 0.7  # how far down its cell a ship's waterline is
_SMALL_PORTRAIT = 120  # pixels; up to this size, a thumbnail has detail enough

SHEETS = layers.SHEETS


def path(name: str) -> Path:
    """Return the file that holds the named picture."""
    return SHEETS / f"{name}.webp"


def load(name: str) -> Surface:
    """Read a picture from disk, without caching it."""
    try:
        return pygame.image.load(path(name)).convert_alpha()
    except (OSError, pygame.error) as error:
        raise layers.unreadable(path(name), error) from None


@lru_cache(maxsize=96)
def picture(name: str) -> Surface:
    """Return a cached picture at its baked size. Callers share it and must not draw on it."""
    return load(name)


@lru_cache(maxsize=160)
def fitted(name: str, width: int, height: int) -> Surface:
    """Return a picture scaled to the largest size that fits the box and keeps its proportions."""
    if not name.startswith(ship_pictures.FOLDER):
        source = picture(name)
    elif min(width, height) <= _SMALL_PORTRAIT:
        source = ship_pictures.thumbnail(name)
    else:  # a ship's portrait is large and there are hundreds, so only scaled copies are kept
        source = ship_pictures.card_picture(name)
    factor = min(width / source.width, height / source.height)
    size = [max(1, round(side * factor)) for side in source.size]
    return pygame.transform.smoothscale(source, size)


@lru_cache(maxsize=2)
def blurred(name: str, size: tuple[int, int]) -> Surface:
    """Return a picture blurred and dimmed, to fill what the picture itself leaves of a window."""
    small = pygame.transform.gaussian_blur(pygame.transform.smoothscale(load(name), (48, 36)), 3)
    small.fill((110, 105, 115), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, size).convert()


def quick_copy(picture: Surface) -> Surface:
    """Copy an opaque surface with its rows padded to 16 bytes, which SDL draws twice as fast."""
    padded = Surface((-(-picture.width // 4) * 4, picture.height), depth=32)
    padded.blit(picture)
    return padded.subsurface(picture.get_rect())


def stencil(alpha: NDArray[Any], colour: ColorLike) -> Surface:
    """Return a surface of one colour, with each pixel's opacity, from 0 to 1, set by `alpha`."""
    surface = Surface(alpha.shape, pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = (np.clip(alpha, 0, 1) * 255).astype(np.uint8)
    return surface


def ship(name: str, heading: float, size: int, masts_lost: int = 0) -> Surface:
    """Return a ship in a square of `size` pixels. Her name comes from `ship_pictures.name`.

    `heading` is in radians anticlockwise from east.
    """
    return _ship(name, _column(heading), size, masts_lost)


def preload_ship(name: str, headings: Iterable[float], masts_lost: int) -> None:
    """Begin to load a ship's pictures for those headings, on a thread."""
    ship_pictures.preload(name, dict.fromkeys(map(_column, headings)), masts_lost)


def _column(heading: float) -> int:
    return round(heading / tau * HEADINGS) % HEADINGS


@lru_cache(maxsize=96)
def _ship(name: str, column: int, size: int, masts_lost: int) -> Surface:
    square = Surface((size, size), pygame.SRCALPHA)
    sprite = ship_pictures.sprite(name, column, masts_lost).scaled(size / CELL)
    sprite.draw(square, (size / 2, size * SHIP_GROUND), pygame.BLEND_RGBA_MAX)
    return square
