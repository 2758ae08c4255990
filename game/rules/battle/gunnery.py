"""Fires ships' and forts' guns, and says what they can reach."""

from msgspec.structs import replace

from game.core.board import Terrain
from game.rules.battle.events import Fired, FortFired
from game.rules.battle.geometry import (
    CIRCLE,
    COS,
    HALF,
    ONE,
    QUARTER,
    Point,
    bearing,
    clamp,
    length,
    offset,
    relative,
    turn,
)
from game.rules.battle.numbers import FOG, FORTS, GUNNERY, SHOTS
from game.rules.battle.orders import Act, Shot, Side
from game.rules.battle.state import Ball, Battle, Fort, Ship
from game.rules.battle.transition import BattleTransition

_SIDES = {
    Act.FIRE_PORT: (Side.PORT,),
    Act.FIRE_STARBOARD: (Side.STARBOARD,),
    Act.FIRE_BOTH: (Side.PORT, Side.STARBOARD),
}


def abeam(ship: Ship, side: Side) -> int:
    """Return the bearing on which that battery fires."""
    return (ship.heading + side.sign * QUARTER) % CIRCLE


def reach(battle: Battle, ship: Ship, side: Side, shot: Shot | None = None) -> int:
    """Return how far that battery throws a kind of shot, or the kind that she has chosen."""
    downwind = COS[(abeam(ship, side) - battle.wind.origin + HALF) % CIRCLE]
    carried = 100 + GUNNERY.lee_reach * downwind // ONE
    return SHOTS[shot or ship.order.shot].reach * ship.design.reach * carried // 100**2


def spread(ship: Ship, shot: Shot | None = None) -> int:
    """Return the greatest angle by which a ball strays to either side. A turn widens it."""
    design = ship.design
    heeling = 100 + GUNNERY.heeling * min(abs(ship.swing), design.turn) // design.turn
    return SHOTS[shot or ship.order.shot].spread * design.spread * heeling // 100**2


def gun_deck(ship: Ship) -> int:
    """Return the length of hull that her guns are spaced along."""
    return ship.design.length * 3 // 5


def reload_time(ship: Ship) -> int:
    design = ship.design
    slower = GUNNERY.short_handed * (design.crew - ship.crew) // design.crew
    return design.reload * (100 + slower) // 100


def can_fire(battle: Battle, ship: Ship, side: Side) -> bool:
    """Return whether that battery would fire if she gave the order now."""
    return _ready(battle, ship, side, battle.beat + 1)


def aim_point(ship: Ship, target: Ship, shot: Shot | None = None) -> Point:
    """Return the point that must be abeam for a broadside to hit, if both hold their courses."""
    (east, north), (own_east, own_north) = target.velocity, ship.velocity
    delay = GUNNERY.ripple // 2
    flight = ship.distance(target.x, target.y) // SHOTS[shot or ship.order.shot].speed + delay
    return (
        target.x + east * flight - own_east * delay,
        target.y + north * flight - own_north * delay,
    )


def bears(battle: Battle, ship: Ship, side: Side) -> Ship | None:
    """Return the nearest enemy that this battery should hit if it fired now, loaded or not."""
    for enemy in _in_sight(battle, ship):
        x, y = aim_point(ship, enemy)
        ahead, out = relative(ship.heading, x - ship.x, y - ship.y)
        out *= side.sign
        train = offset(GUNNERY.assisted_train, out)[0] if ship.assisted else 0
        if (
            0 < out <= reach(battle, ship, side)
            and abs(ahead) <= profile(enemy, abeam(ship, side)) + train
            and not battle.waters.crosses(ship.position, (x, y), Terrain.LAND)
        ):
            return enemy
    return None


def profile(target: Ship, line_of_fire: int) -> int:
    """Return half the width that she shows to a shot on that bearing."""
    half_beam = target.design.beam // 2
    keel = offset(line_of_fire - target.heading, target.design.length // 2 - half_beam)[0]
    return half_beam + abs(keel)


def engaged_side(battle: Battle, ship: Ship) -> Side:
    """Return the battery that `Act.FIRE` fires: one that bears, or else faces the nearest enemy."""
    for side in Side:
        if can_fire(battle, ship, side) and bears(battle, ship, side):
            return side
    places = [(enemy.hidden or enemy) for enemy in battle.enemies(ship)]
    if not places:
        return Side.STARBOARD
    nearest = min(places, key=lambda place: ship.distance(place.x, place.y))
    return Side(relative(ship.heading, nearest.x - ship.x, nearest.y - ship.y)[1] >= 0)


def obey(tx: BattleTransition, ship: int, act: Act) -> None:
    """Fire whichever batteries the act names, if they can."""
    seen = tx.before  # when the order was given
    sides = (engaged_side(seen, seen.ships[ship]),) if act is Act.FIRE else _SIDES.get(act, ())
    for side in sides:
        if _ready(tx.state, tx.ships[ship], side, tx.beat):
            _fire(tx, tx.ships[ship], side)


def fire_forts(tx: BattleTransition) -> None:
    for fort in tx.state.forts:
        if fort.strength and tx.beat >= fort.ready and (target := _fort_target(tx, fort)):
            east, north = target.velocity
            flight = target.distance(fort.x, fort.y) // SHOTS[Shot.ROUND].speed
            line = bearing(target.x + east * flight - fort.x, target.y + north * flight - fort.y)
            first = tx.new_ids(FORTS.guns)
            balls = [
                _ball(tx, first + n, fort, Shot.ROUND, (fort.x, fort.y), line, FORTS.reach, 3 * n)
                for n in range(FORTS.guns)
            ]
            forts = list(tx.state.forts)
            forts[fort.id] = replace(fort, ready=tx.beat + FORTS.reload)
            tx.update(forts=tuple(forts), balls=(*tx.state.balls, *balls))
            tx.emit(FortFired(fort.id, FORTS.guns, first))


def _ready(battle: Battle, ship: Ship, side: Side, beat: int) -> bool:
    battery = ship.batteries[side]
    idle = not ship.fate and not battle.boarding_of(ship.id)
    return idle and beat >= battery.ready and battery.strength > 0 and ship.powder != 0


def _in_sight(battle: Battle, ship: Ship) -> list[Ship]:
    seen = (enemy for enemy in battle.enemies(ship) if not enemy.hidden)
    return sorted(seen, key=lambda enemy: ship.distance(enemy.x, enemy.y))


def _fort_target(tx: BattleTransition, fort: Fort) -> Ship | None:
    gaps = [
        (gap, ship.id)
        for ship in tx.ships
        if not ship.fate and not ship.hidden and ship.team != fort.team
        if (gap := ship.distance(fort.x, fort.y)) <= FORTS.reach
    ]
    return tx.ships[min(gaps)[1]] if gaps and not tx.state.outcome else None


def _fire(tx: BattleTransition, ship: Ship, side: Side) -> None:
    shot, battery = ship.order.shot, ship.batteries[side]
    guns = battery.guns if ship.powder is None else min(battery.guns, ship.powder)
    line = abeam(ship, side) + (_training(tx.state, ship, side) if ship.assisted else 0)
    far, first, deck = reach(tx.state, ship, side), tx.new_ids(guns), gun_deck(ship)
    out_east, out_north = offset(abeam(ship, side), ship.design.beam // 2)
    balls = []
    for gun in range(guns):  # from the bow aft
        delay = GUNNERY.ripple * gun // max(1, guns - 1)
        station = deck // 2 - deck * (2 * gun + 1) // (2 * guns)
        east, north = offset(ship.heading, station + ship.speed * delay)
        muzzle = ship.x + east + out_east, ship.y + north + out_north
        balls.append(_ball(tx, first + gun, ship, shot, muzzle, line, far, delay))
    reloading = replace(battery, fired=tx.beat, ready=tx.beat + reload_time(ship))
    tx.change(
        ship.id,
        batteries=(ship.batteries[0], reloading) if side else (reloading, ship.batteries[1]),
        powder=None if ship.powder is None else ship.powder - guns,
        double_shots=max(0, ship.double_shots - 1),
        exposed_until=tx.beat + FOG.exposed,
    )
    tx.update(balls=(*tx.state.balls, *balls))
    tx.emit(Fired(ship.id, side, shot, guns, first, ship.double_shots > 0))


def _training(battle: Battle, ship: Ship, side: Side) -> int:
    """Return how far assisted aim swings a battery, towards the nearest enemy near its line."""
    for enemy in _in_sight(battle, ship):
        x, y = aim_point(ship, enemy)
        swing = turn(abeam(ship, side), bearing(x - ship.x, y - ship.y))
        if abs(swing) <= 2 * GUNNERY.assisted_train:
            return clamp(swing, GUNNERY.assisted_train)
    return 0


def _ball(
    tx: BattleTransition,
    id: int,
    gunner: Ship | Fort,
    shot: Shot,
    muzzle: Point,
    line: int,
    far: int,
    delay: int,
) -> Ball:
    """Return a ball with its stray drawn and its flight worked out. A fort's clears the land."""
    if isinstance(gunner, Ship):
        ship, widest = gunner.id, spread(gunner, shot)
        power = gunner.design.power * (GUNNERY.double_shot if gunner.double_shots else 100) // 100
    else:
        ship, widest, power = None, SHOTS[shot].spread, 100
    straight = len(GUNNERY.scatter) // 2
    heading = (line + widest * (tx.chance.pick(GUNNERY.scatter) - straight) // straight) % CIRCLE
    (x, y), (east, north) = muzzle, offset(heading, SHOTS[shot].speed)
    flight = clear = max(1, far // length(east, north))
    waters = tx.state.waters
    if ship is not None and Terrain.LAND in waters.kinds:
        over = (waters.terrain(x + east * n, y + north * n) for n in range(flight))
        clear = next((n for n, terrain in enumerate(over) if terrain is Terrain.LAND), flight)
    fired = tx.beat + delay
    return Ball(
        id, ship, gunner.team, shot, power, x, y, heading, east, north,
        fired, fired + flight, fired + clear,
    )  # fmt: skip
