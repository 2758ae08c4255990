"""Printing text that may have come from a player's file."""

import sys
from typing import TextIO


def harmless(text: str, stream: TextIO) -> str:
    """Without control codes, and without letters that the stream cannot encode."""
    shown = "".join(c if c.isprintable() or c == "\n" else "?" for c in text)
    encoding = stream.encoding or "utf-8"
    return shown.encode(encoding, "replace").decode(encoding)


def say(text: str = "") -> None:
    print(harmless(text, sys.stdout))


def complain(text: str) -> None:
    for line in text.splitlines():
        print(harmless(f"fourwinds: {line}", sys.stderr), file=sys.stderr)
