"""Chooses a font for each letter: the face asked for, another of ours, or one of the system's."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import regex
import uharfbuzz as hb

from game.client.ui.style import Face, font_data

EM = 1000  # font units
COMMON = "Zyyy"  # the script of digits, punctuation, symbols and emoji

_FALLBACK_FACES = {Face.TITLE: (Face.BOLD,), Face.ITALIC: (Face.TEXT,)}
_SYSTEM_SIZE = 0.86  # other fonts look larger than Garamond, and need more room between lines
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_DRAWABLE = {"glyf", "CFF ", "CFF2", "CBDT", "sbix"}  # tables
_NONCHARACTER = 0x10FFFE  # only a font of placeholders has it
_IGNORED = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}(?!\uFE0E)|\p{Emoji}\uFE0F")
_WRITTEN_TOGETHER = {"Hira": "Hani", "Kana": "Hani"}


class _SystemFont(NamedTuple):
    font: hb.Font
    name: str
    coloured: bool


def system_folders() -> list[Path]:
    if sys.platform == "win32":
        return [
            Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
            Path(os.environ.get("LOCALAPPDATA", ""), "Microsoft/Windows/Fonts"),
        ]
    if sys.platform == "darwin":
        named = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        shared = os.environ.get("XDG_DATA_DIRS", "").split(":")
        named = [f"{folder}/fonts" for folder in ("/usr/share", "/usr/local/share", *shared)]
        named += ["~/.local/share/fonts", "~/.fonts"]
    return [Path(os.path.expanduser(name)) for name in dict.fromkeys(named)]  # noqa: PTH111


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str:
    buffer = hb.Buffer()
    buffer.add_str(letter)
    buffer.guess_segment_properties()
    return _WRITTEN_TOGETHER.get(buffer.script, buffer.script) or COMMON


def choose(letters: Iterable[str], face: Face) -> dict[str, hb.Font]:
    """Return each letter's font. The letters of one script share a font, if any has them all."""
    ours = [_ours(each) for each in (face, *_FALLBACK_FACES.get(face, ()))]
    scripts: dict[str, list[str]] = defaultdict(list)
    for letter in dict.fromkeys(letters):
        scripts[script_of(letter)].append(letter)
    common, chosen = scripts.pop(COMMON, []), dict[str, hb.Font]()
    for written in scripts.values():
        likely = [font for font in ours if _has(font, written)] or ours
        if missing := [letter for letter in written if not any(_has(f, [letter]) for f in likely)]:
            whole = (font for font in _system_fonts_for(missing[0], face) if _has(font, missing))
            likely = [*likely, *filter(None, [next(whole, None)])]
        chosen |= {letter: _first_with(letter, likely, face) for letter in written}
    likely = [*ours, *dict.fromkeys(chosen.values())]
    for letter in common:
        emoji = _system_fonts_for(letter, face)[:1] if _EMOJI.match(letter) else []
        chosen[letter] = _first_with(letter, [*emoji, *likely], face)
    return chosen


def _first_with(letter: str, likely: Sequence[hb.Font], face: Face) -> hb.Font:
    """Return a font that has the letter, or else one of ours, which draws a box."""
    found = next((font for font in likely if _has(font, [letter])), None)
    return found or next(iter(_system_fonts_for(letter, face)), _ours(Face.TEXT))


def _has(font: hb.Font, letters: Iterable[str]) -> bool:
    parts = (part for letter in letters for part in letter)
    return all(font.get_nominal_glyph(ord(part)) or _IGNORED.match(part) for part in parts)


@cache
def _ours(face: Face) -> hb.Font:
    font = hb.Font(hb.Face(font_data(face)))
    font.scale = (EM, EM)
    return font


@lru_cache(maxsize=1024)
def _system_fonts_for(letter: str, face: Face) -> list[hb.Font]:
    """Return the system's fonts that have the letter, the most suitable first."""
    weight, emoji = face.value[1], bool(_EMOJI.match(letter))
    script = script_of(letter).lower()

    def unsuitability(each: _SystemFont) -> tuple[object, ...]:
        font, style = each.font, each.font.get_style_value
        # Some fonts have every letter, but cannot join them. Newer tags end in a digit: "dev2".
        shapes = any(tag[:3] == script[:3] for tag in font.face.get_table_script_tags("GSUB"))
        return (
            each.coloured != emoji,
            not shapes,
            bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
            "mono" in each.name or "nastaliq" in each.name,  # too wide, or too tall, for our lines
            abs(style(hb.StyleTag.WIDTH) - 100),
            0 if font.face.has_var_data else abs(style(hb.StyleTag.WEIGHT) - weight),
            not any(word in each.name for word in ("serif", "naskh", "times")),
        )

    having = (each for each in _system_fonts() if _has(each.font, [letter]))
    return [_at_weight(each.font, weight) for each in sorted(having, key=unsuitability)]


@cache
def _at_weight(font: hb.Font, weight: int) -> hb.Font:
    weighted = hb.Font(font.face)
    weighted.scale = (round(EM * _SYSTEM_SIZE),) * 2
    weighted.set_variations({"wght": weight})
    return weighted


@cache
def _system_fonts() -> list[_SystemFont]:
    """Open every font on the computer. The files are mapped, and so only read where needed."""
    found = []
    for folder in system_folders():
        paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
        for path in sorted(path for path in paths if path.suffix.lower() in _SUFFIXES):
            try:
                face = hb.Face(hb.Blob.from_file_path(path))
            except (hb.HarfBuzzError, UnicodeError):
                continue
            font, tables = hb.Font(face), set(face.table_tags)
            if tables & _DRAWABLE and not font.get_nominal_glyph(_NONCHARACTER):
                coloured = bool(tables & {"COLR", "CBDT", "sbix"})
                found.append(_SystemFont(font, path.stem.lower(), coloured))
    return found
