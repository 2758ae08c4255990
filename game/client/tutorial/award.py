"""Shows the certificate for a finished lesson or puzzle, and stamps its seal."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.audio import Cue
from game.client.base.clock import STEP
from game.client.base.input import Command, Input
from game.client.dialogs.fireworks import Fireworks, rays
from game.client.tutorial import seal
from game.client.ui.build_up import AnimatedWidget, EntranceAnimation
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import FADED, RED, Face

# When each part enters, in seconds.
_STAMP, _STAMPED, _TALLY, _TALLIED, _BUILT = 0.2, 0.55, 1.0, 1.25, 1.7
_ROCKETS = [_TALLIED + 0.35 * number for number in range(9)]


class Course(NamedTuple):
    """Describes a finished lesson or puzzle, and the set that it belongs to."""

    heading: str
    words: str
    titles: Mapping[str, str]  # of each in the set, by its key
    progress: str  # with {done} and {count} in it
    complete: str  # in its place, once all are done
    list_label: str  # of the button that leads to the list of them
    next_title: str = ""


@dataclass(eq=False)
class _Stamp(AnimatedWidget):
    def draw_entering(self, screen: Surface, progress: float) -> None:
        if progress:
            left = 1 - progress**2
            picture = pygame.transform.rotozoom(self.picture, 24 * left, 1 + 1.5 * left)
            picture.set_alpha(round(255 * min(1, progress * 2)))
            screen.blit(picture, picture.get_rect(center=self.rect.center))


class Award(Dialog):
    def __init__(
        self,
        app: App,
        key: str,
        course: Course,
        done: Collection[str],
        next_button: tuple[str, Callable[[], object]] | None,
        leave: Callable[[App], None],
    ) -> None:
        super().__init__(app)
        self.key, self.course, self.next_button, self.leave = key, course, next_button, leave
        self.done = {each for each in course.titles if each in done or each == key}
        self.complete = len(self.done) == len(course.titles)
        self.fireworks = Fireworks(app.audio)
        self.time = _BUILT if app.settings.reduced_motion else 0.0
        self._build_up = EntranceAnimation()
        self._seal_at = Vector2()  # as `Fireworks` measures places

    @property
    def busy(self) -> bool:
        return self.time < _BUILT or bool(self.fireworks.particles)

    def build_ui(self, ui: Layout) -> None:
        self._build_up, course = EntranceAnimation(), self.course
        page = ui.sheet(ui.centred(860, 470))
        self._build_buttons(ui, page.take_last(60, gap=14))
        self._build_progress(ui, page)
        left, right = split(page.rest, 250, page.rest.width - 250, gap=16)
        square = FRect(0, 0, 250, 250).move_to(center=left.center)
        with self._build_up.entering(ui, _STAMPED, 0.4):
            ui.backing(square, rays(ui.px(square.width)))
        with self._build_up.entering(ui, _STAMP, _STAMPED - _STAMP):
            self._add_stamp(ui, square.inflate(-76, -76))
        self._seal_at = (
            Vector2(square.centerx - ui.window.centerx, square.centery) / ui.window.height
        )
        lines = Column(right)
        ui.text(lines.take(30), course.heading, 24, Face.ITALIC, FADED)
        ui.text(lines.take(54), course.titles[self.key], 42, Face.TITLE, any_length=True)
        ui.rule(lines.take(10, gap=4))
        ui.text(lines.rest, course.words, 22)

    def confirm(self) -> None:
        self.press(self.buttons[0])

    def handle_input(self, given: Input) -> None:
        if self.time < _BUILT and given.command not in (Command.POINT, Command.RELEASE):
            self.time = _BUILT
            if given.command is Command.CONFIRM:
                return  # it may have been meant for the lesson's last step
        super().handle_input(given)

    def update(self) -> None:
        before, self.time = self.time, self.time + STEP
        if before < _STAMPED <= self.time:
            self.app.audio.play(Cue.THUD)
            self.fireworks.throw_coins(self._seal_at, 18)
        if before < _TALLIED <= self.time:
            self.app.audio.play(Cue.CHEER if self.complete else Cue.TALLY)
        celebrating = self.complete and not self.app.settings.reduced_motion
        if celebrating and any(before < moment <= self.time for moment in _ROCKETS):
            self.fireworks.launch((0.62, 0.8), 1)
        self.fireworks.update()

    def draw(self, screen: Surface, blend: float) -> None:
        if self.time < _BUILT:
            self.dim(screen)
            time, lit = self.time + (blend - 1) * STEP, self.button_at(self.app.pointer)
            self._build_up.draw(screen, self.widgets, time, lit)
        else:
            super().draw(screen, blend)
        self.fireworks.draw(screen, screen.get_rect())

    def _add_stamp(self, ui: Layout, box: FRect) -> None:
        ui.widgets.append(_Stamp(ui.pixels(box), self._seal(ui, box)))

    def _seal(self, ui: Layout, box: FRect) -> Surface:
        return seal.seal(min(ui.pixels(box).size), seal.GOLD_WAX if self.complete else seal.RED_WAX)

    def _build_progress(self, ui: Layout, page: Column) -> None:
        course, count = self.course, len(self.course.titles)
        words = course.complete if self.complete else course.progress
        with self._build_up.entering(ui, _TALLIED):
            ui.text(
                page.take_last(28), words.format(done=len(self.done), count=count), 21, Face.BOLD
            )
        row = page.take_last(46, gap=6)
        row.inflate_ip(56 * count - 10 - row.width, 0)
        for (key, title), cell in zip(
            course.titles.items(), split(row, *[1] * count, gap=10), strict=True
        ):
            ui.tip(cell, title)
            ui.backing(cell, seal.empty_place(ui.px(cell.height)))
            if key == self.key:
                with self._build_up.entering(ui, _TALLY, _TALLIED - _TALLY):
                    self._add_stamp(ui, cell)
            elif key in self.done:
                ui.surface(cell, self._seal(ui, cell), icon=False)

    def _build_buttons(self, ui: Layout, box: FRect) -> None:
        cells = split(box, *[1.5] * bool(self.next_button), 1, 1)
        if self.next_button:
            label, press = self.next_button
            go_on = partial(self._close_and, press)
            ui.button(next(cells), label, go_on, self.course.next_title, RED, 24)
        ui.button(next(cells), self.course.list_label, partial(self.leave, self.app))
        ui.button(next(cells), "See the board", self.cancel)

    def _close_and(self, press: Callable[[], object]) -> None:
        self.cancel()
        press()
