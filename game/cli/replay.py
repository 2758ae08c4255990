"""Watch a saved game again, or check that it plays out exactly as recorded."""

from argparse import ArgumentParser, Namespace

from game import api
from game.cli.play import show
from game.cli.terminal import complain, say
from game.core.record import Mismatch
from game.core.wording import counted


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE")
    parser.add_argument("--verify", action="store_true", help="replay the log with no window")


def run(args: Namespace) -> int:
    match = api.load(args.save)
    try:
        match.verify()
    except Mismatch as error:
        complain(f"{args.save}: does not reproduce at {error}")
        return 1
    if not args.verify:
        return show(match, replay=True)
    say(f"{args.save}: {counted(len(match.log), 'action')} replayed exactly.")
    return 0
