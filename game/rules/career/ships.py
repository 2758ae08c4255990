"""The captain's ship, the ships she meets, and those she has taken."""

from typing import Literal

from msgspec import Struct

from game.rules.career.store import Store
from game.rules.career.tables import SEA, SHIPS, Legend, ShipClass
from game.rules.career.terms import FREIGHT, MORTAL, SEVERE, Calling, Nation, Rig, Ware


def tenths_lost(left: int, whole: int) -> int:
    return (whole - left) * 10 // whole if whole else 0


class Hulled(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    rig: Rig
    sails: int
    hull: int
    store: Store = Store()
    upgraded: bool = False  # as every warship is
    rot: int = 0  # hull lost for good, by missing refits

    @property
    def kind(self) -> ShipClass:
        return SHIPS[self.rig]

    @property
    def best_hull(self) -> int:
        return self.kind.strength - self.rot

    @property
    def berths(self) -> int:
        return self.kind.crew[self.upgraded]

    @property
    def torn(self) -> int:
        return tenths_lost(self.sails, self.kind.strength)

    @property
    def holed(self) -> int:
        return tenths_lost(self.hull, self.kind.strength)


class Prize(Hulled, frozen=True, kw_only=True):
    """A ship with nobody of her own aboard."""

    refit_by: int | None = None  # only one that has been the captain's is already counting


class Crewed(Hulled, frozen=True, kw_only=True):
    crew: int

    @property
    def free_berths(self) -> int:
        return self.berths - self.crew

    @property
    def guns(self) -> int:
        return self.kind.shots[self.upgraded]

    @property
    def silenced(self) -> str:
        """Why her guns cannot fire, if they cannot."""
        if 2 * self.crew < self.berths:
            return "With under half her crew, your ship cannot fire."
        return "" if self.store[Ware.POWDER] else "Your ship has no powder."

    @property
    def broadside(self) -> int:
        return 0 if self.silenced else min(self.guns, self.store[Ware.POWDER])


class Ship(Crewed, frozen=True, kw_only=True):
    loyalty: int
    refit_by: int
    upgrading: bool = False  # her hold is halved as soon as the work begins

    @property
    def hold(self) -> int:
        return self.kind.hold[self.upgraded or self.upgrading]

    def room_for(self, ware: Ware) -> int | None:
        """None where there is no limit."""
        if ware is Ware.POWDER:
            return self.kind.magazine - self.store[ware]
        return self.hold - self.store.freight if ware in FREIGHT else None

    def fits(self, ware: Ware, count: int) -> int:
        room = self.room_for(ware)
        return count if room is None else min(count, room)

    @property
    def damage(self) -> tuple[int, int]:
        """The points of sails and of hull that a repair would make good."""
        return self.kind.strength - self.sails, self.best_hull - self.hull


class Officer(Struct, frozen=True, omit_defaults=True):
    """An enemy's leader. A skill is rolled when it first matters."""

    seamanship: int = 0
    swordsmanship: int | None = None
    tactics: int = 0
    wounds: int = 0

    @property
    def down(self) -> bool:
        return self.wounds >= SEVERE

    @property
    def dead(self) -> bool:
        return self.wounds >= MORTAL

    def skill(self, name: Literal["seamanship", "swordsmanship", "tactics"]) -> int:
        return 0 if self.down else getattr(self, name) or 0


class Foe(Crewed, frozen=True, kw_only=True):
    calling: Calling
    nation: Nation | None
    master: Officer
    spoiled: int = 0  # percent of her cargo
    fate: Literal["fighting", "struck", "sunk", "gone"] = "fighting"

    @property
    def legend(self) -> Legend | None:
        return SEA.legends.get(self.calling)

    @property
    def berths(self) -> int:
        return self.legend.crew if self.legend else self.kind.crew[self.upgraded]

    @property
    def guns(self) -> int:
        if self.legend:
            return self.legend.shots
        return self.kind.merchant_shots if self.flees else self.kind.shots[0]

    @property
    def flees(self) -> bool:
        return self.calling in (Calling.MERCHANT, Calling.TREASURE)

    @property
    def trained(self) -> bool:
        return self.calling is not Calling.MERCHANT

    @property
    def fallen(self) -> int:
        return tenths_lost(self.crew, self.berths)

    @property
    def title(self) -> str:
        """What the lookout calls her."""
        if not self.nation:
            return "Ghost Ship" if self.calling is Calling.GHOST else "sea monster"
        what = {Calling.MERCHANT: f"merchant {self.rig.label}", Calling.TREASURE: "Treasure Ship"}
        return f"{self.nation.adjective} {what.get(self.calling, f'navy {self.rig.label}')}"
