"""Defines the actions that a ship can take, and their notation."""

import re
from enum import StrEnum

from msgspec import Struct

from game.core.grid import SQUARE_NAME, Square


class Verb(StrEnum):
    MOVE = "move"  # begin a move, and roll the first die
    SAIL = "sail"
    HOLD = "hold"  # let this die go, and roll the next
    FIRE = "fire"  # all guns that bear, or the one that is numbered
    RAM = "ram"
    BOARD = "board"
    EXPLORE = "explore"
    REPAIR = "repair"
    FREE = "free"  # from a pin, or from sargasso
    TOW = "tow"
    DROP = "drop"
    SCUTTLE = "scuttle"
    USE = "use"
    LAND = "land"
    EMBARK = "embark"
    DONE = "done"
    END = "end"
    # These answer questions.
    LOSE = "lose"
    DECLINE = "decline"
    LOOT = "loot"
    KILL = "kill"


class Action(Struct, frozen=True):
    """Holds a verb, the ship's square and any arguments, as in `fire c4 f7 2`."""

    verb: Verb
    ship: Square | None = None
    target: Square | None = None
    detail: str = ""  # a mast's number from 1, or the slug of a crew or a treasure

    def __str__(self) -> str:
        parts = (self.verb, self.ship, self.target, self.detail)
        return " ".join(str(part) for part in parts if part)


END = Action(Verb.END)

_NOTATION = re.compile(f"({'|'.join(Verb)})(?: ({SQUARE_NAME}))?(?: ({SQUARE_NAME}))?(?: (\\S+))?")


def parse(notation: str) -> Action | None:
    if not (found := _NOTATION.fullmatch(notation)):
        return None
    ship, target = (Square.named(name) if name else None for name in found.group(2, 3))
    return Action(Verb(found[1]), ship, target, found[4] or "")
