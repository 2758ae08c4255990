"""Fighting hand to hand, on a deck or ashore."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.career import company
from game.rules.career.checks import odds
from game.rules.career.dice import Odds, spread
from game.rules.career.events import Clashed
from game.rules.career.scribe import Scribe
from game.rules.career.ships import Officer
from game.rules.career.state import Specialist, State
from game.rules.career.terms import MOST_SOLDIERS, SEVERE


class Melee(NamedTuple):
    """How one round stands. Both sides strike at once."""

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
        """The chance that this round leaves none of ours."""
        return sum(spread(self.answers, self.answer.share)[self.ours :])

    def forecast(self, quarter: tuple[int, ...] = (), reinforced: int = 0) -> "Forecast":
        """If it were fought to the end. `quarter` is their chance to yield with so many left."""
        shares = (self.blow.share, self.answer.share)
        return _forecast(self.ours, self.theirs, self.frontage, shares, quarter, reinforced)


class Forecast(NamedTuple):
    win: float
    dead: float  # units that we may expect to lose


def why_not_lead(state: State, *, at_haven: bool = False) -> str:
    if at_haven and not state.at_haven:
        return "You are not there."
    return "You are too badly wounded to lead." if state.captain.hurt >= SEVERE else ""


def captain_wounded(state: State, leader: Officer | None, *, led: bool) -> Odds:
    swords = leader.skill("swordsmanship") if leader else 0
    return odds(state, "captain_wounded", you_lead=led, their_swordsmanship=swords)


def ashore(
    state: State,
    sides: tuple[int, int],
    frontage: int,
    leader: Officer | None,
    exposed: Sequence[Specialist],
    *,
    led: bool,
    at_haven: bool = False,
) -> Melee:
    """Soldiers have a leader, alive or dead. A specialist counts only if he is among `exposed`."""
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
    risk = captain_wounded(state, leader, led=led) if state.at_haven or not at_haven else None
    return Melee(*sides, frontage, blow, answer, leader, led, risk, exposed)


def clash(scribe: Scribe, melee: Melee) -> tuple[int, int, Officer | None]:
    """One round: their dead, our dead, and their leader after it."""
    killed = min(melee.theirs, scribe.successes(melee.blow, melee.blows))
    lost = min(melee.ours, scribe.successes(melee.answer, melee.answers))
    scribe.tell(Clashed(killed, lost, melee.led))
    leader, state, there = melee.leader, scribe.state, melee.captain_wounded
    struck_at = odds(state, "leader_wounded", not there, you_lead=melee.led)
    if leader and not leader.dead and scribe.passes(struck_at):
        leader = wound_leader(scribe, leader)
    if lost and scribe.passes(odds(state, "specialist_wounded")):
        company.wound_specialist(scribe, melee.exposed)
    if there and scribe.successes(there, 1):
        company.wound_captain(scribe)
    return killed, lost, leader


def wound_leader(scribe: Scribe, leader: Officer) -> Officer:
    leader = replace(leader, wounds=leader.wounds + company.wound_roll(scribe))
    scribe.log("leader-wounded", health=company.health(leader.wounds))
    return leader


_HORIZON = 40  # rounds; what is not won by then is taken as lost


@lru_cache(maxsize=4096)
def _forecast(
    ours: int,
    theirs: int,
    frontage: int,
    shares: tuple[float, float],
    quarter: tuple[int, ...],
    reinforced: int,
) -> Forecast:
    blows, answers = ([spread(n, share) for n in range(frontage + 1)] for share in shares)
    standing, win, dead = {(ours, theirs): 1.0}, 0.0, 0.0
    for _ in range(_HORIZON):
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
                        sides = (us - lost, min(left + reinforced, max(theirs, MOST_SOLDIERS)))
                        standing[sides] = standing.get(sides, 0) + both * (1 - over)
        if sum(standing.values()) < 0.002:
            break
    return Forecast(win, dead)
