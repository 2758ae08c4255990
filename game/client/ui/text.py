"""Renders text to surfaces. Nothing in the text is ever read as markup.

SDL draws what one of our faces can. All else goes to `shaping`, which is slow to import.
"""

import re
import unicodedata
from bisect import bisect_left
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.client.ui.style import FONT_LOCK, Face, font, has_letter
from game.core import letters

LEADING = 1.17
_SMALL = 30  # pixels; below this letters run together, unless set large and scaled down
_LONGEST = 4000  # characters; no box holds more
_LONGEST_LINE = 300  # letters; no window holds more
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_COLUMN_L = re.compile(r"l(?<![\w/\\.-]l)(?=\d{1,2}\b)|^l$")
_ALIGNMENTS = {0: pygame.FONT_LEFT, 0.5: pygame.FONT_CENTER, 1: pygame.FONT_RIGHT}


class Block(NamedTuple):
    picture: Surface
    cut: bool  # some of the text did not fit


def printable(text: str, face: Face) -> str:
    text = letters.cleaned(text[:_LONGEST])
    if face is Face.TITLE:  # its straight apostrophe looks like a mistake
        return text.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}")
    # The square l4 must not be read as fourteen.
    return _COLUMN_L.sub("\N{SCRIPT SMALL L}", text)


def _is_simple(text: str, face: Face) -> bool:
    """Return whether the face has each letter, and each is one code point."""
    return text.isascii() or all(_is_simple_letter(c, face) for c in _NOT_ASCII.findall(text))


def _is_simple_letter(c: str, face: Face) -> bool:
    return has_letter(face, c) and unicodedata.category(c)[0] not in "MC" and c < "\U00010000"


def _one_line(text: str, face: Face) -> str:
    text = printable(text, face).replace("\n", " ")
    return text if len(text) <= _LONGEST_LINE else "".join(letters.split(text)[:_LONGEST_LINE])


def width_of(text: str, face: Face, size: int) -> int:
    """Return the width in pixels of the text on one line."""
    if _is_simple(text := _one_line(text, face), face):
        with FONT_LOCK:
            return font(face, size).size(text)[0]
    from game.client.ui import shaping

    return ceil(shaping.paragraph(text, face).line.width * size)


@lru_cache(maxsize=256)
def outlined(text: str, face: Face, size: int, colour: str, edge: str = "#10202c") -> Surface:
    """Render one line with an outline, so that it can be read against anything."""
    text, rim = _one_line(text, face), round(1 + size / 10)
    # Twice the size, for smooth edges.
    if _is_simple(text, face):
        picture = font(face, size * 2, outline=rim).render(text, True, edge)
        picture.blit(font(face, size * 2).render(text, True, colour), (rim, rim * 0.7))
    else:
        picture = _shaped_outlined(text, face, max(4, size * 2), colour, edge, rim)
    picture = pygame.transform.smoothscale_by(picture, 0.5)
    return picture.subsurface(picture.get_bounding_rect())


def _shaped_outlined(text: str, face: Face, size: int, colour: str, edge: str, rim: int) -> Surface:
    from game.client.ui import shaping

    line = shaping.paragraph(text, face).line
    ink = Surface((ceil((line.width + 2) * size), 2 * size + 2 * rim), pygame.SRCALPHA)
    line.draw(ink, size, 1.4 * size + rim, size, colour)
    shadow, picture = ink.copy(), _blank(ink.size, edge)
    shadow.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill((*pygame.Color(edge).rgb, 0), special_flags=pygame.BLEND_RGBA_ADD)
    for angle in range(0, 360, 24):
        x, y = Vector2(rim, 0).rotate(angle)
        picture.blit(shadow, (round(x), round(y + 0.3 * rim)))
    picture.blit(ink)
    return picture


@lru_cache(maxsize=512)
def block(
    text: str, face: Face, sizes: tuple[int, int], colour: str, box: tuple[int, int], align: float
) -> Block:
    """Wrap text to the box, at the largest of `sizes` that fits. `align` is 0, 0.5 or 1."""
    text, (largest, smallest) = printable(text, face), sizes
    zoom = 2 if largest < _SMALL else 1
    width = max(1, box[0] * zoom)
    with FONT_LOCK:  # it sets the font's alignment and leading
        for size in range(largest, min(smallest, largest) - 1, -1):
            pitch = max(1, round(size * LEADING))
            kind = _SimpleLines if _is_simple(text, face) else _ShapedLines
            lines = kind(text, face, size * zoom, pitch * zoom, colour, width, align)
            room, too_tall = max(1, box[1] // pitch), pitch > box[1] + 1
            if lines.count <= room and not too_tall:
                break
        if too_long := lines.count > room:
            lines.cut_to(room)
        picture = _blank((width, (pitch * lines.count + size // 3) * zoom), colour)
        lines.draw(picture, round(size * 1.02) * zoom)
    return Block(pygame.transform.smoothscale_by(picture, 1 / zoom), too_long or too_tall)


def _blank(size: tuple[int, int], colour: str) -> Surface:
    """Return a clear surface that leaves no dark fringe on ink of this colour when it is scaled."""
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((*pygame.Color(colour).rgb, 0))
    return picture


class _SimpleLines:
    def __init__(
        self, text: str, face: Face, size: int, pitch: int, colour: str, width: int, align: float
    ) -> None:
        self._text, self._colour, self._width, self._align = text, colour, width, align
        self._pen, self._pitch = font(face, size), pitch
        self._pen.align = _ALIGNMENTS[align]
        self._pen.set_linesize(pitch)
        self._set(text)

    def _set(self, words: str) -> int:
        self._ink = self._pen.render(words, True, self._colour, wraplength=self._width)
        self.count = 1 + max(0, round((self._ink.height - self._pen.get_height()) / self._pitch))
        return self.count

    def cut_to(self, room: int) -> None:
        text = self._text.strip()
        if self._set(text) > room:
            ends = range(1, len(text))
            fits = bisect_left(ends, True, key=lambda end: self._set(f"{text[:end]}…") > room)
            self._set(f"{text[:fits].rstrip()}…" if fits else text[:1])

    def draw(self, picture: Surface, baseline: int) -> None:
        x = (self._width - self._ink.width) * self._align
        picture.blit(self._ink, (x, baseline - self._pen.get_ascent()))


class _ShapedLines:
    def __init__(
        self, text: str, face: Face, size: int, pitch: int, colour: str, width: int, align: float
    ) -> None:
        from game.client.ui import shaping

        self._size, self._pitch, self._colour, self._align = max(4, size), pitch, colour, align
        self._room = width / self._size
        paragraphs = (shaping.paragraph(part, face) for part in text.strip().split("\n"))
        self._parts = [(each, part) for each in paragraphs for part in each.wrap(self._room)]
        self.count = len(self._parts)

    def cut_to(self, room: int) -> None:
        self.count = room

    def draw(self, picture: Surface, baseline: int) -> None:
        shown = self._parts[: self.count]
        lines = [paragraph.part(part) for paragraph, part in shown]
        if len(shown) < len(self._parts):
            lines[-1] = shown[-1][0].cut_short(shown[-1][1].start, self._room)
        widest = max(line.width for line in lines)
        for row, ((paragraph, _), line) in enumerate(zip(shown, lines, strict=True)):
            x = (self._room - line.width) * self._align
            if paragraph.right_to_left and not self._align:
                x = widest - line.width
            line.draw(
                picture, x * self._size, baseline + row * self._pitch, self._size, self._colour
            )
