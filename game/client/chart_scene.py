"""A game that is played on a chart, beside a panel: the pointer, its stand-in, and the log."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, cast

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.client.chart.camera import Camera
from game.client.commands import ARROWS, SCROLLS, Command, Input
from game.client.loop import App
from game.client.play_scene import PlayScene
from game.client.session import Session
from game.client.ui import log
from game.client.ui.layout import Column, Layout
from game.client.ui.style import WOOD
from game.client.ui.widgets import Widget
from game.core.grid import SQUARE_NAME, Square
from game.core.rules import Action, View

_PANEL_WIDTH = 366


class ChartScene(PlayScene[View, Action]):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.camera: Camera | None = None
        self.pointed: Square | None = None
        self.by_keys = False
        self.log_back = 0  # lines
        self.sea_room = FRect()  # where the chart is, in design units
        self._thinking_sign = Rect()

    @abstractmethod
    def unroll(self, ui: Layout, area: Rect) -> Camera:
        """Makes the chart anew, for that part of the window."""

    @abstractmethod
    def click(self, square: Square) -> None: ...

    @abstractmethod
    def put_down(self) -> None: ...

    @abstractmethod
    def first_square(self) -> Square:
        """Where the keyboard's cursor appears."""

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        return self.camera.square_at(pixel) if self.camera else None

    def whereabouts(self, name: str) -> Rect | None:
        """Also of a ship, a place or a square."""
        ships = {ship.name: ship.square for ship in cast(Any, self.shown).ships}
        places = {feature.name: feature.square for feature in self.match.board.features[::-1]}
        named = (places | ships).get(name) or (
            re.fullmatch(SQUARE_NAME, name) and Square.named(name)
        )
        if not (named and self.camera):
            return super().whereabouts(name)
        named_below = name in places and name not in ships
        return self.camera.rect(named).inflate(Vector2(70, 52) * self.unit * named_below)

    def command(self, given: Input) -> None:
        square = self.square_at(given.pixel)
        match given.command:
            case Command.POINT:
                self.point(square)
            case Command.CLICK if square:
                self.focus = None
                self.point(square)
                self.click(square)
            case Command.PUT_DOWN:
                self.put_down()
            case scroll if scroll in SCROLLS:
                self.log_back = max(0, self.log_back - 3 * SCROLLS[scroll])
                self.refresh()
            case arrow if arrow in ARROWS:
                self._steer(ARROWS[arrow])
            case _:
                super().command(given)

    def cancel(self) -> None:
        self.pause()

    def point(self, square: Square | None, *, by_keys: bool = False) -> None:
        if (square, by_keys) != (self.pointed, self.by_keys):
            self.pointed, self.by_keys = square, by_keys
            self.refresh()

    def arrange_chart(self, ui: Layout) -> FRect:
        """Returns the room that is left for the panel."""
        side = FRect(ui.window.width - _PANEL_WIDTH, 0, _PANEL_WIDTH, ui.window.height)
        self.sea_room = self.arrange_pilot(ui, FRect(0, 0, side.left, side.height))
        sea = ui.pixels(self.sea_room)
        if not self.camera or sea != Rect(self.camera.area):
            self.camera = self.unroll(ui, sea)
        ui.widgets.append(Widget(sea, Surface((0, 0)), "chart", backing=True))
        if self.app.scene is not self:  # a dialog has the pointer
            self.pointed, self.by_keys = None, False
        elif not self.by_keys:  # it may have moved under a dialog, or the board under it
            self.pointed = self.square_at(self.app.pointer)
        return side

    def arrange_advice(self, ui: Layout, box: FRect, advice: log.Advice) -> None:
        self._thinking_sign = ui.pixels(
            FRect(0, 0, 42, 9).move_to(center=(box.centerx, box.bottom - 10))
        )
        pilot = self.session.pilot
        if pilot and (words := pilot.advice(self)) and not advice.urgent:
            advice = log.Advice(words)
        log.advise(ui, box, advice, any_length=bool(self.match.result))

    def arrange_log(
        self, ui: Layout, page: Column, lines: Sequence[log.LogLine], pitch: int = 23
    ) -> None:
        self.log_back = min(self.log_back, log.write_log(ui, page, lines, self.log_back, pitch))

    def draw_thinking(self, screen: Surface) -> None:
        sign = self._thinking_sign
        for dot, at in enumerate((sign.midleft, sign.center, sign.midright)):
            lit = int(self.app.time * 4) % 3 == dot
            pygame.draw.aacircle(screen, WOOD, at, sign.height * (0.5 if lit else 0.28))

    def _steer(self, way: tuple[int, int]) -> None:
        self.focus = None
        if self.pointed and self.by_keys:
            self.point(self.match.board.grid.step(self.pointed, way) or self.pointed, by_keys=True)
        else:
            self.point(self.first_square(), by_keys=True)
