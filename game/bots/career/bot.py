"""Plays a whole career, by passing each kind of scene to its own handler."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from game.bots.base import Stop
from game.bots.career import combat, contracts, land, navigation, port, prey, stories
from game.bots.career.helmsman import Helmsman
from game.bots.career.legal_actions import LegalActions
from game.bots.career.weights import LEVEL_WEIGHTS, Weights
from game.core.chance import Seeded
from game.rules.career.captain import crew
from game.rules.career.data import calendar
from game.rules.career.data.enums import Skill
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import scene_of
from game.rules.career.model import decisions
from game.rules.career.model.state import State
from game.rules.career.turn import pardon

A = TypeVar("A")
_CONTENT = 3  # the loyalty below which the crew is paid generously
_BEGIN_AGAIN = 75  # the percent chance of a pardon below which a castaway starts again
_STORM_DAMAGE = 0.002  # storm damage, priced as a chance of ruin


class CareerBot:
    def __init__(self, level: str, seed: int, weights: Weights | None = None) -> None:
        self._weights = weights or LEVEL_WEIGHTS[level]
        self._rng = Seeded(seed)
        self._helmsman = Helmsman(self._weights, seed)

    def choose(self, view: object, legal: Sequence[A], stop: Stop | None = None) -> A:
        if not legal:
            raise ValueError("there is no action to choose from")
        assert isinstance(view, State)
        if isinstance(view.scene, decisions.Helm):
            return cast(A, self._helmsman.steer(view, view.scene))
        return cast(A, self._decide(view, LegalActions(cast(Sequence[Action], legal))))

    def _decide(self, state: State, actions: LegalActions) -> Action:
        weights = self._weights
        if (
            action := _training(state, weights, actions)
            or actions.find("dose")
            or actions.find("free")
            or actions.find("helm")
            or actions.find("dice")
        ):
            return action
        if not state.scene:
            return _outside_scene(state, weights, actions)
        if (
            isinstance(state.scene, decisions.Encounter)
            and self._rng.die(100) <= weights.random_percent
        ):
            return self._rng.choice([a for a in actions.legal if a.verb != "surrender"])
        if actions.find("surrender") and isinstance(state.scene, decisions.Sighting):
            leaving = navigation.retirement_step(state, weights, actions)
            if leaving and leaving.verb == "surrender":
                return leaving
        handlers = _ARCADE_HANDLERS if prey.applies(state) else _SCENE_HANDLERS
        usual = handlers[type(state.scene)](state, weights, actions)
        return contracts.reconsider(state, weights, actions, usual)


def _training(state: State, weights: Weights, actions: LegalActions) -> Action | None:
    if not state.captain.points:
        return None
    wanted = Counter([Skill.SEAMANSHIP])
    for skill in weights.skills:
        wanted[skill] += 1
        if state.captain.skills[skill] < wanted[skill] and (train := actions.find("train", skill)):
            return train
    return actions.find("train")


def _outside_scene(state: State, weights: Weights, actions: LegalActions) -> Action:
    port_choices = port.in_nassau if state.in_nassau else port.in_a_cove
    leaving = navigation.retirement_step(state, weights, actions)
    port_actions = port_choices(state, weights, actions) if state.docked else ()
    if leaving:  # there is time to sell and to fetch, and no more
        return next((a for a in port_actions if a and a.verb in ("sell", "fetch")), leaving)
    if business := next(filter(None, port_actions), None):
        return business
    if paper := contracts.paperwork(state, weights, actions):
        return paper
    plans = navigation.sailing_choices(state, weights, actions)
    return next(filter(None, plans), None) or actions.find("wait", most=1) or actions.legal[0]


def _on_storm(state: State, _: Weights, actions: LegalActions) -> Action:
    ride, shelter = actions.first("ride"), actions.first("shelter")
    repairs = _STORM_DAMAGE * (1 if state.nassau_open else 3)
    return ride if combat.risk(state, ride) + repairs < combat.risk(state, shelter) else shelter


def _on_payday(state: State, _: Weights, actions: LegalActions) -> Action:
    haven = scene_of(state, decisions.Payday).haven
    if state.options.crew_shares and not haven:
        return max(
            actions.all("pay"),
            key=lambda pay: prey.pay_worth(state, pay, crew.loyalty_change(state, pay.what)),
        )
    loyalty = (state.the_haven if haven else state.ship).loyalty
    wanted = "generous" if loyalty < _CONTENT else "fair"
    return actions.find("pay", wanted) or actions.all("pay")[-1]


def _on_reckoning(state: State, _: Weights, actions: LegalActions) -> Action:
    """Choose for a castaway: start again while there is time, or with next to nothing."""
    odds = pardon.pardon_odds(state, pardon.town_of(state), state.wealth).percent
    again = odds < (_BEGIN_AGAIN if state.day < calendar.NAVY_RUMOURED else navigation.LAST_RESORT)
    afloat = (
        (actions.find("command") or actions.find("launch") or actions.find("sell"))
        if again
        else None
    )
    surrender = navigation.least_bribe(state, actions)
    return afloat or actions.find("sell", "prize") or surrender or actions.legal[0]


_SCENE_HANDLERS: dict[type, Callable[[State, Weights, LegalActions], Action]] = {
    decisions.Storm: _on_storm,
    decisions.Payday: _on_payday,
    decisions.Happening: stories.on_story,
    decisions.PerkOffer: stories.on_perk_offer,
    decisions.Sighting: combat.on_sighting,
    decisions.Fight: combat.on_fight,
    decisions.Boarding: combat.on_boarding,
    decisions.Spoils: combat.on_spoils,
    decisions.Duel: land.on_duel,
    decisions.Raid: land.on_raid,
    decisions.Hunt: land.on_hunt,
    decisions.Siege: land.on_siege,
    decisions.Assault: land.on_assault,
    decisions.Jail: lambda _state, _weights, actions: actions.first("unlock", "hang"),
    decisions.Reckoning: _on_reckoning,
}
_ARCADE_HANDLERS = _SCENE_HANDLERS | {
    decisions.Sighting: prey.on_sighting,
    decisions.Fight: prey.on_fight,
    decisions.Boarding: prey.on_boarding,
    decisions.Spoils: prey.on_spoils,
}
