"""Defines how a player selects, drags and cycles through ships, in any game that has them.

A click goes through two steps. `intent_at` says what it would mean, which is also what the advice
line and the marks show beforehand. `start` then turns that intent into an action.
"""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from game.core.grid import Square

Ship = TypeVar("Ship")
Order = TypeVar("Order")  # a game's own intents, such as a move or a course


class Select(NamedTuple):
    ship: int


class Refusal(NamedTuple):
    reason: str


class BaseShipController(ABC, Generic[Ship, Order]):
    def __init__(self) -> None:
        self.ready: list[Ship] = []  # the ships that can be given an order
        self.dragged: Ship | None = None
        self._press_used = False  # the press that began the drag has selected her already
        self._chosen: int | None = None  # the id of the ship that the player last selected

    @abstractmethod
    def id_of(self, ship: Ship) -> int: ...

    @abstractmethod
    def ship_on(self, square: Square) -> Ship | None: ...

    @property
    @abstractmethod
    def selected(self) -> Ship | None:
        """Return the ship that the next order goes to."""

    @abstractmethod
    def intent_at(self, square: Square) -> Order | Select | Refusal:
        """Return what a click on the square would mean, without changing anything."""

    def intent_to_select(self, ship: Ship) -> Select | Refusal:
        return Select(self.id_of(ship))

    def intent_to_cycle(self) -> Select | Refusal:
        """Return the intent to select the ready ship that comes after the selected one."""
        if not self.ready:
            return Refusal("No ship has anything left to do.")
        index = self.ready.index(self.selected) + 1 if self.selected in self.ready else 0
        return self.intent_to_select(self.ready[index % len(self.ready)])

    def choose(self, ship: Ship | None) -> None:
        """Select a ship, or with None let go of the player's choice."""
        self._chosen = None if ship is None else self.id_of(ship)

    def can_drag(self, ship: Ship) -> bool:
        return ship in self.ready

    def draggable_on(self, square: Square | None) -> Ship | None:
        ship = self.ship_on(square) if square else None
        return ship if ship is not None and self.can_drag(ship) else None

    def grab(self, square: Square | None, *, just_selected: bool = False) -> bool:
        """Begin to drag the selected ship if she is on the square, and return whether she is."""
        ship = self.draggable_on(square)
        self.dragged = ship if ship == self.selected else None
        self._press_used = just_selected
        return self.dragged is not None

    def drop(self, square: Square | None) -> bool:
        """End a drag, and return whether it counts as a click on the square where it ended."""
        ship, self.dragged = self.dragged, None
        if ship is None or square is None or ship != self.selected:
            return False
        return self.ship_on(square) != ship or not self._press_used
