"""What all stages do, and those that are a painted backdrop."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.client import art
from game.client.career.controls import Controls
from game.client.career.menu import Offers
from game.client.chart.camera import Camera
from game.client.clock import Script
from game.client.effects import Effects
from game.client.sound import Cue
from game.core.events import Event
from game.core.grid import Grid
from game.rules.career.state import State

_SHAPE = 1600 / 1260  # of every backdrop
_CROP = 0.86  # the least of one that may be shown, before it is framed instead
_ACROSS = 7  # the effects' squares to a backdrop


class Stage:
    words_from: float = 130  # how far down it there is room for words over it
    plated: tuple[str, ...] = ()  # the corners that have plates
    legend = ""  # for the figures on them

    def __init__(self, state: State, sound: Callable[[Cue], None]) -> None:
        self.state = state
        self.sound = sound
        self.effects = Effects()
        self.area = Rect()
        self.unit = 1.0
        self.aimed = 0  # which enemy the pirates have chosen

    def fit(self, area: Rect, unit: float) -> None:
        self.area, self.unit = area, unit

    def settle(self, state: State) -> None:
        self.state = state

    def arrange(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        """Adds whatever in the picture can be pressed."""

    def act_out(self, event: Event) -> Script:
        yield from ()

    def step(self) -> None:
        self.effects.step()

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        raise NotImplementedError


@lru_cache(maxsize=3)
def scaled(file: str, size: tuple[int, int]) -> Surface:
    picture = pygame.transform.smoothscale(art.load(f"career/{file}"), size)
    return picture.convert() if file.endswith(".jpg") else picture


class Painted(Stage):
    """Places on it are shares of its backdrop."""

    backdrop: str
    frame: Rect

    def fit(self, area: Rect, unit: float) -> None:
        super().fit(area, unit)
        covering, within = (pick(area.width, area.height * _SHAPE) for pick in (max, min))
        width = min(covering, within / _CROP)
        self.frame = Rect(0, 0, width, width / _SHAPE).move_to(center=area.center)
        box = (area.x, area.y, area.width, area.height)
        self.camera = Camera(
            Grid(_ACROSS, 0), box, self.frame.width // _ACROSS, *self.frame.topleft
        )

    def at(self, x: float, y: float) -> Vector2:
        return self.frame.topleft + Vector2(x * self.frame.width, y * self.frame.height)

    def rect(self, shares: FRect) -> Rect:
        corner = self.at(*shares.topleft)
        return Rect(corner, self.at(*shares.bottomright) - corner)

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        if not self.frame.inflate(2, 2).contains(self.area):
            screen.fill("#1c1009", self.area)
        screen.set_clip(self.area.clip(self.frame))
        self.paint_backdrop(screen, time)
        self.effects.draw(screen, self.camera, blend, afloat=True)
        self.paint(screen, time)
        self.effects.draw(screen, self.camera, blend, afloat=False)
        screen.set_clip(self.area)

    def paint_backdrop(self, screen: Surface, time: float) -> None:
        screen.blit(scaled(f"{self.backdrop}.jpg", self.frame.size), self.frame)

    def paint(self, screen: Surface, time: float) -> None:
        """Whatever stands before the backdrop."""


def place(x: float, y: float) -> Vector2:
    """Shares of a backdrop, as the effects count."""
    return Vector2(x * _ACROSS, -y * _ACROSS / _SHAPE)
