"""The curved parts and rigging that a model needs to be seen close up."""

from collections.abc import Sequence

import numpy as np

from game.client.chart.fields import Array
from sprites.modelling import Cloud, Paint, Vector, Workshop


def bezier(knots: Sequence[Vector | Array], steps: int = 48) -> Array:
    """A Bézier curve from the first knot to the last, drawn towards the others."""
    points, t = np.array(knots, float)[:, None], np.linspace(0, 1, steps)[:, None]
    while len(points) > 1:
        points = points[:-1] * (1 - t) + points[1:] * t
    path: Array = points[0]
    return path


def tube(shop: Workshop, path: Array, radius: float | Array, paint: Paint) -> Cloud:
    """A spar bent along a path. u runs along it, and v round it from the side facing south."""
    ahead = np.gradient(path, axis=0)
    side = np.cross(ahead, (0.01, 1, 0.02))
    rim = [way / np.linalg.norm(way, axis=1)[:, None] for way in (np.cross(side, ahead), side)]
    at, girth = np.linspace(0, 1, len(path)), np.broadcast_to(radius, len(path))

    def form(u: Array, v: Array) -> list[Array]:
        along, turn = u[:, :1], v[:1] * 2 * np.pi
        return [
            np.interp(along, at, path[:, i])
            - np.interp(along, at, rim[0][:, i] * girth) * np.cos(turn)
            + np.interp(along, at, rim[1][:, i] * girth) * np.sin(turn)
            for i in range(3)
        ]

    return shop.surface(form, paint)


def shrouds(shop: Workshop, feet: Array, head: Vector, radius: float, paint: Paint) -> Cloud:
    """Ropes from a row of feet up to one masthead, with ratlines to climb them by."""
    ropes = [shop.spar(foot, head, radius, paint) for foot in feet]
    rungs = int(np.linalg.norm(head - feet[0]) / (radius * 17))
    for share in np.linspace(0.06, 0.85, rungs):
        first, last = (foot + (head - foot) * share for foot in feet[[0, -1]])
        ropes.append(shop.spar(first, last, radius * 0.55, paint))
    return Cloud.of(ropes)
