"""Turns a gamepad into the same commands as the keys. Its left stick moves a pointer."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Event, Rect, Vector2
from pygame._sdl2 import controller

from game.client.base.clock import STEP
from game.client.base.input import SCROLLS, Command, Input

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_B: Command.CANCEL,
    pygame.CONTROLLER_BUTTON_X: Command.PUT_DOWN,
    pygame.CONTROLLER_BUTTON_Y: Command.HINT,
    pygame.CONTROLLER_BUTTON_BACK: Command.UNDO,
    pygame.CONTROLLER_BUTTON_START: Command.HELP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Command.PEEK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Command.NEXT_UNIT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
}
# An axis that is pushed over halfway, in one direction, counts as one press.
_PUSHES = {
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Command.ZOOM_OUT,
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Command.ZOOM_IN,
    (pygame.CONTROLLER_AXIS_RIGHTY, -1): Command.SCROLL_UP,
    (pygame.CONTROLLER_AXIS_RIGHTY, 1): Command.SCROLL_DOWN,
}
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
FULL_TILT = 32767
_SLACK = 0.2  # a stick at rest is seldom quite upright
_SPEED = 1.3  # window heights a second


class Gamepad:
    def __init__(self) -> None:
        self.connected: list[int] = []  # instance ids, in the order in which they came
        self._open: list[controller.Controller] = []  # one that is let go of sends no events
        self._tilts: dict[int, float] = {}
        self._right_tilt = Vector2()  # as last reported
        self._pointing = False  # the stick was used last, so A is a click
        with suppress(pygame.error):
            controller.init()

    def translate(self, event: Event, pointer: tuple[int, int]) -> Iterator[Input]:
        self._note_device(event)
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be unplugged again already
                    self._open.append(controller.Controller(event.device_index))
                    self._connect(self._open[-1].as_joystick().get_instance_id())
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._tilts.clear()
                yield from self._right_stick()
            case pygame.CONTROLLERAXISMOTION:
                before, tilt = self._tilts.get(event.axis, 0), event.value / FULL_TILT
                self._tilts[event.axis] = tilt
                if round(tilt) != round(before) and (
                    push := _PUSHES.get((event.axis, round(tilt)))
                ):
                    yield Input(push, direction=(0, SCROLLS.get(push, 0)))
                yield from self._right_stick()
            case pygame.CONTROLLERBUTTONDOWN if event.button == pygame.CONTROLLER_BUTTON_A:
                yield Input(Command.CLICK, pointer) if self._pointing else Input(Command.CONFIRM)
            case pygame.CONTROLLERBUTTONDOWN if command := _BUTTONS.get(event.button):
                self._pointing &= not _moves_focus(event.button)
                yield Input(command)
            case pygame.CONTROLLERBUTTONUP if event.button == pygame.CONTROLLER_BUTTON_A:
                yield Input(Command.RELEASE, pointer)
            case pygame.CONTROLLERBUTTONUP if _BUTTONS.get(event.button) is Command.PEEK:
                yield Input(Command.UNPEEK)

    def _note_device(self, event: Event) -> None:
        pad = getattr(event, "instance_id", None)
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.connected = [each for each in self.connected if each != pad]
        elif event.type == pygame.CONTROLLERBUTTONDOWN and pad is not None:
            self._connect(pad)

    def _connect(self, pad: int) -> None:
        self.connected = list(dict.fromkeys([*self.connected, pad]))

    def _right_stick(self) -> Iterator[Input]:
        """Yield the right stick's tilt if it has changed."""
        tilt = Vector2([self._tilts.get(axis, 0) for axis in _RIGHT_STICK])
        tilt *= tilt.length() >= _SLACK
        if tilt != self._right_tilt:
            self._right_tilt = tilt
            yield Input(Command.TILT, direction=(tilt.x, tilt.y))

    def steer(self, pointer: tuple[int, int], window: Rect) -> Input | None:
        """Return the pointer's move for one step, or None if the stick is at rest."""
        tilt = Vector2([self._tilts.get(axis, 0) for axis in _STICK])
        if tilt.length() < _SLACK:
            return None
        self._pointing = True
        start = pointer if window.collidepoint(pointer) else window.center
        x, y = start + tilt * tilt.length() * max(30, _SPEED * STEP * window.height * 2) / 2
        return Input(Command.POINT, Rect(round(x), round(y), 1, 1).clamp(window).topleft)


def is_use(event: Event) -> bool:
    """Return whether an event shows that somebody is using a gamepad. A stick's drift does not."""
    pushed = event.type == pygame.CONTROLLERAXISMOTION and abs(event.value) > FULL_TILT / 2
    return pushed or event.type == pygame.CONTROLLERBUTTONDOWN


def _moves_focus(button: int) -> bool:
    return pygame.CONTROLLER_BUTTON_LEFTSHOULDER <= button <= pygame.CONTROLLER_BUTTON_DPAD_RIGHT
