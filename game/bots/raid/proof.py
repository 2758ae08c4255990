"""Exact answers to "can this side win in so many moves?". Every defence is tried."""

from game.bots.raid.judgement import Doctrine
from game.bots.raid.sketch import Order, Sketch
from game.rules.raid.actions import Move
from game.rules.raid.ships import Side
from game.rules.raid.state import State


class Prover:
    """For a few moves from a fresh position, too soon for any stand-off."""

    def __init__(self, state: State, attacker: Side) -> None:
        self._sketch, self._attacker = Sketch(state, Doctrine()), attacker
        self._known: dict[tuple[int, int], bool] = {}

    def wins_in(self, moves: int) -> bool:
        """Counting only the attacker's moves, whoever has the next."""
        sketch = self._sketch
        treasure, pirates = sketch.treasure, len(sketch.fleets[Side.PIRATES])
        voyage = sketch.soundings.to_port[treasure.square]
        if sketch.on[treasure.square] is not treasure:
            return self._attacker is Side.PIRATES
        if not voyage or not pirates:
            return self._attacker is Side.TREASURE
        if moves < (1 if self._attacker is Side.PIRATES else min(voyage, pirates)):
            return False
        if sketch.side == self._attacker == Side.PIRATES and moves == 1:
            return sketch.treasure_in_range()
        if (sketch.key, moves) not in self._known:
            self._known[sketch.key, moves] = self._search(moves)
        return self._known[sketch.key, moves]

    def winning(self, moves: int) -> list[Move]:
        """The attacker's moves that win in that many, themselves included."""
        orders = (order for order in self._orders() if self._after(order, moves - 1))
        return [self._sketch.move_of(order) for order in orders]

    def stubbornest(self, moves: int) -> Move:
        """The defender's move that lasts longest, and escapes if any does."""

        def lasts(order: Order) -> int:
            return next((n for n in range(moves + 1) if self._after(order, n)), moves + 1)

        return self._sketch.move_of(max(self._orders(), key=lasts))

    def _search(self, moves: int) -> bool:
        attacking = self._sketch.side == self._attacker
        if orders := self._orders():
            outcomes = (self._after(order, moves - attacking) for order in orders)
            return any(outcomes) if attacking else all(outcomes)
        self._sketch.pass_turn(1)
        wins = self.wins_in(moves - attacking)
        self._sketch.pass_turn(-1)
        return wins

    def _orders(self) -> list[Order]:
        return self._sketch.shots() + self._sketch.sailings()

    def _after(self, order: Order, moves: int) -> bool:
        wake = self._sketch.carry_out(order)
        wins = self.wins_in(moves)
        self._sketch.take_back(order[1], wake)
        return wins
