"""Defines the widgets. They know how to draw themselves, and nothing of input devices."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.client.ui import materials
from game.client.ui.style import BRASS, GOLD


@dataclass(eq=False)
class Widget:
    rect: Rect
    picture: Surface  # drawn about the middle of the rect
    name: str = ""  # its words, if it has any
    cut: bool = False  # our own words did not fit, which is a fault of the layout
    backing: bool = False  # other widgets lie on it
    icon: bool = False  # a picture with no words, which is owed a tooltip

    def draw(self, screen: Surface, *, lit: bool = False) -> None:
        screen.blit(self.picture, self.picture.get_rect(center=self.rect.center))


@dataclass(eq=False, kw_only=True)
class Button(Widget):
    """Draws a plaque with `picture`, its rendered label, on top."""

    press: Callable[[], object] | None  # None when it is greyed out
    colour: str
    unit: float
    chosen: bool = False
    id: str = ""  # how a lesson finds it, whatever its label says

    def draw(self, screen: Surface, *, lit: bool = False) -> None:
        edge = GOLD if lit else BRASS if self.press else "#a39172"
        screen.blit(materials.plaque(self.rect.size, self.unit, self.colour, edge, lit), self.rect)
        super().draw(screen)
        if self.chosen:
            x, y, size = self.rect.centerx, self.rect.top, 7 * self.unit
            pygame.draw.polygon(screen, GOLD, [(x - size, y), (x + size, y), (x, y + size * 1.3)])

    def draw_focus(self, screen: Surface) -> None:
        for colour, grow, width in (("#1a1008", 12, 7), (GOLD, 9, 4)):
            ring = self.rect.inflate(grow * self.unit, grow * self.unit)
            pygame.draw.rect(screen, colour, ring, round(width * self.unit), round(9 * self.unit))


class WidgetRenderCache:
    """Keeps a copy of each opaque sheet with its widgets on it, to draw again in one blit."""

    def __init__(self, screen: Surface, widgets: list[Widget], lit: Widget | None) -> None:
        self._widgets, self._lit = widgets, lit
        opaque = (w for w in widgets if w.picture.width and not w.picture.get_masks()[3])
        sheets = [w.rect.clip(screen.get_rect()) for w in opaque if w.backing]
        self._copies = [(screen.subsurface(sheet).copy(), sheet) for sheet in sheets if sheet]
        self._loose = [w for w in widgets if not any(sheet.contains(w.rect) for sheet in sheets)]

    def holds(self, widgets: list[Widget], lit: Widget | None) -> bool:
        return widgets is self._widgets and lit is self._lit

    def draw(self, screen: Surface) -> None:
        for widget in self._loose:
            widget.draw(screen, lit=widget is self._lit)
        screen.fblits(self._copies)
