"""Choosing a board, who holds each side, and the options."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game import api
from game.api import maps
from game.api.modes import MODES
from game.client import HUMAN
from game.client.catalogue import Preview, listings
from game.client.loop import App
from game.client.scene import Scene
from game.client.screens import backdrop, seats
from game.client.screens.guide import Guide
from game.client.screens.routes import to_game
from game.client.session import Session
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import FADED, RED, WOOD, Face
from game.client.ui.widgets import Widget
from game.core.errors import FileError
from game.core.match import AnyMatch


class NewGame(Scene):
    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self.mode = mode
        self.listing = listings()[mode]
        defaults = MODES[mode].rules.options({})
        self.holders = [HUMAN, *["easy"] * (defaults.players - 1)]
        self.options: dict[str, object] = {
            switch.option: getattr(defaults, switch.option) for switch in self.listing.switches
        }
        self.paths = list(maps.shipped(mode).values()) or [maps.find(mode, None)]
        self.chosen = 0
        self._match = self._begin()
        self._preview: tuple[Rect, Preview] | None = None

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1210, 684), margin=(36, 22))
        ui.heading(page, MODES[self.mode].title)
        left, right = split(page.rest, 1, 1.17, gap=30)
        self._arrange_board(ui, Column(left))
        self._arrange_company(ui, Column(right))

    def _arrange_board(self, ui: Layout, page: Column) -> None:
        before, name, after = split(page.take(44, gap=10), 1, 7, 1)
        several = len(self.paths) > 1
        ui.button(before, "«", partial(self._turn, -1) if several else None, size=28)
        ui.button(after, "»", partial(self._turn, 1) if several else None, size=28)
        about = page.take_last(76, gap=8)
        if isinstance(self._match, FileError):
            ui.text(name, "This board cannot be played", 24, Face.TITLE, RED)
            ui.text(page.rest, str(self._match), any_length=True)
            return
        board = self._match.board
        ui.text(name, board.title, 26, Face.TITLE, any_length=True)
        count = f"Board {self.chosen + 1} of {len(self.paths)}."
        ui.text(about, f"{count} {board.description}", 20, Face.ITALIC, any_length=True)
        frame = ui.pixels(page.rest)
        ui.widgets.append(Widget(frame, Surface((0, 0)), "preview"))
        if not self._preview or self._preview[0] != frame:
            self._preview = frame, self.listing.preview(self._match.view(None), frame, ui.px(13))

    def _arrange_company(self, ui: Layout, page: Column) -> None:
        for seat, holder in enumerate(self.holders):
            choose = partial(self.holders.__setitem__, seat)
            seats.seat_row(ui, page.take(seats.HEIGHT, gap=20), self.mode, seat, holder, choose)
        ui.rule(page.take(10, gap=16))
        for switch in self.listing.switches:
            words, buttons = split(page.take(92, gap=14), 2.2, 1, gap=16)
            lines = Column(words)
            ui.text(lines.take(30), switch.label, 20, Face.TITLE, align=LEFT)
            ui.text(lines.take(50), switch.words, 19, Face.TEXT, FADED, LEFT)
            chosen, choose_on = bool(self.options[switch.option]), partial(self._set, switch.option)
            ui.choice(buttons.inflate(0, -50), {True: "On", False: "Off"}, chosen, choose_on)

        back, guide, start = split(page.take_last(58), 1, 1.4, 2, gap=12)
        ui.button(back, "Back", self.cancel)
        ui.button(guide, "How to play", self._explain)
        playable = not isinstance(self._match, FileError)
        ui.button(start, "Begin", self.confirm if playable else None, colour=RED, size=28)

    def confirm(self) -> None:
        if not isinstance(self._match, FileError):
            to_game(self.app, Session.of(self._match, self.holders))

    def cancel(self) -> None:
        self.app.close(self)

    def draw(self, screen: Surface, blend: float) -> None:
        backdrop.draw(screen, self.app.time, ships=False)
        super().draw(screen, blend)
        if self._preview:
            frame, preview = self._preview
            screen.set_clip(frame)
            preview(screen, self.app.time)
            screen.set_clip(None)
            pygame.draw.rect(screen, WOOD, frame, max(2, frame.height // 130))

    def _explain(self) -> None:
        self.app.open(Guide(self.app, self.mode, MODES[self.mode].rules.options(self.options)))

    def _turn(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(self.paths)
        self._match, self._preview = self._begin(), None

    def _set(self, option: str, on: bool) -> None:
        self.options[option] = on
        self._turn(0)

    def _begin(self) -> AnyMatch | FileError:
        try:
            return api.new(self.mode, self.paths[self.chosen], None, None, **self.options)
        except FileError as error:
            return error
