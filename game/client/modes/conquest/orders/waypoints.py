"""Chooses the squares that a ship's task sends her to."""

from math import inf

from game.client.modes.conquest.orders.tasks import Blockade, Escort, Ferry, Task, Transport, Voyage
from game.core.board import Terrain
from game.core.grid import DIRECTIONS, Square
from game.rules.conquest import blockades, forts
from game.rules.conquest.state import State
from game.rules.naval import routes
from game.rules.naval.ships import Ship

_ESCORT_RANGE = 2  # squares from her charge


def goals(state: State, ship: Ship, task: Task) -> tuple[Square, ...]:
    """Return the squares that she is to make for now. A hunt has none, as it steers for a shot."""
    match task:
        case Voyage():
            return task.goals
        case Ferry(island):
            port = state.harbour(ship.seat) if ship.coins else island
            return () if port is None else berths(state, ship, port)
        case Transport(goal=goal, port=int(port)):
            return berths(state, ship, port, onward=goal)
        case Transport(goal=goal):
            return berths(state, ship, goal)
        case Blockade(land):
            return _stations_off(state, ship, land)
        case Escort(charge):
            return _stations_round(state, state.afloat[charge])
    return ()


def berths(state: State, ship: Ship, land: int, onward: int | None = None) -> tuple[Square, ...]:
    """Return a land's free beaches. Of two coasts, take the one on the way to `onward`."""
    world, beaches = state.waters, state.waters.lands[land].beaches
    if ship.square in beaches:
        return (ship.square,)
    if onward is not None and len(coasts := world.coasts(land)) > 1:
        there = routes.miles_to(state, ship, world.lands[onward].beaches)

        def detour(coast: list[Square]) -> float:
            here = routes.miles_to(state, ship, tuple(coast)).get(ship.square, inf)
            return here + min(there.get(beach, inf) for beach in coast)

        beaches = tuple(min(coasts, key=detour))
    return tuple(beach for beach in beaches if beach not in state.on) or beaches


def _stations_off(state: State, ship: Ship, land: int) -> tuple[Square, ...]:
    """Return the open sea that counts as off a coast, clear of an enemy's fort if any of it is."""
    world, fort = state.waters, state.holdings[land].fort
    sea = sorted(s for s in blockades.waters(world, land) if world.lanes.water[s] is Terrain.SEA)
    covered: set[Square] = set()
    if fort and fort.standing and state.is_enemy(ship.seat, land):
        covered.update(*forts.field_of_fire(world, fort.square, forts.longest_range(fort.card)))
    return tuple([square for square in sea if square not in covered] or sea)


def _stations_round(state: State, charge: Ship) -> tuple[Square, ...]:
    """Return the open sea round a ship, less what lies ahead of her and would bar her way."""
    lanes, grid, near = state.waters.lanes, state.waters.board.grid, {charge.square}
    for _ in range(_ESCORT_RANGE):
        near |= {square for each in near for square in lanes.around(each)}
    sea = sorted(s for s in near - {charge.square} if lanes.water[s] is Terrain.SEA)
    bow = grid.step(charge.square, DIRECTIONS[charge.heading]) or charge.square
    return tuple([s for s in sea if grid.gap(s, bow) > grid.gap(s, charge.square)] or sea)
