"""What moves on the sea when nothing else does: surf and wavelets."""

from functools import lru_cache
from itertools import groupby
from math import pi, sin
from typing import Self

import numpy as np
from pygame import Rect, Surface

from game.client.art import stencil
from game.client.chart.camera import Camera
from game.client.chart.fields import Array, Axis, noise, ramp
from game.client.chart.painter import COAST, Painter, Patch

_SURF_SECONDS = 3.2
_SURF_RATE = 15  # pictures a second
_BREAKER = (np.clip(np.sin(np.linspace(0, 2 * pi, 256)), 0, 1) ** 5 * 255).astype(np.uint32)
_BREAKER[_BREAKER < 5] = 0
_CREST = np.flatnonzero(_BREAKER)[[0, -1]].tolist()
_BAND = 8
_FAINT = 0.03


class Surf:
    """Lines of foam that roll in to the shore, in one strip of the chart."""

    def __init__(self, canvas: Surface, strip: Rect, patch: Patch, xs: Axis, ys: Axis) -> None:
        height, broken = patch.height, noise(xs, ys, (3, 3), 9)
        strength = ramp(height, 0.05, 0.3) * ramp(broken, -1.1, 0.4) * 0.62
        y, x = np.nonzero(((strength > _FAINT) & (height < COAST - 0.02)).T)
        phase = ((np.sqrt(height[x, y]) * 4.2 + broken[x, y] * 0.22) % 1 * 255).astype(np.uint8)
        # In bands by phase, so that only those under a breaker need be touched.
        order = np.argsort(phase // _BAND, kind="stable")
        x, y, self._phase = x[order], y[order], phase[order]
        self._bands = np.searchsorted(self._phase // _BAND, np.arange(256 // _BAND + 1))
        self._white: set[int] = set()
        self._index = (y + strip.y) * (canvas.get_pitch() // 4) + x + strip.x
        self._strength = (strength[x, y] * 255).astype(np.uint32)
        self._turn = strip.y / canvas.height  # strips take turns, so no frame pays for them all
        self._picture = -1

    def settled(self, canvas: Surface) -> Self:
        """Once its strip is on the canvas."""
        self._calm = _pixels(canvas)[self._index]
        return self

    def roll(self, canvas: Surface, time: float) -> None:
        if self._picture == (picture := int(time * _SURF_RATE + self._turn)):
            return
        self._picture = picture
        swell, bands = int(time / _SURF_SECONDS * 256) % 256, 256 // _BAND
        first, last = ((swell + edge) // _BAND for edge in _CREST)
        was, self._white = self._white, {band % bands for band in range(first, last + 1)}
        for due, run in groupby(range(bands), (was | self._white).__contains__):
            if due:
                touched = list(run)
                self._whiten(canvas, slice(*self._bands[[touched[0], touched[-1] + 1]]), swell)

    def _whiten(self, canvas: Surface, part: slice, swell: int) -> None:
        whiteness = _BREAKER.take(self._phase[part] - np.uint8(swell)) * self._strength[part] >> 8
        # Blends towards white two channels at a time, whatever order they are packed in.
        calm, pairs = self._calm[part], np.uint32(0x00FF00FF)
        even, odd = (~calm & pairs) * whiteness, (~calm >> 8 & pairs) * whiteness
        _pixels(canvas)[self._index[part]] = calm + (even >> 8 & pairs | odd & ~pairs)


def _pixels(canvas: Surface) -> Array:
    return np.asarray(canvas.get_abs_parent().get_buffer()).view(np.uint32)


class Wavelets:
    """Little crests that rise, drift downwind and fade."""

    _SHADES = 8

    def __init__(self, painter: Painter, camera: Camera, most: int = 220, seed: int = 1) -> None:
        area, rng = Rect(camera.area), np.random.default_rng(seed)
        self._scale = camera.scale
        spacing = max(4, camera.scale // 5)
        deep = np.argwhere(painter.height(*camera.axes(area, spacing)) < 0.03)
        spots = rng.permutation(deep)[: min(most, len(deep) // 18)] * spacing + area.topleft
        self._crests = [
            (float(x), float(y), rng.random(), rng.uniform(3, 6), int(rng.integers(3)))
            for x, y in spots
        ]

    def draw(self, screen: Surface, time: float, at: tuple[int, int] = (0, 0)) -> None:
        shapes, drift = _crest_pictures(self._scale, self._SHADES), self._scale * 0.22
        blits = []
        for x, y, offset, seconds, shape in self._crests:
            age = (time / seconds + offset) % 1
            shade = int(sin(age * pi) ** 2 * (self._SHADES - 0.01))
            if shade:
                spot = (at[0] + x + (age - 1) * drift, at[1] + y - age * drift * 0.2)
                blits.append((shapes[shape][shade], spot))
        screen.fblits(blits)


@lru_cache(maxsize=4)
def _crest_pictures(scale: int, shades: int) -> list[list[Surface]]:
    pictures = []
    for length, humps in ((0.2, 1), (0.3, 2), (0.13, 1)):
        width, height = max(3, int(scale * length)), max(3, int(scale * 0.08))
        x, y = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height), indexing="ij")
        line = 0.3 + 0.42 * np.abs(np.cos(x * humps * pi))
        ink = np.exp(-(((y - line) / 0.17) ** 2)) * np.abs(np.sin(x * pi)) ** 0.7
        pictures.append(
            [stencil(ink * 0.43 * shade / shades, "#e2f6ff") for shade in range(shades)]
        )
    return pictures
