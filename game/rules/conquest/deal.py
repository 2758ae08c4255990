"""Deals out the world once homes are chosen, and sends ships to their stations after the muster."""

from math import inf

from game.core.board import Terrain
from game.core.grid import Square
from game.rules.conquest.events import Dealt, Garrisoned, GotHeadStart, Stationed
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State
from game.rules.conquest.transition import ConquestTransition
from game.rules.conquest.world import World
from game.rules.naval.ships import Ship
from game.rules.naval.transition import with_item, without

_STATION_DEPTH = 3  # squares beyond the least distance within which a station is looked for


def deal(tx: ConquestTransition) -> None:
    """Give each faction the same number of colonies, and put neutral armies in all the rest."""
    state, numbers, seats = tx.state, NUMBERS.deal, range(tx.state.options.players)
    territories = state.waters.territories
    left = tuple(n for n in territories if n not in state.capitals and not state.is_wild(n))
    share = round(len(territories) * numbers.share / len(seats)) - 1
    for seat, home in enumerate(state.capitals):
        tx.station(home, armies := home_armies(state.waters, home))
        tx.emit(Dealt(seat, home, armies))
    for _ in range(min(share, len(left) // len(seats))):
        for seat in seats:
            land = tx.chance.choice(_fairest(tx.state, seat, left))
            left = without(left, land)
            tx.update_holding(land, seat=seat, armies=numbers.colony, invaders=(seat,))
            tx.emit(Dealt(seat, land, numbers.colony))
    islands = tuple(filter(state.is_wild, territories))
    for lands, armies in ((left, numbers.neutral), (islands, numbers.neutral_island)):
        for land in lands:
            tx.station(land, armies)
        if lands:
            tx.emit(Garrisoned(lands, armies))


def home_armies(world: World, home: int) -> int:
    """Return the armies that a home is dealt: fewer where a continent could be won on foot."""
    continent = world.continents[world.lands[home].continent or 0]
    on_foot = not any(world.lands[land].wild for land in continent.lands)
    return max(1, NUMBERS.deal.home - continent.bonus * on_foot)


def _fairest(state: State, seat: int, left: tuple[int, ...]) -> list[int]:
    """Return the lands that are left in the continents of which the seat would then hold least."""
    shares = [
        (1 + sum(state.holders[land] == seat for land in each.lands)) / len(each.lands)
        for each in state.waters.continents
    ]
    share = {land: shares[state.waters.lands[land].continent or 0] for land in left}
    least = min(share.values())
    return [land for land in left if share[land] == least]


def give_head_starts(tx: ConquestTransition, first: int) -> None:
    """Give points for playing early, since nobody can answer the last turn before a scoring."""
    world, players = tx.state.waters, tx.state.options.players
    most = NUMBERS.deal.head_start * len(world.territories)
    for place in range(players) if world.options.dealt and world.options.scorings else ():
        if points := round(most * (1 - place / (players - 1))):
            seat = (first + place) % players
            tx.update(points=with_item(tx.state.points, seat, points))
            tx.emit(GotHeadStart(seat, points))


def stationed_ships(state: State, seat: int) -> list[Ship]:
    """Return the mustered ships that will begin off a rival's home: every second one."""
    return state.fleet(seat)[1::2] if state.waters.options.dealt else []


def watched_home(state: State, seat: int) -> int:
    """Return the home off which the seat's ships begin, which is the next seat's."""
    return state.capitals[(seat + 1) % state.options.players]


def take_stations(tx: ConquestTransition) -> None:
    for seat in range(tx.state.options.players):
        for ship in stationed_ships(tx.state, seat):
            if square := _station(tx.state, seat):
                tx.update_ship(ship, square=square)
                tx.emit(Stationed(seat, watched_home(tx.state, seat), ship.id, square))


def _station(state: State, seat: int) -> Square | None:
    """Return open sea a set way off the watched home: clear of enemies, and then nearest home."""
    world, least = state.waters, NUMBERS.deal.station
    theirs, ours = (
        world.lanes.miles(world.lands[land].beaches, True)
        for land in (watched_home(state, seat), state.capitals[seat])
    )
    enemies = [ship.square for ship in state.ships if state.hostile(seat, ship.seat)]

    def rank(square: Square) -> tuple[int, float, Square]:
        room = min((world.board.grid.gap(square, enemy) for enemy in enemies), default=least)
        return -min(room, least), ours.get(square, inf), square

    ring = (square for square, miles in theirs.items() if least <= miles < least + _STATION_DEPTH)
    free = (s for s in ring if world.lanes.water[s] is Terrain.SEA and s not in state.on)
    return min(free, key=rank, default=None)
