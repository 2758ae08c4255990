"""Keeps the painted tiles of every chart, and has missing ones painted on a thread."""

from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from pygame import Rect

from game.client.board.tiles import Tile, TilePainter

_BUDGET = 12  # times the bytes of the view, which leaves room for owners, surf and a margin
_LEAST_BUDGET = 64 * 2**20
_DRAFTS_KEPT = 200
_QUEUE = 3  # tiles; a longer queue would go on painting views that the camera has left


class TileKey(NamedTuple):
    painter: TilePainter
    scale: int
    squares: tuple[int, int, int, int]  # a rect, counted from the board's top left corner


class TileCache:
    """Drops the tiles that were used longest ago, once they fill its budget."""

    def __init__(self) -> None:
        self._tiles: OrderedDict[TileKey, Tile] = OrderedDict()
        self._queued: dict[TileKey, Future[Tile]] = {}
        self._drafts: dict[TileKey, Tile | Future[Tile]] = {}
        self.size_in_bytes = 0
        # Painting is nearly all in numpy, which lets the window's thread run meanwhile.
        self._executor = ThreadPoolExecutor(1)

    def get(self, key: TileKey) -> Tile | None:
        if tile := self._tiles.get(key):
            self._tiles.move_to_end(key)
        return tile

    def request(self, keys: Iterable[TileKey]) -> bool:
        """Queue the first few of those tiles that are missing, and return whether any is."""
        missing = False
        for key in keys:
            if not self.get(key):
                missing = True
                if len(self._queued) >= _QUEUE:
                    break
                if key not in self._queued:
                    work = key.painter.paint, key.scale, Rect(key.squares)
                    self._queued[key] = self._executor.submit(*work)
        return missing

    def prepare_draft(self, key: TileKey) -> None:
        """Queue a draft, which is a coarse tile with nothing that moves."""
        if key not in self._drafts:
            self._keep_draft(key, self.paint_draft(key))

    def paint_draft(self, key: TileKey) -> Future[Tile]:
        """Queue a draft that the caller will finish and keep."""
        return self._executor.submit(_paint_draft, key)

    def draft(self, key: TileKey) -> Tile:
        """Return a draft at once, painting it now if need be."""
        found = self._drafts.get(key)
        if not isinstance(found, Tile):
            found = found.result() if found and not found.cancel() else _paint_draft(key)
            found.finish()
            self._keep_draft(key, found)
        return found

    def _keep_draft(self, key: TileKey, draft: Tile | Future[Tile]) -> None:
        self._drafts[key] = draft
        if len(self._drafts) > _DRAFTS_KEPT:
            del self._drafts[next(iter(self._drafts))]

    def collect(self, view: Rect) -> None:
        """Take in the tiles that have been painted, and make room for them."""
        for key in [key for key, work in self._queued.items() if work.done()]:
            tile = self._tiles[key] = self._queued.pop(key).result()
            tile.finish()
            self.size_in_bytes += tile.size_in_bytes
        while self.size_in_bytes > max(_LEAST_BUDGET, _BUDGET * view.width * view.height * 4):
            self.size_in_bytes -= self._tiles.popitem(last=False)[1].size_in_bytes


def _paint_draft(key: TileKey) -> Tile:
    return key.painter.paint(key.scale, Rect(key.squares), draft=True)


TILES = TileCache()
