"""Moves and turns a ship by her order, her rig and the wind."""

from itertools import pairwise

from msgspec.structs import replace

from game.core.board import Terrain
from game.rules.battle.geometry import CIRCLE, HALF, clamp, offset, turn
from game.rules.battle.numbers import RIGS, SAILING
from game.rules.battle.orders import Order, Sail
from game.rules.battle.state import Battle, Ship, Wind


def _polar(marks: tuple[int, ...]) -> tuple[int, ...]:
    span = HALF // (len(marks) - 1)
    half = [low + (high - low) * n // span for low, high in pairwise(marks) for n in range(span)]
    return (*half, marks[-1], *half[:0:-1])


# Percent of her best speed, by rig and then by her heading less the wind's origin.
POLARS = {rig: _polar(marks) for rig, marks in RIGS.items()}


def point_of_sail(ship: Ship, wind: Wind, heading: int | None = None) -> int:
    """Return the percent of her best speed that her rig gives on a heading, or on her own."""
    off_the_wind = (ship.heading if heading is None else heading) - wind.origin
    return POLARS[ship.design.rig][off_the_wind % CIRCLE]


def off_the_wind(ship: Ship, wind: Wind) -> int:
    """Return the turn from her heading to the wind's origin: 0 is head to wind."""
    return turn(ship.heading, wind.origin)


def top_speed(ship: Ship, wind: Wind) -> int:
    """Return the speed that she would reach on her best point of sailing, as she is now."""
    canvas = _between(SAILING.battle_speed, 100, ship.canvas)
    rigging = _between(SAILING.bare_speed, 100, _rigging(ship))
    return ship.design.speed * canvas * rigging * wind.strength // 100**3


def turn_rate(ship: Ship) -> int:
    """Return how far she turns in a beat with the helm hard over. It is never nothing."""
    design = ship.design
    way = min(100, ship.speed * 100 * 100 // (design.speed * SAILING.battle_speed))
    canvas = _between(100, SAILING.full_turn, ship.canvas)
    rigging = _between(SAILING.bare_turn, 100, _rigging(ship))
    steerage = _between(SAILING.still_turn, 100, way)
    return max(1, (design.turn * canvas * rigging * steerage + 100**3 // 2) // 100**3)


def on_a_reef(battle: Battle, ship: Ship) -> bool:
    """Return whether she is on a reef and too deep for it."""
    return ship.design.deep and battle.waters.terrain(ship.x, ship.y) is Terrain.REEF


def sailed(battle: Battle, ship: Ship, order: Order) -> Ship:
    """Return the ship one beat on, as if nothing were in her way."""
    design = ship.design
    rudder = -(-design.turn // SAILING.rudder)
    wanted_swing = order.helm * turn_rate(ship) if order.helm else 0
    swing = ship.swing + clamp(wanted_swing - ship.swing, rudder)
    heading = (ship.heading + swing) % CIRCLE

    wanted = top_speed(ship, battle.wind) * point_of_sail(ship, battle.wind) // 100
    wanted -= wanted * SAILING.helm_drag * abs(swing) // (100 * design.turn)
    if battle.waters.terrain(ship.x, ship.y) is Terrain.SARGASSO:
        wanted = wanted * SAILING.weed_speed // 100
    elif on_a_reef(battle, ship):
        wanted = wanted * SAILING.reef_speed // 100
    if wanted > ship.speed:
        speed = ship.speed - (ship.speed - wanted) // design.gather
    else:
        speed = max(0, ship.speed + (wanted - ship.speed) * 100 // (design.gather * SAILING.carry))

    east, north = offset(heading, speed)
    canvas = ship.canvas + clamp(100 * (order.sail is Sail.FULL) - ship.canvas, SAILING.trim)
    return replace(
        ship, x=ship.x + east, y=ship.y + north, heading=heading, speed=speed, swing=swing,
        canvas=canvas, order=order,
    )  # fmt: skip


def drifted(ship: Ship) -> Ship:
    """Return a ship that nobody is sailing one beat on, as she loses her way."""
    if not ship.speed and not ship.swing:
        return ship
    speed = ship.speed * 9 // 10
    east, north = offset(ship.heading, speed)
    return replace(ship, x=ship.x + east, y=ship.y + north, speed=speed, swing=0)


def _rigging(ship: Ship) -> int:
    """Return the percent of her rig that still draws. A mast counts besides its sails."""
    design = ship.design
    return ship.sails * 80 // design.sails + ship.masts * 20 // design.masts


def _between(start: int, end: int, percent: int) -> int:
    return start + (end - start) * percent // 100
