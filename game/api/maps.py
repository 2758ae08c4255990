"""Finding and reading maps."""

from os import PathLike
from pathlib import Path

from game.api import folders
from game.api.modes import mode_named
from game.core import files
from game.core.board import Board
from game.core.errors import FileError
from game.core.wording import did_you_mean


def shipped(mode: str) -> dict[str, Path]:
    """By stem, the defaults first."""
    defaults = mode_named(mode).default_maps.values()
    paths = sorted((folders.MAPS / mode).glob("*.tmx"), key=lambda p: (p.stem not in defaults, p))
    return {path.stem: path for path in paths}


def find(mode: str, wanted: str | PathLike[str] | None, players: int | None = None) -> Path:
    if wanted is None:
        defaults = mode_named(mode).default_maps
        return folders.MAPS / mode / f"{defaults[players or min(defaults)]}.tmx"
    known = shipped(mode)
    if isinstance(wanted, str) and wanted in known:
        return known[wanted]
    path = Path(wanted)
    if files.is_mere_name(path):
        hint = did_you_mean(path.stem, known) or f"; those are {', '.join(known)}"
        raise FileError(path, f"is neither a file nor a shipped map{hint}")
    return path


def read(path: Path) -> Board:
    from game.tiled import read_board  # here, because it brings pygame with it

    return read_board(path, folders.MAPS)
