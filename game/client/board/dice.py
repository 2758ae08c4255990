"""Draws dice."""

from pygame import Color, Surface, Vector2, draw

from game.client.board.markers import EDGE, cached_icon
from game.client.ui.style import CREAM, INK, Face, font

_PIPS = {
    1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8),
}  # fmt: skip


def ink_on(colour: str) -> str:
    return INK if Color(colour).grayscale().r > 150 else CREAM


def draw_centred(surface: Surface, words: str, size: float, colour: str) -> None:
    ink = font(Face.BOLD, round(size)).render(words, True, colour)
    ink = ink.subsurface(ink.get_bounding_rect())
    surface.blit(ink, ink.get_rect(center=surface.get_rect().center))


def draw_blank(surface: Surface, s: int, colour: str) -> None:
    box, radius = surface.get_rect(), s // 5
    draw.rect(surface, CREAM if Color(colour).grayscale().r < 48 else EDGE, box, 0, radius)
    draw.rect(surface, Color(colour).lerp("black", 0.3), box.scale_by(0.92), 0, radius)
    draw.rect(surface, colour, box.scale_by(0.88, 0.84).move(0, -s / 30), 0, radius)


@cached_icon
def die_picture(surface: Surface, s: int, colour: str, face: int) -> None:
    """Draw a die, which shows a question mark if its face is 0."""
    draw_blank(surface, s, colour)
    if not face:
        draw_centred(surface, "?", s * 0.8, ink_on(colour))
    for pip in _PIPS.get(face, ()):
        at = Vector2(0.27 + 0.23 * (pip % 3), 0.25 + 0.22 * (pip // 3)) * s
        draw.circle(surface, ink_on(colour), at, s * 0.088)
