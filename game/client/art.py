"""The baked pictures, loaded once and scaled on demand."""

from functools import cache, lru_cache
from math import tau
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface
from pygame.typing import ColorLike

from game.api import folders
from game.core.errors import FileError

HEADINGS = 16
SHIP_GROUND = 0.7  # how far down its cell a ship's waterline is

SHEETS = folders.SPRITES / "sheets"


def load(file: str) -> Surface:
    try:
        return pygame.image.load(SHEETS / file).convert_alpha()
    except (OSError, pygame.error) as error:
        raise FileError(
            SHEETS / file, f"cannot be read ({error}); install the game again"
        ) from None


@cache
def picture(file: str) -> Surface:
    return load(file)


@lru_cache(maxsize=160)
def fitted(file: str, width: int, height: int) -> Surface:
    """As large as fits that box."""
    source = picture(file)
    size = source.get_rect().fit((0, 0, width, height)).size
    return pygame.transform.smoothscale(source, (max(1, size[0]), max(1, size[1])))


def quick_copy(picture: Surface) -> Surface:
    """With its rows padded to 16 bytes, which SDL draws twice as fast. It must be opaque."""
    padded = Surface((-(-picture.width // 4) * 4, picture.height), depth=32)
    padded.blit(picture)
    return padded.subsurface(picture.get_rect())


def stencil(cover: NDArray[Any], colour: ColorLike) -> Surface:
    """One colour, as opaque at each pixel as `cover` is near 1."""
    surface = Surface(cover.shape, pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = (np.clip(cover, 0, 1) * 255).astype(np.uint8)
    return surface


class ShipSheet:
    """Keeps only the inked part of each cell, which is a fraction of the sheet."""

    def __init__(self, name: str) -> None:
        page = load(f"{name}.png")
        self._side = side = page.width // HEADINGS
        self.masts = page.height // side - 1
        self._cells: dict[tuple[int, int], tuple[Surface, pygame.Rect]] = {}
        for lost in range(self.masts + 1):
            for column in range(HEADINGS):
                cell = page.subsurface(column * side, lost * side, side, side)
                inked = cell.get_bounding_rect()
                self._cells[column, lost] = cell.subsurface(inked).copy(), inked

    def cell(self, column: int, masts_lost: int) -> Surface:
        whole = Surface((self._side, self._side), pygame.SRCALPHA)
        whole.blit(*self._cells[column, min(masts_lost, self.masts)])
        return whole


@cache
def ship_sheet(name: str) -> ShipSheet:
    return ShipSheet(name)


def ship(name: str, heading: float, size: int, masts_lost: int = 0) -> Surface:
    """`heading` is in radians from east, anticlockwise."""
    return _ship(name, round(heading / tau * HEADINGS) % HEADINGS, size, masts_lost)


@lru_cache(maxsize=192)
def _ship(name: str, column: int, size: int, masts_lost: int) -> Surface:
    return pygame.transform.smoothscale(ship_sheet(name).cell(column, masts_lost), (size, size))
