"""Works out lines of fire and the numbers to beat, and resolves volleys."""

from collections.abc import Callable, Iterator
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from game.core.board import Terrain
from game.core.chance import Chance, odds
from game.core.grid import Square
from game.rules.naval import damage
from game.rules.naval.cards import TABLES, Ability, Flag, Gun, Length
from game.rules.naval.events import Fired, Mark, Shot
from game.rules.naval.sea import Order, Sea
from game.rules.naval.ships import Ship
from game.rules.naval.transition import NavalTransition

_POINT_BLANK = 2
OPAQUE = (Terrain.BEACH, Terrain.FOG)


class Aim(NamedTuple):
    """Describes one gun as it would fire at one target."""

    mast: int
    gun: Gun
    beat: int
    fells: int  # masts for a hit
    reloads: bool  # a cannoneer may serve it


class Volley(NamedTuple):
    """Holds everything that decides what some guns will do to a target."""

    aims: tuple[Aim, ...]
    masts: int
    shields: int  # hits that she will turn aside first
    sinks: bool = True  # otherwise the guns fall silent with the last mast


def gun_range(ship: Ship, mast: int) -> int:
    extra = 0 if mast == ship.musket else ship.bonus(Ability.LONG_GUNS)
    return TABLES.range[ship.guns[mast].length] + extra


def longest_range(ship: Ship) -> int:
    return max((gun_range(ship, mast) for mast in ship.guns), default=0)


def sightlines(
    sea: Sea, origin: Square, reach: int, ignoring: Ship | None = None
) -> Iterator[tuple[Square, int]]:
    """Yield each square that a shot from `origin` can reach, with its distance."""
    lanes, on = sea.waters.lanes, sea.on
    for line in lanes.lines(origin):
        for distance, square in enumerate(line[:reach], 1):
            yield square, distance
            if (square in on and on[square] is not ignoring) or lanes.water[square] in OPAQUE:
                break


def modifiers(sea: Sea, ship: Ship, target: Ship | None, distance: int) -> list[Ability]:
    """Return the abilities that change the ship's rolls. No `target` means the shore."""
    others = (g for g, hit in sea.turn.fired_on if target and hit == target.id and g != ship.id)
    conditions = (
        (Ability.MARKSMEN, True),
        (Ability.GUN_DRILL, True),
        (Ability.DAMP_POWDER, True),
        (Ability.POINT_BLANK, distance <= _POINT_BLANK),
        (Ability.PIRATE_HUNTER, target and target.card.flag is Flag.PIRATE),
        (Ability.PRIVATEER, target and target.coins),
        (Ability.CONSORT, next(others, None) is not None),
    )
    found = [ability for ability, holds in conditions if holds and ability in ship.abilities]
    friends = (near for near in sea.beside(ship) if sea.allied(near.seat, ship.seat))
    if any(friend.has(Ability.FLAGSHIP) for friend in friends):
        found.append(Ability.FLAGSHIP)
    return [*found, Ability.ELUSIVE] if target and target.has(Ability.ELUSIVE) else found


def volley(sea: Sea, ship: Ship, target: Ship, distance: int) -> Volley:
    return volley_of(sea, target, aims_of(sea, ship, target, distance))


def volley_of(sea: Sea, target: Ship, aims: tuple[Aim, ...]) -> Volley:
    """Return the volley that those guns would fire at the target."""
    return Volley(aims, target.masts, _is_stout(sea, target) + target.has(Ability.CHARM))


def aims_of(sea: Sea, ship: Ship, target: Ship | None, distance: int) -> tuple[Aim, ...]:
    """Return the ship's unfired guns that reach that distance, the surest first."""
    order = sea.order_of(ship) or Order(ship.id)
    bonuses = [ability.bonus for ability in modifiers(sea, ship, target, distance)]
    reloads = ship.has(Ability.CANNONEER) and not order.reloaded
    fells, aims = 1 + bool(target and ship.has(Ability.CHAIN_SHOT)), []
    for mast, gun in ship.guns.items():
        too_high = gun.length is Length.L and target and target.has(Ability.LOW_HULL)
        if mast in order.fired or too_high or distance > gun_range(ship, mast):
            continue
        if mast == ship.musket:
            aims.append(Aim(mast, gun, gun.rank - sum(b for b in bonuses if b < 0), 1, False))
        else:  # a roll of 1 always misses
            aims.append(Aim(mast, gun, max(1, gun.rank - sum(bonuses)), fells, reloads))
    return tuple(sorted(aims, key=attrgetter("beat")))


def _is_stout(sea: Sea, ship: Ship) -> bool:
    return ship.has(Ability.STOUT_OAK) and not ship.masts_lost and ship.id not in sea.turn.shrugged


def targets(sea: Sea, ship: Ship) -> Iterator[tuple[Ship, int]]:
    """Yield each enemy that the ship's unfired guns can hit, with its distance."""
    if sea.out_of_reach(ship):
        return
    nearest: dict[Square, int] = {}  # round a narrow world there may be two ways to look
    for square, distance in sightlines(sea, ship.square, longest_range(ship)):
        if square in sea.on:
            nearest[square] = min(distance, nearest.get(square, distance))
    for square, distance in nearest.items():
        target = sea.on[square]
        exposed = sea.hostile(ship.seat, target.seat) and not sea.out_of_reach(target)
        if exposed and volley(sea, ship, target, distance).aims:
            yield target, distance


def only(guns: Volley, mast: int) -> Volley:
    """Return the volley with only that mast's gun."""
    return guns._replace(aims=tuple(aim for aim in guns.aims if aim.mast == mast))


def resolve(guns: Volley, roll: Callable[[int], int]) -> tuple[list[tuple[Aim, Shot]], int]:
    """Fire gun by gun until the target sinks, and return the shots and the masts felled."""
    shots: list[tuple[Aim, Shot]] = []
    felled, shields, reloaded = 0, guns.shields, False
    for aim in guns.aims:
        face = roll(aim.beat)
        if face <= aim.beat and aim.reloads and not reloaded:
            shots.append((aim, Shot(aim.gun, aim.beat, face, Mark.MISS)))
            face, reloaded = roll(aim.beat), True
        if face <= aim.beat:
            mark = Mark.MISS
        elif shields:
            mark, shields = Mark.TURNED, shields - 1
        elif felled < guns.masts:
            mark, felled = Mark.HIT, min(guns.masts, felled + aim.fells)
        else:
            mark = Mark.SINKS
        shots.append((aim, Shot(aim.gun, aim.beat, face, mark)))
        if mark is Mark.SINKS or (felled == guns.masts and not guns.sinks):
            break
    return shots, felled


@cache
def chance_to_beat(number: int) -> float:
    return float(odds(lambda chance: chance.die() > number).get(True, 0))


def hit_or_miss(chance: Chance, beat: int) -> int:
    """Roll a gun for working out odds, where every hit is a 6 and every miss a 1."""
    misses = round(6 * (1 - chance_to_beat(beat)))
    return (1, 6)[chance.pick([misses, 6 - misses])]


@cache
def outcomes(guns: Volley) -> tuple[float, ...]:
    """Return the chances of felling 0, 1... all masts, and lastly of sinking the target."""

    def harm(chance: Chance) -> int:
        shots, felled = resolve(guns, lambda beat: hit_or_miss(chance, beat))
        return felled + any(shot.mark is Mark.SINKS for _, shot in shots)

    found = odds(harm)
    return tuple(float(found.get(harm, 0)) for harm in range(guns.masts + 2))


def expected_harm(guns: Volley) -> float:
    """Return the masts that a volley fells on average. A sinking counts as two more."""
    shares = outcomes(guns)
    return sum(masts * share for masts, share in enumerate(shares)) + shares[-1]


def fire(tx: NavalTransition[Sea], ship: Ship, target: Ship, mast: int | None) -> None:
    """Fire that mast's gun at the target or, if `mast` is None, every gun that bears."""
    distance = next(distance for other, distance in targets(tx.state, ship) if other is target)
    guns = volley(tx.state, ship, target, distance)
    shots, felled = roll_volley(tx, ship, guns if mast is None else only(guns, mast))
    marks = [shot.mark for _, shot in shots]
    tx.update_turn(fired_on=(*tx.state.turn.fired_on, (ship.id, target.id)))
    tx.emit(Fired(ship.id, target.id, tuple(shot for _, shot in shots)))

    target = spend_shields(tx, target, marks.count(Mark.TURNED))
    cannon = [shot.mark for aim, shot in shots if aim.mast != ship.musket]
    if Mark.HIT in cannon and ship.has(Ability.GRAPESHOT) and not tx.order.raked:
        target = _apply_grapeshot(tx, target)
    damage.lose_masts(tx, target, felled)
    if Mark.SINKS in marks:
        damage.sink(tx, tx.state.afloat[target.id], ship)


def roll_volley(
    tx: NavalTransition[Sea], ship: Ship, guns: Volley
) -> tuple[list[tuple[Aim, Shot]], int]:
    """Roll a volley, mark its guns as fired and end the move. Return as `resolve` does."""
    shots, felled = resolve(guns, lambda _: tx.chance.die())
    order = tx.state.turn.order or Order(ship.id, may_fire=True)
    used = dict.fromkeys(aim.mast for aim, _ in shots)
    tx.update_turn(order=order)
    tx.update_order(fired=(*order.fired, *used), reloaded=order.reloaded or len(shots) > len(used))
    tx.update_order(dice=(), roll=0)
    return shots, felled


def spend_shields(tx: NavalTransition[Sea], target: Ship, hits: int) -> Ship:
    """Use up the stout oak or charm that turned those hits. Return the updated target."""
    if hits and _is_stout(tx.state, target):
        tx.update_turn(shrugged=(*tx.state.turn.shrugged, target.id))
        hits -= 1
    charms = [t for t in target.treasures if t.ability is Ability.CHARM]
    return damage.spend(tx, target, charms[0]) if hits else target


def _apply_grapeshot(tx: NavalTransition[Sea], target: Ship) -> Ship:
    tx.update_order(raked=True)
    if not target.crew:
        return target
    return damage.kill(tx, target, min(target.crew, key=attrgetter("cost")))
