"""Colours and typefaces."""

from enum import Enum
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import fontpkg_cinzel
import fontpkg_eb_garamond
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

_CINZEL: Path = fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"
_GARAMOND: Path = fontpkg_eb_garamond.ROOT / "files" / "EBGaramond[wght].ttf"


class Face(Enum):
    """A font file, and whether it is made bold."""

    TITLE = (_CINZEL, True)
    TEXT = (_GARAMOND, False)
    BOLD = (_GARAMOND, True)
    ITALIC = (_GARAMOND.with_name("EBGaramond-Italic[wght].ttf"), False)


@cache
def _font_file(path: Path) -> bytes:
    return path.read_bytes()  # SDL cannot open every path that Python can


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> Font:
    path, bold = face.value
    opened = Font(BytesIO(_font_file(path)), max(size, 4))
    opened.bold = bold
    return opened
