"""What happens in Spanish Main, besides what happens at sea."""

from game.core.events import Event
from game.rules.naval.events import SeaEvent
from game.rules.skirmish.state import Ending


class Ended(Event, frozen=True):
    ending: Ending


SkirmishEvent = SeaEvent | Ended
