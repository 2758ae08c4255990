"""Works out what enemies could do to a ship on their next turn, moving before they fire."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from game.core.grid import Square
from game.rules.naval import gunnery, harbour, routes, sailing
from game.rules.naval.sea import Sea, Turn
from game.rules.naval.ships import Ship, Shore

ValueMap = dict[Square, float]
ValueByDistance = Callable[[int], float]


class Threat(NamedTuple):
    """Gives one enemy's chances, if she steers as well as her dice allow for each in turn."""

    enemy: Ship
    hits: float  # to fell at least one mast, or to sink a derelict
    dismasts: float  # to fell them all
    sinks: float


def threats_at(sea: Sea, ship: Ship, square: Square) -> list[Threat]:
    """Return each enemy that could hit the ship if she ended her turn there, the likeliest first.

    Only guns are counted, and every other ship is taken to lie still.
    """
    there, moved = sea.supposing(ship, square)
    if there.out_of_reach(moved):
        return []
    enemies = (enemy for enemy in there.ships if there.hostile(ship.seat, enemy.seat))
    threats = (_threat(there, enemy, moved, fled=square != ship.square) for enemy in enemies)
    return sorted((each for each in threats if each.hits), key=lambda each: -each.hits)


def chance_of_a_hit(threats: list[Threat]) -> float:
    """Return the chance that at least one of those enemies hits."""
    return 1 - prod(1 - threat.hits for threat in threats)


def danger_from(sea: Sea, enemy: Ship, ship: Ship) -> ValueMap:
    """Return the chance that one enemy would hit the ship next turn, on each square in danger.

    It counts only her surest way to each shot, so `threats_at` may give a little more.
    """
    turn, enemy = _next_turn(sea, enemy)
    harm = cache(lambda far: 1 - gunnery.outcomes(gunnery.volley(turn, enemy, ship, far))[0])
    found = threat_from(turn, enemy, firing_squares(turn, enemy), ship, harm)
    return {at: chance for at, chance in found.items() if chance and not sea.hides(ship, at)}


def firing_squares(sea: Sea, enemy: Ship) -> ValueMap:
    """Return each square that the enemy might fire from, with her chance of getting there."""
    if _draws_next_turn(sea, enemy):
        return {}
    origins = routes.prospects(sea, enemy) if _moves_and_fires(sea, enemy) else {enemy.square: 1.0}
    return {at: chance for at, chance in origins.items() if not sea.hides(enemy, at)}


def lines_of_fire(
    sea: Sea, origin: Square, reach: int, ship: Ship, value: ValueByDistance
) -> Iterator[tuple[Square, float]]:
    """Yield each square in range of `origin` with a shot's value. `ship` blocks no line."""
    for square, distance in gunnery.sightlines(sea, origin, reach, ship):
        yield square, value(distance)


def threat_from(
    sea: Sea, enemy: Ship, origins: Mapping[Square, float], ship: Ship, harm: ValueByDistance
) -> ValueMap:
    """Return the worst harm that one enemy could do to `ship` on each square.

    `origins` maps each square that the enemy might fire from to its chance of getting there.
    """
    worst, reach = defaultdict[Square, float](float), gunnery.longest_range(enemy)
    for origin, chance in origins.items():
        for square, value in lines_of_fire(sea, origin, reach, ship, harm):
            worst[square] = max(worst[square], chance * value)
    return worst


def _threat(sea: Sea, enemy: Ship, ship: Ship, *, fled: bool) -> Threat:
    if _draws_next_turn(sea, enemy):
        return Threat(enemy, 0.0, 0.0, 0.0)
    sea, enemy = _next_turn(sea, enemy)
    if fled and enemy.pinned == ship.id:
        enemy = replace(enemy, pinned=None)
    outcomes = cache(lambda far: gunnery.outcomes(gunnery.volley(sea, enemy, ship, far)))
    lines = gunnery.sightlines(sea, ship.square, gunnery.longest_range(enemy), enemy)
    shots = {at: outcomes(far) for at, far in lines if not sea.hides(enemy, at)}

    def chance(least_harm: int) -> float:
        worth = {at: sum(shares[least_harm:]) for at, shares in shots.items()}
        if not (any(worth.values()) and _moves_and_fires(sea, enemy)):
            return worth.get(enemy.square, 0.0)
        dice = len(sailing.dice(enemy))
        navigator = routes.Navigator(sea, enemy, lambda at: worth.get(at, 0.0), lambda _: 0.0, dice)
        return navigator.expected_value()

    if not (hits := chance(1)):
        return Threat(enemy, 0.0, 0.0, 0.0)
    return Threat(enemy, hits, chance(ship.masts) if ship.masts else 0.0, chance(ship.masts + 1))


def _next_turn(sea: Sea, enemy: Ship) -> tuple[Sea, Ship]:
    """Return the state and the enemy as they will be once her turn has begun."""
    enemy = harbour.jury_rigged(enemy)
    ships = tuple(enemy if ship.id == enemy.id else ship for ship in sea.ships)
    return replace(sea, ships=ships, turn=Turn(enemy.seat)), enemy


def _moves_and_fires(sea: Sea, enemy: Ship) -> bool:
    return sea.has_captain(enemy) and sailing.is_free_to_move(sea, enemy)


def _draws_next_turn(sea: Sea, enemy: Ship) -> bool:
    """Return whether the quick start will keep the enemy ashore for her next turn."""
    island = sea.island_of(enemy)
    waiting = not sea.options.full and enemy.shore is Shore.DOCKED and enemy.room > 0
    return waiting and island is not None and sea.piles[island] > 0
