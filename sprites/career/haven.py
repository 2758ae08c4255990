"""A hidden cove, and the layers that build a pirates' haven on it."""

from collections.abc import Iterator
from math import cos, pi, sin

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career import buildings as b
from sprites.career import joinery as j
from sprites.career import outdoors
from sprites.career.stage import BACKDROP, Box, Spot, Stage, mixed, mottle, save, save_boxes
from sprites.modelling import Cloud, Workshop

_BERTH: Box = (0.35, 0.685, 0.28, 0.28)
_GUNS = ((0.43, 0.635), (0.52, 0.635), (0.34, 0.645), (0.61, 0.645), (0.225, 0.685), (0.135, 0.7))
_DIRT, _SOIL, _CHAR, _COPPER = "#c8a470", "#7c5634", "#2c2624", "#d87838"
_CLIFF = 9
_ENLARGED = 1.08


def _stash(shop: Workshop) -> Iterator[Cloud]:
    yield j.patch(shop, 7.5, 6, "#b89060")
    yield j.finished(j.lathed(shop, ((2.1, 0.1), (1.7, 0.5), (1.4, 0.3)), _SOIL), j.plaster).moved(
        -1.2, 0
    )
    yield j.lathed(shop, ((1.45, 0.3), (0, 0.2)), "#2c1c14").moved(-1.2, 0)
    yield outdoors.rock(shop, (1.3, 1.1, 1.1), 3, "#b08858").moved(-0.4, 2.2)
    yield j.chest(shop).turned(-0.3).moved(1.8, -0.9, 0.1)
    yield j.line(
        shop,
        [(-2.6, -0.6, 1), (-3, -0.6, 2.6), (-3.3, -0.6, 2.55), (-2.7, -0.6, 2.68)],
        0.07,
        j.TIMBER,
    )
    yield j.box(shop, (-2.55, -0.6, 0.4), (0.55, 0.08, 0.7), "#b8c0c8")


def _framing(shop: Workshop, long: float, wide: float, colour: str, raised: float) -> Cloud:
    """The bones of a house, with rafters over the share that is `raised`."""
    x, y, parts = long / 2, wide / 2, []
    for n, at in enumerate(np.linspace(-x, x, int(long / 2) + 1).tolist()):
        if at < long * raised - x:
            bent = [(at, -y, 0), (at, -y, 3), (at, 0, 3 + y), (at, y, 3), (at, y, 0)]
            parts.append(j.line(shop, bent, 0.18, colour))
        else:
            parts += [
                shop.spar((at, s, 0), (at, s, 2.2 + sin(n * 2 + s)), 0.18, colour) for s in (-y, y)
            ]
    for side, z in ((-y, 3), (0, 3 + y), (y, 3)):
        parts.append(shop.spar((-x, side, z), (long * raised - x, side, z), 0.16, colour))
    parts.append(j.box(shop, (-x / 2, y, 0), (x, 0.15, 2.2), colour, j.boards))
    return Cloud.of(parts)


def _site(shop: Workshop) -> Iterator[Cloud]:
    yield j.patch(shop, 21, 14, _DIRT)
    yield j.box(shop, (-1, 1, 0), (13, 7.4, 0.4), j.TIMBER, j.boards)
    yield _framing(shop, 12.5, 7, "#e0b470", 0.55).moved(-1, 1)
    yield b.crane(shop, 7).moved(8, 2)
    yield j.logs(shop, 6).turned(0.4).moved(-6, -5.5)
    yield j.logs(shop, 5, 2).turned(-0.7).moved(6.5, -4.5)
    yield from (
        j.person(shop, n).moved(x, y) for n, x, y in ((2, -1, -4.6), (3, 2.6, -5.2), (6, 9.6, -1))
    )


def _ruin(shop: Workshop) -> Iterator[Cloud]:
    yield j.patch(shop, 21, 14, "#8c8068")
    yield j.patch(shop, 16, 10, "#686058").moved(0, 0, 0.03)
    yield _framing(shop, 12.5, 7, "#40342c", 0.2).moved(-1, 1)
    for n in range(20):
        x, y = 8 * sin(n * 2.3), 5 * cos(n * 1.7)
        end = (x + 3 * cos(n), y + 2 * sin(n), 0.3 + (n % 4 == 0) * 2)
        yield shop.spar((x, y, 0.2), end, 0.2, (_CHAR, "#54443a")[n % 2])
        yield outdoors.rock(shop, (0.9, 0.7, 0.5), n, "#948c84").moved(y * 1.5, x * 0.5)
        yield j.alight(shop.ball((x * 0.7, y * 0.8, 0.25), 0.13, "#ff7020"))
    yield j.tipped(j.barrel(shop), 1.5).turned(0.8).moved(7, -5, 0.45)


def _hall(shop: Workshop) -> Iterator[Cloud]:
    """The tall parts are to the west, so that their shadows fall short of the pen."""
    yield j.patch(shop, 21, 14, _DIRT).moved(-3.5, 0)
    yield j.box(shop, (-2, 0, 0), (15, 10.5, 0.7), j.TIMBER, j.boards)
    great = b.HUT._replace(lit=True, shutters=j.DYES[0])
    yield b.house(shop, 12.5, 7, great).moved(-2, 1, 1.3)
    yield b.house(shop, 5, 2.6, great).moved(-2, 0.6, 5.2)
    yield b.awning(shop, 4, 2.4, j.DYES[0], j.TAR).moved(-2, -4, 0.9)
    for x in (-9.3, 0.4):
        yield j.railing(shop, [(x, -5.1, 0.7), (x + 4.9, -5.1, 0.7)], j.PALE)
    for x in (-4.4, 0.4):
        yield j.lantern(shop, x, -5.2, 1.8, 0.5)
    yield j.box(shop, (-2, -5.7, 0), (4, 1, 0.35), j.PALE, j.boards)
    yield b.lookout(shop, 7.5).moved(-11.6, 1)
    yield j.flagstaff(shop, 14, 3.6).moved(-7, 3.5)
    yield j.cargo(shop, 0, 3).moved(-11.4, -4)
    yield from (j.person(shop, n).moved(x, -6.6) for n, x in ((0, -5.6), (2, 2.2), (3, 3.6)))


def _stores(shop: Workshop) -> Iterator[Cloud]:
    yield b.house(shop, 9.5, 5.5, b.SHACK._replace(roof="#a85838")).moved(-1.5, 1)
    yield b.arch(shop, 2.6, 2.8, "#3c2818").moved(-0.4, -1.95)
    yield b.awning(shop, 3.8, 4, "#dccca4").moved(5.4, 0.4)
    for tier in range(3):
        yield from (
            j.barrel(shop).moved(-6 + n + tier / 2, -3, tier * 1.1) for n in range(3 - tier)
        )
    yield j.cargo(shop, 0, 8).moved(5, -2)
    yield j.person(shop, 3).moved(0.4, -3.8)


def _slip(shop: Workshop) -> Iterator[Cloud]:
    """A sloop is hove down on it, to have her bottom scraped."""
    size = (13, 4.6, 3.2)
    yield b.slipway(shop, 18)
    deck = shop.surface(lambda u, v: [*j.hull_point(size, u, v)[:2], 2.7 + 0 * u], j.PALE)
    hull = [j.planking(shop, size, "#8c5c34", "#28282c"), j.finished(deck, j.boards)]
    hull += [
        shop.spar((1, 0, 2), (1, 0, 10), 0.2, j.TIMBER, 0.6),
        shop.spar((5.5, 0, 3.4), (9.4, 0, 4.8), 0.14, j.TIMBER),
    ]
    hull += [
        shop.spar(foot, (1, 0, 9.4), 0.045, j.TAR)
        for foot in ((9.4, 0, 4.8), (-6.4, 0, 3.8), (0, -2.2, 3.2), (1.5, -2.2, 3.2))
    ]
    hull += [
        shop.spar((-5.5, 0, 4.6), (1, 0, 4.2), 0.3, j.CANVAS),
        j.box(shop, (-4.2, 0, 2.7), (2.4, 2.6, 1.1), j.DYES[0], j.boards),
    ]
    yield j.tipped(Cloud.of(hull), -0.3).moved(0, 0, 0.7)
    yield from (shop.spar((x, -3.8, 0), (x, -1.4, 3), 0.13, j.PALE) for x in (-4, -0.5, 3))
    yield j.campfire(shop).moved(-6.5, -4.8)
    yield from (j.person(shop, n).moved(x, -4) for n, x in ((2, -2.4), (3, 1.4)))
    yield j.cargo(shop, 2, 3).moved(-10, -2)


def _huts(shop: Workshop, salt: int) -> Iterator[Cloud]:
    styles = (b.HUT, b.SHACK, b.HUT._replace(roof="#b8a05c", walls="#c8b48c"))
    yield b.house(shop, 4.6, 3.6, styles[salt]).turned(0.4).moved(-2.6, 3)
    yield b.house(shop, 4, 3.4, styles[salt - 1]).turned(-0.4).moved(2.8, 0.5)
    yield (j.campfire(shop), b.tent(shop).turned(0.5), j.washing(shop, 4))[salt].moved(-2.8, -3)
    yield j.barrel(shop).moved(5.4, -1.8)
    yield from (j.person(shop, salt * 3 + n).moved(n * 2.6 - 0.4, -3.6) for n in range(2))


def _pen(shop: Workshop) -> Iterator[Cloud]:
    yield j.patch(shop, 15, 13, _DIRT)
    yield b.house(shop, 6.5, 4, b.HUT._replace(walls=j.STONE, finish=j.masonry)).moved(0, 1.6)
    yield j.palisade(
        shop,
        [(x, y, 0) for x, y in ((-1.6, -4.6), (-6, -4), (-6, 5), (6, 5), (6, -4), (1.6, -4.6))],
        1.7,
    )
    yield j.railing(shop, [(-1.4, -4.6, 0), (1.4, -4.6, 0)], j.IRON, 2, 0.35)
    yield from (j.person(shop, n).moved(x, -1.4) for n, x in ((5, -2.8), (1, 2.6)))
    for x in (-2.6, 2.6):
        yield j.person(shop, 0).moved(x, -5.8)
        yield shop.spar((x + 0.45, -6, 0), (x + 0.45, -6, 2.8), 0.06, j.IRON)


def _furrows(shop: Workshop) -> Iterator[Cloud]:
    yield j.patch(shop, 21, 14, _DIRT)
    for y in np.linspace(-5, 5, 5).tolist():
        yield j.finished(shop.spar((-9.5, y, -0.35), (1.5, y, -0.35), 0.85, _SOIL), j.thatch)
    yield j.box(shop, (5.6, -3.6, 0), (2.6, 2.6, 1.1), "#b87858", j.masonry)


def _field(shop: Workshop) -> Iterator[Cloud]:
    yield from _furrows(shop)
    yield _framing(shop, 6, 4.4, "#e0b470", 0.5).moved(6.4, 2.6)
    yield j.lathed(shop, ((0.8, 1.1), (1.2, 1.7), (1.2, 2.1)), _COPPER).moved(5.6, -3.6)
    yield j.logs(shop, 3, 2, 0.22).turned(1).moved(9, -3)
    yield j.person(shop, 3).moved(2.8, -4.4)


def _farm(shop: Workshop) -> Iterator[Cloud]:
    yield from _furrows(shop)
    yield b.cane(shop, 11, 5, 2.5).moved(-4, 0)
    yield b.house(shop, 6, 4.4, b.WHITEWASH).moved(6.4, 2.6)
    still = ((0.8, 1.1), (1.25, 1.7), (1.15, 2.4), (0.4, 3), (0.55, 3.4), (0, 3.9))
    yield j.lathed(shop, still, _COPPER).moved(5.6, -3.6)
    yield j.line(shop, [(5.6, -3.6, 3.7), (8.6, -3.6, 2.9), (8.6, -3.6, 1)], 0.14, _COPPER)
    yield j.alight(j.box(shop, (5.6, -4.9, 0.15), (0.9, 0.1, 0.6), "#ff9028"))
    yield from (
        j.barrel(shop, high).moved(x, y)
        for high, x, y in ((1.8, 8.6, -3.6), (1.1, 9.8, -2), (1.1, 8, -5.4))
    )
    yield j.person(shop, 3).moved(3, -5.4)


def _emplacement(shop: Workshop, aim: float) -> Iterator[Cloud]:
    yield j.box(shop, (0, 0, 0), (4, 4.2, 0.3), j.PALE, j.boards)
    gun = j.resized(j.cannon(Workshop(shop.grain / 1.5)), 1.5)  # or it would not read as a gun
    yield gun.turned(pi / 2 + aim).moved(0, -0.6, 0.3)
    for x in (-2.2, 2.2):
        yield j.palisade(shop, [(x, 2, 0), (x, -0.6, 0)], 0.5)
    yield j.shot(shop).moved(-1.4 * np.sign(aim), -1.4, 0.3)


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


def _cove() -> Stage:
    stage = Stage(BACKDROP, 100, 30)

    def relief(x: Array, y: Array) -> Array:
        across, down = stage.spot(x, y)
        out = abs(across - 0.5) * 2
        waterline = 0.672 + 0.1 * out**2 + 0.12 * ramp(out, 0.78, 1) ** 2
        inland = (waterline - down) * 157 + 0.7 * mottle(x, y, 14, 2)
        cliffs = np.maximum(
            ramp(down - 0.05 * out**4, 0.262, 0.245), ramp(out, 0.96, 1) * ramp(down, 0.85, 0.8)
        )
        return np.asarray(outdoors.beach(inland) + cliffs * _CLIFF)

    def cover(x: Array, y: Array, z: Array, slope: Array) -> Array:
        return outdoors.shore(x, y, z, slope, turf=0.85)

    stage.lay(relief, cover, 0.19)
    crags = [
        (x, 0.252 + 0.8 * (x - 0.5) ** 4 + 0.012 * sin(x * 47))
        for x in np.linspace(0, 1, 28).tolist() if abs(x - 0.665) > 0.04
    ]  # fmt: skip
    crags += [
        (x + 0.012 * sin(y * 70), y)
        for x in (0.008, 0.992)
        for y in np.linspace(0.3, 0.93, 22).tolist()
    ]
    peaks = [(0.17, 0.225), (0.22, 0.21), (0.27, 0.23), (0.6, 0.225), (0.73, 0.22), (0.79, 0.21)]
    sizes = ((4.4, 3.2, 10.5), (5, 3.5, 7), (3.8, 3, 12), (5.4, 3.4, 9.5), (4.4, 3.8, 5))
    rocks = (outdoors.rock(stage.shop, size, salt + 20) for salt, size in enumerate(sizes))
    feet = [stage.level(spot, 0.3) for spot in crags] + [
        stage.level((x, y - 0.05), 8) for x, y in peaks
    ]
    stage.scatter(rocks, feet, 0.06)
    stage.stand(Cloud.of(_waterfall(stage.shop)), stage.level((0.665, 0.268), 1))

    woods = [
        stage.level((x, y), _CLIFF + 1)
        for x, y in stage.rng.uniform((0, 0.085), (1, 0.15), (190, 2)).tolist()
    ]
    woods += [stage.at((x, 0.285)) for x in (0.1, 0.13, 0.345, 0.385, 0.78, 0.87, 0.9)]
    for left in (-0.035, 0.985):
        woods += stage.strew((left, 0.15, 0.05, 0.56), 46, low=_CLIFF)
    for left in (0.05, 0.91):
        woods += stage.strew((left, 0.3, 0.035, 0.2), 7)
    outdoors.jungle(stage, woods, 2.7)
    scrub = stage.strew((0.04, 0.255, 0.92, 0.035), 130, [(0.625, 0, 0.08, 1)])
    scrub += stage.strew((0, 0.115, 1, 0.03), 70, [(0.64, 0, 0.05, 1)])
    for left in (0.04, 0.9):
        scrub += stage.strew((left, 0.3, 0.06, 0.32), 36)
    scrub += stage.strew((0, 0.14, 1, 0.05), 150, [(0.635, 0, 0.06, 1)], 7)
    stage.scatter(outdoors.bushes(stage.shop, 1.4), scrub)
    stage.scatter(
        outdoors.bushes(stage.shop, 0.4, 0.1), stage.strew((0.1, 0.4, 0.8, 0.1), 46, low=0.86)
    )
    spots = (
        (0.07, 0.64),
        (0.085, 0.58),
        (0.925, 0.6),
        (0.94, 0.67),
        (0.36, 0.29),
        (0.735, 0.285),
        (0.06, 0.71),
    )
    stage.scatter(outdoors.palms(stage.shop, 8), map(stage.at, spots))
    for left in (0.02, 0.91):
        outdoors.boulders(stage, stage.strew((left, 0.74, 0.07, 0.17), 16, low=-1), 2)
    return stage


def _waterfall(shop: Workshop) -> Iterator[Cloud]:
    def paint(u: Array, v: Array) -> Array:
        return mixed(
            np.array([0.45, 0.76, 0.84]), "#ffffff", ramp(mottle(u * 9, v * 2, 1, 2) + v, -0.6, 1.2)
        )

    yield shop.surface(
        lambda u, v: [(u - 0.5) * (2.2 + v), 3 - 3 * v, 9.4 * (1 - v * v)], paint, 0.7
    )
    yield j.patch(shop, 8, 6, "#48b4c4")
    yield from (
        shop.ball((1.7 * sin(n * 2.4), -0.5 + 0.5 * cos(n), 0.2), 0.4, "#f4fcfc", 1)
        for n in range(16)
    )
    for n in range(9):
        yield outdoors.rock(shop, (0.9, 0.7, 0.6), n).moved(4 * cos(n * 0.4), -3.1 * sin(n * 0.4))


def bake() -> None:
    stage, boxes = _cove(), {}
    save(stage.picture(outdoors.sky(BACKDROP, 0.2, outdoors.FAIR)), "cove.jpg")
    for name, parts, spot, turn in _layers(Workshop(stage.shop.grain / _ENLARGED)):
        model = j.resized(Cloud.of(parts), _ENLARGED).turned(turn)
        picture, boxes[f"cove-{name}"] = stage.layer(model, spot)
        save(picture, f"cove-{name}.png")
    save_boxes(boxes | {"berth": _BERTH}, "cove.json")
