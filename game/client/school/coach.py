"""What lessons and puzzles share: the strip, beginning again, and ticking them off."""

from abc import abstractmethod
from collections.abc import Callable
from math import sin

import pygame
from pygame import FRect, Rect, Surface

from game.client import HUMAN, logbook
from game.client.loop import App
from game.client.pilot import Pilot, Table
from game.client.screens.notice import Notice
from game.client.screens.routes import to_game
from game.client.session import Session
from game.client.sound import Cue
from game.client.ui import palette
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, Face
from game.core.errors import FileError
from game.core.match import AnyMatch

Onward = tuple[str, Callable[[], object]]


class Coach(Pilot):
    def __init__(self, key: str, leave: Callable[[App], None]) -> None:
        self.key, self.leave = key, leave
        self.done = False

    @abstractmethod
    def begin(self, app: App) -> None:
        """From the start, however far it had got."""

    def sit_down(self, app: App, match: AnyMatch, seat: int, rival: str) -> None:
        self.done = False
        session = Session.of(match, [HUMAN if s == seat else rival for s in range(match.players)])
        session.pilot, session.company.practice = self, True
        to_game(app, session)

    def finish(self, table: Table) -> None:
        self.done = True
        table.app.speaker.play(Cue.FANFARE)
        table.refresh()
        try:
            logbook.tick(self.key)
        except FileError as error:
            table.app.open(Notice(table.app, "Your progress is not being kept", str(error)))

    def draw_ring(self, table: Table, screen: Surface, rect: Rect) -> None:
        unit = table.unit
        ring = rect.inflate([(7 + 4 * sin(table.app.swell * 5)) * unit] * 2)
        for colour, grow, width in (("#0b1c2a", 3, 7), (palette.hint(), 0, 4)):
            outline = ring.inflate(grow * unit, grow * unit)
            pygame.draw.rect(screen, colour, outline, round(width * unit), round(12 * unit))

    def arrange_strip(
        self, table: Table, ui: Layout, strip: FRect, title: str, words: str, onward: Onward | None
    ) -> None:
        page, app = ui.sheet(strip, margin=(22, 14)), table.app
        text, buttons = map(Column, split(page.rest, page.rest.width - 190, 190, gap=10))
        ui.text(text.take(22), title, 17, Face.TITLE, align=LEFT)
        ui.text(text.rest, words, 20, align=LEFT)
        first = buttons.take(46, gap=3)
        if onward:
            ui.button(first, *onward, colour=BLUE)
        again, leave = split(buttons.rest, 1, 1, gap=3)
        ui.button(again, "Restart", lambda: self.begin(app), size=18)
        ui.button(leave, "Leave", lambda: self.leave(app), size=18)
