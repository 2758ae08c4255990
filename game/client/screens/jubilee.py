"""What a winner is owed: rockets, a salute, and a rain of gold."""

from dataclasses import dataclass
from functools import lru_cache
from math import cos
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.client import art
from game.client.chart.fields import Axis, ramp
from game.client.clock import RATE, STEP
from game.client.loop import App
from game.client.scene import Dialog
from game.client.sound import Cue
from game.client.ui.style import GOLD

_SECONDS = 5
_BETWEEN_ROCKETS = 22  # steps
_SALUTE = 3
_COLOURS = ("#ffd86b", "#ff6a4d", "#8fe3ff", "#fff6dc", "#c9a0ff")


@dataclass
class _Mote:
    """Places are shares of the window's height."""

    place: Vector2
    velocity: Vector2
    life: float
    colour: str = ""  # a spark has one, and a coin has none


class Jubilee(Dialog):
    """An ending, which is celebrated if it is `cheered`."""

    def __init__(self, app: App, *, cheered: bool) -> None:
        super().__init__(app)
        self.motes: list[_Mote] = []
        self._steps_left = _SECONDS * RATE * (cheered and not app.settings.reduced_motion)
        self._rockets, self._whim = 0, Random(1)

    @property
    def busy(self) -> bool:
        return bool(self.motes)

    def step(self) -> None:
        for mote in self.motes:
            mote.velocity += (Vector2(0, 0.09) - mote.velocity) * 2.6 * STEP * bool(mote.colour)
            mote.place += mote.velocity * STEP
            mote.life -= STEP
        self.motes = [mote for mote in self.motes if mote.life > 0]
        if self._steps_left:
            self._steps_left -= 1
            self._let_off(self.app.window.screen.width / self.app.window.screen.height)

    def _let_off(self, width: float) -> None:
        whim = self._whim
        if self._steps_left > _SECONDS * RATE * 0.7:
            fall = Vector2(whim.uniform(-0.05, 0.05), whim.uniform(0.5, 0.9))
            self.motes.append(_Mote(Vector2(whim.uniform(0, width), -0.03), fall, 1.1 / fall.y))
        if self._steps_left % _BETWEEN_ROCKETS:
            return
        self._rockets += 1
        inset, colour = whim.uniform(0.08, 0.3), whim.choice(_COLOURS)
        heart = Vector2(inset if self._rockets % 2 else width - inset, whim.uniform(0.1, 0.6))
        for _ in range(70):
            speed = Vector2(0.52 * whim.random() ** 0.3, 0).rotate(whim.uniform(0, 360))
            self.motes.append(_Mote(Vector2(heart), speed, whim.uniform(0.9, 1.5), colour))
        if self._rockets <= _SALUTE:
            self.app.speaker.play(Cue.CANNON)

    def draw(self, screen: Surface, blend: float) -> None:
        super().draw(screen, blend)
        height = screen.height
        for mote in self.motes:
            at = mote.place * height
            if mote.colour:
                size = height * 0.0042 * min(1, mote.life * 1.6)
                tail = at - mote.velocity * height * 0.09
                pygame.draw.aaline(screen, mote.colour, tail, at, max(1, round(size * 0.7)))
                pygame.draw.aacircle(screen, "#fffbea", at, size)
            else:
                spin = 0.15 + 0.85 * abs(cos(mote.life * 7))
                coin = pygame.FRect(0, 0, height * 0.028 * spin, height * 0.028).move_to(center=at)
                pygame.draw.ellipse(screen, "#8a5a12", coin.inflate(3, 3))
                pygame.draw.ellipse(screen, GOLD, coin)
                pygame.draw.ellipse(screen, "#d9a12c", coin.scale_by(0.62), 1)


@lru_cache(maxsize=2)
def glory(size: tuple[int, int]) -> Surface:
    """Rays of gold, to go behind the winner."""
    x, y = (Axis.across(-1, 2, side).values() for side in size)
    x, y = x[:, None], y[None, :]
    rays = ramp(np.cos(np.arctan2(y * size[1], x * size[0]) * 18), -0.3, 0.3)
    return art.stencil(ramp(np.hypot(x, y), 1, 0.1) * (0.35 + 0.65 * rays), "#ffc63a")
