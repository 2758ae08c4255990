"""Draws the wisps that drift over a board's fog banks."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import pi, sin
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.client.base.assets import stencil
from game.client.base.noise import Axis, noise, ramp
from game.client.board.camera import Camera, middle
from game.core.grid import Square

_SIZE = 2.1, 0.9  # of a wisp, in squares
_SHAPES = 3
_DRIFT = 0.8  # squares, from appearing to fading away
_MOST = 120  # in a frame, however foggy a map is
_SMALLEST_SCALE = 16


class Fog:
    def __init__(self, squares: Sequence[Square]) -> None:
        rng = Random(0)
        self._wisps = [
            (middle(square) + Vector2(0, rise), rng.random(), rng.uniform(7, 12), n % _SHAPES)
            for n, square in enumerate(squares)
            for rise in (rng.uniform(0, 0.3), rng.uniform(-0.3, 0))
        ]

    def draw(self, screen: Surface, camera: Camera, time: float) -> None:
        if camera.scale < _SMALLEST_SCALE:
            return
        in_view = [wisp for wisp in self._wisps if camera.shows(wisp[0], 1.5)]
        for place, offset, seconds, shape in in_view[:: 1 + len(in_view) // _MOST]:
            age = (time / seconds + offset) % 1
            picture = _wisp(shape, camera.scale)
            picture.set_alpha(round(255 * sin(age * pi) ** 2))
            at = camera.pixel((place.x + (age - 0.5) * _DRIFT, place.y))
            screen.blit(picture, picture.get_rect(center=at))


@lru_cache(maxsize=4 * _SHAPES)
def _wisp(shape: int, scale: int) -> Surface:
    return pygame.transform.smoothscale(_master(shape), Vector2(_SIZE) * scale)


@cache
def _master(shape: int) -> Surface:
    xs, ys = Axis.across(-1, 2, 128), Axis.across(-1, 2, 64)
    body = ramp(np.hypot(xs.values()[:, None], ys.values()[None, :]), 1, 0.1) ** 1.4
    streaks = noise(xs, ys, (1.5, 5), 40 + shape) + 0.4 * noise(xs, ys, (4, 10), 44 + shape)
    return stencil(body * ramp(streaks, -0.9, 0.9) * 0.8, "#f1f5f7")
