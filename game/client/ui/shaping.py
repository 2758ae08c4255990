"""Sets text in any script: mixes fonts, joins letters, and orders right-to-left writing.

SDL's own text has one font and one direction. Lengths here are in ems until a line is drawn.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import numpy as np
import pygame
import uharfbuzz as hb
from bidi import algorithm as bidi
from pygame import Surface

from game.client.ui import fallback_fonts
from game.client.ui.fallback_fonts import COMMON, EM
from game.client.ui.style import Face
from game.core import letters

_RIGHT_TO_LEFT = ("R", "AL")
_BIDI_CLASSES = (*_RIGHT_TO_LEFT, "L", "EN", "ES", "ET", "AN", "CS", "WS", "ON")


class _Letter(NamedTuple):
    text: str
    font: hb.Font
    script: str
    level: int  # odd where the writing runs from right to left


class _Glyph(NamedTuple):
    font: hb.Font
    id: int
    x: float
    y: float


class Line:
    def __init__(self, written: Sequence[_Letter]) -> None:
        self.glyphs: list[_Glyph] = []
        self.width = 0.0
        # Where each letter begins and ends, in the direction in which it is read.
        self.edges = [(0.0, 0.0)] * len(written)
        numbers = range(len(written))
        runs = [list(run) for _, run in groupby(numbers, lambda n: written[n][1:])]
        for level in range(max((letter.level for letter in written), default=0), 0, -1):
            parts = groupby(runs, lambda run, level=level: written[run[0]].level >= level)  # type: ignore[misc]
            runs = [run for turned, part in parts for run in list(part)[:: -1 if turned else 1]]
        for run in runs:
            self._add(written[run[0] : run[-1] + 1], run[0])

    def _add(self, run: Sequence[_Letter], first: int) -> None:
        """Shape letters of one font, script and direction, to the right of those so far."""
        font, backwards, buffer = run[0].font, run[0].level % 2, hb.Buffer()
        buffer.add_codepoints([ord(part) for letter in run for part in letter.text])
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        owners = [number for number, letter in enumerate(run) for _ in letter.text]
        advances, left = dict[int, float](), self.width
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, owner = self.width + place.x_offset / EM, owners[glyph.cluster]
            self.glyphs.append(_Glyph(font, glyph.codepoint, x, place.y_offset / EM))
            advances[owner] = advances.get(owner, 0) + place.x_advance / EM
            self.width += place.x_advance / EM
        starts, widths = sorted(advances), list[float]()
        for start, end in zip(starts, [*starts[1:], len(run)], strict=True):
            widths += [advances[start] / (end - start)] * (end - start)  # a ligature is shared
        ends = [self.width - x if backwards else left + x for x in accumulate(widths, initial=0.0)]
        self.edges[first : first + len(run)] = pairwise(ends)

    def draw(self, picture: Surface, x: float, baseline: float, size: int, colour: str) -> None:
        outlines = hb.RasterDraw()
        for glyph in self.glyphs:
            at = (x + glyph.x * size, baseline - glyph.y * size)
            if not -4 * size < at[0] < picture.width + size:
                continue
            if not _draw_in_colour(picture, glyph, at, size, colour):
                outlines.transform = (size / EM, 0, 0, -size / EM, *at)
                outlines.draw_glyph(glyph.font, glyph.id)
        if (image := outlines.render()) and (box := image.extents).width and box.height:
            ink = Surface((box.width, box.height), pygame.SRCALPHA)
            ink.fill(colour)
            rows = np.frombuffer(image.buffer, np.uint8).reshape(box.height, box.stride)
            pygame.surfarray.pixels_alpha(ink)[:] = rows[:, : box.width].T
            picture.blit(ink, (box.x_origin, box.y_origin))


class Paragraph:
    """Holds cleaned text that has no newline."""

    def __init__(self, text: str, face: Face) -> None:
        self.letters, self._face = letters.split(text), face
        self.right_to_left = _reads_right_to_left(text)
        shown = [_with_base(letter) for letter in self.letters]
        fonts, script = fallback_fonts.choose(shown, face), COMMON
        self._written: list[_Letter] = []
        for letter, level in zip(shown, _levels(shown, self.right_to_left), strict=True):
            if (own := fallback_fonts.script_of(letter)) != COMMON:
                script = own
            self._written.append(_Letter(letter, fonts[letter], script, level))
        self.line = Line(self._written)
        self._widths = [abs(end - start) for start, end in self.line.edges]

    def wrap(self, room: float) -> list[slice]:
        return list(letters.lines(self.letters, self._widths, room))

    def part(self, which: slice) -> Line:
        return Line(self._written[which])

    def cut_short(self, start: int, room: float) -> Line:
        """Return as much from `start` on as fits before an ellipsis, and at least one letter."""
        font = fallback_fonts.choose("…", self._face)["…"]
        ellipsis = _Letter("…", font, COMMON, int(self.right_to_left))
        fitting = sum(width <= room for width in accumulate(self._widths[start:]))
        for end in range(start + fitting, start, -1):
            line = Line([*self._written[start:end], ellipsis])
            if line.width <= room and self.letters[end - 1] != " ":
                return line
        return Line(self._written[start : start + 1] or [ellipsis])


@lru_cache(maxsize=256)
def paragraph(text: str, face: Face) -> Paragraph:
    return Paragraph(text, face)


def _with_base(letter: str) -> str:
    """Compose a letter's accents. One that has nothing to sit on gets a dotted circle."""
    alone = unicodedata.category(letter[0]).startswith("M")
    return "\N{DOTTED CIRCLE}" * alone + unicodedata.normalize("NFC", letter)


def _reads_right_to_left(text: str) -> bool:
    """Tell Arabic or Hebrew writing from one of our sentences that begins with such a name."""
    words = re.findall(r"[^\W\d_]+", "".join(c for c in text if not unicodedata.combining(c)))
    backwards = [unicodedata.bidirectional(word[0]) in _RIGHT_TO_LEFT for word in words]
    # A Latin word in such writing is usually a name, and has a capital.
    against = backwards.count(False) + 3 * sum(map(str.islower, words))
    return any(backwards[:1]) and backwards.count(True) > against


def _levels(written: Sequence[str], right_to_left: bool) -> list[int]:
    """Return each letter's level under Unicode's bidirectional algorithm."""
    bases = (letter[0] for letter in written)
    text = "".join(c if unicodedata.bidirectional(c) in _BIDI_CLASSES else "!" for c in bases)
    if not right_to_left:  # our separators end a name, or it would take in the figure after it
        text = re.sub(r"·|[:,](?= \d)", "a", text)
    storage = bidi.get_empty_storage()
    storage.update(base_level=int(right_to_left), base_dir="LR"[right_to_left])
    bidi.get_embedding_levels(text, storage)
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
    ):
        step(storage, False)
    levels = [each["level"] for each in storage["chars"]]
    for pair in re.finditer(r"\([^()]*\)|\[[^][]*\]", text):  # the library predates this rule
        levels[pair.end() - 1] = levels[pair.start()]
    return levels


def _draw_in_colour(
    picture: Surface, glyph: _Glyph, at: tuple[float, float], size: int, colour: str
) -> bool:
    """Draw an emoji from its bitmap or its coloured layers. Return False if it has neither."""
    font, face, scale = glyph.font, glyph.font.face, size / EM
    layered = face.glyph_has_color_paint(glyph.id) or face.get_glyph_color_layers(glyph.id)
    bitmap = face.has_color_png and font.get_glyph_color_png(glyph.id).data
    if not (bitmap or layered) or not (extents := font.get_glyph_extents(glyph.id)):
        return False
    if bitmap:
        emoji = Surface((image := pygame.image.load(BytesIO(bitmap))).size, pygame.SRCALPHA)
        emoji.blit(image)
        box = (abs(extents.width) * scale, abs(extents.height) * scale)
        corner = (at[0] + extents.x_bearing * scale, at[1] - extents.y_bearing * scale)
        picture.blit(pygame.transform.smoothscale(emoji, box), corner)
        return True
    painter = hb.RasterPaint()
    painter.transform = (scale, 0, 0, -scale, *at)
    painter.foreground = hb.Color(*pygame.Color(colour))
    painter.extents = hb.RasterExtents(int(at[0]) - size, int(at[1]) - 2 * size, *[3 * size] * 2, 0)
    painter.paint_glyph(font, glyph.id)
    if painted := painter.render():
        x, y, width, height, stride = painted.extents
        picture.blit(
            pygame.image.frombuffer(painted.buffer, (width, height), "BGRA", stride), (x, y)
        )
    return True
