"""Finds the player's voyages: the one that Continue resumes, and the one that a save is part of."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from game.api import folders
from game.core import files
from game.core.errors import FileError
from game.core.match import AnyMatch

if TYPE_CHECKING:
    from game.campaign import Voyage  # it loads the rules of Spanish Main


class Unfinished(NamedTuple):
    voyage: "Voyage"
    written: float


def any_stored() -> bool:
    return bool(files.visible(folders.voyages()))


def _readable() -> Iterator["Voyage"]:
    if not any_stored():
        return
    from game import campaign

    for path in campaign.begun():
        with suppress(FileError):  # the list of campaigns says why
            yield campaign.Voyage.open(campaign.read(path))


def latest() -> Unfinished | None:
    """Return the voyage that was played last, of those that are begun and not over."""
    found = []
    for voyage in _readable():
        if voyage.path and files.exists(voyage.path) and (voyage.under_way or not voyage.finished):
            written = voyage.path.parent.glob(f"{voyage.path.stem}.*json")
            with suppress(OSError):
                found += [Unfinished(voyage, file.stat().st_mtime) for file in written]
    return max(found, key=lambda each: each.written, default=None)


def playing(match: AnyMatch) -> "Voyage | None":
    """Return the voyage whose mission in progress this is, if there is one."""
    from game.campaign.voyage import CLIENT_KEY

    if CLIENT_KEY not in match.client:
        return None
    return next((voyage for voyage in _readable() if voyage.is_playing(match)), None)


def stars(voyage: "Voyage") -> int:
    return sum(voyage.record(stop).stars for stop in voyage.campaign.stops)


def missions_won(voyage: "Voyage") -> int:
    return sum(bool(voyage.record(stop).stars) for stop in voyage.campaign.stops)
