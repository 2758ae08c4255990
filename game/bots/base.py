"""What every mode's bots have in common."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from game.core.chance import Seeded

Action = TypeVar("Action")
Stop = Callable[[], bool]

LEVELS = ("random", "easy", "normal", "hard")


class Bot(Protocol):
    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        """One of the legal actions. A bot that thinks answers early once `stop()` is true."""


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._whim = Seeded(seed)

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        if not legal:
            raise ValueError("there is no action to choose from")
        return self._whim.choice(legal)


class OutOfTime(Exception):
    """Unwinds a search that has spent its budget."""


class Budget:
    """Counts nodes and not seconds, so that a seeded game repeats on any machine."""

    _STOP_INTERVAL = 512

    def __init__(self, nodes: int, stop: Stop | None = None) -> None:
        self.spent = 0
        self._nodes = nodes
        self._stop = stop
        self._next_check = min(nodes, self._STOP_INTERVAL)

    def spend(self) -> None:
        self.spent += 1
        if self.spent > self._next_check:
            if self.spent > self._nodes or (self._stop and self._stop()):
                raise OutOfTime
            self._next_check = min(self._nodes, self.spent + self._STOP_INTERVAL)
