"""Tiny 3D models, held as clouds of coloured points dense enough to look solid.

The ground is z = 0, and a ship's bow points along x.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from game.client.chart.fields import Array

Vector = Sequence[float]
Form = Callable[[Array, Array], Sequence[Any]]  # u and v from 0 to 1 -> x, y, z
Paint = str | Callable[[Array, Array], Array]  # a colour, or u and v -> colours


class Cloud(NamedTuple):
    points: Array
    normals: Array
    colours: Array
    glow: Array  # how much light comes through from behind, as it does through canvas

    @classmethod
    def of(cls, parts: Iterable["Cloud"]) -> "Cloud":
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    def turned(self, angle: float, about: Vector = (0, 0, 0)) -> "Cloud":
        c, s, pivot = np.cos(angle), np.sin(angle), np.array(about, np.float32)
        turn = np.array([[c, s, 0], [-s, c, 0], [0, 0, 1]], np.float32)
        points = (self.points - pivot) @ turn + pivot
        return self._replace(points=points, normals=self.normals @ turn)

    def moved(self, x: float, y: float, z: float = 0) -> "Cloud":
        return self._replace(points=self.points + np.array([x, y, z], np.float32))

    def tipped(self, angle: float) -> "Cloud":
        """Rolled about the x axis."""
        c, s = np.cos(angle), np.sin(angle)
        roll = np.array([[1, 0, 0], [0, c, s], [0, -s, c]], np.float32)
        return self._replace(points=self.points @ roll, normals=self.normals @ roll)

    def resized(self, factor: float) -> "Cloud":
        """To stay solid when enlarged, it must have been made with a finer grain."""
        return self._replace(points=self.points * factor)

    def only(self, kept: Array) -> "Cloud":
        return Cloud(*(column[kept] for column in self))


def rgb(colour: str) -> Array:
    return np.array(list(bytes.fromhex(colour.removeprefix("#"))), np.float32) / 255


def layered(ground: str, *coats: tuple[Array, str]) -> Array:
    """One colour, and others over it wherever their masks are true."""
    colours = rgb(ground)
    for mask, colour in coats:
        colours = np.where(mask[..., None], rgb(colour), colours)
    return colours


def quad(corners: Sequence[Vector]) -> Form:
    """Four corners in order: u runs from the first to the second, v from first to last."""
    a, b, c, d = (np.array(corner)[:, None, None] for corner in corners)
    return lambda u, v: list((a + (b - a) * u) * (1 - v) + (d + (c - d) * u) * v)


class Workshop:
    """Makes parts with their points no farther apart than `grain`."""

    def __init__(self, grain: float) -> None:
        self.grain = grain

    def surface(self, form: Form, paint: Paint, glow: float = 0.0) -> Cloud:
        rough = _sample(form, 13, 13)[0]
        spans = (np.linalg.norm(np.diff(rough, axis=axis), axis=-1).max() * 12 for axis in (0, 1))
        points, u, v = _sample(form, *(int(span / self.grain) + 3 for span in spans))
        normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-15
        colours = np.broadcast_to(
            rgb(paint) if isinstance(paint, str) else paint(u, v), points.shape
        )
        flat = (part.reshape(-1, 3).astype(np.float32) for part in (points, normals, colours))
        return Cloud(next(flat), next(flat), next(flat), np.full(u.size, glow, np.float32))

    def panel(self, corners: Sequence[Vector], paint: Paint) -> Cloud:
        return self.surface(quad(corners), paint)

    def spar(
        self, foot: Vector, head: Vector, radius: float, paint: Paint, taper: float = 1
    ) -> Cloud:
        start, along = np.array(foot), np.subtract(head, foot)
        across = np.cross(along, (0.31, 0.73, 0.11))
        rim = [way / np.linalg.norm(way) for way in (across, np.cross(along, across))]

        def form(u: Array, v: Array) -> list[Array]:
            girth, turn = radius * (1 + (taper - 1) * u), v * 2 * np.pi
            return [
                start[i]
                + along[i] * u
                + girth * (rim[0][i] * np.cos(turn) + rim[1][i] * np.sin(turn))
                for i in range(3)
            ]

        return self.surface(form, paint)

    def ball(self, centre: Vector, radius: float, paint: Paint, glow: float = 0.0) -> Cloud:
        def form(u: Array, v: Array) -> list[Array]:
            ring = radius * np.sin(v * np.pi)
            x, y = ring * np.cos(u * 2 * np.pi), ring * np.sin(u * 2 * np.pi)
            return [centre[0] + x, centre[1] + y, centre[2] + radius * np.cos(v * np.pi)]

        return self.surface(form, paint, glow)

    def block(
        self, foot: Vector, size: Vector, sides: Paint, top: Paint | None = None, taper: float = 1
    ) -> Cloud:
        """A box standing on the middle of its foot. With no taper left it is a pyramid."""
        (x, y, z), (long, wide, high) = foot, size
        signs = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
        low = [(x + sx * long, y + sy * wide, z) for sx, sy in signs]
        up = [(x + sx * long * taper, y + sy * wide * taper, z + high) for sx, sy in signs]
        walls = [(low[a], low[b], up[b], up[a]) for a, b in pairwise([0, 1, 2, 3, 0])]
        return Cloud.of(
            [*(self.panel(wall, sides) for wall in walls), self.panel(up, top or sides)]
        )


def _sample(form: Form, across: int, down: int) -> tuple[Array, Array, Array]:
    u, v = np.meshgrid(np.linspace(0, 1, across), np.linspace(0, 1, down), indexing="ij")
    return np.stack(np.broadcast_arrays(*form(u, v), u)[:3], axis=-1), u, v
