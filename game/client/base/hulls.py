"""Read the bare hulls that are steered in real time, and the plans that their rigs are drawn to.

A sheet has a sprite for each eastward heading, anchored at the middle of the waterline. Lengths are
in model units, with x towards the bow, y to port and z up.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from game.client.base import layers
from game.client.base.layers import Layer

HEADINGS = 60
BAKED_HEADINGS = [number % HEADINGS for number in range(-HEADINGS // 4, HEADINGS // 4 + 1)]
ELEVATION = 40  # degrees by which the camera looks down
PIXELS_A_UNIT = 256
FOLDER = "hulls/"
PLANS = layers.SHEETS / FOLDER / "plans.json"

_LOADER = ThreadPoolExecutor(1)


class Mast(NamedTuple):
    x: float
    deck: float  # the height of its foot
    height: float
    square_sails: int  # with none, it carries a sail fore and aft
    spread: float


class Plan(NamedTuple):
    length: float
    waist: float  # the height of the lowest deck
    waterline: tuple[tuple[float, float], ...]  # of the port side, from the stern to the bow
    bowsprit: tuple[float, float]  # the x and z of its tip
    masts: tuple[Mast, ...]  # in the order they fall


@cache
def plan(kind: str) -> Plan:
    try:
        return msgspec.json.decode(PLANS.read_bytes(), type=dict[str, Plan])[kind]
    except (OSError, msgspec.DecodeError) as error:
        raise layers.unreadable(PLANS, error) from None


def sprite(kind: str, band: str, heading: int) -> Layer:
    """Return a hull with a band of that colour. Callers share it and must not change it."""
    heading %= HEADINGS
    if HEADINGS // 4 < heading < HEADINGS * 3 // 4:
        return _dyed(kind, band, (HEADINGS // 2 - heading) % HEADINGS).mirrored()
    return _dyed(kind, band, heading)


def preload(kind: str, band: str) -> None:
    """Have a hull composed at every heading on a thread, so that no turn has to wait for it."""
    for heading in BAKED_HEADINGS:
        _LOADER.submit(_dyed, kind, band, heading)


@lru_cache(maxsize=6 * len(BAKED_HEADINGS))
def _dyed(kind: str, band: str, heading: int) -> Layer:
    return layers.dyed(FOLDER + kind, str(heading), band)
