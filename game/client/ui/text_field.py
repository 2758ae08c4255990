"""Provides a line to type in, in any script."""

from contextlib import suppress

import pygame
from pygame import Event, Rect, Surface

from game.client.base import keyboard
from game.client.ui import shaping
from game.client.ui.line_editor import LineEditor
from game.client.ui.style import BRASS, INK, Face
from game.core import letters

_PAPER, _BORDER = "#fdf6df", "#6d5535"
_BLINK = 1.0  # seconds
_DOUBLE_CLICK = 0.4  # seconds
_REPEATING = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT)


class TextField:
    def __init__(self, text: str, most: int) -> None:
        self._editor = LineEditor(text, most)
        self._editor.select(0, most)  # typing replaces the suggestion
        self.rect, self._size = Rect(), 1
        self._composing = ""  # in an input method, and not yet part of the text
        self._in_shortcut = self._dragging = False
        self._idle = self._since_click = _DOUBLE_CLICK  # seconds
        self._scroll = 0.0  # pixels

    @property
    def text(self) -> str:
        return self._editor.text

    def place(self, rect: Rect, unit: float) -> None:
        self.rect, self._size = rect, round(22 * unit)

    def repeats(self, event: Event) -> bool:
        """Return whether the event is to be repeated while held. The system repeats letters."""
        return event.type == pygame.KEYDOWN and event.key in _REPEATING

    def take(self, event: Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._in_shortcut = keyboard.is_shortcut(event)
        match event.type:
            case pygame.TEXTEDITING:
                self._composing = letters.shortened(event.text.replace("\n", " "), 100)
            # X11 types a Cyrillic letter even with Ctrl held.
            case pygame.TEXTINPUT if not self._in_shortcut:
                self._composing = ""
                self._editor.insert(event.text)
            case pygame.KEYDOWN if not self._composing:
                self._edit(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if self.rect.collidepoint(event.pos):
                    self._click(event.pos[0])
            case pygame.MOUSEMOTION if self._dragging:
                self._editor.move(self._nearest(event.pos[0]), select=True)
            case pygame.MOUSEBUTTONUP:
                self._dragging = False
            case pygame.WINDOWFOCUSLOST:
                self._composing, self._dragging, self._in_shortcut = "", False, False
            case _:
                return
        self._idle = 0

    def _edit(self, event: Event) -> None:
        editor, select = self._editor, bool(event.mod & pygame.KMOD_SHIFT)
        by_word = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT)
        match event.key:
            case pygame.K_LEFT | pygame.K_RIGHT:
                backwards = shaping.paragraph(self.text, Face.TEXT).right_to_left
                step = 1 if (event.key == pygame.K_RIGHT) != backwards else -1
                if by_word:
                    editor.move(editor.word_edge(step), select=select)
                elif select or editor.caret == editor.anchor:
                    editor.move(editor.caret + step, select=select)
                else:
                    editor.move(editor.selection.stop if step > 0 else editor.selection.start)
            case pygame.K_HOME | pygame.K_END:
                editor.move(editor.most * (event.key == pygame.K_END), select=select)
            case pygame.K_BACKSPACE if by_word:
                editor.erase(editor.word_edge(-1))
            case pygame.K_BACKSPACE:
                editor.backspace()
            case pygame.K_DELETE:
                editor.erase(editor.word_edge(1) if by_word else editor.caret + 1)
            case _ if self._in_shortcut:
                with suppress(pygame.error):  # another program may be holding the clipboard
                    self._shortcut(keyboard.name_of(event))

    def _shortcut(self, key: str) -> None:
        editor = self._editor
        if key == "a":
            editor.select(0, editor.most)
        elif key == "v" and (pasted := pygame.scrap.get_text()):
            editor.insert(pasted)
        elif key in ("c", "x") and (selected := "".join(editor.letters[editor.selection])):
            pygame.scrap.put_text(selected)
            if key == "x":
                editor.insert("")

    def _click(self, x: int) -> None:
        editor, place = self._editor, self._nearest(x)
        double = self._since_click < _DOUBLE_CLICK and place == editor.caret
        editor.move(place)
        if double:
            editor.move(editor.word_edge(1))
            editor.select(editor.word_edge(-1), editor.caret)
        self._dragging, self._since_click = not double, 0

    def _nearest(self, x: int) -> int:
        """Return the place between letters that is nearest to a pixel of the window."""
        places = _places(shaping.paragraph(self.text, Face.TEXT).line)
        ems = (x - self._room.x + self._scroll) / self._size
        return min(range(len(places)), key=lambda place: abs(places[place] - ems))

    @property
    def _room(self) -> Rect:
        return self.rect.inflate(-self._size, -4)

    def step(self, seconds: float) -> None:
        self._idle += seconds
        self._since_click += seconds

    def draw(self, screen: Surface) -> None:
        editor, room, size = self._editor, self._room, self._size
        shown, marked, caret = list(editor.letters), editor.selection, editor.caret
        if self._composing:
            shown[marked] = composed = letters.split(self._composing)
            caret = marked.start + len(composed)
            marked = slice(marked.start, caret)
        line = shaping.paragraph("".join(shown), Face.TEXT).line
        caret_x, thick = _places(line)[min(caret, len(line.edges))] * size, max(1, size // 14)
        width = room.width - thick
        self._scroll = min(max(self._scroll, caret_x - width), caret_x)
        self._scroll = max(0, min(self._scroll, line.width * size - width))

        pygame.draw.rect(screen, _PAPER, self.rect)
        pygame.draw.rect(screen, _BORDER, self.rect, 2)
        picture, tall = Surface(room.size), round(size * 1.4)
        picture.fill(_PAPER)
        top = (room.height - tall) // 2
        for edges in line.edges[marked]:
            left, right = (round(edge * size - self._scroll) for edge in sorted(edges))
            pygame.draw.rect(picture, BRASS, (left, top, right - left, tall))
        line.draw(picture, -self._scroll, top + size, size, INK)
        if self._idle % _BLINK < _BLINK / 2:
            picture.fill(INK, (caret_x - self._scroll, top, thick, tall))
        screen.blit(picture, room)


def _places(line: shaping.Line) -> list[float]:
    """Return where the caret stands before the first letter and after each, in ems."""
    return [line.edges[0][0], *(end for _, end in line.edges)] if line.edges else [0.0]
