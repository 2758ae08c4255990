"""Draw all luck through one method, `pick`, so it can be recorded, scripted and enumerated."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")
Outcome = TypeVar("Outcome", bound=Hashable)


def derive_seed(*parts: int | str) -> int:
    """Return a number that depends on these parts alone, and is the same on every machine."""
    return _digest(":".join(map(str, parts)))


def _digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) >> 1


class Chance(ABC):
    @abstractmethod
    def pick(self, weights: Sequence[int]) -> int:
        """Return an index into the weights, each index being as likely as its weight."""

    def choice(self, options: Sequence[T]) -> T:
        return options[self.pick([1] * len(options))]

    def die(self, faces: int = 6) -> int:
        return self.choice(range(1, faces + 1))


class Seeded(Chance):
    """Computes each pick from the seed and the position, and records it in `rolls`."""

    def __init__(self, seed: int, position: int = 0) -> None:
        self.seed = seed
        self.position = position
        self.rolls: list[int] = []

    def pick(self, weights: Sequence[int]) -> int:
        totals = list(accumulate(weights))
        roll = bisect_right(totals, _digest(f"{self.seed}:{self.position}") % totals[-1])
        self.position += 1
        self.rolls.append(roll)
        return roll


class ScriptError(Exception):
    """Reports that a pick was asked for which the script does not have."""

    def __init__(self, weights: Sequence[int]) -> None:
        super().__init__("the recorded rolls do not fit")
        self.weights = weights


class Scripted(Chance):
    """Gives the picks it was told to, and keeps the likelihood of them all."""

    def __init__(self, rolls: Iterable[int] = ()) -> None:
        self.left = list(rolls)
        self.likelihood = Fraction(1)

    def pick(self, weights: Sequence[int]) -> int:
        if not self.left or self.left[0] not in range(len(weights)) or not weights[self.left[0]]:
            raise ScriptError(weights)
        roll = self.left.pop(0)
        self.likelihood *= Fraction(weights[roll], sum(weights))
        return roll


def odds(resolve: Callable[[Chance], Outcome]) -> dict[Outcome, Fraction]:
    """Return the exact chance of each outcome, by resolving every way that the picks can fall."""
    found: dict[Outcome, Fraction] = {}
    scripts: list[tuple[int, ...]] = [()]
    for script in scripts:  # grows as further picks come to light
        chance = Scripted(script)
        try:
            outcome = resolve(chance)
        except ScriptError as error:
            scripts += [(*script, roll) for roll, weight in enumerate(error.weights) if weight]
        else:
            found[outcome] = found.get(outcome, Fraction()) + chance.likelihood
    return found
