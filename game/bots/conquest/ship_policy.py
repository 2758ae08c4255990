"""Chooses the next action for one ship."""

from collections.abc import Sequence
from functools import cached_property

from game.bots.conquest import combat
from game.bots.conquest.evaluation import Evaluator
from game.bots.conquest.goal import Goal, Purpose
from game.bots.conquest.goals import Goals
from game.bots.conquest.steering import Steering
from game.core.wording import slug
from game.rules.conquest import transport
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.state import aboard
from game.rules.naval import contact, gunnery
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship

_TOWING = 14  # the farthest that a derelict is worth towing
_TRIFLE = 0.01
_ARRIVAL_VERBS: dict[Purpose, Verb | LandVerb] = {
    Purpose.BANK: LandVerb.CACHE,
    Purpose.DRAW: Verb.EXPLORE,
    Purpose.PLUNDER: LandVerb.STOW,
    Purpose.LAND: LandVerb.UNLOAD,
    Purpose.EMBARK: LandVerb.LOAD,
    Purpose.REPAIR: Verb.REPAIR,
}


class ShipPolicy:
    def __init__(self, evaluator: Evaluator, ship: Ship, offers: Sequence[Choice]) -> None:
        self._evaluator, self._state = evaluator, evaluator.state
        self._ship, self._offers = ship, offers
        self._order, self._docked = evaluator.state.order_of(ship), evaluator.state.island_of(ship)
        self._goals = Goals(evaluator, ship)

    @cached_property
    def goal(self) -> Goal | None:
        harbour = self._state.harbour(self._evaluator.seat)
        if self._ship.tow is not None and harbour is not None:
            return Goal(Purpose.BANK, harbour, self._ship.card.cost)
        return self._goals.best()

    def next_action(self) -> Choice | None:
        """Return the ship's next action, or None if it should wait, perhaps for a landing."""
        if self._order:
            steering = self._steer() if self._order.dice else None
            return steering or self._follow_through() or self._offer(Verb.DONE) or self._offers[0]
        if action := self._free_action() or self._port_action():
            return action
        if self._ship.id in self._state.turn.done:
            return None
        (shot, worth), goal, move = self._best_shot(), self.goal, self._offer(Verb.MOVE)
        there = goal is not None and goal.docks and goal.land == self._docked
        if there and self._docked is not None and self._evaluator.hostile[self._docked]:
            free = transport.lands_freely(self._state, self._ship.seat, self._docked)
            if aboard(self._ship) and not free:
                return None
        if move and not there and self._gains_by_moving(worth):
            return move
        fallbacks = (
            self._offer(verb) for verb in (Verb.FREE, Verb.REPAIR, LandVerb.MEND, Verb.DONE)
        )
        return shot or self._scuttling() or next(filter(None, fallbacks), None)

    def _steering(self) -> Steering:
        progress = self._goals.progress(self.goal) if self.goal else None
        return Steering(self._evaluator, self._ship, progress)

    def _gains_by_moving(self, shot: float) -> bool:
        """Return whether some move is better than to stay, with a shot of that value."""
        steering, forgone = self._steering(), shot * (not self._state.has_captain(self._ship))
        return steering.legs().whole > steering.value(self._ship.square) + forgone + _TRIFLE

    def _offer(self, verb: Verb | LandVerb) -> Choice | None:
        return next((offer for offer in self._offers if offer.verb is verb), None)

    def _free_action(self) -> Choice | None:
        ship, state = self._ship, self._state
        for offer in self._offers:
            if isinstance(offer, LandAction):
                if offer.verb is LandVerb.CACHE and state.at_home(ship):
                    return offer
            elif offer.verb is Verb.USE:
                ability = next(t.ability for t in ship.treasures if slug(t.name) == offer.detail)
                wanted = {
                    Ability.REFIT: ship.masts <= ship.masts_lost,
                    Ability.CHAIN_SHOT: self._offer(Verb.FIRE),
                }
                if wanted.get(ability, self._evaluator.cargo(ship)):
                    return offer
            elif offer.verb is Verb.TOW and self._would_tow:
                return offer
        return None

    def _port_action(self) -> Choice | None:
        """Return the action that the ship docked for, or a better one on offer there, or None."""
        evaluator, land = self._evaluator, self._docked
        if land is None:
            return None
        unclaimed = evaluator.is_empty(land) and evaluator.lands[land].continent is not None
        if unclaimed and (unloading := self._offer(LandVerb.UNLOAD)):
            return unloading
        ship, ours = self._ship, evaluator.is_ours(land)
        spare = evaluator.surplus(land) if ours and evaluator.waiting(land) else 0
        room = transport.room_for_armies(evaluator.state, ship)
        if 0 < aboard(ship) <= min(spare, room) and self._offer(LandVerb.LOAD):
            return self._offer(LandVerb.LOAD)  # this doubles the force, for a turn's delay
        verbs = {offer.verb for offer in self._offers} & set(_ARRIVAL_VERBS.values())
        if not verbs or not self.goal or self.goal.land != land:
            return None
        action = self._offer(_ARRIVAL_VERBS.get(self.goal.purpose, Verb.END))
        if action and action.verb is LandVerb.LOAD and not evaluator.surplus(land):
            return None
        if action and action.verb is LandVerb.UNLOAD and ours and evaluator.is_idle(land):
            return None
        return action

    def _steer(self) -> Choice | None:
        steering = self._steering()
        values = steering.legs()

        def rank(offer: Action) -> tuple[float, float]:
            assert offer.target
            return round(values.legs[offer.target], 6), steering.value(offer.target)

        legs = [o for o in self._offers if isinstance(o, Action) and o.verb is Verb.SAIL]
        stays = round(values.hold, 6), steering.value(self._ship.square)
        best = max(legs, key=rank, default=None)
        return best if best and rank(best) > stays else self._offer(Verb.HOLD)

    def _follow_through(self) -> Choice | None:
        """Return the shot, exploration, tow, boarding or ram to make after moving, or None."""
        ship, (shot, _) = self._ship, self._best_shot()
        if shot:
            return shot
        if (
            self._offer(Verb.EXPLORE)
            and self.goal
            and self.goal[:2] == (Purpose.DRAW, self._docked)
        ):
            return self._offer(Verb.EXPLORE)
        for offer in self._offers:
            if not isinstance(offer, Action) or not offer.target or offer.verb is Verb.SAIL:
                continue
            foe = self._state.on[offer.target]
            wins, losses = contact.boarding_odds(ship, foe)
            if offer.verb is Verb.TOW and self._would_tow:
                return offer
            if offer.verb is Verb.BOARD and wins > losses:
                return offer
            if offer.verb is Verb.RAM and combat.ram_value(self._evaluator, ship, foe) > 0:
                return offer
        return None

    def _best_shot(self) -> tuple[Choice | None, float]:
        evaluator, ship = self._evaluator, self._ship
        shots: list[tuple[Choice | None, float]] = [(None, 0.0)]
        for offer in self._offers:
            if isinstance(offer, LandAction) and offer.verb in (LandVerb.BOMBARD, LandVerb.SHELL):
                shots.append((offer, combat.shore_shot_value(evaluator, ship, offer)))
            elif isinstance(offer, Action) and offer.verb is Verb.FIRE and not offer.detail:
                target, far = next(
                    t for t in gunnery.targets(evaluator.state, ship) if t[0].square == offer.target
                )
                shots.append((offer, combat.broadside(evaluator, ship, target, far)))
        return max(shots, key=lambda shot: shot[1])

    @property
    def _near_harbour(self) -> bool:
        harbour = self._state.harbour(self._evaluator.seat)
        return harbour is not None and self._evaluator.miles(harbour, self._ship.square) < _TOWING

    @property
    def _would_tow(self) -> bool:
        busy = aboard(self._ship) or self._state.at_home(self._ship)
        return not busy and self._near_harbour and self._evaluator.rounds_left > 3

    def _scuttling(self) -> Choice | None:
        """Return the scuttle action if the ship is a derelict too far from help."""
        scuttle, ship = self._offer(Verb.SCUTTLE), self._ship
        useful = scuttle and (self._near_harbour or self._state.tug_of(ship))
        return None if useful or self._state.has_yard(ship) else scuttle
