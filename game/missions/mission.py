"""Defines what a mission's map says. `reader.py` builds it, and it never changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.core.board import Feature, Property
from game.core.grid import Square

MOST_STARS = 3  # one for winning, and one for each optional objective
LONGEST_NAME = 60  # in characters, of an object or a group


class Kind(StrEnum):
    """Lists what a condition can wait for."""

    REACH = "reach"
    HOLD = "hold"
    SINK = "sink"
    DEFEAT = "defeat"
    TAKE = "take"
    LOSE = "lose"
    DAMAGE = "damage"
    GOLD = "gold"
    CONQUER = "conquer"
    SURVIVE = "survive"
    WIN = "win"


@dataclass(frozen=True)
class Condition:
    """Describes what an objective or a trigger waits for."""

    kind: Kind
    friendly: bool  # it is the player's side that must do it, and not the enemy
    ships: tuple[int, ...]  # indexes into `Mission.ships`; empty if it names none
    zone: tuple[Square, ...]  # its squares of water
    lands: tuple[str, ...]  # slugs
    count: int  # 0 if it is not given
    rounds: int

    @cached_property
    def squares(self) -> frozenset[Square]:
        """Return the zone as a set, since it may be large."""
        return frozenset(self.zone)

    @property
    def counts_own(self) -> bool:
        """Return whether it is about harm to the side's own ships, and not to the other side's."""
        return self.kind in (Kind.LOSE, Kind.DAMAGE)

    @property
    def ships_needed(self) -> int:
        """Return how many of the ships that it names must take part."""
        return self.count or (1 if self.counts_own or self.kind is Kind.HOLD else len(self.ships))


class Person(NamedTuple):
    """Describes somebody who speaks, and who may command a seat."""

    name: str
    portrait: str  # one of `PORTRAITS`, or empty
    seat: int | None
    level: str
    temper: str  # may be empty
    feature: Feature
    is_rival: bool  # is shown as the player's enemy

    @property
    def bot(self) -> str:
        return f"{self.level}-{self.temper}" if self.temper else self.level


class Line(NamedTuple):
    speaker: Person | None  # None is the narrator
    text: str


@dataclass(frozen=True, kw_only=True)
class Step:
    """Holds what objectives and triggers share: each waits for a condition, and happens once."""

    feature: Feature
    condition: Condition
    after: int | None  # the index in `Mission.steps` of what must happen before it begins
    lines: tuple[Line, ...]  # spoken when it happens


@dataclass(frozen=True, kw_only=True)
class Objective(Step):
    text: str
    never: bool  # the condition must not come true
    by: int | None  # the last round in which it must, or must not
    star: bool  # it is optional

    @property
    def is_awaited(self) -> bool:
        """Return whether the mission cannot be won until this is met."""
        return not self.star and not (self.never and self.by is None)

    @property
    def ends_with_mission(self) -> bool:
        """Return whether nothing but winning the mission can meet it."""
        return (self.never and self.by is None) or self.condition.kind is Kind.WIN


class Role(NamedTuple):
    """Describes a ship, a battery or a reinforcement, and the orders that a bot has for her."""

    feature: Feature
    ashore: bool  # a battery or an army, which counts only where it is named
    after: int | None  # for a reinforcement, the step that brings her
    post: tuple[Square, ...]  # where she is to go, and stay
    hunts: tuple[int, ...]  # indexes into `Mission.ships`
    until: int | None  # the step that ends those orders
    joins: bool  # she joins a campaign's fleet, if she is the player's when the mission is won


@dataclass(frozen=True, kw_only=True, eq=False)
class Mission:
    """Holds all that the map says. Steps and ships refer to one another by their indexes."""

    objectives: tuple[Objective, ...]
    triggers: tuple[Step, ...]
    ships: tuple[Role, ...]  # the map's ships, then its batteries, then its reinforcements
    people: tuple[Person, ...]
    briefing: tuple[Line, ...]
    victory: tuple[Line, ...]
    defeat: tuple[Line, ...]
    options: Mapping[str, Property]
    seats: int  # as many as its objects need, which may be fewer than the game does
    limit: int | None  # rounds, if the map gives a limit

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return *self.objectives, *self.triggers

    @property
    def stars(self) -> int:
        """Return how many stars can be earned."""
        return 1 + sum(objective.star for objective in self.objectives)

    def rival(self, seat: int) -> Person | None:
        """Return who commands that seat, or None if the map names nobody."""
        return next((person for person in self.people if person.seat == seat), None)

    def bot(self, seat: int) -> str:
        """Return the level, and perhaps the temper, of the bot that is to play that seat."""
        rival = self.rival(seat)
        return rival.bot if rival else "normal"

    def objective(self, step: int) -> Objective | None:
        """Return that step if it is an objective, or None if it is a trigger."""
        return self.objectives[step] if step < len(self.objectives) else None

    @cached_property
    def required(self) -> frozenset[int]:
        """Return the steps that decide the mission, with those that they wait for."""
        found = [number for number, each in enumerate(self.objectives) if not each.star]
        for number in found:  # grows as earlier steps are found
            if (after := self.steps[number].after) is not None:
                found.append(after)
        return frozenset(found)
