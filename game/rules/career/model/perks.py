"""Work out what a captain's officers, relics and fittings do in a ship, with his skills."""

from functools import lru_cache

from msgspec.structs import replace

from game.rules.career.data.enums import Rig
from game.rules.career.data.tables.quests import PERKS, Perk


@lru_cache(maxsize=512)
def at_work(key: str, rig: Rig, points: int) -> Perk:
    """Return the perk with its figures multiplied by these points of its skill.

    In a class that it does not fit, it has no effect but its gift.
    """
    perk = PERKS[key]
    times = (points if perk.skill else 1) * (rig in perk.rigs or not perk.rigs)
    if times == 1:
        return perk
    gives = perk.gives and replace(
        perk.gives, wares={ware: count * times for ware, count in perk.gives.wares.items()}
    )
    return replace(
        perk,
        checks={check: each * times for check, each in perk.checks.items() if times},
        rates={rate: each * times for rate, each in perk.rates.items() if times},
        gives=gives if times else None,
    )
