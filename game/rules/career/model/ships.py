"""Define the captain's ship, enemy ships and prizes."""

from typing import Literal

from msgspec import Struct

from game.rules.career.data.enums import FREIGHT, MORTAL, SEVERE, Calling, Nation, Rig, Ware
from game.rules.career.data.tables import SEA, SHIPS, Legend, ShipClass
from game.rules.career.data.tables.open_sea import VARIETY, Quirk
from game.rules.career.model import wording
from game.rules.career.model.inventory import Store


def tenths_lost(left: int, whole: int) -> int:
    return (whole - left) * 10 // whole if whole else 0


class BaseShip(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Holds what every ship has, with or without a crew."""

    name_id: str
    rig: Rig
    sails: int
    hull: int
    store: Store = Store()
    upgraded: bool = False  # every warship is upgraded
    rot: int = 0  # hull lost for good, by missing refits

    @property
    def name(self) -> str:
        return wording.name(self.name_id)

    @property
    def kind(self) -> ShipClass:
        return SHIPS[self.rig]

    @property
    def best_hull(self) -> int:
        """Return the most hull that a repair can restore."""
        return self.kind.strength - self.rot

    @property
    def berths(self) -> int:
        return self.kind.crew[self.upgraded]

    @property
    def torn(self) -> int:
        """Return how many whole tenths of the sails are lost."""
        return tenths_lost(self.sails, self.kind.strength)

    @property
    def holed(self) -> int:
        """Return how many whole tenths of the hull are lost."""
        return tenths_lost(self.hull, self.kind.strength)


class Prize(BaseShip, frozen=True, kw_only=True):
    """Describes a captured ship with no crew of its own."""

    refit_by: int | None = None  # set only for a former flagship
    hands: int = 0  # units of the crew who sailed her in, until they rejoin


class CrewedShip(BaseShip, frozen=True, kw_only=True):
    crew: int

    @property
    def free_berths(self) -> int:
        return self.berths - self.crew

    @property
    def guns(self) -> int:
        return self.kind.shots[self.upgraded]

    @property
    def silenced(self) -> str:
        """Return why the guns cannot fire, or "" if they can."""
        if 2 * self.crew < self.berths:
            return "With under half her crew, your ship cannot fire."
        return "" if self.store[Ware.POWDER] else "Your ship has no powder."

    @property
    def broadside(self) -> int:
        """Return how many shots the ship can fire this round."""
        return 0 if self.silenced else min(self.guns, self.store[Ware.POWDER])


class Ship(CrewedShip, frozen=True, kw_only=True):
    """Describes the captain's own ship."""

    loyalty: int
    refit_by: int
    upgrading: bool = False  # her hold is halved as soon as the work begins

    @property
    def hold(self) -> int:
        return self.kind.hold[self.upgraded or self.upgrading]

    def room_for(self, ware: Ware) -> int | None:
        """Return how many more of the ware will fit, or None if there is no limit."""
        if ware is Ware.POWDER:
            return self.kind.magazine - self.store[ware]
        return self.hold - self.store.freight if ware in FREIGHT else None

    def fits(self, ware: Ware, count: int) -> int:
        """Return as much of `count` as there is room for."""
        room = self.room_for(ware)
        return count if room is None else min(count, room)

    @property
    def damage(self) -> tuple[int, int]:
        """Return the points of sails and of hull that a repair would restore."""
        return self.kind.strength - self.sails, self.best_hull - self.hull


class Officer(Struct, frozen=True, omit_defaults=True):
    """Describes an enemy's leader. A skill is rolled when it first matters."""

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


class Foe(CrewedShip, frozen=True, kw_only=True):
    calling: Calling
    nation: Nation | None
    master: Officer
    spoiled: int = 0  # percent of her cargo
    fate: Literal["fighting", "struck", "sunk", "gone"] = "fighting"
    known_as: str = ""  # the key of her convoy, fleet, rival or hunter
    chest: int = 0  # gold, besides her coin
    trait: str = ""
    temper: str = ""
    hands: int = 0  # her full crew, if it is not that of her class
    cargo: Ware | None = None  # None is several kinds, which are rolled when she is taken
    laden: int = 0  # percent of her hold that `cargo` fills

    @property
    def quirks(self) -> tuple[Quirk, ...]:
        """Return her trait and her captain's temper, if she has them."""
        trait = (VARIETY.traits[self.trait],) if self.trait else ()
        return (*trait, VARIETY.tempers[self.temper]) if self.temper else trait

    @property
    def unearthly(self) -> bool:
        return self.calling in (Calling.GHOST, Calling.KRAKEN)

    @property
    def legend(self) -> Legend | None:
        return SEA.legends.get(self.calling)

    @property
    def berths(self) -> int:
        return self.hands or (self.legend.crew if self.legend else self.kind.crew[self.upgraded])

    @property
    def guns(self) -> int:
        if self.legend:
            return self.legend.shots
        extra = VARIETY.traits[self.trait].guns if self.trait else 0
        return extra + (self.kind.merchant_shots if self.flees else self.kind.shots[0])

    @property
    def flees(self) -> bool:
        return self.calling in (Calling.MERCHANT, Calling.TREASURE)

    @property
    def yields(self) -> bool:
        """Return whether she may give up before she is sunk or has no crew."""
        return self.flees or self.calling is Calling.PIRATE

    @property
    def trained(self) -> bool:
        return self.calling is not Calling.MERCHANT

    @property
    def fallen(self) -> int:
        """Return how many whole tenths of the crew are lost."""
        return tenths_lost(self.crew, self.berths)

    @property
    def title_ids(self) -> tuple[str, ...]:
        """Return the ids that `title` is made from: the calling, then any nation and class."""
        parts = (self.calling, self.nation, None if self.legend else self.rig)
        return tuple(str(part) for part in parts if part)

    @property
    def title(self) -> str:
        """Return the ship's description, such as "Spanish merchant Sloop"."""
        return wording.foe_title(*self.title_ids)
