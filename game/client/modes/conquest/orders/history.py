"""Remembers the standing orders as they were before each action, so that undo restores them."""

from typing import NamedTuple

from game.client.modes.conquest.orders.standing_orders import StandingOrders
from game.client.modes.conquest.orders.tasks import March, Task


class _Snapshot(NamedTuple):
    length: int  # of the match's log
    tasks: dict[int, Task]
    marches: list[March]
    clicked: bool  # a click followed, and not a step that an earlier click led to


class OrderHistory:
    def __init__(self, orders: StandingOrders) -> None:
        self._orders = orders
        self._snapshots: list[_Snapshot] = []

    def note(self, length: int, *, clicked: bool) -> None:
        """Keep the orders as they are, before something that may change them."""
        if self._is_current(length):
            clicked |= self._snapshots.pop().clicked
        orders = self._orders
        self._snapshots.append(_Snapshot(length, {**orders.tasks}, [*orders.marches], clicked))

    def undo_order(self, length: int) -> bool:
        """Take back an order that has led to no action yet, and return whether there was one."""
        while self._is_current(length):
            self._snapshots.pop()
        return self.rewind(length)

    def last_click(self, length: int) -> int:
        """Return the log's length at the last click that led to an action, or else `length`."""
        earlier = (s.length for s in reversed(self._snapshots) if s.clicked and s.length < length)
        return next(earlier, length)

    def rewind(self, length: int) -> bool:
        """Restore the last orders that were noted at that length, and return whether any were."""
        self._snapshots = [each for each in self._snapshots if each.length <= length]
        if not self._snapshots or self._snapshots[-1].length < length:
            return False
        _, self._orders.tasks, self._orders.marches, _ = self._snapshots.pop()
        return True

    def _is_current(self, length: int) -> bool:
        now = length, self._orders.tasks, self._orders.marches
        return bool(self._snapshots) and self._snapshots[-1][:3] == now
