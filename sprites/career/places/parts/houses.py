"""Model houses in several styles. Their fronts face south, towards the camera."""

from math import pi
from typing import NamedTuple

import numpy as np

from game.client.base.noise import Array
from sprites.career.places.parts.materials import (
    CANVAS,
    DARK,
    STONE,
    TAR,
    TIMBER,
    WHITE,
    Pattern,
    boards,
    clapboard,
    emissive,
    masonry,
    patterned,
    plaster,
    thatch,
    tiles,
)
from sprites.career.places.parts.primitives import box, cloth, line, railing
from sprites.modelling import PointCloud, ShapeFactory, layered

STOREY = 3.1


class Style(NamedTuple):
    walls: str
    pattern: Pattern
    roof: str
    roofing: Pattern
    shutters: str
    hipped: bool = False
    lit: bool = False

    @property
    def trim(self) -> str:
        return STONE if self.pattern is plaster else TIMBER


WHITEWASH = Style(WHITE, plaster, "#cc5c34", tiles, "#2f7078")
OCHRE = Style("#ecc474", plaster, "#b84c30", tiles, "#3c6840", hipped=True)
ROSE = Style("#eab098", plaster, "#c86c40", tiles, WHITE)
WEATHERED = Style("#8cb4b0", clapboard, "#847468", tiles, WHITE)
SHACK = Style("#9c7850", boards, "#94765a", tiles, "#9c4430")
HUT = Style("#a07c4c", boards, "#d4b064", thatch, TIMBER, hipped=True)
INN = Style("#e8c080", clapboard, "#a8402c", tiles, "#2c5c48", lit=True)


def roof(shapes: ShapeFactory, long: float, wide: float, eaves: float, style: Style) -> PointCloud:
    rise = wide * (0.58 if style.roofing is thatch else 0.4)
    x, y, top, low = long / 2 + 0.5, wide / 2 + 0.5, eaves + rise, eaves - 0.2
    ridge = max(x - y * 0.85, 0.01) if style.hipped else x
    slopes, parts = [], [shapes.cylinder((-ridge, 0, top), (ridge, 0, top), 0.17, style.roof)]
    for s in (-1, 1):
        edge = [(-x, s * y, low), (x, s * y, low)]
        slopes.append(shapes.panel([*edge, (ridge, 0, top), (-ridge, 0, top)], style.roof))
        peak = (s * ridge, 0, top)
        ends = [(s * x, -y, low), peak, (s * x, y, low)]
        if style.hipped:
            slopes.append(shapes.panel([ends[0], ends[2], peak, peak], style.roof))
        else:
            end, peak = s * long / 2, (s * long / 2, 0, top - 0.1)
            gable = shapes.panel(
                [(end, -wide / 2, eaves), (end, wide / 2, eaves), peak, peak], style.walls
            )
            parts.append(patterned(gable, style.pattern))
        parts.append(line(shapes, ends, 0.11, style.roof if style.hipped else TIMBER))
    whole = PointCloud.merge([patterned(PointCloud.merge(slopes), style.roofing), *parts])
    if style.roofing is thatch:  # it hangs in a ragged fringe
        along, across, z = whole.points.T
        fringe = 0.15 + 0.05 * np.sin((along + across) * 7) + 0.05 * np.sin(along * 2)
        z -= (top - z) / rise * fringe
    return whole


def arch(shapes: ShapeFactory, wide: float, high: float, colour: str = DARK) -> PointCloud:
    """Return a round-headed opening, to be placed on a south wall."""

    def position(u: Array, v: Array) -> list[Array]:
        x = -np.cos(u * pi) * wide / 2
        return [x, 0 * u, v * (high - wide / 2 + np.sin(u * pi) * wide / 2)]

    head = np.column_stack(position(np.linspace(0, 1, 9), np.array(1))).tolist()
    surround = line(shapes, [(-wide / 2, 0, 0), *head, (wide / 2, 0, 0)], 0.13, STONE)
    return PointCloud.merge(
        [patterned(shapes.surface(position, colour), boards), surround]
    ).translated(0, -0.05)


def _window(shapes: ShapeFactory, style: Style) -> PointCloud:
    def panes(u: Array, v: Array) -> Array:
        bars = (abs(u - 0.5) < 0.05) | (abs(v * 3 % 1 - 0.5) > 0.44)
        return layered("#ffc860" if style.lit else "#2c3040", (bars, "#7c6850"))

    def louvres(_: Array, v: Array) -> Array:
        return np.asarray(layered(style.shutters) * (1 - 0.25 * (v * 8 % 1 < 0.3))[..., None])

    glass = shapes.block((0, 0, 1.1), (0.85, 0.08, 1.3), panes, TAR)
    parts = [emissive(glass) if style.lit else glass]
    parts += [shapes.block((x, 0, 1.1), (0.4, 0.2, 1.3), louvres, TAR) for x in (-0.63, 0.63)]
    return PointCloud.merge(
        [*parts, *(box(shapes, (0, 0, z), (1.2, 0.3, 0.12), style.trim) for z in (0.98, 2.4))]
    )


def house(
    shapes: ShapeFactory, long: float, wide: float, style: Style, storeys: int = 1
) -> PointCloud:
    high = storeys * STOREY
    parts = [box(shapes, (0, 0, -0.6), (long, wide, high + 0.6), style.walls, style.pattern)]
    parts.append(roof(shapes, long, wide, high, style))
    for x in (-long / 2, long / 2):
        parts.append(box(shapes, (x, -wide / 2, 0), (0.32, 0.32, high - 0.2), style.trim, masonry))
    window = _window(shapes, style)
    if style.pattern is plaster:
        door = arch(shapes, 1.25, 2.4, "#6a4428")
    else:
        lintel = box(shapes, (0, 0, 2.2), (1.6, 0.3, 0.15), TIMBER)
        door = PointCloud.merge([box(shapes, (0, 0, 0), (1.2, 0.1, 2.2), TAR), lintel])
    for turn, across, out in ((0, long, wide), (pi / 2, wide, long), (-pi / 2, wide, long)):
        bays = max(int(across / 2.3), 1)
        for storey in range(storeys):
            for bay in range(bays):
                opening = door if (turn, storey, bay) == (0, 0, bays // 2) else window
                x = ((bay + 0.5) / bays - 0.5) * across
                parts.append(opening.translated(x, -out / 2, storey * STOREY).rotated_z(turn))
    if style.roofing is tiles and not style.hipped:
        stack = (long * 0.32, 0.4, high)
        parts.append(box(shapes, stack, (0.8, 0.8, wide * 0.4 + 1), "#b89878", masonry))
        parts.append(box(shapes, (*stack[:2], high + wide * 0.4 + 1), (0.55, 0.55, 0.1), DARK))
    return PointCloud.merge(parts)


def balcony(
    shapes: ShapeFactory, long: float, wall: float, colour: str = TIMBER, out: float = 1.8
) -> PointCloud:
    """Return a balcony on posts, along a south wall at y = `wall`."""
    x, y = long / 2, wall - out
    corners = [(-x, wall, STOREY), (-x, y, STOREY), (x, y, STOREY), (x, wall, STOREY)]
    floor = box(
        shapes, (0, wall - out / 2, STOREY - 0.22), (long + 0.2, out + 0.2, 0.22), colour, boards
    )
    posts = [
        box(shapes, (post, y, -0.3), (0.24, 0.24, STOREY + 1.5), colour)
        for post in np.linspace(-x, x, int(long / 4.6) * 2 + 2).tolist()
    ]
    return PointCloud.merge([floor, railing(shapes, corners, colour), *posts])


def awning(
    shapes: ShapeFactory, long: float, deep: float, colour: str, stripe: str = CANVAS
) -> PointCloud:
    x, y = long / 2, deep / 2
    front = [(-x, -y, 2.6), (x, -y, 2.6)]
    parts = [cloth(shapes, [*front, (x, y, 3.5), (-x, y, 3.5)], colour, stripe)]
    parts.append(
        cloth(shapes, [*front, (x, -y - 0.05, 2.25), (-x, -y - 0.05, 2.25)], colour, stripe, 0)
    )
    for px in (-x, x):
        parts += [
            shapes.cylinder((px, py, 0), (px, py, z), 0.08, TIMBER)
            for py, z in ((-y, 2.8), (y, 3.7))
        ]
    return PointCloud.merge(parts)


def tent(shapes: ShapeFactory, colour: str = CANVAS) -> PointCloud:
    parts = [line(shapes, [(0, -2, 0), (0, -2, 2.6), (0, 2, 2.6), (0, 2, 0)], 0.07, TIMBER)]
    for x in (-1.9, 1.9):
        side = [(0, -1.9, 2.5), (0, 1.9, 2.5), (x, 1.9, 0), (x, -1.9, 0)]
        parts.append(cloth(shapes, side, colour, "#dccca4"))
        parts.append(shapes.panel([(x, -1.9, 0), (x * 0.45, -2, 0), *[(0, -1.9, 2.4)] * 2], colour))
    parts.append(shapes.panel([(-1.5, -1.5, 0), (1.5, -1.5, 0), *[(0, -1.5, 2.2)] * 2], TAR))
    return PointCloud.merge(parts)
