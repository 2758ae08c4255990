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


def nearest(grid: Grid, place: Vector2, to: Vector2) -> Vector2:
    """`to`, counted the short way round the world from that place."""
    laps = round((place.x - to.x) / grid.width) if grid.wrap else 0
    return to + Vector2(laps * grid.width, 0)


class Camera(NamedTuple):
    grid: Grid
    area: tuple[int, int, int, int]
    scale: int  # pixels a square
    left: int
    top: int
    roams: bool = False  # it may show only part of the board, and follows a wrapped one round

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

    @property
    def centre(self) -> Vector2:
        x, y, width, height = self.area
        return self.place_at((x + width / 2, y + height / 2))

    def place_at(self, pixel: tuple[float, float]) -> Vector2:
        down = (pixel[1] - self.top) / self.scale
        return Vector2((pixel[0] - self.left) / self.scale, self.grid.height - down)

    def pinning(self, place: Vector2, pixel: tuple[float, float], scale: int) -> "Camera":
        """At that scale, with the place as near that pixel as the board's edges allow."""
        area, (width, height) = Rect(self.area), (self.grid.width * scale, self.grid.height * scale)
        left, top = pixel[0] - place.x * scale, pixel[1] - height + place.y * scale

        def kept(start: float, length: int, low: int, high: int) -> float:
            if length <= high - low:
                return (low + high - length) / 2
            slack = (high - low) / 5  # so that no corner need stay under the minimap
            return min(low + slack, max(high - length - slack, start))

        if not self.grid.wrap:
            left = kept(left, width, area.left, area.right)
        top = kept(top, height, area.top, area.bottom)
        return self._replace(scale=scale, left=round(left), top=round(top), roams=True)

    def shows(self, place: Vector2, margin: float = 0) -> bool:
        """`margin` is in squares beyond the edge of the view."""
        (left, top, width, height), spare = self.area, margin * self.scale
        if (
            not -spare
            <= self.top + (self.grid.height - place[1]) * self.scale - top
            < height + spare
        ):
            return False
        return -spare <= self.pixel(place).x - left < width + spare

    def pixel(self, place: Vector2 | tuple[float, float], rise: float = 0) -> Vector2:
        """`rise` is height above the water, in squares."""
        x, down = self.left + place[0] * self.scale, self.grid.height - place[1] - rise
        if self.roams and self.grid.wrap:
            lap = self.grid.width * self.scale
            x += round((self.area[0] + self.area[2] / 2 - x) / lap) * lap
        return Vector2(x, self.top + down * self.scale)

    def rect(self, square: Square) -> Rect:
        corner = self.pixel(middle(square)) - Vector2(self.scale / 2)
        return Rect(round(corner.x), round(corner.y), self.scale, self.scale)

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        x, down = (
            floor((pixel[0] - self.left) / self.scale),
            floor((pixel[1] - self.top) / self.scale),
        )
        x = x % self.grid.width if self.roams and self.grid.wrap else x
        square = Square(x, self.grid.height - 1 - down)
        return square if square in self.grid and Rect(self.area).collidepoint(pixel) else None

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

    def boom(self, squares: Collection[Square], water: Container[Square]) -> list[Vector2]:
        """The pixels of a string of buoys along those edges."""
        edges = self.edges(squares, water)
        return [Vector2(start).lerp(end, along) for start, end in edges for along in (0.25, 0.75)]

    def axes(self, pixels: Rect, coarseness: int = 1) -> tuple[Axis, Axis]:
        """The painter's samples for part of the screen."""
        x, y = (pixels.x - self.left) / self.scale, (pixels.y - self.top) / self.scale
        return (
            Axis.across(x, pixels.width / self.scale, max(2, pixels.width // coarseness)),
            Axis.across(y, pixels.height / self.scale, max(2, pixels.height // coarseness)),
        )
