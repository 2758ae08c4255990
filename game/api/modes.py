"""The one table of games."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bots.base import Bot
from game.bots.raid import Captain
from game.core.rules import AnyRules
from game.core.wording import did_you_mean
from game.rules import raid
from game.rules.raid.ships import Side


@dataclass(frozen=True)
class Mode:
    title: str
    rules: AnyRules
    bot: Callable[[str, int], Bot]  # from a level and a seed
    default_map: str
    seat_names: tuple[str, ...]


MODES = {
    "raid": Mode(
        "Pirates' Raid", raid.RULES, Captain, "caribbean", tuple(side.title for side in Side)
    ),
}


def mode_named(name: str) -> Mode:
    if name not in MODES:
        hint = did_you_mean(str(name), MODES) or f"; the games are: {', '.join(MODES)}"
        raise ValueError(f'there is no game "{name}"{hint}')
    return MODES[name]
