"""Chooses between a few good actions by playing each one forward, in guesses at the full state.

Dice would drown the differences between a handful of playouts. So a playout is not scored by where
it ends up. At the start of each order, the guide's rating of its best action, which is a mean over
that order's dice, is compared with the guide's value of the position. These surprises are added up.
Their sum has the same mean as the value at the end, without the luck.
"""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from statistics import pvariance
from typing import Generic, Protocol, TypeVar

from game.bots.search.budget import Budget, BudgetExhausted
from game.core.chance import Seeded, derive_seed
from game.core.rules import Rules

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
State_contra = TypeVar("State_contra", contravariant=True)

_DOUBT = 1.0  # the first ratings count for as much as this many playouts
_MARGIN = 2.0  # an action is dropped when it trails by this many standard errors
_USUAL_SPREAD = 0.003  # of the actions' surprises in one playout, until it has been measured
_NEGLIGIBLE = 0.0015


class Guide(Protocol[State_contra, Action]):
    """Tells the search how a game is played. Values are chances of winning for the seat to act."""

    def rate(self, state: State_contra) -> Mapping[Action, float]:
        """Rate the actions that are worth a thought, each by its mean outcome."""

    def value(self, state: State_contra) -> float:
        """Return the value of the position, without looking ahead."""

    def stage(self, state: State_contra) -> Hashable | None:
        """Return a name for the order about to be given, or None in the middle of one."""

    def is_rival(self, state: State_contra, seat: int) -> bool:
        """Return whether the seat to act is against that seat."""

    def is_horizon(self, start: State_contra, state: State_contra) -> bool:
        """Return whether a playout from `start` has gone far enough."""


class Lookahead(Generic[State, View, Action]):
    def __init__(self, rules: Rules[State, View, Action], guide: Guide[State, Action]) -> None:
        self._rules, self._guide = rules, guide

    def best(self, view: View, rated: Mapping[Action, float], budget: Budget, seed: int) -> Action:
        """Return the best of the rated actions. With no budget it is the first of the highest."""
        totals, values = dict.fromkeys(rated, 0.0), dict(rated)
        playouts, variance = 0, _USUAL_SPREAD**2
        with suppress(BudgetExhausted):
            while len(values) > 1:
                # Every action meets the same guess and the same dice.
                luck = derive_seed(seed, playouts)
                state = self._rules.guess(view, Seeded(luck))
                surprises = {a: self._play_out(state, a, luck, budget) for a in values}
                playouts, variance = playouts + 1, variance + pvariance(surprises.values())
                totals = {action: totals[action] + surprises[action] for action in values}
                values = {a: rated[a] + totals[a] / (playouts + _DOUBT) for a in values}
                error = (variance / (playouts + 1) / playouts) ** 0.5
                if error < _NEGLIGIBLE:
                    break
                least = max(values.values()) - _MARGIN * error
                values = {action: value for action, value in values.items() if value >= least}
        return max(values, key=values.__getitem__)

    def _play_out(self, start: State, action: Action, luck: int, budget: Budget) -> float:
        """Return how much better than its rating the action turns out, for the seat to act."""
        rules, guide = self._rules, self._guide
        seat, stage, chance, total = rules.to_act(start), guide.stage(start), Seeded(luck + 1), 0.0
        assert seat is not None
        budget.spend()
        state = rules.apply(start, action, chance)[0]
        while rules.to_act(state) is not None and not guide.is_horizon(start, state):
            budget.spend()
            ratings = guide.rate(state)
            action = max(ratings, key=ratings.__getitem__)
            if (reached := guide.stage(state)) not in (None, stage):
                stage, chance = reached, Seeded(derive_seed(luck, str(reached)))
                surprise = ratings[action] - guide.value(state)
                total += -surprise if guide.is_rival(state, seat) else surprise
            state = rules.apply(state, action, chance)[0]
        return total
