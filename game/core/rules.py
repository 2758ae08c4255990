"""Define the contract between a game and the core."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Self, TypeVar, get_args

import msgspec
from msgspec import Struct

from game.core.board import Board
from game.core.chance import Chance
from game.core.errors import OptionError
from game.core.events import Event
from game.core.validation import explained
from game.core.wording import counted, did_you_mean

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
O = TypeVar("O", bound="Options")  # noqa: E741

Preset = Literal["arcade", "printed", "classic"]
PRESETS: tuple[Preset, ...] = get_args(Preset)

_LAST_BUILT: dict[type, object] = {}


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Holds what is agreed before a game. Each mode adds its own fields."""

    players: int
    preset: Preset = "classic"  # where the options that were not given came from


class Result(Struct, frozen=True):
    winners: tuple[int, ...]  # empty when nobody won
    scores: tuple[int, ...]  # by seat
    reason: str


class StaticData(Generic[O]):
    """Holds the part of a state that never changes: a board and options, as a mode reads them.

    A mode's subclass checks the board, raising `BoardError`, and keeps its look-ups. States
    share one instance, and it is left out wherever a state is written down.
    """

    def __init__(self, board: Board, options: O) -> None:
        self.board = board
        self.options = options

    @classmethod
    def cached(cls, board: Board, options: O) -> Self:
        """Return an instance, which is the last one again if the board and options are the same."""
        last = _LAST_BUILT.get(cls)
        if not (isinstance(last, cls) and last.board is board and last.options == options):
            last = _LAST_BUILT[cls] = cls(board, options)
        return last

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, StaticData)
            and (self.board, self.options) == (other.board, other.options)
        )

    def __hash__(self) -> int:
        return hash(self.board.rows)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.board.name!r}, {self.options})"


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[State, View, Action]):
    """Defines a game as seven pure functions over immutable data, and the types of that data."""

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

    # Whether undo may stop just before this action, which is played from this state.
    begins_gesture: Callable[[State, Action], bool] = lambda *_: True
    # Reads a logged notation without listing the legal actions, which speeds up undo and seeks.
    # If it returns None, the action is looked for in `legal`.
    parse: Callable[[State, str], Action | None] = lambda *_: None
    # Whether a game with these options has many actions a second. If so its log is saved packed,
    # and its checkpoints are far apart.
    real_time: Callable[[Any], bool] = lambda _: False
    # Changes the JSON of a version 1 save, in place, into that of version 2.
    upgrade_save: Callable[[dict[str, Any]], None] | None = None
    # The options that each preset changes. Their defaults are `classic`.
    preset_options: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    options_type: type[Options]
    state_type: type[State]
    view_type: type[View]
    event_type: Any  # the union of its events

    def find_legal(self, state: State, notation: str) -> Action | None:
        """Return the legal action that has this notation, or None if there is none."""
        return next((action for action in self.legal(state) if str(action) == notation), None)

    def presets(self) -> dict[Preset, Mapping[str, object]]:
        """Return the presets that play differently, best first, with the options that each sets.

        One that changes nothing is left out, since it is `classic` under another name.
        """
        changes = {name: self.preset_options.get(name, {}) for name in PRESETS}
        return {name: each for name, each in changes.items() if each or name == "classic"}

    def options(self, given: Mapping[str, object]) -> Options:
        """Validate raw values, which may be text from a command line, or raise `OptionError`."""
        known = self.options_type.__struct_fields__
        for name in given:
            if name not in known:
                hint = did_you_mean(name, known) or f"; it has {', '.join(known)}"
                raise OptionError(f'{self.name} has no option "{name}"{hint}')
        preset = given.get("preset", "classic")
        if preset not in PRESETS:
            hint = did_you_mean(str(preset), PRESETS) or f"; they are {', '.join(PRESETS)}"
            raise OptionError(f'there is no preset "{preset}"{hint}')
        try:
            values = {"players": self.seats[0], **self.preset_options.get(str(preset), {}), **given}
            options = msgspec.convert(values, self.options_type, strict=False)
        except msgspec.ValidationError as error:
            cause = explained(error, values, self.options_type)
            raise OptionError(f"bad option for {self.name}: {cause}") from None
        if options.players not in self.seats:
            least, most = self.seats[0], self.seats[-1]
            allowed = f"{least} to " * (least < most) + counted(most, "player")
            raise OptionError(f"{self.name} is for {allowed}, not {options.players}")
        return options


AnyRules = Rules[Any, Any, Any]
