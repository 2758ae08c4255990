"""Choosing a board, who holds each side, and the options."""

from functools import partial
from itertools import cycle
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface

from game import api
from game.api import maps
from game.api.modes import MODES
from game.bots import tempers
from game.client import HUMAN
from game.client.catalogue import Preview, Switch, listings
from game.client.loop import App
from game.client.scene import Dialog
from game.client.school.screens import Lessons
from game.client.screens import seats
from game.client.screens.backdrop import Seaside
from game.client.screens.guide import Guide
from game.client.screens.routes import to_game
from game.client.screens.save import Rename
from game.client.session import Session
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import FADED, RED, WOOD, Face
from game.client.ui.widgets import Widget
from game.core.board import Board
from game.core.errors import FileError
from game.core.match import AnyMatch
from game.core.wording import counted

_NAME_LETTERS = 16


class NewGame(Seaside):
    def __init__(self, app: App, mode: str, wanted: Path | None = None) -> None:
        super().__init__(app)
        self.mode = mode
        self.listing = listings()[mode]
        self.usual = MODES[mode].options({})
        moods = cycle(tempers.CAPTAINS if MODES[mode].tempers else [""])
        rivals = (tempers.named("easy", next(moods)) for _ in range(1, MODES[mode].rules.seats[-1]))
        self.holders = [HUMAN, *rivals]
        switches = (*self.listing.switches, *self.listing.house_rules)
        names = ["players", *(switch.option for switch in switches)]
        self.choices: dict[str, object] = {name: getattr(self.usual, name) for name in names}
        self.choices["players"] = self.listing.usual_players or self.usual.players
        paths = list(maps.shipped(mode).values()) or [maps.find(mode, None)]
        self._boards: dict[Path, Board | FileError] = {}
        for count, path in enumerate(paths, 1):
            self._boards[path] = _read(path)
            app.bide("Reading the charts", 0.4 * count / len(paths))
        self._boards |= _own_boards(mode)
        self.chosen = wanted or paths[0]
        if wanted and isinstance(board := self._boards.setdefault(wanted, _read(wanted)), Board):
            counts = (self.players, *MODES[mode].rules.seats)
            self.choices["players"] = next(
                (n for n in counts if self.listing.seats_at(board, n)), counts[0]
            )
        self._preview: tuple[Rect, Preview] | None = None
        self._match = self._begin()
        app.bide("Unrolling the chart", 0.75)

    @property
    def players(self) -> int:
        return int(str(self.choices["players"]))

    @property
    def options(self) -> dict[str, object]:
        """Less any house rule that has no meaning in this game."""
        idle = [rule.option for rule in self.listing.house_rules if not rule.applies(self.choices)]
        return {name: value for name, value in self.choices.items() if name not in idle}

    @property
    def paths(self) -> list[Path]:
        """The boards for this many players, and any that are broken."""
        return [
            path
            for path, board in self._boards.items()
            if isinstance(board, FileError)
            or self.listing.seats_at(board, self.players)
            or not any(self.listing.seats_at(board, n) for n in MODES[self.mode].rules.seats)
        ] or [self.chosen]

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1210, 684), margin=(36, 22))
        ui.heading(page, MODES[self.mode].title)
        left, right = split(page.rest, 1, 1.17, gap=30)
        self._arrange_board(ui, Column(left))
        self._arrange_company(ui, Column(right))

    def _arrange_board(self, ui: Layout, page: Column) -> None:
        before, name, after = split(page.take(44, gap=10), 1, 7, 1)
        paths = self.paths
        ui.button(before, "«", partial(self._turn, -1) if len(paths) > 1 else None, size=28)
        ui.button(after, "»", partial(self._turn, 1) if len(paths) > 1 else None, size=28)
        about = page.take_last(76, gap=8)
        if isinstance(self._match, FileError):
            ui.text(name, "This board cannot be played", 24, Face.TITLE, RED)
            ui.text(page.rest, str(self._match), any_length=True)
            return
        board = self._match.board
        ui.text(name, board.title, 26, Face.TITLE, any_length=True)
        count = f"Board {paths.index(self.chosen) + 1} of {len(paths)}. " * (len(paths) > 1)
        ui.text(about, count + board.description, 20, Face.ITALIC, any_length=True)
        frame = ui.pixels(page.rest)
        ui.widgets.append(Widget(frame, Surface((0, 0)), "preview"))
        if not self._preview or self._preview[0] != frame:
            self._preview = frame, self.listing.preview(self._match.view(None), frame, ui.px(13))

    def _arrange_company(self, ui: Layout, page: Column) -> None:
        counts = MODES[self.mode].rules.seats
        if len(counts) > 1:
            labels: dict[object, str] = {n: f"{n} players" for n in counts}
            ui.choice(page.take(44, gap=12), labels, self.players, partial(self.choose, "players"))
        height, gap = seats.row_height(self.mode), (20, 6, 3)[min(2, len(counts) // 2)]
        rows = Column(page.take((height + gap) * counts[-1]))
        for seat, holder in enumerate(self.holders[: self.players]):
            choose = partial(self.holders.__setitem__, seat)
            person = self._names[seat], partial(self._rename, seat)
            seats.seat_row(ui, rows.take(height, gap), self.mode, seat, holder, choose, person)
        ui.rule(page.take(10, gap=gap * 0.8))
        crowded = self.listing.more_choices is not None
        for switch in self.listing.switches:
            self.switch_row(ui, page.take(92 - 16 * crowded, gap=gap * 0.7 * (not crowded)), switch)

        back, learn, guide, start = split(page.take_last(58, gap=10), 0.9, 1.1, 1.45, 1.7, gap=8)
        if self.listing.house_rules:
            changed = [
                rule.label
                for rule in self.listing.house_rules
                if self.options.get(rule.option) not in (None, getattr(self.usual, rule.option))
            ]
            note = f"{counted(len(changed), 'rule')} changed" if changed else "as usual"
            ui.button(
                page.take_last(58), "House rules", lambda: self.app.open(HouseRules(self)), note
            )
        if self.listing.more_choices:
            self.listing.more_choices(ui, page.rest, self)
        ui.button(back, "Back", self.cancel)
        ui.button(learn, "Lessons", lambda: self.app.open(Lessons(self.app)))
        ui.button(guide, "How to play", self._explain)
        playable = not isinstance(self._match, FileError)
        ui.button(start, "Begin", self.confirm if playable else None, colour=RED, size=28)

    def switch_row(self, ui: Layout, box: FRect, switch: Switch) -> None:
        width = sum(len(label) + 4 for label in switch.values.values()) * 11.5
        words, buttons = split(box, box.width - width, width, gap=16)
        lines = Column(words)
        ui.text(lines.take(30), switch.label, 20, Face.TITLE, align=LEFT)
        ui.paragraph(lines.rest, switch.words, 19, FADED)
        buttons = buttons.inflate(0, 42 - buttons.height)
        if switch.applies(self.choices):
            chosen = self.choices[switch.option]
            ui.choice(buttons, switch.values, chosen, partial(self.choose, switch.option))
        else:
            ui.text(buttons, "not in this game", 19, Face.ITALIC, FADED)

    def choose(self, option: str, value: object) -> None:
        self.choices[option] = value
        if option == "players" and self.chosen not in self.paths:
            self.chosen = self.paths[0]
        self._turn(0)

    def confirm(self) -> None:
        if not isinstance(self._match, FileError):
            to_game(self.app, Session.of(self._match, self.holders, self.app.settings.names))

    def draw(self, screen: Surface, blend: float) -> None:
        super().draw(screen, blend)
        if self._preview:
            frame, preview = self._preview
            screen.set_clip(frame)
            preview(screen, self.app.swell)
            screen.set_clip(None)
            pygame.draw.rect(screen, WOOD, frame, max(2, frame.height // 130))

    @property
    def _names(self) -> list[str]:
        names = self.app.settings.names
        return names + [""] * (len(self.holders) - len(names))

    def _rename(self, seat: int) -> None:
        def keep(name: str) -> None:
            names = self._names
            names[seat] = name[:_NAME_LETTERS]
            self.app.settings.names = names

        self.app.open(
            Rename(self.app, "Who is playing?", self._names[seat] or f"Player {seat + 1}", keep)
        )

    def _explain(self) -> None:
        self.app.open(Guide(self.app, self.mode, MODES[self.mode].options(self.options)))

    def _turn(self, step: int) -> None:
        paths = self.paths
        self.chosen = paths[(paths.index(self.chosen) + step) % len(paths)]
        self._match, self._preview = self._begin(), None
        self.refresh()

    def _begin(self) -> AnyMatch | FileError:
        board = self._boards[self.chosen]
        if isinstance(board, FileError):
            return board
        try:
            return api.begin(self.mode, board, self.options, source=self.chosen)
        except FileError as error:
            return error


class HouseRules(Dialog):
    def __init__(self, new_game: NewGame) -> None:
        super().__init__(new_game.app)
        self.new_game = new_game

    def arrange(self, ui: Layout) -> None:
        rules = self.new_game.listing.house_rules
        page = ui.sheet(ui.centred(960, 190 + 76 * len(rules)))
        ui.heading(page, "House rules")
        for rule in rules:
            self.new_game.switch_row(ui, page.take(62, gap=14), rule)
        ui.button(page.take_last(50).inflate(-660, 0), "Done", self.cancel)

    def confirm(self) -> None:
        self.cancel()


def _own_boards(mode: str) -> dict[Path, Board | FileError]:
    """One whose game cannot be told is listed under all, so that its fault is seen."""
    read = {path: _read(path) for path in maps.own()}
    parts = [
        sub for each in read.values() if isinstance(each, Board) for sub in each.submaps.values()
    ]
    found: dict[Path, Board | FileError] = {}
    for path, board in read.items():
        if isinstance(board, FileError) or board.mode == mode:
            found[path] = board
        elif board.mode not in MODES and board not in parts:
            found[path] = FileError(path, maps.unknown_mode(board))
    return found


def _read(path: Path) -> Board | FileError:
    try:
        return maps.read(path)
    except FileError as error:
        return error
