"""One game in progress: the only thing that changes, and the only door to the rules."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Generic, Self

from msgspec.structs import replace

from game.core import saves
from game.core.board import Board
from game.core.chance import Seeded
from game.core.errors import IllegalAction
from game.core.events import Event
from game.core.record import Entry, Mismatch, Record, replay
from game.core.rules import Action, Options, Result, Rules, State, View


class Match(Generic[State, View, Action]):
    def __init__(self, rules: Rules[State, View, Action], saved: saves.Saved) -> None:
        self.rules = rules
        self.client = saved.client  # plain JSON that a front end wants kept with the game
        self.source: Path | None = None  # the file that it was loaded from
        self._record = saved.record
        self._chance_position = saved.chance_position
        self._state: State = saved.snapshot
        self._legal: Sequence[Action] | None = None
        self._before: list[State] = []  # the state before each of the last few entries

    @classmethod
    def begin(
        cls, rules: Rules[State, View, Action], board: Board, options: Options, seed: int
    ) -> Self:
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
        """Every action so far, secrets and all. Show a player `events` instead."""
        return self._record.log

    @property
    def to_act(self) -> int | None:
        """The seat that must decide now, or None once the game is over."""
        return self.rules.to_act(self._state)

    @property
    def result(self) -> Result | None:
        return self.rules.result(self._state)

    def legal(self) -> list[Action]:
        """What the seat to act may do, in a stable order. `str(action)` is its notation."""
        if self._legal is None:
            self._legal = self.rules.legal(self._state)
        return list(self._legal)

    def view(self, seat: int | None = None) -> View:
        """What that seat may know now. None is the public view."""
        return self.rules.view(self._state, self._seat(seat))

    def events(self, seat: int | None = None, since: int = 0) -> list[Event]:
        """All that seat may know of the past, less the first `since` events of it."""
        seat = self._seat(seat)
        known = [event for entry in self.log for event in entry.events if event.known_to(seat)]
        return known[since:]

    def play(self, action: Action | str) -> list[Event]:
        """Plays an action or its notation, and returns the public events."""
        seat = self.to_act
        if seat is None:
            raise IllegalAction(f"{action}: The game is over.")
        chosen = self._find(action, seat)
        chance = Seeded(self.seed, self._chance_position)
        state, events = self.rules.apply(self._state, chosen, chance)

        entry = Entry(seat, str(chosen), tuple(chance.rolls), tuple(events))
        self._record.log.append(entry)
        self._chance_position = chance.position
        if entry.final:
            self._before.clear()
        else:
            self._before.append(self._state)
        self._state, self._legal = state, None
        return [event for event in events if event.known_to(None)]

    def why_no_undo(self, actions: int = 1) -> str | None:
        """What forbids taking back that many actions, if anything does."""
        if not 0 < actions <= len(self.log):
            return "There is nothing to take back."
        for entry in self.log[-actions:]:
            if entry.final:
                return entry.final
        try:
            self._recall(actions)
        except Mismatch:
            return "That was played under other rules, and cannot be taken back."
        return None

    def after(self, actions: int) -> Self:
        """A match of its own, as this one stood after that many actions. May raise `Mismatch`."""
        log, back = self._record.log[:actions], len(self.log) - actions
        self._recall(back)
        position = self._chance_position - sum(len(entry.rolls) for entry in self.log[actions:])
        state = self._before[-back] if back > 0 else self._state
        saved = saves.Saved(replace(self._record, log=log), position, state, dict(self.client))
        return type(self)(self.rules, saved)

    def undo(self, actions: int = 1) -> bool:
        """Takes back the last action, or the last few: all of them, or none and False."""
        if self.why_no_undo(actions):
            return False
        self._state, self._legal = self._before[-actions], None
        del self._before[-actions:], self._record.log[-actions:]
        return True

    def verify(self) -> None:
        """Plays the log again from the start, and raises `Mismatch` where it goes otherwise."""
        for _ in replay(self.rules, self._record, self._state):
            pass

    def why_no_replay(self) -> str | None:
        try:
            self.verify()
        except Mismatch as error:
            return str(error)
        return None

    def save(self, path: str | PathLike[str]) -> None:
        saved = saves.Saved(self._record, self._chance_position, self._state, self.client)
        saves.write(Path(path), self.mode, saved)

    def _recall(self, actions: int) -> None:
        """A save holds no earlier states, so they are found again when first wanted."""
        if actions > len(self._before):
            self._before = list(replay(self.rules, self._record, self._state))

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

    def _seat(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(self.players):
            raise ValueError(f"there is no seat {seat!r} in a game for {self.players}")
        return seat


AnyMatch = Match[Any, Any, Any]
