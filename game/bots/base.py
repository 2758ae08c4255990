"""Defines the `Bot` protocol, the level names and the random bot."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from game.core.chance import Seeded

Action = TypeVar("Action")
Stop = Callable[[], bool]

LEVELS = ("random", "easy", "normal", "hard")


class Bot(Protocol):
    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        """Return one of the legal actions. A searching bot answers early once `stop()` is true."""


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._rng = Seeded(seed)

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        if not legal:
            raise ValueError("there is no action to choose from")
        return self._rng.choice(legal)
