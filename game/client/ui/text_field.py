"""Provides a line to type in. pygame_gui does the editing: caret, selection and clipboard."""

import pygame
import pygame_gui
from pygame import Event, Rect, Surface, Vector2

from game.client.base import keyboard
from game.client.ui.layout import RIGHT
from game.client.ui.style import BRASS, INK, Face
from game.client.ui.text import block

_LONGEST = 40
_REPEATING = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT)


class TextField:
    def __init__(self, window: tuple[int, int], rect: Rect, unit: float, text: str) -> None:
        size, (path, _) = round(22 * unit), Face.TEXT.value
        theme = {
            "text_entry_line": {
                "colours": {
                    "dark_bg": "#fdf6df",
                    "normal_text": INK,
                    "text_cursor": INK,
                    "selected_bg": BRASS,
                    "selected_text": INK,
                    "normal_border": "#6d5535",
                },
                "font": {"name": "garamond", "size": str(size), "regular_path": str(path)},
                "misc": {"shadow_width": "0", "border_width": "2", "padding": f"{size // 2},2"},
            }
        }
        self._manager = pygame_gui.UIManager(window, theme, enable_live_theme_updates=False)
        self._line = pygame_gui.elements.UITextEntryLine(rect, self._manager)
        self._line.set_text_length_limit(_LONGEST)
        self._line.set_text(text[:_LONGEST])
        self._manager.set_focus_set(self._line)
        pygame.key.set_repeat(0)  # pygame_gui has just turned it on, for every key and for good
        self.rect, self._size = rect, size
        self._in_shortcut = False
        self._composing = ""  # in an input method, and not yet part of the text
        self._line.select_range = [0, len(self.text)]  # typing replaces the suggestion
        self.step(0)  # pygame_gui draws nothing before its first update

    @property
    def text(self) -> str:
        return str(self._line.get_text())

    def repeats(self, event: Event) -> bool:
        """Return whether the event is to be repeated while held. The system repeats letters."""
        return event.type == pygame.KEYDOWN and event.key in _REPEATING

    def take(self, event: Event, density: float) -> None:
        """Pass an event to the editor, except Enter and outside clicks, which end the edit.

        The event is in points, as pygame_gui also asks the system where the pointer is.
        """
        self._manager.mouse_pos_scale_factor = [density, density]
        if event.type == pygame.MOUSEBUTTONDOWN and not self.rect.collidepoint(
            Vector2(event.pos) * density
        ):
            return
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            self._composing = event.text if event.type == pygame.TEXTEDITING else ""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._in_shortcut = keyboard.is_shortcut(event)
        elif event.type == pygame.TEXTINPUT and self._in_shortcut:
            return  # X11 types a Cyrillic letter even with Ctrl held
        if keyboard.is_shortcut(event) and len(name := keyboard.name_of(event)) == 1:
            event = Event(event.type, event.dict | {"key": ord(name)})  # it knows only Latin
        self._line.process_event(event)

    def step(self, seconds: float) -> None:
        self._manager.update(seconds)

    def draw(self, screen: Surface) -> None:
        self._manager.draw_ui(screen)
        if self._composing:
            room, sizes = self.rect.inflate(-self._size, -self._size // 2), (self._size, self._size)
            words = block(self._composing, Face.TEXT, sizes, INK, room.size, RIGHT).picture
            at = words.get_rect(midright=room.midright)
            screen.fill(BRASS, words.get_bounding_rect().move(at.topleft).inflate(8, 8))
            screen.blit(words, at)
