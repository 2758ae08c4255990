"""The door to every game: `new`, `load` and `bot`."""

import secrets
from os import PathLike
from pathlib import Path

from msgspec.structs import asdict

from game.api import entrants, maps
from game.api.modes import MODES, mode_named
from game.bots.base import Bot, RandomBot
from game.core import saves
from game.core.board import Board
from game.core.errors import BoardError, FileError
from game.core.match import AnyMatch, Match

__all__ = ["begin", "bot", "load", "new"]


def new(
    mode: str,
    map: str | PathLike[str] | None = None,
    players: int | None = None,
    seed: int | None = None,
    **options: object,
) -> AnyMatch:
    """A fresh game. `map` is a shipped map's stem or a path; other keywords are options."""
    if players is not None:
        options["players"] = players
    agreed = mode_named(mode).options(options)  # a wrong option is told before a wrong map
    path = maps.find(mode, map, agreed.players)
    return begin(mode, maps.read(path), asdict(agreed), seed, source=path)


def begin(
    mode: str,
    board: Board,
    options: dict[str, object],
    seed: int | None = None,
    source: Path | None = None,
) -> AnyMatch:
    """A fresh game on a board that is already read. Its faults are laid at `source`."""
    rules, file = mode_named(mode).rules, source or board.name
    if board.mode != mode:
        found = f'is "{board.mode}"' if board.mode else "is not set"
        raise FileError(file, f'map property: mode {found}, and this game needs "{mode}"')
    try:
        return Match.begin(rules, board, rules.options(options), _seed(seed))
    except BoardError as error:
        raise FileError(file, *error.faults) from None


def load(path: str | PathLike[str]) -> AnyMatch:
    """The game that `Match.save` wrote to that file."""
    match = Match(*saves.read(Path(path), {name: mode.rules for name, mode in MODES.items()}))
    match.source = Path(path)
    return match


def bot(mode: str, level: str = "normal", seed: int | None = None) -> Bot:
    """A scripted opponent: `random`, `easy`, `normal` or `hard`, perhaps with a temper.

    Or one of your own, as `module:name`.
    """
    make, known = mode_named(mode).bot, mode_named(mode).bots
    if entrants.is_entrant(str(level)):
        return entrants.Entrant(entrants.maker(level)(mode, _seed(seed)))
    if level not in known:
        raise ValueError(f'there is no bot "{level}"; the levels are {", ".join(known)}')
    return RandomBot(_seed(seed)) if level == "random" else make(level, _seed(seed))


def _seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(48)
    try:
        return seed.__index__()
    except AttributeError:
        raise ValueError(f"the seed must be a whole number, not {seed!r}") from None
