"""Steering a whole move: which leg to sail now, given the dice still to come."""

from collections.abc import Callable, Iterator, Sequence
from math import inf

from game.core.board import Terrain
from game.core.grid import Square
from game.rules.naval import gunnery, sailing
from game.rules.naval.cards import TABLES, Ability
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

Odds = Sequence[tuple[int, float]]

_FAR = 999.0
_PERIL = 4.0  # the miles that a ship goes out of her way to keep off a reef, weed or a ship


def dice_odds(sea: Sea, ship: Ship) -> list[Odds]:
    """For each die that she has yet to sail. One that is rolled is certain."""
    order, bonus = sea.order_of(ship), sailing.way_bonus(ship)
    dice = order.dice if order else sailing.dice(ship)
    throws: list[Odds] = [sailing.reach_odds(die, bonus, sea.options.steady_wind) for die in dice]
    return [((order.roll, 1.0),), *throws[1:]] if order and dice else throws


def prospects(sea: Sea, ship: Ship) -> dict[Square, float]:
    """Each square that she might end this move on, with the chance of her surest way there."""
    passage, reached = sailing.Passage(sea, ship), {ship.square: 1.0}
    sailing_on = dict(reached)
    for throw in dice_odds(sea, ship):
        longest = throw[-1][0]
        enough = [sum(share for far, share in throw if far > step) for step in range(longest)]
        for origin, likely in list(sailing_on.items()):
            for leg in passage.legs(origin):
                for square, share in zip(leg, enough, strict=False):
                    if likely * share > reached.get(square, 0):
                        reached[square] = likely * share
                    if likely * share > sailing_on.get(square, 0) and not passage.ends_move(
                        origin, square
                    ):
                        sailing_on[square] = likely * share
    return reached


class Navigator:
    """Finds the leg that makes the end of her move worth most, on average over the dice."""

    def __init__(
        self,
        sea: Sea,
        ship: Ship,
        worth: Callable[[Square], float],
        peril: Callable[[Terrain], float],
        foresight: int = 2,
    ) -> None:
        """`peril` is what it costs to enter a hazard. She thinks `foresight` dice ahead."""
        self.passage = sailing.Passage(sea, ship)
        self._at = ship.square
        self._throws = dice_odds(sea, ship)[: foresight + 1]
        self._worth, self._peril = worth, peril
        self._water = sea.waters.lanes.water
        self._known: list[dict[Square, float]] = [{} for _ in range(len(self._throws) + 1)]

    def outlook(self) -> float:
        return self.after(0, self._at)

    def after(self, dice: int, square: Square) -> float:
        """The worth of being there with that many dice used."""
        known = self._known[dice]
        if square not in known:
            known[square] = (
                self._worth(square) if dice == len(self._throws) else self._throw(dice, square)
            )
        return known[square]

    def leg(self, dice: int, origin: Square, to: Square) -> float:
        """The worth of sailing there with the next die."""
        if self._water[to] is Terrain.SEA:
            return self.after(dice + 1, to)
        used = len(self._throws) if self.passage.ends_move(origin, to) else dice + 1
        hazard = self.passage.hazard(to)
        return self.after(used, to) - (self._peril(hazard) if hazard else 0)

    def _throw(self, dice: int, origin: Square) -> float:
        legs, best = self.passage.legs(origin), self.after(dice + 1, origin)
        known, water, sea = self._known[dice + 1], self._water, Terrain.SEA
        total, tried = 0.0, 0
        for reach, share in self._throws[dice]:
            for leg in legs:
                for to in leg[tried:reach]:
                    worth = known.get(to) if water[to] is sea else None
                    if worth is None:
                        worth = self.leg(dice, origin, to)
                    if worth > best:
                        best = worth
            total, tried = total + share * best, reach
        return total


def miles_to(sea: Sea, ship: Ship, goals: tuple[Square, ...]) -> dict[Square, float]:
    return sea.waters.lanes.miles(goals, not ship.has(Ability.PILOT))


def passage_to(sea: Sea, ship: Ship, goals: tuple[Square, ...]) -> dict[Square, float]:
    """In a steady wind her legs are known, and count for more than the miles."""
    reach = _steady_reach(sea, ship)
    return sea.waters.lanes.passage(goals, reach) if reach else miles_to(sea, ship, goals)


def _steady_reach(sea: Sea, ship: Ship) -> int:
    """Of her shortest die. Nothing, if that is left to chance."""
    dice = sailing.dice(ship) if sea.options.steady_wind else ()
    return max(1, min(TABLES.steady[die] for die in dice) + sailing.way_bonus(ship)) if dice else 0


def _by_legs(sea: Sea, ship: Ship, goals: tuple[Square, ...], reach: int) -> Iterator[Square]:
    """The squares that she would cross, for as long as each leg brings her nearer."""
    passage, left, at = sailing.Passage(sea, ship), passage_to(sea, ship, goals), ship.square
    while at not in goals:
        legs = (leg[:far] for leg in passage.legs(at) for far in range(1, min(reach, len(leg)) + 1))
        safe = (
            leg
            for leg in legs
            if leg[-1] in goals or sea.waters.lanes.water[leg[-1]] is Terrain.SEA
        )
        best = min(safe, key=lambda leg: left.get(leg[-1], inf), default=None)
        if not best or left.get(best[-1], inf) >= left[at]:
            return
        yield from best
        at = best[-1]


def nearness(sea: Sea, ship: Ship, goals: tuple[Square, ...]) -> Callable[[Square], float]:
    """A worth that steers for the nearest of those squares, and docks at no other island."""
    miles, island_at = passage_to(sea, ship, goals), sea.waters.island_at

    def worth(square: Square) -> float:
        astray = square in island_at and island_at[square] != island_at.get(goals[0])
        return -miles.get(square, _FAR) - _FAR * astray

    return worth


def bearing_on(sea: Sea, ship: Ship, foe: Ship) -> Callable[[Square], float]:
    """A worth that steers for the best shot at a foe, from as far off as it can be had."""
    closing, shots = nearness(sea, ship, (foe.square,)), {}
    for square, far in gunnery.sightlines(sea, foe.square, gunnery.longest_range(ship), ship):
        outcomes = gunnery.outcomes(gunnery.volley(sea, ship, foe, far))
        if outcomes[0] < 1 and sea.waters.lanes.water[square] not in gunnery.OPAQUE:
            shots[square] = (
                20 * sum(masts * share for masts, share in enumerate(outcomes)) + far / 9
            )
    return lambda square: shots.get(square) or closing(square)


def next_leg(sea: Sea, ship: Ship, worth: Callable[[Square], float]) -> Square | None:
    """Where to sail with the die that she has rolled. None if she does best to stay."""
    order = sea.order_of(ship)
    assert order
    navigator = Navigator(sea, ship, worth, lambda _: _PERIL)

    def merit(to: Square) -> tuple[float, float]:
        return round(navigator.leg(0, ship.square, to), 6), worth(to)

    best = max(navigator.passage.within(ship.square, order.roll), key=merit, default=None)
    stays = round(navigator.after(1, ship.square), 6), worth(ship.square)
    return best if best and (merit(best) > stays or sea.must_leave(ship)) else None


def track(sea: Sea, ship: Ship, goals: tuple[Square, ...]) -> list[Square]:
    """The way that she would take there, square by square. Empty if there is none."""
    lanes, miles = sea.waters.lanes, miles_to(sea, ship, goals)
    careful, squares = not ship.has(Ability.PILOT), [ship.square] if ship.square in miles else []
    if squares and goals[0] in sea.waters.island_at and (reach := _steady_reach(sea, ship)):
        squares += _by_legs(sea, ship, goals, reach)
    while squares and squares[-1] not in goals:
        onward = [
            (miles[near] + lanes.toll(near, careful) + _PERIL * (near in sea.on), near)
            for near in lanes.around(squares[-1])
            if miles.get(near, inf) < miles[squares[-1]]
            and (near in goals or near not in sea.waters.island_at)
        ]
        squares.append(min(onward)[1])
    return squares
