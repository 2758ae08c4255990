"""Smoke, spray, shot and splinters. Places are in squares, so they survive a resize."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, lru_cache
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.client import art
from game.client.chart.camera import Camera
from game.client.chart.fields import Axis, Gradient, noise, ramp
from game.client.clock import STEP

_DOWNWIND = Vector2(0.28, 0.05)
_MASTER = 96  # pixels; each picture is drawn once at this size
_FIRE = Gradient((0, "#c2300f"), (0.4, "#ff8a1e"), (0.7, "#ffd95a"), (1, "#fffdf0"))


class Stuff(StrEnum):
    """Its colour."""

    SMOKE = "#f4f1ea"
    SOOT = "#37323a"
    FIRE = "#ffb347"
    FOAM = "#eafaff"
    RIPPLE = "#e2f6ff"
    SPRAY = "#f2fcff"
    SPLINTER = "#c79555"
    COIN = "#ffd53e"
    SHOT = "#15151a"
    SHADOW = "#03182a"


_AFLOAT = (Stuff.FOAM, Stuff.RIPPLE, Stuff.SHADOW)  # drawn under the ships
_SOLID = (Stuff.SPRAY, Stuff.SPLINTER, Stuff.COIN, Stuff.SHOT, Stuff.SHADOW)  # these do not fade


@dataclass
class Particle:
    stuff: Stuff
    place: Vector2
    life: float
    sizes: tuple[float, float]  # at birth and at death
    velocity: Vector2 = field(default_factory=Vector2)
    rise: float = 0
    climb: float = 0
    gravity: float = 0
    drag: float = 0  # how soon it slows to the speed of the wind
    opacity: float = 1
    age: float = 0


class Effects:
    steady = False  # for a player who wants reduced motion

    def __init__(self) -> None:
        self.particles: list[Particle] = []
        self._whim = Random(0)
        self._shake = 0.0
        self.jolt = Vector2()  # how far the chart is shaken, in squares

    def step(self) -> None:
        for mote in self.particles:
            mote.age += STEP
            mote.place += mote.velocity * STEP
            mote.velocity += (_DOWNWIND - mote.velocity) * mote.drag * STEP
            mote.rise += mote.climb * STEP
            mote.climb -= mote.gravity * STEP
        self.particles = [p for p in self.particles if p.age < p.life and p.rise > -0.1]
        self._shake = self._shake * 0.84 if self._shake > 0.004 else 0
        self.jolt = self._scatter(self._shake * (not self.steady))

    def draw(self, screen: Surface, camera: Camera, blend: float, *, afloat: bool) -> None:
        lag = (blend - 1) * STEP
        for mote in self.particles:
            if (mote.stuff in _AFLOAT) == afloat:
                spent = max(0.0, mote.age + lag) / mote.life
                born, dead = mote.sizes
                size = (born + (dead - born) * (1 - (1 - spent) ** 2)) * camera.scale
                picture = _picture(mote.stuff, _rounded(size))
                fade = 1 if mote.stuff in _SOLID else min(1, 1.5 * (1 - spent))
                picture.set_alpha(int(255 * mote.opacity * fade))
                at = camera.pixel(mote.place + mote.velocity * lag, mote.rise + mote.climb * lag)
                screen.blit(picture, picture.get_rect(center=at))

    def shake(self, squares: float) -> None:
        self._shake = max(self._shake, squares)

    def wake(self, place: Vector2, course: Vector2) -> None:
        for side in (-90, 90):
            outward = course.rotate(side)
            at = place - course * 0.22 + outward * 0.07 + self._scatter(0.02)
            self._add(Stuff.FOAM, at, 1.1, (0.12, 0.26), velocity=outward * 0.15, opacity=0.45)

    def ripple(self, place: Vector2, size: float = 1.3) -> None:
        self._add(Stuff.RIPPLE, place, 1.1, (size * 0.3, size), opacity=0.85)

    def gun(self, muzzle: Vector2, mark: Vector2, flight: float) -> None:
        """A flash, smoke, and a ball that lands on the mark `flight` seconds from now."""
        aim, velocity = (mark - muzzle).normalize(), (mark - muzzle) / flight
        for reach, size in ((0.06, 0.5), (0.24, 0.36)):
            self._add(
                Stuff.FIRE, muzzle + aim * reach, 0.17, (size * 0.7, size), velocity=aim, rise=0.12
            )
        for puff in range(5):
            speed = aim * (0.3 + 0.42 * puff) + self._scatter(0.3)
            self._add(
                Stuff.SMOKE, muzzle + aim * 0.1, self._whim.uniform(0.9, 1.6), (0.12, 0.55),
                velocity=speed, rise=0.12, climb=0.1, drag=4.5, opacity=0.62,
            )  # fmt: skip
        climb = 0.8 * velocity.length() ** 0.9
        self._add(Stuff.SHADOW, muzzle, flight, (0.15, 0.15), velocity=velocity, opacity=0.5)
        self._add(
            Stuff.SHOT, muzzle, flight, (0.14, 0.14),
            velocity=velocity, rise=0.14, climb=climb, gravity=2 * climb / flight,
        )  # fmt: skip

    def hit(self, place: Vector2) -> None:
        for _ in range(3):
            self._add(
                Stuff.SOOT, place + self._scatter(0.14), 1.3, (0.2, 0.7),
                rise=0.2, climb=0.42, drag=2, opacity=0.5,
            )  # fmt: skip
        self._add(Stuff.FIRE, place, 0.34, (0.4, 0.95), rise=0.2, climb=0.4)
        self.burst(Stuff.SPLINTER, place, 9, 0.11)
        self.shake(0.05)

    def smoulder(self, place: Vector2) -> None:
        at = place + self._scatter(0.5)
        self._add(Stuff.FIRE, at, 0.6, (0.5, 0.2), rise=0.2, climb=0.6)
        self._add(Stuff.SOOT, at, 2.2, (0.3, 1), rise=0.5, climb=0.5, drag=1, opacity=0.5)

    def splash(self, place: Vector2) -> None:
        self.ripple(place, 1.7)
        self.burst(Stuff.SPRAY, place, 34, 0.05)
        for _ in range(9):
            self._add(Stuff.FOAM, place + self._scatter(0.28), 1.5, (0.2, 0.45), opacity=0.6)

    def spout(self, place: Vector2) -> None:
        """A ball falls in the sea."""
        self.ripple(place, 0.9)
        self.burst(Stuff.SPRAY, place, 12, 0.07)

    def toss(self, start: Vector2, end: Vector2, flight: float) -> None:
        """A coin, on an arc."""
        velocity, climb = (end + self._scatter(0.12) - start) / flight, 4.5
        self._add(
            Stuff.COIN, start, flight, (0.34, 0.34),
            velocity=velocity, rise=0.2, climb=climb, gravity=2 * climb / flight,
        )  # fmt: skip

    def burst(self, stuff: Stuff, place: Vector2, count: int, size: float) -> None:
        for _ in range(count):
            grain, climb = size * self._whim.uniform(0.6, 1.3), self._whim.uniform(1.2, 3.2)
            self._add(
                stuff, place, 1.5, (grain, grain),
                velocity=self._scatter(1.1), rise=0.1, climb=climb, gravity=7,
            )  # fmt: skip

    def _add(
        self,
        stuff: Stuff,
        place: Vector2,
        life: float,
        sizes: tuple[float, float],
        velocity: Vector2 | None = None,
        **motion: float,
    ) -> None:
        self.particles.append(
            Particle(stuff, Vector2(place), life, sizes, Vector2(velocity or 0), **motion)
        )

    def _scatter(self, reach: float) -> Vector2:
        return Vector2(reach * self._whim.random() ** 0.5, 0).rotate(self._whim.uniform(0, 360))


def _rounded(size: float) -> int:
    """To one of few enough sizes that their pictures can all be kept."""
    step = 1 + int(size) // 16
    return max(2, int(size) // step * step)


@lru_cache(maxsize=400)
def _picture(stuff: Stuff, size: int) -> Surface:
    height = size * 0.58 if stuff in _AFLOAT else size  # what lies flat is foreshortened
    return pygame.transform.smoothscale(_master(stuff), (size, max(1, int(height))))


@cache
def _master(stuff: Stuff) -> Surface:
    axis = Axis.across(-1, 2, _MASTER)
    x, y = axis.values()[:, None], axis.values()[None, :]
    radius, lumps = np.hypot(x, y), noise(axis, axis, (5, 5), 30)
    lit = 0.86 - 0.16 * (x + y)
    match stuff:
        case Stuff.RIPPLE:
            cover, lit = ramp(abs(radius - 0.88), 0.09, 0) * ramp(lumps, -1.4, 0.4), lit * 0 + 1
        case Stuff.SPLINTER:
            cover = ramp(abs(x - 0.6 * y), 0.34, 0.22) * ramp(radius, 1, 0.9)
        case Stuff.SHOT:
            cover, lit = ramp(radius, 1, 0.88), 1 + 8 * ramp(np.hypot(x + 0.3, y + 0.35), 0.6, 0)
        case Stuff.COIN | Stuff.SPRAY:
            cover, lit = ramp(radius, 1, 0.85), lit + 0.14
        case _:
            cover, lit = ramp(radius + 0.14 * lumps, 0.88, 0.3), lit + 0.08 * lumps + 0.08
    picture = art.stencil(cover, stuff.value)
    colours = pygame.surfarray.pixels3d(picture)
    colours[:] = _FIRE(cover) if stuff is Stuff.FIRE else np.minimum(colours * lit[..., None], 255)
    return picture
