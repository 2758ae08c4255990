"""The hall of fame: the best careers that people have played on this computer."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.api import folders
from game.client import stored

KEPT = 10


class Name(Struct, frozen=True):
    career: int  # its seed, so that one career has one place however often it is replayed
    captain: str
    length: str
    skulls: int
    pardoned: bool
    gold: int  # left after the pardon, or else all that he had
    fate: str

    @property
    def rank(self) -> tuple[bool, int]:
        return self.pardoned, self.gold


class _Hall(Struct):
    version: Literal[1]
    names: list[Name]


def _path() -> Path:
    return folders.home() / "hall-of-fame.json"


def names() -> list[Name]:
    """The best first."""
    hall = stored.read(_path(), "hall of fame", _Hall)
    return hall.names if hall else []


def enter(name: Name) -> None:
    """A file that cannot be read is left as it is."""
    best = {
        (each.career, each.length): each
        for each in sorted([name, *names()], key=lambda each: each.rank)
    }
    hall = _Hall(1, sorted(best.values(), key=lambda each: each.rank, reverse=True)[:KEPT])
    stored.write(_path(), hall)
