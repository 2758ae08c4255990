"""Defines what a game must tell the missions about itself."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, NamedTuple

from game.core.board import Board, Feature, MapValidator
from game.core.chance import Chance
from game.core.events import Event
from game.core.grid import Square
from game.core.rules import State
from game.missions.mission import Kind


class Piece(NamedTuple):
    """Describes a ship that is afloat."""

    square: Square
    friendly: bool  # she is on the player's side now
    strength: int = 1  # in the game's own measure; any harm lowers it
    crippled: bool = False  # she is dismasted, or has struck


class Adapter(ABC, Generic[State]):
    """Reads and changes one game's states, each of which has a field `mission`.

    Wherever a side is asked about, `friendly` picks the player's, or else all the others.
    """

    limit: int  # rounds, where the map gives no limit
    options: Mapping[str, object] = {}  # that differ from `arcade`, unless the map sets them
    lacks: Collection[Kind] = ()  # conditions that mean nothing in this game
    when_out = "you have no ship left that can fight"  # why the player has lost, if `is_out`
    fixed_options: Collection[str] = ()  # that a map may not set
    has_tempers = False
    moves_prizes = True  # a ship that has been taken can still be brought somewhere
    has_batteries = False
    ending_events: tuple[type[Event], ...] = ()  # taken back if an arrival reopens the game

    @abstractmethod
    def board(self, state: State) -> Board: ...

    @abstractmethod
    def round(self, state: State) -> int:
        """Return the round that is being played, from 1."""

    @abstractmethod
    def first_ids(self, state: State) -> Sequence[int]:
        """Return the ids of the map's ships and then of its batteries, in the first state."""

    @abstractmethod
    def piece(self, state: State, id: int) -> Piece | None:
        """Return that ship, or None if she has sunk."""

    def follow(self, id: int, events: Sequence[Event]) -> int:
        """Return a ship's id after those events. Few games change it."""
        return id

    @abstractmethod
    def reinforce(
        self, state: State, feature: Feature, validator: MapValidator, chance: Chance
    ) -> tuple[State, int | None]:
        """Bring a reinforcement in, and return her id, or None if no ship came. Record faults."""

    @abstractmethod
    def is_out(self, state: State, friendly: bool) -> bool:
        """Return whether that side has nothing left to fight with."""

    def allies(self, state: State) -> Sequence[int]:
        """Return the seats on the player's side."""
        return (0,)

    def gold(self, state: State, friendly: bool) -> int:
        return 0

    def lands(self, state: State, friendly: bool | None) -> Collection[str]:
        """Return the slugs of the lands that a side holds, or of all of them for None."""
        return ()

    def instruct(self, state: State) -> State:
        """Pass the mission's aims on to any ships that the rules themselves steer."""
        return state

    @abstractmethod
    def finish(self, state: State, won: bool) -> State:
        """End a game that its own rules have not ended."""
