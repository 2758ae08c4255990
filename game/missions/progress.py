"""Defines how far a mission has got, which is part of a game's state, and a mission's events."""

from enum import IntEnum, StrEnum
from typing import ClassVar

from msgspec import Struct

from game.core.events import Event

# In `match.client`: a bot has moved for the player, or a person for a rival.
HELPED_KEY = "helped"


class Stage(StrEnum):
    WAITING = "waiting"  # for the step that it comes after
    OPEN = "open"
    MET = "met"
    FAILED = "failed"  # for a trigger, it can no longer happen


class Status(IntEnum):
    """Lists how a ship can stand, from better to worse once she has arrived."""

    AWAITED = 0
    SOUND = 1
    DAMAGED = 2  # in this mission, even if she has been repaired since
    CRIPPLED = 3  # dismasted, or she has struck
    SUNK = 4


class Verdict(StrEnum):
    WON = "won"
    FAILED = "failed"  # an objective did
    LATE = "late"  # the last round is over
    BEATEN = "beaten"  # the player is out of the game


class Tally(Struct, frozen=True, omit_defaults=True):
    """Tracks one objective or trigger. Its condition is true once `count` reaches `needed`."""

    stage: Stage = Stage.WAITING
    since: int = 0  # the round in which it opened
    count: int = 0
    needed: int = 0
    reached: tuple[int, ...] = ()  # the ships that have been in its zone


class Vessel(Struct, frozen=True, array_like=True):
    """Tracks one of `Mission.ships`."""

    id: int | None  # as the game knows her; None until she arrives
    began_friendly: bool  # on the player's side
    friendly: bool
    status: Status
    strength: int = 0  # the most that she has had, below which she is damaged

    @property
    def afloat(self) -> bool:
        return Status.AWAITED < self.status < Status.SUNK

    @property
    def taken(self) -> bool:
        return self.afloat and self.friendly != self.began_friendly

    @property
    def lost(self) -> bool:
        """Return whether the side that she began on no longer has her."""
        return self.status is Status.SUNK or self.taken


class Progress(Struct, frozen=True):
    round: int
    limit: int  # the last round
    ships: tuple[Vessel, ...]
    tallies: tuple[Tally, ...]  # by `Mission.steps`, so the objectives come first
    happened: tuple[int, ...] = ()  # the steps whose lines have been spoken, in order
    verdict: Verdict | None = None
    stars: int = 0  # once it is won

    @property
    def won(self) -> bool:
        return self.verdict is Verdict.WON

    def is_past(self, step: int | None) -> bool:
        """Return whether that step has been met. None never is."""
        return step is not None and self.tallies[step].stage is Stage.MET


class ObjectiveSet(Event, frozen=True):
    step: int


class ObjectiveMet(Event, frozen=True):
    step: int


class ObjectiveFailed(Event, frozen=True):
    step: int


class Triggered(Event, frozen=True):
    step: int


class Reinforced(Event, frozen=True):
    reveals: ClassVar[bool] = True  # or undo would scout every ambush

    role: int  # an index into `Mission.ships`


class MissionEnded(Event, frozen=True):
    verdict: Verdict
    stars: int


MissionEvent = ObjectiveSet | ObjectiveMet | ObjectiveFailed | Triggered | Reinforced | MissionEnded
