"""Choosing a lesson or a puzzle."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from pygame import FRect

from game.api.modes import MODES
from game.client import logbook
from game.client.catalogue import listings
from game.client.chart import signs
from game.client.loop import App
from game.client.school.puzzles import GRADES, Examiner, puzzles
from game.client.school.syllabus import lessons
from game.client.school.tutor import Tutor
from game.client.screens.backdrop import Seaside
from game.client.screens.routes import to_title
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, PAPER, RED, Face
from game.core.errors import FileError

Begin = Callable[[App], None]

_DONE = "#c4cf9a"


class Checklist(Seaside):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.done, self.complaint = list[str](), ""
        try:
            self.done = logbook.read().done
        except FileError as error:
            self.complaint = str(error)

    @classmethod
    def come_back(cls, app: App) -> None:
        to_title(app)
        app.open(cls(app))

    def frame(self, ui: Layout, heading: str, about: str) -> Column:
        page = ui.sheet(ui.centred(1210, 684), margin=(36, 22))
        ui.heading(page, heading)
        words, back = split(page.take_last(50, gap=10), 5, 1, gap=20)
        ink = RED if self.complaint else FADED
        ui.text(words, self.complaint or about, 20, Face.ITALIC, ink, LEFT, any_length=True)
        self._back = back
        return page

    def entry(self, ui: Layout, box: FRect, key: str, title: str, note: str, begin: Begin) -> None:
        ui.card(box, title, partial(begin, self.app), _DONE if key in self.done else PAPER)
        text, tick = split(box.inflate(-24, -14).move(0, -1), box.width - 50, 26, gap=0)
        lines = Column(text)
        ui.text(lines.take(25), title, 21, Face.BOLD, align=LEFT)
        ui.text(lines.rest, note, 18, Face.ITALIC, align=LEFT)
        if key in self.done:
            ui.surface(tick, signs.tick(ui.px(22)))
            ui.tip(tick, "You have done this one.")


class Lessons(Checklist):
    def arrange(self, ui: Layout) -> None:
        about = "Each takes a minute or two. The simplest game is on the left."
        page = self.frame(ui, "Learn to play", about)
        columns = map(Column, split(page.rest, *[1] * len(MODES), gap=14))
        for (mode, listing), column in zip(listings().items(), columns, strict=True):
            ui.picture(column.take(84), listing.seat_pictures[0], decorative=True)
            ui.text(column.take(38, gap=2), MODES[mode].title, 24, Face.TITLE)
            for lesson in lessons(mode):
                begin = Tutor(lesson, self.come_back).begin
                self.entry(
                    ui, column.take(72, gap=5), lesson.key, lesson.title, lesson.about, begin
                )
        ui.button(self._back, "Back", self.cancel)


class Puzzles(Checklist):
    def arrange(self, ui: Layout) -> None:
        solved = sum(puzzle.key in self.done for puzzle in puzzles())
        about = f"{solved} of {len(puzzles())} solved. They use the rules of Pirates' Raid."
        page = self.frame(ui, "Puzzles", about)
        columns = map(Column, split(page.rest, *[1] * len(GRADES), gap=14))
        grades = groupby(puzzles(), lambda puzzle: puzzle.moves)
        for (moves, graded), column in zip(grades, columns, strict=True):
            ui.ribbon(column.take(40, gap=6), GRADES[moves], BLUE)
            for puzzle in graded:
                begin, title = Examiner(puzzle, self.come_back).begin, puzzle.board.title
                self.entry(ui, column.take(63, gap=4), puzzle.key, title, puzzle.goal, begin)
        ui.button(self._back, "Back", self.cancel)
