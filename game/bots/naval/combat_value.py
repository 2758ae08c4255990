"""Builds maps of what a ship could hit from each square, and what could hit it there.

The geometry is the same in both naval games. Each game's `combat.py` supplies the value of a shot.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache

from game.core.grid import Square
from game.rules.naval import gunnery
from game.rules.naval.danger import ValueByDistance, ValueMap, lines_of_fire
from game.rules.naval.gunnery import Volley
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship


def expected_harm(guns: Volley, harms: Iterable[float]) -> float:
    """Return a volley's mean cost. `harms` prices losing 0, 1... all masts, and then sinking."""
    return sum(chance * harm for chance, harm in zip(gunnery.outcomes(guns), harms, strict=False))


def shot_map(
    state: Sea,
    ship: Ship,
    enemies: Iterable[Ship],
    reach: int,
    gain_against: Callable[[Ship], ValueByDistance],
) -> ValueMap:
    """Return the value of the best shot that `ship` would have from each square."""
    best = defaultdict[Square, float](float)
    for enemy in enemies:
        if not state.out_of_reach(enemy):
            gain = cache(gain_against(enemy))
            for square, value in lines_of_fire(state, enemy.square, reach, ship, gain):
                best[square] = max(best[square], value)
    return best


def threat_map(threats: Iterable[tuple[Square, float]]) -> ValueMap:
    """Return the total harm on each square, from every attacker's (square, harm) pairs."""
    total = defaultdict[Square, float](float)
    for square, harm in threats:
        total[square] += harm
    return total
