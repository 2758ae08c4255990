"""The reasons that a ship has to sail for a coast, and what each is worth."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.conquest import convoys
from game.bots.conquest.appraisal import COIN, FAR, Appraisal
from game.core.grid import Square
from game.rules.conquest import rounds, transport
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import aboard
from game.rules.naval import routes, sailing
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship

_ONWARD = 3.0  # the worth of being back in harbour, and free for the next voyage
_QUARRY = 10  # squares from an island within which a ship is taken to be bound for it
_CONVOY = 16  # squares from a coast within which laden friends are escorted to it


class Purpose(Enum):
    BANK = auto()
    DRAW = auto()
    PLUNDER = auto()  # gold that lies in a land of its own
    LAND = auto()
    EMBARK = auto()
    REPAIR = auto()
    ESCORT = auto()
    HUNT = auto()  # to a coast where enemy ships lie


class Voyage(NamedTuple):
    purpose: Purpose
    land: int
    worth: float  # on getting there

    @property
    def stands_off(self) -> bool:
        """She does not dock, so as to keep her guns in play."""
        return self.purpose in (Purpose.ESCORT, Purpose.HUNT)


class Voyages:
    def __init__(self, of: Appraisal, ship: Ship) -> None:
        self._of, self._ship, self._state = of, ship, of.state
        self._speed = max(1.0, sailing.speed(of.state, ship))
        self._patience = of.doctrine.patience
        self._harbour = of.state.harbour(of.seat)
        self._consorts = [other for other in of.fleet if other.id != ship.id and other.masts]

    def best(self) -> Voyage | None:
        found = [*self._for_gold(), *self._for_repair()]
        armies = aboard(self._ship)
        found += [*self._descent(), *self._landings(armies)] if armies else self._for_armies()
        return max(found, key=lambda voyage: self.worth(voyage, self._ship.square), default=None)

    def takings(self) -> float:
        """What her best voyage for gold is worth."""
        at = self._ship.square
        return max((self.worth(voyage, at) for voyage in self._for_gold()), default=0.0)

    def prospect(self, armies: int) -> float:
        """What that many aboard would be worth."""
        at, laden = self._ship.square, [other for other in self._consorts if aboard(other)]
        full = replace(self._ship, crew=(ARMY,) * armies)
        descent = convoys.best_descent(self._of, [full, *laden])
        fight = descent.worth / len(descent.ships) if descent and full.id in descent.ships else 0.0
        return max([fight, *(self.worth(voyage, at) for voyage in self._landings(armies))])

    def worth(self, voyage: Voyage, square: Square) -> float:
        miles = self._of.miles(voyage.land).get(square, FAR)
        if voyage.stands_off:
            miles = abs(miles - 2)
        return voyage.worth * self._later(miles)

    def steering(self, voyage: Voyage) -> Callable[[Square], float]:
        """As `worth`, but finer, for choosing her legs."""
        if voyage.stands_off:
            return partial(self.worth, voyage)
        passage = routes.passage_to(self._state, self._ship, self._of.lands[voyage.land].beaches)
        return lambda square: voyage.worth * self._later(passage.get(square, FAR))

    def _later(self, miles: float) -> float:
        """Short of the goal, even by a square, is a turn lost."""
        return float(self._patience ** (0.5 + miles / self._speed)) if miles else 1.0

    def _miles(self, ship: Ship, land: int) -> float:
        return self._of.miles(land).get(ship.square, FAR)

    def _ahead(self, land: int) -> list[Ship]:
        """Consorts that are nearer."""
        ours = self._miles(self._ship, land), self._ship.id
        return [other for other in self._consorts if (self._miles(other, land), other.id) < ours]

    def _for_gold(self) -> Iterator[Voyage]:
        of, ship, state, harbour = self._of, self._ship, self._state, self._harbour
        if harbour is None or of.rounds_left < 2:
            return
        carried, home = sum(ship.coins), of.miles(harbour)
        if carried:
            yield Voyage(Purpose.BANK, harbour, carried + _ONWARD + 0.6 * ship.card.hold)
        for land in range(len(of.lands)) if ship.room > 0 else ():
            hoard = state.holdings[land].gold if land in of.held and land != harbour else 0
            if not (state.is_wild(land) or hoard) or not of.lands[land].beaches:
                continue
            back = self._later(min(home.get(b, FAR) for b in of.lands[land].beaches))
            back *= 1 if ship.has(Ability.EXPLORER) else self._patience
            claims = sum(o.room for o in self._ahead(land) if not (o.coins or aboard(o)))
            if hoard > COIN * 2 and not claims:
                gold = sum(transport.stowable(state, ship, land))
                yield Voyage(Purpose.PLUNDER, land, (carried + gold + _ONWARD) * back)
            if state.is_wild(land) and state.open_to(ship, land) and ship.id not in state.drawing:
                turns = ceil(self._miles(ship, land) / self._speed)
                coins = min(ship.room, min(NUMBERS.pile, state.piles[land] + turns) - claims)
                if coins > 0:
                    yield Voyage(Purpose.DRAW, land, (carried + coins * COIN + _ONWARD) * back)

    def _for_repair(self) -> Iterator[Voyage]:
        ship, holdings = self._ship, self._state.holdings
        hurt = ship.masts_lost / len(ship.card.guns)
        for land in self._of.held if hurt else ():
            if land == self._harbour or holdings[land].walls:
                yield Voyage(Purpose.REPAIR, land, ship.card.cost * hurt * (0.5 + hurt))

    def _for_armies(self) -> Iterator[Voyage]:
        of, ship, state = self._of, self._ship, self._state
        room = transport.room_for_armies(ship)
        for land in of.held if room > 0 else ():
            if not of.lands[land].beaches:
                continue
            idle = of.waiting(land)
            if land == self._harbour and of.is_idle(land):  # she can be filled with recruits
                idle += (state.gold(of.seat) + rounds.income(state, of.seat)) // ARMY.cost - 1
            idle -= sum(transport.room_for_armies(o) for o in self._ahead(land) if not aboard(o))
            if idle > 0:
                lift = of.doctrine.lift * (1 + of.backlog)
                yield Voyage(Purpose.EMBARK, land, ARMY.cost * min(room, idle) * lift)
        if ship.masts > 2 and state.has_captain(ship):
            yield from self._escorts()
            yield from self._hunts()

    def _escorts(self) -> Iterator[Voyage]:
        """To the enemy coast that laden friends or armies are about to fall on."""
        of = self._of
        for land, each in enumerate(of.lands):
            if of.hostile[land] and each.beaches and of.defence(land) > 1:
                afloat = sum(aboard(o) for o in self._consorts if self._miles(o, land) < _CONVOY)
                ashore = any(near in of.held for near in each.borders)
                if afloat or ashore:
                    kills = min(3, of.defence(land) - 1)
                    yield Voyage(
                        Purpose.ESCORT, land, of.doctrine.zeal * (ARMY.cost * kills + afloat)
                    )

    def _hunts(self) -> Iterator[Voyage]:
        """To a wild island that an enemy ship is near, for that is where she will be."""
        of, state = self._of, self._state
        for land in filter(state.is_wild, range(len(of.lands))):
            prey = (ship for ship in of.enemies if self._miles(ship, land) < _QUARRY)
            bounty = max((ship.card.cost / 2 + of.cargo(ship) for ship in prey), default=0)
            if bounty and of.lands[land].beaches:
                yield Voyage(Purpose.HUNT, land, of.doctrine.prowl * bounty)

    def _descent(self) -> Iterator[Voyage]:
        """It was priced as from afar, so that is undone for `worth` to do again."""
        if descent := convoys.descents(self._of).get(self._ship.id):
            share = descent.worth / len(descent.ships) ** 0.3
            yield Voyage(
                Purpose.LAND,
                descent.land,
                share / self._later(self._miles(self._ship, descent.land)),
            )

    def _landings(self, armies: int) -> Iterator[Voyage]:
        """Where there will be no fight."""
        of, state, ship = self._of, self._state, self._ship
        for land, each in enumerate(of.lands):
            miles = self._miles(ship, land) if each.beaches and of.is_open(land) else FAR
            if miles >= FAR or miles / self._speed > of.rounds_left + 1:
                continue
            if state.holders[land] is None:
                rivals = (other for other in self._ahead(land) if self._miles(other, land) < 12)
                beyond = max((of.pull[near] for near in each.borders), default=0.5 * ARMY.cost)
                worth = of.worth[land] * (0.3 if any(map(aboard, rivals)) else 1)
                worth += 0.6 * beyond * (armies - 1)
                if any(state.holders[near] is not None for near in each.borders):
                    worth *= self._later(miles)  # somebody will walk in first
            else:
                front = any(state.holders[near] != of.seat for near in each.borders)
                worth = (0.4 if front else 0.1) * of.pull[land] * armies
            yield Voyage(Purpose.LAND, land, worth * of.resolve(ship, land))
