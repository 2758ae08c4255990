"""Define a contract, and the captain's ledger of them."""

from msgspec import Struct

from game.rules.career.data.enums import Nation, Rig, Ware
from game.rules.career.data.tables.quests import CONTRACTS, ContractKind
from game.rules.career.model.ships import Foe


class Contract(Struct, frozen=True, kw_only=True, omit_defaults=True):
    key: str  # of its kind
    patron: str
    pay: int
    days: int  # allowed from the day that it is signed
    count: int = 1
    done: int = 0
    due: int = 0  # set when it is signed
    places: tuple[str, ...] = ()  # those still to be called at, or else the one place
    ware: Ware | None = None
    nation: Nation | None = None
    rig: Rig | None = None  # with `name_id`, the ship that is hunted
    name_id: str = ""  # or the key of a convoy, a rival or the hunter

    @property
    def kind(self) -> ContractKind:
        return CONTRACTS.kinds[self.key]

    def asks_for(self, foe: Foe) -> bool:
        """Return whether beating this ship would count towards it."""
        match self.kind.goal:
            case "take":
                return foe.nation is self.nation
            case "quarry":
                return (foe.name_id, foe.rig) == (self.name_id, self.rig)
            case "waylay":
                escort = self.kind.prey == "convoy" and not foe.flees
                return foe.known_as == self.name_id and not escort
        return False


class Ledger(Struct, frozen=True, omit_defaults=True):
    held: Contract | None = None
    offers: tuple[Contract, ...] = ()  # there are none while one is held
    streak: int = 0  # contracts kept in a row
    last: str = ""  # the kind that was signed last, which is not offered next
