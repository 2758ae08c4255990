"""Defines the options of Empires of Sail, and loads its fixed numbers and fort cards."""

from enum import StrEnum
from importlib.resources import files
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.wording import slug
from game.rules.naval.cards import Crew, Gun
from game.rules.naval.waters import NavalOptions


class Options(NavalOptions, frozen=True, kw_only=True):
    rules: Literal["full"] = "full"
    steady_wind: bool = True
    victory: Literal["crown", "domination"] = "crown"
    rounds: Annotated[int, Meta(ge=3, le=300)] = 30
    points: Annotated[int, Meta(ge=20, le=100)] = 20
    fight_on: bool = False  # a faction with no coast stays in while it has a ship or an army
    tax: bool = True  # each harbour has an income
    armies_are_crew: bool = False  # aboard, armies and crew together may cost no more than the ship
    guns_clear_land: bool = False  # a ship can kill a land's last army
    dealt: bool = False  # the world is dealt out, and the fleets begin at sea
    prize_money: Annotated[int, Meta(ge=0, le=5)] = 0  # gold for each hit on a ship
    blockade: bool = False  # an enemy that has more masts off a harbour takes its tax
    truces: bool = False
    swift_landings: bool = False  # no landing takes an explore action
    coast_repairs: bool = False  # a ship repairs at any coast that her faction holds

    @property
    def least_on_ships(self) -> int:
        """Return the points of the muster that must go on ships."""
        return self.points - NUMBERS.deal.spare_points if self.dealt else NUMBERS.least_on_ships

    @property
    def scorings(self) -> list[int]:
        """Return the rounds after which the crown is scored."""
        parts = range(1, NUMBERS.scorings + 1) if self.victory == "crown" else ()
        return [round(self.rounds * part / NUMBERS.scorings) for part in parts]


PRESETS: dict[str, dict[str, object]] = {
    "printed": {
        "fair_shares": False,
        "fight_on": True,
        "tax": False,
        "armies_are_crew": True,
        "guns_clear_land": True,
    },
    "arcade": {
        "rounds": 12,
        "points": 50,
        "fight_on": True,
        "dealt": True,
        "free_captains": True,
        "prize_money": 2,
        "blockade": True,
        "truces": True,
        "swift_landings": True,
        "coast_repairs": True,
    },
}


class Power(StrEnum):
    PICKS_MASTS = "picks-masts"
    ONE_LONG_SHOT = "one-long-shot"
    DOUBLE_RANGE = "double-range"
    FIRES_OVER_SHIPS = "fires-over-ships"
    CASEMATES = "casemates"  # ships cannot knock out its L guns


class FortCard(Struct, frozen=True):
    name: str
    cost: int
    guns: tuple[Gun, ...]
    powers: tuple[Power, ...]


class _FortEntry(Struct, forbid_unknown_fields=True):
    name: str
    cost: int
    guns: str
    powers: tuple[Power, ...] = ()

    def card(self) -> FortCard:
        guns = tuple(map(Gun.parse, self.guns.split()))
        return FortCard(self.name, self.cost, guns, self.powers)


class _Deal(Struct, forbid_unknown_fields=True):
    share: float
    home: int
    colony: int
    neutral: int
    neutral_island: int
    spare_points: int
    station: int
    head_start: float
    island_tax: int


class _Truce(Struct, forbid_unknown_fields=True):
    rounds: tuple[int, ...]
    tributes: tuple[int, ...]
    fine: int


class _Numbers(Struct, forbid_unknown_fields=True):
    seats: tuple[str, ...]
    army: int
    least_on_ships: int
    income: int
    territories_a_gold: int
    first_in: int
    pile: int
    coins: tuple[Annotated[int, Meta(ge=1)], ...]
    treasure_one_in: int
    sets: tuple[int, ...]
    card_of_own_land: int
    wild_cards: int
    full_hand: int
    turns_adrift: int
    scorings: int
    enemy_home: int
    supremacy: tuple[int, int]
    blockade_range: int
    deal: _Deal
    truce: _Truce
    forts: tuple[_FortEntry, ...]


NUMBERS = msgspec.toml.decode((files(__package__) / "numbers.toml").read_bytes(), type=_Numbers)
ARMY = Crew("Army", NUMBERS.army, ())
FORT = NUMBERS.forts[0].card()
NAMED_FORTS = {slug(line.name): line.card() for line in NUMBERS.forts[1:]}
