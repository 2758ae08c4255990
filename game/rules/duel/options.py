"""Defines the options of Broadside."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from game.core import rules
from game.core.wording import did_you_mean
from game.rules.battle.numbers import Kind

SEAT_NAMES = ("Red", "Black", "Purple", "Yellow")
KINDS = (Kind.SLOOP, Kind.SCHOONER, Kind.FLUYT, Kind.FRIGATE, Kind.GALLEON, Kind.MAN_OF_WAR)
GAUNTLET_SEATS = 2


class Options(rules.Options, frozen=True, kw_only=True):
    ships: tuple[str, ...] = ("sloop",)  # one kind for every seat, or one for each
    teams: bool = False  # seats 0 and 2 against seats 1 and 3
    gauntlet: bool = False  # one seat alone runs it in any case, except in a scenario
    assist: tuple[int, ...] = ()  # the seats that have assisted aim
    time_limit: Annotated[int, Meta(ge=10, le=300)] = 300  # seconds, by which the storm ends it

    def __post_init__(self) -> None:
        if not 1 <= self.players <= len(SEAT_NAMES):
            return  # `Rules.options` says so, and the faults below would only follow from it
        for kind in self.ships:
            if kind not in KINDS:
                hint = did_you_mean(kind, KINDS) or f"; they are {', '.join(KINDS)}"
                raise ValueError(f'there is no kind of ship "{kind}"{hint}')
        if len(self.ships) not in (1, self.players):
            raise ValueError("ships must name one kind for every seat, or one for each")
        if not set(self.assist) <= set(range(self.players)):
            raise ValueError(f"assist must list seats from 0 to {self.players - 1}")
        if self.gauntlet and self.players > GAUNTLET_SEATS:
            raise ValueError("the Gauntlet is for one or two players")

    def kind(self, seat: int) -> Kind:
        return Kind(self.ships[seat % len(self.ships)])

    def team(self, seat: int) -> int:
        return 0 if self.gauntlet else seat % 2 if self.teams else seat


def from_text(given: Mapping[str, object]) -> dict[str, object]:
    """Split the lists that a command line gives with commas, and seat two unless told otherwise."""
    options = {"players": 1 if given.get("gauntlet") is True else 2, **given}
    for name in ("ships", "assist"):
        if isinstance(text := options.get(name), str):
            options[name] = [part.strip().lower() for part in text.split(",") if part.strip()]
    return options
