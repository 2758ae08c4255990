"""Brings a finished layout on to the screen piece by piece."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pygame import FRect, Surface

from game.client.base.clock import eased
from game.client.ui import text
from game.client.ui.layout import RIGHT, Layout
from game.client.ui.style import SMALLEST_TEXT, Face
from game.client.ui.widgets import Widget

_RISE = 0.25  # of a widget's height, by which it moves up as it fades in


@dataclass(eq=False)
class AnimatedWidget(Widget):
    """Has an entrance of its own, in place of fading in."""

    def draw_entering(self, screen: Surface, progress: float) -> None:
        raise NotImplementedError


class EntranceAnimation:
    """Remembers when each widget of one layout enters. The rest are there from the start."""

    def __init__(self) -> None:
        self._entrances: dict[Widget, tuple[float, float]] = {}

    @contextmanager
    def entering(self, ui: Layout, start: float, seconds: float = 0.35) -> Iterator[None]:
        """Give this entrance to every widget that is added within the block."""
        before = len(ui.widgets)
        yield
        self._entrances |= dict.fromkeys(ui.widgets[before:], (start, seconds))

    def draw(self, screen: Surface, widgets: list[Widget], time: float, lit: Widget | None) -> None:
        for widget in widgets:
            start, seconds = self._entrances.get(widget, (-1, 1))
            progress = (time - start) / seconds
            if progress >= 1:
                widget.draw(screen, lit=widget is lit)
            elif isinstance(widget, AnimatedWidget):
                widget.draw_entering(screen, max(0.0, progress))
            elif progress > 0:
                faded, share = widget.picture.copy(), eased(progress)
                faded.set_alpha(round(255 * share))
                drop = min(widget.rect.height, screen.height / 12) * _RISE * (1 - share)
                screen.blit(faded, faded.get_rect(center=widget.rect.center).move(0, drop))


@dataclass(eq=False, kw_only=True)
class _Counter(AnimatedWidget):
    value: int
    sizes: tuple[int, int]
    colour: str

    def draw_entering(self, screen: Surface, progress: float) -> None:
        if progress:
            words = f"{round(self.value * (1 - (1 - progress) ** 2)):,}"
            picture = text.block(words, Face.BOLD, self.sizes, self.colour, self.rect.size, RIGHT)[
                0
            ]
            screen.blit(picture, picture.get_rect(center=self.rect.center))


def add_counter(ui: Layout, box: FRect, value: int, size: int, colour: str) -> None:
    """Add a number, aligned right, that counts up from nothing as it enters."""
    ui.text(box, f"{value:,}", size, Face.BOLD, colour, RIGHT)
    plain, sizes = ui.widgets.pop(), (ui.px(size), ui.px(SMALLEST_TEXT))
    ui.widgets.append(_Counter(**vars(plain), value=value, sizes=sizes, colour=colour))
