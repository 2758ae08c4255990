"""Falling masts, dead crew and sunken ships."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.naval.cards import Crew, Treasure
from game.rules.naval.events import CrewDied, DroppedTow, Looted, MastsFell, Sank, Saw, Spent
from game.rules.naval.scribe import Scribe, without
from game.rules.naval.sea import Sea, WhichMast
from game.rules.naval.ships import Ship


def expendable(ship: Ship) -> list[int]:
    """Her masts in the order that most owners would give them up. The movement mast is last."""
    return sorted(ship.standing, key=lambda mast: (mast == 0, ship.card.guns[mast].worth, -mast))


def strike(log: Scribe[Sea], ship: Ship, masts: int, chooser: int | None = None) -> None:
    """That many fall. Her owner, or that seat, is asked which, if it makes a difference."""
    spare = [mast for mast in ship.standing if mast]
    if 0 < masts < len(spare) and len({ship.card.guns[mast] for mast in spare}) > 1:
        log.change(questions=(*log.sea.questions, WhichMast(ship.id, masts, chooser)))
    elif falling := expendable(ship)[: max(0, masts)]:
        fell(log, ship, falling)


def fell(log: Scribe[Sea], ship: Ship, masts: Sequence[int]) -> Ship:
    ship = log.change_ship(ship, standing=tuple(m for m in ship.standing if m not in masts))
    log.tell(MastsFell(ship.id, tuple(masts), ship.masts))
    if ship.derelict:
        unpin(log, ship)
        ship = cast_off(log, log.change_ship(ship, pinned=None))
    return ship


def unpin(log: Scribe[Sea], target: Ship) -> None:
    for rammer in log.sea.ships:
        if rammer.pinned == target.id:
            log.change_ship(rammer, pinned=None)


def cast_off(log: Scribe[Sea], tug: Ship) -> Ship:
    if tug.tow is not None:
        log.tell(DroppedTow(tug.id, tug.tow))
    return log.change_ship(tug, tow=None)


def kill(log: Scribe[Sea], ship: Ship, person: Crew) -> Ship:
    log.tell(CrewDied(ship.id, person.name))
    return log.change_ship(ship, crew=without(ship.crew, person))


def spend(log: Scribe[Sea], ship: Ship, treasure: Treasure) -> Ship:
    log.tell(Spent(ship.id, treasure))
    return log.change_ship(ship, treasures=without(ship.treasures, treasure))


def loot(log: Scribe[Sea], ship: Ship, foe: Ship, most: int) -> Ship:
    """Takes coins blind, as far as her hold allows. Returns the foe."""
    coins, taken = foe.coins, []
    for _ in range(min(most, ship.room, len(coins))):
        taken.append(log.chance.choice(coins))
        coins = without(coins, taken[-1])
    if taken:
        log.change_ship(ship, coins=tuple(sorted([*ship.coins, *taken])))
        log.tell(Looted(ship.id, foe.id, len(taken)))
        log.tell(Saw(ship.id, tuple(taken), audience=(ship.seat,)))
    return log.change_ship(foe, coins=coins)


def sink(log: Scribe[Sea], ship: Ship, sinker: Ship | None = None) -> None:
    if sinker:
        ship = loot(log, sinker, ship, len(ship.coins))
    if tug := log.sea.tug_of(ship):
        log.change_ship(tug, tow=None)
    sea = log.sea
    log.change(
        ships=tuple(other for other in sea.ships if other.id != ship.id),
        wrecks=(*sea.wrecks, replace(ship, coins=())),
        lost=tuple(sorted(sea.lost + ship.coins)),
        drawing=tuple(other for other in sea.drawing if other != ship.id),
    )
    log.tell(Sank(ship.id, ship.coins))
