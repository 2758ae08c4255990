"""Hold the written history of a game, and play its entries again."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.core.board import Board
from game.core.chance import Scripted, ScriptError
from game.core.errors import BoardError, ReplayError
from game.core.events import Event
from game.core.rules import AnyRules, Options

E = TypeVar("E", bound=Event)


class Entry(Struct, Generic[E], frozen=True):
    """Records one action as it was played."""

    seat: int
    notation: str
    rolls: tuple[int, ...]
    events: tuple[E, ...]

    @property
    def final(self) -> str | None:
        """Return why the action can never be taken back, or None if it can be."""
        if self.rolls:
            return "Chance has had its say: that cannot be taken back."
        if any(event.reveals for event in self.events):
            return "A secret has been seen: that cannot be taken back."
        return None


class Record(Struct):
    """Holds how a game began, and every action since."""

    board: Board
    options: Options
    seed: int
    setup_rolls: tuple[int, ...]
    log: list[Entry[Event]]


def replay_setup(rules: AnyRules, record: Record) -> Any:
    """Return the first state. Raise `ReplayError` if the set-up does not go as recorded."""
    chance = Scripted(record.setup_rolls)
    try:
        state = rules.setup(record.board, record.options, chance)
    except (ScriptError, BoardError) as error:
        raise ReplayError(f"the set-up: {error}") from None
    if chance.left:
        raise ReplayError("the set-up: recorded rolls were left over")
    return state


def replay_entry(
    rules: AnyRules, state: object, entry: Entry[Event], number: int, *, check_legal: bool
) -> Any:
    """Return the state after the entry. Raise `ReplayError` if it does not go as recorded.

    Listing the legal actions is most of the cost, and can be skipped unless `check_legal` is set.
    """

    def fault(cause: object) -> ReplayError:
        return ReplayError(f"action {number} ({entry.notation}): {cause}")

    if rules.to_act(state) != entry.seat:
        raise fault(f"seat {entry.seat} is not to act")
    action = None if check_legal else rules.parse(state, entry.notation)
    if action is None and (action := rules.find_legal(state, entry.notation)) is None:
        raise fault("it is not legal")
    chance = Scripted(entry.rolls)
    try:
        state, events = rules.apply(state, action, chance)
    except ScriptError as error:
        raise fault(error) from None
    if chance.left:
        raise fault("recorded rolls were left over")
    if tuple(events) != entry.events:
        raise fault("other events follow from it")
    return state
