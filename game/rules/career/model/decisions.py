"""Define the scenes, each of which holds up the day until the player has decided something."""

from typing import Literal

from msgspec import Struct

from game.rules.battle.state import Battle
from game.rules.career.data.enums import Building, Notable
from game.rules.career.model.inventory import Store
from game.rules.career.model.ships import Foe, Officer


class _Scene(Struct, frozen=True, kw_only=True, tag=True, tag_field="scene", omit_defaults=True):
    pass


class Storm(_Scene, frozen=True):
    pass


class Payday(_Scene, frozen=True):
    haven: bool


class Happening(_Scene, frozen=True):
    """Waits for a choice in a random event."""

    key: str


class PerkOffer(_Scene, frozen=True):
    """Waits for a choice among an officer, a relic and a fitting."""

    keys: tuple[str, ...]


class Encounter(_Scene, frozen=True):
    """Holds the enemy ships of a sighting, a fight, a boarding or a siege."""

    foes: tuple[Foe, ...]
    round: int = 0  # how many rounds are over
    dead: int = 0  # units that the pirates have lost
    diced: bool = False  # it has been left to the dice, under the option `fights=helm`

    @property
    def fighting(self) -> list[int]:
        """Return the indexes of the foes that are still in the fight."""
        return [mark for mark, foe in enumerate(self.foes) if foe.fate == "fighting"]

    @property
    def armed(self) -> list[int]:
        """Return the indexes of those still in the fight that will not flee."""
        return [mark for mark in self.fighting if not self.foes[mark].flees]


class Sighting(Encounter, frozen=True):
    pass


class Fight(Encounter, frozen=True):
    pass


class Helm(Encounter, frozen=True, kw_only=True):
    """Holds a fight in real time. The career's ships take their damage when it is over."""

    battle: Battle  # its first ship is the captain's
    marks: tuple[int, ...]  # the index among the foes of each of its other ships


class Boarding(Encounter, frozen=True, kw_only=True):
    mark: int  # the index of the foe


class Spoils(_Scene, frozen=True):
    """Holds the captured ships. The player deals with the first of them."""

    foes: tuple[Foe, ...]
    questioned: bool = False
    robbed: bool = False  # of cargo, under the option `prize_crews`
    pressed: bool = False  # likewise


class Duel(_Scene, frozen=True):
    """Holds a fight with a town's harbour guns."""

    cannons: int
    round: int = 0
    dead: int = 0


class Ashore(_Scene, frozen=True, kw_only=True):
    """Holds a party of the crew that has left the ship."""

    party: int
    space: str
    round: int = 0
    dead: int = 0


class Raid(Ashore, frozen=True, kw_only=True):
    sites: dict[Building, str]
    soldiers: int
    reinforced: int  # soldiers added each round; 0 once the garrison is broken
    commander: Officer
    bank: int
    at_home: tuple[Notable, ...]
    looted: tuple[Building, ...] = ()
    burned: tuple[Building, ...] = ()

    @property
    def broken(self) -> bool:
        """Return whether the garrison is beaten, which opens the town to looting."""
        return not self.reinforced


class Hunt(Ashore, frozen=True, kw_only=True):
    spot: str
    chest: Store | None = None  # once it is dug up
    warriors: int = 0  # units that bar the way


class Siege(Encounter, frozen=True, kw_only=True):
    """Holds a fight between the haven's guns and warships."""

    guns: int


class Assault(_Scene, frozen=True):
    """Holds a land attack on the haven: by marines, or by islanders if it has no commander."""

    attackers: int
    commander: Officer | None
    dead: int = 0
    parleyed: bool = False


class Jail(_Scene, frozen=True):
    town: str


class Reckoning(_Scene, frozen=True):
    """Makes the captain ask for a pardon at `town`, unless he is beached and can get a ship."""

    town: str
    cause: Literal["beached", "crippled", "last-light"]


Scene = (
    Storm | Payday | Happening | Sighting | Fight | Boarding | Spoils | Duel | Raid | Hunt | Siege
    | Assault | Jail | Reckoning | Helm | PerkOffer
)  # fmt: skip
