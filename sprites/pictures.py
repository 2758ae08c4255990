"""Blend, blur and tile pictures held as arrays indexed [x, y], and turn them into surfaces."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np
import pygame

from game.client.base.noise import Array, Axis, blurred

Window = tuple[slice, slice]


def mix(under: Array, over: Array, cover: Array) -> Array:
    """Interpolate from `under` to `over` as `cover` goes from 0 to 1."""
    mixed: Array = under + (over - under) * cover[..., None]
    return mixed


def with_brightness(colours: Array, tone: Any) -> Array:
    """Multiply each colour by its brightness in `tone`."""
    shaded: Array = colours * np.asarray(tone)[..., None]
    return shaded


def gaussian_blur(field: Array, pixels: float) -> Array:
    return blurred(field, 1, pixels, *(Axis.across(0, side, side) for side in field.shape))


def pixel_coordinates(size: Sequence[int]) -> tuple[Array, Array]:
    """Return how far across and down a picture each of its pixels is, from 0 to 1."""
    x, y = np.meshgrid(*(Axis.across(0, 1, side).values() for side in size[:2]), indexing="ij")
    return x, y


def rgb_surface(colours: Array) -> pygame.Surface:
    """Return a surface made from RGB values between 0 and 255."""
    return pygame.surfarray.make_surface(colours.clip(0, 255).astype(np.uint8))


def rgba_surface(rows: Array) -> pygame.Surface:
    """Return a surface made from RGBA values between 0 and 1, indexed [y, x] like its bytes."""
    data = (rows.clip(0, 1) * 255).round().astype(np.uint8).tobytes()
    return pygame.image.frombytes(data, (rows.shape[1], rows.shape[0]), "RGBA")


def sprite_sheet(cells: Sequence[pygame.Surface], columns: int | None = None) -> pygame.Surface:
    """Tile cells of one size into rows of `columns`, or into a single row."""
    (wide, high), columns = cells[0].size, columns or len(cells)
    size = (wide * columns, high * ceil(len(cells) / columns))
    image = pygame.Surface(size, cells[0].get_flags() & pygame.SRCALPHA)
    for number, cell in enumerate(cells):
        image.blit(cell, (number % columns * wide, number // columns * high))
    return image
