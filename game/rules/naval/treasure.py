"""Implements drawing coins at wild islands, and the special treasures among them."""

from collections.abc import Sequence
from operator import attrgetter

from game.rules.naval import damage, harbour
from game.rules.naval.cards import Ability, Boon, Treasure
from game.rules.naval.events import Drew, Explored, Found, Saw
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship, Shore
from game.rules.naval.transition import NavalTransition, with_item, without

INSTANT_CURSES = (
    Ability.FEVER,
    Ability.SHIPWORM,
)  # curses that strike as they are found, and are gone


def may_draw(sea: Sea, ship: Ship) -> bool:
    island = sea.island_of(ship)
    if island is None or not sea.piles[island]:
        return False
    return ship.room > 0 and sea.open_to(ship, island)


def explore(tx: NavalTransition[Sea], ship: Ship) -> None:
    island = tx.state.island_of(ship)
    assert island is not None
    tx.update_ship(ship, shore=Shore.ASHORE)
    if tx.state.options.fair_shares:
        tx.update(drawing=(*tx.state.drawing, ship.id))
        tx.emit(Explored(ship.id, island))
    else:
        _share(tx, island, [[ship.id]])


def share_out(tx: NavalTransition[Sea]) -> None:
    """Let the ships that explored this round draw, a coin at a time and player by player."""
    sea = tx.state
    ships = [sea.afloat[number] for number in sea.drawing]
    tx.update(drawing=())
    for island in range(len(sea.piles)):
        here = [ship for ship in ships if sea.island_of(ship) == island]
        if seats := sorted({ship.seat for ship in here}):
            first = seats.index(tx.dice_off(seats, island))
            seats = seats[first:] + seats[:first]
            _share(tx, island, [[s.id for s in here if s.seat == seat] for seat in seats])


def _share(tx: NavalTransition[Sea], island: int, fleets: Sequence[Sequence[int]]) -> None:
    """Deal an island's coins round the fleets. Each draw goes to a fleet's emptiest ship."""
    coins: dict[int, list[int]] = {number: [] for fleet in fleets for number in fleet}
    found: list[tuple[int, Treasure]] = []
    while any(may_draw(tx.state, tx.state.afloat[number]) for number in coins):
        for fleet in fleets:
            ship = max((tx.state.afloat[number] for number in fleet), key=attrgetter("room"))
            if may_draw(tx.state, ship):
                drawn = _draw(tx, ship, island)
                if isinstance(drawn, int):
                    coins[ship.id].append(drawn)
                else:
                    found.append((ship.id, drawn))
    for number, worth in coins.items():
        tx.emit(Drew(number, island, len(worth)))
        if worth:
            tx.emit(Saw(number, tuple(worth), audience=(tx.state.afloat[number].seat,)))
    for number, treasure in found:
        _take(tx, tx.state.afloat[number], treasure)


def _draw(tx: NavalTransition[Sea], ship: Ship, island: int) -> int | Treasure:
    sea = tx.state
    tx.update(piles=with_item(sea.piles, island, sea.piles[island] - 1))
    if sea.hidden_treasures and tx.chance.pick([len(sea.chest), sea.hidden_treasures]):
        treasure = tx.chance.choice(sea.unfound)
        tx.update(hidden_treasures=sea.hidden_treasures - 1, unfound=without(sea.unfound, treasure))
        return treasure
    coin = tx.chance.choice(sea.chest)
    tx.update(chest=without(sea.chest, coin))
    tx.update_ship(ship, coins=tuple(sorted([*ship.coins, coin])))
    return coin


def _take(tx: NavalTransition[Sea], ship: Ship, treasure: Treasure) -> None:
    """Put a special treasure aboard, where it fills no space, or apply an instant curse."""
    tx.emit(Found(ship.id, treasure))
    if treasure.ability not in INSTANT_CURSES:
        tx.update_ship(ship, treasures=(*ship.treasures, treasure))
    elif treasure.ability is Ability.SHIPWORM:
        damage.lose_masts(tx, ship, min(1, ship.masts - 1))
    elif ship.crew:
        damage.kill(tx, ship, max(ship.crew, key=attrgetter("cost")))


def usable(sea: Sea, ship: Ship) -> list[Treasure]:
    """Return the treasures that the ship may use now.

    Only chain shot may be used once its action has begun.
    """
    order = sea.order_of(ship)

    def helps(ability: Ability) -> bool:
        if order:
            return ability is Ability.CHAIN_SHOT and order.may_fire and not order.fired
        return ability is not Ability.REFIT or ship.masts_lost > 0

    return [each for each in ship.treasures if each.kind is Boon.ONCE and helps(each.ability)]


def use(tx: NavalTransition[Sea], ship: Ship, treasure: Treasure) -> None:
    ship = damage.spend(tx, ship, treasure)
    if treasure.ability is Ability.REFIT:
        harbour.repair(tx, ship, ship.masts_lost)
    else:
        tx.update_ship(ship, favours=(*ship.favours, treasure.ability))
