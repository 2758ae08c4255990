"""The window. Importing this package alone leaves pygame unloaded, as the bots' process needs."""

import os

from game.core.match import AnyMatch

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# The painter's sums are small, and threads for them only contend with the bots' process.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

HUMAN = "human"


class NoWindow(Exception):
    """This machine cannot show the game. The message says why."""


def open_window(
    match: AnyMatch | None = None, holders: list[str] | None = None, *, replay: bool = False
) -> None:
    """Runs until the player quits: from the title screen, that match, or its replay."""
    from game.client.launch import launch

    launch(match, holders, replay=replay)
