"""Render a whole scene: terrain and many models, which shadow and hide one another.

Units are metres, with the origin at sea level in the middle of the picture. A `ScreenPoint` is a
position in the picture, in fractions of its width and height. Arrays are indexed [x, y].
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from game.client.base.noise import Array, Axis, ramp
from sprites.career.files import Box
from sprites.modelling import PointCloud, ShapeFactory, Vector, rgb
from sprites.output import save
from sprites.pictures import Window, gaussian_blur, mix, rgba_surface, with_brightness
from sprites.renderer import depth_buffer

EMISSIVE = 2.0  # a glow this high is drawn at full brightness

ScreenPoint = tuple[float, float]
HeightFunction = Callable[[Array, Array], Array]  # x and y -> height, negative under water
GroundTexture = Callable[[Array, Array, Array, Array], Array]  # x, y, height and slope -> RGBA

_SUPERSAMPLE = 2
_FAR = -1e4
_WHOLE: Window = (slice(None), slice(None))


class Light(NamedTuple):
    sun: Vector = (-0.56, -0.6, 0.58)
    sunlight: str = "#ffdca0"
    skylight: str = "#8490ac"
    strength: float = 0.88


class Raster(NamedTuple):
    """Holds a model projected for the camera and the sun.

    Both projections are orthographic, so one raster serves wherever the model is placed.
    """

    pixels: Array
    nearness: Array
    gbuffer: Array  # normal, colour and glow
    cells: Array
    sun_nearness: Array


def blended(under: Array, over: Array | str, cover: Array) -> Array:
    """Return `mix` of colours from 0 to 1, in single precision because a scene is large."""
    colour = rgb(over) if isinstance(over, str) else over
    return mix(under, colour, cover.astype(np.float32))


def _nearest_points(places: Array, nearness: Array) -> Array:
    """Return the index of the nearest point in each pixel that has any."""
    columns, rows = (axis - axis.min() for axis in places)
    index = columns * (rows.max() + 1) + rows
    front = depth_buffer(index, nearness, index.max() + 1)
    winners = np.flatnonzero(nearness >= front[index])
    chosen = np.full(front.size, -1)
    chosen[index[winners]] = winners
    return chosen[chosen >= 0]


def _inside(places: Array, shape: Sequence[int]) -> Array:
    inside: Array = (places >= 0).all(0) & (places[0] < shape[0]) & (places[1] < shape[1])
    return inside


class Scene:
    """Collects terrain and models in a G-buffer and a shadow map, and lights them when rendered."""

    def __init__(
        self, size: tuple[int, int], span: float, elevation: float, light: Light | None = None
    ) -> None:
        self.size, self.span, self.light = size, span, light or Light()
        self.rng = np.random.default_rng(1718)
        self._scale = size[0] * _SUPERSAMPLE / span
        self.shapes = ShapeFactory(0.66 / self._scale)
        self._sin, self._cos = (float(f(np.radians(elevation))) for f in (np.sin, np.cos))
        view = [(1, 0, 0), (0, -self._sin, -self._cos), (0, -self._cos, self._sin)]
        self._view = np.array(view, np.float32)
        sun = np.array(self.light.sun) / np.linalg.norm(self.light.sun)
        across = np.cross(sun, (0, 0, 1)) / np.hypot(*sun[:2])
        self._sun_view = np.array([across, np.cross(sun, across), sun], np.float32)
        shape = (size[0] * _SUPERSAMPLE, size[1] * _SUPERSAMPLE)
        self._middle = np.array(shape)[:, None] // 2
        self._nearness = np.full(shape, _FAR, np.float32)
        self._gbuffer = np.zeros((*shape, 7), np.float32)
        self._alpha = np.zeros(shape, np.float32)
        self._shadow_map = np.full((size[0] * 3, size[0] * 3), _FAR, np.float32)
        self._ground = np.zeros((*size, 3), np.float32)
        self._lamps: list[tuple[Vector, float]] = []

    def to_screen(self, x: Array, y: Array) -> tuple[Array, Array]:
        """Return where points at sea level appear in the picture."""
        return 0.5 + x / self.span, 0.5 - y * self._sin * self.size[0] / self.size[1] / self.span

    def point_at_height(self, spot: ScreenPoint, z: float = 0) -> Vector:
        """Return the point at height `z` that appears at a position in the picture."""
        rise = (0.5 - spot[1]) * self.span * self.size[1] / self.size[0]
        return (spot[0] - 0.5) * self.span, (rise - z * self._cos) / self._sin, z

    def ground_at(self, spot: ScreenPoint) -> Vector:
        """Return the point on the ground that appears at a position in the picture."""
        column, row = (
            min(max(int(share * side), 0), side - 1)
            for share, side in zip(spot, self.size, strict=True)
        )
        return self.point_at_height(spot, float(self._ground[column, row, 2]))

    def set_terrain(self, height_at: HeightFunction, cover: GroundTexture, far: float) -> None:
        """Draw the terrain, back to where sea level is the fraction `far` down the picture."""
        width, height = self.size
        x = Axis.across(-self.span / 2, self.span, width).values()[:, None]
        ys = np.linspace(
            self.point_at_height((0, 1.2))[1],
            self.point_at_height((0, far))[1],
            height,
            dtype=np.float32,
        )
        heights = height_at(x, ys[None, :]) + 0 * x + 0 * ys
        tops = heights.clip(min=0)
        east, north = np.gradient(tops, self.span / width, ys[1] - ys[0])
        rises = np.maximum.accumulate(ys * self._sin + tops * self._cos, axis=1)
        rows = (height / 2 - 0.5 - np.arange(height)) * self.span / width
        steps = np.array([np.interp(rows, rise, np.arange(height)) for rise in rises], np.float32)
        before = steps.astype(int).clip(max=height - 2)

        def seen(field: Array) -> Array:
            low, high = (np.take_along_axis(field, before + n, 1) for n in (0, 1))
            return np.asarray(low + (high - low) * (steps - before), np.float32)

        y, z, east, north = (seen(field) for field in (ys + 0 * x, heights, east, north))
        x = x + 0 * y
        colours = cover(x, y, z, np.hypot(east, north))
        normals = np.stack([-east, -north, 1 + 0 * x], -1)
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
        land = rows < rises[:, -1:]
        self._ground = np.stack([x, y, z.clip(min=0) * land], -1)
        alpha = colours[..., 3] * land
        nearness = np.where(land, self._ground @ self._view[2], _FAR)
        gbuffer = np.concatenate([normals, colours[..., :3], 0 * x[..., None]], -1)
        self._nearness, self._gbuffer, self._alpha = (
            field.astype(np.float32).repeat(_SUPERSAMPLE, 0).repeat(_SUPERSAMPLE, 1)
            for field in (nearness, gbuffer, alpha)
        )

    def rasterize(self, model: PointCloud) -> Raster:
        (pixels, nearness), (cells, sun_nearness) = (
            self._to_camera(model.points),
            self._to_sun(model.points),
        )
        seen, sunny = _nearest_points(pixels, nearness), _nearest_points(cells, sun_nearness)
        normals = model.normals[seen]
        normals *= np.sign(normals @ self._view[2])[:, None]
        gbuffer = np.column_stack([normals, model.colours[seen], model.glow[seen]])
        return Raster(
            pixels[:, seen], nearness[seen], gbuffer, cells[:, sunny], sun_nearness[sunny]
        )

    def add_model(
        self, model: PointCloud | Raster, foot: Vector = (0, 0, 0), tint: Vector = (1,)
    ) -> Box:
        """Add a model with its origin at `foot`, and return its rectangle in the picture."""
        raster = model if isinstance(model, Raster) else self.rasterize(model)
        origin = np.array([foot], np.float32)
        shift, nearer = self._to_camera(origin)
        pixels, nearness = raster.pixels + shift + self._middle, raster.nearness + nearer
        shown = np.flatnonzero(_inside(pixels, self._alpha.shape))
        shown = shown[nearness[shown] > self._nearness[*pixels[:, shown]]]
        where, gbuffer = tuple(pixels[:, shown]), raster.gbuffer[shown]
        gbuffer[:, 3:6] *= tint
        self._nearness[where], self._gbuffer[where], self._alpha[where] = (
            nearness[shown],
            gbuffer,
            1,
        )

        shift, nearer = self._to_sun(origin)
        cells = raster.cells + shift + len(self._shadow_map) // 2
        inside = _inside(cells, self._shadow_map.shape)
        where = tuple(cells[:, inside])
        self._shadow_map[where] = np.maximum(
            self._shadow_map[where], raster.sun_nearness[inside] + nearer
        )
        (left, top), (right, bottom) = (
            end(pixels, 1) / self._alpha.shape for end in (np.min, np.max)
        )
        return left, top, right - left, bottom - top

    def place(
        self, model: PointCloud | Iterable[PointCloud], spot: ScreenPoint, turn: float = 0
    ) -> Box:
        """Add a model on the ground at a position in the picture, and return its rectangle."""
        whole = model if isinstance(model, PointCloud) else PointCloud.merge(model)
        return self.add_model(whole.rotated_z(turn), self.ground_at(spot))

    def scatter(
        self, models: Iterable[PointCloud], feet: Iterable[Vector], vary: float = 0.12
    ) -> None:
        """Add a random one of the models at each point, each with a slightly different tint."""
        rasters = [self.rasterize(model) for model in models]
        for foot in feet:
            tint = 1 + vary * (self.rng.uniform(-1, 1) + self.rng.uniform(-1, 1, 3) * (1, 0.3, 0.5))
            self.add_model(rasters[self.rng.integers(len(rasters))], foot, tint.tolist())

    def random_points(
        self, box: Box, count: int, avoid: Iterable[Box] = (), low: float = 0.1
    ) -> list[Vector]:
        """Try `count` random positions in a box, and return the ground points above `low`."""
        spots = self.rng.uniform(0, 1, (count, 2)) * box[2:] + box[:2]
        for other in avoid:
            spots = spots[~((spots > other[:2]) & (spots < np.add(other[:2], other[2:]))).all(1)]
        return [foot for x, y in spots.tolist() if (foot := self.ground_at((x, y)))[2] > low]

    def add_lamp(self, point: Vector, reach: float) -> None:
        self._lamps.append((point, reach))

    def block_sun(self, opening: Vector, radius: float) -> None:
        """Shadow the whole scene, as a roof would, except within `radius` of an opening."""
        side = len(self._shadow_map)
        column, row = self._to_sun(np.array([opening]))[0][:, 0] + side // 2
        off = np.hypot(np.arange(side)[:, None] - column, np.arange(side) - row)
        self._shadow_map[off > radius * self._scale / _SUPERSAMPLE] = -_FAR

    def render(self, behind: Array | None = None) -> Array:
        """Return the lit scene as premultiplied RGBA, over the RGB picture `behind` if given."""
        picture = self._shade(_WHOLE)
        if behind is not None:
            picture[..., :3] += behind * (1 - picture[..., 3:])
            picture[..., 3] = 1
        flames = _downsample((self._gbuffer[..., 6:] >= EMISSIVE).astype(np.float32))[..., 0]
        halo = np.tanh(gaussian_blur(flames, self.size[0] / 130) * 3)
        picture[..., :3] += halo[..., None] * rgb("#a8601c") * picture[..., 3:]
        return picture

    def render_layer(self, model: PointCloud, spot: ScreenPoint) -> tuple[Array, Box]:
        """Return one model and its shadow as a cropped overlay for this scene, and its box."""
        built = copy(self)
        built._nearness, built._gbuffer = self._nearness.copy(), self._gbuffer.copy()
        built._alpha, built._shadow_map = self._alpha.copy(), self._shadow_map.copy()
        left, top, wide, high = built.place(model, spot)
        corners = np.clip(
            [(left - 0.02, top - 0.02), (left + wide + 0.09, top + high + 0.02)], 0, 1
        )
        (x0, y0), (x1, y1) = (corners * self.size).astype(int)
        window = (
            slice(x0 * _SUPERSAMPLE, x1 * _SUPERSAMPLE),
            slice(y0 * _SUPERSAMPLE, y1 * _SUPERSAMPLE),
        )
        before, after = self._shade(window), built._shade(window)
        solid = _downsample((built._nearness[window] != self._nearness[window])[..., None] * 1.0)
        dimmed = 1 - after[..., 1:2] / before[..., 1:2].clip(min=0.01)
        alpha = np.maximum(solid, np.where(dimmed > 0.035, dimmed * 1.12, 0).clip(max=1))
        shade = rgb("#0c1a38") * alpha
        colours = np.where(solid > 0, after[..., :3] - before[..., :3] * (1 - alpha), shade)
        xs, ys = np.nonzero(alpha[..., 0])
        cropped = np.dstack([colours, alpha])[xs.min() : xs.max() + 1, ys.min() : ys.max() + 1]
        x, y, wide, high = np.divide(
            [x0 + xs.min(), y0 + ys.min(), *cropped.shape[:2]], self.size * 2
        )
        return cropped, (x, y, wide, high)

    def light_shafts(self, depth: float, steps: int = 48) -> Array:
        """Return the sunlit fraction of the air within `depth` in front of each pixel."""
        points = self._points(_WHOLE)[::_SUPERSAMPLE, ::_SUPERSAMPLE].reshape(-1, 3)
        jitter = self.rng.random((len(points), 1), np.float32)
        lit = sum(
            self._sunlit(points + self._view[2] * (step + jitter) * depth / steps)
            for step in range(steps)
        )
        return gaussian_blur(np.reshape(lit, self.size) / steps, 2)

    def _to_camera(self, points: Array) -> tuple[Array, Array]:
        seen = self._view @ points.T
        return np.floor(seen[:2] * self._scale).astype(np.int32), seen[2]

    def _to_sun(self, points: Array) -> tuple[Array, Array]:
        seen = self._sun_view @ points.T
        return np.floor(seen[:2] * (self._scale / _SUPERSAMPLE)).astype(np.int32), seen[2]

    def _points(self, window: Window) -> Array:
        xs, ys = (
            ((np.arange(side)[part] - side // 2 + 0.5) / self._scale).astype(np.float32)
            for side, part in zip(self._alpha.shape, window, strict=True)
        )
        seen = np.stack(np.broadcast_arrays(xs[:, None], ys, self._nearness[window]), -1)
        points: Array = seen @ self._view
        return points

    def _sunlit(self, points: Array) -> Array:
        cells, sun_nearness = self._to_sun(points)
        side = len(self._shadow_map)
        columns, rows = (cells + side // 2).clip(1, side - 2)
        index, sun_nearness = columns * side + rows, sun_nearness + 5 / self._scale
        taps = [self._shadow_map.take(index + step) < sun_nearness for step in (1, -1, side, -side)]
        return np.asarray(np.mean(taps, 0, np.float32))

    def _shade(self, window: Window) -> Array:
        gbuffer, alpha, points = self._gbuffer[window], self._alpha[window], self._points(window)
        normals, colours, glow = gbuffer[..., :3], gbuffer[..., 3:6], gbuffer[..., 6]
        lifted = (points + normals * (5 / self._scale)).reshape(-1, 3)
        facing, through = normals @ self._sun_view[2], glow.clip(max=1)
        direct = np.maximum(facing, -facing * through) * (1 - 0.3 * through) + 0.25 * through
        direct *= self._sunlit(lifted).reshape(alpha.shape) * self.light.strength
        occlusion = self._ambient_occlusion(points, normals)
        light = rgb(self.light.skylight) * (1 + 0.1 * normals[..., 2:])
        light += rgb("#2a1a08") * (1 - normals[..., 2:]) * self.light.strength  # off warm ground
        light *= (1 - occlusion)[..., None]
        light += (direct * (1 - 0.5 * occlusion))[..., None] * rgb(self.light.sunlight)
        for point, reach in self._lamps:
            offset = np.array(point, np.float32) - points
            distance = np.linalg.norm(offset, axis=-1) + 1e-3
            diffuse = 0.35 + ((offset * normals).sum(-1) / distance).clip(min=0)
            light += (diffuse / (1 + (distance / reach) ** 2) ** 1.5)[..., None] * rgb("#ffa648")
        light[glow >= EMISSIVE] = 1
        light *= colours
        return _downsample(np.dstack([light.clip(max=1) * alpha[..., None], alpha]))

    def _ambient_occlusion(self, points: Array, normals: Array) -> Array:
        """Return how much of the sky is hidden from each pixel by the geometry round it."""
        points, normals = (part[::_SUPERSAMPLE, ::_SUPERSAMPLE] for part in (points, normals))
        width, height = points.shape[:2]
        taps, margin = 14, 32
        padded = np.pad(points, ((margin, margin), (margin, margin), (0, 0)), "edge")
        hidden = np.zeros((width, height), np.float32)
        for tap in range(taps):
            reach = 2 + 22 * (tap / taps) ** 1.6
            x, y = (margin + round(reach * f(tap * 2.4)) for f in (np.cos, np.sin))
            offset = padded[x : x + width, y : y + height] - points
            distance = np.sqrt(np.einsum("ijk,ijk->ij", offset, offset)) + 1e-4
            above = ramp(np.einsum("ijk,ijk->ij", offset, normals) / distance, 0.15, 0.8)
            hidden += above * ramp(distance * self._scale, 260, 60)
        hidden = (hidden * (1.15 / taps)).clip(max=0.72)
        return hidden.repeat(_SUPERSAMPLE, 0).repeat(_SUPERSAMPLE, 1)


def _downsample(picture: Array) -> Array:
    steps = range(_SUPERSAMPLE)
    small: Array = np.mean(
        [picture[x::_SUPERSAMPLE, y::_SUPERSAMPLE] for x in steps for y in steps], 0
    )
    return small


def save_render(picture: Array, name: str, vignette: bool = False) -> None:
    """Save a scene's picture. A vignette darkens its corners, to draw the eye inward."""
    colours, alpha = picture[..., :3] / picture[..., 3:].clip(min=1e-4), picture[..., 3:]
    if vignette:
        x, y = (np.linspace(-1, 1, side) for side in picture.shape[:2])
        colours = with_brightness(
            colours, 1 - 0.26 * ramp(np.hypot(x[:, None], y), 0.7, 1.5) ** 1.5
        )
    save(rgba_surface(np.dstack([colours * (alpha > 0.004), alpha]).swapaxes(0, 1)), name)


def clearance(box: Box, sides: float, below: float) -> Box:
    """Return the area round the foot of a box where another model would hide it."""
    return box[0] - sides, box[1] + box[3] * 0.4, box[2] + 2 * sides, box[3] * 0.6 + below
