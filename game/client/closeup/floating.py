"""Draws something large that floats, seen from the side: it rides the swell, rocks and sinks."""

from abc import ABC, abstractmethod
from math import sin

import pygame
from pygame import Rect, Surface, Vector2

from game.client.base.clock import Script, eased, over
from game.client.base.layers import Layer
from game.client.board.camera import Camera


def draw_turned(screen: Surface, layer: Layer, pivot: Vector2, at: Vector2, angle: float) -> None:
    """Draw a layer turned anticlockwise about `pivot`, a point of it, which is put at `at`."""
    if abs(angle) < 0.3:
        layer.draw(screen, at - pivot)
        return
    turned = pygame.transform.rotate(layer.picture, angle)
    screen.blit(turned, turned.get_rect(center=at + (layer.rect.center - pivot).rotate(-angle)))


class Floating(ABC):
    def __init__(self, place: Vector2, facing: int, size: float) -> None:
        """Place it by the middle of its waterline. `facing` is 1 for right, or -1 for left."""
        self.place, self.facing, self.size = Vector2(place), facing, size
        self.heel = 0.0  # degrees by which the bow is raised
        self.sunk = 0.0  # from afloat to gone
        self.zoom = 1.0  # a rough and quick change of size, for sailing nearer or away
        self.opacity = 1.0

    @abstractmethod
    def picture(self, time: float) -> Layer | None:
        """Return its picture, anchored at its place, or None while that is being loaded."""

    @abstractmethod
    def port(self, number: int, guns: int) -> Vector2:
        """Return where one of its `guns` fires from."""

    def weak_point(self, height: float) -> Vector2:
        """Return a place for a ball to strike, from its deck at 0 to its top at 1."""
        return self.port(0, 1) + Vector2(0, 2 * height * self.size * self.zoom)

    def draw_under(self, screen: Surface, waterline: Vector2) -> None:
        return

    def draw_over(self, screen: Surface, waterline: Vector2, scale: float) -> None:
        return

    def rock(self, degrees: float, seconds: float = 0.5) -> Script:
        for progress in over(seconds):
            self.heel = degrees * sin(progress * 6.3) * (1 - progress)
            yield

    def sail(self, to: Vector2, seconds: float) -> Script:
        start = Vector2(self.place)
        for progress in over(seconds):
            self.place = start.lerp(to, eased(0.5 + progress / 2) * 2 - 1)
            yield

    def draw(self, screen: Surface, camera: Camera, time: float) -> None:
        if self.sunk >= 1 or not (whole := self.picture(time)):
            return
        waterline = camera.pixel(self.place, 0.025 * sin(time * 1.9 + self.facing))
        if self.zoom != 1:
            rect = Rect([round(edge * self.zoom) for edge in whole.rect])
            whole = Layer(pygame.transform.scale(whole.picture, rect.size), rect)
        elif self.sunk < 0.25:
            self.draw_under(screen, waterline)
        whole.picture.set_alpha(round(255 * self.opacity))
        clip, scale = screen.get_clip(), camera.scale * self.size
        screen.set_clip(clip.move_to(height=waterline.y + scale * 0.17 - clip.top).clip(clip))
        depth = whole.rect.height * 0.6 + whole.rect.width * 0.42
        angle = (self.heel + 46 * eased(min(1, self.sunk * 1.35))) * self.facing
        draw_turned(screen, whole, Vector2(), waterline + Vector2(0, depth * self.sunk**3.6), angle)
        self.draw_over(screen, waterline, scale)
        screen.set_clip(clip)
