"""Define an action, and the groups in which actions are offered and handled."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.state import State


class Action(Struct, frozen=True):
    """Describes one choice that the player is offered. `str` gives its notation."""

    verb: str
    what: str = ""
    count: int | None = None
    mark: int = 0  # the index of the foe that it is aimed at

    # These terms of the offer are no part of the notation.
    gold: int = 0  # what it costs from the ship's purse; less than 0 if it pays
    days: int = 0
    barred: str = ""  # why it is not legal

    def __str__(self) -> str:
        count = "" if self.count is None else str(self.count)
        return " ".join(filter(None, (self.verb, self.what, count, "consort" * self.mark)))


class ActionGroup(NamedTuple):
    """Pairs a function that offers actions, barred ones included, with their handlers.

    A handler is called after the action's gold has been paid.
    """

    offers: Callable[[State], Iterable[Action]]
    handlers: Mapping[str, Callable[[CareerTransition, Action], None]]  # by verb


def first_reason(*causes: tuple[object, str]) -> str:
    """Return the text of the first (condition, text) pair that holds, or "" if none does."""
    return next((words for holds, words in causes if holds), "")


def handy_amounts(most: int, *sizes: int) -> list[int]:
    """Return the amounts to offer: each size that is below `most`, and then `most` itself."""
    return [size for size in sizes if size < most] + [most] * (most > 0)
