"""Turns the wheel, drags, keys and the gamepad into moves of a board's camera."""

from pygame import Rect, Vector2

from game.client.base.clock import STEP
from game.client.base.input import PANS, SCROLLS, Command, Input
from game.client.board.camera_controller import CameraController

_ZOOMS = {Command.ZOOM_IN: 1, Command.ZOOM_OUT: -1}
_SLOP = 1 / 100  # of the view's height, by which a click may slip without becoming a drag
_PAN_SPEED = 1.2  # heights of the view a second
_COASTING = 0.8  # of its speed that a pan keeps each step once the key is up, so that a tap counts


class CameraInput:
    def __init__(self, controller: CameraController) -> None:
        self.controller = controller
        self.minimap = Rect()  # a press here centres the view on that part of the board
        self.dragging = False
        self._grip: tuple[tuple[int, int], Vector2] | None = None  # the pixel and place pressed
        self._keys: set[tuple[float, float]] = set()  # the directions of those that are down
        self._stick = Vector2()
        self._velocity = Vector2()  # as a share of the full speed

    @property
    def pressed(self) -> bool:
        return self._grip is not None

    @property
    def active(self) -> bool:
        """Return whether the player is moving the view now."""
        return self.dragging or bool(self._velocity)

    def filter(
        self,
        given: Input,
        pointer: tuple[int, int],
        cursor: tuple[int, int] | None,
        *,
        draggable: bool,
    ) -> list[Input]:
        """Obey a command that is for the camera, and return those that the scene should get.

        A `draggable` press may begin a drag, so it becomes a click only on its release.
        Keys zoom about the keyboard's `cursor`, or about the middle if there is none.
        """
        controller, area = self.controller, Rect(self.controller.camera.area)
        # The wheel and the right stick scroll the log while the pointer is on the panel.
        on_panel = min(pointer) >= 0 and not area.collidepoint(pointer)
        match given.command:
            case Command.ZOOM_IN | Command.ZOOM_OUT:
                controller.zoom(_ZOOMS[given.command], cursor)
            case Command.WHOLE_BOARD:
                controller.show_whole()
            case scroll if scroll in SCROLLS and given.wheel and area.collidepoint(pointer):
                controller.zoom(-SCROLLS[scroll], pointer)
            case scroll if scroll in SCROLLS and any(given.direction) and not on_panel:
                pass
            case pan if pan in PANS:
                self._keys.add(PANS[pan])
                self._velocity = Vector2(PANS[pan])
            case Command.STOP_PAN:
                self._keys.discard(given.direction)
            case Command.TILT:
                self._stick = Vector2(given.direction) * (not on_panel)
            case Command.CLICK if draggable or self.minimap.collidepoint(given.pixel):
                return self._press(given)
            case Command.RELEASE if self._grip:
                click = [] if self.dragging else [Input(Command.CLICK, self._grip[0]), given]
                self._grip, self.dragging = None, False
                return click
            case Command.POINT:
                self._drag(given.pixel)
                return [given]
            case _:
                return [given]
        return []

    def update(self) -> None:
        """Pan by one step for the keys that are down and the stick's tilt."""
        wanted = sum(map(Vector2, self._keys), self._stick * self._stick.length())
        self._velocity = wanted or self._velocity * _COASTING
        if self._velocity.length() < 0.03 or not self.controller.can_pan:
            self._velocity = Vector2()
        else:
            height = self.controller.camera.area[3]
            self.controller.pan(self._velocity * _PAN_SPEED * STEP * height)

    def let_go(self) -> None:
        """Forget what is held down, because its release will go elsewhere."""
        self._grip, self.dragging = None, False
        self._keys, self._stick, self._velocity = set(), Vector2(), Vector2()

    def _press(self, given: Input) -> list[Input]:
        self.dragging = self.minimap.collidepoint(given.pixel)
        if not (self.dragging or self.controller.can_pan):
            return [given]
        self._grip = given.pixel, self.controller.camera.place_at(given.pixel)
        self._drag(given.pixel)
        return []

    def _drag(self, pixel: tuple[int, int]) -> None:
        if not self._grip or min(pixel) < 0:
            return
        (start, place), camera, box = self._grip, self.controller.camera, self.minimap
        if not self.dragging and Vector2(start).distance_to(pixel) > _SLOP * camera.area[3]:
            self.dragging, place = True, camera.place_at(start)  # a glide may have gone on since
            self._grip = start, place
        if box.collidepoint(start):
            across, up = (pixel[0] - box.x) / box.width, (box.bottom - pixel[1]) / box.height
            place = Vector2(across * camera.grid.width, up * camera.grid.height)
            self.controller.pin(place, Rect(camera.area).center)
        elif self.dragging:
            self.controller.pin(place, pixel)
