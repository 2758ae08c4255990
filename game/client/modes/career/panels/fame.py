"""Stores the hall of fame: the best careers that have been played on this computer."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.api import folders
from game.client.session import json_store
from game.client.session.session import Session

KEPT = 10


class Name(Struct, frozen=True):
    career: int  # its seed
    captain: str
    length: str
    skulls: int
    pardoned: bool
    gold: int  # left after the pardon, or else all that he had
    fate: str
    game_id: str = ""  # so that one career has one place, however often it is loaded

    @property
    def rank(self) -> tuple[bool, int]:
        return self.pardoned, self.gold


class _Hall(Struct):
    version: Literal[1]
    names: list[Name]


def _path() -> Path:
    return folders.home() / "hall-of-fame.json"


def names() -> list[Name]:
    """Return the careers in the hall, the best first."""
    hall = json_store.read(_path(), "hall of fame", _Hall)
    return hall.names if hall else []


def enter(name: Name, session: Session) -> None:
    """Add a career, keeping its best result. Raise `FileError` and leave an unreadable file."""
    earlier = names()
    same = [
        each
        for each in earlier
        if each.length == name.length and session.is_recorded_as(each.game_id, each.career)
    ]
    best = [
        *(each for each in earlier if each not in same),
        max([*same, name], key=lambda each: each.rank),
    ]
    hall = _Hall(1, sorted(best, key=lambda each: each.rank, reverse=True)[:KEPT])
    json_store.write(_path(), hall)
