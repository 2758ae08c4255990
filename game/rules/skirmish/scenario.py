"""Sets up a scenario, which is a map that places its own ships. A mission is one too."""

import re
from collections.abc import Sequence

from game.core.board import Board, Feature, MapValidator, parse_bool, whole_number
from game.rules.naval import harbour, scenario
from game.rules.naval.cards import TABLES, Ability, Flag, Gun, ShipCard
from game.rules.naval.fleets import CrewedShip, Fleet
from game.rules.naval.ships import Ship
from game.rules.naval.transition import NavalTransition
from game.rules.skirmish import muster
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import State

_FLAGS = {flag.lower(): flag for flag in Flag}
_HULLS = {masts: hull for hull, masts in TABLES.masts.items()}


def place_pieces(tx: NavalTransition[State], fleets: Sequence[Fleet | None]) -> int:
    """Place the map's ships, and return the seat to act."""
    waters = tx.state.waters
    board, seats = waters.board, range(waters.options.players)
    validator = MapValidator(board, (), ())
    brought = fleets[0] if fleets and waters.is_mission else None
    own = {place: brought.ships[n] for place, n in berths(board, brought).items() if brought}
    for place, feature in enumerate(board.all("ship")):
        seat = seat_of(tx.state, feature, validator)
        if ship := scenario.launch(tx, feature, seat, validator, own.get(place)):
            sign_on(tx, ship)
    for feature in board.all("battery") if waters.is_mission else ():
        _build_battery(tx, feature, validator)
    if any(fleets[waters.is_mission :]):
        validator.faults.append("it is a scenario with ships of its own, and so takes no fleets")
    if not validator.faults:
        validator.faults += [
            f"seat {seat} has no ship" for seat in seats if not tx.state.fleet(seat)
        ]
    first = validator.number(None, "to_act", 0, seats)
    validator.refuse_if_faulty()
    return first


def seat_of(state: State, feature: Feature, validator: MapValidator) -> int:
    return scenario.seat_of(feature, validator, state.options.players, len(NUMBERS.seats))


def sign_on(tx: NavalTransition[State], ship: Ship) -> None:
    """Make the crew of a ship that has just been launched play as the options say."""
    options = tx.state.waters.options
    tx.update_ship(ship, crew=tuple(muster.signed_on(options, person) for person in ship.crew))


def stock_ships(board: Board) -> dict[int, Feature]:
    """Return the ships of a mission that the player's own may replace, by id."""
    return {
        place: feature
        for place, feature in enumerate(board.all("ship"))
        if whole_number(feature.properties.get("seat"), 0, 0) == 0
        and parse_bool(feature.properties.get("stock", False))
    }


def berths(board: Board, fleet: Fleet | None) -> dict[int, int]:
    """Return, by the id of a stock ship, the index in the fleet of the ship that replaces her.

    A ship replaces her namesake, or else the first that is left.
    """
    stock = stock_ships(board) if fleet else {}
    names = [ship.card.name for ship in fleet.ships[: len(stock)]] if fleet else []
    namesakes = {feature.name: place for place, feature in stock.items()}
    found = {namesakes[name]: index for index, name in enumerate(names) if name in namesakes}
    others = [index for index in range(len(names)) if index not in found.values()]
    return found | dict(zip([p for p in stock if p not in found], others, strict=False))


def _build_battery(tx: NavalTransition[State], feature: Feature, validator: MapValidator) -> None:
    """Place a battery, which to the rules is a ship on a beach that has no dice and no hold."""
    state, seat = tx.state, seat_of(tx.state, feature, validator)
    listed = str(feature.properties.get("guns", NUMBERS.battery)).upper().replace(",", " ").split()
    flag = _FLAGS[validator.word(feature, "flag", _FLAGS) or Flag.SPANISH.lower()]
    island = state.waters.island_at.get(feature.square)
    if len(listed) not in _HULLS or not all(re.fullmatch("[1-5][SL]", gun) for gun in listed):
        validator.fault(feature, f'guns must list from 1 to 5 guns, like "{NUMBERS.battery}"')
    elif island is None or island in state.homes or feature.square in state.on:
        validator.fault(feature, "a battery needs a beach to itself, and not on a home island")
    else:
        guns, name = tuple(map(Gun.parse, listed)), feature.name or "Battery"
        card = ShipCard(name, flag, _HULLS[len(guns)], 0, 0, (), guns, Ability.FENDERS)
        harbour.launch(tx, seat, CrewedShip(card), feature.square)
