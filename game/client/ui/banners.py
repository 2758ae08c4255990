"""Draws the progress bar, and the banner that says whose turn has come."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.client.ui import materials, text
from game.client.ui.style import BRASS, CREAM, GOLD, INK, WOOD, Face

TURN_BANNER_SECONDS = 4.0  # or until the player acts
_FADE = 0.3


def draw_progress(screen: Surface, words: str, share: float) -> None:
    unit = min(screen.width / 1280, screen.height / 720)
    box = Rect(0, 0, 420 * unit, 96 * unit).move_to(center=screen.get_rect().center)
    screen.blit(materials.plaque(box.size, unit, WOOD, BRASS), box)
    label = text.outlined(words, Face.TITLE, round(22 * unit), CREAM)
    screen.blit(label, label.get_rect(center=(box.centerx, box.top + 30 * unit)))
    groove = Rect(0, 0, 360 * unit, 14 * unit).move_to(center=(box.centerx, box.top + 64 * unit))
    for colour, part in ((INK, 1), (GOLD, share)):
        bar = groove.move_to(width=groove.width * part)
        pygame.draw.rect(screen, colour, bar, border_radius=groove.height)


def draw_turn_banner(
    screen: Surface,
    area: Rect,
    words: str,
    colour: str,
    left: float,
    *,
    slips: list[Rect],
    ships: list[Rect],
) -> None:
    """Draw the turn banner below `slips` and clear of `ships`.

    It fades as `left` seconds run out.
    """
    picture = _turn_banner(words, colour, area.height // 13)
    picture.set_alpha(round(255 * min(1, left / _FADE)))
    rect = picture.get_rect(center=(area.centerx, area.top + area.height * 0.36))
    for slip in slips:
        if rect.colliderect(slip):
            rect.top = slip.bottom + rect.height // 4
    drops = range(0, max(1, area.bottom - rect.bottom), rect.height // 2)
    places = (rect.move(0, drop).clamp(area) for drop in drops)
    screen.blit(picture, min(places, key=lambda place: len(place.collidelistall(ships + slips))))


@lru_cache(maxsize=6)
def _turn_banner(words: str, colour: str, height: int) -> Surface:
    label = text.outlined(words, Face.TITLE, height // 2, CREAM)
    ribbon = materials.ribbon((label.width + 2 * height, height), colour).copy()
    ribbon.blit(label, label.get_rect(center=ribbon.get_rect().center))
    return ribbon
