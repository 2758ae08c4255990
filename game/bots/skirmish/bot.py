"""Plays Spanish Main: rates a ship's actions and, if its level looks ahead, plays out the best."""

from collections.abc import Sequence
from typing import Any, cast

from game.bots.base import Action, Stop
from game.bots.search.budget import Budget
from game.bots.search.lookahead import Lookahead
from game.bots.skirmish import fleet_builder
from game.bots.skirmish.guide import SkirmishGuide, by_ship
from game.bots.skirmish.ship_policy import Ratings
from game.bots.skirmish.weights import LEVEL_STYLES, TEMPERS, WEIGHTS, Style, Weights
from game.bots.tempers import weights_for
from game.core.chance import Seeded, derive_seed
from game.rules.naval import actions
from game.rules.naval.actions import Verb
from game.rules.naval.fleets import Fleet
from game.rules.skirmish import RULES, muster
from game.rules.skirmish.muster import Enlist
from game.rules.skirmish.state import State

_NEAR_TIE = 0.001  # in log odds
_WORTH_A_LOOK = 0.15  # in log odds behind the best
_CANDIDATES = 5
_DECISIONS_PER_SHIP = 1.5
_STOP_INTERVAL = 8


class SkirmishBot:
    def __init__(
        self, level: str, seed: int, style: Style | None = None, weights: Weights = WEIGHTS
    ) -> None:
        self._style = style or weights_for(level, LEVEL_STYLES, TEMPERS)
        self._weights, self._rng = weights, Seeded(seed)
        self._guides: dict[int, SkirmishGuide] = {}
        self._steps: dict[object, Enlist] = {}  # what is left of a fleet that it has planned

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        """Return one of the legal actions, with no more looking ahead once `stop()` is true."""
        if not isinstance(view, State) or not legal:
            raise ValueError("there is no action of Spanish Main to choose from")
        if len(legal) == 1:
            return legal[0]
        if view.mustering:
            step = self._enlist(view)
            return next((each for each in legal if each == step), legal[-1])
        return cast(Action, self._order(view, cast(Any, legal), stop))

    def _enlist(self, state: State) -> Enlist:
        seat = state.mustering[0]
        begun = muster.fleet_of(state, seat)
        rivals = tuple(ship for ship in state.ships if ship.seat != seat)
        done = tuple(muster.steps(begun, Fleet()))[:-1]
        if (state.waters, seat, rivals, done) not in self._steps:
            style = self._style
            fleet = fleet_builder.best_fleet(
                state, begun, style.drafts, self._rng, style, self._weights
            )
            steps = tuple(muster.steps(fleet, begun))
            self._steps = {
                (state.waters, seat, rivals, done + steps[:n]): step for n, step in enumerate(steps)
            }
        return self._steps[state.waters, seat, rivals, done]

    def _order(
        self, view: State, legal: Sequence[actions.Action], stop: Stop | None
    ) -> actions.Action:
        seat = view.decider
        if seat not in self._guides:
            self._guides[seat] = SkirmishGuide(self._weights, self._style, seat)
        guide, ships = self._guides[seat], by_ship(view, legal)
        ratings = guide.policy(seat).rate(view, ships[0])
        candidates = _within(ratings, _WORTH_A_LOOK)[:_CANDIDATES]
        if not self._style.nodes or _is_plain(view, candidates) or (stop and stop()):
            return self._break_tie(ratings)
        rated = {action: ratings[action] for action in candidates}
        nodes = int(self._style.nodes / _DECISIONS_PER_SHIP / len(view.fleet(seat)))
        seed = derive_seed(self._rng.seed, self._rng.pick([1] * 64), view.round)
        search: Lookahead[State, State, Any] = Lookahead(RULES, guide)
        best: actions.Action = search.best(view, rated, Budget(nodes, stop, _STOP_INTERVAL), seed)
        return best

    def _break_tie(self, ratings: Ratings) -> actions.Action:
        best, *others = _within(ratings, _NEAR_TIE)
        return self._rng.choice([best, *(other for other in others if other.verb is best.verb)])


def _is_plain(view: State, candidates: Sequence[actions.Action]) -> bool:
    """Return whether playouts could add nothing but noise to the choice of the first candidate."""
    best, order = candidates[0], view.turn.order
    # They tell apart the squares that a ship ends on, and hardly the legs on the way.
    if view.questions or (order and len(order.dice) > 1):
        return True
    if best.verb is Verb.SAIL and best.ship and best.target:
        ship = view.on[best.ship]
        return bool(ship.coins) and view.waters.island_at.get(best.target) == view.homes[ship.seat]
    # A ship that has begun a move may still stay where it is.
    return {action.verb for action in candidates} == {Verb.MOVE, Verb.DONE}


def _within(ratings: Ratings, log_odds: float) -> list[actions.Action]:
    """Return the actions that are at most that far behind the best, the best first."""
    best = max(ratings.values())
    least = best - log_odds * max(0, best * (1 - best))
    return sorted((a for a in ratings if ratings[a] >= least), key=lambda a: -ratings[a])
