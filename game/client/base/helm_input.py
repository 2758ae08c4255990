"""Turns keys and gamepads into the controls of a ship, which are held and let go in real time."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Event

from game.client.base import keyboard
from game.client.base.gamepad import FULL_TILT
from game.client.base.keyboard import Bindings


class Control(Enum):
    PORT = auto()
    STARBOARD = auto()
    FULL_SAIL = auto()
    BATTLE_SAIL = auto()
    FIRE = auto()  # in a boarding it attacks and parries
    SHOT = auto()
    BOARD = auto()  # in a boarding it cuts the ropes
    FIRE_PORT = auto()
    FIRE_STARBOARD = auto()
    SAIL = auto()  # from either kind to the other
    STICK_X = auto()
    STICK_Y = auto()
    PAUSE = auto()
    FOCUS_LOST = auto()
    PAD_LOST = auto()
    OTHER_KEY = auto()


class Steering(NamedTuple):
    control: Control
    device: str | int = ""  # one of `KEY_SETS`, `MOUSE`, or a gamepad's instance id
    value: float = 1  # 0 when it is let go; a stick's runs from -1 to 1
    key: str = ""  # its name, if it is one that may be chosen


MOUSE = "mouse"
KEY_SETS = ("left", "right")
# What each is called, and its usual key in each set on a US keyboard.
BINDABLE = {
    Control.PORT: ("Turn left", "a", "left"),
    Control.STARBOARD: ("Turn right", "d", "right"),
    Control.FULL_SAIL: ("Full sail", "w", "up"),
    Control.BATTLE_SAIL: ("Battle sail", "s", "down"),
    Control.FIRE: ("Fire, attack, parry", "space", "return"),
    Control.SHOT: ("Next shot", "q", "."),
    Control.BOARD: ("Grapple, cut loose", "e", ","),
    Control.FIRE_PORT: ("Fire to port", "z", "k"),
    Control.FIRE_STARBOARD: ("Fire to starboard", "x", "l"),
}
_USUAL = {
    f"{key_set}_{control.name.lower()}": (key_set, control, keys[number])
    for control, (_, *keys) in BINDABLE.items()
    for number, key_set in enumerate(KEY_SETS)
}
_BINDINGS = Bindings({name: key for name, (*_, key) in _USUAL.items()}, by_place=_USUAL)
_RESERVED = ("escape", "f1", "f11")
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Control.FIRE,
    pygame.CONTROLLER_BUTTON_B: Control.BOARD,
    pygame.CONTROLLER_BUTTON_X: Control.SHOT,
    pygame.CONTROLLER_BUTTON_Y: Control.SAIL,
    pygame.CONTROLLER_BUTTON_START: Control.PAUSE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Control.FIRE_PORT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Control.FIRE_STARBOARD,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Control.PORT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Control.STARBOARD,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Control.FULL_SAIL,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Control.BATTLE_SAIL,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: Control.STICK_X,
    pygame.CONTROLLER_AXIS_LEFTY: Control.STICK_Y,
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: Control.FIRE_PORT,
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: Control.FIRE_STARBOARD,
}

HelmKeys = Mapping[str, str]  # the player's own: a key's name, by a name such as `left_fire`


def binding(key_set: str, control: Control) -> str:
    return f"{key_set}_{control.name.lower()}"


def key_label(key_set: str, control: Control, keys: HelmKeys) -> str:
    """Return the name of a control's key, as it is written on the screen."""
    return keyboard.label(_BINDINGS.keys(keys)[binding(key_set, control)])


def rebound(keys: HelmKeys, name: str, key: str) -> dict[str, str]:
    """Return the keys with this one bound. A control that had it gets another."""
    return _BINDINGS.rebound(keys, name, key)


def checked(typed: HelmKeys) -> dict[str, str]:
    """Return the keys. Raise `ValueError` for an unknown control or key."""
    for name, key in typed.items():
        if name not in _USUAL:
            raise ValueError(f'there is no control "{name}"; they are {", ".join(_USUAL)}')
        keyboard.check_name(key)
        if key in _RESERVED:
            raise ValueError(f'the key "{key}" is kept for the menus')
    return dict(typed)


def translate(event: Event, keys: HelmKeys) -> Steering | None:
    match event.type:
        case pygame.KEYDOWN | pygame.KEYUP:
            return _key(event, keys)
        case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return Steering(_BUTTONS[event.button], event.instance_id, down)
        case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
            return Steering(_AXES[event.axis], event.instance_id, event.value / FULL_TILT)
        case pygame.CONTROLLERDEVICEREMOVED:
            return Steering(Control.PAD_LOST, event.instance_id)
        # Not when hidden: on X11, SDL hides every new window for a moment.
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
            return Steering(Control.FOCUS_LOST)
    return None


def _key(event: Event, keys: HelmKeys) -> Steering | None:
    (key, name), down = _BINDINGS.pressed(event, keys), event.type == pygame.KEYDOWN
    full_screen = down and key == "return" and getattr(event, "mod", 0) & pygame.KMOD_ALT
    if not key or key in _RESERVED or full_screen:
        return None
    key_set, control, _ = _USUAL[name] if name else ("", Control.OTHER_KEY, "")
    return Steering(control, key_set, down, key)
