"""A lesson in play: says one thing, rings what to click, and waits to see it done."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect, Rect, Surface

from game.client.commands import Command, Input
from game.client.loop import App
from game.client.pilot import Table
from game.client.school.coach import Coach, Onward
from game.client.school.syllabus import Lesson, Step, lessons
from game.client.screens.routes import to_new_game
from game.client.sound import Cue
from game.client.ui.layout import Layout


class Tutor(Coach):
    def __init__(self, lesson: Lesson, leave: Callable[[App], None]) -> None:
        super().__init__(lesson.key, leave)
        self.lesson = lesson
        self.at = 0
        self._since = 0  # the length of the log when this step began

    @property
    def now(self) -> Step:
        return self.lesson.steps[self.at]

    def begin(self, app: App) -> None:
        if self.lesson.taken_up_at:
            app.bide("Sailing out the year", 0.1, slow=True)
        match = self.lesson.begin()
        self.at, self._since = 0, len(match.log)
        self.sit_down(app, match, self.lesson.seat, "easy")

    def arrange(self, table: Table, ui: Layout, strip: FRect) -> None:
        title, words = (
            f"{self.lesson.title} · {self.at + 1} of {len(self.lesson.steps)}",
            self.now.say,
        )
        if self._astray(table):
            words = "That did not end well. Restart to try it again."
        self.arrange_strip(table, ui, strip, title, words, self._onward(table))

    def advice(self, table: Table) -> str:
        """The panel's own would pull another way, unless it is about what is pointed at."""
        pointed = getattr(table, "pointed", None) and not table.whereabouts("Give orders")
        asking = table.hint or table.animating or pointed  # the market has no word for a square
        return "" if asking or self.done else "Follow the lesson, at the foot of the window."

    def step(self, table: Table) -> None:
        match, seat = table.match, self.lesson.seat
        self._since = min(self._since, len(match.log))
        if match.result and not self.done:
            if seat in match.result.winners:
                self._go_to(table, len(self.lesson.steps) - 1, len(match.log))
        elif (done_at := next(self._deeds(table), None)) is not None:
            self._go_to(table, self.at + 1, done_at)
        elif match.to_act not in (None, seat):
            legal = [str(action) for action in match.legal()]
            table.play(next(r for r in (*self.lesson.replies, "end", *legal) if r in legal))

    def obey(self, table: Table, given: Input) -> bool:
        """Enter goes on, where the step asks for nothing."""
        onward = self._onward(table)
        if onward and given.command is Command.CONFIRM and table.focus is None:
            onward[1]()
            return True
        return False

    def marks(self, table: Table) -> list[Rect]:
        """The first thing that the step shows and that can be seen, or the first pair."""
        for choice in self.now.show:
            found = [table.whereabouts(name) for name in choice.split(" > ")]
            if all(found):
                return list(filter(None, found))
        return []

    def draw(self, table: Table, screen: Surface) -> None:
        for rect in () if table.animating else self.marks(table):
            self.draw_ring(table, screen, rect)

    def _deeds(self, table: Table) -> Iterator[int]:
        """The length of the log at each moment that does what the step asks."""
        log, asked = table.match.log, re.compile(self.now.until or "(?!)").match
        for length, entry in enumerate(log[self._since :], self._since + 1):
            events = (getattr(event, "entry", type(event).__name__) for event in entry.events)
            if any(map(asked, events)) or (
                entry.seat == self.lesson.seat and asked(entry.notation)
            ):
                yield length
        if any(asked(f"[{button.name}]") for button in table.buttons if button.press):
            yield len(log)

    def _astray(self, table: Table) -> bool:
        return bool(
            table.match.result and not (self.done or table.animating or table.session.cheered)
        )

    def _onward(self, table: Table) -> Onward | None:
        later = lessons(self.lesson.mode)[lessons(self.lesson.mode).index(self.lesson) + 1 :]
        if not self.done:
            return (
                None
                if self.now.until
                else ("Go on", partial(self._go_to, table, self.at + 1, self._since))
            )
        if later:
            return "Next lesson", partial(Tutor(later[0], self.leave).begin, table.app)
        return "Play a game", partial(to_new_game, table.app, self.lesson.mode)

    def _go_to(self, table: Table, at: int, since: int) -> None:
        self.at, self._since = at, since
        table.refresh()
        if self.at + 1 == len(self.lesson.steps):
            self.finish(table)
        else:
            table.app.speaker.play(Cue.BELL)
