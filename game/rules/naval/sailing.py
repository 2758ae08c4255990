"""Movement dice, straight legs, and the waters that end them."""

from functools import cache

from game.core.board import Terrain
from game.core.chance import Chance, odds
from game.core.grid import Square
from game.rules.naval import damage, harbour
from game.rules.naval.cards import TABLES, Ability, Length
from game.rules.naval.events import BrokeFree, Hauled, Rolled, Sailed, Trial
from game.rules.naval.scribe import Scribe
from game.rules.naval.sea import Order, Sea
from game.rules.naval.ships import Ship, Shore

_HAZARDS = (Terrain.REEF, Terrain.SARGASSO)


def dice(ship: Ship) -> tuple[Length, ...]:
    """What she moves by, in order. Nothing, if she is a derelict with nobody to row."""
    speed = ship.card.speed
    if ship.derelict and not ship.has(Ability.OARSMAN):
        return ()
    if ship.derelict or (ship.tow is not None and not ship.has(Ability.TUG)):
        speed = (Length.S,)
    if ship.has(Ability.HELMSMAN):
        speed = (*speed, Length.S)
    return (*speed, Length.L) if ship.has(Ability.FAIR_WIND) else speed


def way_bonus(ship: Ship) -> int:
    cargo = Ability.HOMING if ship.coins else Ability.OUTRUNNER
    return ship.bonus(cargo) + ship.bonus(Ability.SWIFT) + ship.bonus(Ability.FOUL_HULL)


def _throw(die: Length, bonus: int, steady: bool, chance: Chance) -> tuple[int, int]:
    """The face, and how far it takes her: never less than one square."""
    face = TABLES.steady[die] if steady else chance.choice(TABLES.faces[die])
    return face, max(1, face + bonus)


@cache
def reach_odds(die: Length, bonus: int, steady: bool) -> tuple[tuple[int, float], ...]:
    """Each distance that a die can give, shortest first, with its chance."""
    found = odds(lambda chance: _throw(die, bonus, steady, chance)[1])
    return tuple((reach, float(share)) for reach, share in sorted(found.items()))


def speed(sea: Sea, ship: Ship) -> float:
    """Squares a turn, on average."""
    throws = (reach_odds(die, way_bonus(ship), sea.options.steady_wind) for die in dice(ship))
    return sum(far * share for throw in throws for far, share in throw)


def trial_beat(ship: Ship) -> int:
    """What a roll must beat for her to come through a reef or sargasso untouched."""
    return len(ship.card.guns) - 1


def untangle_beat(ship: Ship) -> int:
    return TABLES.untangle - ship.masts


class Passage:
    """Where one ship can sail this turn, while all the others lie still."""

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
        """The squares she could stop on in each of `DIRECTIONS`, nearest first."""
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
        """A beach does, and so does sailing into fog."""
        kind = self._lanes.water[to]
        if kind is not Terrain.FOG:
            return kind is Terrain.BEACH
        leg = next(leg for leg in self.legs(origin) if to in leg)
        before = [origin, *leg][leg.index(to)]
        return self._lanes.water[before] is not Terrain.FOG


def heading_to(sea: Sea, origin: Square, to: Square) -> int | None:
    lines = enumerate(sea.waters.lanes.lines(origin))
    return next((heading for heading, line in lines if to in line), None)


def under_way(sea: Sea, ship: Ship) -> bool:
    """Whether nothing aboard or astern keeps her from moving."""
    return bool(dice(ship)) and ship.pinned is None and not ship.tangled and not sea.tug_of(ship)


def may_move(sea: Sea, ship: Ship) -> bool:
    return under_way(sea, ship) and any(Passage(sea, ship).legs(ship.square))


def begin(log: Scribe[Sea], ship: Ship) -> None:
    sea = log.sea
    order = Order(ship.id, left=sea.island_of(ship), may_fire=sea.has_captain(ship))
    log.change_turn(order=order)
    roll(log, ship, dice(ship))


def roll(log: Scribe[Sea], ship: Ship, left: tuple[Length, ...]) -> None:
    """The first of the dice that she has left."""
    reach = 0
    if left:
        face, reach = _throw(left[0], way_bonus(ship), log.sea.options.steady_wind, log.chance)
        log.tell(Rolled(ship.id, left[0], face, reach))
    log.change_order(dice=left, roll=reach)


def sail(log: Scribe[Sea], ship: Ship, to: Square) -> None:
    origin, passage = ship.square, Passage(log.sea, ship)
    ways = [(leg.index(to), way, leg) for way, leg in enumerate(passage.legs(origin)) if to in leg]
    steps, heading, leg = min(ways)
    ship = log.change_ship(ship, square=to, heading=heading, shore=Shore.NONE)
    log.tell(Sailed(ship.id, origin, to, heading))
    log.change_order(sailed=True)
    damage.unpin(log, ship)
    if ship.tow is not None:
        astern = [origin, *leg][steps]
        tow = log.change_ship(log.sea.afloat[ship.tow], square=astern, heading=heading)
        log.tell(Hauled(tow.id, astern))
    if log.sea.island_of(ship) is not None:
        harbour.dock(log, log.sea.afloat[ship.id])
    elif hazard := passage.hazard(to):
        _brave(log, log.sea.afloat[ship.id], hazard)
    after = log.sea.afloat[ship.id]
    stopped = passage.ends_move(origin, to) or after.tangled or after.derelict > ship.derelict
    roll(log, after, () if stopped else log.order.dice[1:])


def _brave(log: Scribe[Sea], ship: Ship, hazard: Terrain) -> None:
    beat = trial_beat(ship)
    if hazard is Terrain.REEF:
        damage.strike(log, ship, beat + 1 - log.attempt(ship, Trial.REEF, beat).roll)
    elif not log.attempt(ship, Trial.SARGASSO, beat).passed:
        log.change_ship(ship, tangled=True)


def may_break_free(ship: Ship) -> bool:
    return ship.pinned is not None or (ship.tangled and not ship.derelict)


def break_free(log: Scribe[Sea], ship: Ship) -> None:
    if ship.pinned is not None:
        log.change_ship(ship, pinned=None)
        log.tell(BrokeFree(ship.id))
    if ship.tangled and log.attempt(ship, Trial.UNTANGLE, untangle_beat(ship)).passed:
        log.change_ship(ship, tangled=False)
