"""What a position is worth to the convoy.

Every ship is judged alone, by where she lies relative to the Treasure Ship and the port. So the
worth of a position is a sum of look-ups, and a move changes only the terms it touches.
"""

from functools import lru_cache
from typing import NamedTuple

from game.bots.raid.soundings import Soundings
from game.rules.raid.ships import RANGE, Kind, Side

Role = tuple[Side, Kind]
ROLES: list[Role] = [(side, kind) for side in Side for kind in Kind]


class Doctrine(NamedTuple):
    """Weights, found by self-play. Distances are sailing moves round land."""

    hulls: tuple[int, ...] = (0, 285, 430, 490)  # a ship's worth, by her range
    harbour: int = 55  # lost while she has not put to sea
    treasure: int = 500  # makes the opening about level, so a stand-off can be weighed against it
    voyage: int = 32  # for each move that the Treasure Ship is from port
    landfall: int = 240  # her last moves count for more

    escort_close: int = 20  # for each move that an escort strays
    escort_route: int = 5  # for each move that calling on her would add to the voyage
    escort_ahead: int = 15  # for each move that she is from port

    pirate_close: int = 8
    pirate_route: int = 10
    pirate_ahead: int = 0
    pirate_astern: int = 26  # for each move that she is too late to cut the Treasure Ship off
    pirate_alongside: int = 50  # for each of the last two moves towards her prey

    pride: int = 200  # how much worse than level a stand-off seems


class Judgement:
    def __init__(self, soundings: Soundings, doctrine: Doctrine) -> None:
        self._soundings = soundings
        self._doctrine = doctrine
        self._posts: dict[int, list[list[int]]] = {}

    def posts(self, treasure: int) -> list[list[int]]:
        """With the Treasure Ship on that square: by role, a ship's worth on every square."""
        if treasure not in self._posts:
            to_port = self._soundings.to_port
            bearings = list(zip(self._soundings.distances(treasure), to_port, strict=True))
            voyage, distinct = to_port[treasure], set(bearings)
            by_role = ({b: self._worth(role, *b, voyage) for b in distinct} for role in ROLES)
            self._posts[treasure] = [[worth[b] for b in bearings] for worth in by_role]
        return self._posts[treasure]

    def _worth(self, role: Role, off: int, home: int, voyage: int) -> int:
        """Of a ship `off` moves from the Treasure Ship and `home` from port."""
        side, kind = role
        weights, guns = self._doctrine, RANGE[kind]
        detour = off + home - voyage
        if kind is Kind.TREASURE:
            return weights.treasure - weights.voyage * voyage + weights.landfall // (voyage + 1)
        if side is Side.TREASURE:
            return (
                weights.hulls[guns]
                - weights.escort_close * max(0, off - 2)
                - weights.escort_route * detour
                - weights.escort_ahead * home
            )
        late = home - guns - voyage + 2
        return -(
            weights.hulls[guns]
            - weights.pirate_close * max(off, guns + 1)
            - weights.pirate_route * detour
            - weights.pirate_ahead * home
            - weights.pirate_astern * min(4, max(0, late))
            + weights.pirate_alongside * min(2, max(0, 4 - off))
        )


@lru_cache(maxsize=4)
def judgement_of(soundings: Soundings, doctrine: Doctrine) -> Judgement:
    return Judgement(soundings, doctrine)
