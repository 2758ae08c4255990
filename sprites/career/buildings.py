"""Houses and greater works, in metres. Their fronts face south, towards the viewer."""

from collections.abc import Iterator
from math import pi, sin
from typing import NamedTuple

import numpy as np

from game.client.chart.fields import Array
from sprites.career import joinery as j
from sprites.career.joinery import CANVAS, DYES, IRON, PALE, ROPE, STONE, TAR, TIMBER, Finish, box
from sprites.career.outdoors import fronds
from sprites.liveries import PIRATE, Livery
from sprites.modelling import Cloud, Vector, Workshop, layered

STOREY = 3.1
_DARK, _WHITE = "#2a2430", "#f8f0dc"


class Style(NamedTuple):
    walls: str
    finish: Finish
    roof: str
    roofing: Finish
    shutters: str
    hipped: bool = False
    lit: bool = False


WHITEWASH = Style(_WHITE, j.plaster, "#cc5c34", j.tiles, "#2f7078")
OCHRE = Style("#ecc474", j.plaster, "#b84c30", j.tiles, "#3c6840", hipped=True)
ROSE = Style("#eab098", j.plaster, "#c86c40", j.tiles, _WHITE)
WEATHERED = Style("#8cb4b0", j.clapboard, "#847468", j.tiles, _WHITE)
SHACK = Style("#9c7850", j.boards, "#94765a", j.tiles, "#9c4430")
HUT = Style("#a07c4c", j.boards, "#d4b064", j.thatch, TIMBER, hipped=True)
INN = Style("#e8c080", j.clapboard, "#a8402c", j.tiles, "#2c5c48", lit=True)


def roof(shop: Workshop, long: float, wide: float, eaves: float, style: Style) -> Cloud:
    rise = wide * (0.58 if style.roofing is j.thatch else 0.4)
    x, y, top, low = long / 2 + 0.5, wide / 2 + 0.5, eaves + rise, eaves - 0.2
    ridge = max(x - y * 0.85, 0.01) if style.hipped else x
    slopes, parts = [], [shop.spar((-ridge, 0, top), (ridge, 0, top), 0.17, style.roof)]
    for s in (-1, 1):
        edge = [(-x, s * y, low), (x, s * y, low)]
        slopes.append(shop.panel([*edge, (ridge, 0, top), (-ridge, 0, top)], style.roof))
        peak = (s * ridge, 0, top)
        ends = [(s * x, -y, low), peak, (s * x, y, low)]
        if style.hipped:
            slopes.append(shop.panel([ends[0], ends[2], peak, peak], style.roof))
        else:
            end, peak = s * long / 2, (s * long / 2, 0, top - 0.1)
            gable = shop.panel(
                [(end, -wide / 2, eaves), (end, wide / 2, eaves), peak, peak], style.walls
            )
            parts.append(j.finished(gable, style.finish))
        parts.append(j.line(shop, ends, 0.11, style.roof if style.hipped else TIMBER))
    whole = Cloud.of([j.finished(Cloud.of(slopes), style.roofing), *parts])
    if style.roofing is j.thatch:  # it hangs in a ragged fringe
        along, across, z = whole.points.T
        z -= (
            (top - z)
            / rise
            * (0.15 + 0.05 * np.sin((along + across) * 7) + 0.05 * np.sin(along * 2))
        )
    return whole


def arch(shop: Workshop, wide: float, high: float, colour: str = _DARK) -> Cloud:
    """A round-headed opening, to be laid on a south wall."""

    def form(u: Array, v: Array) -> list[Array]:
        x = -np.cos(u * pi) * wide / 2
        return [x, 0 * u, v * (high - wide / 2 + np.sin(u * pi) * wide / 2)]

    head = np.column_stack(form(np.linspace(0, 1, 9), np.array(1))).tolist()
    surround = j.line(shop, [(-wide / 2, 0, 0), *head, (wide / 2, 0, 0)], 0.13, STONE)
    return Cloud.of([j.finished(shop.surface(form, colour), j.boards), surround]).moved(0, -0.05)


def _window(shop: Workshop, style: Style) -> Cloud:
    def panes(u: Array, v: Array) -> Array:
        bars = (abs(u - 0.5) < 0.05) | (abs(v * 3 % 1 - 0.5) > 0.44)
        return layered("#ffc860" if style.lit else "#2c3040", (bars, "#7c6850"))

    def louvres(_: Array, v: Array) -> Array:
        return np.asarray(layered(style.shutters) * (1 - 0.25 * (v * 8 % 1 < 0.3))[..., None])

    glass = shop.block((0, 0, 1.1), (0.85, 0.08, 1.3), panes, TAR)
    parts = [j.alight(glass) if style.lit else glass]
    parts += [shop.block((x, 0, 1.1), (0.4, 0.2, 1.3), louvres, TAR) for x in (-0.63, 0.63)]
    trim = STONE if style.finish is j.plaster else TIMBER
    return Cloud.of([*parts, *(box(shop, (0, 0, z), (1.2, 0.3, 0.12), trim) for z in (0.98, 2.4))])


def house(shop: Workshop, long: float, wide: float, style: Style, storeys: int = 1) -> Cloud:
    high = storeys * STOREY
    parts = [box(shop, (0, 0, -0.6), (long, wide, high + 0.6), style.walls, style.finish)]
    parts.append(roof(shop, long, wide, high, style))
    trim = STONE if style.finish is j.plaster else TIMBER
    for x in (-long / 2, long / 2):
        parts.append(box(shop, (x, -wide / 2, 0), (0.32, 0.32, high - 0.2), trim, j.masonry))
    window = _window(shop, style)
    door = arch(shop, 1.25, 2.4, "#6a4428" if style.finish is j.plaster else _DARK)
    if style.finish is not j.plaster:
        door = Cloud.of(
            [
                box(shop, (0, 0, 0), (1.2, 0.1, 2.2), TAR),
                box(shop, (0, 0, 2.2), (1.6, 0.3, 0.15), TIMBER),
            ]
        )
    for turn, across, out in ((0, long, wide), (pi / 2, wide, long), (-pi / 2, wide, long)):
        bays = max(int(across / 2.3), 1)
        for storey in range(storeys):
            for bay in range(bays):
                opening = door if (turn, storey, bay) == (0, 0, bays // 2) else window
                x = ((bay + 0.5) / bays - 0.5) * across
                parts.append(opening.moved(x, -out / 2, storey * STOREY).turned(turn))
    if style.roofing is j.tiles and not style.hipped:
        stack = (long * 0.32, 0.4, high)
        parts.append(box(shop, stack, (0.8, 0.8, wide * 0.4 + 1), "#b89878", j.masonry))
        parts.append(box(shop, (*stack[:2], high + wide * 0.4 + 1), (0.55, 0.55, 0.1), _DARK))
    return Cloud.of(parts)


def balcony(
    shop: Workshop, long: float, wall: float, colour: str = TIMBER, out: float = 1.8
) -> Cloud:
    """On posts, along a south wall that is at y = `wall`."""
    x, y = long / 2, wall - out
    corners = [(-x, wall, STOREY), (-x, y, STOREY), (x, y, STOREY), (x, wall, STOREY)]
    floor = box(
        shop, (0, wall - out / 2, STOREY - 0.22), (long + 0.2, out + 0.2, 0.22), colour, j.boards
    )
    posts = [
        box(shop, (post, y, -0.3), (0.24, 0.24, STOREY + 1.5), colour)
        for post in np.linspace(-x, x, int(long / 4.6) * 2 + 2).tolist()
    ]
    return Cloud.of([floor, j.railing(shop, corners, colour), *posts])


def awning(shop: Workshop, long: float, deep: float, colour: str, stripe: str = CANVAS) -> Cloud:
    x, y = long / 2, deep / 2
    front = [(-x, -y, 2.6), (x, -y, 2.6)]
    parts = [j.cloth(shop, [*front, (x, y, 3.5), (-x, y, 3.5)], colour, stripe)]
    parts.append(
        j.cloth(shop, [*front, (x, -y - 0.05, 2.25), (-x, -y - 0.05, 2.25)], colour, stripe, 0)
    )
    for px in (-x, x):
        parts += [
            shop.spar((px, py, 0), (px, py, z), 0.08, TIMBER) for py, z in ((-y, 2.8), (y, 3.7))
        ]
    return Cloud.of(parts)


def stall(shop: Workshop, salt: int) -> Cloud:
    parts = [awning(shop, 4.6, 3, DYES[(0, 1, 3, 4, 5)[salt % 5]])]
    parts += [box(shop, (0, -1.8, 0), (4.2, 1.3, 0.9), "#a8743c", j.boards)]
    wares = ("#f08820", "#e8d040", "#78b038", "#d03828", "#c8d4d8")
    for n in range(36):
        heap = n % 4
        place = (heap - 1.5 + 0.3 * sin(n * 2.1), -1.9 + 0.35 * sin(n * 1.3), 1 + 0.1 * (n % 3))
        parts.append(shop.ball(place, 0.17, wares[(heap + salt) % 5]))
    return Cloud.of([*parts, j.person(shop, salt).moved(0.5, -0.8)])


def tent(shop: Workshop, colour: str = CANVAS) -> Cloud:
    parts = [j.line(shop, [(0, -2, 0), (0, -2, 2.6), (0, 2, 2.6), (0, 2, 0)], 0.07, TIMBER)]
    for x in (-1.9, 1.9):
        parts.append(
            j.cloth(
                shop, [(0, -1.9, 2.5), (0, 1.9, 2.5), (x, 1.9, 0), (x, -1.9, 0)], colour, "#dccca4"
            )
        )
        parts.append(shop.panel([(x, -1.9, 0), (x * 0.45, -2, 0), *[(0, -1.9, 2.4)] * 2], colour))
    parts.append(shop.panel([(-1.5, -1.5, 0), (1.5, -1.5, 0), *[(0, -1.5, 2.2)] * 2], TAR))
    return Cloud.of(parts)


def tower(shop: Workshop, side: float, high: float, style: Style) -> Cloud:
    """An open belfry with its bell, under a tiled cap and a cross."""
    parts = [box(shop, (0, 0, -0.5), (side, side, high + 0.5), style.walls, style.finish)]
    parts += [
        box(shop, (0, 0, z), (side + 0.4, side + 0.4, 0.3), STONE) for z in (high * 0.55, high)
    ]
    pier, top = side / 2 - 0.25, high + side * 0.95
    for x in (-pier, pier):
        parts += [
            box(shop, (x, y, high), (0.5, 0.5, top - high), style.walls) for y in (-pier, pier)
        ]
    parts.append(box(shop, (0, pier, high), (side - 0.6, 0.1, top - high), "#54484c"))
    bell = ((0.27, 0), (0.19, 0.12), (0.15, 0.4), (0.02, 0.5), (0.02, 0.7))
    parts.append(
        j.lathed(shop, [(r * side, z * side) for r, z in bell], j.GOLD).moved(
            0, -pier * 0.7, high + 0.7
        )
    )
    parts.append(
        box(shop, (0, 0, top), (side + 0.5, side + 0.5, side * 0.6), style.roof, j.tiles, 0.02)
    )
    parts.append(arch(shop, 0.7, 1.5).moved(0, -side / 2, high * 0.68))
    return Cloud.of([*parts, cross(shop, 1.7, _WHITE).moved(0, 0, top + side * 0.55)])


def cross(shop: Workshop, high: float, colour: str) -> Cloud:
    thick = high * 0.09
    arms = box(shop, (0, 0, high * 0.64), (high * 0.58, thick * 1.1, thick), colour)
    return Cloud.of([box(shop, (0, 0, 0), (thick, thick, high), colour), arms])


def mission(shop: Workshop) -> Iterator[Cloud]:
    yield box(shop, (0, 0, -0.5), (6.6, 9, 6), _WHITE, j.plaster)
    yield roof(shop, 8, 6.4, 5.5, WHITEWASH).turned(pi / 2).moved(0, 0.5)

    def gable(u: Array, v: Array) -> list[Array]:
        x = (u - 0.5) * 7.2
        return [x, 0 * u - 4.6, v * (6 + 3.2 * np.exp(-((x / 2.1) ** 2)))]

    yield j.finished(shop.surface(gable, _WHITE), j.plaster)
    yield j.line(
        shop, np.column_stack(gable(np.linspace(0, 1, 21), np.array(1))).tolist(), 0.2, "#e0b870"
    )
    yield arch(shop, 2.2, 3.6, "#6a4428").moved(0, -4.65)
    yield cross(shop, 3, "#b8342a").moved(0, -4.7, 4.6)
    yield tower(shop, 3.2, 7.4, WHITEWASH).moved(-5, -3)
    yield box(shop, (7.3, 0, -0.5), (8, 5.5, 4.2), _WHITE, j.plaster)
    yield roof(shop, 8, 5.5, 3.7, WHITEWASH._replace(hipped=True)).moved(7.3, 0)
    for x in (4.9, 7.3, 9.7):
        yield arch(shop, 1.5, 2.6).moved(x, -2.75)
        yield box(shop, (x, -5.2, 0.2), (1.1, 2.2, 0.45), _WHITE)
        yield box(shop, (x, -5.6, 0.25), (1.2, 1.5, 0.5), "#7890a8")
        yield shop.ball((x, -4.5, 0.8), 0.2, "#d09868")


def tavern(shop: Workshop) -> Iterator[Cloud]:
    yield house(shop, 12, 7, INN, 2)
    yield balcony(shop, 12, -3.5)
    yield house(shop, 4.6, 5, SHACK._replace(lit=True)).moved(8.2, 0.4)
    for x in (-3.3, 1):
        yield house(shop, 2.4, 2.4, INN._replace(hipped=True)).moved(x, -1.7, 5.4)
    for x in (-6, -3.6, -1.2, 1.2, 3.6, 6):
        yield j.lantern(shop, x, -5.4, STOREY + 1.2)
    # The sign is a foaming tankard.
    yield shop.spar((-6, -5.3, 5.6), (-9, -5.3, 5.6), 0.1, TAR)
    yield shop.spar((-6, -5.3, 3), (-6, -5.3, 5.8), 0.12, TIMBER)
    yield box(shop, (-7.8, -5.3, 3.3), (2.1, 0.12, 2.1), "#24483c")
    yield box(shop, (-7.95, -5.4, 3.6), (0.9, 0.1, 1.15), j.GOLD)
    yield j.line(
        shop,
        [(-7.5, -5.4, 4.5), (-7.1, -5.4, 4.4), (-7.1, -5.4, 3.95), (-7.5, -5.4, 3.85)],
        0.08,
        j.GOLD,
    )
    yield from (shop.ball((x, -5.45, 4.85), 0.22, _WHITE) for x in (-8.25, -7.95, -7.65))
    for n, (x, y) in enumerate(((-4.6, -8), (0, -8.8), (4.6, -8))):
        yield j.table(shop).moved(x, y)
        yield j.person(shop, n * 2).moved(x - 1.2, y + 0.6)
        yield j.person(shop, n + 7).moved(x + 1.1, y + 0.7)
    yield from (
        j.person(shop, n).moved(x, -4.5, STOREY) for n, x in ((5, -2.4), (1, 2.6), (0, 4.5))
    )
    yield from (
        j.barrel(shop).moved(x, -3.2, z)
        for x, z in ((7.6, 0), (8.6, 0), (9.6, 0), (8.1, 1.1), (9.1, 1.1))
    )


def rampart(shop: Workshop, foot: Vector, size: Vector) -> Cloud:
    """A battered block of masonry with battlements round it."""
    (x, y, z), (long, wide, high) = foot, size
    parts = [box(shop, (0, 0, -1), (long, wide, high + 1), STONE, j.masonry, 0.9)]
    parts.append(
        box(
            shop,
            (0, 0, high - 0.3),
            (long * 0.9 + 0.4, wide * 0.9 + 0.4, 0.32),
            "#b8a484",
            j.masonry,
        )
    )
    merlon = box(shop, (0, 0, high), (1.05, 0.55, 0.9), STONE, j.masonry)
    for side, (across, out) in enumerate(((long, wide), (wide, long)) * 2):
        reach = across * 0.45 - 0.4
        for at in np.linspace(-reach, reach, int(across / 2) + 1).tolist():
            parts.append(merlon.moved(at, 0.1 - out * 0.45).turned(side * pi / 2))
    return Cloud.of(parts).moved(x, y, z)


def sentry_box(shop: Workshop) -> Cloud:
    profile = ((0.1, -1.2), (0.85, 0), (0.8, 1.8), (1, 1.85), (0.65, 2.5), (0.1, 2.8), (0, 3.3))
    turret = j.finished(j.lathed(shop, profile, "#dcccac"), j.plaster)
    return Cloud.of([turret, box(shop, (0, -0.78, 0.6), (0.3, 0.15, 0.9), _DARK)])


def stronghold(shop: Workshop, livery: Livery = PIRATE) -> Iterator[Cloud]:
    yield rampart(shop, (0, 0, 0), (20, 13, 4))
    for x in (-9.0, 9.0):
        yield rampart(shop, (x, -5.5, 0), (6.4, 6.4, 4.8))
        yield j.cannon(shop).turned(pi / 2 + x * 0.04).moved(x, -6.9, 5)
        yield sentry_box(shop).moved(x * 1.31, -8.2, 4.6)
        yield j.cannon(shop).turned(pi / 2).moved(x * 0.42, -4.6, 4.2)
    yield house(shop, 11.6, 5.5, WHITEWASH._replace(hipped=True), 2).moved(-1.5, 2.2, 3.6)
    yield balcony(shop, 7, -0.55, TIMBER, 1.2).moved(-1.5, 0, 3.6)
    yield rampart(shop, (7.4, 3, 0), (5, 5, 8.6))
    yield arch(shop, 0.8, 1.6).moved(7.4, 0.6, 5.8)
    yield j.flagstaff(shop, 6.2, 4.3, livery).moved(6.4, 3, 8.6)
    yield arch(shop, 2.8, 3.3, "#54381e").moved(0, -6.5)
    for x in (-2.3, 2.3):
        yield j.lantern(shop, x, -6.6, 2.2)
        yield j.person(shop, 0).moved(x, -7.8)


def crane(shop: Workshop, high: float) -> Cloud:
    """Its jib reaches west, with a cask on the hook."""
    tip = (-high * 0.6, 0, high * 1.05)
    parts = [
        shop.spar((0, 0, 0), (0, 0, high), 0.24, TIMBER),
        shop.spar((0, 0, high * 0.3), tip, 0.18, TIMBER),
    ]
    parts += [
        shop.spar((x * high, y * high, 0), (0, 0, high * 0.55), 0.14, TIMBER)
        for x, y in ((0.22, 0.1), (-0.1, -0.2), (-0.1, 0.2))
    ]
    parts.append(
        j.line(shop, [(high * 0.25, 0, 0), (0, 0, high), tip, (tip[0], 0, high * 0.7)], 0.06, TAR)
    )
    return Cloud.of([*parts, j.barrel(shop).moved(tip[0], 0, high * 0.7 - 1.1)])


def slipway(shop: Workshop, long: float) -> Cloud:
    parts = [
        box(shop, (x, 0, 0), (0.5, 6, 0.3), TIMBER, j.plaster)
        for x in np.arange(-long / 2, long / 2, 1.4).tolist()
    ]
    return Cloud.of(
        [*parts, *(box(shop, (0, y, 0.3), (long, 0.45, 0.3), "#5c4028") for y in (-1.6, 1.6))]
    )


def shipyard(shop: Workshop) -> Iterator[Cloud]:
    size = (17, 5.6, 4.6)
    yield slipway(shop, 19)
    yield j.frames(shop, size, "#b87c3c").moved(0, 0, 0.8)
    yield j.planking(shop, size, "#8c5430", "#8c5430", 0.37).moved(0, -0.14, 0.7)
    yield shop.spar((7.6, 0, 5.8), (10.4, 0, 7), 0.16, "#e4bc78")
    for x in (-5, -1.5, 2, 5):
        yield shop.spar((x, -4.2, 0), (x, -2.2, 2.8), 0.12, PALE)
    yield crane(shop, 8.5).moved(4.5, 4.6)
    yield j.logs(shop, 6).turned(0.3).moved(-4, -6.2)
    yield from (
        box(shop, (3 + 0.2 * (n % 2), -6, n * 0.25), (5, 1.5, 0.17), "#e4bc78") for n in range(4)
    )
    yield from (
        j.person(shop, n).moved(x, y) for n, x, y in ((2, 0, -4.8), (3, 6.6, -4), (6, -8, -3.8))
    )


def pier(shop: Workshop, long: float, wide: float) -> Cloud:
    """It runs along x, with its deck at a height of 1.3."""
    parts = [box(shop, (0, 0, 1.05), (long, wide, 0.25), "#b8905c", j.boards)]
    for x in np.linspace(0.2 - long / 2, long / 2 - 0.2, int(long / 2.8) + 1).tolist():
        for y in (-wide / 2, wide / 2):
            pile = ((0.25, 0), (0.24, 2), (0.2, 2.1), (0, 2.1))
            parts.append(j.finished(j.lathed(shop, pile, "#6a4c30"), j.plaster).moved(x, y))
            parts.append(shop.spar((x, y, 1.55), (x, y, 1.75), 0.29, ROPE))
            parts.append(shop.spar((x, y, 0.01), (x, y, 0.03), 0.42, "#c8ece4", 0.5))
    return Cloud.of(parts)


def lookout(shop: Workshop, high: float) -> Cloud:
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    parts = [box(shop, (0, 0, high), (3.2, 3.2, 0.2), TIMBER, j.boards)]
    for n, (x, y) in enumerate(signs[:4]):
        parts.append(
            shop.spar((x * 1.7, y * 1.7, -0.5), (x * 1.2, y * 1.2, high + 2.7), 0.17, TIMBER)
        )
        (x1, y1), steps = signs[n + 1], ((x, y, 0.05), (*signs[n + 1], 0.5), (x, y, 0.97))
        parts.append(j.line(shop, [(a * 1.5, b * 1.5, z * high) for a, b, z in steps], 0.1, PALE))
        parts.append(j.railing(shop, [(x * 1.5, y * 1.5, high), (x1 * 1.5, y1 * 1.5, high)], PALE))
    parts.append(j.person(shop, 2).moved(0, -0.9, high))
    return Cloud.of([*parts, roof(shop, 2.3, 2.3, high + 3, HUT)])


def well(shop: Workshop) -> Cloud:
    ring = j.lathed(shop, ((1.1, 0), (1.1, 0.9), (0.8, 0.9), (0.8, 0.3)), STONE)
    frame = j.line(shop, [(-1, 0, 0.9), (-1, 0, 2.4), (1, 0, 2.4), (1, 0, 0.9)], 0.08, IRON)
    water = j.lathed(shop, ((0.8, 0.4), (0, 0.4)), "#24485c")
    return Cloud.of(
        [j.finished(ring, j.masonry), frame, water, j.barrel(shop, 0.5).moved(0, 0, 1.5)]
    )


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
