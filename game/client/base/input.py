"""Turns keys and the mouse into named commands, so that scenes never see a device."""

from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Event

from game.client.base import keyboard
from game.client.base.keyboard import Bindings, Keys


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
    EXPLAIN = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    WHOLE_BOARD = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    STOP_PAN = auto()  # the key that pans in `direction` was let go
    TILT = auto()  # the right stick now leans in `direction`
    NEXT_UNIT = auto()
    ROLL = auto()
    DONE = auto()
    END_TURN = auto()
    PEEK = auto()
    UNPEEK = auto()
    FULL_SCREEN = auto()
    OTHER_KEY = auto()


class Input(NamedTuple):
    command: Command
    pixel: tuple[int, int] = (-1, -1)
    wheel: bool = False  # so it is meant for whatever the pointer is on
    key: str = ""  # only for choosing keys, and only if it is one that may be chosen
    direction: tuple[float, float] = (0, 0)  # right and down, for a pan or the right stick


# What a player may move to another key: its usual one on a US keyboard, and what it is called.
BINDABLE = {
    Command.UP: ("up", "Up"),
    Command.DOWN: ("down", "Down"),
    Command.LEFT: ("left", "Left"),
    Command.RIGHT: ("right", "Right"),
    Command.PUT_DOWN: ("backspace", "Let go"),
    Command.NEXT_UNIT: ("n", "Next unit"),
    Command.ROLL: ("r", "Roll"),
    Command.DONE: ("f", "Done"),
    Command.END_TURN: ("e", "End turn"),
    Command.SCROLL_UP: ("page up", "Scroll back"),
    Command.SCROLL_DOWN: ("page down", "Scroll on"),
    Command.UNDO: ("u", "Undo"),
    Command.HINT: ("h", "Hint"),
    Command.HELP: ("f1", "Rules"),
    Command.EXPLAIN: ("t", "Next tooltip"),
    Command.PEEK: ("p", "Peek"),
    Command.ZOOM_IN: ("=", "Zoom in"),
    Command.ZOOM_OUT: ("-", "Zoom out"),
    Command.WHOLE_BOARD: ("0", "Whole board"),
    Command.PAN_UP: ("w", "Pan up"),
    Command.PAN_DOWN: ("s", "Pan down"),
    Command.PAN_LEFT: ("a", "Pan left"),
    Command.PAN_RIGHT: ("d", "Pan right"),
    Command.FULL_SCREEN: ("f11", "Full screen"),
}
# These stay, so that no choice of keys can shut a player out of the menus.
FIXED = {
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE), Command.CONFIRM),
    pygame.K_ESCAPE: Command.CANCEL,
    pygame.K_TAB: Command.NEXT,
    pygame.K_KP_PLUS: Command.ZOOM_IN,
    pygame.K_KP_MINUS: Command.ZOOM_OUT,
}
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RMETA + 1)
_BUTTONS = {pygame.BUTTON_LEFT: Command.CLICK, pygame.BUTTON_RIGHT: Command.PUT_DOWN}
_WHILE_TYPING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_F11)

ARROWS = {Command.UP: (0, 1), Command.DOWN: (0, -1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
SCROLLS = {Command.SCROLL_UP: -1, Command.SCROLL_DOWN: 1}
PANS = {
    Command.PAN_UP: (0, -1),
    Command.PAN_DOWN: (0, 1),
    Command.PAN_LEFT: (-1, 0),
    Command.PAN_RIGHT: (1, 0),
}
CAMERA_COMMANDS = (
    Command.ZOOM_IN, Command.ZOOM_OUT, Command.WHOLE_BOARD, *PANS, Command.STOP_PAN, Command.TILT,
)  # fmt: skip

_BINDINGS = Bindings(
    {command.name.lower(): key for command, (key, _) in BINDABLE.items()},
    by_place=[command.name.lower() for command in PANS],
)


def key_of(command: Command, keys: Keys) -> str:
    return _BINDINGS.keys(keys)[command.name.lower()]


def rebound(keys: Keys, command: Command, key: str) -> dict[str, str]:
    """Return the keys with this one bound. A command that had it gets another."""
    return _BINDINGS.rebound(keys, command.name.lower(), key)


def checked(typed: Keys) -> dict[str, str]:
    """Return the keys. Raise `ValueError` for an unknown command or key."""
    known = [command.name.lower() for command in BINDABLE]
    for command, key in typed.items():
        if command not in known:
            raise ValueError(f'there is no command "{command}"; they are {", ".join(known)}')
        keyboard.check_name(key)
    return dict(typed)


def translate(event: Event, keys: Keys, *, typing: bool = False) -> Input | None:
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
        case pygame.KEYUP if _pressed(event, keys).command is Command.PEEK:
            return Input(Command.UNPEEK)
        case pygame.KEYUP if direction := PANS.get(_pressed(event, keys).command):
            return Input(Command.STOP_PAN, direction=direction)
        case pygame.WINDOWFOCUSLOST:
            return Input(Command.UNPEEK)
        case pygame.KEYDOWN if not typing or event.key in _WHILE_TYPING:
            return _pressed(event, keys)
    return None


def _pressed(event: Event, keys: Keys) -> Input:
    held = getattr(event, "mod", 0) if event.type == pygame.KEYDOWN else 0
    name, action = _BINDINGS.pressed(event, keys)
    if event.key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
        return Input(Command.PREVIOUS)
    if event.key == pygame.K_RETURN and held & pygame.KMOD_ALT:
        return Input(Command.FULL_SCREEN)
    if name == "z" and keyboard.is_shortcut(event):
        return Input(Command.UNDO)
    if event.key in FIXED or event.key in _MODIFIERS:
        return Input(FIXED.get(event.key, Command.OTHER_KEY))
    return Input(Command[action.upper()] if action else Command.OTHER_KEY, key=name)
