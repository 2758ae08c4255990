"""Play Four Winds' pirate board games. The names in `__all__` are public; all else is private."""

import os

# numpy reads this as it loads. Our sums are small, and its threads stall them on a busy computer.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from game.api import bot, load, new
from game.core.errors import FileError, IllegalAction, ReplayError
from game.core.match import Match
from game.core.rules import Result

__all__ = ["FileError", "IllegalAction", "Match", "ReplayError", "Result", "bot", "load", "new"]
