"""Plays one beat of a battle."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.rules.battle import balls, boarding, collisions, damage, flotsam, gunnery, weather
from game.rules.battle.captain import command
from game.rules.battle.events import LostFromSight
from game.rules.battle.orders import Act, Order
from game.rules.battle.sailing import drifted, sailed
from game.rules.battle.state import Battle, Fate, Outcome, Ship
from game.rules.battle.transition import BattleTransition


def step(battle: Battle, orders: Mapping[int, Order], chance: Chance) -> tuple[Battle, list[Event]]:
    """Return the battle one beat on, and what happened. `orders` are by ship.

    A ship that is given none obeys her captain, or repeats her last order if she has no captain.
    """
    tx = BattleTransition(battle, chance)
    tx.ships = [_moved(battle, ship, orders.get(ship.id)) for ship in battle.ships]
    if acting := [ship for ship in tx.ships if ship.order.act is not Act.HOLD and not ship.fate]:
        _act(tx, acting)
    if tx.state.boardings:
        boarding.advance(tx)
    collisions.advance(tx)
    if battle.forts:
        gunnery.fire_forts(tx)
    if tx.state.balls:
        balls.advance(tx)
    flotsam.advance(tx)
    weather.advance(tx)
    if battle.escape is not None and not battle.outcome:
        _lose_from_sight(tx, battle.escape)
    outcome = battle.outcome or _outcome(tx)
    return replace(tx.state, ships=tuple(tx.ships), outcome=outcome), tx.events


def _moved(battle: Battle, ship: Ship, order: Order | None) -> Ship:
    if ship.fate:
        return drifted(ship)
    if order is None and ship.captain:
        order, plan = command(battle, ship, ship.captain, ship.plan)
        ship = ship if plan is ship.plan else replace(ship, plan=plan)
    order = order or ship.order
    if battle.boardings and battle.boarding_of(ship.id):
        return replace(drifted(ship), order=order)
    return sailed(battle, ship, order)


def _act(tx: BattleTransition, acting: list[Ship]) -> None:
    """Carry out the acts by kind, so that no ship gains by her place in the list."""
    for ship in acting:
        gunnery.obey(tx, ship.id, ship.order.act)
    boarding.grapple(tx, [ship.id for ship in acting if ship.order.act is Act.GRAPPLE])
    for ship in acting:
        if ship.order.act is Act.STRIKE and not tx.state.outcome:
            damage.surrender(tx, ship)


def _lose_from_sight(tx: BattleTransition, escape: int) -> None:
    fighting = tx.fighting()
    for ship in fighting:
        gaps = [ship.distance(other.x, other.y) for other in fighting if other.team != ship.team]
        if ship.captain and gaps and min(gaps) >= escape:
            tx.change(ship.id, fate=Fate.GONE, ended=tx.beat, plan=None)
            tx.emit(LostFromSight(ship.id))


def _outcome(tx: BattleTransition) -> Outcome | None:
    teams = {ship.team for ship in tx.ships if not ship.fate}
    if len(teams) > 1:
        dark = tx.state.nightfall is not None and tx.beat >= tx.state.nightfall
        return Outcome(None, tx.beat) if dark else None
    winner = min(teams, default=None)
    beaten = any(ship.team != winner and ship.fate is not Fate.GONE for ship in tx.ships)
    return Outcome(winner if beaten else None, tx.beat, tx.last_loss)
