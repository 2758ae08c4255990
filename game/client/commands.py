"""The one table that turns devices into named commands. Scenes never see a key."""

from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Event


class Command(Enum):
    POINT = auto()
    CLICK = auto()
    RELEASE = auto()
    PUT_DOWN = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()
    CONFIRM = auto()
    CANCEL = auto()
    NEXT = auto()
    PREVIOUS = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    UNDO = auto()
    HINT = auto()
    HELP = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    NEXT_UNIT = auto()
    PEEK = auto()
    UNPEEK = auto()
    FULL_SCREEN = auto()
    OTHER_KEY = auto()


class Input(NamedTuple):
    command: Command
    pixel: tuple[int, int] = (-1, -1)
    wheel: bool = False  # so it is meant for whatever the pointer is on


KEYS = {
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.CONFIRM,
    pygame.K_ESCAPE: Command.CANCEL,
    pygame.K_TAB: Command.NEXT,
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_PAGEUP: Command.SCROLL_UP,
    pygame.K_PAGEDOWN: Command.SCROLL_DOWN,
    pygame.K_BACKSPACE: Command.PUT_DOWN,
    pygame.K_u: Command.UNDO,
    pygame.K_h: Command.HINT,
    pygame.K_p: Command.PEEK,
    pygame.K_n: Command.NEXT_UNIT,
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), Command.ZOOM_IN),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), Command.ZOOM_OUT),
    pygame.K_F1: Command.HELP,
    pygame.K_F11: Command.FULL_SCREEN,
}
_CHORDS = (
    (pygame.KMOD_SHIFT, pygame.K_TAB, Command.PREVIOUS),
    (pygame.KMOD_CTRL | pygame.KMOD_META, pygame.K_z, Command.UNDO),
    (pygame.KMOD_ALT, pygame.K_RETURN, Command.FULL_SCREEN),
)
_BUTTONS = {pygame.BUTTON_LEFT: Command.CLICK, pygame.BUTTON_RIGHT: Command.PUT_DOWN}
_WHILE_TYPING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_F11)

ARROWS = {Command.UP: (0, 1), Command.DOWN: (0, -1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}


def translate(event: Event, *, typing: bool = False) -> Input | None:
    match event.type:
        case pygame.MOUSEMOTION:
            return Input(Command.POINT, event.pos)
        case pygame.WINDOWLEAVE:
            return Input(Command.POINT)
        case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
            return Input(_BUTTONS[event.button], event.pos)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Input(Command.RELEASE, event.pos)
        case pygame.MOUSEWHEEL if event.y:
            return Input(Command.SCROLL_UP if event.y > 0 else Command.SCROLL_DOWN, wheel=True)
        case pygame.KEYUP if KEYS.get(event.key) is Command.PEEK:
            return Input(Command.UNPEEK)
        case pygame.WINDOWFOCUSLOST:
            return Input(Command.UNPEEK)
        case pygame.KEYDOWN if not typing or event.key in _WHILE_TYPING:
            for held, key, command in _CHORDS:
                if event.key == key and getattr(event, "mod", 0) & held:
                    return Input(command)
            return Input(KEYS.get(event.key, Command.OTHER_KEY))
    return None
