"""Finds the ways that armies can march, and the attacks that they can make."""

from collections import deque

from msgspec.structs import replace

from game.client.modes.conquest.orders.tasks import March
from game.rules.conquest import transport
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.state import State
from game.rules.naval.ships import Ship


def roads_from(state: State, seat: int, origin: int) -> dict[int, list[int]]:
    """Return the shortest way that needs no fight to each land that has one, nearest first."""
    ways: dict[int, list[int]] = {origin: []}
    frontier = deque([origin])
    while frontier:
        land = frontier.popleft()
        for near in state.waters.lands[land].borders:
            if near not in ways and state.is_open(seat, near):
                ways[near] = [*ways[land], near]
                frontier.append(near)
    return ways


def land_route(state: State, seat: int, origin: int, goal: int) -> list[int]:
    """Return the lands on the shortest way that needs no fight, or an empty list."""
    return roads_from(state, seat, origin).get(goal, [])


def turns_to_march(state: State, march: March) -> int:
    """Return in how many turns a march crosses its last border. This turn is 0."""
    borders = len(land_route(state, march.seat, march.at, march.goal))
    return borders - (march.round < state.round)


def road_to_border(state: State, seat: int, origin: int, target: int) -> list[int]:
    """Return the shortest way to a land from which `target` can be attacked, or an empty list."""
    borders = state.waters.lands[target].borders
    return next((way for to, way in roads_from(state, seat, origin).items() if to in borders), [])


def free_armies(state: State, land: int) -> int:
    """Return how many armies can leave a land this turn and still have it held."""
    holding = state.holdings[land]
    return max(0, min(state.spare(land), holding.armies - (not holding.walls)))


def room_at(state: State, ship: Ship, port: int) -> int:
    """Return how many armies the ship could take aboard there, after landing any coins."""
    unloads = port == state.harbour(ship.seat) and not state.at_home(ship)
    return transport.room_for_armies(state, replace(ship, coins=()) if unloads else ship)


def landing_force(state: State, invasion: LandAction) -> int:
    ships = transport.invading_ships(state, invasion)
    return sum(transport.armies_able_to_land(state, ship) for ship in ships)


def strongest_attack(state: State, target: int) -> LandAction | None:
    """Return the attack or the landing that brings most armies against a land, or None."""
    lands, seat = state.waters.lands, state.turn.seat
    forces = {
        LandAction(LandVerb.ATTACK, lands[near].place, lands[target].place): free_armies(
            state, near
        )
        for near in lands[target].borders
        if state.holders[near] == seat
    }
    invasion = LandAction(LandVerb.INVADE, lands[target].place)
    forces[invasion] = landing_force(state, invasion)
    best = max(forces, key=forces.__getitem__)
    return best if forces[best] else None
