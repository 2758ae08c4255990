"""Moves and draws smoke, spray, shot, splinters and wreckage.

Places and sizes are in squares, so an effect looks the same at any zoom.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import atan2, cos, exp, sin, tau
from random import Random
from typing import Any

from pygame import Rect, Surface, Vector2

from game.client.base.clock import STEP
from game.client.board import particle_art
from game.client.board.camera import Camera
from game.client.board.particle_art import FRAMES
from game.client.board.particle_art import ParticleKind as ParticleKind

_WIND = Vector2(0.2, 0.04)  # squares a second
_MAX_PARTICLES = 360
_MAX_SMOKE = 70  # of them; smoke is large, and costs the most to draw
_SMOKE = (ParticleKind.SMOKE, ParticleKind.SOOT, ParticleKind.DUST)
_WRECKAGE = (ParticleKind.PLANK, ParticleKind.BARREL)
_WRECKAGE_SECONDS = 24
_KICK_SECONDS = 0.4


@dataclass(slots=True)
class Particle:
    kind: ParticleKind
    place: Vector2
    life: float
    sizes: tuple[float, float]  # at birth and at death
    velocity: Vector2 = field(default_factory=Vector2)
    rise: float = 0  # height above the water
    climb: float = 0
    gravity: float = 0
    drag: float = 0  # how soon it slows to the speed of the wind
    opacity: float = 1
    fade: float = 0.66  # the last share of its life, over which it fades out
    frame: float = 0
    spin: float = 0  # frames a second
    behind: bool = False  # it is drawn before the ships, and so never hides one
    age: float = 0  # while this is negative, it has yet to appear


class Effects:
    steady = False  # set for reduced motion, which has no kicks and no flashes

    def __init__(self) -> None:
        self.particles: list[Particle] = []
        self.shake_offset = Vector2()  # of the picture, in squares to the right and down
        self.wind = _WIND
        self._rng = Random(0)
        self._kick, self._kick_age = Vector2(), 0.0

    def step(self) -> None:
        particle_art.preload_one()
        for each in self.particles:
            each.age += STEP
            if each.age > 0:
                each.place += each.velocity * STEP
                each.rise += each.climb * STEP
                each.climb -= each.gravity * STEP
                if each.drag:
                    each.velocity = each.velocity.lerp(self.wind, each.drag * STEP)
        alive = [p for p in self.particles if p.age < p.life and p.rise > -0.1]
        smoke = [p for p in alive if p.kind in _SMOKE]
        for oldest in (*smoke[:-_MAX_SMOKE], *alive[:-_MAX_PARTICLES]):
            if oldest.kind not in _WRECKAGE:
                oldest.age += oldest.life / 12  # so that it fades soon, and does not just vanish
        self.particles = alive
        self._kick_age += STEP
        swing = exp(-11 * self._kick_age) * cos(34 * (self._kick_age - STEP))
        self.shake_offset = (
            self._kick * swing * (self._kick_age < _KICK_SECONDS and not self.steady)
        )

    def draw(self, screen: Surface, camera: Camera, blend: float, *, afloat: bool) -> None:
        """Draw the particles that go before the ships if `afloat`, or else those that go after."""
        lag, visible = (blend - 1) * STEP, Rect(camera.area).inflate(*[2 * camera.scale] * 2)
        for each in self.particles:
            if each.behind != afloat or not 0 <= each.age < each.life:
                continue
            at = camera.pixel(each.place + each.velocity * lag, each.rise + each.climb * lag)
            if not visible.collidepoint(at):
                continue
            age = max(0.0, each.age + lag)
            left, (born, dead) = 1 - age / each.life, each.sizes
            size = (dead + (born - dead) * left**3) * camera.pitch
            if each.kind in _WRECKAGE:
                at.y += sin(age * 2 + each.place.x * 9) * 0.02 * camera.scale * (not self.steady)
            picture = particle_art.picture(each.kind, int(each.frame + each.spin * age), size)
            picture.set_alpha(int(255 * each.opacity * (left / max(left, each.fade))))
            screen.blit(picture, (at.x - picture.width / 2, at.y - picture.height / 2))

    def clear(self, *, keep_wreckage: bool = False) -> None:
        self.particles = [p for p in self.particles if keep_wreckage and p.kind in _WRECKAGE]
        self._kick = Vector2()

    @contextmanager
    def delayed(self, seconds: float) -> Iterator[None]:
        """Hold back the particles that are added inside the `with` block."""
        first = len(self.particles)
        yield
        for each in self.particles[first:]:
            each.age -= seconds

    def shake(self, squares: float, direction: Vector2 | None = None) -> None:
        """Knock the picture that far, in the direction of the blow, and let it spring back."""
        if squares > self.shake_offset.length():
            way = direction.normalize() if direction else Vector2(1, 0).rotate(self._angle())
            self._kick, self._kick_age = Vector2(way.x, -way.y) * squares, 0

    def wake(self, place: Vector2, course: Vector2) -> None:
        for side in (-90, 90):
            outward = course.rotate(side)
            at = place - course * 0.22 + outward * 0.07 + self._scatter(0.02)
            self._add(
                ParticleKind.FOAM, at, 1.1, (0.12, 0.26),
                velocity=outward * 0.15, opacity=0.45, behind=True,
            )  # fmt: skip

    def ripple(self, place: Vector2, size: float = 1.3) -> None:
        self._add(ParticleKind.RIPPLE, place, 1.3, (size * 0.3, size), opacity=0.85, behind=True)

    def gun(self, muzzle: Vector2, mark: Vector2, flight: float) -> None:
        """Fire one gun, whose ball lands on the mark `flight` seconds from now."""
        aim = (mark - muzzle).normalize()
        self.muzzle(muzzle, aim)
        self.ball(muzzle, mark, flight)

    def muzzle(self, place: Vector2, aim: Vector2, size: float = 1) -> None:
        """Show a flash and a jet of smoke. A `size` of about 0.4 suits a musket."""
        for puff in range(3):
            self._add(
                ParticleKind.SMOKE, place + aim * 0.12 * size, self._rng.uniform(0.8, 1.3),
                (0.14 * size, (0.55 + 0.14 * puff) * size),
                velocity=(aim * (0.7 + 1.1 * puff) + self._scatter(0.35)) * size,
                rise=0.12, climb=self._rng.uniform(0, 0.3), drag=5,
                opacity=0.85, fade=0.8, age=-0.04,
            )  # fmt: skip
        self.smoke_bank(place + aim * 0.4 * size, size)
        if not self.steady:
            self._add(
                ParticleKind.FLASH, place + aim * 0.3 * size, 0.17, (0.6 * size, 0.9 * size),
                velocity=aim * 0.6 * size, rise=0.12, fade=0.45,
                frame=round(atan2(aim.y, aim.x) / tau * FRAMES) % FRAMES,
            )  # fmt: skip

    def smoke_bank(self, place: Vector2, size: float = 1) -> None:
        """Leave powder smoke that hangs over the water for seconds, and drifts downwind."""
        self._add(
            ParticleKind.SMOKE, place + self._scatter(0.12), self._rng.uniform(4.5, 6.5) * size,
            (0.5 * size, 1.4 * size), velocity=self._scatter(0.2), rise=0.12, climb=0.03,
            drag=0.8, opacity=0.6, fade=0.75, behind=True, age=-0.15,
        )  # fmt: skip

    def ball(self, start: Vector2, mark: Vector2, flight: float) -> None:
        velocity = (mark - start) / flight
        climb = 0.45 * velocity.length() ** 0.9
        self._add(
            ParticleKind.SHADOW, start, flight, (0.17, 0.17),
            velocity=velocity, opacity=0.5, fade=0, behind=True,
        )  # fmt: skip
        for lag, size, opacity in ((2, 0.1, 0.2), (1, 0.125, 0.4), (0, 0.15, 1)):  # a short streak
            self._add(
                ParticleKind.SHOT, start, flight - lag * STEP, (size, size), velocity=velocity,
                rise=0.14, climb=climb, gravity=2 * climb / flight,
                opacity=opacity, fade=0, age=-lag * STEP,
            )  # fmt: skip

    def hit(
        self,
        place: Vector2,
        direction: Vector2 | None = None,
        debris: ParticleKind = ParticleKind.SPLINTER,
    ) -> None:
        """Show a ball striking home. The debris flies on in the ball's direction."""
        cloud = ParticleKind.SOOT if debris is ParticleKind.SPLINTER else ParticleKind.DUST
        self.puffs(cloud, place, 1)
        if not self.steady:
            self._add(ParticleKind.FIREBALL, place, 0.28, (0.45, 1), rise=0.18, climb=0.4)
            self.burst(ParticleKind.SPARK, place, 5, 0.05, direction)
        self.burst(debris, place, 9, 0.17 if debris is ParticleKind.SPLINTER else 0.1, direction)
        self.shake(0.07, direction)

    def puffs(self, kind: ParticleKind, place: Vector2, count: int, size: float = 0.75) -> None:
        for _ in range(count):
            self._add(
                kind, place + self._scatter(0.2 * size), 1.4, (0.3 * size, size),
                velocity=self._scatter(0.5), rise=0.2, climb=0.4, drag=2, opacity=0.7, fade=0.85,
            )  # fmt: skip

    def smoulder(self, place: Vector2) -> None:
        """Add one flame and one puff to a fire that is about a square wide."""
        at = place + self._scatter(0.5)
        self._add(ParticleKind.SOOT, at, 2.2, (0.3, 1), rise=0.5, climb=0.5, drag=1, opacity=0.5)
        self._add(ParticleKind.FLAME, at, 0.9, (0.35, 0.6), rise=0.25, climb=0.1, spin=12)

    def smoke_trail(self, place: Vector2, size: float = 0.7) -> None:
        """Add one puff to the column of smoke that stands behind a burning ship."""
        self._add(
            ParticleKind.SOOT, place + self._scatter(0.05), 2.8, (0.3 * size, size),
            rise=0.3, climb=0.34, drag=1.5, opacity=0.5, fade=0.9, behind=True,
        )  # fmt: skip

    def splash(self, place: Vector2) -> None:
        """Show something as large as a ship going under."""
        self.ripple(place, 2)
        self.burst(ParticleKind.SPRAY, place, 22, 0.05)
        for side in (-0.3, 0.3, 0):
            self._plume(place + Vector2(side, 0), 1 - abs(side), abs(side) * 0.4)
        for _ in range(7):
            at = place + self._scatter(0.3)
            self._add(ParticleKind.FOAM, at, 2.6, (0.25, 0.6), opacity=0.6, behind=True)

    def spout(self, place: Vector2, size: float = 0.85, *, behind: bool = False) -> None:
        """Show a ball falling in the sea."""
        self.ripple(place, 0.9)
        self._add(ParticleKind.FOAM, place, 1.6, (0.25, 0.5), opacity=0.7, behind=True)
        self._plume(place, size, behind=behind)
        self.burst(ParticleKind.SPRAY, place, 6, 0.045)

    def wreckage(self, place: Vector2, planks: int, barrels: int = 0, spread: float = 0.6) -> None:
        """Leave timber that floats about there for a while."""
        kinds = [ParticleKind.PLANK] * planks + [ParticleKind.BARREL] * barrels
        for kind in kinds:
            size = self._rng.uniform(0.24, 0.38) if kind is ParticleKind.PLANK else 0.22
            outward = Vector2(self._rng.uniform(0.35, 1) * spread, 0).rotate(self._angle())
            outward.y *= 0.6
            self._add(
                kind, place + outward, _WRECKAGE_SECONDS * self._rng.uniform(0.7, 1), (size, size),
                velocity=outward * 0.03, fade=0.2, behind=True,
            )  # fmt: skip

    def toss(self, start: Vector2, end: Vector2, flight: float) -> None:
        """Throw a spinning coin from one place to another."""
        velocity, climb = (end + self._scatter(0.12) - start) / flight, self._rng.uniform(3, 5)
        self._add(
            ParticleKind.COIN, start, flight, (0.32, 0.32), velocity=velocity,
            rise=0.2, climb=climb, gravity=2 * climb / flight, fade=0, spin=16,
        )  # fmt: skip

    def burst(
        self,
        kind: ParticleKind,
        place: Vector2,
        count: int,
        size: float,
        direction: Vector2 | None = None,
    ) -> None:
        """Throw small things into the air, to fall all round or mostly in one direction."""
        onward = direction.normalize() * 0.8 if direction else Vector2()
        for _ in range(count):
            grain = size * self._rng.uniform(0.6, 1.3)
            self._add(
                kind, place, 1.5, (grain, grain), velocity=onward + self._scatter(1.3),
                rise=0.1, climb=self._rng.uniform(1.2, 3.2), gravity=7,
                fade=0, spin=self._rng.uniform(12, 30),
            )  # fmt: skip

    def _plume(
        self, place: Vector2, size: float, delay: float = 0, *, behind: bool = False
    ) -> None:
        self._add(
            ParticleKind.PLUME, place, 0.64, (size, size),
            rise=size * 0.44, fade=0.25, frame=0, spin=FRAMES / 0.65, age=-delay, behind=behind,
        )  # fmt: skip

    def _add(
        self,
        kind: ParticleKind,
        place: Vector2,
        life: float,
        sizes: tuple[float, float],
        **fields: Any,
    ) -> None:
        fields.setdefault("frame", self._rng.randrange(24))
        self.particles.append(Particle(kind, Vector2(place), life, sizes, **fields))

    def _angle(self) -> float:
        return self._rng.uniform(0, 360)

    def _scatter(self, reach: float) -> Vector2:
        return Vector2(reach * self._rng.random() ** 0.5, 0).rotate(self._angle())
