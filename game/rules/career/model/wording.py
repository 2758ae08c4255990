"""Turn the ids and numbers that states and events hold into the words that are shown.

Nothing that this module returns is stored, so any of it may be reworded without touching a save.
"""

from collections.abc import Mapping
from contextlib import suppress

from game.core.wording import counted
from game.rules.career.data import calendar
from game.rules.career.data.enums import (
    MEN_PER_UNIT,
    MORTAL,
    Calling,
    Nation,
    Rig,
    Skill,
    Topic,
    Trade,
    Ware,
)
from game.rules.career.data.tables import NAMES, OMENS, SHORE, Outcome
from game.rules.career.data.tables.open_sea import NAMES_AT_SEA
from game.rules.career.data.tables.quests import CONTRACTS, PEOPLE, PERKS, all_incidents

# A number, an id, the ids that together identify one thing, or numbers by id.
LogValue = int | str | tuple[str, ...] | dict[str, int]

_HEALTH = ("unhurt", "lightly wounded", "moderately wounded", "severely wounded", "dead")
_TERMS = {"rig": Rig, "trade": Trade, "skill": Skill, "nation": Nation}
_CREWS = {"crew": "The crew", "haven": "The haven's men"}
_PAYEES = {"crew": "the crew", "haven": "the haven's men"}


def name(name_id: str) -> str:
    """Return the name of a ship or a captain, or the id itself if the tables no longer have it."""
    return NAMES.get(name_id) or NAMES_AT_SEA.get(name_id, name_id)


def headcount(units: int) -> int:
    """Return how many men there are in so many units. The screen counts only men."""
    return units * MEN_PER_UNIT


def men(units: int) -> str:
    return f"{headcount(units)} men"


def health(wounds: int) -> str:
    return _HEALTH[min(MORTAL, wounds)]


def cargo(counts: Mapping[str, int]) -> str:
    return ", ".join(ware.counted(counts[ware]) for ware in Ware if ware in counts) or "nothing"


def foe_title(calling: str, *more: str) -> str:
    """Return a foe's description. `more` is her nation and her class, if she has them."""
    if calling == Calling.PIRATE:
        return f"pirate {Rig(more[0]).label}"
    nation, rig, *_ = (*more, "", "")
    if not nation:
        return "Ghost Ship" if calling == Calling.GHOST else "sea monster"
    adjective = Nation(nation).adjective
    if calling == Calling.TREASURE:
        return f"{adjective} Treasure Ship"
    if calling == Calling.MERCHANT:
        return f"{adjective} merchant {Rig(rig).label}"
    return f"{adjective} navy {Rig(rig).label}"


def job(errand: str, town: str, target: str = "") -> str:
    return f"{errand} the {target} of {town}" if target else f"smuggle passengers to {town}"


def town_fact(topic: Topic, value: int) -> str:
    match topic:
        case Topic.CANNONS:
            return counted(value, "harbour gun")
        case Topic.GARRISON:
            return f"a {SHORE.garrisons[value].name} garrison" if value else "no garrison"
        case Topic.BANK:
            return f"{value:,} gold in the bank"
    return f"the {topic} {'at home' if value else 'away'}"


def log_fact(entry: str, fact: str, value: LogValue) -> int | str:
    """Return one value of a log entry as it is shown.

    Plain numbers are shown as they are, and so are places, whose names come from the map that the
    save carries. So is an id that the tables no longer have, since a save may outlive a row.
    """
    with suppress(LookupError, ValueError):
        if words := _describe_value(entry, fact, value):
            return words
    return value if isinstance(value, int) else str(value)


def _describe_value(entry: str, fact: str, value: LogValue) -> str | None:
    match fact, value:
        case "name", str(key):
            return name(key)
        case "who", str(key):
            return (_PAYEES if entry.startswith("paid-") else _CREWS).get(key)
        case "omen", str(key):
            return OMENS[key].name
        case "perk", str(key):
            return PERKS[key].name
        case "patron", str(key):
            return PEOPLE[key].name
        case "contract", str(key):
            return CONTRACTS.kinds[key].title
        case _, str(key) if fact in _TERMS:
            return _TERMS[fact](key).label
        case "date", int(day):
            return calendar.format_day(day)
        case "days", int(number):
            return counted(number, "day")
        case "prizes", int(number):
            return counted(number, "prize")
        case "health", int(wounds):
            return health(wounds)
        case "guns", int(number):
            return town_fact(Topic.CANNONS, number)
        case "garrison", int(size):
            return town_fact(Topic.GARRISON, size)
        case "cargo" | "found", dict(counts):
            return cargo(counts)
        case "news", dict(known):
            return ", ".join(town_fact(topic, known[topic]) for topic in Topic if topic in known)
        case "ship", tuple(ids) if len(ids) in (1, 2, 3):
            return foe_title(*ids)
        case "job", tuple(ids) if len(ids) in (2, 3):
            return job(*ids)
        case "words", (str(incident), str(choice), str(result)):
            return outcome(incident, choice, result).words
    return None


def outcome(incident: str, choice: str, result: str) -> Outcome:
    chosen = all_incidents()[incident].choices[choice]
    return chosen.lost if result == "lost" and chosen.lost else chosen.won
