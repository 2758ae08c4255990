"""Shape and texture the ground: shallows, sand, turf, tracks and rock."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import tau

import numpy as np

from game.client.base.noise import Array, Gradient, ramp
from sprites.career.noise import scaled_noise
from sprites.career.places.scene import Scene, ScreenPoint, blended
from sprites.modelling import PointCloud, ShapeFactory, Vector, rgb

_WATER = Gradient(
    (0, "#dcecc4"), (0.07, "#92e2cc"), (0.24, "#3fc2c4"), (0.5, "#2096b8"), (0.8, "#1872a4"),
    (1, "#145c90"),
)  # fmt: skip
_SAND = Gradient((0, "#b9a578"), (0.1, "#d2be8e"), (0.2, "#f0dfb0"), (1, "#e6cd96"))
_GRASS = Gradient((0, "#38682e"), (0.4, "#62913a"), (0.75, "#97ac4c"), (1, "#bdb868"))


def beach(inland: Array) -> Array:
    """Return a shore's height `inland` metres from the waterline. It levels out at 1."""
    height: Array = np.where(inland < 0, inland * 0.1, np.tanh(inland * 0.055))
    return height


def shore(
    x: Array, y: Array, z: Array, slope: Array, worn: Array | float = 0, turf: float = 0.62
) -> Array:
    """Return RGBA for water, sand, grass above `turf`, rock where steep and dirt where worn."""
    broad, fine, grit = (
        scaled_noise(x, y, 9, 3),
        scaled_noise(x, y, 1.3, 2),
        scaled_noise(x, y * 0.6, 0.22),
    )
    land = _SAND(z + 0.025 * broad) / 255 * (1 + 0.02 * fine + 0.022 * grit)[..., None]
    wrack = ramp(abs(z - 0.2 + 0.03 * broad), 0.02, 0) * ramp(grit + fine, 0.3, 1.2)
    land = blended(land, "#7c7048", wrack * 0.6)
    grass = _GRASS(0.55 + 0.2 * broad + 0.09 * fine + 0.13 * grit) / 255
    growth = ramp(z + 0.07 * broad + 0.035 * fine + 0.03 * grit, turf, turf + 0.09)
    dirt = blended(rgb("#dcbc84"), "#b08c5c", ramp(broad * 0.6 + fine * 0.5 + grit * 0.5, -0.8, 2))
    grass = blended(grass, dirt, ramp(worn + (0.13 * fine + 0.1 * grit + 0.12 * broad), 0.4, 0.65))
    land = blended(land, grass, growth)
    crag = blended(rgb("#b4a284"), "#62584c", ramp(scaled_noise(x * 0.5, z * 2, 2, 3), -1, 1.4))
    land = blended(land, crag, ramp(slope + 0.15 * fine, 0.9, 1.25))

    swell = scaled_noise(x, y * 1.5, 2.2, 4)
    water = _WATER(-z * 0.27 + 0.03 * swell + 0.05 * broad * ramp(z, 0, -1)) / 255
    water *= (1 + 0.05 * swell * ramp(z, 0, -2))[..., None]
    reef = ramp(broad + 0.3 * fine, 0.6, 1.1) * ramp(abs(z + 1.3), 0.9, 0.3)
    water = blended(water, "#1c7c8c", reef * 0.45)
    caustics = ramp(abs(scaled_noise(x + swell * 0.3, y, 1.5)), 0.16, 0) * ramp(z, -1.8, -0.2) * 0.2
    wash = z + 0.035 * broad + 0.015 * fine
    surf = (
        ramp(wash, -0.075, -0.03) + ramp(abs(wash + 0.22), 0.04, 0) * ramp(swell, -0.7, 0.6) * 0.8
    )
    water = blended(
        water, "#f6fcf8", (surf * 0.9 + caustics + ramp(swell, 1, 2) * 0.25).clip(max=1)
    )
    return np.dstack([blended(water * (0.9, 0.95, 1), land, ramp(z, -0.012, 0.012)), 1 + 0 * z])


def island(x: Array, y: Array, z: Array, slope: Array, worn: Array | float = 0) -> Array:
    """Return a shore whose shallows fade to transparent, so that any sea can lie behind it."""
    colours = shore(x, y, z, slope, worn)
    colours[..., 3] = ramp(z, -0.9, -0.02) ** 2
    return colours


def track_mask(
    scene: Scene, x: Array, y: Array, tracks: Iterable[tuple[float, Sequence[ScreenPoint]]]
) -> Array:
    """Return 1 on any track and 0 well off it. Each track is a half-width and its corners."""
    worn = np.zeros_like(x)
    for width, spots in tracks:
        for (ax, ay, _), (bx, by, _) in pairwise(scene.point_at_height(spot, 1) for spot in spots):
            dx, dy = bx - ax, by - ay
            along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)).clip(0, 1)
            off = np.hypot(x - ax - along * dx, y - ay - along * dy)
            worn = np.maximum(worn, ramp(off, width + 1.5, width - 1.5))
    return worn


def rock(shapes: ShapeFactory, size: Vector, seed: int, colour: str = "#a39c88") -> PointCloud:
    """Return a faceted rock, made by cutting a sphere with random planes."""
    rng = np.random.default_rng(seed)
    cuts = rng.normal(size=(3, 46))
    cuts /= np.linalg.norm(cuts, axis=0) * rng.uniform(0.72, 1, 46)

    def position(u: Array, v: Array) -> list[Array]:
        ring = np.sin(v * 1.9)
        way = np.stack([ring * np.cos(u * tau), ring * np.sin(u * tau), np.cos(v * 1.9)], -1)
        reach = 1 / (way @ cuts).max(-1) + 0.025 * scaled_noise(
            way[..., 0], way[..., 2] * 2.5, 0.4, 2
        )
        return [way[..., axis] * reach * size[axis] for axis in range(3)]

    stone = ShapeFactory(shapes.spacing * 0.9).surface(position, colour)
    x, y, z = stone.points.T
    strata = scaled_noise((x + y) * 0.3, z * 1.5, 1.1, 3)
    colours = stone.colours * (0.88 + 0.13 * strata - 0.3 * ramp(z, 0.5, 0.1))[:, None]
    moss = ramp(abs(stone.normals[:, 2]) + 0.1 * scaled_noise(x, y, 1, 2), 0.62, 0.8) * ramp(
        z, 1.8, 3
    )
    return stone._replace(colours=blended(colours, "#62913a", moss))


def boulders(scene: Scene, feet: Iterable[Vector], size: float, tall: float = 0.8) -> None:
    shares = (0.45, 0.6, 0.8, 1, 1.2)
    sizes = ((size * share, size * share, size * share * tall) for share in shares)
    scene.scatter((rock(scene.shapes, each, seed) for seed, each in enumerate(sizes)), feet, 0.05)
