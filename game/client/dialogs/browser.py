"""Lists stored things a page at a time, to open or to delete."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.base.input import SCROLLS, Input
from game.client.dialogs.notice import Notice
from game.client.ui.layout import Layout, split
from game.client.ui.style import FADED, Face
from game.core import retry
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
    """Builds each row only when it is shown, as that may mean reading a file."""

    def __init__(
        self, app: App, noun: str, rows: Sequence[Callable[[], Row]], page_labels: tuple[str, str]
    ) -> None:
        super().__init__(app)
        self.noun, self.rows, self.page_labels = noun, list(rows), page_labels
        self.page = 0

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.rows) // _ROWS))

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(880, 610))
        ui.heading(page, f"Load a {self.noun}")
        foot = page.take_last(48, gap=10)
        if not self.rows:
            ui.text(page.rest, f"No {self.noun} has been saved yet.", 22, Face.ITALIC, FADED)
        for make in self.rows[self.page * _ROWS :][:_ROWS]:
            row, line = make(), page.take(62, gap=8)
            main, *replay, delete = split(line, 7, *[1] * (1 + bool(row.replay)))
            note = " · ".join(filter(None, (row.when, row.details)))
            ui.button(main if row.files else line, row.name, row.open, note, any_length=True)
            for cell in replay:
                ui.button(cell, "Replay", row.replay, size=18)
            if row.files:
                ui.button(delete, "Delete", partial(self._ask_to_delete, make), size=18)

        before, count, after, back = split(foot, 1, 1.2, 1, 1.4, gap=14)
        if self.pages > 1:
            more = self.page < self.pages - 1
            ui.button(
                before, self.page_labels[0], partial(self._turn_page, -1) if self.page else None
            )
            ui.text(count, f"Page {self.page + 1} of {self.pages}")
            ui.button(after, self.page_labels[1], partial(self._turn_page, 1) if more else None)
        ui.button(back, "Back", self.cancel)

    def handle_input(self, given: Input) -> None:
        if given.command in SCROLLS:
            self._turn_page(SCROLLS[given.command])
        else:
            super().handle_input(given)

    def _turn_page(self, step: int) -> None:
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
                retry.while_in_use(partial(file.unlink, missing_ok=True))
        except OSError as error:
            cause = FileError.from_os(file, "deleted", error)
            self.app.open(Notice(self.app, "It was not deleted", str(cause)))
        else:
            self.rows.remove(make)
            self._turn_page(0)
