"""The plain shapes that everything else is put together from."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sin, tau

import numpy as np

from game.client.chart.fields import Array
from sprites.career.mottling import blotches
from sprites.career.places.parts.materials import PALE, TIMBER, Finish, finished
from sprites.career.places.stage import coated
from sprites.modelling import Cloud, Vector, Workshop, quad, rgb


def box(
    shop: Workshop, foot: Vector, size: Vector, colour: str, finish: Finish | None = None,
    taper: float = 1,
) -> Cloud:  # fmt: skip
    block = shop.block(foot, size, colour, taper=taper)
    return finished(block, finish) if finish else block


def line(shop: Workshop, points: Sequence[Vector], radius: float, colour: str) -> Cloud:
    return Cloud.of(shop.spar(a, b, radius, colour) for a, b in pairwise(points))


def lathed(shop: Workshop, profile: Sequence[tuple[float, float]], colour: str) -> Cloud:
    """Turned about the upright. The profile is pairs of radius and height."""
    steps = np.cumsum([0, *np.hypot(*np.diff(profile, axis=0).T)])

    def form(u: Array, v: Array) -> list[Array]:
        radius, z = (np.interp(v * steps[-1], steps, each) for each in zip(*profile, strict=True))
        return [radius * np.cos(u * tau), radius * np.sin(u * tau), z]

    return Workshop(shop.grain * 0.9).surface(form, colour)


def patch(shop: Workshop, long: float, wide: float, colour: str) -> Cloud:
    """Bare earth that frays away at its edge."""
    sheet = box(shop, (0, 0, 0.1), (long * 1.3, wide * 1.3, 0), colour)
    x, y, _ = sheet.points.T
    out = ((2 * x / long) ** 4 + (2 * y / wide) ** 4) ** 0.25
    kept = out + 0.07 * blotches(x, y, 2, 2) + 0.12 * blotches(x, y, 0.15) < 0.95
    sheet = sheet._replace(colours=sheet.colours * (1 + 0.05 * blotches(x, y, 1.4, 4))[:, None])
    return sheet.only(kept)


def cloth(
    shop: Workshop, corners: Sequence[Vector], colour: str, stripe: str, sag: float = 0.25
) -> Cloud:
    stripes = round(dist(corners[0], corners[1]) / 1.1) + 0.5

    def form(u: Array, v: Array) -> list[Array]:
        x, y, z = quad(corners)(u, v)
        return [x, y, z - sag * np.sin(v * pi) * (0.6 + 0.4 * np.sin(u * pi))]

    return shop.surface(form, lambda u, _: coated(rgb(stripe), colour, u * stripes % 1 < 0.5), 0.4)


def railing(
    shop: Workshop, corners: Sequence[Vector], colour: str, high: float = 1, gap: float = 0.45
) -> Cloud:
    parts = [line(shop, [(x, y, z + high) for x, y, z in corners], 0.07, colour)]
    for a, b in pairwise(corners):
        for x, y, z in np.linspace(a, b, int(dist(a, b) / gap) + 2).tolist():
            parts.append(shop.spar((x, y, z), (x, y, z + high), 0.055, colour))
    return Cloud.of(parts)


def palisade(shop: Workshop, corners: Sequence[Vector], high: float = 2.2) -> Cloud:
    parts: list[Cloud] = []
    for a, b in pairwise(corners):
        for x, y, z in np.linspace(a, b, int(dist(a, b) / 0.42) + 1).tolist():
            top = z + high + 0.15 * sin(x * 9 + y * 7)
            wood = "#96693a" if len(parts) % 6 == 0 else TIMBER
            parts.append(shop.spar((x, y, z - 0.3), (x, y, top), 0.18, wood))
            parts.append(shop.spar((x, y, top), (x, y, top + 0.45), 0.18, PALE, 0))
    return Cloud.of(parts)
