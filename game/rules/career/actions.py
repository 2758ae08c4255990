"""A decision, and the desks at which decisions are offered and carried out."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from game.rules.career.scribe import Scribe
from game.rules.career.state import State


class Action(Struct, frozen=True):
    verb: str
    what: str = ""
    count: int | None = None
    mark: int = 0  # which of two enemies, from 0

    # The terms on which it is offered, which are no part of its notation.
    gold: int = 0  # what it costs from the ship's purse; less than 0 if it pays
    days: int = 0
    barred: str = ""  # why it is not legal

    def __str__(self) -> str:
        count = "" if self.count is None else str(self.count)
        return " ".join(filter(None, (self.verb, self.what, count, "consort" * self.mark)))


class Desk(NamedTuple):
    """Offers a kind of business, what is barred included, and does it once it is paid for."""

    offers: Callable[[State], Iterable[Action]]
    deeds: Mapping[str, Callable[[Scribe, Action], None]]  # by verb


def unless(*causes: tuple[object, str]) -> str:
    """The words for the first cause that holds."""
    return next((words for holds, words in causes if holds), "")


def lots(most: int, *sizes: int) -> list[int]:
    """Handy amounts of a thing, up to all of it."""
    return [size for size in sizes if size < most] + [most] * (most > 0)
