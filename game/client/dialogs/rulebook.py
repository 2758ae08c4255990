"""Shows a game's whole rules, read from its page in the manual."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.api import folders
from game.api.modes import MODES
from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.base.input import SCROLLS, Input
from game.client.ui import markdown
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, BRASS, FADED, WOOD
from game.client.ui.widgets import Widget
from game.core import files

_NOTCH, _PAGE = 0.15, 0.85  # of what is in view


class Rulebook(Dialog):
    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self.title = MODES[mode].title
        self.sections = markdown.sections(
            markdown.for_players(files.read_text(folders.DOCS / f"{mode}.md"))
        )
        self.open_at = 0
        self.scrolled = 0.0  # in heights of the view
        self._rendered: tuple[object, Surface] | None = None
        self._view = Rect()

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1230, 700), margin=(34, 20))
        ui.heading(page, f"The rules of {self.title}")
        contents, text = map(Column, split(page.rest, 1, 3.7, gap=22))
        height = min(42, contents.rest.height / len(self.sections) - 1)
        for number, section in enumerate(self.sections):
            here = number == self.open_at
            ui.button(
                contents.take(height, gap=1), section.title, partial(self._open, number),
                colour=BLUE if here else WOOD, size=18,
            ).chosen = here  # fmt: skip
        back, on, _, close = split(text.take_last(44, gap=8), 1, 1, 3, 1)
        self._view = view = ui.pixels(text.rest.inflate(-14, 0).move(-7, 0))
        size = round(20 * ui.text_unit)
        if not self._rendered or self._rendered[0] != (self.open_at, view.size, size):
            picture = markdown.typeset(self.sections[self.open_at], view.width, size)
            self._rendered = (self.open_at, view.size, size), picture
        self.scrolled = min(self.scrolled, self._furthest)
        seen = Rect(0, self.scrolled * view.height, *view.size).clip(self._rendered[1].get_rect())
        ui.widgets.append(
            Widget(view.move_to(size=seen.size), self._rendered[1].subsurface(seen), "rules")
        )
        ui.button(
            back, "« Back", partial(self._scroll, -_PAGE) if self._can_go(-1) else None, size=20
        )
        ui.button(
            on, "Read on »", partial(self._scroll, _PAGE) if self._can_go(1) else None, size=20
        )
        ui.button(close, "Close", self.cancel)

    def handle_input(self, given: Input) -> None:
        if given.command not in SCROLLS:
            super().handle_input(given)
        elif given.wheel:
            self.scrolled = max(0, self.scrolled + SCROLLS[given.command] * _NOTCH)
            self.refresh()
        elif self._can_go(SCROLLS[given.command]):
            self._scroll(SCROLLS[given.command] * _PAGE)

    def draw(self, screen: Surface, blend: float) -> None:
        super().draw(screen, blend)
        if self._furthest:
            view, whole = self._view, 1 + self._furthest
            groove = Rect(view.right + view.width // 110, view.top, view.width // 130, view.height)
            top = groove.top + groove.height * self.scrolled / whole
            pygame.draw.rect(screen, BRASS, groove, border_radius=groove.width)
            thumb = groove.move_to(top=top, height=groove.height / whole)
            pygame.draw.rect(screen, FADED, thumb, border_radius=groove.width)

    @property
    def _furthest(self) -> float:
        return max(0, self._rendered[1].height / self._view.height - 1) if self._rendered else 0

    def _has_more(self, way: float) -> bool:
        return self.scrolled < self._furthest if way > 0 else self.scrolled > 0

    def _can_go(self, way: int) -> bool:
        return self._has_more(way) or self.open_at + way in range(len(self.sections))

    def _scroll(self, by: float) -> None:
        """Scroll by that many views, going on to the next section past the end of this one."""
        if self._has_more(by):
            self.scrolled = max(0, self.scrolled + by)
        else:
            self._open(self.open_at + (1 if by > 0 else -1))
        self.refresh()

    def _open(self, number: int) -> None:
        self.open_at, self.scrolled = number, 0
