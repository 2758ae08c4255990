"""Implements movement: the dice, straight legs, and the terrain that ends them."""

from functools import cache

from game.core.board import Terrain
from game.core.chance import Chance, odds
from game.core.grid import Square
from game.rules.naval import damage, harbour
from game.rules.naval.cards import TABLES, Ability, Length
from game.rules.naval.events import BrokeFree, Hauled, Rolled, Sailed, Trial
from game.rules.naval.sea import Order, Sea
from game.rules.naval.ships import Ship, Shore
from game.rules.naval.transition import NavalTransition

_HAZARDS = (Terrain.REEF, Terrain.SARGASSO)


def dice(ship: Ship) -> tuple[Length, ...]:
    """Return the ship's movement dice in order. A derelict with no oarsman has none."""
    speed = ship.card.speed
    if not speed or (ship.derelict and not ship.has(Ability.OARSMAN)):
        return ()
    if ship.derelict or (ship.tow is not None and not ship.has(Ability.TUG)):
        speed = (Length.S,)
    if ship.has(Ability.HELMSMAN):
        speed = (*speed, Length.S)
    return (*speed, Length.L) if ship.has(Ability.FAIR_WIND) else speed


def move_bonus(ship: Ship) -> int:
    """Return what the ship's abilities add to each movement roll."""
    cargo = Ability.HOMING if ship.coins else Ability.OUTRUNNER
    return ship.bonus(cargo) + ship.bonus(Ability.SWIFT) + ship.bonus(Ability.FOUL_HULL)


def _roll_die(die: Length, bonus: int, steady: bool, chance: Chance) -> tuple[int, int]:
    """Roll a die, and return its face and its reach, which is at least one square."""
    face = TABLES.steady[die] if steady else chance.choice(TABLES.faces[die])
    return face, max(1, face + bonus)


@cache
def reach_odds(die: Length, bonus: int, steady: bool) -> tuple[tuple[int, float], ...]:
    """Return each distance that a die can give, shortest first, with its chance."""
    found = odds(lambda chance: _roll_die(die, bonus, steady, chance)[1])
    return tuple((reach, float(share)) for reach, share in sorted(found.items()))


def speed(sea: Sea, ship: Ship) -> float:
    """Return the mean number of squares that the ship sails in a turn."""
    throws = (reach_odds(die, move_bonus(ship), sea.options.steady_wind) for die in dice(ship))
    return sum(distance * share for throw in throws for distance, share in throw)


def trial_beat(ship: Ship) -> int:
    """Return the number to beat for the ship to cross a reef or sargasso unharmed."""
    return len(ship.card.guns) - 1


def untangle_beat(ship: Ship) -> int:
    """Return the number to beat for the ship to get free of sargasso."""
    return TABLES.untangle - ship.masts


class Passage:
    """Works out where one ship can sail this turn, while all the others lie still."""

    def __init__(self, sea: Sea, ship: Ship) -> None:
        order = sea.order_of(ship)
        left = order.left if order else sea.island_of(ship)
        closed = [*sea.closed_to(ship), *([] if left is None else [left])]
        self.barred = {other.square for other in sea.ships if other.id != ship.id}
        self.barred.update(b for island in closed for b in sea.waters.islands[island].beaches)
        self._lanes = sea.waters.lanes
        self._open = (Terrain.SEA, *(_HAZARDS if ship.has(Ability.PILOT) else ()))
        self._legs: dict[Square, list[list[Square]]] = {}

    def legs(self, origin: Square) -> list[list[Square]]:
        """Return the squares that the ship could stop on in each direction, nearest first."""
        if origin not in self._legs:
            water, barred = self._lanes.water, self.barred
            legs = self._legs[origin] = []
            for line in self._lanes.lines(origin):
                leg: list[Square] = []
                legs.append(leg)
                before = water[origin]
                for square in line:
                    if square in barred:
                        break
                    leg.append(square)
                    kind = water[square]
                    if kind not in self._open and not (kind is before is Terrain.FOG):
                        break
                    before = kind
        return self._legs[origin]

    def within(self, origin: Square, reach: int) -> list[Square]:
        return list(dict.fromkeys(square for leg in self.legs(origin) for square in leg[:reach]))

    def hazard(self, square: Square) -> Terrain | None:
        kind = self._lanes.water[square]
        return kind if kind in _HAZARDS and kind not in self._open else None

    def ends_move(self, origin: Square, to: Square) -> bool:
        """Return whether that leg ends the move, as reaching a beach or entering fog does."""
        kind = self._lanes.water[to]
        if kind is not Terrain.FOG:
            return kind is Terrain.BEACH
        leg = next(leg for leg in self.legs(origin) if to in leg)
        before = [origin, *leg][leg.index(to)]
        return self._lanes.water[before] is not Terrain.FOG


def heading_to(sea: Sea, origin: Square, to: Square) -> int | None:
    lines = enumerate(sea.waters.lanes.lines(origin))
    return next((heading for heading, line in lines if to in line), None)


def is_free_to_move(sea: Sea, ship: Ship) -> bool:
    """Return whether the ship has dice, and is not pinned, tangled or in tow."""
    return bool(dice(ship)) and ship.pinned is None and not ship.tangled and not sea.tug_of(ship)


def may_move(sea: Sea, ship: Ship) -> bool:
    return is_free_to_move(sea, ship) and any(Passage(sea, ship).legs(ship.square))


def begin(tx: NavalTransition[Sea], ship: Ship) -> None:
    sea = tx.state
    order = Order(ship.id, left=sea.island_of(ship), may_fire=sea.has_captain(ship))
    tx.update_turn(order=order)
    roll(tx, ship, dice(ship))


def roll(tx: NavalTransition[Sea], ship: Ship, left: tuple[Length, ...]) -> None:
    """Roll the first of the dice that are `left`, and store them in the order."""
    reach = 0
    if left:
        face, reach = _roll_die(left[0], move_bonus(ship), tx.state.options.steady_wind, tx.chance)
        tx.emit(Rolled(ship.id, left[0], face, reach))
    tx.update_order(dice=left, roll=reach)


def sail(tx: NavalTransition[Sea], ship: Ship, to: Square) -> None:
    origin, passage = ship.square, Passage(tx.state, ship)
    ways = [(leg.index(to), way, leg) for way, leg in enumerate(passage.legs(origin)) if to in leg]
    steps, heading, leg = min(ways)
    ship = tx.update_ship(ship, square=to, heading=heading, shore=Shore.NONE)
    tx.emit(Sailed(ship.id, origin, to, heading))
    tx.update_order(sailed=True)
    damage.unpin(tx, ship)
    if ship.tow is not None:
        astern = [origin, *leg][steps]
        tow = tx.update_ship(tx.state.afloat[ship.tow], square=astern, heading=heading)
        tx.emit(Hauled(tow.id, astern))
    if tx.state.island_of(ship) is not None:
        harbour.dock(tx, tx.state.afloat[ship.id])
    elif hazard := passage.hazard(to):
        _roll_for_hazard(tx, tx.state.afloat[ship.id], hazard)
    after = tx.state.afloat[ship.id]
    stopped = passage.ends_move(origin, to) or after.tangled or after.derelict > ship.derelict
    roll(tx, after, () if stopped else tx.order.dice[1:])


def _roll_for_hazard(tx: NavalTransition[Sea], ship: Ship, hazard: Terrain) -> None:
    beat = trial_beat(ship)
    if hazard is Terrain.REEF:
        damage.lose_masts(tx, ship, beat + 1 - tx.attempt(ship, Trial.REEF, beat).roll)
    elif not tx.attempt(ship, Trial.SARGASSO, beat).passed:
        tx.update_ship(ship, tangled=True)


def may_break_free(ship: Ship) -> bool:
    return ship.pinned is not None or (ship.tangled and not ship.derelict)


def break_free(tx: NavalTransition[Sea], ship: Ship) -> None:
    if ship.pinned is not None:
        tx.update_ship(ship, pinned=None)
        tx.emit(BrokeFree(ship.id))
    if ship.tangled and tx.attempt(ship, Trial.UNTANGLE, untangle_beat(ship)).passed:
        tx.update_ship(ship, tangled=False)
