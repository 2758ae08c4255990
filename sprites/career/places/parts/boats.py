"""Model hulls that are afloat, being built or wrecked."""

from math import pi

import numpy as np

from game.client.base.noise import Array
from sprites.career.places.parts.materials import PALE, boards
from sprites.career.places.parts.primitives import box, line
from sprites.modelling import PointCloud, ShapeFactory, Vector, layered


def hull_point(size: Vector, along: Array, round_: Array) -> list[Array]:
    """Return points on a hull.

    `along` runs from stern to bow, and `round_` from one gunwale under the keel to the other.
    """
    long, beam, deep = size
    fullness = np.sin((0.2 + 0.8 * along) * pi).clip(min=0) ** 0.55
    up = 1 - np.sin(round_ * pi).clip(min=0) ** 0.9
    x = (along - 0.5) * long * (0.86 + 0.14 * up)
    return [x, -np.cos(round_ * pi) * beam / 2 * fullness, deep * up * (1 + (along - 0.45) ** 2)]


def planking(
    shapes: ShapeFactory, size: Vector, colour: str, strake: str, built: float = 0.5
) -> PointCloud:
    """Return a hull that is planked up to `built` each way from the keel."""

    def texture(u: Array, v: Array) -> Array:
        planks = layered(colour, (abs(v - 0.5) > 0.43, strake))
        return np.asarray(planks * boards(v * 7, u * size[0])[..., None])

    return shapes.surface(lambda u, v: hull_point(size, u, 0.5 + (v - 0.5) * 2 * built), texture)


def frames(shapes: ShapeFactory, size: Vector, colour: str, count: int = 14) -> PointCloud:
    """Return a hull's keel, stem and ribs."""

    def timber(along: Array, round_: Array) -> PointCloud:
        points = np.column_stack(np.broadcast_arrays(*hull_point(size, along, round_)))
        return line(shapes, points.tolist(), size[0] / 105, colour)

    girth = np.linspace(0, 1, 15)
    ribs = [timber(np.array(along), girth) for along in np.linspace(0, 1, count)]
    return PointCloud.merge([*ribs, timber(np.linspace(0, 1, 3), np.array(0.5))])


def boat(shapes: ShapeFactory, strake: str, long: float = 5) -> PointCloud:
    size = (long, long * 0.36, long * 0.16)
    parts = [planking(shapes, size, "#a8804c", strake)]
    for side in (0, 1):
        rail = np.column_stack(hull_point(size, np.linspace(0, 1, 12), np.array(side)))
        parts.append(line(shapes, rail.tolist(), 0.07, strake))
    for x, wide in ((-0.44, 0.24), (-0.15, 0.32), (0.15, 0.28)):
        parts.append(box(shapes, (x * long, 0, long * 0.12), (0.4, long * wide, 0.08), "#dcbc84"))
    parts.append(
        shapes.cylinder(
            (-long * 0.3, 0.3, long * 0.16), (long * 0.35, -0.5, long * 0.2), 0.05, PALE
        )
    )
    return PointCloud.merge(parts)
