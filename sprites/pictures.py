"""Pictures as arrays, indexed [x, y], and their way onto surfaces."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np
import pygame

from game.client.chart.fields import Array, Axis, blurred

Window = tuple[slice, slice]


def mix(under: Array, over: Array, cover: Array) -> Array:
    mixed: Array = under + (over - under) * cover[..., None]
    return mixed


def toned(colours: Array, tone: Any) -> Array:
    shaded: Array = colours * np.asarray(tone)[..., None]
    return shaded


def softened(field: Array, pixels: float) -> Array:
    return blurred(field, 1, pixels, *(Axis.across(0, side, side) for side in field.shape))


def shares(size: Sequence[int]) -> tuple[Array, Array]:
    """How far across and down a picture each of its pixels is, from 0 to 1."""
    x, y = np.meshgrid(*(Axis.across(0, 1, side).values() for side in size[:2]), indexing="ij")
    return x, y


def opaque(colours: Array) -> pygame.Surface:
    """From RGB that runs to 255."""
    return pygame.surfarray.make_surface(colours.clip(0, 255).astype(np.uint8))


def translucent(rows: Array) -> pygame.Surface:
    """From RGBA that runs to 1, and is indexed [y, x] as a surface's bytes are."""
    data = (rows.clip(0, 1) * 255).round().astype(np.uint8).tobytes()
    return pygame.image.frombytes(data, (rows.shape[1], rows.shape[0]), "RGBA")


def page_of(cells: Sequence[pygame.Surface], columns: int | None = None) -> pygame.Surface:
    """Cells of one size in rows, or in a single row."""
    (wide, high), columns = cells[0].size, columns or len(cells)
    size = (wide * columns, high * ceil(len(cells) / columns))
    page = pygame.Surface(size, cells[0].get_flags() & pygame.SRCALPHA)
    for number, cell in enumerate(cells):
        page.blit(cell, (number % columns * wide, number // columns * high))
    return page
