"""Plans a ship's move: which leg to sail now, given the dice still to come."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import ceil, inf

from game.core.board import Terrain
from game.core.grid import Square
from game.rules.naval import gunnery, sailing
from game.rules.naval.cards import TABLES, Ability
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

Odds = Sequence[tuple[int, float]]

_FAR = 999.0
_HAZARD_COST = 4.0  # the miles that a ship goes out of her way to keep off a reef, weed or a ship


def dice_odds(sea: Sea, ship: Ship) -> list[Odds]:
    """Return the odds of each die left to sail. One that is already rolled is certain."""
    order, bonus = sea.order_of(ship), sailing.move_bonus(ship)
    dice = order.dice if order else sailing.dice(ship)
    throws: list[Odds] = [sailing.reach_odds(die, bonus, sea.options.steady_wind) for die in dice]
    return [((order.roll, 1.0),), *throws[1:]] if order and dice else throws


def prospects(sea: Sea, ship: Ship) -> dict[Square, float]:
    """Return each square that this move could end on, with the chance of its surest route."""
    passage, reached = sailing.Passage(sea, ship), {ship.square: 1.0}
    sailing_on = dict(reached)
    for throw in dice_odds(sea, ship):
        longest = throw[-1][0]
        enough = [
            sum(share for distance, share in throw if distance > step) for step in range(longest)
        ]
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
    """Finds the leg that gives the best end to a move, on average over the dice."""

    def __init__(
        self,
        sea: Sea,
        ship: Ship,
        worth: Callable[[Square], float],
        hazard_cost: Callable[[Terrain], float],
        lookahead: int = 2,
    ) -> None:
        """Prepare to plan `lookahead` dice ahead.

        `worth` values ending on a square, and `hazard_cost` prices entering a hazard.
        """
        self.passage = sailing.Passage(sea, ship)
        self._at = ship.square
        self._throws = dice_odds(sea, ship)[: lookahead + 1]
        self._worth, self._hazard_cost = worth, hazard_cost
        self._water = sea.waters.lanes.water
        self._cache: list[dict[Square, float]] = [{} for _ in range(len(self._throws) + 1)]

    def expected_value(self) -> float:
        """Return the expected value of the whole move."""
        return self.after(0, self._at)

    def after(self, dice: int, square: Square) -> float:
        """Return the expected value of being on that square with that many dice used."""
        cached = self._cache[dice]
        if square not in cached:
            cached[square] = (
                self._worth(square) if dice == len(self._throws) else self._throw(dice, square)
            )
        return cached[square]

    def leg(self, dice: int, origin: Square, to: Square) -> float:
        """Return the expected value of sailing from `origin` to `to` with the next die."""
        if self._water[to] is Terrain.SEA:
            return self.after(dice + 1, to)
        used = len(self._throws) if self.passage.ends_move(origin, to) else dice + 1
        hazard = self.passage.hazard(to)
        return self.after(used, to) - (self._hazard_cost(hazard) if hazard else 0)

    def best_leg(self, dice: int, origin: Square, roll: int, *, forced: bool) -> Square | None:
        """Return where to sail with that roll, or None if it is best, and allowed, to stay."""

        def rank(to: Square) -> tuple[float, float]:
            return round(self.leg(dice, origin, to), 6), self._worth(to)

        best = max(self.passage.within(origin, roll), key=rank, default=None)
        stays = round(self.after(dice + 1, origin), 6), self._worth(origin)
        return best if best and (rank(best) > stays or forced) else None

    def _throw(self, dice: int, origin: Square) -> float:
        legs, best = self.passage.legs(origin), self.after(dice + 1, origin)
        cached, water, sea = self._cache[dice + 1], self._water, Terrain.SEA
        total, tried = 0.0, 0
        for reach, share in self._throws[dice]:
            for leg in legs:
                for to in leg[tried:reach]:
                    worth = cached.get(to) if water[to] is sea else None
                    if worth is None:
                        worth = self.leg(dice, origin, to)
                    if worth > best:
                        best = worth
            total, tried = total + share * best, reach
        return total


def miles_to(sea: Sea, ship: Ship, goals: tuple[Square, ...]) -> dict[Square, float]:
    """Return this ship's distance from each square to the nearest goal."""
    return sea.waters.lanes.miles(goals, not ship.has(Ability.PILOT))


def passage_to(sea: Sea, ship: Ship, goals: tuple[Square, ...]) -> dict[Square, float]:
    """Return distances like `miles_to`, but counted in whole legs if the wind is steady."""
    reach = _steady_reach(sea, ship)
    return sea.waters.lanes.passage(goals, reach) if reach else miles_to(sea, ship, goals)


def _steady_reach(sea: Sea, ship: Ship) -> int:
    """Return the reach of the ship's shortest die in a steady wind, or else 0."""
    dice = sailing.dice(ship) if sea.options.steady_wind else ()
    return max(1, min(TABLES.steady[die] for die in dice) + sailing.move_bonus(ship)) if dice else 0


def _by_legs(sea: Sea, ship: Ship, goals: tuple[Square, ...], reach: int) -> Iterator[Square]:
    """Yield the squares that the ship would cross, for as long as each leg brings it nearer."""
    passage, left, at = sailing.Passage(sea, ship), passage_to(sea, ship, goals), ship.square
    while at not in goals:
        legs = (
            leg[:distance]
            for leg in passage.legs(at)
            for distance in range(1, min(reach, len(leg)) + 1)
        )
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


def approach_scorer(sea: Sea, ship: Ship, goals: tuple[Square, ...]) -> Callable[[Square], float]:
    """Return a square scorer that steers for the nearest goal and avoids other islands."""
    miles, island_at = passage_to(sea, ship, goals), sea.waters.island_at

    def worth(square: Square) -> float:
        astray = square in island_at and island_at[square] != island_at.get(goals[0])
        return -miles.get(square, _FAR) - _FAR * astray

    return worth


def firing_scorer(sea: Sea, ship: Ship, foe: Ship) -> Callable[[Square], float]:
    """Return a square scorer that steers for the best shot at a foe, from farthest off."""
    closing, shots = approach_scorer(sea, ship, (foe.square,)), {}
    for square, distance in gunnery.sightlines(sea, foe.square, gunnery.longest_range(ship), ship):
        outcomes = gunnery.outcomes(gunnery.volley(sea, ship, foe, distance))
        if outcomes[0] < 1 and sea.waters.lanes.water[square] not in gunnery.OPAQUE:
            shots[square] = (
                20 * sum(masts * share for masts, share in enumerate(outcomes)) + distance / 9
            )
    return lambda square: shots.get(square) or closing(square)


def next_leg(sea: Sea, ship: Ship, worth: Callable[[Square], float]) -> Square | None:
    """Return where to sail with the rolled die, or None if the ship does best to stay."""
    order = sea.order_of(ship)
    assert order
    navigator = Navigator(sea, ship, worth, lambda _: _HAZARD_COST)
    return navigator.best_leg(0, ship.square, order.roll, forced=sea.must_leave(ship))


def bears_from(sea: Sea, ship: Ship, foe: Ship, square: Square) -> bool:
    """Return whether the ship's guns would bear on the foe from that square."""
    return any(target.id == foe.id for target, _ in gunnery.targets(*sea.supposing(ship, square)))


def shot_chance(sea: Sea, ship: Ship, foe: Ship) -> float:
    """Return the chance that this move ends with a shot at the foe, if `next_leg` steers for it."""
    throws, worth = dice_odds(sea, ship), firing_scorer(sea, ship, foe)
    navigator = Navigator(sea, ship, worth, lambda _: _HAZARD_COST, len(throws))

    @cache
    def chance(dice: int, at: Square) -> float:
        if dice == len(throws):
            return float(bears_from(sea, ship, foe, at))
        total, forced = 0.0, at == ship.square and sea.must_leave(ship)
        for roll, share in throws[dice]:
            to = navigator.best_leg(dice, at, roll, forced=forced)
            ends = to and navigator.passage.ends_move(at, to)
            total += share * chance(len(throws) if ends else dice + 1, to or at)
        return total

    return chance(0, ship.square)


def track(sea: Sea, ship: Ship, goals: tuple[Square, ...]) -> list[Square]:
    """Return the ship's route to the nearest goal, square by square, or [] if there is none."""
    lanes, miles = sea.waters.lanes, miles_to(sea, ship, goals)
    careful, squares = not ship.has(Ability.PILOT), [ship.square] if ship.square in miles else []
    if squares and goals[0] in sea.waters.island_at and (reach := _steady_reach(sea, ship)):
        squares += _by_legs(sea, ship, goals, reach)
    while squares and squares[-1] not in goals:
        onward = [
            (miles[near] + lanes.step_cost(near, careful) + _HAZARD_COST * (near in sea.on), near)
            for near in lanes.around(squares[-1])
            if miles.get(near, inf) < miles[squares[-1]]
            and (near in goals or near not in sea.waters.island_at)
        ]
        squares.append(min(onward)[1])
    return squares


def forecast(sea: Sea, ship: Ship, goals: tuple[Square, ...]) -> tuple[int, list[Square]] | None:
    """Return the turns that the ship needs to reach a goal and the ends of her legs, or None.

    She is steered as `next_leg` steers her, and each die shows its mean.
    """
    miles, throws = miles_to(sea, ship, goals), dice_odds(sea, ship)
    if ship.square not in miles or not throws:
        return None
    rolls = [round(sum(reach * share for reach, share in throw)) for throw in throws]
    worth, turns, ends = approach_scorer(sea, ship, goals), 0, [ship.square]
    while ship.square not in goals:
        navigator = Navigator(sea, ship, worth, lambda _: _HAZARD_COST, len(throws))
        sailed = len(ends)
        for die, roll in enumerate(rolls):
            if ends[-1] not in goals and (
                to := navigator.best_leg(die, ends[-1], roll, forced=False)
            ):
                ends.append(to)
                if navigator.passage.ends_move(ends[-2], to):
                    break
        if worth(ends[-1]) <= worth(ship.square):  # only a better roll or a hazard takes her on
            rest = track(sea, ship, goals)[1:]
            return turns + ceil(len(rest) / sum(rolls)), ends[:sailed] + rest
        (sea, ship), turns = sea.supposing(ship, ends[-1]), turns + 1
    return turns, ends
