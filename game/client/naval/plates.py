"""One fleet's deckplates, down the panel."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.client.naval import deckplate, words
from game.client.ui.layout import Column, Layout
from game.client.ui.style import PAPER
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_MOST = 5


class Plates:
    def __init__(self, choose: Callable[[Ship], object]) -> None:
        self.seat: int | None = None  # whose were asked for, if anybody's
        self._choose = choose
        self._first = 0
        self._placed: list[tuple[Rect, Ship]] = []

    def show(self, seat: int | None) -> None:
        self.seat, self._first = seat, 0

    def ship_at(self, pixel: tuple[int, int]) -> Ship | None:
        return next((ship for box, ship in self._placed if box.collidepoint(pixel)), None)

    def arrange(
        self, ui: Layout, page: Column, sea: Sea, ships: Sequence[Ship], selected: Ship | None
    ) -> None:
        paged, self._placed = len(ships) > _MOST, []
        self._first *= self._first < len(ships)
        for ship in ships[self._first :][: _MOST - paged]:
            box, plight = page.take(deckplate.HEIGHT, gap=1), words.plight(sea, ship)
            spent = ship.seat == sea.turn.seat and ship.id in sea.turn.done
            chosen = selected and selected.id == ship.id
            colour = deckplate.SPENT if spent else deckplate.CHOSEN if chosen else PAPER
            note = plight or (ship.card.ability.label if ship.card.ability else "done" * spent)
            choose = partial(self._choose, ship)
            deckplate.small(ui, box, ship, note, choose, colour, urgent=bool(plight))
            self._placed.append((ui.pixels(box), ship))
        if paged:
            turn = partial(setattr, self, "_first", self._first + _MOST - 1)
            ui.button(page.take(36, gap=1), f"More of these {len(ships)} ships", turn, size=18)
        page.take(4)
