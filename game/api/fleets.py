"""Find and read fleet files."""

from collections.abc import Mapping
from contextlib import suppress
from os import PathLike
from pathlib import Path

from game.api import folders
from game.core import files
from game.core.errors import FileError
from game.core.wording import did_you_mean, slug
from game.rules import skirmish
from game.rules.naval import fleet_file
from game.rules.skirmish.options import READY_MADE, Options


def ready_made() -> dict[str, Path]:
    """Return the paths of the shipped fleets that are offered to players, by stem."""
    return {path.stem: path for path in sorted(READY_MADE.glob("[!.]*.toml"))}


def shipped() -> dict[str, Path]:
    """Return those, and the retired fleets, which can still be asked for by name."""
    return {path.stem: path for path in sorted(READY_MADE.rglob("[!.]*.toml"))}


def saved() -> list[Path]:
    """List the fleet files in the player's folder, whether the game or a person wrote them."""
    folder = folders.fleets()
    names = sorted(entry.name for entry in files.visible(folder))
    return [folder / name for name in names if name.lower().endswith(".toml")]


def find(wanted: str | PathLike[str]) -> Path:
    """Return a fleet's file, given its stem, a saved fleet's own name, or a path."""
    known, path = {path.stem: path for path in saved()} | shipped(), Path(wanted)
    if isinstance(wanted, str) and wanted in known:
        return known[wanted]
    if not files.is_mere_name(path):
        return path
    for file in reversed(saved()):
        with suppress(FileError):
            if slug(fleet_file.read(file).fleet.name) == slug(path.stem):
                return file
    hint = did_you_mean(path.stem, known) or f"; those are {', '.join(known)}"
    raise FileError(path, f"is neither a file nor a fleet that the game has{hint}")


def load_into_options(given: Mapping[str, object]) -> Mapping[str, object]:
    """Return the options of Spanish Main, with each fleet's name or path replaced by the fleet."""
    if "fleets" not in given:
        return given
    others = skirmish.RULES.options({key: given[key] for key in given if key != "fleets"})
    assert isinstance(others, Options)
    named = given["fleets"]
    if isinstance(named, str):
        named = [name.strip() for name in named.split(",")]
    fleets = [
        fleet_file.read_legal(find(each), others.points)
        if each and isinstance(each, str | PathLike)
        else each or None
        for each in (named if isinstance(named, list | tuple) else [named])
    ]
    return {**given, "fleets": fleets}
