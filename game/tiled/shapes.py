"""Work out where a Tiled object lies, in squares from the bottom left of the map."""

from bisect import bisect_right
from math import ceil, cos, floor, radians, sin, tau
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from game.core.grid import Grid, Square
from game.tiled.tilesets import Box
from game.tiled.values import Point

_OVAL_CORNERS = 32


class Frame(NamedTuple):
    """Converts a map's pixels to squares."""

    squares: tuple[int, int]
    cell: Point  # the size of a square in pixels

    def place(self, x: float, y: float) -> Point:
        return x / self.cell[0], self.squares[1] - y / self.cell[1]


class Shape(NamedTuple):
    points: list[Point]
    closed: bool

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.points, strict=True)
        return round((min(xs) + max(xs)) / 2, 4), round((min(ys) + max(ys)) / 2, 4)

    def ends(self) -> tuple[Square, ...]:
        """Return the squares of a polyline's first and last points, or () for a closed shape."""
        return () if self.closed else (square_of(self.points[0]), square_of(self.points[-1]))

    def extent(self, grid: Grid) -> int:
        """Estimate the cost of calling `covers`, in squares."""
        columns, rows = self._box(grid)
        return len(rows) * (len(columns) + len(self.points) // 4) * self.closed

    def covers(self, grid: Grid) -> tuple[Square, ...]:
        """Return the squares whose centres are inside the shape, by the even-odd rule."""
        columns, rows = self._box(grid)
        return tuple(
            Square(x, y)
            for y in (rows if self.closed else ())
            for crossings in [self._crossings(y + 0.5)]
            for x in columns
            if (len(crossings) - bisect_right(crossings, x + 0.5)) % 2
        )

    def _box(self, grid: Grid) -> tuple[range, range]:
        xs, ys = zip(*self.points, strict=True)
        return (
            range(max(0, floor(min(xs))), min(grid.width, floor(max(xs)) + 1)),
            range(max(0, floor(min(ys))), min(grid.height, floor(max(ys)) + 1)),
        )

    def _crossings(self, y: float) -> list[float]:
        edges = zip(self.points, [*self.points[1:], self.points[0]], strict=True)
        return sorted(
            ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in edges
            if (ay > y) != (by > y)
        )


def square_of(point: Point) -> Square:
    """Return a point's square. On a grid line, that is the one to the south-east, as in Tiled."""
    return Square(floor(point[0]), ceil(point[1]) - 1)


def shape_of(obj: Any, node: Element, box: Box, offset: Point, frame: Frame) -> Shape:
    """Return an object's outline. `box` is measured from the point that the object turns about."""
    left, top, width, height = box
    if "points" in vars(obj):
        outline = [(px - obj.x, py - obj.y) for px, py in obj.points]
    elif node.find("point") is not None:
        outline = [(0, 0)]
    elif node.find("ellipse") is not None:
        outline = _rounded(box, width / 2, height / 2)
    elif node.find("capsule") is not None:
        outline = _rounded(box, *[min(width, height) / 2] * 2)
    else:
        corners = ((0, 0), (1, 0), (1, 1), (0, 1))
        outline = [(left + u * width, top + v * height) for u, v in corners]
    c, s = cos(radians(obj.rotation)), sin(radians(obj.rotation))
    x, y = obj.x + offset[0], obj.y + offset[1]
    points = [frame.place(x + c * dx - s * dy, y + s * dx + c * dy) for dx, dy in outline]
    return Shape(points, obj.closed)


def _rounded(box: Box, across: float, down: float) -> list[Point]:
    """Return the outline of a box whose corners are quarters of an ellipse with those radii."""
    quarter = _OVAL_CORNERS // 4
    return [
        (
            box.left + (box.width - across if right else across) + across * cos(turn),
            box.top + (box.height - down if low else down) + down * sin(turn),
        )
        for corner, (right, low) in enumerate(((1, 1), (0, 1), (0, 0), (1, 0)))
        for step in range(quarter + 1)
        for turn in [tau * (corner * quarter + step) / _OVAL_CORNERS]
    ]
