"""Start, load and play any of the games, through `new`, `load` and `bot`."""

import secrets
from functools import partial
from os import PathLike
from pathlib import Path

from game.api import external_bots, maps
from game.api.modes import MODES, mode_named
from game.bots.base import Bot, RandomBot
from game.core import arguments, saves
from game.core.board import Board
from game.core.errors import BoardError, FileError
from game.core.lazy import LazyMapping
from game.core.match import AnyMatch, Match
from game.core.rules import AnyRules
from game.core.wording import counted
from game.missions import is_mission
from game.missions.options import options_for

__all__ = ["begin", "bot", "load", "new"]


def _rules_of(mode: str) -> AnyRules:
    return MODES[mode].rules


_RULES = LazyMapping({mode: partial(_rules_of, mode) for mode in MODES})


def new(
    mode: str,
    map: str | PathLike[str] | None = None,
    players: int | None = None,
    seed: int | None = None,
    **options: object,
) -> AnyMatch:
    """Start a game. `map` is a shipped map's stem or a path; other keywords are options."""
    if players is not None:
        options["players"] = players
    given = dict(mode_named(mode).prepare(options))
    validated = MODES[mode].rules.options(given)  # a bad option is reported before a bad map
    if map is not None:
        arguments.path(map, "the map")
    path = maps.find(mode, map, validated.players, validated.preset)
    match = begin(mode, maps.read(path), given, seed, source=path)
    if players is not None and validated.players != match.players:
        raise FileError(path, f"this mission is for {counted(match.players, 'player')}")
    return match


def begin(
    mode: str,
    board: Board,
    options: dict[str, object],
    seed: int | None = None,
    source: Path | None = None,
) -> AnyMatch:
    """Start a game on a board that is already read. Errors name the file `source`.

    A mission sets the number of players, and its own options.
    """
    rules, file = mode_named(mode).rules, source or board.name
    if board.mode != mode:
        found = f'is "{board.mode}"' if board.mode else "is not set"
        raise FileError(file, f'map property: mode {found}, and this game needs "{mode}"')
    try:
        chosen = rules.options(options)
        if (adapter := MODES[mode].missions) and is_mission(board):
            chosen = options_for(rules, adapter, board, options)
        return Match.begin(rules, board, chosen, _seed(seed))
    except BoardError as error:
        raise FileError(file, *error.faults) from None


def load(path: str | PathLike[str]) -> AnyMatch:
    """Load the game that `Match.save` wrote to that file."""
    source = arguments.path(path, "the save")
    match = Match(*saves.read(source, _RULES))
    match.source = source
    return match


def bot(mode: str, level: str = "normal", seed: int | None = None) -> Bot:
    """Return a bot: `random`, `easy`, `normal` or `hard`, perhaps with a temper.

    A level of the form `module:name` loads a bot of your own.
    """
    make, known = mode_named(mode).bot, mode_named(mode).bots
    if isinstance(level, str) and external_bots.is_external(level):
        return external_bots.ExternalBot(external_bots.load_factory(level)(mode, _seed(seed)))
    if level not in known:
        raise ValueError(f'there is no bot "{level}"; the levels are {", ".join(known)}')
    return RandomBot(_seed(seed)) if level == "random" else make(level, _seed(seed))


def _seed(seed: int | None) -> int:
    return secrets.randbits(48) if seed is None else arguments.integer(seed, "the seed")
