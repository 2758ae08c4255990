"""Sets up a scenario, which is a map that places its own armies and ships."""

from game.core.board import Feature, MapValidator
from game.rules.conquest import forts, rounds, transport
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import Fort
from game.rules.conquest.transition import ConquestTransition
from game.rules.naval import scenario
from game.rules.naval.ships import Ship

COUNTS = range(1000)


def place_pieces(tx: ConquestTransition) -> int:
    """Place the map's garrisons and ships, and return the seat to act."""
    world, seats = tx.state.waters, range(tx.state.options.players)
    validator, homes = MapValidator(world.board, (), ()), {seat: list[int]() for seat in seats}

    def seat_of(feature: Feature) -> int:
        return scenario.seat_of(feature, validator, len(seats), len(NUMBERS.seats))

    for feature in world.board.all("garrison"):
        land = world.land_at.get(feature.square)
        seat = None if validator.switch(feature, "neutral") else seat_of(feature)
        if land is None or tx.state.holdings[land].armies:
            validator.fault(feature, "a garrison needs a territory or an outpost to itself")
            continue
        if seat is None:
            tx.station(land, validator.number(feature, "armies", 1, COUNTS[1:]))
            continue
        _garrison(tx, feature, seat, land, validator)
        if validator.switch(feature, "home"):
            homes[seat].append(land)
    for seat, lands in homes.items():
        home = lands[0] if len(lands) == 1 else None
        if home in world.territories and home is not None and world.lands[home].beaches:
            rounds.set_home(tx, seat, home)
        else:
            validator.faults.append(
                f"seat {seat} needs one garrison marked home, on a territory's coast"
            )
    validator.refuse_if_faulty()
    for feature in world.board.all("ship"):
        _launch(tx, feature, seat_of(feature), validator)
    rounds.stock(tx, NUMBERS.pile)
    first = validator.number(None, "to_act", 0, seats)
    validator.refuse_if_faulty()
    return first


def _garrison(
    tx: ConquestTransition, feature: Feature, seat: int, land: int, validator: MapValidator
) -> None:
    armies = validator.number(feature, "armies", 1, COUNTS[1:])
    gold = validator.number(feature, "gold", 0, COUNTS)
    tx.update_holding(land, seat=seat, armies=armies, gold=gold, invaders=(seat,))
    if validator.switch(feature, "fort"):
        for site, card in forts.sites(tx.state.waters, land)[:1]:
            tx.update_holding(land, fort=Fort(card, site, tuple(range(len(card.guns)))))
        if not tx.state.holdings[land].fort:
            validator.fault(feature, "forts stand only on coasts")


def _launch(tx: ConquestTransition, feature: Feature, seat: int, validator: MapValidator) -> None:
    """Place a ship and its armies. Its coins are new ones, as the chest is not yet stocked."""
    tx.update(chest=NUMBERS.coins)
    if ship := scenario.launch(tx, feature, seat, validator):
        embark(tx, ship, feature, validator)
    tx.update(chest=())


def embark(tx: ConquestTransition, ship: Ship, feature: Feature, validator: MapValidator) -> None:
    """Put aboard the armies that the map gives a ship."""
    room = transport.room_for_armies(tx.state, ship)
    armies = validator.number(feature, "armies", 0, range(room + 1))
    tx.update_ship(ship, crew=(*ship.crew, *[ARMY] * armies))
