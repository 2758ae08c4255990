"""Proves whether a side can force a win within some number of moves, by trying every defence."""

from game.bots.raid.position import Order, SearchPosition
from game.bots.raid.weights import Weights
from game.rules.raid.actions import Move
from game.rules.raid.ships import Side
from game.rules.raid.state import State


class Prover:
    """Searches exhaustively.

    It ignores stand-offs, so it suits a few moves from a fresh position.
    """

    def __init__(self, state: State, attacker: Side) -> None:
        self._position, self._attacker = SearchPosition(state, Weights()), attacker
        self._known: dict[tuple[int, int], bool] = {}

    def wins_in(self, moves: int) -> bool:
        """Return whether the attacker can force a win in `moves` of its own, whoever moves next."""
        position = self._position
        treasure, pirates = position.treasure, len(position.fleets[Side.PIRATES])
        voyage = position.tables.to_port[treasure.square]
        if position.on[treasure.square] is not treasure:
            return self._attacker is Side.PIRATES
        if not voyage or not pirates:
            return self._attacker is Side.TREASURE
        if moves < (1 if self._attacker is Side.PIRATES else min(voyage, pirates)):
            return False
        if position.side == self._attacker == Side.PIRATES and moves == 1:
            return position.treasure_in_range()
        if (position.key, moves) not in self._known:
            self._known[position.key, moves] = self._search(moves)
        return self._known[position.key, moves]

    def winning(self, moves: int) -> list[Move]:
        """Return the attacker's moves that force a win in `moves`, counting the move itself."""
        orders = (order for order in self._orders() if self._try_move(order, moves - 1))
        return [self._position.move_of(order) for order in orders]

    def best_defence(self, moves: int) -> Move:
        """Return the defender's move that escapes or, failing that, lasts longest."""

        def lasts(order: Order) -> int:
            return next((n for n in range(moves + 1) if self._try_move(order, n)), moves + 1)

        return self._position.move_of(max(self._orders(), key=lasts))

    def _search(self, moves: int) -> bool:
        attacking = self._position.side == self._attacker
        if orders := self._orders():
            outcomes = (self._try_move(order, moves - attacking) for order in orders)
            return any(outcomes) if attacking else all(outcomes)
        self._position.pass_turn(1)
        wins = self.wins_in(moves - attacking)
        self._position.pass_turn(-1)
        return wins

    def _orders(self) -> list[Order]:
        return self._position.shots() + self._position.sailings()

    def _try_move(self, order: Order, moves: int) -> bool:
        undo = self._position.make_move(order)
        wins = self.wins_in(moves)
        self._position.unmake_move(order[1], undo)
        return wins
