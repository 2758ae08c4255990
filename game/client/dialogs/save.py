"""Asks for a name, and saves something under it."""

from collections.abc import Callable
from pathlib import Path

from pygame import Surface

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.base.clock import STEP
from game.client.dialogs.notice import Notice
from game.client.ui.layout import LEFT, Layout, split
from game.client.ui.style import RED
from game.client.ui.widgets import Widget
from game.core.errors import FileError
from game.core.letters import trimmed


class Rename(Dialog):
    verb = "Done"

    def __init__(
        self,
        app: App,
        heading: str,
        suggestion: str,
        keep: Callable[[str], object],
        letters: int = 40,
    ) -> None:
        from game.client.ui.text_field import TextField  # slow to import, and wanted only here

        super().__init__(app)
        self.heading, self.suggestion, self.keep = heading, suggestion, keep
        self.field = self._box = TextField(suggestion, letters)

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(640, 300))
        ui.heading(page, self.heading)
        ui.text(page.take(32, gap=2), "The name:", 21, align=LEFT)
        line = ui.pixels(page.take(48))
        ui.widgets.append(Widget(line, Surface((0, 0)), "name"))
        self._box.place(line, ui.unit)
        no, yes = split(page.take_last(50).inflate(-140, 0), 1, 1, gap=16)
        ui.button(no, "Cancel", self.cancel)
        ui.button(yes, self.verb, self.confirm, colour=RED)

    @property
    def name(self) -> str:
        return trimmed(self._box.text) or self.suggestion

    def confirm(self) -> None:
        self.keep(self.name)
        self.cancel()

    def update(self) -> None:
        self._box.step(STEP)

    def draw(self, screen: Surface, blend: float) -> None:
        super().draw(screen, blend)
        self._box.draw(screen)


class Save(Rename):
    verb = "Save"

    def __init__(self, app: App, noun: str, suggestion: str, keep: Callable[[str], Path]) -> None:
        super().__init__(app, f"Save the {noun}", suggestion, keep)
        self.noun = noun

    def confirm(self) -> None:
        try:
            path = self.keep(self.name)
        except FileError as error:
            self.app.open(Notice(self.app, f"The {self.noun} was not saved", str(error)))
        else:
            self.cancel()
            words = f"“{self.name}” is under Load, and in the file\n{path}"
            self.app.open(Notice(self.app, "Saved", words))
