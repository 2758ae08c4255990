"""Paints sea and islands from terrain alone, so that anybody's map looks good.

Its units are squares from the top left corner of the board, with y downward.
"""

from typing import NamedTuple

import numpy as np

from game.client.chart.fields import Array, Axis, Gradient, blurred, noise, ramp
from game.core.board import Board, Terrain
from game.core.grid import Square

COAST = 0.45  # the height of the waterline
_FINE = 4  # cells to a square
_GRAIN = 0.7  # the most cells of noise to a sample
_MARGIN = 2  # squares of land invented beyond each edge
_MAINLAND = 3  # land of this many squares runs on out of sight

_SEA = Gradient(
    (0.0, "#11507f"), (0.2, "#176b9b"), (0.42, "#1d8db0"), (0.66, "#35b9bf"), (0.86, "#7fdfcb"),
    (1.0, "#c4f1d8"),
)  # fmt: skip
_LAND = Gradient(
    (0.45, "#c9b682"), (0.485, "#e0cc98"), (0.52, "#f6e7b4"), (0.6, "#eedb9f"), (0.635, "#a9b556"),
    (0.68, "#6fa243"), (0.8, "#468a38"), (1.0, "#2f7034"),
)  # fmt: skip
_SAND = Gradient((0.0, "#2fb0bd"), (0.3, "#74d9c8"), (0.55, "#bfe6c0"), (0.9, "#f0e2ac"))
_CORAL = Gradient((0.0, "#2c7f86"), (0.25, "#41423f"), (0.6, "#76695a"), (1.0, "#d9a064"))
_WEED = Gradient((0.0, "#24563f"), (0.5, "#4d7332"), (1.0, "#8a9638"))
_MIST = Gradient((0.0, "#a9bccb"), (1.0, "#f4f7fa"))
_BLURS = {Terrain.BEACH: 0.42, Terrain.FOG: 0.3, Terrain.SARGASSO: 0.33}
SHOALS = (Terrain.BEACH, Terrain.REEF, Terrain.SARGASSO, Terrain.FOG)


class Patch(NamedTuple):
    colours: Array
    height: Array


class Painter:
    def __init__(self, board: Board) -> None:
        self._repeat = (board.grid.width * board.grid.wrap, 0)  # so that no seam shows
        self._land = _land_cells(board)
        signs = np.array([list(row) for row in board.rows]).T
        block = np.ones((_FINE, _FINE), np.float32)
        self._shoals = {
            kind: np.kron(_padded(signs == kind.value, _MARGIN, board.grid.wrap), block)
            for kind in SHOALS
            if (signs == kind.value).any()
        }

    def height(self, xs: Axis, ys: Axis) -> Array:
        """About 0 on the open sea and 1 far inland. It crosses `COAST` at the shore."""
        shape = self._land_nearby(xs, ys, 0.28)
        ragged = 0.11 * self._noise(xs, ys, 3, 1) + 0.045 * self._noise(xs, ys, 8, 2)
        shape += ragged * np.minimum(shape * 3, 1)
        return shape

    def paint(self, xs: Axis, ys: Axis) -> Patch:
        height = self.height(xs, ys)
        colours = self._sea(xs, ys, height)
        for kind, cells in self._shoals.items():
            near = _spread(cells, _BLURS.get(kind, 0.17), xs, ys)
            self._shoal(Patch(colours, height), kind, near, xs, ys)
        ashore = height > COAST - xs.step
        if ashore.any():
            cover = ramp(height[ashore], COAST - xs.step, COAST + xs.step)[:, None]
            colours[ashore] += (self._ground(xs, ys, height, ashore) - colours[ashore]) * cover
        return Patch(colours, height)

    def _sea(self, xs: Axis, ys: Axis, height: Array) -> Array:
        banks = self._land_nearby(xs, ys, 0.7) + 0.11 * self._noise(xs, ys, 1, 3)
        swell = self._noise(xs, ys, 4, 4, down=11)
        chop = self._noise(xs, ys, 11, 5, down=30)
        shallows = 0.17 + 0.5 * banks + 1.18 * height + 0.022 * swell + 0.014 * chop
        crests = ramp(swell + 0.5 * chop, 0.6, 1.7) * 0.1
        foam = ramp(height + 0.018 * chop, COAST - 0.075, COAST - 0.02) * 0.85
        colours = _SEA(shallows)
        colours += (255 - colours) * np.maximum(crests, foam)[..., None]
        return colours

    def _shoal(self, patch: Patch, kind: Terrain, near: Array, xs: Axis, ys: Axis) -> None:
        """Lays sand, coral, weed or mist over the water. `near` is 1 well inside its squares."""
        (colours, height), here = patch, near > 0.02
        if not here.any():
            return
        near = near[here]
        broad, fine = (self._noise(xs, ys, density, 11 + density)[here] for density in (3, 13))

        def coat(colour: Array, cover: Array) -> None:
            colours[here] += (colour - colours[here]) * cover[:, None]

        if kind is Terrain.BEACH:
            bar = near + (0.16 * self._noise(xs, ys, 1, 13)[here] + 0.1 * broad) * near**0.5
            ripples = 0.045 * np.sin(bar * 17 + broad * 2) + 0.03 * fine
            coat(_SAND(bar * 0.42 + 1.25 * height[here] + ripples), ramp(bar, 0.05, 0.75))
        elif kind is Terrain.REEF:
            heads = near + 0.3 * fine + 0.12 * broad
            coat(_SEA(near * 0 + 0.72), ramp(near, 0.05, 0.6) * 0.8)
            coat(_MIST(near * 0 + 1), ramp(heads, 0.6, 0.8) * near * 0.7)
            coat(_CORAL(ramp(heads, 0.72, 1.4)), ramp(heads, 0.8, 0.88) * ramp(near, 0.3, 0.5))
        elif kind is Terrain.SARGASSO:
            strands = 1 - abs(self._noise(xs, ys, 7, 12)[here] + 0.3 * fine)
            cover = ramp(near + 0.3 * broad * near**0.5, 0.25, 0.6) * (
                0.45 + 0.55 * ramp(strands, 0.4, 0.8)
            )
            coat(_WEED(ramp(strands + 0.2 * fine, 0.2, 1.1)), cover)
        else:
            curls = self._noise(xs, ys, 6, 14) + 0.4 * self._noise(xs, ys, 13, 15)
            billows = np.abs(self._noise(xs, ys, 2.5, 19)) + 0.3 * np.abs(curls)
            sunward = np.sum(np.gradient(billows, xs.step, ys.step), axis=0)[here]
            wisps = self._noise(xs, ys, 1.5, 20, down=7)[here]
            bank = near + (0.3 * billows[here] - 0.17 + 0.14 * wisps) * near**0.4
            lit = 0.5 + 0.25 * billows[here] + 0.2 * np.tanh(0.3 * sunward)
            coat(_MIST(lit), ramp(bank, 0.04, 0.75) * 0.9)

    def _ground(self, xs: Axis, ys: Axis, height: Array, ashore: Array) -> Array:
        inland = ramp(height, 0.6, 0.95)
        leaves = self._noise(xs, ys, 26, 6)
        ridges = 1 - np.abs(self._noise(xs, ys, 2, 7) + 0.3 * self._noise(xs, ys, 6, 8))
        relief = inland * (0.085 + 0.11 * ridges * inland) + 0.008 * leaves * ramp(height, 0.6, 0.7)
        east, south = np.gradient(relief, xs.step, ys.step)
        lit = 1 + 0.5 * np.tanh(0.9 * east[ashore] + 0.75 * south[ashore])  # sun in the north-west
        growth = height[ashore] + 0.05 * leaves[ashore] * ramp(height[ashore], 0.52, 0.66)
        colours = _LAND(growth)
        peaks = ramp(ridges[ashore] * inland[ashore] ** 3, 0.72, 1.25)[:, None]
        colours += (np.array([150, 160, 92]) - colours) * peaks
        colours *= lit[:, None]
        return colours.clip(max=255)

    def _land_nearby(self, xs: Axis, ys: Axis, blur: float) -> Array:
        return _spread(self._land, blur, xs, ys)

    def _noise(self, xs: Axis, ys: Axis, density: float, salt: int, down: float = 0) -> Array:
        """Grain finer than the samples would cost much, and look no different."""
        finest = max(1, round(_GRAIN / xs.step))
        densities = min(density, finest), min(down or density, finest)
        return noise(xs, ys, densities, salt, self._repeat)


def _padded(squares: Array, margin: int, wrap: bool) -> Array:
    across = np.pad(squares, ((margin, margin), (0, 0)), "wrap" if wrap else "edge")
    return np.pad(across, ((0, 0), (margin, margin)), "edge")


def _spread(cells: Array, blur: float, xs: Axis, ys: Axis) -> Array:
    inset = [axis._replace(start=axis.start + _MARGIN) for axis in (xs, ys)]
    return blurred(cells, _FINE, blur, *inset)


def _land_cells(board: Board) -> Array:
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
