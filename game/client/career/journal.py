"""The captain's log, written from events."""

import re
from collections import Counter
from collections.abc import Iterable
from importlib.resources import files
from typing import Literal, NamedTuple

import msgspec

from game.core.events import Event
from game.core.wording import counted
from game.rules.career.events import BATTERY, PIRATES, Clashed, Dawned, Fired, Logged, Rolled
from game.rules.career.gunnery import MISS

Weight = Literal["plain", "notable", "grave", "momentous"]

_PAGES = msgspec.toml.decode(
    (files(__package__) / "journal.toml").read_bytes(), type=dict[Weight, dict[str, list[str]]]
)
PROSE = {entry: (weight, ways) for weight in _PAGES for entry, ways in _PAGES[weight].items()}
_PARTS = {"captain": "the quarterdeck", "specialist": "the waist", "gun": "the guns"}
_FAILURES = {"grapple": "We could not come alongside.", "run": "We could not shake her off."}
_OPENING = "The King will pardon any pirate who asks before the year is out, and can pay."


class Line(NamedTuple):
    day: int
    words: str
    weight: Weight
    heading: str = ""  # for one that is momentous


class Journal:
    def __init__(self, opening: int, events: Iterable[Event] = ()) -> None:
        self.day = opening
        self.lines = [Line(opening, _OPENING, "plain")]
        self.tally: Counter[str] = Counter()
        for event in events:
            self.write(event)

    def write(self, event: Event) -> Line | None:
        if isinstance(event, Dawned):
            self.day = event.day
        if isinstance(event, Fired):
            self.lines.append(Line(self.day, _volley(event), "plain"))
        if isinstance(event, Clashed):
            words = f"Hand to hand, we lost {counted(event.lost, 'unit')} and they {event.killed}."
            self.lines.append(Line(self.day, words, "plain"))
        if isinstance(event, Rolled) and event.check in _FAILURES and event.roll > event.percent:
            self.lines.append(Line(self.day, _FAILURES[event.check], "plain"))
        if not isinstance(event, Logged) or event.entry not in PROSE:
            return None
        weight, ways = PROSE[event.entry]
        heading, ways = (ways[0], ways[1:]) if weight == "momentous" else ("", ways)
        words = ways[self.tally[event.entry] % len(ways)].format(**event.facts)
        self.tally[event.entry] += 1
        self.lines.append(Line(self.day, _articled(words), weight, heading))
        return self.lines[-1]


def _volley(fired: Fired) -> str:
    ours = fired.by == PIRATES or (fired.by == BATTERY and fired.at != PIRATES)
    hits = Counter(part for part in fired.shots if part != MISS)
    told = ", ".join(f"{count} to {_PARTS.get(part, part)}" for part, count in hits.items())
    return f"{'We' if ours else 'They'} fired {len(fired.shots)}: {told or 'no hit'}."


def _articled(words: str) -> str:
    """A name that has an article of its own takes no other."""
    for noun in ("English", "Assassin"):
        words = words.replace(f"A {noun}", f"An {noun}").replace(f" a {noun}", f" an {noun}")
    return re.sub(r"\b[Tt]he (?=L[ae] |El |L')", "", words)
