"""The written history of a game, and playing it through again."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.core.board import Board
from game.core.chance import OffScript, Scripted
from game.core.events import Event
from game.core.rules import AnyRules, Options

E = TypeVar("E", bound=Event)


class Entry(Struct, Generic[E], frozen=True):
    """One action as it was played."""

    seat: int
    notation: str
    rolls: tuple[int, ...]
    events: tuple[E, ...]

    @property
    def final(self) -> str | None:
        """Why it can never be taken back, if so."""
        if self.rolls:
            return "Chance has had its say: that cannot be taken back."
        if any(event.reveals for event in self.events):
            return "A secret has been seen: that cannot be taken back."
        return None


class Record(Struct):
    """How a game began, and all that has been done in it."""

    board: Board
    options: Options
    seed: int
    setup_rolls: tuple[int, ...]
    log: list[Entry[Event]]


class Mismatch(Exception):
    """A record that today's rules do not play out as written."""


def replay(rules: AnyRules, record: Record, snapshot: object) -> Iterator[Any]:
    """The state before each entry, checking all the way that the game comes out as written."""
    place = "the set-up"
    try:
        chance = Scripted(record.setup_rolls)
        state = rules.setup(record.board, record.options, chance)
        _expect(not chance.left, place, "recorded rolls were left over")
        for number, entry in enumerate(record.log, 1):
            yield state
            place = f"action {number} ({entry.notation})"
            _expect(rules.to_act(state) == entry.seat, place, f"seat {entry.seat} is not to act")
            actions = {str(action): action for action in rules.legal(state)}
            _expect(entry.notation in actions, place, "it is not legal")
            chance = Scripted(entry.rolls)
            state, events = rules.apply(state, actions[entry.notation], chance)
            _expect(not chance.left, place, "recorded rolls were left over")
            _expect(tuple(events) == entry.events, place, "other events follow from it")
    except OffScript as error:
        raise Mismatch(f"{place}: {error}") from None
    _expect(state == snapshot, "the end of the log", "the position differs from the saved one")


def _expect(holds: bool, place: str, cause: str) -> None:
    if not holds:
        raise Mismatch(f"{place}: {cause}")
