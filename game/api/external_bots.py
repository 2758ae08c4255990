"""Load the bots that users write, which are named as `module:name`, and say how they fail."""

import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import Any

from game.api.modes import MODES
from game.bots.base import Action, Bot, Stop
from game.core.wording import is_text, plain_text

_LONGEST_CAUSE = 300


class BotError(ValueError):
    """Reports what a user's bot did wrong. `details` is the traceback, if there is one."""

    def __init__(self, name: str, cause: str, details: str = "") -> None:
        super().__init__(name, cause, details)
        self.name, self.cause = name, plain_text(cause[:_LONGEST_CAUSE])
        self.details = "".join(c if c == "\n" or is_text(c) else " " for c in details)

    def __str__(self) -> str:
        return f'the bot "{self.name}" {self.cause}'


class ExternalBot:
    """Wraps a user's bot, so that its `choose` need not take `stop`."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self._stoppable = bot, len(signature(bot.choose).parameters) > 2

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        return self._bot.choose(view, legal, *[stop] * self._stoppable)


class CheckedBot:
    """Runs a user's bot, which then returns a legal action or raises `BotError`.

    It is for a child process, since it catches even `KeyboardInterrupt`.
    """

    def __init__(self, mode: str, name: str, seed: int) -> None:
        self._name, self._rules, make = name, MODES[mode].rules, load_factory(name, BaseException)
        with _as_bot_error(name, "cannot be made"):
            self._bot = ExternalBot(make(mode, seed))

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        with _as_bot_error(self._name, "failed"):
            answer: Any = self._bot.choose(view, list(legal), stop)
            if isinstance(answer, type(legal[0])) and answer in legal:
                return legal[legal.index(answer)]
            notation = str(answer).strip()
            for action in legal:
                if str(action) == notation or (isinstance(answer, tuple) and answer == action):
                    return action
            if notation and isinstance(answer, str | type(legal[0])):
                cause = f"chose {notation[:60]}: {self._rules.why_not(view, notation)}"
            else:
                cause = f"returned {reprlib.repr(answer)}, which is not an action"
        raise BotError(self._name, cause)


def is_external(name: str) -> bool:
    return ":" in name


def load_factory(name: str, caught: type[BaseException] = Exception) -> Callable[[str, int], Bot]:
    """Import the callable that makes the bot from a mode and a seed. Raise `BotError`.

    The module may be in the current folder.
    """
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    with _as_bot_error(name, "cannot be loaded", caught):
        make: Callable[[str, int], Bot] = getattr(import_module(module), attribute)
    if not callable(make):
        raise BotError(name, "must be a class or a function")
    return make


@contextmanager
def _as_bot_error(
    name: str, what: str, caught: type[BaseException] = BaseException
) -> Iterator[None]:
    """Turn whatever the bot's code raises into a `BotError` that names its line."""
    try:
        yield
    except caught as error:
        lines = [
            f" at line {line} of {Path(frame.f_code.co_filename).name}"
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_globals.get("__name__") == name.partition(":")[0]
        ]
        if isinstance(error, SystemExit):
            cause = "it called exit"
        else:
            cause = "".join(traceback.format_exception_only(error))
        details = "".join(traceback.format_exception(error)) if lines else ""
        raise BotError(name, f"{what}{''.join(lines[-1:])}: {cause}", details) from None
