"""Draws what a player reads at the ship: her arcs of fire, her reloads, the wind and her state."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin

import pygame
from pygame import Color, Surface, Vector2, draw
from pygame.typing import ColorLike

from game.client.board.camera import Camera
from game.client.board.markers import ALARM, EDGE
from game.client.modes.battle.framing import SLANT, towards
from game.client.modes.battle.ship_actor import ShipActor
from game.client.ui.style import CREAM, GOLD
from game.rules.battle import gunnery, sailing
from game.rules.battle.geometry import HALF, QUARTER, SQUARE
from game.rules.battle.orders import Helm, Side
from game.rules.battle.state import Battle, Ship

GAUGES = {"hull": "#f0a63c", "sails": "#f6efdc", "crew": "#7fd6ff"}
SLOW = 50  # percent of her best speed, under which she is too near the wind
_WIND = "#bdf0ff"
_EMPTY = "#4d5560"  # of a gauge
_BEARING, _LOADED = Color(255, 184, 16, 190), Color(255, 255, 255, 26)  # of an arc of fire
_ARROW = 30  # design units
_RELOAD_ARC = 420  # to each side of the beam


def ring_radius(actor: ShipActor) -> float:
    return actor.length / 2 + 0.32


def percents(ship: Ship) -> tuple[int, ...]:
    """Return how much is left of each thing in `GAUGES`."""
    return tuple(-(-100 * getattr(ship, part) // getattr(ship.design, part)) for part in GAUGES)


@lru_cache(maxsize=64)
def gauge(size: tuple[int, int], percent: int, colour: str) -> Surface:
    picture = Surface(size)
    picture.fill(EDGE)
    inside = picture.get_rect().inflate(-2, -2)
    picture.fill(_EMPTY, inside)
    filled = inside.move_to(width=-(-inside.width * percent // 100))
    picture.fill(ALARM if percent < 25 else colour, filled)
    return picture


@lru_cache(maxsize=32)
def _gauges(left: tuple[int, ...], colour: str, unit: float) -> Surface:
    tab, width = round(8 * unit), round(62 * unit)
    heights = [round(height * unit) for height in (8, 5.6, 5.6)]
    picture, y = Surface((tab + width - 1, sum(heights) - 2)), 0
    picture.blit(gauge((tab, picture.height), 100, colour))
    for height, percent, ink in zip(heights, left, GAUGES.values(), strict=True):
        y = picture.blit(gauge((width, height), percent, ink), (tab - 1, y)).bottom - 1
    return picture


def under_ring(camera: Camera, battle: Battle, actor: ShipActor, unit: float) -> Vector2:
    """Return the pixel under her ring, and under the wind's arrow if that reaches lower."""
    radius = ring_radius(actor)
    foot = camera.pixel(actor.place + towards(HALF, radius))
    arrow = towards(battle.wind.origin, radius + 1.75 * _ARROW * unit / camera.pitch)
    return Vector2(foot.x, max(foot.y, camera.pixel(actor.place + arrow).y))


def under_keel(camera: Camera, actor: ShipActor) -> Vector2:
    return camera.pixel(actor.place, -abs(towards(actor.heading, actor.length * 0.42).y) - 0.16)


def draw_gauges(screen: Surface, foot: Vector2, actor: ShipActor, unit: float) -> None:
    """Draw her hull, sails and crew under a pixel, beside a tab of her colour."""
    picture = _gauges(percents(actor.ship), actor.look.livery.canvas, unit)
    screen.blit(picture, picture.get_rect(midtop=(foot.x, foot.y + 7 * unit)))


def arc(camera: Camera, centre: Vector2, squares: float, start: float, end: float) -> list[Vector2]:
    """Return the pixels of part of a circle on the water, between two bearings."""
    side = 120 / line_width(camera.area[3])  # in tenths of a degree
    parts, (x, y) = max(2, round(abs(end - start) / side)), camera.pixel(centre)
    wide, tall = squares * camera.pitch, squares * camera.pitch * SLANT
    first, step = radians(start / 10), radians((end - start) / 10) / parts
    angles = [first + step * n for n in range(parts + 1)]
    return [Vector2(x + wide * sin(each), y - tall * cos(each)) for each in angles]


def draw_outline(screen: Surface, colour: ColorLike, pixels: Sequence[Vector2]) -> None:
    """Draw a fine line through the pixels, which is wider on a screen that has more of them."""
    for start, end in pairwise(pixels):
        draw.aaline(screen, colour, start, end, line_width(screen.height))


def line_width(height: float) -> int:
    return max(1, round(height / 800))


def _shape(screen: Surface, colour: ColorLike, pixels: Sequence[Vector2], edge: ColorLike) -> None:
    draw.polygon(screen, colour, pixels)
    draw_outline(screen, edge, [*pixels, pixels[0]])


def _band(camera: Camera, actor: ShipActor, start: float, end: float, wide: float) -> list[Vector2]:
    radius = ring_radius(actor)
    outer = arc(camera, actor.place, radius + wide, start, end)
    return outer + arc(camera, actor.place, radius - wide, end, start)


@lru_cache(maxsize=1)
def _scratch(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def _wash(screen: Surface, colour: Color, pixels: Sequence[Vector2]) -> None:
    """Fill a polygon with a colour that the water shows through."""
    scratch = _scratch(screen.size)
    rect = draw.polygon(scratch, colour, pixels)
    screen.blit(scratch, rect, rect)
    draw.polygon(scratch, (0, 0, 0, 0), pixels)


def draw_arc_of_fire(
    screen: Surface, camera: Camera, battle: Battle, actor: ShipActor, side: Side, *, washed: bool
) -> Ship | None:
    """Draw where a loaded battery's shot would go, and return the enemy that it would hit."""
    ship = actor.ship
    if not gunnery.can_fire(battle, ship, side):
        return None
    target, line = gunnery.bears(battle, ship, side), actor.heading + side.sign * QUARTER
    reach, spread = gunnery.reach(battle, ship, side) / SQUARE, gunnery.spread(ship)
    deck = towards(actor.heading, gunnery.gun_deck(ship) / SQUARE / 2 * side.sign)
    near = actor.place + towards(line, ring_radius(actor))
    corners = (
        near + deck,
        actor.place + deck + towards(line - spread, reach),
        actor.place + towards(line, reach + 0.05),
        actor.place - deck + towards(line + spread, reach),
        near - deck,
    )
    pixels = [camera.pixel(corner) for corner in corners]
    if washed or target:
        _wash(screen, _BEARING if target else _LOADED, pixels)
    if not (washed or target):  # the line is all there is to see
        draw.lines(screen, "#bfe3f2", False, pixels, 2 * line_width(screen.height))
    draw_outline(screen, GOLD if target else "#8cc4e0", pixels)
    return target


def _reload_band(
    camera: Camera, actor: ShipActor, side: Side, share: float, pixels: float
) -> list[Vector2]:
    aft = actor.heading + side.sign * (QUARTER + _RELOAD_ARC)
    fore = aft - side.sign * 2 * _RELOAD_ARC * share
    return _band(camera, actor, aft, fore, pixels / camera.pitch)


def draw_ring(
    screen: Surface, camera: Camera, battle: Battle, actor: ShipActor, unit: float
) -> None:
    """Draw the ring on the water round a player's ship, with a bar for each loaded side."""
    ring = arc(camera, actor.place, ring_radius(actor), 0, 2 * HALF)
    draw_outline(screen, "#9fd0e8", ring)
    for side in Side:
        if gunnery.can_fire(battle, actor.ship, side):
            _shape(screen, CREAM, _reload_band(camera, actor, side, 1, 4.5 * unit), EDGE)


def draw_reloads_and_wind(
    screen: Surface, camera: Camera, battle: Battle, actor: ShipActor, unit: float
) -> None:
    """Draw what her sails must not hide: the sides that are reloading, and the wind."""
    ship, radius = actor.ship, ring_radius(actor)
    for side in Side:
        if not gunnery.can_fire(battle, ship, side):
            _shape(screen, "#123a55", _reload_band(camera, actor, side, 1, 4.5 * unit), EDGE)
            if loaded := ship.batteries[side].loaded(battle.beat) / 100:
                filled = _reload_band(camera, actor, side, loaded, 2.7 * unit)
                _shape(screen, "#9fd0e8", filled, "#9fd0e8")
    slow = sailing.point_of_sail(ship, battle.wind) < SLOW
    upwind, size = battle.wind.origin, _ARROW * unit / camera.pitch
    tip = actor.place + towards(upwind, radius + size * 0.25)
    draw_arrow(screen, camera, tip, upwind + HALF, size * 1.5, ALARM if slow else _WIND)


def draw_arrow(
    screen: Surface, camera: Camera, tip: Vector2, bearing: float, squares: float, colour: str
) -> None:
    along, across = towards(bearing, squares), towards(bearing + QUARTER, squares)
    outline = (
        (0, 0),
        (-0.5, 0.36),
        (-0.44, 0.11),
        (-1, 0.11),
        (-1, -0.11),
        (-0.44, -0.11),
        (-0.5, -0.36),
    )
    _shape(screen, colour, [camera.pixel(tip + along * x + across * y) for x, y in outline], EDGE)


def draw_helm(screen: Surface, camera: Camera, actor: ShipActor, helm: Helm, unit: float) -> None:
    """Draw a point at her bow, which swings to the side that the helm is put over to at once."""
    size, bearing = 15 * unit / camera.pitch, actor.heading + helm * 130
    base = actor.place + towards(bearing, ring_radius(actor))
    along, across = (towards(bearing + helm * 650 + turn, size) for turn in (0, QUARTER))
    corners = (base + along * 1.3, base + across * 0.7, base + along * 0.3, base - across * 0.7)
    _shape(screen, CREAM, [camera.pixel(corner) for corner in corners], EDGE)
