"""Roll and read ten-sided dice, which are the game's only source of chance."""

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
    """Roll two dice as tens and units, and return 1 to 100."""
    return chance.pick(_FACES) * 10 + chance.pick(_FACES) or 100


def reroll_tens(chance: Chance, roll: int) -> int:
    """Return the percentile roll with its tens die rolled again."""
    return d10(chance) % 10 * 10 + roll % 10 or 100


def roll_between(chance: Chance, span: Span) -> int:
    """Return a number spread evenly over the span, both ends included."""
    least, most = span
    return least + (percentile(chance) - 1) * (most - least + 1) // 100


def any_of(chance: Chance, options: Sequence[T]) -> T:
    """Return one of the options at random. A single option takes no roll."""
    return options[roll_between(chance, (0, len(options) - 1))] if len(options) > 1 else options[0]


def shuffled(chance: Chance, things: Sequence[T]) -> list[T]:
    remaining, drawn = list(things), []
    while remaining:
        drawn.append(remaining.pop(any_of(chance, range(len(remaining)))))
    return drawn


def roll_on_table(chance: Chance, table: Mapping[T, int]) -> T:
    """Return a random row of the table, each as likely as its share."""
    left = (percentile(chance) - 1) * sum(table.values()) // 100
    for row, share in table.items():
        if (left := left - share) < 0:
            return row
    raise ValueError("the table has no shares")


class Odds(NamedTuple):
    """Holds a check's chance in 100, and the base and reasons that add up to it."""

    check: str
    title: str
    base: int
    reasons: tuple[tuple[str, int], ...]
    percent: int

    @property
    def probability(self) -> float:
        return self.percent / 100


def binomial(tries: int, probability: float) -> list[float]:
    """Return the probability of each number of successes, from 0 to `tries`."""
    miss = 1 - probability
    return [comb(tries, n) * probability**n * miss ** (tries - n) for n in range(tries + 1)]
