"""Building materials, and the small things that make a place look lived in. Sizes are in metres."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import cos, pi, sin, tau

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career.stage import AFLAME, mixed, mottle, only
from sprites.liveries import PIRATE, Livery
from sprites.modelling import Cloud, Vector, Workshop, layered, rgb
from sprites.shipwright import flag

TIMBER, PALE, TAR, ROPE = "#7a5434", "#c9a066", "#3c2c22", "#b8a070"
STONE, IRON, CANVAS, GOLD = "#c8b898", "#34353c", "#efe3c4", "#ffcf48"
DYES = ("#b8342a", "#2c5c98", "#e8dcc0", "#d8a030", "#3c7450", "#6a3c6c", "#6a4a30")

Finish = Callable[[Array, Array], Array]  # metres along and up a face -> brightness


def piebald(column: Array, row: Array) -> Array:
    """A tone of its own for each board, brick or tile."""
    tone: Array = np.sin(np.floor(column) * 12.99 + np.floor(row) * 78.23) * 437.585 % 1 - 0.5
    return tone


def plaster(along: Array, up: Array) -> Array:
    stains = 0.035 * mottle(along * 2, up * 0.6, 1.2, 4)
    return np.asarray(1 + stains - 0.2 * ramp(up + stains * 9, 1, 0))


def boards(along: Array, up: Array) -> Array:
    grain = 0.04 * mottle(along * 6, up * 0.5, 0.4)
    return np.asarray(
        1 + 0.28 * piebald(along / 0.36, 0 * up) - 0.35 * (along / 0.36 % 1 < 0.15) + grain
    )


def clapboard(along: Array, up: Array) -> Array:
    return np.asarray(0.4 + 0.6 * boards(up, along) * plaster(along, up))


def masonry(along: Array, up: Array) -> Array:
    row = up / 0.48
    column = along / 0.95 + np.floor(row) * 0.43
    joints = (row % 1 < 0.11) | (column % 1 < 0.06)
    return np.asarray(plaster(along, up) + 0.2 * piebald(column, row) - 0.24 * joints)


def tiles(along: Array, up: Array) -> Array:
    column, row = along / 0.38, up / 0.3
    tone = (
        0.74 + 0.32 * np.sin(column % 1 * pi) + 0.22 * piebald(column, row) - 0.18 * (row % 1 < 0.2)
    )
    return np.asarray(tone + 0.06 * mottle(along, up, 1.5, 2))


def thatch(along: Array, up: Array) -> Array:
    straws = mottle(along * 7, up, 0.7, 2)
    return np.asarray(1.06 + 0.1 * straws - 0.3 * ((up / 0.55 + 0.12 * straws) % 1) ** 2)


def finished(part: Cloud, finish: Finish) -> Cloud:
    """The part must still be square to the axes."""
    (x, y, z), (east, north, top) = part.points.T, abs(part.normals.T)
    flat = top > 0.97
    tone = finish(np.where((east > north) & ~flat, y, x), np.where(flat, y + 100, z))
    return part._replace(colours=part.colours * tone[:, None].astype(np.float32))


def box(
    shop: Workshop, foot: Vector, size: Vector, colour: str, finish: Finish | None = None,
    taper: float = 1,
) -> Cloud:  # fmt: skip
    block = shop.block(foot, size, colour, colour, taper)
    return finished(block, finish) if finish else block


def alight(part: Cloud) -> Cloud:
    return part._replace(glow=part.glow * 0 + AFLAME)


def resized(part: Cloud, factor: float) -> Cloud:
    """To stay solid when enlarged, it must have been made with a finer grain."""
    return part._replace(points=part.points * factor)


def tipped(part: Cloud, angle: float) -> Cloud:
    """Rolled about the x axis."""
    roll = np.array(
        [[1, 0, 0], [0, cos(angle), sin(angle)], [0, -sin(angle), cos(angle)]], np.float32
    )
    return part._replace(points=part.points @ roll, normals=part.normals @ roll)


def line(shop: Workshop, points: Sequence[Vector], radius: float, colour: str) -> Cloud:
    return Cloud.of(shop.spar(a, b, radius, colour) for a, b in pairwise(points))


def lathed(shop: Workshop, profile: Sequence[tuple[float, float]], colour: str) -> Cloud:
    """Turned about the upright. The profile is pairs of radius and height."""
    steps = np.cumsum([0, *np.hypot(*np.diff(profile, axis=0).T)])

    def form(u: Array, v: Array) -> list[Array]:
        radius, z = (np.interp(v * steps[-1], steps, each) for each in zip(*profile, strict=True))
        return [radius * np.cos(u * tau), radius * np.sin(u * tau), z]

    return Workshop(shop.grain * 0.9).surface(form, colour)


def patch(shop: Workshop, long: float, wide: float, colour: str) -> Cloud:
    """Bare earth that frays away at its edge."""
    sheet = box(shop, (0, 0, 0.1), (long * 1.3, wide * 1.3, 0), colour)
    x, y, _ = sheet.points.T
    out = ((2 * x / long) ** 4 + (2 * y / wide) ** 4) ** 0.25
    kept = out + 0.07 * mottle(x, y, 2, 2) + 0.12 * mottle(x, y, 0.15) < 0.95
    sheet = sheet._replace(colours=sheet.colours * (1 + 0.05 * mottle(x, y, 1.4, 4))[:, None])
    return only(sheet, kept)


def barrel(shop: Workshop, high: float = 1.15) -> Cloud:
    profile = ((0.32, 0), (0.4, 0.3), (0.41, 0.5), (0.4, 0.7), (0.32, 1), (0.28, 0.96), (0, 0.96))
    cask = lathed(shop, [(r * high, z * high) for r, z in profile], "#a8743c")
    x, y, z = cask.points.T
    staves = cask.colours * boards(np.arctan2(x, y) * 0.9, z)[:, None]
    hoops = abs(abs(abs(z / high - 0.5) - 0.28) - 0.1) < 0.032
    return cask._replace(colours=mixed(staves, IRON, hoops))


def crate(shop: Workshop, side: float = 1.1) -> Cloud:
    def slats(u: Array, v: Array) -> Array:
        frame = (np.maximum(abs(u - 0.5), abs(v - 0.5)) > 0.38) | (abs(u - v) < 0.08)
        return layered(PALE, (v * 4 % 1 < 0.12, TIMBER), (frame, "#96693a"))

    return shop.block((0, 0, 0), (side, side, side * 0.9), slats, slats)


def sack(shop: Workshop) -> Cloud:
    profile = ((0.3, 0), (0.44, 0.2), (0.4, 0.55), (0.1, 0.82), (0.17, 0.95), (0, 0.9))
    return lathed(shop, profile, "#dcc898")


def cargo(shop: Workshop, salt: int, count: int = 5) -> Cloud:
    rng, parts = np.random.default_rng(salt), []
    for n in range(count):
        kind = (n + salt) % 4
        item = crate(shop) if kind == 1 else sack(shop) if kind == 3 else barrel(shop)
        if kind == 1 and n < 3:
            item = Cloud.of([item, crate(shop, 0.8).turned(0.5).moved(0, 0, 1)])
        out = 0.8 * n**0.5
        parts.append(
            item.turned(rng.uniform(0, 1)).moved(out * cos(n * 2.4) * 1.2, out * sin(n * 2.4))
        )
    return Cloud.of(parts)


def logs(shop: Workshop, long: float, tiers: int = 3, radius: float = 0.3) -> Cloud:
    parts = []
    for tier in range(tiers):
        for n in range(tiers + 1 - tier):
            y, z = (n * 2 + tier - tiers) * radius, radius * (1 + 1.7 * tier)
            half = long / 2 + 0.25 * sin(n * 5 + tier * 2)
            parts.append(shop.spar((-half, y, z), (half, y, z), radius, (TIMBER, "#96693a")[n % 2]))
            for x in (-half, half):
                parts.append(shop.spar((x, y, z), (x * 1.004, y, z), radius, "#ecc888", 0))
    return Cloud.of(parts)


def lantern(shop: Workshop, x: float, y: float, z: float, size: float = 0.4) -> Cloud:
    flame = alight(box(shop, (x, y, z), (size * 0.7, size * 0.7, size), "#ffd873", taper=1.2))
    cap = box(shop, (x, y, z + size), (size * 1.1, size * 1.1, size * 0.5), IRON, taper=0.1)
    return Cloud.of([flame, cap, box(shop, (x, y, z - 0.05), (size * 0.8, size * 0.8, 0.05), IRON)])


def campfire(shop: Workshop) -> Cloud:
    parts = [alight(lathed(shop, ((0.3, 0.1), (0.38, 0.35), (0.15, 0.7), (0, 1.15)), "#ffa830"))]
    parts += [
        shop.ball((0.7 * cos(n * 0.7), 0.7 * sin(n * 0.7), 0.1), 0.2, "#6c645c") for n in range(9)
    ]
    for turn in (0.4, 2.5, 4.6):
        parts.append(shop.spar((cos(turn), sin(turn), 0), (0, 0, 1.9), 0.05, TAR))
    return Cloud.of(parts)


def person(shop: Workshop, salt: int) -> Cloud:
    coat, skin = DYES[salt % 7], ("#e0a878", "#b87c50", "#7c4c30")[salt % 3]
    parts = [lathed(shop, ((0.3, 0.7), (0.22, 1.1), (0.28, 1.45), (0, 1.55)), coat)]
    parts.append(shop.ball((0, 0, 1.68), 0.18, skin))
    for side in (-1, 1):
        legs = (TAR, "#d8ccb0")[salt % 2]
        parts.append(shop.spar((side * 0.17, side * 0.14, 0), (side * 0.1, 0, 0.85), 0.1, legs))
        hand = (side * 0.42, -0.15, 0.9 + 0.35 * (side == salt % 3))
        parts.append(shop.spar((side * 0.27, 0, 1.4), hand, 0.085, CANVAS if salt % 2 else coat))
        parts.append(shop.ball(hand, 0.085, skin))
    if salt % 4 == 1:
        parts.append(lathed(shop, ((0.45, 0.05), (0.36, 0.7), (0.2, 1.1)), DYES[(salt + 2) % 7]))
    brim, hat = ((0.32, "#26222a"), (0.2, CANVAS), (0.19, "#c8302a"), (0.36, "#dcbc68"))[salt % 4]
    parts.append(lathed(shop, ((brim, 1.78), (0.17, 1.8), (0.13, 1.92), (0, 1.94)), hat))
    return Cloud.of(parts).turned(sin(salt * 3))


def crowd(shop: Workshop) -> Iterator[Cloud]:
    return (person(shop, salt) for salt in range(14))


def table(shop: Workshop) -> Cloud:
    parts = [lathed(shop, ((0.4, 0), (0.2, 0.8), (0.95, 0.8), (0.95, 0.92), (0, 0.92)), "#a8743c")]
    for x, y, colour in ((-0.4, 0.1, "#d8d8d0"), (0.1, 0.3, "#2c6c3c"), (0.4, -0.3, "#d8d8d0")):
        parts.append(shop.spar((x, y, 0.9), (x, y, 1.22), 0.1, colour))
    parts += [barrel(shop, 0.65).moved(x, -0.5) for x in (-1.3, 1.3)]
    return Cloud.of(parts)


def railing(
    shop: Workshop, corners: Sequence[Vector], colour: str, high: float = 1, gap: float = 0.45
) -> Cloud:
    parts = [line(shop, [(x, y, z + high) for x, y, z in corners], 0.07, colour)]
    for a, b in pairwise(corners):
        for x, y, z in np.linspace(a, b, int(np.linalg.norm(np.subtract(a, b)) / gap) + 2).tolist():
            parts.append(shop.spar((x, y, z), (x, y, z + high), 0.055, colour))
    return Cloud.of(parts)


def palisade(shop: Workshop, corners: Sequence[Vector], high: float = 2.2) -> Cloud:
    parts: list[Cloud] = []
    for a, b in pairwise(corners):
        for x, y, z in np.linspace(
            a, b, int(np.linalg.norm(np.subtract(a, b)) / 0.42) + 1
        ).tolist():
            top, wood = (
                z + high + 0.15 * sin(x * 9 + y * 7),
                (TIMBER, "#96693a")[len(parts) % 6 == 0],
            )
            parts.append(shop.spar((x, y, z - 0.3), (x, y, top), 0.18, wood))
            parts.append(shop.spar((x, y, top), (x, y, top + 0.45), 0.18, PALE, 0))
    return Cloud.of(parts)


def flagstaff(shop: Workshop, high: float, size: float, livery: Livery = PIRATE) -> Cloud:
    pole = shop.spar((0, 0, 0), (0, 0, high + 0.2), 0.13, TIMBER, 0.6)
    return Cloud.of([pole, flag(shop, (0, 0, high), livery, size)])


def gun_barrel(shop: Workshop) -> Cloud:
    """It lies along x, with its muzzle to the west."""
    profile = (
        (0, -0.32),
        (0.1, -0.24),
        (0.05, -0.12),
        (0.26, 0),
        (0.31, 0.08),
        (0.27, 0.16),
        (0.25, 0.9),
        (0.28, 0.95),
        (0.23, 1.02),
        (0.17, 2.3),
        (0.23, 2.45),
        (0.23, 2.55),
        (0.12, 2.56),
        (0.1, 2.2),
    )
    tube = tipped(lathed(shop, profile, "#4a4c56"), -pi / 2 + 0.1).turned(pi / 2)
    shine = ramp(abs(tube.normals @ np.array([0, -0.55, 0.83])), 0.88, 1) * 0.5
    return tube._replace(colours=mixed(tube.colours, "#a8b0bc", shine)).moved(0.95, 0)


def wheel(shop: Workshop, radius: float) -> Cloud:
    rim = ((0, -0.09), (radius, -0.09), (radius, 0.09), (0.09, 0.09), (0.07, 0.2), (0, 0.2))
    disc = lathed(shop, rim, "#a8743c")
    out = np.hypot(*disc.points.T[:2])
    iron = (out > radius * 0.84) | (out < 0.1)
    return tipped(disc._replace(colours=mixed(disc.colours, IRON, iron)), pi / 2)


def carriage(shop: Workshop) -> Cloud:
    steps = ((0.25, 1.9, 0.25), (0.05, 1.5, 0.47), (-0.2, 1, 0.69))
    parts = [
        box(shop, (x, y, z), (long, 0.16, 0.22), "#9c3c26", plaster)
        for x, long, z in steps
        for y in (-0.36, 0.36)
    ]
    parts += [wheel(shop, 0.33).moved(x, y, 0.33) for x in (-0.4, 0.85) for y in (-0.54, 0.54)]
    return Cloud.of([*parts, box(shop, (0.25, 0, 0.25), (1.8, 0.7, 0.2), TAR)])


def cannon(shop: Workshop) -> Cloud:
    return Cloud.of([carriage(shop), gun_barrel(shop).moved(0, 0, 0.92)])


def shot(shop: Workshop) -> Cloud:
    places = ((-0.17, -0.17, 0.17), (0.17, -0.17, 0.17), (0, 0.15, 0.17), (0, -0.05, 0.44))
    return Cloud.of(shop.ball(place, 0.18, IRON) for place in places)


def chest(shop: Workshop) -> Cloud:
    """Open, and heaped with gold."""

    def bound(u: Array, v: Array) -> Array:
        return layered("#7a3c1c", ((abs(abs(u - 0.5) - 0.3) < 0.05) | (v > 0.88), "#d8a838"))

    lid = tipped(shop.block((0, -0.55, 0), (1.8, 1.1, 0.25), bound, bound), -1.9)
    coins = [
        shop.ball((0.65 * sin(n * 2.4), 0.3 * cos(n * 3.7), 0.9 + 0.05 * (n % 4)), 0.19, GOLD, 1)
        for n in range(22)
    ]
    return Cloud.of(
        [shop.block((0, 0, 0), (1.8, 1.1, 0.9), bound, GOLD), lid.moved(0, 0.55, 0.9), *coins]
    )


def hull_point(size: Vector, along: Array, round_: Array) -> list[Array]:
    """`along` runs from stern to bow, and `round_` from one gunwale under the keel to the other."""
    long, beam, deep = size
    fullness = np.sin((0.2 + 0.8 * along) * pi).clip(min=0) ** 0.55
    up = 1 - np.sin(round_ * pi).clip(min=0) ** 0.9
    x = (along - 0.5) * long * (0.86 + 0.14 * up)
    return [x, -np.cos(round_ * pi) * beam / 2 * fullness, deep * up * (1 + (along - 0.45) ** 2)]


def planking(shop: Workshop, size: Vector, colour: str, strake: str, built: float = 0.5) -> Cloud:
    """A hull, planked up to `built` each way from the keel."""

    def paint(u: Array, v: Array) -> Array:
        planks = layered(colour, (abs(v - 0.5) > 0.43, strake))
        return np.asarray(planks * boards(v * 7, u * size[0])[..., None])

    return shop.surface(lambda u, v: hull_point(size, u, 0.5 + (v - 0.5) * 2 * built), paint)


def frames(shop: Workshop, size: Vector, colour: str, count: int = 14) -> Cloud:
    """Keel, stem and ribs."""

    def timber(along: Array, round_: Array) -> Cloud:
        points = np.column_stack(np.broadcast_arrays(*hull_point(size, along, round_)))
        return line(shop, points.tolist(), size[0] / 105, colour)

    girth = np.linspace(0, 1, 15)
    ribs = [timber(np.array(along), girth) for along in np.linspace(0, 1, count)]
    return Cloud.of([*ribs, timber(np.linspace(0, 1, 3), np.array(0.5))])


def boat(shop: Workshop, strake: str, long: float = 5) -> Cloud:
    size = (long, long * 0.36, long * 0.16)
    parts = [planking(shop, size, "#a8804c", strake)]
    for side in (0, 1):
        rail = np.column_stack(hull_point(size, np.linspace(0, 1, 12), np.array(side)))
        parts.append(line(shop, rail.tolist(), 0.07, strake))
    for x, wide in ((-0.44, 0.24), (-0.15, 0.32), (0.15, 0.28)):
        parts.append(box(shop, (x * long, 0, long * 0.12), (0.4, long * wide, 0.08), "#dcbc84"))
    parts.append(
        shop.spar((-long * 0.3, 0.3, long * 0.16), (long * 0.35, -0.5, long * 0.2), 0.05, PALE)
    )
    return Cloud.of(parts)


def cloth(
    shop: Workshop, corners: Sequence[Vector], colour: str, stripe: str, sag: float = 0.25
) -> Cloud:
    a, b, c, d = (np.array(corner)[:, None, None] for corner in corners)
    stripes = round(float(np.linalg.norm(b - a)) / 1.1) + 0.5

    def form(u: Array, v: Array) -> list[Array]:
        x, y, z = (a + (b - a) * u) * (1 - v) + (d + (c - d) * u) * v
        return [x, y, z - sag * np.sin(v * pi) * (0.6 + 0.4 * np.sin(u * pi))]

    return shop.surface(form, lambda u, _: mixed(rgb(stripe), colour, u * stripes % 1 < 0.5), 0.4)


def washing(shop: Workshop, long: float = 5) -> Cloud:
    ends = [(-long / 2, 0, 0), (-long / 2, 0, 2.3), (long / 2, 0, 2.3), (long / 2, 0, 0)]
    parts = [line(shop, ends, 0.05, TIMBER)]
    for n, x in enumerate(np.arange(0.3 - long / 2, long / 2 - 1, 1.15).tolist()):
        hem = 1.1 + 0.3 * (n % 2)
        corners = [(x, 0, 2.3), (x + 0.9, 0, 2.3), (x + 1, -0.2, hem), (x + 0.1, -0.2, hem)]
        dye = (CANVAS, DYES[0], CANVAS, DYES[1])[n % 4]
        parts.append(cloth(shop, corners, dye, dye, 0))
    return Cloud.of(parts)
