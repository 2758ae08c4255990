"""Tells a player where the bots would send a ship."""

from game.bots.skirmish.ship_policy import ShipPolicy
from game.bots.skirmish.weights import WEIGHTS, Style
from game.rules.naval.ships import Ship
from game.rules.skirmish.state import State


def port_for(state: State, ship: Ship) -> int | None:
    """Return the island that the ship does best to make for, or None if it is after no gold."""
    return ShipPolicy(WEIGHTS, Style(), ship.seat).destination(state, ship)
