"""Provides what every game on a board of squares needs: the pointer, the camera and the log."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Protocol, cast

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.client.app.app import App
from game.client.base.input import ARROWS, SCROLLS, Command, Input
from game.client.board import camera_buttons
from game.client.board.camera import Camera, middle
from game.client.board.renderer import ChartRenderer
from game.client.missions.dialogue import Dialogue
from game.client.play.camera_scene import CameraScene
from game.client.session.session import Session
from game.client.ui import log
from game.client.ui.layout import Column, Layout
from game.client.ui.style import WOOD
from game.client.ui.widgets import Widget
from game.core.grid import SQUARE_NAME, Square
from game.core.rules import Action, View

_PANEL_WIDTH = 366


class ChartView(Protocol):
    """Draws a game over a chart, with that chart's camera."""

    @property
    def chart(self) -> ChartRenderer: ...


class BoardScene(CameraScene[View, Action]):
    view: ChartView | None = None

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.camera: Camera | None = None
        self.pointed: Square | None = None
        self.by_keys = False
        self.log_scroll = 0  # lines
        self._board_area = FRect()
        self._thinking_sign = Rect()
        self._camera_was_busy = False

    @abstractmethod
    def create_board_view(self, ui: Layout, area: Rect) -> Camera:
        """Make a new `view` for that part of the window, and return its view of the whole board."""

    @abstractmethod
    def click(self, square: Square) -> None: ...

    @abstractmethod
    def deselect(self) -> None: ...

    @abstractmethod
    def first_square(self) -> Square:
        """Return the square on which the keyboard's cursor appears."""

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        return self.camera.square_at(pixel) if self.camera and self.is_on_board(pixel) else None

    def reveal(self, *squares: Square) -> None:
        """Bring squares that the player has asked for into view."""
        self.camera_controller.frame([middle(square) for square in squares])

    def sync_camera(self) -> None:
        """Pass the camera on to the view. Nothing is pointed at until the board is still again."""
        controller, busy = self.camera_controller, self.camera_busy
        if not self.view or not self.camera:
            return
        moved, self.camera = self.camera != controller.camera, controller.camera
        self.view.chart.camera, self.view.chart.goal = controller.camera, controller.goal
        if not self.by_keys and (moved or busy != self._camera_was_busy):
            self.point(None if busy else self.square_at(self.app.pointer))
        if not busy and not self.animating and (moved or self._camera_was_busy):
            self.refresh()
        self._camera_was_busy = busy

    def find_widget_rect(self, name: str) -> Rect | None:
        """Return the rect of a button, or of the ship, place or square that has this name."""
        ships = {ship.name: ship.square for ship in cast(Any, self.shown).ships}
        places = {feature.name: feature.square for feature in self.match.board.features[::-1]}
        named = (places | ships).get(name) or (
            re.fullmatch(SQUARE_NAME, name) and Square.named(name)
        )
        if not (named and self.camera):
            return super().find_widget_rect(name)
        named_below = name in places and name not in ships
        return self.camera.rect(named).inflate(Vector2(70, 52) * self.unit * named_below)

    def command(self, given: Input) -> None:
        square = self.square_at(given.pixel)
        match given.command:
            case Command.POINT:
                self.point(None if self.camera_busy else square)
            case Command.CLICK if square:
                self.focus = None
                self.point(square)
                self.click(square)
            case Command.PUT_DOWN:
                self.deselect()
            case scroll if scroll in SCROLLS:
                self.log_scroll = max(0, self.log_scroll - 3 * SCROLLS[scroll])
                self.refresh()
            case arrow if arrow in ARROWS:
                self._move_cursor(ARROWS[arrow])
            case _:
                super().command(given)

    def cancel(self) -> None:
        self.pause()

    def point(self, square: Square | None, *, by_keys: bool = False) -> None:
        if (square, by_keys) != (self.pointed, self.by_keys):
            self.pointed, self.by_keys = square, by_keys
            self.refresh()

    def build_board(self, ui: Layout) -> FRect:
        """Lay out the board and a controller's bar, and return the room left for the panel."""
        side = FRect(ui.window.width - _PANEL_WIDTH, 0, _PANEL_WIDTH, ui.window.height)
        self._board_area = room = self.build_controller_bar(ui, FRect(0, 0, side.left, side.height))
        sea, controller = ui.pixels(room), self.camera_controller
        if not self.camera or sea != Rect(self.camera.area):
            self.camera = self.create_board_view(ui, sea)
            controller.resize(self.camera, ui.unit)
            self.sync_camera()
        ui.widgets.append(Widget(sea, Surface((0, 0)), "chart", backing=True))
        if self.app.scene is not self:  # a dialog has the pointer
            self.pointed, self.by_keys = None, False
        elif not self.by_keys:  # it may have moved under a dialog, or the board under it
            self.pointed = None if self.camera_busy else self.square_at(self.app.pointer)
        return side

    def build_tools(self, ui: Layout, box: FRect) -> None:
        """Add the panel's last buttons and then the camera's, which Tab should reach last."""
        super().build_tools(ui, box)
        controller = self.camera_controller
        if not isinstance(self.app.scene, Dialogue):  # which would cover only half of them
            controller.covered = [camera_buttons.build(ui, self._board_area, controller)]

    def build_advice(self, ui: Layout, box: FRect) -> None:
        self._thinking_sign = ui.pixels(
            FRect(0, 0, 42, 9).move_to(center=(box.centerx, box.bottom - 10))
        )
        log.build_advice(ui, box, self.advice(), any_length=bool(self.match.result))

    def build_log(
        self, ui: Layout, page: Column, lines: Sequence[log.LogLine], pitch: int = 23
    ) -> None:
        self.log_scroll = min(
            self.log_scroll, log.build_log(ui, page, lines, self.log_scroll, pitch)
        )

    def draw_thinking(self, screen: Surface) -> None:
        sign = self._thinking_sign
        for dot, at in enumerate((sign.midleft, sign.center, sign.midright)):
            lit = int(self.app.time * 4) % 3 == dot
            pygame.draw.aacircle(screen, WOOD, at, sign.height * (0.5 if lit else 0.28))

    def cursor_pixel(self) -> tuple[int, int] | None:
        if not (self.pointed and self.by_keys):
            return None
        pixel = self.camera_controller.camera.rect(self.pointed).center
        return pixel if self.is_on_board(pixel) else None

    def _move_cursor(self, way: tuple[int, int]) -> None:
        self.focus = None
        if self.pointed and self.by_keys:
            self.point(self.match.board.grid.step(self.pointed, way) or self.pointed, by_keys=True)
        else:
            self.point(self.first_square(), by_keys=True)
        if self.pointed:
            self.reveal(self.pointed)
