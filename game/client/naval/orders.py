"""A list of things that could be done, each with what it would come to."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.client.loop import App
from game.client.scene import Dialog
from game.client.ui.layout import LEFT, Layout, split

_ROWS = 9


class Offer(NamedTuple):
    label: str
    meaning: str
    take: Callable[[], object] | None  # None if it is shown only to say why not


class Orders(Dialog):
    def __init__(self, app: App, heading: str, offers: Sequence[Offer]) -> None:
        super().__init__(app)
        self.heading, self.offers = heading, offers
        self.first = 0

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(900, 186 + 54 * min(_ROWS, len(self.offers))))
        ui.heading(page, self.heading)
        for offer in self.offers[self.first :][:_ROWS]:
            button, meaning = split(page.take(48, gap=6), 1, 1.6, gap=16)
            ui.button(button, offer.label, offer.take and partial(self._take, offer.take), size=20)
            ui.text(meaning, offer.meaning, 19, align=LEFT)
        foot = page.take_last(48).inflate(-420, 0)
        if len(self.offers) > _ROWS:
            more, foot = split(foot, 1, 1)
            ui.button(more, "Others", self._turn)
        ui.button(foot, "Back", self.cancel)

    def _turn(self) -> None:
        self.first = self.first + _ROWS if self.first + _ROWS < len(self.offers) else 0

    def _take(self, take: Callable[[], object]) -> None:
        self.cancel()
        take()
