"""Paints what lies on the water: sandbanks, reefs, sargasso and fog.

Each function takes `near`, which is 1 well inside the squares of its terrain and 0 away from them.
"""

from collections.abc import Callable

import numpy as np

from game.client.base.noise import Array, Gradient, ramp
from game.client.board.terrain_patch import Patch, Sampler
from game.core.board import Terrain

_SAND = Gradient((0.0, "#2fb0bd"), (0.3, "#74d9c8"), (0.55, "#bfe6c0"), (0.9, "#f0e2ac"))
_LAGOON = Gradient((0.0, "#1f96b2"), (0.55, "#3cc4c2"), (1.0, "#93e2c8"))
_CORAL = Gradient((0.0, "#0f5568"), (0.5, "#2c6d68"), (0.8, "#a08a48"), (1.0, "#e0785c"))
_ROCK = Gradient((0.0, "#1f2024"), (0.45, "#54463c"), (0.8, "#917656"), (1.0, "#c4a97e"))
_WEED = Gradient((0.0, "#2c4420"), (0.4, "#5f7024"), (0.75, "#a39a30"), (1.0, "#dcc25a"))
_MIST = Gradient((0.0, "#93aab8"), (1.0, "#dde6ea"))
_FOAM = (244, 252, 255)
_WEEDY_WATER = (28, 92, 84)


def _sandbank(patch: Patch, near: Array, at: Sampler) -> None:
    broad = at.noise(3, 14)
    bank = near + (0.16 * at.noise(1, 13) + 0.1 * broad) * near**0.5
    ripples = 0.045 * np.sin(bank * 17 + broad * 2) + 0.03 * at.noise(13, 24)
    patch.coat(_SAND(bank * 0.42 + 1.25 * patch.height + ripples), ramp(bank, 0.05, 0.75))


def _reef(patch: Patch, near: Array, at: Sampler) -> None:
    """Paint coral under pale shallows, and rocks that stand out of them in broken water."""
    broad, fine = at.noise(4, 14), at.noise(17, 24)
    shelf = near + 0.2 * broad * near**0.5
    patch.coat(_LAGOON(shelf * 0.7 + 0.12 * at.noise(7, 25)), ramp(shelf, 0.04, 0.55) * 0.9)
    heads = ramp(at.noise(8, 26) + 0.5 * fine + 0.3 * at.noise(34, 30), -0.1, 0.15) * ramp(
        shelf, 0.3, 0.6
    )
    patch.coat(_CORAL(0.45 + 0.5 * at.noise(6, 27) + 0.2 * fine), heads * 0.62)

    rock = np.full_like(near, -1)  # in squares from the nearest rock's edge, and positive inside
    for density, seed, radius in ((2, 1, 0.33), (3, 2, 0.24), (5, 3, 0.2)):
        along, across, luck = at.scatter(density, seed, 0.1)
        facets = np.maximum(
            np.maximum(abs(along + 0.3 * across), 1.25 * across - 0.3 * along),
            np.maximum(-1.2 * across + 0.55 * along, -1.1 * across - 0.75 * along),
        )
        size = radius * (0.4 + 0.6 * luck) - 0.6 * ramp(near, 0.7, 0.3) - (luck < 0.17 * density)
        rock = np.maximum(rock, (size - facets) / density)
    rock += 0.016 * fine
    lace = 1 - abs(at.noise(11, 28) + 0.4 * fine)
    breakers = ramp(abs(shelf - 0.3), 0.12, 0.02) * ramp(broad + lace, 0.5, 1.3) * 0.7
    wash = ramp(rock + 0.05 * (lace - 0.7), -0.06, 0) * 0.8
    patch.coat(_FOAM, np.maximum(breakers, wash))
    shade = 0.42 + 0.36 * at.light(rock) + 2.2 * rock + 0.05 * fine - 0.25 * ramp(rock, 0.025, 0)
    patch.coat(_ROCK(shade), ramp(rock, -at.step / 2, at.step / 2))


def _sargasso(patch: Patch, near: Array, at: Sampler) -> None:
    """Paint golden rafts, drawn out along the wind, and then their fronds leaf by leaf."""
    broad, fine = at.noise(3, 14), at.noise(15, 24)
    bed = near + 0.22 * broad * near**0.5
    patch.coat(_WEEDY_WATER, ramp(bed, 0.12, 0.6) * 0.62)
    rows = 1 - abs(at.noise(3, 12, down=9) + 0.4 * at.noise(8, 29))
    raft = 1.25 * rows - 0.7 - 1.5 * ramp(bed, 0.55, 0.03) ** 1.5 + 0.22 * fine
    patch.coat((14, 50, 52), ramp(raft, -0.25, 0.15) * 0.55)
    patch.coat(_WEED(0.12 + 0.3 * raft + 0.18 * fine), ramp(raft, 0.08, 0.2))
    for layer, density in enumerate((5, 6, 7, 9, 11)):
        along, across, luck = at.scatter(density, 4 + layer, 0.08)
        # A frond is a pointed and curved leaf with a toothed edge.
        width = (0.17 - along**2) * (0.85 + 0.25 * np.sin(along * 42))
        inside = (width - abs(across - along**2 * 0.9 + 0.05)) / (density * at.step)
        grows = ramp(raft + 0.62 * luck, 0.4, 0.5)
        shade = 0.2 + 0.08 * layer + 0.45 * luck + 0.9 * across
        patch.coat(_WEED(shade), ramp(inside, -0.5, 0.5) * grows * (width > 0))


def _fog(patch: Patch, near: Array, at: Sampler) -> None:
    """Paint a flat, grey veil that trails away in level streaks. `Fog` adds the moving wisps."""
    streaks = at.noise(1, 20, down=5) + 0.45 * at.noise(2, 19, down=12)
    bank = near + (0.27 * streaks + 0.08 * at.noise(3, 14)) * near**0.45
    cover = ramp(bank, 0.02, 0.8)
    patch.coat(
        _MIST(0.25 + 0.5 * bank + 0.2 * streaks),
        cover * (2 - cover) * cover**0.3 * (0.66 + 0.1 * streaks),
    )


# Each kind has the distance in squares over which its edge is blurred, and its painter.
SHOAL_PAINTERS: dict[Terrain, tuple[float, Callable[[Patch, Array, Sampler], None]]] = {
    Terrain.BEACH: (0.42, _sandbank),
    Terrain.REEF: (0.22, _reef),
    Terrain.SARGASSO: (0.26, _sargasso),
    Terrain.FOG: (0.36, _fog),
}
