"""Defines tempers, which change what a bot values but not how far ahead it looks."""

from collections.abc import Mapping
from typing import Any, TypeVar

from game.bots.base import LEVELS

AnyWeights = TypeVar("AnyWeights", bound=Any)

# The captains' names shown on screen, by temper and then by seat.
CAPTAINS = {
    "raider": ("Mad Nan", "Wild Ezra", "La Urraca", "Kit Crake", "Le Furet", "Moll Pike"),
    "merchant": ("Don Blas", "Old Quill", "Van Roos", "Dame Ide", "Fat Silas", "Doña Sol"),
    "hunter": ("Grim Job", "El Halcón", "Iron Meg", "Le Dogue", "Cold Tam", "Harrow"),
}
TEMPERED = tuple(f"{level}-{temper}" for level in LEVELS[1:] for temper in CAPTAINS)


def parts(bot: str) -> tuple[str, str]:
    """Split a bot name such as `hard-raider` into level and temper. The temper may be empty."""
    level, _, temper = bot.partition("-")
    return level, temper


def named(level: str, temper: str) -> str:
    return name if (name := f"{level}-{temper}") in TEMPERED else level


def weights_for(
    bot: str, levels: Mapping[str, AnyWeights], tempers: Mapping[str, Mapping[str, float]]
) -> AnyWeights:
    """Return a level's weights multiplied by the temper's factors. A zero weight stays zero."""
    level, temper = parts(bot)
    plain, factors = levels[level], tempers[temper] if temper else {}
    tempered: AnyWeights = plain._replace(**{k: getattr(plain, k) * n for k, n in factors.items()})
    return tempered
