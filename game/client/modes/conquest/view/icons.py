"""Draws the marks of lands on the chart, and the icons that head the lines of the log."""

from pygame import FRect, Surface, Vector2, draw

from game.client.board import markers
from game.client.board.dice import draw_centred
from game.client.board.markers import EDGE, cached_icon
from game.client.ui.style import CREAM, GOLD, INK, RED

_CROWN = (
    (0.06, 0.22), (0.3, 0.48), (0.5, 0.12), (0.7, 0.48), (0.94, 0.22), (0.82, 0.86), (0.18, 0.86),
)  # fmt: skip
_TOWER = (
    (0.06, 0.06), (0.27, 0.06), (0.27, 0.2), (0.395, 0.2), (0.395, 0.06), (0.605, 0.06),
    (0.605, 0.2), (0.73, 0.2), (0.73, 0.06), (0.94, 0.06), (0.94, 0.94), (0.06, 0.94),
)  # fmt: skip
NEUTRAL = "#d9caa6"
_STONE = "#ece4d0"


def _shape(surface: Surface, corners: tuple[tuple[float, float], ...], colour: str) -> None:
    points = [Vector2(corner) * surface.width for corner in corners]
    draw.polygon(surface, colour, points)
    draw.lines(surface, EDGE, True, points, surface.width // 14 + 1)


@cached_icon
def crown(surface: Surface, s: int, colour: str) -> None:
    """Draw the mark of a home."""
    _shape(surface, _CROWN, GOLD)
    _shape(surface, ((0.14, 0.64), (0.86, 0.64), *_CROWN[-2:]), colour)


@cached_icon
def anchorage(surface: Surface, s: int, colour: str) -> None:
    """Draw the mark of a harbour away from home."""
    draw.circle(surface, CREAM, (s / 2, s / 2), s / 2)
    draw.circle(surface, colour, (s / 2, s / 2), s * 0.43)
    markers.anchor(surface, FRect(surface.get_rect()).scale_by(0.58), CREAM)


@cached_icon
def star(surface: Surface, s: int) -> None:
    """Draw the mark of a suggested home."""
    tips = (Vector2(0, -0.22 if n % 2 else -0.48).rotate(36 * n) for n in range(10))
    _shape(surface, tuple((tip.x + 0.5, tip.y + 0.5) for tip in tips), GOLD)


@cached_icon
def tower(surface: Surface, s: int, armies: int | None = None) -> None:
    """Draw a fort's badge, with the number of armies that it counts as."""
    _shape(surface, _TOWER, _STONE)
    if armies is None:
        draw.rect(surface, EDGE, FRect(s * 0.37, s * 0.52, s * 0.26, s * 0.42))
    else:
        draw_centred(surface.subsurface(0, s * 0.18, s, s * 0.8), f"+{armies}", s * 0.74, INK)


@cached_icon
def footing(surface: Surface, s: int, colour: str) -> None:
    """Draw the ring that a fort stands in."""
    for ink, size in ((EDGE, 1), (CREAM, 0.95), (colour, 0.86)):
        draw.ellipse(surface, ink, FRect(0, 0, s, s).scale_by(size, size - 0.3))


@cached_icon
def bullet(surface: Surface, s: int) -> None:
    draw.circle(surface, INK, (s / 2, s / 2), s * 0.16)


@cached_icon
def swords(surface: Surface, s: int) -> None:
    for side in (-1, 1):
        way, centre = Vector2(side, -1) * s, Vector2(s / 2)
        draw.line(surface, INK, centre - way * 0.44, centre + way * 0.44, s // 6)
        guard, across = centre - way * 0.24, way.rotate(90) * 0.14
        draw.line(surface, RED, guard - across, guard + across, s // 7)


@cached_icon
def shot(surface: Surface, s: int) -> None:
    for x, y in ((0.5, 0.32), (0.26, 0.72), (0.74, 0.72)):
        draw.circle(surface, INK, (x * s, y * s), s * 0.24)
        draw.circle(surface, "#b9a880", ((x - 0.07) * s, (y - 0.07) * s), s * 0.06)


@cached_icon
def flag(surface: Surface, s: int, colour: str) -> None:
    _shape(surface, ((0.16, 0.08), (0.95, 0.08), (0.74, 0.36), (0.95, 0.64), (0.16, 0.64)), colour)
    draw.line(surface, INK, (s * 0.14, 0), (s * 0.14, s), s // 8)


@cached_icon
def skull(surface: Surface, s: int) -> None:
    draw.circle(surface, INK, (s / 2, s * 0.42), s * 0.42)
    draw.rect(surface, INK, FRect(s * 0.27, s * 0.6, s * 0.46, s * 0.38), border_radius=s // 12)
    for x in (0.33, 0.67):
        draw.circle(surface, CREAM, (x * s, s * 0.46), s * 0.125)
    for x in (0.42, 0.58):
        draw.line(surface, CREAM, (x * s, s * 0.8), (x * s, s), s // 16)


@cached_icon
def broken_mast(surface: Surface, s: int) -> None:
    draw.line(surface, INK, (s * 0.25, s), (s * 0.25, s * 0.5), s // 7)
    _shape(surface, ((0.42, 0.36), (0.88, 0.08), (0.92, 0.72)), CREAM)
    draw.line(surface, INK, (s * 0.27, s * 0.44), (s * 0.95, s * 0.04), s // 7)


@cached_icon
def broken_crown(surface: Surface, s: int) -> None:
    _shape(surface, _CROWN, "#b9a880")
    draw.line(surface, RED, (s * 0.08, s * 0.95), (s * 0.92, s * 0.05), s // 6)


@cached_icon
def garrison(surface: Surface, s: int, armies: int) -> None:
    """Draw a count of neutral armies, in an outline that is no seat's."""
    outline = (0.08, 0.06), (0.92, 0.06), (0.92, 0.55), (0.76, 0.82), (0.5, 0.97), (0.24, 0.82)
    _shape(surface, (*outline, (0.08, 0.55)), NEUTRAL)
    draw_centred(surface.subsurface(0, 0, s, s * 0.94), str(armies), s * 0.8, INK)


@cached_icon
def white_flag(surface: Surface, s: int, colour: str = "white") -> None:
    """Draw a flag of truce, with a hem in the other party's colour."""
    _shape(surface, ((0.16, 0.06), (0.94, 0.12), (0.94, 0.66), (0.16, 0.6)), "white")
    draw.line(surface, colour, (s * 0.2, s * 0.49), (s * 0.9, s * 0.54), s // 6)
    draw.line(surface, EDGE, (s * 0.14, 0), (s * 0.14, s), s // 8)


@cached_icon
def torn_flag(surface: Surface, s: int) -> None:
    surface.blit(white_flag(s))
    draw.line(surface, RED, (s * 0.25, s * 0.85), (s * 0.95, 0), s // 6)


@cached_icon
def blockade(surface: Surface, s: int) -> None:
    """Draw an anchor that is struck through."""
    for colour, radius in ((EDGE, 0.5), (markers.ALARM, 0.46), (CREAM, 0.35)):
        draw.circle(surface, colour, (s / 2, s / 2), s * radius)
    markers.anchor(surface, FRect(surface.get_rect()).scale_by(0.54), INK)
    draw.line(surface, markers.ALARM, (s * 0.22, s * 0.22), (s * 0.78, s * 0.78), s // 8)
