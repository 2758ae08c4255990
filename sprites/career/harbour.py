"""Where the fighting is, seen from the side: two shore batteries, a street and a beach."""

from collections.abc import Iterator
from math import pi, sin

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career import buildings as b
from sprites.career import joinery as j
from sprites.career import outdoors
from sprites.career.stage import BACKDROP, Box, Stage, mixed, mottle, save, save_boxes
from sprites.liveries import CONVOY
from sprites.modelling import Cloud, Vector, Workshop, rgb

_ELEVATION = 12
_TIERS = (
    ((0.705, 0.612), 5.6),
    ((0.8, 0.515), 12.0),
)  # the middle of each gun deck, and its height
_DISTANT = 0.68  # the town is drawn smaller than the battery in front of it
_DECK = (27, 8)
_GUN_WIDTH, _GUN_GAP, _GUN_FOOT = 0.066, 0.078, 0.72


def _gun_boxes() -> dict[str, Box]:
    high = _GUN_WIDTH * BACKDROP[0] / BACKDROP[1]
    feet = ((x + place * _GUN_GAP, y) for (x, y), _ in _TIERS for place in (-1, 0, 1))
    return {
        f"gun-{number}": (x - _GUN_WIDTH / 2, y - high * _GUN_FOOT, _GUN_WIDTH, high)
        for number, (x, y) in enumerate(feet, 1)
    }


def _wrecked_gun(shop: Workshop) -> Iterator[Cloud]:
    broken = j.tipped(j.carriage(shop), 0.3).turned(0.4).moved(0.2, 0.3, -0.1)
    yield broken._replace(
        colours=mixed(broken.colours, "#201a18", ramp(broken.points[:, 0], 1.5, -0.5) * 0.85)
    )
    yield (
        j.tipped(j.gun_barrel(shop).turned(pi / 2), 0.3)
        .turned(-pi / 2 + 0.2)
        .moved(0.1, -0.7, 0.42)
    )
    yield j.tipped(j.wheel(shop, 0.33), 1).moved(1.2, -1, 0.2)
    for n in range(7):
        x = 1.2 * sin(n * 2.2)
        yield shop.spar(
            (x, -0.3, 0), (x + 0.4 * sin(n * 4), -0.5, 0.3 + 0.4 * (n % 3)), 0.07, j.TIMBER, 0.1
        )


def _guns() -> None:
    for name in ("shore-gun", "shore-gun-wrecked"):
        stage = Stage((160, 160), 3.3, _ELEVATION)
        model = Cloud.of(_wrecked_gun(stage.shop)) if "wrecked" in name else j.cannon(stage.shop)
        stage.stand(model, stage.level((0.52, _GUN_FOOT)))
        save(stage.picture(), f"{name}.png")


def _headland() -> Stage:
    stage = Stage(BACKDROP, 100, _ELEVATION)

    def relief(x: Array, y: Array) -> Array:
        across, down = stage.spot(x, y)
        west = (across - 0.555 - 0.2 * (0.64 - down).clip(min=0)) * 100
        inland = np.minimum(west, (0.703 - down) * 380) + 0.5 * mottle(x, y, 7, 2)
        hill = ramp(down, 0.675, 0.655) * 9 + ramp(down, 0.655, 0.55) * 10.5
        return np.asarray(outdoors.beach(inland * 3) + hill * np.sin(ramp(west, 1, 26) * pi / 2))

    stage.lay(relief, outdoors.island, 0.53)
    foot = [(x, 0.7 + 0.004 * sin(x * 90)) for x in np.linspace(0.575, 1.01, 34).tolist()]
    foot += [(0.572, y) for y in (0.66, 0.67, 0.68, 0.69)]
    outdoors.boulders(stage, map(stage.level, foot), 2.1, 1.2)
    outdoors.boulders(stage, stage.strew((0.55, 0.69, 0.45, 0.025), 30, low=-1), 1, 0.9)
    outdoors.boulders(stage, stage.strew((0.575, 0.55, 0.04, 0.05), 12), 2.2, 1.1)
    outdoors.boulders(stage, (stage.level((x, 0.68)) for x in (0.9, 0.93, 0.95, 0.98, 1)), 4.5, 1.9)
    return stage


def _overgrow(stage: Stage, taken: list[Box], trees: int) -> None:
    decks = [(x - 0.145, y - 0.035, 0.29, 0.2) for (x, y), _ in _TIERS]
    clear = [outdoors.grown(box, 0.005, 0.03) for box in taken] + decks
    outdoors.jungle(stage, stage.strew((0.6, 0.29, 0.42, 0.24), trees, clear, 4), 2.3)
    stage.scatter(
        outdoors.bushes(stage.shop, 1.3),
        stage.strew((0.6, 0.29, 0.42, 0.3), 800, decks + taken, 1.5),
    )
    stage.scatter(outdoors.palms(stage.shop), (stage.level((x, 0.675), 1) for x in (0.885, 0.97)))


def _stone_deck(shop: Workshop, high: float) -> Iterator[Cloud]:
    long, deep = _DECK
    yield j.box(shop, (0, 0, 0), (long + 1.6, deep + 1, high), j.STONE, j.masonry, 0.94)
    yield j.box(shop, (0, 0, high - 0.4), (long + 0.5, deep + 0.5, 0.42), "#e0d0ac", j.plaster)
    yield j.box(shop, (0, deep / 2, high), (long, 0.6, 1.6), "#e0d0b0", j.masonry)
    for x in np.linspace(-12.5, 12.5, 11).tolist():
        yield j.box(shop, (x, deep / 2, high + 1.6), (1.5, 0.6, 0.9), "#e0d0b0", j.masonry)
    for x in (-12, -4, 4, 12):
        yield j.box(shop, (x, -deep / 2 - 0.4, 0), (1.7, 1.8, high - 0.6), j.STONE, j.masonry, 0.6)
    yield from (b.arch(shop, 1.1, 1.6).moved(x, -deep / 2 - 0.4, high - 2.8) for x in (-8, 0, 8))
    yield b.sentry_box(shop).moved(long / 2, -deep / 2, high)


def _log_deck(shop: Workshop, high: float) -> Iterator[Cloud]:
    x, y = _DECK[0] / 2, _DECK[1] / 2
    yield j.box(shop, (0, 0, high - 0.4), (*_DECK, 0.4), j.PALE, j.boards)
    for n, z in enumerate(np.arange(0.3, high - 0.5, 0.62).tolist()):
        reach = x + 0.3 * sin(n * 2.2)
        yield j.finished(
            shop.spar((-reach, -y, z), (reach, -y, z), 0.34, ("#a07c50", "#b8905c")[n % 2]),
            j.plaster,
        )
    for post in (-12, -4, 4, 12):
        yield shop.spar((post, -y - 1.2, 0), (post, -y - 0.4, high), 0.34, "#5c4028")
    fence = j.palisade(shop, [(-x, y, high), (x, y, high), (x, -y, high)], 2)
    yield fence._replace(
        colours=mixed(fence.colours, "#e0c08c", 0.5 + 0 * fence.glow)
    )  # dark guns show on it
    yield j.lantern(shop, x, -y, high + 2.4, 0.6)


def _on_deck(stage: Stage, tier: int) -> Vector:
    return (*stage.level(*_TIERS[tier])[:2], 0)


def _colony() -> None:
    stage = _headland()
    shop = stage.shop
    for tier, (_, high) in enumerate(_TIERS):
        stage.stand(Cloud.of(_stone_deck(shop, high)), _on_deck(stage, tier))
    far = Workshop(shop.grain / _DISTANT)
    taken = [stage.put(j.resized(Cloud.of(b.mission(far)), _DISTANT), (0.86, 0.345), 0.3)]
    styles = (b.OCHRE, b.WHITEWASH, b.ROSE, b.WHITEWASH._replace(hipped=True))
    plots = (
        (0.775, 0.365), (0.965, 0.365), (0.73, 0.41), (0.81, 0.41), (0.915, 0.405), (0.985, 0.43),
        (0.69, 0.46), (0.755, 0.465), (0.865, 0.445), (0.815, 0.47), (0.925, 0.47), (0.975, 0.51),
        (0.64, 0.54),
    )  # fmt: skip
    for n, spot in enumerate(plots):
        house = b.house(far, 7 + n % 2, 5, styles[n % 4], 1 if n % 3 == 0 else 2)
        taken.append(stage.put(j.resized(house, _DISTANT), spot, 0.5 * sin(n * 2 + 1)))
    stage.stand(j.flagstaff(shop, 11, 2.6, CONVOY), stage.level((0.668, 0.505), 12))
    outdoors.jungle(stage, [stage.level((0.8 + n * 0.016, 0.315), 19) for n in range(14)], 2)
    _overgrow(stage, taken, 170)
    save(stage.picture(), "harbour.png")


def _lair() -> None:
    stage = _headland()
    shop = stage.shop
    for tier, (_, high) in enumerate(_TIERS):
        stage.stand(Cloud.of(_log_deck(shop, high)), _on_deck(stage, tier))
    taken = [stage.put(b.house(shop, 11, 6, b.HUT._replace(lit=True)), (0.86, 0.39), -0.2)]
    taken.append(stage.put(b.lookout(shop, 7), (0.745, 0.4), 0.4))
    for n, spot in enumerate(((0.705, 0.46), (0.8, 0.46), (0.93, 0.465), (0.64, 0.54))):
        taken.append(
            stage.put(
                b.house(shop, 5, 4, (b.HUT, b.SHACK, b.HUT)[n % 3]), spot, 0.5 * sin(n * 2 + 1)
            )
        )
    stage.put(j.flagstaff(shop, 13.5, 3.6), (0.795, 0.385))
    _overgrow(stage, taken, 260)
    save(stage.picture(), "headland.png")


def _waterfront(shop: Workshop) -> Iterator[Cloud]:
    """The near side of the street, drawn larger for being nearer."""
    near = Workshop(shop.grain / 1.4)
    yield j.box(shop, (0, -3, 0), (28, 0.7, 1.1), j.STONE, j.masonry)
    yield j.box(shop, (0, -3, 1.1), (28, 1, 0.2), "#e0d0ac", j.plaster)
    for x in (-9, -3, 3, 9):
        yield j.box(shop, (x, -3.2, 0), (0.9, 1.2, 1.6), j.STONE, j.masonry)
        yield shop.ball((x, -3.2, 1.85), 0.3, j.STONE)
    yield j.resized(j.cargo(near, 0, 6), 1.4).moved(-10, 0.6)
    yield j.resized(j.cargo(near, 2, 4), 1.4).moved(10.6, 0.6)
    yield j.resized(j.logs(near, 2.4, 2, 0.22), 1.4).turned(0.3).moved(6, 1.5)
    for salt, bush in enumerate(outdoors.bushes(shop, 1.3, 0.14)):
        yield bush.moved((-12.5, 12.5, -6.5, 7, 0.5, -10, 10)[salt], -5.5)


def _street() -> None:
    stage = Stage(BACKDROP, 27, 15)
    shop = stage.shop

    def cobbles(x: Array, y: Array, z: Array, slope: Array) -> Array:
        # The stones are drawn in perspective, though nothing else is.
        away = 1 / (stage.spot(x, y)[1] + 0.1).clip(min=0.1)
        u, v = x * away, away * 30
        row = v * 2.2 + 0.14 * mottle(u, v, 0.8)
        column = u * 1.15 + np.floor(row) * 0.37 + 0.14 * mottle(u, v, 0.5)
        dome = (np.sin(row % 1 * pi) * np.sin(column % 1 * pi)).clip(min=0) ** 0.35
        tone = 0.66 + 0.36 * dome + 0.18 * j.piebald(column, row) + 0.1 * (row % 1 - 0.5)
        drift = ramp(mottle(u, v, 5, 4) + 3 * ramp(away, 1.55, 1.8), -0.5, 1.1)
        dust = rgb("#d8bc8c") * (1 + 0.03 * mottle(u, v, 0.12))[..., None]
        return np.dstack([mixed(rgb("#bca88c") * tone[..., None], dust, drift * 0.9), 1 + 0 * x])

    stage.lay(lambda x, y: 0 * x + 0 * y, cobbles, 0.37)
    stage.put(
        [b.house(shop, 7.2, 4, b.OCHRE, 2), b.balcony(shop, 7, -2, out=1.1)], (0.13, 0.455), 0.2
    )
    stage.put(b.house(shop, 4.8, 4, b.WHITEWASH), (0.385, 0.44), 0.12)
    stage.put(b.tower(shop, 1.8, 3.6, b.WHITEWASH), (0.545, 0.41), 0.4)
    stage.put(b.house(shop, 4.8, 4, b.WEATHERED._replace(roof="#c86c40")), (0.69, 0.44), -0.1)
    stage.put(b.house(shop, 7, 4, b.ROSE._replace(shutters="#2f7078"), 2), (0.92, 0.455), -0.15)
    stage.put(b.awning(shop, 3.4, 1.4, j.DYES[0]), (0.92, 0.49), -0.15)
    stage.put(j.box(shop, (0, 0, 0), (14, 0.4, 1.9), "#e8d8b8", j.plaster), (0.53, 0.4))
    stage.put(b.well(shop), (0.55, 0.465))
    stage.put(j.cargo(shop, 0, 2), (0.31, 0.48))
    stage.put(j.cargo(shop, 3, 2), (0.79, 0.48))
    for spot, lean in (((0.31, 0.39), 0.15), ((0.45, 0.38), -0.1), ((0.73, 0.38), -0.12)):
        stage.put(outdoors.coconut_palm(shop, 5.4, lean), spot)
    stage.put(outdoors.tree(shop, 2.2, "#d85838", 2, 0.13), (0.64, 0.375))
    edges = ((0.02, 0.485), (0.475, 0.455), (0.615, 0.455), (0.27, 0.46))
    stage.scatter(outdoors.bushes(shop, 0.9, 0.1), map(stage.at, edges))
    for spot in ((0.47, 0.485), (0.63, 0.485)):
        stage.put(
            [shop.spar((0, 0, 0), (0, 0, 2.5), 0.05, j.IRON), j.lantern(shop, 0, 0, 2.5)], spot
        )
    stage.stand(Cloud.of(_waterfront(shop)), stage.level((0.5, 0.9)))
    sky = outdoors.sky(BACKDROP, 0.36, outdoors.FAIR)
    save(
        stage.picture(outdoors.hills(sky, outdoors.FAIR, 0.38, (0.2, 0.24, 0.2, 0.16))),
        "street.jpg",
    )


def _beach() -> None:
    stage = Stage(BACKDROP, 36, 18)
    shop = stage.shop

    def relief(x: Array, y: Array) -> Array:
        inland = (0.82 - stage.spot(x, y)[1] + x * 0.001) * 70 + 0.5 * mottle(x, y, 8, 2)
        return outdoors.beach(inland)

    stage.lay(
        relief, lambda x, y, z, slope: outdoors.shore(x * 2, y * 1.4, z, slope, turf=0.8), 0.35
    )
    outdoors.jungle(stage, stage.strew((-0.03, 0.33, 1.06, 0.08), 46), 2.1, 0.15)
    stage.scatter(outdoors.bushes(shop, 1.1, 0.12), stage.strew((0, 0.39, 1, 0.07), 80))
    stage.scatter(outdoors.bushes(shop, 1.9, 0.15), stage.strew((0, 0.34, 1, 0.05), 70))
    spots = ((0.1, 0.475), (0.16, 0.46), (0.43, 0.45), (0.8, 0.465), (0.92, 0.48))
    stage.scatter(outdoors.palms(shop, 8), map(stage.at, spots))
    rocks = stage.strew((0.85, 0.8, 0.16, 0.12), 9, low=-1) + stage.strew(
        (0.2, 0.46, 0.6, 0.015), 4
    )
    outdoors.boulders(stage, rocks, 1.2)
    outdoors.boulders(stage, stage.strew((0, 0.72, 1, 0.07), 22), 0.15)
    stage.put(j.boat(shop, j.DYES[0], 7), (0.18, 0.85), 0.55)
    stage.put(j.cargo(shop, 0, 2), (0.07, 0.785))
    sky = outdoors.sky(BACKDROP, 0.36, outdoors.FAIR)
    save(
        stage.picture(outdoors.hills(sky, outdoors.FAIR, 0.38, (0.2, 0.24, 0.3, 0.26))), "beach.jpg"
    )


def bake() -> None:
    for draw in (_guns, _colony, _lair, _street, _beach):
        draw()
    save_boxes(_gun_boxes(), "harbour.json")
