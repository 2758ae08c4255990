"""Compares the dice of a battle on land, and computes its exact odds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

ATTACK_DICE, DEFENCE_DICE = 3, 2


class Odds(NamedTuple):
    wins: float
    survivors: float  # on average, when the attacker wins


def losses(attack: Sequence[int], defence: Sequence[int]) -> tuple[int, int]:
    """Return the attacker's and defender's losses.

    Highest meets highest, and ties go to the defender.
    """
    pairs = zip(sorted(attack, reverse=True), sorted(defence, reverse=True), strict=False)
    won = [ours > theirs for ours, theirs in pairs]
    return won.count(False), won.count(True)


def defence_dice(armies: int, walls: int) -> int:
    """Return the number of defending dice. A fort rolls only when the armies have fallen."""
    return min(DEFENCE_DICE, armies or walls)


@cache
def roll_odds(attack: int, defence: int) -> dict[tuple[int, int], float]:
    """Return the chance of each pair of losses, for those numbers of dice."""
    throws = product(range(1, 7), repeat=attack + defence)
    found = Counter(losses(throw[:attack], throw[attack:]) for throw in throws)
    return {lost: count / found.total() for lost, count in found.items()}


@lru_cache(maxsize=4096)
def odds(attackers: int, armies: int, walls: int = 0, keep: int = 0) -> Odds:
    """Return the odds of rolling the most dice for as long as over `keep` attackers are left."""
    chances: defaultdict[tuple[int, int], float] = defaultdict(float)
    chances[attackers, armies + walls] = 1.0
    for ours in range(attackers, keep, -1):
        for theirs in range(armies + walls, 0, -1):
            if chance := chances.get((ours, theirs)):
                dice = min(ATTACK_DICE, ours), defence_dice(max(0, theirs - walls), theirs)
                for (lost, killed), share in roll_odds(*dice).items():
                    chances[ours - lost, theirs - killed] += chance * share
    won = {ours: chance for (ours, theirs), chance in chances.items() if ours and not theirs}
    wins = sum(won.values())
    return Odds(wins, sum(ours * chance for ours, chance in won.items()) / wins if wins else 0)
