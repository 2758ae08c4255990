"""Bends the routes on a campaign's chart round its islands, and round other missions."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from pygame import Mask, Rect, Vector2

from game.client.board.camera import Camera
from game.core.board import Board, Terrain

_OFFSETS = (0, 0.6, -0.6, 1.2, -1.2, 2, -2, 3, -3, 4.2, -4.2)  # in medallions
BENDS = sorted(product(_OFFSETS, repeat=2), key=lambda b: 2 * max(map(abs, b)) + abs(b[0] - b[1]))
_SAMPLES = 40


class Route(NamedTuple):
    """Describes a cubic Bézier curve, in pixels."""

    start: Vector2
    leaving: Vector2
    arriving: Vector2
    end: Vector2

    def at(self, share: float) -> Vector2:
        rest = 1 - share
        pulled = (self.leaving * rest + self.arriving * share) * (3 * share * rest)
        return self.start * rest**3 + pulled + self.end * share**3


def land_mask(board: Board, camera: Camera) -> Mask:
    """Return the pixels of the window that show land, with a margin of water."""
    mask, margin = Mask(Rect(camera.area).bottomright), camera.scale // 2
    island = Mask([camera.scale + margin] * 2, fill=True)
    for square in board.grid.squares():
        if board.terrain(square) is Terrain.LAND:
            mask.draw(island, camera.rect(square).inflate(margin, margin).topleft)
    return mask


def plot(
    start: Vector2, end: Vector2, side: int, blocked: Callable[[Vector2], bool], tries: int
) -> Route:
    """Return the straightest of the first `tries` routes that is clear, or the least blocked."""
    aside = (end - start).normalize().rotate(90) * side if start != end else Vector2()
    routes = []
    for first, second in BENDS[:tries]:
        leaving, arriving = start.lerp(end, 1 / 3), start.lerp(end, 2 / 3)
        route = Route(start, leaving + aside * first, arriving + aside * second, end)
        points = (route.at(number / _SAMPLES) for number in range(_SAMPLES))
        shown = (at for at in points if min(map(at.distance_to, (start, end))) > side * 0.4)
        routes.append((sum(map(blocked, shown)), route))
        if not routes[-1][0]:
            break
    return min(routes, key=lambda scored: scored[0])[1]
