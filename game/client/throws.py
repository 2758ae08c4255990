"""Dice that have been thrown, and whether their luck was out of the ordinary."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple


class Die(NamedTuple):
    name: str
    faces: tuple[int, ...]

    def usual(self, throws: int) -> tuple[float, float]:
        """Where the average of that many falls, 19 times in 20."""
        margin = 1.96 * pstdev(self.faces) / sqrt(throws)
        middle = fmean(self.faces)
        return max(min(self.faces), middle - margin), min(max(self.faces), middle + margin)

    def tally(self, rolls: Sequence[int]) -> list[tuple[str, int, float]]:
        """For each face, or each ten of many: its name, and how often it fell and was due."""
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
