"""Shows every die that each seat has thrown, beside what chance would give."""

from collections import defaultdict
from functools import partial
from statistics import fmean

import pygame
from pygame import FRect, Surface

from game.api.modes import MODES
from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.base.dice_stats import Die
from game.client.session.session import Session
from game.client.ui import materials
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, INK, RED, Face
from game.core.wording import counted

_FAIR = (
    "Bars are the throws, and lines are what chance would give. One average in twenty falls "
    "outside the usual range. Rolls come from the game's seed, so a reload repeats them."
)


class DiceHistory(Dialog):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.rolls: dict[Die, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        throws = app.modes[session.match.mode].throws
        for seat, die, face in throws(session.match) if throws else ():
            self.rolls[die][seat].append(face)
        self.die = min(self.rolls, default=None)

    def build_ui(self, ui: Layout) -> None:
        match = self.session.match
        height = min(150, 450 / match.players)
        page = ui.sheet(ui.centred(1000, 250 + height * match.players), margin=(36, 22))
        ui.heading(page, "The dice")
        words, close = split(page.take_last(54, gap=4), 5, 1, gap=16)
        ui.text(words, _FAIR, 18, Face.ITALIC, FADED, LEFT)
        if self.die is None:
            ui.text(page.rest, "No die has been thrown yet.", 22, Face.ITALIC)
        else:
            dice = {die: die.name for die in sorted(self.rolls)}
            box = page.take(42, gap=12).inflate(170 * len(dice) - page.rest.width, 0)
            if len(dice) > 1:
                ui.choice(box, dice, self.die, partial(setattr, self, "die"))
            for seat in range(match.players):
                self._row(ui, page.take(height - 4, gap=4), self.die, seat)
        ui.button(close.inflate(0, -6), "Close", self.cancel)

    def _row(self, ui: Layout, box: FRect, die: Die, seat: int) -> None:
        rolls, side = self.rolls[die][seat], MODES[self.session.match.mode].seat_names[seat]
        words, bars = split(box, 1, 1.15, gap=12)
        lines, name = Column(words.inflate(0, 70 - words.height)), self.session.name(seat)
        ui.text(lines.take(25), f"{side} · {name}", 20, Face.BOLD, align=LEFT, any_length=True)
        if not rolls:
            ui.text(lines.take(22), "Has not thrown it.", 18, Face.ITALIC, align=LEFT)
            return
        (low, high), mean = die.usual(len(rolls)), fmean(rolls)
        latest = ", ".join(map(str, rolls[-4:]))
        average = f"{counted(len(rolls), 'throw')}, ending {latest}. The average is {mean:.2f}."
        luck = "below" if mean < low else "above" if mean > high else "within"
        ui.text(lines.take(22), average, 18, align=LEFT)
        verdict = f"That is {luck} the usual range of {low:.2f} to {high:.2f}."
        ui.text(lines.take(22), verdict, 18, Face.ITALIC, INK if luck == "within" else RED, LEFT)

        tally = die.tally(rolls)
        most = max(max(count, due) for _, count, due in tally)
        for (face, count, due), cell in zip(tally, split(bars, *[1] * len(tally)), strict=True):
            ui.tip(cell, f"Thrown {counted(count, 'time')}. Chance would give {due:.1f}.")
            column = Column(cell)
            ui.text(column.take_last(20), face, 16, Face.BOLD)
            sketch = partial(_bar, count / most, due / most)
            ui.surface(column.rest, materials.smooth(ui.pixels(column.rest).size, sketch))

    def confirm(self) -> None:
        self.cancel()


def _bar(share: float, due: float, page: Surface, zoom: int) -> None:
    width, height = page.size
    room = height - 3 * zoom
    pygame.draw.rect(page, BLUE, (width * 0.15, height - room * share, width * 0.7, room * share))
    pygame.draw.line(page, INK, (0, height - room * due), (width, height - room * due), 2 * zoom)
