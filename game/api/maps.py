"""Finding and reading maps."""

from contextlib import suppress
from os import PathLike
from pathlib import Path

from game.api import folders
from game.api.modes import MODES, mode_named
from game.core import files, saves
from game.core.board import Board
from game.core.errors import FileError
from game.core.wording import did_you_mean

_SUFFIXES = (".tmx", ".tmj")


def shipped(mode: str) -> dict[str, Path]:
    """By stem, the defaults first."""
    defaults = mode_named(mode).default_maps.values()
    paths = sorted((folders.MAPS / mode).glob("*.tmx"), key=lambda p: (p.stem not in defaults, p))
    return {path.stem: path for path in paths}


def own() -> list[Path]:
    """Those in the player's folder, or in a folder of it. They may be of any game."""
    folder, found = folders.maps(), list[Path]()
    with suppress(OSError):
        found += [path for path in (*folder.glob("*"), *folder.glob("*/*")) if path.is_file()]
    return sorted(path for path in found if path.suffix.lower() in _SUFFIXES)


def own_named(word: Path) -> Path | None:
    """By its stem, if that word is no file here."""
    named = [path for path in own() if path.stem == str(word)] if files.is_mere_name(word) else []
    if len(named) > 1:
        raise FileError(word, f"may mean {' or '.join(map(str, named))}; give its path")
    return next(iter(named), None)


def is_map(path: Path) -> bool:
    """As against a save."""
    if path.suffix.lower() in _SUFFIXES:
        return True
    text = files.read_text(path)
    return text.lstrip().startswith("<") or ('"tilewidth"' in text and saves.FORMAT not in text)


def unknown_mode(board: Board) -> str:
    found = f'is "{board.mode}"' if board.mode else "is not set"
    hint = did_you_mean(board.mode, MODES) or f"; it must be one of: {', '.join(MODES)}"
    slips = (
        f'; is "{name}" meant for it?' for name in board.properties if did_you_mean(name, ["mode"])
    )
    return f"map property: mode {found}{next(slips, hint)}"


def find(mode: str, wanted: str | PathLike[str] | None, players: int | None = None) -> Path:
    if wanted is None:
        defaults = mode_named(mode).default_maps
        return folders.MAPS / mode / f"{defaults[players or min(defaults)]}.tmx"
    known = shipped(mode)
    if isinstance(wanted, str) and wanted in known:
        return known[wanted]
    path = Path(wanted)
    if files.is_mere_name(path):
        if ours := own_named(path):
            return ours
        hint = did_you_mean(path.stem, known) or f"; those are {', '.join(known)}"
        raise FileError(path, f"is neither a file nor a shipped map{hint}")
    return path


def read(path: Path, faults: list[str] | None = None) -> Board:
    """Given `faults`, it adds to them what it can read past."""
    from game.tiled import read_board  # here, because it brings pygame with it

    return read_board(path, folders.MAPS, faults)
