"""Defines the state of Pirates' Raid. Nothing is secret, so it is every seat's view too."""

from enum import StrEnum

from msgspec import Struct

from game.core.board import Board
from game.core.grid import Square
from game.missions.progress import Progress
from game.rules.raid.ships import LONGEST_RANGE, Kind, Ship, Side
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
    MISSION = "mission"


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
    mission: Progress | None = None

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
        """Return how often this position has come up, including now."""
        return self.earlier.count(self.position) + 1

    @property
    def treasure_ship(self) -> Ship | None:
        return next((ship for ship in self.ships if ship.kind is Kind.TREASURE), None)

    def faults(self) -> list[str]:
        """Return a message for each inconsistency, to check a state that was read from a file."""
        ships = [*self.ships, *(ship for _, ships in self.earlier for ship in ships)]
        treasure_at = [ship.square for ship in self.ships if ship.kind is Kind.TREASURE]
        under_way = self.phase is Phase.SAILING and not self.ending
        needs_starts = self.phase is Phase.FORMATION or not all(ship.at_sea for ship in ships)
        checks = {
            "a ship is not on the sea": any(ship.square not in self.waters.sea for ship in ships),
            "two ships share a square": len({ship.square for ship in self.ships}) < len(self.ships),
            "a ship has impossible guns": any(
                not 0 <= ship.range <= LONGEST_RANGE for ship in ships
            ),
            "there is not one Treasure Ship with a way to port": under_way
            and (len(treasure_at) != 1 or treasure_at[0] not in self.waters.to_port),
            "a fleet has no start": needs_starts and len(self.waters.starts) < len(Side),
        }
        return [fault for fault, found in checks.items() if found]

    def fleet(self, side: Side) -> list[Ship]:
        return [ship for ship in self.ships if ship.side is side]

    def ship_on(self, square: Square) -> Ship | None:
        for ship in self.ships:
            if ship.square == square:
                return ship
        return None
