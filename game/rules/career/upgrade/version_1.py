"""Replace the English in a version 1 save with the ids and numbers of version 2.

The wording here and in version_1.toml is that of the first release, and must never be reworded.
This module imports nothing from the rules, so that no change to them can alter what it reads.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

_DAYS_BEFORE = {
    "January": 0, "February": 31, "March": 59, "April": 90, "May": 120, "June": 151, "July": 181,
    "August": 212, "September": 243, "October": 273, "November": 304, "December": 334,
}  # fmt: skip
_NEXT_YEAR = 365
_WHEREABOUTS = {
    "the governor at home": ("governor", 1),
    "the governor away": ("governor", 0),
    "the heir at home": ("heir", 1),
    "the heir away": ("heir", 0),
}


def upgrade(save: dict[str, Any]) -> None:
    """Change the save's JSON in place.

    Text that the release did not have comes from edited tables. It is kept, and shown as it is.
    """
    _upgrade_part([save["log"], save["snapshot"]])


def _upgrade_part(part: Any) -> None:
    match part:
        case list():
            for item in part:
                _upgrade_part(item)
        case {"event": "Rolled"}:
            part.pop("title", None)
        case {"event": "Logged", "facts": dict()}:
            part["values"] = {fact: _value(fact, it) for fact, it in part.pop("facts").items()}
        case {"name": str(), "rig": _}:  # the flagship, a prize or a foe
            part["name_id"] = _value("name", part.pop("name"))
        case {"name": str(name), "skills": _}:  # the captain
            words = [name] if name in _ids()["name"] else name.split(" ")
            part["name_ids"] = [_value("name", word) for word in words]
            del part["name"]
        case dict():
            _upgrade_part(list(part.values()))


@cache
def _ids() -> dict[str, dict[str, Any]]:
    """Return the id for each piece of the release's wording, by the kind of fact."""
    text = (files(__package__) / "version_1.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, dict[str, Any]])


def _value(fact: str, text: object) -> object:
    if isinstance(text, str):
        with suppress(LookupError, ValueError):
            return _PARSERS[fact](text) if fact in _PARSERS else _ids()[fact][text]
    return text


def _leading_number(text: str) -> int:
    return int(text.partition(" ")[0].replace(",", ""))


def _day(text: str) -> int:
    if text == "next year":
        return _NEXT_YEAR
    date, month = text.split(" ")
    return _DAYS_BEFORE[month] + int(date) - 1


def _cargo(text: str) -> dict[str, int]:
    lots = [] if text == "nothing" else text.split(", ")
    return {_ids()["ware"][lot.partition(" ")[2]]: _leading_number(lot) for lot in lots}


def _news(text: str) -> dict[str, int]:
    return dict(map(_town_fact, text.split(", ")))


def _town_fact(text: str) -> tuple[str, int]:
    if text.endswith("garrison"):
        return "garrison", _ids()["garrison"][text]
    if text in _WHEREABOUTS:
        return _WHEREABOUTS[text]
    return "bank" if text.endswith("in the bank") else "cannons", _leading_number(text)


def _job(text: str) -> list[str]:
    if found := re.fullmatch(r"(kidnap|assassinate) the (governor|heir) of (.*)", text, re.DOTALL):
        return [found[1], found[3], found[2]]
    return ["smuggle", text.removeprefix("smuggle passengers to ")]


# These facts have numbers or places inside their text. All others are looked up whole.
_PARSERS: dict[str, Callable[[str], object]] = {
    "cargo": _cargo,
    "found": _cargo,
    "date": _day,
    "days": _leading_number,
    "guns": _leading_number,
    "prizes": _leading_number,
    "news": _news,
    "job": _job,
}
