"""Tells the player something, or asks before doing what cannot be undone."""

from collections.abc import Callable

from pygame import Surface

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.base.input import Input
from game.client.base.repeats import RepeatDetector
from game.client.ui.layout import Layout, split
from game.client.ui.style import RED

Picture = Callable[[tuple[int, int]], Surface]  # draws it at a size in pixels


class Notice(Dialog):
    def __init__(
        self,
        app: App,
        heading: str,
        words: str,
        offer: tuple[str, Callable[[], object]] | None = None,
        repeats: RepeatDetector | None = None,
        picture: Picture | None = None,
    ) -> None:
        """Create it. Given the opener's `repeats`, a double click cannot accept the offer."""
        super().__init__(app)
        self._repeats = repeats or RepeatDetector()
        self.heading, self.words, self.offer, self.picture = heading, words, offer, picture

    def build_ui(self, ui: Layout) -> None:
        height = 520 if self.picture else 300 if len(self.words) < 200 else 440
        page = ui.sheet(ui.centred(760, height))
        ui.heading(page, self.heading)
        if self.picture:
            box = page.take(210, gap=6).inflate(-120, 0)
            ui.surface(box, self.picture(ui.pixels(box).size), icon=False)
        foot = page.take_last(50, gap=14)
        ui.text(page.rest, self.words, 21, any_length=True)
        if self.offer:
            no, yes = split(foot.inflate(-200, 0), 1, 1, gap=16)
            ui.button(no, "Cancel", self.cancel)
            ui.button(yes, self.offer[0], self._accept, colour=RED, id="accept")
        else:
            ui.button(foot.inflate(-480, 0), "OK", self.cancel)

    def dispatch_input(self, given: Input) -> None:
        self._repeats.note(given, self.unit)
        super().dispatch_input(given)

    def confirm(self) -> None:
        self.cancel()

    def _accept(self) -> None:
        assert self.offer
        if not self._repeats.repeated:
            self.cancel()
            self.offer[1]()
