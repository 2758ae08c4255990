"""Model the curved parts and rigging that show in a close view."""

from collections.abc import Sequence

import numpy as np

from game.client.base.noise import Array
from sprites.modelling import PointCloud, ShapeFactory, Texture, Vector


def bezier(knots: Sequence[Vector | Array], steps: int = 48) -> Array:
    """Return points on the Bézier curve that has `knots` as its control points."""
    points, t = np.array(knots, float)[:, None], np.linspace(0, 1, steps)[:, None]
    while len(points) > 1:
        points = points[:-1] * (1 - t) + points[1:] * t
    path: Array = points[0]
    return path


def tube(shapes: ShapeFactory, path: Array, radius: float | Array, texture: Texture) -> PointCloud:
    """Return a tube along a path. u runs along it, and v round it from the side facing south."""
    ahead = np.gradient(path, axis=0)
    side = np.cross(ahead, (0.01, 1, 0.02))
    rim = [way / np.linalg.norm(way, axis=1)[:, None] for way in (np.cross(side, ahead), side)]
    at, girth = np.linspace(0, 1, len(path)), np.broadcast_to(radius, len(path))

    def position(u: Array, v: Array) -> list[Array]:
        along, turn = u[:, :1], v[:1] * 2 * np.pi
        return [
            np.interp(along, at, path[:, i])
            - np.interp(along, at, rim[0][:, i] * girth) * np.cos(turn)
            + np.interp(along, at, rim[1][:, i] * girth) * np.sin(turn)
            for i in range(3)
        ]

    return shapes.surface(position, texture)


def shrouds(
    shapes: ShapeFactory, feet: Array, head: Vector, radius: float, texture: Texture
) -> PointCloud:
    """Return ropes from a row of feet up to one masthead, with ratlines across them."""
    ropes = [shapes.cylinder(foot, head, radius, texture) for foot in feet]
    rungs = int(np.linalg.norm(head - feet[0]) / (radius * 17))
    for share in np.linspace(0.06, 0.85, rungs):
        first, last = (foot + (head - foot) * share for foot in feet[[0, -1]])
        ropes.append(shapes.cylinder(first, last, radius * 0.55, texture))
    return PointCloud.merge(ropes)
