"""Resolve and forecast hand-to-hand fighting, on a deck or ashore."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.career.captain import specialists
from game.rules.career.data.dice import Odds, binomial
from game.rules.career.data.enums import MAX_SOLDIERS, MORTAL, SEVERE
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.events import Clashed
from game.rules.career.model.ships import Officer
from game.rules.career.model.state import Specialist, State


class Melee(NamedTuple):
    """Describes one round before it is rolled. Both sides strike at once."""

    ours: int
    theirs: int
    frontage: int  # the units a side that can strike
    blow: Odds
    answer: Odds
    leader: Officer | None
    led: bool
    captain_wounded: Odds | None  # None if he is not there
    exposed: Sequence[Specialist]

    @property
    def blows(self) -> int:
        return min(self.ours, self.frontage)

    @property
    def answers(self) -> int:
        return min(self.theirs, self.frontage)

    @property
    def wiped_out(self) -> float:
        """Return the probability that this round kills all of the pirates."""
        return sum(binomial(self.answers, self.answer.probability)[self.ours :])

    def forecast(self, quarter: tuple[int, ...] = (), reinforced: int = 0) -> "Forecast":
        """Return how the fight would go if it were fought to the end.

        `quarter[n]` is the percent chance that the enemy yields with n units left.
        """
        probabilities = (self.blow.probability, self.answer.probability)
        return _forecast(self.ours, self.theirs, self.frontage, probabilities, quarter, reinforced)


class Forecast(NamedTuple):
    win: float
    dead: float  # units that we may expect to lose


def why_not_lead(state: State, *, at_haven: bool = False) -> str:
    if at_haven and not state.at_haven:
        return "You are not there."
    return "You are too badly wounded to lead." if state.captain.hurt >= SEVERE else ""


def captain_wound_odds(state: State, leader: Officer | None, *, led: bool) -> Odds:
    swords = leader.skill("swordsmanship") if leader else 0
    return odds(state, "captain_wounded", you_lead=led, their_swordsmanship=swords)


def melee_ashore(
    state: State,
    sides: tuple[int, int],
    frontage: int,
    leader: Officer | None,
    exposed: Sequence[Specialist],
    *,
    led: bool,
    at_haven: bool = False,
) -> Melee:
    """Return a round of fighting on land, where only the `exposed` specialists count.

    Soldiers have a `leader`, alive or dead, and islanders have None.
    """
    officer = leader or Officer()
    situation = {
        "you_lead": led,
        "trained_crew": leader is not None,
        "their_swordsmanship": officer.skill("swordsmanship"),
        "their_tactics": officer.skill("tactics"),
        "your_stockade": at_haven,
    }
    there = replace(state, specialists=tuple(exposed))
    blow, answer = (
        odds(there, name, at_haven, **situation) for name in ("land_blow", "land_answer")
    )
    risk = captain_wound_odds(state, leader, led=led) if state.at_haven or not at_haven else None
    return Melee(*sides, frontage, blow, answer, leader, led, risk, exposed)


def fight_round(tx: CareerTransition, melee: Melee) -> tuple[int, int, Officer | None]:
    """Roll one round. Return the enemy's dead, the pirates' dead and the enemy's leader."""
    killed = min(melee.theirs, tx.successes(melee.blow, melee.blows))
    lost = min(melee.ours, tx.successes(melee.answer, melee.answers))
    tx.emit(Clashed(killed, lost, melee.led))
    leader, state, there = melee.leader, tx.state, melee.captain_wounded
    struck_at = odds(state, "leader_wounded", not there, you_lead=melee.led)
    if leader and not leader.dead and tx.passes(struck_at):
        leader = wound_leader(tx, leader)
    if lost and tx.passes(odds(state, "specialist_wounded")):
        specialists.wound_specialist(tx, melee.exposed)
    if there and tx.successes(there, 1):
        specialists.wound_captain(tx)
    return killed, lost, leader


def wound_leader(tx: CareerTransition, leader: Officer) -> Officer:
    leader = replace(leader, wounds=leader.wounds + specialists.roll_wound(tx))
    tx.log("leader-wounded", health=min(MORTAL, leader.wounds))
    return leader


_MAX_ROUNDS = 40  # rounds; what is not won by then is taken as lost


@lru_cache(maxsize=4096)
def _forecast(
    ours: int,
    theirs: int,
    frontage: int,
    probabilities: tuple[float, float],
    quarter: tuple[int, ...],
    reinforced: int,
) -> Forecast:
    blows, answers = (
        [binomial(n, probability) for n in range(frontage + 1)] for probability in probabilities
    )
    standing, win, dead = {(ours, theirs): 1.0}, 0.0, 0.0
    for _ in range(_MAX_ROUNDS):
        before, standing = standing, {}
        for (us, them), likelihood in before.items():
            for lost, lose in enumerate(answers[min(them, frontage)]):
                dead += likelihood * lose * min(us, lost)
                if lost >= us or likelihood * lose < 1e-5:
                    continue
                for killed, kill in enumerate(blows[min(us, frontage)]):
                    both, left = likelihood * lose * kill, them - killed
                    over = 1 if left <= 0 else quarter[left] / 100 if quarter and killed else 0
                    win += both * over
                    if over < 1:
                        sides = (us - lost, min(left + reinforced, max(theirs, MAX_SOLDIERS)))
                        standing[sides] = standing.get(sides, 0) + both * (1 - over)
        if sum(standing.values()) < 0.002:
            break
    return Forecast(win, dead)
