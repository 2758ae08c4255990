"""Draws a line chart of how each side stood over time, with numbered pins on it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color, FRect, Surface, Vector2, draw

from game.client.ui import materials, text
from game.client.ui.build_up import AnimatedWidget
from game.client.ui.layout import LEFT, Layout
from game.client.ui.style import BRASS, CREAM, FADED, INK, WOOD, Face

PIN = 22  # its width, in design units, as are the rest
_MARGINS = (14, 30, 84, 24)  # left (besides the numbers), top, right and bottom
_EMBLEM, _SMALL_EMBLEM = 20, 13
_GRID = "#c9b382"
_MOST_TICKS = 12
_POP = 0.08  # the share of the entrance over which a pin grows


class Line(NamedTuple):
    name: str
    colour: str
    emblem: Callable[[int], Surface]  # from a size; its shape tells the line from the others
    values: Sequence[int]  # one for each moment, from 0
    filled: bool = False  # the ground below it is washed with its colour


class Pin(NamedTuple):
    moment: int
    line: int  # an index into the chart's lines


class Chart(NamedTuple):
    title: str
    lines: Sequence[Line]
    pins: Sequence[Pin] = ()  # in the order of their moments
    goal: tuple[int, str] | None = None  # a value to rule across, and its caption
    ticks: Mapping[int, str] | None = None  # labels by moment, if not the plain numbers


def round_step(span: int, steps: int) -> int:
    """Return the least of 1, 2, 5, 10, 20... that covers the span in that many steps."""
    sizes: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(size for size in sizes if size * steps >= span)


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Return positions near those wanted, in the same order, at least `gap` apart and in bounds."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    placed, edge = list(wanted), low
    for index in order:
        placed[index] = max(placed[index], edge)
        edge = placed[index] + gap
    edge = high
    for index in reversed(order):
        placed[index] = min(placed[index], edge)
        edge = placed[index] - gap
    return placed


@lru_cache(maxsize=16)
def pin_head(size: int, number: int) -> Surface:
    def sketch(page: Surface, _zoom: int) -> None:
        page.fill((*Color(INK).rgb, 0))
        for colour, share in ((INK, 0.5), (BRASS, 0.46), (WOOD, 0.38)):
            draw.circle(page, colour, page.get_rect().center, page.width * share)
        digit = _label(str(number), round(page.width * 0.66), CREAM, Face.BOLD)
        page.blit(digit, digit.get_rect(center=page.get_rect().center))

    return materials.smooth((size, size), sketch)


def _label(words: str, size: int, colour: str, face: Face = Face.TEXT) -> Surface:
    picture = text.block(words, face, (size, size), colour, (size * 24, size * 3 // 2), LEFT)[0]
    return picture.subsurface(picture.get_bounding_rect())


class _Plot:
    """Paints one chart at one size, in layers that an entrance can uncover from the left."""

    def __init__(self, chart: Chart, size: tuple[int, int], unit: float) -> None:
        self.chart, self.size, self.unit = chart, size, unit
        self.last = max(1, len(chart.lines[0].values) - 1)
        most = max(1, *(max(line.values) for line in chart.lines), (chart.goal or (0,))[0])
        self.step = round_step(most, max(3, min(6, round(size[1] / unit / 45))))
        self.top = -(-most // self.step) * self.step
        left, top, right, bottom = (margin * unit for margin in _MARGINS)
        left += self._small(f"{self.top:,}").width
        self.area = FRect(left, top, size[0] - left - right, size[1] - top - bottom)
        self.axes, self.lines = self._paint_axes(), self._paint_lines()

    def point(self, index: int, moment: float) -> Vector2:
        """Return where a line is at that moment. Lines are nudged apart, so that none is hidden."""
        lines = self.chart.lines
        value = float(np.interp(moment, range(len(lines[index].values)), lines[index].values))
        nudge = (index - (len(lines) - 1) / 2) * self.unit * min(2.4, 7 / len(lines))
        return Vector2(self._x(moment), self._y(value) + nudge)

    def draw(self, screen: Surface, corner: Vector2, progress: float) -> None:
        now = progress * self.last
        screen.blit(self.axes, corner)
        if progress:
            width = self.size[0] if progress == 1 else self._x(now)
            screen.blit(self.lines, corner, (0, 0, width, self.size[1]))
            self._draw_pins(screen, corner, progress)
            self._draw_ends(screen, corner, now)

    def _x(self, moment: float) -> float:
        return self.area.x + self.area.width * moment / self.last

    def _y(self, value: float) -> float:
        return self.area.bottom - self.area.height * value / self.top

    def _small(self, words: str, colour: str = FADED, face: Face = Face.TEXT) -> Surface:
        return _label(words, round(16 * self.unit), colour, face)

    def _paint_axes(self) -> Surface:
        page, area, unit = Surface(self.size, pygame.SRCALPHA), self.area, self.unit
        hair = max(1, round(unit))
        for value in range(0, self.top + 1, self.step):  # no rule runs through the goal's caption
            y, label = self._y(value), self._small(f"{value:,}")
            if not (self.chart.goal and 0 < self._y(self.chart.goal[0]) - y < 20 * unit):
                page.fill(_GRID if value else FADED, (area.x, y, area.width, hair))
            page.blit(label, label.get_rect(midright=(area.x - 9 * unit, y)))
        numbered = range(0, self.last + 1, round_step(self.last, _MOST_TICKS))
        for moment, words in (self.chart.ticks or {n: str(n) for n in numbered}).items():
            x, label = self._x(moment), self._small(words)
            page.fill(FADED, (x, area.bottom, hair, 5 * unit))
            page.blit(label, label.get_rect(midtop=(x, area.bottom + 8 * unit)))
        if self.chart.goal:
            y, label = (
                self._y(self.chart.goal[0]),
                self._small(self.chart.goal[1], INK, Face.ITALIC),
            )
            for x in np.arange(area.x, area.right - 7 * unit, 12 * unit):
                page.fill(INK, (x, y - hair / 2, 7 * unit, 2 * hair))
            stems = [area.left, *(self._x(pin.moment) for pin in self.chart.pins), area.right]
            left, right = max(pairwise(stems), key=lambda gap: gap[1] - gap[0])
            page.blit(label, label.get_rect(midbottom=((left + right) / 2, y - 3 * unit)))
        return page

    def _paint_lines(self) -> Surface:
        lines, unit = self.chart.lines, self.unit
        paths = [[self.point(n, at) for at in range(self.last + 1)] for n in range(len(lines))]
        page = Surface(self.size, pygame.SRCALPHA)
        for line, path in zip(lines, paths, strict=True):
            if line.filled:
                page.blit(self._wash(line.colour, path))

        def sketch(big: Surface, zoom: int) -> None:
            big.fill((*Color(FADED).rgb, 0))
            for line, path in sorted(zip(lines, paths, strict=True), key=lambda x: x[0].filled):
                radius = (1.9 if line.filled else 1.3) * unit * zoom
                _stroke(big, line.colour, [point * zoom for point in path], radius)

        page.blit(materials.smooth(self.size, sketch))
        for index, line in enumerate(lines if lines[1:] else ()):
            emblem = line.emblem(round(_SMALL_EMBLEM * unit))
            for third in range(3):  # each line's at different moments, so that they do not pile up
                share = (third + (index + 1) / (len(lines) + 1)) / 3
                page.blit(emblem, emblem.get_rect(center=self.point(index, share * self.last)))
        return page

    def _wash(self, colour: str, path: list[Vector2]) -> Surface:
        wash = Surface(self.size, pygame.SRCALPHA)
        draw.polygon(wash, colour, [self.area.bottomleft, *path, self.area.bottomright])
        fade = np.interp(range(self.size[1]), (self.area.top, self.area.bottom), (0.34, 0.05))
        alpha = pygame.surfarray.pixels_alpha(wash)
        alpha[:] = alpha * fade
        return wash

    def _draw_pins(self, screen: Surface, corner: Vector2, progress: float) -> None:
        unit, pins = self.unit, self.chart.pins
        places = [self.point(pin.line, pin.moment) for pin in pins]
        heads = spread([at.x for at in places], (PIN + 2) * unit, self.area.x, self.area.right)
        for number, (pin, place, x) in enumerate(zip(pins, places, heads, strict=True), 1):
            grown = min(1, (progress - pin.moment / self.last * (1 - _POP)) / _POP)
            if progress < 1 and grown <= 0:
                continue
            head, place = corner + Vector2(x, PIN / 2 * unit), corner + place
            elbow = Vector2(place.x, min(place.y, corner.y + self.area.top))
            for start, end in ((head, elbow), (elbow, elbow.lerp(place, grown))):
                draw.aaline(screen, WOOD, start, end, max(1, round(unit)))
            draw.aacircle(screen, INK, place, 5 * unit * grown)
            draw.aacircle(screen, CREAM, place, 3.2 * unit * grown)
            picture = pin_head(round(PIN * unit), number)
            picture = pygame.transform.smoothscale_by(picture, grown) if grown < 1 else picture
            screen.blit(picture, picture.get_rect(center=head))

    def _draw_ends(self, screen: Surface, corner: Vector2, now: float) -> None:
        """Draw each line's emblem and name where it has got to."""
        unit, lines = self.unit, self.chart.lines
        ends = [self.point(index, now) for index in range(len(lines))]
        rows = spread([end.y for end in ends], _EMBLEM * unit, self.area.top, self.area.bottom)
        for line, end, y in zip(lines, ends, rows, strict=True):
            middle, emblem = (
                corner + Vector2(end.x + 17 * unit, y),
                line.emblem(round(_EMBLEM * unit)),
            )
            draw.aaline(screen, line.colour, corner + end, middle, max(1, round(unit)))
            screen.blit(emblem, emblem.get_rect(center=middle))
            name = self._small(line.name, line.colour, Face.BOLD)
            screen.blit(name, name.get_rect(midleft=middle + Vector2(13 * unit, 0)))


def _stroke(page: Surface, colour: str, path: list[Vector2], radius: float) -> None:
    """Draw a line of even width with round joints, which `draw.lines` does not give."""
    for start, end in pairwise(path):
        side = (end - start).normalize().rotate(90) * radius
        draw.polygon(page, colour, [start + side, end + side, end - side, start - side])
        draw.circle(page, colour, end, radius)


@dataclass(eq=False, kw_only=True)
class _ChartWidget(AnimatedWidget):
    plot: _Plot

    def draw_entering(self, screen: Surface, progress: float) -> None:
        self.plot.draw(screen, Vector2(self.rect.topleft), progress)


def add_chart(ui: Layout, box: FRect, chart: Chart) -> None:
    rect = ui.pixels(box)
    plot, picture = _Plot(chart, rect.size, ui.unit), Surface(rect.size, pygame.SRCALPHA)
    plot.draw(picture, Vector2(), 1)
    ui.widgets.append(_ChartWidget(rect, picture, f"Chart: {chart.title}", plot=plot))
