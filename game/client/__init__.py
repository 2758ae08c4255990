"""Opens the window. Importing this package alone leaves pygame unloaded, for the bots' process."""

import os
import sys
from pathlib import Path

from game.client.base.errors import NoWindow
from game.client.session.session import HUMAN
from game.core.match import AnyMatch

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

__all__ = ["HUMAN", "NoWindow", "open_window"]


def open_window(
    match: AnyMatch | None = None,
    holders: list[str] | None = None,
    *,
    replay: bool = False,
    file: Path | None = None,
) -> None:
    """Show the title screen, the match, its replay or a file, and run until the player quits."""
    if not getattr(sys, "frozen", False):  # the standalone game has its own, and no pip
        _require_pygame_ce()
    from game.client.launch import launch  # it loads pygame, which `sim` has no use for

    launch(match, holders, replay=replay, file=file)


def _require_pygame_ce() -> None:
    """Say how to mend pygame-ce, before one of our own imports from it fails obscurely."""
    try:
        from pygame import IS_CE  # noqa: F401
    except ImportError as error:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise NoWindow(
            f"pygame-ce cannot be loaded: {error}\n"
            "Installing or removing plain pygame breaks it, since the two share a folder. Run:\n"
            f"  {python} -m pip uninstall -y pygame pygame-ce\n"
            f"  {python} -m pip install pygame-ce"
        ) from None
