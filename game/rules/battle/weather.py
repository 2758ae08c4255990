"""Shifts the wind, hides ships in fog, and lets reefs and the storm wear at their hulls."""

from msgspec.structs import replace

from game.core.board import Terrain
from game.rules.battle import damage
from game.rules.battle.events import StormRose
from game.rules.battle.geometry import BEATS_A_SECOND, CIRCLE, clamp
from game.rules.battle.numbers import FOG, SAILING, STORM, WIND
from game.rules.battle.orders import Order
from game.rules.battle.sailing import on_a_reef
from game.rules.battle.state import Battle, Cause, Ship, Sighting
from game.rules.battle.transition import BattleTransition

_WEAR_EVERY = BEATS_A_SECOND // 2


def in_the_storm(battle: Battle, ship: Ship) -> bool:
    storm = battle.storm
    if not storm or battle.beat < storm.rises:
        return False
    return ship.distance(storm.x, storm.y) >= storm.radius(battle.beat)


def seen_by(battle: Battle, team: int) -> Battle:
    """Return the battle as that team knows it: a hidden enemy lies where she was last seen."""
    for ship in battle.ships:
        if ship.hidden and ship.team != team:
            ships = tuple(each if each.team == team else _last_seen(each) for each in battle.ships)
            return replace(battle, ships=ships)
    return battle


def advance(tx: BattleTransition) -> None:
    _shift_wind(tx)
    if tx.state.storm and tx.beat == tx.state.storm.rises and not tx.state.outcome:
        tx.emit(StormRose())
    if tx.beat % _WEAR_EVERY == 0:
        _wear_hulls(tx)
    if Terrain.FOG in tx.state.waters.kinds:
        _hide_ships(tx)


def _last_seen(ship: Ship) -> Ship:
    if not (seen := ship.hidden):
        return ship
    return replace(
        ship, x=seen.x, y=seen.y, heading=seen.heading, speed=0, swing=0, canvas=0, order=Order(),
        plan=None,
    )  # fmt: skip


def _shift_wind(tx: BattleTransition) -> None:
    wind = tx.state.wind
    if tx.beat % WIND.every == 0 and not wind.steady:
        tx.update(wind=replace(wind, shift=tx.chance.choice(WIND.shifts)))
    elif wind.shift and tx.beat % WIND.veer == 0:
        veer = clamp(wind.shift, 1)
        tx.update(wind=replace(wind, origin=(wind.origin + veer) % CIRCLE, shift=wind.shift - veer))


def _wear_hulls(tx: BattleTransition) -> None:
    battle, fighting = tx.state, tx.fighting()
    wear = [_storm_wear(battle, ship) for ship in fighting]
    sinks_all = all(harm >= ship.hull for ship, harm in zip(fighting, wear, strict=True))
    spared = _soundest_side(fighting) if sinks_all else None
    for ship, harm in zip(fighting, wear, strict=True):
        if harm and ship.team != spared:
            damage.batter(tx, ship.id, Cause.STORM, harm)
        elif not harm and on_a_reef(battle, ship):
            damage.batter(tx, ship.id, Cause.REEF, SAILING.reef_harm)


def _storm_wear(battle: Battle, ship: Ship) -> int:
    if not battle.storm or not in_the_storm(battle, ship):
        return 0
    lasts = battle.storm.limit * STORM.sinks // 100
    return ship.design.hull * _WEAR_EVERY // lasts + 1


def _soundest_side(ships: list[Ship]) -> int | None:
    """Return the team of the ship with the greatest share of her hull, or None if teams tie."""
    shares = [(ship.hull * 1000 // ship.design.hull, ship.team) for ship in ships]
    best = {team for share, team in shares if share == max(shares)[0]}
    return best.pop() if len(best) == 1 else None


def _hide_ships(tx: BattleTransition) -> None:
    fighting = tx.fighting()
    for ship in fighting:
        hidden = (
            tx.state.waters.terrain(ship.x, ship.y) is Terrain.FOG
            and tx.beat >= ship.exposed_until
            and all(o.team == ship.team or ship.distance(o.x, o.y) > FOG.sight for o in fighting)
        )
        if hidden != bool(ship.hidden):
            tx.change(ship.id, hidden=Sighting(ship.x, ship.y, ship.heading) if hidden else None)
