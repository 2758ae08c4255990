"""Define the named ships that are seen on the chart: passages, and the hunter."""

from msgspec import Struct

from game.rules.career.data.tables.open_sea import PASSAGES, Quarry
from game.rules.career.model import wording
from game.rules.career.model.ships import Foe


class Passage(Struct, frozen=True):
    """Describes the voyage of a convoy, a treasure fleet or a rival."""

    key: str  # its row in passages.toml
    kind: Quarry
    route: tuple[str, ...]
    sails_on: int  # its first day in the first zone of its route
    foes: tuple[Foe, ...]

    @property
    def name(self) -> str:
        return wording.name(self.key)

    @property
    def last_day(self) -> int:
        return self.sails_on + len(self.route) * PASSAGES.pace - 1

    def zone_on(self, day: int) -> str | None:
        """Return where it is on that day, or None if it is not at sea."""
        at_sea = self.sails_on <= day <= self.last_day
        return self.route[(day - self.sails_on) // PASSAGES.pace] if at_sea else None


class Hunter(Struct, frozen=True, omit_defaults=True):
    """Describes the officer who pursues the captain."""

    key: str  # his row in passages.toml
    beaten: int = 0  # how many times
    zone: str | None = None  # None while he is not at sea
    ship: Foe | None = None  # set while he is at sea
    until: int = 0  # at sea, the day on which he gives up; otherwise the first on which he may sail
    lies_until: int = 0  # he has lost the scent before this day
    warned: bool = False  # the captain has been told that he is near

    @property
    def name(self) -> str:
        return wording.name(self.key)
