"""Carries the sea through one action, and writes down what happens."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.rules.naval.events import Diced, Trial, Tried
from game.rules.naval.sea import Order, Sea
from game.rules.naval.ships import Ship

S = TypeVar("S", bound=Sea)
Kept = TypeVar("Kept", bound=Sea, covariant=True)  # a game's scribe serves for the sea's rules
T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Less one such item."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


class Scribe(Generic[Kept]):
    """A `Ship` in hand goes stale as things change, so each change returns her anew."""

    def __init__(self, sea: Kept, chance: Chance) -> None:
        self.sea = sea
        self.chance = chance
        self.events: list[Event] = []

    @property
    def order(self) -> Order:
        assert self.sea.turn.order
        return self.sea.turn.order

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **fields: object) -> None:
        self.sea = replace(self.sea, **fields)

    def change_turn(self, **fields: object) -> None:
        self.change(turn=replace(self.sea.turn, **fields))

    def change_order(self, **fields: object) -> None:
        self.change_turn(order=replace(self.order, **fields))

    def change_ship(self, ship: Ship, **fields: object) -> Ship:
        changed = replace(self.sea.afloat[ship.id], **fields)
        self.change(ships=tuple(changed if old.id == ship.id else old for old in self.sea.ships))
        return changed

    def finish(self, ship: Ship) -> None:
        order = None if self.sea.order_of(ship) else self.sea.turn.order
        self.change_turn(order=order, done=(*self.sea.turn.done, ship.id))

    def attempt(self, ship: Ship, trial: Trial, beat: int, target: int | None = None) -> Tried:
        tried = Tried(ship.id, trial, self.chance.die(), beat, target)
        self.tell(tried)
        return tried

    def dice_off(self, seats: Sequence[int], island: int | None = None) -> int:
        """The seat with the highest black die."""
        throws: list[tuple[int, int]] = []
        while len(seats) > 1:
            rolls = [(seat, self.chance.die()) for seat in seats]
            throws += rolls
            seats = [seat for seat, roll in rolls if roll == max(roll for _, roll in rolls)]
        if throws:
            self.tell(Diced(tuple(throws), seats[0], island))
        return seats[0]


AnyScribe = Scribe[Any]
