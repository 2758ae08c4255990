"""When something goes wrong that should not: keep the game, keep the evidence, and say where."""

import platform
import traceback

import pygame

from game.api import folders
from game.client import shelf
from game.client.loop import App
from game.client.play_scene import PlayScene
from game.core import files
from game.core.errors import FileError


def rescue(app: App, error: Exception) -> str:
    """Returns what to tell the player. The scenes cannot be trusted, and are all closed."""
    tables, app.scenes = [scene for scene in app.scenes if isinstance(scene, PlayScene)], []
    lines = [f"{type(error).__name__}: {error}"[:200]]
    for table in tables:
        try:
            name = f"Rescued: {shelf.suggested_name(table.session)}"
            lines.append(f"The game is under Load, and in\n{shelf.save(table.session, name)}")
        except Exception as failure:  # it may be the game itself that is at fault
            lines.append(f"The game could not be saved again, but its autosave stands. {failure}")
    log = shelf.new_file(folders.logs(), "error", ".log")
    setting = (
        f"Python {platform.python_version()}, pygame-ce {pygame.__version__}, {platform.platform()}"
    )
    try:
        report = "".join([f"{setting}\n\n", *traceback.format_exception(error)])
        files.write_bytes(log, report.encode(errors="replace"))
        lines.append(f"The details are in\n{log}")
    except FileError as failure:
        lines.append(str(failure))
    return "\n".join(lines)
