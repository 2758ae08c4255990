"""Panning and zooming: by drag, wheel and minimap, and gliding to where things happen."""

from pygame import Rect, Vector2

from game.client.chart.camera import Camera, nearest
from game.core.grid import Grid

_SCALES = (15, 21, 29, 40, 56)  # design units a square, after the one that shows it all
_CLOSE = 29
_SLOP = 7  # design units that a click may slip without becoming a drag
_GLIDE = 0.16  # of the way, each step


class Spyglass:
    def __init__(self, grid: Grid, area: Rect, unit: float) -> None:
        """It begins with the whole board in view."""
        self.minimap = Rect()
        self.recap = Rect()
        self.dragging = False
        self.following = True  # until the player takes hold of it
        self._goal: Vector2 | None = None
        self._grip: tuple[tuple[int, int], Vector2] | None = None
        self._vantages: dict[int, tuple[Vector2, int]] = {}  # by seat
        self._frame(grid, area, unit)

    def _frame(self, grid: Grid, area: Rect, unit: float) -> None:
        fitting = Camera.fitting(grid, area, 0)
        # A wrapped world goes round once across the view.
        whole = max(fitting.scale, area.width // grid.width * grid.wrap)
        closer = (round(scale * unit) for scale in _SCALES)
        self._scales = [whole, *(scale for scale in closer if scale > whole * 1.2)]
        self._area, self._unit = area, unit
        self.camera = fitting.pinning(Vector2(grid.width, grid.height) / 2, area.center, whole)

    def resize(self, area: Rect, unit: float) -> None:
        centre, level = self.camera.centre, self.level
        self._frame(self.camera.grid, area, unit)
        self.look(centre, level)

    def remember(self, seat: int) -> None:
        self._vantages[seat] = self.camera.centre, self.level

    def recall(self, seat: int, home: Vector2) -> None:
        """Where that player last gave an order, or else close on its home."""
        close = min(self._scales, key=lambda scale: abs(scale - _CLOSE * self._unit))
        self.look(*self._vantages.get(seat, (home, self._scales.index(close))))
        self.following = True

    @property
    def level(self) -> int:
        return self._scales.index(self.camera.scale)

    @property
    def gliding(self) -> bool:
        return self._goal is not None

    def look(self, place: Vector2, level: int | None = None) -> None:
        scale = (
            self.camera.scale if level is None else self._scales[min(level, len(self._scales) - 1)]
        )
        self.camera, self._goal = self.camera.pinning(place, self._area.center, scale), None

    def shows_clearly(self, place: Vector2, margin: float) -> bool:
        """Whether it is that many squares inside the view, and nothing lies over it."""
        spot = Rect(0, 0, *[3 * self.camera.scale] * 2).move_to(center=self.camera.pixel(place))
        return self.camera.shows(place, -margin) and not spot.collideobjects(
            [self.minimap, self.recap]
        )

    def bring_into_view(self, place: Vector2, margin: float) -> None:
        if not self.shows_clearly(place, margin):
            self._goal = place

    def step(self, *, at_once: bool) -> None:
        if (goal := self._goal) is not None:
            before, centre = self.camera, self.camera.centre
            self.look(centre.lerp(nearest(before.grid, centre, goal), 1 if at_once else _GLIDE))
            self._goal = None if self.camera == before else goal

    def zoom(self, steps: int, pixel: tuple[int, int] | None = None) -> None:
        """What is under that pixel stays there."""
        about, level = (
            pixel or self._area.center,
            max(0, min(len(self._scales) - 1, self.level + steps)),
        )
        self.camera = self.camera.pinning(self.camera.place_at(about), about, self._scales[level])
        self._goal = None

    def press(self, pixel: tuple[int, int]) -> None:
        self._grip = pixel, self.camera.place_at(pixel)
        self.dragging = self.minimap.collidepoint(pixel)
        self.drag(pixel)

    def drag(self, pixel: tuple[int, int]) -> None:
        if not self._grip or min(pixel) < 0:
            return
        start, place = self._grip
        self.dragging |= Vector2(start).distance_to(pixel) > _SLOP * self._unit
        self.following &= not self.dragging
        if self.minimap.collidepoint(start):
            grid, box = self.camera.grid, self.minimap
            across, up = (pixel[0] - box.x) / box.width, (box.bottom - pixel[1]) / box.height
            self.look(Vector2(across * grid.width, up * grid.height))
        elif self.dragging:
            self.camera, self._goal = self.camera.pinning(place, pixel, self.camera.scale), None

    def release(self) -> tuple[int, int] | None:
        """Where it was pressed, if that was a click after all."""
        grip, dragged, self._grip, self.dragging = self._grip, self.dragging, None, False
        return grip[0] if grip and not dragged else None
