"""Draws a map's own scenery as Tiled shows it."""

from collections.abc import Iterable
from functools import lru_cache
from math import floor

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from game.api import folders
from game.client.board.camera import Camera
from game.client.board.scaling import draw_scaled
from game.core import limits
from game.core.board import UNTINTED, Scenery

_LEAST_TURNED = 192  # pixels; turning a smaller picture would blur it and round its corners
_ROUNDING = 0.501  # a little over a half, so that two pieces agree on the edge that they share


def draw_landmarks(picture: Surface, pieces: Iterable[Scenery], camera: Camera) -> None:
    """Draw the part of the scenery that falls on one tile of a chart."""
    for piece in pieces:
        if not camera.shows(Vector2(piece.centre), max(piece.size)):
            continue
        if not (turned := _turned_picture(replace(piece, centre=(0, 0)))):
            continue
        source, squares = turned
        centre, half = camera.pixel(piece.centre), squares * camera.scale / 2
        left, top, right, bottom = (
            floor(edge + _ROUNDING) for edge in (*(centre - half), *(centre + half))
        )
        if rect := Rect(left, top, right - left, bottom - top):
            draw_scaled(picture, source, rect, rect.clip(picture.get_rect()), smooth=True)


def stretched(piece: Scenery, factor: float, about: float = 0) -> Scenery:
    """Return a piece for a board that is `factor` times as tall, and fixed at the height `about`.

    An object stands upright and keeps its size. What lies flat stretches with the ground.
    """
    (x, y), (width, height) = piece.centre, piece.size
    size = width, height * factor if piece.flat else height
    return replace(piece, centre=(x, about + (y - about) * factor), size=size)


def load(file: str) -> Surface | None:
    """Return the picture that scenery names, or None if it is missing or cannot be read."""
    try:
        path = folders.MAPS / file
        return pygame.image.load(path) if path.is_file() and not limits.is_giant(path) else None
    except (OSError, ValueError, pygame.error):
        return None


@lru_cache(maxsize=32)
def _source(file: str, transparent: tuple[int, int, int] | None) -> Surface | None:
    if not (picture := load(file)):
        return None
    picture = picture.convert_alpha()
    if transparent:
        pygame.PixelArray(picture).replace(transparent, (0, 0, 0, 0))
    return picture


@lru_cache(maxsize=96)
def _turned_picture(piece: Scenery) -> tuple[Surface, Vector2] | None:
    """Return a piece's picture as it is flipped, coloured and turned, and its size in squares."""
    picture, squares = _source(piece.picture, piece.transparent), Vector2(piece.size)
    if not picture or min(squares) <= 0:
        return None
    if piece.crop:
        if min(piece.crop[2:]) <= 0 or not picture.get_rect().contains(piece.crop):
            return None
        picture = picture.subsurface(piece.crop)
    across, down, diagonally = piece.flips
    if diagonally:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    if across or down or piece.opacity < 1 or piece.tint != UNTINTED:
        picture = pygame.transform.flip(picture, across, down)
        opacity = round(255 * max(0, min(1, piece.opacity)))
        picture.fill((*piece.tint, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    if piece.rotation % 90 == 0:
        if piece.rotation:
            picture = pygame.transform.rotate(picture, -piece.rotation)
        return picture, squares.yx if piece.rotation % 180 else squares
    pitch = max(*picture.size, _LEAST_TURNED) / max(squares)
    size = max(1, round(squares.x * pitch)), max(1, round(squares.y * pitch))
    picture = pygame.transform.smoothscale(picture, size)
    picture = pygame.transform.rotozoom(picture, -piece.rotation, 1)
    return picture, Vector2(picture.size) / pitch
