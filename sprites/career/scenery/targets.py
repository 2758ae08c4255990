"""Bake the buildings that a landing party raids, whole and burned."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import pi

import numpy as np

from game.client.base.noise import ramp
from sprites.career.scenery.parts import (
    CHALK,
    DARK,
    GOLD,
    SLATE,
    TIMBER,
    Model,
    cannon,
    capped_cylinder,
    flames,
    hipped_roof,
    lump,
    masonry,
    render_model,
    windows,
)
from sprites.landmarks import house
from sprites.modelling import PointCloud, ShapeFactory, rgb
from sprites.output import save


def bank(shapes: ShapeFactory) -> Iterator[PointCloud]:
    """Yield a white portico under a gilded dome."""
    marble = "#f4efe2"
    for step in range(3):
        size = (1.06 - step * 0.06, 0.92 - step * 0.08, 0.03)
        yield shapes.block((0, -0.04, step * 0.03), size, "#d9d2c0")
    yield shapes.block((0, 0.1, 0.09), (0.88, 0.5, 0.4), windows(marble, 5, 1), marble)
    yield shapes.block((0, 0.1, 0.49), (0.94, 0.56, 0.04), marble, "#7fa79a")
    yield capped_cylinder(shapes, (0, 0.12, 0.53), 0.21, 0.09, marble, marble)
    yield lump(shapes, (0, 0.12, 0.62), (0.2, 0.2, 0.21), GOLD, 0)
    yield shapes.cylinder((0, 0.12, 0.82), (0, 0.12, 0.93), 0.025, GOLD, 0.2)
    for x in np.linspace(-0.27, 0.27, 4):
        yield shapes.cylinder((x, -0.33, 0.09), (x, -0.33, 0.44), 0.036, marble)
    for side in (-1, 1):
        eaves = [(side * 0.35, -0.37, 0.44), (side * 0.35, -0.15, 0.44)]
        yield shapes.panel([*eaves, (0, -0.15, 0.6), (0, -0.37, 0.6)], "#7fa79a")
        yield shapes.block((side * 0.43, -0.34, 0.06), (0.12, 0.09, 0.09), "#6a3414", GOLD)
    yield shapes.panel([(-0.35, -0.37, 0.44), (0.35, -0.37, 0.44), *[(0, -0.37, 0.6)] * 2], marble)
    yield shapes.sphere((0, -0.36, 0.5), 0.045, GOLD)


def barracks(shapes: ShapeFactory) -> Iterator[PointCloud]:
    """Yield grey battlements round a drill yard, with guns at the gate."""
    grey, walk = "#a3a39e", "#85857f"
    stone = masonry(grey, 5, 9)
    yield shapes.block((0, 0, 0), (0.9, 0.76, 0.01), "#c2a570")
    yield house(shapes, (0.72, 0.26, 0.36), "#c9c4b4", "#9e2f28").translated(0, 0.26)
    yield shapes.block((0, -0.36, 0), (0.9, 0.08, 0.2), stone, walk)
    for x in np.linspace(-0.3, 0.3, 7):
        yield shapes.block((x, -0.38, 0.2), (0.055, 0.04, 0.05), grey)
    yield shapes.block((0, -0.39, 0), (0.18, 0.04, 0.16), "#4a2e18")
    for side in (-1, 1):
        yield shapes.block((side * 0.45, 0, 0), (0.08, 0.72, 0.2), stone, walk)
        yield cannon(shapes).rotated_z(-pi / 2 + side * 0.5).translated(side * 0.23, -0.5)
    for x, y in product((-0.45, 0.45), (-0.34, 0.34)):
        yield shapes.block((x, y, 0), (0.2, 0.2, 0.36), masonry(grey, 8, 3), walk)
        for east, north in product((-0.075, 0.075), repeat=2):
            yield shapes.block((x + east, y + north, 0.36), (0.055, 0.055, 0.06), grey)
    yield shapes.cylinder((0, 0.26, 0.4), (0, 0.26, 0.85), 0.009, TIMBER)
    pennant = [(0, 0.26, 0.85), (0, 0.26, 0.72), *[(0.32, 0.24, 0.78)] * 2]
    yield shapes.panel(pennant, "#d8402a")


def mansion(shapes: ShapeFactory) -> Iterator[PointCloud]:
    """Yield a house with rose walls and blue slates, behind a lawn and a fountain."""
    rose = "#f7c9b0"
    yield shapes.block((0, -0.06, 0), (1.14, 0.92, 0.01), "#74b04a")
    yield shapes.block((0, -0.25, 0.01), (0.17, 0.54, 0.004), "#f0e2c0")
    yield shapes.block((0, 0.2, 0), (0.66, 0.36, 0.5), windows(rose, 5, 3), rose)
    yield hipped_roof(shapes, (0, 0.2, 0.5), (0.74, 0.44, 0.2), SLATE)
    yield shapes.block((0, -0.03, 0.18), (0.46, 0.12, 0.03), CHALK)
    for side in (-1, 1):
        yield shapes.block((side * 0.4, 0.1, 0), (0.27, 0.46, 0.33), windows(rose, 2, 2), rose)
        roof = hipped_roof(shapes, (0, 0, 0.33), (0.53, 0.33, 0.14), SLATE)
        yield roof.rotated_z(pi / 2).translated(side * 0.4, 0.1)
        yield shapes.block((side * 0.2, 0.22, 0.6), (0.06, 0.06, 0.19), CHALK, DARK)
        yield shapes.cylinder((side * 0.12, -0.07, 0), (side * 0.12, -0.07, 0.18), 0.016, CHALK)
        yield shapes.block((side * 0.34, -0.49, 0), (0.45, 0.06, 0.07), "#2f7a36")
        for x, flowers in ((0.28, "#e0507a"), (0.45, "#3f8f35")):
            yield lump(shapes, (side * x, -0.3, 0.05), (0.06, 0.06, 0.06), flowers, 0.12)
    yield capped_cylinder(shapes, (0, -0.3, 0), 0.12, 0.04, CHALK, CHALK)
    yield capped_cylinder(shapes, (0, -0.3, 0.04), 0.095, 0.003, CHALK, "#4cc0dc")
    yield shapes.cylinder((0, -0.3, 0.04), (0, -0.3, 0.16), 0.02, CHALK, 0.3)


def _burned(shapes: ShapeFactory, build: Model) -> Iterator[PointCloud]:
    """Yield the same building roofless, black with soot and still on fire."""
    whole = PointCloud.merge(build(shapes))
    x, y, z = whole.points.T
    broken = (
        0.36 + 0.1 * np.sin(x * 9 + 1) * np.cos(y * 7) + 0.04 * np.sign(np.sin(x * 33 + y * 27))
    )
    soot = ramp(z / broken + 0.25 * np.sin(x * 21) * np.sin(y * 17), -0.25, 1)[:, None]
    faded = (whole.colours + whole.colours.mean(axis=1, keepdims=True)) / 2
    charred = whole._replace(colours=faded + (rgb("#221e1e") - faded) * soot * 0.9)
    yield charred.filtered(z < broken)
    for east, north, lean in np.random.default_rng(6).uniform(-1, 1, (9, 3)):
        foot = (east * 0.34, 0.12 + north * 0.16, 0.08)
        yield lump(shapes, foot, (0.11, 0.09, 0.06), "#3b3533", 0.15)
        yield shapes.cylinder(foot, (foot[0] + lean * 0.2, foot[1] + 0.05, 0.52), 0.014, "#1f1a18")
    for east, north, high in ((-0.26, 0.1, 0.27), (0.02, 0.2, 0.4), (0.3, 0.1, 0.22)):
        yield from flames(shapes, (east, north, 0.24), high)


def bake() -> None:
    for build in (bank, barracks, mansion):
        for suffix, model in (("", build), ("-burned", partial(_burned, build=build))):
            picture = render_model(model, 1.6, size=320, elevation=38, turn=0.3)
            save(picture, f"career/{build.__name__}{suffix}")
