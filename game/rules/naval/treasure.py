"""Drawing coins at wild islands, and the special treasures among them."""

from collections.abc import Sequence
from operator import attrgetter

from game.rules.naval import damage, harbour
from game.rules.naval.cards import Ability, Boon, Treasure
from game.rules.naval.events import Drew, Explored, Found, Saw
from game.rules.naval.scribe import Scribe, with_item, without
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship, Shore

AT_ONCE = (Ability.FEVER, Ability.SHIPWORM)  # curses that strike as they are found, and are gone


def may_draw(sea: Sea, ship: Ship) -> bool:
    island = sea.island_of(ship)
    if island is None or not sea.piles[island]:
        return False
    return ship.room > 0 and sea.open_to(ship, island)


def explore(log: Scribe[Sea], ship: Ship) -> None:
    island = log.sea.island_of(ship)
    assert island is not None
    log.change_ship(ship, shore=Shore.ASHORE)
    if log.sea.options.fair_shares:
        log.change(drawing=(*log.sea.drawing, ship.id))
        log.tell(Explored(ship.id, island))
    else:
        _share(log, island, [[ship.id]])


def share_out(log: Scribe[Sea]) -> None:
    """The round's end: those who explored draw a coin at a time, player by player."""
    sea = log.sea
    ships = [sea.afloat[number] for number in sea.drawing]
    log.change(drawing=())
    for island in range(len(sea.piles)):
        here = [ship for ship in ships if sea.island_of(ship) == island]
        if seats := sorted({ship.seat for ship in here}):
            first = seats.index(log.dice_off(seats, island))
            seats = seats[first:] + seats[:first]
            _share(log, island, [[s.id for s in here if s.seat == seat] for seat in seats])


def _share(log: Scribe[Sea], island: int, fleets: Sequence[Sequence[int]]) -> None:
    """A player's emptiest ship takes each of that player's draws."""
    coins: dict[int, list[int]] = {number: [] for fleet in fleets for number in fleet}
    found: list[tuple[int, Treasure]] = []
    while any(may_draw(log.sea, log.sea.afloat[number]) for number in coins):
        for fleet in fleets:
            ship = max((log.sea.afloat[number] for number in fleet), key=attrgetter("room"))
            if may_draw(log.sea, ship):
                drawn = _draw(log, ship, island)
                if isinstance(drawn, int):
                    coins[ship.id].append(drawn)
                else:
                    found.append((ship.id, drawn))
    for number, worth in coins.items():
        log.tell(Drew(number, island, len(worth)))
        if worth:
            log.tell(Saw(number, tuple(worth), audience=(log.sea.afloat[number].seat,)))
    for number, treasure in found:
        _take(log, log.sea.afloat[number], treasure)


def _draw(log: Scribe[Sea], ship: Ship, island: int) -> int | Treasure:
    sea = log.sea
    log.change(piles=with_item(sea.piles, island, sea.piles[island] - 1))
    if sea.hidden_treasures and log.chance.pick([len(sea.chest), sea.hidden_treasures]):
        treasure = log.chance.choice(sea.unfound)
        log.change(
            hidden_treasures=sea.hidden_treasures - 1, unfound=without(sea.unfound, treasure)
        )
        return treasure
    coin = log.chance.choice(sea.chest)
    log.change(chest=without(sea.chest, coin))
    log.change_ship(ship, coins=tuple(sorted([*ship.coins, coin])))
    return coin


def _take(log: Scribe[Sea], ship: Ship, treasure: Treasure) -> None:
    """It rides face up and fills no space."""
    log.tell(Found(ship.id, treasure))
    if treasure.ability not in AT_ONCE:
        log.change_ship(ship, treasures=(*ship.treasures, treasure))
    elif treasure.ability is Ability.SHIPWORM:
        damage.strike(log, ship, min(1, ship.masts - 1))
    elif ship.crew:
        damage.kill(log, ship, max(ship.crew, key=attrgetter("cost")))


def usable(sea: Sea, ship: Ship) -> list[Treasure]:
    """Before her action. Shot may also be loaded after her move."""
    order = sea.order_of(ship)

    def helps(ability: Ability) -> bool:
        if order:
            return ability is Ability.CHAIN_SHOT and order.may_fire and not order.fired
        return ability is not Ability.REFIT or ship.masts_lost > 0

    return [each for each in ship.treasures if each.kind is Boon.ONCE and helps(each.ability)]


def use(log: Scribe[Sea], ship: Ship, treasure: Treasure) -> None:
    ship = damage.spend(log, ship, treasure)
    if treasure.ability is Ability.REFIT:
        harbour.repair(log, ship, ship.masts_lost)
    else:
        log.change_ship(ship, favours=(*ship.favours, treasure.ability))
