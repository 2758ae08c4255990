"""Lashes two ships together, and fights the timed exchanges on their decks."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.battle import damage
from game.rules.battle.collisions import gap_between
from game.rules.battle.events import Clashed, Grappled, Parted
from game.rules.battle.geometry import CIRCLE, HALF, QUARTER, bearing, clamp, offset, turn
from game.rules.battle.numbers import BOARDING
from game.rules.battle.orders import Act
from game.rules.battle.state import Battle, Boarding, Cause, Ship
from game.rules.battle.transition import BattleTransition

_HAUL, _WARP = 120, 25  # how fast the ropes draw each ship in, and swing her alongside


def within_grapple(battle: Battle, ship: Ship) -> Ship | None:
    """Return the enemy that she would catch if she grappled now: the nearest within reach."""
    if battle.outcome or not _free(battle, ship):
        return None
    gaps = [
        (gap, enemy.id)
        for enemy in battle.enemies(ship)
        if ship.distance(enemy.x, enemy.y) <= ship.design.length + enemy.design.length
        if _free(battle, enemy) and (gap := gap_between(ship, enemy)) <= BOARDING.reach
    ]
    return battle.ships[min(gaps)[1]] if gaps else None


def may_cut(battle: Battle, ship: Ship) -> bool:
    """Return whether she may cut the ropes: she is the weaker, and each side has struck a blow."""
    boarding = battle.boarding_of(ship.id)
    if not boarding or boarding.exchange < 2:
        return False
    return ship.strength <= battle.ships[boarding.other(ship.id)].strength


def timing(boarding: Boarding, beat: int) -> int:
    """Return how good a move that takes effect on that beat is, in percent."""
    off = max(0, abs(beat - boarding.blow) - BOARDING.perfect)
    return max(0, 100 - 100 * off // (BOARDING.window - BOARDING.perfect + 1))


def grapple(tx: BattleTransition, ships: Sequence[int]) -> None:
    """Throw those ships' grapples. If several throw at once, chance says whose lands first."""
    able = [each for each in ships if within_grapple(tx.state, tx.state.ships[each])]
    first = tx.chance.pick([1] * len(able)) if len(able) > 1 else 0
    for each in able[first:] + able[:first]:
        caught = within_grapple(tx.state, tx.state.ships[each])
        if caught and not tx.ships[each].fate and not tx.ships[caught.id].fate:
            boarding = Boarding(each, caught.id, tx.beat + BOARDING.first)
            tx.update(boardings=(*tx.state.boardings, boarding))
            tx.emit(Grappled(caught.id, each))


def advance(tx: BattleTransition) -> None:
    for before in tx.state.boardings:
        _haul_alongside(tx, tx.ships[before.attacker], tx.ships[before.defender])
        boarding = _with_moves(tx, before) if tx.beat >= before.opens else before
        both_moved = boarding.attack is not None and boarding.parry is not None
        if tx.beat >= (boarding.blow if both_moved else boarding.closes):
            _replace(tx, before, None)
            _clash(tx, boarding)
        elif boarding is not before:
            _replace(tx, before, boarding)


def _free(battle: Battle, ship: Ship) -> bool:
    return not ship.fate and battle.beat >= ship.respite_until and not battle.boarding_of(ship.id)


def _replace(tx: BattleTransition, old: Boarding, new: Boarding | None) -> None:
    kept = (new if each is old else each for each in tx.state.boardings)
    tx.update(boardings=tuple(filter(None, kept)))


def _haul_alongside(tx: BattleTransition, one: Ship, other: Ship) -> None:
    across = bearing(other.x - one.x, other.y - one.y)
    slack = one.distance(other.x, other.y) - (one.design.beam + other.design.beam) // 2
    for ship, towards in ((one, across), (other, across + HALF)):
        swing = min((turn(ship.heading, across + way) for way in (QUARTER, -QUARTER)), key=abs)
        east, north = offset(towards, max(0, min(_HAUL, slack // 2)))
        heading = (ship.heading + clamp(swing, _WARP)) % CIRCLE
        tx.change(ship.id, x=ship.x + east, y=ship.y + north, heading=heading)


def _with_moves(tx: BattleTransition, boarding: Boarding) -> Boarding:
    for each, field in ((boarding.attacker, "attack"), (boarding.defender, "parry")):
        ship = tx.ships[each]
        if getattr(boarding, field) is not None:
            continue
        quality = _helped(ship, timing(boarding, tx.beat))
        if ship.order.act is boarding.move_of(each):
            boarding = replace(boarding, **{field: quality})
        elif ship.order.act is Act.CUT and may_cut(tx.state, ship):
            cutter = each if quality >= BOARDING.cut else boarding.cutter
            boarding = replace(boarding, cutter=cutter, **{field: quality * (field == "parry")})
    return boarding


def _helped(ship: Ship, quality: int) -> int:
    return max(quality, BOARDING.assisted) if ship.assisted else quality


def _clash(tx: BattleTransition, boarding: Boarding) -> None:
    """Settle an exchange that has been taken off the battle, and put the next in its place."""
    attacker, defender = tx.ships[boarding.attacker], tx.ships[boarding.defender]
    attack, parry = boarding.attack or 0, boarding.parry or 0
    blow = attacker.strength * BOARDING.blow * (50 + attack) // (100 * defender.design.melee)
    crew = damage.bearable(tx, blow * (100**2 - BOARDING.parry * parry) // 100**2, defender.crew)
    tx.emit(Clashed(attacker.id, defender.id, attack, parry, crew))
    damage.harm(tx, defender.id, Cause.BOARDING, attacker.id, crew=crew)
    defender = tx.ships[defender.id]
    if defender.fate:
        return
    if defender.strength * 100 < attacker.strength * BOARDING.yields and boarding.cutter is None:
        damage.strike(tx, defender.id, attacker.id, Cause.BOARDING)
    elif boarding.cutter is not None or boarding.exchange + 1 >= BOARDING.exchanges:
        for ship in (attacker, defender):
            tx.change(ship.id, speed=BOARDING.shove, respite_until=tx.beat + BOARDING.respite)
        tx.emit(Parted((attacker.id, defender.id), boarding.cutter))
    else:
        blow_at, exchange = boarding.blow + BOARDING.every, boarding.exchange + 1
        following = Boarding(defender.id, attacker.id, blow_at, exchange)
        tx.update(boardings=(*tx.state.boardings, following))
