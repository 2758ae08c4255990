"""A captain's temper changes what he cares for, and not how far he sees."""

from collections.abc import Mapping
from typing import Any, TypeVar

from game.bots.base import LEVELS

Doctrine = TypeVar("Doctrine", bound=Any)

# A name for each seat.
CAPTAINS = {
    "raider": ("Mad Nan", "Wild Ezra", "La Urraca", "Kit Crake", "Le Furet", "Moll Pike"),
    "merchant": ("Don Blas", "Old Quill", "Van Roos", "Dame Ide", "Fat Silas", "Doña Sol"),
    "hunter": ("Grim Job", "El Halcón", "Iron Meg", "Le Dogue", "Cold Tam", "Harrow"),
}
TEMPERED = tuple(f"{level}-{temper}" for level in LEVELS[1:] for temper in CAPTAINS)


def parts(bot: str) -> tuple[str, str]:
    """The level and the temper of a name such as `hard-raider`. The temper may be empty."""
    level, _, temper = bot.partition("-")
    return level, temper


def named(level: str, temper: str) -> str:
    return name if (name := f"{level}-{temper}") in TEMPERED else level


def doctrine_of(
    bot: str, levels: Mapping[str, Doctrine], tempers: Mapping[str, Mapping[str, float]]
) -> Doctrine:
    """A temper multiplies some of a level's weights, so what the level ignores stays ignored."""
    level, temper = parts(bot)
    plain, leanings = levels[level], tempers[temper] if temper else {}
    tempered: Doctrine = plain._replace(**{k: getattr(plain, k) * n for k, n in leanings.items()})
    return tempered
