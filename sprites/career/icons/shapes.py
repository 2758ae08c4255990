"""Build 2D shapes that can be joined (|), cut (-) and intersected (&). x runs right and y down.

A path is a list of points, or the same as a string: "0,0 10,5! 0,10". It curves through its points,
except that it turns a corner at each one marked "!".
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

import numpy as np

from game.client.base.noise import Array

Point = tuple[float, float]
Path = str | Sequence[Point]
Fill = Callable[[Sequence[Array]], Array]  # polygons -> the pixels inside any of them

_CIRCLE = np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 2 * np.pi, 64)])


@dataclass(frozen=True)
class Shape:
    mask: Callable[[Fill], Array]

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(lambda fill: self.mask(fill) | other.mask(fill))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda fill: self.mask(fill) & other.mask(fill))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda fill: self.mask(fill) & ~other.mask(fill))

    def mirrored(self, about: float = 0) -> "Shape":
        """Return the shape joined with its mirror image across the line x = `about`."""
        flip, shift = np.array([-1, 1]), np.array([2 * about, 0])
        return Shape(
            lambda fill: self.mask(lambda parts: fill([*parts, *(p * flip + shift for p in parts)]))
        )


def union(shapes: Iterable[Shape]) -> Shape:
    return reduce(or_, shapes)


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    return x + radius * np.cos(np.radians(degrees)), y + radius * np.sin(np.radians(degrees))


def points(path: Path) -> Array:
    if isinstance(path, str):
        return np.array([word.rstrip("!").split(",") for word in path.split()], float)
    return np.array(path, float)


def spline(path: Path, closed: bool = False) -> Array:
    """Return closely spaced points on a cardinal spline through the path."""
    knots = points(path)
    slopes = (np.roll(knots, -1, 0) - np.roll(knots, 1, 0)) * 0.55
    if not closed:
        slopes[0], slopes[-1] = knots[1] - knots[0], knots[-1] - knots[-2]
    if isinstance(path, str):
        slopes[[word.endswith("!") for word in path.split()]] = 0
    t = np.linspace(0, 1, 12)[:, None, None]
    ease = t * t * (3 - 2 * t)
    spans = knots * (1 - ease) + np.roll(knots, -1, 0) * ease
    spans += slopes * t * (1 - t) ** 2 - np.roll(slopes, -1, 0) * t * t * (1 - t)
    dense: Array = spans.swapaxes(0, 1)[: None if closed else -1].reshape(-1, 2)
    return dense


def _polygons(*parts: Array) -> Shape:
    return Shape(lambda fill: fill(parts))


def poly(path: Path) -> Shape:
    return _polygons(points(path))


def blob(path: Path) -> Shape:
    return _polygons(spline(path, closed=True))


def oval(x: float, y: float, wide: float, high: float | None = None) -> Shape:
    return _polygons(_CIRCLE * (wide, high or wide) + (x, y))


def dots(path: Path, radius: float) -> Shape:
    return _polygons(*(_CIRCLE * radius + centre for centre in points(path)))


def hoop(x: float, y: float, wide: float, high: float, thick: float) -> Shape:
    return oval(x, y, wide, high) - oval(x, y, wide - thick, high - thick)


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Shape:
    rim = _CIRCLE[1:-1]
    centres = np.where(
        rim > 0, (right - corner, bottom - corner), (left + corner, top + corner)
    ).astype(float)
    return _polygons(centres + rim * corner)


def star(x: float, y: float, outer: float, inner: float, rays: int) -> Shape:
    steps = range(2 * rays)
    return poly([polar(inner if n % 2 else outer, n * 180 / rays - 90, x, y) for n in steps])


def line(path: Path, *widths: float) -> Shape:
    """Return a round-ended stroke that passes evenly through the widths. ";" starts another."""
    if isinstance(path, str) and ";" in path:
        return union(line(part, *widths) for part in path.split(";"))
    spine = spline(path)
    radii = np.interp(np.linspace(0, 1, len(spine)), np.linspace(0, 1, len(widths)), widths) / 2
    along = np.diff(spine, axis=0)
    across = along[:, ::-1] * (1, -1) / (np.linalg.norm(along, axis=1, keepdims=True) + 1e-9)
    near, far = across * radii[:-1, None], across * radii[1:, None]
    quads = np.stack([spine[:-1] + near, spine[1:] + far, spine[1:] - far, spine[:-1] - near], 1)
    joints = (_CIRCLE[::3] * radius + centre for centre, radius in zip(spine, radii, strict=True))
    return _polygons(*quads, *joints)
