"""Provides a line to type in. pygame_gui does the editing: caret, selection and clipboard."""

import pygame
import pygame_gui
from pygame import Event, Rect, Surface

from game.client.ui.style import BRASS, INK, Face

_LONGEST = 40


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
        self._line.select_range = [0, len(self.text)]  # typing replaces the suggestion
        self.step(0)  # pygame_gui draws nothing before its first update

    @property
    def text(self) -> str:
        return str(self._line.get_text())

    def take(self, event: Event) -> None:
        """Pass an event to the editor, except Enter and outside clicks, which end the edit."""
        if event.type == pygame.MOUSEBUTTONDOWN and not self._line.rect.collidepoint(event.pos):
            return
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return
        self._line.process_event(event)

    def step(self, seconds: float) -> None:
        self._manager.update(seconds)

    def draw(self, screen: Surface) -> None:
        self._manager.draw_ui(screen)
