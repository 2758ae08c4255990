"""Works out who blockades a harbour, and from which squares."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.core.grid import Square
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State
from game.rules.conquest.world import World
from game.rules.naval.ships import Ship


class Blockade(NamedTuple):
    seat: int  # whose harbour it is
    land: int
    by: int
    ships: tuple[int, ...]
    masts: int
    guard: int  # the masts that the owner's side has there


@lru_cache(maxsize=128)
def waters(world: World, land: int) -> frozenset[Square]:
    """Return the squares from which a harbour in that land is blockaded, or guarded."""
    found = set(world.lands[land].beaches)
    for _ in range(NUMBERS.blockade_range):
        found |= {near for square in found for near in world.lanes.around(square)}
    return frozenset(found)


def ships_off(state: State, land: int) -> list[Ship]:
    """Return the ships that count off that land. One in fog or in shelter does not."""
    near = waters(state.waters, land)
    return [s for s in state.ships if s.square in near and s.masts and not state.out_of_reach(s)]


def of(state: State, seat: int) -> Blockade | None:
    """Return the blockade that would take the seat's tax if its turn began now, or None.

    Partners add up their masts. Of enemies with as many, the one with the oldest ship has it.
    """
    land = state.harbour(seat)
    if land is None or not state.waters.options.blockade:
        return None
    ships, masts = ships_off(state, land), Counter[int]()
    for ship in ships:
        masts[ship.seat] += ship.masts
    sides = {each: sum(masts[partner] for partner in state.partners(each)) for each in masts}
    guard = sum(masts[partner] for partner in state.partners(seat))
    enemies = [each for each in sides if state.hostile(seat, each) and sides[each] > guard]
    if not enemies:
        return None
    by = max(enemies, key=lambda each: (sides[each], masts[each]))
    squadron = tuple(ship.id for ship in ships if state.allied(ship.seat, by))
    return Blockade(seat, land, by, squadron, sides[by], guard)


def in_force(state: State) -> list[Blockade]:
    """Return every blockade, as the ships lie now."""
    seats = range(len(state.capitals))
    return [found for seat in seats if (found := of(state, seat))]
