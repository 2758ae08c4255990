"""Moves a board's camera: between zoom levels, by hand, and to frame what is happening."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from math import log

from pygame import Rect, Vector2

from game.client.base.clock import eased, over
from game.client.board.camera import Camera, nearest

_ZOOM_STEP = 2**0.5
_LEAST_STEP = 1.18  # a level any nearer to the whole board is not worth a click of the wheel
_OVERSHOOT = 0.2  # of the view that the player may pull past the board's edge
_ZOOM_SECONDS = 0.16
_GLIDE_SECONDS = 0.4, 0.75  # for the shortest automatic move, and the longest
_FURTHEST_GLIDE = 1.1  # views; a cut is easier on the eye than a faster pan
_CUT_SECONDS = 0.2  # in which the chart at the far end begins to be painted
_CLEARANCE = 1.1, 44  # kept round a framed place, in squares and at least in design units


class Zoom(Enum):
    """Says how near the camera should be to what it frames, if all of that fits."""

    CLOSE = auto()  # near enough for a ship to fill the eye
    SAME = auto()
    PLAYERS = auto()  # the level that the player last chose


class CameraController:
    """Holds the camera, and the goal that it is gliding to.

    Level 0 shows the whole board. `CameraInput` makes the player's moves, and scenes call `frame`.
    """

    def __init__(self, whole: Camera, close_scale: float, unit: float = 1) -> None:
        """Begin with the whole board. `close_scale` is `Zoom.CLOSE`, in design units a square."""
        self.covered: list[Rect] = []  # parts of the view that buttons and cards lie over
        self.held = False  # the player has moved it, so scenes leave it alone
        self.instant = False  # for reduced motion
        self.on_cut: Callable[[], None] = lambda: None
        self.automatic = False  # the present move is not the player's
        self._close_scale = close_scale
        self._players_level = 0
        self._path: Iterator[Camera] = iter(())
        self._fit(whole, unit)

    def _fit(self, whole: Camera, unit: float) -> None:
        close = self._close_scale * unit
        closer = [round(close * _ZOOM_STEP**step) for step in range(-12, 2)]
        closer = sorted({scale for scale in closer if scale > whole.scale * _LEAST_STEP})
        self._scales = [whole.scale, *(closer or [round(whole.scale * _ZOOM_STEP) + 1])]
        self._area, self._unit = Rect(whole.area), unit
        self.whole = self.camera = self.goal = whole
        self._overview = whole  # level 0, with a wrapped board turned as the player left it

    def resize(self, whole: Camera, unit: float) -> None:
        """Fit a new window, and go on looking at the same place."""
        centre, level = self.goal.centre, self.level
        self._fit(whole, unit)
        self._players_level = min(self._players_level, self.closest_level)
        self._jump(self._centred(centre, min(level, self.closest_level)))

    @property
    def level(self) -> int:
        """Return the zoom level that the camera is at, or on its way to."""
        return self._scales.index(self.goal.scale)

    @property
    def closest_level(self) -> int:
        return len(self._scales) - 1

    def level_for(self, scale: float) -> int:
        """Return the level that is nearest to that many design units a square."""
        wanted = scale * self._unit
        return self._scales.index(min(self._scales, key=lambda each: abs(log(each / wanted))))

    @property
    def moving(self) -> bool:
        return self.camera != self.goal

    @property
    def can_pan(self) -> bool:
        return self.level > 0 or self.whole.wraps

    def update(self) -> None:
        """Advance a glide by one step."""
        if self.moving:
            self.camera = next(self._path, self.goal)

    def finish(self) -> None:
        """End a glide at its goal."""
        self._jump(self.goal)

    # The player's moves.

    def zoom(self, steps: int, pixel: tuple[int, int] | None = None) -> None:
        """Zoom in by that many levels, or out, keeping what is under the pixel where it is."""
        about = pixel or self._area.center
        level = max(0, min(self.closest_level, self.level + steps))
        goal = self.camera.pinned(self.camera.place_at(about), about, self._scales[level])
        self._players_level, self.held, self.automatic = level, True, False
        self._glide(self._limited(goal, _OVERSHOOT), _ZOOM_SECONDS, lambda t: t * (2 - t))
        self._note_overview()

    def show_whole(self) -> None:
        self._players_level, self.held, self.automatic = 0, True, False
        self._glide(self.whole, _GLIDE_SECONDS[0], eased)
        self._note_overview()

    def pin(self, place: Vector2, pixel: tuple[float, float]) -> None:
        """Put a place at a pixel, or as near as the board's edges allow, and stop any glide."""
        self.held, self.automatic = True, False
        self._jump(self._limited(self.camera.pinned(place, pixel, self.camera.scale), _OVERSHOOT))
        self._note_overview()

    def pan(self, pixels: Vector2) -> None:
        """Move the view right and down by that many pixels."""
        if not self.automatic:
            self.finish()  # or a pan would cut the player's own zoom short
        self.pin(self.camera.centre, (self._area.centerx - pixels.x, self._area.centery - pixels.y))

    def _note_overview(self) -> None:
        if not self.level:
            self._overview = self.goal

    # Automatic moves.

    @property
    def players_view(self) -> tuple[Vector2, int]:
        """Return the centre of the view and the level that the player last chose, for `look`."""
        return self.goal.centre, self._players_level

    def limit_players_level(self, level: int) -> None:
        """Count that level as the player's choice, if it shows more than the one they chose."""
        self._players_level = min(self._players_level, level)

    def look(self, centre: Vector2, level: int) -> None:
        """Go to a view, and count its level as the player's choice."""
        self._players_level = min(level, self.closest_level)
        self._go(self._centred(centre, self._players_level) if level else self._overview)

    def frame(self, places: Sequence[Vector2], zoom: Zoom = Zoom.SAME, lead: float = 0) -> None:
        """Bring all those places into clear view, zooming out further if they need the room.

        The camera stays where it is if they are clear already, so that it moves seldom. `lead`,
        from 0 to 1, moves the centre of the view towards the last place.
        """
        levels = {
            Zoom.CLOSE: max(self.level_for(self._close_scale), self._players_level),
            Zoom.SAME: self.level,
            Zoom.PLAYERS: self._players_level,
        }
        places = [nearest(self.whole.grid, places[0], place) for place in places]
        views = (
            view for n in range(levels[zoom], -1, -1) for view in self._views_of(places, n, lead)
        )
        clear = (view for view in views if self._shows_clearly(view, places))
        self._go(next(clear, None) or (self._overview if self.level else self.goal))

    def shows(self, place: Vector2) -> bool:
        """Return whether a place will be in view, with nothing lying over it."""
        pixel = self.goal.pixel(place)
        return self.goal.shows(place, -0.4) and not any(r.collidepoint(pixel) for r in self.covered)

    def _shows_clearly(self, view: Camera, places: Sequence[Vector2]) -> bool:
        """Return whether every place has room round it, inside the view and clear of any cover."""
        whole = view.scale == self.whole.scale
        side = view.scale if whole else 2 * self._clearance(view.scale)
        spots = [Rect(0, 0, side, side).move_to(center=view.pixel(place)) for place in places]
        inside = all(map(self._area.inflate(4, 4).contains, spots))
        return inside and all(spot.collidelist(self.covered) < 0 for spot in spots)

    def _clearance(self, scale: int) -> float:
        return max(_CLEARANCE[0] * scale, _CLEARANCE[1] * self._unit)

    def _views_of(self, places: Sequence[Vector2], level: int, lead: float) -> Iterator[Camera]:
        """Yield views at one level that might show the places, with the best first."""
        if level == self.level:
            yield self.goal
        elif not level:
            yield self._overview
        if not places:
            yield self._centred(self.goal.centre, level)
            return
        xs, ys = zip(*places, strict=True)
        centre = Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
        yield self._centred(centre.lerp(places[-1], lead), level)
        yield self._centred(centre, level)
        beside_covers = [room for cover in self.covered for room in _beside(self._area, cover)]
        for room in (self._area, *beside_covers):
            view = self.goal.pinned(centre, room.center, self._scales[level])
            yield self._limited(view, _OVERSHOOT)

    def _centred(self, place: Vector2, level: int) -> Camera:
        scale = self._scales[level]
        view = self.whole.pinned(place, self._area.center, scale)
        return self._limited(view, self._clearance(scale) / min(self._area.size))

    def _limited(self, view: Camera, overshoot: float) -> Camera:
        """Return the nearest view that shows at most that share of itself beyond the board."""
        area, board = self._area, view.board_rect

        def limit(start: int, length: int, low: int, high: int) -> int:
            spare, centred = (high - low) * overshoot, (low + high - length) / 2
            least, most = min(centred, high - length - spare), max(centred, low + spare)
            return round(max(least, min(most, start)))

        left = limit(view.left, board.width, area.left, area.right)
        top = limit(view.top, board.height, area.top, area.bottom)
        if view.scale == self.whole.scale:
            left, top = self.whole.left, self.whole.top
        return view._replace(left=view.left if view.wraps else left, top=top)

    def _go(self, goal: Camera) -> None:
        """Start an automatic move, whose length depends on how far it goes."""
        goal = self._short_way(goal)
        if goal == self.goal:
            return
        self.automatic = True
        squares = goal.centre.distance_to(self.camera.centre)
        views = squares * min(goal.scale, self.camera.scale) / self._area.width
        if views > _FURTHEST_GLIDE and not self.instant:
            self.goal, self._path = goal, self._cut(self.camera)
        else:
            effort = min(1, views + abs(log(goal.scale / self.camera.pitch)) / 3)
            shortest, longest = _GLIDE_SECONDS
            self._glide(goal, shortest + (longest - shortest) * effort, eased)

    def _cut(self, start: Camera) -> Iterator[Camera]:
        for _ in over(_CUT_SECONDS):
            yield start
        self.on_cut()

    def _glide(self, goal: Camera, seconds: float, easing: Callable[[float], float]) -> None:
        start, goal = self.camera, self._short_way(goal)
        self.goal = goal
        self._path = (self._between(start, goal, easing(t)) for t in over(seconds) if t < 1)
        if self.instant:
            self.finish()

    def _jump(self, goal: Camera) -> None:
        self.camera = self.goal = goal

    def _short_way(self, goal: Camera) -> Camera:
        """Return the same view of a wrapped board, on the lap that is nearest to the camera."""
        if not goal.wraps:
            return goal
        laps = round((goal.centre.x - self.camera.centre.x) / goal.grid.width)
        return goal._replace(left=goal.left + laps * goal.grid.width * goal.scale)

    def _between(self, start: Camera, end: Camera, share: float) -> Camera:
        """Blend two views so that a point which both show at the same pixel stays there."""
        corner = Vector2(start.left, start.top).lerp((end.left, end.top), share)
        pitch = start.pitch + (end.pitch - start.pitch) * share
        # Levels in between are passed over, since each would need its own pictures.
        scale = min(start.scale, end.scale, key=lambda scale: abs(log(scale / pitch)))
        return end._replace(
            scale=scale, left=round(corner.x), top=round(corner.y), stretch=pitch / scale
        )


def _beside(area: Rect, cover: Rect) -> tuple[Rect, Rect]:
    """Return the larger part of the area to one side of a cover, and above or below it."""
    across, down = area.copy(), area.copy()
    if cover.centerx < area.centerx:
        across.left, across.width = cover.right, area.right - cover.right
    else:
        across.width = cover.left - area.left
    if cover.centery < area.centery:
        down.top, down.height = cover.bottom, area.bottom - cover.bottom
    else:
        down.height = cover.top - area.top
    return across, down
