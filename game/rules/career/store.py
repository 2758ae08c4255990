"""What a ship, a prize, the stash or the haven holds."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from game.rules.career.tables import PORT
from game.rules.career.terms import FREIGHT, VALUABLES, Ware

# Asking an enum for its members is slow, and a store is read very often.
_WARES, _MAP = tuple(Ware), Ware.TREASURE_MAP


class Store(Struct, frozen=True, omit_defaults=True):
    wares: dict[Ware, int] = {}  # never changed in place
    maps: tuple[str, ...] = ()  # the cove that each Treasure Map names

    def __getitem__(self, ware: Ware) -> int:
        return len(self.maps) if ware is _MAP else self.wares.get(ware, 0)

    def __bool__(self) -> bool:
        return bool(self.wares or self.maps)

    def __add__(self, other: "Store") -> "Store":
        return Store(self.plus(other.wares).wares, self.maps + other.maps)

    def plus(self, changes: Mapping[Ware, int]) -> "Store":
        """Maps are not counted out like this, since each names a place."""
        wares = self.wares | {ware: self[ware] + change for ware, change in changes.items()}
        return Store({ware: count for ware, count in wares.items() if count}, self.maps)

    def split(self, ware: Ware, count: int) -> tuple["Store", "Store"]:
        """What is left, and what is taken. Of maps, the newest are taken."""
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
        return [ware for ware in among if self[ware]]

    @property
    def freight(self) -> int:
        return sum(count for ware, count in self.wares.items() if ware in FREIGHT)

    @property
    def wealth(self) -> int:
        """What it is worth to a governor: gold, and jewels and items at Nassau's prices."""
        return sum(self[ware] * PORT.sells.get(ware, 1) for ware in VALUABLES)

    def __str__(self) -> str:
        return ", ".join(ware.counted(self[ware]) for ware in self.held()) or "nothing"
