"""Shows a roll of the dice, or the odds of one, in a place of its own beside the board."""

from copy import copy
from math import sin
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.client.board.dice import die_picture
from game.client.ui import palette
from game.client.ui.layout import LEFT, Column, Layout
from game.client.ui.style import FADED, INK, RED, Face
from game.client.ui.widgets import Widget

TUMBLE = 0.36  # seconds

_DIE, _PITCH = 33, 42  # design units
_MAX_DICE = 7


class Die(NamedTuple):
    colour: str
    face: int  # 0 if it has yet to be thrown
    need: str = ""  # written over it from the start
    verdict: str = ""  # written under it once it has landed
    good: bool = True


class Roll(NamedTuple):
    title: str
    dice: tuple[Die, ...]
    outcome: str = ""


def build_roll(ui: Layout, box: FRect, roll: Roll, *, landed: bool = True) -> list[Widget]:
    """Add the widgets of a roll, and return those of its dice."""
    dice, widgets = roll.dice[-_MAX_DICE:], []
    for number, die in enumerate(dice):
        cell = Column(FRect(box.x + number * _PITCH, box.centery - 36, _PITCH, 72))
        ui.text(cell.take(19), die.need, 16, Face.BOLD, FADED)
        side = ui.px(_DIE)
        face = die_picture(side, die.colour, die.face)
        ui.surface(cell.take(_DIE + 1), face, icon=False)
        widgets.append(ui.widgets[-1])
        if landed:
            ui.text(cell.rest, die.verdict, 16, Face.BOLD, palette.good_news() if die.good else RED)
    left = len(dice) * _PITCH + 10
    words = Column(FRect(box.x + left, box.centery - 38, box.width - left, 76))
    ui.text(words.take(38), roll.title, 18, Face.BOLD, INK, LEFT, any_length=True)
    if landed:
        ui.text(words.rest, roll.outcome, 18, Face.ITALIC, INK, LEFT, any_length=True)
    return widgets


class DiceTray:
    """Draws the latest roll. It makes its own widgets, so that a throw lays out nothing else."""

    def __init__(self) -> None:
        self.roll: Roll | None = None
        self.age = 0.0  # seconds since the throw
        self.widgets: list[Widget] = []
        self._place: tuple[Layout, FRect] | None = None
        self._built: tuple[Roll, bool] | None = None
        self._dice: list[Widget] = []

    def throw(self, roll: Roll, *, landed: bool = False) -> None:
        self.roll, self.age = roll, TUMBLE * landed

    def place(self, ui: Layout, box: FRect | None) -> None:
        """Say where the tray is to be drawn, or with None that it is hidden."""
        self._place, self._built, self.widgets = (copy(ui), box) if box else None, None, []

    def draw(self, screen: Surface) -> None:
        if not (self.roll and self._place):
            return
        flying, (ui, box) = max(0.0, 1 - self.age / TUMBLE), self._place
        if self._built != (self.roll, not flying):
            self._built = self.roll, not flying
            self.widgets = ui.widgets = []
            self._dice = build_roll(ui, box, self.roll, landed=not flying)
        for widget in self.widgets:
            if not (flying and widget in self._dice):
                widget.draw(screen)
        dice = zip(self.roll.dice[-_MAX_DICE:], self._dice, strict=True) if flying else ()
        for number, (die, widget) in enumerate(dice):
            side = widget.picture.width
            face = die_picture(side, die.colour, (die.face + int(flying * 7) * 5 - 1) % 6 + 1)
            face = pygame.transform.rotozoom(face, flying**2 * (400 + 70 * number), 1)
            bounce = Vector2(-flying * 0.3, -abs(sin(flying * 7)) * flying * 0.4) * side
            screen.blit(face, face.get_rect(center=widget.rect.center + bounce))
