"""Write the captain's log from a career's events, with the prose in journal.toml."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import Literal, NamedTuple

import msgspec

from game.client.modes.career.panels.words import TRADES, USES
from game.core.events import Event
from game.core.wording import counted
from game.rules.career.combat.gunnery import MISS
from game.rules.career.data.enums import ITEMS, Nation
from game.rules.career.model.events import BATTERY, PIRATES, Clashed, Dawned, Fired, Logged, Rolled
from game.rules.career.model.wording import men

Weight = Literal["plain", "notable", "grave", "momentous", "triumphant"]
_HEADED = ("momentous", "triumphant")  # these are also shown as notices

_PAGES = msgspec.toml.decode(
    (files(__package__) / "journal.toml").read_bytes(), type=dict[Weight, dict[str, list[str]]]
)
PROSE = {entry: (weight, ways) for weight in _PAGES for entry, ways in _PAGES[weight].items()}
_PARTS = {"captain": "the quarterdeck", "specialist": "the waist", "gun": "the guns"}
_FAILURES = {"grapple": "We could not come alongside.", "run": "We could not shake her off."}
_WRECKED = "The {name} will not come off the rocks, and is breaking up."
_OPENING = "The King will pardon any pirate who asks before the year is out, and can pay."


class Line(NamedTuple):
    day: int
    words: str
    weight: Weight
    heading: str = ""  # for one that is shown as a notice
    event: Logged | None = None


class Journal:
    """Holds the lines of the log so far."""

    def __init__(self, opening: int, events: Iterable[Event] = ()) -> None:
        self.day = opening
        self.lines = [Line(opening, _OPENING, "plain")]
        self.tally: Counter[str] = Counter()
        self.besiegers = Nation.ENGLAND  # whose ships last attacked the haven
        self._stuck = False  # the last roll failed to get her off the rocks
        for event in events:
            self.write(event)

    def write(self, event: Event) -> Line | None:
        """Add the line for an event, if it has one. Return it only for a `Logged` event."""
        if isinstance(event, Dawned):
            self.day = event.day
        if isinstance(event, Fired):
            self.lines.append(Line(self.day, _describe_volley(event), "plain"))
        if isinstance(event, Clashed) and (event.lost or event.killed):
            self.lines.append(Line(self.day, describe_clash(event), "plain"))
        if isinstance(event, Rolled) and event.check in _FAILURES and event.roll > event.percent:
            self.lines.append(Line(self.day, _FAILURES[event.check], "plain"))
        if isinstance(event, Rolled):
            self._stuck = event.check == "refloat" and event.roll > event.percent
        if not isinstance(event, Logged) or event.entry not in PROSE:
            return None
        if event.entry in ("besieged", "besieged-two"):
            ship = str(event.values["ship"])
            self.besiegers = next((each for each in Nation if each in ship), self.besiegers)
        weight, ways = PROSE[event.entry]
        if event.entry == "foundered" and self._stuck:
            ways = [_WRECKED]
        heading, ways = (ways[0], ways[1:]) if weight in _HEADED else ("", ways)
        words = ways[self.tally[event.entry] % len(ways)].format(**event.facts)
        words = " ".join([words, *_uses_of_finds(event)])
        self.tally[event.entry] += 1
        self.lines.append(Line(self.day, _fix_articles(words), weight, heading, event))
        return self.lines[-1]


def describe_clash(clash: Clashed) -> str:
    if clash.lost and clash.killed:
        return f"We lost {men(clash.lost)}, and they lost {men(clash.killed)}."
    if clash.lost or clash.killed:
        return f"We lost {men(clash.lost)}." if clash.lost else f"They lost {men(clash.killed)}."
    return "Nobody fell."


def _uses_of_finds(event: Logged) -> Iterator[str]:
    """Yield what each item or specialist that has just been found is good for."""
    found, trade = event.values.get("found"), event.values.get("trade")
    for item in ITEMS:
        if isinstance(found, dict) and item in found:
            yield f"{item.label}: {USES[item][0].lower()}{USES[item][1:]}"
    if event.entry == "specialist":
        yield from (use for each, use in TRADES.items() if each == trade)


def _describe_volley(fired: Fired) -> str:
    ours = fired.by == PIRATES or (fired.by == BATTERY and fired.at != PIRATES)
    hits = Counter(part for part in fired.shots if part != MISS)
    told = ", ".join(
        f"{count} in {_PARTS.get(part, f'the {part}')}" for part, count in hits.items()
    )
    shots = counted(len(fired.shots), "shot")
    return f"{'We' if ours else 'They'} fired {shots}: {told or 'no hit'}."


def _fix_articles(words: str) -> str:
    """Change "a" to "an" where needed, and drop "the" before a name with its own article."""
    for noun in ("English", "Assassin"):
        words = words.replace(f"A {noun}", f"An {noun}").replace(f" a {noun}", f" an {noun}")
    return re.sub(r"\b[Tt]he (?=L[ae] |El |L')", "", words)
