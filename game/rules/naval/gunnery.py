"""Lines of fire, the number to beat, and what a volley does."""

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
from game.rules.naval.scribe import Scribe
from game.rules.naval.sea import Order, Sea
from game.rules.naval.ships import Ship

_POINT_BLANK = 2
OPAQUE = (Terrain.BEACH, Terrain.FOG)


class Aim(NamedTuple):
    """One gun laid on one target."""

    mast: int
    gun: Gun
    beat: int
    fells: int  # masts for a hit
    reloads: bool  # a cannoneer may serve it


class Volley(NamedTuple):
    """All that decides what some guns will do to a ship."""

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
    """Each square that a shot from there can reach, and how far off it is."""
    lanes, on = sea.waters.lanes, sea.on
    for line in lanes.lines(origin):
        for far, square in enumerate(line[:reach], 1):
            yield square, far
            if (square in on and on[square] is not ignoring) or lanes.water[square] in OPAQUE:
                break


def modifiers(sea: Sea, ship: Ship, target: Ship | None, far: int) -> list[Ability]:
    """The abilities that change her rolls against that ship, or against the shore."""
    others = (g for g, hit in sea.turn.fired_on if target and hit == target.id and g != ship.id)
    conditions = (
        (Ability.MARKSMEN, True),
        (Ability.DAMP_POWDER, True),
        (Ability.POINT_BLANK, far <= _POINT_BLANK),
        (Ability.PIRATE_HUNTER, target and target.card.flag is Flag.PIRATE),
        (Ability.PRIVATEER, target and target.coins),
        (Ability.CONSORT, next(others, None) is not None),
    )
    found = [ability for ability, holds in conditions if holds and ability in ship.abilities]
    friends = (near for near in sea.beside(ship) if not sea.hostile(near.seat, ship.seat))
    if any(friend.has(Ability.FLAGSHIP) for friend in friends):
        found.append(Ability.FLAGSHIP)
    return [*found, Ability.ELUSIVE] if target and target.has(Ability.ELUSIVE) else found


def volley(sea: Sea, ship: Ship, target: Ship, far: int) -> Volley:
    return laid_on(sea, target, aims_of(sea, ship, target, far))


def laid_on(sea: Sea, target: Ship, aims: tuple[Aim, ...]) -> Volley:
    return Volley(aims, target.masts, _is_stout(sea, target) + target.has(Ability.CHARM))


def aims_of(sea: Sea, ship: Ship, target: Ship | None, far: int) -> tuple[Aim, ...]:
    """Her unfired guns that would bear at that distance, the surest first."""
    order = sea.order_of(ship) or Order(ship.id)
    bonuses = [ability.bonus for ability in modifiers(sea, ship, target, far)]
    reloads = ship.has(Ability.CANNONEER) and not order.reloaded
    fells, aims = 1 + bool(target and ship.has(Ability.CHAIN_SHOT)), []
    for mast, gun in ship.guns.items():
        too_high = gun.length is Length.L and target and target.has(Ability.LOW_HULL)
        if mast in order.fired or too_high or far > gun_range(ship, mast):
            continue
        if mast == ship.musket:
            aims.append(Aim(mast, gun, gun.rank - sum(b for b in bonuses if b < 0), 1, False))
        else:  # a roll of 1 always misses
            aims.append(Aim(mast, gun, max(1, gun.rank - sum(bonuses)), fells, reloads))
    return tuple(sorted(aims, key=attrgetter("beat")))


def _is_stout(sea: Sea, ship: Ship) -> bool:
    return ship.has(Ability.STOUT_OAK) and not ship.masts_lost and ship.id not in sea.turn.shrugged


def targets(sea: Sea, ship: Ship) -> Iterator[tuple[Ship, int]]:
    """The enemies that her unfired guns bear on from where she is, and how far off each is."""
    if sea.out_of_reach(ship):
        return
    nearest: dict[Square, int] = {}  # round a narrow world there may be two ways to look
    for square, far in sightlines(sea, ship.square, longest_range(ship)):
        if square in sea.on:
            nearest[square] = min(far, nearest.get(square, far))
    for square, far in nearest.items():
        target = sea.on[square]
        exposed = sea.hostile(ship.seat, target.seat) and not sea.out_of_reach(target)
        if exposed and volley(sea, ship, target, far).aims:
            yield target, far


def only(guns: Volley, mast: int) -> Volley:
    return guns._replace(aims=tuple(aim for aim in guns.aims if aim.mast == mast))


def resolve(guns: Volley, roll: Callable[[int], int]) -> tuple[list[tuple[Aim, Shot]], int]:
    """Gun by gun until she sinks: the shots, and the masts that they fell."""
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


@cache
def outcomes(guns: Volley) -> tuple[float, ...]:
    """The chance of felling no mast, one, and so on to all. Last is the chance of sinking her."""

    def harm(chance: Chance) -> int:
        def roll(beat: int) -> int:  # all faces that hit are alike, as are all that miss
            misses = round(6 * (1 - chance_to_beat(beat)))
            return (1, 6)[chance.pick([misses, 6 - misses])]

        shots, felled = resolve(guns, roll)
        return felled + any(shot.mark is Mark.SINKS for _, shot in shots)

    found = odds(harm)
    return tuple(float(found.get(harm, 0)) for harm in range(guns.masts + 2))


def fire(log: Scribe[Sea], ship: Ship, target: Ship, mast: int | None) -> None:
    """With that mast's gun, or with all that bear."""
    far = next(far for other, far in targets(log.sea, ship) if other is target)
    guns = volley(log.sea, ship, target, far)
    shots, felled = discharge(log, ship, guns if mast is None else only(guns, mast))
    marks = [shot.mark for _, shot in shots]
    log.change_turn(fired_on=(*log.sea.turn.fired_on, (ship.id, target.id)))
    log.tell(Fired(ship.id, target.id, tuple(shot for _, shot in shots)))

    target = spend_shields(log, target, marks.count(Mark.TURNED))
    cannon = [shot.mark for aim, shot in shots if aim.mast != ship.musket]
    if Mark.HIT in cannon and ship.has(Ability.GRAPESHOT) and not log.order.raked:
        target = _rake(log, target)
    damage.strike(log, target, felled)
    if Mark.SINKS in marks:
        damage.sink(log, log.sea.afloat[target.id], ship)


def discharge(log: Scribe[Sea], ship: Ship, guns: Volley) -> tuple[list[tuple[Aim, Shot]], int]:
    """Rolls for them, and counts them as fired in her action. She moves no farther."""
    shots, felled = resolve(guns, lambda _: log.chance.die())
    order = log.sea.turn.order or Order(ship.id, may_fire=True)
    used = dict.fromkeys(aim.mast for aim, _ in shots)
    log.change_turn(order=order)
    log.change_order(fired=(*order.fired, *used), reloaded=order.reloaded or len(shots) > len(used))
    log.change_order(dice=(), roll=0)
    return shots, felled


def spend_shields(log: Scribe[Sea], target: Ship, hits: int) -> Ship:
    if hits and _is_stout(log.sea, target):
        log.change_turn(shrugged=(*log.sea.turn.shrugged, target.id))
        hits -= 1
    charms = [t for t in target.treasures if t.ability is Ability.CHARM]
    return damage.spend(log, target, charms[0]) if hits else target


def _rake(log: Scribe[Sea], target: Ship) -> Ship:
    log.change_order(raked=True)
    if not target.crew:
        return target
    return damage.kill(log, target, min(target.crew, key=attrgetter("cost")))
