"""One captain at three levels of skill. Each can command either side."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.bots.base import Action, Budget, Stop
from game.bots.raid.judgement import Doctrine
from game.bots.raid.search import Search
from game.bots.raid.sketch import Sketch
from game.core.chance import Seeded
from game.rules.raid.actions import Move, Place
from game.rules.raid.foresight import wins_at_once
from game.rules.raid.ships import Kind, Side
from game.rules.raid.state import Phase, State

_BLOCKADE = 2000  # what a stand-off is worth to the pirates when it wins them the game


class Skill(NamedTuple):
    nodes: int  # a move
    deepest: int
    whim: int  # moves whose scores are this close may be chosen either way
    lapses: int = 0  # of 100 moves, those on which the enemy's long guns are forgotten


SKILLS = {
    "easy": Skill(nodes=1_000, deepest=2, whim=45, lapses=50),
    "normal": Skill(nodes=5_500, deepest=30, whim=6),
    "hard": Skill(nodes=120_000, deepest=30, whim=6),
}


class Captain:
    def __init__(self, level: str, seed: int, doctrine: Doctrine | None = None) -> None:
        self._skill = SKILLS[level]
        self._doctrine = doctrine or Doctrine()
        self._whim = Seeded(seed)

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        if not isinstance(view, State) or not legal:
            raise ValueError("a captain needs a view of a raid, and actions to choose from")
        if view.phase is Phase.FORMATION or len(legal) == 1:
            # A fresh formation makes a fresh game. Any is playable, if the gold does not lead it.
            first = Place(Kind.TREASURE, view.waters.starts.get(view.side, view.waters.port))
            return self._whim.choice([action for action in legal if action != first] or legal)
        offered = {str(action): action for action in legal}
        return offered[str(self._best_move(view, offered, stop))]

    def _best_move(self, state: State, offered: Container[str], stop: Stop | None) -> Move:
        skill, sketch = self._skill, Sketch(state, self._doctrine)
        moves = {order: sketch.move_of(order) for order in sketch.shots() + sketch.sailings()}
        liking = {
            o: self._whim.die(skill.whim) for o, move in moves.items() if str(move) in offered
        }
        if not liking:
            raise ValueError("none of those actions is legal in that view")
        # A blockade that wins now is worth more than those that the search only hopes for.
        if win := next((o for o in liking if wins_at_once(state, moves[o])), None):
            return moves[win]
        if self._whim.die(100) <= skill.lapses:
            for enemy in sketch.fleets[state.side.enemy]:
                if enemy is not sketch.treasure:
                    enemy.shots = sketch.soundings.shots[1]
        earlier = [sketch.key_of(position) for position in state.earlier]
        search = Search(sketch, Budget(skill.nodes, stop), earlier, self._stand_off(state))
        return moves[search.best(liking, skill.deepest)]

    def _stand_off(self, state: State) -> int:
        if state.options.blockade_wins:
            return _BLOCKADE if state.side is Side.PIRATES else -_BLOCKADE
        return -self._doctrine.pride
