"""Lets the player choose a board, who holds each side, and the options."""

from functools import partial
from itertools import cycle
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface

from game import api
from game.api import folders, maps
from game.api.modes import MODES
from game.bots import tempers
from game.client.app.app import App
from game.client.app.mode_spec import MakeScene, Preview
from game.client.dialogs import seats
from game.client.dialogs.backdrop import SeascapeScene
from game.client.dialogs.guide import Guide
from game.client.dialogs.save import Rename
from game.client.menus.boards import BoardList
from game.client.menus.house_rules import HouseRules, RuleChoices, build_presets, build_switch
from game.client.session.session import HUMAN, Session
from game.client.tutorial.screens import Lessons
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import RED, WOOD, Face
from game.client.ui.widgets import Widget
from game.core.board import Board
from game.core.errors import FileError
from game.core.match import AnyMatch
from game.core.wording import counted

_NAME_LETTERS = 16
_MORE_CHOICES = 238  # the height of a game's own controls, under the board
_OWN_BOARDS = (
    "To add a board of your own, put it with its pictures in this folder."
    " Make the folder if it is not there.\n{folder}"
)


class NewGame(SeascapeScene):
    def __init__(self, app: App, mode: str, wanted: Path | None = None) -> None:
        super().__init__(app)
        self.mode = mode
        self.spec = app.modes[mode]
        all_tempers = cycle(tempers.CAPTAINS if MODES[mode].tempers else [""])
        rivals = (
            tempers.named("easy", next(all_tempers)) for _ in range(1, MODES[mode].rules.seats[-1])
        )
        self.holders = [HUMAN, *rivals]
        self.rules = RuleChoices(mode, self.spec)
        self._boards = BoardList(mode, self.spec.seats_at)
        for count, path in enumerate(self._boards.shipped, 1):
            self._boards.read(path)
            app.show_progress("Reading the charts", 0.4 * count / len(self._boards.shipped))
        self.chosen = wanted or self._usual_board
        self._board_picked = bool(wanted)  # or else the board follows the preset and the players
        if wanted and isinstance(board := self._boards.read(wanted), Board):
            counts = (self.players, *MODES[mode].rules.seats)
            seated = next((n for n in counts if self.spec.seats_at(board, n)), counts[0])
            self.rules.choose("players", seated)
        self._preview: tuple[Rect, Preview] | None = None
        self.match = self._begin()
        app.show_progress("Unrolling the chart", 0.75)

    @property
    def players(self) -> int:
        return int(str(self.choices["players"]))

    @property
    def choices(self) -> dict[str, object]:
        return self.rules.values

    @property
    def _usual_board(self) -> Path:
        return maps.find(self.mode, None, self.players, self.rules.preset)

    @property
    def paths(self) -> list[Path]:
        return self._boards.for_players(self.players) or [self.chosen]

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1210, 684), margin=(36, 22))
        ui.heading(page, MODES[self.mode].title)
        left, right = split(page.rest, 1, 1.17, gap=30)
        boards = Column(left)
        if self.spec.more_choices:
            self.spec.more_choices(ui, boards.take_last(_MORE_CHOICES, gap=10), self)
        self._build_board_picker(ui, boards)
        self.build_seats_and_options(ui, Column(right))

    def _build_board_picker(self, ui: Layout, page: Column) -> None:
        before, name, after = split(page.take(44, gap=10), 1, 7, 1)
        paths = self.paths
        ui.button(before, "«", partial(self._change_board, -1) if len(paths) > 1 else None, size=28)
        ui.button(after, "»", partial(self._change_board, 1) if len(paths) > 1 else None, size=28)
        about = None if self.spec.more_choices else page.take_last(76, gap=8)
        if isinstance(self.match, FileError):
            ui.text(name, "This board cannot be played", 24, Face.TITLE, RED)
            ui.text(page.rest, str(self.match), any_length=True)
            return
        board = self.match.board
        ui.text(name, board.title, 26, Face.TITLE, any_length=True)
        count = f"Board {paths.index(self.chosen) + 1} of {len(paths)}. " * (len(paths) > 1)
        if about:
            ui.text(about, count + board.description, 20, Face.ITALIC, any_length=True)
        else:
            ui.tip(name, count + board.description)
        frame = ui.pixels(page.rest)
        ui.widgets.append(Widget(frame, Surface((0, 0)), "preview"))
        ui.tip(page.rest, _OWN_BOARDS.format(folder=folders.maps()))
        if not self._preview or self._preview[0] != frame:
            self._preview = frame, self.spec.preview(self.match.view(None), frame, ui.px(13))

    def build_seats_and_options(self, ui: Layout, page: Column) -> None:
        counts = MODES[self.mode].rules.seats
        if len(counts) > 1:
            labels: dict[object, str] = {n: f"{n} players" for n in counts}
            ui.choice(page.take(44, gap=12), labels, self.players, partial(self.choose, "players"))
        height, gap = seats.row_height(self.mode, self.spec), (8, 2, 1)[min(2, len(counts) // 2)]
        rows = Column(page.take((height + gap) * counts[-1]))
        for seat, holder in enumerate(self.holders[: self.players]):
            choose = partial(self.holders.__setitem__, seat)
            person = self.names[seat], partial(self.rename, seat)
            seats.seat_row(
                ui, rows.take(height, gap), self.mode, self.spec, seat, holder, choose, person
            )
        ui.rule(page.take(10, gap=6))
        foot = page.take_last(58, gap=6)
        build_presets(ui, page, self.rules, self.choose)
        page.take(min(18, page.rest.height / 8))
        row = min(82, page.rest.height / len(self.spec.switches))
        for switch in self.spec.switches:
            build_switch(ui, page.take(row), switch, self.rules, self.choose)
        self.build_foot(ui, foot)

    def build_foot(self, ui: Layout, box: FRect) -> None:
        shares = [0.8, 1.05, 1.45, *[1.5] * bool(self.spec.house_rules), 1.45]
        back, learn, guide, *house_rules, start = split(box, *shares, gap=6)
        for cell in house_rules:
            changed = len(self.rules.changed)
            note = f"{counted(changed, 'rule')} changed" if changed else "as usual"
            ui.button(cell, "House rules", self._show_house_rules, note, size=20)
        ui.button(back, "Back", self.cancel, size=20)
        ui.button(learn, "Lessons", lambda: self.app.open(Lessons(self.app)), size=20)
        ui.button(guide, "How to play", self._show_guide, size=20)
        playable = not isinstance(self.match, FileError)
        ui.button(start, "Begin", self.confirm if playable else None, colour=RED, size=28)

    def choose(self, option: str, value: object) -> None:
        self.rules.choose(option, value)
        if not self._board_picked or self.chosen not in self.paths:
            self.chosen = self._usual_board
            if self.chosen not in self.paths:
                self.chosen = self._boards.next_to(self.chosen, 1, self.players)
        self._change_board(0)

    def open(self, make: MakeScene) -> None:
        self.app.open(make(self.app))

    def confirm(self) -> None:
        if not isinstance(self.match, FileError):
            self.app.nav.play(Session.of(self.match, self.holders, self.app.settings.names))

    def draw(self, screen: Surface, blend: float) -> None:
        super().draw(screen, blend)
        if self._preview:
            frame, preview = self._preview
            screen.set_clip(frame)
            preview(screen, self.app.ambient_time)
            screen.set_clip(None)
            pygame.draw.rect(screen, WOOD, frame, max(2, frame.height // 130))

    @property
    def names(self) -> list[str]:
        names = self.app.settings.names
        return names + [""] * (len(self.holders) - len(names))

    def rename(self, seat: int) -> None:
        def keep(name: str) -> None:
            names = self.names
            names[seat] = name
            self.app.settings.names = names

        name = self.names[seat] or f"Player {seat + 1}"
        self.app.open(Rename(self.app, "Who is playing?", name, keep, _NAME_LETTERS))

    def _show_guide(self) -> None:
        self.app.open(Guide(self.app, self.mode, MODES[self.mode].options(self.rules.options)))

    def _show_house_rules(self) -> None:
        self.app.open(HouseRules(self.app, self.rules, self.choose))

    def _change_board(self, step: int) -> None:
        if step:
            self.chosen = self._boards.next_to(self.chosen, step, self.players)
            self._board_picked = True
        self.match, self._preview = self._begin(), None
        self.refresh()

    def _begin(self) -> AnyMatch | FileError:
        board = self._boards.read(self.chosen)
        if isinstance(board, FileError):
            return board
        try:
            return api.begin(self.mode, board, self.rules.options, source=self.chosen)
        except FileError as error:
            return error
