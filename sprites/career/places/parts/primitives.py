"""Provide the simple shapes that the other models are assembled from."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sin, tau

import numpy as np

from game.client.base.noise import Array
from sprites.career.noise import scaled_noise
from sprites.career.places.parts.materials import PALE, TIMBER, Pattern, patterned
from sprites.career.places.scene import blended
from sprites.modelling import PointCloud, ShapeFactory, Vector, quad, rgb


def box(
    shapes: ShapeFactory, foot: Vector, size: Vector, colour: str, pattern: Pattern | None = None,
    taper: float = 1,
) -> PointCloud:  # fmt: skip
    block = shapes.block(foot, size, colour, taper=taper)
    return patterned(block, pattern) if pattern else block


def line(shapes: ShapeFactory, points: Sequence[Vector], radius: float, colour: str) -> PointCloud:
    return PointCloud.merge(shapes.cylinder(a, b, radius, colour) for a, b in pairwise(points))


def revolved(
    shapes: ShapeFactory, profile: Sequence[tuple[float, float]], colour: str
) -> PointCloud:
    """Revolve a profile of (radius, height) pairs about the z axis."""
    steps = np.cumsum([0, *np.hypot(*np.diff(profile, axis=0).T)])

    def position(u: Array, v: Array) -> list[Array]:
        radius, z = (np.interp(v * steps[-1], steps, each) for each in zip(*profile, strict=True))
        return [radius * np.cos(u * tau), radius * np.sin(u * tau), z]

    return ShapeFactory(shapes.spacing * 0.9).surface(position, colour)


def patch(shapes: ShapeFactory, long: float, wide: float, colour: str) -> PointCloud:
    """Return a patch of bare earth with a ragged edge."""
    sheet = box(shapes, (0, 0, 0.1), (long * 1.3, wide * 1.3, 0), colour)
    x, y, _ = sheet.points.T
    out = ((2 * x / long) ** 4 + (2 * y / wide) ** 4) ** 0.25
    kept = out + 0.07 * scaled_noise(x, y, 2, 2) + 0.12 * scaled_noise(x, y, 0.15) < 0.95
    sheet = sheet._replace(colours=sheet.colours * (1 + 0.05 * scaled_noise(x, y, 1.4, 4))[:, None])
    return sheet.filtered(kept)


def cloth(
    shapes: ShapeFactory, corners: Sequence[Vector], colour: str, stripe: str, sag: float = 0.25
) -> PointCloud:
    stripes = round(dist(corners[0], corners[1]) / 1.1) + 0.5

    def position(u: Array, v: Array) -> list[Array]:
        x, y, z = quad(corners)(u, v)
        return [x, y, z - sag * np.sin(v * pi) * (0.6 + 0.4 * np.sin(u * pi))]

    return shapes.surface(
        position, lambda u, _: blended(rgb(stripe), colour, u * stripes % 1 < 0.5), 0.4
    )


def railing(
    shapes: ShapeFactory, corners: Sequence[Vector], colour: str, high: float = 1, gap: float = 0.45
) -> PointCloud:
    parts = [line(shapes, [(x, y, z + high) for x, y, z in corners], 0.07, colour)]
    for a, b in pairwise(corners):
        for x, y, z in np.linspace(a, b, int(dist(a, b) / gap) + 2).tolist():
            parts.append(shapes.cylinder((x, y, z), (x, y, z + high), 0.055, colour))
    return PointCloud.merge(parts)


def palisade(shapes: ShapeFactory, corners: Sequence[Vector], high: float = 2.2) -> PointCloud:
    parts: list[PointCloud] = []
    for a, b in pairwise(corners):
        for x, y, z in np.linspace(a, b, int(dist(a, b) / 0.42) + 1).tolist():
            top = z + high + 0.15 * sin(x * 9 + y * 7)
            wood = "#96693a" if len(parts) % 6 == 0 else TIMBER
            parts.append(shapes.cylinder((x, y, z - 0.3), (x, y, top), 0.18, wood))
            parts.append(shapes.cylinder((x, y, top), (x, y, top + 0.45), 0.18, PALE, 0))
    return PointCloud.merge(parts)
