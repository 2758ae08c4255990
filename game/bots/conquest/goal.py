"""Defines a ship's goal: what she is sailing for, where, and what it is worth."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.grid import Square


class Purpose(Enum):
    BANK = auto()
    DRAW = auto()
    PLUNDER = auto()  # gold that lies in a land of its own
    LAND = auto()
    EMBARK = auto()
    REPAIR = auto()
    BOMBARD = auto()
    BLOCKADE = auto()
    HUNT = auto()
    ESCORT = auto()
    STATION = auto()  # where a mission wants her


class Goal(NamedTuple):
    purpose: Purpose
    land: int | None  # or else the goal is `ship` or `zone`
    worth: float  # on arrival
    ship: int | None = None
    zone: tuple[Square, ...] = ()

    @property
    def docks(self) -> bool:
        """Return whether the ship is to dock, and not to stand off so that she can fire."""
        return self.land is not None and self.purpose not in (Purpose.BOMBARD, Purpose.BLOCKADE)
