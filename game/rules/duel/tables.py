"""Loads and checks `gauntlet.toml`, which explains each number."""

from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct

from game.rules.battle.numbers import Count, Kind, Positive
from game.rules.battle.state import Intent, Level

Improvable = Literal[
    "hull", "sails", "crew", "speed", "turn", "gather", "reload", "reach", "spread", "power",
    "melee", "ram",
]  # fmt: skip


class Enemy(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    level: Level
    strength: Positive
    power: Positive
    reach: Positive = 100
    intent: Intent = Intent.FIGHT


class Fitting(Struct, frozen=True, forbid_unknown_fields=True):
    """Describes what one refit does."""

    title: str
    text: str
    percent: dict[Improvable, int] = {}
    guns: Count = 0
    double_shots: Count = 0
    gold: Count = 0
    mends: bool = False
    again: bool = False


class _Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    lull: Count
    repairs: Positive
    wave_bonus: Count
    haste: Count
    haste_bonus: Count
    pair_strength: Positive
    pair_power: Positive
    flagship_every: Positive
    growth: Count
    reach_growth: Count
    most_of_a_refit: Positive
    waves: tuple[tuple[Enemy, ...], ...]
    refits: dict[str, Fitting]


GAUNTLET = msgspec.toml.decode((files(__package__) / "gauntlet.toml").read_bytes(), type=_Numbers)
REFITS = GAUNTLET.refits
