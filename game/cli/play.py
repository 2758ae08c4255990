"""Go straight into a new or saved game."""

import gc
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game import api
from game.api import maps
from game.api.external_bots import BotError, is_external
from game.api.modes import MODES
from game.bots.base import LEVELS
from game.cli.arguments import BadInput, add_game_arguments, check_players, new_match, player_names
from game.client import HUMAN, NoWindow, open_window
from game.client.session.bot_runner import check_loads
from game.core import files
from game.core.match import AnyMatch
from game.core.wording import did_you_mean


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="MODE|SAVE", help=f"{', '.join(MODES)}, or a saved game")
    parser.add_argument(
        "--players",
        metavar="P,P",
        type=player_names,
        help=f"who holds each seat, in order: {HUMAN}, {', '.join(LEVELS)}",
    )
    add_game_arguments(parser)


@contextmanager
def _loading_without_gc() -> Iterator[None]:
    """Collect no garbage until the window's loop begins, as nearly all that is loaded stays."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_loading_without_gc()
def run(args: Namespace) -> int:
    players: list[str] | None = args.players
    if args.game in MODES:
        match = new_match(args.game, args, len(players) if players else None, "arcade")
    else:
        match = _saved_match(args)
    check_players(players or (), (HUMAN, *MODES[match.mode].bots))
    if players and len(players) != match.players:
        raise BadInput(f"--players names {len(players)}, and this game has {match.players} seats")
    try:
        for name in filter(is_external, dict.fromkeys(players or ())):
            check_loads(name)
    except BotError as error:
        raise BadInput(f"{error.details}--players: {error}") from None
    return show(match, players)


@_loading_without_gc()
def title_screen(_args: Namespace) -> int:
    return show(None)


def show(
    match: AnyMatch | None,
    players: list[str] | None = None,
    *,
    replay: bool = False,
    file: Path | None = None,
) -> int:
    """Open the window on a match, a file or the title screen, and return when it closes."""
    try:
        open_window(match, players, replay=replay, file=file)
    except NoWindow as error:
        raise BadInput(error) from None
    return 0


def _saved_match(args: Namespace) -> AnyMatch:
    path = Path(args.game)
    if args.game == str(path) and files.is_mere_name(path):
        hint = did_you_mean(args.game, MODES) or f"; the games are: {', '.join(MODES)}"
        raise BadInput(f'"{args.game}" is neither a game nor a file{hint}')
    if path.suffix.lower() in maps.SUFFIXES:
        raise BadInput(f"{path} is a map; play it with: fourwinds play MODE --map {path}")
    if args.map or args.option or args.seed is not None:
        raise BadInput("a saved game has its own map, seed and options")
    return api.load(path)
