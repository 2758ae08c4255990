"""Build small 3D models as clouds of coloured points, dense enough to look solid.

The ground is z = 0, and a ship's bow points along x.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from game.client.base.noise import Array

Vector = Sequence[float]
Parametric = Callable[[Array, Array], Sequence[Any]]  # u and v from 0 to 1 -> x, y, z
Texture = str | Callable[[Array, Array], Array]  # a colour, or u and v -> colours


class PointCloud(NamedTuple):
    """Holds a model as arrays with one row for each point."""

    points: Array
    normals: Array
    colours: Array
    glow: Array  # how much light comes through from behind, as it does through canvas

    @classmethod
    def merge(cls, parts: Iterable["PointCloud"]) -> "PointCloud":
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    def rotated_z(self, angle: float, about: Vector = (0, 0, 0)) -> "PointCloud":
        """Return a copy rotated anticlockwise, in radians, about the vertical through `about`."""
        c, s, pivot = np.cos(angle), np.sin(angle), np.array(about, np.float32)
        turn = np.array([[c, s, 0], [-s, c, 0], [0, 0, 1]], np.float32)
        points = (self.points - pivot) @ turn + pivot
        return self._replace(points=points, normals=self.normals @ turn)

    def translated(self, x: float, y: float, z: float = 0) -> "PointCloud":
        return self._replace(points=self.points + np.array([x, y, z], np.float32))

    def rotated_x(self, angle: float) -> "PointCloud":
        """Return a copy rotated about the x axis, in radians."""
        c, s = np.cos(angle), np.sin(angle)
        roll = np.array([[1, 0, 0], [0, c, s], [0, -s, c]], np.float32)
        return self._replace(points=self.points @ roll, normals=self.normals @ roll)

    def scaled(self, factor: float) -> "PointCloud":
        """Return a scaled copy. To stay solid when enlarged, it needs a finer point spacing."""
        return self._replace(points=self.points * factor)

    def filtered(self, kept: Array) -> "PointCloud":
        """Return the points where the boolean mask `kept` is true."""
        return PointCloud(*(column[kept] for column in self))


def rgb(colour: str) -> Array:
    return np.array(list(bytes.fromhex(colour.removeprefix("#"))), np.float32) / 255


def layered(base: str, *layers: tuple[Array, str]) -> Array:
    """Return a base colour, with each layer's colour over it wherever that mask is true."""
    colours = rgb(base)
    for mask, colour in layers:
        colours = np.where(mask[..., None], rgb(colour), colours)
    return colours


def quad(corners: Sequence[Vector]) -> Parametric:
    """Return the surface between four corners.

    u runs from the first corner to the second, and v from the first to the last.
    """
    a, b, c, d = (np.array(corner)[:, None, None] for corner in corners)
    return lambda u, v: list((a + (b - a) * u) * (1 - v) + (d + (c - d) * u) * v)


class ShapeFactory:
    """Makes primitive shapes whose points are no farther apart than `spacing`."""

    def __init__(self, spacing: float) -> None:
        self.spacing = spacing

    def surface(self, position: Parametric, texture: Texture, glow: float = 0.0) -> PointCloud:
        """Sample a parametric surface into a point cloud."""
        rough = _sample(position, 13, 13)[0]
        spans = (np.linalg.norm(np.diff(rough, axis=axis), axis=-1).max() * 12 for axis in (0, 1))
        points, u, v = _sample(position, *(int(span / self.spacing) + 3 for span in spans))
        normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-15
        colours = np.broadcast_to(
            rgb(texture) if isinstance(texture, str) else texture(u, v), points.shape
        )
        flat = (part.reshape(-1, 3).astype(np.float32) for part in (points, normals, colours))
        return PointCloud(next(flat), next(flat), next(flat), np.full(u.size, glow, np.float32))

    def panel(self, corners: Sequence[Vector], texture: Texture) -> PointCloud:
        return self.surface(quad(corners), texture)

    def cylinder(
        self, foot: Vector, head: Vector, radius: float, texture: Texture, taper: float = 1
    ) -> PointCloud:
        """Return an open cylinder. `taper` is its radius at `head` over its radius at `foot`."""
        start, along = np.array(foot), np.subtract(head, foot)
        across = np.cross(along, (0.31, 0.73, 0.11))
        rim = [way / np.linalg.norm(way) for way in (across, np.cross(along, across))]

        def position(u: Array, v: Array) -> list[Array]:
            girth, turn = radius * (1 + (taper - 1) * u), v * 2 * np.pi
            return [
                start[i]
                + along[i] * u
                + girth * (rim[0][i] * np.cos(turn) + rim[1][i] * np.sin(turn))
                for i in range(3)
            ]

        return self.surface(position, texture)

    def sphere(
        self, centre: Vector, radius: float, texture: Texture, glow: float = 0.0
    ) -> PointCloud:
        def position(u: Array, v: Array) -> list[Array]:
            ring = radius * np.sin(v * np.pi)
            x, y = ring * np.cos(u * 2 * np.pi), ring * np.sin(u * 2 * np.pi)
            return [centre[0] + x, centre[1] + y, centre[2] + radius * np.cos(v * np.pi)]

        return self.surface(position, texture, glow)

    def block(
        self,
        foot: Vector,
        size: Vector,
        sides: Texture,
        top: Texture | None = None,
        taper: float = 1,
    ) -> PointCloud:
        """Return a box whose base is centred on `foot`. A `taper` of 0 makes a pyramid."""
        (x, y, z), (long, wide, high) = foot, size
        signs = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
        low = [(x + sx * long, y + sy * wide, z) for sx, sy in signs]
        up = [(x + sx * long * taper, y + sy * wide * taper, z + high) for sx, sy in signs]
        walls = [(low[a], low[b], up[b], up[a]) for a, b in pairwise([0, 1, 2, 3, 0])]
        return PointCloud.merge(
            [*(self.panel(wall, sides) for wall in walls), self.panel(up, top or sides)]
        )


def _sample(position: Parametric, across: int, down: int) -> tuple[Array, Array, Array]:
    u, v = np.meshgrid(np.linspace(0, 1, across), np.linspace(0, 1, down), indexing="ij")
    return np.stack(np.broadcast_arrays(*position(u, v), u)[:3], axis=-1), u, v
