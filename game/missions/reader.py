"""Reads a mission from a board's objects and properties, and reports its faults."""

import re
from collections.abc import Collection
from itertools import chain
from typing import Any, NamedTuple

from game.core.board import Board, Feature, MapValidator, Terrain, whole_number
from game.core.grid import Square
from game.core.wording import did_you_mean, plain_text, slug
from game.missions import checks
from game.missions.mission import (
    LONGEST_NAME,
    Condition,
    Kind,
    Line,
    Mission,
    Objective,
    Person,
    Role,
    Step,
)
from game.missions.portraits import PORTRAITS

CLASSES = ("objective", "trigger", "zone", "reinforcement", "battery", "captain")
OBJECT_PROPERTIES = (
    "text goal never when side ship zone land count rounds by star after say "
    "group card stock joins post hunts until guns flag seat portrait level temper rival"
)
# A map may choose only among these, since any other name for a bot would load code.
LEVELS = ("easy", "normal", "hard")
TEMPERS = ("raider", "merchant", "hunter")

_MAP_PROPERTIES = ("limit", "briefing", "victory", "defeat")
_OPTION = "option."
_ROUNDS = range(1, 1000)
_SEATS = range(6)
_MOST_OBJECTS = 100  # of each sort
_MOST_CHARACTERS = 5000  # in a property
_MOST_GROUPS = 10  # that one ship is in
_MOST_CHOICES = 30  # that a fault lists
_COLON = re.compile("[:\N{FULLWIDTH COLON}]")  # as Chinese and Japanese keyboards type it too
_MOST_LINES = 50  # in a piece of dialogue
_KEPT_MISSIONS = 4
_CONDITION_PARTS = ("ship", "zone", "land", "count", "rounds")
_STEP_PARTS = (*_CONDITION_PARTS, "side", "after", "say")
# The properties of the classes that only a mission reads.
_PROPERTIES = {
    "objective": ("text", "goal", "never", "by", "star", *_STEP_PARTS),
    "trigger": ("when", *_STEP_PARTS),
    "captain": ("seat", "portrait", "level", "temper", "rival"),
    "zone": (),
}
_TRIGGERS_WORDS = {"goal": "when", "text": "say"}  # for those of an objective


class _Parts(NamedTuple):
    """Lists the properties that a kind of condition takes."""

    allowed: tuple[str, ...] = ("ship", "count")
    needs_one_of: tuple[str, ...] = ()


_PARTS = {
    Kind.REACH: _Parts(("ship", "zone", "count"), needs_one_of=("zone",)),
    Kind.HOLD: _Parts(("ship", "zone", "land", "rounds"), needs_one_of=("zone", "land")),
    Kind.GOLD: _Parts(("count",), needs_one_of=("count",)),
    Kind.CONQUER: _Parts(("land", "count"), needs_one_of=("land", "count")),
    Kind.SURVIVE: _Parts(("rounds",), needs_one_of=("rounds",)),
    Kind.WIN: _Parts(()),
}

_recent: list[tuple[Board, Mission]] = []  # a board cannot be hashed, so `lru_cache` will not do


def is_mission(board: Board) -> bool:
    """Return whether the board has an objective. One that says nothing is only an ornament."""
    said = (name for each in board.all("objective") for name in each.properties)
    return not {"goal", "never", "text"}.isdisjoint(said)


def mission_of(board: Board) -> Mission:
    """Return the mission on a board that `is_mission`. Raise `BoardError` if it has faults."""
    for known, mission in _recent:
        if known is board:
            return mission
    mission = _Reader(board).read()
    _recent[:] = [(board, mission), *_recent][:_KEPT_MISSIONS]
    return mission


def _listed(feature: Feature, name: str) -> list[str]:
    """Return the names that a property lists, as they are written."""
    listed = str(feature.properties.get(name, "")).split(",")
    return [plain_text(each) for each in listed if slug(each)]


class _Reader:
    """Reads one board. Names come first, since any object may refer to any other."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._check = MapValidator(board, CLASSES, _MAP_PROPERTIES)
        self._steps = [*board.all("objective"), *board.all("trigger")]
        self._ships = [*board.all("ship"), *board.all("battery"), *board.all("reinforcement")]
        self._step_numbers: dict[str, int] = {}
        self._zones: dict[str, dict[Square, None]] = {}
        self._groups: dict[str, list[int]] = {}
        self._people: dict[str, Person] = {}
        self._spellings: dict[str, str] = {}  # by slug

    def read(self) -> Mission:
        board, check = self._board, self._check
        self._check_limits()
        check.refuse_if_stuck()
        self._check_placing()
        self._read_names()
        for feature in board.all("captain"):
            self._read_person(feature)
        seated = (each.properties.get("seat") for each in (*self._ships, *board.all("garrison")))
        mission = Mission(
            objectives=tuple(map(self._objective, board.all("objective"))),
            triggers=tuple(Step(**self._step(each, "when")) for each in board.all("trigger")),
            ships=tuple(map(self._role, self._ships)),
            people=tuple(self._people.values()),
            briefing=self._lines(None, "briefing"),
            victory=self._lines(None, "victory"),
            defeat=self._lines(None, "defeat"),
            options={
                name.removeprefix(_OPTION): value
                for name, value in board.properties.items()
                if name.startswith(_OPTION)
            },
            seats=1 + max((whole_number(seat, 0, _SEATS[-1]) or 0 for seat in seated), default=0),
            limit=self._optional(None, "limit", _ROUNDS),
        )
        checks.by_itself(mission, check)
        check.refuse_if_faulty()
        return mission

    def _sorts(self) -> dict[str, list[Feature]]:
        return {
            "objectives and triggers": self._steps,
            "ships, batteries and reinforcements": self._ships,
            "shapes of zones": self._board.all("zone"),
            "captains": self._board.all("captain"),
        }

    def _check_limits(self) -> None:
        check, holders = self._check, list[Feature | None]([None])
        for sort, features in self._sorts().items():
            if len(features) > _MOST_OBJECTS:
                check.fault(features[-1], f"a mission has at most {_MOST_OBJECTS} {sort}")
            holders += features[:_MOST_OBJECTS]
        for holder in holders:
            for name, text in (holder or self._board).properties.items():
                if len(str(text)) > _MOST_CHARACTERS:
                    check.fault(holder, f"{name} can have at most {_MOST_CHARACTERS:,} characters")
        for feature in filter(None, holders):
            groups = str(feature.properties.get("group", "")).split(",", _MOST_GROUPS)
            if len(groups) > _MOST_GROUPS:
                check.fault(feature, f"group can list at most {_MOST_GROUPS} names")
            elif any(len(name.strip()) > LONGEST_NAME for name in (feature.name, *groups)):
                check.fault(feature, f"a name can have at most {LONGEST_NAME} characters")

    def _check_placing(self) -> None:
        """Record the properties that are given to a class which would ignore them."""
        for kind, own in _PROPERTIES.items():
            for feature in self._board.all(kind):
                for name, value in feature.properties.items():
                    owner = next((k for k, names in _PROPERTIES.items() if name in names), None)
                    if owner and value and name not in own:
                        word = _TRIGGERS_WORDS.get(name) if kind == "trigger" else None
                        advice = f'use "{word}"' if word else f'that is for the class "{owner}"'
                        self._check.fault(feature, f'this {kind} takes no "{name}"; {advice}')

    def _read_names(self) -> None:
        board, check = self._board, self._check
        for feature in chain(*self._sorts().values()):
            for name in (plain_text(feature.name), *_listed(feature, "group")):
                self._spellings[slug(name)] = name
        for number, feature in enumerate(self._steps):
            name = slug(feature.name)
            if name and (other := self._step_numbers.setdefault(name, number)) != number:
                check.fault(feature, f"it has the same name as {self._steps[other].place}")
        for feature in board.all("zone"):
            squares = (s for s in feature.covers or [feature.square] if s in board.grid)
            water = dict.fromkeys(s for s in squares if board.terrain(s) is not Terrain.LAND)
            if not (water and slug(feature.name)):
                check.fault(feature, "a zone needs a name, and must cover some water")
            self._zones.setdefault(slug(feature.name), {}).update(water)
        for number, feature in enumerate(self._ships):
            for name in dict.fromkeys([slug(feature.name), *self._names(feature, "group")]):
                self._groups.setdefault(name, []).append(number)
        self._groups.pop("", None)

    def _read_person(self, feature: Feature) -> None:
        check, seat = self._check, self._optional(feature, "seat", _SEATS)
        if not slug(feature.name) or slug(feature.name) in self._people:
            check.fault(feature, "a captain needs a name that no other has")
        if seat is not None and any(each.seat == seat for each in self._people.values()):
            check.fault(feature, f"seat {seat} has a captain already")
        portrait = slug(str(feature.properties.get("portrait", "")))
        if portrait and portrait not in PORTRAITS:
            hint = did_you_mean(portrait, PORTRAITS) or f"; there are: {', '.join(PORTRAITS)}"
            check.fault(feature, f'portrait is "{portrait}", and no face has that name{hint}')
        self._people[slug(feature.name)] = Person(
            plain_text(feature.name),
            portrait,
            seat,
            check.word(feature, "level", LEVELS) or "normal",
            check.word(feature, "temper", TEMPERS) or "",
            feature,
            check.switch(feature, "rival") if "rival" in feature.properties else bool(seat),
        )

    def _objective(self, feature: Feature) -> Objective:
        check, given = self._check, feature.properties
        goal, never = (bool(str(given.get(key, "")).strip()) for key in ("goal", "never"))
        if goal == never:
            check.fault(feature, f'it needs either "goal" or "never", one of: {", ".join(Kind)}')
        if not (text := plain_text(given.get("text", ""))):
            check.fault(feature, 'it needs "text", which tells the player what to do')
        objective = Objective(
            **self._step(feature, "never" if never else "goal"),
            text=text,
            never=never,
            by=self._optional(feature, "by", _ROUNDS),
            star=check.switch(feature, "star"),
        )
        if never and objective.condition.kind is Kind.WIN:
            check.fault(feature, "never cannot be win")
        if objective.condition.kind is Kind.WIN and not objective.condition.friendly:
            check.fault(feature, 'win takes no "side": it is always the player who must win')
        return objective

    def _step(self, feature: Feature, key: str) -> dict[str, Any]:
        return {
            "feature": feature,
            "condition": self._condition(feature, key),
            "after": self._step_named(feature, "after"),
            "lines": self._lines(feature, "say"),
        }

    def _condition(self, feature: Feature, key: str) -> Condition:
        check, given = self._check, {name for name, v in feature.properties.items() if v != ""}
        word = check.word(feature, key, list(Kind))
        kind = Kind(word or Kind.SURVIVE)  # a trigger with no condition only waits
        allowed, needed = _PARTS.get(kind, _Parts())
        if word or (key == "when" and key not in given):
            for name in _CONDITION_PARTS:
                if name in given and name not in allowed:
                    what = word or 'a trigger with no "when"'
                    check.fault(feature, f'{what} takes no "{name}"')
            if word and needed and given.isdisjoint(needed):
                check.fault(feature, f'{kind} needs "' + '" or "'.join(needed) + '"')
        if kind is Kind.HOLD and "land" in given and not given.isdisjoint(("zone", "ship")):
            check.fault(feature, 'hold takes no "zone" or "ship" together with "land"')
        if key == "when" and kind is Kind.WIN:
            check.fault(feature, 'when cannot be win; use the map property "victory"')
        ships = self._ships_named(feature, "ship")
        count = self._optional(feature, "count", _ROUNDS) or 0
        if count > len(ships) > 0:
            check.fault(feature, f"count is {count}, and ship names only {len(ships)}")
        return Condition(
            kind,
            check.word(feature, "side", ("player", "enemy")) != "enemy",
            ships,
            self._zone_named(feature, "zone"),
            tuple(self._names(feature, "land")),
            count,
            self._optional(feature, "rounds", _ROUNDS) or int(kind is Kind.HOLD),
        )

    def _role(self, feature: Feature) -> Role:
        board, late = self._board, feature.kind == "reinforcement"
        if not late and self._names(feature, "after"):
            self._check.fault(feature, 'only a reinforcement can come "after"; change its class')
        if late and not self._names(feature, "after"):
            self._check.fault(feature, 'it needs "after": the trigger or objective that brings it')
        if late and feature.square not in board.grid:
            self._check.fault(feature, "it must be on the map")
        on_land = feature.square in board.grid and board.terrain(feature.square) is Terrain.LAND
        seat = whole_number(feature.properties.get("seat"), 0, _SEATS[-1])
        if self._check.switch(feature, "stock") and (feature.kind, seat) != ("ship", 0):
            self._check.fault(feature, '"stock" is only for the class "ship", with seat 0')
        orders = self._names(feature, "post") or self._names(feature, "hunts")
        if self._names(feature, "until") and not orders:
            self._check.fault(feature, '"until" needs a "post" or a "hunts" to end')
        return Role(
            feature,
            on_land or feature.kind == "battery",
            self._step_named(feature, "after") if late else None,
            self._zone_named(feature, "post"),
            self._ships_named(feature, "hunts"),
            self._step_named(feature, "until"),
            self._check.switch(feature, "joins"),
        )

    def _lines(self, feature: Feature | None, name: str) -> tuple[Line, ...]:
        """Read a line of dialogue from each line of text, which may begin with "Speaker:"."""
        lines, text = [], str((feature or self._board).properties.get(name, ""))
        written = [*filter(None, map(plain_text, text.splitlines()))]
        if len(written) > _MOST_LINES:
            self._check.fault(feature, f"{name} can have at most {_MOST_LINES} lines")
            return ()
        for line in written:
            who, *words = _COLON.split(line, maxsplit=1)
            speaker = self._people.get(slug(who)) if words else None
            if words and (hint := self._suggestion(slug(who), self._people)):
                self._check.fault(feature, f'in {name}, there is no captain "{who}"{hint}')
            lines.append(Line(speaker, words[0].strip() if speaker else line))
        return tuple(lines)

    def _optional(self, feature: Feature | None, name: str, allowed: range) -> int | None:
        given = (feature or self._board).properties.get(name, "") != ""
        return self._check.number(feature, name, None, allowed) if given else None

    def _names(self, feature: Feature, name: str) -> list[str]:
        return [*map(slug, _listed(feature, name))]

    def _known(self, feature: Feature, name: str, noun: str, known: Collection[str]) -> list[str]:
        """Return the names that a property lists, or none if one of them is not known."""
        if (whole := slug(str(feature.properties.get(name, "")))) and whole in known:
            return [whole]  # it may have a comma in it
        for each in _listed(feature, name):
            if slug(each) not in known:
                names = [self._spellings[other] for other in known if other]
                more = " and others" if names[_MOST_CHOICES:] else ""
                choices = f"{', '.join(names[:_MOST_CHOICES]) or 'none'}{more}"
                hint = self._suggestion(slug(each), known) or f"; there are: {choices}"
                self._check.fault(feature, f'{name} is "{each}", and no {noun} has that name{hint}')
                return []
        return [*dict.fromkeys(self._names(feature, name))]

    def _suggestion(self, name: str, known: Collection[str]) -> str:
        """Suggest a close name as the map spells it."""
        return did_you_mean(name, known, self._spellings) if len(name) <= LONGEST_NAME else ""

    def _step_named(self, feature: Feature, name: str) -> int | None:
        names = self._known(feature, name, "trigger or objective", self._step_numbers)
        if len(names) > 1:
            self._check.fault(feature, f"{name} can name only one trigger or objective")
        return self._step_numbers[names[0]] if names else None

    def _zone_named(self, feature: Feature, name: str) -> tuple[Square, ...]:
        names = self._known(feature, name, "zone", self._zones)
        return tuple(sorted({square for each in names for square in self._zones[each]}))

    def _ships_named(self, feature: Feature, name: str) -> tuple[int, ...]:
        names = self._known(feature, name, "ship or group", self._groups)
        return tuple(sorted({number for each in names for number in self._groups[each]}))
