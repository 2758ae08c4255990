"""Holds what appears on a board for a moment and is not a particle: captions and falling masts."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.client.base import assets, ship_pictures
from game.client.base.clock import STEP
from game.client.board.camera import Camera
from game.client.board.labels import ABOVE, LabelLayout, nameplate
from game.client.board.particles import Effects
from game.client.board.ship_sprite import ShipSprite
from game.client.ui import text
from game.client.ui.style import GOLD, Face
from game.core.letters import wrapped

GOOD, BAD = "#9dffb8", "#ff9d8a"
TOPPLE = 0.55  # seconds that a mast takes to fall

_POP = 0.22  # seconds in which a caption grows to its size
_SAMPLE_SIZE = 48
_SMALL, _LARGE = 1.2, 1.6  # the sizes of captions, as shares of the board's font size
_FADE = 0.25
_LONG = 20  # letters; a longer caption is wrapped, and is not written twice at once
_RINGS = 10  # how far a caption may go to find room, in its own heights


@dataclass(eq=False)
class Overlay(ABC):
    place: Vector2
    life: float
    age: float = 0

    @property
    def behind(self) -> bool:
        """Return whether it is drawn before the ships."""
        return False

    @property
    def opacity(self) -> float:
        return min(1, (self.life - self.age) / _FADE)

    def bounds(self, camera: Camera, font_size: int) -> Rect | None:
        """Return the part of the screen that labels must keep off, if there is one."""
        return None

    @abstractmethod
    def draw(self, screen: Surface, camera: Camera, font_size: int) -> None: ...

    def blit(self, screen: Surface, picture: Surface, centre: Vector2) -> None:
        """Draw a picture, fading it at the end of the overlay's life."""
        if self.opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * self.opacity))
        screen.blit(picture, picture.get_rect(center=centre))


@dataclass(eq=False, kw_only=True)
class FallingMast(Overlay):
    """Topples the part of a ship's sprite that her next state of damage lacks, and floats it."""

    sheet: str
    heading: float
    size: float  # of her sprite's cell, in squares
    masts_lost: int  # before this one

    @cached_property
    def lean(self) -> int:
        """Return 1 if it falls to the right or -1 if to the left, which is away from the rest."""
        return 1 if self._rigging(_SAMPLE_SIZE)[1].x > _SAMPLE_SIZE / 2 else -1

    def _rigging(self, size: int) -> tuple[Surface, Vector2]:
        states = (self.masts_lost, self.masts_lost + 1)
        before, after = (assets.ship(self.sheet, self.heading, size, n) for n in states)
        return lost_rigging(before, after, last=states[1] >= ship_pictures.masts(self.sheet))

    @property
    def behind(self) -> bool:
        return self.age > TOPPLE

    @property
    def opacity(self) -> float:
        return min(1, (self.life - self.age) / 2) * (0.85 if self.behind else 1)

    def draw(self, screen: Surface, camera: Camera, font_size: int) -> None:
        size = max(4, round(camera.scale * self.size))
        mast, centre = self._rigging(size)
        fallen = min(1, self.age / TOPPLE) ** 1.8
        angle, up = -100 * fallen * self.lean, Vector2(0, -mast.height / 2)
        foot = camera.pixel(self.place) + centre - up - (size / 2, size * assets.SHIP_GROUND)
        foot += Vector2(0.1 * self.lean, 0.2) * size * fallen
        picture = _afloat(mast, angle) if self.behind else pygame.transform.rotozoom(mast, angle, 1)
        self.blit(screen, picture, foot + up.rotate(-angle))


@lru_cache(maxsize=16)
def lost_rigging(before: Surface, after: Surface, *, last: bool) -> tuple[Surface, Vector2]:
    """Return the largest part of one sprite that differs from another, and where its centre is."""
    same = pygame.mask.from_surface(after, 110)
    if last:  # a derelict lists and settles, so all of her hull differs, though it is no rigging
        same.draw(same.copy(), (0, -after.height // 25))
    else:
        alike = pygame.mask.from_threshold(before, "black", (41, 41, 41, 255), after)
        same = same.overlap_mask(alike, (0, 0))
    changed = pygame.mask.from_surface(before, 110)
    changed.erase(same, (0, 0))
    part = changed.connected_component()
    picture = part.to_surface(setsurface=before, unsetcolor=(0, 0, 0, 0))
    bounds = picture.get_bounding_rect() or Rect(0, 0, 1, 1)
    return picture.subsurface(bounds), Vector2(bounds.center)


@lru_cache(maxsize=16)
def _afloat(mast: Surface, angle: float) -> Surface:
    turned = pygame.transform.rotozoom(mast, angle, 1)
    turned.fill((190, 215, 230), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale_by(turned, (1, 0.6))


@dataclass(eq=False)
class Caption:
    about: ShipSprite | Vector2
    words: str
    colour: str
    scale: float  # of the board's font size
    life: float
    age: float = 0

    def lay_out(self, labels: LabelLayout, owner: Rect, font_size: int) -> None:
        lines = tuple(wrapped(self.words, _LONG))
        picture = nameplate(lines, Face.BOLD, round(font_size * self.scale), self.colour)
        if self.age < _POP and not Effects.steady:
            picture = _popped(picture, self.age / _POP)
        opacity = min(1, (self.life - self.age) / _FADE)
        labels.add(self, picture, owner, ABOVE, rings=_RINGS, steady=True, opacity=opacity)


def preload(font_size: int) -> None:
    """Open the captions' fonts now, so that no frame of a fight has to."""
    for scale in (_SMALL, _LARGE):
        text.outlined("0", Face.BOLD, round(font_size * scale), GOLD)


def _popped(picture: Surface, progress: float) -> Surface:
    """Return the picture part of the way to its full size, in the middle of a full-size frame."""
    frame = Surface(picture.size, pygame.SRCALPHA)
    grown = pygame.transform.smoothscale_by(picture, 0.35 + 0.65 * sin(progress * pi / 2))
    grown.fill([round(150 * (1 - progress))] * 3, special_flags=pygame.BLEND_RGB_ADD)
    frame.blit(grown, grown.get_rect(center=frame.get_rect().center))
    return frame


class Overlays:
    def __init__(self) -> None:
        self.items: list[Overlay] = []
        self.captions: list[Caption] = []

    def step(self) -> None:
        for item in self.items:
            item.age += STEP
        for caption in self.captions:
            caption.age += STEP
        self.items = [each for each in self.items if each.age < each.life]
        self.captions = [each for each in self.captions if each.age < each.life]

    def say(self, about: ShipSprite | Vector2, words: str, colour: str = GOLD) -> None:
        """Show a few words beside a ship or a place."""
        if len(words) <= _LONG or all(words != each.words for each in self.captions):
            self.captions.append(Caption(about, words, colour, _SMALL, 1.4 + len(words) / 25))

    def pop(self, about: ShipSprite | Vector2, words: str, colour: str = GOLD) -> None:
        """Show a gain or a loss in large letters, in place of any other about the same thing."""
        self.captions = [c for c in self.captions if c.about != about or c.scale != _LARGE]
        self.captions.append(Caption(about, words, colour, _LARGE, 1.9))

    def draw(self, screen: Surface, camera: Camera, font_size: int, *, behind: bool) -> None:
        for item in self.items:
            if item.behind == behind and camera.shows(item.place, 12):
                item.draw(screen, camera, font_size)
