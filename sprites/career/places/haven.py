"""The layers that build a pirates' haven on the cove."""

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
from sprites.career.places.parts.joinery import box, lathed, line, palisade, patch, railing
from sprites.career.places.parts.materials import (
    CANVAS,
    DYES,
    IRON,
    PALE,
    STONE,
    TAR,
    TIMBER,
    alight,
    boards,
    finished,
    masonry,
    plaster,
    thatch,
)
from sprites.career.places.stage import Spot, publish
from sprites.modelling import Cloud, Workshop

_BERTH: Box = (0.35, 0.685, 0.28, 0.28)
_GUNS = ((0.43, 0.635), (0.52, 0.635), (0.34, 0.645), (0.61, 0.645), (0.225, 0.685), (0.135, 0.7))
_DIRT, _SOIL, _CHAR, _COPPER = "#c8a470", "#7c5634", "#2c2624", "#d87838"
_ENLARGED = 1.08


def _stash(shop: Workshop) -> Iterator[Cloud]:
    yield patch(shop, 7.5, 6, "#b89060")
    yield finished(lathed(shop, ((2.1, 0.1), (1.7, 0.5), (1.4, 0.3)), _SOIL), plaster).moved(
        -1.2, 0
    )
    yield lathed(shop, ((1.45, 0.3), (0, 0.2)), "#2c1c14").moved(-1.2, 0)
    yield terrain.rock(shop, (1.3, 1.1, 1.1), 3, "#b08858").moved(-0.4, 2.2)
    yield props.chest(shop).turned(-0.3).moved(1.8, -0.9, 0.1)
    spade = [(-2.6, -0.6, 1), (-3, -0.6, 2.6), (-3.3, -0.6, 2.55), (-2.7, -0.6, 2.68)]
    yield line(shop, spade, 0.07, TIMBER)
    yield box(shop, (-2.55, -0.6, 0.4), (0.55, 0.08, 0.7), "#b8c0c8")


def _framing(shop: Workshop, long: float, wide: float, colour: str, raised: float) -> Cloud:
    """The bones of a house, with rafters over the share that is `raised`."""
    x, y, parts = long / 2, wide / 2, []
    for n, at in enumerate(np.linspace(-x, x, int(long / 2) + 1).tolist()):
        if at < long * raised - x:
            bent = [(at, -y, 0), (at, -y, 3), (at, 0, 3 + y), (at, y, 3), (at, y, 0)]
            parts.append(line(shop, bent, 0.18, colour))
        else:
            parts += [
                shop.spar((at, s, 0), (at, s, 2.2 + sin(n * 2 + s)), 0.18, colour) for s in (-y, y)
            ]
    for side, z in ((-y, 3), (0, 3 + y), (y, 3)):
        parts.append(shop.spar((-x, side, z), (long * raised - x, side, z), 0.16, colour))
    parts.append(box(shop, (-x / 2, y, 0), (x, 0.15, 2.2), colour, boards))
    return Cloud.of(parts)


def _site(shop: Workshop) -> Iterator[Cloud]:
    yield patch(shop, 21, 14, _DIRT)
    yield box(shop, (-1, 1, 0), (13, 7.4, 0.4), TIMBER, boards)
    yield _framing(shop, 12.5, 7, "#e0b470", 0.55).moved(-1, 1)
    yield buildings.crane(shop, 7).moved(8, 2)
    yield props.logs(shop, 6).turned(0.4).moved(-6, -5.5)
    yield props.logs(shop, 5, 2).turned(-0.7).moved(6.5, -4.5)
    yield from (
        props.person(shop, n).moved(x, y)
        for n, x, y in ((2, -1, -4.6), (3, 2.6, -5.2), (6, 9.6, -1))
    )


def _ruin(shop: Workshop) -> Iterator[Cloud]:
    yield patch(shop, 21, 14, "#8c8068")
    yield patch(shop, 16, 10, "#686058").moved(0, 0, 0.03)
    yield _framing(shop, 12.5, 7, "#40342c", 0.2).moved(-1, 1)
    for n in range(20):
        x, y = 8 * sin(n * 2.3), 5 * cos(n * 1.7)
        end = (x + 3 * cos(n), y + 2 * sin(n), 0.3 + (n % 4 == 0) * 2)
        yield shop.spar((x, y, 0.2), end, 0.2, (_CHAR, "#54443a")[n % 2])
        yield terrain.rock(shop, (0.9, 0.7, 0.5), n, "#948c84").moved(y * 1.5, x * 0.5)
        yield alight(shop.ball((x * 0.7, y * 0.8, 0.25), 0.13, "#ff7020"))
    yield props.barrel(shop).tipped(1.5).turned(0.8).moved(7, -5, 0.45)


def _hall(shop: Workshop) -> Iterator[Cloud]:
    """The tall parts are to the west, so that their shadows fall short of the pen."""
    yield patch(shop, 21, 14, _DIRT).moved(-3.5, 0)
    yield box(shop, (-2, 0, 0), (15, 10.5, 0.7), TIMBER, boards)
    great = houses.HUT._replace(lit=True, shutters=DYES[0])
    yield houses.house(shop, 12.5, 7, great).moved(-2, 1, 1.3)
    yield houses.house(shop, 5, 2.6, great).moved(-2, 0.6, 5.2)
    yield houses.awning(shop, 4, 2.4, DYES[0], TAR).moved(-2, -4, 0.9)
    for x in (-9.3, 0.4):
        yield railing(shop, [(x, -5.1, 0.7), (x + 4.9, -5.1, 0.7)], PALE)
    for x in (-4.4, 0.4):
        yield props.lantern(shop, x, -5.2, 1.8, 0.5)
    yield box(shop, (-2, -5.7, 0), (4, 1, 0.35), PALE, boards)
    yield buildings.lookout(shop, 7.5).moved(-11.6, 1)
    yield props.flagstaff(shop, 14, 3.6).moved(-7, 3.5)
    yield props.cargo(shop, 0, 3).moved(-11.4, -4)
    yield from (props.person(shop, n).moved(x, -6.6) for n, x in ((0, -5.6), (2, 2.2), (3, 3.6)))


def _stores(shop: Workshop) -> Iterator[Cloud]:
    yield houses.house(shop, 9.5, 5.5, houses.SHACK._replace(roof="#a85838")).moved(-1.5, 1)
    yield houses.arch(shop, 2.6, 2.8, "#3c2818").moved(-0.4, -1.95)
    yield houses.awning(shop, 3.8, 4, "#dccca4").moved(5.4, 0.4)
    for tier in range(3):
        yield from (
            props.barrel(shop).moved(-6 + n + tier / 2, -3, tier * 1.1) for n in range(3 - tier)
        )
    yield props.cargo(shop, 0, 8).moved(5, -2)
    yield props.person(shop, 3).moved(0.4, -3.8)


def _slip(shop: Workshop) -> Iterator[Cloud]:
    """A sloop is hove down on it, to have her bottom scraped."""
    size = (13, 4.6, 3.2)
    yield buildings.slipway(shop, 18)
    deck = shop.surface(lambda u, v: [*boats.hull_point(size, u, v)[:2], 2.7 + 0 * u], PALE)
    hull = [boats.planking(shop, size, "#8c5c34", "#28282c"), finished(deck, boards)]
    hull += [
        shop.spar((1, 0, 2), (1, 0, 10), 0.2, TIMBER, 0.6),
        shop.spar((5.5, 0, 3.4), (9.4, 0, 4.8), 0.14, TIMBER),
    ]
    hull += [
        shop.spar(foot, (1, 0, 9.4), 0.045, TAR)
        for foot in ((9.4, 0, 4.8), (-6.4, 0, 3.8), (0, -2.2, 3.2), (1.5, -2.2, 3.2))
    ]
    hull += [
        shop.spar((-5.5, 0, 4.6), (1, 0, 4.2), 0.3, CANVAS),
        box(shop, (-4.2, 0, 2.7), (2.4, 2.6, 1.1), DYES[0], boards),
    ]
    yield Cloud.of(hull).tipped(-0.3).moved(0, 0, 0.7)
    yield from (shop.spar((x, -3.8, 0), (x, -1.4, 3), 0.13, PALE) for x in (-4, -0.5, 3))
    yield props.campfire(shop).moved(-6.5, -4.8)
    yield from (props.person(shop, n).moved(x, -4) for n, x in ((2, -2.4), (3, 1.4)))
    yield props.cargo(shop, 2, 3).moved(-10, -2)


def _huts(shop: Workshop, salt: int) -> Iterator[Cloud]:
    styles = (houses.HUT, houses.SHACK, houses.HUT._replace(roof="#b8a05c", walls="#c8b48c"))
    yield houses.house(shop, 4.6, 3.6, styles[salt]).turned(0.4).moved(-2.6, 3)
    yield houses.house(shop, 4, 3.4, styles[salt - 1]).turned(-0.4).moved(2.8, 0.5)
    yield (props.campfire(shop), houses.tent(shop).turned(0.5), props.washing(shop, 4))[salt].moved(
        -2.8, -3
    )
    yield props.barrel(shop).moved(5.4, -1.8)
    yield from (props.person(shop, salt * 3 + n).moved(n * 2.6 - 0.4, -3.6) for n in range(2))


def _pen(shop: Workshop) -> Iterator[Cloud]:
    yield patch(shop, 15, 13, _DIRT)
    yield houses.house(shop, 6.5, 4, houses.HUT._replace(walls=STONE, finish=masonry)).moved(0, 1.6)
    corners = ((-1.6, -4.6), (-6, -4), (-6, 5), (6, 5), (6, -4), (1.6, -4.6))
    yield palisade(shop, [(x, y, 0) for x, y in corners], 1.7)
    yield railing(shop, [(-1.4, -4.6, 0), (1.4, -4.6, 0)], IRON, 2, 0.35)
    yield from (props.person(shop, n).moved(x, -1.4) for n, x in ((5, -2.8), (1, 2.6)))
    for x in (-2.6, 2.6):
        yield props.person(shop, 0).moved(x, -5.8)
        yield shop.spar((x + 0.45, -6, 0), (x + 0.45, -6, 2.8), 0.06, IRON)


def _furrows(shop: Workshop) -> Iterator[Cloud]:
    yield patch(shop, 21, 14, _DIRT)
    for y in np.linspace(-5, 5, 5).tolist():
        yield finished(shop.spar((-9.5, y, -0.35), (1.5, y, -0.35), 0.85, _SOIL), thatch)
    yield box(shop, (5.6, -3.6, 0), (2.6, 2.6, 1.1), "#b87858", masonry)


def _field(shop: Workshop) -> Iterator[Cloud]:
    yield from _furrows(shop)
    yield _framing(shop, 6, 4.4, "#e0b470", 0.5).moved(6.4, 2.6)
    yield lathed(shop, ((0.8, 1.1), (1.2, 1.7), (1.2, 2.1)), _COPPER).moved(5.6, -3.6)
    yield props.logs(shop, 3, 2, 0.22).turned(1).moved(9, -3)
    yield props.person(shop, 3).moved(2.8, -4.4)


def _farm(shop: Workshop) -> Iterator[Cloud]:
    yield from _furrows(shop)
    yield plants.cane(shop, 11, 5, 2.5).moved(-4, 0)
    yield houses.house(shop, 6, 4.4, houses.WHITEWASH).moved(6.4, 2.6)
    still = ((0.8, 1.1), (1.25, 1.7), (1.15, 2.4), (0.4, 3), (0.55, 3.4), (0, 3.9))
    yield lathed(shop, still, _COPPER).moved(5.6, -3.6)
    yield line(shop, [(5.6, -3.6, 3.7), (8.6, -3.6, 2.9), (8.6, -3.6, 1)], 0.14, _COPPER)
    yield alight(box(shop, (5.6, -4.9, 0.15), (0.9, 0.1, 0.6), "#ff9028"))
    yield from (
        props.barrel(shop, high).moved(x, y)
        for high, x, y in ((1.8, 8.6, -3.6), (1.1, 9.8, -2), (1.1, 8, -5.4))
    )
    yield props.person(shop, 3).moved(3, -5.4)


def _emplacement(shop: Workshop, aim: float) -> Iterator[Cloud]:
    yield box(shop, (0, 0, 0), (4, 4.2, 0.3), PALE, boards)
    gun = guns.cannon(Workshop(shop.grain / 1.5)).resized(1.5)  # or it would not read as a gun
    yield gun.turned(pi / 2 + aim).moved(0, -0.6, 0.3)
    for x in (-2.2, 2.2):
        yield palisade(shop, [(x, 2, 0), (x, -0.6, 0)], 0.5)
    yield guns.shot(shop).moved(-1.4 * np.sign(aim), -1.4, 0.3)


def _layers(shop: Workshop) -> Iterator[tuple[str, Iterator[Cloud], Spot, float]]:
    """From back to front."""
    yield "field", _field(shop), (0.215, 0.355), 0.15
    yield "farm", _farm(shop), (0.215, 0.355), 0.15
    for name, build in (("ruin", _ruin), ("site", _site)):
        yield name, build(shop), (0.51, 0.345), -0.12
    yield "hall", _hall(shop), (0.548, 0.35), -0.12
    yield "pen", _pen(shop), (0.815, 0.36), -0.25
    yield "stash", _stash(shop), (0.365, 0.435), 0
    for salt, spot in ((2, (0.665, 0.465)), (1, (0.55, 0.56)), (0, (0.39, 0.55))):
        yield f"huts-{salt + 1}", _huts(shop, salt), spot, 0
    yield "stores", _stores(shop), (0.205, 0.565), 0.25
    yield "slip", _slip(shop), (0.775, 0.665), -0.55
    for number, spot in enumerate(_GUNS, 1):
        yield f"gun-{number}", _emplacement(shop, 0.65 if spot[0] < 0.5 else -0.65), spot, 0


def bake() -> None:
    stage, boxes = empty_cove(), {}
    publish(stage.picture(skies.sky(BACKDROP, 0.2, skies.FAIR)), "cove.jpg")
    for name, parts, spot, turn in _layers(Workshop(stage.shop.grain / _ENLARGED)):
        model = Cloud.of(parts).resized(_ENLARGED).turned(turn)
        picture, boxes[f"cove-{name}"] = stage.layer(model, spot)
        publish(picture, f"cove-{name}.png")
    save_boxes(boxes | {"berth": _BERTH}, "cove.json")
