"""A moment of a raid. Nothing is secret, so this is every seat's view too."""

from enum import StrEnum

from msgspec import Struct

from game.core.board import Board
from game.core.grid import Square
from game.rules.raid.ships import Kind, Ship, Side
from game.rules.raid.waters import Options, Waters

STAND_OFF_PLIES = 80
STAND_OFF_REPEATS = 3


class Phase(StrEnum):
    FORMATION = "formation"
    SAILING = "sailing"


class Ending(StrEnum):
    MADE_PORT = "made_port"
    PIRATES_SUNK = "pirates_sunk"
    TREASURE_TAKEN = "treasure_taken"
    REPETITION = "repetition"
    NO_HEADWAY = "no_headway"


Position = tuple[Side, tuple[Ship, ...]]


class State(Struct, frozen=True, kw_only=True):
    waters: Waters
    phase: Phase
    side: Side  # whose turn it is
    ships: tuple[Ship, ...]  # in the order of their squares
    plies: int = 0  # moves and passes so far
    nearest: int = 0  # the closest that the Treasure Ship has been to port
    idle: int = 0  # plies since she came nearer than that, or a ship was taken
    earlier: tuple[Position, ...] = ()  # since a ship was last taken
    ending: Ending | None = None

    def __post_init__(self) -> None:
        if not all(ship.square in self.waters.sea for ship in self.ships):
            raise ValueError("a ship is not on the sea")

    @property
    def board(self) -> Board:
        return self.waters.board

    @property
    def options(self) -> Options:
        return self.waters.options

    @property
    def position(self) -> Position:
        return self.side, self.ships

    @property
    def occurrences(self) -> int:
        """How often the game has stood like this, now included."""
        return self.earlier.count(self.position) + 1

    @property
    def treasure_ship(self) -> Ship | None:
        return next((ship for ship in self.ships if ship.kind is Kind.TREASURE), None)

    def fleet(self, side: Side) -> list[Ship]:
        return [ship for ship in self.ships if ship.side is side]

    def ship_on(self, square: Square) -> Ship | None:
        for ship in self.ships:
            if ship.square == square:
                return ship
        return None
