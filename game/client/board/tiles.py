"""Paints one rectangular piece of a chart, and keeps it ready to draw."""

from collections.abc import Sequence
from threading import Lock
from typing import NamedTuple, Protocol

import numpy as np
import pygame
from pygame import Rect, Surface

from game.client.base import assets
from game.client.base.noise import Array, Axis, ramp
from game.client.board import scenery
from game.client.board.camera import Camera
from game.client.board.landmarks import draw_landmarks
from game.client.board.painter import COAST, Painter
from game.client.board.terrain_patch import Patch
from game.client.board.water import Surf, Wavelets
from game.core.board import Scenery
from game.core.grid import Grid

_SCENERY_LOCK = Lock()
_SURF_FROM = 16  # pixels to a square; below this the surf would be specks


class Tint(NamedTuple):
    """Says how one region of a chart is coloured."""

    colour: tuple[int, int, int]
    strength: float  # from 0 to 1
    owner: int | None = None  # neighbours with the same owner have no coloured border between them


class TintLayer(Protocol):
    """Colours the regions of one tile."""

    regions: list[int]  # those that bear on it
    size_in_bytes: int

    def draw(self, picture: Surface, tints: Sequence[Tint]) -> None: ...


class Tile:
    """Holds a painted piece of a chart, and what moves or changes colour on it."""

    def __init__(self, patch: Patch) -> None:
        self.picture = assets.quick_copy(pygame.surfarray.make_surface(patch.colours.astype("u1")))
        self.surf: Surf | None = None
        self.wavelets: Wavelets | None = None
        self.palms: list[scenery.Palm] = []
        self.tint_layer: TintLayer | None = None
        self._untinted: Surface | None = None
        self._tints: Sequence[Tint] = ()

    @property
    def size_in_bytes(self) -> int:
        picture = self.picture.width * self.picture.height * 4
        tinting = picture + self.tint_layer.size_in_bytes if self.tint_layer else 0
        return picture + tinting + (self.surf.size_in_bytes if self.surf else 0)

    def finish(self) -> None:
        """Add the palms. The main thread calls this, since their pictures are shared with it."""
        scenery.draw_palms(self.picture, self.palms)
        if self.surf:
            self.surf.avoid_changes()
        if self.tint_layer:
            self._untinted = self.picture.copy()

    @property
    def was_tinted(self) -> bool:
        return bool(self._tints)

    def needs_tinting(self, tints: Sequence[Tint]) -> bool:
        if self.tint_layer and tints is not self._tints:
            if not self._tints or any(tints[n] != self._tints[n] for n in self.tint_layer.regions):
                return True
            self._tints = tints
        return False

    def tint(self, tints: Sequence[Tint]) -> None:
        assert self.tint_layer and self._untinted
        self._tints = tints
        self.picture.blit(self._untinted)
        self.tint_layer.draw(self.picture, tints)


class TilePainter:
    """Paints the tiles of one board. It runs on the painting thread."""

    def __init__(
        self,
        painter: Painter,
        grid: Grid,
        landmarks: Sequence[Scenery],
        *,
        grid_lines: float,
        wraps: bool = False,
        palms: scenery.PalmSites | None = None,
    ) -> None:
        """`grid_lines` is the opacity of the lines between squares, and 0 for a chart with none."""
        self.painter, self.grid, self.wraps = painter, grid, wraps
        self._landmarks, self._grid_lines, self._palms = landmarks, grid_lines, palms

    def paint(self, scale: int, squares: Rect, *, draft: bool = False) -> Tile:
        """Paint those squares, which are counted from the board's top left corner."""
        area = Rect(0, 0, squares.width * scale, squares.height * scale)
        camera = Camera(
            self.grid, (0, 0, *area.size), scale, -squares.x * scale, -squares.y * scale
        )
        # There is a sample to spare on each side, so that slopes agree where tiles meet.
        wide = self.painter.paint(*camera.axes(area.inflate(2, 2)))
        patch = Patch(*(field[1:-1, 1:-1] for field in wide))
        xs, ys = (Axis.across(squares[n], squares[n + 2], area[n + 2]) for n in (0, 1))
        layer = self.paint_over(patch, xs, ys)
        tile = Tile(patch)
        tile.tint_layer = layer
        if not draft:
            tile.wavelets = Wavelets(patch.height, scale, abs(squares.x * 1009 + squares.y))
            tile.palms = self._palms.in_view(camera) if self._palms else []
            if scale >= _SURF_FROM and ((patch.height > 0.1) & (patch.height < COAST)).any():
                tile.surf = Surf(tile.picture, patch.height, xs, ys)
        if self._landmarks:
            bare = tile.picture.copy()
            # The pictures are shared by both threads, and the main one may be painting a draft.
            with _SCENERY_LOCK:
                draw_landmarks(tile.picture, self._landmarks, camera._replace(wraps=self.wraps))
            if tile.wavelets:
                tile.wavelets.avoid_changes(bare, tile.picture)
        return tile

    def paint_over(self, patch: Patch, xs: Axis, ys: Axis) -> TintLayer | None:
        """Add to the terrain, and return the layer that colours its regions, if it has any."""
        if self._grid_lines:
            self._draw_grid(patch, xs, ys)
        return None

    def beyond_edge(self, xs: Axis, ys: Axis) -> Array:
        """Return how many squares outside the board each sample is, or less than 0 inside it."""
        x, y = xs.values()[:, None], ys.values()[None, :]
        across = x * 0 - 1 if self.wraps else np.maximum(-x, x - self.grid.width)
        beyond: Array = np.maximum(across, np.maximum(-y, y - self.grid.height))
        return beyond

    def _draw_grid(self, patch: Patch, xs: Axis, ys: Axis) -> None:
        """Draw the squares on the sea, and dim what lies beyond the board."""
        (colours, height), beyond = patch, self.beyond_edge(xs, ys)
        weight = max(xs.step, 0.011)
        opacity = self._grid_lines * min(1, max(0, (1 / xs.step - 10) / 10))  # none when tiny
        x, y = (ramp(abs(a.values() - a.values().round()), weight, 0) * opacity for a in (xs, ys))
        lines = np.maximum(x[:, None], y[None, :]) * ((beyond < weight) & (height < COAST))
        if beyond.max() > -2 * weight:
            lines = np.maximum(lines, ramp(abs(beyond), weight * 1.6, 0) * 0.55)
            dimming = 0.3 if self.wraps else 1  # a world's edge is marked by its ice as well
            colours *= (
                1
                - dimming
                + dimming
                * (1 - 0.16 * ramp(beyond, 0, 1.5) - 0.27 * ramp(beyond, 0, weight))[..., None]
            )
        on_a_line = lines > 0
        colours[on_a_line] += (255 - colours[on_a_line]) * lines[on_a_line, None]
