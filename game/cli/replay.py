"""Watch a saved game again, or check that it plays out exactly as recorded."""

import logging
from argparse import ArgumentParser, Namespace

from game import api
from game.cli.play import show
from game.cli.terminal import say
from game.core.errors import ReplayError
from game.core.wording import counted

logger = logging.getLogger(__name__)


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE")
    parser.add_argument("--verify", action="store_true", help="replay the log with no window")


def run(args: Namespace) -> int:
    match = api.load(args.save)
    try:
        if args.verify:
            match.verify()
        else:  # a long game takes too long to verify, so try only its two ends
            match.after(0)
            match.after(max(0, len(match.log) - 1))
    except ReplayError as error:
        logger.error("%s: does not reproduce at %s", args.save, error)
        return 1
    if not args.verify:
        return show(match, replay=True)
    say(f"{args.save}: {counted(len(match.log), 'action')} replayed exactly.")
    return 0
