"""Model the figures that stand for armies."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, sin, tau

import pygame

from game.client.base.liveries import Livery
from game.client.base.noise import Array
from sprites import flags
from sprites.modelling import PointCloud, ShapeFactory, layered
from sprites.renderer import Renderer

_SKIN, _LEATHER, _LINEN, _STEEL = "#f0c29a", "#26201e", "#f6efdc", "#c9d0d8"
_WOOD, _BRAID = "#7a4a24", "#f0c050"


def _soldier(shapes: ShapeFactory, livery: Livery) -> Iterator[PointCloud]:
    """Yield a soldier who faces south, in a tricorn and crossbelts, with a shouldered musket."""

    def coat(u: Array, v: Array) -> Array:
        belts = (abs(abs(v % 0.5 - 0.25) - abs(u - 0.6) * 0.3) < 0.022) & (u > 0.25)
        return layered(livery.flag, (belts, _LINEN))

    for side in (-1, 1):
        x = side * 0.05
        yield shapes.cylinder((x, 0, 0), (x, 0, 0.16), 0.04, _LEATHER)
        yield shapes.sphere((x, -0.03, 0.02), 0.042, _LEATHER)
        yield shapes.cylinder((x, 0, 0.16), (x, 0, 0.32), 0.045, _LINEN)
        yield shapes.cylinder(
            (side * 0.11, 0, 0.56), (side * 0.155, -0.04, 0.36), 0.038, livery.flag
        )
        yield shapes.sphere((side * 0.105, 0, 0.565), 0.045, _BRAID)
        yield shapes.sphere((side * 0.157, -0.045, 0.34), 0.034, _SKIN)
    yield shapes.cylinder((0, 0, 0.26), (0, 0, 0.57), 0.125, coat, 0.76)
    yield shapes.sphere((0, 0, 0.54), 0.094, livery.flag)
    yield shapes.sphere((0, -0.01, 0.68), 0.078, _SKIN)
    yield shapes.sphere((0, 0.01, 0.76), 0.07, _LEATHER)
    corners = [(0, -0.14, 0.76), (0.15, 0.07, 0.76), (-0.15, 0.07, 0.76)]
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        yield shapes.cylinder(start, end, 0.026, _LEATHER)
        yield shapes.cylinder((*start[:2], 0.785), (*end[:2], 0.785), 0.009, _BRAID)
    yield shapes.cylinder((0.165, -0.07, 0.28), (0.2, 0.02, 0.82), 0.02, _WOOD, 0.7)
    yield shapes.cylinder((0.2, 0.02, 0.82), (0.208, 0.04, 0.97), 0.011, _STEEL, 0.3)


def figure(livery: Livery) -> pygame.Surface:
    renderer = Renderer(224, 1.15, 0.88, elevation=14)
    model = PointCloud.merge(_soldier(renderer.shapes, livery)).rotated_z(0.3)
    return renderer.draw(model, flags.outline(livery), shadow=0.35)


def _cannon(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield shapes.cylinder((-0.2, 0, 0.27), (0.45, 0, 0.42), 0.075, "#b98f3a", 0.62)
    yield shapes.sphere((-0.2, 0, 0.27), 0.076, "#b98f3a")
    yield shapes.cylinder((0.05, 0, 0.22), (-0.48, 0, 0.03), 0.055, _WOOD, 0.7)
    for side in (-0.16, 0.16):
        rim = [
            (0.05 + 0.2 * cos(n * tau / 20), side, 0.22 + 0.2 * sin(n * tau / 20))
            for n in range(21)
        ]
        yield from (shapes.cylinder(start, end, 0.02, _LEATHER) for start, end in pairwise(rim))
        yield from (shapes.cylinder((0.05, side, 0.22), end, 0.013, _WOOD) for end in rim[::2])


def _horse(shapes: ShapeFactory) -> Iterator[PointCloud]:
    coat = "#8a5229"
    yield shapes.cylinder((-0.2, 0, 0.42), (0.18, 0, 0.43), 0.115, coat)
    for x, stride in ((-0.2, -0.08), (0.18, 0.1)):
        yield shapes.sphere((x, 0, 0.425), 0.122, coat)
        for side in (-1, 1):
            knee, hoof = (
                (x + stride * side * 0.7, side * 0.06, 0.2),
                (x + stride * side, side * 0.06, 0),
            )
            yield shapes.cylinder((x, side * 0.06, 0.4), knee, 0.052, coat, 0.5)
            yield shapes.cylinder(knee, hoof, 0.026, _LEATHER)
    yield shapes.cylinder((0.2, 0, 0.46), (0.34, 0, 0.72), 0.095, coat, 0.55)
    yield shapes.cylinder((0.13, 0, 0.54), (0.3, 0, 0.77), 0.03, _LEATHER)
    yield shapes.sphere((0.34, 0, 0.72), 0.06, coat)
    yield shapes.cylinder((0.34, 0, 0.72), (0.49, 0, 0.61), 0.057, coat, 0.55)
    yield shapes.cylinder((-0.3, 0, 0.48), (-0.44, 0, 0.2), 0.035, _LEATHER, 0.4)
    yield shapes.cylinder((-0.1, 0, 0.435), (0.08, 0, 0.44), 0.125, "#c2271f")


def card_pictures() -> dict[str, pygame.Surface]:
    """Render the pictures on the artillery and cavalry cards."""
    renderer = Renderer(200, 1.15, 0.85, elevation=12)
    models = {"artillery": _cannon, "cavalry": _horse}
    return {
        arm: renderer.draw(PointCloud.merge(build(renderer.shapes)).rotated_z(-0.35), "#1b1410")
        for arm, build in models.items()
    }
