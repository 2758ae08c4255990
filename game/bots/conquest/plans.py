"""Compares a few plans for the turn's attacks, by playing each out with the enemies' reply."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.bots.conquest import army_policy
from game.bots.conquest.evaluation import Evaluator
from game.core.chance import Seeded
from game.rules.conquest import battles
from game.rules.conquest.options import ARMY

_TARGETS = 8  # the most that one plan has
_LAST_ODDS, _LONG_ODDS, _FAIR_ODDS, _SURE_ODDS = 0.03, 0.25, 0.45, 0.8
_INCUMBENCY = 0.5  # the gold by which another plan must beat the usual one
_SLICES = 997
_rng = Seeded(0)
_LUCK = [_rng.pick([1] * 64) / 64 for _ in range(_SLICES)]  # every plan meets the same dice


class Plan(NamedTuple):
    targets: tuple[int, ...]  # in the order that they are attacked
    wary: bool  # armies are kept back against other enemies
    least_odds: float  # below which an attack is given up


class _Route(NamedTuple):
    kept: list[int]  # armies that stay out of the attack, by whether the plan is wary
    forward: float  # the share of the rest that advances


def best(evaluator: Evaluator) -> Plan:
    """Return the plan that does best on average. With no trials to spend, it is the usual one."""
    plans = list(dict.fromkeys(_candidates(evaluator)))
    if not evaluator.weights.trials or evaluator.overwhelming or not any(p.targets for p in plans):
        return plans[0]
    simulation = Simulation(evaluator, {target for plan in plans for target in plan.targets})
    scores: list[float] = []
    for plan in plans:
        evaluator.check_time()
        scores.append(simulation.score(plan) + _INCUMBENCY * (not scores))
    return plans[scores.index(max(scores))]


def _candidates(evaluator: Evaluator) -> Iterator[Plan]:
    """Yield the usual plan; then to hold, to be sure, to be bold, and to take one continent.

    When the game would otherwise be lost, the only plans are to attack the likeliest or the best.
    """
    wary, bold = (army_policy.forces(evaluator, wary=each) for each in (True, False))
    odds = {t: evaluator.odds(army_policy.strength(each), t) for t, each in bold.items()}
    ranked = sorted(odds, key=lambda target: -odds[target] * evaluator.worth[target])
    if needed := [t for t in ranked if evaluator.must_take(t) and odds[t] > _LAST_ODDS][:_TARGETS]:
        yield Plan(tuple(sorted(needed, key=lambda target: -odds[target])), False, 0.0)
        yield Plan(tuple(needed), False, 0.0)
        return
    ranked = [target for target in ranked if odds[target] >= _LONG_ODDS][:_TARGETS]
    values = {
        target: army_policy.attack_value(evaluator, army_policy.strength(each), target)
        for target, each in wary.items()
    }
    usual = sorted(filter(values.get, values), key=lambda target: -values[target])[:_TARGETS]
    yield Plan(tuple(usual), True, _FAIR_ODDS)
    yield Plan((), True, _FAIR_ODDS)
    if sure := tuple(target for target in usual if odds[target] >= _SURE_ODDS):
        yield Plan(sure, True, _FAIR_ODDS)
    if fair := tuple(target for target in ranked if odds[target] >= _FAIR_ODDS):
        yield Plan(fair, False, _FAIR_ODDS)
    for continent in [*dict.fromkeys(evaluator.lands[target].continent for target in ranked)][:2]:
        targets = (target for target in ranked if evaluator.lands[target].continent == continent)
        yield Plan(tuple(targets), False, _LONG_ODDS)


@cache
def _roll_table(attack: int, defence: int) -> list[tuple[float, tuple[int, int]]]:
    odds = sorted(battles.roll_odds(attack, defence).items())
    return list(
        zip(accumulate(share for _, share in odds), (lost for lost, _ in odds), strict=True)
    )


@cache
def _exchange(force: int, defenders: int) -> tuple[float, float]:
    """Return the chance that an attack wins, and about how many more fall defending than in it."""
    wins, survivors = battles.odds(force, defenders)
    return wins, defenders * (wins + (1 - wins) / 3) - (force - wins * survivors)


class Simulation:
    """Plays plans on a copy of the lands near their targets. A fort counts as armies that stay."""

    def __init__(self, evaluator: Evaluator, targets: set[int]) -> None:
        self._evaluator = evaluator
        state, lands, weights = evaluator.state, evaluator.lands, evaluator.weights
        self._origins = {t: [n for n in lands[t].borders if evaluator.is_ours(n)] for t in targets}
        origins = {origin for each in self._origins.values() for origin in each}
        haste = 1.0 if evaluator.scoring else weights.haste
        self._worth = {land: haste * evaluator.worth[land] for land in (*targets, *origins)}
        self._at_risk = sorted(self._worth, key=lambda land: (-self._worth[land], land))
        self._defenders = {land: evaluator.defence(land) for land in self._worth}
        self._spare = {origin: state.spare(origin) for origin in origins}
        self._army = ARMY.cost * min(1.0, evaluator.rounds_left / 3)
        self._card = weights.card * (not state.campaign.conquered and evaluator.rounds_left > 0)
        self._near = {
            land: [n for n in lands[land].borders if state.holders[n] in evaluator.attackers]
            for land in self._worth
        }
        self._stacks = {n: evaluator.strike_force(n) for near in self._near.values() for n in near}
        self._relief = {
            land: sum(
                (evaluator.surplus(n) + 1) // 2
                for n in lands[land].borders
                if evaluator.is_ours(n) and n not in origins
            )
            for land in self._worth
        }
        self._routes = {
            (origin, target): _Route(
                [army_policy.kept(evaluator, origin, target, wary=each) for each in (False, True)],
                army_policy.forward_share(evaluator, origin, target),
            )
            for target, each in self._origins.items()
            for origin in each
        }

    def score(self, plan: Plan) -> float:
        """Return the plan's mean gain, in gold."""
        trials = self._evaluator.weights.trials if plan.targets else 1
        return sum(self._play(plan, trial, trials) for trial in range(trials)) / trials

    def _play(self, plan: Plan, trial: int, trials: int) -> float:
        evaluator, armies, spare = self._evaluator, dict(self._defenders), dict(self._spare)
        holdings, taken, gain = evaluator.state.holdings, set(), 0.0
        for target in plan.targets:
            forces = {
                origin: min(
                    spare[origin],
                    armies[origin]
                    - holdings[origin].walls
                    - self._routes[origin, target].kept[plan.wary],
                )
                for origin in self._origins[target]
            }
            forces = {origin: force for origin, force in forces.items() if force > 0}
            share, rolls = evaluator.share(holdings[target].seat), 0
            while forces and target not in taken:
                strength = army_policy.strength(forces)
                if _exchange(strength, armies[target])[0] < plan.least_odds:
                    break
                origin = army_policy.spearhead(
                    forces, _exchange(max(forces.values()), armies[target])[0]
                )
                dice = min(battles.ATTACK_DICE, forces[origin])
                # Each roll's luck is spread evenly over the trials.
                luck = (
                    _LUCK[(31 * target + rolls) % _SLICES] + trial * _stride(rolls) / trials
                ) % 1
                table = _roll_table(dice, min(battles.DEFENCE_DICE, armies[target]))
                lost, killed = next((each for top, each in table if luck < top), table[-1][1])
                rolls, gain = rolls + 1, gain + self._army * (share * killed - lost)
                for counts in (armies, spare, forces):
                    counts[origin] -= lost
                armies[target] -= killed
                if not armies[target]:
                    going = max(dice, round(forces[origin] * self._routes[origin, target].forward))
                    armies[target] = going
                    armies[origin] -= going
                    spare[origin] -= going
                    taken.add(target)
                    gain += self._worth[target]
                elif not forces[origin]:
                    del forces[origin]
        return gain + self._card * bool(taken) - self._reply(armies, taken)

    def _reply(self, armies: dict[int, int], taken: set[int]) -> float:
        """Return what the enemies could expect to win back, going for the best lands first."""
        stacks, loss = dict(self._stacks), 0.0
        for target in self._origins.keys() & stacks.keys():
            fallen = self._defenders[target] - armies[target]
            stacks[target] = 0 if target in taken else max(0, stacks[target] - fallen)
        for land in self._at_risk:
            if land in self._origins and land not in taken:
                continue
            defenders = armies[land] + self._relief[land]
            near = self._near[land]
            force = sum(stacks[n] for n in near) + self._evaluator.seaborne.get(land, 0)
            force = min(force, 2 * defenders + 2)
            wins, excess = _exchange(force, defenders) if force and defenders else (force > 0, 0)
            if wins >= _FAIR_ODDS:
                loss += wins * self._worth[land] + self._army * excess
                for each in near:
                    used = min(force, stacks[each])
                    stacks[each], force = stacks[each] - used, force - used
        return loss


def _stride(rolls: int) -> int:
    """Return a step that shuffles the trials differently for each roll of a battle."""
    return (1, 5, 7, 11, 13)[rolls % 5]
