"""How a career ends: on the gallows, in the sea, or in a later life. And the jail on the way."""

from collections.abc import Iterable, Iterator
from math import cos, pi, sin, tau

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career import buildings as b
from sprites.career import joinery as j
from sprites.career import outdoors
from sprites.career.stage import BACKDROP, Light, Spot, Stage, mixed, mottle, only, save
from sprites.liveries import CONVOY
from sprites.modelling import Cloud, Workshop, rgb

_SIZE = (900, 560)
_SUNSET = Light((0.8, 0.25, 0.3), "#ff9c54", "#585474", 1.1)
_EVENING = Light((-0.7, -0.55, 0.42), "#ffcc88", "#7c84a4", 0.98)
_MARBLE = "#f8f0dc"
_MANOR = b.WHITEWASH._replace(hipped=True)
_PALACE = b.Style("#f4dca8", j.plaster, "#5c7888", j.tiles, _MARBLE, hipped=True)


def _spit(span: float, light: Light, back: float, tip: float) -> Stage:
    """A shore that runs in from the left to end at `tip`, with the sea behind it."""
    stage = Stage(_SIZE, span, 12, light)

    def relief(x: Array, y: Array) -> Array:
        across, down = stage.spot(x, y)
        inland = np.minimum((down - back) * 170, (tip - across + (down - 0.8) * 0.9) * 50)
        return outdoors.beach(inland + 1.2 * mottle(x, y, span / 4, 2))

    stage.lay(
        relief,
        lambda x, y, z, slope: outdoors.island(x * 40 / span, y * 20 / span, z, slope),
        back - 0.1,
    )
    return stage


def _scaffold(shop: Workshop) -> Iterator[Cloud]:
    wood = "#8c6c4c"
    yield j.box(shop, (0, 0, 1.3), (4.6, 3, 0.22), wood, j.boards)
    for x in (-2.1, 0, 2.1):
        yield from (j.box(shop, (x, y, -0.3), (0.24, 0.24, 1.6), wood) for y in (-1.3, 1.3))
    yield j.line(shop, [(-2.1, -1.3, 0), (0, -1.3, 1.3), (2.1, -1.3, 0)], 0.07, wood)
    yield from (
        j.box(shop, (-2.5 - n * 0.35, 0, 1.1 - n * 0.3), (0.4, 1.4, 0.1), wood) for n in range(4)
    )
    yield from (shop.spar((-2.3, y, 1.3), (-3.9, y, -0.1), 0.08, wood) for y in (-0.7, 0.7))
    yield j.box(shop, (-1.4, 0, 1.5), (0.32, 0.32, 4.7), wood, j.boards)
    yield j.box(shop, (-0.1, 0, 5.8), (3.4, 0.3, 0.3), wood, j.clapboard)
    yield shop.spar((-1.4, 0, 4.6), (-0.2, 0, 5.9), 0.11, wood)
    loop = [(1.1 + 0.2 * sin(n * tau / 12), 0, 3.85 + 0.33 * cos(n * tau / 12)) for n in range(13)]
    yield j.line(shop, [(1.1, 0, 5.9), *loop], 0.035, j.ROPE)
    yield shop.spar((1.1, 0, 4.15), (1.1, 0, 4.5), 0.07, j.ROPE)
    yield j.lantern(shop, -2, -1.2, 1.55, 0.3)


def _gallows() -> Array:
    stage = _spit(22, _SUNSET, 0.72, 0.68)
    stage.put(_scaffold(stage.shop), (0.38, 0.82), 0.2)
    x, y, z = stage.at((0.38, 0.82))
    stage.lamp((x - 1.7, y - 1.9, z + 2), 1.5)
    stage.put(outdoors.coconut_palm(stage.shop, 7.5, 0.14), (0.05, 0.84))
    outdoors.boulders(stage, stage.strew((0.58, 0.76, 0.3, 0.24), 14, low=-1), 0.7)
    stage.scatter(outdoors.bushes(stage.shop, 0.6, 0.08), stage.strew((0, 0.86, 0.3, 0.14), 9))
    sky = outdoors.sky(_SIZE, 0.62, outdoors.DUSK, (0.74, 0.57))
    return stage.picture(outdoors.hills(sky, outdoors.DUSK, 0.62, (0.12, 0.07, 0, 0, 0)))


def _wreck() -> Array:
    stage = _spit(26, Light((0.75, -0.2, 0.35), "#f0dcb8", "#60708c", 0.75), 0.76, 0.4)
    shop, size = stage.shop, (9, 3.4, 2.8)
    hull = [j.frames(shop, size, "#54402c", 11), j.planking(shop, size, "#54402c", j.TAR, 0.3)]
    mast = [
        shop.spar((0, 0, 0), (0, 0, 8), 0.17, j.TIMBER, 0.7),
        shop.spar((-2.2, 0, 6.9), (2.2, 0, 6), 0.09, j.TIMBER),
    ]
    mast += [
        shop.spar((x, 0, 7.9), (x * 2, 0, 8.5 + x * 4), 0.06, j.PALE, 0) for x in (-0.07, 0, 0.07)
    ]
    mast += [shop.spar((x, 0, 1.5), (0, 0, 7.4), 0.02, j.TAR) for x in (-3.8, -3.2, -2.6, 4.4)]
    sail = j.cloth(
        shop,
        [(-2, -0.1, 6.85), (2, -0.1, 6), (2.3, -0.7, 3), (-1.5, -0.7, 3.6)],
        "#c4bca4",
        "#bcb098",
    )
    x, _, z = sail.points.T
    whole = z + 0.9 * mottle(x, z * 0.25, 0.9, 3) > 4.9
    hull += [*mast, only(sail, whole)]
    wreck = j.tipped(Cloud.of(hull).turned(pi / 2), 0.26).turned(-pi / 2 + 0.35).moved(0, 0, -0.9)
    stage.stand(only(wreck, wreck.points[:, 2] > 0), stage.level((0.72, 0.72)))
    outdoors.boulders(
        stage,
        (
            stage.level((x, 0.735 + 0.012 * sin(x * 90)))
            for x in (0.58, 0.62, 0.69, 0.77, 0.81, 0.86)
        ),
        1,
        0.6,
    )
    grave = [j.finished(b.cross(shop, 4, "#b89870"), j.plaster)]
    grave += [
        outdoors.rock(shop, (0.5, 0.5, 0.45), n).moved(0.7 * sin(n * 2.4), 0.7 * cos(n * 2.4))
        for n in range(7)
    ]
    stage.put(grave, (0.25, 0.88), 0.3)
    stage.put(j.tipped(j.barrel(shop), 1.5).moved(0, 0, 0.3), (0.43, 0.93), 0.9)
    stage.put(outdoors.coconut_palm(shop, 8.5, 0.2), (0.01, 0.88))
    return stage.picture(outdoors.sky(_SIZE, 0.56, outdoors.STORM, (0.47, 0.66)))


def _hut() -> Array:
    stage = _spit(30, _EVENING, 0.64, 0.8)
    shop = stage.shop
    stage.put(
        b.house(shop, 5, 4, b.HUT._replace(roof="#b09860", walls="#8c7458")), (0.36, 0.79), 0.35
    )
    stage.put(j.boat(shop, "#5c7888"), (0.7, 0.88), -0.4)
    stage.put(j.washing(shop, 4), (0.16, 0.81), 0.2)
    stage.put([j.campfire(shop), j.person(shop, 3).moved(1.5, 0)], (0.5, 0.87))
    stage.put(j.barrel(shop), (0.48, 0.79))
    stage.scatter(outdoors.palms(shop, 9), map(stage.at, ((0.1, 0.76), (0.21, 0.72), (0.55, 0.73))))
    stage.scatter(
        outdoors.bushes(shop, 1, 0.12),
        stage.strew((0, 0.69, 0.3, 0.07), 16) + stage.strew((0, 0.93, 0.25, 0.07), 8),
    )
    outdoors.boulders(stage, stage.strew((0.82, 0.9, 0.18, 0.1), 6, low=-1), 0.9)
    picture = stage.picture(outdoors.sky(_SIZE, 0.52, outdoors.GOLDEN))
    outdoors.smoke(picture, (0.5, 0.8), 0.3)
    return picture


def _grounds(span: float, drive: float = 2) -> Stage:
    """A lawn with woods behind it, and a drive up the middle."""
    stage = Stage(_SIZE, span, 17, _EVENING)
    tracks = ((drive, ((0.5, 0.6), (0.5, 1.1))), (drive * 1.4, ((0.25, 0.73), (0.75, 0.73))))

    def cover(x: Array, y: Array, z: Array, slope: Array) -> Array:
        return outdoors.shore(x, y, z, slope, outdoors.trodden(stage, x, y, tracks))

    stage.lay(lambda x, y: 1 + 0 * x, cover, 0.52)
    outdoors.jungle(
        stage, stage.strew((-0.03, 0.5, 1.06, 0.06), round(span)), 1.3 + span / 50, 0.1 + span / 500
    )
    stage.scatter(outdoors.bushes(stage.shop, 1.4), stage.strew((0, 0.5, 1, 0.1), round(span * 2)))
    return stage


def _planted(stage: Stage, palms: Iterable[Spot], height: float) -> Array:
    """Frames a home with palms and flowers, the same on either hand, under the evening sky."""
    spots = [spot for x, y in palms for spot in ((x, y), (1 - x, y))]
    stage.scatter(outdoors.palms(stage.shop, height), map(stage.at, spots))
    for left in (0, 0.84):
        stage.scatter(
            outdoors.bushes(stage.shop),
            stage.strew((left, 0.92, 0.16, 0.08), round(stage.span / 4)),
        )
    sky = outdoors.sky(_SIZE, 0.46, outdoors.GOLDEN)
    return stage.picture(outdoors.hills(sky, outdoors.GOLDEN, 0.55, (0.34, 0.28, 0.2, 0.24, 0.32)))


def _tavern() -> Array:
    stage = _grounds(36, drive=4)
    stage.put(b.tavern(stage.shop), (0.48, 0.71), 0.2)
    stage.put(j.cargo(stage.shop, 0), (0.84, 0.78))
    stage.put(b.well(stage.shop), (0.17, 0.82))
    x, y, z = stage.at((0.5, 0.81))
    stage.lamp((x, y, z + 3), 2.2)
    return _planted(stage, [(0.07, 0.74)], 9)


def _hedge(shop: Workshop, long: float, wide: float) -> Cloud:
    """A flower bed in a clipped border."""

    def leaves(along: Array, up: Array) -> Array:
        return np.asarray(1 + 0.25 * mottle(along, up, 0.25, 2))

    parts = [
        j.box(shop, (0, y, 0), (long, 0.7, 0.7), "#3c7434", leaves) for y in (-wide / 2, wide / 2)
    ]
    for x in (-long / 2, long / 2):
        parts.append(j.box(shop, (x, 0, 0), (0.7, wide, 0.7), "#3c7434", leaves))
        cone = j.finished(j.lathed(shop, ((0.5, 0.5), (0.7, 1.1), (0, 3)), "#2f6434"), leaves)
        parts += [cone.moved(x, y) for y in (-wide / 2, wide / 2)]
    for n, x in enumerate(np.arange(1.6 - long / 2, long / 2 - 1, 1.5).tolist()):
        parts.append(
            outdoors.foliage(shop, 1, ("#d8486c", "#e8b840")[n % 2], n, 0.14).moved(x, 0, 0.4)
        )
    return Cloud.of(parts)


def _portico(shop: Workshop, columns: int, high: float) -> Cloud:
    half = (columns - 1) * 1.1
    shaft = ((0.5, 0), (0.5, 0.3), (0.36, 0.4), (0.3, high - 0.4), (0.5, high - 0.2), (0.5, high))
    parts = [
        j.lathed(shop, shaft, _MARBLE).moved(x, -1.4)
        for x in np.linspace(-half, half, columns).tolist()
    ]
    parts.append(j.box(shop, (0, 0, high), (half * 2 + 1.4, 4, 0.6), _MARBLE))
    pediment = b.roof(shop, 4, half * 2 + 0.8, high + 0.6, b.WHITEWASH).turned(pi / 2)
    parts += [pediment, shop.ball((0, -1.8, high + 0.8 + half * 0.25), half * 0.15, j.GOLD)]
    parts += [
        j.box(shop, (0, -n * 0.5, 0), (half * 2 + 1.5 + n, 4.4 + n, 0.6 - n * 0.2), j.STONE)
        for n in range(3)
    ]
    return Cloud.of(parts)


def _fountain(shop: Workshop) -> Iterator[Cloud]:
    basin = (
        (3, 0),
        (3.1, 0.7),
        (2.7, 0.7),
        (2.7, 0.3),
        (0.5, 0.3),
        (0.3, 1.7),
        (1.4, 2.2),
        (0.2, 2.2),
        (0.1, 3.2),
    )
    yield j.lathed(shop, basin, _MARBLE)
    yield j.lathed(shop, ((2.7, 0.5), (0, 0.5)), "#58c0d0")
    jet = j.line(
        shop,
        [(t * 2, 0, 3.2 + 4 * t - 6.7 * t * t) for t in np.linspace(0, 1, 9).tolist()],
        0.05,
        "#e0f8fc",
    )
    yield from (jet.turned(n * tau / 9) for n in range(9))


def _house() -> Array:
    stage = _grounds(38, drive=1.5)
    shop = stage.shop
    home = [
        b.house(shop, 12, 7, b.ROSE._replace(shutters="#2f7078"), 2),
        b.balcony(shop, 12, -3.5, _MARBLE),
    ]
    stage.put([*home, b.house(shop, 4.8, 5, _MANOR).moved(8.4, 0)], (0.48, 0.68), 0.15)
    for side in (-1, 1):
        stage.put(_hedge(shop, 7, 3), (0.5 + side * 0.19, 0.85))
        stage.put(j.railing(shop, [(side * 2, 0, 0), (side * 20, 0, 0)], _MARBLE), (0.5, 0.94))
    stage.put([j.person(shop, 8), j.person(shop, 5).moved(1, 0)], (0.49, 0.8))
    return _planted(stage, [(0.12, 0.72)], 9)


def _estate() -> Array:
    stage = _grounds(56)
    shop = stage.shop
    home = [b.house(shop, 21, 8, _MANOR, 2), _portico(shop, 4, 6).moved(0, -5.4)]
    for side in (-1, 1):
        home += [
            b.house(shop, 7, 6, _MANOR).moved(side * 14, 0),
            b.balcony(shop, 6, -4, _MARBLE).moved(side * 7.4, 0),
        ]
        stage.put(b.cane(shop, 17, 5, 2.4), (0.5 + side * 0.35, 0.88))
        stage.put(_hedge(shop, 5, 7), (0.5 + side * 0.105, 0.89))
    stage.put(home, (0.5, 0.65))
    stage.put(_windmill(shop), (0.87, 0.62), -0.3)
    stage.scatter(j.crowd(shop), stage.strew((0.38, 0.72, 0.24, 0.04), 4))
    return _planted(stage, [(0.02, 0.74), (0.27, 0.58)], 10)


def _windmill(shop: Workshop) -> Iterator[Cloud]:
    yield j.finished(j.lathed(shop, ((2.8, 0), (1.7, 9)), j.STONE), j.masonry)
    yield j.lathed(shop, ((2.1, 9), (0, 11)), j.TIMBER)
    sail = Cloud.of(
        [
            j.box(shop, (0, 0.65, 1), (0.05, 1.3, 5), j.CANVAS, j.clapboard),
            shop.spar((0, 0, 0), (0, 0, 6.2), 0.12, j.TIMBER),
        ]
    )
    yield from (j.tipped(sail, 0.5 + n * pi / 2).turned(pi / 2).moved(0, -2.8, 9) for n in range(4))


def _palace() -> Array:
    stage = _grounds(76, drive=4.5)
    shop = stage.shop
    home = [
        b.house(shop, 44, 8, _PALACE, 2),
        b.house(shop, 16.5, 10, _PALACE, 3),
        _portico(shop, 6, 8.4).moved(0, -6.6),
    ]
    dome = [(4 * cos(n * pi / 16), 15.5 + 4.4 * sin(n * pi / 16)) for n in range(8)]
    home.append(j.lathed(shop, ((3.8, 11), (3.8, 15), (4.3, 15.2), (4, 15.5)), _MARBLE))
    home.append(j.lathed(shop, (*dome, (0.7, 21), (0, 22.5)), "#e8b040"))
    for side in (-1, 1):
        home.append(b.house(shop, 9.4, 12, _PALACE, 3).moved(side * 23, -2))
        home.append(b.balcony(shop, 9.4, -4, _MARBLE).moved(side * 13.2, 0))
        home.append(j.flagstaff(shop, 4.5, 1.8, CONVOY).moved(side * 23, -2, 13.5))
        for y in (0.83, 0.93):
            stage.put(_hedge(shop, 17, 7), (0.5 + side * 0.22, y))
        for y in (0.74, 0.79, 0.96):
            stage.put(j.person(shop, 0), (0.5 + side * 0.065, y))
    stage.put(home, (0.5, 0.66))
    stage.put(_fountain(shop), (0.5, 0.88))
    return _planted(stage, [(0.05, 0.74), (0.08, 0.88)], 12)


def _cell(shop: Workshop) -> Iterator[Cloud]:
    """The side walls are splayed, which passes for perspective."""
    stone, sill = "#94989c", 2.55

    def wall(long: float) -> Cloud:
        def form(u: Array, v: Array) -> list[Array]:
            x, z = (u - 0.5) * long, v * 8
            row = z / 0.48
            column = x / 0.95 + np.floor(row) * 0.43
            edge = np.minimum(
                0.5 - abs((row - 0.055) % 1 - 0.5), (0.5 - abs((column - 0.03) % 1 - 0.5)) * 2
            )
            return [x, -0.035 * ramp(edge, 0.03, 0.16) + 0.008 * mottle(x, z, 0.25, 3), z]

        face = Workshop(shop.grain * 0.8).surface(form, stone)
        x, _, z = face.points.T
        damp = ramp(mottle(x * 2, z * 0.5, 1.4, 4) - z * 0.5, -0.4, 1)
        return face._replace(
            colours=mixed(face.colours * j.masonry(x, z)[:, None], "#48543c", damp * 0.6)
        )

    back = wall(6.4)
    x, _, z = back.points.T
    solid = np.hypot(x + 0.9, (z - sill - 0.8).clip(min=0)) > 0.65
    yield only(back, solid | (z < sill))
    yield wall(4).moved(-2, 0).turned(0.95).moved(-3.15, 0)
    yield wall(4).moved(2, 0).turned(-0.95).moved(3.15, 0)
    yield j.box(shop, (-0.9, -0.1, sill - 0.18), (1.7, 0.4, 0.18), stone, j.plaster)
    yield from (
        shop.spar((x, 0.03, sill), (x, 0.03, sill + 1.6), 0.035, j.IRON)
        for x in (-1.3, -1.03, -0.77, -0.5)
    )
    yield shop.spar((-1.6, 0.03, sill + 0.7), (-0.2, 0.03, sill + 0.7), 0.035, j.IRON)
    for n in range(9):
        wedge = j.box(shop, (0, 0, 0.62), (0.14, 0.22, 0.32), stone, j.plaster, 1.25)
        yield j.tipped(wedge, (n - 4) * pi / 8.6).turned(pi / 2).moved(-0.9, -0.04, sill + 0.8)
    yield j.box(shop, (1.9, -0.6, 0.55), (2.3, 0.9, 0.12), j.TIMBER, j.boards)
    yield from (j.box(shop, (x, -0.9, 0), (0.14, 0.14, 0.55), j.TIMBER) for x in (0.95, 2.85))
    yield j.cloth(
        shop,
        [(1.7, -0.3, 0.74), (2.8, -0.3, 0.74), (2.7, -1.1, 0.72), (1.8, -1.1, 0.72)],
        "#7c5448",
        "#6c483c",
        -0.08,
    )
    yield j.barrel(shop, 0.7).moved(-2.7, -1.1)
    yield j.lathed(shop, ((0.1, 0), (0.17, 0.16), (0.07, 0.36), (0.1, 0.42)), "#b87048").moved(
        1.15, -0.6, 0.67
    )
    for x in (1.3, 2.3):
        for n in range(9):
            link = [(0.045 * cos(k * tau / 8), 0, 0.075 * sin(k * tau / 8)) for k in range(9)]
            yield (
                j.line(shop, link, 0.014, j.IRON).turned(n % 2 * 1.2).moved(x, -0.1, 2.6 - n * 0.11)
            )
        yield j.line(
            shop,
            [
                (x + 0.12 * cos(k * tau / 12), -0.1, 1.55 + 0.12 * sin(k * tau / 12))
                for k in range(13)
            ],
            0.025,
            j.IRON,
        )
    rng = np.random.default_rng(0)
    for x, y, turn, lift in rng.normal(
        (-1.2, -1.9, 0, 0.05), (0.9, 0.7, 2, 0.03), (700, 4)
    ).tolist():
        yield shop.spar(
            (x, y, 0.02), (x + 0.3 * cos(turn), y + 0.3 * sin(turn), lift), 0.008, "#d8b458"
        )


def _jail() -> Array:
    stage = Stage(BACKDROP, 8.6, 17, Light((-0.36, 0.7, 0.62), "#ffe0a0", "#44546c", 2.2))

    def flags(x: Array, y: Array, z: Array, slope: Array) -> Array:
        tone = j.masonry(x / (1 - y * 0.07) * 0.8, y * 0.4 + 100) + 0.06 * mottle(x, y, 0.4, 4)
        return np.dstack([rgb("#b0a490") * tone[..., None], 1 + 0 * x])

    stage.lay(lambda x, y: 0 * x + 0 * y, flags, 0.715)
    foot = stage.level((0.5, 0.72))
    for part in _cell(stage.shop):
        stage.stand(part, foot)
    stage.enclose((foot[0] - 0.9, foot[1], 3.25), 1.1)
    stage.lamp((0.6, foot[1] - 3.2, 1.1), 1.9)
    picture = stage.picture(outdoors.sky(BACKDROP, 0.4, outdoors.FAIR) * 0.5 + 0.5)
    picture[..., :3] += np.tanh(stage.sunbeams(5) * 3.5)[..., None] * rgb("#c8a868")
    return picture


def bake() -> None:
    for draw in (_gallows, _wreck, _hut, _tavern, _house, _estate, _palace):
        save(draw(), f"end-{draw.__name__.removeprefix('_')}.jpg")
    save(_jail(), "jail.jpg")
