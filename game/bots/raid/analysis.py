"""Reviews a played move: estimates the winning chances, and looks for a better move."""

from math import tanh
from typing import NamedTuple

from game.bots.base import Stop
from game.bots.raid.position import Order, SearchPosition
from game.bots.raid.search import Search
from game.bots.raid.weights import Weights
from game.bots.search.budget import Budget
from game.rules.raid.actions import Move
from game.rules.raid.state import State

_NODES = 20_000
_SPREAD = 500  # about a Frigate, which is taken to turn an even game into one of nearly 9 in 10
_BLUNDER = 0.2


class Verdict(NamedTuple):
    """Holds the best move and the mover's winning chances, from 0 (lost) to 1 (won)."""

    best: Move
    best_chance: float  # after the best move
    played_chance: float  # after the one that was played

    @property
    def blunder(self) -> bool:
        return self.best_chance - self.played_chance >= _BLUNDER


def review(state: State, played: Move, stop: Stop | None = None) -> Verdict:
    """Compare the played move with the best one, searching both to the same depth."""

    def search(only: Move | None, nodes: int, max_depth: int) -> tuple[Move, Search]:
        position = SearchPosition(state, Weights())
        moves: dict[Order, Move] = {
            o: position.move_of(o) for o in position.shots() + position.sailings()
        }
        earlier = [position.key_of(past) for past in state.earlier]
        searching = Search(position, Budget(nodes, stop), earlier, 0)
        bonuses = {order: 0 for order, move in moves.items() if only in (None, move)}
        return moves[searching.best(bonuses, max_depth)], searching

    best, full_search = search(None, _NODES, 30)
    worth = (
        full_search.worth
        if best == played
        else search(played, 4 * _NODES, full_search.depth)[1].worth
    )
    return Verdict(best, _win_chance(max(worth, full_search.worth)), _win_chance(worth))


def _win_chance(worth: int) -> float:
    return (1 + tanh(worth / _SPREAD)) / 2
