"""Draws a board's chart at any zoom, from tiles that are painted as they come into view."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil, floor

from pygame import Rect, Surface, Vector2

from game.client.base.clock import STEP
from game.client.board import scenery
from game.client.board.camera import Camera
from game.client.board.fog import Fog
from game.client.board.painter import Painter
from game.client.board.scaling import draw_scaled
from game.client.board.tile_cache import TILES, TileKey
from game.client.board.tiles import Tile, TilePainter, Tint
from game.client.board.water import Surf
from game.core.board import Board, Scenery
from game.core.grid import Grid

_TILE = 256  # pixels a side, roughly
_DRAFT_TILE = 112
_DRAFT_PIXELS = 50_000
_TINTED_A_FRAME = 2  # tiles; a new colour sweeps over a land, and does not stall the picture
_GRID_LINES = 0.34

Placed = tuple[TileKey, Rect]  # a tile, and where it lies on the screen


class ChartRenderer:
    """Draws the terrain. Until a tile is painted, one from another zoom level stands in for it."""

    def __init__(self, painter: TilePainter, whole: Camera) -> None:
        self.camera = self.goal = whole  # tiles are painted for where the camera is going
        self.sharp = False  # whether the last frame needed no stand-in
        self._painter, self._whole = painter, whole
        self._fog = Fog(painter.painter.fog_squares)
        self._scales = {whole.scale}  # those at which tiles have been asked for
        self._painted_for: Camera | None = None
        area = Rect(whole.area)
        coarseness = (area.width * area.height / _DRAFT_PIXELS) ** 0.5
        self._draft_scale = max(1, round(whole.scale / coarseness))
        self._last_camera, self._last_time = whole, 0.0
        self._tints: Sequence[Tint] = ()
        self._tinted = 0  # tiles, in this frame

    @property
    def coordinates(self) -> Sequence[scenery.Stamp]:
        """Return the letters and numbers along the edges, if the chart has any."""
        return ()

    def prepare(self) -> None:
        """Have the draft painted on the thread, so that the first frame need not wait for it."""
        area = Rect(self._whole.area)
        for key, _ in self._cover(self._whole, self._draft_scale, area, _DRAFT_TILE):
            TILES.prepare_draft(key)

    def draw(self, screen: Surface, time: float, tints: Sequence[Tint] = ()) -> None:
        camera, clip = self.camera, screen.get_clip()
        area, still, self._last_camera = clip.clip(camera.area), camera == self._last_camera, camera
        TILES.collect(Rect(camera.area))
        screen.set_clip(area)
        self._tints, self._tinted, self.sharp = tints, 0, True
        ready, holes = [], []
        for key, rect in self._cover(camera, camera.scale, area):
            if (tile := TILES.get(key)) and self._tint(tile):
                ready.append((tile, rect))
            elif hole := rect.clip(area):  # rounding may leave a tile just out of view
                holes.append(hole)
        if holes:
            self.sharp = False
            self._fill_holes(screen, holes)
        # Nobody sees the surf roll while the board moves.
        self._roll_surf([tile.surf for tile, _ in ready if tile.surf and still], time)
        for tile, rect in ready:
            draw_scaled(screen, tile.picture, rect, rect.clip(area))
        for tile, rect in ready if camera.stretch == 1 else ():
            if tile.wavelets:
                tile.wavelets.draw(screen, time, rect.topleft)
        self._fog.draw(screen, camera, time)
        screen.set_clip(clip)
        if self.goal != self._painted_for or (holes and camera == self.goal):
            self._request_tiles()

    def _roll_surf(self, surfs: list[Surf], time: float) -> None:
        """Redraw the surf that is due. At full frame rate, a backlog is spread over frames."""
        due = sorted((surf for surf in surfs if surf.is_due(time)), key=lambda surf: surf.drawn_at)
        hurried, self._last_time = 0 < time - self._last_time < 3 * STEP, time
        for surf in due[: 1 + len(surfs) // 4] if hurried else due:
            surf.draw(time)

    def _tint(self, tile: Tile) -> bool:
        """Bring a tile's colours up to date if this frame has time. Return if it may be drawn."""
        if tile.needs_tinting(self._tints):
            self._tinted += 1
            if self._tinted > _TINTED_A_FRAME:
                self.sharp = False
                return tile.was_tinted
            tile.tint(self._tints)
        return True

    def _request_tiles(self) -> None:
        """Ask for the goal's view from its middle outward, then the whole board, then a margin."""
        goal, area = self.goal, Rect(self.goal.area)
        self._scales.add(goal.scale)
        centre = Vector2(area.center)
        view = sorted(
            self._cover(goal, goal.scale, area), key=lambda each: centre.distance_to(each[1].center)
        )
        whole = self._cover(self._whole, self._whole.scale, area)
        margin = area.inflate(_TILE, _TILE) if goal != self._whole else area
        wanted = chain(view, whole, self._cover(goal, goal.scale, margin))
        self._painted_for = None if TILES.request(key for key, _ in wanted) else goal

    def _fill_holes(self, screen: Surface, holes: list[Rect]) -> None:
        """Fill parts of the screen from another zoom level that has them, or else from a draft."""
        union = holes[0].unionall(holes)
        mostly_holes = 2 * sum(hole.w * hole.h for hole in holes) > union.w * union.h
        if mostly_holes and self._draw_other_level(screen, union):
            return
        for hole in holes:
            if self._draw_other_level(screen, hole):
                continue
            for key, rect in self._cover(self.camera, self._draft_scale, hole, _DRAFT_TILE):
                tile = TILES.draft(key)
                if tile.needs_tinting(self._tints):
                    tile.tint(self._tints)
                draw_scaled(screen, tile.picture, rect, rect.clip(hole), smooth=True)

    def _draw_other_level(self, screen: Surface, part: Rect) -> bool:
        """Draw part of the screen from the nearest level that has all of it, if there is one."""
        camera = self.camera
        for scale in sorted(self._scales - {camera.scale}, key=lambda n: abs(n - camera.pitch)):
            found = []
            for key, rect in self._cover(camera, scale, part):
                if not ((tile := TILES.get(key)) and self._tint(tile)):
                    break
                found.append((tile, rect))
            else:
                for tile, rect in found:
                    draw_scaled(screen, tile.picture, rect, rect.clip(part))
                return True
        return False

    def _cover(self, camera: Camera, scale: int, area: Rect, size: int = _TILE) -> Iterator[Placed]:
        """Yield the tiles of one zoom level that cover part of the screen.

        A wrapped board's last column of tiles is narrower, so that the next lap fits.
        """
        pitch, width, side = camera.pitch, camera.grid.width, max(1, round(size / scale))
        first, last = (area.left - camera.left) / pitch, (area.right - camera.left) / pitch
        top, bottom = floor((area.top - camera.top) / pitch), (area.bottom - camera.top) / pitch
        x = floor(first)
        x -= (x % width if camera.wraps else x) % side
        while x < last:
            column = x % width if camera.wraps else x
            across = min(side, width - column) if camera.wraps else side
            left, right = round(x * pitch), round((x + across) * pitch)
            for y in range(top - top % side, ceil(bottom), side):
                upper, lower = round(y * pitch), round((y + side) * pitch)
                rect = Rect(camera.left + left, camera.top + upper, right - left, lower - upper)
                yield TileKey(self._painter, scale, (column, y, across, side)), rect
            x += across


class Chart(ChartRenderer):
    """Draws a board of islands, with its palms and scenery."""

    def __init__(self, board: Board, whole: Camera, text_size: int, *, ruled: bool = True) -> None:
        """A ruled chart has lines between its squares, and coordinates along its edges."""
        looks = board.grid, board.rows, board.scenery, scenery.clearings(board)
        super().__init__(_island_painter(*looks, ruled), whole)
        self._board, self._text_size, self._ruled = board, text_size, ruled

    @property
    def names(self) -> list[scenery.Stamp]:
        """Return the map's labels, which a mode draws over its own marks."""
        return list(scenery.names(self._board, self.camera, self._text_size))

    @property
    def coordinates(self) -> Sequence[scenery.Stamp]:
        return _coordinates(self.camera, self._text_size * 5 // 4) if self._ruled else ()

    def draw(self, screen: Surface, time: float, tints: Sequence[Tint] = ()) -> None:
        super().draw(screen, time, tints)
        screen.fblits(self.coordinates)


@lru_cache(maxsize=2)
def _coordinates(camera: Camera, size: int) -> list[scenery.Stamp]:
    """Return the coordinates with no margin, so that a badge may come right up to one."""
    stamps = scenery.coordinates(camera, size)
    inked = ((picture, rect, picture.get_bounding_rect()) for picture, rect in stamps)
    return [(picture.subsurface(ink), ink.move(rect.topleft)) for picture, rect, ink in inked]


@lru_cache(maxsize=8)
def _island_painter(
    grid: Grid,
    rows: tuple[str, ...],
    landmarks: tuple[Scenery, ...],
    clearings: tuple[scenery.Clearing, ...],
    ruled: bool,
) -> TilePainter:
    """Return the same painter for the same terrain, so that a rematch finds its tiles painted."""
    painter = Painter(Board("", grid, rows))
    palms = scenery.PalmSites(painter, clearings)
    return TilePainter(painter, grid, landmarks, grid_lines=_GRID_LINES * ruled, palms=palms)
