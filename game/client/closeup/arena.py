"""Holds the actors and the smoke of a fight that is seen from the side.

A place is in units of which a frigate is about four long, with y upward.
"""

from random import Random
from typing import Protocol

from pygame import Surface, Vector2

from game.client.audio import Cue, PlaySound
from game.client.base.clock import RATE, STEP, Script, wait
from game.client.board.camera import Camera
from game.client.board.particles import Effects

_EFFECT_SIZE = 1.7  # units to one of the effects' squares
_FLIGHT = 0.42  # seconds


class Actor(Protocol):
    place: Vector2  # the lowest is drawn last

    def draw(self, screen: Surface, camera: Camera, time: float) -> None: ...


def in_squares(place: Vector2) -> Vector2:
    """Return a place as `Effects` measures it."""
    return place / _EFFECT_SIZE


class Arena:
    def __init__(self, camera: Camera, sound: PlaySound, seed: str) -> None:
        self.camera, self._sound = camera, sound
        self.actors: list[Actor] = []
        self.effects = Effects()
        self.rng = Random(seed)
        self.time = 0.0
        self._paused = 0  # steps

    @property
    def shaken_camera(self) -> Camera:
        return self.camera.shifted(self.effects.shake_offset * self.camera.scale * _EFFECT_SIZE)

    def sound(self, cue: Cue, place: Vector2 | None = None) -> None:
        self._sound(cue, None if place is None else self.camera.pixel(place).x)

    def fire_gun(self, muzzle: Vector2, mark: Vector2) -> Script:
        """Fire one ball, and return as it reaches the mark."""
        self.sound(Cue.CANNON, muzzle)
        self.effects.muzzle(in_squares(muzzle), (mark - muzzle).normalize(), 1.5)
        self.effects.ball(in_squares(muzzle), in_squares(mark), _FLIGHT)
        return wait(_FLIGHT)

    def pause(self, seconds: float) -> None:
        """Hold the picture still for a moment, which gives a blow its weight."""
        self._paused = max(self._paused, round(seconds * RATE))

    def step(self) -> bool:
        """Advance the smoke and the swell. Return False during a pause, when the script waits."""
        if self._paused:
            self._paused -= 1
            return False
        self.time += STEP
        self.effects.step()
        return True

    def draw(self, screen: Surface, blend: float) -> None:
        camera = self.shaken_camera
        large = camera._replace(scale=round(camera.scale * _EFFECT_SIZE))
        blend = 1 if self._paused else blend
        self.effects.draw(screen, large, blend, afloat=True)
        for actor in sorted(self.actors, key=lambda each: -each.place.y):
            actor.draw(screen, camera, self.time * (not Effects.steady))
        self.effects.draw(screen, large, blend, afloat=False)
