"""Which laden ships are to fall on which enemy coast together."""

from functools import lru_cache
from typing import NamedTuple

from game.bots.conquest.appraisal import FAR, Appraisal
from game.rules.conquest import battles
from game.rules.conquest.state import aboard
from game.rules.naval import sailing
from game.rules.naval.ships import Ship

_CONVOYS = 3
_PATIENCE = 0.8
_HURRY = 0.06  # less, while more armies wait for these ships to come back
_LONGEST = 6  # turns; by then the coast will have changed
_GUARDED = 9  # squares from a coast within which enemy ships guard it
_A_GUN = 0.92  # what is left of its worth, for each gun that does


class Descent(NamedTuple):
    worth: float  # now, for all its ships together
    land: int
    ships: tuple[int, ...]


def prize(of: Appraisal, force: int, land: int, *, warned: bool) -> float:
    """What landing that many is worth. A coast that sees them coming may be stronger by then."""
    holding, doctrine = of.state.holdings[land], of.doctrine
    now, later = (battles.odds(force, holding.armies + more, holding.walls) for more in (0, warned))
    wins = (now.wins + later.wins) / 2
    if of.all_in or (of.overwhelming and force >= battles.ATTACK_DICE):
        return force + wins * of.worth[land]
    # Armies that have come so far, or have nothing else to do, are risked more readily.
    nerve = doctrine.nerve - (0.1 if warned else 0.25) - 0.15 * (of.idle_armies > 2 * force)
    inland = doctrine.territory / 4 * now.survivors * bool(of.lands[land].borders)
    return wins * (of.worth[land] + doctrine.card + inland) * (wins >= nerve)


@lru_cache(maxsize=1)
def descents(of: Appraisal) -> dict[int, Descent]:
    """By ship. The best is settled first, and the next from the ships that are left."""
    left = [ship for ship in of.fleet if aboard(ship) and ship.masts]
    found: dict[int, Descent] = {}
    for _ in range(_CONVOYS):
        if best := best_descent(of, left):
            found |= dict.fromkeys(best.ships, best)
            left = [ship for ship in left if ship.id not in best.ships]
    return found


def best_descent(of: Appraisal, ships: list[Ship]) -> Descent | None:
    speeds, best = {s.id: max(1.0, sailing.speed(of.state, s)) for s in ships}, None
    patience = _PATIENCE - _HURRY * of.backlog
    for land, each in enumerate(of.lands) if ships else ():
        if not (of.hostile[land] and each.beaches):
            continue
        miles, force, resolve = of.miles(land), 0, 0.0
        guns = sum(len(s.guns) for s in of.enemies if miles.get(s.square, FAR) < _GUARDED)
        safety = _A_GUN ** (guns + 2 * of.state.holdings[land].walls)
        nearest = sorted((miles.get(s.square, FAR) / speeds[s.id], s.id, s) for s in ships)
        for count, (turns, _, ship) in enumerate(nearest[: len(each.beaches)], 1):
            force, resolve = force + aboard(ship), resolve + of.resolve(ship, land)
            if turns > min(_LONGEST, of.rounds_left):
                break
            worth = prize(of, force, land, warned=turns > 0) * patience**turns * resolve / count
            worth *= safety if turns > 1 else 1
            if worth > (best.worth if best else 0):
                best = Descent(worth, land, tuple(number for _, number, _ in nearest[:count]))
    return best
