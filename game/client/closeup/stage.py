"""Holds what every close-up shares: an arena before a backdrop, and the dice and losses so far.

A place on the stage is in units from the middle of its foot, with y upward. At least `VIEW` of it
is seen in any window, and a backdrop covers `BACKDROP`.
"""

from abc import ABC, abstractmethod
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.client.audio import Cue, PlaySound
from game.client.base import assets
from game.client.base.clock import Script, after, together, wait
from game.client.board.camera import Camera
from game.client.closeup.arena import Arena
from game.client.closeup.fight import Fight, Force
from game.client.closeup.targets import Target
from game.core.grid import Grid

VIEW = FRect(-8, 0, 16, 6.5)
BACKDROP = FRect(-10, -0.75, 20, 8.25)
HORIZON = 3.7

# The career's pictures are taller than ours. These say how far down each is at `HORIZON`.
_CROPS = {"career/sea-good": 0.42, "career/deck": 0.445}
_TUMBLE = 0.3  # seconds


def camera_for(area: Rect) -> Camera:
    scale = max(1, int(min(area.width / VIEW.width, area.height / VIEW.height)))
    foot = area.centery + round(VIEW.centery * scale)
    return Camera(Grid(1, 0), (area.x, area.y, area.width, area.height), scale, area.centerx, foot)


@lru_cache(maxsize=2)
def _backdrop(names: tuple[str, ...], scale: int) -> Surface:
    """Return those pictures, each over the last, at the size of the stage."""
    size = round(BACKDROP.width * scale), round(BACKDROP.height * scale)
    whole = Surface(size).convert()
    for name in names:
        picture = assets.load(name)
        if name in _CROPS:
            pixels = picture.width / BACKDROP.width
            top = picture.height * _CROPS[name] - (BACKDROP.bottom - HORIZON) * pixels
            picture = picture.subsurface(0, top, picture.width, BACKDROP.height * pixels)
        whole.blit(pygame.transform.smoothscale(picture, size))
    return whole


class Stage(Arena, ABC):
    """Shows one fight. The constructor loads and scales pictures, so it runs on a thread."""

    def __init__(self, fight: Fight, camera: Camera, sound: PlaySound, *pictures: str) -> None:
        super().__init__(camera, sound, repr(fight))
        self.fight = fight
        self.backdrop = self.load_backdrop(*pictures)
        self.thrown = False  # the dice have stopped tumbling
        self.landed: set[int] = set()  # the dice that have had their effect
        self.lost = {fight.attacker.seat: 0, fight.defender.seat: 0}  # so far, by seat
        self.decided = False
        self.slow_motion = False

    @property
    def sides(self) -> tuple[Force, Force]:
        """Return the forces on the left and on the right."""
        return self.fight.attacker, self.fight.defender

    @abstractmethod
    def script(self, earlier: "Stage | None") -> Script:
        """Act out the fight. `earlier` is the last roll of the same battle, if it was just seen."""

    def load_backdrop(self, *names: str) -> Surface:
        return _backdrop(names, self.camera.scale)

    def throw_dice(self) -> Script:
        if any(roll.face for roll in self.fight.attack):
            self.sound(Cue.DICE)
        yield from wait(_TUMBLE)
        self.thrown = True

    def inflict(self, target: Target, losses: int, force: Force | None = None) -> Script:
        """Take that many masts, guns or armies from the force, or else from the defender."""
        self.lost[(force or self.fight.defender).seat] += losses
        return together(*(after(0.12 * number, target.lose_one()) for number in range(losses)))

    def draw(self, screen: Surface, blend: float) -> None:
        screen.blit(self.backdrop, self.shaken_camera.pixel(BACKDROP.bottomleft))
        super().draw(screen, blend)
