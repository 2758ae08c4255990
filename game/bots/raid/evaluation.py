"""Scores a position for the convoy.

Every ship is scored alone, by where it lies relative to the Treasure Ship and the port. So the
score of a position is a sum of look-ups, and a move changes only the terms it touches.
"""

from functools import lru_cache

from game.bots.raid.move_tables import MoveTables
from game.bots.raid.weights import Weights
from game.rules.raid.ships import RANGE, Kind, Side

Role = tuple[Side, Kind]
ROLES: list[Role] = [(side, kind) for side in Side for kind in Kind]


class Evaluator:
    def __init__(self, tables: MoveTables, weights: Weights) -> None:
        self._tables = tables
        self._weights = weights
        self._square_values: dict[int, list[list[int]]] = {}

    def square_values(self, treasure: int) -> list[list[int]]:
        """Return ships' values by role and square, with the Treasure Ship on `treasure`."""
        if treasure not in self._square_values:
            to_port = self._tables.to_port
            distances = list(zip(self._tables.distances(treasure), to_port, strict=True))
            voyage, distinct = to_port[treasure], set(distances)
            by_role = ({b: self._worth(role, *b, voyage) for b in distinct} for role in ROLES)
            self._square_values[treasure] = [[worth[b] for b in distances] for worth in by_role]
        return self._square_values[treasure]

    def _worth(self, role: Role, off: int, home: int, voyage: int) -> int:
        """Return the value of a ship `off` moves from the Treasure Ship and `home` from port."""
        side, kind = role
        weights, guns = self._weights, RANGE[kind]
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
def evaluator_for(tables: MoveTables, weights: Weights) -> Evaluator:
    return Evaluator(tables, weights)
