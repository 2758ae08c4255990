"""Builds a ship's masts and sails as a small 3D model, which `rig.py` poses and draws."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise, product
from math import sin
from random import Random
from typing import NamedTuple

import numpy as np

from game.client.base import hulls
from game.client.base.hulls import Mast
from game.client.modes.battle.looks import EMBLEMS, Outline

_CLOTHS, _ROWS = 4, 4  # of a sail's grid
_HOLES = 5
_TIERS = {1: (0, 1), 2: (0, 0.58, 1), 3: (0, 0.46, 0.79, 1)}
FIXED, SQUARE, BOOM, JIB = range(4)  # how a point moves as the sails are trimmed

# From u across, v down and how far it is furled, to x, y, z and the depth of its belly.
Cloth = Callable[[float, float, float], tuple[float, float, float, float]]
Line = tuple[int, int, float]  # the points at its ends, and its width; a rope's is 0


class Sail(NamedTuple):
    """Names the points that make a sail. Each slice is a polygon."""

    middle: int
    panels: range  # its rows in `RigModel.panels`
    outline: list[int]
    foot: slice
    spars: list[Line]
    ink: list[slice]
    cut_out: list[slice]
    holes: list[tuple[float, slice]]  # each shows once the sails are that much torn


class Spar(NamedTuple):
    """Names the points that make a mast, and holds what it carries."""

    foot: int
    stump: int
    head: int
    ropes: list[Line]
    sails: list[Sail]


class RigModel:
    """Holds one row for each point. Arrays of two are under full sail, and under battle sail."""

    def __init__(self, plan: hulls.Plan, emblem: str) -> None:
        self._plan, self._emblem, self._rng = plan, emblem, Random(1)
        self._points: list[list[float]] = []
        self._panels: list[list[int]] = []
        self.masts = [self._mast(*each) for each in enumerate(plan.masts)]
        table = np.array(self._points, np.float32).T
        self.shapes = table[0:4], table[4:8]
        self.pivot, self.deck, self.tatter, self.phase = table[8:12]
        self.trim, self.mast = table[12:14].astype(np.intp)
        self.panels = np.array(self._panels)
        self.panel_lists = self._panels  # the same, for what is quicker without numpy

    def _point(self, cloth: Cloth, u: float, v: float, trim: int, mast: int) -> int:
        """Add a point, and return its number. A mast of -1 is the hull, which never falls."""
        full, furled, spar = cloth(u, v, 0), cloth(u, v, 1), self._plan.masts[mast]
        tatter = self._rng.random() ** 2 * 0.4 * (cloth(u, 0, 1)[2] - furled[2]) * (v == 1)
        phase = 7 * u + 3 * v + mast
        self._points.append([*full, *furled, spar.x, spar.deck, tatter, phase, trim, mast])
        return len(self._points) - 1

    def _fixed(self, x: float, y: float, z: float, mast: int) -> int:
        return self._point(lambda *_: (x, y, z, 0), 0, 0, FIXED, mast)

    def _mast(self, number: int, mast: Mast) -> Spar:
        plan, x = self._plan, mast.x
        hounds = self._fixed(x, 0, mast.deck + (mast.height - mast.deck) * 0.72, number)
        beam = min(plan.waterline, key=lambda point: abs(point[0] - x + 0.06))[1] * 1.18
        ropes: list[Line] = [
            (hounds, self._fixed(x - aft, side * beam, mast.deck + 0.02, -1), 0)
            for side, aft in product((-1, 1), (0.06,) if len(plan.masts) > 2 else (0.04, 0.09))
        ]
        if mast.square_sails:
            low, tiers = mast.deck + 0.085, _TIERS[mast.square_sails]
            heights = pairwise(low + (mast.height - low) * share for share in tiers)
            sails = [self._square(number, tier, *each) for tier, each in enumerate(heights)]
        else:
            sails = [self._gaff(number)]
        if x == max(each.x for each in plan.masts):
            tip = self._fixed(plan.bowsprit[0], 0, plan.bowsprit[1], -1)
            ropes.append((self._fixed(x, 0, mast.height, number), tip, 0))
            sails.append(self._jib(number))
        foot, stump = (self._fixed(x, 0, mast.deck + rise, -1) for rise in (0, 0.11))
        return Spar(foot, stump, self._fixed(x, 0, mast.height + 0.1, number), ropes, sails)

    def _square(self, number: int, tier: int, low: float, high: float) -> Sail:
        mast = self._plan.masts[number]
        spread, top = mast.spread * 1.15 * 0.78**tier, high - 0.012
        taken_in = 0.3 if mast.square_sails == 1 else (0.55, 0, 0.7)[tier]

        def cloth(u: float, v: float, furl: float) -> tuple[float, float, float, float]:
            across, deep = 2 * u - 1, (top - low) * (1 - taken_in * furl)
            arch = 0.12 * (1 - across**2) * v**3
            belly = deep * 0.42 * sin(v * 2.2) * (1 - 0.6 * across**2)
            y = across * spread / 2 * (0.86 + 0.14 * v)
            return mast.x + 0.016, y, top - deep * (v - arch), belly

        size = min(top - low, spread) * 0.33
        marked = tier == min(1, mast.square_sails - 1)
        emblem = (size / spread, size / (top - low)) if marked else None
        return self._sail(cloth, SQUARE, number, emblem, [((-0.06, 0), (1.06, 0))])

    def _gaff(self, number: int) -> Sail:
        mast = self._plan.masts[number]
        boom, low = mast.spread * 0.62, mast.deck + 0.075

        def cloth(u: float, v: float, furl: float) -> tuple[float, float, float, float]:
            tall = (mast.height - low) * (1 - 0.3 * furl)
            head = low + tall * (0.76 + 0.3 * u)
            belly = boom * 0.2 * sin(u * 2.8) * sin(0.3 + v * 2.6)
            return mast.x - 0.008 - boom * u * (0.62 + 0.38 * v), 0, head + (low - head) * v, belly

        emblem = 0.29, 0.29 * boom / (mast.height - low)
        return self._sail(cloth, BOOM, number, emblem, [((0, 0), (1.05, 0)), ((0, 1), (1.05, 1))])

    def _jib(self, number: int) -> Sail:
        mast, (tip, rise) = self._plan.masts[number], self._plan.bowsprit

        def cloth(u: float, v: float, furl: float) -> tuple[float, float, float, float]:
            hoist = 0.88 - 0.36 * furl
            head = tip + (mast.x - tip) * hoist, rise + (mast.height - rise) * hoist
            foot = (tip - mast.x) * (0.72 - 0.25 * furl)
            belly = foot * v * (0.3 * u + 0.22 * sin(u * 2.8))
            x = head[0] + (tip - foot * u - head[0]) * v
            return x, 0, head[1] + (rise + 0.02 * u - head[1]) * v, belly

        return self._sail(cloth, JIB, number, None, [])

    def _sail(
        self,
        cloth: Cloth,
        trim: int,
        mast: int,
        emblem: tuple[float, float] | None,
        spars: list[tuple[tuple[float, float], tuple[float, float]]],
    ) -> Sail:
        """Add a sail. The size of its `emblem`, and the ends of its `spars`, are in u and v."""

        def point(u: float, v: float) -> int:
            return self._point(cloth, u, v, trim, mast)

        def polygon(outline: Outline, u: float, v: float, size: tuple[float, float]) -> slice:
            points = [point(u + x * size[0], v + y * size[1]) for x, y in outline]
            return slice(points[0], points[-1] + 1)

        grid = [
            [point(c / _CLOTHS, r / _ROWS) for c in range(_CLOTHS + 1)] for r in range(_ROWS + 1)
        ]
        first = len(self._panels)
        # A ship with many sails shades each cloth as a whole, which halves her polygons.
        parts = [grid[::2]] if len(self._plan.masts) > 2 else [grid[:3], grid[2:]]
        for column, rows in product(range(_CLOTHS), parts):
            self._panels.append([r[column] for r in rows] + [r[column + 1] for r in rows[::-1]])
        edge = grid[::2] if len(parts) == 1 else grid
        sides = [row[-1] for row in edge[1:-1]], [row[0] for row in edge[-2:0:-1]]
        marks = EMBLEMS.get(self._emblem, ([], []))
        ink, cut_out = (
            [polygon(each, 0.5, 0.5, emblem) for each in part] if emblem else [] for part in marks
        )
        rng, holes = self._rng, []
        for number in range(_HOLES // 2 if trim == JIB else _HOLES):
            ragged = ((0, -1), (0.5, -0.4), (1, 0), (0.4, 0.5), (0.1, 1), (-0.5, 0.4), (-1, -0.2))
            outline = [(x * rng.uniform(0.6, 1.2), y * rng.uniform(0.6, 1.2)) for x, y in ragged]
            size = rng.uniform(0.06, 0.12)
            hole = polygon(outline, rng.uniform(0.16, 0.84), rng.uniform(0.2, 0.8), (size, size))
            holes.append(((number + rng.random()) / _HOLES * 0.8 + 0.01, hole))
        return Sail(
            grid[_ROWS // 2][_CLOTHS // 2],
            range(first, len(self._panels)),
            grid[0] + sides[0] + grid[-1][::-1] + sides[1],
            slice(grid[-1][0], grid[-1][-1] + 1),
            [(point(*start), point(*end), 0.011) for start, end in spars],
            ink,
            cut_out,
            holes,
        )


@cache
def rig_model(kind: str, emblem: str) -> RigModel:
    return RigModel(hulls.plan(kind), emblem)
