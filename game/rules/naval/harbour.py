"""Docking, unloading, repairs, and changing crew at home."""

from math import atan2, tau

from game.core.grid import Square
from game.rules.naval import damage
from game.rules.naval.cards import Ability, Boon, Crew
from game.rules.naval.events import CrewMoved, Docked, Hauled, Repaired, Unloaded
from game.rules.naval.fleets import Commission, why_not_aboard
from game.rules.naval.scribe import AnyScribe, Scribe, with_item, without
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship, Shore


def launch(log: AnyScribe, seat: int, ship: Commission, square: Square) -> Ship:
    """With her bow to the middle of the sea."""
    sea, grid = log.sea, log.sea.waters.board.grid
    heading = round(atan2(grid.width / 2 - square.x, grid.height / 2 - square.y) / tau * 8) % 8
    number, masts = len(sea.ships) + len(sea.wrecks), tuple(range(len(ship.card.guns)))
    launched = Ship(number, seat, ship.card, square, heading, masts, ship.crew)
    log.change(ships=(*sea.ships, launched))
    return launched


def dock(log: Scribe[Sea], ship: Ship) -> None:
    """She has come to rest on a beach."""
    island = log.sea.island_of(ship)
    assert island is not None
    log.tell(Docked(ship.id, island))
    if log.sea.at_home(ship):
        _unload(log, ship)
        bring_in_tow(log, ship)
    else:
        log.change_ship(ship, shore=Shore.DOCKED)


def free_berths(sea: Sea, ship: Ship) -> list[Square]:
    home = sea.waters.islands[sea.homes[ship.seat]]
    return [beach for beach in home.beaches if beach not in sea.on]


def bring_in_tow(log: Scribe[Sea], tug: Ship) -> None:
    """To the nearest free beach of the tug's home. With none, she is unloaded where she lies."""
    if tug.tow is None:
        return
    sea, tow = log.sea, log.sea.afloat[tug.tow]
    if free := free_berths(sea, tug):
        berth = min(free, key=lambda b: (b.x - tow.square.x) ** 2 + (b.y - tow.square.y) ** 2)
        tow = log.change_ship(tow, square=berth)
        log.tell(Hauled(tow.id, berth))
    log.change_ship(tug, tow=None)
    _unload(log, tow)


def _unload(log: Scribe[Sea], ship: Ship) -> None:
    if coins := ship.coins:
        banked = log.sea.banked
        log.change(banked=with_item(banked, ship.seat, banked[ship.seat] + coins))
        log.tell(Unloaded(ship.id, ship.seat, coins))
        ship = log.change_ship(ship, coins=())
    for treasure in ship.treasures:
        if treasure.kind is Boon.CURSE:
            ship = damage.spend(log, ship, treasure)


def may_repair(sea: Sea, ship: Ship) -> bool:
    able = sea.has_yard(ship) or ship.has(Ability.SHIPWRIGHT)
    return sea.options.full and ship.masts_lost > 0 and able


def repair(log: Scribe[Sea], ship: Ship, masts: int = 1) -> None:
    """The movement mast first, and then the best gun."""
    fallen = [mast for mast in range(len(ship.card.guns)) if mast not in ship.standing]
    fallen.sort(key=lambda mast: (mast > 0, -ship.card.guns[mast].worth))
    if tug := log.sea.tug_of(ship):
        damage.cast_off(log, tug)
    ship = log.change_ship(ship, standing=tuple(sorted([*ship.standing, *fallen[:masts]])))
    log.tell(Repaired(ship.id, ship.masts))


def recruits(sea: Sea, ship: Ship) -> list[Crew]:
    """Those ashore at her home who would fit aboard."""
    waiting = dict.fromkeys(sea.ashore[ship.seat])
    return [p for p in waiting if not why_not_aboard(ship.card, (*ship.crew, p), len(ship.coins))]


def move_crew(log: Scribe[Sea], ship: Ship, person: Crew, *, aboard: bool) -> None:
    crew, ashore = ship.crew, log.sea.ashore[ship.seat]
    if aboard:
        crew, ashore = (*crew, person), without(ashore, person)
    else:
        crew, ashore = without(crew, person), (*ashore, person)
    log.change(ashore=with_item(log.sea.ashore, ship.seat, ashore))
    log.change_ship(ship, crew=crew)
    log.tell(CrewMoved(ship.id, person.name, aboard))
