"""What nobody built: sky, shore, rock and jungle."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import pi, tau
from typing import NamedTuple

import numpy as np

from game.client.chart.fields import Array, Axis, Gradient, ramp
from sprites.career.stage import Box, Spot, Stage, mixed, mottle, only
from sprites.modelling import Cloud, Vector, Workshop, layered, rgb

_WATER = Gradient(
    (0, "#dcecc4"), (0.07, "#92e2cc"), (0.24, "#3fc2c4"), (0.5, "#2096b8"), (0.8, "#1872a4"),
    (1, "#145c90"),
)  # fmt: skip
_SAND = Gradient((0, "#b9a578"), (0.1, "#d2be8e"), (0.2, "#f0dfb0"), (1, "#e6cd96"))
_GRASS = Gradient((0, "#38682e"), (0.4, "#62913a"), (0.75, "#97ac4c"), (1, "#bdb868"))
_GREENS = ("#4c8f34", "#35783a", "#72a238", "#2f6c38", "#5a9a3c", "#8aa83c")


class Weather(NamedTuple):
    sky: Gradient  # from overhead to the horizon
    cloud: Gradient  # from shade to light
    sea: Gradient  # from near to far
    hills: str
    overcast: float = 0.0


FAIR = Weather(
    Gradient((0, "#3f86c4"), (0.5, "#82bade"), (0.85, "#d4e4dc"), (1, "#fbeac4")),
    Gradient((0, "#a2b4d0"), (0.5, "#ece6e0"), (1, "#fff8e4")),
    Gradient((0, "#176b9b"), (0.5, "#2b9cbc"), (0.85, "#6ab8cc"), (1, "#d8ecdc")),
    "#3c7462",
)


def sky(size: tuple[int, int], horizon: float, weather: Weather, sun: Spot | None = None) -> Array:
    """Sky, and open sea below it."""
    x, y = np.meshgrid(*(Axis.across(0, 1, side).values() for side in size), indexing="ij")
    sun_x, sun_y = sun or (-0.2, 0)
    from_sun = np.hypot((x - sun_x) * size[0] / size[1], y - sun_y)
    warmth = y / horizon if sun is None else 0.76 * y / horizon + 0.34 * np.exp(-from_sun * 3)
    colours = mixed(weather.sky(warmth) / 255, "#fff6d8", ramp(from_sun, 0.042, 0.037))
    away = 1 / (abs(horizon - y) + 0.25)
    cloud, beyond = (mottle((x - 0.5) * away * 0.8, away + step, 0.42, 5) for step in (0, 0.035))
    lit = 0.6 + (cloud - beyond) * (0.6 if sun else -0.6)
    lit = lit * (warmth * 1.3 if sun else 1)
    cover = ramp(cloud + weather.overcast, 0.2, 0.85) * ramp(y / horizon, 0.97, 0.7) * 0.92
    colours = mixed(colours, weather.cloud(lit) / 255, cover)

    near = ((y - horizon) / (1 - horizon)).clip(min=0)
    waves = mottle((x - 0.5) / (near + 0.12), 3 / (near + 0.12), 0.22, 4)
    glitter = np.exp(-(((x - sun_x) / (0.04 + 0.14 * near)) ** 2)) * ramp(waves, -0.4, 0.9)
    tone = 0.2 + 0.5 * np.exp(-near * 4) + 0.11 * waves + 0.45 * glitter
    return mixed(colours, weather.sea(tone) / 255, ramp(y, horizon, horizon + 0.002))


GOLDEN = Weather(
    Gradient((0, "#3c6ca4"), (0.4, "#84a8c4"), (0.72, "#f0d0a4"), (1, "#ffe8b0")),
    Gradient((0, "#8888a8"), (0.5, "#f0c8a8"), (1, "#fff0cc")),
    Gradient((0, "#14567c"), (0.45, "#3c8ca4"), (0.75, "#d8c09c"), (1, "#fff4cc")),
    "#486c60",
)
DUSK = Weather(
    Gradient((0, "#141c3c"), (0.35, "#3c3c64"), (0.6, "#a05868"), (0.8, "#ec8c54"), (1, "#ffdc94")),
    Gradient((0, "#242440"), (0.5, "#68445c"), (1, "#ffb070")),
    Gradient((0, "#0a1828"), (0.4, "#2c4460"), (0.7, "#b46c5c"), (1, "#ffdc94")),
    "#201c34",
    0.2,
)


STORM = Weather(
    Gradient((0, "#18222e"), (0.4, "#3c5060"), (0.72, "#8c9894"), (1, "#f0dca8")),
    Gradient((0, "#161c28"), (0.5, "#44505c"), (1, "#d0c4a4")),
    Gradient((0, "#0a1c24"), (0.4, "#2c5058"), (0.7, "#849490"), (1, "#f0e4bc")),
    "#202830",
    0.8,
)


def hills(behind: Array, weather: Weather, foot: float, skyline: Sequence[float]) -> Array:
    """Ranges that pale with distance. `skyline` is their height at even steps across."""
    x, y = np.meshgrid(
        *(Axis.across(0, 1, side).values() for side in behind.shape[:2]), indexing="ij"
    )
    outline = np.interp(x, np.linspace(0, 1, len(skyline)), skyline)
    air = (weather.sky(np.array(0.55)) + weather.sky(np.array(0.8))) / 510
    for rank, haze in enumerate((0.6, 0.34, 0.08)):
        top = foot - outline * (1 - 0.24 * rank + 0.17 * mottle(x[:, :1], np.array(rank), 0.2, 5))
        folds = mottle(x + y * 0.4, y * 0.6 + rank, 0.04, 4)
        slopes = mixed(
            rgb(weather.hills), "#9cb05c", ramp(folds, -0.3, 1.6) * rgb(weather.hills)[1]
        )
        slopes = mixed(slopes, air, haze + 0.16 * ramp(y - top, 0, 0.07))
        behind = mixed(behind, slopes, ramp(y - top, 0, 0.0015) * (y < foot + 0.002))
    return behind


def beach(inland: Array) -> Array:
    """The height of a shore so many metres from the waterline, which levels out at one."""
    height: Array = np.where(inland < 0, inland * 0.1, np.tanh(inland * 0.055))
    return height


def shore(
    x: Array, y: Array, z: Array, slope: Array, worn: Array | float = 0, turf: float = 0.62
) -> Array:
    """Water, sand, grass above the height of `turf`, bare rock where steep, and dirt where worn."""
    broad, fine, grit = mottle(x, y, 9, 3), mottle(x, y, 1.3, 2), mottle(x, y * 0.6, 0.22)
    land = _SAND(z + 0.025 * broad) / 255 * (1 + 0.02 * fine + 0.022 * grit)[..., None]
    wrack = ramp(abs(z - 0.2 + 0.03 * broad), 0.02, 0) * ramp(grit + fine, 0.3, 1.2)
    land = mixed(land, "#7c7048", wrack * 0.6)
    grass = _GRASS(0.55 + 0.2 * broad + 0.09 * fine + 0.13 * grit) / 255
    growth = ramp(z + 0.07 * broad + 0.035 * fine + 0.03 * grit, turf, turf + 0.09)
    dirt = mixed(rgb("#dcbc84"), "#b08c5c", ramp(broad * 0.6 + fine * 0.5 + grit * 0.5, -0.8, 2))
    grass = mixed(grass, dirt, ramp(worn + (0.13 * fine + 0.1 * grit + 0.12 * broad), 0.4, 0.65))
    land = mixed(land, grass, growth)
    crag = mixed(rgb("#b4a284"), "#62584c", ramp(mottle(x * 0.5, z * 2, 2, 3), -1, 1.4))
    land = mixed(land, crag, ramp(slope + 0.15 * fine, 0.9, 1.25))

    swell = mottle(x, y * 1.5, 2.2, 4)
    water = _WATER(-z * 0.27 + 0.03 * swell + 0.05 * broad * ramp(z, 0, -1)) / 255
    water *= (1 + 0.05 * swell * ramp(z, 0, -2))[..., None]
    reef = ramp(broad + 0.3 * fine, 0.6, 1.1) * ramp(abs(z + 1.3), 0.9, 0.3)
    water = mixed(water, "#1c7c8c", reef * 0.45)
    caustics = ramp(abs(mottle(x + swell * 0.3, y, 1.5)), 0.16, 0) * ramp(z, -1.8, -0.2) * 0.2
    wash = z + 0.035 * broad + 0.015 * fine
    surf = (
        ramp(wash, -0.075, -0.03) + ramp(abs(wash + 0.22), 0.04, 0) * ramp(swell, -0.7, 0.6) * 0.8
    )
    water = mixed(water, "#f6fcf8", (surf * 0.9 + caustics + ramp(swell, 1, 2) * 0.25).clip(max=1))
    return np.dstack([mixed(water * (0.9, 0.95, 1), land, ramp(z, -0.012, 0.012)), 1 + 0 * z])


def island(x: Array, y: Array, z: Array, slope: Array, worn: Array | float = 0) -> Array:
    """A shore whose shallows fade away, so that any sea can lie behind it."""
    colours = shore(x, y, z, slope, worn)
    colours[..., 3] = ramp(z, -0.9, -0.02) ** 2
    return colours


def trodden(
    stage: Stage, x: Array, y: Array, tracks: Iterable[tuple[float, Sequence[Spot]]]
) -> Array:
    """1 in the middle of any track and 0 well off it. Each has a half-width, and its corners."""
    worn = np.zeros_like(x)
    for width, spots in tracks:
        for (ax, ay, _), (bx, by, _) in pairwise(stage.level(spot, 1) for spot in spots):
            dx, dy = bx - ax, by - ay
            along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)).clip(0, 1)
            off = np.hypot(x - ax - along * dx, y - ay - along * dy)
            worn = np.maximum(worn, ramp(off, width + 1.5, width - 1.5))
    return worn


def rock(shop: Workshop, size: Vector, salt: int, colour: str = "#a39c88") -> Cloud:
    """What is left of a ball after random cuts, so that it has facets."""
    rng = np.random.default_rng(salt)
    cuts = rng.normal(size=(3, 46))
    cuts /= np.linalg.norm(cuts, axis=0) * rng.uniform(0.72, 1, 46)

    def form(u: Array, v: Array) -> list[Array]:
        ring = np.sin(v * 1.9)
        way = np.stack([ring * np.cos(u * tau), ring * np.sin(u * tau), np.cos(v * 1.9)], -1)
        reach = 1 / (way @ cuts).max(-1) + 0.025 * mottle(way[..., 0], way[..., 2] * 2.5, 0.4, 2)
        return [way[..., axis] * reach * size[axis] for axis in range(3)]

    stone = Workshop(shop.grain * 0.9).surface(form, colour)
    x, y, z = stone.points.T
    strata = mottle((x + y) * 0.3, z * 1.5, 1.1, 3)
    colours = stone.colours * (0.88 + 0.13 * strata - 0.3 * ramp(z, 0.5, 0.1))[:, None]
    moss = ramp(abs(stone.normals[:, 2]) + 0.1 * mottle(x, y, 1, 2), 0.62, 0.8) * ramp(z, 1.8, 3)
    return stone._replace(colours=mixed(colours, "#62913a", moss))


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
            green = mixed(rgb("#2f7432"), "#8cba40", ramp(lift + u * 0.5, 0, 1.7))
            gaps = (u * 15 % 1 < abs(v - 0.5) * 1.5) & (abs(v - 0.5) > 0.07)
            ribbed = mixed(green, "#b4c458", abs(v - 0.5) < 0.035)
            return mixed(ribbed, "#000000", gaps)  # what is black is cut away

        whole = shop.surface(form, paint, 0.5)
        return only(whole, whole.colours[:, 1] > 0.01)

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


def boulders(stage: Stage, feet: Iterable[Vector], size: float, tall: float = 0.8) -> None:
    shares = (0.45, 0.6, 0.8, 1, 1.2)
    sizes = ((size * share, size * share, size * share * tall) for share in shares)
    stage.scatter((rock(stage.shop, each, salt) for salt, each in enumerate(sizes)), feet, 0.05)


def smoke(picture: Array, spot: Spot, height: float, colour: str = "#e8e4dc") -> None:
    """A plume that leans with the wind."""
    x, y = np.meshgrid(
        *(Axis.across(0, 1, side).values() for side in picture.shape[:2]), indexing="ij"
    )
    up = (spot[1] - y) / height
    near = (up > 0) & (up < 1) & (abs(x - spot[0]) < height)
    x, y, up = x[near], y[near], up[near]
    curls = mottle(x, y, height * 0.2, 3)
    off = (x - spot[0] - height * up * (0.35 * up + 0.05 * curls)) / (height * (0.02 + 0.12 * up))
    cover = np.exp(-off * off) * (1 - up) * ramp(curls, -2, 1) * 0.8
    picture[near] = mixed(picture[near], np.append(rgb(colour), 1), cover)


def grown(box: Box, sides: float, below: float) -> Box:
    """A box with room round it, as what stands in front of a place would hide it."""
    return box[0] - sides, box[1] + box[3] * 0.4, box[2] + 2 * sides, box[3] * 0.6 + below
