"""Start the standalone game. Where nobody would see the standard error, errors go in a box."""

import io
import multiprocessing
import os
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

_LINES_SHOWN = 12


def main(arguments: list[str]) -> int:
    dropped = bool(arguments) and Path(arguments[0]).is_absolute()  # as a desktop passes files
    is_command = bool(arguments) and not dropped
    if dropped:
        arguments = ["open", arguments[0]]
    # With no console, Windows gives no streams. Other desktops send them to a log.
    if sys.stderr and (is_command or sys.stderr.isatty()):
        return _run(arguments)
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
        status = _run(arguments)
    print(errors.getvalue(), end="", file=sys.stderr)
    if status:
        _show(errors.getvalue())
    return status


def _run(arguments: list[str]) -> int:
    try:
        from game import cli  # here, so that a damaged copy of the game is reported too

        return cli.main(arguments)
    except SystemExit as stop:  # argparse has printed its help or its complaint
        return 2 if stop.code else 0
    except Exception:
        print("A file may be missing or damaged. Unzip Four Winds again.\n", file=sys.stderr)
        traceback.print_exc(limit=-2, chain=False)
        return 1


def _show(errors: str) -> None:
    import pygame

    from standalone import error_box

    lines = [line.removeprefix("fourwinds: ") for line in errors.splitlines()[-_LINES_SHOWN:]]
    words = "\n".join(lines).encode(errors="replace").decode()
    with suppress(pygame.error):  # the error may be that there is no display
        error_box.show(words)


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    multiprocessing.freeze_support()  # the bots' process is this program, started again
    sys.exit(main(sys.argv[1:]))
