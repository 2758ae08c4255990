"""What goes with the pointer: a tooltip, and an arrow when no mouse is moving it."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.client.ui import lettering, materials
from game.client.ui.style import BRASS, CREAM, Face

_WIDTH, _MARGIN, _SIZE = 330, 13, 18


def draw_tip(screen: Surface, words: str, pointer: tuple[int, int], unit: float) -> None:
    """Below the pointer, or above it near the foot of the window."""
    picture, (x, y) = _slip(words, unit), pointer
    rect = picture.get_rect(midtop=(x, y + 26 * unit))
    if rect.bottom > screen.height:
        rect.bottom = round(y - 22 * unit)
    screen.blit(picture, rect.clamp(screen.get_rect()))


@lru_cache(maxsize=4)
def _slip(words: str, unit: float) -> Surface:
    size, margin = round(_SIZE * unit), round(_MARGIN * unit)
    room = (round(_WIDTH * unit), 24 * size)
    text = lettering.block(words, Face.TEXT, (size, size), CREAM, room, 0).picture
    whole = (text.get_bounding_rect().right + 2 * margin, text.height + margin * 3 // 2)
    slip = materials.plaque(whole, unit, "#2c2622", BRASS).copy()
    slip.blit(text, (margin, margin * 2 // 3))
    return slip


def draw_arrow(screen: Surface, pointer: tuple[int, int], unit: float) -> None:
    outline = ((0, 0), (0, 24), (6, 18.5), (10, 27), (14, 25), (10, 17), (18, 17))
    points = [(pointer[0] + x * unit, pointer[1] + y * unit) for x, y in outline]
    pygame.draw.polygon(screen, CREAM, points)
    pygame.draw.aalines(screen, "#0b1c2a", True, points)
