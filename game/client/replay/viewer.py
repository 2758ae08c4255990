"""The replay viewer: the game's own table, with a bar to step and scrub through it."""

from functools import partial
from itertools import pairwise

import pygame
from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from game.client.commands import SCROLLS, Command, Input
from game.client.loop import App
from game.client.pilot import Pilot, Table
from game.client.replay.commentary import Commentary
from game.client.scene import Scene
from game.client.screens.notice import Notice
from game.client.screens.routes import to_game
from game.client.session import Company, Session
from game.client.ui.layout import LEFT, Layout, split
from game.client.ui.style import BLUE, BRASS, GOLD, WOOD, Face
from game.client.ui.widgets import Widget
from game.core.match import AnyMatch
from game.core.record import Mismatch
from game.rules.raid.events import Placed

_PLACINGS = 8
_LEAP = 10  # actions, where one seat has them all


def _formed_up(match: AnyMatch) -> int:
    """The actions that only bring a raid's ships on to an empty board."""
    return sum(
        isinstance(event, Placed) for entry in match.log[:_PLACINGS] for event in entry.events[:1]
    )


def to_replay(app: App, session: Session) -> None:
    try:
        opening = session.match.after(_formed_up(session.match))
    except Mismatch as error:
        words = f"It was played under other rules, and goes another way at {error}."
        app.open(Notice(app, "This game cannot be replayed", words))
        return
    watched = Session(opening, session.company)
    watched.pilot = Viewer(session, app.scenes[:])
    to_game(app, watched)


class Viewer(Pilot):
    watching = True

    def __init__(self, session: Session, way_back: list[Scene]) -> None:
        self.whole, self._company, self._way_back = session.match, session.company, way_back
        self.playing = False
        self.commentary = Commentary(self.whole) if self.whole.mode == "raid" else None
        self.height = 190 if self.commentary else 116
        self.track = Rect()
        self._scrubbing = False
        seats = enumerate(pairwise(entry.seat for entry in self.whole.log), 1)
        self._turns = [at for at, (one, other) in seats if one != other]
        if len(self._turns) in (0, *range(self.length - 8, self.length)):
            self._turns = list(range(0, self.length, _LEAP))

    @property
    def length(self) -> int:
        return len(self.whole.log)

    def advice(self, table: Table) -> str:
        return "This is a replay. Left and Right step through it, and Enter plays or pauses."

    def arrange(self, table: Table, ui: Layout, strip: FRect) -> None:
        page, at = ui.sheet(strip, margin=(22, 15)), len(table.match.log)
        *keys, count, take_over, leave = split(
            page.take_last(44, gap=5), 0.7, 1.15, 1.3, 1.15, 0.7, 2.4, 2.6, 1.3, gap=5
        )
        leaps, more = "blunder" if self.commentary else "turn", at < self.length
        for cell, (label, press, tip) in zip(keys, (
            ("«", partial(self._leap, table, -1) if at else None, f"The last {leaps}"),
            ("Back", partial(self.seek, table, at - 1) if at else None, "Back one"),
            ("Pause" if self.playing else "Play", partial(self._toggle, table), ""),
            ("Step", partial(self._step_on, table) if more else None, "On one"),
            ("»", partial(self._leap, table, 1) if more else None, f"The next {leaps}"),
        ), strict=True):  # fmt: skip
            ui.button(cell, label, press)
            ui.tip(cell, tip)
        first, noun = _formed_up(self.whole), "Move" if self.commentary else "Action"
        where = f"{noun} {at - first:,} of {self.length - first:,}" if at >= first else "Forming up"
        ui.text(count, where, 20, Face.ITALIC)
        playable = None if table.match.result else partial(self._take_over, table)
        ui.button(take_over, "Play on from here", playable, colour=BLUE, size=20)
        ui.tip(
            take_over,
            "Begins a new line of play, with the same dice to come. It counts for no record.",
        )
        ui.button(leave, "Close", partial(self._close, table.app), size=20)
        if self.commentary:
            ui.text(page.take(25, gap=2), self.commentary.words(at), 19, Face.BOLD, align=LEFT)
        self.track = ui.pixels(page.rest.inflate(-16, 0))
        ui.widgets.append(Widget(self.track, Surface((0, 0)), "track"))

    def step(self, table: Table) -> None:
        at = len(table.match.log)
        if self.commentary:
            if self.commentary.keep_up(table.app.thinker):
                table.refresh()
            if table.hint != (better := self.commentary.better(at)):
                table.hint = better
                table.refresh()
        if self.playing and at < self.length:
            self._step_on(table)
        elif self.playing:
            self._toggle(table)

    def obey(self, table: Table, given: Input) -> bool:
        command, at = given.command, len(table.match.log)
        if command is Command.CLICK:
            self._scrubbing = self.track.inflate(16, 6).collidepoint(given.pixel)
        self._scrubbing &= command in (Command.CLICK, Command.POINT) and min(given.pixel) >= 0
        if self._scrubbing:
            self.seek(
                table, round((given.pixel[0] - self.track.x) / self.track.width * self.length)
            )
        elif command in (Command.LEFT, Command.UNDO) and table.focus is None:
            self.seek(table, at - 1)
        elif command is Command.RIGHT and table.focus is None:
            self._step_on(table)
        elif command in SCROLLS and not given.wheel:
            self._leap(table, SCROLLS[command])
        elif command is Command.CONFIRM and table.focus is None:
            self._toggle(table)
        elif command is Command.CANCEL:
            self._close(table.app)
        else:
            return False
        return True

    def draw(self, table: Table, screen: Surface) -> None:
        track = self.track
        x = track.x + track.width * len(table.match.log) // max(1, self.length)
        if self.commentary:
            screen.blit(self.commentary.graph(track.size), track)
            pygame.draw.line(
                screen, BLUE, (x, track.top), (x, track.bottom), max(3, track.height // 22)
            )
            return
        groove, radius = track.inflate(0, -track.height * 0.7), track.height * 0.34
        pygame.draw.rect(screen, WOOD, groove, border_radius=groove.height)
        pygame.draw.rect(
            screen, BRASS, groove.move_to(width=x - track.x), border_radius=groove.height
        )
        pygame.draw.aacircle(screen, WOOD, (x, track.centery), radius)
        pygame.draw.aacircle(screen, GOLD, (x, track.centery), radius * 0.75)

    def seek(self, table: Table, to: int) -> None:
        self.playing = False
        if (to := max(0, min(self.length, to))) != len(table.match.log):
            table.turn_to_match(self.whole.after(to))

    def _step_on(self, table: Table) -> None:
        table.skip()
        if (at := len(table.match.log)) < self.length:
            table.play(self.whole.log[at].notation)
            if table.match.log[at] != self.whole.log[at]:  # its seed no longer gives those dice
                table.turn_to_match(self.whole.after(at + 1))

    def _leap(self, table: Table, way: int) -> None:
        at = len(table.match.log)
        marks = self.commentary.blunders if self.commentary else self._turns
        stops = [_formed_up(self.whole), *marks, self.length]
        self.seek(table, next((stop for stop in stops[::way] if (stop - at) * way > 0), at))

    def _toggle(self, table: Table) -> None:
        if not self.playing and len(table.match.log) == self.length:
            self.seek(table, _formed_up(self.whole))
        self.playing = not self.playing
        table.refresh()

    def _take_over(self, table: Table) -> None:
        players = [replace(player, wins=0) for player in self._company.players]
        match = self.whole.after(len(table.match.log))
        to_game(table.app, Session(match, Company(players, practice=True)))

    def _close(self, app: App) -> None:
        app.go(*self._way_back)
