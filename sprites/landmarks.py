"""Model the towns, forts, hideouts and palms that stand on the board."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, pi, sin, tau

import numpy as np
import pygame

from game.client.base import liveries
from game.client.base.noise import Array
from sprites import flags
from sprites.liveries import CONVOY, PIRATE, Livery
from sprites.modelling import PointCloud, ShapeFactory, layered
from sprites.renderer import Renderer
from sprites.ship_builder import flag

_STONE, _TIMBER = "#cdbf9f", "#7a5230"


def house(
    shapes: ShapeFactory, size: tuple[float, float, float], walls: str, roof: str
) -> PointCloud:
    long, wide, high = size

    def front(u: Array, v: Array) -> Array:
        windows = (abs(u * 3 % 1 - 0.5) < 0.17) & (abs(v * round(high / 0.09) % 1 - 0.55) < 0.2)
        return layered(walls, (windows, "#3c3a48"))

    def tiles(u: Array, _: Array) -> Array:
        return layered(roof) * np.where(u * long * 50 % 1 < 0.3, 0.82, 1)[..., None]

    x, y, ridge = long * 0.56, wide * 0.58, high + wide * 0.42
    parts = [shapes.block((0, 0, 0), size, front, walls)]
    for s in (-1, 1):
        eaves = [(-x, s * y, high), (x, s * y, high)]
        parts.append(shapes.panel([*eaves, (x, 0, ridge), (-x, 0, ridge)], tiles))
        end, peak = s * long / 2, (s * long / 2, 0, ridge)
        parts.append(
            shapes.panel([(end, -wide / 2, high), (end, wide / 2, high), peak, peak], walls)
        )
    return PointCloud.merge(parts)


def _staff(shapes: ShapeFactory, x: float, y: float, height: float, livery: Livery) -> PointCloud:
    pole = shapes.cylinder((x, y, 0), (x, y, height), 0.007, _TIMBER)
    return PointCloud.merge(
        [pole, flag(shapes, (x, y, height), livery, 0.12 if livery.pennants else 0.2)]
    )


def _jetty(shapes: ShapeFactory, x: float, y: float) -> PointCloud:
    def planks(_: Array, v: Array) -> Array:
        return layered("#b08650", (v * 11 % 1 < 0.2, "#6b4a28"))

    piles = [
        shapes.cylinder((x + side, y - along, -0.02), (x + side, y - along, 0.06), 0.009, "#4d341c")
        for side in (-0.045, 0.045)
        for along in (0, 0.13, 0.26)
    ]
    return PointCloud.merge(
        [shapes.block((x, y - 0.12, 0.02), (0.09, 0.3, 0.012), _TIMBER, planks), *piles]
    )


def town(shapes: ShapeFactory) -> Iterator[PointCloud]:
    plots = (
        (-0.27, 0.14, 0.3, "#fbf1dc"), (0.25, 0.17, -0.4, "#f6dca0"),
        (-0.31, -0.1, -0.3, "#f3cdb4"), (0.31, -0.07, 0.5, "#fbf1dc"),
        (-0.11, -0.19, 0.35, "#fbf1dc"), (0.14, -0.2, -0.35, "#d5e6e6"),
        (0.03, 0.3, 0.2, "#fbf1dc"),
    )  # fmt: skip
    for number, (x, y, turn, walls) in enumerate(plots):
        size = (0.19, 0.13, 0.17 if number % 3 == 0 else 0.1)
        yield (
            house(shapes, size, walls, ("#cf5430", "#b9452b")[number % 2])
            .rotated_z(turn)
            .translated(x, y)
        )

    def belfry(u: Array, v: Array) -> Array:
        return layered("#fff6e4", ((abs(u - 0.5) < 0.2) & (abs(v - 0.82) < 0.09), "#3c3a48"))

    nave = house(shapes, (0.26, 0.15, 0.17), "#fff6e4", "#cf5430").translated(0.08, 0)
    tower = shapes.block((-0.08, 0, 0), (0.11, 0.11, 0.38), belfry, _STONE)
    spire = shapes.block((-0.08, 0, 0.38), (0.135, 0.135, 0.13), "#cf5430", "#cf5430", taper=0.02)
    yield PointCloud.merge([nave, tower, spire]).rotated_z(0.4).translated(0, 0.05)
    yield _jetty(shapes, 0.02, -0.3)


def village(shapes: ShapeFactory) -> Iterator[PointCloud]:
    plots = (
        (-0.2, 0.1, 0.4, "#fbf1dc"),
        (0.16, 0.14, -0.3, "#f6dca0"),
        (-0.02, -0.14, 0.2, "#f3cdb4"),
    )
    for number, (x, y, turn, walls) in enumerate(plots):
        size = (0.25, 0.17, 0.21 if number == 1 else 0.12)
        yield (
            house(shapes, size, walls, ("#cf5430", "#d9b45e")[number == 0])
            .rotated_z(turn)
            .translated(x, y)
        )


def fort(
    shapes: ShapeFactory, livery: Livery | liveries.Livery | None = CONVOY
) -> Iterator[PointCloud]:
    """Yield a fort's parts. With no livery it is abandoned: no guns or flag, and a burnt roof."""

    def masonry(u: Array, v: Array) -> Array:
        joints = (v * 5 % 1 < 0.14) | ((u * 6 + np.floor(v * 5) / 2) % 1 < 0.07)
        return layered(_STONE, (joints, "#a3967a"))

    parts = [shapes.block((0, 0, 0), (0.52, 0.52, 0.16), masonry, "#b5a784", taper=0.92)]
    for corner in range(4):
        bastion = [shapes.block((0, 0, 0), (0.22, 0.22, 0.19), masonry, "#c4b692", taper=0.8)]
        for x in (-0.07, 0, 0.07):
            for y in (-0.07, 0.07):
                bastion.append(shapes.block((x, y, 0.19), (0.035, 0.035, 0.03), _STONE, "#e6dbbd"))
        if livery:
            bastion.append(
                shapes.cylinder((-0.03, 0, 0.22), (0.17, 0, 0.245), 0.022, "#26272e", 0.7)
            )
        parts.append(
            PointCloud.merge(bastion).translated(0.34, 0).rotated_z(pi / 4 + corner * pi / 2)
        )
    walls, roof = ("#fbf1dc", livery.flag) if livery else ("#6d665c", "#33302e")
    parts.append(house(shapes, (0.2, 0.16, 0.13), walls, roof).translated(0, 0, 0.16))
    yield PointCloud.merge(parts).rotated_z(0.35)
    if isinstance(livery, Livery):
        yield _staff(shapes, 0, 0.05, 0.62, livery)
    elif livery:
        yield shapes.cylinder((0, 0.05, 0), (0, 0.05, 0.66), 0.007, _TIMBER)
        yield flags.flag(shapes, livery, 0.2).translated(0, 0.05, 0.66)


def hideout(shapes: ShapeFactory) -> Iterator[PointCloud]:
    for x, y, turn in ((-0.22, -0.05, 0.5), (0.24, -0.08, -0.5), (0.02, -0.2, 0.15)):
        yield (
            house(shapes, (0.22, 0.17, 0.09), "#8d6238", "#d9b45e").rotated_z(turn).translated(x, y)
        )
    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        yield shapes.cylinder(
            (x * 0.08, 0.17 + y * 0.08, 0), (x * 0.05, 0.17 + y * 0.05, 0.3), 0.011, _TIMBER
        )
    yield shapes.block((0, 0.17, 0.29), (0.16, 0.16, 0.06), _TIMBER, "#4d341c")
    yield _staff(shapes, 0, 0.17, 0.62, PIRATE)
    for x, y in ((-0.2, -0.25), (-0.26, -0.21)):
        yield shapes.block((x, y, 0), (0.07, 0.05, 0.045), "#6a3414", "#ffd83a")
    yield _jetty(shapes, 0.2, -0.26)


def palm(shapes: ShapeFactory, lean: float) -> Iterator[PointCloud]:
    trunk = [(lean * t * t, 0.0, 0.62 * t) for t in np.linspace(0, 1, 7)]
    for foot, head in pairwise(trunk):
        yield shapes.cylinder(foot, head, 0.028, "#94693c", 0.8)

    def frond(u: Array, v: Array) -> list[Array]:
        across = (v - 0.5) * 0.15 * np.sin(u * pi * 0.93 + 0.2) * (1 - 0.3 * (u * 7 % 1))
        return [u * 0.39, across, 0.3 * u - 0.43 * u * u - abs(across) * 0.5]

    for leaf in range(8):
        green = ("#58b23c", "#3c9636")[leaf % 2]
        yield (
            shapes.surface(frond, green, 0.6)
            .rotated_z(tau * leaf / 8 + lean * 3)
            .translated(*trunk[-1])
        )


def buildings() -> dict[str, pygame.Surface]:
    renderer = Renderer(256, 1.1, 0.62, elevation=40)
    return {
        build.__name__: renderer.draw(
            PointCloud.merge(build(renderer.shapes)), "#2a2214", shadow=0.42
        )
        for build in (town, fort, hideout, village)
    }


def stronghold(livery: liveries.Livery | None) -> pygame.Surface:
    renderer = Renderer(288, 1.1, 0.62, elevation=40)
    return renderer.draw(PointCloud.merge(fort(renderer.shapes, livery)), "#2a2214", shadow=0.42)


def palms() -> list[pygame.Surface]:
    renderer = Renderer(112, 1.25, 0.82)
    models = (PointCloud.merge(palm(renderer.shapes, lean)) for lean in (-0.17, 0.04, 0.15))
    return [renderer.draw(model, "#12301a") for model in models]


def compass_rose() -> pygame.Surface:
    size, pale, dark = 1024, (236, 244, 236), (12, 52, 88)
    image, centre = pygame.Surface((size, size), pygame.SRCALPHA), pygame.Vector2(size / 2)
    image.fill((*pale, 0))

    def at(angle: float, radius: float) -> pygame.Vector2:
        return centre + pygame.Vector2(sin(angle), -cos(angle)) * radius

    for radius, width in ((350, 10), (312, 5), (170, 5)):
        pygame.draw.circle(image, pale, centre, radius, width)
    for tick in range(64):
        pygame.draw.line(image, pale, at(tau * tick / 64, 312), at(tau * tick / 64, 346), 5)
    for points, offset, length in ((8, tau / 16, 240), (4, tau / 8, 330), (4, 0, 490)):
        for point in range(points):
            angle = offset + tau * point / points
            for side, colour in ((-1, pale), (1, dark)):
                half = [centre, at(angle, length), at(angle + side * tau / 8, length * 0.19)]
                north = angle == 0 and side == 1
                pygame.draw.polygon(image, (214, 60, 44) if north else colour, half)
                pygame.draw.polygon(image, pale, half, 6)
    pygame.draw.circle(image, (240, 200, 96), centre, 26)
    return pygame.transform.smoothscale(image, (256, 256))
