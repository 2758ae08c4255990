"""Defines the actions of Pirates' Raid, and their notation."""

import re

from msgspec import Struct

from game.core.grid import SQUARE_NAME, Square
from game.rules.raid.ships import Kind


class Place(Struct, frozen=True):
    """Places a ship in the formation, as in `frigate@b2`."""

    kind: Kind
    square: Square

    def __str__(self) -> str:
        return f"{self.kind}@{self.square}"


class Move(Struct, frozen=True):
    """Sails to a square, or fires if an enemy is there, as in `f4h6`."""

    origin: Square
    to: Square

    def __str__(self) -> str:
        return f"{self.origin}{self.to}"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


Action = Place | Move | Pass


def parse(notation: str) -> Action | None:
    if found := re.fullmatch(f"({SQUARE_NAME})({SQUARE_NAME})", notation):
        return Move(Square.named(found[1]), Square.named(found[2]))
    if found := re.fullmatch(f"({'|'.join(Kind)})@({SQUARE_NAME})", notation):
        return Place(Kind(found[1]), Square.named(found[2]))
    return Pass() if notation == "pass" else None
