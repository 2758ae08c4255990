"""Lists the lessons, and gives the list of puzzles its base class."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.api.modes import MODES
from game.client.app.app import App
from game.client.app.mode_spec import LessonEntry
from game.client.dialogs.backdrop import SeascapeScene
from game.client.session import logbook
from game.client.tutorial.lessons import lessons
from game.client.tutorial.seal import seal
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import FADED, PAPER, RED, Face
from game.core.errors import FileError

Begin = Callable[[App], None]

_DONE = "#ecd48a"


class Checklist(SeascapeScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.done, self.error_text = list[str](), ""
        try:
            self.done = logbook.read().done
        except FileError as error:
            self.error_text = str(error)

    @classmethod
    def reopen(cls, app: App) -> None:
        app.nav.title()
        app.open(cls(app))

    def build_frame(self, ui: Layout, heading: str, about: str) -> Column:
        page = ui.sheet(ui.centred(1210, 684), margin=(36, 22))
        ui.heading(page, heading)
        words, back = split(page.take_last(50, gap=10), 5, 1, gap=20)
        ink = RED if self.error_text else FADED
        ui.text(words, self.error_text or about, 20, Face.ITALIC, ink, LEFT, any_length=True)
        self._back = back
        return page

    def build_entry(
        self, ui: Layout, box: FRect, key: str, title: str, note: str, begin: Begin
    ) -> None:
        ui.card(box, title, partial(begin, self.app), _DONE if key in self.done else PAPER)
        lines = Column(box.inflate(-24, -14).move(0, -1))
        name, mark = split(lines.take(28), box.width - 52, 28, gap=0)
        ui.text(name, title, 21, Face.BOLD, align=LEFT)
        ui.text(lines.rest, note, 18, Face.ITALIC, align=LEFT)
        if key in self.done:
            ui.surface(mark, seal(ui.px(26)))
            ui.tip(mark, "You have done this one.")


class Lessons(Checklist):
    def build_ui(self, ui: Layout) -> None:
        entries = {mode: self._entries(mode) for mode in self.app.modes}
        every = [entry for each in entries.values() for entry in each]
        learned = sum(lesson.key in self.done for lesson in every)
        about = f"{learned} of {len(every)} done. Each takes a minute or two. Begin on the left."
        page = self.build_frame(ui, "Learn to play", about)
        shares = (1 if each[1:] else 0.72 for each in entries.values())
        columns = map(Column, split(page.rest, *shares, gap=8))
        for (mode, spec), column in zip(self.app.modes.items(), columns, strict=True):
            ui.picture(column.take(84), spec.seat_pictures[0], decorative=True)
            ui.text(column.take(38, gap=2), MODES[mode].title, 24, Face.TITLE)
            for entry in entries[mode]:
                self.build_entry(ui, column.take(72, gap=5), *entry)
        ui.button(self._back, "Back", self.cancel)

    def _entries(self, mode: str) -> list[LessonEntry]:
        # It loads all that a board needs, and the title imports this module.
        from game.client.tutorial.lesson_controller import LessonController

        if own := self.app.modes[mode].lesson:
            return [own]
        return [
            LessonEntry(each.key, each.title, each.about, LessonController(each, self.reopen).begin)
            for each in lessons(mode)
        ]
