"""Four Winds: pirate board games. The names in `__all__` are public; all else is private."""

from game.api import bot, load, new
from game.core.errors import FileError, IllegalAction
from game.core.match import Match
from game.core.rules import Result

__all__ = ["FileError", "IllegalAction", "Match", "Result", "bot", "load", "new"]
