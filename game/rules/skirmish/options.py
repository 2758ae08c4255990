"""Defines the options of Spanish Main, and loads its fixed numbers."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.rules.naval.cards import Ability
from game.rules.naval.fleet_file import MOST_POINTS, USUAL_POINTS
from game.rules.naval.fleets import Fleet
from game.rules.naval.waters import NavalOptions


class Options(NavalOptions, frozen=True, kw_only=True):
    points: Annotated[int, Meta(ge=10, le=MOST_POINTS)] = USUAL_POINTS
    fleets: tuple[Fleet | None, ...] = ()  # by seat; a seat with none musters its own
    last_afloat: bool = False  # the others play on when a player is out
    early_finish: bool = True  # the game ends once nobody can catch the leader
    safe_islands: bool = False  # every beach protects a ship, in the full game too
    derelicts_count: bool = False  # a player is out only when the last ship is sunk or taken
    pick_ships: bool = False  # the quick start begins with a muster of three ships each
    salvage: bool = False  # the last side that can sail banks all the gold afloat
    bounty: Annotated[int, Meta(ge=0, le=5)] = 0  # gold for each mast of a ship sunk or taken
    least_sets: Annotated[int, Meta(ge=1, le=4)] = 1  # of coins, if the board has fewer
    short_endgame: bool = False  # fewer idle rounds end the game once the islands are bare
    veteran_crew: bool = False  # captains drill the guns, and shipwrights rig jury masts
    blind_muster: bool = False  # no fleet is seen until all are ready
    hidden_crew: bool = False  # crew lie face down until they are used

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


PRESETS: dict[str, dict[str, object]] = {
    "printed": {
        "fair_shares": False,
        "early_finish": False,
        "safe_islands": True,
        "derelicts_count": True,
        "pick_ships": True,
    },
    "arcade": {
        "rules": "full",
        "points": 60,
        "free_captains": True,
        "veteran_crew": True,
        "last_afloat": True,
        "salvage": True,
        "bounty": 2,
        "least_sets": 3,
        "short_endgame": True,
    },
}


class _Numbers(Struct, forbid_unknown_fields=True):
    seats: tuple[str, ...]
    coins: tuple[Annotated[int, Meta(ge=1)], ...]
    special_treasures: int
    idle_rounds: int
    endgame_idle_rounds: int
    battery: str
    squadrons: tuple[tuple[str, ...], ...]
    veterans: dict[Ability, Ability]


NUMBERS = msgspec.toml.decode((files(__package__) / "numbers.toml").read_bytes(), type=_Numbers)
READY_MADE = Path(__file__).parent / "fleets"
