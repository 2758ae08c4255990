"""Run one game. A match is the only mutable object, and the only way in to the rules."""

from collections.abc import Container, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Generic, Self

from msgspec.structs import replace

from game.core import arguments, save_text, saves
from game.core.board import Board
from game.core.chance import Seeded
from game.core.errors import IllegalAction, ReplayError
from game.core.events import Event
from game.core.history import History
from game.core.record import Entry, Record
from game.core.rules import Action, Options, Result, Rules, State, View


class Match(Generic[State, View, Action]):
    """Plays, undoes, replays and saves one game of any mode."""

    def __init__(self, rules: Rules[State, View, Action], saved: saves.Saved) -> None:
        self.rules = rules
        self.client = saved.client  # plain JSON that a front end wants kept with the game
        self.source: Path | None = None  # the file that it was loaded from
        self._record = saved.record
        self._history = History[State](rules, saved.record, saved.snapshot, saved.checkpoints)
        self._chance_position = saved.chance_position
        self._text_cache = saved.text_cache
        self._legal: Sequence[Action] | None = None

    @classmethod
    def begin(
        cls, rules: Rules[State, View, Action], board: Board, options: Options, seed: int
    ) -> Self:
        """Set up a new game. Raise `BoardError` if it cannot be played on that board."""
        chance = Seeded(seed)
        state = rules.setup(board, options, chance)
        record = Record(board, options, seed, tuple(chance.rolls), [])
        return cls(rules, saves.Saved(record, chance.position, state, {}))

    @property
    def mode(self) -> str:
        return self.rules.name

    @property
    def board(self) -> Board:
        return self._record.board

    @property
    def options(self) -> Options:
        return self._record.options

    @property
    def players(self) -> int:
        return self.options.players

    @property
    def seed(self) -> int:
        return self._record.seed

    @property
    def log(self) -> Sequence[Entry[Event]]:
        """Return every action so far, with its secrets. Show a player `events` instead."""
        return self._record.log

    @property
    def to_act(self) -> int | None:
        """Return the seat that must decide now, or None once the game is over."""
        return self.rules.to_act(self._state)

    @property
    def result(self) -> Result | None:
        return self.rules.result(self._state)

    @property
    def _state(self) -> State:
        return self._history.state

    def legal(self) -> list[Action]:
        """List what the seat to act may do, in a stable order. `str(action)` is the notation."""
        if self._legal is None:
            self._legal = self.rules.legal(self._state)
        return list(self._legal)

    def view(self, seat: int | None = None) -> View:
        """Return what that seat may know now, or the public view if `seat` is None."""
        return self.rules.view(self._state, self._checked_seat(seat))

    def events(self, seat: int | None = None, since: int = 0) -> list[Event]:
        """Return the events that this seat may know, less the first `since` of them."""
        seat, since = self._checked_seat(seat), arguments.count(since, "since")
        known = [event for entry in self.log for event in entry.events if event.known_to(seat)]
        return known[since:]

    def play(self, action: Action | str) -> list[Event]:
        """Play an action or its notation, and return the public events."""
        seat = self.to_act
        if seat is None:
            raise IllegalAction(f"{action}: The game is over.")
        chosen = self._find(action, seat)
        chance = Seeded(self.seed, self._chance_position)
        state, events = self.rules.apply(self._state, chosen, chance)
        self._history.append(Entry(seat, str(chosen), tuple(chance.rolls), tuple(events)), state)
        self._chance_position, self._legal = chance.position, None
        if self._history.real_time and len(self.log) % save_text.PACKED_BLOCK_SIZE == 0:
            # A little at a time, so that no save has the whole game to pack within one frame.
            self._text_cache.packed_log(self._record)
            self._text_cache.checkpoints(self._history.checkpoints)
        return [event for event in events if event.known_to(None)]

    def last_gesture(self, seats: Container[int]) -> int:
        """Return how many actions lead back to the start of those seats' last gesture, or 0.

        The count ends early at an action that cannot be taken back, and includes it, so that
        `why_no_undo` gives the reason.
        """
        if not any(entry.seat in seats for entry in reversed(self.log)):
            return 0
        for count, entry in enumerate(reversed(self.log), 1):
            if entry.final:
                return count
            if entry.seat in seats:
                try:
                    state = self._history.state_after(len(self.log) - count)
                except ReplayError:
                    return count
                action = self.rules.find_legal(state, entry.notation)
                if action is None or self.rules.begins_gesture(state, action):
                    return count
        return 0

    def why_no_undo(self, actions: int = 1) -> str | None:
        """Return why that many actions cannot be taken back, or None if they can."""
        actions = arguments.count(actions, "the number of actions")
        if not 0 < actions <= len(self.log):
            return "There is nothing to take back."
        for entry in self.log[-actions:]:
            if entry.final:
                return entry.final
        try:
            self._history.state_after(len(self.log) - actions)
        except ReplayError:
            return "That was played under other rules, and cannot be taken back."
        return None

    def undo(self, actions: int = 1) -> bool:
        """Take back that many actions and return True, or take back none and return False."""
        actions = arguments.count(actions, "the number of actions")
        if self.why_no_undo(actions):
            return False
        self._history.truncate(len(self.log) - actions)
        self._legal = None
        return True

    def after(self, actions: int) -> Self:
        """Return a separate match, as this one stood after that many actions.

        A number past the end gives the match as it stands now. Raise `ReplayError` if the log
        does not replay as far as that.
        """
        count = min(arguments.count(actions, "the number of actions"), len(self.log))
        state = self._history.state_after(count)
        saved = saves.Saved(
            replace(self._record, log=self._record.log[:count]),
            self._chance_position - sum(len(entry.rolls) for entry in self.log[count:]),
            state,
            dict(self.client),
            self._history.checkpoints,
            self._text_cache.copy(),
        )
        return type(self)(self.rules, saved)

    def verify(self) -> None:
        """Play the whole log again, and raise `ReplayError` where it does not go as recorded."""
        self._history.verify()

    def why_no_replay(self) -> str | None:
        """Return where and why the log does not replay, or None if it does."""
        try:
            self.verify()
        except ReplayError as error:
            return str(error)
        return None

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file that `game.load` reads. Raise `FileError` if that fails."""
        saved = saves.Saved(
            self._record,
            self._chance_position,
            self._state,
            self.client,
            self._history.checkpoints,
            self._text_cache,
        )
        saves.write(arguments.path(path, "the save"), self.rules, saved)

    def _find(self, wanted: Action | str, seat: int) -> Action:
        legal = self.legal()
        if isinstance(wanted, str):
            notation = wanted.strip()
            for action in legal:
                if str(action) == notation:
                    return action
        elif wanted in legal:
            return legal[legal.index(wanted)]
        raise IllegalAction(f"{wanted}: {self.rules.why_not(self.view(seat), str(wanted).strip())}")

    def _checked_seat(self, seat: int | None) -> int | None:
        if seat is None:
            return None
        if (number := arguments.integer(seat, "the seat")) not in range(self.players):
            raise ValueError(f"there is no seat {number} in a game for {self.players}")
        return number


AnyMatch = Match[Any, Any, Any]
