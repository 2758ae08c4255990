"""Opens the window. Importing this package alone leaves pygame unloaded, for the bots' process."""

import os

from game.client.base.errors import NoWindow
from game.client.session.session import HUMAN
from game.core.match import AnyMatch

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

__all__ = ["HUMAN", "NoWindow", "open_window"]


def open_window(
    match: AnyMatch | None = None, holders: list[str] | None = None, *, replay: bool = False
) -> None:
    """Show the title screen, the match or its replay, and run until the player quits."""
    from game.client.launch import launch  # it loads pygame, which `sim` has no use for

    launch(match, holders, replay=replay)
