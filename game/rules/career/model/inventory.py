"""Define the inventory of a ship, a prize, the stash or the haven."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from game.rules.career.data.enums import FREIGHT, VALUABLES, Ware
from game.rules.career.data.tables import PORT
from game.rules.career.model import wording

# Asking an enum for its members is slow, and a store is read very often.
_WARES, _MAP = tuple(Ware), Ware.TREASURE_MAP
_WORTH = {ware: PORT.sells.get(ware, 1) for ware in VALUABLES}


class Store(Struct, frozen=True, omit_defaults=True):
    """Holds counts of wares, and treasure maps. Every method returns a new store."""

    wares: dict[Ware, int] = {}  # never changed in place
    maps: tuple[str, ...] = ()  # the cove that each Treasure Map names

    def __getitem__(self, ware: Ware) -> int:
        return len(self.maps) if ware is _MAP else self.wares.get(ware, 0)

    def __bool__(self) -> bool:
        return bool(self.wares or self.maps)

    def __add__(self, other: "Store") -> "Store":
        return Store(self.plus(other.wares).wares, self.maps + other.maps)

    def plus(self, changes: Mapping[Ware, int]) -> "Store":
        """Return the store with these amounts added. Maps name places, so add those with `+`."""
        wares = self.wares | {ware: self[ware] + change for ware, change in changes.items()}
        return Store({ware: count for ware, count in wares.items() if count}, self.maps)

    def split(self, ware: Ware, count: int) -> tuple["Store", "Store"]:
        """Return what is left and what is taken. The newest maps are taken first."""
        if ware is Ware.TREASURE_MAP:
            kept = len(self.maps) - count
            return Store(self.wares, self.maps[:kept]), Store({}, self.maps[kept:])
        return self.plus({ware: -count}), Store().plus({ware: count})

    def only(self, wares: Iterable[Ware]) -> "Store":
        wanted = tuple(wares)
        kept = {ware: self.wares[ware] for ware in wanted if ware in self.wares}
        return Store(kept, self.maps if Ware.TREASURE_MAP in wanted else ())

    def without(self, wares: Iterable[Ware]) -> "Store":
        left_out = tuple(wares)
        return self.only(ware for ware in (*self.wares, Ware.TREASURE_MAP) if ware not in left_out)

    def without_map(self, cove: str) -> "Store":
        at = self.maps.index(cove)
        return Store(self.wares, self.maps[:at] + self.maps[at + 1 :])

    def held(self, among: Iterable[Ware] = _WARES) -> list[Ware]:
        """Return those of the wares of which there is at least one."""
        return [ware for ware in among if self[ware]]

    @property
    def freight(self) -> int:
        """Return how much of a ship's hold the store fills."""
        return sum(count for ware, count in self.wares.items() if ware in FREIGHT)

    @property
    def wealth(self) -> int:
        """Return its worth as a bribe: the gold, plus jewels and items at Nassau's prices."""
        worth = sum(count * _WORTH.get(ware, 0) for ware, count in self.wares.items())
        return worth + len(self.maps) * _WORTH[_MAP]

    @property
    def counts(self) -> dict[str, int]:
        """Return how many there are of each ware held, by its id. Maps are only counted."""
        return {str(ware): self[ware] for ware in self.held()}

    def __str__(self) -> str:
        return wording.cargo(self.counts)
