"""Applies damage: fallen masts, dead crew, lost coins and sunken ships."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.naval.cards import Crew, Treasure
from game.rules.naval.events import CrewDied, DroppedTow, Looted, MastsFell, Sank, Saw, Spent
from game.rules.naval.sea import Sea, WhichMast
from game.rules.naval.ships import Ship
from game.rules.naval.transition import NavalTransition, without

MOVEMENT_MAST = 0  # it falls last, however poor its gun


def expendable(ship: Ship) -> list[int]:
    """Return the standing masts in the order most would give them up, movement mast last."""
    guns = ship.card.guns
    return sorted(ship.standing, key=lambda mast: (mast == MOVEMENT_MAST, guns[mast].worth, -mast))


def lose_masts(
    tx: NavalTransition[Sea], ship: Ship, masts: int, chooser: int | None = None
) -> None:
    """Fell that many masts. If it matters which, ask the owner, or the `chooser` seat."""
    spare = [mast for mast in ship.standing if mast != MOVEMENT_MAST]
    if 0 < masts < len(spare) and len({ship.card.guns[mast] for mast in spare}) > 1:
        tx.update(questions=(*tx.state.questions, WhichMast(ship.id, masts, chooser)))
    elif falling := expendable(ship)[: max(0, masts)]:
        fell(tx, ship, falling)


def fell(tx: NavalTransition[Sea], ship: Ship, masts: Sequence[int]) -> Ship:
    """Fell exactly those masts, and return the updated ship."""
    ship = tx.update_ship(ship, standing=tuple(m for m in ship.standing if m not in masts))
    tx.emit(MastsFell(ship.id, tuple(masts), ship.masts))
    if ship.derelict:
        unpin(tx, ship)
        ship = cast_off(tx, tx.update_ship(ship, pinned=None))
    return ship


def unpin(tx: NavalTransition[Sea], target: Ship) -> None:
    """Free every ship that is pinned to `target`."""
    for rammer in tx.state.ships:
        if rammer.pinned == target.id:
            tx.update_ship(rammer, pinned=None)


def cast_off(tx: NavalTransition[Sea], tug: Ship) -> Ship:
    if tug.tow is not None:
        tx.emit(DroppedTow(tug.id, tug.tow))
    return tx.update_ship(tug, tow=None)


def kill(tx: NavalTransition[Sea], ship: Ship, person: Crew) -> Ship:
    tx.emit(CrewDied(ship.id, person.name))
    return tx.update_ship(ship, crew=without(ship.crew, person))


def spend(tx: NavalTransition[Sea], ship: Ship, treasure: Treasure) -> Ship:
    """Remove a special treasure from the ship, and return the updated ship."""
    tx.emit(Spent(ship.id, treasure))
    return tx.update_ship(ship, treasures=without(ship.treasures, treasure))


def loot(tx: NavalTransition[Sea], ship: Ship, foe: Ship, most: int) -> Ship:
    """Move random coins from the foe to the ship, as many as fit. Return the updated foe."""
    coins, taken = foe.coins, []
    for _ in range(min(most, ship.room, len(coins))):
        taken.append(tx.chance.choice(coins))
        coins = without(coins, taken[-1])
    if taken:
        tx.update_ship(ship, coins=tuple(sorted([*ship.coins, *taken])))
        tx.emit(Looted(ship.id, foe.id, len(taken)))
        tx.emit(Saw(ship.id, tuple(taken), audience=(ship.seat,)))
    return tx.update_ship(foe, coins=coins)


def sink(tx: NavalTransition[Sea], ship: Ship, sinker: Ship | None = None) -> None:
    if sinker:
        ship = loot(tx, sinker, ship, len(ship.coins))
    if tug := tx.state.tug_of(ship):
        tx.update_ship(tug, tow=None)
    sea = tx.state
    tx.update(
        ships=tuple(other for other in sea.ships if other.id != ship.id),
        wrecks=(*sea.wrecks, replace(ship, coins=())),
        lost=tuple(sorted(sea.lost + ship.coins)),
        drawing=tuple(other for other in sea.drawing if other != ship.id),
    )
    tx.emit(Sank(ship.id, ship.coins))
