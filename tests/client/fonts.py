"""Builds small fonts to stand in for the system's, so that tests do not depend on what it has.

Each glyph is a bar whose height tells which it is.
"""

from io import BytesIO

import pygame
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike


def _bar(height):
    pen = TTGlyphPen(None)
    pen.moveTo((200, 0))
    for corner in ((200, height), (800, height), (800, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def name_of(letter):
    return f"u{ord(letter):04X}"


def write(path, heights, features="", *, weight=400, layered="", bitmap=""):
    """Write a font. `heights` is by letter, or by the name of a glyph that `features` leads to.

    The letter `layered` is red, and the letter `bitmap` is green.
    """
    names = {key: name_of(key) if len(key) == 1 else key for key in heights}
    glyphs = {".notdef": _bar(50)} | {names[key]: _bar(tall) for key, tall in heights.items()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(key): name for key, name in names.items() if len(key) == 1})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 200)))
    font.setupHorizontalHeader(ascent=900, descent=-100)
    font.setupOS2(usWeightClass=weight)
    if features:
        font.addOpenTypeFeatures(features)
    if layered:
        font.setupCOLR({names[layered]: [(names[layered], 0)]})
        font.setupCPAL([[(1, 0, 0, 1)]])
    if bitmap:
        picture, png = pygame.Surface((32, 32)), BytesIO()
        picture.fill((0, 255, 0))
        pygame.image.save(picture, png, "png")
        font.font["sbix"], strike = newTable("sbix"), Strike(ppem=32, resolution=72)
        strike.glyphs[names[bitmap]] = Glyph(
            glyphName=names[bitmap], graphicType="png ", imageData=png.getvalue()
        )
        font.font["sbix"].strikes[32] = strike
    path.parent.mkdir(parents=True, exist_ok=True)
    font.save(path)
