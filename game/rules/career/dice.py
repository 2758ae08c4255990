"""Ten-sided dice, which are all that this game has, and the ways they are read."""

from collections.abc import Mapping, Sequence
from math import comb
from typing import NamedTuple, TypeVar

from game.core.chance import Chance

T = TypeVar("T")
Span = tuple[int, int]

_FACES = (1,) * 10


def d10(chance: Chance) -> int:
    return chance.pick(_FACES) or 10


def percentile(chance: Chance) -> int:
    return chance.pick(_FACES) * 10 + chance.pick(_FACES) or 100


def new_tens(chance: Chance, roll: int) -> int:
    """That percentile, with one of its dice rolled again."""
    return d10(chance) % 10 * 10 + roll % 10 or 100


def between(chance: Chance, span: Span) -> int:
    least, most = span
    return least + (percentile(chance) - 1) * (most - least + 1) // 100


def any_of(chance: Chance, options: Sequence[T]) -> T:
    return options[between(chance, (0, len(options) - 1))] if len(options) > 1 else options[0]


def shuffled(chance: Chance, things: Sequence[T]) -> list[T]:
    cup, drawn = list(things), []
    while cup:
        drawn.append(cup.pop(any_of(chance, range(len(cup)))))
    return drawn


def look_up(chance: Chance, table: Mapping[T, int]) -> T:
    """A row, as likely as its share."""
    left = (percentile(chance) - 1) * sum(table.values()) // 100
    for row, share in table.items():
        if (left := left - share) < 0:
            return row
    raise ValueError("the table has no shares")


class Odds(NamedTuple):
    """A chance in 100, and how it comes about."""

    check: str
    title: str
    base: int
    reasons: tuple[tuple[str, int], ...]
    percent: int

    @property
    def share(self) -> float:
        return self.percent / 100


def spread(tries: int, share: float) -> list[float]:
    """The chance of each number of successes."""
    return [comb(tries, n) * share**n * (1 - share) ** (tries - n) for n in range(tries + 1)]
