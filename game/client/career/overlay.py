"""What appears over any stage for a moment: percentile dice, and lines from the log."""

from dataclasses import dataclass
from math import sin

import pygame
from pygame import Rect, Surface, Vector2, draw

from game.client.career.journal import Line
from game.client.career.stages import plates
from game.client.chart.signs import EDGE, sign
from game.client.clock import STEP
from game.client.ui.style import CREAM, INK, Face, font
from game.rules.career.events import Rolled

TUMBLE, SHOWN = 0.3, 1.6  # seconds
_FADE, _MOST_LINES = 0.4, 3
_GOOD, _BAD = "#8dffb0", "#ff9d8a"
_UNWELCOME = ("escape", "grappled", "lose_heart", "ambush", "fever")


@sign
def _d10(page: Surface, s: int, colour: str, ink: str, face: str) -> None:
    def points(*corners: tuple[float, float]) -> list[Vector2]:
        return [Vector2(corner) * s for corner in corners]

    outline = points(
        (0.5, 0.02), (0.98, 0.42), (0.96, 0.62), (0.5, 0.98), (0.04, 0.62), (0.02, 0.42)
    )
    draw.polygon(page, pygame.Color(colour).lerp("black", 0.3), outline)
    draw.polygon(page, colour, points((0.5, 0.02), (0.86, 0.6), (0.5, 0.84), (0.14, 0.6)))
    draw.lines(page, EDGE, True, outline, s // 30 + 1)
    figure = font(Face.TITLE, round(s * 0.36)).render(face, True, ink)
    figure = figure.subsurface(figure.get_bounding_rect())
    page.blit(figure, figure.get_rect(center=(s / 2, s * 0.52)))


@dataclass
class _Shown:
    line: Line
    life: float


class Overlay:
    def __init__(self) -> None:
        self._roll: Rolled | None = None
        self._age = 0.0
        self._lines: list[_Shown] = []

    @property
    def busy(self) -> bool:
        return bool(self._roll or self._lines)

    def clear(self) -> None:
        self._roll, self._lines = None, []

    def throw(self, roll: Rolled) -> None:
        self._roll, self._age = roll, 0

    def say(self, line: Line) -> None:
        self._lines = [*self._lines, _Shown(line, 2.2 + len(line.words) / 25)][-_MOST_LINES:]

    def step(self) -> None:
        self._age += STEP
        self._roll = self._roll if self._age < SHOWN else None
        for shown in self._lines:
            shown.life -= STEP
        self._lines = [shown for shown in self._lines if shown.life > 0]

    def draw(self, screen: Surface, area: Rect, unit: float, top: float) -> None:
        """`top` is how far down, in design units, the words begin."""
        y = area.top + top * unit
        for shown in self._lines:
            colour = CREAM if shown.line.weight == "notable" else _BAD
            picture = plates.tag(shown.line.words, round(21 * unit), colour)
            if picture.width > area.width * 0.96:
                picture = pygame.transform.smoothscale_by(
                    picture, area.width * 0.96 / picture.width
                )
            _show(screen, picture, (area.centerx, y), shown.life)
            y += 31 * unit
        if self._roll:
            self._draw_dice(
                screen, self._roll, Vector2(area.centerx, area.top + area.height * 0.42), unit
            )

    def _draw_dice(self, screen: Surface, roll: Rolled, at: Vector2, unit: float) -> None:
        flying, life = max(0.0, 1 - self._age / TUMBLE), SHOWN - self._age
        digits = divmod((roll.roll + 37 * int(flying * 6)) % 100, 10)
        faces = (("#a5251f", CREAM, f"{digits[0]}0"), ("#fbf6e8", INK, str(digits[1])))
        for side, face in zip((-1, 1), faces, strict=True):
            picture = _d10(round(64 * unit), *face)
            if flying:
                picture = pygame.transform.rotozoom(picture, flying**2 * 420 * side, 1)
            hop = Vector2(side * (36 + 40 * flying), -abs(sin(flying * 7)) * flying * 50)
            _show(screen, picture, at + hop * unit, life)
        passed = roll.roll <= roll.percent
        verdict = "" if flying else f"{roll.roll}: {'yes' if passed else 'no'}"
        ink = _GOOD if passed != (roll.check in _UNWELCOME) else _BAD
        for down, text, colour in (
            (50, f"{roll.title}? On {roll.percent} or less", CREAM),
            (80, verdict, ink),
        ):
            if text:
                picture = plates.tag(text, round(21 * unit), colour)
                _show(screen, picture, at + Vector2(0, down * unit), life)


def _show(
    screen: Surface, picture: Surface, centre: Vector2 | tuple[float, float], life: float
) -> None:
    if life < _FADE:
        picture = picture.copy()
        picture.set_alpha(round(255 * life / _FADE))
    screen.blit(picture, picture.get_rect(center=centre))
