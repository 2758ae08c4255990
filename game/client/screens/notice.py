"""Tells the player something, or asks before doing what cannot be undone."""

from collections.abc import Callable

from game.client.loop import App
from game.client.scene import Dialog
from game.client.ui.layout import Layout, split
from game.client.ui.style import RED


class Notice(Dialog):
    def __init__(
        self,
        app: App,
        heading: str,
        words: str,
        offer: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(app)
        self.heading, self.words, self.offer = heading, words, offer

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(760, 300 if len(self.words) < 200 else 440))
        ui.heading(page, self.heading)
        foot = page.take_last(50, gap=14)
        ui.text(page.rest, self.words, 21, any_length=True)
        if self.offer:
            no, yes = split(foot.inflate(-200, 0), 1, 1, gap=16)
            ui.button(no, "Cancel", self.cancel)
            ui.button(yes, self.offer[0], self._accept, colour=RED)
        else:
            ui.button(foot.inflate(-480, 0), "OK", self.cancel)

    def confirm(self) -> None:
        self.cancel()

    def _accept(self) -> None:
        assert self.offer
        self.cancel()
        self.offer[1]()
