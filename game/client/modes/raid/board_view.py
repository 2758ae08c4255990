"""Draws the board: the chart, the marks on it, and the ships."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.client.app.mode_spec import Preview
from game.client.board import camera_buttons, markers
from game.client.board.camera import middle, outline
from game.client.board.piece_view import PieceView
from game.client.board.renderer import Chart
from game.client.board.ship_sprite import ShipSprite
from game.client.modes.raid import looks
from game.client.modes.raid.ship_animations import RaidAnimator
from game.client.ui.style import CREAM
from game.core.grid import Square
from game.rules.raid.actions import Move
from game.rules.raid.state import State
from game.rules.raid.waters import Waters

_CORNERS = {  # of a ship's square, to the right and down, in the order that each badge tries them
    "range": ((1, 1), (-1, 1), (1, -1), (-1, -1)),
    "warning": ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    "harbour": ((-1, 1), (1, 1), (-1, -1), (1, -1)),
}
_SPILLS = ((0, 0.2, 0.4), (0.55,), (0.7,))  # shares of a badge that may lie outside her square


class Marks(NamedTuple):
    last_move: Move | None = None
    ready: tuple[Square, ...] = ()
    selected: Square | None = None
    pointed: Square | None = None
    cursor: Square | None = None
    safe: tuple[Square, ...] = ()
    risky: tuple[Square, ...] = ()
    targets: tuple[Square, ...] = ()
    answered: tuple[Square, ...] = ()  # targets on whose square she could then be taken
    threatened: tuple[Square, ...] = ()
    covered: tuple[Square, ...] = ()
    covered_by_foe: bool = False  # of the side that has the move
    threats: tuple[Move, ...] = ()
    hint: Move | None = None


class BoardView(PieceView):
    chart: Chart

    def __init__(
        self, waters: Waters, area: Rect, margin: int, size: int, ruled: bool = True
    ) -> None:
        self.waters = waters
        whole = camera_buttons.whole_view(waters.board.grid, area, margin, size / 16 * ruled)
        super().__init__(Chart(waters.board, whole, size, ruled=ruled), size)
        self._guarded = [square for square in waters.to_port if waters.under_guns(square)]
        self._guarded_edges = outline(whole.grid, self._guarded, waters.sea)

    def draw_places(self, screen: Surface, time: float) -> None:
        scale = self.camera.scale
        self.chart.draw(screen, time)
        self.camera.stamp(screen, markers.hatching(scale), *self._guarded)
        for edge in self._guarded_edges:
            start, end = map(self.camera.pixel, edge)
            pygame.draw.line(screen, "#f3dc98", start, end, max(1, scale // 36))
        for side, square in self.waters.starts.items():
            self.camera.stamp(screen, markers.harbour(scale, looks.COLOURS[side]), square)
        self.camera.stamp(screen, markers.port(scale), self.waters.port)

    def draw(
        self, screen: Surface, animator: RaidAnimator, marks: Marks, time: float, blend: float
    ) -> None:
        screen.set_clip(self.camera.area)
        self.begin()
        self.draw_places(screen, time)
        self._draw_marks(screen, marks)
        add_labels = partial(self._add_labels, animator, marks)
        hint = (marks.hint.origin, marks.hint.to) if marks.hint else None
        self.draw_pieces(screen, animator, add_labels, time, blend, hint)
        screen.set_clip(None)

    def _draw_marks(self, screen: Surface, marks: Marks) -> None:
        scale, stamp = self.camera.scale, self.camera.stamp
        guns = (
            markers.threat(scale * 0.4) if marks.covered_by_foe else markers.in_range(scale * 0.26)
        )
        stamp(screen, guns, *marks.covered)
        if marks.last_move:
            self._draw_track(screen, marks.last_move)
        # In a crowd a warning lies between ships, and this says whose it is.
        stamp(screen, markers.frame(scale, markers.ALARM, 70), *marks.threatened)
        stamp(screen, markers.halo(scale * 1.08), *{*marks.ready, marks.selected}, offset=(0, 0.18))
        stamp(screen, markers.frame(scale, CREAM, 24), marks.pointed)
        stamp(screen, markers.brackets(scale * 1.06), marks.selected)
        stamp(screen, markers.crosshair(scale * 1.25), *marks.targets)
        stamp(screen, markers.dot(scale * 0.24), *marks.safe)
        stamp(screen, markers.diamond(scale * 0.38), *marks.risky)
        for threat in marks.threats:
            self.draw_arrow(screen, threat.origin, threat.to, markers.ALARM)
        stamp(screen, markers.frame(scale * 1.1, "white", 0), marks.cursor)

    def _add_labels(self, animator: RaidAnimator, marks: Marks) -> None:
        """Add the warnings, then every ship's range, then the flags of harbour, then the names."""
        side = min(self.camera.scale * 0.3, self.size * 1.8)
        afloat = [
            (square, ship, sprite)
            for square, (ship, sprite) in animator.afloat.items()
            if sprite in self.ship_rects and not sprite.sunk
        ]
        for square, _, sprite in afloat:
            if square in marks.threatened:
                self._add_badge("warning", markers.alarm(side * 1.1), sprite)
            elif square in marks.answered:
                self._add_badge("warning", markers.diamond(side * 1.1), sprite)
        for _, ship, sprite in afloat:
            if ship.range:
                badge = markers.badge(side, looks.COLOURS[ship.side], ship.range)
                self._add_badge("range", badge, sprite)
        for _, ship, sprite in afloat:
            if not ship.at_sea:
                flag = markers.badge(side * 0.85, markers.IN_HARBOUR, None)
                self._add_badge("harbour", flag, sprite)
        for picture, rect in self.chart.names:
            self.add_place_name(picture, rect)

    def _add_badge(self, kind: str, picture: Surface, sprite: ShipSprite) -> None:
        """Add a badge in a corner of the ship's own square, if one is free."""
        centre, inset = self.camera.pixel(sprite.place), (self.camera.pitch - picture.width) / 2
        spots = [
            picture.get_rect(center=centre + Vector2(corner) * (inset + spill * picture.width))
            for spills in _SPILLS
            for corner in _CORNERS[kind]
            for spill in spills
        ]
        self.labels.add((kind, sprite), picture, self.ship_rects[sprite], preferred=spots, rings=4)

    def _draw_track(self, screen: Surface, move: Move) -> None:
        start, end = (self.camera.pixel(middle(square)) for square in (move.origin, move.to))
        scale = self.camera.scale
        if move.origin in self.waters.starts.values():  # the flag there marks it well enough
            start = start.lerp(end, 0.4)
        else:
            pygame.draw.aacircle(screen, CREAM, start, scale * 0.09, max(1, scale // 36))
        self.camera.stamp(screen, markers.frame(scale * 0.96, "#a9dcff", 46), move.to)
        steps = round(start.distance_to(end) / scale * 6)
        for step in range(1, steps - 1):
            pygame.draw.aacircle(
                screen, CREAM, start.lerp(end, step / steps), max(1, scale * 0.026)
            )


def preview(state: State, frame: Rect, size: int) -> Preview:
    view = BoardView(state.waters, frame, frame.height // 24, size, ruled=False)

    def draw(screen: Surface, time: float) -> None:
        view.draw_places(screen, time)
        screen.fblits(view.chart.names)

    return draw
