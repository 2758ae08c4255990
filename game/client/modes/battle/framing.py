"""Lays the sea out as it is seen from a slant, and moves the camera to keep the ships in view.

A "place" is a point of that picture, in squares, with y upward. Lengths that run north are
shortened by `SLANT`, so the board's `Camera` and its particles can be used as they are.
"""

from collections.abc import Sequence
from math import cos, radians, sin

from pygame import FRect, Rect, Vector2

from game.client.base.hulls import ELEVATION
from game.client.board.camera import Camera
from game.core.grid import Grid
from game.rules.battle.geometry import CIRCLE, SQUARE

SLANT, UPRIGHT = sin(radians(ELEVATION)), cos(radians(ELEVATION))
MARGIN = 3  # squares that are painted beyond an arena's edge

_GRID = Grid(1, 1)
_ROOM = 2.4, 1.25, 1.7  # squares that are wanted beside, below and above a ship
_LEAST_ROOM = 1.0, 0.5, 1.0
_USUAL_SQUARES, _CLOSE_SQUARES = 6.0, 5.0  # to the height of the window, at the nearest
_GLIDE, _ZOOM_OUT, _ZOOM_IN = 0.045, 0.06, 0.018  # shares of the way, in a step


def place(x: float, y: float) -> Vector2:
    """Return the place of a point in the rules' units."""
    return Vector2(x / SQUARE, y / SQUARE * SLANT)


def towards(bearing: float, squares: float = 1) -> Vector2:
    """Return the step between places that goes that far on a bearing in the rules' units."""
    angle = radians(bearing / 10)
    return Vector2(sin(angle) * squares, cos(angle) * squares * SLANT)


def bearing_of(step: Vector2) -> int:
    return round(Vector2(step.x, step.y / SLANT).angle_to((0, 1)) * 10) % CIRCLE


def camera_on(centre: Vector2, pitch: float, area: Rect, room: Rect) -> Camera:
    """Return a camera that fills `area`, and shows a place at the middle of `room`."""
    scale = max(1, round(pitch))
    left, top = room.centerx - centre.x * pitch, room.centery - (_GRID.height - centre.y) * pitch
    whole = area.x, area.y, area.width, area.height
    return Camera(_GRID, whole, scale, round(left), round(top), stretch=pitch / scale)


def _bounds(places: Sequence[Vector2], room: tuple[float, float, float]) -> FRect:
    xs, ys, (beside, below, above) = [p.x for p in places], [p.y for p in places], room
    left, bottom = min(xs) - beside, min(ys) - below
    return FRect(left, bottom, max(xs) + beside - left, max(ys) + above - bottom)


class Framing:
    """Glides after some places, and never lets one of them leave its room on the screen."""

    def __init__(self, arena: Vector2 | None) -> None:
        """`arena` is the place of the far corner, or None on a sea with no edge."""
        self._arena = arena
        self._now: tuple[Vector2, float] | None = None  # the centre, and pixels to a square
        self._before = Vector2(), 1.0
        self._area = self._room = Rect()

    def fit(self, area: Rect, room: Rect) -> None:
        if area != self._area:
            self._now = None
        self._area, self._room = area, room

    def step(self, places: Sequence[Vector2], *, close: bool, still: bool, foot: int = 0) -> None:
        """Move on by a step. `still` shows the whole arena, and `foot` pixels are covered."""
        room = self._room.move_to(height=self._room.height - foot)
        if still and self._arena:
            room, places = self._room, [Vector2(1.9, 0.9), self._arena - Vector2(1.9, 1.3)]
        wanted = _bounds(places, _ROOM)
        nearest = self._area.height / (_CLOSE_SQUARES if close else _USUAL_SQUARES)
        pitch = min(nearest, room.width / wanted.width, room.height / wanted.height)
        centre = Vector2(wanted.center) - Vector2(0, (self._room.centery - room.centery) / pitch)
        if self._now and not (still and self._arena):
            self._before = was, old = self._now
            pitch = old + (pitch - old) * (_ZOOM_OUT if pitch < old else _ZOOM_IN)
            centre = was.lerp(self._off_the_edge(centre, pitch), _GLIDE)
            self._now = self._holding(_bounds(places, _LEAST_ROOM), centre, pitch)
        else:
            self._before = self._now = centre, pitch

    @property
    def ready(self) -> bool:
        return self._now is not None

    def camera(self, blend: float, shake: Vector2) -> Camera:
        assert self._now
        (was, old), (centre, pitch) = self._before, self._now
        centre = was.lerp(centre, blend) + Vector2(-shake.x, shake.y)
        return camera_on(centre, old + (pitch - old) * blend, self._area, self._room)

    def _off_the_edge(self, centre: Vector2, pitch: float) -> Vector2:
        """Return the nearest centre from which the view shows nothing that is not painted."""
        if not self._arena:
            return centre
        painted = FRect((0, 0), self._arena).inflate(2 * MARGIN, 2 * MARGIN * SLANT)
        seen = FRect((0, 0), Vector2(self._area.size) / pitch).move_to(center=centre)
        return Vector2(seen.clamp(painted).center)

    def _holding(self, needed: FRect, centre: Vector2, pitch: float) -> tuple[Vector2, float]:
        """Return the least change of view that has all of `needed` in the room."""
        pitch = min(pitch, self._room.width / needed.width, self._room.height / needed.height)
        seen = FRect((0, 0), Vector2(self._room.size) / pitch).move_to(center=centre)
        return centre + needed.center - needed.clamp(seen).center, pitch
