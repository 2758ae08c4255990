"""Add shot damage to sails, hulls and masts. Each level keeps the holes of the one before."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.client.base.noise import Array, ramp
from sprites.career.noise import fractal_noise
from sprites.career.sea.curves import bezier, tube
from sprites.modelling import PointCloud, ShapeFactory, Vector, layered
from sprites.pictures import with_brightness
from sprites.ship_builder import ROPE, SPAR

_SPLINTERS = "#cfa66c"


class SailDamage(NamedTuple):
    shot: int  # to a unit of area
    radius: float  # of a hole
    lost: float  # how much of a sail's depth is torn away


# Each tuple runs from whole to disabled.
SOUND = (
    SailDamage(0, 0, 0),
    SailDamage(90, 0.012, -0.3),
    SailDamage(130, 0.017, 0.26),
    SailDamage(170, 0.019, 0.56),
)
ROTTEN = (
    SailDamage(40, 0.01, 0.2),
    SailDamage(110, 0.014, 0.28),
    SailDamage(160, 0.018, 0.45),
    SailDamage(190, 0.02, 0.62),
)


def _hole_distance(points: Array, shot: int, radius: float, seed: int) -> Array:
    """Return each point's distance from the edge of the nearest hole, negative inside it."""
    x, z = points[:, 0], points[:, 2]
    clear = np.ones(len(x), np.float32)
    for across, up, size in np.random.default_rng(seed).random((shot, 3)).tolist():
        hit_x, hit_z = x.min() + np.ptp(x) * across, z.min() + np.ptp(z) * up
        clear = np.minimum(clear, np.hypot(x - hit_x, (z - hit_z) * 0.85) - radius * (0.5 + size))
    ragged: Array = clear + fractal_noise(x * 170, z * 130) * radius * 0.3
    return ragged


def torn(sail: PointCloud, sail_damage: SailDamage, seed: int) -> PointCloud:
    if not sail_damage.shot:
        return sail
    (shot, radius, lost), (x, _, z) = sail_damage, sail.points.T
    holes = _hole_distance(sail.points, int(shot * np.ptp(x) * np.ptp(z)), radius, seed)
    # Canvas splits along its seams, so it is left hanging from the yard in ribbons.
    ribbons = 0.26 * fractal_noise(x * 48 + seed, z * 7) + 0.12 * fractal_noise(
        x * 13, z * 9 + seed
    )
    sound = np.minimum(holes, ((z - z.min()) / np.ptp(z) + ribbons - lost) * 0.09)
    scorched = with_brightness(
        sail.colours, (0.5 + 0.5 * ramp(sound, 0, 0.007)) * (1 - sail_damage.shot / 1700)
    )
    return sail._replace(colours=scorched).filtered(sound > 0)


def holed(hull: PointCloud, step: int) -> PointCloud:
    if not step:
        return hull
    clear = _hole_distance(hull.points * np.array([0.7, 1, 1], np.float32), step * 11, 0.008, 5)
    sooty = with_brightness(hull.colours, 0.5 + 0.5 * ramp(clear, 0, 0.022))
    wound = layered(_SPLINTERS, (clear < 0, "#0a0706"))
    struck = clear < 0.0016 * fractal_noise(*hull.points.T[::2] * 90) + 0.001
    return hull._replace(colours=np.where(struck[:, None], wound, sooty))


def snapped(
    shapes: ShapeFactory, mast: PointCloud, aloft: Sequence[PointCloud], hounds: Vector, lean: int
) -> Iterator[PointCloud]:
    """Yield a broken mast: its lower part, its remaining sails askew and its fallen topmast."""
    x, _, top = hounds
    above, off = mast.points[:, 2] - top, np.hypot(mast.points[:, 0] - x, mast.points[:, 1])
    stump = (off < 0.009) & (above < 0.05)
    yield mast.filtered(stump | (above < 0.006))
    for offset, long in ((-0.004, 0.03), (0.0, 0.016), (0.004, 0.042)):
        tip = (x + offset * 2, -0.004, top + 0.045 + long)
        yield shapes.cylinder((x + offset, -0.004, top + 0.04), tip, 0.0036, _SPLINTERS, 0.1)
    for part in aloft:
        points = part.points.copy()
        points[:, 2] += (points[:, 0] - x) * 0.2 * lean * ramp(points[:, 2], top - 0.2, top - 0.1)
        yield part._replace(points=points)
    for reach in (-0.09, 0.06):
        loose = [hounds, (x + reach * 0.3, -0.1, top - 0.2), (x + reach, -0.12, top - 0.16 + reach)]
        yield tube(shapes, bezier(loose), 0.001, ROPE)
    if lean > 0:
        yield shapes.cylinder(
            (x - 0.02, -0.1, top * 0.48), (x + 0.17, -0.26, -0.01), 0.007, SPAR, 0.6
        )
