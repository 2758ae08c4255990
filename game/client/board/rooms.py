"""Draws the places where business is done, with the people in them."""

from functools import lru_cache
from math import sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.client.base import assets, layers
from game.client.base.layers import Layer
from game.client.ui import text
from game.client.ui.layout import CENTRE
from game.client.ui.style import CREAM, INK, Face

SHEET, FIGURE_HEIGHT = "career/townsfolk", 360  # as baked, in pixels
WIDTH, HEIGHT = 914, 480  # design units
_PERSON = 236  # tall, when standing at the front
_BUBBLE = 330  # wide


class Person(NamedTuple):
    name: str
    x: float  # of the feet, in fractions of the room
    y: float = 0.93
    facing: int = 1
    period: float = 5  # seconds, in which the second pose comes once


class Room(NamedTuple):
    picture: str
    people: tuple[Person, ...]  # the first is the one who speaks
    light: str = "#ffffff"  # which tints the people
    top: float = 0  # the share that is left out above, of a picture that is taller than a room


_DRINKERS = (Person("drinker", 0.56, 0.9, 1, 4.3), Person("dicer", 0.81, 0.9, -1, 3.1))
MARKET = Room(
    "room-market",
    (
        Person("factor", 0.4),
        Person("fruit-seller", 0.21, 0.88, 1, 3.7),
        Person("porter", 0.68, 0.89, -1, 1.6),
    ),
)
TAVERN = Room("room-tavern", (Person("landlady", 0.36), *_DRINKERS), "#ffe2c0")
YARD = Room("room-yard", (Person("shipwright", 0.34), Person("caulker", 0.72, 0.92, 1, 0.9)))
WARD = Room("room-ward", (Person("nurse", 0.36), Person("invalid", 0.62, 0.9, -1, 6)))
DEN = Room("room-study", (Person("pirate-governor", 0.36), Person("drinker", 0.8, 0.9, -1, 4.3)))
MANSION = Room("room-study", (Person("governor", 0.36), Person("sentry", 0.8, 0.9, -1, 7)))
HALL = Room("room-hall", (Person("mate", 0.36), *_DRINKERS))
STORES = Room("room-hall", (Person("factor", 0.36), Person("porter", 0.56, 0.95, -1, 1.6)))
SHORE = Room("beach", (Person("digger", 0.36), Person("porter", 0.7, 0.9, -1, 1.6)), top=0.1)
STREET = Room("street", (Person("porter", 0.36, period=1.6),), top=0.04)
SACKED = Room("room-study", (Person("porter", 0.36, period=1.6),))
DECK = Room("deck", (Person("mate", 0.3), Person("dicer", 0.76, 0.92, -1, 3.1)), top=0.08)
CELL = Room(
    "jail", (Person("gaoler", 0.24), Person("invalid", 0.72, 0.93, -1, 6)), "#c8bcb4", top=0.17
)


@lru_cache(maxsize=2)
def _backdrop(room: Room, size: tuple[int, int]) -> Surface:
    whole = assets.load(f"career/{room.picture}")
    part = Rect(0, room.top * whole.height, whole.width, whole.width * HEIGHT / WIDTH)
    return pygame.transform.smoothscale(
        whole.subsurface(part.clip(whole.get_rect())), size
    ).convert()


@lru_cache(maxsize=16)
def _figure(person: Person, pose: int, unit: float, light: str) -> Layer:
    height = _PERSON * unit * (1 + (person.y - 0.93) * 1.2)
    figure = layers.load(SHEET, f"{person.name}-{pose}").scaled(height / FIGURE_HEIGHT)
    picture = figure.picture.copy()
    picture.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    figure = figure._replace(picture=picture)
    return figure if person.facing > 0 else figure.mirrored()


@lru_cache(maxsize=4)
def _bubble(words: str, unit: float) -> Surface:
    """Return what someone says, with a tail at its left that points to the speaker."""
    size, pad, tail = round(19 * unit), round(10 * unit), round(16 * unit)
    room = (round(_BUBBLE * unit), 5 * size)
    ink = text.block(words, Face.ITALIC, (size, size), INK, room, CENTRE).picture
    ink = ink.subsurface(ink.get_bounding_rect())
    body = Rect(tail, 0, ink.width + 3 * pad, ink.height + 2 * pad)
    picture = Surface((body.right, body.height + tail // 2), pygame.SRCALPHA)
    edge = max(1, round(2 * unit))
    pygame.draw.rect(picture, INK, body, border_radius=pad)
    point = [
        (0, picture.height - 1),
        (tail + pad, body.bottom - 2.2 * pad),
        (tail + pad, body.bottom - pad / 2),
    ]
    pygame.draw.aalines(picture, INK, True, point)
    pygame.draw.rect(picture, CREAM, body.inflate(-2 * edge, -2 * edge), border_radius=pad - edge)
    pygame.draw.polygon(picture, CREAM, point)
    picture.blit(ink, ink.get_rect(center=body.center))
    return picture


class Visit(NamedTuple):
    """Holds a room as it is shown: where it is, and what is said in it."""

    room: Room
    speech: str
    window: Rect  # as wide as the room. One that is not so tall shows its middle.

    def draw_surround(self, screen: Surface, area: Rect) -> None:
        """Fill an area that is larger than the room and what lies under it."""
        screen.blit(assets.blurred(f"career/{self.room.picture}", area.size), area)

    def draw(self, screen: Surface, time: float, *, speaking: bool = True) -> None:
        window, room, clip = self.window, self.room, screen.get_clip()
        unit = window.width / WIDTH
        frame = Rect(0, 0, window.width, max(window.height, round(HEIGHT * unit)))
        frame.center = window.move(0, (window.height - frame.height) * 0.1).center
        screen.set_clip(window.clip(clip))
        screen.blit(_backdrop(room, frame.size), frame)
        for person in sorted(room.people, key=lambda each: each.y):
            phase = time / person.period + person.x * 3
            figure = _figure(person, int(phase % 1 > 0.62), unit, room.light)
            feet = Vector2(person.x * frame.width, person.y * frame.height) + frame.topleft
            figure.draw(screen, feet + Vector2(sin(time * 1.7 + person.x * 20) * unit, 0))
        if speaking and self.speech:
            speaker, bubble = room.people[0], _bubble(self.speech, unit)
            mouth = (speaker.x * WIDTH + 30, speaker.y * HEIGHT - _PERSON * 0.98)
            rect = bubble.get_rect(bottomleft=Vector2(mouth) * unit + frame.topleft)
            screen.blit(bubble, rect.clamp(window.inflate(-8 * unit, -8 * unit)))
        screen.set_clip(clip)
