"""Read pictures that are baked in layers, and dye them.

A layered sheet is a zip file of small WebP pictures, so that one sprite can be decoded within a
frame and without the rest. Each picture is cropped, and its comment in the zip file is the offset
"x,y" of its top left corner from the sprite's anchor.
"""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

import pygame
from pygame import Rect, Surface
from pygame.typing import ColorLike

from game.api import folders
from game.core.errors import FileError

SHEETS = folders.SPRITES / "sheets"


class Layer(NamedTuple):
    """Holds a picture, and where it lies relative to its sprite's anchor."""

    picture: Surface
    rect: Rect

    def scaled(self, factor: float) -> "Layer":
        left, top = round(self.rect.left * factor), round(self.rect.top * factor)
        right, bottom = round(self.rect.right * factor), round(self.rect.bottom * factor)
        rect = Rect(left, top, max(1, right - left), max(1, bottom - top))
        return Layer(pygame.transform.smoothscale(self.picture, rect.size), rect)

    def mirrored(self) -> "Layer":
        flipped = pygame.transform.flip(self.picture, True, False)
        return Layer(flipped, self.rect.move_to(right=-self.rect.left))

    def draw(self, target: Surface, anchor: Iterable[float], flags: int = 0) -> None:
        """Draw the picture with its anchor at a point on `target`."""
        x, y = anchor
        target.blit(self.picture, self.rect.move(round(x), round(y)), special_flags=flags)


def path(sheet: str) -> Path:
    """Return the file that holds the named layered sheet."""
    return SHEETS / f"{sheet}.zip"


def unreadable(file: Path, error: Exception) -> FileError:
    """Return the error to raise for a baked file that is missing or damaged."""
    cause = getattr(error, "strerror", None) or error
    return FileError(file, f"cannot be read ({cause}); install the game again")


@cache
def _archive(sheet: str) -> ZipFile:
    try:
        return ZipFile(BytesIO(path(sheet).read_bytes()))
    except (OSError, BadZipFile) as error:
        raise unreadable(path(sheet), error) from None


@cache
def names(sheet: str) -> frozenset[str]:
    """Return the names of a sheet's layers. A layer with nothing in it is not baked."""
    return frozenset(name.removesuffix(".webp") for name in _archive(sheet).namelist())


def load(sheet: str, name: str) -> Layer:
    """Decode one layer, without caching it."""
    archive = _archive(sheet)
    try:
        entry = archive.getinfo(f"{name}.webp")
        picture = pygame.image.load(BytesIO(archive.read(entry)), entry.filename).convert_alpha()
    except (KeyError, BadZipFile, pygame.error) as error:
        raise unreadable(path(sheet), error) from None
    x, y = map(int, entry.comment.split(b","))
    return Layer(picture, picture.get_rect(topleft=(x, y)))


def dyed(
    sheet: str, sprite: str, colour: ColorLike, masks: Iterable[tuple[str, ColorLike]] = ()
) -> Layer:
    """Return a sprite with its dyed parts in `colour`, except where a mask gives them another.

    The sprite is baked with those parts black, and its "dye" layer holds the light that falls on
    them. The result is the first plus the second multiplied by the colours.
    """
    base = load(sheet, sprite)
    if f"{sprite}.dye" not in names(sheet):
        return base
    light = load(sheet, f"{sprite}.dye")
    paint = Layer(Surface(light.rect.size, pygame.SRCALPHA), light.rect)
    paint.picture.fill(colour)
    for name, ink in masks:
        if f"{sprite}.{name}" in names(sheet):
            mask = load(sheet, f"{sprite}.{name}")
            mask.picture.fill(ink, special_flags=pygame.BLEND_RGB_ADD)
            mask.draw(paint.picture, (-paint.rect.x, -paint.rect.y))
    paint.picture.blit(light.picture, special_flags=pygame.BLEND_RGB_MULT)
    paint.draw(base.picture, (-base.rect.x, -base.rect.y), pygame.BLEND_RGB_ADD)
    return base
