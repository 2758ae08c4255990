"""Write baked pictures into the game's sheets folder."""

from collections.abc import Iterable
from io import BytesIO
from zipfile import ZipFile, ZipInfo

import pygame
from PIL import Image

from game.client.base import assets, layers
from game.client.base.layers import Layer

_QUALITY = 90
_LAYER_QUALITY, _LAYER_ALPHA_QUALITY = 84, 72  # the second leaves 32 levels of alpha


def _webp(picture: pygame.Surface, quality: int, alpha_quality: int = 100) -> bytes:
    """Encode a picture, with lossy colours unless a lossless file is smaller."""
    image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    lossy, lossless = BytesIO(), BytesIO()
    # `exact` keeps the colour under clear pixels, which `smoothscale` blends into the edges.
    image.save(lossy, "WEBP", quality=quality, alpha_quality=alpha_quality, exact=True)
    image.save(lossless, "WEBP", lossless=True, quality=40, method=2, exact=True)
    return min(lossless.getvalue(), lossy.getvalue(), key=len)


def save(picture: pygame.Surface, name: str) -> None:
    """Write a picture as WebP with exact alpha, under the name that `assets.load` reads it by."""
    path = assets.path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(_webp(picture, _QUALITY))


def cropped(picture: pygame.Surface, anchor: tuple[float, float]) -> Layer:
    """Return the part of a picture that is not clear, or if it has no alpha, not black."""
    keyed = picture.copy()
    if not picture.get_flags() & pygame.SRCALPHA:
        keyed.set_colorkey("black")
    used = keyed.get_bounding_rect()
    return Layer(picture.subsurface(used), used.move(-round(anchor[0]), -round(anchor[1])))


def save_layers(named: Iterable[tuple[str, Layer]], sheet: str) -> None:
    """Write a layered sheet for `layers.load`, leaving out the layers that are empty."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, (picture, rect) in named:
            if rect:
                entry = ZipInfo(f"{name}.webp")  # undated, so that the same bake is the same file
                entry.comment = f"{rect.x},{rect.y}".encode()
                archive.writestr(entry, _webp(picture, _LAYER_QUALITY, _LAYER_ALPHA_QUALITY))
    path = layers.path(sheet)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(packed.getvalue())
