"""Holds what lessons and puzzles share: the bar, restarting, and recording that one is done."""

from abc import abstractmethod
from collections.abc import Callable
from math import sin

import pygame
from pygame import FRect, Rect, Surface

from game.client.app.app import App
from game.client.app.play_controller import PlayController
from game.client.audio import Cue
from game.client.base.input import Command, Input
from game.client.dialogs.notice import Notice
from game.client.play.scene import AnyPlayScene
from game.client.session import logbook
from game.client.session.session import HUMAN, Session
from game.client.tutorial.award import Award, Course
from game.client.ui import palette
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, Face
from game.core.errors import FileError
from game.core.match import AnyMatch

NextButton = tuple[str, Callable[[], object]]


class TutorialController(PlayController[AnyPlayScene]):
    def __init__(self, key: str, leave: Callable[[App], None]) -> None:
        self.key, self.leave = key, leave
        self.done = False

    @abstractmethod
    def begin(self, app: App) -> None:
        """Start from the beginning, however far the player had got."""

    def start_match(self, app: App, match: AnyMatch, seat: int, rival: str) -> None:
        self.done = False
        session = Session.of(match, [HUMAN if s == seat else rival for s in range(match.players)])
        session.data.practice = True
        app.nav.play(session, self)

    @abstractmethod
    def next_button(self, scene: AnyPlayScene) -> NextButton | None:
        """Return the label and action of the bar's main button, if it has one just now."""

    @abstractmethod
    def course(self) -> Course: ...

    def finish(self, scene: AnyPlayScene) -> None:
        """Record that it is done, and show the award."""
        app, done, failure = scene.app, list[str](), None
        self.done = True
        try:
            logbook.mark_done(self.key)
            done = logbook.read().done
        except FileError as error:
            failure = Notice(app, "Your progress is not being kept", str(error))
        app.audio.play(Cue.LESSON_DONE)
        app.open(Award(app, self.key, self.course(), done, self.next_button(scene), self.leave))
        if failure:
            app.open(failure)

    def handle_input(self, scene: AnyPlayScene, given: Input) -> bool:
        """Let Enter press the bar's main button, if it has one."""
        button = self.next_button(scene)
        if button and given.command is Command.CONFIRM and scene.focus is None:
            button[1]()
            return True
        return False

    def draw_ring(self, scene: AnyPlayScene, screen: Surface, rect: Rect) -> None:
        unit = scene.unit
        ring = rect.inflate([(7 + 4 * sin(scene.app.ambient_time * 5)) * unit] * 2)
        for colour, grow, width in (("#0b1c2a", 3, 7), (palette.hint(), 0, 4)):
            outline = ring.inflate(grow * unit, grow * unit)
            pygame.draw.rect(screen, colour, outline, round(width * unit), round(12 * unit))

    def build_bar(
        self, scene: AnyPlayScene, ui: Layout, bar: FRect, title: str, words: str
    ) -> None:
        page, app = ui.sheet(bar, margin=(22, 14)), scene.app
        text, buttons = map(Column, split(page.rest, page.rest.width - 190, 190, gap=10))
        ui.text(text.take(22), title, 17, Face.TITLE, align=LEFT)
        ui.text(text.rest, words, 20, align=LEFT)
        first = buttons.take(46, gap=3)
        if next_button := self.next_button(scene):
            ui.button(first, *next_button, colour=BLUE)
        again, leave = split(buttons.rest, 1, 1, gap=3)
        ui.button(again, "Restart", lambda: self.begin(app), size=18)
        ui.button(leave, "Leave", lambda: self.leave(app), size=18)
