"""Implements forming up: the lead ship goes on the start square, and the rest round it."""

from game.core.grid import Square
from game.rules.raid.actions import Place
from game.rules.raid.ships import FLEETS, Kind
from game.rules.raid.state import State


def unplaced(state: State) -> list[Kind]:
    placed = [ship.kind for ship in state.fleet(state.side)]
    return [kind for kind in FLEETS[state.side] if kind not in placed]


def free_berths(state: State) -> list[Square]:
    """Return where the side may still place a ship: its start, then farthest from port."""
    waters = state.waters
    astern = sorted(waters.berths(state.side), key=waters.to_port.__getitem__, reverse=True)
    return [square for square in (waters.starts[state.side], *astern) if not state.ship_on(square)]


def placements(state: State) -> list[Place]:
    start, free = state.waters.starts[state.side], free_berths(state)
    squares = [start] if start in free else free
    return [Place(kind, square) for kind in unplaced(state) for square in squares]


def suggested_formation(state: State) -> list[Place]:
    """Return a formation with the longest guns leading, and the rest out of the way astern."""
    berths = zip(unplaced(state), free_berths(state), strict=False)
    return [Place(kind, square) for kind, square in berths]
