"""Builds a ship's model from her draught."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from game.client.chart.fields import Array
from sprites.liveries import Livery
from sprites.modelling import Cloud, Paint, Vector, Workshop, layered

SPAR, ROPE, DECK, IRON = "#6b4524", "#3a2c20", "#d8b27a", "#22232a"


class Mast(NamedTuple):
    along: float  # from 0 at the stern to 1 at the bow
    height: float
    courses: int  # square sails; with none she carries a lateen
    spread: float


class Draught(NamedTuple):
    length: float
    beam: float
    decks: tuple[tuple[float, float], ...]  # from the stern: where each ends, and its height
    masts: tuple[Mast, ...]  # in the order they fall; the last is the mainmast
    ports: int  # guns a side
    jib: bool = False
    laden: bool = False


def flag(shop: Workshop, truck: Vector, livery: Livery, size: float) -> Cloud:
    """It flies east from the top of a staff."""
    long, deep = (size * 1.9, size * 0.55) if livery.pennants else (size * 1.25, size * 0.8)

    def form(u: Array, v: Array) -> list[Array]:
        drop = (v - 0.5) * deep * (1 - 0.92 * u * livery.pennants) + deep / 2
        ripple = np.sin(u * 8) * size * 0.13 * u**0.5
        return [truck[0] + u * long, truck[1] + ripple, truck[2] - drop + ripple * 0.5]

    def paint(u: Array, v: Array) -> Array:
        marked = livery.emblem((u - 0.5) * 3.6, (v - 0.5) * 2.4) & (not livery.pennants)
        return layered(livery.flag, (marked, livery.ink))

    return shop.surface(form, paint, glow=0.8)


class Shipwright:
    def __init__(self, shop: Workshop, draught: Draught, livery: Livery) -> None:
        self.shop, self.draught, self.livery = shop, draught, livery
        self._hull = Cloud.of([*self._planking(), *self._fittings()])
        self._standing = [Cloud.of(self._mast(mast)) for mast in draught.masts]
        self._canvas = [Cloud.of(self._sails(mast)) for mast in draught.masts]

    def ship(self, heading: float, masts_lost: int = 0) -> Cloud:
        """`heading` is in radians from east, anticlockwise."""
        # The yards are braced round towards the viewer, so that sails are never seen edge-on.
        east, north = np.cos(heading), np.sin(heading)
        square = east * (0.95 if north > 0.5 else -0.85 - 0.5 * min(north, 0))
        square *= 0.55 if north > 0.5 else 1
        lateen = north * (0.95 if east < -0.1 else -0.95) * abs(north)
        parts, flags = [self._hull], []
        for index, mast in enumerate(self.draught.masts):
            x, deck = self._x(mast.along), self._deck_at(mast.along)
            if index < masts_lost:
                parts.append(self.shop.spar((x, 0, deck), (x, 0, deck + 0.1), 0.016, DECK, 0.5))
                continue
            brace = square if mast.courses else lateen
            parts += [self._standing[index], self._canvas[index].turned(brace, (x, 0, 0))]
            size = 0.115 if mast is self.draught.masts[-1] else 0.07
            flags.append(
                flag(self.shop, (x * east, x * north, mast.height + 0.09), self.livery, size)
            )
        if self.draught.jib and masts_lost < len(self.draught.masts) - 1:
            parts.append(self._jib())
        return Cloud.of([Cloud.of(parts).turned(heading), *flags])

    @property
    def _waist(self) -> float:
        return min(deck for _, deck in self.draught.decks)

    def _x(self, along: Any) -> Any:
        return (along - 0.5) * self.draught.length

    def _half_beam(self, along: Any) -> Any:
        bow = 1 - np.clip((along - 0.55) / 0.45, 0, 1) ** 2.4
        stern = 1 - 0.36 * np.clip((0.4 - along) / 0.4, 0, 1) ** 2
        return self.draught.beam / 2 * bow * stern

    def _sheer(self, along: Any) -> Any:
        return 0.2 * (along - 0.5) ** 2

    def _deck_at(self, along: float) -> float:
        height = next(height for end, height in self.draught.decks if along <= end)
        return float(height + self._sheer(along))

    def _skin(self, along: Any, rise: Any, side: Any) -> list[Any]:
        """A point of the hull, `rise` above the water amidships. `side` runs from -1 to 1."""
        z = rise + self._sheer(along) * np.minimum(rise / 0.06, 1)
        swell = np.interp(rise, (0, 0.03, 0.07, 0.3), (0.8, 0.96, 1, 0.78))
        return [self._x(along) * (0.88 + 0.62 * z), side * self._half_beam(along) * swell, z]

    def _planking(self) -> Iterator[Cloud]:
        for (start, _), (end, height) in pairwise(((0.0, 0.0), *self.draught.decks)):
            yield from self._section(start, end, height)

    def _section(self, start: float, end: float, height: float) -> Iterator[Cloud]:
        shop, livery, rail = self.shop, self.livery, height + 0.022
        waist = self._waist

        def along(u: Array) -> Array:
            return start + (end - start) * u

        def strakes(u: Array, v: Array) -> Array:
            rise, bay = v * rail, (along(u) - 0.12) / 0.72 * self.draught.ports
            gun_deck = abs(rise - waist * 0.68)
            port = (gun_deck < 0.012) & (abs(bay % 1 - 0.5) < 0.028 * self.draught.ports)
            port &= (bay > 0) & (bay < self.draught.ports)
            castle = rise > waist + 0.03
            window = castle & (abs(rise - height + 0.02) < 0.012) & (along(u) * 18 % 1 < 0.5)
            colours = layered(
                livery.planks,
                (gun_deck < 0.026, livery.trim),
                ((gun_deck < 0.02) | castle, livery.band),
                (port, IRON if livery.pennants else "#d8321f"),
                (window, "#ffe9a6"),
                (rise > rail - 0.011, livery.trim),
                (rise < 0.008, "#e9f6f4"),
            )
            return colours * np.where(rise * 62 % 1 < 0.2, 0.84, 1)[..., None]

        def boards(u: Array, v: Array) -> Array:
            across = (v - 0.5) * self._half_beam(along(u)) * 90
            return layered(DECK, (across % 1 < 0.22, "#b08850"))

        def bulkhead(u: Array, v: Array) -> Array:
            lights = (abs(v - 0.68) < 0.1) & (u * 5 % 1 > 0.28) & (abs(u - 0.53) < 0.4)
            mouldings = (abs(v - 0.48) < 0.04) | (v > 0.92)
            return layered(
                livery.planks, (v > 0.5, livery.band), (mouldings, livery.trim), (lights, "#ffe08a")
            )

        def side(sign: int) -> Cloud:
            return shop.surface(lambda u, v: self._skin(along(u), v * rail, sign), strakes)

        def wall(at: float) -> Cloud:
            top = rail if at == 0 else height
            return shop.surface(lambda u, v: self._skin(at, v * top, u * 2 - 1), bulkhead)

        yield from (side(-1), side(1), wall(start), wall(end))
        yield shop.surface(lambda u, v: self._skin(along(u), height, v * 2 - 1), boards)

    def _fittings(self) -> Iterator[Cloud]:
        shop, bow = self.shop, self._skin(1.0, self.draught.decks[-1][1], 0)
        yield shop.spar((bow[0] - 0.1, 0, bow[2] - 0.02), self._bowsprit_end(), 0.011, SPAR, 0.5)
        stern = self._skin(0.0, self.draught.decks[0][1] + 0.05, 0)
        yield shop.spar((stern[0] + 0.015, 0, stern[2] - 0.05), stern, 0.005, IRON)
        yield shop.ball(stern, 0.019, "#ffd75e", glow=1)
        waist = self._waist
        for port in range(self.draught.ports):
            for side in (-1, 1):
                x, y, z = self._skin(
                    0.12 + 0.72 * (port + 0.5) / self.draught.ports, waist * 0.68, side
                )
                yield shop.spar((x, y, z), (x, y + side * 0.028, z), 0.007, IRON)
        if self.draught.laden:
            for x, y in ((0.1, 0.06), (0.12, -0.06), (-0.05, -0.08), (-0.04, 0.08)):
                yield shop.block((x, y, waist), (0.085, 0.06, 0.045), "#6a3414", "#ffd83a")
                yield shop.ball((x, y, waist + 0.038), 0.028, "#ffdf4a", glow=1)

    def _bowsprit_end(self) -> Vector:
        x, _, z = self._skin(1.0, self.draught.decks[-1][1], 0)
        return x + 0.15, 0, z + 0.07

    def _mast(self, mast: Mast) -> Iterator[Cloud]:
        shop, x, deck = self.shop, self._x(mast.along), self._deck_at(mast.along)
        yield shop.spar((x, 0, deck), (x, 0, mast.height + 0.095), 0.013, SPAR, 0.4)
        hounds = (x, 0, deck + (mast.height - deck) * 0.72)
        for side in (-1, 1):
            for aft in (0.04, 0.08, 0.12):
                chains = self._skin(max(mast.along - aft, 0), deck - self._sheer(mast.along), side)
                yield shop.spar(chains, hounds, 0.0016, ROPE)
        if mast.along > 0.6:
            yield shop.spar((x, 0, mast.height), self._bowsprit_end(), 0.0018, ROPE)

    def _sails(self, mast: Mast) -> Iterator[Cloud]:
        foot, main = self._deck_at(mast.along) + 0.075, mast is self.draught.masts[-1]
        if not mast.courses:
            yield from self._lateen(mast, foot, marked=main)
            return
        shares = {1: (0, 1), 2: (0, 0.62, 1), 3: (0, 0.46, 0.78, 1)}[mast.courses]
        for tier, (low, high) in enumerate(
            pairwise(foot + (mast.height - foot) * s for s in shares)
        ):
            spread = mast.spread * 0.76**tier
            marked = tier == 0 and (main or mast.along > 0.6)
            yield from self._square_sail(self._x(mast.along), low, high - 0.012, spread, marked)

    def _square_sail(
        self, x: float, low: float, high: float, spread: float, marked: bool
    ) -> Iterator[Cloud]:
        deep = high - low

        def form(u: Array, v: Array) -> list[Array]:
            across = u * 2 - 1
            belly = deep * 0.3 * np.sin(v * 2.3) * (1 - 0.55 * across**2)
            arch = 0.1 * (1 - across**2) * v**3
            return [
                x + 0.018 + belly,
                across * spread / 2 * (0.86 + 0.14 * v),
                high - deep * (v - arch),
            ]

        size = min(deep, spread) * 0.37
        paint = self._cloth((spread / size, deep / size), (0.5, 0.47), marked)
        yield self.shop.surface(form, paint, glow=0.75)
        yard = spread * 0.48
        yield self.shop.spar((x + 0.016, -yard, high), (x + 0.016, yard, high), 0.0065, SPAR)

    def _lateen(self, mast: Mast, foot: float, marked: bool) -> Iterator[Cloud]:
        x, spread = self._x(mast.along), mast.spread
        tack, peak = (x + spread * 0.52, 0, foot + 0.02), (x - spread * 0.36, 0, mast.height + 0.04)
        clew = (x - spread * 0.46, 0, foot)

        def paint(u: Array, v: Array) -> Array:
            px, _, pz = triangle(peak, tack, clew, u, v)
            size, middle = spread * 0.2, np.average([peak, tack, clew], 0, (0.9, 1, 1.15))
            mark = self.livery.emblem((px - middle[0]) / size, (middle[2] - pz) / size) & marked
            return self._dyed(px * 22, (v > 0.96) | ((1 - u) * v < 0.035), mark)

        yield self._three_cornered(peak, tack, clew, paint)
        yield self.shop.spar(tack, peak, 0.008, SPAR, 0.6)

    def _jib(self) -> Cloud:
        fore = max(self.draught.masts)
        x, end = self._x(fore.along), self._bowsprit_end()
        head, clew = (x + 0.06, 0, fore.height * 0.86), (x + 0.14, 0, end[2] + 0.02)
        return self._three_cornered(head, end, clew, self._cloth((1, 1), (0, 0), marked=False))

    def _three_cornered(self, head: Vector, tack: Vector, clew: Vector, paint: Paint) -> Cloud:
        def form(u: Array, v: Array) -> list[Array]:
            x, y, z = triangle(head, tack, clew, u, v)
            belly = (tack[0] - clew[0]) * 0.14 * np.sin(u * 2.6) * np.sin(v * 2.3)
            return [x, y - belly - 0.016, z]

        return self.shop.surface(form, paint, glow=0.75)

    def _cloth(self, scale: Vector, middle: Vector, marked: bool) -> Paint:
        def paint(u: Array, v: Array) -> Array:
            mark = self.livery.emblem((u - middle[0]) * scale[0], (v - middle[1]) * scale[1])
            return self._dyed(u * 8, (v > 0.945) | (abs(u - 0.5) > 0.478), mark & marked)

        return paint

    def _dyed(self, cloths: Array, hem: Array, mark: Array) -> Array:
        livery = self.livery
        seams = np.where(cloths % 1 < 0.09, 0.9, 1)[..., None]
        return layered(livery.canvas, (hem, livery.hem), (mark, livery.ink)) * seams


def triangle(head: Vector, tack: Vector, clew: Vector, u: Array, v: Array) -> list[Array]:
    """v runs down from the head, and u aft from the tack to the clew."""
    return [h + (t + (c - t) * u - h) * v for h, t, c in zip(head, tack, clew, strict=True)]
