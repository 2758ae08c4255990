"""A list of stored things, a page at a time, to open or to delete."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.client.commands import SCROLLS, Input
from game.client.loop import App
from game.client.scene import Dialog
from game.client.screens.notice import Notice
from game.client.ui.layout import Layout, split
from game.client.ui.style import FADED, Face
from game.core.errors import FileError

_ROWS = 6


class Row(NamedTuple):
    name: str
    details: str
    open: Callable[[], object]
    files: Sequence[Path]  # none, if it is not the player's to delete
    when: str = ""
    replay: Callable[[], object] | None = None


class Browser(Dialog):
    """Rows are made only when they are shown, as that may mean reading a file."""

    def __init__(
        self, app: App, noun: str, rows: Sequence[Callable[[], Row]], ways: tuple[str, str]
    ) -> None:
        super().__init__(app)
        self.noun, self.rows, self.ways = noun, list(rows), ways
        self.page = 0

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.rows) // _ROWS))

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(880, 610))
        ui.heading(page, f"Load a {self.noun}")
        foot = page.take_last(48, gap=10)
        if not self.rows:
            ui.text(page.rest, f"No {self.noun} has been saved yet.", 22, Face.ITALIC, FADED)
        for make in self.rows[self.page * _ROWS :][:_ROWS]:
            row, line = make(), page.take(62, gap=8)
            main, *replay, bin_ = split(line, 7, *[1] * (1 + bool(row.replay)))
            note = " · ".join(filter(None, (row.when, row.details)))
            ui.button(main if row.files else line, row.name, row.open, note, any_length=True)
            for cell in replay:
                ui.button(cell, "Replay", row.replay, size=18)
            if row.files:
                ui.button(bin_, "Delete", partial(self._ask_to_delete, make), size=18)

        before, count, after, back = split(foot, 1, 1.2, 1, 1.4, gap=14)
        if self.pages > 1:
            more = self.page < self.pages - 1
            ui.button(before, self.ways[0], partial(self._turn, -1) if self.page else None)
            ui.text(count, f"Page {self.page + 1} of {self.pages}")
            ui.button(after, self.ways[1], partial(self._turn, 1) if more else None)
        ui.button(back, "Back", self.cancel)

    def obey(self, given: Input) -> None:
        if given.command in SCROLLS:
            self._turn(SCROLLS[given.command])
        else:
            super().obey(given)

    def _turn(self, step: int) -> None:
        self.page = min(max(self.page + step, 0), self.pages - 1)
        self.refresh()

    def _ask_to_delete(self, make: Callable[[], Row]) -> None:
        row = make()
        words = f"“{row.name}”{f', saved {row.when},' if row.when else ''} will be gone for good."
        offer = ("Delete", partial(self._delete, make))
        self.app.open(Notice(self.app, f"Delete this {self.noun}?", words, offer))

    def _delete(self, make: Callable[[], Row]) -> None:
        try:
            for file in make().files:
                file.unlink(missing_ok=True)
        except OSError as error:
            cause = FileError.from_os(file, "deleted", error)
            self.app.open(Notice(self.app, "It was not deleted", str(cause)))
        else:
            self.rows.remove(make)
            self._turn(0)
