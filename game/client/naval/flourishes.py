"""What appears over the ships for a moment: dice, a few words, a falling mast."""

from abc import ABC
from dataclasses import dataclass
from math import sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.client.chart.camera import Camera
from game.client.clock import STEP, eased
from game.client.naval import tokens
from game.client.ui.style import CREAM

TUMBLE = 0.36  # seconds
_SHORT = 20  # letters; a longer caption is not written twice side by side
_FADE = 0.25
_TOPPLE = 0.7
_GOOD, _BAD = "#8dffb0", "#ff9d8a"


class Die(NamedTuple):
    colour: str
    face: int
    need: str = ""  # written under it from the start
    verdict: str = ""  # and under that, once it has landed
    good: bool = True


@dataclass
class Flourish(ABC):
    place: Vector2
    life: float
    age: float = 0

    def draw(self, screen: Surface, camera: Camera, size: int) -> None:
        raise NotImplementedError

    def show(self, screen: Surface, camera: Camera, picture: Surface, at: Vector2) -> None:
        if (left := self.life - self.age) < _FADE:
            picture = picture.copy()
            picture.set_alpha(round(255 * left / _FADE))
        screen.blit(picture, picture.get_rect(center=at).clamp(Rect(camera.area)))


@dataclass(kw_only=True)
class Throw(Flourish):
    dice: list[Die]

    def draw(self, screen: Surface, camera: Camera, size: int) -> None:
        side, flying = size * 2, max(0.0, 1 - self.age / TUMBLE)
        row = Surface(((len(self.dice) + 2) * side * 1.3, side * 3.6), pygame.SRCALPHA)
        drawn = []
        for number, die in enumerate(self.dice):
            at = Vector2(side * 1.3 * (number + 1.5), side * 1.5)
            picture = tokens.die(side, die.colour, (die.face + int(flying * 7) * 5 - 1) % 6 + 1)
            lines = [
                (die.need, CREAM),
                ("" if flying else die.verdict, _GOOD if die.good else _BAD),
            ]
            for line, (words, ink) in enumerate(line for line in lines if line[0]):
                tag = tokens.tag(words, size, ink)
                drawn.append(
                    row.blit(tag, tag.get_rect(center=at + Vector2(0, side * (0.8 + 0.5 * line))))
                )
            if flying:
                picture = pygame.transform.rotozoom(picture, flying**2 * (400 + 70 * number), 1)
                at += Vector2(-flying, -abs(sin(flying * 7)) * flying * 0.9) * side
            drawn.append(row.blit(picture, picture.get_rect(center=at)))
        inked = drawn[0].unionall(drawn)
        self.show(
            screen, camera, row.subsurface(inked),
            camera.pixel(self.place) + inked.center - Vector2(row.width / 2, side * 2.3),
        )  # fmt: skip


@dataclass(kw_only=True)
class Caption(Flourish):
    words: str
    colour: str = CREAM

    def draw(self, screen: Surface, camera: Camera, size: int) -> None:
        picture = tokens.tag(self.words, size * 5 // 4, self.colour)
        self.show(screen, camera, picture, camera.pixel(self.place, 0.5 * self.age / self.life))


@dataclass(kw_only=True)
class FallingMast(Flourish):
    canvas: str
    lean: int  # 1 or -1

    def draw(self, screen: Surface, camera: Camera, size: int) -> None:
        fallen = eased(min(1.0, self.age / _TOPPLE)) ** 2
        picture = tokens.mast(camera.scale * 1.8, self.canvas)
        picture = pygame.transform.rotozoom(picture, -105 * fallen * self.lean, 1)
        drift = Vector2(0.25 * self.lean, -0.15) * fallen
        self.show(screen, camera, picture, camera.pixel(self.place + drift))


class Flourishes(list[Flourish]):
    def step(self) -> None:
        for flourish in self:
            flourish.age += STEP
        self[:] = [flourish for flourish in self if flourish.age < flourish.life]

    def throw(self, place: Vector2, dice: list[Die], life: float) -> None:
        """It sweeps away any dice that lie near."""
        self[:] = [f for f in self if not isinstance(f, Throw) or f.place.distance_to(place) > 4]
        self.append(Throw(place, life, dice=dice))

    def say(self, place: Vector2, words: str, colour: str = CREAM) -> None:
        """Below any other words that are there already."""
        said = [f for f in self if isinstance(f, Caption)]
        if len(words) > _SHORT and any(
            f.words == words and f.place.distance_to(place) < 6 for f in said
        ):
            return
        near = sum(caption.place.distance_to(place) < 2.5 for caption in said)
        life = 1.4 + len(words) / 25
        self.append(Caption(place - Vector2(0, 0.9 + 0.7 * near), life, words=words, colour=colour))
