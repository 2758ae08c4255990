"""Copy a starter map and its tilesets, to be made into a board of your own in Tiled."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.api import starters
from game.api.modes import MODES
from game.cli.arguments import BadInput
from game.cli.terminal import say
from game.core.errors import OptionError


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("mode", metavar="MODE", help=", ".join(MODES))
    parser.add_argument("title", metavar="TITLE", nargs="?", default="My Board")
    parser.add_argument(
        "--into", metavar="FOLDER", type=Path, help="instead of the folder that the menus read"
    )


def run(args: Namespace) -> int:
    try:
        path = starters.copy(args.mode, args.title, args.into)
    except OptionError as error:
        raise BadInput(error) from None
    say(f"{path}\nOpen it in Tiled. Whenever you save, it is ready to check and to play:")
    say(f'  fourwinds check "{path}"\n  fourwinds play {args.mode} --map "{path}"')
    return 0
