"""The one table of games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.api import fleets
from game.bots.base import LEVELS, Bot
from game.bots.career import Rover
from game.bots.conquest import Viceroy
from game.bots.raid import Captain
from game.bots.skirmish import Commodore
from game.bots.tempers import TEMPERED
from game.core.rules import AnyRules, Options
from game.core.wording import did_you_mean
from game.rules import career, conquest, raid, skirmish
from game.rules.raid.ships import Side
from game.rules.skirmish.options import NUMBERS

Loose = Mapping[str, object]


@dataclass(frozen=True)
class Mode:
    title: str
    rules: AnyRules
    bot: Callable[[str, int], Bot]  # from a level and a seed
    default_maps: Mapping[int, str]  # by the number of players
    seat_names: tuple[str, ...]
    object_properties: str  # that its maps may use
    read_files: Callable[[Loose], Loose] = dict  # puts what they hold in place of their names
    tempers: bool = False  # whether its bots can have them

    @property
    def bots(self) -> tuple[str, ...]:
        return LEVELS + TEMPERED * self.tempers

    def options(self, given: Loose) -> Options:
        return self.rules.options(self.read_files(given))


MODES = {
    "raid": Mode(
        "Pirates' Raid",
        raid.RULES,
        Captain,
        {2: "caribbean"},
        tuple(side.title for side in Side),
        "side kind",
    ),
    "skirmish": Mode(
        "Spanish Main",
        skirmish.RULES,
        Commodore,
        {2: "doubloon-bay", 3: "four-harbours", 4: "four-harbours"},
        NUMBERS.seats,
        "players share seat crew masts coins",
        fleets.written_out,
        tempers=True,
    ),
    "conquest": Mode(
        "Empires of Sail",
        conquest.RULES,
        Viceroy,
        dict.fromkeys(conquest.RULES.seats, "world"),
        conquest.options.NUMBERS.seats,
        "continent suggested wild bonus seat armies gold home fort crew masts coins",
        tempers=True,
    ),
    "career": Mode(
        "Golden Age 1718",
        career.RULES,
        Rover,
        {1: "bahamas-1718"},
        ("Captain",),
        "nation size deep ground number name_above",
    ),
}


def mode_named(name: str) -> Mode:
    if name not in MODES:
        hint = did_you_mean(str(name), MODES) or f"; the games are: {', '.join(MODES)}"
        raise ValueError(f'there is no game "{name}"{hint}')
    return MODES[name]
