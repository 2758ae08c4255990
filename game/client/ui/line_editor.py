"""Holds a line that is being typed, with its caret and selection, counted in whole letters."""

import unicodedata

from game.core import letters

_LONGEST_INSERTION = 4000  # characters; the clipboard may hold a book


class LineEditor:
    def __init__(self, text: str, most: int) -> None:
        self.letters: list[str] = []
        self.most = most
        self.caret = self.anchor = 0  # the selection lies between them
        self._refused = False  # the last letter typed did not fit, so its accents must not either
        self.insert(text)

    @property
    def text(self) -> str:
        return "".join(self.letters)

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def move(self, to: int, *, select: bool = False) -> None:
        self.caret, self._refused = min(max(to, 0), len(self.letters)), False
        if not select:
            self.anchor = self.caret

    def select(self, start: int, end: int) -> None:
        self.move(start)
        self.move(end, select=True)

    def word_edge(self, step: int) -> int:
        """Return where the word before the caret begins (-1), or the word after it ends (1)."""
        ahead = self.letters[self.caret :] if step > 0 else self.letters[: self.caret][::-1]
        shape = "".join(letter[0] for letter in ahead)
        rest = shape.lstrip(" ").partition(" ")
        return self.caret + step * (len(shape) - len(rest[1] + rest[2]))

    def insert(self, text: str) -> None:
        """Replace the selection with as much of the text as there is room for."""
        if self._refused:
            return
        before, after = self.letters[: self.selection.start], self.letters[self.selection.stop :]
        typed = " ".join(text[:_LONGEST_INSERTION].splitlines())
        # An accent or a joiner becomes part of the letter before it.
        head = letters.split(letters.cleaned("".join(before) + typed))
        kept = head[: self.most - len(after)]
        self.letters = letters.split("".join(kept + after))
        self.move(len(kept))
        self._refused = kept != head

    def erase(self, to: int) -> None:
        """Delete the selection, or else from the caret to `to`."""
        if self.caret == self.anchor:
            self.move(to, select=True)
        self.insert("")

    def backspace(self) -> None:
        """Delete the selection, or else the last letter. A vowel or tone mark goes by itself."""
        last = self.letters[self.caret - 1] if self.caret == self.anchor > 0 else " "
        marked = last[0].isalpha() and unicodedata.category(last[-1]).startswith("M")
        self.erase(self.caret - 1)
        self.insert(last[:-1] * marked)
