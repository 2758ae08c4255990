"""Shape a ship's hull from its dimensions, for the builders that paint and rig it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from game.client.base.noise import Array
from sprites.liveries import Livery
from sprites.modelling import PointCloud, ShapeFactory, Vector, layered

SPAR, ROPE, DECK, IRON = "#6b4524", "#3a2c20", "#d8b27a", "#22232a"


class Mast(NamedTuple):
    along: float  # from 0 at the stern to 1 at the bow
    height: float
    square_sails: int  # square sails; with none the mast carries a lateen
    spread: float


class ShipSpec(NamedTuple):
    """Describes the hull and rig of one class of ship, in model units."""

    length: float
    beam: float
    decks: tuple[tuple[float, float], ...]  # from the stern: where each ends, and its height
    masts: tuple[Mast, ...]  # in the order they fall; the last is the mainmast
    ports: int  # guns a side
    jib: bool = False
    carries_treasure: bool = False


def flag(shapes: ShapeFactory, truck: Vector, livery: Livery, size: float) -> PointCloud:
    """Return a flag that flies east from `truck`, the top of its staff."""
    long, deep = (size * 1.9, size * 0.55) if livery.pennants else (size * 1.25, size * 0.8)

    def position(u: Array, v: Array) -> list[Array]:
        drop = (v - 0.5) * deep * (1 - 0.92 * u * livery.pennants) + deep / 2
        ripple = np.sin(u * 8) * size * 0.13 * u**0.5
        return [truck[0] + u * long, truck[1] + ripple, truck[2] - drop + ripple * 0.5]

    def texture(u: Array, v: Array) -> Array:
        marked = livery.emblem((u - 0.5) * 3.6, (v - 0.5) * 2.4) & (not livery.pennants)
        return layered(livery.flag, (marked, livery.emblem_colour))

    return shapes.surface(position, texture, glow=0.8)


class ShipBuilder(ABC):
    """Gives a hull its shape. A subclass paints and rigs it."""

    def __init__(self, shapes: ShapeFactory, spec: ShipSpec) -> None:
        self.shapes, self.spec = shapes, spec
        self._hull = PointCloud.merge([*self._planking(), *self._fittings()])
        self._standing = [PointCloud.merge(self._mast(mast)) for mast in spec.masts]

    @property
    def _waist(self) -> float:
        return min(deck for _, deck in self.spec.decks)

    def _x(self, along: Any) -> Any:
        return (along - 0.5) * self.spec.length

    def _half_beam(self, along: Any) -> Any:
        bow = 1 - np.clip((along - 0.55) / 0.45, 0, 1) ** 2.4
        stern = 1 - 0.36 * np.clip((0.4 - along) / 0.4, 0, 1) ** 2
        return self.spec.beam / 2 * bow * stern

    def _sheer(self, along: Any) -> Any:
        return 0.2 * (along - 0.5) ** 2

    def _deck_at(self, along: float) -> float:
        height = next(height for end, height in self.spec.decks if along <= end)
        return float(height + self._sheer(along))

    def _hull_point(self, along: Any, rise: Any, side: Any) -> list[Any]:
        """Return a point on the hull, `rise` above the water amidships. `side` is from -1 to 1."""
        z = rise + self._sheer(along) * np.minimum(rise / 0.06, 1)
        swell = np.interp(rise, (0, 0.03, 0.07, 0.3), (0.8, 0.96, 1, 0.78))
        return [self._x(along) * (0.88 + 0.62 * z), side * self._half_beam(along) * swell, z]

    def _planking(self) -> Iterator[PointCloud]:
        for (start, _), (end, height) in pairwise(((0.0, 0.0), *self.spec.decks)):
            yield from self._section(start, end, height)

    def _bowsprit_end(self) -> Vector:
        x, _, z = self._hull_point(1.0, self.spec.decks[-1][1], 0)
        return x + 0.15, 0, z + 0.07

    @abstractmethod
    def _section(self, start: float, end: float, height: float) -> Iterator[PointCloud]:
        """Yield the sides, ends and deck of the part of the hull that has one deck height."""

    @abstractmethod
    def _fittings(self) -> Iterator[PointCloud]:
        """Yield what is fixed to the hull, such as guns and the bowsprit."""

    @abstractmethod
    def _mast(self, mast: Mast) -> Iterator[PointCloud]:
        """Yield a mast and its standing rigging."""


def triangle(head: Vector, tack: Vector, clew: Vector, u: Array, v: Array) -> list[Array]:
    """Return points on a sail: v runs down from the head, and u aft from tack to clew."""
    return [h + (t + (c - t) * u - h) * v for h, t, c in zip(head, tack, clew, strict=True)]
