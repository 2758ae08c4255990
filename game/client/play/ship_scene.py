"""Provides what every game with ships on a board needs: their animations, and dragging them."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pygame import FRect, Rect, Surface

from game.client.base.clock import Script
from game.client.base.input import Command, Input
from game.client.board.animator import Animator
from game.client.board.camera_controller import Zoom
from game.client.board.piece_view import PieceView
from game.client.board.ship_sprite import ShipSprite
from game.client.play.board_scene import BoardScene
from game.client.play.camera_scene import Focus
from game.client.play.scene import QueuedAnimation
from game.client.play.ship_controller import BaseShipController
from game.client.ui.layout import Layout
from game.core.events import Event
from game.core.grid import Square
from game.core.rules import Action, View

_ACTING_LENGTH = 81  # design units
_MOST_ENLARGED = 1.5


class ShipScene(BoardScene[View, Action]):
    view: PieceView | None
    animator: Animator
    ship_controller: BaseShipController[Any, Any] | None

    @abstractmethod
    def action_focus(self, events: Sequence[Event]) -> Focus:
        """Return what the camera should show of the action that has those events."""

    @abstractmethod
    def animate_events(self, queued: QueuedAnimation, *, aftermath_only: bool) -> Script: ...

    @abstractmethod
    def sprite_of(self, ship: Any) -> ShipSprite: ...

    @abstractmethod
    def sprite_with_id(self, id: int) -> ShipSprite | None:
        """Return the sprite of the ship that a mission knows by that id, if she is on show."""

    def animate(self, queued: QueuedAnimation) -> Script:
        focus = self.action_focus(queued.events)
        yield from self.follow(focus)
        ends_game = self.match.rules.result(queued.after) is not None
        script = self.animate_events(queued, aftermath_only=False)
        with self._acting_ship_enlarged(focus):
            yield from self.animator.paced(script, ends_game=ends_game)

    @contextmanager
    def _acting_ship_enlarged(self, focus: Focus) -> Iterator[None]:
        """Draw the ship that acts a little larger, if the camera's frame leaves her too small."""
        wanted = self.following and not self.skipping and not self.app.settings.reduced_motion
        places = focus.places[:1] if wanted and focus.zoom is not Zoom.SAME else ()
        acting = [each for each in self.animator.sprites if each.place in places]
        sizes = [each.due_size for each in acting]
        for sprite in acting:
            pixels = sprite.length * self.camera_controller.goal.scale
            sprite.due_size *= max(1, min(_MOST_ENLARGED, _ACTING_LENGTH * self.unit / pixels))
        try:
            yield
        finally:
            for sprite, size in zip(acting, sizes, strict=True):
                sprite.due_size = size

    def animate_aftermath(self, queued: QueuedAnimation) -> Script:
        yield from self.follow(self.action_focus(queued.events)._replace(wait=False))
        script = self.animate_events(queued, aftermath_only=True)
        yield from self.animator.paced(script, ends_game=False)

    def skip(self) -> None:
        if self.animating:
            super().skip()
            self.animator.cut_short()

    def catch_up(self) -> None:
        self.animator.clear()
        super().catch_up()

    def update(self) -> None:
        self.animator.step()
        self._show_arrivals()
        super().update()

    def _show_arrivals(self) -> None:
        """Turn the camera to a mission's reinforcements, before anybody speaks of them."""
        if not self.mission:
            return
        sprites = map(self.sprite_with_id, self.mission.take_unseen())
        places = [sprite.place for sprite in sprites if sprite]
        if places and self.following and not self.controller:
            self.camera_controller.frame(places, Zoom.PLAYERS)
            self.mission.pause_for_news()

    def enter_takes_hint(self, *squares: Square | None) -> bool:
        """Return whether a hint is on show, and the cursor is hidden or on one of its squares."""
        elsewhere = self.by_keys and self.pointed and self.pointed not in squares
        return bool(self.hint) and self.awaiting_human and not (elsewhere or self.remark)

    def draw_frame(self, screen: Surface, blend: float) -> None:
        if not (self.mission and self.view):
            super().draw_frame(screen, blend)
            return
        marks, view = self.mission.marks, self.view
        sprites = ((self.sprite_with_id(id), tag) for id, tag in marks.ships)
        view.zones, view.tagged = marks.zones, [(each, tag) for each, tag in sprites if each]
        super().draw_frame(screen, blend)
        if self.app.scene is self and not self.close_up.stage:
            self.mission.draw_news(screen, Rect(view.camera.area), view.labels.taken)

    @property
    def tooltip_avoid_rects(self) -> list[Rect]:
        return self.view.labels.taken if self.view else []

    @property
    def painted(self) -> bool:
        return bool(self.view and self.view.chart.sharp)

    def build_tools(self, ui: Layout, box: FRect) -> None:
        super().build_tools(ui, box)
        assert self.view
        self.view.covered = self.camera_controller.covered

    def let_go(self) -> None:
        super().let_go()
        if self.ship_controller:
            self.ship_controller.drop(None)

    def drags_a_piece(self, pixel: tuple[int, int]) -> bool:
        return bool(
            self.ship_controller and self.ship_controller.draggable_on(self.square_at(pixel))
        )

    def command(self, given: Input) -> None:
        square = self.square_at(given.pixel)
        if (
            given.command is Command.CLICK
            and self.ship_controller
            and self.ship_controller.grab(square)
        ):
            self.focus = None
            self.point(square)  # and it is a click only if it is let go here
        elif (
            given.command is Command.RELEASE
            and self.ship_controller
            and self.ship_controller.drop(square)
            and square
        ):
            self.point(square)
            self.click(square)
        else:
            super().command(given)
            if given.command is Command.CLICK and self.ship_controller:
                self.ship_controller.grab(square, just_selected=True)

    def draw_dragged_ship(self, screen: Surface) -> None:
        ship = self.ship_controller.dragged if self.ship_controller else None
        if self.view and ship and self.pointed != ship.square:
            self.sprite_of(ship).draw_held(screen, self.view.camera, self.app.pointer)
