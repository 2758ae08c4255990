"""Describes thrown dice, and says whether their luck was out of the ordinary."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil, floor, sqrt
from statistics import fmean, pstdev, pvariance
from typing import NamedTuple

_USUAL = 1.96  # standard deviations, within which 19 results in 20 fall


class Die(NamedTuple):
    name: str
    faces: tuple[int, ...]

    def usual(self, throws: int) -> tuple[float, float]:
        """Return the range in which the average of that many throws falls, 19 times in 20."""
        margin = _USUAL * pstdev(self.faces) / sqrt(throws)
        middle = fmean(self.faces)
        return max(min(self.faces), middle - margin), min(max(self.faces), middle + margin)

    def tally(self, rolls: Sequence[int]) -> list[tuple[str, int, float]]:
        """Return the name, count and expected count of each face, or of each ten on a large die."""
        distinct = sorted(set(self.faces))
        span = 10 if len(distinct) > 10 else 1
        groups = [distinct[first : first + span] for first in range(0, len(distinct), span)]
        return [
            (
                str(group[-1]),
                sum(roll in group for roll in rolls),
                len(rolls) * sum(face in group for face in self.faces) / len(self.faces),
            )
            for group in groups
        ]


class Throw(NamedTuple):
    seat: int
    die: Die
    face: int


class Luck(NamedTuple):
    """Compares the total of some throws, of any mix of dice, with what chance would give."""

    throws: int
    total: int
    expected: float
    deviation: float  # the standard deviation of the total

    @classmethod
    def of(cls, throws: Iterable[Throw], seat: int) -> "Luck":
        own = [throw for throw in throws if throw.seat == seat]
        dice = Counter(throw.die.faces for throw in own).items()
        expected = sum(times * fmean(faces) for faces, times in dice)
        variance = sum(times * pvariance(faces) for faces, times in dice)
        return cls(len(own), sum(throw.face for throw in own), expected, sqrt(variance))

    @property
    def usual(self) -> tuple[int, int]:
        """Return the least and the most that the total comes to, 19 times in 20."""
        margin = _USUAL * self.deviation
        return max(0, ceil(self.expected - margin)), floor(self.expected + margin)

    @property
    def score(self) -> float:
        """Return how lucky it was, on a scale where the usual range is from -1 to 1."""
        return (self.total - self.expected) / (_USUAL * self.deviation) if self.deviation else 0.0
