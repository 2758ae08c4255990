"""A captain who plays a whole career."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from typing import TypeVar, cast

from game.bots.base import Stop
from game.bots.career import errands, landings, pilot, tactics
from game.bots.career.doctrine import LEVELS, Doctrine
from game.bots.career.options import Options
from game.core.chance import Seeded
from game.rules.career import almanac, happenings, outlook, pardon, scenes
from game.rules.career.actions import Action
from game.rules.career.scribe import scene_of
from game.rules.career.state import State
from game.rules.career.tables import OMENS, PORT, Outcome
from game.rules.career.terms import Skill, Ware

A = TypeVar("A")
_UNWELCOME = ("warship", "siege", "interior", "ambush", "enemy_shot", "escape")
_A_POINT = {"pardon": 200} | dict.fromkeys(_UNWELCOME, -20)  # gold, for an omen's


class Rover:
    def __init__(self, level: str, seed: int, doctrine: Doctrine | None = None) -> None:
        self._doctrine = doctrine or LEVELS[level]
        self._whim = Seeded(seed)

    def choose(self, view: object, legal: Sequence[A], stop: Stop | None = None) -> A:
        if not legal:
            raise ValueError("there is no action to choose from")
        assert isinstance(view, State)
        return cast(A, self._decide(view, Options(cast(Sequence[Action], legal))))

    def _decide(self, state: State, options: Options) -> Action:
        doctrine = self._doctrine
        if (
            chore := _training(state, doctrine, options)
            or options.find("dose")
            or options.find("free")
        ):
            return chore
        if not state.scene:
            return _at_the_helm(state, doctrine, options)
        if isinstance(state.scene, scenes.Encounter) and self._whim.die(100) <= doctrine.whims:
            return self._whim.choice(options.legal)
        return _SCENES[type(state.scene)](state, doctrine, options)


def _training(state: State, doctrine: Doctrine, options: Options) -> Action | None:
    if not state.captain.points:
        return None
    wanted = Counter([Skill.SEAMANSHIP])
    for skill in doctrine.skills:
        wanted[skill] += 1
        if state.captain.skills[skill] < wanted[skill] and (train := options.find("train", skill)):
            return train
    return options.find("train")


def _at_the_helm(state: State, doctrine: Doctrine, options: Options) -> Action:
    business = errands.in_nassau if state.in_nassau else errands.in_a_cove
    leaving = pilot.retiring(state, doctrine, options)
    chores = business(state, doctrine, options) if state.docked else ()
    if leaving:  # there is time to sell and to fetch, and no more
        chores = (a for a in chores if a and a.verb in ("sell", "fetch"))
    plans = chain(chores, [leaving], pilot.voyages(state, doctrine, options))
    return next(filter(None, plans), None) or options.find("wait", most=1) or options.legal[0]


def _in_a_storm(state: State, _: Doctrine, options: Options) -> Action:
    ride, shelter = options.first("ride"), options.first("shelter")
    repairs = (
        0.002 if state.nassau_open else 0.006
    )  # what damage is worth, beside the chance of ruin
    return ride if tactics.risk(state, ride) + repairs < tactics.risk(state, shelter) else shelter


def _on_payday(state: State, _: Doctrine, options: Options) -> Action:
    loyalty = (state.the_haven if scene_of(state, scenes.Payday).haven else state.ship).loyalty
    late = state.day >= almanac.day_of(12, 1)
    wanted = "generous" if loyalty < 3 - late else "short" if loyalty > 4 - 2 * late else "fair"
    return options.find("pay", wanted) or options.all("pay")[-1]


def _worth(state: State, outcome: Outcome | None) -> float:
    """In gold."""
    if not outcome:
        return 0
    omen = OMENS[outcome.omen].checks.items() if outcome.omen else ()
    return (
        sum(PORT.sells.get(ware, 1) * count for ware, count in outcome.wares.items())
        + (PORT.sells[outcome.item] * 1.5 if outcome.item else 0)
        + sum(points * _A_POINT.get(check, 15) for check, points in omen)
        + outcome.loyalty * (500 - 80 * state.ship.loyalty)
        + 350 * bool(outcome.specialist)
        + 0.3 * outcome.xp + 60 * outcome.crew + 60 * outcome.news
        + 80 * outcome.sails + 150 * outcome.hull
        - outcome.wound * (300 if state.nassau_open else 900) * (1 + state.captain.hurt)
        - 120 * outcome.day
        + {None: 0, "treasure": 100}.get(outcome.meet, -400)
    )  # fmt: skip


def _when_it_happens(state: State, _: Doctrine, options: Options) -> Action:
    def worth(action: Action) -> float:
        choice = happenings.incident(state).choices[action.what]
        chance = outlook.odds_of(state, action)
        share = chance.share if chance else 1
        cost = sum(PORT.sells.get(ware, 1) * count for ware, count in choice.cost.items())
        cost *= 3 if state.ship.store[Ware.GOLD] < 1000 else 1
        return share * _worth(state, choice.won) + (1 - share) * _worth(state, choice.lost) - cost

    return max(options.all("choose"), key=worth)


def _at_the_reckoning(state: State, _: Doctrine, options: Options) -> Action:
    hope = pardon.chance(state, pardon.town_of(state), state.wealth).percent
    afloat = options.find("launch") if hope < 60 and state.day < almanac.day_of(11, 15) else None
    selling = options.find("sell", "prize") or (
        state.gold < 600 and hope < 60 and options.find("sell")
    )
    return selling or afloat or pilot.least_bribe(state, options) or options.legal[0]


_SCENES: dict[type, Callable[[State, Doctrine, Options], Action]] = {
    scenes.Storm: _in_a_storm,
    scenes.Payday: _on_payday,
    scenes.Happening: _when_it_happens,
    scenes.Sighting: tactics.on_sighting,
    scenes.Fight: tactics.in_a_fight,
    scenes.Boarding: tactics.hand_to_hand,
    scenes.Spoils: tactics.over_the_spoils,
    scenes.Duel: landings.under_the_guns,
    scenes.Raid: landings.in_the_streets,
    scenes.Hunt: landings.on_the_island,
    scenes.Siege: landings.besieged,
    scenes.Assault: landings.assaulted,
    scenes.Jail: lambda _state, _doctrine, options: options.first("unlock", "hang"),
    scenes.Reckoning: _at_the_reckoning,
}
