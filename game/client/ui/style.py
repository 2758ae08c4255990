"""Holds the interface's colours and typefaces."""

from enum import Enum
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from threading import RLock

import fontpkg_cinzel
import fontpkg_eb_garamond
import uharfbuzz
from pygame.font import Font

INK = "#2e1f12"
FADED = "#6d5535"
CREAM = "#fdf3d6"
PAPER = "#dfcb9c"
BRASS = "#cfa652"
GOLD = "#ffd86b"
WOOD = "#553620"
RED = "#a5251f"
BLACK = "#201d24"
BLUE = "#1d5c8f"

SMALLEST_TEXT = 16  # at 1280x720
FONT_LOCK = RLock()  # fonts are shared, and endings and close-ups are laid out on a thread

_CINZEL: Path = fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"
_GARAMOND: Path = fontpkg_eb_garamond.ROOT / "files" / "EBGaramond[wght].ttf"
_DEFAULT_WEIGHT = 400  # of each, which SDL draws with no help


class Face(Enum):
    """Names a variable font's file, and the weight to draw it at."""

    TITLE = (_CINZEL, 700)
    TEXT = (_GARAMOND, 400)
    BOLD = (_GARAMOND, 700)
    ITALIC = (_GARAMOND.with_name("EBGaramond-Italic[wght].ttf"), 400)


@cache
def font_data(face: Face) -> bytes:
    """Return the font fixed at its weight. SDL cannot choose one, and smears a bold of its own."""
    path, weight = face.value
    if weight == _DEFAULT_WEIGHT:
        return path.read_bytes()
    variable, wanted = uharfbuzz.Face(path.read_bytes()), uharfbuzz.SubsetInput()
    wanted.keep_everything()
    wanted.pin_axis_location(variable, "wght", weight)
    return bytes(uharfbuzz.subset(variable, wanted).blob.data)


@lru_cache(maxsize=1024)
def has_letter(face: Face, letter: str) -> bool:
    return bool(uharfbuzz.Font(uharfbuzz.Face(font_data(face))).get_nominal_glyph(ord(letter)))


def font(face: Face, size: int, outline: int = 0) -> Font:
    with FONT_LOCK:
        return _font(face, size, outline)


@lru_cache(maxsize=128)
def _font(face: Face, size: int, outline: int) -> Font:
    opened = Font(BytesIO(font_data(face)), max(size, 4))
    opened.outline = outline
    return opened
