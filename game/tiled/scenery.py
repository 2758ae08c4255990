"""Turn tiles and image layers into `Scenery`, in the order in which Tiled draws them."""

from itertools import product
from math import ceil
from pathlib import Path

from game.core import limits
from game.core.board import UNTINTED, Scenery
from game.tiled.groups import Layer
from game.tiled.notes import Notes
from game.tiled.shapes import Frame
from game.tiled.tilesets import Box, Cutout, Picture, Tileset
from game.tiled.values import MapError, Point, called, number

Flips = tuple[bool, bool, bool]  # across, down, diagonally

_MOST_REPEATS = 4096
_UNFLIPPED = (False, False, False)
_EMBEDDED = "a picture that is not in a file of its own is not drawn"


class SceneryBuilder:
    def __init__(self, frame: Frame, folder: Path, art_folder: Path, notes: Notes) -> None:
        self._frame, self._folder, self._art_folder, self._notes = frame, folder, art_folder, notes
        self._names: dict[Path, str] = {}

    def cutout(self, tileset: Tileset, tile: int, place: str) -> Cutout | None:
        """Return the picture that is drawn for a tile, and note what is lost of it."""
        self._notes.add_tile(tileset, tile, place)
        if (frame := tileset.part(tile, "animation/frame")) is not None:
            self._notes.add(place, "animation is ignored; a tile shows its first frame")
            tile = int(number(frame, "tileid", tile))
        if not (cutout := tileset.cutout(tile)):
            self._notes.add(place, "a tile that has no picture is not drawn")
        elif not (path := cutout.picture.path):
            self._notes.add(place, _EMBEDDED)
        elif cutout.picture.giant:
            raise MapError(f'its picture "{path.name}" has more than {limits.PIXELS:,} pixels')
        else:
            return cutout
        return None

    def piece(
        self,
        layer: Layer,
        cutout: Cutout,
        centre: Point,
        box: Box,
        flips: Flips,
        rotation: float = 0,
    ) -> Scenery:
        """Return scenery of the box's size. Raise `ValueError` if it is far too large or far."""
        path = cutout.picture.path
        assert path
        if path not in self._names:
            shipped = path.is_relative_to(self._art_folder)
            self._names[path] = (path.relative_to(self._art_folder) if shipped else path).as_posix()
        width, height = self._frame.cell
        return Scenery(
            picture=self._names[path],
            crop=cutout.crop,
            centre=centre,
            size=(box.width / width, box.height / height),
            flips=flips,
            rotation=float(rotation),
            opacity=float(layer.opacity),
            # A save leaves out a default only if it is the very same object.
            tint=UNTINTED if layer.tint == UNTINTED else layer.tint,
            transparent=cutout.picture.transparent,
            flat=layer.node.tag != "objectgroup",
        )

    def laid(self, layer: Layer, cutout: Cutout, box: Box, flips: Flips) -> Scenery:
        """Return the scenery that fills a box of the layer."""
        x, y = box.left + box.width / 2, box.top + box.height / 2
        centre = self._frame.place(x + layer.offset[0], y + layer.offset[1])
        return self.piece(layer, cutout, centre, box, flips)

    def image_layer(self, layer: Layer) -> list[Scenery]:
        """Return the layer's picture, repeated as far as the edges of the board if it repeats."""
        if (image := layer.node.find("image")) is None:
            return []
        picture, place = Picture.of(image, self._folder), called(layer.node)
        if not picture.path:
            if len(image):
                self._notes.add(place, _EMBEDDED)
            return []
        if picture.giant or min(picture.size) <= 0:
            self._notes.add(place, "its picture is missing or too large, and is not drawn")
            return []
        columns, rows = (self._repeats(layer, picture, axis) for axis in (0, 1))
        if max(len(columns), len(rows), len(columns) * len(rows)) > _MOST_REPEATS:
            self._notes.add(place, f"it repeats over {_MOST_REPEATS:,} times, and is not drawn")
            return []
        pieces = []
        for (top, y, height), (left, x, width) in product(rows, columns):
            crop = None if (width, height) == picture.size else (x, y, width, height)
            box = Box(left + x, top + y, width, height)
            try:
                pieces.append(self.laid(layer, Cutout(picture, crop, box[2:]), box, _UNFLIPPED))
            except ValueError:
                self._notes.add(place, "it is impossibly large or far off, and is not drawn")
                return []
        return pieces

    def _repeats(self, layer: Layer, picture: Picture, axis: int) -> list[tuple[int, int, int]]:
        """Return where each repeat begins on an axis, and the start and length of what is kept."""
        side = picture.size[axis]
        if layer.node.get(("repeatx", "repeaty")[axis]) != "1":
            return [(0, 0, side)]
        low = -round(layer.offset[axis])
        high = low + ceil(self._frame.squares[axis] * self._frame.cell[axis])
        return [
            (start, skipped, min(side, high - start) - skipped)
            for start in range(low - low % side, high, side)[: _MOST_REPEATS + 1]
            for skipped in [max(0, low - start)]
        ]
