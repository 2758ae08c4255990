"""Lists the orders to choose from in a dialog, each with what it would do."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.modes.naval import tokens
from game.client.ui.layout import LEFT, Layout, split
from game.core.wording import slug
from game.rules.naval.actions import Action
from game.rules.naval.cards import Crew
from game.rules.naval.sea import Sea

_ROWS = 9


class Offer(NamedTuple):
    label: str
    meaning: str
    take: Callable[[], object] | None  # None if it is shown only to say why not
    id: str = ""  # of its button
    person: Crew | None = None  # whose face is shown beside it


def person_in(sea: Sea, order: object) -> Crew | None:
    """Return the one of the crew that an order kills, lands or takes aboard, if it does."""
    if not isinstance(order, Action):
        return None
    everyone = chain(*(ship.crew for ship in sea.ships), *sea.ashore)
    return next((person for person in everyone if slug(person.name) == order.detail), None)


class Orders(Dialog):
    def __init__(self, app: App, heading: str, offers: Sequence[Offer]) -> None:
        super().__init__(app)
        rows: dict[tuple[str, str], Offer] = {}
        for offer in offers:  # guns that are alike make one row
            rows.setdefault((offer.label, offer.meaning), offer)
        self.heading, self.offers = heading, list(rows.values())
        self.first = 0

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(900, 186 + 54 * min(_ROWS, len(self.offers))))
        ui.heading(page, self.heading)
        for offer in self.offers[self.first :][:_ROWS]:
            button, meaning = split(page.take(48, gap=6), 1, 1.6, gap=16)
            ui.button(
                button,
                offer.label,
                offer.take and partial(self._take, offer.take),
                size=20,
                id=offer.id,
            )
            if offer.person:
                face, meaning = split(meaning, 48, meaning.width - 48, gap=8)
                ui.surface(face, tokens.face(min(ui.pixels(face).size), offer.person), icon=False)
            ui.text(meaning, offer.meaning, 19, align=LEFT)
        foot = page.take_last(48).inflate(-420, 0)
        if len(self.offers) > _ROWS:
            more, foot = split(foot, 1, 1)
            ui.button(more, "Others", self._next_page)
        ui.button(foot, "Back", self.cancel)

    def _next_page(self) -> None:
        self.first = self.first + _ROWS if self.first + _ROWS < len(self.offers) else 0

    def _take(self, take: Callable[[], object]) -> None:
        self.cancel()
        take()
