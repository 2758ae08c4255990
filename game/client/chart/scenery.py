"""What stands on the chart and never moves: palms, the map's own scenery, and names."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.api import folders
from game.client import art
from game.client.chart.camera import Camera
from game.client.chart.fields import Axis
from game.client.chart.painter import Painter
from game.client.ui import lettering
from game.client.ui.style import CREAM, Face
from game.core import limits
from game.core.board import Board, Scenery
from game.core.grid import file_name

Stamp = tuple[Surface, Rect]

_PALM_KINDS = 3
_PALM_SITES = 9  # to a square, each way
_PALMS_FROM = 20  # pixels a square; below this they would be specks


def landmarks(board: Board, camera: Camera) -> Iterator[Stamp]:
    for piece in board.scenery:
        if picture := _scenery_picture(piece, camera.scale):
            yield picture, picture.get_rect(center=camera.pixel(piece.centre))


def palms(painter: Painter, camera: Camera, keep_clear: list[Rect]) -> Iterator[Stamp]:
    """Along the top of the beaches, in the same spots at every size of window."""
    if camera.scale < _PALMS_FROM:
        return
    grid, size = camera.grid, round(camera.scale * 0.42)
    xs, ys = (Axis.across(-2, n + 4, (n + 4) * _PALM_SITES) for n in (grid.width, grid.height))
    height, dice = painter.height(xs, ys), np.random.default_rng(2)
    grows = (height > 0.6) & (height < 0.72) & (dice.random(height.shape) < 0.13)
    for row, column in np.argwhere(grows.T):
        foot = camera.pixel((xs.start + xs.step * column, grid.height - ys.start - ys.step * row))
        picture = art.fitted(f"palm-{(row + column) % _PALM_KINDS}.png", size, size)
        rect = picture.get_rect(midbottom=foot + Vector2(0, size * 0.16))
        if rect.inflate(-size // 2, -size // 2).collidelist(keep_clear) < 0:
            yield picture, rect


def names(board: Board, camera: Camera, size: int) -> Iterator[Stamp]:
    for label in board.all("label"):
        if label.name:
            picture = lettering.outlined(label.name[:60], Face.TITLE, size, CREAM)
            rect = picture.get_rect(center=camera.pixel(label.centre))
            yield picture, rect.clamp(Rect(camera.area).inflate(-size // 2, 0))


def coordinates(camera: Camera, size: int) -> Iterator[Stamp]:
    every = 1 + int(size * 1.2) // camera.scale
    edge = camera.board_rect.inflate(size * 1.2, size * 1.2)
    for x in range(0, camera.grid.width, every):
        picture = lettering.outlined(file_name(x), Face.TEXT, size, CREAM)
        yield picture, picture.get_rect(center=(camera.pixel((x + 0.5, 0)).x, edge.bottom - 2))
    for y in range(0, camera.grid.height, every):
        picture = lettering.outlined(str(y + 1), Face.TEXT, size, CREAM)
        rect = picture.get_rect(center=(edge.left, camera.pixel((0, y + 0.5)).y))
        yield picture, rect.move_to(right=min(rect.right, camera.left - 2)).clamp(camera.area)


@lru_cache(maxsize=32)
def _source(file: str) -> Surface | None:
    try:
        path = folders.MAPS / file
        usable = path.is_file() and not limits.is_giant(path)
        return pygame.image.load(path).convert_alpha() if usable else None
    except (OSError, ValueError, pygame.error):
        return None  # a missing picture costs only the scenery


@lru_cache(maxsize=32)
def _scenery_picture(piece: Scenery, scale: int) -> Surface | None:
    picture = _source(piece.picture)
    size = round(piece.size[0] * scale), round(piece.size[1] * scale)
    if not picture or not 0 < min(size) <= max(size) < 8192:
        return None
    if piece.crop:
        if not picture.get_rect().contains(piece.crop):
            return None
        picture = picture.subsurface(piece.crop)
    across, down, diagonally = piece.flips
    if diagonally:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    picture = pygame.transform.smoothscale(pygame.transform.flip(picture, across, down), size)
    if piece.rotation:
        picture = pygame.transform.rotozoom(picture, -piece.rotation, 1)
    picture.set_alpha(round(piece.opacity * 255))
    return picture
