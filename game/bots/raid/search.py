"""Searches by alpha-beta with iterative deepening, until the node budget is spent."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from game.bots.raid.position import Order, Piece, SearchPosition
from game.bots.search.budget import Budget, BudgetExhausted
from game.rules.raid.state import STAND_OFF_PLIES

WON = 1_000_000  # the score of a win, less one for each ply that it takes
_DECIDED = WON // 2
_INFINITY = 2 * WON
_FULL_WIDTH = 3  # later quiet moves are first tried a ply short

MoveKey = tuple[Piece, int]


class Search:
    def __init__(
        self,
        position: SearchPosition,
        budget: Budget,
        earlier: list[int],
        stand_off: int,
        port_wins: bool = True,
    ) -> None:
        """Prepare a search.

        `earlier` holds the keys of past positions, and `stand_off` is the mover's score for a
        stand-off. Without `port_wins`, as in an unfinished mission, making port loses.
        """
        self._position, self._port_wins = position, port_wins
        self._spend = budget.spend
        self._earlier = Counter(earlier)
        # Reaching one of these is a stand-off: a third time in the game, or a second in one line.
        self._seen = {key for key, times in self._earlier.items() if times > 1} | {position.key}
        self._stand_off = [stand_off, -stand_off][:: -1 if position.side else 1]
        # By key: the depth searched, the lower and upper bounds of the score, and the best move.
        self._transpositions: dict[int, tuple[int, int, int, MoveKey]] = {}
        self._killer_moves: dict[int, MoveKey] = {}  # by ply: the last quiet move to cut off
        self.depth = self.worth = 0  # of the last search that was finished

    def best(self, bonuses: dict[Order, int], max_depth: int) -> Order:
        """Return the best of the orders in `bonuses`, adding each one's bonus to break near-ties.

        The position is unusable afterwards, since an exhausted budget leaves moves made on it.
        """
        orders = list(bonuses)
        # Going back to an old position is no way to win, though it may still be a way to lose.
        repeat_score = self._stand_off[self._position.side]
        ceiling = {order: repeat_score if self._repeats(order) else WON for order in orders}
        with suppress(BudgetExhausted):
            for depth in range(1, max_depth + 1):
                best = -_INFINITY
                for order in orders[:]:
                    score = self._try_move(order, depth - 1, best - bonuses[order], _INFINITY, 0)
                    score = min(score, ceiling[order])
                    score += bonuses[order] if abs(score) < _DECIDED else 0
                    if score > best:
                        best = score
                        orders.remove(order)
                        orders.insert(0, order)
                self.depth, self.worth = depth, best
                if abs(best) > _DECIDED:
                    break
        return orders[0]

    def _repeats(self, order: Order) -> bool:
        undo = self._position.make_move(order)
        repeats = self._position.key in self._earlier
        self._position.unmake_move(order[1], undo)
        return repeats

    def _try_move(self, order: Order, depth: int, alpha: int, beta: int, ply: int) -> int:
        undo = self._position.make_move(order)
        score = -self._value(depth, -beta, -alpha, ply + 1)
        self._position.unmake_move(order[1], undo)
        return score

    def _value(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Return the position's negamax score for the side to move."""
        self._spend()
        position = self._position
        treasure, pirates_to_move = position.treasure, position.side
        voyage = position.tables.to_port[treasure.square]
        if not voyage or position.on[treasure.square] is not treasure or not position.fleets[1]:
            return ply - WON if voyage or self._port_wins else WON - ply
        if position.key in self._seen or position.idle >= STAND_OFF_PLIES:
            return self._stand_off[pirates_to_move]

        in_range = position.treasure_in_range()
        one_from_port = voyage == 1 and treasure.at_sea and not position.on[position.tables.port]
        one_from_port &= self._port_wins
        if in_range if pirates_to_move else one_from_port:
            return WON - ply - 1
        # The static score means nothing when the game is about to be lost, so search on.
        threatened = in_range or one_from_port
        if depth <= 0 and not threatened:
            return self._quiescence(alpha, beta, ply)

        self._seen.add(position.key)
        score = self._best_reply(max(depth, 1), alpha, beta, ply, threatened=threatened)
        self._seen.remove(position.key)
        return score

    def _quiescence(self, alpha: int, beta: int, ply: int) -> int:
        """Return the score past the horizon, where each side may only fire or stand pat."""
        best = self._position.score
        if best < beta:
            for shot in self._position.shots():
                best = max(best, self._try_move(shot, 0, max(alpha, best), beta, ply))
                if best >= beta:
                    break
        return best

    def _best_reply(self, depth: int, alpha: int, beta: int, ply: int, *, threatened: bool) -> int:
        position = self._position
        remembered = None
        if known := self._transpositions.get(position.key):
            known_depth, least, most, remembered = known
            if known_depth >= depth and (least >= beta or most <= alpha):
                return least if least >= beta else most

        best, best_key, floor = -_INFINITY, None, alpha
        for tried, order in enumerate(self._orders(remembered, self._killer_moves.get(ply))):
            quiet = not position.on[order[2]]
            if depth == 1 and quiet and not threatened and position.score + order[0] <= floor:
                score = position.score + order[0]  # the enemy can hold it to this by doing nothing
            else:
                score = floor + 1
                if quiet and depth >= 3 and tried >= _FULL_WIDTH:
                    score = self._try_move(order, depth - 2, floor, floor + 1, ply)
                if score > floor:
                    score = self._try_move(order, depth - 1, floor, beta, ply)
            if score > best:
                best, best_key, floor = score, order[1:], max(floor, score)
                if best >= beta:
                    if quiet:
                        self._killer_moves[ply] = best_key
                    break
        if not best_key:
            position.pass_turn(1)
            best = -self._value(depth - 1, -beta, -alpha, ply + 1)
            position.pass_turn(-1)
            return best

        least, most = best if best > alpha else -_INFINITY, best if best < beta else _INFINITY
        # A win's score counts plies from the root, so it does not hold along another path.
        trusted_depth = depth if abs(best) < _DECIDED else 0
        self._transpositions[position.key] = (trusted_depth, least, most, best_key)
        return best

    def _orders(self, remembered: MoveKey | None, killer: MoveKey | None) -> Iterator[Order]:
        """Yield moves, likeliest first: the stored best move, shots, the killer move, the rest."""
        shots = self._position.shots()
        if remembered and not self._position.on[remembered[1]]:
            sailings = _to_front(self._position.sailings(), killer, remembered)
            yield from (*sailings[:1], *shots, *sailings[1:])
        else:
            yield from _to_front(shots, remembered)
            yield from _to_front(self._position.sailings(), killer)


def _to_front(orders: list[Order], *move_keys: MoveKey | None) -> list[Order]:
    for piece, to in filter(None, move_keys):
        for index, order in enumerate(orders):
            if order[2] == to and order[1] is piece:
                orders.insert(0, orders.pop(index))
                break
    return orders
