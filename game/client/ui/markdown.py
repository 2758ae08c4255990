"""Renders a page of the project's own Markdown: headings, paragraphs, lists and tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import pygame
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from pygame import Surface

from game.client.ui import text
from game.client.ui.style import FADED, INK, Face, font

Word = tuple[str, Face]
Row = list[list[Word]]  # of cells; a paragraph is a row of one

_FACES = {"strong": Face.BOLD, "em": Face.ITALIC, "code_inline": Face.ITALIC}
_ZOOM = 2  # set large and scaled down, as all small type is


class Section(NamedTuple):
    title: str
    blocks: list[list[Row]]


def for_players(markdown: str) -> str:
    """Return the page without what only the manual's readers need, such as file names."""
    page = re.sub(r"(?s)<!-- for the manual only -->.*?<!-- end -->", "", markdown)
    page = re.sub(r"\*Ours:\* (.)", lambda found: found[1].upper(), page)
    page = re.sub(r" \(\*ours\*\)|\*ours:\* ", "", page)
    page = re.sub(r" \(`[a-z_-]+`\)", "", page)  # an option's name
    return re.sub(r"`[a-z_]+(=\w+)?`", lambda name: name[0].replace("_", " "), page)


def sections(markdown: str) -> list[Section]:
    """Split a page at its headings. The words under the page's title open its first section."""
    found: list[Section] = []
    for node in Node(MarkdownIt().enable("table").parse(markdown)).children:
        if node.type == "heading":
            found.append(Section("".join(word for word, _ in _words(node)), []))
        elif node.type == "table":
            rows = [row for row in node.walk() if row.type == "tr"]
            found[-1].blocks.append([[_words(cell) for cell in row.children] for row in rows])
        else:
            parts = node.children if node.type.endswith("list") else [node]
            found[-1].blocks.extend([[_words(part)]] for part in parts)
    found[1].blocks[:0] = found[0].blocks
    return found[1:]


def _words(node: Node, face: Face = Face.TEXT) -> list[Word]:
    face = Face.BOLD if node.type == "th" else _FACES.get(node.type, face)
    if node.children or node.type == "inline":
        return [word for child in node.children for word in _words(child, face)]
    return [(word, face) for word in re.findall(r"\S+| ", node.content or " ")]


def typeset(section: Section, width: int, size: int) -> Surface:
    """Render a section at this width, on a surface as tall as it needs."""
    width, size, y, rules = width * _ZOOM, size * _ZOOM, 0, []
    pitch, placed = round(size * 1.2), list[tuple[Surface, tuple[int, int]]]()
    for block in section.blocks:
        widths = _widths(block, width, size)
        for row in block:
            cells = [[*_lines(cell, room, size)] for cell, room in zip(row, widths, strict=True)]
            for column, lines in enumerate(cells):
                for number, line in enumerate(lines):
                    x = sum(widths[:column]) + size * column
                    for face, run in groupby(line, lambda word: word[1]):
                        pen, words = font(face, size), "".join(word for word, _ in run)
                        ink = pen.render(text.printable(words, face), True, INK)
                        placed.append((ink, (x, y + number * pitch + size - pen.get_ascent())))
                        x += ink.width
            y += pitch * max(map(len, cells)) + size // 2
            rules += [y - size // 5] * (len(row) > 1)
        y += size // 2
    page = Surface((width, y + size), pygame.SRCALPHA)
    page.fill((*pygame.Color(INK).rgb, 0))
    for rule in rules:
        pygame.draw.line(page, (*pygame.Color(FADED).rgb, 90), (0, rule), (width, rule), _ZOOM)
    page.fblits(placed)
    return pygame.transform.smoothscale_by(page, 1 / _ZOOM)


def _length(words: Sequence[Word], size: int) -> int:
    return sum(font(face, size).size(word)[0] for word, face in words)


def _widths(block: list[Row], width: int, size: int) -> list[int]:
    """Return the columns' widths.

    Narrow ones get all that they ask, and wide ones share the rest.
    """
    wanted = [max(_length(cell, size) for cell in column) for column in zip(*block, strict=True)]
    room = width - size * (len(wanted) - 1)
    for done, need in enumerate(sorted(wanted)):
        if need > (fair := room // (len(wanted) - done)):
            return [min(each, fair) for each in wanted]
        room -= need
    return wanted


def _lines(words: list[Word], room: int, size: int) -> Iterator[list[Word]]:
    line, used = list[Word](), 0
    for blank, run in groupby(words, lambda word: word[0] == " "):
        piece = list(run)
        length = _length(piece, size)
        if not blank and line and used + length > room:
            yield line
            line, used = [], 0
        if line or not blank:
            line, used = line + piece, used + length
    yield line
