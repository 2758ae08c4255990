"""Marks the places and ships that a mission is about, on a board or in a battle."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sin
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2, draw

from game.client.board import markers
from game.client.ui import materials, text
from game.client.ui.style import CREAM, Face
from game.core.grid import Square

Project = Callable[[Vector2], Vector2]  # from squares east and north of the corner, to a pixel

_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_WASH = 0.16  # of a zone's colour, which is added to the water


class Tag(NamedTuple):
    words: str
    colour: str
    optional: bool = False  # it is for a star


class Zone(NamedTuple):
    squares: frozenset[Square]
    tag: Tag


class GoalMarks(NamedTuple):
    zones: Sequence[Zone] = ()
    ships: Sequence[tuple[int, Tag]] = ()  # by the game's own ids


@markers.cached_icon
def star(surface: Surface, s: int, won: bool) -> None:
    """Draw a gold star, or the hollow that is left for one."""
    centre = Vector2(s / 2, s * 0.54)

    def points(reach: float) -> list[Vector2]:
        arms = (Vector2(0, -s * reach * (1, 0.5)[n % 2]).rotate(36 * n) for n in range(10))
        return [centre + arm for arm in arms]

    surface.fill((58, 36, 16, 0))
    draw.polygon(surface, "#3a2410" if won else "#5c4729", points(0.52))
    inner = points(0.41)
    draw.polygon(surface, "#ffd83a" if won else "#c4b084", inner)
    for n in range(0, 10, 2) if won else ():
        draw.polygon(surface, "#e39a1c", [centre, inner[n], inner[n + 1]])


@markers.cached_icon
def pennant(surface: Surface, s: int, colour: str) -> None:
    surface.fill((*Color(colour).rgb, 0))
    draw.polygon(surface, colour, [(s * 0.2, s * 0.08), (s * 0.96, s * 0.34), (s * 0.2, s * 0.62)])
    draw.line(surface, colour, (s * 0.2, s * 0.04), (s * 0.2, s * 0.96), s // 9)


@markers.cached_icon
def _pointer(surface: Surface, s: int, colour: str, degrees: int) -> None:
    surface.fill((*Color(colour).rgb, 0))
    corners = ((0.5, 0), (-0.35, 0.36), (-0.15, 0), (-0.35, -0.36))
    middle = Vector2(s / 2)
    draw.polygon(surface, colour, [middle + Vector2(c).rotate(degrees) * s for c in corners])


@lru_cache(maxsize=64)
def label(tag: Tag, size: int, way: int | None = None) -> Surface:
    """Return a tag's picture. For a place out of sight, an arrow points `way` degrees from east."""
    words = text.outlined(tag.words, Face.BOLD, size, CREAM)
    if way is not None:
        icon = _pointer(size, tag.colour, way)
    else:
        icon = star(size, True) if tag.optional else pennant(size, tag.colour)

    def sketch(page: Surface, zoom: int) -> None:
        page.fill((*Color(tag.colour).rgb, 0))
        draw.rect(page, markers.EDGE, page.get_rect(), border_radius=page.height // 3)
        draw.rect(page, tag.colour, page.get_rect(), zoom * max(1, size // 11), page.height // 3)

    pad = size // 3
    picture = materials.smooth((size + words.width + 3 * pad, size + 3 * pad // 2), sketch)
    picture.blit(icon, icon.get_rect(midleft=(pad, picture.height / 2)))
    picture.blit(words, words.get_rect(midright=(picture.width - pad, picture.height / 2)))
    return picture


def zone_label(zone: Zone, project: Project, room: Rect, size: int) -> tuple[Surface, Rect]:
    """Return a zone's tag, and its place: on the zone, or at the edge of `room` nearest to it."""
    at = project(_heart(zone.squares))
    inside = room.inflate(-size, -size)
    away = round(-(at - room.center).angle_to((1, 0)) / 15) * 15
    picture = label(zone.tag, size, None if inside.collidepoint(at) else away)
    return picture, picture.get_rect(center=at).clamp(inside)


def draw_zone(screen: Surface, zone: Zone, project: Project, size: int, time: float) -> None:
    """Lighten a zone's squares, and draw a dashed line round them."""
    glow = Color("black").lerp(zone.tag.colour, _WASH * (1 + 0.25 * sin(time * 2.2)))
    clip, width = screen.get_clip(), max(2, size // 4)
    origin = project(_heart(zone.squares))
    step = project(_heart(zone.squares) + Vector2(1)) - origin
    origin -= _heart(zone.squares).elementwise() * step  # one lap of a wrapped board for them all

    def pixel(x: float, y: float) -> tuple[int, int]:
        return round(origin.x + x * step.x), round(origin.y + y * step.y)

    for square in zone.squares:
        (left, top), (right, bottom) = pixel(square.x, square.y + 1), pixel(square.x + 1, square.y)
        if seen := Rect(left, top, right - left, bottom - top).clip(clip):
            screen.fill(glow, seen, pygame.BLEND_RGB_ADD)
    for start, end in _dashes(zone.squares):
        ends = pixel(start.x, start.y), pixel(end.x, end.y)
        draw.line(screen, markers.EDGE, *ends, width + 2)
        draw.line(screen, zone.tag.colour, *ends, width)


@lru_cache(maxsize=32)
def _heart(squares: frozenset[Square]) -> Vector2:
    """Return the middle of the square that is nearest to the middle of them all."""
    middles = [Vector2(square.x + 0.5, square.y + 0.5) for square in sorted(squares)]
    return min(middles, key=(sum(middles, Vector2()) / len(middles)).distance_squared_to)


@lru_cache(maxsize=32)
def _dashes(squares: frozenset[Square]) -> list[tuple[Vector2, Vector2]]:
    dashes = []
    for square in squares:
        for east, north in _SIDES:
            if Square(square.x + east, square.y + north) not in squares:
                centre = Vector2(square.x + 0.5 + east / 2, square.y + 0.5 + north / 2)
                along = Vector2(-north, east)
                dashes += [(centre + along * a, centre + along * (a + 0.3)) for a in (-0.4, 0.1)]
    return dashes
