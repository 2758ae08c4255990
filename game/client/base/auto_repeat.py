"""Repeats a held key, button or trigger. Only what decides nothing is ever given to it."""

from collections.abc import Callable

import pygame
from pygame import Event

from game.client.base.gamepad import is_use
from game.client.base.input import ARROWS, SCROLLS, Command

_DELAY = 0.4
TYPING = 0.04
# Seconds between repeats. No other command repeats.
INTERVALS = {
    **dict.fromkeys(ARROWS, 0.08),
    **dict.fromkeys((Command.NEXT, Command.PREVIOUS), 0.12),
    **dict.fromkeys((*SCROLLS, Command.ZOOM_IN, Command.ZOOM_OUT), 0.2),
}
_PRESSES = (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN)
_LOSSES = (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED)


class AutoRepeat:
    def __init__(self) -> None:
        self._held: tuple[object, Callable[[], object], float] | None = None
        self._wait = 0.0
        self._just_pressed = False

    def hold(self, event: Event, again: Callable[[], object], interval: float) -> None:
        """Call `again` for as long as what the event pressed stays down."""
        if source := _source(event):
            self._held, self._wait, self._just_pressed = (source, again, interval), _DELAY, True

    def note(self, event: Event) -> None:
        """Stop if the event lets go of what is held, or presses something else."""
        let_go = self._held and self._held[0] == _source(event) and not is_use(event)
        if let_go or event.type in (*_PRESSES, *_LOSSES):
            self.stop()

    def stop(self) -> None:
        self._held = None

    def update(self, elapsed: float) -> None:
        """Repeat once at most, so that a slow frame does not end in a burst."""
        self._wait -= 0 if self._just_pressed else elapsed  # that time passed before the press
        self._just_pressed = False
        if self._held and self._wait <= 0:
            _, again, self._wait = self._held
            again()


def _source(event: Event) -> object:
    match event.type:
        case pygame.KEYDOWN | pygame.KEYUP:
            return "key", getattr(event, "scancode", event.key)
        case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
            return "button", event.button
        case pygame.CONTROLLERAXISMOTION:
            return "axis", event.axis
    return None
