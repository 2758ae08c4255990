"""Reads and writes a player's progress through a campaign."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.campaign.fleet import KeptShip, as_fleet
from game.core import files, saves
from game.core.errors import FileError
from game.core.validation import plainly
from game.missions.mission import MOST_STARS

FORMAT = "fourwinds-voyage"
VERSION = 1

_Count = Annotated[int, Meta(ge=0)]


class Record(Struct, frozen=True):
    """Holds how a player has fared in one mission."""

    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] = 0  # the most so far; 0 until it is won
    tries: _Count = 0


class UnderWay(Struct, frozen=True):
    """Names the mission in progress, whose game is in a save beside the progress."""

    mission: str
    seed: int


class Progress(Struct, frozen=True):
    gold: _Count
    ships: tuple[KeptShip, ...]
    records: dict[str, Record] = {}  # by mission, with the one last begun at the end
    under_way: UnderWay | None = None

    def faults(self) -> Iterator[str]:
        fleet = as_fleet(self.ships)
        yield from fleet.faults(fleet.cost)
        yield from (f"{each.name} has no sails" for each in self.ships if each.card.is_battery)


class NewerVersion(FileError):
    """Reports progress that a later Four Winds wrote, which must be left alone."""


def spare_of(path: Path) -> Path:
    """Return where the file is kept as it was before its last change."""
    return path.with_suffix(".previous.json")


def read(path: Path) -> Progress:
    """Read progress. Raise `FileError` if it is damaged, or `NewerVersion`."""
    content = files.read_json(path, "Four Winds voyage")
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise FileError(path, "is not a Four Winds voyage")
    if isinstance(version := content.get("version"), int) and version > VERSION:
        cause = f"was saved by a newer Four Winds (format version {version}); update to open it"
        raise NewerVersion(path, cause)
    if version != VERSION or content.get("checksum") != saves.checksum(content):
        raise FileError(path, "is damaged or was edited: its checksum does not match")
    try:
        progress = msgspec.convert(content, Progress)
    except msgspec.ValidationError as error:
        raise FileError(path, f"was edited: {plainly(error)}") from None
    if faults := [f"was edited: {fault}" for fault in progress.faults()]:
        raise FileError(path, *faults)
    return progress


def load(path: Path) -> tuple[Progress, FileError | None]:
    """Read progress, or else its spare. Also return what is wrong, if the spare was needed."""
    try:
        return read(path), None
    except NewerVersion:
        raise
    except FileError as error:
        with suppress(FileError):
            return read(spare_of(path)), error
        raise


def peek(path: Path) -> Progress | None:
    """Return the file's progress, or None if it is missing or damaged. Raise `NewerVersion`."""
    try:
        return read(path)
    except NewerVersion:
        raise
    except FileError:
        return None


def write(path: Path, progress: Progress) -> None:
    """Write progress, keeping the last as a spare. A failure leaves the old file whole.

    A damaged file is kept under another name, and a newer one raises `NewerVersion`.
    """
    spare = spare_of(path)
    if last := peek(path):
        try:
            read(spare)
        except FileError:
            files.set_aside(spare, "damaged")
        files.write_bytes(spare, _encoded(last))
    else:
        files.set_aside(path, "damaged")
    files.write_bytes(path, _encoded(progress))


def _encoded(progress: Progress) -> bytes:
    content = {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(progress)}
    return msgspec.json.encode(content | {"checksum": saves.checksum(content)}) + b"\n"
