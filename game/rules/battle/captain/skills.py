"""Loads `skills.toml`, which explains each number, and draws a captain's errors."""

from importlib.resources import files

import msgspec
from msgspec import Struct

from game.core.chance import derive_seed
from game.rules.battle.numbers import Count, Positive
from game.rules.battle.state import Captain, Level


class Skill(Struct, frozen=True, forbid_unknown_fields=True):
    reaction: Positive
    foresight: Positive
    turns: tuple[Positive, ...]
    lead: Count
    aim_error: Count
    mistiming: Count
    range: Positive
    caution: Count
    cunning: Count
    odds: Positive
    furls: Count
    greed: Count


SKILLS = msgspec.toml.decode(
    (files(__package__) / "skills.toml").read_bytes(), type=dict[Level, Skill]
)


def error(captain: Captain, most: int, *occasion: int) -> int:
    """Return an error of up to `most` either way, which is the same for the same occasion."""
    return derive_seed(captain.seed, *occasion) % (2 * most + 1) - most if most else 0
