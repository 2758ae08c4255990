"""Bake each class of ship as a hull and separate masts, so that any mast can be shot away."""

import json
from collections.abc import Iterator

import numpy as np

from game.client.base import layers
from game.client.base.layers import Layer
from game.client.base.liveries import NATIONS
from sprites import dyeing, liveries
from sprites.career.sea.damage import SOUND, SailDamage, holed, torn
from sprites.career.sea.detailed_ship import DetailedShipBuilder
from sprites.career.sea.side_view import foam
from sprites.closeup.ship_classes import SHIP_CLASSES
from sprites.dyeing import DYE, INK
from sprites.liveries import Emblem, Livery
from sprites.modelling import PointCloud
from sprites.output import cropped, save_layers
from sprites.renderer import Renderer
from sprites.seascape import reflected
from sprites.ship_builder import Mast, flag

EMBLEMS = {nation.device: liveries.EMBLEMS[nation.device] for nation in NATIONS.values()}
_RENDERER = Renderer(
    800, 1.6, 0.86, elevation=8, sun=(0.42, -0.66, 0.62), skylight="#858fa8", supersample=2
)
_HEADING = -0.24
_STUMP = 0.05  # above the deck
_SPLINTERS = "#e0bc84"


_UNDYED = Livery(DYE, INK, "#f0c862", DYE, "#d9ccb0", liveries.no_emblem, INK, DYE, True, "")


class PartsBuilder(DetailedShipBuilder):
    def hull(self, damage: int) -> PointCloud:
        """Return the hull, with a splintered stump hidden inside the foot of each mast."""
        parts = [holed(self._hull, damage)]
        for mast in self.spec.masts:
            x, _, deck = self._aloft(mast, 0)
            parts.append(self.shapes.cylinder((x, 0, deck), (x, 0, deck + _STUMP), 0.01, "#8d5f30"))
            for offset, long in ((-0.005, 0.03), (0.0, 0.016), (0.005, 0.044)):
                foot, tip = (x + offset, 0, deck + _STUMP), (x + offset, 0, deck + _STUMP + long)
                parts.append(self.shapes.cylinder(foot, tip, 0.0048, _SPLINTERS, 0.1))
        whole = PointCloud.merge(parts).rotated_z(_HEADING)
        return whole.filtered(whole.points[:, 2] >= 0)

    def mast(self, index: int, damage: SailDamage) -> PointCloud:
        """Return a mast with its sails and rigging. The foremost carries the headsails."""
        mast = self.spec.masts[index]
        aloft = list(self._sails(mast))
        rail = self._hull_point(max(mast.along - 0.13, 0), self._waist, -1)
        aloft.append(self._rope(self._aloft(mast, 1), rail, 0))
        if mast is max(self.spec.masts):
            aloft += [*self._headsails(), self._rope(self._aloft(mast, 1.02), self._bowsprit_end())]
        worn = (
            torn(part, damage, index * 10 + number) if part.glow.any() else part
            for number, part in enumerate(aloft)
        )
        return PointCloud.merge([self._standing[index], *worn]).rotated_z(_HEADING)

    def mainsails(self, emblem: Emblem) -> PointCloud:
        self.livery = _UNDYED._replace(emblem=emblem)
        sails = PointCloud.merge(self._sails(self.spec.masts[-1])).rotated_z(_HEADING)
        self.livery = _UNDYED
        return sails

    def flag(self, mast: Mast, *, pennant: bool) -> PointCloud:
        size = 0.1 if mast is self.spec.masts[-1] else 0.06
        truck = (self._x(mast.along), 0, mast.height + 0.075)
        return flag(self.shapes, truck, _UNDYED._replace(pennants=pennant), size).rotated_z(
            _HEADING
        )

    def landmarks(self) -> dict[str, object]:
        """Return the pixels, from the anchor, of the parts that an animation needs to find."""

        def pixel(point: object) -> tuple[int, int]:
            cloud = PointCloud(*[np.array([point], np.float32)] * 4)
            return _RENDERER.pixel(cloud.rotated_z(_HEADING).points[0])

        spec, deck = self.spec, self._gun_decks()[0]
        ports = (0.16 + 0.7 * (port + 0.5) / spec.ports for port in range(spec.ports))
        return {
            "feet": [pixel(np.add(self._aloft(m, 0), (0, 0, _STUMP))) for m in spec.masts],
            "tops": [pixel(self._aloft(mast, 1)) for mast in spec.masts],
            "ports": [pixel(self._hull_point(along, deck, -1)) for along in ports],
            "bow": pixel(self._hull_point(1.0, self._waist, 0)),
            "stern": pixel(self._hull_point(0.0, spec.decks[0][1] + 0.02, 0)),
        }


def _wash(hull: PointCloud) -> Layer:
    """Return the foam along the waterline, over the hull's reflection."""
    waterline = round(_RENDERER.anchor[1]) + 6
    dark = hull._replace(colours=hull.colours * 0 + 0.25)
    picture = reflected(_RENDERER.draw(dark, shadow=0), waterline, 170)
    picture.fill((0, 0, 0, 0), (0, 0, picture.width, waterline))
    white_water = _RENDERER.unhidden(foam(hull, 0.011, seed=1), hull)
    picture.blit(_RENDERER.draw(white_water, shadow=0))
    return cropped(picture, _RENDERER.anchor)


def _dyed(name: str, model: PointCloud) -> Iterator[tuple[str, Layer]]:
    return dyeing.render(_RENDERER, name, dyeing.from_paint(model))


def _ink_mask(model: PointCloud) -> Layer:
    return dyeing.render_mask(_RENDERER, dyeing.from_paint(model), "band")


def _layers(builder: PartsBuilder) -> Iterator[tuple[str, Layer]]:
    hull, main = builder.hull(0), len(builder.spec.masts) - 1
    yield "wash", _wash(hull)
    for name, model in (("hull", hull), ("hull-holed", builder.hull(3))):
        yield from _dyed(name, model)
        yield f"{name}.band", _ink_mask(model)
    emblems = {name: _ink_mask(builder.mainsails(each)) for name, each in EMBLEMS.items()}
    for index, mast in enumerate(builder.spec.masts):
        for name, damage in ((f"mast-{index}", SOUND[0]), (f"mast-{index}-torn", SOUND[1])):
            yield from _dyed(name, _RENDERER.unhidden(builder.mast(index, damage), hull))
            if index == main:
                yield from ((f"{name}.{emblem}", mask) for emblem, mask in emblems.items())
        for shape in ("pennant", "flag"):
            model = builder.flag(mast, pennant=shape == "pennant")
            yield from _dyed(f"{shape}-{index}", model)


def bake() -> None:
    landmarks = {}
    for name, spec in SHIP_CLASSES.items():
        builder = PartsBuilder(_RENDERER.shapes, spec, _UNDYED)
        save_layers(_layers(builder), f"closeup/{name}")
        landmarks[name] = builder.landmarks()
    lines = (f'  "{name}": {json.dumps(marks)}' for name, marks in landmarks.items())
    (layers.SHEETS / "closeup" / "ships.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
