"""Lays out what stands round a battle: a plate for each ship, and the bar of orders."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Rect, Surface

from game.client.base.helm_input import Control, HelmKeys
from game.client.modes.battle import marks
from game.client.modes.battle.controls import Controls, Pilot
from game.client.modes.battle.looks import Look
from game.client.ui import materials, text
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, BRASS, CREAM, GOLD, RED, WOOD, Face
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.orders import Sail, Shot
from game.rules.battle.state import Battle, Fate

TOP = 66  # design units
SHOT_NAMES = {Shot.ROUND: "Round shot", Shot.CHAIN: "Chain shot", Shot.GRAPE: "Grape shot"}
SAIL_NAMES = {Sail.FULL: "At full sail", Sail.BATTLE: "At battle sail"}

_DARK = "#241a14"
_PLATE, _MOST_PLATES = 262, 4
_BETWEEN = 200  # the plates leave this for the clock
_SHOT_NOTES = {Shot.ROUND: "breaks hulls", Shot.CHAIN: "tears sails", Shot.GRAPE: "kills crew"}
_FATES = {Fate.SUNK: "Sunk", Fate.STRUCK: "Taken", Fate.GONE: "Gone"}
_ICONS = {"hull": "career/icon-hull", "sails": "career/icon-sails", "crew": "career/icon-crew"}


def clock(beat: int) -> str:
    minutes, seconds = divmod(beat // BEATS_A_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def build_plate(ui: Layout, box: FRect, edge: str = BRASS) -> None:
    ui.backing(box, materials.plaque(ui.pixels(box).size, ui.unit, _DARK, edge))


class Plates:
    """Names the ships along the top of the window. Their gauges are drawn afresh in each frame."""

    def __init__(self, ui: Layout, battle: Battle, looks: Sequence[Look]) -> None:
        self._gauges: dict[int, list[Rect]] = {}
        ships = sorted(battle.ships[:_MOST_PLATES], key=lambda ship: ship.team)
        on_the_left = (len(ships) + 1) // 2
        if len({ship.team for ship in ships}) == 2:
            on_the_left = max(len(ships) - 2, min(2, sum(s.team == ships[0].team for s in ships)))
        on_a_side = max(1, on_the_left, len(ships) - on_the_left)
        width = min(_PLATE, (ui.window.width - _BETWEEN) / 2 / on_a_side - 8)
        for number, ship in enumerate(ships):
            from_right = (len(ships) - number) * (width + 6) + 2
            x = 8 + number * (width + 6) if number < on_the_left else ui.window.width - from_right
            box, look = FRect(x, 6, width, TOP - 6), looks[ship.id]
            build_plate(ui, box)
            lines = Column(box.inflate(-22, -12).move(0, -2))
            swatch, name = split(lines.take(25), 1, 13, gap=7)
            ui.surface(swatch, _swatch(ui.pixels(swatch.inflate(0, -8)).size, look), icon=False)
            ui.text(name, look.name, 20, Face.BOLD, CREAM, LEFT, any_length=True)
            self._gauges[ship.id] = []
            for (part, icon), cell in zip(
                _ICONS.items(), split(lines.rest, 1.5, 1, 1, gap=6), strict=True
            ):
                picture, gauge = split(cell, 22, cell.width - 22, gap=3)
                ui.picture(picture, icon)
                ui.tip(cell, f"Her {part}")
                self._gauges[ship.id].append(ui.pixels(gauge.inflate(0, 11 - gauge.height)))

    def draw(self, screen: Surface, battle: Battle) -> None:
        for ship, rects in self._gauges.items():
            if fate := battle.ships[ship].fate:
                draw_line(screen, _FATES[fate], rects[0].center, 1.7 * rects[0].height, GOLD)
                continue
            left = marks.percents(battle.ships[ship])
            for rect, percent, colour in zip(rects, left, marks.GAUGES.values(), strict=True):
                screen.blit(marks.gauge(rect.size, percent, colour), rect)


def _swatch(size: tuple[int, int], look: Look) -> Surface:
    swatch = Surface(size)
    swatch.fill(CREAM)
    swatch.fill(look.livery.canvas, swatch.get_rect().inflate(-2, -2))
    return swatch


def build_orders(ui: Layout, box: FRect, pilot: Pilot, keys: HelmKeys) -> None:
    """Add the buttons for one who plays alone. Each says what else would press it."""

    def button(
        cell: FRect, label: str, note: str, press: Callable[[], object], colour: str
    ) -> None:
        chosen = colour == BLUE
        ui.button(cell, label, press, note, colour, size=19, any_length=True).chosen = chosen

    box = box.inflate(min(0, 900 - box.width), 0)
    sail, *shots, board, fire = split(box, 1, 1, 1, 1, 0.9, 0.9, gap=5)
    press, label = pilot.press, partial(pilot.label, keys=keys)
    button(sail, SAIL_NAMES[pilot.sail], label(Control.SAIL), partial(press, Control.SAIL), WOOD)
    following = list(Shot)[(list(Shot).index(pilot.shot) + 1) % len(Shot)]
    for shot, cell in zip(Shot, shots, strict=True):
        note, key = _SHOT_NOTES[shot], label(Control.SHOT)
        if shot is following and len(key) == 1:  # a longer name has no room
            note = f"{key} · {note}"
        choose = partial(setattr, pilot, "shot", shot)
        button(cell, SHOT_NAMES[shot], note, choose, BLUE if shot is pilot.shot else WOOD)
    button(board, "Grapple", label(Control.BOARD), partial(press, Control.BOARD), WOOD)
    button(fire, "Fire", label(Control.FIRE), partial(press, Control.FIRE), RED)


def build_devices(
    ui: Layout, box: FRect, controls: Controls, looks: Sequence[Look], keys: HelmKeys
) -> None:
    """Add a plate for each of several people, which says what they steer with."""
    cells = split(box, *[1] * len(controls.pilots), gap=5)
    for pilot, cell in zip(controls.pilots, cells, strict=True):
        build_plate(ui, cell)
        swatch, words = split(cell.inflate(-20, -12).move(0, -2), 16, cell.width - 36, gap=6)
        ui.surface(
            swatch, _swatch(ui.pixels(swatch.inflate(0, -8)).size, looks[pilot.ship]), icon=False
        )
        ui.text(
            words, controls.describe(pilot, keys), 19, colour=CREAM, align=LEFT, any_length=True
        )


def draw_line(
    screen: Surface,
    words: str,
    at: tuple[int, int],
    size: float,
    colour: str,
    face: Face = Face.BOLD,
) -> None:
    if words:
        label = text.outlined(words, face, round(size), colour)
        screen.blit(label, label.get_rect(center=at))
