"""Every conversion between the board and the screen."""

from collections.abc import Collection, Container
from math import floor
from typing import NamedTuple, Self

from pygame import Rect, Surface, Vector2

from game.client.chart.fields import Axis
from game.core.grid import Grid, Square

Edge = tuple[tuple[int, int], tuple[int, int]]


def middle(square: Square) -> Vector2:
    """A place on the board, in squares from its bottom left corner."""
    return Vector2(square.x + 0.5, square.y + 0.5)


class Camera(NamedTuple):
    grid: Grid
    area: tuple[int, int, int, int]
    scale: int  # pixels a square
    left: int
    top: int

    @classmethod
    def fitting(cls, grid: Grid, area: Rect, margin: int) -> Self:
        """The whole board, as large as the area allows."""
        room = area.inflate(-2 * margin, -2 * margin)
        scale = max(1, min(room.width // grid.width, room.height // grid.height))
        left, top = area.centerx - scale * grid.width // 2, area.centery - scale * grid.height // 2
        return cls(grid, (area.x, area.y, area.width, area.height), scale, left, top)

    @property
    def board_rect(self) -> Rect:
        return Rect(
            self.left, self.top, self.scale * self.grid.width, self.scale * self.grid.height
        )

    def pixel(self, place: Vector2 | tuple[float, float], rise: float = 0) -> Vector2:
        """`rise` is height above the water, in squares."""
        down = self.grid.height - place[1] - rise
        return Vector2(self.left + place[0] * self.scale, self.top + down * self.scale)

    def rect(self, square: Square) -> Rect:
        return Rect(self.pixel((square.x, square.y + 1)), (self.scale, self.scale))

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        x, down = (
            floor((pixel[0] - self.left) / self.scale),
            floor((pixel[1] - self.top) / self.scale),
        )
        square = Square(x, self.grid.height - 1 - down)
        return square if square in self.grid else None

    def stamp(
        self,
        screen: Surface,
        picture: Surface,
        *squares: Square | None,
        offset: tuple[float, float] = (0, 0),
    ) -> None:
        shift = Vector2(offset) * self.scale
        for square in filter(None, squares):
            screen.blit(picture, picture.get_rect(center=self.rect(square).center + shift))

    def edges(self, squares: Collection[Square], water: Container[Square]) -> list[Edge]:
        """Where those squares meet other water."""
        edges = []
        for square in squares:
            box = self.rect(square)
            for way, edge in (
                ((0, 1), (box.topleft, box.topright)),
                ((1, 0), (box.topright, box.bottomright)),
                ((0, -1), (box.bottomleft, box.bottomright)),
                ((-1, 0), (box.topleft, box.bottomleft)),
            ):
                beyond = self.grid.step(square, way)
                if beyond in water and beyond not in squares:
                    edges.append(edge)
        return edges

    def axes(self, pixels: Rect, coarseness: int = 1) -> tuple[Axis, Axis]:
        """The painter's samples for part of the screen."""
        x, y = (pixels.x - self.left) / self.scale, (pixels.y - self.top) / self.scale
        return (
            Axis.across(x, pixels.width / self.scale, max(2, pixels.width // coarseness)),
            Axis.across(y, pixels.height / self.scale, max(2, pixels.height // coarseness)),
        )
