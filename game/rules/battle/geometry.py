"""Defines a battle's units, and does its trigonometry in whole numbers.

`x` runs east and `y` north from the bottom left corner of the map, at `SQUARE` to a square. An
angle is a compass bearing in tenths of a degree: 0 is north and 900 east. Time is in beats, and a
speed is a length for each beat.
"""

from bisect import bisect_left
from math import isqrt

BEATS_A_SECOND = 30
SQUARE = 10_000
CIRCLE, HALF, QUARTER = 3600, 1800, 900
ONE = 10_000  # the sine of a right angle

Point = tuple[int, int]


def _sines() -> tuple[int, ...]:
    """Return the sine of every angle, found by turning a long vector one step at a time."""
    scale, step_sine, step_cosine = 10**16, 17_453_283_658_983, 9_999_984_769_132_877
    sine, cosine, rising = 0, scale, []
    for _ in range(QUARTER + 1):
        rising.append((sine * ONE + scale // 2) // scale)
        sine, cosine = (
            (sine * step_cosine + cosine * step_sine) // scale,
            (cosine * step_cosine - sine * step_sine) // scale,
        )
    half = rising + rising[-2:0:-1]
    return (*half, *(-each for each in half))


SIN = _sines()
COS = SIN[QUARTER:] + SIN[:QUARTER]
_TANGENTS = [SIN[angle] * ONE // COS[angle] for angle in range(QUARTER // 2 + 1)]


def offset(angle: int, distance: int) -> Point:
    """Return the step east and north that goes that far on that bearing."""
    angle %= CIRCLE
    return (SIN[angle] * distance + ONE // 2) // ONE, (COS[angle] * distance + ONE // 2) // ONE


def length(east: int, north: int) -> int:
    return isqrt(east * east + north * north)


def bearing(east: int, north: int) -> int:
    """Return the bearing of a step. A step of nothing bears north."""
    across, up = abs(east), abs(north)
    if across <= up:
        angle = bisect_left(_TANGENTS, across * ONE // (up or 1))
    else:
        angle = QUARTER - bisect_left(_TANGENTS, up * ONE // across)
    if north < 0:
        angle = HALF - angle
    return -angle % CIRCLE if east < 0 else angle


def turn(start: int, end: int) -> int:
    """Return the shorter turn from one bearing to another, which is positive to starboard."""
    return (end - start + HALF) % CIRCLE - HALF


def relative(heading: int, east: int, north: int) -> Point:
    """Return how far ahead and how far to starboard a step goes, for a ship on that heading."""
    sine, cosine = SIN[heading], COS[heading]
    return (east * sine + north * cosine) // ONE, (east * cosine - north * sine) // ONE


def clamp(value: int, limit: int) -> int:
    """Return the nearest value that is within `limit` of zero."""
    return limit if value > limit else -limit if value < -limit else value
