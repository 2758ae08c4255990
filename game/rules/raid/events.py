"""Defines the events of Pirates' Raid. Each gives its ships as they were before it."""

from game.core.events import Event
from game.core.grid import Square
from game.rules.raid.ships import Ship, Side
from game.rules.raid.state import Ending


class Placed(Event, frozen=True):
    ship: Ship


class Sailed(Event, frozen=True):
    ship: Ship
    to: Square


class Fired(Event, frozen=True):
    """Records that the victim is gone, and that the ship has taken its square."""

    ship: Ship
    victim: Ship


class Passed(Event, frozen=True):
    side: Side


class Ended(Event, frozen=True):
    ending: Ending


RaidEvent = Placed | Sailed | Fired | Passed | Ended
