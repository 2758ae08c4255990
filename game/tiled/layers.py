"""Decode a layer's tiles, in any encoding, from a finite or an infinite map."""

import base64
import struct
import sys
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.core import limits

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Tiles = dict[tuple[int, int], int]  # those that are not empty, by column and row

_HEXAGONAL_TURN = 0x1000_0000  # a flag that a map keeps if it was once hexagonal


class LayerError(Exception):
    """Reports a bad layer. Its message continues a sentence that begins with the layer's name."""


class LayerDecoder:
    """Decodes all the layers of one map, within a shared limit on tiles."""

    def __init__(self) -> None:
        self._tiles_left = limits.TILES

    def tiles(self, layer: Element, width: int, height: int) -> Tiles:
        data = layer.find("data")
        if data is None:
            raise LayerError("has no tile data")
        if (compression := data.get("compression")) not in (None, "", "zlib", "gzip", "zstd"):
            raise LayerError(f"is packed with {compression}, which Tiled does not write")
        try:
            return {
                position: tile & ~_HEXAGONAL_TURN
                for chunk in data.findall("chunk") or [data]
                for position, tile in self._chunk(data, chunk, width, height)
                if tile
            }
        except (ValueError, EOFError, zlib.error, zstd.ZstdError, struct.error):
            raise LayerError("has damaged tile data") from None

    def _chunk(
        self, data: Element, chunk: Element, width: int, height: int
    ) -> Iterator[tuple[tuple[int, int], int]]:
        left, top = int(chunk.get("x", 0)), int(chunk.get("y", 0))
        width, height = int(chunk.get("width", width)), int(chunk.get("height", height))
        squares = abs(width * height)
        self._tiles_left -= squares
        if self._tiles_left < 0:
            raise LayerError(f"takes the map past {limits.TILES:,} tiles in all its layers")
        tiles = _decode_gids(data, chunk, squares)
        if len(tiles) != squares:
            amount = "too many" if len(tiles) > squares else len(tiles)
            raise LayerError(f"has {amount} tiles for the map's {squares} squares")
        return (((left + n % width, top + n // width), tile) for n, tile in enumerate(tiles))


def _decode_gids(data: Element, chunk: Element, squares: int) -> list[int]:
    """Return a chunk's tile ids, unpacking at most one more than `squares`."""
    match data.get("encoding"):
        case "csv":
            cells = (chunk.text or "").replace(",", " ").split(maxsplit=squares)
            return [*map(int, cells[:squares]), *[0] * len(cells[squares:])]
        case "base64":
            packed, max_bytes = base64.b64decode(chunk.text or ""), 4 * (squares + 1)
            if data.get("compression") == "zstd":
                packed = zstd.ZstdDecompressor().decompress(packed, max_bytes)
            elif data.get("compression"):
                either_header = zlib.MAX_WBITS | 32
                packed = zlib.decompressobj(either_header).decompress(packed, max_bytes)
            return [tile for (tile,) in struct.iter_unpack("<I", packed[:max_bytes])]
        case _:
            return [int(tile.get("gid", 0)) for tile in chunk.findall("tile")]


class Bounds(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def enclosing(cls, layers: list[Tiles]) -> "Bounds":
        """Return the smallest bounds that hold every tile, as Tiled does to make a map finite."""
        xs, ys = zip(*(position for tiles in layers for position in tiles), strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def csv(self, tiles: Tiles) -> str:
        columns, rows = (
            range(self.left, self.left + self.width),
            range(self.top, self.top + self.height),
        )
        return ",".join(str(tiles.get((x, y), 0)) for y in rows for x in columns)
