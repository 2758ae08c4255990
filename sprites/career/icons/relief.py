"""A picture built up like a painted carving: each shape is rounded, lit, and shades those below.

The easel's point clouds suit ships. Faces, cloth and small emblems need drawn contours instead.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import pygame

from game.client.chart.fields import Array
from sprites.career.icons.palette import BRASS, GOLD, INK, IRON, STEEL
from sprites.career.icons.shapes import Shape
from sprites.modelling import rgb
from sprites.pictures import Window, translucent

_SUN = np.array([-0.48, -0.6, 0.64], np.float32)  # upper left, as for the ships
_GLINT = np.array([-0.33, -0.42, 0.845], np.float32)
_WARMTH = np.array([0.9, 1.03, 1.06], np.float32)  # red lasts longest into the shade
_GLOSS = {GOLD: 1.0, BRASS: 0.9, STEEL: 1.0, IRON: 0.7}


def _soft(field: Array, sigma: float) -> Array:
    """A Gaussian blur."""
    for _ in range(2):
        steps = np.arange(len(field), dtype=np.float32)
        weights = np.exp(-0.5 * np.minimum((steps / float(sigma)) ** 2, 50))
        weights /= 2 * weights.sum() - 1
        index = np.arange(len(field))
        field = (weights[abs(index[:, None] - index)] @ field).T
    return field


def _grown(mask: Array, pixels: float) -> Array:
    grown: Array = np.clip((_soft(mask, pixels * 0.7) - 0.04) * 12, 0, 1)
    return grown


def _normals(mask: Array, bevel: float | None, depth: float) -> Array:
    """Of the mask blown up like a cushion, or flat but for a bevel so many pixels wide."""
    rim = np.hypot(*np.gradient(mask)).sum()
    girth = bevel or max(float(mask.sum() / (rim + 1)), 1.0)
    height = _soft(mask, girth) * girth * 2.6 + _soft(mask, girth * 0.3 + 1) * girth * 0.42
    down, right = np.gradient(height * depth)
    normals = np.stack([-right, -down, np.ones_like(mask)], -1)
    unit: Array = normals / np.linalg.norm(normals, axis=-1, keepdims=True)
    return unit


class Relief:
    """Is 100 units a side with a margin round that, and is painted from back to front."""

    def __init__(self, side: int, margin: float = 0, pen: float = 0.5) -> None:
        self._side, self._unit = side, side / (100 + 2 * margin)
        self._pen = pen * self._unit
        self._frame = np.array([[1, 0], [0, 1], [margin, margin]]) * self._unit
        self._colour: Array = np.zeros((side, side, 3), np.float32)
        self._light, self._shine, self._cover = np.zeros((3, side, side), np.float32)
        self._haze: Array = np.zeros((side, side, 4), np.float32)  # premultiplied
        self._last: Array = np.zeros((side, side), bool)

    @contextmanager
    def at(
        self, x: float, y: float, turn: float = 0, scale: float = 1, wide: float = 1
    ) -> Iterator[None]:
        """Moves the origin and turns clockwise by degrees. A negative `wide` mirrors."""
        outer, c, s = self._frame, np.cos(np.radians(turn)), np.sin(np.radians(turn))
        axes = np.array([[c * wide, s * wide], [-s, c]]) * scale
        self._frame = np.vstack([axes @ outer[:2], (x, y) @ outer[:2] + outer[2]])
        try:
            yield
        finally:
            self._frame = outer

    def add(
        self,
        shape: Shape,
        colour: str,
        depth: float = 1,
        gloss: float | None = None,
        bevel: float | None = None,
    ) -> None:
        """A rounded piece, inked where it overlaps others. Metals shine unless told otherwise."""
        self._last = shape.mask(self._fill)
        if not self._last.any():
            return
        window = self._window(self._last, self._pen * 9)
        inside = self._last[window]
        mask, drop = inside.astype(np.float32), round(self._pen * 1.3)
        fallen = np.pad(_soft(mask, self._pen * 2), ((drop, 0), (drop, 0)))[:-drop, :-drop]
        spared = (1 - 0.4 * fallen) * (1 - 0.62 * _grown(mask, self._pen))

        normals = _normals(mask, bevel and bevel * self._unit, depth)
        gloss = _GLOSS.get(colour, 0.07) if gloss is None else gloss
        facing = normals @ _SUN
        light = 0.61 + 0.6 * facing.clip(0) + 0.3 * (-facing).clip(0)
        light += gloss * 0.17 * np.sin((facing - 0.64) * 9)  # sky and sea, mirrored
        shine = gloss * 0.75 * (normals @ _GLINT).clip(0.5) ** 36
        self._colour[window][inside] = rgb(colour)
        self._light[window] = np.where(inside, light, self._light[window] * spared)
        self._shine[window] = np.where(inside, shine, self._shine[window] * spared)
        self._cover[window][inside] = 1
        self._haze[window][inside] = 0

    def plate(self, shape: Shape, colour: str, gloss: float | None = None) -> None:
        """A flat piece with a bevelled edge."""
        self.add(shape, colour, 0.7, gloss, bevel=1.1)

    def paint(self, shape: Shape, colour: str, strength: float = 1, blur: float = 0) -> None:
        """Colours part of the last piece, under its lighting."""
        window, amount = self._brushed(shape, blur)
        amount = amount * strength * self._last[window][..., None]
        self._colour[window] += (rgb(colour) - self._colour[window]) * amount

    def glow(self, shape: Shape, colour: str, strength: float = 1, blur: float = 0) -> None:
        """Unlit and without an outline: flame, smoke, a sparkle."""
        window, amount = self._brushed(shape, blur)
        self._haze[window] += (np.append(rgb(colour), 1) - self._haze[window]) * amount * strength

    def picture(self, size: int, outline: float, fit: bool = False) -> pygame.Surface:
        """With `fit`, the picture is cropped to what was painted."""
        rim = _grown(self._cover, outline * self._unit)
        light = self._light[..., None]
        # The power makes shadows richer in colour, where a plain product would grey them.
        colour = self._colour.clip(0, 1) ** (1 + 0.6 * (1 - light)) * light.clip(1e-3) ** _WARMTH
        colour += (rgb("#fffbe8") - colour) * self._shine[..., None]
        colour = np.where(self._cover[..., None] > 0, colour, rgb(INK)).clip(0, 1)
        picture = np.dstack([colour * rim[..., None], rim]) * (1 - self._haze[..., 3:]) + self._haze
        picture[..., :3] /= np.maximum(picture[..., 3:], 1e-4)
        large = translucent(picture)
        if fit:
            used = large.get_bounding_rect(8)
            square = pygame.Surface([max(used.size) + 6] * 2, pygame.SRCALPHA)
            square.blit(large, used.move_to(center=square.get_rect().center), used)
            large = square
        return pygame.transform.smoothscale(large, (size, size))

    def _brushed(self, shape: Shape, blur: float) -> tuple[Window, Array]:
        mask, sigma = shape.mask(self._fill), blur * float(np.hypot(*self._frame[1]))
        window = self._window(mask, sigma * 3)
        amount = mask[window].astype(np.float32)
        return window, (_soft(amount, sigma) if blur else amount)[..., None]

    def _fill(self, polygons: Sequence[Array]) -> Array:
        stencil = pygame.Surface((self._side, self._side), depth=8)
        for corners in polygons:
            placed = corners @ self._frame[:2] + self._frame[2]
            pygame.draw.polygon(stencil, 1, placed.round().tolist())
        inside: Array = pygame.surfarray.pixels2d(stencil).T > 0
        return inside

    @staticmethod
    def _window(mask: Array, margin: float) -> Window:
        def span(used: Array) -> slice:
            first, last = int(used.argmax()), len(used) - int(used[::-1].argmax())
            return slice(max(first - int(margin) - 2, 0), last + int(margin) + 2)

        return span(mask.max(axis=1)), span(mask.max(axis=0))
