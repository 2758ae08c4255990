"""Defines the events of Spanish Main, besides those at sea."""

from game.core.events import Event
from game.rules.naval.events import EarnedBounty, Salvaged, SeaEvent, TurnedUp
from game.rules.skirmish.state import Ending


class Ended(Event, frozen=True):
    ending: Ending


SkirmishEvent = SeaEvent | Salvaged | EarnedBounty | TurnedUp | Ended
