"""Work out where a Tiled object lies, in squares from the bottom left of the map."""

from bisect import bisect_right
from math import ceil, cos, floor, radians, sin, tau
from typing import Any, NamedTuple

from game.core.grid import Grid, Square

Point = tuple[float, float]

_ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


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


def shape_of(tiled: Any, layer: Any, obj: Any, *, oval: bool) -> Shape:
    x, y, width, height = obj.x, obj.y, obj.width, obj.height
    if "points" in vars(obj):
        outline = [(px - x, py - y) for px, py in obj.points]
    elif oval:
        turns = (tau * step / 32 for step in range(32))
        outline = [(width * (1 + cos(turn)) / 2, height * (1 + sin(turn)) / 2) for turn in turns]
    else:
        anchor = ""  # a shape hangs from its top left corner, and a tile where its tileset says
        if obj.gid:
            anchor = vars(tiled.get_tileset_from_gid(obj.gid)).get("objectalignment", "")
        across, down = _ANCHORS.get(anchor, _ANCHORS["bottomleft" if obj.gid else "topleft"])
        corners = ((0, 0), (1, 0), (1, 1), (0, 1))
        outline = [((u - across) * width, (v - down) * height) for u, v in corners]
    c, s = cos(radians(obj.rotation)), sin(radians(obj.rotation))
    x, y = x + layer.offsetx, y + layer.offsety
    pixels = [(x + c * dx - s * dy, y + s * dx + c * dy) for dx, dy in outline]
    points = [(px / tiled.tilewidth, tiled.height - py / tiled.tileheight) for px, py in pixels]
    return Shape(points, obj.closed)
