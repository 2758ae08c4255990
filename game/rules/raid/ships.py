"""Defines the two sides and their ships."""

from enum import IntEnum, StrEnum
from importlib.resources import files
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.core.grid import Square


class Side(IntEnum):
    """Names the two sides. A side's number is its seat."""

    TREASURE = 0
    PIRATES = 1

    @property
    def enemy(self) -> "Side":
        return Side.TREASURE if self else Side.PIRATES

    @property
    def title(self) -> str:
        return "Pirates" if self else "Treasure Fleet"


class Kind(StrEnum):
    FRIGATE = "frigate"
    GALLEON = "galleon"
    CARAVEL = "caravel"
    CARACK = "carack"
    TREASURE = "treasure"

    @property
    def label(self) -> str:
        return "Treasure Ship" if self is Kind.TREASURE else self.capitalize()


class _Numbers(Struct, forbid_unknown_fields=True):
    range: dict[Kind, Annotated[int, Meta(ge=0)]]
    fleets: dict[str, tuple[Kind, ...]]


_NUMBERS = msgspec.toml.decode((files(__package__) / "ships.toml").read_bytes(), type=_Numbers)

RANGE = {kind: _NUMBERS.range[kind] for kind in Kind}
LONGEST_RANGE = max(RANGE.values())
FLEETS = {side: _NUMBERS.fleets[side.name.lower()] for side in Side}


class Ship(Struct, frozen=True, order=True, array_like=True):
    square: Square  # first, so that ships sort by it
    side: Side
    kind: Kind
    range: int
    at_sea: bool  # she has stood on her start square

    @classmethod
    def launch(cls, side: Side, kind: Kind, square: Square, *, at_sea: bool) -> "Ship":
        return cls(square, side, kind, RANGE[kind], at_sea)

    @property
    def name(self) -> str:
        return f"Pirate {self.kind.label}" if self.side is Side.PIRATES else self.kind.label
