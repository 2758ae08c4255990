"""Decides the war on land: where free armies go, what is attacked, and which armies march."""

from collections.abc import Iterable

from game.bots.conquest.evaluation import RESERVE, Evaluator
from game.rules.conquest import battles
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.options import ARMY
from game.rules.conquest.state import Detachment

_SURE = 0.9


def placement_value(evaluator: Evaluator, land: int) -> float:
    """Return the value of one more army there.

    A coast adds to it, since idle armies can take ship.
    """
    return (
        evaluator.influence[land]
        + 0.3 * bool(evaluator.lands[land].beaches)
        + 0.5 * (land == evaluator.state.harbour(evaluator.seat))
    )


def attack_value(evaluator: Evaluator, force: int, land: int) -> float:
    """Return the value of attacking with that force, or 0 if the odds are too poor."""
    odds, weights = evaluator.odds(force, land), evaluator.weights
    if odds < weights.min_odds and force >= battles.ATTACK_DICE and evaluator.overwhelming:
        return float(force)
    card = weights.card * (
        not evaluator.state.campaign.conquered and land in evaluator.state.waters.territories
    )
    prize = evaluator.worth[land] + card
    min_odds = weights.min_odds - min(0.17, 0.005 * prize) - 0.15 * evaluator.scoring
    return odds * prize / (1 + 0.15 * evaluator.defence(land)) if odds >= min_odds else 0.0


def kept(evaluator: Evaluator, origin: int, target: int, *, wary: bool) -> int:
    """Return the armies that stay out of an attack. None is kept against the target itself."""
    others = (near for near in evaluator.lands[origin].borders if near != target)
    exposed = wary and any(map(evaluator.strike_force, others))
    return max(evaluator.guard(origin), (evaluator.garrison[origin] + 1) // 2 * exposed)


def forces(evaluator: Evaluator, *, wary: bool) -> dict[int, dict[int, int]]:
    """Return the armies that can be spared to attack each enemy land, by where they stand."""
    state, found = evaluator.state, dict[int, dict[int, int]]()
    for origin in evaluator.held:
        spare, armies = state.spare(origin), state.holdings[origin].armies
        for target in evaluator.lands[origin].borders if spare else ():
            if evaluator.hostile[target]:
                force = min(spare, armies - kept(evaluator, origin, target, wary=wary))
                if force > 0:
                    found.setdefault(target, {})[origin] = force
    return found


def strength(forces: dict[int, int]) -> int:
    """Return the one force that several are worth, when they attack a land in turn."""
    return sum(forces.values()) - len(forces) + 1


def spearhead(forces: dict[int, int], odds_alone: float) -> int:
    """Return the land to attack from. Unless the strongest is sure, others wear the enemy down."""
    *others, strongest = sorted(forces, key=forces.__getitem__)
    helpers = (origin for origin in others if forces[origin] > 1 and odds_alone < _SURE)
    return next(helpers, strongest)


def attack(evaluator: Evaluator, target: int, *, wary: bool) -> LandAction:
    """Return the next roll against a land for which armies can be spared."""
    each, lands = forces(evaluator, wary=wary)[target], evaluator.lands
    origin = spearhead(each, evaluator.odds(max(each.values()), target))
    most = min(battles.ATTACK_DICE, evaluator.state.spare(origin))
    dice = str(each[origin]) if each[origin] < most else ""
    return LandAction(LandVerb.ATTACK, lands[origin].place, lands[target].place, detail=dice)


def march(evaluator: Evaluator, offers: Iterable[LandAction]) -> LandAction | None:
    best, choice = 0.0, None
    for offer in offers:
        origin, to = offer.land.number, offer.to.number
        if evaluator.state.holdings[origin].armies <= evaluator.guard(origin):
            continue
        carries = bool(offer.detail) == _carries_gold(evaluator, origin, to)
        if not (carries and _free(evaluator, origin, to)):
            continue
        gain = _attraction(evaluator, to) - _attraction(evaluator, origin)
        if evaluator.state.holders[to] is None:
            gain = (
                max(gain, 0.1)
                + evaluator.worth[to]
                - _exposure(evaluator, to, _free(evaluator, origin, to))
            )
        if gain > best:
            best, choice = gain, offer
    return choice


def how_many(evaluator: Evaluator, going: Detachment) -> int:
    origin, to = going.origin, going.to
    if origin is None:
        assert to is not None
        return (
            going.most
            if evaluator.lands[to].borders or evaluator.state.holders[to] == evaluator.seat
            else 1
        )
    if to is None:
        return evaluator.surplus(origin)
    free = max(_free(evaluator, origin, to), 1)
    if evaluator.state.holders[to] == evaluator.seat:
        return free
    return max(1, round(free * forward_share(evaluator, origin, to)))


def forward_share(evaluator: Evaluator, origin: int, to: int) -> float:
    """Return the share of the free armies that should go on into a land that is newly taken."""
    ours, theirs = (_demand(evaluator, land, but) for land, but in ((origin, to), (to, origin)))
    return theirs / (ours + theirs) if theirs else 0.0


def _free(evaluator: Evaluator, origin: int, to: int) -> int:
    """Return the armies free to march.

    Just before a scoring, a garrison is thinned for an empty land.
    """
    holdings = evaluator.state.holdings
    if evaluator.scoring and evaluator.state.holders[to] is None:
        return min(evaluator.state.spare(origin), holdings[origin].armies - evaluator.guard(origin))
    # A large stack that waits for ships sends only what the other land lacks.
    if evaluator.is_ours(to) and to not in evaluator.fronts and not evaluator.is_idle(to):
        return min(
            evaluator.surplus(origin),
            max(0, evaluator.garrison[to] + RESERVE - holdings[to].armies),
        )
    return evaluator.surplus(origin)


def _attraction(evaluator: Evaluator, land: int) -> float:
    """Return how strongly a land attracts armies. Those with no use ashore drift to the coast."""
    return evaluator.influence[land] or 0.01 * bool(evaluator.lands[land].beaches)


def _exposure(evaluator: Evaluator, land: int, armies: int) -> float:
    """Return the cost of leaving a few armies where a large enemy stack could win a card."""
    stacks = map(evaluator.strike_force, evaluator.lands[land].borders)
    doomed = max(stacks, default=0) > armies + 1 and not evaluator.scoring
    return (evaluator.worth[land] + ARMY.cost * 3) * doomed * evaluator.weights.garrison_share


def _demand(evaluator: Evaluator, land: int, but: int) -> float:
    """Return a measure of the empty and hostile lands next to `land`, leaving out `but`."""
    total = 0.0
    for near in evaluator.lands[land].borders:
        if near != but and evaluator.is_empty(near):
            beyond = sum(map(evaluator.is_empty, evaluator.lands[near].borders))
            total += 1 + beyond / 3
        elif near != but and evaluator.hostile[near]:
            total += 1 + evaluator.defence(near) / 2
    return total


def _carries_gold(evaluator: Evaluator, origin: int, to: int) -> bool:
    """Return whether a march should carry plunder, as it does only into the harbour."""
    return bool(evaluator.state.holdings[origin].gold) and to == evaluator.state.harbour(
        evaluator.seat
    )
