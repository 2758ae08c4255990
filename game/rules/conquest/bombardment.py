"""Implements ships' fire against armies and forts."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.core.grid import Square
from game.rules.conquest import armies, forts
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.events import Bombarded, Shelled
from game.rules.conquest.options import Power
from game.rules.conquest.state import Fort, State
from game.rules.conquest.transition import ConquestTransition
from game.rules.naval import damage, gunnery
from game.rules.naval.cards import Length
from game.rules.naval.events import Mark
from game.rules.naval.gunnery import Volley
from game.rules.naval.ships import Ship
from game.rules.naval.transition import without


class Sight(NamedTuple):
    distance: int
    mark: Square
    land: int


def proposals(state: State, ship: Ship) -> Iterator[LandAction]:
    """Yield the ship's shots at the shore that may be legal, for `choices` to check."""
    for land in dict.fromkeys(sight.land for sight in sights(state, ship, ship.square)):
        holding, place = state.holdings[land], state.waters.lands[land].place
        if state.is_enemy(ship.seat, land):
            yield LandAction(LandVerb.BOMBARD, place, square=ship.square)
        if holding.fort:
            yield LandAction(LandVerb.SHELL, place, square=ship.square)


def sights(state: State, ship: Ship, origin: Square) -> list[Sight]:
    """Return the land squares in the ship's range and line of fire from `origin`, nearest first."""
    world, reach, found = state.waters, gunnery.longest_range(ship), []
    for mark, water in world.shores(origin):
        land = world.land_at[mark]
        if len(water) < reach and not any(
            state.on.get(square, ship) is not ship or forts.blocks(world, square, land)
            for square in water
        ):
            found.append(Sight(len(water) + 1, mark, land))
    return sorted(found)


def exposed(fort: Fort) -> list[int]:
    """Return the fort's guns that ships can knock out, in the order that they fall."""
    guns, safe = forts.expendable(fort), Power.CASEMATES in fort.card.powers
    return [gun for gun in guns if not (safe and fort.card.guns[gun].length is Length.L)]


def volley(state: State, action: LandAction) -> tuple[Volley, Square] | None:
    """Return the action's volley and the square that it hits, or None if no gun bears.

    All guns fire at a fort, but only one at armies, so that each risk is chosen.
    """
    assert action.square
    ship, land = state.on[action.square], action.land.number
    fort = state.holdings[land].fort if action.verb is LandVerb.SHELL else None
    for distance, mark, seen in sights(state, ship, ship.square):
        bears = mark == fort.square if fort else seen == land
        if bears and (aims := gunnery.aims_of(state, ship, None, distance)):
            if fort:
                return Volley(aims, len(exposed(fort)), 0, sinks=not fort.standing), mark
            return Volley(aims[:1], 1, 0, sinks=False), mark
    return None


def at_risk(state: State, ship: Ship, land: int) -> bool:
    """Return whether a miss at that land now would cost the ship a mast."""
    return (ship.id, land) in state.campaign.missed


def why_not(state: State, action: LandAction) -> str | None:
    assert action.square
    ship, land = state.on[action.square], action.land.number
    order, name = state.order_of(ship), state.name(land)
    if ship.id in state.turn.done:
        return f"{ship.name} has had her action this turn"
    if order and not order.may_fire:
        return "she cannot fire after ramming, nor after moving without a captain"
    if state.out_of_reach(ship):
        return "she cannot fire from fog, nor from where she is safely docked"
    safe = _why_fort_is_safe if action.verb is LandVerb.SHELL else _why_armies_are_safe
    if cause := safe(state, ship, land):
        return cause
    target = f"the fort in {name}" if action.verb is LandVerb.SHELL else name
    return None if volley(state, action) else f"no gun of hers is left with a line to {target}"


def _why_armies_are_safe(state: State, ship: Ship, land: int) -> str | None:
    holding = state.holdings[land]
    if cause := armies.why_no_enemy(state, land):
        return cause
    if state.island_of(ship) is not None:
        return "a docked ship cannot bombard"
    if holding.walls:
        return "the armies are safe inside their fort"
    spared = holding.armies < 2 and not state.waters.options.guns_clear_land
    return "guns cannot kill a territory's last army" if spared else None


def _why_fort_is_safe(state: State, ship: Ship, land: int) -> str | None:
    holding = state.holdings[land]
    if holding.fort and state.truce(ship.seat, holding.seat or 0):
        return f"your truce protects the fort in {state.name(land)}"
    if not holding.fort or not state.hostile(ship.seat, holding.seat or 0):
        return f"there is no enemy fort in {state.name(land)}"
    if holding.fort.standing and not exposed(holding.fort):
        return f"ships cannot knock out the L guns of {holding.fort.card.name}"
    return None


def fire(tx: ConquestTransition, action: LandAction) -> None:
    state, land, found = tx.state, action.land.number, volley(tx.state, action)
    assert found and action.square
    ship, holding, (guns, mark) = state.on[action.square], state.holdings[land], found
    fired, hits = gunnery.roll_volley(tx, ship, guns)
    shots, foe = tuple(shot for _, shot in fired), holding.seat
    if action.verb is LandVerb.BOMBARD:
        tx.emit(Bombarded(tx.seat, land, ship.id, foe, mark, shots))
        tx.station(land, -hits)
        _count_misses(tx, ship, land, hit=bool(hits))
    elif holding.fort:
        left = tuple(g for g in holding.fort.standing if g not in exposed(holding.fort)[:hits])
        razed = shots[-1].mark is Mark.SINKS
        tx.update_holding(land, fort=None if razed else replace(holding.fort, standing=left))
        tx.emit(Shelled(tx.seat, land, ship.id, foe, mark, shots, None if razed else len(left)))


def _count_misses(tx: ConquestTransition, ship: Ship, land: int, *, hit: bool) -> None:
    missed, this = tx.state.campaign.missed, (ship.id, land)
    if this in missed:
        tx.update_campaign(missed=without(missed, this))
        damage.lose_masts(tx, ship, int(not hit))
    elif not hit:
        tx.update_campaign(missed=(*missed, this))
