"""Build the next state and its events while one action is applied."""

from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event

# Covariant, so that rules written for a base state accept the transition of a game that extends it.
State_co = TypeVar("State_co", bound=Struct, covariant=True)


class Transition(Generic[State_co]):
    """Holds the state as it stands partway through an action, and the events emitted so far.

    States are immutable: each update replaces `state`, so a part read before it is out of date.
    A game's subclass adds updates for the parts of its own state.
    """

    def __init__(self, state: State_co, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def update(self, **fields: object) -> None:
        """Replace `state` with a copy that has these fields changed."""
        self.state = replace(self.state, **fields)
