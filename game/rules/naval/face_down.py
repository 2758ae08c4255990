"""Hides the values of the coins aboard ships, which are the only secret at sea."""

from typing import TypeVar

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.naval.sea import Sea
from game.rules.naval.ships import FACE_DOWN

S = TypeVar("S", bound=Sea)


def view(sea: S, seat: int | None) -> S:
    """Return the state as `seat` sees it, with others' coins face down and counted in the chest."""
    unseen = [coin for ship in sea.ships if ship.seat != seat for coin in ship.coins]
    if not unseen:
        return sea
    ships = (
        replace(ship, coins=(FACE_DOWN,) * len(ship.coins))
        if ship.coins and ship.seat != seat
        else ship
        for ship in sea.ships
    )
    return replace(sea, ships=tuple(ships), chest=tuple(sorted([*sea.chest, *unseen])))


def guess(seen: S, chance: Chance) -> S:
    """Return a full state that fits a view, by dealing the unseen coins at random."""
    chest, ships = list(seen.chest), []
    for ship in seen.ships:
        if FACE_DOWN in ship.coins:
            coins = [chest.pop(chance.pick([1] * len(chest))) for _ in ship.coins]
            ship = replace(ship, coins=tuple(sorted(coins)))
        ships.append(ship)
    return replace(seen, ships=tuple(ships), chest=tuple(chest))
