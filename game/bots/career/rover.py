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
from game.rules.career import almanac, company, happenings, outlook, pardon, scenes
from game.rules.career.actions import Action
from game.rules.career.scribe import scene_of
from game.rules.career.state import State
from game.rules.career.tables import OMENS, PORT, SHORE, Outcome
from game.rules.career.terms import Skill, Trade, Ware

A = TypeVar("A")
_UNWELCOME = ("warship", "siege", "interior", "ambush", "enemy_shot", "escape")
_CONTENT = 3  # loyalty
_BEGIN_AGAIN = 75  # the chance of a pardon below which a castaway does
_THRIFT = 10  # what gold is worth, when spending it would leave him short
_STORM_DAMAGE = 0.002  # what it is worth, as a chance of ruin
_A_HAND, _A_NEEDED_HAND = 350, 1000  # gold, for a specialist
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
            return self._whim.choice([a for a in options.legal if a.verb != "surrender"])
        if options.find("surrender") and isinstance(state.scene, scenes.Sighting):
            leaving = pilot.retiring(state, doctrine, options)
            if leaving and leaving.verb == "surrender":
                return leaving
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
        return next((a for a in chores if a and a.verb in ("sell", "fetch")), leaving)
    plans = chain(chores, pilot.voyages(state, doctrine, options))
    return next(filter(None, plans), None) or options.find("wait", most=1) or options.legal[0]


def _in_a_storm(state: State, _: Doctrine, options: Options) -> Action:
    ride, shelter = options.first("ride"), options.first("shelter")
    repairs = _STORM_DAMAGE * (1 if state.nassau_open else 3)
    return ride if tactics.risk(state, ride) + repairs < tactics.risk(state, shelter) else shelter


def _on_payday(state: State, _: Doctrine, options: Options) -> Action:
    loyalty = (state.the_haven if scene_of(state, scenes.Payday).haven else state.ship).loyalty
    wanted = "generous" if loyalty < _CONTENT else "fair"
    return options.find("pay", wanted) or options.all("pay")[-1]


def _hand(state: State, doctrine: Doctrine, trade: str) -> int:
    """What he would give for that specialist."""
    if not trade or company.specialist(state, trade):
        return 0
    uses: dict[str, bool] = {
        Trade.FOREMAN: doctrine.haven and state.day < errands.LAST_BUILDING,
        Trade.ASSASSIN: state.haven is not None,
        Trade.SPY: doctrine.towns,
        Trade.NATIVE_GUIDE: doctrine.treasure,
    }
    return _A_NEEDED_HAND * uses[trade] if trade in uses else _A_HAND


def _find(doctrine: Doctrine, item: Ware | None) -> float:
    if item is Ware.TREASURE_MAP and doctrine.treasure:
        return SHORE.treasure.gold[0]
    return PORT.sells[item] * (4 if item is Ware.SKELETON_KEY else 1.5) if item else 0


def _worth(state: State, doctrine: Doctrine, outcome: Outcome | None) -> float:
    """In gold."""
    if not outcome:
        return 0
    omen = OMENS[outcome.omen].checks.items() if outcome.omen else ()
    return (
        sum(PORT.sells.get(ware, 1) * count for ware, count in outcome.wares.items())
        + _find(doctrine, outcome.item)
        + sum(points * _A_POINT.get(check, 15) for check, points in omen)
        + outcome.loyalty * (500 - 80 * state.ship.loyalty)
        + _hand(state, doctrine, outcome.specialist)
        + 0.3 * outcome.xp + 60 * outcome.crew + 60 * outcome.news
        + 80 * outcome.sails + 150 * outcome.hull
        - outcome.wound * (300 if state.nassau_open else 900) * (1 + state.captain.hurt)
        - 120 * outcome.day
        + {None: 0, "treasure": 500 if state.ship.upgraded else -400}.get(outcome.meet, -400)
    )  # fmt: skip


def _when_it_happens(state: State, doctrine: Doctrine, options: Options) -> Action:
    def worth(action: Action) -> float:
        choice = happenings.incident(state).choices[action.what]
        chance = outlook.odds_of(state, action)
        share = chance.share if chance else 1
        cost = sum(PORT.sells.get(ware, 1) * count for ware, count in choice.cost.items())
        cost *= _THRIFT if state.gold - cost < errands.purse(state) else 1
        won, lost = (_worth(state, doctrine, outcome) for outcome in (choice.won, choice.lost))
        return share * won + (1 - share) * lost - cost

    return max(options.all("choose"), key=worth)


def _at_the_reckoning(state: State, _: Doctrine, options: Options) -> Action:
    """A castaway begins again while there is time, and later only if he has next to nothing."""
    hope = pardon.chance(state, pardon.town_of(state), state.wealth).percent
    again = hope < (_BEGIN_AGAIN if state.day < almanac.NAVY_RUMOURED else pilot.LAST_RESORT)
    afloat = (
        (options.find("command") or options.find("launch") or options.find("sell"))
        if again
        else None
    )
    surrender = pilot.least_bribe(state, options)
    return afloat or options.find("sell", "prize") or surrender or options.legal[0]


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
