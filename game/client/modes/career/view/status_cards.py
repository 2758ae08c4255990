"""Draw the cards that name each side of a fight, and the captions between them."""

import textwrap
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.client.board import portraits
from game.client.modes.career.view import looks
from game.client.ui import materials, text
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BRASS, CREAM, GOLD, Face

Gauge = tuple[str, str]  # an icon and a figure

WIDTH, HEIGHT = 290, 100
_LEAST_ROOM = 240
FIGHTERS = (
    "The men, and their leader's Swordsmanship (swords) and Tactics (flag). Wounds add up, and "
    "at 3 a leader is down and his skills count for nothing."
)


@lru_cache(maxsize=12)
def card(
    unit: float,
    picture: str,
    name: str,
    about: str,
    gauges: tuple[Gauge, ...],
    aimed: bool = False,
    face: str = "",
) -> Surface:
    """Return one side's card. `picture` names its flag, and `face` its leader's portrait."""
    ui = Layout((round(1280 * unit), round(720 * unit)))
    page = Column(FRect(12, 8, WIDTH - 24, HEIGHT - 18))
    heading = page.take(52)
    if face:
        portrait, heading = split(heading, 52, heading.width - 52, gap=5)
        side = min(ui.pixels(portrait).size)
        ui.surface(portrait, portraits.medallion(face, side, "#5f86a0", BRASS), icon=False)
    lines = Column(heading)
    flag, title = split(lines.take(28), 28, heading.width - 28, gap=5)
    ui.picture(flag, picture)
    ui.text(title, name, 20, Face.TITLE, GOLD, LEFT, any_length=True)
    ui.text(lines.take(22), about, 17, Face.ITALIC, CREAM, LEFT, any_length=True)
    cells = split(page.rest, *(len(figure) + 2.6 for _, figure in gauges), gap=2) if gauges else ()
    for (icon, figure), cell in zip(gauges, cells, strict=True):
        left, right = split(cell, 26, cell.width - 26, gap=2)
        ui.picture(left, looks.icon(icon))
        ui.text(right, figure, 19, Face.BOLD, CREAM, LEFT, any_length=True)
    size = (ui.px(WIDTH), ui.px(HEIGHT))
    whole = materials.plaque(size, unit, "#5a1f1a" if aimed else "#2c2622", BRASS).copy()
    for widget in ui.widgets:
        widget.draw(whole)
    return whole


def draw_cards(
    screen: Surface, area: Rect, unit: float, ours: Surface, *theirs: Surface, swapped: bool = False
) -> None:
    """Draw the player's card at the top left and the enemies' down the right, or the reverse."""
    margin = round(8 * unit)
    for cards, on_right in (((ours,), swapped), (theirs, not swapped)):
        for row, picture in enumerate(cards):
            left = area.right - margin - picture.width if on_right else area.left + margin
            screen.blit(picture, (left, area.top + margin + row * (picture.height + margin // 2)))


def room_between(area: Rect, unit: float) -> int:
    """Return the width in pixels that the two top corners' cards leave free."""
    return round(max(area.width - 2 * (WIDTH + 10) * unit, _LEAST_ROOM * unit))


def draw_caption(screen: Surface, area: Rect, unit: float, *lines: str) -> None:
    """Draw a title and any further lines at the top of the stage, between the cards."""
    written, room = list(filter(None, lines)), room_between(area, unit)
    pictures = [text.outlined(title, Face.TITLE, round(24 * unit), CREAM) for title in written[:1]]
    for words in written[1:]:
        pictures += wrapped_tags(words, round(19 * unit), CREAM, room)
    for row, picture in enumerate(pictures):
        screen.blit(
            picture, picture.get_rect(center=(area.centerx, area.top + (28 + 29 * row) * unit))
        )


@lru_cache(maxsize=16)
def wrapped_tags(words: str, size: int, colour: str, width: int) -> tuple[Surface, ...]:
    """Return the words as tags, in as few rows as fit the width, and those of even length."""
    rows = [words]
    for letters in range(len(words), 0, -1):
        fitted = all(text.width_of(row, Face.BOLD, size) + size * 1.3 <= width for row in rows)
        narrower = textwrap.wrap(words, letters, break_long_words=False)
        if fitted and len(narrower) > len(rows):
            break
        rows = narrower
    return tuple(tag(row, size, colour) for row in rows)


@lru_cache(maxsize=32)
def tag(words: str, size: int, colour: str) -> Surface:
    """Return a line of text on a dark ground, so that it can be read over any picture."""
    ink = text.outlined(words, Face.BOLD, size, colour)
    picture = Surface((ink.width + size, size * 4 // 3), pygame.SRCALPHA)
    pygame.draw.rect(picture, (11, 28, 42, 200), picture.get_rect(), border_radius=size // 3)
    picture.blit(ink, ink.get_rect(center=picture.get_rect().center))
    return picture


@lru_cache(maxsize=32)
def name_plate(words: str, unit: float) -> Surface:
    """Return the name of a hotspot as a picture."""
    ink = text.outlined(words, Face.TITLE, round(18 * unit), CREAM, "#2e1f12")
    picture = Surface((ink.width + round(26 * unit), round(36 * unit)), pygame.SRCALPHA)
    picture.blit(ink, ink.get_rect(center=picture.get_rect().move(0, -unit).center))
    return picture
