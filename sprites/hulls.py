"""Bake the hulls that are steered in real time, and the measurements that their rigs are drawn to.

Masts and sails are not baked. The game draws them from the measurements, so that they can move.
"""

from collections.abc import Iterator
from itertools import islice, product
from math import tau

import msgspec
import numpy as np

from game.client.base import hulls
from game.client.base.layers import Layer
from sprites import dyeing, fleet
from sprites.board_ship import BoardShipBuilder
from sprites.modelling import PointCloud
from sprites.output import save_layers
from sprites.renderer import Renderer
from sprites.ship_builder import IRON, SPAR

KINDS = ("sloop", "schooner", "brigantine", "fluyt", "frigate", "galleon", "man-of-war")

_SIDE = 368
_PLANKS = "#a8743c"
_RENDERER = Renderer(
    _SIDE, _SIDE / hulls.PIXELS_A_UNIT, 0.56, hulls.ELEVATION,
    sun=(0, -0.6, 0.8), supersample=2, shadow_fall=(0, -0.1),
)  # fmt: skip


class HullBuilder(BoardShipBuilder):
    def bare(self) -> PointCloud:
        """Return the hull with guns on her deck, and only her band left to dye."""
        hull = PointCloud.merge([self._hull, *self._deck_guns()])
        return dyeing.painted(hull, "planks", _PLANKS)

    def _deck_guns(self) -> Iterator[PointCloud]:
        for along, side in product(np.linspace(0.38, 0.72, min(5, self.spec.ports + 1)), (-1, 1)):
            x, rail, deck = self._x(along), self._half_beam(along), self._deck_at(along)
            breech, muzzle = (x, side * (rail - 0.055), deck + 0.024), side * (rail + 0.012)
            yield self.shapes.block((x, side * (rail - 0.04), deck), (0.026, 0.036, 0.016), SPAR)
            yield self.shapes.cylinder(breech, (x, muzzle, deck + 0.03), 0.009, IRON, 0.75)
            yield self.shapes.sphere(breech, 0.009, IRON)

    def plan(self) -> hulls.Plan:
        spec = self.spec
        masts = tuple(
            hulls.Mast(self._x(mast.along), self._deck_at(mast.along), *mast[1:])
            for mast in spec.masts
        )
        side = (self._hull_point(along, 0, 1) for along in (0, 0.2, 0.4, 0.55, 0.7, 0.82, 0.92, 1))
        x, _, z = self._bowsprit_end()
        return hulls.Plan(
            spec.length,
            self._waist,
            tuple((_rounded(x), _rounded(y)) for x, y, _ in side),
            (_rounded(x), _rounded(z)),
            tuple(each._replace(x=_rounded(each.x), deck=_rounded(each.deck)) for each in masts),
        )


def _rounded(length: float) -> float:
    return float(np.round(length, 3))


def _layers(hull: PointCloud) -> Iterator[tuple[str, Layer]]:
    for number in hulls.BAKED_HEADINGS:
        turned = hull.rotated_z(tau * number / hulls.HEADINGS)
        layers = dyeing.render_outlined(_RENDERER, str(number), turned, (), halo=0)
        yield from islice(layers, 2)  # the sprite and its dye, with no masks


def bake() -> None:
    plans = {}
    for kind in KINDS:
        builder = HullBuilder(_RENDERER.shapes, fleet.HULLS[kind][0])
        plans[kind] = builder.plan()
        save_layers(_layers(builder.bare()), hulls.FOLDER + kind)
    hulls.PLANS.write_bytes(msgspec.json.encode(plans) + b"\n")
