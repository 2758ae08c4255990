"""What happens in Spanish Main, besides what happens at sea."""

from game.core.events import Event
from game.rules.naval.events import SeaEvent
from game.rules.skirmish.state import Ending


class Bought(Event, frozen=True):
    seat: int
    ship: int


class Hired(Event, frozen=True):
    ship: int
    name: str


class TurnEnded(Event, frozen=True):
    seat: int
    early: bool  # a ship could still have moved


class RoundBegan(Event, frozen=True):
    round: int


class Ended(Event, frozen=True):
    ending: Ending


SkirmishEvent = SeaEvent | Bought | Hired | TurnEnded | RoundBegan | Ended
