"""Trees, palms, bushes and cane."""

from collections.abc import Iterator, Sequence
from math import pi, sin, tau

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career.places.stage import Stage, coated
from sprites.modelling import Cloud, Vector, Workshop, layered, rgb

_GREENS = ("#4c8f34", "#35783a", "#72a238", "#2f6c38", "#5a9a3c", "#8aa83c")


def foliage(shop: Workshop, radius: float, colour: str, salt: int, leaf: float = 0.24) -> Cloud:
    """A dome of leaves in clumps, each leaf turned roughly outward from its clump."""
    rng = np.random.default_rng(salt)

    def ways(count: int, lowest: float) -> Array:
        up, turn = rng.uniform(lowest, 1, count), rng.uniform(0, tau, count)
        ring = np.sqrt(1 - up * up)
        return np.column_stack([ring * np.cos(turn), ring * np.sin(turn), up])

    clumps, count = 22, int(17 * (radius / leaf) ** 2)
    clump, outward = rng.integers(clumps, size=count), ways(count, -0.5)
    middles = ways(clumps, -0.15) * rng.uniform(0.5, 0.85, (clumps, 1)) * (1, 1, 0.72)
    centres = (
        middles[clump] + outward * rng.uniform(0.2, 0.36, (count, 1)) * (1, 1, 0.75)
    ) * radius
    normals = outward + rng.normal(0, 0.3, (count, 3)) + (0, 0, 0.45)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    along = np.cross(normals, ways(count, -1))
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    u, v = (grid.ravel() for grid in np.meshgrid(*[np.arange(-leaf, leaf, shop.grain)] * 2))
    blade = abs(v) < 0.5 * leaf * (1 - (u / leaf) ** 2)
    axes = np.stack([along, np.cross(normals, along)], 1)
    points = centres[:, None] + np.column_stack([u[blade], v[blade]]) @ axes
    tone = rng.uniform(0.85, 1.15, count) * rng.uniform(0.88, 1.12, clumps)[clump]
    colours = rgb(colour) * tone[:, None] * (0.82 + centres[:, 2:] / radius * (0.55, 0.36, 0.1))
    skin = (normals, colours, np.full(count, 0.3))
    return Cloud(
        points.reshape(-1, 3).astype(np.float32),
        *(part.astype(np.float32).repeat(blade.sum(), 0) for part in skin),
    )


def tree(shop: Workshop, radius: float, colour: str, salt: int, leaf: float = 0.24) -> Cloud:
    fork = (0.1 * radius, 0, radius * 0.7)
    parts = [shop.spar((0, 0, -0.5), fork, radius * 0.09, "#5c4630", 0.7)]
    for side in (-0.5, 0.1, 0.55):
        parts.append(
            shop.spar(fork, (side * radius, 0, radius * 1.4), radius * 0.05, "#5c4630", 0.5)
        )
    return Cloud.of([*parts, foliage(shop, radius, colour, salt, leaf).moved(0, 0, radius * 1.25)])


def fronds(shop: Workshop, length: float, salt: int, count: int = 17, droop: float = 0.75) -> Cloud:
    """The crown of a palm, or on the ground a fern."""
    rng = np.random.default_rng(salt)

    def frond(lift: float) -> Cloud:
        def form(u: Array, v: Array) -> list[Array]:
            across = (v - 0.5) * 0.36 * np.sin(u * pi * 0.9 + 0.25) * ramp(u, 0, 0.2)
            out = u * np.cos(lift * 0.8) + abs(across) * 0.5
            up = u * np.sin(lift) * 1.15 - droop * u * u * 0.75 - abs(across) * 0.6
            return [out * length, across * length, up * length]

        def paint(u: Array, v: Array) -> Array:
            green = coated(rgb("#2f7432"), "#8cba40", ramp(lift + u * 0.5, 0, 1.7))
            gaps = (u * 15 % 1 < abs(v - 0.5) * 1.5) & (abs(v - 0.5) > 0.07)
            ribbed = coated(green, "#b4c458", abs(v - 0.5) < 0.035)
            return coated(ribbed, "#000000", gaps)  # what is black is cut away

        whole = shop.surface(form, paint, 0.5)
        return whole.only(whole.colours[:, 1] > 0.01)

    lifts = np.linspace(-0.1, 1.3, count).tolist()
    return Cloud.of(
        frond(lift).turned(n * 2.4 + rng.uniform(0, 0.7)) for n, lift in enumerate(lifts)
    )


def coconut_palm(shop: Workshop, height: float, lean: float, salt: int = 0) -> Cloud:
    def trunk(u: Array, v: Array) -> list[Array]:
        girth = height * (0.017 + 0.016 * (1 - u) ** 4)
        bend = lean * height * u * (1.6 - 0.6 * u)
        return [bend + girth * np.cos(v * tau), girth * np.sin(v * tau), height * u]

    parts = [shop.surface(trunk, lambda u, _: layered("#a08460", (u * 26 % 1 < 0.3, "#7a6044")))]
    top = lean * height
    for x, y in ((-0.03, -0.02), (0.025, -0.03), (0, 0.03)):
        parts.append(
            shop.ball((top + x * height, y * height, height * 0.96), height / 42, "#6a5624")
        )
    return Cloud.of([*parts, fronds(shop, height * 0.42, salt).moved(top, 0, height)])


def palms(shop: Workshop, height: float = 7) -> Iterator[Cloud]:
    for salt, (share, lean) in enumerate(((1, -0.22), (0.85, 0.18), (1.12, 0.08), (0.9, -0.08))):
        yield coconut_palm(shop, height * share, lean, salt)


def bushes(shop: Workshop, radius: float = 1.2, leaf: float = 0.17) -> Iterator[Cloud]:
    for salt, green in enumerate(_GREENS[:4]):
        yield foliage(shop, radius * (0.65 + 0.17 * salt), green, salt, leaf).moved(
            0, 0, radius / 4
        )
    for salt in range(2):
        yield fronds(shop, radius * 1.3, salt, 12, 0.45).moved(0, 0, radius / 3)
    blossom = foliage(shop, radius * 0.72, "#d8486c", 9, leaf * 0.8)
    yield Cloud.of([blossom, foliage(shop, radius * 0.8, _GREENS[0], 3, leaf)]).moved(
        0, 0, radius / 4
    )


def jungle(stage: Stage, feet: Sequence[Vector], radius: float = 3, leaf: float = 0.26) -> None:
    """Broad trees, with a palm for every few."""
    trees = (
        tree(stage.shop, radius * (0.75 + 0.1 * salt), green, salt, leaf)
        for salt, green in enumerate(_GREENS)
    )
    stage.scatter(trees, [foot for n, foot in enumerate(feet) if n % 5], 0.16)
    stage.scatter(palms(stage.shop, radius * 2.6), feet[::5])


def cane(shop: Workshop, long: float, rows: int, gap: float) -> Cloud:
    """Rows of sugar cane, along x."""
    stalk = shop.spar((0, 0, 0), (0, 0, 1.5), 0.07, "#c8c060")
    leaves = fronds(shop, 1.1, 0, 8, 0.3)
    plant = Cloud.of(
        [stalk, leaves._replace(colours=leaves.colours * 0.9 + (0.2, 0.2, 0.04)).moved(0, 0, 1.2)]
    )
    return Cloud.of(
        plant.turned(x * 5 + row).moved(x, (row - (rows - 1) / 2) * gap, 0.15 * sin(x * 7 + row))
        for row in range(rows)
        for x in np.arange(-long / 2, long / 2, 0.8).tolist()
    )
