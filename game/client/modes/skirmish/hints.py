"""Names what a hint tells a ship to make for."""

from game.bots.skirmish.goals import port_for
from game.missions.aims import aims_of
from game.rules.naval.ships import Ship
from game.rules.skirmish.state import State


def hinted_goal(state: State, ship: Ship) -> str:
    """Return the name of an island, or of a mission's zone or ship. It is empty if she has none."""
    if state.mission:
        board = state.waters.board
        aims = aims_of(board, state.mission, state.allied(0, ship.seat))
        if course := aims.courses.get(ship.id):
            zones = (z for z in board.all("zone") if course[0] in (z.covers or [z.square]))
            return next((zone.name for zone in zones), "")
        if not aims.gold:
            others = [state.afloat[id] for id in aims.follows.get(ship.id, ())]
            others.sort(key=lambda other: board.grid.gap(ship.square, other.square))
            return others[0].name if others else ""
    port = port_for(state, ship)
    return "" if port is None else state.waters.islands[port].name
