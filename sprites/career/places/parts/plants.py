"""Model trees, palms, bushes and cane."""

from collections.abc import Iterator, Sequence
from math import pi, sin, tau

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.places.scene import Scene, blended
from sprites.modelling import PointCloud, ShapeFactory, Vector, layered, rgb

_GREENS = ("#4c8f34", "#35783a", "#72a238", "#2f6c38", "#5a9a3c", "#8aa83c")


def foliage(
    shapes: ShapeFactory, radius: float, colour: str, seed: int, leaf: float = 0.24
) -> PointCloud:
    """Return a dome of leaves in clumps, each leaf facing roughly outward from its clump."""
    rng = np.random.default_rng(seed)

    def directions(count: int, lowest: float) -> Array:
        up, turn = rng.uniform(lowest, 1, count), rng.uniform(0, tau, count)
        ring = np.sqrt(1 - up * up)
        return np.column_stack([ring * np.cos(turn), ring * np.sin(turn), up])

    clumps, count = 22, int(17 * (radius / leaf) ** 2)
    clump, outward = rng.integers(clumps, size=count), directions(count, -0.5)
    middles = directions(clumps, -0.15) * rng.uniform(0.5, 0.85, (clumps, 1)) * (1, 1, 0.72)
    centres = (
        middles[clump] + outward * rng.uniform(0.2, 0.36, (count, 1)) * (1, 1, 0.75)
    ) * radius
    normals = outward + rng.normal(0, 0.3, (count, 3)) + (0, 0, 0.45)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    along = np.cross(normals, directions(count, -1))
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    u, v = (grid.ravel() for grid in np.meshgrid(*[np.arange(-leaf, leaf, shapes.spacing)] * 2))
    blade = abs(v) < 0.5 * leaf * (1 - (u / leaf) ** 2)
    axes = np.stack([along, np.cross(normals, along)], 1)
    points = centres[:, None] + np.column_stack([u[blade], v[blade]]) @ axes
    tone = rng.uniform(0.85, 1.15, count) * rng.uniform(0.88, 1.12, clumps)[clump]
    colours = rgb(colour) * tone[:, None] * (0.82 + centres[:, 2:] / radius * (0.55, 0.36, 0.1))
    attributes = (normals, colours, np.full(count, 0.3))
    return PointCloud(
        points.reshape(-1, 3).astype(np.float32),
        *(part.astype(np.float32).repeat(blade.sum(), 0) for part in attributes),
    )


def tree(
    shapes: ShapeFactory, radius: float, colour: str, seed: int, leaf: float = 0.24
) -> PointCloud:
    fork = (0.1 * radius, 0, radius * 0.7)
    parts = [shapes.cylinder((0, 0, -0.5), fork, radius * 0.09, "#5c4630", 0.7)]
    for side in (-0.5, 0.1, 0.55):
        parts.append(
            shapes.cylinder(fork, (side * radius, 0, radius * 1.4), radius * 0.05, "#5c4630", 0.5)
        )
    return PointCloud.merge(
        [*parts, foliage(shapes, radius, colour, seed, leaf).translated(0, 0, radius * 1.25)]
    )


def fronds(
    shapes: ShapeFactory, length: float, seed: int, count: int = 17, droop: float = 0.75
) -> PointCloud:
    """Return the crown of a palm, which also serves on the ground as a fern."""
    rng = np.random.default_rng(seed)

    def frond(lift: float) -> PointCloud:
        def position(u: Array, v: Array) -> list[Array]:
            across = (v - 0.5) * 0.36 * np.sin(u * pi * 0.9 + 0.25) * ramp(u, 0, 0.2)
            out = u * np.cos(lift * 0.8) + abs(across) * 0.5
            up = u * np.sin(lift) * 1.15 - droop * u * u * 0.75 - abs(across) * 0.6
            return [out * length, across * length, up * length]

        def texture(u: Array, v: Array) -> Array:
            green = blended(rgb("#2f7432"), "#8cba40", ramp(lift + u * 0.5, 0, 1.7))
            gaps = (u * 15 % 1 < abs(v - 0.5) * 1.5) & (abs(v - 0.5) > 0.07)
            ribbed = blended(green, "#b4c458", abs(v - 0.5) < 0.035)
            return blended(ribbed, "#000000", gaps)  # what is black is cut away

        whole = shapes.surface(position, texture, 0.5)
        return whole.filtered(whole.colours[:, 1] > 0.01)

    lifts = np.linspace(-0.1, 1.3, count).tolist()
    return PointCloud.merge(
        frond(lift).rotated_z(n * 2.4 + rng.uniform(0, 0.7)) for n, lift in enumerate(lifts)
    )


def coconut_palm(shapes: ShapeFactory, height: float, lean: float, seed: int = 0) -> PointCloud:
    def trunk(u: Array, v: Array) -> list[Array]:
        girth = height * (0.017 + 0.016 * (1 - u) ** 4)
        bend = lean * height * u * (1.6 - 0.6 * u)
        return [bend + girth * np.cos(v * tau), girth * np.sin(v * tau), height * u]

    parts = [shapes.surface(trunk, lambda u, _: layered("#a08460", (u * 26 % 1 < 0.3, "#7a6044")))]
    top = lean * height
    for x, y in ((-0.03, -0.02), (0.025, -0.03), (0, 0.03)):
        parts.append(
            shapes.sphere((top + x * height, y * height, height * 0.96), height / 42, "#6a5624")
        )
    return PointCloud.merge(
        [*parts, fronds(shapes, height * 0.42, seed).translated(top, 0, height)]
    )


def palms(shapes: ShapeFactory, height: float = 7) -> Iterator[PointCloud]:
    for seed, (share, lean) in enumerate(((1, -0.22), (0.85, 0.18), (1.12, 0.08), (0.9, -0.08))):
        yield coconut_palm(shapes, height * share, lean, seed)


def bushes(shapes: ShapeFactory, radius: float = 1.2, leaf: float = 0.17) -> Iterator[PointCloud]:
    for seed, green in enumerate(_GREENS[:4]):
        yield foliage(shapes, radius * (0.65 + 0.17 * seed), green, seed, leaf).translated(
            0, 0, radius / 4
        )
    for seed in range(2):
        yield fronds(shapes, radius * 1.3, seed, 12, 0.45).translated(0, 0, radius / 3)
    blossom = foliage(shapes, radius * 0.72, "#d8486c", 9, leaf * 0.8)
    yield PointCloud.merge(
        [blossom, foliage(shapes, radius * 0.8, _GREENS[0], 3, leaf)]
    ).translated(0, 0, radius / 4)


def jungle(scene: Scene, feet: Sequence[Vector], radius: float = 3, leaf: float = 0.26) -> None:
    """Add broad trees at the points, with a palm at every fifth."""
    trees = (
        tree(scene.shapes, radius * (0.75 + 0.1 * seed), green, seed, leaf)
        for seed, green in enumerate(_GREENS)
    )
    scene.scatter(trees, [foot for n, foot in enumerate(feet) if n % 5], 0.16)
    scene.scatter(palms(scene.shapes, radius * 2.6), feet[::5])


def cane(shapes: ShapeFactory, long: float, rows: int, gap: float) -> PointCloud:
    """Return rows of sugar cane that run along x."""
    stalk = shapes.cylinder((0, 0, 0), (0, 0, 1.5), 0.07, "#c8c060")
    leaves = fronds(shapes, 1.1, 0, 8, 0.3)
    plant = PointCloud.merge(
        [
            stalk,
            leaves._replace(colours=leaves.colours * 0.9 + (0.2, 0.2, 0.04)).translated(0, 0, 1.2),
        ]
    )
    return PointCloud.merge(
        plant.rotated_z(x * 5 + row).translated(
            x, (row - (rows - 1) / 2) * gap, 0.15 * sin(x * 7 + row)
        )
        for row in range(rows)
        for x in np.arange(-long / 2, long / 2, 0.8).tolist()
    )
