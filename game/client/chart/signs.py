"""The marks drawn on the chart. Each differs in shape as well as in colour."""

from collections.abc import Callable
from functools import lru_cache, wraps
from math import pi

import pygame
from pygame import FRect, Surface, Vector2, draw
from pygame.typing import ColorLike

from game.client.ui import lettering, materials
from game.client.ui.style import CREAM, GOLD, Face

IN_HARBOUR = "#3d5566"
EDGE = "#0b1c2a"
ALARM = "#ff4a36"
_WARNING = "#ffa22e"


def sign(sketch: Callable[..., None]) -> Callable[..., Surface]:
    """Makes a sketch on a square page into a function of the size, and keeps its pictures."""

    @lru_cache(maxsize=192)
    @wraps(sketch)
    def picture(size: float, *details: object) -> Surface:
        side = max(3, round(size))
        return materials.smooth((side, side), lambda page, _: sketch(page, page.width, *details))

    return picture


def anchor(page: Surface, box: FRect, colour: ColorLike) -> None:
    def at(x: float, y: float) -> Vector2:
        return Vector2(box.x + box.width * x, box.y + box.height * y)

    line = max(1, round(box.width * 0.11))
    draw.circle(page, colour, at(0.5, 0.12), box.width * 0.14, max(1, line * 2 // 3))
    draw.line(page, colour, at(0.5, 0.22), at(0.5, 0.96), line)
    draw.line(page, colour, at(0.26, 0.36), at(0.74, 0.36), line)
    draw.arc(page, colour, FRect(at(0.06, 0.2), at(0.94, 1) - at(0.06, 0.2)), pi, 2 * pi, line)
    for tip, inward in ((0.08, 1), (0.92, -1)):
        draw.polygon(
            page,
            colour,
            [at(tip, 0.48), at(tip - inward * 0.1, 0.72), at(tip + inward * 0.2, 0.68)],
        )


def _flag(page: Surface, s: int) -> None:
    draw.line(page, CREAM, (s * 0.38, s * 0.25), (s * 0.38, s * 0.76), s // 18 + 1)
    draw.polygon(page, CREAM, [(s * 0.38, s * 0.24), (s * 0.76, s * 0.39), (s * 0.38, s * 0.55)])


@sign
def frame(page: Surface, s: int, colour: str, fill: int) -> None:
    box, round_ = page.get_rect().scale_by(0.93), s // 9
    draw.rect(page, (*pygame.Color(colour).rgb, fill), box, border_radius=round_)
    draw.rect(page, colour, box, s // 26 + 1, border_radius=round_)


@sign
def harbour(page: Surface, s: int, colour: str) -> None:
    box, round_ = page.get_rect().scale_by(0.9), s // 7
    draw.rect(page, (*pygame.Color(colour).rgb, 175), box, border_radius=round_)
    draw.rect(page, CREAM, box, s // 45 + 1, border_radius=round_)
    _flag(page, s)


@sign
def port(page: Surface, s: int) -> None:
    box, round_ = page.get_rect().scale_by(0.92), s // 7
    draw.rect(page, (24, 78, 214, 215), box, border_radius=round_)
    draw.rect(page, GOLD, box, s // 22 + 1, border_radius=round_)
    anchor(page, FRect(box).scale_by(0.56), CREAM)


@sign
def hatching(page: Surface, s: int) -> None:
    page.fill((255, 236, 170, 16))
    for stripe in range(-1, 12):
        x = s * stripe / 5
        draw.line(
            page,
            (255, 236, 170, 84),
            (x + s / 9, -s / 9),
            (x - s * 10 / 9, s * 10 / 9),
            s // 32 + 1,
        )


@sign
def covered(page: Surface, s: int, colour: str) -> None:
    """A square that a ship's guns reach."""
    box = page.get_rect().scale_by(0.9)
    draw.rect(page, (*pygame.Color(colour).rgb, 84), box, border_radius=s // 9)
    draw.rect(page, colour, box, s // 40 + 1, border_radius=s // 9)
    for x, y in ((0.44, 0.55), (0.56, 0.55), (0.5, 0.45)):  # a pile of shot
        draw.circle(page, EDGE, (s * x, s * y), s * 0.058)


@sign
def ring(page: Surface, s: int, colour: str) -> None:
    draw.circle(page, (*pygame.Color(colour).rgb, 62), (s / 2, s / 2), s / 2)
    draw.circle(page, colour, (s / 2, s / 2), s / 2, s // 24 + 1)


@sign
def dot(page: Surface, s: int) -> None:
    draw.circle(page, EDGE, (s / 2, s / 2), s * 0.5)
    draw.circle(page, CREAM, (s / 2, s / 2), s * 0.41)


@sign
def speck(page: Surface, s: int, colour: str) -> None:
    draw.circle(page, colour, (s / 2, s / 2), s / 2)


@sign
def wash(page: Surface, s: int, colour: str, fill: int) -> None:
    box = page.get_rect().scale_by(0.9)
    draw.rect(page, (*pygame.Color(colour).rgb, fill), box, border_radius=s // 7)


@sign
def bullseye(page: Surface, s: int) -> None:
    for colour, radius in ((EDGE, 0.5), (CREAM, 0.44), (ALARM, 0.34), (CREAM, 0.2), (ALARM, 0.1)):
        draw.circle(page, colour, (s / 2, s / 2), s * radius)


@sign
def brackets(page: Surface, s: int) -> None:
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
            draw.polygon(page, colour, points)


@sign
def diamond(page: Surface, s: int) -> None:
    for colour, reach in ((EDGE, 0.5), (_WARNING, 0.41)):
        tips = (Vector2(reach * s, 0).rotate(90 * n) + Vector2(s / 2) for n in range(4))
        draw.polygon(page, colour, list(tips))
    for slant in (-1, 1):
        draw.line(
            page,
            EDGE,
            (s * 0.38, s * (0.5 - 0.12 * slant)),
            (s * 0.62, s * (0.5 + 0.12 * slant)),
            s // 10,
        )


@sign
def crosshair(page: Surface, s: int) -> None:
    middle = Vector2(s / 2)
    for colour, width in ((CREAM, s // 13), (ALARM, s // 22)):
        draw.circle(page, colour, middle, s * 0.4 + width / 2, width + 1)
        for quarter in range(4):
            way = Vector2(s, 0).rotate(90 * quarter)
            draw.line(page, colour, middle + way * 0.28, middle + way * 0.5, width + 1)


@sign
def footing(page: Surface, s: int) -> None:
    """A pool of light, to set figures off from busy ground."""
    page.fill((255, 244, 205, 0))
    for step in range(12):
        pool = page.get_rect().scale_by(1 - step * 0.025, 0.62 - step * 0.02)
        draw.ellipse(page, (255, 244, 205, 17 * step + 10), pool)


@sign
def cross(page: Surface, s: int) -> None:
    for colour, inset, width in ((CREAM, 0.1, 0.24), ("#d3200f", 0.14, 0.14)):
        low, high = s * inset, s * (1 - inset)
        draw.line(page, colour, (low, low), (high, high), round(s * width))
        draw.line(page, colour, (low, high), (high, low), round(s * width))


@sign
def tick(page: Surface, s: int) -> None:
    draw.circle(page, "#1f6a33", (s / 2, s / 2), s / 2)
    stroke = [(0.24, 0.52), (0.43, 0.7), (0.76, 0.3)]
    draw.lines(page, CREAM, False, [(x * s, y * s) for x, y in stroke], s // 7)


@sign
def alarm(page: Surface, s: int) -> None:
    for colour, inset in ((CREAM, 0.0), ("#dc2414", 0.085)):
        corners = ((0.5, 1.9 * inset), (1 - 1.7 * inset, 0.92 - inset), (1.7 * inset, 0.92 - inset))
        draw.polygon(page, colour, [(x * s, y * s) for x, y in corners])
    draw.line(page, CREAM, (s / 2, s * 0.36), (s / 2, s * 0.62), s // 10 + 1)
    draw.circle(page, CREAM, (s / 2, s * 0.73), s * 0.06)


@sign
def badge(page: Surface, s: int, colour: str, number: int | None) -> None:
    """Her range, or with no number the flag that she has yet to pass."""
    middle = Vector2(s / 2)
    for fill, radius in ((EDGE, 0.5), (CREAM, 0.47), (colour, 0.4)):
        draw.circle(page, fill, middle, s * radius)
    if number is None:
        _flag(page, s)
    else:
        digit = lettering.outlined(str(number), Face.BOLD, round(s * 0.72), CREAM, colour)
        page.blit(digit, digit.get_rect(center=middle))


@lru_cache(maxsize=32)
def arrow(scale: int, east: int, north: int, colour: str) -> Surface:
    """From the middle of one square to another's, centred between them."""
    course = Vector2(east, -north)
    size = (round((abs(east) + 1) * scale), round((abs(north) + 1) * scale))

    def sketch(page: Surface, zoom: int) -> None:
        along, half = course.normalize() * scale * zoom, course.length() / 2
        side = [(0.3 - half, 0.05), (half - 0.42, 0.07), (half - 0.44, 0.19)]
        outline = [*side, (half - 0.14, 0), *((a, -b) for a, b in reversed(side))]
        points = [page.get_rect().center + along * a + along.rotate(90) * b for a, b in outline]
        draw.polygon(page, colour, points)
        draw.lines(page, EDGE, True, points, max(1, scale * zoom // 45))

    return materials.smooth(size, sketch)


@sign
def buoy(page: Surface, s: int, colour: str) -> None:
    draw.circle(page, EDGE, (s / 2, s / 2), s * 0.5)
    draw.circle(page, colour, (s / 2, s / 2), s * 0.39)
    draw.circle(page, pygame.Color(colour).lerp("white", 0.7), (s * 0.42, s * 0.4), s * 0.13)
