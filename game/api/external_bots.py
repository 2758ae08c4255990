"""Load the bots that users write, which are named as `module:name`."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from inspect import signature
from pathlib import Path

from game.bots.base import Action, Bot, Stop


class ExternalBot:
    """Wraps a user's bot, so that its `choose` need not take `stop`."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self._stoppable = bot, len(signature(bot.choose).parameters) > 2

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        return self._bot.choose(view, legal, *[stop] * self._stoppable)


def is_external(name: str) -> bool:
    return ":" in name


def load_factory(name: str) -> Callable[[str, int], Bot]:
    """Import the callable that makes the bot from a mode and a seed.

    The module may be in the current folder.
    """
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        make: Callable[[str, int], Bot] = getattr(import_module(module), attribute)
    except Exception as error:  # whatever its author's code raises
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(f'the bot "{name}" cannot be loaded: {cause}') from None
    if not callable(make):
        raise ValueError(f'the bot "{name}" must be a class or a function')
    return make
