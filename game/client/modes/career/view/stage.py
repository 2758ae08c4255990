"""Define the base class of every stage, and that of stages drawn over a backdrop picture."""

from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.client.audio import Cue, PlaySound
from game.client.base import assets
from game.client.base.clock import Script
from game.client.board.camera import Camera
from game.client.board.particles import Effects
from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import Offers
from game.core.events import Event
from game.core.grid import Grid
from game.rules.career.model.events import Rolled
from game.rules.career.model.state import State

_ASPECT_RATIO = 1600 / 1260
_MIN_VISIBLE = 0.86  # a backdrop that would be cropped more than this gets a border instead
_GRID_WIDTH = 7  # the squares of the particle effects across a backdrop


class Stage:
    """Draws one kind of place in a career, and animates the events that happen there."""

    overlay_top: float = 130  # design units from the top, where the overlay may write
    crowded = False  # more may hang below its status cards, so the overlay keeps between them
    card_corners: tuple[str, ...] = ()  # the corners that have status cards
    legend = ""  # explains the figures on those cards

    def __init__(self, state: State, sound: PlaySound) -> None:
        self.state = state
        self.sound = sound
        self.effects = Effects()
        self.area = Rect()
        self.unit = 1.0
        self.aimed = 0  # which enemy the pirates have chosen

    def fit(self, area: Rect, unit: float) -> None:
        """Set the stage's area on screen, and the pixels to a design unit."""
        self.area, self.unit = area, unit

    def sync_to_state(self, state: State) -> None:
        """Show this state at once, with no animation."""
        self.state = state

    def build_hotspots(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        """Add a hotspot for each part of the picture that can be clicked."""

    def lead_up_to(self, roll: Rolled) -> Script:
        """Return the animation that comes before a roll is shown."""
        yield from ()

    def animate(self, event: Event) -> Script:
        """Return the animation for an event, which is empty if the stage does not show it."""
        yield from ()

    @property
    def camera(self) -> Camera:
        raise NotImplementedError

    def sound_at(self, cue: Cue, place: Vector2) -> None:
        """Play a cue from where the camera shows that place."""
        self.sound(cue, self.camera.pixel(place).x if self.area else None)

    def preload(self) -> None:
        """Load and scale the large pictures. It runs on a thread, so it must not render text."""

    def update(self) -> None:
        self.effects.step()

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        raise NotImplementedError


@lru_cache(maxsize=3)
def scaled(name: str, size: tuple[int, int], *, opaque: bool = True) -> Surface:
    """Return a career picture scaled to this size."""
    picture = pygame.transform.smoothscale(assets.load(f"career/{name}"), size)
    return picture.convert() if opaque else picture


class BackdropStage(Stage):
    """Draws a stage over a backdrop. Positions on it are fractions of the backdrop's size."""

    backdrop: str
    frame: Rect

    def fit(self, area: Rect, unit: float) -> None:
        super().fit(area, unit)
        covering, within = (pick(area.width, area.height * _ASPECT_RATIO) for pick in (max, min))
        width = min(covering, within / _MIN_VISIBLE)
        self.frame = Rect(0, 0, width, width / _ASPECT_RATIO).move_to(center=area.center)
        box = (area.x, area.y, area.width, area.height)
        self._camera = Camera(
            Grid(_GRID_WIDTH, 0), box, self.frame.width // _GRID_WIDTH, *self.frame.topleft
        )

    def preload(self) -> None:
        scaled(self.backdrop, self.frame.size)

    @property
    def camera(self) -> Camera:
        return self._camera

    def at(self, x: float, y: float) -> Vector2:
        """Return the screen position of a point given in fractions of the backdrop."""
        return self.frame.topleft + Vector2(x * self.frame.width, y * self.frame.height)

    def rect(self, fractions: FRect) -> Rect:
        """Return the screen rect of a rect given in fractions of the backdrop."""
        corner = self.at(*fractions.topleft)
        return Rect(corner, self.at(*fractions.bottomright) - corner)

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        if not self.frame.inflate(2, 2).contains(self.area):
            screen.blit(assets.blurred(f"career/{self.backdrop}", self.area.size), self.area)
        screen.set_clip(self.area.clip(self.frame))
        self.draw_backdrop(screen, time)
        self.effects.draw(screen, self.camera, blend, afloat=True)
        self.draw_foreground(screen, time)
        self.effects.draw(screen, self.camera, blend, afloat=False)
        screen.set_clip(self.area)

    def draw_backdrop(self, screen: Surface, time: float) -> None:
        screen.blit(scaled(self.backdrop, self.frame.size), self.frame)

    def draw_foreground(self, screen: Surface, time: float) -> None:
        """Draw whatever stands in front of the backdrop."""
