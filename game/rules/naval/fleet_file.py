"""A fleet as a TOML file that a person can type."""

import json
import re
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.core import files
from game.core.errors import FileError
from game.core.wording import did_you_mean, slug
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.fleets import Commission, Fleet
from game.rules.naval.roster import CREW, SHIPS

Card = TypeVar("Card", ShipCard, Crew)

VERSION = 1
USUAL_POINTS = 30
MOST_POINTS = 200
_MOST_LETTERS = 100_000
_MOST_DOTS = 500  # on a line; the parser's memory grows as the square of a dotted key
_MOST_FAULTS = 50


class Filed(NamedTuple):
    fleet: Fleet
    points: int  # the limit that it was built for


def write(path: Path, fleet: Fleet, points: int) -> None:
    def quoted(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    name = "".join(letter if letter.isprintable() else " " for letter in fleet.name)
    lines = [f"version = {VERSION}", f"name = {quoted(name)}", f"points = {points}"]
    for ship in fleet.ships:
        lines += ["", "[[ship]]", f"name = {quoted(ship.card.name)}"]
        if ship.crew:
            lines.append(f"crew = {quoted([person.name for person in ship.crew])}")
    files.write_bytes(path, "\n".join([*lines, ""]).encode())


def read(path: Path) -> Filed:
    """Its names are checked here. Whether it keeps the limits is for `Fleet.faults` to say."""
    text = files.read_text(path)
    if len(text) > _MOST_LETTERS:
        raise FileError(path, f"is not a fleet: it has more than {_MOST_LETTERS:,} characters")
    if any(line.count(".") > _MOST_DOTS for line in text.split("\n") if line.lstrip()[:1] != "#"):
        raise FileError(path, "is not a fleet: it is nested too deeply")
    try:
        content = tomllib.loads(text)
        str(content)  # a number too long to be written is an error as well
    except (ValueError, RecursionError) as error:
        raise FileError(path, _mistyped(text, str(error))) from None
    reading = _Reading(text)
    filed = reading.filed(content, path.stem)
    if reading.faults:
        raise FileError(path, *reading.faults)
    return filed


def read_legal(path: Path, points: int | None = None) -> Fleet:
    """Held to that many points, or else to the file's own."""
    fleet, own = read(path)
    if faults := list(fleet.faults(points or own)):
        raise FileError(path, *faults)
    return fleet


def _mistyped(text: str, complaint: str) -> str:
    found = re.fullmatch(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", complaint)
    if not found:
        return "is not a fleet: it is not TOML text"
    lines = text.rstrip().split("\n")
    number = min(int(found[2] or len(lines)), len(lines))
    line, cause = lines[number - 1].strip(), found[1][0].lower() + found[1][1:]
    if re.search("[=,[] *[\u201c\u201d\u2018\u2019]", line):
        cause = 'curly quotation marks; write straight ones, like "this"'
    elif cause == "invalid value":
        cause += '; write a number in figures, and a name in quotation marks, like "this"'
    elif "twice" in cause or "overwrite" in cause:
        cause += "; each ship begins with a line [[ship]], and has each key once"
    return f"line {number} ({line[:60]}): {cause}"


class _Reading:
    def __init__(self, text: str) -> None:
        self.faults: list[str] = []
        self._lines = text.split("\n")

    def filed(self, content: dict[str, Any], stem: str) -> Filed:
        values = self._keys(content, ("version", "name", "points", "ship"), {"ships": "ship"})
        version, points = values.get("version", VERSION), values.get("points", USUAL_POINTS)
        if isinstance(version, int) and version > VERSION:
            self.faults = [f"is of format version {version}; update Four Winds to open it"]
            return Filed(Fleet(), USUAL_POINTS)
        if str(version).strip() != str(VERSION):
            self._fault("version", f"version must be {VERSION}")
        if isinstance(points, str) and points.strip().isdecimal() and len(points) < 9:
            points = int(points)
        if type(points) is not int or not 0 < points <= MOST_POINTS:
            self._fault("points", f"points must be a whole number from 1 to {MOST_POINTS}")
            points = USUAL_POINTS
        listed = values.get("ship", [])
        entries = listed if isinstance(listed, list) else [listed]
        if not entries:
            self.faults.append("has no ships; each begins with a line [[ship]]")
        ships = [self._ship(entry, number) for number, entry in enumerate(entries, 1)]
        name = str(values.get("name", "")).strip() or stem
        return Filed(Fleet(name, tuple(filter(None, ships))), points)

    def _ship(self, entry: object, number: int) -> Commission | None:
        table = entry if isinstance(entry, dict) else {"name": entry}
        values = self._keys(table, ("name", "crew"), {})
        if "name" not in values:
            self.faults.append(f"ship {number} has no name")
            return None
        card, listed = self._card(values["name"], SHIPS, "ship"), values.get("crew", [])
        if isinstance(listed, str):
            listed = [name for name in listed.split(",") if name.strip()]
        names = listed if isinstance(listed, list) else [listed]
        crew = [self._card(name, CREW, "crew", f"{values['name']}: ") for name in names]
        return Commission(card, tuple(filter(None, crew))) if card else None

    def _keys(
        self, table: dict[str, Any], known: tuple[str, ...], aliases: dict[str, str]
    ) -> dict[str, Any]:
        values = {}
        for written, value in table.items():
            key = aliases.get(written.lower(), written.lower())
            if key not in known:
                hint = did_you_mean(key, known) or f"; here go {', '.join(known)}"
                if key in ("points", "version"):
                    hint = "; move it above the first [[ship]]"
                self._fault(written, f'unknown key "{written}"{hint}')
            elif key in values:
                self._fault(written, f'"{key}" is spelt in two ways; keep to one')
            values[key] = value
        return values

    def _card(
        self, name: object, cards: Mapping[str, Card], kind: str, ship: str = ""
    ) -> Card | None:
        wanted = slug(str(name))
        if isinstance(name, str) and wanted in cards:
            return cards[wanted]
        close = get_close_matches(wanted, cards, n=1)
        hint = f'; did you mean "{cards[close[0]].name}"?' if close else ""
        cause = f'{ship}there is no {kind} called "{name}"{hint}'
        self._fault(str(name).strip(), cause, unless="name" if ship else "crew")
        return None

    def _fault(self, word: str, cause: str, unless: str = "#") -> None:
        """At the first line that holds the word, whole, and does not begin with `unless`."""
        if len(self.faults) >= _MOST_FAULTS:
            return
        start = rf"(?i)^(?!\s*{unless})[^#]*?(?<!\w)"
        whole = re.compile(rf"{start}{re.escape(word)}\s*[\"'\],=]")
        number = next((n for n, line in enumerate(self._lines, 1) if whole.search(line)), None)
        self.faults.append(f"line {number}: {cause}" if number else cause)
