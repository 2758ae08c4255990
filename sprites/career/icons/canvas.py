"""Paint 2D shapes in relief: each is rounded and lit, and shades the shapes below it.

Point clouds suit ships, but faces, cloth and small emblems need drawn contours.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import pygame

from game.client.base.noise import Array
from sprites.career.icons.palette import BRASS, DYE, GOLD, INK, IRON, STEEL
from sprites.career.icons.shapes import Shape
from sprites.modelling import rgb
from sprites.pictures import Window, rgb_surface, rgba_surface

_SUN = np.array([-0.48, -0.6, 0.64], np.float32)  # upper left, as for the ships
_HALF_VECTOR = np.array([-0.33, -0.42, 0.845], np.float32)
_WARMTH = np.array([0.9, 1.03, 1.06], np.float32)  # red lasts longest into the shade
_GLOSS = {GOLD: 1.0, BRASS: 0.9, STEEL: 1.0, IRON: 0.7}


def _pigment(colour: str) -> Array:
    """Return red, green and blue, and a fourth channel for how much is left to be dyed."""
    return np.array([0.03, 0.03, 0.03, 1]) if colour == DYE else np.append(rgb(colour), 0)


def _blur(field: Array, sigma: float) -> Array:
    """Return the field under a Gaussian blur."""
    for _ in range(2):
        steps = np.arange(len(field), dtype=np.float32)
        weights = np.exp(-0.5 * np.minimum((steps / float(sigma)) ** 2, 50))
        weights /= 2 * weights.sum() - 1
        index = np.arange(len(field))
        field = (weights[abs(index[:, None] - index)] @ field).T
    return field


def _dilate(mask: Array, pixels: float) -> Array:
    grown: Array = np.clip((_blur(mask, pixels * 0.7) - 0.04) * 12, 0, 1)
    return grown


def _normals(mask: Array, bevel: float | None, depth: float) -> Array:
    """Return the normals of a mask inflated like a cushion, or flat with a `bevel` in pixels."""
    rim = np.hypot(*np.gradient(mask)).sum()
    girth = bevel or max(float(mask.sum() / (rim + 1)), 1.0)
    height = _blur(mask, girth) * girth * 2.6 + _blur(mask, girth * 0.3 + 1) * girth * 0.42
    down, right = np.gradient(height * depth)
    normals = np.stack([-right, -down, np.ones_like(mask)], -1)
    unit: Array = normals / np.linalg.norm(normals, axis=-1, keepdims=True)
    return unit


class ReliefCanvas:
    """Collects shapes from back to front, on a square of 100 units with a margin round it."""

    def __init__(self, side: int, margin: float = 0, pen: float = 0.5) -> None:
        self._side, self._unit = side, side / (100 + 2 * margin)
        self._pen = pen * self._unit
        self._matrix = np.array([[1, 0], [0, 1], [margin, margin]]) * self._unit
        self._colour: Array = np.zeros((side, side, 4), np.float32)
        self._light, self._shine, self._alpha = np.zeros((3, side, side), np.float32)
        self._glow: Array = np.zeros((side, side, 4), np.float32)  # premultiplied
        self._last: Array = np.zeros((side, side), bool)

    @contextmanager
    def transform(
        self, x: float, y: float, turn: float = 0, scale: float = 1, wide: float = 1
    ) -> Iterator[None]:
        """Move the origin and rotate clockwise by `turn` degrees. A negative `wide` mirrors."""
        outer, c, s = self._matrix, np.cos(np.radians(turn)), np.sin(np.radians(turn))
        axes = np.array([[c * wide, s * wide], [-s, c]]) * scale
        self._matrix = np.vstack([axes @ outer[:2], (x, y) @ outer[:2] + outer[2]])
        try:
            yield
        finally:
            self._matrix = outer

    def add(
        self,
        shape: Shape,
        colour: str,
        depth: float = 1,
        gloss: float | None = None,
        bevel: float | None = None,
    ) -> None:
        """Add a rounded piece, outlined where it overlaps others. Metals are glossy by default."""
        self._last = shape.mask(self._fill)
        if not self._last.any():
            return
        window = self._window(self._last, self._pen * 9)
        inside = self._last[window]
        mask, drop = inside.astype(np.float32), round(self._pen * 1.3)
        shadow = np.pad(_blur(mask, self._pen * 2), ((drop, 0), (drop, 0)))[:-drop, :-drop]
        dimming = (1 - 0.4 * shadow) * (1 - 0.62 * _dilate(mask, self._pen))

        normals = _normals(mask, bevel and bevel * self._unit, depth)
        gloss = _GLOSS.get(colour, 0.07) if gloss is None else gloss
        facing = normals @ _SUN
        light = 0.61 + 0.6 * facing.clip(0) + 0.3 * (-facing).clip(0)
        light += gloss * 0.17 * np.sin((facing - 0.64) * 9)  # fakes a reflection of sky and sea
        shine = gloss * 0.75 * (normals @ _HALF_VECTOR).clip(0.5) ** 36
        self._colour[window][inside] = _pigment(colour)
        self._light[window] = np.where(inside, light, self._light[window] * dimming)
        self._shine[window] = np.where(inside, shine, self._shine[window] * dimming)
        self._alpha[window][inside] = 1
        self._glow[window][inside] = 0

    def plate(self, shape: Shape, colour: str, gloss: float | None = None) -> None:
        """Add a flat piece with a bevelled edge."""
        self.add(shape, colour, 0.7, gloss, bevel=1.1)

    def paint(self, shape: Shape, colour: str, strength: float = 1, blur: float = 0) -> None:
        """Recolour part of the last piece, keeping its lighting."""
        window, amount = self._brush_mask(shape, blur)
        amount = amount * strength * self._last[window][..., None]
        self._colour[window] += (_pigment(colour) - self._colour[window]) * amount

    def glow(self, shape: Shape, colour: str, strength: float = 1, blur: float = 0) -> None:
        """Add an unlit shape with no outline, such as flame, smoke or a sparkle."""
        window, amount = self._brush_mask(shape, blur)
        self._glow[window] += (np.append(rgb(colour), 1) - self._glow[window]) * amount * strength

    def render(self, size: int, outline: float, fit: bool = False) -> pygame.Surface:
        """Return the finished picture. With `fit`, it is cropped to what was painted."""
        rim = _dilate(self._alpha, outline * self._unit)
        light = self._light[..., None]
        # The power makes shadows richer in colour, where a plain product would grey them.
        colour = self._colour[..., :3].clip(0, 1) ** (1 + 0.6 * (1 - light))
        colour *= light.clip(1e-3) ** _WARMTH
        colour += (rgb("#fffbe8") - colour) * self._shine[..., None]
        colour += self._colour[..., 3:] * (light - 0.9).clip(0) * 0.35  # so that black has a sheen
        colour = np.where(self._alpha[..., None] > 0, colour, rgb(INK)).clip(0, 1)
        picture = np.dstack([colour * rim[..., None], rim]) * (1 - self._glow[..., 3:]) + self._glow
        picture[..., :3] /= np.maximum(picture[..., 3:], 1e-4)
        large = rgba_surface(picture)
        if fit:
            used = large.get_bounding_rect(8)
            square = pygame.Surface([max(used.size) + 6] * 2, pygame.SRCALPHA)
            square.blit(large, used.move_to(center=square.get_rect().center), used)
            large = square
        return pygame.transform.smoothscale(large, (size, size))

    def render_dye(self, size: int) -> pygame.Surface:
        """Return, in greys, the light that falls on whatever was painted `DYE`."""
        light = self._colour[..., 3] * (self._light / 1.08).clip(0, 1) ** 1.35
        large = rgb_surface(np.dstack([light.T * (1 - self._glow[..., 3].T) * 255] * 3))
        return pygame.transform.smoothscale(large, (size, size))

    def _brush_mask(self, shape: Shape, blur: float) -> tuple[Window, Array]:
        mask, sigma = shape.mask(self._fill), blur * float(np.hypot(*self._matrix[1]))
        window = self._window(mask, sigma * 3)
        amount = mask[window].astype(np.float32)
        return window, (_blur(amount, sigma) if blur else amount)[..., None]

    def _fill(self, polygons: Sequence[Array]) -> Array:
        stencil = pygame.Surface((self._side, self._side), depth=8)
        for corners in polygons:
            placed = corners @ self._matrix[:2] + self._matrix[2]
            pygame.draw.polygon(stencil, 1, placed.round().tolist())
        inside: Array = pygame.surfarray.pixels2d(stencil).T > 0
        return inside

    @staticmethod
    def _window(mask: Array, margin: float) -> Window:
        def span(used: Array) -> slice:
            first, last = int(used.argmax()), len(used) - int(used[::-1].argmax())
            return slice(max(first - int(margin) - 2, 0), last + int(margin) + 2)

        return span(mask.max(axis=1)), span(mask.max(axis=0))
