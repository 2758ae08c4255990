"""Keeps ships off the land and off each other. For this a hull is three circles in a row."""

from itertools import combinations, product

from game.core.board import Terrain
from game.rules.battle import damage
from game.rules.battle.events import Rammed
from game.rules.battle.geometry import CIRCLE, SQUARE, Point, length, offset, relative
from game.rules.battle.numbers import COLLISIONS
from game.rules.battle.state import Cause, Fate, Ship
from game.rules.battle.transition import BattleTransition
from game.rules.battle.waters import Waters, cell_at

_MOST_PUSH = 600  # in a beat, so that no ship is thrown across a shore


def hull_circles(ship: Ship) -> tuple[Point, Point, Point]:
    """Return the centres of her bow, waist and stern. Each circle is as wide as her beam."""
    east, north = offset(ship.heading, (ship.design.length - ship.design.beam) // 2)
    return (ship.x + east, ship.y + north), (ship.x, ship.y), (ship.x - east, ship.y - north)


def gap_between(one: Ship, other: Ship) -> int:
    """Return the clear water between two hulls, which is negative if they overlap."""
    return _nearest_circles(one, other)[0] - (one.design.beam + other.design.beam) // 2


def advance(tx: BattleTransition) -> None:
    solid = [ship.id for ship in tx.ships if ship.fate in (None, Fate.STRUCK)]
    for first, second in combinations(solid, 2):
        one, other = tx.ships[first], tx.ships[second]
        near = (one.design.length + other.design.length) // 2
        if abs(one.x - other.x) < near and abs(one.y - other.y) < near:
            _collide(tx, one, other)
    waters = tx.state.waters
    if waters.rows:
        for each in solid:
            ship = tx.ships[each]
            if cell_at(ship.x, ship.y) not in waters.offing:
                _keep_off_shore(tx, ship)


def _nearest_circles(one: Ship, other: Ship) -> tuple[int, Point, Point]:
    pairs = product(hull_circles(one), hull_circles(other))
    return min((length(b[0] - a[0], b[1] - a[1]), a, b) for a, b in pairs)


def _collide(tx: BattleTransition, one: Ship, other: Ship) -> None:
    apart, ours, theirs = _nearest_circles(one, other)
    overlap = (one.design.beam + other.design.beam) // 2 - apart
    if overlap <= 0:
        return
    east, north = (theirs[0] - ours[0], theirs[1] - ours[1]) if apart else (1, 0)
    apart = apart or 1
    weight = one.design.hull + other.design.hull
    closing = []
    for ship, sign, pusher in ((one, -1, other), (other, 1, one)):
        push = sign * min(_MOST_PUSH, overlap * pusher.design.hull // weight + 1)
        ahead, abeam = relative(ship.heading, -sign * east, -sign * north)
        closing.append(ship.speed * ahead // apart)
        heading = _glanced(ship, -abeam) if 2 * ahead > apart and not ship.fate else ship.heading
        x, y = ship.x + east * push // apart, ship.y + north * push // apart
        tx.change(ship.id, x=x, y=y, heading=heading)
    shaken = tx.beat < max(one.shaken_until, other.shaken_until)
    lashed = tx.state.boarding_of(one.id) or tx.state.boarding_of(other.id)
    harmless = shaken or lashed or one.fate or other.fate or one.team == other.team
    if not harmless and sum(closing) >= COLLISIONS.least_speed:
        rammer, rammed = (one, other) if closing[0] >= closing[1] else (other, one)
        _ram(tx, rammer, rammed, sum(closing), (ours, theirs))


def _ram(
    tx: BattleTransition, rammer: Ship, rammed: Ship, speed: int, touching: tuple[Point, Point]
) -> None:
    def loss(ship: Ship, other: Ship) -> int:
        harm = speed * COLLISIONS.ram * other.design.ram * other.design.hull // ship.design.hull
        share = COLLISIONS.bow if hull_circles(ship)[0] in touching else 100
        return damage.bearable(tx, harm * share // 100**3, ship.hull)

    (x, y), (other_x, other_y) = touching
    theirs, ours = loss(rammed, rammer), loss(rammer, rammed)
    tx.emit(Rammed(rammed.id, rammer.id, (x + other_x) // 2, (y + other_y) // 2, theirs, ours))
    for ship, other, hull in ((rammed, rammer, theirs), (rammer, rammed, ours)):
        tx.change(ship.id, speed=ship.speed // 2, shaken_until=tx.beat + COLLISIONS.shaken)
        damage.harm(tx, ship.id, Cause.RAM, other.id, hull=hull)


def _keep_off_shore(tx: BattleTransition, ship: Ship) -> None:
    waters, east, north, on_land = tx.state.waters, 0, 0, False
    for x, y in hull_circles(ship):
        push_east, push_north, land = _push(waters, x + east, y + north, ship.design.beam // 2)
        east, north, on_land = east + push_east, north + push_north, on_land or land
    x, y = ship.x + east, ship.y + north
    if waters.is_wall(cell_at(x, y)):  # wedged between a shore and a hull
        x, y = tx.state.ships[ship.id].position
    if (x, y) == ship.position:
        return
    ahead, abeam = relative(ship.heading, east, north)
    impact = ship.speed * -ahead // (length(east, north) or 1)
    if impact <= 0:
        tx.change(ship.id, x=x, y=y)
        return
    tx.change(ship.id, x=x, y=y, heading=_glanced(ship, abeam), speed=ship.speed - impact // 12)
    if on_land and impact >= COLLISIONS.least_speed and tx.beat >= ship.shaken_until:
        tx.change(ship.id, speed=ship.speed // 3, shaken_until=tx.beat + COLLISIONS.shaken)
        if not ship.fate:
            damage.batter(tx, ship.id, Cause.LAND, impact * COLLISIONS.ground // 100)


def _push(waters: Waters, x: int, y: int, radius: int) -> tuple[int, int, bool]:
    """Return the step that takes a circle clear of the walls, and whether it touched land."""
    east, north, land = 0, 0, False
    for column, row in waters.walls.get(cell_at(x, y), ()):
        off_x = x + east - max(column * SQUARE, min(x + east, (column + 1) * SQUARE))
        off_y = y + north - max(row * SQUARE, min(y + north, (row + 1) * SQUARE))
        if 0 < (gap := length(off_x, off_y)) < radius:
            east += off_x * (radius - gap) // gap
            north += off_y * (radius - gap) // gap
            land = land or waters.cells.get((column, row)) is Terrain.LAND
    return east, north, land


def _glanced(ship: Ship, to_starboard: int) -> int:
    """Return her heading as her bow slides off. It never fights the helm, so she cannot stick."""
    way = ship.order.helm or (1 if to_starboard >= 0 else -1)
    return (ship.heading + way * COLLISIONS.glance) % CIRCLE
