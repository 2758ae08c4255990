"""Converts between the board and the screen.

A "place" is a point on the board, in squares from its bottom left corner, with y upward.
"""

from collections.abc import Collection, Container, Sequence
from math import floor
from typing import NamedTuple, Self

import pygame
from pygame import Rect, Surface, Vector2

from game.client.base.noise import Axis
from game.core.grid import Grid, Square

Edge = tuple[Vector2, Vector2]

_SIDES = (Vector2(0, 1), Vector2(1, 0), Vector2(0, -1), Vector2(-1, 0))


def middle(square: Square) -> Vector2:
    """Return the place at the centre of a square."""
    return Vector2(square.x + 0.5, square.y + 0.5)


def nearest(grid: Grid, place: Vector2, to: Vector2) -> Vector2:
    """Return `to`, moved by whole laps of a wrapped board to lie as near `place` as it can."""
    laps = round((place.x - to.x) / grid.width) if grid.wrap else 0
    return to + Vector2(laps * grid.width, 0)


def outline(grid: Grid, squares: Collection[Square], water: Container[Square]) -> list[Edge]:
    """Return the places at the ends of each edge where those squares meet other water."""
    edges = []
    for square in squares:
        for side in _SIDES:
            beyond = grid.step(square, (int(side.x), int(side.y)))
            if beyond in water and beyond not in squares:
                centre, half = middle(square) + side / 2, Vector2(-side.y, side.x) / 2
                edges.append((centre - half, centre + half))
    return edges


class Camera(NamedTuple):
    """Describes one view of a board. `CameraController` makes a new one for each movement.

    Size pictures by `scale`, which takes only a few values, so that they can be cached. While the
    view is between two zoom levels, `stretched` makes up the difference.
    """

    grid: Grid
    area: tuple[int, int, int, int]  # the part of the screen that it fills
    scale: int  # pixels to a square at a zoom level
    left: int  # the pixel of the board's top left corner
    top: int
    wraps: bool = False  # the board repeats to east and west
    stretch: float = 1.0

    @classmethod
    def fitting(cls, grid: Grid, area: Rect, room: Rect | None = None) -> Self:
        """Return a view of the whole board, as large as fits in `room`, a part of `area`."""
        room = room or area
        scale = max(1, min(room.width // grid.width, room.height // grid.height))
        board = Rect(0, 0, scale * grid.width, scale * grid.height).move_to(center=area.center)
        left, top = board.clamp(room).topleft
        return cls(grid, (area.x, area.y, area.width, area.height), scale, left, top)

    @property
    def pitch(self) -> float:
        """Return the exact number of pixels to a square."""
        return self.scale * self.stretch

    @property
    def board_rect(self) -> Rect:
        size = round(self.pitch * self.grid.width), round(self.pitch * self.grid.height)
        return Rect((self.left, self.top), size)

    @property
    def centre(self) -> Vector2:
        x, y, width, height = self.area
        return self.place_at((x + width / 2, y + height / 2))

    def place_at(self, pixel: tuple[float, float]) -> Vector2:
        down = (pixel[1] - self.top) / self.pitch
        return Vector2((pixel[0] - self.left) / self.pitch, self.grid.height - down)

    def pinned(self, place: Vector2, pixel: tuple[float, float], scale: int) -> "Camera":
        """Return a view at that scale which shows the place at that pixel."""
        left, top = pixel[0] - place.x * scale, pixel[1] - (self.grid.height - place.y) * scale
        return self._replace(scale=scale, left=round(left), top=round(top), stretch=1.0)

    def shifted(self, pixels: Vector2) -> "Camera":
        """Return a view in which the board has moved by that many pixels."""
        return self._replace(left=self.left + round(pixels.x), top=self.top + round(pixels.y))

    def shows(self, place: Vector2, margin: float = 0) -> bool:
        """Return whether a place is in view, or within `margin` squares of it."""
        grid, (left, top, width, height), scale, board_left, board_top, wraps, stretch = self
        pitch = scale * stretch
        spare, y = margin * pitch, board_top + (grid.height - place[1]) * pitch - top
        if not -spare <= y < height + spare:
            return False
        x = self.pixel(place).x if wraps else board_left + place[0] * pitch
        return -spare <= x - left < width + spare

    def pixel(self, place: Vector2 | tuple[float, float], rise: float = 0) -> Vector2:
        """Return where a place is on the screen, `rise` squares above the water."""
        pitch = self.scale * self.stretch
        x = self.left + place[0] * pitch
        if self.wraps:
            lap = self.grid.width * pitch
            x += round((self.area[0] + self.area[2] / 2 - x) / lap) * lap
        return Vector2(x, self.top + (self.grid.height - place[1] - rise) * pitch)

    def pixels(self, places: Sequence[Vector2], shift: Vector2) -> list[tuple[float, float]]:
        """Return the pixel of each of some places that lie near one another, plus a shift."""
        if not places:
            return []
        pitch, (first_x, first_y) = self.pitch, places[0]
        left, bottom = self.pixel(places[0]) + shift - (first_x * pitch, -first_y * pitch)
        return [(left + place.x * pitch, bottom - place.y * pitch) for place in places]

    def rect(self, square: Square) -> Rect:
        (x, y), pitch = self.pixel((square.x + 0.5, square.y + 0.5)), self.pitch
        return Rect(round(x - pitch / 2), round(y - pitch / 2), round(pitch), round(pitch))

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        x, down = (
            floor((pixel[0] - self.left) / self.pitch),
            floor((pixel[1] - self.top) / self.pitch),
        )
        square = Square(x % self.grid.width if self.wraps else x, self.grid.height - 1 - down)
        return square if square in self.grid and Rect(self.area).collidepoint(pixel) else None

    def stretched(self, picture: Surface) -> Surface:
        """Return a picture that was made for `scale`, at the size that it has in this view."""
        return picture if self.stretch == 1 else pygame.transform.scale_by(picture, self.stretch)

    def stamp(
        self,
        screen: Surface,
        picture: Surface,
        *squares: Square | None,
        offset: tuple[float, float] = (0, 0),
    ) -> None:
        """Draw a picture on each square, `offset` squares right of and below its centre."""
        if any(squares):
            picture = self.stretched(picture)
            shift = Vector2(offset) * self.pitch - (picture.width // 2, picture.height // 2)
            screen.fblits([(picture, self.rect(at).center + shift) for at in squares if at])

    def axes(self, pixels: Rect, coarseness: int = 1) -> tuple[Axis, Axis]:
        """Return the painter's samples for part of the screen, one every `coarseness` pixels."""
        x, y = (pixels.x - self.left) / self.pitch, (pixels.y - self.top) / self.pitch
        return (
            Axis.across(x, pixels.width / self.pitch, max(2, pixels.width // coarseness)),
            Axis.across(y, pixels.height / self.pitch, max(2, pixels.height // coarseness)),
        )
