"""Places what stands on the chart and never moves: palms, names and coordinates."""

from collections.abc import Iterator, Sequence
from math import floor
from typing import NamedTuple

import numpy as np
from pygame import FRect, Rect, Surface, Vector2

from game.client.base import assets
from game.client.base.noise import Axis
from game.client.board.camera import Camera
from game.client.board.painter import Painter
from game.client.ui import text
from game.client.ui.style import CREAM, Face
from game.core.board import Board
from game.core.grid import file_name
from game.core.letters import columns, shortened

Stamp = tuple[Surface, Rect]
Clearing = tuple[float, float, float, float]  # a rect of places where no palm grows

_PALM_KINDS = 3
_PALM_SITES = 9  # to a square, each way
_PALM_SIZE = 0.42  # squares
_PALMS_FROM = 20  # pixels to a square; below this they would be specks
_LETTER = 0.15, 0.4  # the room in squares that a letter of a label is given


class Palm(NamedTuple):
    kind: int
    size: int
    foot: Vector2  # a pixel


class PalmSites:
    """Finds where palms grow: along the top of the beaches, in the same spots at every zoom."""

    def __init__(self, painter: Painter, clearings: Sequence[Clearing]) -> None:
        self._painter = painter
        self._clearings = [FRect(each).inflate(0.2, 0.2).move(0, -0.15) for each in clearings]

    def in_view(self, camera: Camera) -> list[Palm]:
        """Return the palms that reach into a view of whole squares, from back to front."""
        if camera.scale < _PALMS_FROM:
            return []
        size, palms = round(camera.scale * _PALM_SIZE), []
        xs, ys = (
            Axis.across(start - 1, n + 2, (n + 2) * _PALM_SITES)
            for start, n in (
                (-camera.left // camera.scale, camera.area[2] // camera.scale),
                (-camera.top // camera.scale, camera.area[3] // camera.scale),
            )
        )
        height = self._painter.height(xs, ys)
        x, y = (np.floor(axis.values() * _PALM_SITES).astype(np.int64) for axis in (xs, ys))
        luck = (x[:, None] * 73_856_093 ^ y[None, :] * 19_349_663) % 1009
        for row, column in np.argwhere(
            ((height > 0.6) & (height < 0.72) & (luck < 131)).T
        ).tolist():
            place = xs.start + xs.step * column, camera.grid.height - ys.start - ys.step * row
            if not any(clearing.collidepoint(place) for clearing in self._clearings):
                palms.append(Palm(int(luck[column, row]) % _PALM_KINDS, size, camera.pixel(place)))
        return palms


def draw_palms(picture: Surface, palms: Sequence[Palm]) -> None:
    for kind, size, (x, y) in palms:
        palm = assets.fitted(f"palm-{kind}", size, size)
        picture.blit(palm, palm.get_rect(midbottom=(floor(x + 0.01), floor(y + size * 0.16))))


def clearings(board: Board) -> tuple[Clearing, ...]:
    """Return the ground that the map's scenery and labels take up."""
    # An object's picture has a clear margin, in which palms may grow.
    boxes = [
        (each.centre, Vector2(each.size) * (1 if each.flat else 0.7)) for each in board.scenery
    ]
    for label in board.all("label"):
        length = columns(shortened(label.name, 60))
        boxes.append((label.centre, Vector2(length * _LETTER[0], _LETTER[1])))
    return tuple((x - w / 2, y - h / 2, w, h) for (x, y), (w, h) in boxes)


def names(board: Board, camera: Camera, size: int) -> Iterator[Stamp]:
    """Yield the map's labels. One at the edge of the board is moved in, to be read whole."""
    bounds = camera.board_rect.union(camera.area).inflate(-size // 2, 0)
    for label in board.all("label"):
        if label.name:
            picture = text.outlined(shortened(label.name, 60), Face.TITLE, size, CREAM)
            yield picture, picture.get_rect(center=camera.pixel(label.centre)).clamp(bounds)


def coordinates(camera: Camera, size: int) -> Iterator[Stamp]:
    """Yield the letters and numbers of the squares, which stay at the edge of a zoomed view."""
    every, area = 1 + int(size * 1.2) // camera.scale, Rect(camera.area)
    edge = camera.board_rect.inflate(size * 1.2, size * 1.2)
    inside = area.inflate(-size // 2, -size // 2)
    for x in range(0, camera.grid.width, every):
        if area.left < (across := camera.pixel((x + 0.5, 0)).x) < area.right:
            picture = text.outlined(file_name(x), Face.TEXT, size, CREAM)
            yield picture, picture.get_rect(center=(across, edge.bottom - 2)).clamp(inside)
    for y in range(0, camera.grid.height, every):
        if area.top < (down := camera.pixel((0, y + 0.5)).y) < area.bottom:
            picture = text.outlined(str(y + 1), Face.TEXT, size, CREAM)
            rect = picture.get_rect(center=(edge.left, down))
            yield picture, rect.move_to(right=min(rect.right, camera.left - 2)).clamp(inside)
