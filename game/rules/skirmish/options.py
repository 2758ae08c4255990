"""What is agreed before a game, and the numbers that never change."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.rules.naval.fleet_file import MOST_POINTS, USUAL_POINTS
from game.rules.naval.fleets import Fleet
from game.rules.naval.waters import Articles


class Options(Articles, frozen=True, kw_only=True):
    points: Annotated[int, Meta(ge=10, le=MOST_POINTS)] = USUAL_POINTS
    fleets: tuple[Fleet | None, ...] = ()  # by seat; a seat with none musters its own
    last_afloat: bool = False  # the others play on when a player is out

    def __post_init__(self) -> None:
        super().__post_init__()
        if any(self.fleets) and not self.full:
            raise ValueError("fleets are for the full game; add rules=full")
        if len(self.fleets) > self.players:
            raise ValueError(f"there are {len(self.fleets)} fleets for {self.players} players")
        for fleet in filter(None, self.fleets):
            if not fleet.ships:
                raise ValueError(f'the fleet "{fleet.name}" has no ships')
            for fault in fleet.faults(self.points):
                raise ValueError(f'in the fleet "{fleet.name}", {fault}')


class _Numbers(Struct, forbid_unknown_fields=True):
    seats: tuple[str, ...]
    coins: tuple[Annotated[int, Meta(ge=1)], ...]
    special_treasures: int
    idle_rounds: int
    squadrons: tuple[tuple[str, ...], ...]


NUMBERS = msgspec.toml.decode((files(__package__) / "numbers.toml").read_bytes(), type=_Numbers)
READY_MADE = Path(__file__).parent / "fleets"
