"""Draws a whole place: ground and many models, which shade and hide one another.

Units are metres, with the origin at sea level in the middle of the picture. A `Spot` is a position
in the picture, in shares of its width and height. Arrays are indexed [x, y].
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from game.client.chart.fields import Array, Axis, ramp
from sprites.career.files import Box, save
from sprites.easel import frontmost
from sprites.modelling import Cloud, Vector, Workshop, rgb
from sprites.pictures import Window, mix, softened, toned, translucent

AFLAME = 2.0  # a glow that needs no sun

Spot = tuple[float, float]
Relief = Callable[[Array, Array], Array]  # x and y -> height, negative under water
Cover = Callable[[Array, Array, Array, Array], Array]  # x, y, height and slope -> RGBA

_OVERSIZE = 2
_NOWHERE = -1e4
_WHOLE: Window = (slice(None), slice(None))


class Light(NamedTuple):
    sun: Vector = (-0.56, -0.6, 0.58)
    sunlight: str = "#ffdca0"
    skylight: str = "#8490ac"
    strength: float = 0.88


class Cutout(NamedTuple):
    """A model as the eye and the sun see it. Without perspective, that is the same anywhere."""

    pixels: Array
    nearness: Array
    skin: Array  # normal, colour and glow
    cells: Array
    sunward: Array


def coated(under: Array, over: Array | str, cover: Array) -> Array:
    """`mix` for colours that run to 1, kept in single precision as a stage is large."""
    coat = rgb(over) if isinstance(over, str) else over
    return mix(under, coat, cover.astype(np.float32))


def _foremost(places: Array, nearness: Array) -> Array:
    """Which point is in front, for each whole-numbered place that has any."""
    columns, rows = (axis - axis.min() for axis in places)
    index = columns * (rows.max() + 1) + rows
    front = frontmost(index, nearness, index.max() + 1)
    winners = np.flatnonzero(nearness >= front[index])
    chosen = np.full(front.size, -1)
    chosen[index[winners]] = winners
    return chosen[chosen >= 0]


def _inside(places: Array, shape: Sequence[int]) -> Array:
    inside: Array = (places >= 0).all(0) & (places[0] < shape[0]) & (places[1] < shape[1])
    return inside


class Stage:
    def __init__(
        self, size: tuple[int, int], span: float, elevation: float, light: Light | None = None
    ) -> None:
        self.size, self.span, self.light = size, span, light or Light()
        self.rng = np.random.default_rng(1718)
        self._scale = size[0] * _OVERSIZE / span
        self.shop = Workshop(0.66 / self._scale)
        self._sin, self._cos = (float(f(np.radians(elevation))) for f in (np.sin, np.cos))
        view = [(1, 0, 0), (0, -self._sin, -self._cos), (0, -self._cos, self._sin)]
        self._view = np.array(view, np.float32)
        sun = np.array(self.light.sun) / np.linalg.norm(self.light.sun)
        across = np.cross(sun, (0, 0, 1)) / np.hypot(*sun[:2])
        self._sun_view = np.array([across, np.cross(sun, across), sun], np.float32)
        shape = (size[0] * _OVERSIZE, size[1] * _OVERSIZE)
        self._middle = np.array(shape)[:, None] // 2
        self._nearness = np.full(shape, _NOWHERE, np.float32)
        self._skin = np.zeros((*shape, 7), np.float32)
        self._alpha = np.zeros(shape, np.float32)
        self._sunward = np.full((size[0] * 3, size[0] * 3), _NOWHERE, np.float32)
        self._ground = np.zeros((*size, 3), np.float32)
        self._lamps: list[tuple[Vector, float]] = []

    def spot(self, x: Array, y: Array) -> tuple[Array, Array]:
        """Where points at sea level are in the picture."""
        return 0.5 + x / self.span, 0.5 - y * self._sin * self.size[0] / self.size[1] / self.span

    def level(self, spot: Spot, z: float = 0) -> Vector:
        """The point of a given height that is seen at a spot."""
        rise = (0.5 - spot[1]) * self.span * self.size[1] / self.size[0]
        return (spot[0] - 0.5) * self.span, (rise - z * self._cos) / self._sin, z

    def at(self, spot: Spot) -> Vector:
        """The ground that is seen at a spot."""
        column, row = (
            min(max(int(share * side), 0), side - 1)
            for share, side in zip(spot, self.size, strict=True)
        )
        return self.level(spot, float(self._ground[column, row, 2]))

    def lay(self, relief: Relief, cover: Cover, far: float) -> None:
        """Lays the ground, back to where sea level is `far` down the picture."""
        width, height = self.size
        x = Axis.across(-self.span / 2, self.span, width).values()[:, None]
        ys = np.linspace(self.level((0, 1.2))[1], self.level((0, far))[1], height, dtype=np.float32)
        heights = relief(x, ys[None, :]) + 0 * x + 0 * ys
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
        nearness = np.where(land, self._ground @ self._view[2], _NOWHERE)
        skin = np.concatenate([normals, colours[..., :3], 0 * x[..., None]], -1)
        self._nearness, self._skin, self._alpha = (
            field.astype(np.float32).repeat(_OVERSIZE, 0).repeat(_OVERSIZE, 1)
            for field in (nearness, skin, alpha)
        )

    def cutout(self, model: Cloud) -> Cutout:
        (pixels, nearness), (cells, sunward) = (
            self._to_eye(model.points),
            self._to_sun(model.points),
        )
        seen, sunny = _foremost(pixels, nearness), _foremost(cells, sunward)
        normals = model.normals[seen]
        normals *= np.sign(normals @ self._view[2])[:, None]
        skin = np.column_stack([normals, model.colours[seen], model.glow[seen]])
        return Cutout(pixels[:, seen], nearness[seen], skin, cells[:, sunny], sunward[sunny])

    def stand(self, model: Cloud | Cutout, foot: Vector = (0, 0, 0), tint: Vector = (1,)) -> Box:
        """Stands a model on a point, and says how much of the picture it takes."""
        cut = model if isinstance(model, Cutout) else self.cutout(model)
        origin = np.array([foot], np.float32)
        shift, nearer = self._to_eye(origin)
        pixels, nearness = cut.pixels + shift + self._middle, cut.nearness + nearer
        shown = np.flatnonzero(_inside(pixels, self._alpha.shape))
        shown = shown[nearness[shown] > self._nearness[*pixels[:, shown]]]
        where, skin = tuple(pixels[:, shown]), cut.skin[shown]
        skin[:, 3:6] *= tint
        self._nearness[where], self._skin[where], self._alpha[where] = nearness[shown], skin, 1

        shift, nearer = self._to_sun(origin)
        cells = cut.cells + shift + len(self._sunward) // 2
        inside = _inside(cells, self._sunward.shape)
        where = tuple(cells[:, inside])
        self._sunward[where] = np.maximum(self._sunward[where], cut.sunward[inside] + nearer)
        (left, top), (right, bottom) = (
            end(pixels, 1) / self._alpha.shape for end in (np.min, np.max)
        )
        return left, top, right - left, bottom - top

    def put(self, model: Cloud | Iterable[Cloud], spot: Spot, turn: float = 0) -> Box:
        whole = model if isinstance(model, Cloud) else Cloud.of(model)
        return self.stand(whole.turned(turn), self.at(spot))

    def scatter(self, models: Iterable[Cloud], feet: Iterable[Vector], vary: float = 0.12) -> None:
        """Stands one of the models on each foot, no two of quite the same colour."""
        cutouts = [self.cutout(model) for model in models]
        for foot in feet:
            tint = 1 + vary * (self.rng.uniform(-1, 1) + self.rng.uniform(-1, 1, 3) * (1, 0.3, 0.5))
            self.stand(cutouts[self.rng.integers(len(cutouts))], foot, tint.tolist())

    def strew(
        self, box: Box, count: int, avoid: Iterable[Box] = (), low: float = 0.1
    ) -> list[Vector]:
        """Points on ground higher than `low`, out of `count` tries within a box."""
        spots = self.rng.uniform(0, 1, (count, 2)) * box[2:] + box[:2]
        for other in avoid:
            spots = spots[~((spots > other[:2]) & (spots < np.add(other[:2], other[2:]))).all(1)]
        return [foot for x, y in spots.tolist() if (foot := self.at((x, y)))[2] > low]

    def lamp(self, point: Vector, reach: float) -> None:
        self._lamps.append((point, reach))

    def enclose(self, opening: Vector, radius: float) -> None:
        """Shuts out the sun, as a roof would, but for what comes through near one point."""
        side = len(self._sunward)
        column, row = self._to_sun(np.array([opening]))[0][:, 0] + side // 2
        off = np.hypot(np.arange(side)[:, None] - column, np.arange(side) - row)
        self._sunward[off > radius * self._scale / _OVERSIZE] = -_NOWHERE

    def picture(self, behind: Array | None = None) -> Array:
        """RGBA, premultiplied. What is `behind` is RGB."""
        picture = self._develop(_WHOLE)
        if behind is not None:
            picture[..., :3] += behind * (1 - picture[..., 3:])
            picture[..., 3] = 1
        flames = _shrunk((self._skin[..., 6:] >= AFLAME).astype(np.float32))[..., 0]
        halo = np.tanh(softened(flames, self.size[0] / 130) * 3)
        picture[..., :3] += halo[..., None] * rgb("#a8601c") * picture[..., 3:]
        return picture

    def layer(self, model: Cloud, spot: Spot) -> tuple[Array, Box]:
        """A model and its shadow alone, cropped, to be laid on this picture later."""
        built = copy(self)
        for name in ("_nearness", "_skin", "_alpha", "_sunward"):
            setattr(built, name, getattr(self, name).copy())
        left, top, wide, high = built.put(model, spot)
        corners = np.clip(
            [(left - 0.02, top - 0.02), (left + wide + 0.09, top + high + 0.02)], 0, 1
        )
        (x0, y0), (x1, y1) = (corners * self.size).astype(int)
        window = slice(x0 * _OVERSIZE, x1 * _OVERSIZE), slice(y0 * _OVERSIZE, y1 * _OVERSIZE)
        before, after = self._develop(window), built._develop(window)
        solid = _shrunk((built._nearness[window] != self._nearness[window])[..., None] * 1.0)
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

    def sunbeams(self, depth: float, steps: int = 48) -> Array:
        """How much of the air in front of each pixel is sunlit, to a depth."""
        points = self._points(_WHOLE)[::_OVERSIZE, ::_OVERSIZE].reshape(-1, 3)
        jitter = self.rng.random((len(points), 1), np.float32)
        lit = sum(
            self._sunlit(points + self._view[2] * (step + jitter) * depth / steps)
            for step in range(steps)
        )
        return softened(np.reshape(lit, self.size) / steps, 2)

    def _to_eye(self, points: Array) -> tuple[Array, Array]:
        seen = self._view @ points.T
        return np.floor(seen[:2] * self._scale).astype(np.int32), seen[2]

    def _to_sun(self, points: Array) -> tuple[Array, Array]:
        seen = self._sun_view @ points.T
        return np.floor(seen[:2] * (self._scale / _OVERSIZE)).astype(np.int32), seen[2]

    def _points(self, window: Window) -> Array:
        xs, ys = (
            ((np.arange(side)[part] - side // 2 + 0.5) / self._scale).astype(np.float32)
            for side, part in zip(self._alpha.shape, window, strict=True)
        )
        seen = np.stack(np.broadcast_arrays(xs[:, None], ys, self._nearness[window]), -1)
        points: Array = seen @ self._view
        return points

    def _sunlit(self, points: Array) -> Array:
        cells, sunward = self._to_sun(points)
        side = len(self._sunward)
        columns, rows = (cells + side // 2).clip(1, side - 2)
        index, sunward = columns * side + rows, sunward + 5 / self._scale
        taps = [self._sunward.take(index + step) < sunward for step in (1, -1, side, -side)]
        return np.asarray(np.mean(taps, 0, np.float32))

    def _develop(self, window: Window) -> Array:
        skin, alpha, points = self._skin[window], self._alpha[window], self._points(window)
        normals, colours, glow = skin[..., :3], skin[..., 3:6], skin[..., 6]
        lifted = (points + normals * (5 / self._scale)).reshape(-1, 3)
        facing, through = normals @ self._sun_view[2], glow.clip(max=1)
        direct = np.maximum(facing, -facing * through) * (1 - 0.3 * through) + 0.25 * through
        direct *= self._sunlit(lifted).reshape(alpha.shape) * self.light.strength
        hollow = self._hollows(points, normals)
        light = rgb(self.light.skylight) * (1 + 0.1 * normals[..., 2:])
        light += rgb("#2a1a08") * (1 - normals[..., 2:]) * self.light.strength  # off warm ground
        light *= (1 - hollow)[..., None]
        light += (direct * (1 - 0.5 * hollow))[..., None] * rgb(self.light.sunlight)
        for point, reach in self._lamps:
            way = np.array(point, np.float32) - points
            distance = np.linalg.norm(way, axis=-1) + 1e-3
            turned = 0.35 + ((way * normals).sum(-1) / distance).clip(min=0)
            light += (turned / (1 + (distance / reach) ** 2) ** 1.5)[..., None] * rgb("#ffa648")
        light[glow >= AFLAME] = 1
        light *= colours
        return _shrunk(np.dstack([light.clip(max=1) * alpha[..., None], alpha]))

    def _hollows(self, points: Array, normals: Array) -> Array:
        """How much of the sky is hidden from each pixel by what stands around it."""
        points, normals = (part[::_OVERSIZE, ::_OVERSIZE] for part in (points, normals))
        width, height = points.shape[:2]
        taps, margin = 14, 32
        padded = np.pad(points, ((margin, margin), (margin, margin), (0, 0)), "edge")
        hidden = np.zeros((width, height), np.float32)
        for tap in range(taps):
            reach = 2 + 22 * (tap / taps) ** 1.6
            x, y = (margin + round(reach * f(tap * 2.4)) for f in (np.cos, np.sin))
            way = padded[x : x + width, y : y + height] - points
            distance = np.sqrt(np.einsum("ijk,ijk->ij", way, way)) + 1e-4
            above = ramp(np.einsum("ijk,ijk->ij", way, normals) / distance, 0.15, 0.8)
            hidden += above * ramp(distance * self._scale, 260, 60)
        hidden = (hidden * (1.15 / taps)).clip(max=0.72)
        return hidden.repeat(_OVERSIZE, 0).repeat(_OVERSIZE, 1)


def _shrunk(picture: Array) -> Array:
    steps = range(_OVERSIZE)
    small: Array = np.mean([picture[x::_OVERSIZE, y::_OVERSIZE] for x in steps for y in steps], 0)
    return small


def publish(picture: Array, name: str) -> None:
    """Saves a stage's picture. A JPEG is darkened towards its corners, to draw the eye inward."""
    colours, alpha = picture[..., :3] / picture[..., 3:].clip(min=1e-4), picture[..., 3:]
    if name.endswith(".jpg"):
        x, y = (np.linspace(-1, 1, side) for side in picture.shape[:2])
        colours = toned(colours, 1 - 0.26 * ramp(np.hypot(x[:, None], y), 0.7, 1.5) ** 1.5)
    save(translucent(np.dstack([colours * (alpha > 0.004), alpha]).swapaxes(0, 1)), name)


def clearing(box: Box, sides: float, below: float) -> Box:
    """A box with room round it, as what stands in front of a place would hide it."""
    return box[0] - sides, box[1] + box[3] * 0.4, box[2] + 2 * sides, box[3] * 0.6 + below
