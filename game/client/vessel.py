"""A ship as she is seen, and the ways she moves."""

from math import atan2, pi, sin, tau

import pygame
from pygame import Surface, Vector2

from game.client import art
from game.client.chart.camera import Camera
from game.client.clock import Script, eased, over
from game.client.effects import Effects

_SIZE = 1.44  # of her sprite's cell, in squares
_GROWTH = 0.06  # of that, in a step
_DRAUGHT = Vector2(0, -0.19)  # she floats low in her square, so that her sails stay inside it


def bearing(course: Vector2) -> float:
    return atan2(course.y, course.x)


class Vessel:
    def __init__(self, sheet: str, place: Vector2, heading: float, size: float = _SIZE) -> None:
        self.sheet = sheet
        self.size = self.due_size = size
        self.place = Vector2(place)
        self.heading = heading
        self.masts_lost = 0
        self.sunk = 0.0  # from afloat to gone
        self.opacity = 1.0
        self._was = Vector2(place)
        self._swell = place.x * 1.7 + place.y * 2.9  # so that no two bob together

    @property
    def waterline(self) -> Vector2:
        return self.place + _DRAUGHT

    def step(self) -> None:
        self._was = Vector2(self.place)
        self.size += max(-_GROWTH, min(_GROWTH, self.due_size - self.size))

    def seen_at(self, blend: float) -> Vector2:
        return self._was.lerp(self.place, min(1, max(0, blend)))

    def draw(
        self, screen: Surface, camera: Camera, time: float, blend: float, least: int = 0
    ) -> None:
        """She is drawn as if her square were no smaller than `least` pixels."""
        size = max(4, round(max(camera.scale, least) * self.size))
        picture = art.ship(self.sheet, self.heading, size, self.masts_lost)
        keel = camera.pixel(self.seen_at(blend) + _DRAUGHT, 0.016 * sin(time * 1.9 + self._swell))
        corner = keel - (size / 2, size * art.SHIP_GROUND)
        if self.sunk:
            picture = pygame.transform.rotozoom(picture, 38 * self.sunk, 1)
            under = size * 0.42 * self.sunk**2
            corner += (Vector2(size, size) - picture.size) / 2 + (0, under)
            above_water = int(keel.y + size * 0.2 * (1 - self.sunk) - corner.y)
            picture = picture.subsurface(
                0, 0, picture.width, min(picture.height, max(1, above_water))
            )
        picture.set_alpha(round(255 * self.opacity))
        screen.blit(picture, corner)

    def draw_held(self, screen: Surface, camera: Camera, pointer: tuple[int, int]) -> None:
        """Her ghost, as she is dragged."""
        picture = art.ship(self.sheet, self.heading, max(4, round(camera.scale * self.size)))
        picture.set_alpha(190)
        screen.blit(picture, picture.get_rect(center=pointer))

    def turn(self, heading: float, seconds: float = 0.2) -> Script:
        """`seconds` is for turning right about."""
        start = self.heading
        swing = (heading - start + pi) % tau - pi
        if abs(swing) > 0.01:
            for progress in over(seconds * abs(swing) / pi):
                self.heading = start + swing * progress
                yield

    def sail(self, to: Vector2, effects: Effects, pace: float = 0.1) -> Script:
        """`pace` is in seconds a square."""
        start, course = Vector2(self.place), to - self.place
        if not course:
            return
        yield from self.turn(bearing(course))
        for progress in over(0.2 + pace * course.length()):
            self.place = start.lerp(to, eased(progress))
            effects.wake(self.waterline, course.normalize())
            yield

    def recoil(self, away: Vector2) -> Script:
        berth = Vector2(self.place)
        for progress in over(0.34):
            self.place = berth + away * 0.3 * sin(progress * pi) * (1 - progress) ** 2
            yield

    def appear(self) -> Script:
        for self.opacity in over(0.14):
            yield

    def founder(self) -> Script:
        for self.sunk in over(0.72):
            self.opacity = min(1, 3.5 * (1 - self.sunk))
            yield
