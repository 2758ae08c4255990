"""Draws a model from a three-quarter view, lit and shadowed, oversized and then scaled down."""

from dataclasses import dataclass

import numpy as np
import pygame

from game.client.chart.fields import Array
from sprites.modelling import Cloud, Vector, Workshop, rgb
from sprites.pictures import translucent


@dataclass(frozen=True)
class Easel:
    size: int  # pixels a side
    span: float  # model units a side
    ground: float  # how far down the picture the model's origin is
    elevation: float = 33  # degrees
    sun: Vector = (-0.42, -0.45, 0.79)
    sunlight: str = "#fff0d4"
    skylight: str = "#8f9ab4"
    oversize: int = 3

    @property
    def workshop(self) -> Workshop:
        return Workshop(0.62 * self.span / (self.size * self.oversize))

    def draw(self, model: Cloud, outline: str | None = None, shadow: float = 0.3) -> pygame.Surface:
        side, tilt = self.size * self.oversize, np.radians(self.elevation)
        towards_eye = np.array([0, -np.cos(tilt), np.sin(tilt)], np.float32)
        pixels, nearness = self._project(model.points), model.points @ towards_eye
        seen = nearness >= frontmost(pixels, nearness, side * side)[pixels]

        picture: Array = np.zeros((side * side, 4), np.float32)  # premultiplied
        picture[pixels[seen], :3] = self._lit(model, seen, towards_eye)
        picture[pixels[seen], 3] = 1
        picture = picture.reshape(side, side, 4)
        if outline:
            rim = np.clip(_blurred(picture[..., 3], side // 220 + 1) * 2.2 - 0.35, 0, 1) * 0.8
            picture = _over(picture, rim, outline)
        picture = _over(picture, self._cast_shadow(model) * shadow, "#021424")

        small = picture.reshape(self.size, self.oversize, self.size, self.oversize, 4).mean((1, 3))
        small[..., :3] /= np.maximum(small[..., 3:], 1e-4)
        small[small[..., 3] < 0.01] = 0
        return translucent(small)

    def _project(self, points: Array) -> Array:
        side, tilt = self.size * self.oversize, np.radians(self.elevation)
        rise = points[:, 1] * np.sin(tilt) + points[:, 2] * np.cos(tilt)
        columns = (0.5 + points[:, 0] / self.span) * side
        rows = (self.ground - rise / self.span) * side
        pixels: Array = rows.clip(0, side - 1).astype(int) * side
        pixels += columns.clip(0, side - 1).astype(int)
        return pixels

    def _lit(self, model: Cloud, seen: Array, towards_eye: Array) -> Array:
        sun = np.array(self.sun, np.float32) / np.linalg.norm(self.sun)
        normals, glow = model.normals[seen], model.glow[seen]
        normals = normals * np.sign(normals @ towards_eye)[:, None]
        facing = normals @ sun
        direct = np.maximum(facing, -facing * glow) * np.where(
            self._shaded(model, sun, seen), 0.3, 1
        )
        direct = direct * (1 - 0.35 * glow) + 0.3 * glow
        sky = rgb(self.skylight) * (0.95 + 0.15 * normals[:, 2:])
        light: Array = sky + 0.66 * direct[:, None] * rgb(self.sunlight)
        light *= model.colours[seen]
        return light.clip(max=1)

    def _shaded(self, model: Cloud, sun: Array, seen: Array) -> Array:
        """Whether something stands between each seen point and the sun."""
        across = np.cross(sun, (0, 0, 1))
        across = across / np.linalg.norm(across)
        cells = self.size * self.oversize
        flat = model.points @ np.array([across, np.cross(sun, across)], np.float32).T
        grid = ((flat / (2 * self.span) + 0.5) * cells).clip(0, cells - 1).astype(int)
        index, height = grid[:, 0] * cells + grid[:, 1], model.points @ sun
        shaded: Array = height[seen] < frontmost(index, height, cells**2)[index[seen]] - 0.03
        return shaded

    def _cast_shadow(self, model: Cloud) -> Array:
        side, points = self.size * self.oversize, model.points[::3]
        fallen = points - points[:, 2:] * np.array([-0.3, -0.12, 1], np.float32)
        mask = np.zeros(side * side, np.float32)
        mask[self._project(fallen)] = 1
        return np.minimum(_blurred(mask.reshape(side, side), side // 90) * 1.3, 1)


def frontmost(cells: Array, nearness: Array, count: int) -> Array:
    """The greatest nearness in each cell."""
    front = np.full(count, -np.inf, nearness.dtype)
    np.maximum.at(front, cells, nearness)
    return front


def _blurred(field: Array, radius: int) -> Array:
    for axis in (0, 1):
        shifts = range(-radius, radius + 1)
        field = np.mean([np.roll(field, shift, axis) for shift in shifts], axis=0)
    return field


def _over(picture: Array, alpha: Array, colour: str) -> Array:
    under = np.append(rgb(colour), 1).astype(np.float32) * alpha[..., None]
    result: Array = picture + under * (1 - picture[..., 3:])
    return result
