"""Looking back at a move: how the game stood, and whether there was a better one."""

from math import tanh
from typing import NamedTuple

from game.bots.base import Budget, Stop
from game.bots.raid.judgement import Doctrine
from game.bots.raid.search import Search
from game.bots.raid.sketch import Order, Sketch
from game.rules.raid.actions import Move
from game.rules.raid.state import State

_NODES = 20_000
_SPREAD = 500  # about a Frigate, which is taken to turn an even game into one of nearly 9 in 10
_BLUNDER = 0.2


class Verdict(NamedTuple):
    """Hopes are the mover's, from 0 for lost to 1 for won."""

    best: Move
    hope: float  # after the best move
    hope_left: float  # after the one that was played

    @property
    def blunder(self) -> bool:
        return self.hope - self.hope_left >= _BLUNDER


def review(state: State, played: Move, stop: Stop | None = None) -> Verdict:
    """The played move is searched to the same depth as the best, so that they can be compared."""

    def search(only: Move | None, nodes: int, deepest: int) -> tuple[Move, Search]:
        sketch = Sketch(state, Doctrine())
        moves: dict[Order, Move] = {
            o: sketch.move_of(o) for o in sketch.shots() + sketch.sailings()
        }
        earlier = [sketch.key_of(position) for position in state.earlier]
        searching = Search(sketch, Budget(nodes, stop), earlier, 0)
        liking = {order: 0 for order, move in moves.items() if only in (None, move)}
        return moves[searching.best(liking, deepest)], searching

    best, widely = search(None, _NODES, 30)
    worth = widely.worth if best == played else search(played, 4 * _NODES, widely.depth)[1].worth
    return Verdict(best, _hope(max(worth, widely.worth)), _hope(worth))


def _hope(worth: int) -> float:
    return (1 + tanh(worth / _SPREAD)) / 2
