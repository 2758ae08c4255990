"""Works out where a ship can sail and what it can hit."""

from collections.abc import Iterator

from game.core.grid import Square
from game.rules.raid.ships import Ship, Side
from game.rules.raid.state import State


def may_head_for(state: State, ship: Ship, square: Square) -> bool:
    """Return whether the ship is at sea, or `square` is the start by which it must leave."""
    return ship.at_sea or square == state.waters.starts[ship.side]


def voyage(state: State, ship: Ship) -> int:
    """Return the fewest moves that would bring the ship to port, with nothing in its way."""
    to_port = state.waters.to_port
    return to_port[ship.square] if ship.at_sea else 1 + to_port[state.waters.starts[ship.side]]


def sailings(state: State, ship: Ship) -> Iterator[Square]:
    """Yield the empty sea squares that the ship may sail to."""
    waters = state.waters
    taken = {other.square for other in state.ships}
    for square in waters.around(ship.square):
        if square in taken or not may_head_for(state, ship, square):
            continue
        if ship.side is Side.TREASURE or not waters.guns_forbid(ship.square, square):
            yield square


def field_of_fire(state: State, ship: Ship) -> Iterator[Square]:
    """Yield the squares in range along each line, as far as the first ship on it."""
    taken = {other.square for other in state.ships}
    for line in state.waters.lines(ship.square):
        for square in line[: ship.range]:
            if may_head_for(state, ship, square):
                yield square
            if square in taken:
                break


def targets(state: State, ship: Ship) -> list[Ship]:
    """Return the enemy ships that the ship can fire on."""
    covered = set(field_of_fire(state, ship))
    return [other for other in state.ships if other.side != ship.side and other.square in covered]


def threats(state: State, ship: Ship) -> list[Ship]:
    """Return the enemy ships that can fire on the ship."""
    return [enemy for enemy in state.fleet(ship.side.enemy) if ship in targets(state, enemy)]
