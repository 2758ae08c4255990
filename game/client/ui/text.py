"""Renders text to surfaces. Nothing in the text is ever read as markup."""

import re
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.client.ui.style import FONT_LOCK, Face, font

LEADING = 1.17
_SMALL = 30  # pixels; below this letters run together, unless set large and scaled down
_LONGEST = 4000  # characters; no box holds more
_ALIGNMENTS = {0: pygame.FONT_LEFT, 0.5: pygame.FONT_CENTER, 1: pygame.FONT_RIGHT}


class Block(NamedTuple):
    picture: Surface
    cut: bool  # some of the text did not fit


def printable(text: str, face: Face) -> str:
    if face is Face.TITLE:  # its straight apostrophe looks like a mistake
        text = text.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}")
    else:  # the square l4 must not be read as fourteen
        text = re.sub(r"(?<![\w/\\.-])l(?=\d{1,2}\b)|^l$", "\N{SCRIPT SMALL L}", text)
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


@lru_cache(maxsize=256)
def outlined(text: str, face: Face, size: int, colour: str, edge: str = "#10202c") -> Surface:
    """Render one line with an outline, so that it can be read against anything."""
    text, rim = printable(text, face).replace("\n", " "), round(1 + size / 10)
    # Twice the size, for smooth edges.
    picture = font(face, size * 2, outline=rim).render(text, True, edge)
    picture.blit(font(face, size * 2).render(text, True, colour), (rim, rim * 0.7))
    picture = pygame.transform.smoothscale_by(picture, 0.5)
    return picture.subsurface(picture.get_bounding_rect())


@lru_cache(maxsize=512)
def block(
    text: str, face: Face, sizes: tuple[int, int], colour: str, box: tuple[int, int], align: float
) -> Block:
    """Wrap text to the box, at the largest of `sizes` that fits. `align` is 0, 0.5 or 1."""
    with FONT_LOCK:  # it sets the font's alignment and leading
        return _render_block(text, face, sizes, colour, box, align)


def _render_block(
    text: str, face: Face, sizes: tuple[int, int], colour: str, box: tuple[int, int], align: float
) -> Block:
    text, (largest, smallest) = printable(text[:_LONGEST], face), sizes
    zoom = 2 if largest < _SMALL else 1
    width = box[0] * zoom

    def render(words: str) -> Surface:
        return pen.render(words, True, colour, wraplength=max(1, width))

    def lines_in(ink: Surface) -> int:
        return 1 + max(0, round((ink.height - pen.get_height()) / (pitch * zoom)))

    for size in range(largest, min(smallest, largest) - 1, -1):
        pen, pitch = font(face, size * zoom), round(size * LEADING)
        pen.align = _ALIGNMENTS[align]
        pen.set_linesize(max(1, pitch * zoom))
        ink, room = render(text), max(1, box[1] // max(1, pitch))
        if lines_in(ink) <= room and pitch <= box[1] + 1:
            break
    if too_long := lines_in(ink) > room:
        ends = range(len(text))
        spills = bisect_left(ends, True, key=lambda end: lines_in(render(f"{text[:end]}…")) > room)
        ink = render(f"{text[: max(0, spills - 1)].rstrip()}…")

    picture = Surface((width, (pitch * lines_in(ink) + size // 3) * zoom), pygame.SRCALPHA)
    picture.fill((*pygame.Color(colour).rgb, 0))
    picture.blit(ink, ((width - ink.width) * align, round(size * 1.02) * zoom - pen.get_ascent()))
    return Block(pygame.transform.smoothscale_by(picture, 1 / zoom), too_long or pitch > box[1] + 1)
