"""Saves the game and writes a log file after an unexpected error."""

import platform
import traceback

import pygame

from game.api import folders
from game.client.app.app import App
from game.client.session import save_slots
from game.core import files
from game.core.errors import FileError


def rescue(app: App, error: Exception) -> str:
    """Save open games, log the error, close every scene, and return what to tell the player."""
    games, app.scenes = [scene.session_to_save for scene in app.scenes], []
    lines = [f"{type(error).__name__}: {error}"[:200]]
    for session in filter(None, games):
        try:
            name = f"Rescued: {save_slots.suggested_name(session)}"
            lines.append(f"The game is under Load, and in\n{save_slots.save(session, name)}")
        except Exception as failure:  # it may be the game itself that is at fault
            lines.append(f"The game could not be saved again, but its autosave stands. {failure}")
    return "\n".join([*lines, write_log("".join(traceback.format_exception(error)))])


def write_log(details: str) -> str:
    """Write a log file, and return words that say where it is or why it is not."""
    log = save_slots.new_file(folders.logs(), "error", ".log")
    versions = (
        f"Python {platform.python_version()}, pygame-ce {pygame.__version__}, {platform.platform()}"
    )
    try:
        files.write_bytes(log, f"{versions}\n\n{details}".encode(errors="replace"))
    except FileError as failure:
        return str(failure)
    return f"The details are in\n{log}"
