"""What a model needs to be seen close up: mottled paint, curved parts and a sea to lie in."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import pygame

from game.client.chart.fields import Array, Axis, noise
from sprites.easel import Easel
from sprites.modelling import Cloud, Paint, Vector, Workshop, rgb
from sprites.seascape import reflected

CELL, WATERLINE = 576, 0.84
BROADSIDE = Easel(
    CELL, 1.5, WATERLINE - 0.008, elevation=8, sun=(0.42, -0.66, 0.62), skylight="#858fa8",
    oversize=2,
)  # fmt: skip

_TILE, _FEATURES = 1024, 32
_ROUNDING = 255 / 32


def sampled(tile: Array, x: Any, y: Any) -> Array:
    """Reads smoothly between the cells of a square tile that repeats for ever."""
    side, left, top = len(tile), np.floor(x), np.floor(y)
    across, down = np.float32(x - left), np.float32(y - top)
    i, j = left.astype(np.int32) % side, top.astype(np.int32) % side
    k, m = (i + 1) % side, (j + 1) % side
    upper = tile[i, j] * (1 - across) + tile[k, j] * across
    field: Array = upper + (tile[i, m] * (1 - across) + tile[k, m] * across - upper) * down
    return field


@cache
def _mottling() -> Array:
    axis = Axis.across(0, _FEATURES, _TILE)
    octaves = [
        noise(axis, axis, (2**n, 2**n), 200 + n, (_FEATURES, _FEATURES)) * 0.5**n for n in range(4)
    ]
    tile: Array = np.sum(octaves, axis=0)
    return tile


def mottle(x: Any, y: Any) -> Array:
    """Noise at any points at all: mostly between -1 and 1, in blotches about two units wide."""
    return sampled(_mottling(), x * (_TILE / _FEATURES), y * (_TILE / _FEATURES))


def toned(colours: Array, tone: Any) -> Array:
    shaded: Array = colours * np.asarray(tone)[..., None]
    return shaded


def only(cloud: Cloud, kept: Array) -> Cloud:
    return Cloud(*(column[kept] for column in cloud))


def curve(knots: Sequence[Vector | Array], steps: int = 48) -> Array:
    """A Bézier curve from the first knot to the last, drawn towards the others."""
    points, t = np.array(knots, float)[:, None], np.linspace(0, 1, steps)[:, None]
    while len(points) > 1:
        points = points[:-1] * (1 - t) + points[1:] * t
    path: Array = points[0]
    return path


def tube(shop: Workshop, path: Array, radius: float | Array, paint: Paint) -> Cloud:
    """A spar bent along a path. u runs along it, and v round it from the side facing south."""
    ahead = np.gradient(path, axis=0)
    side = np.cross(ahead, (0.01, 1, 0.02))
    rim = [way / np.linalg.norm(way, axis=1)[:, None] for way in (np.cross(side, ahead), side)]
    at, girth = np.linspace(0, 1, len(path)), np.broadcast_to(radius, len(path))

    def form(u: Array, v: Array) -> list[Array]:
        along, turn = u[:, :1], v[:1] * 2 * np.pi
        return [
            np.interp(along, at, path[:, i])
            - np.interp(along, at, rim[0][:, i] * girth) * np.cos(turn)
            + np.interp(along, at, rim[1][:, i] * girth) * np.sin(turn)
            for i in range(3)
        ]

    return shop.surface(form, paint)


def shrouds(shop: Workshop, feet: Array, head: Vector, radius: float, paint: Paint) -> Cloud:
    """Ropes from a row of feet up to one masthead, with ratlines to climb them by."""
    ropes = [shop.spar(foot, head, radius, paint) for foot in feet]
    rungs = int(np.linalg.norm(head - feet[0]) / (radius * 17))
    for share in np.linspace(0.06, 0.85, rungs):
        first, last = (foot + (head - foot) * share for foot in feet[[0, -1]])
        ropes.append(shop.spar(first, last, radius * 0.55, paint))
    return Cloud.of(ropes)


def foam(model: Cloud, surge: float, seed: int) -> Cloud:
    """White water wherever the model meets the sea, thrown up to about `surge`."""
    rng = np.random.default_rng(seed)
    wet = rng.choice(model.points[abs(model.points[:, 2]) < 0.004], 70000)
    lumps = np.clip(0.9 + 0.4 * mottle(wet[:, 0] * 52, wet[:, 1] * 9 + seed * 3.0), 0.4, 1.6)
    reach, spray = rng.exponential(1, len(wet)), rng.random(len(wet)) < 0.3
    wet[:, 0] += rng.normal(0, 0.006, len(wet)) - ~spray * reach * 0.022
    wet[:, 1] -= 0.006 + ~spray * np.minimum(reach, 3) * 0.04
    wet[:, 2] = spray * surge * lumps**2 * np.minimum(reach, 4) * 0.3
    wet = wet[spray | (mottle(wet[:, 0] * 34 + seed, wet[:, 1] * 44) > reach * 0.7 - 0.4)]
    up, white = np.broadcast_to(np.array([0, 0, 1], np.float32), wet.shape), rgb("#e4f6fa") * 0.95
    return Cloud(wet, up, np.broadcast_to(white, wet.shape), np.ones(len(wet), np.float32))


def afloat(model: Cloud, wash: Cloud, rim: str | None = None) -> pygame.Surface:
    """One cell of the fight scene: what shows above water, over its foam and reflection."""
    model = Cloud.of([only(model, model.points[:, 2] >= 0), wash])
    return reflected(BROADSIDE.draw(model, rim, shadow=0), int(CELL * WATERLINE), 150)


def strip(cells: Sequence[pygame.Surface]) -> pygame.Surface:
    """The cells in a row, in colours rounded just enough to shrink the file by a third."""
    page = pygame.Surface((CELL * len(cells), CELL), pygame.SRCALPHA)
    for column, cell in enumerate(cells):
        page.blit(cell, (column * CELL, 0))
    for channels in (pygame.surfarray.pixels3d(page), pygame.surfarray.pixels_alpha(page)):
        channels[:] = np.round(channels / _ROUNDING) * _ROUNDING
    pygame.surfarray.pixels3d(page)[pygame.surfarray.pixels_alpha(page) == 0] = 0
    return page
