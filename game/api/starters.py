"""Copy a shipped map, with all that it links to, for a player to edit."""

import re
import shutil
from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.api import fleets, folders, maps
from game.api.modes import MODES
from game.core import files
from game.core.errors import FileError
from game.core.wording import is_text, slug

# Where the default map is too large to start from, or too bare.
_STARTER_MAPS = {"conquest": "west-indies", "duel": "kings-narrows"}
_NOT_LINKED = ("lessons", "puzzles", "title")
_WINDOWS_DEVICE = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)[0-9]")  # no file can have such a name


def copy(mode: str, title: str, into: Path | None = None) -> Path:
    """Copy the starter into a new folder, overwriting nothing, and return the map's path."""
    source, stem = maps.find(mode, _STARTER_MAPS.get(mode)), slug(title)[:40] or "board"
    shipped = {*fleets.shipped(), *(each for game in MODES for each in maps.shipped(game))}
    if stem in shipped or _WINDOWS_DEVICE.fullmatch(stem):  # on every system, as maps are shared
        stem = f"my-{stem}"
    folder = (into or folders.maps()) / stem
    if files.exists(folder):
        raise FileError(folder, "is there already; choose another title")

    def ignored(directory: str, names: list[str]) -> list[str]:
        boards = [
            name for name in names if name.endswith(".tmx") and Path(directory) == source.parent
        ]
        return [*boards, *_NOT_LINKED]

    try:
        shutil.copytree(source.parent, folder, ignore=ignored, copy_function=shutil.copyfile)
    except OSError as error:
        raise FileError.from_os(folder, "written", error) from None
    printable = "".join(filter(is_text, title))
    text = re.sub(
        r'(name="title" value=)"[^"]*"',
        lambda found: found[1] + quoteattr(printable),
        files.read_text(source),
    )
    files.write_bytes(path := folder / f"{stem}.tmx", text.encode())
    return path
