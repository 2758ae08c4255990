"""Chooses moves for either side of Pirates' Raid, at three levels of skill."""

from collections.abc import Container, Sequence

from game.bots.base import Action, Stop
from game.bots.raid import objectives
from game.bots.raid.position import SearchPosition
from game.bots.raid.search import Search
from game.bots.raid.weights import SKILLS, Weights
from game.bots.search.budget import Budget
from game.core.chance import Seeded
from game.rules.raid.actions import Move, Place
from game.rules.raid.ships import Kind, Side
from game.rules.raid.state import Phase, State

_BLOCKADE = 2000  # what a stand-off is worth to the pirates when it wins them the game


class RaidBot:
    def __init__(self, level: str, seed: int, weights: Weights | None = None) -> None:
        self._skill = SKILLS[level]
        self._weights = weights or Weights()
        self._rng = Seeded(seed)

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        if not isinstance(view, State) or not legal:
            raise ValueError("there is no action of Pirates' Raid to choose from")
        if view.phase is Phase.FORMATION or len(legal) == 1:
            # A fresh formation makes a fresh game. Any is playable, if the gold does not lead it.
            first = Place(Kind.TREASURE, view.waters.starts.get(view.side, view.waters.port))
            return self._rng.choice([action for action in legal if action != first] or legal)
        offered = {str(action): action for action in legal}
        return offered[str(self._best_move(view, offered, stop))]

    def _best_move(self, state: State, offered: Container[str], stop: Stop | None) -> Move:
        skill, position = self._skill, SearchPosition(state, self._weights)
        moves = {order: position.move_of(order) for order in position.shots() + position.sailings()}
        bonuses = {
            o: self._rng.die(skill.noise) + objectives.bonus(state, move)
            for o, move in moves.items()
            if str(move) in offered
        }
        if not bonuses:
            raise ValueError("none of those actions is legal in that view")
        # A blockade that wins now is worth more than those that the search only hopes for.
        winners = {order: objectives.winners_after(state, moves[order]) for order in bonuses}
        if win := next((o for o in bonuses if state.side in winners[o]), None):
            return moves[win]
        if state.mission:  # which can be lost in ways that the search knows nothing of
            bonuses = {o: bonus for o, bonus in bonuses.items() if not winners[o]} or bonuses
        if self._rng.die(100) <= skill.oversights:
            for enemy in position.fleets[state.side.enemy]:
                if enemy is not position.treasure:
                    enemy.shots = position.tables.shots[1]
        earlier = [position.key_of(past) for past in state.earlier]
        budget, stand_off = Budget(skill.nodes, stop), self._stand_off(state)
        search = Search(position, budget, earlier, stand_off, objectives.port_wins(state))
        return moves[search.best(bonuses, skill.max_depth)]

    def _stand_off(self, state: State) -> int:
        if state.options.blockade_wins:
            return _BLOCKADE if state.side is Side.PIRATES else -_BLOCKADE
        return -self._weights.contempt
