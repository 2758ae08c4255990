"""Builds the next `Sea` and its events while one action is applied."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core.transition import Transition
from game.rules.naval.events import Diced, Trial, Tried
from game.rules.naval.sea import Order, Sea
from game.rules.naval.ships import Ship

Sea_co = TypeVar("Sea_co", bound=Sea, covariant=True)
T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Return `items` with the first occurrence of `item` removed."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


class NavalTransition(Transition[Sea_co]):
    """Adds updates for the turn, the order and the ships, and the rolls of the black die."""

    @property
    def order(self) -> Order:
        assert self.state.turn.order
        return self.state.turn.order

    def update_turn(self, **fields: object) -> None:
        self.update(turn=replace(self.state.turn, **fields))

    def update_order(self, **fields: object) -> None:
        self.update_turn(order=replace(self.order, **fields))

    def update_ship(self, ship: Ship, **fields: object) -> Ship:
        """Change the ship's fields and return the new `Ship`. The one passed in is out of date."""
        changed = replace(self.state.afloat[ship.id], **fields)
        self.update(ships=tuple(changed if old.id == ship.id else old for old in self.state.ships))
        return changed

    def finish(self, ship: Ship) -> None:
        """Mark the ship as done for this turn, and close its order if it has one."""
        order = None if self.state.order_of(ship) else self.state.turn.order
        self.update_turn(order=order, done=(*self.state.turn.done, ship.id))

    def attempt(self, ship: Ship, trial: Trial, beat: int, target: int | None = None) -> Tried:
        """Roll the black die against `beat`, and emit and return the outcome."""
        tried = Tried(ship.id, trial, self.chance.die(), beat, target)
        self.emit(tried)
        return tried

    def dice_off(self, seats: Sequence[int], island: int | None = None) -> int:
        """Roll the black die for each seat, again on a tie, and return the seat that won."""
        throws: list[tuple[int, int]] = []
        while len(seats) > 1:
            rolls = [(seat, self.chance.die()) for seat in seats]
            throws += rolls
            seats = [seat for seat, roll in rolls if roll == max(roll for _, roll in rolls)]
        if throws:
            self.emit(Diced(tuple(throws), seats[0], island))
        return seats[0]


AnyTransition = NavalTransition[Any]
