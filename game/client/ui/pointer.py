"""Draws tooltips, and an arrow for a pointer that no mouse is moving."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.client.ui import materials, text
from game.client.ui.style import BRASS, CREAM, Face

_WIDTH, _MARGIN, _SIZE = 330, 13, 18


@lru_cache(maxsize=4)
def tooltip(words: str, unit: float) -> Surface:
    size, margin = round(_SIZE * unit), round(_MARGIN * unit)
    room = (round(_WIDTH * unit), 24 * size)
    body = text.block(words, Face.TEXT, (size, size), CREAM, room, 0).picture
    whole = (body.get_bounding_rect().right + 2 * margin, body.height + margin * 3 // 2)
    card = materials.plaque(whole, unit, "#2c2622", BRASS).copy()
    card.blit(body, (margin, margin * 2 // 3))
    return card


def draw_arrow(screen: Surface, pointer: tuple[int, int], unit: float) -> None:
    outline = ((0, 0), (0, 24), (6, 18.5), (10, 27), (14, 25), (10, 17), (18, 17))
    points = [(pointer[0] + x * unit, pointer[1] + y * unit) for x, y in outline]
    pygame.draw.polygon(screen, CREAM, points)
    pygame.draw.aalines(screen, "#0b1c2a", True, points)
