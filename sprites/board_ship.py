"""Build the ships of the boards and cards, with sails and paint left for the game to dye."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Literal, NamedTuple

import numpy as np

from game.client.base.liveries import NATIONS, OWNERS
from game.client.base.noise import Array, ramp
from sprites.dyeing import darkened, dyed
from sprites.liveries import EMBLEMS
from sprites.modelling import PointCloud, Texture, Vector, layered, rgb
from sprites.ship_builder import DECK, IRON, ROPE, SPAR, Mast, ShipBuilder, triangle

Marks = Literal["device", "emblem", ""]

MARKS = {
    "device": [nation.device for nation in NATIONS.values()],
    "emblem": [livery.emblem for livery in OWNERS.values()],
    "": [],
}
_TRIM, _HEM, _SPLINTERS = "#f0c050", "#f6ecd2", "#f0d29a"
_STAFF, _JURY_STAFF = 0.16, 0.3  # above a mast's sails, and above a derelict's deck
_FARTHEST = 0.68  # that a bowsprit can reach, if its outline is to stay inside the cell
_LIST = 0.2  # radians that a derelict heels


def _over(colours: Array, *layers: tuple[Array, str]) -> Array:
    for mask, colour in layers:
        colours = np.where(mask[..., None], rgb(colour), colours)
    return colours


def _canvas(cloths: Array, hem: Array, *marks: tuple[Marks, Array, Array]) -> Array:
    """Return a sail's colours. Each of `marks` is a kind, with x and y from -1 to 1 across it."""
    masks = {name: EMBLEMS[name](x, y) for kind, x, y in marks for name in MARKS[kind]}
    return darkened(_over(dyed(masks, cloths), (hem, _HEM)), np.where(cloths % 1 < 0.07, 0.9, 1))


def _shot_distance(model: PointCloud, count: int, radius: float, seed: int) -> Array:
    """Return each point's distance from the ragged edge of the nearest of `count` shot holes."""
    points, rng = model.points, np.random.default_rng(seed)
    clear = np.ones(len(points), np.float32)
    for where, size in rng.random((count, 2)):
        centre = points[int(where * len(points))]
        clear = np.minimum(clear, np.linalg.norm(points - centre, axis=1) - radius * (0.6 + size))
    ragged: Array = clear + radius * 0.22 * np.sin(points * 260).sum(axis=1)
    return ragged


class ShipModel(NamedTuple):
    """Holds a ship in one state of repair, with her sails apart so that they can be trimmed."""

    body: PointCloud
    sails: list[tuple[Mast, float, PointCloud]]  # with each mast's x
    masthead: PointCloud  # where the flag is flown

    def facing(self, heading: float) -> tuple[PointCloud, Array]:
        """Return the whole model and its masthead, turned anticlockwise from east."""
        # The yards are braced round towards the viewer, so that sails are never seen edge-on.
        east, north = np.cos(heading), np.sin(heading)
        square = east * (0.52 if north > 0.5 else -0.85 - 0.5 * min(north, 0))
        lateen = north * -0.95 * abs(north)
        sails = (
            canvas.rotated_z(square if mast.square_sails else lateen, (x, 0, 0))
            for mast, x, canvas in self.sails
        )
        whole = PointCloud.merge([self.body, self.masthead, *sails]).rotated_z(heading)
        return whole, self.masthead.rotated_z(heading).points.mean(axis=0)


class BoardShipBuilder(ShipBuilder):
    def damaged(self, masts_lost: int) -> ShipModel:
        """Return the ship with her first masts shot away, and the rest of her holed to match."""
        masts, share = self.spec.masts, masts_lost / len(self.spec.masts)
        fixed = [self._holed(round(share * 20 * self.spec.length)), *self._standing[masts_lost:]]
        for number, mast in enumerate(masts[:masts_lost]):
            fixed += self._stump(mast)
            if number >= masts_lost - 2:
                fixed += self._wreckage(mast, (-1) ** (masts_lost - number))
        if self.spec.jib and masts_lost < 2 and masts_lost < len(masts) - 1:
            fixed.append(self._jib())
        x = self._x(masts[-1].along)
        top = masts[-1].height + _STAFF
        if share == 1:
            top = self._deck_at(masts[-1].along) + _JURY_STAFF
            fixed.append(self.shapes.cylinder((x, 0, top - _JURY_STAFF), (x, 0, top), 0.005, SPAR))
        body, masthead = PointCloud.merge(fixed), self.shapes.sphere((x, 0, top), 0.009, _TRIM)
        if share == 1:
            body, masthead = (
                part.rotated_x(_LIST).translated(0, 0, -0.008) for part in (body, masthead)
            )
        sails = [
            (mast, self._x(mast.along), self._torn(mast, share)) for mast in masts[masts_lost:]
        ]
        return ShipModel(body.filtered(body.points[:, 2] >= 0), sails, masthead)

    def _bowsprit_end(self) -> Vector:
        x, y, z = super()._bowsprit_end()
        return min(x, _FARTHEST), y, z

    def _holed(self, count: int) -> PointCloud:
        clear = _shot_distance(self._hull, count, 0.016, 3)
        sooty = darkened(self._hull.colours, 0.35 + 0.65 * ramp(clear, 0, 0.035))
        colours = _over(sooty, (clear < 0.003, _SPLINTERS), (clear < 0, "#0a0706"))
        return self._hull._replace(colours=colours)

    def _torn(self, mast: Mast, share: float) -> PointCloud:
        sails = PointCloud.merge(self._sails(mast))
        count = round(share * 34 * mast.spread * mast.height)
        clear = _shot_distance(sails, count, 0.02, round(mast.along * 100))
        scorched = darkened(sails.colours, 0.45 + 0.55 * ramp(clear, 0, 0.012))
        return sails._replace(colours=scorched).filtered((clear > 0) | (sails.glow == 0))

    def _stump(self, mast: Mast) -> Iterator[PointCloud]:
        x, deck = self._x(mast.along), self._deck_at(mast.along)
        top = deck + 0.09 + 0.05 * mast.along
        yield self.shapes.cylinder((x, 0, deck), (x, 0, top), 0.016, SPAR)
        for dx, dy, long in ((-0.008, 0, 0.05), (0.002, -0.008, 0.028), (0.008, 0.005, 0.065)):
            tip = (x + dx * 1.8, dy * 1.8, top + long)
            yield self.shapes.cylinder((x + dx, dy, top), tip, 0.009, _SPLINTERS, 0.1)

    def _wreckage(self, mast: Mast, side: int) -> Iterator[PointCloud]:
        """Yield a fallen mast that trails over the side, with a rag of sail."""
        x, rail = self._x(mast.along), self._deck_at(mast.along) + 0.035
        edge, aft = side * self._half_beam(mast.along), 0.1 if mast.along < 0.4 else -0.1
        heel, tip = (x - aft * 0.3, 0, rail + 0.05), (x + aft * 1.4, edge + side * 0.2, 0.004)
        yield self.shapes.cylinder(heel, tip, 0.012, SPAR, 0.6)

        def position(u: Array, v: Array) -> list[Array]:
            drop = v * (0.85 + 0.15 * np.sin(u * 17))
            out = edge + side * (0.008 + 0.1 * drop**2 + 0.008 * np.sin(u * 14))
            return [x - aft * (0.2 + 1.1 * u - 0.4 * drop), out, 0.004 + rail * (1 - drop) ** 1.3]

        yield self.shapes.surface(position, lambda u, v: _canvas(u * 4, v > 0.9), glow=0.5)

    def _section(self, start: float, end: float, height: float) -> Iterator[PointCloud]:
        shapes, rail, waist = self.shapes, height + 0.022, self._waist

        def along(u: Array) -> Array:
            return start + (end - start) * u

        def strakes(u: Array, v: Array) -> Array:
            rise, bay = v * rail, (along(u) - 0.12) / 0.72 * self.spec.ports
            gun_deck = np.min([abs(rise - deck) for deck in self._gun_decks], axis=0)
            across = abs(bay % 1 - 0.5) / max(1, self.spec.ports) * 0.72 * self.spec.length
            port = np.where((bay > 0) & (bay < self.spec.ports), np.maximum(gun_deck, across), 1)
            castle = rise > waist + 0.03
            window = castle & (abs(rise - height + 0.02) < 0.011) & (along(u) * 22 % 1 < 0.45)
            band = (gun_deck < 0.021) | castle
            colours = _over(
                dyed({"band": band, "planks": ~band}, u),
                (abs(gun_deck - 0.023) < 0.003, _TRIM),
                (port < 0.015, _TRIM),
                (port < 0.0115, "#120c0a"),
                (window, "#ffe9a6"),
                (rise > rail - 0.01, _TRIM),
                (rise < 0.008, "#e9f6f4"),
            )
            return darkened(colours, np.where(rise * 75 % 1 < 0.2, 0.84, 1))

        def boards(u: Array, v: Array) -> Array:
            across = (v - 0.5) * self._half_beam(along(u)) * 110
            return layered(DECK, (across % 1 < 0.2, "#b08850"))

        def bulkhead(u: Array, v: Array) -> Array:
            lights = (abs(v - 0.68) < 0.1) & (u * 5 % 1 > 0.28) & (abs(u - 0.53) < 0.4)
            mouldings = (abs(v - 0.48) < 0.04) | (v > 0.92)
            paint = dyed({"band": v > 0.5, "planks": v <= 0.5}, u)
            return _over(paint, (mouldings, _TRIM), (lights, "#ffe08a"))

        def side(sign: int) -> PointCloud:
            return shapes.surface(lambda u, v: self._hull_point(along(u), v * rail, sign), strakes)

        def wall(at: float) -> PointCloud:
            top = rail if at == 0 else height
            return shapes.surface(lambda u, v: self._hull_point(at, v * top, u * 2 - 1), bulkhead)

        yield from (side(-1), side(1), wall(start), wall(end))
        yield shapes.surface(lambda u, v: self._hull_point(along(u), height, v * 2 - 1), boards)

    @property
    def _gun_decks(self) -> tuple[float, ...]:
        return (0.062, 0.126) if self._waist > 0.15 else (self._waist * 0.68,)

    def _fittings(self) -> Iterator[PointCloud]:
        shapes, bow = self.shapes, self._hull_point(1.0, self.spec.decks[-1][1], 0)
        heel = (bow[0] - 0.1, 0, bow[2] - 0.02)
        yield shapes.cylinder(heel, self._bowsprit_end(), 0.011, SPAR, 0.5)
        stern = self._hull_point(0.0, self.spec.decks[0][1] + 0.05, 0)
        yield shapes.cylinder((stern[0] + 0.015, 0, stern[2] - 0.05), stern, 0.005, IRON)
        yield shapes.sphere(stern, 0.017, "#ffd75e", glow=1)
        for port, deck, side in product(range(self.spec.ports), self._gun_decks, (-1, 1)):
            x, y, z = self._hull_point(0.12 + 0.72 * (port + 0.5) / self.spec.ports, deck, side)
            yield shapes.cylinder((x, y, z), (x, y + side * 0.028, z), 0.007, IRON)
        if self.spec.carries_treasure:
            for x, y in ((0.1, 0.06), (0.12, -0.06), (-0.05, -0.08), (-0.04, 0.08)):
                yield shapes.block((x, y, self._waist), (0.085, 0.06, 0.045), "#6a3414", "#ffd83a")
                yield shapes.sphere((x, y, self._waist + 0.038), 0.028, "#ffdf4a", glow=1)
            return

        def grating(u: Array, v: Array) -> Array:
            return layered(SPAR, ((u * 5 % 1 > 0.4) & (v * 4 % 1 > 0.4), "#1c120a"))

        for along in (0.4, 0.62):
            hatch = (self._x(along), 0, self._deck_at(along))
            yield shapes.block(hatch, (0.075, 0.065, 0.01), SPAR, grating)

    def _mast(self, mast: Mast) -> Iterator[PointCloud]:
        shapes, x, deck = self.shapes, self._x(mast.along), self._deck_at(mast.along)
        top = mast.height + (_STAFF if mast is self.spec.masts[-1] else 0.08)
        yield shapes.cylinder((x, 0, deck), (x, 0, top), 0.013, SPAR, 0.4)
        hounds = np.array((x, 0, deck + (mast.height - deck) * 0.72))
        for side in (-1, 1):
            chains = [
                np.array(
                    self._hull_point(max(mast.along - aft, 0), deck - self._sheer(mast.along), side)
                )
                for aft in (0.04, 0.08, 0.12)
            ]
            yield from (
                shapes.cylinder(foot.tolist(), hounds.tolist(), 0.0013, ROPE) for foot in chains
            )
        if mast.along > 0.6:
            yield shapes.cylinder((x, 0, mast.height), self._bowsprit_end(), 0.0015, ROPE)

    def _sails(self, mast: Mast) -> Iterator[PointCloud]:
        """Yield a mast's sails. The nation's device is lowest, with the owner's emblem above it."""
        foot, main = self._deck_at(mast.along) + 0.075, mast is self.spec.masts[-1]
        if not mast.square_sails:
            yield from self._lateen(mast, foot, main=main)
            return
        shares = {1: (0, 1), 2: (0, 0.6, 1), 3: (0, 0.47, 0.8, 1)}[mast.square_sails]
        marks: tuple[Marks, ...] = (
            ("device", "emblem", "") if main or len(shares) > 2 else ("emblem",)
        )
        heights = (foot + (mast.height - foot) * share for share in shares)
        for tier, (low, high) in enumerate(pairwise(heights)):
            spread = mast.spread * 0.76**tier
            yield from self._square_sail(
                self._x(mast.along), low, high - 0.012, spread, marks[tier]
            )

    def _square_sail(
        self, x: float, low: float, high: float, spread: float, marks: Marks
    ) -> Iterator[PointCloud]:
        deep = high - low

        def position(u: Array, v: Array) -> list[Array]:
            across = u * 2 - 1
            belly = deep * 0.3 * np.sin(v * 2.3) * (1 - 0.55 * across**2)
            arch = 0.1 * (1 - across**2) * v**3
            y = across * spread / 2 * (0.86 + 0.14 * v)
            return [x + 0.018 + belly, y, high - deep * (v - arch)]

        def texture(u: Array, v: Array) -> Array:
            size = min(deep, spread) * (0.4 if marks == "device" else 0.33)
            hem = ((1 - v) * deep < 0.014) | ((0.5 - abs(u - 0.5)) * spread < 0.012)
            mark = (marks, (u - 0.5) * spread / size / 1.15, (v - 0.48) * deep / size)
            return _canvas(u * 8, hem, mark)

        yield self.shapes.surface(position, texture, glow=0.75)
        yard = spread * 0.48
        yield self.shapes.cylinder((x + 0.016, -yard, high), (x + 0.016, yard, high), 0.0065, SPAR)

    def _lateen(self, mast: Mast, foot: float, *, main: bool) -> Iterator[PointCloud]:
        x, spread = self._x(mast.along), mast.spread
        tack, peak = (x + spread * 0.52, 0, foot + 0.02), (x - spread * 0.36, 0, mast.height + 0.04)
        clew = (x - spread * 0.46, 0, foot)

        def texture(u: Array, v: Array) -> Array:
            px, _, pz = triangle(peak, tack, clew, u, v)

            def mark(kind: Marks, size: float, weights: Vector) -> tuple[Marks, Array, Array]:
                middle = np.average([peak, tack, clew], 0, weights)
                return kind, (px - middle[0]) / size / spread, (middle[2] - pz) / size / spread

            marks = [mark("emblem", 0.15, (0.9, 0.9, 1.15))]
            if main:
                marks = [mark("device", 0.19, (0.8, 1.05, 1.2)), mark("emblem", 0.075, (4, 1, 1))]
            return _canvas(px * 22, (v > 0.965) | ((1 - u) * v < 0.03), *marks)

        yield self._triangular_sail(peak, tack, clew, texture)
        yield self.shapes.cylinder(tack, peak, 0.008, SPAR, 0.6)

    def _jib(self) -> PointCloud:
        fore = max(self.spec.masts)
        x, end = self._x(fore.along), self._bowsprit_end()
        head, clew = (x + 0.06, 0, fore.height * 0.86), (x + 0.14, 0, end[2] + 0.02)
        return self._triangular_sail(
            head, end, clew, lambda u, v: _canvas(u * 5, (v > 0.96) | (u > 0.92))
        )

    def _triangular_sail(
        self, head: Vector, tack: Vector, clew: Vector, texture: Texture
    ) -> PointCloud:
        def position(u: Array, v: Array) -> list[Array]:
            x, y, z = triangle(head, tack, clew, u, v)
            belly = (tack[0] - clew[0]) * 0.14 * np.sin(u * 2.6) * np.sin(v * 2.3)
            return [x, y - belly - 0.016, z]

        return self.shapes.surface(position, texture, glow=0.75)
