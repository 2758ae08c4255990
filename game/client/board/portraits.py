"""Frame a person's portrait as a round medallion."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Color, Surface

from game.client.base import assets
from game.client.base.noise import Axis, ramp

# The share of a portrait that is shown at these sizes: when it is small, little but the face.
_SIZES, _SHOWN = (24, 90), (0.68, 0.96)


@lru_cache(maxsize=192)
def medallion(portrait: str, size: int, ground: str, ring: str) -> Surface:
    """Return the named portrait on a disc of the colour `ground`, inside a ring."""
    source = assets.picture(portrait)
    crop = source.get_rect().scale_by(float(np.interp(size, _SIZES, _SHOWN)))
    face = source.subsurface(crop.move(0, -crop.top * 0.4))
    along = Axis.across(-size / 2, size, size).values()
    inside = size / 2 - np.hypot(along[:, None], along[None, :])  # pixels in from the edge
    thick = size / 24
    picture = Surface((size, size), pygame.SRCALPHA)
    picture.fill(ground)
    picture.blit(assets.stencil(ramp(inside, 0, size * 0.4), Color(ground).lerp("white", 0.45)))
    picture.blit(pygame.transform.smoothscale(face, (size, size)))
    picture.blit(assets.stencil(ramp(inside, thick + 1.2, thick + 0.2), ring))
    picture.blit(assets.stencil(ramp(inside, 1.3, 0.5), "#1b1410"))
    pygame.surfarray.pixels_alpha(picture)[:] = ramp(inside, -0.5, 0.5) * 255
    return picture
