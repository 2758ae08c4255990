"""Render a point cloud to a sprite, with lighting, shadows and supersampling."""

from dataclasses import dataclass

import numpy as np
import pygame

from game.client.base.noise import Array
from sprites.modelling import PointCloud, ShapeFactory, Vector, rgb
from sprites.pictures import rgba_surface


@dataclass(frozen=True)
class Renderer:
    """Renders one model at a time through an orthographic camera that looks north and down."""

    size: int  # pixels a side
    span: float  # model units a side
    ground: float  # how far down the picture the model's origin is
    elevation: float = 33  # degrees
    sun: Vector = (-0.42, -0.45, 0.79)
    sunlight: str = "#fff0d4"
    skylight: str = "#8f9ab4"
    supersample: int = 3
    shadow_fall: tuple[float, float] = (0.3, 0.12)  # east and north, for each unit of height

    @property
    def shapes(self) -> ShapeFactory:
        """Return a shape factory whose points are dense enough to fill this renderer's pixels."""
        return ShapeFactory(0.62 * self.span / (self.size * self.supersample))

    def draw(
        self, model: PointCloud, outline: str | None = None, shadow: float = 0.3
    ) -> pygame.Surface:
        """Return the model's sprite. `outline` is a colour, and `shadow` is an opacity."""
        side = self.size * self.supersample
        picture = self.rasterize(model)
        if outline:
            rim = np.clip(box_blur(picture[..., 3], side // 220 + 1) * 2.2 - 0.35, 0, 1) * 0.8
            picture = composite(picture, rim, outline)
        small = self.downsampled(self.over_shadow(picture, model, shadow))
        small[..., :3] /= np.maximum(small[..., 3:], 1e-4)
        small[small[..., 3] < 0.01] = 0
        return rgba_surface(small)

    @property
    def anchor(self) -> tuple[float, float]:
        """Return the pixel that the model's origin falls on."""
        return self.size / 2, self.size * self.ground

    def offset(self, point: Array) -> tuple[int, int]:
        """Return how many pixels right of and below the anchor a point of the model falls."""
        tilt, scale = np.radians(self.elevation), self.size / self.span
        rise = point[1] * np.sin(tilt) + point[2] * np.cos(tilt)
        return round(float(point[0] * scale)), round(float(-rise * scale))

    def pixel(self, point: Array) -> tuple[int, int]:
        """Return the `offset` of the supersampled pixel that the point is drawn on."""
        row, column = divmod(int(self._project(point[None])[0]), self.size * self.supersample)
        x, y = self.anchor
        return round(column / self.supersample - x), round(row / self.supersample - y)

    def visible(self, model: PointCloud) -> tuple[Array, Array]:
        """Return which points are seen, and the supersampled pixel of each of those."""
        pixels, nearness = self._project(model.points), model.points @ self._to_camera
        seen = nearness >= self._front(pixels, nearness)[pixels]
        return seen, pixels[seen]

    def unhidden(self, model: PointCloud, screen: PointCloud) -> PointCloud:
        """Return the model without the points that `screen` stands in front of."""
        front = self._front(self._project(screen.points), screen.points @ self._to_camera)
        return model.filtered(model.points @ self._to_camera >= front[self._project(model.points)])

    def plotted(self, pixels: Array, values: Array) -> Array:
        """Return a supersampled picture, indexed [y, x], with a row of `values` at each pixel."""
        side = self.size * self.supersample
        picture: Array = np.zeros((side * side, values.shape[1]), values.dtype)
        picture[pixels] = values
        return picture.reshape(side, side, -1)

    def rasterize(self, model: PointCloud) -> Array:
        """Return the lit model as a supersampled, premultiplied picture."""
        seen, pixels = self.visible(model)
        light = self._lighting(model, seen).astype(np.float32)
        return self.plotted(pixels, np.insert(light, 3, 1, axis=1))

    def over_shadow(self, picture: Array, model: PointCloud, opacity: float) -> Array:
        """Return a supersampled, premultiplied picture with the model's shadow under it."""
        return composite(picture, self._cast_shadow(model) * opacity, "#021424")

    def downsampled(self, picture: Array) -> Array:
        blocks = picture.reshape(self.size, self.supersample, self.size, self.supersample, -1)
        small: Array = blocks.mean((1, 3))
        return small

    @property
    def _to_camera(self) -> Array:
        tilt = np.radians(self.elevation)
        return np.array([0, -np.cos(tilt), np.sin(tilt)], np.float32)

    def _front(self, pixels: Array, nearness: Array) -> Array:
        return depth_buffer(pixels, nearness, (self.size * self.supersample) ** 2)

    def _project(self, points: Array) -> Array:
        """Return the flat index of the supersampled pixel that each point falls on."""
        side, tilt = self.size * self.supersample, np.radians(self.elevation)
        rise = points[:, 1] * np.sin(tilt) + points[:, 2] * np.cos(tilt)
        columns = (0.5 + points[:, 0] / self.span) * side
        rows = (self.ground - rise / self.span) * side
        pixels: Array = rows.clip(0, side - 1).astype(int) * side
        pixels += columns.clip(0, side - 1).astype(int)
        return pixels

    def _lighting(self, model: PointCloud, visible: Array) -> Array:
        sun = np.array(self.sun, np.float32) / np.linalg.norm(self.sun)
        normals, glow = model.normals[visible], model.glow[visible]
        normals = normals * np.sign(normals @ self._to_camera)[:, None]
        facing = normals @ sun
        direct = np.maximum(facing, -facing * glow) * np.where(
            self._in_shadow(model, sun, visible), 0.3, 1
        )
        direct = direct * (1 - 0.35 * glow) + 0.3 * glow
        sky = rgb(self.skylight) * (0.95 + 0.15 * normals[:, 2:])
        light: Array = sky + 0.66 * direct[:, None] * rgb(self.sunlight)
        light *= model.colours[visible]
        return light.clip(max=1)

    def _in_shadow(self, model: PointCloud, sun: Array, visible: Array) -> Array:
        """Return whether something stands between each visible point and the sun."""
        across = np.cross(sun, (0, 0, 1))
        across = across / np.linalg.norm(across)
        cells = self.size * self.supersample
        flat = model.points @ np.array([across, np.cross(sun, across)], np.float32).T
        grid = ((flat / (2 * self.span) + 0.5) * cells).clip(0, cells - 1).astype(int)
        index, height = grid[:, 0] * cells + grid[:, 1], model.points @ sun
        shaded: Array = (
            height[visible] < depth_buffer(index, height, cells**2)[index[visible]] - 0.03
        )
        return shaded

    def _cast_shadow(self, model: PointCloud) -> Array:
        side, points = self.size * self.supersample, model.points[::3]
        east, north = self.shadow_fall
        fallen = points - points[:, 2:] * np.array([-east, -north, 1], np.float32)
        mask = np.zeros(side * side, np.float32)
        mask[self._project(fallen)] = 1
        return np.minimum(box_blur(mask.reshape(side, side), side // 90) * 1.3, 1)


def depth_buffer(cells: Array, nearness: Array, count: int) -> Array:
    """Return the greatest nearness among the points that fall in each of `count` cells."""
    front = np.full(count, -np.inf, nearness.dtype)
    np.maximum.at(front, cells, nearness)
    return front


def box_blur(field: Array, radius: int) -> Array:
    for axis in (0, 1):
        shifts = range(-radius, radius + 1)
        field = np.mean([np.roll(field, shift, axis) for shift in shifts], axis=0)
    return field


def composite(picture: Array, alpha: Array, colour: str) -> Array:
    """Return the premultiplied picture composited over a layer of one colour."""
    under = np.append(rgb(colour), 1).astype(np.float32) * alpha[..., None]
    result: Array = picture + under * (1 - picture[..., 3:])
    return result
