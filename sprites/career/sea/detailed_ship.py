"""Build a ship's model for a close view, with rigging, ornament and damage."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.noise import fractal_noise
from sprites.career.sea.curves import bezier, shrouds, tube
from sprites.career.sea.damage import SailDamage, holed, snapped, torn
from sprites.liveries import Livery
from sprites.modelling import Parametric, PointCloud, ShapeFactory, Vector, layered
from sprites.pictures import with_brightness
from sprites.ship_builder import DECK, IRON, ROPE, SPAR, Mast, ShipBuilder, ShipSpec, flag, triangle

_HEADING, _BRACE = -0.24, -0.66
_LINE = 0.0009  # the radius of a running rope
_HOUNDS = 0.52  # how far up a mast its top is
_TIER = 0.046  # from one gun deck to the next
_LIGHT = "#ffe08a"


class DetailedShipBuilder(ShipBuilder):
    """Builds detailed ships.

    A mast with no square sails carries a gaff, and so does the aftermost of three or more.
    """

    def __init__(self, shapes: ShapeFactory, spec: ShipSpec, livery: Livery) -> None:
        self.livery = livery
        super().__init__(shapes, spec)

    def damaged_ship(self, damage: int, sail_damage: SailDamage) -> PointCloud:
        """Return the whole model. `damage` runs from 0, whole, to 3, disabled."""
        parts = [holed(self._hull, damage)]
        for index, mast in enumerate(self.spec.masts):
            x, standing = self._x(mast.along), self._standing[index]
            sails = self._sails(mast, topsails=damage < 3)
            aloft = [
                torn(sail, sail_damage, index * 10 + n) if sail.glow.any() else sail
                for n, sail in enumerate(sails)
            ]
            if damage < 3:
                size = 0.085 if mast is self.spec.masts[-1] else 0.05
                colours = flag(self.shapes, (x, 0, mast.height + 0.075), self.livery, size)
                parts += [standing, *aloft, colours]
            else:
                hounds = self._aloft(mast, _HOUNDS)
                parts += snapped(self.shapes, standing, aloft, hounds, (-1) ** index)
        if damage < 3:
            parts += self._stays()
            parts += (torn(jib, sail_damage, 70 + n) for n, jib in enumerate(self._headsails()))
        else:
            fore = self._aloft(max(self.spec.masts), _HOUNDS)
            parts.append(self._rope(fore, self._bowsprit_end(), 0.1))
        return PointCloud.merge(parts).rotated_z(_HEADING)

    def _aloft(self, mast: Mast, share: float) -> Vector:
        deck = self._deck_at(mast.along)
        return self._x(mast.along), 0, deck + (mast.height - deck) * share

    def _rope(self, start: Vector, end: Vector, sag: float = 0.012) -> PointCloud:
        middle = np.add(start, end) / 2 - (0, 0, sag)
        return tube(self.shapes, bezier([start, middle, end]), _LINE, ROPE)

    def _hull_point(self, along: Any, rise: Any, side: Any) -> list[Any]:
        _, y, z = super()._hull_point(along, rise, side)
        stem = 0.8 + 0.17 * np.sqrt(np.clip(z / 0.13, 0, 1.3))
        counter = 0.86 + 0.07 * ramp(z, 0.02, 0.075) + 0.36 * z
        return [self._x(along) * np.where(along > 0.5, stem, counter), y, z]

    def _strake(self, start: float, end: float, rise: float, side: int = -1) -> Array:
        return np.stack(self._hull_point(np.linspace(start, end, 60), rise, side), axis=1)

    def _gun_decks(self) -> list[float]:
        return [rise for rise in self._waist - 0.02 - _TIER * np.arange(3) if rise > 0.035]

    def _section(self, start: float, end: float, height: float) -> Iterator[PointCloud]:
        shapes, livery, rail = self.shapes, self.livery, height + 0.016

        def along(u: Array) -> Array:
            return start + (end - start) * u

        def strakes(u: Array, v: Array) -> Array:
            rise, at = v * rail, along(u)
            guns = np.min([abs(rise - deck) for deck in self._gun_decks()], axis=0) < 0.015
            castle = rise > self._waist + 0.016
            vine = abs(rise - height + 0.002 - 0.005 * np.sin(at * 190)) < 0.0016
            colours = layered(
                livery.planks, (guns | castle, livery.band), (castle & vine, livery.trim)
            )
            plank = np.floor(rise * 125)
            wear = (
                1
                + 0.11 * fractal_noise(at * 14, plank * 3.3)
                + 0.07 * fractal_noise(at * 90, rise * 14)
            )
            seams = np.where(rise * 125 % 1 < 0.2, 0.78, 1)
            return with_brightness(colours, wear * seams * (0.55 + 0.45 * ramp(rise, 0, 0.055)))

        def side(sign: int) -> PointCloud:
            return shapes.surface(lambda u, v: self._hull_point(along(u), v * rail, sign), strakes)

        def bulkhead(u: Array, v: Array) -> Array:
            lights = (abs(v * height - height + 0.018) < 0.007) & (u * 6 % 1 > 0.5)
            return layered(livery.band, (lights, _LIGHT), (v > 0.97, livery.trim))

        yield from (side(-1), side(1))
        yield shapes.surface(lambda u, v: self._hull_point(end, v * height, u * 2 - 1), bulkhead)
        yield shapes.surface(lambda u, v: self._hull_point(along(u), height, v * 2 - 1), DECK)
        for sign in (-1, 1):
            yield tube(shapes, self._strake(start, end, rail, sign), 0.0028, livery.trim)
            if height > self._waist:
                yield from self._balustrade(start, end, rail, sign)

    def _balustrade(self, start: float, end: float, rail: float, side: int) -> Iterator[PointCloud]:
        path = self._strake(start, end, rail, side)
        lift = np.array([0, 0, 0.015])
        yield tube(self.shapes, path + lift, 0.002, self.livery.trim)
        for foot in path[np.linspace(0, -1 + len(path), int((end - start) * 60)).astype(int)]:
            yield self.shapes.cylinder(foot, foot + lift, 0.0014, self.livery.trim)

    def _fittings(self) -> Iterator[PointCloud]:
        decks = self._gun_decks()
        yield tube(self.shapes, self._strake(0, 1, decks[-1] - 0.021), 0.0045, "#241a14")
        for tier, rise in enumerate(decks):
            yield tube(self.shapes, self._strake(0, 1, rise + 0.017), 0.0018, self.livery.trim)
            for port in range(self.spec.ports - tier % 2):
                yield from self._gun(
                    0.16 + 0.7 * (port + 0.5 + tier % 2 / 2) / self.spec.ports, rise
                )
        yield from self._head()
        yield from self._stern()

    def _gun(self, along: float, rise: float) -> Iterator[PointCloud]:
        shapes, centre = self.shapes, np.array(self._hull_point(along, rise, -1))

        def port(u: Array, v: Array) -> list[Any]:
            x, y, z = self._hull_point(
                along + (u - 0.5) * 0.026 / self.spec.length, rise + (v - 0.5) * 0.024, -1
            )
            return [x, y - 0.002, z]

        def frame(u: Array, v: Array) -> Array:
            return layered(
                "#0c0908", (np.maximum(abs(u - 0.5), abs(v - 0.5)) > 0.39, self.livery.trim)
            )

        yield shapes.surface(port, frame)
        lid = [
            (-0.012, -0.002, 0.011),
            (0.012, -0.002, 0.011),
            (0.012, -0.018, 0.021),
            (-0.012, -0.018, 0.021),
        ]
        yield shapes.panel([centre + corner for corner in lid], "#c93a24")
        muzzle = centre + np.array([-0.003, -0.032, 0.002])
        yield shapes.cylinder(centre.tolist(), muzzle, 0.0062, "#666a74", 0.85)
        yield shapes.sphere(muzzle, 0.0046, "#08080a")

    def _head(self) -> Iterator[PointCloud]:
        shapes, trim = self.shapes, self.livery.trim
        stem = np.array(self._hull_point(1.0, self._waist - 0.01, 0))
        figure = stem + np.array([0.062, 0, 0.008])
        forefoot = self._hull_point(1.0, 0.0, 0)
        cutwater = bezier([forefoot, stem - (-0.004, 0, 0.06), figure - (0.01, 0, 0.035), figure])
        yield tube(shapes, cutwater, 0.009, self.livery.planks)
        for drop in (0.0, 0.018, 0.036):
            cheek = self._hull_point(0.93, self._waist - drop, -1)
            yield tube(
                shapes,
                bezier([cheek, stem - (-0.04, 0.02, 0.028 + drop / 2), figure]),
                0.0024,
                trim,
            )
        yield shapes.cylinder(
            figure - (0.004, 0.006, 0.02), figure + np.array([0.009, 0, 0.008]), 0.008, trim, 0.7
        )
        yield shapes.sphere(figure + np.array([0.012, 0, 0.014]), 0.0065, trim)
        yield shapes.cylinder(stem - (0.08, 0, 0), self._bowsprit_end(), 0.0095, SPAR, 0.35)
        yield self._rope(figure - (0.02, 0, 0.04), self._bowsprit_end(), 0)

        ring = np.array(self._hull_point(0.89, self._waist + 0.012, -1)) - (0, 0.022, 0)
        yield shapes.cylinder(ring, ring - (0, 0, 0.055), 0.0024, IRON)
        yield shapes.cylinder(ring - (0.014, 0, 0.006), ring - (-0.014, 0, 0.006), 0.0024, SPAR)
        arms = [ring - (0.018, 0, 0.04), ring - (0, 0, 0.072), ring - (-0.018, 0, 0.04)]
        yield tube(shapes, bezier(arms), 0.0026, IRON)

    def _stern(self) -> Iterator[PointCloud]:
        shapes, livery, poop = self.shapes, self.livery, self.spec.decks[0][1]

        def gallery(rise: float) -> Parametric:
            def position(u: Array, v: Array) -> list[Any]:
                x, y, z = self._hull_point(u * 0.115, rise + (v - 0.5) * 0.036, -1)
                return [x - 0.004, y - 0.004 - 0.014 * np.sin(u * np.pi) ** 2, z]

            return position

        def glazing(u: Array, v: Array) -> Array:
            panes = (abs(v - 0.55) < 0.22) & (abs(u * 5 % 1 - 0.5) < 0.3)
            return layered(IRON, (panes, _LIGHT), (abs(v - 0.52) > 0.35, livery.trim))

        for rise in np.arange(poop - 0.026, 0.07, -0.044)[:3]:
            yield shapes.surface(gallery(rise), glazing, glow=0.9)
        post = np.stack(self._hull_point(0.0, np.linspace(0.03, poop + 0.03, 40), -1), axis=1)
        yield tube(shapes, post, 0.0036, livery.trim)
        lamp = post[-1] + (-0.006, 0.02, 0.014)
        yield shapes.cylinder(post[-1], lamp, 0.002, IRON)
        yield shapes.cylinder(lamp, lamp + np.array([0, 0, 0.022]), 0.007, "#ffe9a0", 1.4)
        yield shapes.cylinder(
            lamp + np.array([0, 0, 0.022]), lamp + np.array([0, 0, 0.035]), 0.012, "#8a6420", 0.05
        )

    def _bowsprit_end(self) -> Vector:
        x, _, z = self._hull_point(1.0, self._waist, 0)
        return x + 0.2, 0, z + 0.095

    def _mast(self, mast: Mast) -> Iterator[PointCloud]:
        shapes, (x, _, top) = self.shapes, self._aloft(mast, _HOUNDS)

        def rope_bands(u: Array, v: Array) -> Array:
            return layered("#8d5f30", (u * 9 % 1 < 0.1, ROPE))

        yield shapes.cylinder(self._aloft(mast, 0), (x, 0, top + 0.03), 0.0105, rope_bands, 0.75)
        yield shapes.cylinder((x, 0, top), (x, 0, mast.height + 0.08), 0.0068, "#8d5f30", 0.35)
        yield shapes.sphere((x, 0, mast.height + 0.082), 0.0048, self.livery.trim)
        yield shapes.block((x - 0.006, 0, top - 0.004), (0.05, 0.06, 0.009), IRON, SPAR, 1.15)
        rise = self._deck_at(mast.along) - self._sheer(mast.along) + 0.012
        aft = (mast.along - np.linspace(0.012, 0.1, 5)).clip(0.005)
        for side in (-1, 1):
            chains = np.stack(self._hull_point(aft, rise, side * 1.06), axis=1)
            yield shrouds(shapes, chains, (x, 0, top), 0.0012, ROPE)
            rim = np.linspace((x - 0.03, side * 0.03, top), (x + 0.004, side * 0.03, top), 3)
            yield shrouds(shapes, rim, self._aloft(mast, 0.9), _LINE, ROPE)
            yield from (shapes.sphere(deadeye, 0.0036, IRON) for deadeye in chains)

    def _stays(self) -> Iterator[PointCloud]:
        masts = sorted(self.spec.masts)
        for after, forward in pairwise(masts):
            for high, low in ((1.02, 0.8), (0.8, _HOUNDS), (_HOUNDS, 0.06)):
                yield self._rope(self._aloft(after, high), self._aloft(forward, low))
        for mast in masts:
            rail = self._hull_point(max(mast.along - 0.13, 0), self._waist, -1)
            yield self._rope(self._aloft(mast, 1), rail, 0)
        yield self._rope(self._aloft(masts[-1], 1.02), self._bowsprit_end())
        taffrail = self._hull_point(0.0, self.spec.decks[0][1], 0)
        yield self._rope(self._aloft(masts[0], 1.02), taffrail)

    def _sails(self, mast: Mast, topsails: bool = True) -> Iterator[PointCloud]:
        x, foot = self._x(mast.along), self._deck_at(mast.along) + 0.08
        mizzen = len(self.spec.masts) > 2 and mast is min(self.spec.masts)
        if mizzen or not mast.square_sails:
            yield from self._gaff(mast, 0.44 if mast.square_sails or not topsails else 0.7)
        if not mast.square_sails:
            return
        heads = (_HOUNDS - 0.07, 0.78, 1) if mast.square_sails == 3 else (_HOUNDS - 0.02, 0.97)
        yards = [foot, *(self._aloft(mast, share)[2] for share in heads)]
        for tier, (low, high) in list(enumerate(pairwise(yards)))[mizzen : None if topsails else 1]:
            spread = mast.spread * 0.78**tier
            marked = tier < 2 and mast is self.spec.masts[-1]
            for part in self._square_sail(x, low + 0.006, high, spread, marked):
                yield part.rotated_z(_BRACE, (x, 0, 0))
            if not tier:
                clew = (x + spread * np.sin(_BRACE) / 2 + 0.02, -spread * 0.4, low + 0.008)
                yield self._rope(clew, self._hull_point(mast.along - 0.2, self._waist, -1))

    def _square_sail(
        self, x: float, low: float, high: float, spread: float, marked: bool
    ) -> Iterator[PointCloud]:
        deep = high - low

        def position(u: Array, v: Array) -> list[Array]:
            across = u * 2 - 1
            belly = deep * 0.3 * np.sin(v * 2.65) * (1 - 0.6 * across**2)
            # Creases fan out from the clews, and the head gathers under its yard.
            fan = np.arctan2(1.08 - v, 1.08 - abs(across)) * 7 + np.sign(across) * 4
            creases = fractal_noise(fan, v + x * 9) * across**2 * v * 0.006
            gathers = np.sin(u * 46) * (1 - v) ** 5 * np.minimum(v * 12, 1) * 0.002
            return [
                x + 0.014 + belly + creases + gathers,
                across * spread / 2 * (0.8 + 0.2 * v),
                high - deep * (v - 0.15 * (1 - across**2) * v**3),
            ]

        size = min(deep, spread) * 0.3
        yield self._sail(position, (spread, deep), (0.5, 0.44, size * marked))
        arm = spread * 0.46
        for side in (-1, 1):
            end = (x + 0.014, side * arm, high)
            yield self.shapes.cylinder((x + 0.014, 0, high), end, 0.0052, SPAR, 0.5)
            yield self._rope(end, (x, 0, high + 0.055), 0.003)

    def _gaff(self, mast: Mast, hoist: float) -> Iterator[PointCloud]:
        x, _, throat = self._aloft(mast, hoist)
        boom = self._deck_at(mast.along) + 0.06
        reach = min(mast.spread, x + self.spec.length / 2 + 0.11)
        clew, peak = (
            (x - reach, -0.05, boom + 0.045),
            (x - reach * 0.68, -0.06, throat + reach * 0.44),
        )

        def position(u: Array, v: Array) -> list[Array]:
            head = [p + (t - p) * u for p, t in zip(peak, (x - 0.01, 0, throat), strict=True)]
            foot = [c + (t - c) * u for c, t in zip(clew, (x - 0.01, 0, boom), strict=True)]
            px, py, pz = (h + (f - h) * v for h, f in zip(head, foot, strict=True))
            full = np.sin(v * np.pi) * np.sin(0.5 + u * 2.64)
            creases = fractal_noise(np.arctan2(1.05 - v, u + 0.05) * 9, u + 3) * 0.004
            return [px + 0.012 * full * (1 - u), py - 0.004 - (reach * 0.17 + creases) * full, pz]

        marked = not mast.square_sails and mast is self.spec.masts[-1]
        size = (reach * 0.85, throat - boom + reach * 0.2)
        yield self._sail(position, size, (0.5, 0.54, reach * 0.25 * marked))
        yield self.shapes.cylinder((x, 0, boom), clew, 0.0052, SPAR, 0.7)
        yield self.shapes.cylinder((x, 0, throat), peak, 0.0046, SPAR, 0.6)
        yield self._rope(peak, self._aloft(mast, 0.95 if hoist > _HOUNDS else _HOUNDS + 0.03), 0)
        yield self._rope(
            clew, self._hull_point(max(mast.along - 0.4, 0), self._waist + 0.03, -1), 0
        )

    def _headsails(self) -> Iterator[PointCloud]:
        fore, end = max(self.spec.masts), np.array(self._bowsprit_end())
        room = end[0] - self._x(fore.along)
        for hoist, inboard in ((0.98, 0), (0.7, 0.26))[: 1 + self.spec.jib]:
            tack = end - np.array([1, 0, 0.36]) * room * inboard
            head = tack + (self._aloft(fore, hoist) - tack) * 0.84
            clew = tack + np.array([-room * 0.58, -0.03 - inboard * 0.2, 0.04 - inboard * 0.12])
            yield self._staysail(head, tack, clew)

    def _staysail(self, head: Array, tack: Array, clew: Array) -> PointCloud:
        def position(u: Array, v: Array) -> list[Array]:
            x, y, z = triangle(head.tolist(), tack.tolist(), clew.tolist(), u, v)
            full = np.sin(u * 2.7) * np.sin(v * 2.8)
            return [x + 0.018 * full * u, y - 0.04 * full * v, z + 0.016 * np.sin(u * np.pi) * v]

        return self._sail(position, (0.14, 0.5), (0, 0, 0))

    def _sail(self, position: Parametric, size: Vector, emblem: Vector) -> PointCloud:
        """Return a textured sail. `emblem` is the emblem's u, v and radius, which is 0 for none."""
        (wide, deep), livery = size, self.livery

        def texture(u: Array, v: Array) -> Array:
            x, y = (u - emblem[0]) * wide, (v - emblem[1]) * deep
            hem = np.minimum((0.5 - abs(u - 0.5)) * wide, (0.5 - abs(v - 0.5)) * deep) < 0.0052
            layers = [(hem, livery.hem)]
            if emblem[2]:
                layers.append(
                    (livery.emblem(x * 0.85 / emblem[2], y / emblem[2]), livery.emblem_colour)
                )
            cloth = u * wide * 42
            reef = (abs(v * deep - 0.04) < 0.005) & (abs(cloth % 1 - 0.5) < 0.07)
            seams = np.where((cloth % 1 < 0.1) | reef, 0.88, 1)
            stains = 1 + 0.03 * fractal_noise(np.floor(cloth) * 2.3, v * 2 + wide * 50)
            hollow = 0.74 + 0.26 * np.sin(0.35 + v * 2.2) * np.sin(0.3 + u * 2.2)
            return with_brightness(layered(livery.canvas, *layers), seams * stains * hollow)

        return self.shapes.surface(position, texture, glow=0.4)
