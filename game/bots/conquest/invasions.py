"""Plans which ships with armies aboard attack which enemy coast together."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.bots.conquest.evaluation import Evaluator
from game.rules.conquest import battles
from game.rules.conquest.state import aboard
from game.rules.naval import sailing
from game.rules.naval.ships import Ship

_CONVOYS = 3
_FAR_COASTS = 12  # that are thought of, when no enemy's is near
_PATIENCE = 0.68  # low, since the ship and her armies are idle, and a far coast will change
_WINDING = 1.15  # how much longer a voyage is than its miles say
_FREED = 2.0  # the worth, for each army, of having it at work and its place aboard empty
_HURRY = 0.06  # taken off the patience while more armies wait for these ships to come back
_LONGEST = 6  # turns; by then the coast will have changed
_GUARDED = 9  # squares from a coast within which enemy ships guard it
_GUN_DISCOUNT = 0.92  # scales an invasion's value, for each gun that guards the coast


class Invasion(NamedTuple):
    worth: float  # now, for all its ships together
    land: int
    ships: tuple[int, ...]


def prize(evaluator: Evaluator, force: int, land: int, *, warned: bool) -> float:
    """Return the value of landing that force. A `warned` coast may be stronger by then."""
    holding, weights = evaluator.state.holdings[land], evaluator.weights
    now, later = (battles.odds(force, holding.armies + more, holding.walls) for more in (0, warned))
    wins = (now.wins + later.wins) / 2
    last = evaluator.scoring and not evaluator.rounds_left
    if (
        last
        or evaluator.must_take(land)
        or (evaluator.overwhelming and force >= battles.ATTACK_DICE)
    ):
        return force + wins * evaluator.worth[land]
    # Armies that have come so far, or have nothing else to do, are risked more readily.
    min_odds = (
        weights.min_odds - (0.1 if warned else 0.25) - 0.15 * (evaluator.idle_armies > 2 * force)
    )
    inland = weights.territory / 4 * now.survivors * bool(evaluator.lands[land].borders)
    return (
        wins * (evaluator.worth[land] + weights.card + inland + _FREED * force) * (wins >= min_odds)
    )


@lru_cache(maxsize=1)
def planned(evaluator: Evaluator) -> dict[int, Invasion]:
    """Return each ship's invasion, by ship id.

    The best is chosen first, then the next from the rest.
    """
    left = [ship for ship in evaluator.fleet if aboard(ship) and ship.masts]
    found: dict[int, Invasion] = {}
    for _ in range(_CONVOYS):
        if best := best_invasion(evaluator, left):
            found |= dict.fromkeys(best.ships, best)
            left = [ship for ship in left if ship.id not in best.ships]
    return found


def best_invasion(evaluator: Evaluator, ships: list[Ship]) -> Invasion | None:
    speeds, best = (
        {s.id: max(1.0, sailing.speed(evaluator.state, s)) / _WINDING for s in ships},
        None,
    )
    patience = _PATIENCE - _HURRY * evaluator.backlog
    coasts = dict.fromkeys(land for s in ships for land in evaluator.chart.coasts_near(s.square))
    if ships and not any(evaluator.hostile[land] for land in coasts):
        far = (n for n, land in enumerate(evaluator.lands) if land.beaches and evaluator.hostile[n])
        coasts = dict.fromkeys(islice(far, _FAR_COASTS))
    for land in coasts:
        if not evaluator.hostile[land]:
            continue
        nearest = sorted((evaluator.miles(land, s.square) / speeds[s.id], s.id, s) for s in ships)
        force = 0
        for count, (turns, _, ship) in enumerate(nearest[: len(evaluator.lands[land].beaches)], 1):
            if turns > min(_LONGEST, evaluator.rounds_left + evaluator.options.swift_landings):
                break
            force += aboard(ship)
            worth = prize(evaluator, force, land, warned=turns > 0) * patience**turns
            if not worth:
                continue
            worth *= sum(evaluator.persistence(s, land) for _, _, s in nearest[:count]) / count
            if worth > (best.worth if best else 0):
                worth *= _safety(evaluator, land) if turns > 1 else 1
            if worth > (best.worth if best else 0):
                best = Invasion(worth, land, tuple(number for _, number, _ in nearest[:count]))
    return best


def _safety(evaluator: Evaluator, land: int) -> float:
    guards = (s for s in evaluator.enemies if evaluator.miles(land, s.square) < _GUARDED)
    guns = sum(len(ship.guns) for ship in guards) + 2 * evaluator.state.holdings[land].walls
    return _GUN_DISCOUNT**guns
