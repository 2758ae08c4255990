"""Decides when a game's camera moves by itself, and passes the player's commands on to it."""

from abc import abstractmethod
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from pygame import Rect, Vector2

from game.client.app.app import App
from game.client.base.clock import Script
from game.client.base.input import CAMERA_COMMANDS, Command, Input
from game.client.board.camera import Camera
from game.client.board.camera_controller import CameraController, Zoom
from game.client.board.camera_input import CameraInput
from game.client.play.scene import PlayScene
from game.client.session.session import Session
from game.core.rules import Action, View

_FORCED_STEPS = 4  # for which a human is awaited before it is plain that no forced action is coming
_AIMING_SECONDS = 0.3  # since the pointer last moved
_AIMING_DISTANCE = 24  # design units from the last click, since a hand is never quite still
_NEARLY = 0.85  # of the way zoomed in, at which a ship may begin to sail
_SPECTATOR_SECONDS = 10  # after which the camera follows again, where no human has a seat


class Focus(NamedTuple):
    """Says what the camera should show. The first place is that of the piece that acts."""

    places: Sequence[Vector2] = ()
    zoom: Zoom = Zoom.SAME
    wait: bool = False  # the animation begins only once the camera is at rest


class CameraScene(PlayScene[View, Action]):
    """Follows each action, and then shows a human's choice and keeps still until it is made."""

    close_scale = 80  # design units to a square, at which the smallest ship is 80 of them long

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        whole = Camera.fitting(self.match.board.grid, app.window.screen.get_rect())
        self.camera_input = CameraInput(CameraController(whole, self.close_scale))
        self._steps_awaited = 0
        self._level_in_use: int | None = None  # when a human last had a choice and gave any input
        self._framed: tuple[int, Focus] | None = None  # the log's length, and the choice shown
        self._framed_widgets = self.widgets
        self._pressed_at = Vector2(-1, -1)
        self._pressed_in_motion = False
        self._aimed_at = self._steered_at = -inf

    @abstractmethod
    def choice_focus(self) -> Focus:
        """Return all that the human who is to act must see in order to choose."""

    @abstractmethod
    def sync_camera(self) -> None:
        """Make the picture and the pointer agree with the camera, which may have moved."""

    @property
    def camera_controller(self) -> CameraController:
        return self.camera_input.controller

    @property
    def has_camera(self) -> bool:
        """Return whether a board is on show."""
        return True

    @property
    def camera_busy(self) -> bool:
        """Return whether the board is moving, or is being dragged."""
        return self.has_camera and (self.camera_controller.moving or self.camera_input.active)

    @property
    def busy(self) -> bool:
        return super().busy or self.camera_busy

    @property
    def following(self) -> bool:
        """Return whether the camera may move by itself now."""
        taken = self.camera_controller.held or self.camera_input.pressed
        return self.app.settings.follow_camera and self.has_camera and not taken

    def let_go(self) -> None:
        self.camera_input.let_go()

    def drags_a_piece(self, pixel: tuple[int, int]) -> bool:
        """Return whether a drag from that pixel moves a piece, and not the board."""
        return False

    def follow(self, focus: Focus) -> Script:
        """Frame an action that is about to be shown, and yield until it can be seen."""
        controller = self.camera_controller
        aiming = self.session.human_to_act and self.app.time - self._aimed_at < _AIMING_SECONDS
        if not focus.places or not self.following or self.skipping or aiming:
            return
        # Reduced motion leaves only the cuts without which an action would be out of sight.
        zoom = Zoom.SAME if controller.instant else focus.zoom
        # Looking ahead of a moving piece often saves a pan when it goes on the same way.
        controller.frame(focus.places, zoom, lead=0 if focus.wait else 1)
        while controller.moving and controller.automatic and not self.skipping:
            nearly_there = controller.camera.pitch > _NEARLY * controller.goal.scale
            if not focus.wait and nearly_there and controller.camera.shows(focus.places[0], -1):
                return
            yield

    def play(self, action: Action | str) -> None:
        """Play the action. After the bots, the camera returns to the zoom that the turn ends at."""
        super().play(action)
        if self._level_in_use is not None and not self.session.human_to_act:
            self.camera_controller.limit_players_level(self._level_in_use)
            self._level_in_use = None

    def skip(self) -> None:
        was_animating = self.animating
        super().skip()
        if was_animating and not self.session.human_to_act and self.camera_controller.automatic:
            self.camera_controller.finish()

    def update(self) -> None:
        self.update_camera()
        super().update()

    def update_camera(self) -> None:
        if not self.has_camera:
            self.camera_input.let_go()
            return
        controller = self._configured_controller()
        self.camera_input.update()
        if self.camera_busy and not controller.automatic:
            self._steered_at = self.app.time
        elif not self.session.humans and self.app.time - self._steered_at > _SPECTATOR_SECONDS:
            controller.held = False
        at_rest = not self.animating and (self.session.human_to_act or self.match.result)
        at_rest = at_rest and not (self.mission and self.mission.paused)
        self._steps_awaited = self._steps_awaited + 1 if at_rest else 0
        if self._steps_awaited > _FORCED_STEPS and not self.camera_input.pressed:
            self._frame_choice()
            self._keep_highlights_in_view()
        for _ in range(2 if controller.automatic and self.app.settings.speed != "normal" else 1):
            controller.update()
        self.sync_camera()

    def _configured_controller(self) -> CameraController:
        controller = self.camera_controller
        controller.instant = self.app.settings.reduced_motion
        controller.on_cut = self.app.start_fade
        return controller

    def _frame_choice(self) -> None:
        """Show a choice once when it arises, and again only if a new selection is out of sight."""
        controller, length = self.camera_controller, len(self.match.log)
        if self._framed and self._framed[0] == length and self.widgets is self._framed_widgets:
            return  # any change of selection lays the scene out again
        self._framed_widgets = self.widgets
        focus = Focus(zoom=Zoom.PLAYERS) if self.match.result else self.choice_focus()
        before, self._framed = self._framed, (length, focus)
        if before == self._framed:
            return
        if not before or before[0] != length:
            if self.following:
                controller.frame(focus.places, focus.zoom)
        else:
            needed = focus.places if self.following else focus.places[:1]
            if not all(map(controller.shows, needed)):
                controller.frame(needed)

    def _keep_highlights_in_view(self) -> None:
        """Bring back whatever a lesson rings on the board, even from under the player's hand."""
        if not self.controller or self.camera_busy:
            return
        controller, buttons = self.camera_controller, [button.rect for button in self.buttons]
        rings = (rect for rect in self.controller.highlights(self) if rect not in buttons)
        places = [controller.camera.place_at(rect.center) for rect in rings]
        if not all(map(controller.shows, places)):
            controller.frame(places)

    def dispatch_input(self, given: Input) -> None:
        """Give the camera its commands, and take no click on a moving board for a choice."""
        if not self.has_camera or self.close_up.stage:
            self.camera_input.let_go()
            if given.command not in CAMERA_COMMANDS:
                super().dispatch_input(given)
            return
        if given.command is Command.UNPEEK:  # also sent when the window loses the keyboard
            self.let_go()
        controller, played = self._configured_controller(), len(self.match.log)
        if self.awaiting_human:
            self._level_in_use = controller.level
        on_board = self.is_on_board(given.pixel)
        if given.command is Command.CLICK:
            self._pressed_at, self._aimed_at = Vector2(given.pixel), -inf
            self._pressed_in_motion = on_board and controller.moving and controller.automatic
            on_board &= not self.drags_a_piece(given.pixel)
        elif given.command is Command.POINT and on_board:
            travelled = self._pressed_at.distance_to(given.pixel) > _AIMING_DISTANCE * self.unit
            self._aimed_at = self.app.time if travelled else -inf
        pointer, cursor = self.app.pointer, self.cursor_pixel()
        for command in self.camera_input.filter(given, pointer, cursor, draggable=on_board):
            clicked = command.command is Command.CLICK
            if clicked and self._pressed_in_motion and self.session.human_to_act:
                self.skip()
                controller.finish()
            else:
                super().dispatch_input(command)
        controller.held &= len(self.match.log) == played
        if self.has_camera:
            self.sync_camera()

    def cursor_pixel(self) -> tuple[int, int] | None:
        """Return where the keyboard's cursor is, if there is one in view."""
        return None

    def is_on_board(self, pixel: tuple[int, int]) -> bool:
        """Return whether a pixel is in the camera's view, with nothing lying over it."""
        controller = self.camera_controller
        covered = any(box.collidepoint(pixel) for box in controller.covered)
        return Rect(controller.camera.area).collidepoint(pixel) and not covered
