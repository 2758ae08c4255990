"""Moves and draws a celebration: rockets that burst, and a shower of coins."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np
import pygame
from pygame import Color, Rect, Surface, Vector2

from game.client.audio import AudioPlayer, Cue
from game.client.base import assets
from game.client.base.clock import STEP
from game.client.base.noise import Axis, ramp
from game.client.board import particle_art
from game.client.board.particle_art import ParticleKind

_COLOURS = ("#ffd86b", "#ff6a4d", "#8fe3ff", "#fff6dc", "#c9a0ff")
_SALUTE = 3  # rockets that are heard
_CLIMB = 0.7  # seconds
_SPARKS = 64


@dataclass(slots=True)
class _Particle:
    """Measures places from the middle of the area's top edge, in shares of its height."""

    place: Vector2
    velocity: Vector2
    life: float
    colour: str = ""  # a coin has none
    rocket: bool = False


class Fireworks:
    def __init__(self, audio: AudioPlayer) -> None:
        self.particles: list[_Particle] = []
        self._audio, self._rng = audio, Random(1)
        self._rockets = self._bursts = 0

    def launch(self, reach: tuple[float, float], sea_level: float) -> None:
        """Send up a rocket from that height, to burst that near to and far from the middle."""
        rng, side = self._rng, (-1) ** self._rockets
        self._rockets += 1
        burst = Vector2(side * rng.uniform(*reach), sea_level * rng.uniform(0.56, 0.76))
        start = Vector2(burst.x * 0.85, sea_level)
        velocity = (burst - start) / _CLIMB
        self.particles.append(_Particle(start, velocity, _CLIMB, rng.choice(_COLOURS), True))

    def throw_coins(self, place: Vector2, coins: int) -> None:
        rng = self._rng
        for _ in range(coins):
            velocity = Vector2(0, -rng.uniform(0.5, 1.15)).rotate(rng.uniform(-55, 55))
            self.particles.append(_Particle(Vector2(place), velocity, rng.uniform(1.1, 1.7)))

    def _burst(self, place: Vector2, colour: str) -> None:
        rng = self._rng
        for _ in range(_SPARKS):
            velocity = Vector2(0.36 * rng.random() ** 0.25, 0).rotate(rng.uniform(0, 360))
            self.particles.append(
                _Particle(Vector2(place), velocity, rng.uniform(0.9, 1.5), colour)
            )

    def update(self) -> None:
        for each in self.particles:
            if not each.colour:
                each.velocity.y += 1.9 * STEP
            elif not each.rocket:
                each.velocity += (Vector2(0, 0.07) - each.velocity) * 2.6 * STEP
            each.place += each.velocity * STEP
            each.life -= STEP
        spent = [each for each in self.particles if each.rocket and each.life <= 0]
        self.particles = [each for each in self.particles if each.life > 0]
        for rocket in spent:
            self._burst(rocket.place, rocket.colour)
            self._bursts += 1
            if self._bursts <= _SALUTE:
                self._audio.play(Cue.CANNON)

    def draw(self, screen: Surface, area: Rect) -> None:
        height = area.height
        for each in self.particles:
            at, fade = (
                area.midtop + each.place * height,
                1 if each.rocket else min(1, each.life * 2),
            )
            if each.colour:
                tail = at - each.velocity * height * 0.1
                pygame.draw.aaline(
                    screen, each.colour, tail, at, max(1, round(height / 450 * fade))
                )
                picture = _spark(max(2, round(height * 0.011 * fade) * 2), each.colour)
            else:
                picture = particle_art.picture(ParticleKind.COIN, int(each.life * 22), height / 24)
                picture.set_alpha(round(255 * fade))
            screen.blit(picture, picture.get_rect(center=at))


def _distances(size: int) -> tuple[np.ndarray, np.ndarray]:
    across = Axis.across(-1, 2, size).values()
    return across[:, None], across[None, :]


@lru_cache(maxsize=128)
def _spark(size: int, colour: str) -> Surface:
    distance = np.hypot(*_distances(size))
    glow = assets.stencil(ramp(distance, 1, 0) ** 2, colour)
    glow.blit(assets.stencil(ramp(distance, 0.35, 0.1), Color(colour).lerp("white", 0.75)))
    return glow


@lru_cache(maxsize=2)
def rays(size: int) -> Surface:
    """Return rays of gold, to go behind a prize."""
    x, y = _distances(size)
    spokes = ramp(np.cos(np.arctan2(y, x) * 18), -0.3, 0.3)
    return assets.stencil(ramp(np.hypot(x, y), 1, 0.1) * (0.35 + 0.65 * spokes), "#ffc63a")
