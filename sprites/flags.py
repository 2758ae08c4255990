"""Model each owner's flag. Their outlines differ, for colour-blind players."""

from collections.abc import Callable

import numpy as np

from game.client.base.liveries import Livery
from game.client.base.noise import Array
from sprites.liveries import EMBLEMS
from sprites.modelling import PointCloud, ShapeFactory, layered, rgb

# Each shape's length over its depth, and where its cloth is. u runs from the staff, from 0 to 1,
# and `off` is the distance from the middle line, from 0 to 1.
_SHAPES: dict[str, tuple[float, Callable[[Array, Array], Array]]] = {
    "pennant": (2.5, lambda u, off: off < 0.1 + 0.85 * (1 - u) ** 1.5),
    "square": (1.25, lambda u, off: off <= 1),
    "swallowtail": (1.9, lambda u, off: u < 0.42 + 0.58 * off),
    "triangle": (1.45, lambda u, off: off < 1.25 * (1 - u)),
    "round": (2.0, lambda u, off: np.hypot((u - 0.6).clip(0) / 0.4, off) < 1),
    "tails": (2.2, lambda u, off: (u < 0.4) | (abs(off - 0.42) > 0.2)),
}


def flag(shapes: ShapeFactory, livery: Livery, depth: float, emblem: str = "") -> PointCloud:
    """Return a flag that flies east from the origin, bearing `emblem` or else the livery's."""
    (length, cloth), mark = _SHAPES[livery.flag_shape], emblem or livery.emblem
    centre = 0.62 if livery.flag_shape == "square" else 0.45

    def texture(u: Array, v: Array) -> Array:
        x, y = (u * length - centre) * 3.1, (v - 0.5) * 3.1
        marked = EMBLEMS[mark](x, y) if mark else np.zeros(u.shape, bool)
        return layered(livery.flag, (marked, livery.ink))

    flat = shapes.surface(lambda u, v: [u * length * depth, 0, -v * depth], texture, glow=0.8)
    x, _, z = flat.points.T
    kept = cloth(x / (length * depth), abs(2 * z / depth + 1))
    phase = x / depth * 4.5
    ripple = np.sin(phase) * np.sqrt(x * depth) * 0.07
    points = np.stack([x, ripple, z + ripple * 0.5], axis=1)
    normals = np.stack([np.cos(phase) * 0.45, 0 * x - 0.9, 0 * x], axis=1)
    return flat._replace(points=points, normals=normals).filtered(kept)


def outline(livery: Livery) -> str:
    """Return a colour that sets off a picture in the colour of a livery's flag."""
    return "#e8f8ff" if rgb(livery.flag).mean() < 0.3 else "#1b1410"
