"""Model a cannon and its separate parts."""

from math import pi

import numpy as np

from game.client.base.noise import ramp
from sprites.career.places.parts.materials import IRON, TAR, plaster
from sprites.career.places.parts.primitives import box, revolved
from sprites.career.places.scene import blended
from sprites.modelling import PointCloud, ShapeFactory


def gun_barrel(shapes: ShapeFactory) -> PointCloud:
    """Return a barrel that lies along x, with its muzzle to the west."""
    profile = (
        (0, -0.32), (0.1, -0.24), (0.05, -0.12), (0.26, 0), (0.31, 0.08), (0.27, 0.16), (0.25, 0.9),
        (0.28, 0.95), (0.23, 1.02), (0.17, 2.3), (0.23, 2.45), (0.23, 2.55), (0.12, 2.56),
        (0.1, 2.2),
    )  # fmt: skip
    tube = revolved(shapes, profile, "#4a4c56").rotated_x(-pi / 2 + 0.1).rotated_z(pi / 2)
    shine = ramp(abs(tube.normals @ np.array([0, -0.55, 0.83])), 0.88, 1) * 0.5
    return tube._replace(colours=blended(tube.colours, "#a8b0bc", shine)).translated(0.95, 0)


def wheel(shapes: ShapeFactory, radius: float) -> PointCloud:
    rim = ((0, -0.09), (radius, -0.09), (radius, 0.09), (0.09, 0.09), (0.07, 0.2), (0, 0.2))
    disc = revolved(shapes, rim, "#a8743c")
    out = np.hypot(*disc.points.T[:2])
    iron = (out > radius * 0.84) | (out < 0.1)
    return disc._replace(colours=blended(disc.colours, IRON, iron)).rotated_x(pi / 2)


def carriage(shapes: ShapeFactory) -> PointCloud:
    steps = ((0.25, 1.9, 0.25), (0.05, 1.5, 0.47), (-0.2, 1, 0.69))
    parts = [
        box(shapes, (x, y, z), (long, 0.16, 0.22), "#9c3c26", plaster)
        for x, long, z in steps
        for y in (-0.36, 0.36)
    ]
    parts += [
        wheel(shapes, 0.33).translated(x, y, 0.33) for x in (-0.4, 0.85) for y in (-0.54, 0.54)
    ]
    return PointCloud.merge([*parts, box(shapes, (0.25, 0, 0.25), (1.8, 0.7, 0.2), TAR)])


def cannon(shapes: ShapeFactory) -> PointCloud:
    return PointCloud.merge([carriage(shapes), gun_barrel(shapes).translated(0, 0, 0.92)])


def shot(shapes: ShapeFactory) -> PointCloud:
    places = ((-0.17, -0.17, 0.17), (0.17, -0.17, 0.17), (0, 0.15, 0.17), (0, -0.05, 0.44))
    return PointCloud.merge(shapes.sphere(place, 0.18, IRON) for place in places)
