"""Forecast for the screen what a whole melee, or one broadside, may come to."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.rules.career.combat import boarding, fight, gunnery
from game.rules.career.combat.melee import Melee
from game.rules.career.data.dice import binomial
from game.rules.career.data.enums import MORTAL, SEVERE, Aim
from game.rules.career.data.tables import SEA
from game.rules.career.engine.actions import Action
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import scene_of
from game.rules.career.land import siege, treasure
from game.rules.career.model import decisions
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State

# The wounds of the enemy's leader and of the captain, both of which change the odds of a round.
_WOUNDS = list(product(range(SEVERE + 1), range(MORTAL)))
_Blows = tuple[float, float]  # that each of our blows tells, and each of theirs, in one odd round


class Outcome(NamedTuple):
    """Holds how a melee would go to its end. Grenades and quarter are followed by `fight`."""

    win: float
    ruin: float  # the captain is killed, or loses his ship
    wounded: float  # the captain is wounded at least once
    dead: float  # units that the pirates may expect to lose


class _Round(NamedTuple):
    """Holds the probabilities of one round, at one entry of `_WOUNDS`."""

    blow: float
    answer: float
    leader_hit: float
    captain_hit: float
    quarter: tuple[float, ...]  # that they yield after a loss, by how many are left


def melee_outcome(state: State, action: Action) -> Outcome | None:
    """Return how the melee that this action begins or continues would end, or None."""
    scene, led = state.scene, action.verb == "lead"
    match action.verb, scene:
        case "board" | "ruse", decisions.Encounter(foes=foes):
            return _boarding(state, foes[action.mark], led)
        case "fight" | "lead", decisions.Boarding():
            return _boarding(state, boarding.boarded_foe(state), led)
        case "grenades" | "quarter", decisions.Boarding():
            foe, first = boarding.boarded_foe(state), boarding.round_of(state, action.verb)
            rest = _boarding(state, foe, False, (first.blow.probability, first.answer.probability))
            taken = fight.odds_against(state, "quarter", foe).probability * (
                action.verb == "quarter"
            )
            win, *harm = (each * (1 - taken) for each in rest)
            return Outcome(win + taken, *harm)
        case "fight" | "lead", decisions.Assault():
            return _outcome(state, _at_stockade, led, rout=float(state.at_haven))
        case "fight" | "lead", decisions.Hunt(warriors=warriors) if warriors:
            rout = 1 - treasure.reach_boats_odds(state).probability
            return _outcome(
                state, lambda then, _, led: treasure.melee_on_island(then, led=led), led, rout
            )
    return None


def _at_stockade(state: State, wounds: int, led: bool) -> Melee:
    scene = scene_of(state, decisions.Assault)
    commander = scene.commander and replace(scene.commander, wounds=wounds)
    return siege.melee_at_stockade(
        replace(state, scene=replace(scene, commander=commander)), led=led
    )


def _boarding(state: State, foe: Foe, led: bool, first: _Blows | None = None) -> Outcome:
    def with_wounds(wounds: int) -> Foe:
        return replace(foe, master=replace(foe.master, wounds=wounds))

    quarter = [
        tuple(
            fight.odds_against(state, "yield", replace(with_wounds(wounds), crew=left)).probability
            for left in range(foe.crew + 1 if foe.yields else 0)
        )
        for wounds in range(SEVERE + 1)
    ]

    def on_deck(then: State, wounds: int, led: bool) -> Melee:
        return boarding.melee_on_deck(then, with_wounds(wounds), led=led)

    return _outcome(state, on_deck, led, 1, quarter, foe.master.wounds, first)


def _outcome(
    state: State,
    melee_at: Callable[[State, int, bool], Melee],
    led: bool,
    rout: float,
    quarter: list[tuple[float, ...]] | None = None,
    leader_wounds: int = 0,
    first: _Blows | None = None,
) -> Outcome:
    """Ask the rules for a round at every degree of wounds. `rout` is how often a rout is ruin."""
    if isinstance(state.scene, decisions.Assault) and state.scene.commander:
        leader_wounds = state.scene.commander.wounds
    rounds, captain = [], state.captain
    for wounds, hurt in _WOUNDS:
        then = replace(state, captain=replace(captain, wounds=hurt - captain.pox))
        melee = melee_at(then, wounds, led and hurt < SEVERE)
        risk = melee.captain_wounded
        struck_at = odds(then, "leader_wounded", not risk, you_lead=melee.led)
        rounds.append(
            _Round(
                melee.blow.probability,
                melee.answer.probability,
                struck_at.probability * bool(melee.leader),
                risk.probability if risk else 0,
                quarter[wounds] if quarter else (),
            )
        )
    start = (min(SEVERE, leader_wounds), captain.hurt)
    return _solve(melee.ours, melee.theirs, melee.frontage, tuple(rounds), start, rout, first)


def _wound_rolls(probability: float) -> Iterator[tuple[int, float]]:
    yield 0, 1 - probability
    yield from ((points, probability * share / 100) for points, share in SEA.wounds.items())


@lru_cache(maxsize=64)
def _solve(
    ours: int,
    theirs: int,
    frontage: int,
    rounds: tuple[_Round, ...],
    start: tuple[int, int],
    rout: float,
    first: _Blows | None,
) -> Outcome:
    """Work up from the smallest sides, with an `Outcome` for each entry of `_WOUNDS`."""
    count = len(_WOUNDS)
    step = np.zeros((count, count))  # from one entry to another in a round, if the captain lives
    for here, ((wounds, hurt), each) in enumerate(zip(_WOUNDS, rounds, strict=True)):
        for (his, a), (mine, b) in product(*map(_wound_rolls, (each.leader_hit, each.captain_hit))):
            if hurt + mine < MORTAL:
                step[here, _WOUNDS.index((min(SEVERE, wounds + his), hurt + mine))] += a * b
    killed = np.outer(1 - step.sum(1), Outcome(0, 1, 1, 0))
    won = np.array([Outcome(1, 0, hurt > start[1], 0) for _, hurt in _WOUNDS])
    routed = np.array([Outcome(0, rout, hurt > start[1], 0) for _, hurt in _WOUNDS])
    strikers = range(frontage + 1)
    blows = [np.array([binomial(n, each.blow) for each in rounds]) for n in strikers]
    answers = [np.array([binomial(n, each.answer) for each in rounds]) for n in strikers]
    # What follows a round that leaves so many a side: if it killed none of them, and if it did.
    steady, shaken = np.zeros((2, ours + 1, theirs + 1, *won.shape))
    shaken[:, 0] = step @ won
    steady[0] = shaken[0] = step @ routed

    def one_round(us: int, them: int, kill: NDArray[Any], lose: NDArray[Any]) -> NDArray[Any]:
        left = (us - np.arange(lose.shape[1])).clip(min=0)
        after = shaken[left][:, (them - np.arange(kill.shape[1])).clip(min=0)]
        after[:, 0] = steady[left, them]
        total: NDArray[Any] = np.einsum("sl,sk,lksv->sv", lose, kill, after) + killed
        total[:, -1] += lose @ (us - left)
        return total

    for us, them in product(range(1, ours + 1), range(1, theirs + 1)):
        kill, lose = blows[min(us, frontage)], answers[min(them, frontage)]
        idle = (lose[:, :1] * kill[:, :1]) * step  # a round in which nobody falls comes again
        value = np.linalg.solve(np.eye(count) - idle, one_round(us, them, kill, lose))
        yields = np.array([[each.quarter[them] if each.quarter else 0] for each in rounds])
        steady[us, them] = step @ value
        shaken[us, them] = step @ (yields * won + (1 - yields) * value)
    if first:
        sides = zip((ours, theirs), first, strict=True)
        kill, lose = (np.array([binomial(min(n, frontage), tells)] * count) for n, tells in sides)
        value = one_round(ours, theirs, kill, lose)
    return Outcome(*value[_WOUNDS.index(start)].clip(min=0).tolist())


class Broadside(NamedTuple):
    """Holds the probabilities of the ways in which one round's fire may end a fight."""

    strikes: float
    sinks: float


def broadside(state: State, action: Action) -> Broadside:
    """Return what a `fire` action at a ship may do this round. She may get away before it."""
    scene, aim = scene_of(state, decisions.Encounter), Aim(action.what)
    foe, besieged = scene.foes[action.mark], isinstance(scene, decisions.Siege)
    hit = siege.hit_odds(state) if besieged else gunnery.hit_odds(state, foe, aim)
    strikes = sinks = 0.0
    for hits, likelihood in list(enumerate(binomial(action.count or 0, hit.probability)))[1:]:
        for share, her in _after_hits(foe, aim, hits):
            if not her.hull:
                sinks += likelihood * share
            elif not her.crew:
                strikes += likelihood * share
            elif her.yields:
                strikes += likelihood * share * fight.odds_against(state, "strike", her).probability
    running = foe.flees and foe.sails
    stays = 1 - fight.odds_against(state, "escape", foe).probability / 2 if running else 1
    return Broadside(strikes * stays, sinks * stays)


def _after_hits(foe: Foe, aim: Aim, hits: int) -> Iterator[tuple[float, Foe]]:
    """Yield each state that so many hits may leave her in, with its probability."""
    if aim is not Aim.CREW:
        yield 1, replace(foe, **{aim.value: max(0, getattr(foe, aim) - hits)})
        return
    for fallen, likelihood in enumerate(binomial(hits, SEA.grape["crew"] / 100)):
        for points, share in _wound_rolls(float(fallen < hits)):
            master = replace(foe.master, wounds=foe.master.wounds + points)
            yield likelihood * share, replace(foe, crew=max(0, foe.crew - fallen), master=master)
