"""Draws the marks on a board. Each kind has a shape of its own, as well as a colour.

Squares and dots are where a ship can go, rings are fire, a burst is a ram, and triangles
are threats.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from math import pi

import pygame
from pygame import FRect, Surface, Vector2, draw
from pygame.typing import ColorLike

from game.client.ui import materials, text
from game.client.ui.style import CREAM, GOLD, Face

IN_HARBOUR = "#3d5566"
EDGE = "#0b1c2a"
ALARM = "#ff4a36"
_WARNING = "#ffa22e"


def cached_icon(paint: Callable[..., None]) -> Callable[..., Surface]:
    """Turn a function that paints a square surface into one that takes a size and caches it."""

    @lru_cache(maxsize=192)
    @wraps(paint)
    def picture(size: float, *details: object) -> Surface:
        side = max(3, round(size))
        return materials.smooth(
            (side, side), lambda surface, _: paint(surface, surface.width, *details)
        )

    return picture


def anchor(surface: Surface, box: FRect, colour: ColorLike) -> None:
    def at(x: float, y: float) -> Vector2:
        return Vector2(box.x + box.width * x, box.y + box.height * y)

    line = max(1, round(box.width * 0.11))
    draw.circle(surface, colour, at(0.5, 0.12), box.width * 0.14, max(1, line * 2 // 3))
    draw.line(surface, colour, at(0.5, 0.22), at(0.5, 0.96), line)
    draw.line(surface, colour, at(0.26, 0.36), at(0.74, 0.36), line)
    draw.arc(surface, colour, FRect(at(0.06, 0.2), at(0.94, 1) - at(0.06, 0.2)), pi, 2 * pi, line)
    for tip, inward in ((0.08, 1), (0.92, -1)):
        draw.polygon(
            surface,
            colour,
            [at(tip, 0.48), at(tip - inward * 0.1, 0.72), at(tip + inward * 0.2, 0.68)],
        )


def _flag(surface: Surface, s: int) -> None:
    draw.line(surface, CREAM, (s * 0.38, s * 0.25), (s * 0.38, s * 0.76), s // 18 + 1)
    draw.polygon(surface, CREAM, [(s * 0.38, s * 0.24), (s * 0.76, s * 0.39), (s * 0.38, s * 0.55)])


@cached_icon
def frame(surface: Surface, s: int, colour: str, fill: int) -> None:
    box, round_ = surface.get_rect().scale_by(0.93), s // 9
    draw.rect(surface, (*pygame.Color(colour).rgb, fill), box, border_radius=round_)
    draw.rect(surface, colour, box, s // 26 + 1, border_radius=round_)


@cached_icon
def harbour(surface: Surface, s: int, colour: str) -> None:
    box, round_ = surface.get_rect().scale_by(0.9), s // 7
    draw.rect(surface, (*pygame.Color(colour).rgb, 175), box, border_radius=round_)
    draw.rect(surface, CREAM, box, s // 45 + 1, border_radius=round_)
    _flag(surface, s)


@cached_icon
def port(surface: Surface, s: int) -> None:
    box, round_ = surface.get_rect().scale_by(0.92), s // 7
    draw.rect(surface, (24, 78, 214, 215), box, border_radius=round_)
    draw.rect(surface, GOLD, box, s // 22 + 1, border_radius=round_)
    anchor(surface, FRect(box).scale_by(0.56), CREAM)


@cached_icon
def hatching(surface: Surface, s: int) -> None:
    surface.fill((255, 236, 170, 16))
    for stripe in range(-1, 12):
        x = s * stripe / 5
        draw.line(
            surface,
            (255, 236, 170, 84),
            (x + s / 9, -s / 9),
            (x - s * 10 / 9, s * 10 / 9),
            s // 32 + 1,
        )


@cached_icon
def threat(surface: Surface, s: int) -> None:
    """Draw the mark of a square that an enemy's guns reach."""
    for colour, reach in ((EDGE, 0.5), ("#ffb4a6", 0.42), ("#e8301c", 0.31)):
        tips = [Vector2(0, -reach * s).rotate(120 * n) + Vector2(s / 2, s * 0.6) for n in range(3)]
        draw.polygon(surface, colour, tips)


@cached_icon
def in_range(surface: Surface, s: int) -> None:
    """Draw the mark of a square that a friend's guns reach."""
    for colour, radius, width in ((EDGE, 0.5, 0.22), (CREAM, 0.455, 0.13)):
        draw.circle(surface, colour, (s / 2, s / 2), s * radius, round(s * width))


@cached_icon
def burst(surface: Surface, s: int) -> None:
    """Draw the mark that lies under a ship which can be rammed or boarded."""
    for colour, reach in ((EDGE, 0.5), (_WARNING, 0.47), ((255, 162, 46, 0), 0.42)):
        spokes = (Vector2(0, reach * s * (1 - n % 2 * 0.27)).rotate(15 * n) for n in range(24))
        draw.polygon(surface, colour, [spoke + Vector2(s / 2) for spoke in spokes])


@cached_icon
def ring(surface: Surface, s: int, colour: str) -> None:
    draw.circle(surface, (*pygame.Color(colour).rgb, 62), (s / 2, s / 2), s / 2)
    draw.circle(surface, colour, (s / 2, s / 2), s / 2, s // 24 + 1)


@cached_icon
def halo(surface: Surface, s: int) -> None:
    """Draw the ring that lies on the water round a ship which can be given an order."""
    box = surface.get_rect().scale_by(1, 0.52)
    draw.ellipse(surface, (*pygame.Color(GOLD).rgb, 60), box)
    draw.ellipse(surface, GOLD, box, s // 32 + 1)


@cached_icon
def dot(surface: Surface, s: int) -> None:
    draw.circle(surface, EDGE, (s / 2, s / 2), s * 0.5)
    draw.circle(surface, CREAM, (s / 2, s / 2), s * 0.41)


@cached_icon
def speck(surface: Surface, s: int, colour: str) -> None:
    draw.circle(surface, colour, (s / 2, s / 2), s / 2)


@cached_icon
def wash(surface: Surface, s: int, colour: str, fill: int) -> None:
    box = surface.get_rect().scale_by(0.9)
    draw.rect(surface, (*pygame.Color(colour).rgb, fill), box, border_radius=s // 7)


@cached_icon
def bullseye(surface: Surface, s: int) -> None:
    for colour, radius in ((EDGE, 0.5), (CREAM, 0.44), (ALARM, 0.34), (CREAM, 0.2), (ALARM, 0.1)):
        draw.circle(surface, colour, (s / 2, s / 2), s * radius)


@cached_icon
def brackets(surface: Surface, s: int) -> None:
    for colour, reach, width in ((EDGE, 0.5, 0.11), (GOLD, 0.48, 0.07)):
        for quarter in range(4):
            inner = reach - width
            corner = [
                (0.22, reach),
                (reach, reach),
                (reach, 0.22),
                (inner, 0.22),
                (inner, inner),
                (0.22, inner),
            ]
            points = [Vector2(at).rotate(90 * quarter) * s + Vector2(s / 2) for at in corner]
            draw.polygon(surface, colour, points)


@cached_icon
def diamond(surface: Surface, s: int) -> None:
    for colour, reach in ((EDGE, 0.5), (_WARNING, 0.41)):
        tips = (Vector2(reach * s, 0).rotate(90 * n) + Vector2(s / 2) for n in range(4))
        draw.polygon(surface, colour, list(tips))
    for slant in (-1, 1):
        draw.line(
            surface,
            EDGE,
            (s * 0.38, s * (0.5 - 0.12 * slant)),
            (s * 0.62, s * (0.5 + 0.12 * slant)),
            s // 10,
        )


@cached_icon
def crosshair(surface: Surface, s: int) -> None:
    """Draw the mark that lies under a ship which can be fired on."""
    middle = Vector2(s / 2)
    draw.circle(surface, (255, 110, 90, 60), middle, s * 0.41)
    for colour, width in ((CREAM, s // 17), (ALARM, s // 30)):
        draw.circle(surface, colour, middle, s * 0.41 + width / 2, width + 1)
        for quarter in range(4):
            way = Vector2(s, 0).rotate(90 * quarter)
            draw.line(surface, colour, middle + way * 0.32, middle + way * 0.5, width + 1)


@cached_icon
def ground_glow(surface: Surface, s: int) -> None:
    """Draw a pool of light, which sets figures off from busy ground."""
    surface.fill((255, 244, 205, 0))
    for step in range(12):
        pool = surface.get_rect().scale_by(1 - step * 0.025, 0.62 - step * 0.02)
        draw.ellipse(surface, (255, 244, 205, 17 * step + 10), pool)


@cached_icon
def cross(surface: Surface, s: int) -> None:
    for colour, inset, width in ((CREAM, 0.1, 0.24), ("#d3200f", 0.14, 0.14)):
        low, high = s * inset, s * (1 - inset)
        draw.line(surface, colour, (low, low), (high, high), round(s * width))
        draw.line(surface, colour, (low, high), (high, low), round(s * width))


@cached_icon
def tick(surface: Surface, s: int) -> None:
    draw.circle(surface, "#1f6a33", (s / 2, s / 2), s / 2)
    stroke = [(0.24, 0.52), (0.43, 0.7), (0.76, 0.3)]
    draw.lines(surface, CREAM, False, [(x * s, y * s) for x, y in stroke], s // 7)


@cached_icon
def alarm(surface: Surface, s: int) -> None:
    for colour, inset in ((CREAM, 0.0), ("#dc2414", 0.085)):
        corners = ((0.5, 1.9 * inset), (1 - 1.7 * inset, 0.92 - inset), (1.7 * inset, 0.92 - inset))
        draw.polygon(surface, colour, [(x * s, y * s) for x, y in corners])
    draw.line(surface, CREAM, (s / 2, s * 0.36), (s / 2, s * 0.62), s // 10 + 1)
    draw.circle(surface, CREAM, (s / 2, s * 0.73), s * 0.06)


@cached_icon
def badge(surface: Surface, s: int, colour: str, number: int | None) -> None:
    """Draw a ship's range, or with no number the flag that she has yet to pass."""
    middle = Vector2(s / 2)
    for fill, radius in ((EDGE, 0.5), (CREAM, 0.47), (colour, 0.4)):
        draw.circle(surface, fill, middle, s * radius)
    if number is None:
        _flag(surface, s)
    else:
        digit = text.outlined(str(number), Face.BOLD, round(s * 0.72), CREAM, colour)
        surface.blit(digit, digit.get_rect(center=middle))


@lru_cache(maxsize=32)
def arrow(scale: int, east: int, north: int, colour: str) -> Surface:
    """Return an arrow from the middle of one square to another's, centred between them."""
    course = Vector2(east, -north)
    size = (round((abs(east) + 1) * scale), round((abs(north) + 1) * scale))

    def paint(surface: Surface, zoom: int) -> None:
        along, half = course.normalize() * scale * zoom, course.length() / 2
        side = [(0.3 - half, 0.05), (half - 0.42, 0.07), (half - 0.44, 0.19)]
        outline = [*side, (half - 0.14, 0), *((a, -b) for a, b in reversed(side))]
        points = [surface.get_rect().center + along * a + along.rotate(90) * b for a, b in outline]
        draw.polygon(surface, colour, points)
        draw.lines(surface, EDGE, True, points, max(1, scale * zoom // 45))

    return materials.smooth(size, paint)


@cached_icon
def buoy(surface: Surface, s: int, colour: str) -> None:
    draw.circle(surface, EDGE, (s / 2, s / 2), s * 0.5)
    draw.circle(surface, colour, (s / 2, s / 2), s * 0.39)
    draw.circle(surface, pygame.Color(colour).lerp("white", 0.7), (s * 0.42, s * 0.4), s * 0.13)
