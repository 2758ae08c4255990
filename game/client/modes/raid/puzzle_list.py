"""Lists the puzzles, and marks those that are solved."""

from itertools import groupby

from game.client.modes.raid.puzzles import GRADES, PuzzleController, puzzles
from game.client.tutorial.screens import Checklist
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE


class Puzzles(Checklist):
    def build_ui(self, ui: Layout) -> None:
        solved = sum(puzzle.key in self.done for puzzle in puzzles())
        about = f"{solved} of {len(puzzles())} solved. They use the rules of Pirates' Raid."
        page = self.build_frame(ui, "Puzzles", about)
        columns = map(Column, split(page.rest, *[1] * len(GRADES), gap=14))
        grades = groupby(puzzles(), lambda puzzle: puzzle.moves)
        for (moves, graded), column in zip(grades, columns, strict=True):
            ui.ribbon(column.take(40, gap=6), GRADES[moves], BLUE)
            for puzzle in graded:
                begin, title = PuzzleController(puzzle, self.reopen).begin, puzzle.board.title
                self.build_entry(ui, column.take(63, gap=4), puzzle.key, title, puzzle.goal, begin)
        ui.button(self._back, "Back", self.cancel)
