"""Finds the portraits of the people whom a map names."""

from functools import cache
from zlib import crc32

from pygame import Surface

from game.client.base import assets
from game.client.board import figures, portraits
from game.client.ui.style import BLUE, BRASS, RED
from game.missions.mission import Person


@cache
def known() -> dict[str, str]:
    """Return the pictures by the names that a map may use. Its words never become a path."""
    busts = (path.stem for path in assets.SHEETS.glob("career/bust-*.webp"))
    crew = (path.stem for path in assets.SHEETS.glob("crew/[!.]*.webp"))
    found = {name: f"crew/{name}" for name in crew}
    return {name.removeprefix("bust-"): f"career/{name}" for name in busts} | found


def picture(person: Person) -> str:
    """Return the portrait that the map asks for, or else one that the name always picks."""
    strangers = (*figures.OFFICERS, *figures.MASTERS)
    stranger = strangers[crc32(person.name.encode()) % len(strangers)]
    return known().get(person.portrait) or known()[stranger]


def colour(person: Person | None) -> str:
    """Return red for a rival, and blue for anybody else."""
    return RED if person and person.is_rival else BLUE


def medallion(person: Person | None, size: int) -> Surface:
    """Return a speaker's face in its ring. The narrator has a scroll."""
    if not person:
        return assets.fitted("career/icon-scroll", size * 3 // 4, size * 3 // 4)
    return portraits.medallion(picture(person), size, colour(person), BRASS)
