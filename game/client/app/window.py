"""Opens the window, or says why it cannot, and switches it to and from full screen."""

import ctypes
import os
import sys

import pygame
from pygame import Event, Rect

from game.client.base import assets, keyboard, ship_pictures
from game.client.base.errors import NoWindow
from game.client.ui.style import BLUE, BRASS, WOOD

SMALLEST = (1024, 640)
_USUAL = (1280, 720)
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_APP_ID = "fourwinds"
_HINTS = {
    "SDL_APP_NAME": "Four Winds",
    "SDL_VIDEO_WAYLAND_WMCLASS": _APP_ID,
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # sharp, not stretched
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the first click counts
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",  # an input method shows its own list of candidates
}


class Window:
    def __init__(
        self, size: tuple[int, int] | None = None, *, last: tuple[int, int] | None = None
    ) -> None:
        """Open the window. With no `size` it takes its `last` one, if the desktop has room."""
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = _APP_ID  # pygame has set it to the script's name
        if sys.platform == "win32" and not getattr(sys, "frozen", False):
            # Otherwise the taskbar files the window under Python, with Python's icon.
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(_APP_ID)
        try:
            pygame.display.init()
            # With no display SDL falls back to a driver on which the game would run unseen.
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get(
                "SDL_VIDEODRIVER"
            ):
                raise pygame.error("no display was found")
            self._window = pygame.Window(
                "Four Winds", size or _first_size(last), resizable=True, allow_high_dpi=True
            )
            self._window.get_surface().fill(BLUE)
        except pygame.error as error:
            raise NoWindow(
                f"cannot open a window: {error}. The commands sim, check and replay --verify need "
                "none."
            ) from None
        pygame.font.init()
        self._window.minimum_size = SMALLEST
        self._window.set_icon(draw_icon(128))
        keyboard.forget_layout()
        pygame.key.stop_text_input()
        self._typing_at: Rect | None = None
        self._full = False
        self._opened = self._windowed = self._window.size

    @property
    def new_size(self) -> tuple[int, int] | None:
        """Return the window's size if the player has changed it. Full screen does not count."""
        size = self._windowed if self._full else self._window.size
        return None if size == self._opened else size

    @property
    def screen(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Return the pixels to a point. The system gives sizes and the pointer in points."""
        return self.screen.width / self._window.size[0]

    def in_pixels(self, event: Event) -> Event:
        if not hasattr(event, "pos"):
            return event
        pixel = tuple(round(along * self.density) for along in event.pos)
        return Event(event.type, event.dict | {"pos": pixel})

    def take_text_at(self, box: Rect | None) -> None:
        """Turn text input on for a box, or off, since an input method would swallow the keys."""
        points = box and Rect([round(length / self.density) for length in box])
        if points == self._typing_at:
            return
        self._typing_at = points
        if points:
            pygame.key.set_text_input_rect(points)
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def fill_screen(self, full: bool) -> None:
        if full == self._full:
            return
        self._full = full
        if full:
            self._windowed = self._window.size
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._window.resizable = True  # some platforms forget it

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def draw_icon(size: int) -> pygame.Surface:
    """Draw the program's icon: black sails against the sun, in a ring of brass."""
    icon, middle = pygame.Surface((size, size), pygame.SRCALPHA), (size / 2, size / 2)
    for colour, radius in ((WOOD, 0.5), (BRASS, 0.47), ("#ffb65c", 0.42)):
        pygame.draw.aacircle(icon, colour, middle, size * radius - 1)
    pygame.draw.aacircle(icon, BLUE, middle, size * 0.42 - 1, 0, False, False, True, True)
    portrait = ship_pictures.portrait(ship_pictures.name("carack", "pirate", "Pirate"))
    ship = assets.fitted(portrait, size * 7 // 8, size * 7 // 8)
    icon.blit(ship, ship.get_rect(center=(size / 2, size * 0.46)))
    return icon


def _first_size(last: tuple[int, int] | None) -> tuple[int, int]:
    """Return the last size, or three quarters of a large desktop, or the least that works."""
    width, height = next(iter(pygame.display.get_desktop_sizes()), _USUAL)
    if last and SMALLEST[0] <= last[0] <= width and SMALLEST[1] <= last[1] <= height:
        return last
    scale = min(width / _USUAL[0], height / _USUAL[1])
    if scale < 1.12:  # no room for a title bar and a taskbar as well
        return SMALLEST
    return round(_USUAL[0] * max(1, scale * 0.75)), round(_USUAL[1] * max(1, scale * 0.75))
