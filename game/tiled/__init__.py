"""Read Tiled files as boards. No other package imports pytmx."""

import os

# pytmx imports pygame, which would print its banner.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.tiled.reader import read_board

__all__ = ["read_board"]
