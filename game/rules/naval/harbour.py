"""Implements launching, docking, unloading, repairs, and changing crew at home."""

from math import atan2, tau

from msgspec.structs import replace

from game.core.grid import Square
from game.rules.naval import damage
from game.rules.naval.cards import Ability, Boon, Crew
from game.rules.naval.events import CrewMoved, Docked, Hauled, Repaired, Unloaded
from game.rules.naval.fleets import CrewedShip
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship, Shore
from game.rules.naval.transition import AnyTransition, NavalTransition, with_item, without


def launch(tx: AnyTransition, seat: int, ship: CrewedShip, square: Square) -> Ship:
    """Add a ship on that square, heading for the middle of the board, and return it."""
    sea, grid = tx.state, tx.state.waters.board.grid
    heading = round(atan2(grid.width / 2 - square.x, grid.height / 2 - square.y) / tau * 8) % 8
    number, masts = len(sea.ships) + len(sea.wrecks), tuple(range(len(ship.card.guns)))
    launched = Ship(number, seat, ship.card, square, heading, masts, ship.crew)
    tx.update(ships=(*sea.ships, launched))
    return launched


def dock(tx: NavalTransition[Sea], ship: Ship) -> None:
    """Dock a ship that has stopped on a beach, and unload it if it is at home."""
    island = tx.state.island_of(ship)
    assert island is not None
    tx.emit(Docked(ship.id, island))
    if tx.state.at_home(ship):
        _unload(tx, ship)
        bring_in_tow(tx, ship)
    else:
        tx.update_ship(ship, shore=Shore.DOCKED)


def free_berths(sea: Sea, ship: Ship) -> list[Square]:
    home = sea.waters.islands[sea.homes[ship.seat]]
    return [beach for beach in home.beaches if beach not in sea.on]


def bring_in_tow(tx: NavalTransition[Sea], tug: Ship) -> None:
    """Move the towed ship to the nearest free home beach, if there is one, and unload it."""
    if tug.tow is None:
        return
    sea, tow = tx.state, tx.state.afloat[tug.tow]
    if free := free_berths(sea, tug):
        berth = min(free, key=lambda b: (b.x - tow.square.x) ** 2 + (b.y - tow.square.y) ** 2)
        tow = tx.update_ship(tow, square=berth)
        tx.emit(Hauled(tow.id, berth))
    tx.update_ship(tug, tow=None)
    _unload(tx, tow)


def _unload(tx: NavalTransition[Sea], ship: Ship) -> None:
    if coins := ship.coins:
        banked = tx.state.banked
        tx.update(banked=with_item(banked, ship.seat, banked[ship.seat] + coins))
        tx.emit(Unloaded(ship.id, ship.seat, coins))
        ship = tx.update_ship(ship, coins=())
    for treasure in ship.treasures:
        if treasure.kind is Boon.CURSE:
            ship = damage.spend(tx, ship, treasure)


def may_repair(sea: Sea, ship: Ship) -> bool:
    able = sea.has_yard(ship) or ship.has(Ability.SHIPWRIGHT)
    return sea.options.full and ship.masts_lost > 0 and able


def repair(tx: NavalTransition[Sea], ship: Ship, masts: int = 1) -> None:
    if tug := tx.state.tug_of(ship):
        damage.cast_off(tx, tug)
    ship = tx.update_ship(ship, standing=_standing_after_repair(ship, masts))
    tx.emit(Repaired(ship.id, ship.masts))


def _standing_after_repair(ship: Ship, masts: int) -> tuple[int, ...]:
    """Return the masts with that many restored: the movement mast first, then the best guns."""
    fallen = [mast for mast in range(len(ship.card.guns)) if mast not in ship.standing]
    fallen.sort(key=lambda mast: (mast > 0, -ship.card.guns[mast].worth))
    return tuple(sorted([*ship.standing, *fallen[:masts]]))


def will_jury_rig(ship: Ship) -> bool:
    """Return whether the ship regains a mast as her next turn begins."""
    return bool(ship.masts_lost and ship.masts) and ship.has(Ability.JURY_RIG)


def jury_rigged(ship: Ship) -> Ship:
    """Return the ship with the masts that she will have once her next turn has begun."""
    return replace(ship, standing=_standing_after_repair(ship, 1)) if will_jury_rig(ship) else ship


def recruits(sea: Sea, ship: Ship) -> list[Crew]:
    """Return the crew waiting at the ship's home who would fit aboard."""
    waiting = dict.fromkeys(sea.ashore[ship.seat])
    return [person for person in waiting if not sea.why_not_join(ship, person)]


def move_crew(tx: NavalTransition[Sea], ship: Ship, person: Crew, *, aboard: bool) -> None:
    crew, ashore = ship.crew, tx.state.ashore[ship.seat]
    if aboard:
        crew, ashore = (*crew, person), without(ashore, person)
    else:
        crew, ashore = without(crew, person), (*ashore, person)
    tx.update(ashore=with_item(tx.state.ashore, ship.seat, ashore))
    tx.update_ship(ship, crew=crew)
    tx.emit(CrewMoved(ship.id, person.name, aboard))
