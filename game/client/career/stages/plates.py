"""The plates that name each side of a fight, and show what is left of it."""

from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.client.career import looks
from game.client.ui import lettering, materials
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BRASS, CREAM, GOLD, Face

Gauge = tuple[str, str]  # an icon and a figure

WIDTH, HEIGHT = 290, 100
FIGHTERS = "Units of 20 men; then the leader's Swordsmanship (swords) and Tactics (flag)."


@lru_cache(maxsize=12)
def plate(
    unit: float, picture: str, name: str, about: str, gauges: tuple[Gauge, ...], aimed: bool = False
) -> Surface:
    ui = Layout((round(1280 * unit), round(720 * unit)))
    page = Column(FRect(12, 8, WIDTH - 24, HEIGHT - 18))
    flag, title = split(page.take(28), 1, 5.5, gap=6)
    ui.picture(flag, picture)
    ui.text(title, name, 20, Face.TITLE, GOLD, LEFT, any_length=True)
    ui.text(page.take(22), about, 17, Face.ITALIC, CREAM, LEFT, any_length=True)
    cells = split(page.rest, *(len(figure) + 3 for _, figure in gauges), gap=2) if gauges else ()
    for (icon, figure), cell in zip(gauges, cells, strict=True):
        left, right = split(cell, 26, cell.width - 26, gap=2)
        ui.picture(left, looks.icon(icon))
        ui.text(right, figure, 19, Face.BOLD, CREAM, LEFT, any_length=True)
    size = (ui.px(WIDTH), ui.px(HEIGHT))
    whole = materials.plaque(size, unit, "#5a1f1a" if aimed else "#2c2622", BRASS).copy()
    for widget in ui.widgets:
        widget.draw(whole)
    return whole


def hang(screen: Surface, area: Rect, unit: float, ours: Surface, *theirs: Surface) -> None:
    margin = round(8 * unit)
    screen.blit(ours, area.move(margin, margin))
    for row, picture in enumerate(theirs):
        top = area.top + margin + row * (picture.height + margin // 2)
        screen.blit(picture, picture.get_rect(topright=(area.right - margin, top)))


def caption(screen: Surface, area: Rect, unit: float, *lines: str) -> None:
    """Between the plates."""
    for row, words in enumerate(filter(None, lines)):
        title = lettering.outlined(words, Face.TITLE, round(24 * unit), CREAM)
        picture = tag(words, round(19 * unit), CREAM) if row else title
        screen.blit(
            picture, picture.get_rect(center=(area.centerx, area.top + (28 + 29 * row) * unit))
        )


@lru_cache(maxsize=32)
def tag(words: str, size: int, colour: str) -> Surface:
    """A line on a dark ground, to be read against anything."""
    ink = lettering.outlined(words, Face.BOLD, size, colour)
    picture = Surface((ink.width + size, size * 4 // 3), pygame.SRCALPHA)
    pygame.draw.rect(picture, (11, 28, 42, 200), picture.get_rect(), border_radius=size // 3)
    picture.blit(ink, ink.get_rect(center=picture.get_rect().center))
    return picture


@lru_cache(maxsize=32)
def name_plate(words: str, unit: float) -> Surface:
    """The lettering for a hotspot."""
    ink = lettering.outlined(words, Face.TITLE, round(18 * unit), CREAM, "#2e1f12")
    picture = Surface((ink.width + round(26 * unit), round(36 * unit)), pygame.SRCALPHA)
    picture.blit(ink, ink.get_rect(center=picture.get_rect().move(0, -unit).center))
    return picture
