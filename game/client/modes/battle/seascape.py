"""Paints a battle's waters once, on a thread, and draws them at any zoom with one scaling."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from itertools import product
from math import ceil, floor, sqrt

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.client.base.noise import Axis, ramp
from game.client.board import scenery
from game.client.board.camera import Camera
from game.client.board.landmarks import draw_landmarks, stretched
from game.client.board.painter import COAST, Painter
from game.client.board.scaling import draw_scaled
from game.client.board.terrain_patch import Patch, Sampler
from game.client.modes.battle.framing import MARGIN, SLANT
from game.core.board import Board, Scenery, Terrain
from game.core.grid import Grid

_BEYOND = (12, 62, 100)  # the colour that the sea fades to, outside an arena
_PERIOD = 9  # squares after which the pattern repeats, so that open water is painted only once
_TILE = 3  # squares, which is also as far as land or a shoal colours the sea
_QUEUE = 4  # tiles
_DRAFT = 7  # pixels to a square
_MOST_PIXELS = 6_500_000
_PAINTER = ThreadPoolExecutor(1)

Painted = tuple[Rect, Surface, list[scenery.Palm]]


class _RepeatingPainter(Painter):
    def sampler(self, xs: Axis, ys: Axis) -> Sampler:
        return Sampler(xs, ys, (_PERIOD, _PERIOD))


def _axes(squares: Rect, across: int, down: int) -> tuple[Axis, Axis]:
    """Return samples with one to spare on each side, so that slopes agree where tiles meet."""
    return (
        Axis(squares.x - 0.5 / across, 1 / across, squares.width * across + 2),
        Axis(squares.y - 0.5 / down, 1 / down, squares.height * down + 2),
    )


@lru_cache(maxsize=(_PERIOD // _TILE) ** 2)
def _open_water(x: int, y: int, across: int, down: int) -> Patch:
    painter = _RepeatingPainter(Board("", Grid(1, 1), (Terrain.SEA.value,)))
    return painter.paint(*_axes(Rect(x, y, _TILE, _TILE), across, down))


@lru_cache(maxsize=2)
def seascape(rows: tuple[str, ...], landmarks: tuple[Scenery, ...], detail: int) -> "Seascape":
    """Return the same picture for the same waters, so that a rematch finds it painted."""
    return Seascape(rows, landmarks, detail)


class Seascape:
    """Shows a blurred draft at once, and sharpens it tile by tile, nearest the camera first."""

    def __init__(self, rows: tuple[str, ...], landmarks: tuple[Scenery, ...], detail: int) -> None:
        """With no rows it is open sea. `detail` is the pixels to a square that are wanted."""
        self._endless = not rows
        rows = rows or ("." * _PERIOD,) * _PERIOD
        board = Board("", Grid(len(rows[0]), len(rows)), rows, scenery=landmarks)
        self._grid, self._rows, self._painter = board.grid, rows, _RepeatingPainter(board)
        self._palms = scenery.PalmSites(self._painter, scenery.clearings(board))
        # Rects of squares are counted from the map's top left corner.
        margin = 0 if self._endless else 2 * MARGIN
        self._squares = whole = Rect(0, 0, board.grid.width, board.grid.height).inflate(
            margin, margin
        )
        self._across = min(detail, floor(sqrt(_MOST_PIXELS / (whole.width * whole.height * SLANT))))
        self._down = round(self._across * SLANT)
        squash = self._down / self._across
        self._landmarks = [stretched(piece, squash, board.grid.height) for piece in landmarks]
        size = whole.width * self._across, whole.height * self._down
        self._picture = pygame.transform.smoothscale(self._paint(whole, _DRAFT, _DRAFT), size)
        corners = product(
            range(whole.left, whole.right, _TILE), range(whole.top, whole.bottom, _TILE)
        )
        self._unpainted = [Rect(corner, (_TILE, _TILE)).clip(whole) for corner in corners]
        self._painting: list[Future[Painted]] = []

    @property
    def painted(self) -> bool:
        return not (self._unpainted or self._painting)

    def draw(self, screen: Surface, camera: Camera) -> None:
        if not self.painted:
            self._paint_on(camera)
        area, whole = Rect(camera.area), self._squares
        size = Vector2(whole.width, whole.height * SLANT) * camera.pitch
        corner = camera.pixel((whole.left, (self._grid.height - whole.top) * SLANT))
        if not self._endless:
            rect = Rect(corner, size)
            if not rect.contains(area):
                screen.fill(_BEYOND, area)
            draw_scaled(screen, self._picture, rect, rect.clip(area))
            return
        xs, ys = (
            [
                round(corner[n] + size[n] * lap)
                for lap in range(
                    floor((area[n] - corner[n]) / size[n]),
                    ceil((area[n] + area[n + 2] - corner[n]) / size[n]) + 1,
                )
            ]
            for n in (0, 1)
        )
        for column, row in product(range(len(xs) - 1), range(len(ys) - 1)):
            rect = Rect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])
            draw_scaled(screen, self._picture, rect, rect.clip(area))

    def _paint_on(self, camera: Camera) -> None:
        """Take in the finished tiles, and keep the thread in work."""
        while self._painting and self._painting[0].done():
            self._add(*self._painting.pop(0).result())
        middle = Vector2(camera.centre.x, self._grid.height - camera.centre.y / SLANT)
        while self._unpainted and len(self._painting) < _QUEUE:
            tile = min(self._unpainted, key=lambda each: middle.distance_squared_to(each.center))
            self._unpainted.remove(tile)
            self._painting.append(_PAINTER.submit(self._paint_tile, tile))

    def _paint_tile(self, tile: Rect) -> Painted:
        across = self._across
        area = 0, 0, tile.width * across, tile.height * across
        from_above = Camera(self._grid, area, across, -tile.x * across, -tile.y * across)
        palms = [
            palm._replace(foot=Vector2(palm.foot.x, palm.foot.y * self._down / across))
            for palm in (() if self._is_open(tile) else self._palms.in_view(from_above))
            if self._grid.width * across > palm.foot.x + tile.x * across > 0
            and self._grid.height * across > palm.foot.y + tile.y * across > 0
        ]
        return tile, self._paint(tile, across, self._down), palms

    def _add(self, tile: Rect, picture: Surface, palms: list[scenery.Palm]) -> None:
        """Put a tile in its place. Palms and scenery are shared, so no thread draws them."""
        scenery.draw_palms(picture, palms)
        area = 0, 0, *picture.size
        camera = Camera(
            self._grid, area, self._across, -tile.x * self._across, -tile.y * self._down
        )
        draw_landmarks(picture, self._landmarks, camera)
        at = (tile.x - self._squares.x) * self._across, (tile.y - self._squares.y) * self._down
        self._picture.blit(picture, at)

    def _is_open(self, tile: Rect) -> bool:
        near = tile.inflate(2 * _TILE, 2 * _TILE)
        rows = self._rows[max(0, near.top) : max(1, near.bottom)]
        symbols = "".join(row[max(0, near.left) : max(1, near.right)] for row in rows)
        return set(symbols) == {Terrain.SEA.value}

    def _paint(self, squares: Rect, across: int, down: int) -> Surface:
        xs, ys = _axes(squares, across, down)
        if squares.width <= _TILE and self._is_open(squares):
            whole = _open_water(squares.x % _PERIOD, squares.y % _PERIOD, across, down)
            patch = Patch(*(field[: xs.samples, : ys.samples].copy() for field in whole))
        else:
            patch = self._painter.paint(xs, ys)
        if not self._endless:
            x, y = xs.values()[:, None], ys.values()[None, :]
            beyond = np.maximum(
                np.maximum(-x, x - self._grid.width), np.maximum(-y, y - self._grid.height)
            )
            if beyond.max() > -0.1:
                patch.coat(_BEYOND, 0.35 * ramp(beyond, 0, 0.05) + 0.65 * ramp(beyond, 0, MARGIN))
                edge = ramp(abs(beyond), 0.045, 0.015) * ((x + y) * 2 % 1 < 0.55)
                patch.coat((255, 244, 214), 0.7 * edge * (patch.height < COAST))
        return pygame.surfarray.make_surface(patch.colours[1:-1, 1:-1].astype(np.uint8)).convert()
