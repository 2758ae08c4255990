"""The reasons that a ship has to go somewhere, and what each is worth."""

from collections.abc import Iterator
from math import ceil, inf, sqrt
from typing import NamedTuple

from game.bots.skirmish.appraisal import Appraisal
from game.core.grid import Square
from game.rules.naval import contact, gunnery, routes
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship, Shore

_KEPT = 3
_FAR = 200.0


class Errand(NamedTuple):
    worth: float  # on getting there
    miles: dict[Square, float]
    slack: float = 0  # she is there when this near
    island: int | None = None  # where it ends, if on a beach


class Errands:
    def __init__(self, appraisal: Appraisal, ship: Ship) -> None:
        self._of, self._ship, self._state = appraisal, ship, appraisal.state
        self._patience = appraisal.doctrine.patience
        self._speed = max(1.0, appraisal.speed(ship))
        found = [
            *self._homeward(), *self._gold(), *self._chases(), *self._prizes(), *self._escorts(),
        ]  # fmt: skip
        found.sort(key=lambda errand: -self._worth(errand, ship.square))
        self._best = found[:_KEPT]

    @property
    def port(self) -> int | None:
        """The island that her best errand leads to, if it leads to one."""
        return self._best[0].island if self._best else None

    def worth(self, square: Square) -> float:
        return max((self._worth(errand, square) for errand in self._best), default=0.0)

    def _worth(self, errand: Errand, square: Square) -> float:
        miles = errand.miles.get(square, _FAR) - errand.slack
        if miles <= 0:
            return errand.worth
        # Short of the goal, even by a square, is a turn lost.
        return float(errand.worth * self._patience ** (0.6 + miles / self._speed))

    def _to_island(self, ship: Ship, island: int) -> dict[Square, float]:
        return routes.miles_to(self._state, ship, self._state.waters.islands[island].beaches)

    def _turns(self, ship: Ship, miles: dict[Square, float], square: Square) -> float:
        speed = self._of.speed(ship)
        return miles.get(square, _FAR) / speed if speed else inf

    def _homeward(self) -> Iterator[Errand]:
        """To unload, and in the full game to repair."""
        state, ship = self._state, self._ship
        worth, home = self._of.delivery(self._of.cargo(ship)), state.homes[ship.seat]
        if ship.tow is not None:
            worth += self._of.prize(state.afloat[ship.tow])
        if state.options.full and not state.at_home(ship):
            worth += 0.5 * self._of.hull(ship) * (ship.masts_lost / len(ship.card.guns)) ** 2
        if worth:
            onward = (
                self._of.doctrine.onward * self._of.coin * min(ship.card.hold, sum(state.piles) / 2)
            )
            yield Errand(worth + onward * bool(ship.coins), self._to_island(ship, home), 0, home)

    def _gold(self) -> Iterator[Errand]:
        state, ship = self._state, self._ship
        home = self._to_island(ship, state.homes[ship.seat])
        for island, pile in enumerate(state.piles):
            if not pile or ship.room <= 0:
                continue
            miles = self._to_island(ship, island)
            if state.island_of(ship) == island and ship.shore is not Shore.DOCKED:
                continue
            coins = min(ship.room, self._share(island, self._turns(ship, miles, ship.square)))
            back = min(home.get(b, _FAR) for b in state.waters.islands[island].beaches)
            worth = coins * self._of.coin * self._of.doctrine.greed + self._of.cargo(ship)
            delay = 1 + back / self._speed if ship.coins else 0.5 + back / self._speed / 2
            yield Errand(worth * self._patience**delay, miles, 0, island)

    def _share(self, island: int, turns: float) -> float:
        """The coins that she can count on there, after those who are nearer have had theirs."""
        state, ship = self._state, self._ship
        left, rivals = state.piles[island] * self._of.coin_share, 1.0
        for other in state.ships if self._of.doctrine.reckons else ():
            if other.id == ship.id or other.room <= 0 or other.derelict:
                continue
            theirs = {
                n: self._turns(other, self._to_island(other, n), other.square)
                for n, pile in enumerate(state.piles)
                if pile
            }
            if other.id in state.drawing:
                left -= other.room * (state.island_of(other) == island)
            elif other.shore is not Shore.DUE:
                bound = 1.0 if theirs[island] <= min(theirs.values()) else 0.3
                bound *= 0.4 if other.coins else 1.0
                lead = turns - theirs[island]
                left -= bound * other.room * min(1.0, max(0.0, lead - 0.2) * 0.7)
                rivals += bound * (abs(lead) < 1) * (0.8 if other.seat == ship.seat else 0.3)
        return max(left, 0.15) / sqrt(rivals)

    def _chases(self) -> Iterator[Errand]:
        """To where an enemy will be, which for a laden one is on her way home."""
        state, ship = self._state, self._ship
        reach = gunnery.longest_range(ship)
        for enemy in self._of.enemies if reach else ():
            worth = self._of.bounty(ship, enemy) * self._of.doctrine.zeal
            if not state.has_captain(ship) and not enemy.derelict:
                worth *= 0.45  # she can only lie in wait
            if state.at_home(enemy) or state.in_fog(enemy):
                worth *= 0.15
            if worth and (spot := self._meeting(enemy, reach)):
                yield Errand(worth, routes.miles_to(state, ship, (spot,)), 2.5)

    def _meeting(self, enemy: Ship, reach: int) -> Square | None:
        state = self._state
        if not enemy.coins or enemy.derelict:
            return enemy.square
        home = self._to_island(enemy, state.homes[enemy.seat])
        ours, spot = routes.miles_to(state, self._ship, (self._ship.square,)), enemy.square
        for turn in range(1, 5):
            for _ in range(ceil(self._of.speed(enemy))):
                spot = min(state.waters.lanes.around(spot), key=lambda near: home.get(near, inf))
                if not home.get(spot):
                    return None
            if ours.get(spot, inf) <= self._speed * (turn + 1) + reach - 1:
                return spot
        return None

    def _prizes(self) -> Iterator[Errand]:
        state, ship = self._state, self._ship
        for derelict in state.ships:
            if derelict.derelict and not contact.why_no_tow(state, ship, derelict):
                miles = routes.miles_to(state, ship, (derelict.square,))
                yield Errand(self.tow_worth(derelict), miles, 1.2)

    def tow_worth(self, derelict: Ship) -> float:
        """Of having her in tow now, with the slow way home still to go."""
        state, ship = self._state, self._ship
        home = self._to_island(ship, state.homes[ship.seat]).get(derelict.square, _FAR)
        speed = self._speed if ship.has(Ability.TUG) else 2.5 * (1 + ship.has(Ability.HELMSMAN))
        worth = (self._of.prize(derelict) + self._of.cargo(ship)) * self._patience ** (home / speed)
        return float(worth + 0.3 * self._of.cargo(derelict) * (derelict.seat != ship.seat))

    def _escorts(self) -> Iterator[Errand]:
        for friend in self._of.friends:
            if friend.coins and friend.id != self._ship.id and self._ship.guns:
                worth = 0.15 * self._of.doctrine.escort * self._of.cargo(friend)
                yield Errand(worth, routes.miles_to(self._state, self._ship, (friend.square,)), 2)
