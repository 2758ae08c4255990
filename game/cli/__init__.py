"""Run the `fourwinds` command. Each subcommand is a module with `describe` and `run`."""

import argparse
import logging
import os
import sys
from collections.abc import Sequence
from types import ModuleType

from game.cli import play
from game.cli.arguments import BadInput
from game.cli.terminal import configure_logging
from game.core.errors import FileError, IllegalAction

logger = logging.getLogger(__name__)


def _commands(argv: Sequence[str]) -> dict[str, ModuleType]:
    """Return the commands that may be needed, so that the window waits for no other to load."""
    if not argv or argv[0] == "play":
        return {"play": play}
    from game.cli import check, new_map, open_file, replay, sim

    others = {"sim": sim, "check": check, "replay": replay, "new-map": new_map}
    return {"play": play, "open": open_file, **others}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Return 0, or 1 if a replay does not reproduce, or 2 for bad input."""
    configure_logging()
    parser = argparse.ArgumentParser(
        prog="fourwinds", description="Pirate board games. With no command, opens the title screen."
    )
    parser.set_defaults(run=play.title_screen)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module in _commands(sys.argv[1:] if argv is None else argv).items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.describe(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except (FileError, BadInput, IllegalAction, ChildProcessError) as error:
        logger.error("%s", error)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # a reader such as `head` has closed the pipe
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
