"""Everything that can hold up the day until the captain has decided."""

from typing import Literal

from msgspec import Struct

from game.rules.career.ships import Foe, Officer
from game.rules.career.store import Store
from game.rules.career.terms import Building, Notable


class _Scene(Struct, frozen=True, kw_only=True, tag=True, tag_field="scene", omit_defaults=True):
    pass


class Storm(_Scene, frozen=True):
    pass


class Payday(_Scene, frozen=True):
    haven: bool


class Happening(_Scene, frozen=True):
    key: str


class Encounter(_Scene, frozen=True):
    foes: tuple[Foe, ...]
    round: int = 0  # those that are over
    dead: int = 0  # units that the pirates have lost

    @property
    def fighting(self) -> list[int]:
        return [mark for mark, foe in enumerate(self.foes) if foe.fate == "fighting"]


class Sighting(Encounter, frozen=True):
    pass


class Fight(Encounter, frozen=True):
    pass


class Boarding(Encounter, frozen=True, kw_only=True):
    mark: int  # which foe


class Spoils(_Scene, frozen=True):
    """The first of the ships is being dealt with."""

    foes: tuple[Foe, ...]
    questioned: bool = False


class Duel(_Scene, frozen=True):
    """With a town's harbour guns."""

    cannons: int
    round: int = 0
    dead: int = 0


class Ashore(_Scene, frozen=True, kw_only=True):
    """A party of the ship's crew, away from her."""

    party: int
    space: str
    round: int = 0
    dead: int = 0


class Raid(Ashore, frozen=True, kw_only=True):
    sites: dict[Building, str]
    soldiers: int
    reinforced: int  # each round; 0 once the garrison is broken
    commander: Officer
    bank: int
    at_home: tuple[Notable, ...]
    looted: tuple[Building, ...] = ()
    burned: tuple[Building, ...] = ()

    @property
    def broken(self) -> bool:
        return not self.reinforced


class Hunt(Ashore, frozen=True, kw_only=True):
    spot: str
    chest: Store | None = None  # once it is dug up
    warriors: int = 0  # who bar the way


class Siege(Encounter, frozen=True, kw_only=True):
    """The haven's guns against warships."""

    guns: int


class Assault(_Scene, frozen=True):
    """On the haven, by marines, or from inland if it has no commander."""

    attackers: int
    commander: Officer | None
    dead: int = 0
    parleyed: bool = False


class Jail(_Scene, frozen=True):
    town: str


class Reckoning(_Scene, frozen=True):
    """The captain must give himself up at that town, unless he is beached and can buy a Sloop."""

    town: str
    cause: Literal["beached", "crippled", "last-light"]


Scene = (
    Storm | Payday | Happening | Sighting | Fight | Boarding | Spoils | Duel | Raid | Hunt | Siege
    | Assault | Jail | Reckoning
)  # fmt: skip
