"""Lays out the ending's table: a row for each seat, with its figures and the luck of its dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Color, FRect, Surface, Vector2

from game.client.app.story import Figure, Story
from game.client.base.clock import eased
from game.client.base.dice_stats import Luck
from game.client.session.session import Session
from game.client.ui import materials, palette
from game.client.ui.build_up import AnimatedWidget, EntranceAnimation, add_counter
from game.client.ui.layout import CENTRE, LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, RED, Face

ROW_DELAY = 0.16  # seconds from one row's entrance to the next's
COUNTING = 0.7  # seconds
_HEAD, _LEGEND = 24, 20
_GAUGE_REACH = 1.75  # to either side, where the usual range reaches 1
_PIPS = ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))


def ranking(session: Session, figures: Sequence[Figure]) -> list[int]:
    """Return the seats, the winners first and then in order of the figures that decided it."""
    result = session.match.result
    assert result
    decisive = [figure.values for figure in figures if figure.decisive]
    return sorted(
        range(session.match.players),
        key=lambda seat: (seat not in result.winners, [-(each[seat] or 0) for each in decisive]),
    )


def build_table(
    ui: Layout,
    page: Column,
    story: Story,
    session: Session,
    build_up: EntranceAnimation,
    start: float,
) -> None:
    """Take the table's room from the foot of the page. The last row enters first, at `start`."""
    result = session.match.result
    assert result
    seats, figures = ranking(session, story.figures), _with_games_won(story, session)
    row_height = 27 if len(seats) > 4 else 33
    table = Column(page.take_last(_HEAD + row_height * len(seats) + _LEGEND * bool(story.luck)))
    shares = [28, 160, *map(_width, figures)]
    shares += [16, 150] * bool(story.luck)

    def cells(height: float) -> list[FRect]:
        return list(split(table.take(height).inflate(-12, 0), *shares, gap=2))

    heads = cells(_HEAD)
    for figure, cell in zip(figures, heads[2:], strict=False):
        face, colour = (Face.BOLD, RED) if figure.decisive else (Face.ITALIC, FADED)
        ui.text(cell, figure.label, 17, face, colour, RIGHT)
        ui.tip(cell, figure.meaning)
    if story.luck:
        ui.text(heads[-1], "Luck of the dice", 17, Face.ITALIC, FADED)
    for place, seat in enumerate(seats):
        side, begins = story.sides[seat], start + ROW_DELAY * (len(seats) - 1 - place)
        with build_up.entering(ui, begins):
            if seat in result.winners:
                row = Column(table.rest).take(row_height)
                ui.backing(row, _highlight(ui.pixels(row).size))
            emblem, name, *rest = cells(row_height)
            ui.surface(emblem, side.emblem(ui.px(22)), icon=False)
            who = " · ".join(filter(None, (side.name, session.name(seat))))
            ui.text(name, who, 19, Face.BOLD, side.colour, LEFT, any_length=True)
        with build_up.entering(ui, begins, COUNTING):
            for figure, cell in zip(figures, rest, strict=False):
                ui.tip(cell, figure.meaning)
                if (value := figure.values[seat]) is not None:
                    size = (23 if figure.decisive else 19) + 2 * (row_height > 30)
                    add_counter(ui, cell, value, size, INK if figure.decisive else FADED)
            if story.luck:
                _add_gauge(ui, rest[-1], story.luck[seat], story.luck_words)
    if story.luck:
        labels = split(cells(_LEGEND)[-1], 1, 2.3, 1, gap=0)
        for cell, words, align in zip(
            labels, ("bad", "usual range", "good"), (LEFT, CENTRE, RIGHT), strict=True
        ):
            ui.text(cell, words, 16, Face.ITALIC, FADED, align)


def _width(figure: Figure) -> int:
    digits = max(len(f"{value or 0:,}") for value in figure.values)
    return max(48, 9 * len(figure.label), 14 * digits)


def _with_games_won(story: Story, session: Session) -> list[Figure]:
    if session.match.players == 1:
        return list(story.figures)
    meaning = "Games won at this table, rematches included."
    if session.stand_offs:
        meaning += f" Stand-offs: {session.stand_offs}."
    wins = [session.wins(seat) for seat in range(session.match.players)]
    return [*story.figures, Figure("Games won", wins, meaning)]


@lru_cache(maxsize=2)
def _highlight(size: tuple[int, int]) -> Surface:
    def sketch(page: Surface, _zoom: int) -> None:
        page.fill((255, 205, 70, 0))
        band, radius = page.get_rect().scale_by(1, 0.94), page.height // 5
        pygame.draw.rect(page, (255, 205, 70, 130), band, border_radius=radius)
        pygame.draw.rect(page, "#c89a32", band, max(1, page.height // 26), radius)

    return materials.smooth(size, sketch)


@dataclass(eq=False, kw_only=True)
class _Gauge(AnimatedWidget):
    paint: Callable[[float], Surface]

    def draw_entering(self, screen: Surface, progress: float) -> None:
        if progress:
            screen.blit(self.paint(eased(progress)), self.rect)


def _add_gauge(ui: Layout, box: FRect, luck: Luck, words: str) -> None:
    """Add a die that slides along a scale, on which a band marks the usual range."""
    rect, unit, (low, high) = ui.pixels(box), ui.unit, luck.usual
    score = max(-_GAUGE_REACH, min(_GAUGE_REACH, luck.score))
    colour = "#fbf6e8" if abs(score) <= 1 else palette.good_news() if score > 0 else RED

    def paint(progress: float) -> Surface:
        def sketch(page: Surface, zoom: int) -> None:
            page.fill((*Color(FADED).rgb, 0))
            u, middle = unit * zoom, Vector2(page.get_rect().center)
            one = (middle.x - 10 * u) / _GAUGE_REACH
            for ink, width, height in ((FADED, page.width, 1.5 * u), ("#b59a5f", 2 * one, 11 * u)):
                bar = FRect(0, 0, width, height).move_to(center=middle)
                pygame.draw.rect(page, ink, bar, border_radius=round(3 * u))
            page.fill(FADED, FRect(0, 0, 1.5 * u, 15 * u).move_to(center=middle))
            if luck.throws:
                _draw_die(page, middle + Vector2(score * progress * one, 0), 19 * u, colour)

        return materials.smooth(rect.size, sketch)

    tip = words.format(throws=luck.throws, total=luck.total, low=low, high=high)
    ui.tip(box, tip if luck.throws else "No die was thrown.")
    ui.widgets.append(_Gauge(rect, paint(1), icon=True, paint=paint))


def _draw_die(page: Surface, middle: Vector2, size: float, colour: str) -> None:
    face = FRect(0, 0, size, size).move_to(center=middle)
    pygame.draw.rect(page, INK, face, border_radius=round(size / 4))
    pygame.draw.rect(page, colour, face.scale_by(0.86), border_radius=round(size / 5))
    ink = INK if Color(colour).grayscale().r > 150 else "white"
    for pip in _PIPS:
        pygame.draw.circle(page, ink, middle + Vector2(pip) * size * 0.21, size * 0.08)
