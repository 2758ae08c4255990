"""Draws what moves on the sea when nothing else does: surf and wavelets."""

from functools import lru_cache
from itertools import groupby
from math import pi, sin

import numpy as np
from pygame import Surface

from game.client.base.assets import stencil
from game.client.base.noise import Array, Axis, noise, ramp
from game.client.board.painter import COAST

_SURF_SECONDS = 3.2
_SURF_RATE = 12  # pictures a second
_BREAKER = (np.clip(np.sin(np.linspace(0, 2 * pi, 256)), 0, 1) ** 5 * 255).astype(np.uint32)
_BREAKER[_BREAKER < 12] = 0
_CREST = np.flatnonzero(_BREAKER)[[0, -1]].tolist()
_BAND = 8
_FAINT = 0.07
_SHADES = 8  # of a crest, as it fades
_PIXELS_A_CREST = 12_000


class Surf:
    """Draws lines of foam that roll in to the shore, straight onto one tile's picture."""

    def __init__(self, picture: Surface, height: Array, xs: Axis, ys: Axis) -> None:
        broken = noise(xs, ys, (3, 3), 9)
        strength = ramp(height, 0.05, 0.3) * ramp(broken, -1.1, 0.4) * 0.62
        y, x = np.nonzero(((strength > _FAINT) & (height < COAST - max(0.02, xs.step))).T)
        phase = ((np.sqrt(height[x, y]) * 4.2 + broken[x, y] * 0.22) % 1 * 255).astype(np.uint8)
        # The pixels are sorted into bands by phase, so that only those under a breaker are touched.
        order = np.argsort(phase // _BAND, kind="stable")
        x, y, self._phase = x[order], y[order], phase[order]
        self._bands = np.searchsorted(self._phase // _BAND, np.arange(256 // _BAND + 1))
        self._white: set[int] = set()
        self._picture = picture
        self._index = (y * (picture.get_pitch() // 4) + x).astype(np.int32)
        self._strength = (strength[x, y] * 255).astype(np.uint8)
        self._calm = _pixels(picture)[self._index]
        # Tiles take turns, so that no frame pays for them all.
        self._turn = (xs.start * 0.618 + ys.start * 0.382) % 1
        self.drawn_at = -1.0
        self.size_in_bytes = 10 * len(x)

    def avoid_changes(self) -> None:
        """Keep the foam off whatever has been drawn on the picture since it was painted."""
        now = _pixels(self._picture)[self._index]
        self._strength[now != self._calm] = 0
        self._calm = now

    def is_due(self, time: float) -> bool:
        return int(time * _SURF_RATE + self._turn) != int(self.drawn_at * _SURF_RATE + self._turn)

    def draw(self, time: float) -> None:
        self.drawn_at = time
        swell, bands = int(time / _SURF_SECONDS * 256) % 256, 256 // _BAND
        first, last = ((swell + edge) // _BAND for edge in _CREST)
        was, self._white = self._white, {band % bands for band in range(first, last + 1)}
        for due, run in groupby(range(bands), (was | self._white).__contains__):
            if due:
                touched = list(run)
                self._whiten(slice(*self._bands[[touched[0], touched[-1] + 1]]), swell)

    def _whiten(self, part: slice, swell: int) -> None:
        whiteness = _BREAKER.take(self._phase[part] - np.uint8(swell)) * self._strength[part] >> 8
        # This blends towards white two channels at a time, whatever order they are packed in.
        calm, pairs = self._calm[part], np.uint32(0x00FF00FF)
        even, odd = (~calm & pairs) * whiteness, (~calm >> 8 & pairs) * whiteness
        _pixels(self._picture)[self._index[part]] = calm + (even >> 8 & pairs | odd & ~pairs)


def _pixels(picture: Surface) -> Array:
    return np.asarray(picture.get_abs_parent().get_buffer()).view(np.uint32)


class Wavelets:
    """Draws little crests that rise, drift downwind and fade, over one tile's deep water."""

    def __init__(self, height: Array, scale: int, seed: int) -> None:
        rng, self._scale = np.random.default_rng(seed), scale
        spots = rng.integers(0, height.shape, (round(height.size / _PIXELS_A_CREST), 2)).tolist()
        self._crests = [
            (x, y, rng.random(), rng.uniform(3, 6), int(rng.integers(3)))
            for x, y in spots
            if 0 <= height[x, y] < 0.03
        ]

    def avoid_changes(self, before: Surface, after: Surface) -> None:
        """Drop the crests that would rise on something that has been drawn over the water."""
        self._crests = [
            crest for crest in self._crests if before.get_at(crest[:2]) == after.get_at(crest[:2])
        ]

    def draw(self, screen: Surface, time: float, at: tuple[int, int]) -> None:
        shapes, drift = _crest_pictures(self._scale), self._scale * 0.22
        blits = []
        for x, y, offset, seconds, shape in self._crests:
            age = (time / seconds + offset) % 1
            if shade := int(sin(age * pi) ** 2 * (_SHADES - 0.01)):
                spot = (at[0] + x + (age - 1) * drift, at[1] + y - age * drift * 0.2)
                blits.append((shapes[shape][shade], spot))
        screen.fblits(blits)


@lru_cache(maxsize=12)
def _crest_pictures(scale: int) -> list[list[Surface]]:
    pictures = []
    for length, humps in ((0.2, 1), (0.3, 2), (0.13, 1)):
        width, height = max(3, int(scale * length)), max(3, int(scale * 0.08))
        x, y = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height), indexing="ij")
        line = 0.3 + 0.42 * np.abs(np.cos(x * humps * pi))
        ink = np.exp(-(((y - line) / 0.17) ** 2)) * np.abs(np.sin(x * pi)) ** 0.7
        pictures.append(
            [stencil(ink * 0.43 * shade / _SHADES, "#e2f6ff") for shade in range(_SHADES)]
        )
    return pictures
