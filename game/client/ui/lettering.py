"""Text as pictures. It is only ever text: nothing in it is markup."""

import re
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from game.client.ui.style import Face, font

LEADING = 1.17
_SMALL = 30  # pixels; below this letters run together, unless set large and scaled down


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
    """One line that can be read against anything."""
    pen, rim = font(face, size * 2), 1.2 + size / 11  # twice the size, for smooth edges
    text, pad = printable(text, face).replace("\n", " "), 2 * int(rim + 1)
    shade, ink = pen.render(text, True, edge), pen.render(text, True, colour)
    picture = Surface((ink.width + 2 * pad, ink.height + 2 * pad), pygame.SRCALPHA)
    picture.fill((*pygame.Color(edge).rgb, 0))
    for step in range(24):
        turn = tau * step / 24
        picture.blit(shade, (round(pad + rim * cos(turn)), round(pad + rim * (0.3 + sin(turn)))))
    picture.blit(ink, (pad, pad))
    picture = pygame.transform.smoothscale_by(picture, 0.5)
    return picture.subsurface(picture.get_bounding_rect())


@lru_cache(maxsize=512)
def block(
    text: str, face: Face, sizes: tuple[int, int], colour: str, box: tuple[int, int], align: float
) -> Block:
    """Wrapped to the box at the largest size that fits. `align` is 0 for left, 1 for right."""
    largest, smallest = sizes
    zoom = 2 if largest < _SMALL else 1
    width = box[0] * zoom
    for size in range(largest, min(smallest, largest) - 1, -1):
        pen, pitch = font(face, size * zoom), round(size * LEADING)
        lines, room = _wrapped(printable(text, face), pen, width), max(1, box[1] // pitch)
        if len(lines) <= room and pitch <= box[1] + 1:
            break
    if len(lines) > room:
        lines[room - 1] = _longest_start(lines[room - 1], pen, width - pen.size("…")[0]) + "…"

    shown = lines[:room]
    picture = Surface((width, (pitch * len(shown) + size // 3) * zoom), pygame.SRCALPHA)
    picture.fill((*pygame.Color(colour).rgb, 0))
    for row, line in enumerate(shown):
        ink = pen.render(line, True, colour)
        baseline = round(row * pitch + size * 1.02) * zoom
        picture.blit(ink, ((width - ink.width) * align, baseline - pen.get_ascent()))
    picture = pygame.transform.smoothscale_by(picture, 1 / zoom)
    return Block(picture, len(lines) > room or pitch > box[1] + 1)


def _wrapped(text: str, pen: Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        rest = paragraph[:2000]
        while pen.size(rest)[0] > width and len(rest) > 1:
            fits = _longest_start(rest, pen, width)
            space = rest.rfind(" ", 0, len(fits) + 1)
            lines.append(rest[:space] if space > 0 else fits)
            rest = rest[len(lines[-1]) :].lstrip()
        lines.append(rest)
    return lines


def _longest_start(text: str, pen: Font, width: int) -> str:
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if pen.size(text[:middle])[0] <= width else (low, middle - 1)
    return text[:low]
