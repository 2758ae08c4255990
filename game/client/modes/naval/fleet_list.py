"""Lists one fleet's ships down the panel."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.client.modes.naval import ship_card, words
from game.client.ui.layout import Column, Layout
from game.client.ui.style import PAPER
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_MAX_ROWS = 5


class FleetList:
    def __init__(self, choose: Callable[[Ship], object]) -> None:
        self.seat: int | None = None  # the fleet that the player asked to see, if any
        self._choose = choose
        self._first = 0
        self._followed: int | None = None  # the ship that was selected at the last layout
        self._placed: list[tuple[Rect, Ship]] = []

    def show(self, seat: int | None) -> None:
        self.seat, self._first = seat, 0

    def ship_at(self, pixel: tuple[int, int]) -> Ship | None:
        return next((ship for box, ship in self._placed if box.collidepoint(pixel)), None)

    def build_ui(
        self, ui: Layout, page: Column, sea: Sea, ships: Sequence[Ship], selected: Ship | None
    ) -> None:
        paged, self._placed = len(ships) > _MAX_ROWS, []
        self._first *= self._first < len(ships)
        numbers, chosen_id = [ship.id for ship in ships], selected.id if selected else None
        if (
            paged and chosen_id != self._followed and selected and chosen_id in numbers
        ):  # turn to her page
            self._first = numbers.index(selected.id) // (_MAX_ROWS - 1) * (_MAX_ROWS - 1)
        self._followed = chosen_id
        for ship in ships[self._first :][: _MAX_ROWS - paged]:
            box, plight = page.take(ship_card.HEIGHT, gap=1), words.plight(sea, ship)
            spent = ship.seat == sea.turn.seat and ship.id in sea.turn.done
            chosen = selected and selected.id == ship.id
            colour = ship_card.SPENT if spent else ship_card.CHOSEN if chosen else PAPER
            note = plight or (ship.card.ability.label if ship.card.ability else "done" * spent)
            choose = partial(self._choose, ship)
            ship_card.small(ui, box, ship, note, choose, colour, urgent=bool(plight))
            self._placed.append((ui.pixels(box), ship))
        if paged:
            turn = partial(setattr, self, "_first", self._first + _MAX_ROWS - 1)
            ui.button(page.take(36, gap=1), f"More of these {len(ships)} ships", turn, size=18)
        page.take(4)
