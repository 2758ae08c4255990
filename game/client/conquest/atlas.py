"""The world at any scale, painted a plate at a time as it comes into view."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from functools import lru_cache
from math import ceil, floor

import pygame
from pygame import Rect, Surface

from game.client.chart.camera import Camera
from game.client.chart.chart import EASEL
from game.client.chart.fields import Axis
from game.client.chart.water import Wavelets
from game.client.conquest.terrain import MARGIN, Cartographer, Dye, Plate
from game.client.ui.style import WOOD
from game.rules.conquest.world import World

_PLATE = 220  # pixels a side, roughly
_OVERVIEW = 420  # pixels across
_CRESTS = 9  # to a plate
_SCREENS_KEPT = 4
_AT_ONCE = 3
_DYED_A_FRAME = 2  # plates; a new colour sweeps over a land, and does not stall the picture
_DEGREE = 4  # squares to each bar of the border

Key = tuple[int, int, int]  # the scale, and the square at its top left
Painted = tuple[Plate, Wavelets]


class Atlas:
    def __init__(self, world: World) -> None:
        self._grid = grid = world.board.grid
        self._painter = Cartographer(world)
        self._scale = max(1, _OVERVIEW // max(grid.width, grid.height))
        sides = (grid.width, grid.height)
        self._overview = self._painter.plate(*(Axis.across(0, n, n * self._scale) for n in sides))
        self._plates: dict[Key, Painted] = {}  # the latest used come last
        self._begun: dict[Key, Future[Painted]] = {}
        self._sketches: dict[Key, tuple[Sequence[Dye], Surface]] = {}  # for plates in view
        self._surveyed: Camera | None = None  # from where nothing is left to paint
        self.sharp = False

    def overview(self, dyes: Sequence[Dye]) -> Surface:
        return self._overview.dyed(dyes)

    def draw(self, screen: Surface, camera: Camera, dyes: Sequence[Dye], time: float) -> None:
        """It makes do with the overview for plates that are not yet painted."""
        area, missing, stale = Rect(camera.area), [], 0
        sketches, self._sketches = self._sketches, {}
        for key in [key for key, work in self._begun.items() if work.done()]:
            self._plates[key] = self._begun.pop(key).result()
        for key, rect in self._cover(camera, area):
            if key in self._plates:
                plate, wavelets = self._plates[key] = self._plates.pop(key)
                stale += not plate.has(dyes)
                screen.blit(plate.picture if stale > _DYED_A_FRAME else plate.dyed(dyes), rect)
                wavelets.draw(screen, time, rect.topleft)
            else:
                missing.append((key, rect))
                if key not in sketches or sketches[key][0] is not dyes:
                    sketches[key] = dyes, self._sketch(key, rect.size, dyes)
                self._sketches[key] = sketches[key]
                screen.blit(sketches[key][1], rect)
        _draw_border(screen, camera)
        self.sharp = not missing and stale <= _DYED_A_FRAME
        if missing or camera != self._surveyed:
            self._paint_ahead(camera, missing, dyes)

    def _paint_ahead(
        self, camera: Camera, missing: list[tuple[Key, Rect]], dyes: Sequence[Dye]
    ) -> None:
        """What is in view first, and then what is just out of it."""
        area = Rect(camera.area)
        near = self._cover(camera, area.inflate(2 * _PLATE, 2 * _PLATE))
        wanted = missing or [each for each in near if each[0] not in self._plates]
        self._surveyed = None if wanted else camera
        wanted.sort(key=lambda each: pygame.Vector2(area.center).distance_to(each[1].center))
        for key, rect in wanted:
            if key not in self._begun and len(self._begun) < _AT_ONCE:
                self._begun[key] = EASEL.submit(self._paint, key, rect, dyes)
        while len(self._plates) > _SCREENS_KEPT * (area.width // _PLATE + 3) * (
            area.height // _PLATE + 3
        ):
            del self._plates[next(iter(self._plates))]

    def _cover(self, camera: Camera, area: Rect) -> Iterator[tuple[Key, Rect]]:
        """A wrapped world's last column of plates is narrower, so that the next lap fits."""
        scale, width = camera.scale, self._grid.width
        side = max(1, _PLATE // scale)
        first, last = (
            floor((area.left - camera.left) / scale),
            ceil((area.right - camera.left) / scale),
        )
        top, bottom = (
            floor((area.top - camera.top) / scale),
            ceil((area.bottom - camera.top) / scale),
        )
        x = first - (first % width if self._grid.wrap else first) % side
        while x < last:
            column = x % width if self._grid.wrap else x
            across = min(side, width - column) if self._grid.wrap else side
            for y in range(top - top % side, bottom, side):
                corner = (camera.left + x * scale, camera.top + y * scale)
                yield (scale, column, y), Rect(corner, (across * scale, side * scale))
            x += across

    def _paint(self, key: Key, rect: Rect, dyes: Sequence[Dye]) -> Painted:
        scale, x, y = key
        camera = Camera(self._grid, (0, 0, *rect.size), scale, -x * scale, -y * scale)
        plate = self._painter.plate(*camera.axes(Rect(camera.area)))
        crests = _CRESTS * camera.board_rect.contains(camera.area)
        plate.dyed(dyes)
        return plate, Wavelets(self._painter, camera, crests, abs(x * 1009 + y))

    def _sketch(self, key: Key, size: tuple[int, int], dyes: Sequence[Dye]) -> Surface:
        (_, x, y), overview, zoom = key, self.overview(dyes), key[0] / self._scale
        part = Rect(x * self._scale, y * self._scale, size[0] / zoom, size[1] / zoom)
        sketch = Surface(size, depth=32)
        sketch.fill(MARGIN)
        if seen := part.clip(overview.get_rect()):
            picture = pygame.transform.scale_by(overview.subsurface(seen), zoom)
            sketch.blit(picture, ((seen.x - part.x) * zoom, (seen.y - part.y) * zoom))
        return sketch


def _draw_border(screen: Surface, camera: Camera) -> None:
    """Barred, as on an old chart. A wrapped world has one only at the poles."""
    area, board, bar = Rect(camera.area), camera.board_rect, _DEGREE * camera.scale
    band = min(camera.scale, area.height // 80)
    if camera.grid.wrap:
        board = board.move_to(width=area.width + 8 * band, centerx=area.centerx)
    outer = board.inflate(2 * band, 2 * band)
    first = max(outer.left, area.left) - (max(outer.left, area.left) - camera.left) % (2 * bar)
    bars = [
        *(
            Rect(x, y, bar, band)
            for x in range(first, area.right, 2 * bar)
            for y in (outer.top, board.bottom)
        ),
        *(
            Rect(x, y, band, bar)
            for y in range(board.top, board.bottom, 2 * bar)
            for x in (outer.left, board.right)
        ),
    ]
    for each in bars:
        screen.fill(WOOD, each.clip(outer).clip(area))
    for frame in (board.inflate(2, 2), outer, outer.inflate(band, band)):
        pygame.draw.rect(screen, WOOD, frame, max(1, band // 5))


@lru_cache(maxsize=2)
def atlas_of(world: World) -> Atlas:
    return Atlas(world)
