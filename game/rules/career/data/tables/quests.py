"""Load the stories, contracts, perks and starts, and check what each of them refers to."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from game.core.errors import FileError
from game.rules.career.data.dice import Span
from game.rules.career.data.enums import ITEMS, Calling, Rig, Skill, Topic, Trade, Ware
from game.rules.career.data.tables import (
    HAPPENINGS,
    OMENS,
    Incident,
    Needs,
    Outcome,
    Trait,
    _read,
    _Row,
)

PerkKind = Literal["officer", "relic", "fitting"]
Rate = Literal["wages", "sales", "contracts"]
WEEK = "week"  # a perk's `on` that is no log entry, but each Sunday

_CHOICES = range(2, 5)
_HELPS = {term.replace("-", "_") for term in (*Skill, *Trade, *ITEMS, "infamy", "loyalty")}


class Person(_Row, frozen=True):
    name: str
    title: str
    face: str


class Perk(Trait, frozen=True, kw_only=True):
    """Describes an officer, a relic or a fitting, as perks.toml explains."""

    kind: PerkKind
    picture: str
    rates: dict[Rate, int] = {}
    skill: Skill | None = None
    rigs: tuple[Rig, ...] = ()
    on: str = ""
    gives: Outcome | None = None
    gift: Outcome | None = None
    found: bool = False


class _Perks(_Row, frozen=True):
    levels: tuple[int, ...]
    purse: int
    perks: dict[str, Perk]


class _Patron(_Row, frozen=True):
    words: str


class ContractKind(_Row, frozen=True):
    """Describes one kind of contract, as contracts.toml explains."""

    title: str
    label: str
    goal: Literal["call", "deliver", "take", "quarry", "watch", "dive", "deed", "waylay"]
    pay: int
    days: int
    patrons: dict[str, _Patron]
    where: Literal["", "town", "lane", "map"] = ""
    reach: Span = (0, 0)
    count: Span = (1, 1)
    each: int = 0
    skill: Skill | None = None
    wares: tuple[Ware, ...] = ()
    calling: Calling | None = None
    prey: Literal["", "convoy", "rival", "hunter"] = ""
    deeds: tuple[str, ...] = ()
    intelligence: dict[Topic, int] = {}
    needs: Needs = Needs()
    burden: Trait | None = None
    reward: Outcome | None = None

    def __post_init__(self) -> None:
        wanted = {"deliver": "wares", "quarry": "calling", "deed": "deeds", "waylay": "prey"}
        placed = () if self.goal in ("take", "deed", "waylay") else ("where",)
        for field in filter(None, (wanted.get(self.goal), *placed, "patrons")):
            if not getattr(self, field):
                raise ValueError(f"it needs `{field}`")
        try:
            self.label.format(place="", count=0, cargo="", nation="", name="")
        except LookupError as error:
            raise ValueError(f"its label cannot have {error}") from None


class _Contracts(_Row, frozen=True):
    longest: int
    shortest: int
    shortest_voyage: int
    a_day: int
    skill_percent: int
    streak_percent: int
    longest_streak: int
    kinds: dict[str, ContractKind]


class Unlock(_Row, frozen=True):
    finished: int = 0
    pardoned: int = 0
    gold: int = 0


class Start(_Row, frozen=True):
    name: str
    words: str
    unlock: Unlock
    rig: Rig
    skills: dict[Skill, int]
    gives: Outcome
    points: int = 0


def outcomes_of(story: Incident) -> list[Outcome]:
    return [it for choice in story.choices.values() for it in (choice.won, choice.lost) if it]


def _outcome_faults(outcomes: Iterable[Outcome | None]) -> Iterator[str]:
    for outcome in filter(None, outcomes):
        if outcome.omen not in ("", *OMENS):
            yield f"there is no omen {outcome.omen}"
        if outcome.perk not in ("", *PERKS):
            yield f"there is no perk {outcome.perk}"


def story_faults(story: Incident, stories: dict[str, Incident]) -> Iterator[str]:
    """Yield a phrase for each thing that is wrong with a story among these."""
    choices, outcomes = story.choices.values(), outcomes_of(story)
    if len(choices) not in _CHOICES:
        yield "it needs two to four choices"
    if story.who not in PEOPLE:
        yield f"there is no person {story.who}"
    yield from _outcome_faults(outcomes)
    for outcome in outcomes:
        if not outcome.words:
            yield "an outcome has no words"
        if outcome.then not in ("", *stories):
            yield f"there is no story {outcome.then}"
        if outcome.meet and story.at != "sea":
            yield "a ship can be met only at sea"
    for unknown in sorted({name for choice in choices for name in choice.helps} - _HELPS):
        yield f"{unknown} cannot help"
    for memory in (*story.needs.after, *(it for choice in choices for it in choice.needs.after)):
        key, _, choice = memory.partition(".")
        if key not in stories or choice not in stories[key].choices:
            yield f"there is no choice {memory}"


def _refuse(name: str, key: str, faults: Iterable[str]) -> None:
    for fault in faults:
        file: Any = files(__package__) / f"{name}.toml"
        raise FileError(file, f"{key}: {fault}")


@cache
def all_stories() -> dict[str, Incident]:
    """Read and check the stories. They are long, so a career opens without them."""
    found = (files(__package__) / "stories").iterdir()
    listed = sorted(file.name for file in found if not file.name.startswith("."))
    names = [f"stories/{name.removesuffix('.toml')}" for name in listed if name.endswith(".toml")]
    tables = {name: _read(name, dict[str, Incident]) for name in names}
    stories = {key: story for table in tables.values() for key, story in table.items()}
    for name, table in tables.items():
        for key, story in table.items():
            twice = key in HAPPENINGS or stories[key] is not story
            _refuse(name, key, ["another story has this key"] * twice)
            _refuse(name, key, story_faults(story, stories))
    return stories


@cache
def all_sequels() -> set[str]:
    return {it.then for story in all_stories().values() for it in outcomes_of(story) if it.then}


@cache
def all_incidents() -> dict[str, Incident]:
    """Return all that a `Happening` scene can name."""
    return HAPPENINGS | all_stories()


def _check_references() -> None:
    for key, perk in PERKS.items():
        idle = not (perk.checks or perk.rates or perk.gives or perk.gift)
        _refuse("perks", key, ["it has no effect"] * idle)
        _refuse(
            "perks", key, ["`on` and `gives` go together"] * (bool(perk.on) != bool(perk.gives))
        )
        _refuse("perks", key, _outcome_faults((perk.gives, perk.gift)))
    for key, kind in CONTRACTS.kinds.items():
        strangers = [f"there is no person {who}" for who in kind.patrons if who not in PEOPLE]
        _refuse("contracts", key, [*strangers, *_outcome_faults([kind.reward])])
    for key, start in STARTS.items():
        _refuse("starts", key, _outcome_faults([start.gives]))


PEOPLE = _read("people", dict[str, Person])
PERK_OFFERS = _read("perks", _Perks)
PERKS = PERK_OFFERS.perks
CONTRACTS = _read("contracts", _Contracts)
STARTS = _read("starts", dict[str, Start])
_check_references()
