"""Defines the orders that last from turn to turn."""

from msgspec import Struct

from game.core.grid import Square


class _Task(Struct, frozen=True, tag=str.lower, tag_field="task"):
    pass


class Voyage(_Task, frozen=True):
    """Sends a ship to the nearest of some squares."""

    goals: tuple[Square, ...]
    name: str


class Ferry(_Task, frozen=True):
    """Has a ship bring a wild island's coins to the harbour, again and again."""

    island: int


class Transport(_Task, frozen=True):
    """Has a ship collect armies at `port`, unless she has done so, and land them at `goal`."""

    goal: int
    flagship: int  # ships that share one wait for each other, and land as one force
    odds: float  # of taking the goal, as the player was told them
    port: int | None = None
    armies: int = 0  # to collect
    leave: int = 0  # in the port, even if it has lost armies meanwhile


class Hunt(_Task, frozen=True):
    foe: int


class Escort(_Task, frozen=True):
    charge: int


class Blockade(_Task, frozen=True):
    """Keeps a ship off a coast for as long as `holder` has it. At her own coast she guards it."""

    land: int
    holder: int | None


Task = Voyage | Ferry | Transport | Hunt | Escort | Blockade


class March(Struct, frozen=True):
    seat: int
    at: int
    goal: int
    armies: int
    with_gold: bool = False
    round: int = 0  # in which they last marched
