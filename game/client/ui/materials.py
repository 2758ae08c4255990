"""Paints the surfaces of panels and buttons, and caches each by its size."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.client.base import assets
from game.client.base.noise import Axis, Gradient, noise, ramp
from game.client.ui.style import BRASS

_PARCHMENT = Gradient((0, "#a87f45"), (0.45, "#dcc28c"), (0.8, "#f0e0b6"), (1, "#f8edcd"))
_TIMBER = Gradient((0, "#1c1009"), (1, "#5a3a20"))
_LARGEST_TEXTURE = 900  # pixels a side; a larger one is stretched from this


def smooth(size: tuple[int, int], sketch: Callable[[Surface, int], object]) -> Surface:
    """Return what `sketch` draws, with clean edges.

    It is given a larger surface, and the factor.
    """
    zoom = 3 if max(size) < 100 else 2
    page = Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    sketch(page, zoom)
    return pygame.transform.smoothscale(page, size)


@lru_cache(maxsize=6)
def parchment(size: tuple[int, int], unit: float) -> Surface:
    """Return a sheet of parchment in a frame of dark wood, edged with brass."""
    shrink = min(1.0, _LARGEST_TEXTURE / max(size))
    xs, ys = (Axis.across(0, n / unit / 100, max(2, int(n * shrink))) for n in size)
    x, y = xs.values()[:, None], ys.values()[None, :]
    edge = np.minimum(np.minimum(x, x.max() - x), np.minimum(y, y.max() - y))
    stains = 0.05 * noise(xs, ys, (2, 2), 20) + 0.03 * noise(xs, ys, (9, 9), 21)
    colours = _PARCHMENT(
        0.86 + stains + 0.025 * noise(xs, ys, (60, 40), 22) - 0.8 * np.exp(-edge * 7)
    )
    frame = edge < 0.08
    colours[frame] = _TIMBER(0.55 + 0.2 * noise(xs, ys, (30, 8), 23)[frame])
    sheet = pygame.surfarray.make_surface(colours.astype(np.uint8)).convert()
    sheet = pygame.transform.smoothscale(sheet, size)

    whole, line = sheet.get_rect(), max(1, round(1.5 * unit))
    pygame.draw.rect(sheet, "#120a05", whole, line)
    pygame.draw.rect(sheet, BRASS, whole.inflate(-14 * unit, -14 * unit), line + 1)
    studs = whole.inflate(-16 * unit, -16 * unit)
    for corner in (studs.topleft, studs.topright, studs.bottomleft, studs.bottomright):
        pygame.draw.aacircle(sheet, "#3a2410", corner, 6 * unit)
        pygame.draw.aacircle(sheet, BRASS, corner, 4.6 * unit)
        pygame.draw.aacircle(sheet, "#fbe9b0", (corner[0] - unit, corner[1] - unit), 1.6 * unit)
    return sheet


def _widened(picture: Surface, width: int) -> Surface:
    """Return a picture at that width, with its middle column repeated between its two ends."""
    half, height = picture.width // 2, picture.height
    wide = pygame.transform.scale(picture.subsurface(half, 0, 1, height), (width, height))
    for x, source in ((0, 0), (width - half, picture.width - half)):
        wide.fill((0, 0, 0, 0), (x, 0, half, height))
        wide.blit(picture, (x, 0), (source, 0, half, height), pygame.BLEND_RGBA_MAX)
    return wide


@lru_cache(maxsize=96)
def plaque(
    size: tuple[int, int], unit: float, colour: str, edge: str, lit: bool = False
) -> Surface:
    """Return a button's slab, with a line inlaid round its edge."""

    def sketch(page: Surface, zoom: int) -> None:
        u, body = unit * zoom, page.get_rect()
        face = Rect(0, 0, body.width, body.height - 3 * u)
        base = Color(colour).lerp("#ffe9b0", 0.16 * lit)
        pygame.draw.rect(page, base.lerp("black", 0.62), body, border_radius=int(7 * u))
        pygame.draw.rect(page, base, face, border_radius=int(7 * u))
        inlay = face.inflate(-7 * u, -7 * u)
        pygame.draw.rect(page, edge, inlay, max(1, int(1.2 * u)), border_radius=int(4 * u))

    slab = _widened(smooth((min(size[0], max(100, round(40 * unit))), size[1]), sketch), size[0])
    xs, ys = Axis.across(0, size[0] / unit / 100, size[0]), Axis.across(0, 1, size[1])
    shine = 1.14 - 0.26 * ys.values()[None, :] + 0.035 * noise(xs, ys, (2, 26), 24)
    rows = np.ascontiguousarray(shine.T, np.float32)
    for channel in pygame.surfarray.pixels3d(slab).T:  # in memory's order, which is much quicker
        channel[:] = np.minimum(channel * rows, 255)
    return slab


@lru_cache(maxsize=8)
def ribbon(size: tuple[int, int], colour: str) -> Surface:
    """Return a ribbon that is flat and swallow-tailed, so that it is not taken for a button."""

    def sketch(page: Surface, _zoom: int) -> None:
        page.fill((*Color(colour).rgb, 0))
        w, h = page.size
        pygame.draw.polygon(
            page, colour, [(0, 0), (w, 0), (w - h / 3, h / 2), (w, h), (0, h), (h / 3, h / 2)]
        )
        for y in (h * 0.1, h * 0.9):
            pygame.draw.line(page, BRASS, (h / 6, y), (w - h / 6, y), max(1, h // 40))

    return smooth(size, sketch)


@lru_cache(maxsize=16)
def flourish(size: tuple[int, int], colour: str) -> Surface:
    """Return a dividing line with a diamond in the middle."""
    width, height = size
    x, y = (abs(Axis.across(-n / 2, n, n).values()) for n in size)
    x, y = x[:, None], y[None, :]
    rule = ramp(height * 0.13 - y, -0.5, 0.5) * ramp(x, width / 2, width / 5) * (x > height * 1.4)
    return assets.stencil(np.maximum(rule, ramp(height * 0.45 - y - x / 2, -0.5, 0.5)), colour)
