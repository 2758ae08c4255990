"""Alpha-beta, deepened a ply at a time until the budget is spent."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from game.bots.base import Budget, OutOfTime
from game.bots.raid.sketch import Hull, Order, Sketch
from game.rules.raid.state import STAND_OFF_PLIES

WON = 1_000_000  # less one for each ply that it takes
_DECIDED = WON // 2
_BEYOND = 2 * WON
_FULL_WIDTH = 3  # later quiet moves are first tried a ply short

Heading = tuple[Hull, int]


class Search:
    def __init__(self, sketch: Sketch, budget: Budget, earlier: list[int], stand_off: int) -> None:
        """`earlier` has the keys of past positions. `stand_off` is for the side to move."""
        self._sketch = sketch
        self._spend = budget.spend
        self._earlier = Counter(earlier)
        # Where coming back is a stand-off: a third time in the game, or a second in one line.
        self._seen = {key for key, times in self._earlier.items() if times > 1} | {sketch.key}
        self._stand_off = [stand_off, -stand_off][:: -1 if sketch.side else 1]
        # By key: the depth searched, the least and most it is worth, and the best heading.
        self._transpositions: dict[int, tuple[int, int, int, Heading]] = {}
        self._refutations: dict[int, Heading] = {}  # by ply: the last quiet move to cut off
        self.depth = self.worth = 0  # of the last search that was finished

    def best(self, liking: dict[Order, int], deepest: int) -> Order:
        """Of those orders. Each one's liking is added to its score, to break near-ties.

        The sketch is spoilt afterwards, since running out of time leaves it in mid-line.
        """
        orders = list(liking)
        # Going back to an old position is no way to win, though it may still be a way to lose.
        marking_time = self._stand_off[self._sketch.side]
        ceiling = {order: marking_time if self._repeats(order) else WON for order in orders}
        with suppress(OutOfTime):
            for depth in range(1, deepest + 1):
                best = -_BEYOND
                for order in orders[:]:
                    score = self._after(order, depth - 1, best - liking[order], _BEYOND, 0)
                    score = min(score, ceiling[order])
                    score += liking[order] if abs(score) < _DECIDED else 0
                    if score > best:
                        best = score
                        orders.remove(order)
                        orders.insert(0, order)
                self.depth, self.worth = depth, best
                if abs(best) > _DECIDED:
                    break
        return orders[0]

    def _repeats(self, order: Order) -> bool:
        wake = self._sketch.carry_out(order)
        repeats = self._sketch.key in self._earlier
        self._sketch.take_back(order[1], wake)
        return repeats

    def _after(self, order: Order, depth: int, alpha: int, beta: int, ply: int) -> int:
        wake = self._sketch.carry_out(order)
        score = -self._value(depth, -beta, -alpha, ply + 1)
        self._sketch.take_back(order[1], wake)
        return score

    def _value(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        """For the side to move."""
        self._spend()
        sketch = self._sketch
        treasure, pirates_to_move = sketch.treasure, sketch.side
        voyage = sketch.soundings.to_port[treasure.square]
        if not voyage or sketch.on[treasure.square] is not treasure or not sketch.fleets[1]:
            return ply - WON
        if sketch.key in self._seen or sketch.idle >= STAND_OFF_PLIES:
            return self._stand_off[pirates_to_move]

        in_range = sketch.treasure_in_range()
        at_the_door = voyage == 1 and treasure.at_sea and not sketch.on[sketch.soundings.port]
        if in_range if pirates_to_move else at_the_door:
            return WON - ply - 1
        # With the game about to be lost, standing still is no measure of anything.
        pressed = in_range or at_the_door
        if depth <= 0 and not pressed:
            return self._when_the_smoke_clears(alpha, beta, ply)

        self._seen.add(sketch.key)
        score = self._best_reply(max(depth, 1), alpha, beta, ply, pressed=pressed)
        self._seen.remove(sketch.key)
        return score

    def _when_the_smoke_clears(self, alpha: int, beta: int, ply: int) -> int:
        """Past the horizon only shots are followed, and either side may hold its fire."""
        best = self._sketch.score
        if best < beta:
            for shot in self._sketch.shots():
                best = max(best, self._after(shot, 0, max(alpha, best), beta, ply))
                if best >= beta:
                    break
        return best

    def _best_reply(self, depth: int, alpha: int, beta: int, ply: int, *, pressed: bool) -> int:
        sketch = self._sketch
        remembered = None
        if known := self._transpositions.get(sketch.key):
            known_depth, least, most, remembered = known
            if known_depth >= depth and (least >= beta or most <= alpha):
                return least if least >= beta else most

        best, best_heading, floor = -_BEYOND, None, alpha
        for tried, order in enumerate(self._orders(remembered, self._refutations.get(ply))):
            quiet = not sketch.on[order[2]]
            if depth == 1 and quiet and not pressed and sketch.score + order[0] <= floor:
                score = sketch.score + order[0]  # the enemy can hold it to this by doing nothing
            else:
                score = floor + 1
                if quiet and depth >= 3 and tried >= _FULL_WIDTH:
                    score = self._after(order, depth - 2, floor, floor + 1, ply)
                if score > floor:
                    score = self._after(order, depth - 1, floor, beta, ply)
            if score > best:
                best, best_heading, floor = score, order[1:], max(floor, score)
                if best >= beta:
                    if quiet:
                        self._refutations[ply] = best_heading
                    break
        if not best_heading:
            sketch.pass_turn(1)
            best = -self._value(depth - 1, -beta, -alpha, ply + 1)
            sketch.pass_turn(-1)
            return best

        least, most = best if best > alpha else -_BEYOND, best if best < beta else _BEYOND
        # A win's score counts plies from the root, so it does not hold by another road.
        sure_to = depth if abs(best) < _DECIDED else 0
        self._transpositions[sketch.key] = (sure_to, least, most, best_heading)
        return best

    def _orders(self, remembered: Heading | None, refutation: Heading | None) -> Iterator[Order]:
        """The likeliest first: the best here before, shots, what refuted a sibling, the rest."""
        shots = self._sketch.shots()
        if remembered and not self._sketch.on[remembered[1]]:
            sailings = _to_front(self._sketch.sailings(), refutation, remembered)
            yield from (*sailings[:1], *shots, *sailings[1:])
        else:
            yield from _to_front(shots, remembered)
            yield from _to_front(self._sketch.sailings(), refutation)


def _to_front(orders: list[Order], *headings: Heading | None) -> list[Order]:
    for hull, to in filter(None, headings):
        for index, order in enumerate(orders):
            if order[2] == to and order[1] is hull:
                orders.insert(0, orders.pop(index))
                break
    return orders
