"""List the games, each with its rules, bots and default maps, which are imported when wanted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from game.bots.base import LEVELS, Bot
from game.bots.tempers import TEMPERED
from game.core.board import Board
from game.core.errors import OptionError
from game.core.lazy import LazyMapping
from game.core.rules import AnyRules, Options
from game.core.wording import did_you_mean
from game.missions import is_mission, with_missions
from game.missions.adapter import Adapter

RawOptions = Mapping[str, object]

TITLES = {
    "raid": "Pirates' Raid",
    "skirmish": "Spanish Main",
    "conquest": "Empires of Sail",
    "career": "Golden Age 1718",
    "duel": "Broadside",
}


@dataclass(frozen=True)
class Mode:
    title: str
    own_rules: AnyRules
    bot: Callable[[str, int], Bot]  # makes a bot from a level and a seed
    default_maps: Mapping[int, str]  # by the number of players
    seat_names: tuple[str, ...]
    object_classes: str  # the names that its maps may use, separated by spaces
    object_properties: str  # likewise
    prepare: Callable[[RawOptions], RawOptions] = dict  # reads named files, and lists given as text
    tempers: bool = False  # whether its bots can have personalities
    arcade_maps: Mapping[int, str] = field(default_factory=dict)  # where `arcade` has its own
    missions: Adapter[Any] | None = None  # None if its maps cannot be missions

    @cached_property
    def rules(self) -> AnyRules:
        """Return its own rules, which also carry out any mission on the board."""
        return with_missions(self.own_rules, self.missions) if self.missions else self.own_rules

    @property
    def bots(self) -> tuple[str, ...]:
        return LEVELS + TEMPERED * self.tempers

    def is_mission(self, board: Board) -> bool:
        return self.missions is not None and is_mission(board)

    def default_map(self, players: int | None = None, preset: str = "classic") -> str:
        """Return the stem of the map to play on if none is named."""
        stems = {**self.default_maps, **(self.arcade_maps if preset == "arcade" else {})}
        return stems[players or min(stems)]

    def options(self, given: RawOptions) -> Options:
        """Validate raw option values, after reading any files that they name."""
        return self.rules.options(self.prepare(given))


def _raid() -> Mode:
    from game.bots.raid import RaidBot
    from game.rules import raid
    from game.rules.raid.mission import RaidAdapter
    from game.rules.raid.ships import Side

    return Mode(
        TITLES["raid"],
        raid.RULES,
        RaidBot,
        {2: "caribbean"},
        tuple(side.title for side in Side),
        "start port ship",
        "side kind",
        missions=RaidAdapter(),
    )


def _skirmish() -> Mode:
    from game.api import fleets
    from game.bots.skirmish import SkirmishBot
    from game.rules import skirmish
    from game.rules.skirmish.mission import SkirmishAdapter
    from game.rules.skirmish.options import NUMBERS

    return Mode(
        TITLES["skirmish"],
        skirmish.RULES,
        SkirmishBot,
        {2: "doubloon-bay", 3: "four-harbours", 4: "four-harbours"},
        NUMBERS.seats,
        "home wild ship",
        "players share seat crew masts coins",
        fleets.load_into_options,
        tempers=True,
        arcade_maps={2: "cutlass-sound", 4: "devils-cauldron"},
        missions=SkirmishAdapter(),
    )


def _conquest() -> Mode:
    from game.bots.conquest import ConquestBot
    from game.rules import conquest
    from game.rules.conquest.mission import ConquestAdapter

    return Mode(
        TITLES["conquest"],
        conquest.RULES,
        ConquestBot,
        dict.fromkeys(conquest.RULES.seats, "world"),
        conquest.options.NUMBERS.seats,
        "territory outpost continent fort garrison ship",
        "continent suggested wild bonus seat armies gold home fort neutral crew masts coins",
        tempers=True,
        missions=ConquestAdapter(),
    )


def _career() -> Mode:
    from game.bots.career import CareerBot
    from game.rules import career

    return Mode(
        TITLES["career"],
        career.RULES,
        CareerBot,
        {1: "bahamas-1718"},
        ("Captain",),
        "nassau lane town cove link entrance street site boats clearing",
        "nation size deep ground number name_above",
    )


def _duel() -> Mode:
    from game.bots.duel import DuelBot
    from game.rules import duel
    from game.rules.duel.mission import DuelAdapter

    return Mode(
        TITLES["duel"],
        duel.RULES,
        DuelBot,
        dict.fromkeys(duel.RULES.seats, "open-water"),
        duel.options.SEAT_NAMES,
        "start ship fort flotsam eye",
        duel.arena.OBJECT_PROPERTIES,
        duel.options.from_text,
        missions=DuelAdapter(),
    )


MODES = LazyMapping(
    {"raid": _raid, "skirmish": _skirmish, "conquest": _conquest, "career": _career, "duel": _duel}
)


def mode_named(name: str) -> Mode:
    """Return the game with this name. Raise `OptionError` if there is none."""
    if not isinstance(name, str) or name not in MODES:
        hint = did_you_mean(str(name), MODES) or f"; the games are: {', '.join(MODES)}"
        raise OptionError(f'there is no game "{name}"{hint}')
    return MODES[name]
