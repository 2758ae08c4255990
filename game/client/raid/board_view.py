"""Draws the board: the chart, the marks on it, and the ships."""

from collections.abc import Sequence
from math import sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.client.catalogue import Preview
from game.client.chart import signs
from game.client.chart.camera import Camera, middle
from game.client.chart.chart import Chart
from game.client.raid import looks
from game.client.raid.fleet import Fleets
from game.client.ui import palette
from game.client.ui.style import CREAM, GOLD
from game.core.grid import Square
from game.rules.raid.actions import Move
from game.rules.raid.ships import Ship
from game.rules.raid.state import State
from game.rules.raid.waters import Waters

_OUR_FIRE, _THEIR_FIRE = "#fff0b8", "#ff3b2e"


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


class BoardView:
    def __init__(
        self, waters: Waters, area: Rect, margin: int, lettering: int, ruled: bool = True
    ) -> None:
        self.waters = waters
        self.camera = Camera.fitting(waters.board.grid, area, margin)
        self.chart = Chart(waters.board, self.camera, lettering, ruled=ruled)
        self._guarded = [square for square in waters.to_port if waters.under_guns(square)]
        self._guarded_edges = self.camera.edges(self._guarded, waters.sea)

    def draw_places(self, screen: Surface, time: float, ships: Sequence[Rect] = ()) -> None:
        """A name is left out while a ship lies on it."""
        scale = self.camera.scale
        self.chart.draw(screen, time)
        self.camera.stamp(screen, signs.hatching(scale), *self._guarded)
        for start, end in self._guarded_edges:
            pygame.draw.line(screen, "#f3dc98", start, end, max(1, scale // 36))
        for side, square in self.waters.starts.items():
            self.camera.stamp(screen, signs.harbour(scale, looks.COLOURS[side]), square)
        self.camera.stamp(screen, signs.port(scale), self.waters.port)
        screen.fblits([name for name in self.chart.names if name[1].collidelist(ships) < 0])

    def draw(
        self, screen: Surface, fleets: Fleets, marks: Marks, time: float, blend: float
    ) -> None:
        screen.set_clip(self.camera.area)
        self.draw_places(screen, time, [self.camera.rect(at).scale_by(0.8) for at in fleets.afloat])
        self._draw_under(screen, marks)
        fleets.effects.draw(screen, self.camera, blend, afloat=True)
        back_to_front = sorted(fleets.afloat.values(), key=lambda pair: -pair[1].place.y)
        for _, vessel in back_to_front:
            vessel.draw(screen, self.camera, time, blend)
        for ship, vessel in back_to_front:
            if not vessel.sunk:
                self._draw_badges(screen, ship, self.camera.pixel(vessel.seen_at(blend)))
        self._draw_over(screen, marks, time)
        fleets.effects.draw(screen, self.camera, blend, afloat=False)
        if jolt := fleets.effects.jolt * self.camera.scale:
            screen.scroll(round(jolt.x), round(jolt.y))
        screen.set_clip(None)

    def _draw_under(self, screen: Surface, marks: Marks) -> None:
        scale = self.camera.scale
        self.camera.stamp(
            screen,
            signs.covered(scale, _THEIR_FIRE if marks.covered_by_foe else _OUR_FIRE),
            *marks.covered,
        )
        if marks.last_move:
            self._draw_track(screen, marks.last_move)
        self.camera.stamp(
            screen, signs.ring(scale * 0.96, GOLD), *(s for s in marks.ready if s != marks.selected)
        )
        self.camera.stamp(screen, signs.frame(scale, CREAM, 24), marks.pointed)
        self.camera.stamp(screen, signs.frame(scale, GOLD, 95), marks.selected)
        self.camera.stamp(screen, signs.frame(scale, signs.ALARM, 110), *marks.targets)

    def _draw_over(self, screen: Surface, marks: Marks, time: float) -> None:
        scale = self.camera.scale
        self.camera.stamp(screen, signs.dot(scale * 0.24), *marks.safe)
        self.camera.stamp(screen, signs.diamond(scale * 0.38), *marks.risky)
        bounce = 0.025 * sin(time * 6)
        self.camera.stamp(
            screen, signs.alarm(scale * 0.42), *marks.threatened, offset=(-0.3, bounce - 0.3)
        )
        for threat in marks.threats:
            self._draw_arrow(screen, threat, signs.ALARM)
        if marks.hint:
            self._draw_arrow(screen, marks.hint, palette.hint())
        self.camera.stamp(screen, signs.crosshair(scale * 0.96), *marks.targets)
        self.camera.stamp(screen, signs.diamond(scale * 0.38), *marks.answered, offset=(-0.3, -0.3))
        self.camera.stamp(screen, signs.frame(scale * 1.1, "white", 0), marks.cursor)

    def _draw_badges(self, screen: Surface, ship: Ship, at: Vector2) -> None:
        scale, colour = self.camera.scale, looks.COLOURS[ship.side]
        badges = [(0.33, signs.badge(scale * 0.35, colour, ship.range))] if ship.range else []
        if not ship.at_sea:
            badges.append((-0.33, signs.badge(scale * 0.31, signs.IN_HARBOUR, None)))
        for side, picture in badges:
            screen.blit(picture, picture.get_rect(center=at + Vector2(side, 0.33) * scale))

    def _draw_track(self, screen: Surface, move: Move) -> None:
        start, end = (self.camera.pixel(middle(square)) for square in (move.origin, move.to))
        scale = self.camera.scale
        if move.origin in self.waters.starts.values():  # the flag there marks it well enough
            start = start.lerp(end, 0.4)
        else:
            pygame.draw.aacircle(screen, CREAM, start, scale * 0.09, max(1, scale // 36))
        self.camera.stamp(screen, signs.frame(scale * 0.96, "#a9dcff", 46), move.to)
        steps = round(start.distance_to(end) / scale * 6)
        for step in range(1, steps - 1):
            pygame.draw.aacircle(
                screen, CREAM, start.lerp(end, step / steps), max(1, scale * 0.026)
            )

    def _draw_arrow(self, screen: Surface, move: Move, colour: str) -> None:
        start, end = middle(move.origin), middle(move.to)
        picture = signs.arrow(self.camera.scale, int(end.x - start.x), int(end.y - start.y), colour)
        screen.blit(picture, picture.get_rect(center=self.camera.pixel((start + end) / 2)))


def preview(state: State, frame: Rect, lettering: int) -> Preview:
    return BoardView(state.waters, frame, frame.height // 24, lettering, ruled=False).draw_places
