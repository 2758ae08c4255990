"""Finding the clearest spot for the name of a place."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.client.ui import lettering
from game.client.ui.style import Face


@lru_cache(maxsize=128)
def plate(lines: tuple[str, ...], face: Face, size: int, *inks: str) -> Surface:
    """One line under another, with no margin."""
    pictures = [lettering.outlined(line, face, size, *inks) for line in lines]
    width, pitch = max(picture.width for picture in pictures), round(size * 0.95)
    whole = Surface((width, pitch * (len(lines) - 1) + pictures[-1].height), pygame.SRCALPHA)
    for row, picture in enumerate(pictures):
        whole.blit(picture, ((width - picture.width) // 2, pitch * row))
    return whole.subsurface(whole.get_bounding_rect())


def round_about(mark: Rect, size: tuple[int, int]) -> list[Rect]:
    """Where a name of that size could lie beside a mark, with the most usual first."""
    plate = Rect((0, 0), size)
    return [
        plate.move_to(midtop=mark.midbottom),
        plate.move_to(topright=mark.bottomright),
        plate.move_to(topleft=mark.bottomleft),
        plate.move_to(midbottom=mark.midtop),
        plate.move_to(midright=mark.midleft),
        plate.move_to(midleft=mark.midright),
    ]


def clearest(spots: Sequence[Rect], ships: Sequence[Rect]) -> Rect:
    """The first of those that cover least."""

    def covered(spot: Rect) -> int:
        parts = (spot.clip(ships[n]) for n in spot.collidelistall(ships))
        return sum(part.width * part.height for part in parts)

    return min(spots, key=covered) if covered(spots[0]) else spots[0]
