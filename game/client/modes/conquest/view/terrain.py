"""Paints the world's tiles: borders, polar ice, and the layer that shows each land's owner."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.client.base.noise import Array, Axis, Gradient, blurred, ramp
from game.client.board.painter import COAST
from game.client.board.terrain_patch import Patch
from game.client.board.tiles import TilePainter, Tint
from game.client.modes.conquest.view.landscape import WorldPainter
from game.rules.conquest.world import World

_ICE = Gradient((0.0, "#6f9dbb"), (0.45, "#b0cddd"), (1.0, "#eaf3f7"))
_PALE = (250, 243, 220)
_BORDER, _CONTINENTS_BORDER = (46, 34, 22), (255, 248, 222)
_COLD_WATER = (120, 190, 215)
_GRID_LINES = 0.15
_OFFING = 2  # squares of sea that count as part of a land, so that its whole coast is tinted
_SOFT = 0.5  # squares over which a border's corners are rounded
_SAMPLE_STEPS = 1 / 40, 1 / 8  # squares to a pixel, from close up and from afar
# Each of these is for those two steps. From afar, the owner matters more and the terrain less.
_WASH = 0.07, 0.17  # the opacity of an owner's colour, all over a land
_BAND = 0.15, 0.4  # the width of its solid border, in squares
_GLOW = 0.9, 1.4  # and of the glow inside that
_HAZE = 0.03, 0.13  # how far the ground is paled, so that it does not vie with the pieces


class OwnerLayer:
    """Colours the lands on one tile: a light wash inside, and a strong band along the edges.

    Each pixel has its own land and the nearest other one. The band runs along every coast, and
    between two lands only where their owners differ.
    """

    def __init__(self, lands: Array, others: Array, inner: Array, outer: Array) -> None:
        """`inner` is each pixel's opacity if the two lands share an owner, and `outer` if not."""
        stride = int(others.max()) + 1
        codes = lands.T.astype(np.int32) * stride + others.T
        present = np.flatnonzero(np.bincount(codes.ravel()))
        self._pairs = [divmod(code, stride) for code in present.tolist()]
        self._pair = np.searchsorted(present, codes).astype(np.min_scalar_type(len(present)))
        self._inner, self._outer = ((a.T * 255).astype(np.uint8, order="C") for a in (inner, outer))
        self.regions = sorted({land for pair in self._pairs for land in pair})
        self.size_in_bytes = self._pair.nbytes + 2 * self._inner.nbytes

    def draw(self, picture: Surface, tints: Sequence[Tint]) -> None:
        pairs = [(tints[land], tints[other]) for land, other in self._pairs]
        colours = [(*tint.colour[::-1], round(255 * tint.strength)) for tint, _ in pairs]
        borders = np.array([tint.owner != other.owner for tint, other in pairs])
        index = self._pair.astype(np.intp)
        pixels = np.array(colours, np.uint8).view(np.uint32).ravel().take(index)
        alpha = pixels.view(np.uint8)[:, 3::4]
        opacity = np.where(borders.take(index), self._outer, self._inner)
        alpha[:] = opacity.astype(np.uint16) * alpha >> 8
        picture.blit(pygame.image.frombuffer(pixels.data, picture.size, "BGRA"))


class WorldTilePainter(TilePainter):
    """Adds borders and polar ice. Its regions are the lands, and one more for land of no name."""

    def __init__(self, world: World) -> None:
        grid = world.board.grid
        self._nowhere = len(world.lands)
        self._lands = _land_numbers(world, self._nowhere)
        continents = (-1 if land.continent is None else land.continent for land in world.lands)
        self._continents = np.array([*continents, -1])
        on_mainland = np.array([*(bool(land.borders) for land in world.lands), False])
        painter = WorldPainter(
            world.board, np.where(on_mainland, self._continents, -1)[self._lands]
        )
        super().__init__(
            painter, grid, world.board.scenery, grid_lines=_GRID_LINES, wraps=grid.wrap
        )

    def paint_over(self, patch: Patch, xs: Axis, ys: Axis) -> OwnerLayer | None:
        super().paint_over(patch, xs, ys)
        beyond = self.beyond_edge(xs, ys)
        if self.wraps and beyond.max() > 0:
            self._draw_ice(patch, beyond, xs, ys)
        height = patch.height
        cover = ramp(height, COAST - xs.step, COAST + xs.step) * (beyond < 0)
        if not cover.any():
            return None
        lands, others, to_border = self._nearest_lands(xs, ys)
        # Near a straight shore, the height is the normal distribution's integral.
        to_coast = 0.43 * (np.arctanh(np.clip(2 * height - 1, -0.99, 0.99)) + 0.1) + ramp(
            height, 0.93, 1
        )
        pixel = min(xs.step, 0.14)
        # Between continents runs a pale road with dark edges, which no owner's colour covers.
        road = (self._continents[lands] != self._continents[others]) * max(1.1 * pixel, 0.07)
        line = np.maximum(
            ramp((to_border - road) / pixel, 1.2, 0.45), ramp(to_coast / pixel, 1.4, 0.4) * 0.9
        )
        wash, band, glow, haze = (
            float(np.interp(xs.step, _SAMPLE_STEPS, each)) for each in (_WASH, _BAND, _GLOW, _HAZE)
        )
        # A glow on dark ground would be muddy.
        verge = ramp(np.minimum(to_coast, to_border), glow, 0)
        patch.coat(_PALE, (haze + 0.3 * verge) * cover)
        patch.coat(_BORDER, 0.78 * line * cover)
        paved = ramp((to_border - road) / pixel, 0.3, -0.4) * (road > 0) * cover
        patch.coat(_CONTINENTS_BORDER, paved)

        def opacity(distance: Array) -> Array:
            inside = wash + (0.85 - wash) * ramp(distance, glow, 0) ** 2
            solid = ramp(distance, band + pixel / 2, band - pixel / 2)
            both: Array = np.maximum(inside, solid) * cover * (1 - 0.85 * line) * (1 - paved)
            return both

        return OwnerLayer(
            lands, others, opacity(to_coast), opacity(np.minimum(to_coast, to_border - road))
        )

    def _draw_ice(self, patch: Patch, beyond: Array, xs: Axis, ys: Axis) -> None:
        """Close a wrapped world at its poles with floes, and then an ice sheet."""
        at, height = self.painter.sampler(xs, ys), patch.height
        broad = at.noise(0.125, 21) + 0.45 * at.noise(0.5, 22)
        fine = at.noise(1.5, 23) + 0.4 * at.noise(4, 24)
        inland = beyond - 1.6 + 0.9 * broad + 0.3 * fine
        floes = fine - 1.25 + 1.15 * ramp(inland, -5, 0)
        frozen = np.maximum(inland, 0.6 * floes) - 3 * ramp(beyond, 0.5, 0)
        frozen = np.maximum(frozen, np.minimum(height - COAST, beyond - 0.6 + 0.4 * fine))
        patch.coat(_COLD_WATER, ramp(frozen, -1.2, 0) * 0.35 * (beyond > 0))
        hills = 0.12 * fine - 3 * np.abs(broad) - 0.7 * np.abs(at.noise(0.75, 25))
        relief = 0.5 * ramp(frozen, 0, 0.5) + ramp(inland, 0, 3) * hills
        shade = 0.6 + 0.36 * at.light(relief) - 0.25 * ramp(inland, 0, 10)
        patch.coat(_ICE(shade), ramp(frozen, 0, 1.5 * at.step) * (beyond > 0))
        height[beyond > 0] = -1  # so that there is neither surf nor wavelet

    def _nearest_lands(self, xs: Axis, ys: Axis) -> tuple[Array, Array, Array]:
        """Return each sample's land, the next nearest, and roughly how many squares off that is."""
        columns, rows = (np.arange(int(a.start) - 2, int(a.values()[-1]) + 3) for a in (xs, ys))
        near = self._lands.take(columns, 0, mode="clip").take(rows, 1, mode="clip")
        at = self.painter.sampler(xs, ys)
        wobble = 0.25 * at.noise(1.5, 14) + 0.09 * at.noise(5, 15)
        best, second = np.zeros_like(wobble), np.zeros_like(wobble)
        first, runner_up = (np.full(wobble.shape, self._nowhere, np.int16) for _ in range(2))
        for land in sorted(set(near.ravel().tolist())):  # `np.unique` is slow to load
            field = blurred((self._lands == land).astype(np.float32), 1, _SOFT, xs, ys)
            field *= np.exp(wobble * float(np.sin(land * 2.4)))
            field *= 0.3 if land == self._nowhere else 1
            wins, places = field > best, field > second
            runner_up = np.where(wins, first, np.where(places, land, runner_up))
            second = np.maximum(second, np.minimum(best, field))
            first, best = np.where(wins, land, first), np.maximum(best, field)
        lead = np.where(runner_up == self._nowhere, 1, (best - second) / (best + second + 1e-6))
        return first, runner_up, np.arctanh(np.minimum(lead, 0.99)) * _SOFT * 1.1


def _land_numbers(world: World, nowhere: int) -> Array:
    """Return the land that each square belongs to, counting from the board's top left corner."""
    board = world.board
    lands = np.full((board.grid.width, board.grid.height), nowhere)
    for square, land in world.land_at.items():
        lands[square.x, board.grid.height - 1 - square.y] = land
    wet = np.array([[sign != "#" for sign in row] for row in board.rows]).T
    for _ in range(_OFFING):
        wide = np.pad(lands, 1, constant_values=nowhere)
        for beside in (wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]):
            np.copyto(lands, beside, where=wet & (lands == nowhere))
    return lands


@lru_cache(maxsize=2)
def painter_of(world: World) -> WorldTilePainter:
    """Return the same painter for the same world, so that its tiles are painted only once."""
    return WorldTilePainter(world)
