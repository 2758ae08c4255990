"""Print and log text that may have come from a player's file."""

import logging
import sys
from typing import TextIO

from game.core.wording import is_text


def sanitize(text: str, stream: TextIO) -> str:
    """Replace control codes, and characters that the stream cannot encode, with "?"."""
    shown = "".join(c if is_text(c) or c == "\n" else "?" for c in text)
    encoding = stream.encoding or "utf-8"
    return shown.encode(encoding, "replace").decode(encoding)


def say(text: str = "") -> None:
    """Print sanitized text to standard output."""
    print(sanitize(text, sys.stdout))


class _StderrHandler(logging.Handler):
    """Writes each line of a record to the current standard error, as `fourwinds: line`."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            for line in self.format(record).splitlines():
                print(sanitize(f"fourwinds: {line}", sys.stderr), file=sys.stderr)
        except (OSError, AttributeError):  # the terminal is closed, or there never was one
            self.handleError(record)


_HANDLER = _StderrHandler(logging.WARNING)


def configure_logging() -> None:
    """Send the warnings and errors of every `game` module to standard error."""
    logging.getLogger("game").addHandler(_HANDLER)
