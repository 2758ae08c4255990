"""Open a map, a campaign or a save, as if it had been dropped on the window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.play import show


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


def run(args: Namespace) -> int:
    return show(None, file=args.file)
