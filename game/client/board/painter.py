"""Paints sea and islands from terrain alone, so that anybody's map looks good."""

import numpy as np

from game.client.base.noise import Array, Axis, Gradient, blurred, ramp
from game.client.board.shoals import SHOAL_PAINTERS
from game.client.board.terrain_patch import Patch, Sampler
from game.core.board import Board, Terrain
from game.core.grid import Square

COAST = 0.45  # the height of the waterline
SHOALS = tuple(SHOAL_PAINTERS)
_FINE = 4  # cells to a square
_MARGIN = 2  # squares of land invented beyond each edge
_MAINLAND = 3  # land of this many squares runs on out of sight

_SEA = Gradient(
    (0.0, "#11507f"), (0.2, "#176b9b"), (0.42, "#1d8db0"), (0.66, "#35b9bf"), (0.86, "#7fdfcb"),
    (1.0, "#c4f1d8"),
)  # fmt: skip
_LAND = Gradient(
    (0.45, "#c9b682"), (0.485, "#e0cc98"), (0.52, "#f6e7b4"), (0.6, "#eedb9f"), (0.635, "#a9b556"),
    (0.68, "#6fa243"), (0.8, "#4c9039"), (1.0, "#377b36"),
)  # fmt: skip
_UPLAND = (150, 160, 92)


class Painter:
    def __init__(self, board: Board) -> None:
        self._repeat = (board.grid.width * board.grid.wrap, 0)  # so that no seam shows
        self._land = _land_cells(board)
        symbols = np.array([list(row) for row in board.rows]).T
        foggy = np.argwhere(symbols[:, ::-1] == Terrain.FOG.value)
        self.fog_squares = [Square(x, y) for x, y in foggy.tolist()]
        block = np.ones((_FINE, _FINE), np.float32)
        self._shoals = {
            kind: np.kron(_with_margin(symbols == kind.value, kind, board.grid.wrap), block)
            for kind in SHOALS
            if (symbols == kind.value).any()
        }

    def sampler(self, xs: Axis, ys: Axis) -> Sampler:
        return Sampler(xs, ys, self._repeat)

    def height(self, xs: Axis, ys: Axis) -> Array:
        """Return about 0 on the open sea, `COAST` at the shore, and about 1 far inland."""
        shape, at = self._land_nearby(xs, ys, 0.28), self.sampler(xs, ys)
        shape += (0.11 * at.noise(3, 1) + 0.045 * at.noise(8, 2)) * np.minimum(shape * 3, 1)
        return shape

    def paint(self, xs: Axis, ys: Axis) -> Patch:
        height, at = self.height(xs, ys), self.sampler(xs, ys)
        if height.min() > COAST + at.step:
            return Patch(self._ground(at, height), height)
        patch = self._sea(at, height)
        for kind, cells in self._shoals.items():
            blur, paint_shoal = SHOAL_PAINTERS[kind]
            if (near := _blurred_cells(cells, blur, xs, ys)).max() > 0.005:
                paint_shoal(patch, near, at)
        if height.max() > COAST - at.step:
            patch.coat(self._ground(at, height), ramp(height, COAST - at.step, COAST + at.step))
        return patch

    def _sea(self, at: Sampler, height: Array) -> Patch:
        banks = self._land_nearby(at.xs, at.ys, 0.7) + 0.11 * at.noise(1, 3)
        swell, chop = at.noise(4, 4, down=11), at.noise(11, 5, down=30)
        shallows = 0.17 + 0.5 * banks + 1.18 * height + 0.022 * swell + 0.014 * chop
        crests = ramp(swell + 0.5 * chop, 0.6, 1.7) * 0.1
        foam = ramp(height + 0.018 * chop, COAST - 0.075, COAST - 0.02) * 0.85
        patch = Patch(_SEA(shallows), height)
        patch.coat((255, 255, 255), np.maximum(crests, foam))
        return patch

    def _ground(self, at: Sampler, height: Array) -> Array:
        """Return the colours that the land would have at every sample."""
        inland, leaves = ramp(height, 0.6, 0.95), at.noise(30, 6)
        ridges = 1 - np.abs(at.noise(2, 7) + 0.3 * at.noise(6, 8))
        peaks = ramp((at.noise(1, 9) + 0.4 * ridges) * inland**3, 0.75, 1.4)
        jungle = ramp(height, 0.63, 0.72) * (1 - peaks)
        crowns = tree_crowns(at, 7) * jungle
        relief = inland * (0.07 + 0.1 * ridges * inland) + 0.03 * crowns + 0.004 * leaves * jungle
        ground = Patch(_LAND(height + 0.04 * leaves * ramp(height, 0.52, 0.66)), height)
        ground.coat(_UPLAND, peaks)
        lit = 1 + 0.42 * at.light(relief) + 0.3 * (crowns - 0.5 * jungle)
        colours: Array = np.minimum(ground.colours * lit[..., None], 255)
        return colours

    def _land_nearby(self, xs: Axis, ys: Axis, blur: float) -> Array:
        return _blurred_cells(self._land, blur, xs, ys)


def tree_crowns(at: Sampler, density: int) -> Array:
    """Return the height of a forest's canopy: 1 on top of a tree, and 0 in the gaps."""
    if density * at.step > 0.125:  # trees of a few pixels would show their rows
        return ramp(at.noise(density * 2, 6), -1, 0.9)
    canopy = np.zeros((at.xs.samples, at.ys.samples), np.float32)
    for seed, size in ((11, 0.55), (12, 0.72), (13, 0.87), (14, 1.0)):
        along, across, luck = at.scatter(density * size, seed, 0.16)
        dome = np.sqrt(np.maximum(0, 1 - (along**2 + across**2) * (8.7 + 8 * luck)))
        canopy = np.maximum(canopy, dome * (1.25 - 0.35 * size - 0.3 * luck))
    return canopy


def _padded(squares: Array, margin: int, wrap: bool) -> Array:
    across = np.pad(squares, ((margin, margin), (0, 0)), "wrap" if wrap else "edge")
    return np.pad(across, ((0, 0), (margin, margin)), "edge")


def _with_margin(squares: Array, kind: Terrain, wrap: bool) -> Array:
    """Pad a shoal's squares. A beach follows its coast out of sight, and the others soon end."""
    wide = _padded(squares, _MARGIN, wrap)
    if kind is not Terrain.BEACH:
        wide[:, [0, -1]] = False
        wide[[0, -1]] &= wrap
    return wide


def _blurred_cells(cells: Array, blur: float, xs: Axis, ys: Axis) -> Array:
    inset = [axis._replace(start=axis.start + _MARGIN) for axis in (xs, ys)]
    return blurred(cells, _FINE, blur, *inset)


def _land_cells(board: Board) -> Array:
    """Return a fine grid that is 1 on land, with a margin in which a mainland goes on."""
    grid = board.grid
    land = {square for square in grid.squares() if board.terrain(square) is Terrain.LAND}

    def is_mainland(square: Square) -> bool:
        beside = [other for other in grid.neighbours(square) if other in land]
        return (
            len({square, *beside, *(n for b in beside for n in grid.neighbours(b))} & land)
            >= _MAINLAND
        )

    squares = np.zeros((grid.width, grid.height), np.float32)
    mainland = squares.copy()
    for square in land:
        x, y = square.x, grid.height - 1 - square.y
        squares[x, y] = 1
        if x in (0, grid.width - 1) or y in (0, grid.height - 1):
            mainland[x, y] = is_mainland(square)
    wide = _padded(mainland, _MARGIN, grid.wrap)
    wide[1:-1, 1:-1] = _padded(squares, _MARGIN - 1, grid.wrap)

    cells = wide.repeat(_FINE, axis=0).repeat(_FINE, axis=1)
    # Ships slip between land that touches only at a corner, so a channel is cut there.
    a, b, c, d = wide[:-1, :-1], wide[1:, :-1], wide[:-1, 1:], wide[1:, 1:]
    for x, y in (np.argwhere((a == d) & (b == c) & (a != b)) + 1) * _FINE:
        cells[x - 1 : x + 1, y - 1 : y + 1] = -0.35
    return cells
