"""Draw what appears briefly over any stage: percentile dice, and lines from the log."""

from dataclasses import dataclass
from math import sin

import pygame
from pygame import Surface, Vector2, draw

from game.client.base.clock import STEP
from game.client.board.markers import EDGE, cached_icon
from game.client.modes.career.panels.journal import Line
from game.client.modes.career.view import status_cards
from game.client.modes.career.view.stage import Stage
from game.client.ui.style import CREAM, INK, Face, font
from game.rules.career.model.events import Rolled

_USUAL, _FATEFUL = (0.3, 0.5), (1.6, 1.3)  # seconds for which dice tumble, and then are read
_LINGER = 0.8  # seconds more, while the story goes on
_LIFE_OR_DEATH = ("pardon", "unlock", "swim", "reach_boats")
_FADE, _MAX_LINES = 0.4, 3
_GOOD, _BAD = "#8dffb0", "#ff9d8a"
_BAD_IF_PASSED = ("escape", "grappled", "lose_heart", "ambush", "fever")


@cached_icon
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
class _TimedLine:
    line: Line
    life: float


class Overlay:
    def __init__(self) -> None:
        self._roll: Rolled | None = None
        self._age = 0.0
        self._tumble, self._read = _USUAL
        self._lines: list[_TimedLine] = []

    @property
    def busy(self) -> bool:
        return bool(self._roll or self._lines)

    def clear(self) -> None:
        self._roll, self._lines = None, []

    def show_roll(self, roll: Rolled) -> float:
        """Throw the dice, and return the seconds that they need before anything else is shown."""
        self._roll, self._age = roll, 0
        self._tumble, self._read = _FATEFUL if roll.check in _LIFE_OR_DEATH else _USUAL
        return self._tumble + self._read

    @property
    def _life(self) -> float:
        return self._tumble + self._read + _LINGER - self._age

    def show_line(self, line: Line) -> None:
        self._lines = [*self._lines, _TimedLine(line, 2.2 + len(line.words) / 25)][-_MAX_LINES:]

    def update(self) -> None:
        self._age += STEP
        self._roll = self._roll if self._life > 0 else None
        for shown in self._lines:
            shown.life -= STEP
        self._lines = [shown for shown in self._lines if shown.life > 0]

    def draw(self, screen: Surface, stage: Stage, *, dice: bool) -> None:
        """Draw the lines where the stage has room for them, and then the dice, if wanted."""
        area, unit = stage.area, stage.unit
        room = status_cards.room_between(area, unit) if stage.crowded else area.width * 9 // 10
        y = area.top + stage.overlay_top * unit
        for shown in self._lines:
            colour = CREAM if shown.line.weight == "notable" else _BAD
            for row in status_cards.wrapped_tags(shown.line.words, round(21 * unit), colour, room):
                _blit_fading(screen, row, (area.centerx, y), shown.life)
                y += row.height
            y += 4 * unit
        if self._roll and dice:
            # At the foot, which is empty while an action is shown, and clear of ships and men.
            unit *= 1.7 if self._roll.check in _LIFE_OR_DEATH else 1
            self._draw_dice(screen, self._roll, area.midbottom - Vector2(0, 112 * unit), unit)

    def _draw_dice(self, screen: Surface, roll: Rolled, at: Vector2, unit: float) -> None:
        flying, life = max(0.0, 1 - self._age / self._tumble), self._life
        digits = divmod((roll.roll + 37 * int(flying * 20 * self._tumble)) % 100, 10)
        faces = (("#a5251f", CREAM, f"{digits[0]}0"), ("#fbf6e8", INK, str(digits[1])))
        for side, face in zip((-1, 1), faces, strict=True):
            picture = _d10(round(64 * unit), *face)
            if flying:
                picture = pygame.transform.rotozoom(picture, flying**2 * 420 * side, 1)
            hop = Vector2(side * (36 + 40 * flying), -abs(sin(flying * 7)) * flying * 50)
            _blit_fading(screen, picture, at + hop * unit, life)
        passed = roll.roll <= roll.percent
        verdict = "" if flying else f"{roll.roll}: {'yes' if passed else 'no'}"
        ink = _GOOD if passed != (roll.check in _BAD_IF_PASSED) else _BAD
        for down, text, colour in (
            (50, f"{roll.title}? On {roll.percent} or less", CREAM),
            (80, verdict, ink),
        ):
            if text:
                picture = status_cards.tag(text, round(21 * unit), colour)
                _blit_fading(screen, picture, at + Vector2(0, down * unit), life)


def _blit_fading(
    screen: Surface, picture: Surface, centre: Vector2 | tuple[float, float], life: float
) -> None:
    if life < _FADE:
        picture = picture.copy()
        picture.set_alpha(round(255 * life / _FADE))
    screen.blit(picture, picture.get_rect(center=centre))
