"""Finds the places that a ship has a reason to sail for, values each, and picks the best."""

from collections.abc import Iterator
from functools import cache
from math import ceil

import numpy as np
from msgspec.structs import replace

from game.bots.conquest import invasions, sea_war
from game.bots.conquest.chart import FAR
from game.bots.conquest.evaluation import COIN, Evaluator
from game.bots.conquest.goal import Goal, Purpose
from game.bots.conquest.weights import LEVEL_WEIGHTS
from game.bots.naval.sea_tables import Floats
from game.rules.conquest import blockades, rounds, transport
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import State, aboard
from game.rules.naval import gunnery, sailing
from game.rules.naval.cards import TABLES, Ability
from game.rules.naval.ships import Ship

_ONWARD = 3.0  # the worth of being back in harbour, and free for the next voyage
_URGENCY = 2.5  # how much less readily a ship with armies to land turns aside for a shot
_LADEN = 0.3  # what a warlike goal is worth to her
_STAND_OFF = 3  # squares from a coast or a ship at which a station is reached
_MISSION = 200  # what a mission's own goal for a ship is worth


def goal_for(view: State, ship: Ship, level: str) -> Goal | None:
    """Return where a bot of that level would send the ship, and what for."""
    return Goals(Evaluator(view, ship.seat, LEVEL_WEIGHTS[level]), ship).best()


class Goals:
    def __init__(self, evaluator: Evaluator, ship: Ship) -> None:
        self._evaluator, self._ship, self._state = evaluator, ship, evaluator.state
        self._speed = max(1.0, sailing.speed(evaluator.state, ship))
        self._patience = evaluator.weights.patience
        self._harbour = evaluator.state.harbour(evaluator.seat)
        self._consorts = [other for other in evaluator.fleet if other.id != ship.id and other.masts]

    def best(self) -> Goal | None:
        armies = aboard(self._ship)
        found = [*self._invasion(), *self._landings(armies)] if armies else [*self._for_armies()]
        best = max(
            [*found, *self._for_mission(), *self._without_armies()], key=self.worth, default=None
        )
        return best if best and self.worth(best) > 0 else None

    def value_without_armies(self) -> float:
        """Return the value of the ship's best goal that has nothing to do with carrying armies."""
        return max(map(self.worth, self._without_armies()), default=0.0)

    def troop_value(self, armies: int) -> float:
        """Return what having that many armies aboard would be worth."""
        laden = [other for other in self._consorts if aboard(other)]
        full = replace(self._ship, crew=(ARMY,) * armies)
        invasion = invasions.best_invasion(self._evaluator, [full, *laden])
        fight = (
            invasion.worth / len(invasion.ships) if invasion and full.id in invasion.ships else 0.0
        )
        return max([fight, *map(self.worth, self._landings(armies))])

    def worth(self, goal: Goal) -> float:
        """Return the goal's worth now, which is nothing if the game would end first."""
        if goal.land is None:
            miles = self._to_ship(goal).item(self._evaluator.chart.index[self._ship.square])
        else:
            miles = self._miles(self._ship, goal.land)
        miles = miles if goal.docks or goal.zone else max(0, miles - _STAND_OFF)
        in_time = (
            miles < FAR - _STAND_OFF and miles / self._speed <= self._evaluator.rounds_left + 1
        )
        return goal.worth * self._discount(miles) * in_time

    def progress(self, goal: Goal) -> Floats:
        """Return the goal's worth from every square, finely enough to choose each leg."""
        chart, ship, world = self._evaluator.chart, self._ship, self._state.waters
        if goal.land is None and not goal.zone:
            miles = np.maximum(0, self._to_ship(goal) - _STAND_OFF)
        else:
            land = goal.land or 0
            squares = goal.zone or world.lands[land].beaches
            if goal.purpose is Purpose.BOMBARD:
                squares = chart.firing_squares(land, gunnery.longest_range(ship)) or squares
            elif goal.purpose is Purpose.BLOCKADE:
                squares = tuple(sorted(blockades.waters(world, land)))
            legs = (TABLES.steady[die] + sailing.move_bonus(ship) for die in sailing.dice(ship))
            reach = min(legs, default=0) * world.options.steady_wind
            miles = chart.passage(squares, reach) if reach else chart.miles(squares)
        worth = goal.worth * (_URGENCY if goal.purpose is Purpose.LAND else 1)
        return worth * np.where(miles > 0, self._patience ** (0.5 + miles / self._speed), 1)

    def _to_ship(self, goal: Goal) -> Floats:
        self._evaluator.check_time()
        if goal.zone:
            return self._evaluator.chart.miles(goal.zone)
        square = self._state.afloat[goal.ship or 0].square
        return self._evaluator.chart.miles((square,), sea_war.SIGHT)

    def _discount(self, miles: float) -> float:
        """Return the discount for a goal that far off.

        Falling short, even by a square, loses a turn.
        """
        return float(self._patience ** (0.5 + miles / self._speed)) if miles else 1.0

    def _miles(self, ship: Ship, land: int) -> float:
        return self._evaluator.miles(land, ship.square)

    @property
    def _coasts(self) -> list[int]:
        """Return the coasts near the ship, and her harbour."""
        near = self._evaluator.chart.coasts_near(self._ship.square)
        return near if self._harbour is None or self._harbour in near else [*near, self._harbour]

    def _ahead(self, land: int) -> list[Ship]:
        """Return the friendly ships that are nearer to the land than this one."""
        ours = self._miles(self._ship, land), self._ship.id
        return [other for other in self._consorts if (self._miles(other, land), other.id) < ours]

    def _without_armies(self) -> Iterator[Goal]:
        yield from self._for_gold()
        yield from self._for_repair()
        share = _LADEN if aboard(self._ship) > 1 else 1
        for goal in sea_war.goals(self._evaluator, self._ship):
            yield goal._replace(worth=goal.worth * share)

    def _for_mission(self) -> Iterator[Goal]:
        if not (aims := self._evaluator.aims):
            return
        if zone := aims.courses.get(self._ship.id):
            yield Goal(Purpose.STATION, None, _MISSION, zone=zone)
        for quarry in aims.follows.get(self._ship.id, ()):
            if quarry in aims.targets | aims.prizes:
                yield Goal(Purpose.HUNT, None, _MISSION, quarry)

    def _for_gold(self) -> Iterator[Goal]:
        evaluator, ship, state, harbour = self._evaluator, self._ship, self._state, self._harbour
        if harbour is None or evaluator.rounds_left < 2:
            return
        carried = sum(ship.coins)
        if carried:
            yield Goal(Purpose.BANK, harbour, carried + _ONWARD + 0.6 * ship.card.hold)
        for land in self._coasts if ship.room > 0 else ():
            hoard = state.holdings[land].gold if evaluator.is_ours(land) and land != harbour else 0
            if not (state.is_wild(land) or hoard):
                continue
            home = min(evaluator.miles(harbour, beach) for beach in evaluator.lands[land].beaches)
            if (self._miles(ship, land) + home) / self._speed + 2 > evaluator.rounds_left:
                continue
            back = self._discount(home) * evaluator.weights.gold
            back *= 1 if ship.has(Ability.EXPLORER) else self._patience
            claims = sum(o.room for o in self._ahead(land) if not (o.coins or aboard(o)))
            if hoard > COIN * 2 and not claims:
                gold = sum(transport.stowable(state, ship, land))
                yield Goal(Purpose.PLUNDER, land, (carried + gold + _ONWARD) * back)
            if state.is_wild(land) and state.open_to(ship, land) and ship.id not in state.drawing:
                turns = ceil(self._miles(ship, land) / self._speed)
                coins = min(ship.room, min(NUMBERS.pile, state.piles[land] + turns) - claims)
                if coins > 0:
                    yield Goal(Purpose.DRAW, land, (carried + coins * COIN + _ONWARD) * back)

    def _for_repair(self) -> Iterator[Goal]:
        evaluator, ship = self._evaluator, self._ship
        hurt, anywhere = ship.masts_lost / len(ship.card.guns), evaluator.options.coast_repairs
        for land in self._coasts if hurt and evaluator.rounds_left > 1 else ():
            safe = land == self._harbour or self._state.holdings[land].walls
            if evaluator.is_ours(land) and (safe or anywhere):
                worth = evaluator.weights.repair * ship.card.cost * hurt * (0.5 + hurt)
                yield Goal(Purpose.REPAIR, land, worth * (1 if safe else 0.8))

    def _for_armies(self) -> Iterator[Goal]:
        """Yield a goal at each coast whose armies are idle, or could do more overseas."""
        evaluator, state, weights = self._evaluator, self._state, self._evaluator.weights
        room = transport.room_for_armies(state, self._ship)
        prize = cache(lambda force, land: invasions.prize(evaluator, force, land, warned=True))
        for land in filter(evaluator.is_ours, self._coasts) if room > 0 else ():
            spare = state.holdings[land].armies - evaluator.garrison[land]
            idle = evaluator.waiting(land)
            if land == self._harbour:  # the ship can be filled with recruits there
                gold = state.gold(evaluator.seat) + rounds.income(state, evaluator.seat)
                spare += gold // ARMY.cost
                idle += (gold // ARMY.cost - 1) * evaluator.is_idle(land)
            if spare <= 0 or evaluator.rounds_left < 2:
                continue
            ahead = (other for other in self._ahead(land) if not aboard(other))
            claims = sum(transport.room_for_armies(state, other) for other in ahead)
            worth = ARMY.cost * min(room, idle - claims) * weights.lift * (1 + evaluator.backlog)
            if (force := min(room, spare - claims)) > 1:
                beach = evaluator.lands[land].beaches[0]
                voyages = (
                    prize(force, coast) * self._discount(evaluator.miles(coast, beach))
                    for coast in evaluator.chart.coasts_near(beach)
                    if evaluator.hostile[coast]
                )
                ashore = force * evaluator.influence[land] / weights.overseas
                worth = max(worth, max(voyages, default=0) * self._patience - ashore)
            if worth > 0:
                yield Goal(Purpose.EMBARK, land, worth)

    def _invasion(self) -> Iterator[Goal]:
        """Yield this ship's planned invasion, without the discount that `worth` will apply."""
        if invasion := invasions.planned(self._evaluator).get(self._ship.id):
            share = invasion.worth / len(invasion.ships) ** 0.3
            yield Goal(
                Purpose.LAND,
                invasion.land,
                share / self._discount(self._miles(self._ship, invasion.land)),
            )

    def _landings(self, armies: int) -> Iterator[Goal]:
        """Yield a goal at each coast where armies could land unopposed."""
        evaluator, state, ship = self._evaluator, self._state, self._ship
        for land in filter(evaluator.is_open, self._coasts):
            each, miles = evaluator.lands[land], self._miles(ship, land)
            if state.holders[land] is None:
                rivals = (other for other in self._ahead(land) if self._miles(other, land) < 12)
                beyond = max(
                    (evaluator.influence[near] for near in each.borders), default=0.5 * ARMY.cost
                )
                worth = evaluator.worth[land] * (0.3 if any(map(aboard, rivals)) else 1)
                worth += 0.6 * beyond * (armies - 1)
                if any(state.holders[near] is not None for near in each.borders):
                    worth *= self._discount(miles)  # somebody will walk in first
            else:
                front = any(state.holders[near] != evaluator.seat for near in each.borders)
                # They are worth no more where they lie than was allowed for in loading them.
                share = 0.8 if miles else min(0.8, 0.6 / evaluator.weights.overseas)
                worth = (share if front else 0.1) * evaluator.influence[land] * armies
            yield Goal(Purpose.LAND, land, worth * evaluator.persistence(ship, land))
