"""Plays every seat without looking ahead: picks the next ship, and rates its actions."""

from collections.abc import Hashable, Iterable
from functools import lru_cache, partial

from game.bots.skirmish.ship_policy import Ratings, ShipPolicy
from game.bots.skirmish.weights import Style, Weights
from game.core.grid import Square
from game.rules.naval import choices, routes
from game.rules.naval.actions import END, Action
from game.rules.naval.ships import Ship
from game.rules.skirmish.state import State

_KEPT_STATES = 512


class SkirmishGuide:
    """Gives the seat its own style, and takes all others to play plainly."""

    def __init__(self, weights: Weights, style: Style, seat: int) -> None:
        self._weights, self._style, self._seat = weights, style, seat
        self._policies: dict[int, ShipPolicy] = {}
        # Playouts meet the same positions again until their dice differ.
        self.rate = lru_cache(_KEPT_STATES)(self._rate)
        self.value = lru_cache(_KEPT_STATES)(self._value)

    def policy(self, seat: int) -> ShipPolicy:
        if seat not in self._policies:
            style = self._style if seat == self._seat else Style()
            self._policies[seat] = ShipPolicy(self._weights, style, seat)
        return self._policies[seat]

    def _rate(self, state: State) -> Ratings:
        if state.questions or state.turn.order:
            return self.policy(state.decider).rate(state, choices.legal(state))
        for ship in sorted(state.ready, key=partial(_move_priority, state)):
            if actions := list(choices.opening_actions(state, ship)):
                return self.policy(ship.seat).rate(state, actions)
        return {END: self.value(state)}

    def _value(self, state: State) -> float:
        return self.policy(state.decider).evaluator.value(state)

    def stage(self, state: State) -> Hashable | None:
        if state.questions or state.turn.order:
            return None
        return state.round, state.turn.seat, len(state.ready)

    def is_rival(self, state: State, seat: int) -> bool:
        return state.hostile(state.decider, seat)

    def is_horizon(self, start: State, state: State) -> bool:
        """Return whether the turn has come round again."""
        return state.round > start.round + (state.turn.seat != start.turn.seat)


def by_ship(state: State, actions: Iterable[Action]) -> list[list[Action]]:
    """Return each ship's actions, in the order in which the ships usually do best to act."""
    found: dict[Square, list[Action]] = {}
    for action in actions:
        if action.ship:
            found.setdefault(action.ship, []).append(action)
    return [found[at] for at in sorted(found, key=lambda at: _move_priority(state, state.on[at]))]


def _move_priority(state: State, ship: Ship) -> tuple[bool, float]:
    """Return a sort key: empty ships first, to clear the way, then the nearest to a goal."""
    home = state.waters.islands[state.homes[ship.seat]].beaches
    from_home = routes.miles_to(state, ship, home).get(ship.square, 0)
    return bool(ship.coins), from_home if ship.coins else -from_home
