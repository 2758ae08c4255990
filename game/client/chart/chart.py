"""The finished chart at one size. It appears at once, soft, and sharpens strip by strip."""

from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import pygame
from pygame import Rect, Surface

from game.client import art
from game.client.chart import scenery
from game.client.chart.camera import Camera
from game.client.chart.fields import Array, Axis, ramp
from game.client.chart.painter import COAST, Painter, Patch
from game.client.chart.water import Surf, Wavelets
from game.core.board import Board
from game.core.grid import Grid

_DRAFT_PIXELS = 110_000
_STRIP_PIXELS = 90_000

# Painting takes many frames, nearly all of it in numpy, which lets the window run meanwhile.
EASEL = ThreadPoolExecutor(1)


class Chart:
    def __init__(self, board: Board, camera: Camera, lettering: int, *, ruled: bool = True) -> None:
        """`lettering` is the size of its names. A ruled chart has a grid and coordinates."""
        self.camera = camera
        self._area = area = Rect(camera.area)
        self._ruled = ruled
        self._painter = Painter(board)
        self._wavelets = Wavelets(self._painter, camera)
        self._surf: list[Surf] = []

        coarseness = 1 + int((area.width * area.height / _DRAFT_PIXELS) ** 0.5)
        draft = self._paint(*camera.axes(area, coarseness))
        self._canvas = art.quick_copy(pygame.transform.smoothscale(as_surface(draft), area.size))
        self._sharp_rows = 0
        self._begun: Future[tuple[Rect, Surface, Surf]] | None = None

        marks = list(scenery.landmarks(board, camera))
        self.names = list(scenery.names(board, camera, lettering))
        clear = [rect.scale_by(0.7) for _, rect in marks] + [rect for _, rect in self.names]
        self._fixtures = [*scenery.palms(self._painter, camera, clear), *marks]
        if ruled:
            self._fixtures += scenery.coordinates(camera, lettering * 5 // 4)

    @property
    def sharp(self) -> bool:
        return self._sharp_rows >= self._area.height

    def draw(self, screen: Surface, time: float) -> None:
        """All but the names, which belong over a mode's marks."""
        if not self.sharp:
            self._sharpen()
        for surf in self._surf:
            surf.roll(self._canvas, time)
        screen.blit(self._canvas, self._area)
        self._wavelets.draw(screen, time)
        screen.fblits(self._fixtures)

    def _sharpen(self) -> None:
        if self._begun and self._begun.done():
            (strip, picture, surf), self._begun = self._begun.result(), None
            self._canvas.blit(picture, strip)
            self._surf.append(surf.settled(self._canvas))
            self._sharp_rows = strip.bottom
        if not (self._begun or self.sharp):
            rows, whole = max(2, _STRIP_PIXELS // self._area.width), self._canvas.get_rect()
            strip = Rect(0, self._sharp_rows, whole.width, rows).clamp(whole).clip(whole)
            self._begun = EASEL.submit(self._paint_strip, strip)

    def _paint_strip(self, strip: Rect) -> tuple[Rect, Surface, Surf]:
        # A row to spare on each side, so that slopes agree where strips meet.
        xs, ys = self.camera.axes(strip.move(self._area.topleft).inflate(0, 2))
        patch = Patch(*(field[:, 1:-1] for field in self._paint(xs, ys)))
        inner = Axis(ys.start + ys.step, ys.step, strip.height)
        return strip, as_surface(patch), Surf(self._canvas, strip, patch, xs, inner)

    def _paint(self, xs: Axis, ys: Axis) -> Patch:
        patch = self._painter.paint(xs, ys)
        if self._ruled:
            rule(patch, beyond_edge(self.camera.grid, xs, ys), xs, ys)
        return patch


def beyond_edge(grid: Grid, xs: Axis, ys: Axis, *, sides: bool = True) -> Array:
    """How many squares outside the board each sample is. Without `sides`, only north and south."""
    x, y = xs.values()[:, None], ys.values()[None, :]
    across = np.maximum(-x, x - grid.width) if sides else x * 0 - 1
    beyond: Array = np.maximum(across, np.maximum(-y, y - grid.height))
    return beyond


def rule(patch: Patch, beyond: Array, xs: Axis, ys: Axis, ink: float = 0.34) -> None:
    """Draws the squares on the sea, and dims what lies beyond the board."""
    (colours, height), x, y = patch, xs.values()[:, None], ys.values()[None, :]
    off_line = np.minimum(abs(x - x.round()), abs(y - y.round()))
    weight = max(xs.step, 0.011)
    lines = ramp(off_line, weight, 0) * (beyond < weight) * (height < COAST) * ink
    lines = np.maximum(lines, ramp(abs(beyond), weight * 1.6, 0) * 0.55)
    colours += (255 - colours) * lines[..., None]
    colours *= (1 - 0.27 * (beyond > weight) - 0.16 * ramp(beyond, 0, 1.5))[..., None]


def as_surface(patch: Patch) -> Surface:
    surface = Surface(patch.height.shape, depth=32)
    pygame.surfarray.blit_array(surface, patch.colours.astype(np.uint8))
    return surface
