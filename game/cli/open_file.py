"""Open a map, a campaign or a save, as if it had been dropped on the window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.arguments import BadInput
from game.client import NoWindow, open_window


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


def run(args: Namespace) -> int:
    try:
        open_window(file=args.file)
    except NoWindow as error:
        raise BadInput(error) from None
    return 0
