"""What round shot does to canvas, planks and masts. Each step keeps the wounds of the last."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.client.chart.fields import Array, ramp
from sprites.career.mottling import mottle
from sprites.career.sea.carving import bezier, tube
from sprites.modelling import Cloud, Vector, Workshop, layered
from sprites.pictures import toned
from sprites.shipwright import ROPE, SPAR

_SPLINTERS = "#cfa66c"


class Tatters(NamedTuple):
    shot: int  # to a unit of area
    radius: float  # of a hole
    lost: float  # how much of a sail's depth is torn away


# From whole to disabled.
SOUND = (
    Tatters(0, 0, 0),
    Tatters(90, 0.012, -0.3),
    Tatters(130, 0.017, 0.26),
    Tatters(170, 0.019, 0.56),
)
ROTTEN = (
    Tatters(40, 0.01, 0.2),
    Tatters(110, 0.014, 0.28),
    Tatters(160, 0.018, 0.45),
    Tatters(190, 0.02, 0.62),
)


def _from_shot(points: Array, shot: int, radius: float, seed: int) -> Array:
    """How far each point is from the ragged edge of the nearest hole: negative inside it."""
    x, z = points[:, 0], points[:, 2]
    clear = np.ones(len(x), np.float32)
    for across, up, size in np.random.default_rng(seed).random((shot, 3)).tolist():
        hit_x, hit_z = x.min() + np.ptp(x) * across, z.min() + np.ptp(z) * up
        clear = np.minimum(clear, np.hypot(x - hit_x, (z - hit_z) * 0.85) - radius * (0.5 + size))
    ragged: Array = clear + mottle(x * 170, z * 130) * radius * 0.3
    return ragged


def torn(sail: Cloud, tatters: Tatters, seed: int) -> Cloud:
    if not tatters.shot:
        return sail
    (shot, radius, lost), (x, _, z) = tatters, sail.points.T
    holes = _from_shot(sail.points, int(shot * np.ptp(x) * np.ptp(z)), radius, seed)
    # Canvas splits along its seams, so it is left hanging from the yard in ribbons.
    ribbons = 0.26 * mottle(x * 48 + seed, z * 7) + 0.12 * mottle(x * 13, z * 9 + seed)
    sound = np.minimum(holes, ((z - z.min()) / np.ptp(z) + ribbons - lost) * 0.09)
    scorched = toned(sail.colours, (0.5 + 0.5 * ramp(sound, 0, 0.007)) * (1 - tatters.shot / 1700))
    return sail._replace(colours=scorched).only(sound > 0)


def holed(hull: Cloud, step: int) -> Cloud:
    if not step:
        return hull
    clear = _from_shot(hull.points * np.array([0.7, 1, 1], np.float32), step * 11, 0.008, 5)
    sooty = toned(hull.colours, 0.5 + 0.5 * ramp(clear, 0, 0.022))
    wound = layered(_SPLINTERS, (clear < 0, "#0a0706"))
    struck = clear < 0.0016 * mottle(*hull.points.T[::2] * 90) + 0.001
    return hull._replace(colours=np.where(struck[:, None], wound, sooty))


def snapped(
    shop: Workshop, mast: Cloud, aloft: Sequence[Cloud], hounds: Vector, lean: int
) -> Iterator[Cloud]:
    """The lower mast, with what is left on it hanging askew and her topmast over the side."""
    x, _, top = hounds
    above, off = mast.points[:, 2] - top, np.hypot(mast.points[:, 0] - x, mast.points[:, 1])
    stump = (off < 0.009) & (above < 0.05)
    yield mast.only(stump | (above < 0.006))
    for offset, long in ((-0.004, 0.03), (0.0, 0.016), (0.004, 0.042)):
        tip = (x + offset * 2, -0.004, top + 0.045 + long)
        yield shop.spar((x + offset, -0.004, top + 0.04), tip, 0.0036, _SPLINTERS, 0.1)
    for part in aloft:
        points = part.points.copy()
        points[:, 2] += (points[:, 0] - x) * 0.2 * lean * ramp(points[:, 2], top - 0.2, top - 0.1)
        yield part._replace(points=points)
    for reach in (-0.09, 0.06):
        loose = [hounds, (x + reach * 0.3, -0.1, top - 0.2), (x + reach, -0.12, top - 0.16 + reach)]
        yield tube(shop, bezier(loose), 0.001, ROPE)
    if lean > 0:
        yield shop.spar((x - 0.02, -0.1, top * 0.48), (x + 0.17, -0.26, -0.01), 0.007, SPAR, 0.6)
