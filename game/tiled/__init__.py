"""Tiled files to boards. The only package that imports pytmx."""

import os

# pytmx imports pygame, which would greet the terminal.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.tiled.reader import read_board

__all__ = ["read_board"]
