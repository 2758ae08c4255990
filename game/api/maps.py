"""Find and read maps."""

from os import PathLike
from pathlib import Path

from game.api import folders
from game.api.modes import MODES, mode_named
from game.core import files, saves
from game.core.board import Board
from game.core.errors import FileError
from game.core.wording import did_you_mean

SUFFIXES = (".tmx", ".tmj")


def shipped(mode: str) -> dict[str, Path]:
    """Return the paths of a mode's shipped maps by stem, with the defaults first."""
    defaults = mode_named(mode).default_maps.values()
    paths = sorted(
        (folders.MAPS / mode).glob("[!.]*.tmx"), key=lambda p: (p.stem not in defaults, p)
    )
    return {path.stem: path for path in paths}


def own() -> list[Path]:
    """List the maps of every game in the player's folder, or one folder down."""
    return files.find(folders.maps(), *SUFFIXES)


def find_user_map(word: Path) -> Path | None:
    """Return the player's map with this stem, or None if there is none or `word` is a path.

    Raise `FileError` if several match.
    """
    named = [path for path in own() if path.stem == str(word)] if files.is_mere_name(word) else []
    if len(named) > 1:
        raise FileError(word, f"may mean {' or '.join(map(str, named))}; give its path")
    return next(iter(named), None)


def is_map(path: Path) -> bool:
    """Return whether the file looks like a map rather than a save."""
    if path.suffix.lower() in SUFFIXES:
        return True
    data = files.ascii_only(files.read_bytes(path))
    return data.startswith(b"<") or (b'"tilewidth"' in data and saves.FORMAT.encode() not in data)


def unknown_mode(board: Board) -> str:
    """Return the error message for a board whose `mode` is missing or unknown."""
    found = f'is "{board.mode}"' if board.mode else "is not set"
    hint = did_you_mean(board.mode, MODES) or f"; it must be one of: {', '.join(MODES)}"
    typos = (
        f'; is "{name}" meant for it?' for name in board.properties if did_you_mean(name, ["mode"])
    )
    return f"map property: mode {found}{next(typos, hint)}"


def find(
    mode: str,
    wanted: str | PathLike[str] | None,
    players: int | None = None,
    preset: str = "classic",
) -> Path:
    """Return the path of the map named by a stem or a path, or of the mode's default map."""
    if wanted is None:
        return folders.MAPS / mode / f"{mode_named(mode).default_map(players, preset)}.tmx"
    known = shipped(mode)
    if isinstance(wanted, str) and wanted in known:
        return known[wanted]
    path = Path(wanted)
    if files.is_mere_name(path):
        if user_map := find_user_map(path):
            return user_map
        hint = did_you_mean(path.stem, known) or f"; those are {', '.join(known)}"
        raise FileError(path, f"is neither a file nor a shipped map{hint}")
    return path


def read(path: Path, faults: list[str] | None = None, notes: list[str] | None = None) -> Board:
    """Read a map. If `faults` is given, append to it the errors that can be read past.

    What the map has that the game ignores is appended to `notes`.
    """
    from game.tiled import read_board  # here, to keep start-up fast: it imports pygame

    return read_board(path, folders.MAPS, faults, notes)
