"""What is agreed before a game, and the numbers that never change."""

from enum import StrEnum
from importlib.resources import files
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.wording import slug
from game.rules.naval.cards import Crew, Gun
from game.rules.naval.waters import Articles


class Options(Articles, frozen=True, kw_only=True):
    rules: Literal["full"] = "full"
    steady_wind: bool = True
    victory: Literal["crown", "domination"] = "crown"
    rounds: Annotated[int, Meta(ge=3, le=300)] = 30
    points: Annotated[int, Meta(ge=20, le=100)] = 20

    @property
    def scorings(self) -> list[int]:
        """The rounds after which the crown is scored."""
        parts = range(1, NUMBERS.scorings + 1) if self.victory == "crown" else ()
        return [round(self.rounds * part / NUMBERS.scorings) for part in parts]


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


class _FortLine(Struct, forbid_unknown_fields=True):
    name: str
    cost: int
    guns: str
    powers: tuple[Power, ...] = ()

    def card(self) -> FortCard:
        guns = tuple(map(Gun.written, self.guns.split()))
        return FortCard(self.name, self.cost, guns, self.powers)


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
    forts: tuple[_FortLine, ...]


NUMBERS = msgspec.toml.decode((files(__package__) / "numbers.toml").read_bytes(), type=_Numbers)
ARMY = Crew("Army", NUMBERS.army, ())
FORT = NUMBERS.forts[0].card()
NAMED_FORTS = {slug(line.name): line.card() for line in NUMBERS.forts[1:]}
