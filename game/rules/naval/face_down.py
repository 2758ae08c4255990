"""The one secret at sea: what the coins aboard are worth."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.naval.scribe import S
from game.rules.naval.ships import FACE_DOWN


def view(sea: S, seat: int | None) -> S:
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
    chest, ships = list(seen.chest), []
    for ship in seen.ships:
        if FACE_DOWN in ship.coins:
            coins = [chest.pop(chance.pick([1] * len(chest))) for _ in ship.coins]
            ship = replace(ship, coins=tuple(sorted(coins)))
        ships.append(ship)
    return replace(seen, ships=tuple(ships), chest=tuple(chest))
