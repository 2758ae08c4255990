"""Draws part of a picture at another size, without scaling the rest of it."""

from math import ceil, floor

import pygame
from pygame import Rect, Surface

_LEAST_ACROSS = (
    0.35  # pixels of a picture to one of the target, for the quick way to be true enough
)


def draw_scaled(
    target: Surface, picture: Surface, rect: Rect, part: Rect, *, smooth: bool = False
) -> None:
    """Draw the `part` of the target that a picture would fill if stretched over `rect`."""
    if not (part := part.clip(target.get_clip())):
        return
    if rect.size == picture.size:
        target.blit(picture, part, part.move(-rect.x, -rect.y))
        return
    across, down = picture.width / rect.width, picture.height / rect.height
    left, right = floor((part.left - rect.x) * across), ceil((part.right - rect.x) * across)
    top, bottom = floor((part.top - rect.y) * down), ceil((part.bottom - rect.y) * down)
    source = Rect(left, top, right - left, bottom - top).clip(picture.get_rect())
    if not smooth and across > _LEAST_ACROSS and picture.get_masks() == target.get_masks():
        # Scaling straight onto the target is twice as fast, and is out by a pixel or two at most.
        pygame.transform.scale(picture.subsurface(source), part.size, target.subsurface(part))
        return
    x, y = rect.x + floor(left / across), rect.y + floor(top / down)
    size = rect.x + ceil(source.right / across) - x, rect.y + ceil(source.bottom / down) - y
    if max(size) > 8 * max(*part.size, 256):  # a pixel or two of the picture fill the whole part
        (x, y), size = part.topleft, part.size
    scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
    target.blit(scale(picture.subsurface(source), size), part, part.move(-x, -y))
