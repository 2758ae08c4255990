"""Bake the cove, and each building of a pirates' haven as a layer to draw over it."""

from collections.abc import Iterator
from math import cos, pi, sin

import numpy as np

from sprites.career.files import BACKDROP, Box, save_boxes
from sprites.career.places.cove import empty_cove
from sprites.career.places.parts import (
    boats,
    buildings,
    guns,
    houses,
    plants,
    props,
    skies,
    terrain,
)
from sprites.career.places.parts.materials import (
    CANVAS,
    DYES,
    IRON,
    PALE,
    STONE,
    TAR,
    TIMBER,
    boards,
    emissive,
    masonry,
    patterned,
    plaster,
    thatch,
)
from sprites.career.places.parts.primitives import box, line, palisade, patch, railing, revolved
from sprites.career.places.scene import ScreenPoint, save_render
from sprites.modelling import PointCloud, ShapeFactory

_BERTH: Box = (0.35, 0.685, 0.28, 0.28)
_GUNS = ((0.43, 0.635), (0.52, 0.635), (0.34, 0.645), (0.61, 0.645), (0.225, 0.685), (0.135, 0.7))
_DIRT, _SOIL, _CHAR, _COPPER = "#c8a470", "#7c5634", "#2c2624", "#d87838"
_ENLARGED = 1.08


def _stash(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield patch(shapes, 7.5, 6, "#b89060")
    yield patterned(
        revolved(shapes, ((2.1, 0.1), (1.7, 0.5), (1.4, 0.3)), _SOIL), plaster
    ).translated(-1.2, 0)
    yield revolved(shapes, ((1.45, 0.3), (0, 0.2)), "#2c1c14").translated(-1.2, 0)
    yield terrain.rock(shapes, (1.3, 1.1, 1.1), 3, "#b08858").translated(-0.4, 2.2)
    yield props.chest(shapes).rotated_z(-0.3).translated(1.8, -0.9, 0.1)
    spade = [(-2.6, -0.6, 1), (-3, -0.6, 2.6), (-3.3, -0.6, 2.55), (-2.7, -0.6, 2.68)]
    yield line(shapes, spade, 0.07, TIMBER)
    yield box(shapes, (-2.55, -0.6, 0.4), (0.55, 0.08, 0.7), "#b8c0c8")


def _framing(
    shapes: ShapeFactory, long: float, wide: float, colour: str, raised: float
) -> PointCloud:
    """Return a house's timber frame, with rafters over the fraction `raised` of its length."""
    x, y, parts = long / 2, wide / 2, []
    for n, at in enumerate(np.linspace(-x, x, int(long / 2) + 1).tolist()):
        if at < long * raised - x:
            bent = [(at, -y, 0), (at, -y, 3), (at, 0, 3 + y), (at, y, 3), (at, y, 0)]
            parts.append(line(shapes, bent, 0.18, colour))
        else:
            parts += [
                shapes.cylinder((at, s, 0), (at, s, 2.2 + sin(n * 2 + s)), 0.18, colour)
                for s in (-y, y)
            ]
    for side, z in ((-y, 3), (0, 3 + y), (y, 3)):
        parts.append(shapes.cylinder((-x, side, z), (long * raised - x, side, z), 0.16, colour))
    parts.append(box(shapes, (-x / 2, y, 0), (x, 0.15, 2.2), colour, boards))
    return PointCloud.merge(parts)


def _site(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield patch(shapes, 21, 14, _DIRT)
    yield box(shapes, (-1, 1, 0), (13, 7.4, 0.4), TIMBER, boards)
    yield _framing(shapes, 12.5, 7, "#e0b470", 0.55).translated(-1, 1)
    yield buildings.crane(shapes, 7).translated(8, 2)
    yield props.logs(shapes, 6).rotated_z(0.4).translated(-6, -5.5)
    yield props.logs(shapes, 5, 2).rotated_z(-0.7).translated(6.5, -4.5)
    yield from (
        props.person(shapes, n).translated(x, y)
        for n, x, y in ((2, -1, -4.6), (3, 2.6, -5.2), (6, 9.6, -1))
    )


def _ruin(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield patch(shapes, 21, 14, "#8c8068")
    yield patch(shapes, 16, 10, "#686058").translated(0, 0, 0.03)
    yield _framing(shapes, 12.5, 7, "#40342c", 0.2).translated(-1, 1)
    for n in range(20):
        x, y = 8 * sin(n * 2.3), 5 * cos(n * 1.7)
        end = (x + 3 * cos(n), y + 2 * sin(n), 0.3 + (n % 4 == 0) * 2)
        yield shapes.cylinder((x, y, 0.2), end, 0.2, (_CHAR, "#54443a")[n % 2])
        yield terrain.rock(shapes, (0.9, 0.7, 0.5), n, "#948c84").translated(y * 1.5, x * 0.5)
        yield emissive(shapes.sphere((x * 0.7, y * 0.8, 0.25), 0.13, "#ff7020"))
    yield props.barrel(shapes).rotated_x(1.5).rotated_z(0.8).translated(7, -5, 0.45)


def _hall(shapes: ShapeFactory) -> Iterator[PointCloud]:
    """Yield the hall. Its tall parts are to the west, so that their shadows miss the pen."""
    yield patch(shapes, 21, 14, _DIRT).translated(-3.5, 0)
    yield box(shapes, (-2, 0, 0), (15, 10.5, 0.7), TIMBER, boards)
    great = houses.HUT._replace(lit=True, shutters=DYES[0])
    yield houses.house(shapes, 12.5, 7, great).translated(-2, 1, 1.3)
    yield houses.house(shapes, 5, 2.6, great).translated(-2, 0.6, 5.2)
    yield houses.awning(shapes, 4, 2.4, DYES[0], TAR).translated(-2, -4, 0.9)
    for x in (-9.3, 0.4):
        yield railing(shapes, [(x, -5.1, 0.7), (x + 4.9, -5.1, 0.7)], PALE)
    for x in (-4.4, 0.4):
        yield props.lantern(shapes, x, -5.2, 1.8, 0.5)
    yield box(shapes, (-2, -5.7, 0), (4, 1, 0.35), PALE, boards)
    yield buildings.lookout(shapes, 7.5).translated(-11.6, 1)
    yield props.flagstaff(shapes, 14, 3.6).translated(-7, 3.5)
    yield props.cargo(shapes, 0, 3).translated(-11.4, -4)
    yield from (
        props.person(shapes, n).translated(x, -6.6) for n, x in ((0, -5.6), (2, 2.2), (3, 3.6))
    )


def _stores(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield houses.house(shapes, 9.5, 5.5, houses.SHACK._replace(roof="#a85838")).translated(-1.5, 1)
    yield houses.arch(shapes, 2.6, 2.8, "#3c2818").translated(-0.4, -1.95)
    yield houses.awning(shapes, 3.8, 4, "#dccca4").translated(5.4, 0.4)
    for tier in range(3):
        yield from (
            props.barrel(shapes).translated(-6 + n + tier / 2, -3, tier * 1.1)
            for n in range(3 - tier)
        )
    yield props.cargo(shapes, 0, 8).translated(5, -2)
    yield props.person(shapes, 3).translated(0.4, -3.8)


def _slip(shapes: ShapeFactory) -> Iterator[PointCloud]:
    """Yield a slipway with a sloop careened on it."""
    size = (13, 4.6, 3.2)
    yield buildings.slipway(shapes, 18)
    deck = shapes.surface(lambda u, v: [*boats.hull_point(size, u, v)[:2], 2.7 + 0 * u], PALE)
    hull = [boats.planking(shapes, size, "#8c5c34", "#28282c"), patterned(deck, boards)]
    hull += [
        shapes.cylinder((1, 0, 2), (1, 0, 10), 0.2, TIMBER, 0.6),
        shapes.cylinder((5.5, 0, 3.4), (9.4, 0, 4.8), 0.14, TIMBER),
    ]
    hull += [
        shapes.cylinder(foot, (1, 0, 9.4), 0.045, TAR)
        for foot in ((9.4, 0, 4.8), (-6.4, 0, 3.8), (0, -2.2, 3.2), (1.5, -2.2, 3.2))
    ]
    hull += [
        shapes.cylinder((-5.5, 0, 4.6), (1, 0, 4.2), 0.3, CANVAS),
        box(shapes, (-4.2, 0, 2.7), (2.4, 2.6, 1.1), DYES[0], boards),
    ]
    yield PointCloud.merge(hull).rotated_x(-0.3).translated(0, 0, 0.7)
    yield from (shapes.cylinder((x, -3.8, 0), (x, -1.4, 3), 0.13, PALE) for x in (-4, -0.5, 3))
    yield props.campfire(shapes).translated(-6.5, -4.8)
    yield from (props.person(shapes, n).translated(x, -4) for n, x in ((2, -2.4), (3, 1.4)))
    yield props.cargo(shapes, 2, 3).translated(-10, -2)


def _huts(shapes: ShapeFactory, seed: int) -> Iterator[PointCloud]:
    styles = (houses.HUT, houses.SHACK, houses.HUT._replace(roof="#b8a05c", walls="#c8b48c"))
    yield houses.house(shapes, 4.6, 3.6, styles[seed]).rotated_z(0.4).translated(-2.6, 3)
    yield houses.house(shapes, 4, 3.4, styles[seed - 1]).rotated_z(-0.4).translated(2.8, 0.5)
    yield (props.campfire(shapes), houses.tent(shapes).rotated_z(0.5), props.washing(shapes, 4))[
        seed
    ].translated(-2.8, -3)
    yield props.barrel(shapes).translated(5.4, -1.8)
    yield from (
        props.person(shapes, seed * 3 + n).translated(n * 2.6 - 0.4, -3.6) for n in range(2)
    )


def _pen(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield patch(shapes, 15, 13, _DIRT)
    yield houses.house(
        shapes, 6.5, 4, houses.HUT._replace(walls=STONE, pattern=masonry)
    ).translated(0, 1.6)
    corners = ((-1.6, -4.6), (-6, -4), (-6, 5), (6, 5), (6, -4), (1.6, -4.6))
    yield palisade(shapes, [(x, y, 0) for x, y in corners], 1.7)
    yield railing(shapes, [(-1.4, -4.6, 0), (1.4, -4.6, 0)], IRON, 2, 0.35)
    yield from (props.person(shapes, n).translated(x, -1.4) for n, x in ((5, -2.8), (1, 2.6)))
    for x in (-2.6, 2.6):
        yield props.person(shapes, 0).translated(x, -5.8)
        yield shapes.cylinder((x + 0.45, -6, 0), (x + 0.45, -6, 2.8), 0.06, IRON)


def _furrows(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield patch(shapes, 21, 14, _DIRT)
    for y in np.linspace(-5, 5, 5).tolist():
        yield patterned(shapes.cylinder((-9.5, y, -0.35), (1.5, y, -0.35), 0.85, _SOIL), thatch)
    yield box(shapes, (5.6, -3.6, 0), (2.6, 2.6, 1.1), "#b87858", masonry)


def _field(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield from _furrows(shapes)
    yield _framing(shapes, 6, 4.4, "#e0b470", 0.5).translated(6.4, 2.6)
    yield revolved(shapes, ((0.8, 1.1), (1.2, 1.7), (1.2, 2.1)), _COPPER).translated(5.6, -3.6)
    yield props.logs(shapes, 3, 2, 0.22).rotated_z(1).translated(9, -3)
    yield props.person(shapes, 3).translated(2.8, -4.4)


def _farm(shapes: ShapeFactory) -> Iterator[PointCloud]:
    yield from _furrows(shapes)
    yield plants.cane(shapes, 11, 5, 2.5).translated(-4, 0)
    yield houses.house(shapes, 6, 4.4, houses.WHITEWASH).translated(6.4, 2.6)
    still = ((0.8, 1.1), (1.25, 1.7), (1.15, 2.4), (0.4, 3), (0.55, 3.4), (0, 3.9))
    yield revolved(shapes, still, _COPPER).translated(5.6, -3.6)
    yield line(shapes, [(5.6, -3.6, 3.7), (8.6, -3.6, 2.9), (8.6, -3.6, 1)], 0.14, _COPPER)
    yield emissive(box(shapes, (5.6, -4.9, 0.15), (0.9, 0.1, 0.6), "#ff9028"))
    yield from (
        props.barrel(shapes, high).translated(x, y)
        for high, x, y in ((1.8, 8.6, -3.6), (1.1, 9.8, -2), (1.1, 8, -5.4))
    )
    yield props.person(shapes, 3).translated(3, -5.4)


def _emplacement(shapes: ShapeFactory, aim: float) -> Iterator[PointCloud]:
    yield box(shapes, (0, 0, 0), (4, 4.2, 0.3), PALE, boards)
    gun = guns.cannon(ShapeFactory(shapes.spacing / 1.5)).scaled(1.5)  # enlarged to be recognizable
    yield gun.rotated_z(pi / 2 + aim).translated(0, -0.6, 0.3)
    for x in (-2.2, 2.2):
        yield palisade(shapes, [(x, 2, 0), (x, -0.6, 0)], 0.5)
    yield guns.shot(shapes).translated(-1.4 * np.sign(aim), -1.4, 0.3)


def _layers(shapes: ShapeFactory) -> Iterator[tuple[str, Iterator[PointCloud], ScreenPoint, float]]:
    """Yield each layer's name, parts, position and rotation, from back to front."""
    yield "field", _field(shapes), (0.215, 0.355), 0.15
    yield "farm", _farm(shapes), (0.215, 0.355), 0.15
    for name, build in (("ruin", _ruin), ("site", _site)):
        yield name, build(shapes), (0.51, 0.345), -0.12
    yield "hall", _hall(shapes), (0.548, 0.35), -0.12
    yield "pen", _pen(shapes), (0.815, 0.36), -0.25
    yield "stash", _stash(shapes), (0.365, 0.435), 0
    for seed, spot in ((2, (0.665, 0.465)), (1, (0.55, 0.56)), (0, (0.39, 0.55))):
        yield f"huts-{seed + 1}", _huts(shapes, seed), spot, 0
    yield "stores", _stores(shapes), (0.205, 0.565), 0.25
    yield "slip", _slip(shapes), (0.775, 0.665), -0.55
    for number, spot in enumerate(_GUNS, 1):
        yield f"gun-{number}", _emplacement(shapes, 0.65 if spot[0] < 0.5 else -0.65), spot, 0


def bake() -> None:
    scene, boxes = empty_cove(), {}
    save_render(scene.render(skies.sky(BACKDROP, 0.2, skies.FAIR)), "career/cove", vignette=True)
    for name, parts, spot, turn in _layers(ShapeFactory(scene.shapes.spacing / _ENLARGED)):
        model = PointCloud.merge(parts).scaled(_ENLARGED).rotated_z(turn)
        picture, boxes[f"cove-{name}"] = scene.render_layer(model, spot)
        save_render(picture, f"career/cove-{name}")
    save_boxes(boxes | {"berth": _BERTH}, "cove.json")
