"""A copy of a shipped board, with all that it links to, for a player to draw over."""

import re
import shutil
from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.api import fleets, folders, maps
from game.api.modes import MODES
from game.core import files
from game.core.errors import FileError
from game.core.wording import slug

_SMALLER = {"conquest": "west-indies"}  # than the default
_NOT_LINKED = ("lessons", "puzzles", "title")


def copy(mode: str, title: str, into: Path | None = None) -> Path:
    """In a new folder of its own, so that nothing is ever overwritten."""
    source, stem = maps.find(mode, _SMALLER.get(mode)), slug(title)[:40] or "board"
    if stem in {*fleets.ready_made(), *(each for game in MODES for each in maps.shipped(game))}:
        stem = f"my-{stem}"  # or that name would mean the shipped one
    folder = (into or folders.maps()) / stem
    if files.exists(folder):
        raise FileError(folder, "is there already; choose another title")

    def unwanted(within: str, names: list[str]) -> list[str]:
        boards = [name for name in names if name.endswith(".tmx") and Path(within) == source.parent]
        return [*boards, *_NOT_LINKED]

    try:
        shutil.copytree(source.parent, folder, ignore=unwanted, copy_function=shutil.copyfile)
    except OSError as error:
        raise FileError.from_os(folder, "written", error) from None
    printable = "".join(letter for letter in title if letter.isprintable())
    text = re.sub(
        r'(name="title" value=)"[^"]*"',
        lambda found: found[1] + quoteattr(printable),
        files.read_text(source),
    )
    files.write_bytes(path := folder / f"{stem}.tmx", text.encode())
    return path
