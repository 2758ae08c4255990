"""Limits how many nodes a search may visit."""

from game.bots.base import Stop


class BudgetExhausted(Exception):
    """Unwinds a search that has spent its budget."""


class Budget:
    """Counts nodes and not seconds, so that a seeded game repeats on any machine."""

    def __init__(self, nodes: int, stop: Stop | None = None, stop_interval: int = 512) -> None:
        self.spent = 0
        self._nodes = nodes
        self._stop = stop
        self._stop_interval = stop_interval
        self._next_check = min(nodes, stop_interval)

    def spend(self) -> None:
        self.spent += 1
        if self.spent > self._next_check:
            if self.spent > self._nodes or (self._stop and self._stop()):
                raise BudgetExhausted
            self._next_check = min(self._nodes, self.spent + self._stop_interval)
