"""Work out which part of which picture a tile is, and how Tiled fits it into a box."""

import os
from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.core import limits
from game.tiled.values import Colour, Point, colour, number

FLIP_BITS = 0xF000_0000

_ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


class Box(NamedTuple):
    """Describes a rectangle in pixels, with y downward."""

    left: float
    top: float
    width: float
    height: float


class Picture(NamedTuple):
    path: Path | None  # None if it is embedded in the XML
    size: tuple[int, int]  # 0 by 0 if neither the file nor the map tells it
    transparent: Colour | None
    giant: bool

    @classmethod
    def of(cls, image: Element, folder: Path) -> "Picture":
        """Read an <image>. Like Tiled, trust the file's size before the one that is declared."""
        declared = int(number(image, "width")), int(number(image, "height"))
        if not (source := image.get("source", "").replace("\\", "/")) or "\0" in source:
            return cls(None, declared, None, giant=False)
        path, key = Path(os.path.realpath(folder / source)), colour(image, "trans")
        size = limits.picture_size(path)
        return cls(path, size or declared, key[0] if key else None, limits.is_giant(path))


class Cutout(NamedTuple):
    picture: Picture
    crop: tuple[int, int, int, int] | None  # None for the whole picture
    size: Point


class Tileset:
    """Reads one embedded <tileset>. It opens a picture only when a tile's look is asked for."""

    def __init__(self, node: Element, folder: Path) -> None:
        self.first = int(number(node, "firstgid"))
        self.tiles = {int(number(tile, "id")): tile for tile in node.findall("tile")}
        self.tile_size = int(number(node, "tilewidth")), int(number(node, "tileheight"))
        self.anchor = _ANCHORS.get(node.get("objectalignment", ""), _ANCHORS["bottomleft"])
        self.fills_square = node.get("tilerendersize") == "grid"
        offset = node.find("tileoffset")
        self.offset = (0.0, 0.0) if offset is None else (number(offset, "x"), number(offset, "y"))
        self._keeps_aspect = node.get("fillmode") == "preserve-aspect-fit"
        self._margin, self._spacing = int(number(node, "margin")), int(number(node, "spacing"))
        self._sheet, self._folder = node.find("image"), folder
        self._pictures: dict[Element, Picture] = {}

    def part(self, tile: int, path: str) -> Element | None:
        """Return a part of the tile's own element, if it has both."""
        return self.tiles[tile].find(path) if tile in self.tiles else None

    def cutout(self, tile: int) -> Cutout | None:
        """Return the tile's part of its picture, or None if it has none."""
        if (image := self.part(tile, "image")) is not None:
            return self._from_collection(self.tiles[tile], self._picture(image))
        if self._sheet is None or min(self.tile_size) <= 0:
            return None
        picture, (width, height) = self._picture(self._sheet), self.tile_size
        across, down = (max(1, side + self._spacing) for side in self.tile_size)
        columns = (picture.size[0] - self._margin + self._spacing) // across
        rows = (picture.size[1] - self._margin + self._spacing) // down
        if columns <= 0 or not 0 <= tile < columns * rows:
            return None
        left, top = self._margin + tile % columns * across, self._margin + tile // columns * down
        return Cutout(picture, (left, top, width, height), self.tile_size)

    def size(self, tile: int) -> Point:
        cutout = self.cutout(tile) if self.part(tile, "image") is not None else None
        return cutout.size if cutout else self.tile_size

    def fitted(self, size: Point, box: Box, *, diagonal: bool) -> Box:
        """Return where a picture of that size is drawn, when it is given that box."""
        width, height = box.width, box.height
        across, down = width / (size[0] or 1), height / (size[1] or 1)
        if self._keeps_aspect:
            across = down = min(across, down)
            width, height = size[0] * across, size[1] * down
        x, y = box.left + self.offset[0] * across, box.top + self.offset[1] * down
        spare_x, spare_y = (box.width - width) / 2, (box.height - height) / 2
        if diagonal:  # it is turned on its side, and keeps its bottom left corner
            return Box(x + spare_y, y + box.height - box.width + spare_x, height, width)
        return Box(x + spare_x, y + spare_y, width, height)

    def _picture(self, image: Element) -> Picture:
        if image not in self._pictures:
            self._pictures[image] = Picture.of(image, self._folder)
        return self._pictures[image]

    def _from_collection(self, tile: Element, picture: Picture) -> Cutout:
        whole = picture.size if all(picture.size) else self.tile_size
        x, y = int(number(tile, "x")), int(number(tile, "y"))
        size = int(number(tile, "width", whole[0])), int(number(tile, "height", whole[1]))
        crop = None if (x, y, size) == (0, 0, whole) else (x, y, *size)
        # Tiled gives a collection no transparent colour.
        return Cutout(picture._replace(transparent=None), crop, size)


class Tilesets:
    def __init__(self, nodes: list[Element], folder: Path) -> None:
        self._all = sorted((Tileset(node, folder) for node in nodes), key=lambda each: each.first)
        self._firsts = [each.first for each in self._all]

    def find(self, gid: int) -> tuple[Tileset, int] | None:
        """Return the tileset that a gid belongs to, and the tile's number in it."""
        gid &= ~FLIP_BITS
        if not gid or not (index := bisect_right(self._firsts, gid)):
            return None
        return self._all[index - 1], gid - self._firsts[index - 1]
