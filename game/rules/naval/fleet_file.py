"""Reads and writes fleets as TOML files that a person can type."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.core import files
from game.core.errors import FileError
from game.core.wording import did_you_mean, is_text, slug
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.fleets import CrewedShip, Fleet
from game.rules.naval.roster import CREW, SHIPS

Card = TypeVar("Card", ShipCard, Crew)

VERSION = 1
USUAL_POINTS = 30
MOST_POINTS = 200
_MAX_CHARACTERS = 100_000
_MAX_DOTS = 500  # on a line; the parser's memory grows as the square of a dotted key
_MAX_FAULTS = 50
_STRINGS_AND_COMMENTS = r"""\"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*"""


class FleetFile(NamedTuple):
    fleet: Fleet
    points: int  # the limit that it was built for


def write(path: Path, fleet: Fleet, points: int) -> None:
    name = "".join(character if is_text(character) else " " for character in fleet.name)
    parts = [msgspec.toml.encode({"version": VERSION, "name": name, "points": points})]
    for ship in fleet.ships:
        crew = {"crew": [person.name for person in ship.crew]} if ship.crew else {}
        parts.append(msgspec.toml.encode({"name": ship.card.name, **crew}))
    # Encoded as one list, short ships would be inline, and nobody could add a [[ship]] by hand.
    files.write_bytes(path, b"\n[[ship]]\n".join(parts))


def read_toml(path: Path, noun: str, table: str) -> tuple[str, dict[str, Any]]:
    """Return the text and content of a typed file. `table` is what its main list is called."""
    text = files.read_text(path)
    if len(text) > _MAX_CHARACTERS:
        raise FileError(path, f"is not a {noun}: it has more than {_MAX_CHARACTERS:,} characters")
    if any(line.count(".") > _MAX_DOTS for line in text.split("\n") if line.lstrip()[:1] != "#"):
        raise FileError(path, f"is not a {noun}: it is nested too deeply")
    text = files.plain_spaces(text, keep=_STRINGS_AND_COMMENTS)
    try:
        content = msgspec.toml.decode(text)
        str(content)  # a number too long to be written is an error as well
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise FileError(path, _explain_syntax_error(text, str(error), noun, table)) from None
    return text, content


def read(path: Path) -> FleetFile:
    """Read a fleet and check its names. `Fleet.faults` checks it against the game's limits."""
    text, content = read_toml(path, "fleet", "ship")
    parser = _FleetParser(text)
    fleet_file = parser.parse(content, path.stem)
    if parser.faults:
        raise FileError(path, *parser.faults)
    return fleet_file


def read_legal(path: Path, points: int | None = None) -> Fleet:
    """Read a fleet, and refuse it unless it is legal for `points`, or else for its own limit."""
    fleet, file_points = read(path)
    if faults := list(fleet.faults(points or file_points)):
        raise FileError(path, *faults)
    return fleet


def _explain_syntax_error(text: str, message: str, noun: str, table: str) -> str:
    """Rewrite the TOML parser's message with the line's text and advice on mending it."""
    found = re.fullmatch(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", message)
    if not found:
        return f"is not a {noun}: it is not TOML text"
    lines = text.rstrip().split("\n")
    number = min(int(found[2] or len(lines)), len(lines))
    line, cause = lines[number - 1].strip(), found[1][0].lower() + found[1][1:]
    if re.search("[=,[] *[\u201c\u201d\u2018\u2019]", line):
        cause = 'curly quotation marks; write straight ones, like "this"'
    elif cause == "invalid value":
        cause += '; write a number in figures, and a name in quotation marks, like "this"'
    elif "twice" in cause or "overwrite" in cause:
        cause += f"; each {table} begins with a line [[{table}]], and has each key once"
    return f"line {number} ({line[:60]}): {cause}"


class _FleetParser:
    """Builds a fleet from parsed TOML, and collects every fault with its line number."""

    def __init__(self, text: str) -> None:
        self.faults: list[str] = []
        self._lines = text.split("\n")

    def parse(self, content: dict[str, Any], stem: str) -> FleetFile:
        values = self._keys(content, ("version", "name", "points", "ship"), {"ships": "ship"})
        version, points = values.get("version", VERSION), values.get("points", USUAL_POINTS)
        if isinstance(version, int) and version > VERSION:
            self.faults = [f"is of format version {version}; update Four Winds to open it"]
            return FleetFile(Fleet(), USUAL_POINTS)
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
        return FleetFile(Fleet(name, tuple(filter(None, ships))), points)

    def _ship(self, entry: object, number: int) -> CrewedShip | None:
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
        return CrewedShip(card, tuple(filter(None, crew))) if card else None

    def _keys(
        self, table: dict[str, Any], known: tuple[str, ...], aliases: dict[str, str]
    ) -> dict[str, Any]:
        """Return the table with its keys normalized, and record unknown or repeated ones."""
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
        """Record a fault at the first line that holds the word and does not begin with `unless`."""
        if len(self.faults) >= _MAX_FAULTS:
            return
        start = rf"(?i)^(?!\s*{unless})[^#]*?(?<!\w)"
        whole = re.compile(rf"{start}{re.escape(word)}\s*[\"'\],=]")
        number = next((n for n, line in enumerate(self._lines, 1) if whole.search(line)), None)
        self.faults.append(f"line {number}: {cause}" if number else cause)
