"""Render floating models for the fight scene: from the side, with foam and a reflection."""

from collections.abc import Sequence

import numpy as np
import pygame

from sprites.career.noise import fractal_noise
from sprites.modelling import PointCloud, rgb
from sprites.pictures import sprite_sheet
from sprites.renderer import Renderer
from sprites.seascape import reflected

CELL, WATERLINE = 576, 0.84
SIDE_VIEW = Renderer(
    CELL, 1.5, WATERLINE - 0.008, elevation=8, sun=(0.42, -0.66, 0.62), skylight="#858fa8",
    supersample=2,
)  # fmt: skip

_ROUNDING = 255 / 32


def foam(model: PointCloud, surge: float, seed: int) -> PointCloud:
    """Return white water wherever the model meets the sea, thrown up to about `surge`."""
    rng = np.random.default_rng(seed)
    wet = rng.choice(model.points[abs(model.points[:, 2]) < 0.004], 70000)
    lumps = np.clip(0.9 + 0.4 * fractal_noise(wet[:, 0] * 52, wet[:, 1] * 9 + seed * 3.0), 0.4, 1.6)
    reach, spray = rng.exponential(1, len(wet)), rng.random(len(wet)) < 0.3
    wet[:, 0] += rng.normal(0, 0.006, len(wet)) - ~spray * reach * 0.022
    wet[:, 1] -= 0.006 + ~spray * np.minimum(reach, 3) * 0.04
    wet[:, 2] = spray * surge * lumps**2 * np.minimum(reach, 4) * 0.3
    wet = wet[spray | (fractal_noise(wet[:, 0] * 34 + seed, wet[:, 1] * 44) > reach * 0.7 - 0.4)]
    up, white = np.broadcast_to(np.array([0, 0, 1], np.float32), wet.shape), rgb("#e4f6fa") * 0.95
    return PointCloud(wet, up, np.broadcast_to(white, wet.shape), np.ones(len(wet), np.float32))


def render_afloat(model: PointCloud, wash: PointCloud, rim: str | None = None) -> pygame.Surface:
    """Render the part of a model above water, over its foam and reflection, as one cell."""
    model = PointCloud.merge([model.filtered(model.points[:, 2] >= 0), wash])
    return reflected(SIDE_VIEW.draw(model, rim, shadow=0), int(CELL * WATERLINE), 150)


def posterized_row(cells: Sequence[pygame.Surface]) -> pygame.Surface:
    """Tile the cells in a row, and posterize them slightly so that they compress better."""
    image = sprite_sheet(cells)
    for channels in (pygame.surfarray.pixels3d(image), pygame.surfarray.pixels_alpha(image)):
        channels[:] = np.round(channels / _ROUNDING) * _ROUNDING
    pygame.surfarray.pixels3d(image)[pygame.surfarray.pixels_alpha(image) == 0] = 0
    return image
