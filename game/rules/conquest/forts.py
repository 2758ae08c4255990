"""Finds the sites for forts, and implements their fire and their repair."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from operator import attrgetter

from msgspec.structs import replace

from game.core.board import Terrain
from game.core.grid import DIRECTIONS, Square
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.events import FortFired, Mended
from game.rules.conquest.options import FORT, FortCard, Power
from game.rules.conquest.state import Fort, State
from game.rules.conquest.transition import ConquestTransition
from game.rules.conquest.world import World
from game.rules.naval import damage, gunnery
from game.rules.naval.cards import TABLES, Ability, Length
from game.rules.naval.events import Mark
from game.rules.naval.gunnery import Aim, Volley
from game.rules.naval.ships import Ship

_BEACH_VALUE = 5  # squares of open sea, in judging a site


def proposals(state: State) -> Iterator[LandAction]:
    """Yield the salvos and repairs that may be legal, for `choices` to check."""
    for land in state.held(state.turn.seat):
        if state.holdings[land].walls:
            place = state.waters.lands[land].place
            yield from (
                LandAction(LandVerb.SALVO, place, square=s.square) for s in targets(state, land)
            )
    for ship in state.ready:
        if state.island_of(ship) is not None:
            yield LandAction(LandVerb.MEND, square=ship.square)


def blocks(world: World, square: Square, land: int) -> bool:
    """Return whether that water stops a shot to or from `land`. Its own beaches do not."""
    return world.lanes.water[square] is Terrain.FOG or world.island_at.get(square, land) != land


def field_of_fire(world: World, site: Square, reach: int) -> list[list[Square]]:
    """Return the lines of water that a fort on that site would cover, ignoring ships."""
    lines: list[list[Square]] = []
    for way in DIRECTIONS:
        lines.append([])
        for square in islice(world.board.grid.line(site, way), reach):
            if square not in world.lanes.water:
                break
            lines[-1].append(square)
            if blocks(world, square, world.land_at[site]):
                break
    return lines


@lru_cache(maxsize=2048)
def sites(world: World, land: int) -> list[tuple[Square, FortCard]]:
    """Return the land's named sites, and then the best site for each stretch of beach."""

    def coverage(site: Square) -> tuple[int, Square]:
        covered = [s for line in field_of_fire(world, site, longest_range(FORT)) for s in line]
        return len(covered) + _BEACH_VALUE * sum(
            world.island_at.get(s) == land for s in covered
        ), site

    found = [pair for pair in world.named_sites.items() if world.land_at[pair[0]] == land]
    for coast in world.coasts(land):
        near = (square for beach in coast for square in world.board.grid.neighbours(beach))
        if ground := [square for square in near if world.land_at.get(square) == land]:
            found.append((max(ground, key=coverage), FORT))
    return list(dict.fromkeys(found))


def longest_range(card: FortCard) -> int:
    doubled = Power.DOUBLE_RANGE in card.powers or Power.ONE_LONG_SHOT in card.powers
    return max(TABLES.range[gun.length] for gun in card.guns) * (1 + doubled)


def sightlines(state: State, fort: Fort) -> Iterator[tuple[Square, int]]:
    for line in field_of_fire(state.waters, fort.square, longest_range(fort.card)):
        for distance, square in enumerate(line, 1):
            yield square, distance
            if square in state.on and Power.FIRES_OVER_SHIPS not in fort.card.powers:
                break


def volley(state: State, fort: Fort, target: Ship, distance: int) -> Volley:
    """Return the fort's unfired guns that reach that distance, the surest first."""
    land, powers, turn = state.waters.land_at[fort.square], fort.card.powers, state.campaign
    near: list[Aim] = []
    stretched: list[Aim] = []
    for number in fort.standing:
        gun = fort.card.guns[number]
        reach = TABLES.range[gun.length] * (1 + (Power.DOUBLE_RANGE in powers))
        too_high = gun.length is Length.L and target.has(Ability.LOW_HULL)
        if (land, number) not in turn.fired and not too_high and distance <= 2 * reach:
            aim = Aim(number, gun, gun.rank - target.bonus(Ability.ELUSIVE), 1, False)
            (near if distance <= reach else stretched).append(aim)
    near.sort(key=attrgetter("beat"))
    if stretched and Power.ONE_LONG_SHOT in powers and land not in turn.stretched:
        near.append(min(stretched, key=attrgetter("beat")))
    return gunnery.volley_of(state, target, tuple(near))


def targets(state: State, land: int) -> dict[Ship, Volley]:
    fort, seat, found = state.holdings[land].fort, state.holders[land], {}
    if fort and seat is not None:
        for square, distance in sightlines(state, fort):
            ship = state.on.get(square)
            exposed = ship and state.hostile(seat, ship.seat) and not state.out_of_reach(ship)
            if ship and exposed and (guns := volley(state, fort, ship, distance)).aims:
                found[ship] = guns
    return found


def expendable(fort: Fort) -> list[int]:
    """Return the fort's standing guns, the poorest first."""
    return sorted(fort.standing, key=lambda gun: (fort.card.guns[gun].worth, -gun))


def why_not_salvo(state: State, action: LandAction) -> str | None:
    land = action.land.number
    fort = state.holdings[land].fort
    if not fort or not fort.standing or state.holders[land] != state.turn.seat:
        return f"you have no fort with a gun standing in {state.name(land)}"
    if all((land, gun) in state.campaign.fired for gun in fort.standing):
        return "the fort can do no more this turn"
    if all(ship.square != action.square for ship in targets(state, land)):
        return "none of the fort's guns bears on an enemy there"
    return None


def salvo(tx: ConquestTransition, action: LandAction) -> None:
    state, land = tx.state, action.land.number
    fort = state.holdings[land].fort
    assert fort and action.square
    target = state.on[action.square]
    shots, felled = gunnery.resolve(targets(state, land)[target], lambda _: tx.chance.die())
    distance, turn = dict(sightlines(state, fort))[target.square], state.campaign
    tx.update_campaign(fired=(*turn.fired, *((land, aim.mast) for aim, _ in shots)))
    if distance > TABLES.range[shots[-1][0].gun.length]:
        tx.update_campaign(stretched=(*turn.stretched, land))
    tx.emit(FortFired(tx.seat, land, target.id, tuple(shot for _, shot in shots)))
    marks = [shot.mark for _, shot in shots]
    target = gunnery.spend_shields(tx, target, marks.count(Mark.TURNED))
    damage.lose_masts(
        tx, target, felled, tx.seat if Power.PICKS_MASTS in fort.card.powers else None
    )
    if Mark.SINKS in marks:
        damage.sink(tx, tx.state.afloat[target.id])


def why_not_mend(state: State, action: LandAction) -> str | None:
    assert action.square
    ship = state.on[action.square]
    land = state.island_of(ship)
    holding = None if land is None else state.holdings[land]
    if not holding or not holding.fort or not state.allied(ship.seat, holding.seat or 0):
        return "she must be docked at a friendly fort"
    if holding.seat in state.beaten:
        return "its faction is out, so an army must take it first"
    if len(holding.fort.standing) == len(holding.fort.card.guns):
        return "the fort has all its guns"
    return f"{ship.name} has had her action this turn" if ship.id in state.turn.done else None


def mend(tx: ConquestTransition, action: LandAction) -> None:
    """Restore the best fallen gun of the fort where the ship is docked, using its action."""
    assert action.square
    land = tx.state.waters.island_at[action.square]
    fort = tx.state.holdings[land].fort
    assert fort
    fallen = [gun for gun in range(len(fort.card.guns)) if gun not in fort.standing]
    best = max(fallen, key=lambda gun: fort.card.guns[gun].worth)
    tx.update_holding(land, fort=replace(fort, standing=tuple(sorted([*fort.standing, best]))))
    tx.finish(tx.state.on[action.square])
    tx.emit(Mended(tx.seat, land, len(fort.standing) + 1))
