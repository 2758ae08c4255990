"""The contract between a game and the core."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

import msgspec
from msgspec import Struct

from game.core.board import Board
from game.core.chance import Chance
from game.core.events import Event
from game.core.wording import counted, did_you_mean

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
O = TypeVar("O", bound="Options")  # noqa: E741

_LAST_LAID: dict[type, object] = {}


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is agreed before a game. Each mode adds its own fields."""

    players: int


class Result(Struct, frozen=True):
    winners: tuple[int, ...]  # empty when nobody won
    scores: tuple[int, ...]  # by seat
    reason: str


class Table(Generic[O]):
    """The part of a state that never changes: a board and options, as one mode reads them.

    A mode's subclass checks the board, raising `BoardError`, and keeps its look-ups. States
    share one table, and it is left out wherever a state is written down.
    """

    def __init__(self, board: Board, options: O) -> None:
        self.board = board
        self.options = options

    @classmethod
    def laid(cls, board: Board, options: O) -> Self:
        """Game after game on one board shares one table, and all that it has worked out."""
        last = _LAST_LAID.get(cls)
        if not (isinstance(last, cls) and last.board is board and last.options == options):
            last = _LAST_LAID[cls] = cls(board, options)
        return last

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Table) and (self.board, self.options) == (other.board, other.options)
        )

    def __hash__(self) -> int:
        return hash(self.board.rows)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.board.name!r}, {self.options})"


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[State, View, Action]):
    """A game: seven pure functions over immutable data, and what it takes to store that data."""

    name: str
    seats: range

    setup: Callable[[Board, Any, Chance], State]
    to_act: Callable[[State], int | None]
    legal: Callable[[State], Sequence[Action]]
    apply: Callable[[State, Action, Chance], tuple[State, Sequence[Event]]]
    view: Callable[[State, int | None], View]
    guess: Callable[[View, Chance], State]
    result: Callable[[State], Result | None]

    why_not: Callable[[View, str], str]  # for a notation that `legal` does not offer
    faults: Callable[[State], Sequence[str]] = lambda _: ()  # in a state read from a file

    options_type: type[Options]
    state_type: type[State]
    view_type: type[View]
    event_type: Any  # the union of its events

    def options(self, given: Mapping[str, object]) -> Options:
        """Checked options from loose values, which may be text as typed on a command line."""
        known = self.options_type.__struct_fields__
        for name in given:
            if name not in known:
                hint = did_you_mean(name, known) or f"; it has {', '.join(known)}"
                raise ValueError(f'{self.name} has no option "{name}"{hint}')
        try:
            values = {"players": self.seats[0], **given}
            options = msgspec.convert(values, self.options_type, strict=False)
        except msgspec.ValidationError as error:
            cause = re.sub(r"Expected bool, got \w+", "Expected on or off", plainly(error))
            raise ValueError(f"bad option for {self.name}: {cause}") from None
        if options.players not in self.seats:
            least, most = self.seats[0], self.seats[-1]
            allowed = f"{least} to " * (least < most) + counted(most, "player")
            raise ValueError(f"{self.name} is for {allowed}, not {options.players}")
        return options


AnyRules = Rules[Any, Any, Any]


def plainly(error: msgspec.DecodeError) -> str:
    """The validator's complaint without its markup."""
    return str(error).replace("`$.", "").replace("`", "").replace(" - at ", " for ")
