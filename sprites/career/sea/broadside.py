"""How the fight scene sees what floats: from the side, in its foam and over its reflection."""

from collections.abc import Sequence

import numpy as np
import pygame

from sprites.career.mottling import mottle
from sprites.easel import Easel
from sprites.modelling import Cloud, rgb
from sprites.pictures import page_of
from sprites.seascape import reflected

CELL, WATERLINE = 576, 0.84
BROADSIDE = Easel(
    CELL, 1.5, WATERLINE - 0.008, elevation=8, sun=(0.42, -0.66, 0.62), skylight="#858fa8",
    oversize=2,
)  # fmt: skip

_ROUNDING = 255 / 32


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
    model = Cloud.of([model.only(model.points[:, 2] >= 0), wash])
    return reflected(BROADSIDE.draw(model, rim, shadow=0), int(CELL * WATERLINE), 150)


def strip(cells: Sequence[pygame.Surface]) -> pygame.Surface:
    """The cells in a row, in colours rounded just enough to shrink the file by a third."""
    page = page_of(cells)
    for channels in (pygame.surfarray.pixels3d(page), pygame.surfarray.pixels_alpha(page)):
        channels[:] = np.round(channels / _ROUNDING) * _ROUNDING
    pygame.surfarray.pixels3d(page)[pygame.surfarray.pixels_alpha(page) == 0] = 0
    return page
