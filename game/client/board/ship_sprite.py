"""Draws one ship on a board, and moves her: turning, sailing, reeling, burning and sinking."""

from functools import lru_cache
from itertools import product
from math import atan2, cos, pi, sin, tau

import pygame
from pygame import FRect, Mask, Rect, Surface, Vector2

from game.client.base import assets
from game.client.base.clock import Script, eased, over
from game.client.board import particle_art
from game.client.board.camera import Camera
from game.client.board.labels import Piece
from game.client.board.particles import Effects, ParticleKind

_SIZE = 1.44  # of her sprite's cell, in squares
_GROWTH = 0.06  # of that, in a step
_DRIFT = 0.02, 0.15  # squares in a step at the least, and the share of what is left
_DRAUGHT = Vector2(0, -0.19)  # she floats low in her square, so that her sails stay inside it
_HALF_LENGTH = 0.26  # of her cell, from the middle of her deck to either end
_SLANT = 0.6  # how much the view shortens a length that runs north
_FIRES = (-0.5, 0.55, 0.05)  # where each fire breaks out, along her deck
_MEASURED_AT = 100  # pixels
_BOB = 0.016  # squares


def bearing(course: Vector2) -> float:
    return atan2(course.y, course.x)


class ShipSprite:
    def __init__(self, sheet: str, place: Vector2, heading: float, size: float = _SIZE) -> None:
        self.sheet = sheet
        self.fort = ""  # the picture that stands in for her, if she is a battery ashore
        self.size = self.due_size = size
        self.place = Vector2(place)
        self.shift = self.due_shift = Vector2()  # from her square, to clear what lies beside it
        self.heading = heading
        self.masts_lost = 0
        self.fires = 0
        self.flash = 0.0  # how white a hit has turned her, from 0 to 1
        self.heel = 0.0  # degrees anticlockwise
        self.sunk = 0.0  # from 0, afloat, to 1, gone
        self.opacity = 1.0
        self._last_place, self._last_sunk = Vector2(place), 0.0
        self._phase = place.x * 1.7 + place.y * 2.9  # so that no two bob together

    @property
    def waterline(self) -> Vector2:
        return self.place + self.shift + _DRAUGHT

    @property
    def length(self) -> float:
        """Return how many squares long she looks when whole and nearly side-on, at `due_size`."""
        picture = assets.ship(self.sheet, -pi / 8, _MEASURED_AT)
        return picture.get_bounding_rect(min_alpha=100).width / _MEASURED_AT * self.due_size

    def box(self, size: float) -> FRect:
        """Return what she fills at that size, in squares from her place and with y upward."""
        left, top, width, height = _extent(self.sheet, round(self.heading, 1), self.masts_lost)
        foot = _DRAUGHT.y + (assets.SHIP_GROUND - top - height) * size
        return FRect((left - 0.5) * size, foot, width * size, height * size)

    def on_deck(self, along: float) -> Vector2:
        """Return a place on her waterline, from -1 at the stern to 1 at the bow."""
        forward = Vector2(cos(self.heading), sin(self.heading) * _SLANT)
        return self.waterline + forward * along * _HALF_LENGTH * self.size

    def step(self) -> None:
        self._last_place, self._last_sunk = Vector2(self.place), self.sunk
        self.size += max(-_GROWTH, min(_GROWTH, self.due_size - self.size))
        drift = max(_DRIFT[0], _DRIFT[1] * self.shift.distance_to(self.due_shift))
        self.shift = self.shift.move_towards(self.due_shift, drift)
        self.flash = max(0.0, self.flash - 0.2)

    def at_rest_on(self, place: Vector2) -> bool:
        """Return whether she lies there, with no animation left unfinished."""
        return self.place.distance_to(place) < 0.01 and not (self.sunk or self.heel)

    def seen_at(self, blend: float) -> Vector2:
        return self._last_place.lerp(self.place, min(1, max(0, blend)))

    def piece(self, camera: Camera, blend: float, least: int = 0) -> Piece:
        """Return the pixels that she fills, with room for her to bob."""
        picture, corner = self._pose(camera, blend, least)
        margin, upright = round(_BOB * camera.scale) + 1, self._picture(self._pixels(camera, least))
        if picture is upright or self.heel or self.sunk:
            bounds, mask = _outline(picture, margin)
        else:  # between two zoom levels, when tracing every ship afresh would be too slow
            (bounds, mask), stretch = _outline(upright, margin), picture.width / upright.width
            bounds = Rect([round(length * stretch) for length in bounds])
            mask = mask.scale(bounds.size)
        return Piece(bounds.move(corner), mask)

    def draw(
        self, screen: Surface, camera: Camera, time: float, blend: float, least: int = 0
    ) -> None:
        """Draw her as if her square were at least `least` pixels wide."""
        picture, corner = self._pose(camera, blend, least)
        bob = Vector2(0, -_BOB * camera.scale * sin(time * 1.9 + self._phase) * (not self.fort))
        if self.flash:
            picture = picture.copy()
            picture.fill([round(190 * self.flash)] * 3, special_flags=pygame.BLEND_RGB_ADD)
        picture.set_alpha(round(255 * self.opacity))
        screen.blit(picture, corner + bob)
        keel = camera.pixel(self.seen_at(blend) + self.shift + _DRAUGHT) + bob
        pitch = max(camera.pitch, least)
        for number, along in enumerate(_FIRES[: self.fires] if self.sunk < 0.5 else ()):
            frame, size = int(time * 11 + self._phase + 3 * number), 0.25 - 0.03 * number
            flame = particle_art.picture(ParticleKind.FLAME, frame, size * self.size * pitch)
            offset = self.on_deck(along) - self.waterline + Vector2(0, 0.035 * self.size)
            flame.set_alpha(round(255 * self.opacity))
            foot = keel + Vector2(offset.x, -offset.y) * pitch
            screen.blit(flame, flame.get_rect(midbottom=foot))

    def draw_held(self, screen: Surface, camera: Camera, pointer: tuple[int, int]) -> None:
        """Draw a faint copy of her at the pointer, while she is dragged."""
        picture = self._picture(self._pixels(camera, 0))
        picture.set_alpha(190)
        screen.blit(picture, picture.get_rect(center=pointer))

    def turn(self, heading: float, seconds: float = 0.2) -> Script:
        """Turn her the short way, at a rate that would turn her right about in `seconds`."""
        start = self.heading
        swing = (heading - start + pi) % tau - pi
        if abs(swing) > 0.01:
            headings = [start + swing * progress for progress in over(seconds * abs(swing) / pi)]
            assets.preload_ship(self.sheet, headings, self.masts_lost)
            for self.heading in headings:
                yield

    def turn_abeam(self, line: Vector2) -> Script:
        """Turn her side to that direction, but never so that she is seen quite end-on."""
        abeam = (bearing(line) + side * pi / 2 for side in (-1, 1))
        heading = max(abeam, key=lambda each: cos(each - self.heading))
        yield from self.turn(heading + pi / 8 * (abs(cos(heading)) < 0.1))

    def sail(self, to: Vector2, effects: Effects, pace: float = 0.1) -> Script:
        """Sail her there, at `pace` seconds a square."""
        start, course = Vector2(self.place), to - self.place
        if not course:
            return
        yield from self.turn(bearing(course))
        for step, progress in enumerate(over(0.2 + pace * course.length())):
            self.place = start.lerp(to, eased(progress))
            if step % 2:
                effects.wake(self.waterline, course.normalize())
            yield
        if abs(cos(self.heading)) < 0.1:  # end-on she is hard to know, so she falls off a point
            yield from self.turn(self.heading + pi / 8, 0.4)

    def glide(self, to: Vector2, seconds: float) -> Script:
        """Move her there without turning her."""
        start = Vector2(self.place)
        for progress in over(seconds):
            self.place = start.lerp(to, eased(progress))
            yield

    def reel(self, away: Vector2, seconds: float = 0.4) -> Script:
        """Rock her away from a blow and back. The length of `away` is its force, about 1."""
        start = Vector2(self.place)
        for progress in over(seconds):
            swing = sin(progress * pi * 1.5) * (1 - progress) ** 1.5
            self.place, self.heel = start + away * 0.2 * swing, -away.x * 11 * swing
            yield

    def appear(self) -> Script:
        for self.opacity in over(0.14):
            yield

    def founder(self, seconds: float) -> Script:
        for self.sunk in over(seconds):
            self.opacity = min(1, 6 * (1 - self.sunk))
            yield

    def _pose(self, camera: Camera, blend: float, least: int) -> tuple[Surface, Vector2]:
        """Return her picture as she lies now, and the pixel of its top left corner."""
        picture = self._picture(self._pixels(camera, least))
        size = round(max(camera.pitch, least) * self.size)
        sunk = self._last_sunk + (self.sunk - self._last_sunk) * min(1, max(0, blend))
        angle = 2 * round(self.heel / 2 + 17 * eased(sunk) * (1 if cos(self.heading) > 0 else -1))
        if angle or sunk or size != picture.width:
            picture = _tilted(picture, size, angle, round(sunk, 2))
        keel = camera.pixel(self.seen_at(blend) + self.shift + _DRAUGHT)
        return picture, keel - (size / 2, size * assets.SHIP_GROUND)

    def _pixels(self, camera: Camera, least: int) -> int:
        """Return the size to cache her picture at. While she grows to it, that is stretched."""
        return max(4, round(max(camera.scale, least) * self.due_size))

    def _picture(self, size: int) -> Surface:
        if self.fort:
            return _fort_cell(self.fort, size)
        return assets.ship(self.sheet, self.heading, size, self.masts_lost)


@lru_cache(maxsize=16)
def _fort_cell(name: str, size: int) -> Surface:
    cell, fort = Surface((size, size), pygame.SRCALPHA), assets.fitted(name, size, size)
    cell.blit(fort, fort.get_rect(center=(size / 2, size * 0.54)))
    return cell


@lru_cache(maxsize=512)
def _extent(sheet: str, heading: float, masts_lost: int) -> tuple[float, ...]:
    """Return the bounds of a ship's solid pixels, in shares of her cell."""
    bounds = assets.ship(sheet, heading, _MEASURED_AT, masts_lost).get_bounding_rect(min_alpha=150)
    return tuple(length / _MEASURED_AT for length in bounds)


@lru_cache(maxsize=48)
def _tilted(picture: Surface, size: int, angle: int, sunk: float) -> Surface:
    """Return a sprite's cell at that size, turned about her keel and lowered into the sea."""
    if not (angle or sunk):
        return pygame.transform.scale(picture, (size, size))
    turned = pygame.transform.rotozoom(picture, angle, size / picture.width)
    keel = Vector2(size / 2, size * assets.SHIP_GROUND)
    centre = keel + (Vector2(size / 2) - keel).rotate(-angle) + (0, size * 0.55 * sunk**2)
    cell = Surface((size, keel.y + size * (0.16 - 0.12 * sunk) if sunk else size), pygame.SRCALPHA)
    cell.blit(turned, turned.get_rect(center=centre))
    return cell


@lru_cache(maxsize=96)
def _outline(picture: Surface, margin: int) -> tuple[Rect, Mask]:
    """Return the bounds and the mask of a sprite's solid pixels, grown by a margin."""
    bounds = picture.get_bounding_rect(min_alpha=150) or Rect(
        picture.width // 2, picture.height - 1, 1, 1
    )
    solid = pygame.mask.from_surface(picture.subsurface(bounds), 149)
    grown = Mask(bounds.inflate(2 * margin, 2 * margin).size)
    for offset in product((0, margin, 2 * margin), repeat=2):
        grown.draw(solid, offset)
    return bounds.inflate(2 * margin, 2 * margin), grown
