"""Ships' guns against armies and forts."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.core.grid import Square
from game.rules.conquest import forts
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.events import Bombarded, Shelled
from game.rules.conquest.options import Power
from game.rules.conquest.state import Chronicle, Fort, State
from game.rules.naval import damage, gunnery
from game.rules.naval.cards import Length
from game.rules.naval.events import Mark
from game.rules.naval.gunnery import Volley
from game.rules.naval.scribe import without
from game.rules.naval.ships import Ship


class Sight(NamedTuple):
    far: int
    mark: Square
    land: int


def proposals(state: State, ship: Ship) -> Iterator[Decree]:
    for land in dict.fromkeys(sight.land for sight in sights(state, ship, ship.square)):
        holding, place = state.holdings[land], state.waters.lands[land].place
        if state.is_enemy(ship.seat, land):
            yield Decree(Deed.BOMBARD, place, square=ship.square)
        if holding.fort:
            yield Decree(Deed.SHELL, place, square=ship.square)


def sights(state: State, ship: Ship, origin: Square) -> list[Sight]:
    """The land that she would have a clear line to from there, nearest first."""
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
    """The guns that ships can knock out, in the order that they fall."""
    guns, safe = forts.expendable(fort), Power.CASEMATES in fort.card.powers
    return [gun for gun in guns if not (safe and fort.card.guns[gun].length is Length.L)]


def volley(state: State, decree: Decree) -> tuple[Volley, Square] | None:
    """One gun at an army, so that each risk is chosen. All that bear at a fort."""
    assert decree.square
    ship, land = state.on[decree.square], decree.land.number
    fort = state.holdings[land].fort if decree.verb is Deed.SHELL else None
    for far, mark, seen in sights(state, ship, ship.square):
        bears = mark == fort.square if fort else seen == land
        if bears and (aims := gunnery.aims_of(state, ship, None, far)):
            if fort:
                return Volley(aims, len(exposed(fort)), 0, sinks=not fort.standing), mark
            return Volley(aims[:1], 1, 0, sinks=False), mark
    return None


def at_risk(state: State, ship: Ship, land: int) -> bool:
    """Whether a miss now would cost her a mast."""
    return (ship.id, land) in state.campaign.missed


def why_not(state: State, decree: Decree) -> str | None:
    assert decree.square
    ship, land = state.on[decree.square], decree.land.number
    order, name = state.order_of(ship), state.name(land)
    if ship.id in state.turn.done:
        return f"{ship.name} has had her action this turn"
    if order and not order.may_fire:
        return "she cannot fire after ramming, nor after moving without a captain"
    if state.out_of_reach(ship):
        return "she cannot fire from fog, nor from where she is safely docked"
    safe = _why_fort_is_safe if decree.verb is Deed.SHELL else _why_armies_are_safe
    if cause := safe(state, ship, land):
        return cause
    target = f"the fort in {name}" if decree.verb is Deed.SHELL else name
    return None if volley(state, decree) else f"no gun of hers is left with a line to {target}"


def _why_armies_are_safe(state: State, ship: Ship, land: int) -> str | None:
    holding = state.holdings[land]
    if not state.is_enemy(ship.seat, land):
        return f"there is no enemy in {state.name(land)}"
    if state.island_of(ship) is not None:
        return "a docked ship cannot bombard"
    if holding.walls:
        return "the armies are safe inside their fort"
    return "guns cannot kill a territory's last army" if holding.armies < 2 else None


def _why_fort_is_safe(state: State, ship: Ship, land: int) -> str | None:
    holding = state.holdings[land]
    if not holding.fort or not state.hostile(ship.seat, holding.seat or 0):
        return f"there is no enemy fort in {state.name(land)}"
    if holding.fort.standing and not exposed(holding.fort):
        return f"ships cannot knock out the L guns of {holding.fort.card.name}"
    return None


def fire(log: Chronicle, decree: Decree) -> None:
    state, land, found = log.sea, decree.land.number, volley(log.sea, decree)
    assert found and decree.square
    ship, holding, (guns, mark) = state.on[decree.square], state.holdings[land], found
    fired, hits = gunnery.discharge(log, ship, guns)
    shots, foe = tuple(shot for _, shot in fired), holding.seat or 0
    if decree.verb is Deed.BOMBARD:
        log.tell(Bombarded(log.seat, land, ship.id, foe, mark, shots))
        log.station(land, -hits)
        _count_misses(log, ship, land, hit=bool(hits))
    elif holding.fort:
        left = tuple(g for g in holding.fort.standing if g not in exposed(holding.fort)[:hits])
        razed = shots[-1].mark is Mark.SINKS
        log.change_holding(land, fort=None if razed else replace(holding.fort, standing=left))
        log.tell(Shelled(log.seat, land, ship.id, foe, mark, shots, None if razed else len(left)))


def _count_misses(log: Chronicle, ship: Ship, land: int, *, hit: bool) -> None:
    missed, this = log.sea.campaign.missed, (ship.id, land)
    if this in missed:
        log.change_campaign(missed=without(missed, this))
        damage.strike(log, ship, int(not hit))
    elif not hit:
        log.change_campaign(missed=(*missed, this))
