"""Shows a replay on the game's own screen, with a bar to step and scrub through it."""

from functools import partial
from itertools import pairwise

import pygame
from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from game.client.app.app import App
from game.client.app.play_controller import PlayController
from game.client.base.input import SCROLLS, Command, Input
from game.client.dialogs.notice import Notice
from game.client.play.scene import AnyPlayScene
from game.client.replay import battles
from game.client.session.session import Session, SessionData
from game.client.ui.layout import LEFT, Layout, split
from game.client.ui.style import BLUE, BRASS, GOLD, WOOD, Face
from game.client.ui.widgets import Widget
from game.core.errors import ReplayError
from game.core.match import AnyMatch

_JUMP = 10  # actions, where one seat has them all
_SPEEDS = (1, 2, 4, 8)


class ReplayController(PlayController[AnyPlayScene]):
    def __init__(self, app: App, session: Session) -> None:
        spec = app.modes[session.match.mode]
        self.source: Session = session
        self.whole, self._earlier_scenes = session.match, app.scenes[:]
        self._start = spec.replay_start(self.whole)
        self.playing = False
        # A review judges by the game's own aims, which are not a mission's.
        self.commentary = spec.review(self.whole) if spec.review and not session.mission else None
        self.height = 190 if self.commentary else 120
        self.track = Rect()
        self._scrubbing = False
        self._speed = _SPEEDS[0]
        self.battles = battles.find(self.whole.log, spec.battle)
        seats = enumerate(pairwise(entry.seat for entry in self.whole.log), 1)
        self._turns = [at for at, (one, other) in seats if one != other]
        if len(self._turns) in (0, *range(self.length - 8, self.length)):
            self._turns = list(range(0, self.length, _JUMP))

    @property
    def length(self) -> int:
        return len(self.whole.log)

    @property
    def speed(self) -> int:
        return self._speed if self.playing else 1

    def opening(self) -> Session:
        """Return a session for spectators, at the start. It may raise `ReplayError`."""
        if self.commentary:
            self.whole.verify()  # the review visits every position
        watched = Session(self.source.match_after(self._start), self.source.data)
        watched.spectating = True
        return watched

    def advice(self, scene: AnyPlayScene) -> str:
        back, on = map(scene.app.key_for, (Command.LEFT, Command.RIGHT))
        return f"This is a replay. {back} and {on} step through it, and Enter plays or pauses."

    def build_ui(self, scene: AnyPlayScene, ui: Layout, bar: FRect) -> None:
        page, at = ui.sheet(bar, margin=(22, 15)), len(scene.match.log)
        *keys, count, take_over, leave = split(
            page.take_last(44, gap=5), 0.7, 1.15, 1.3, 1.15, 0.7, 2.4, 2.6, 1.3, gap=5
        )
        leaps, more = "blunder" if self.commentary else "turn", at < self.length
        for cell, (label, press, tip) in zip(keys, (
            ("«", partial(self._jump, scene, -1) if at else None, f"The last {leaps}"),
            ("Back", partial(self.seek, scene, at - 1) if at else None, "Back one"),
            ("Pause" if self.playing else "Play", partial(self._toggle, scene), ""),
            ("Step", partial(self._step_on, scene) if more else None, "On one"),
            ("»", partial(self._jump, scene, 1) if more else None, f"The next {leaps}"),
        ), strict=True):  # fmt: skip
            ui.button(cell, label, press)
            ui.tip(cell, tip)
        first, noun = self._start, "Move" if self.commentary else "Action"
        where = f"{noun} {at - first:,} of {self.length - first:,}" if at >= first else "Forming up"
        ui.text(count, where, 20, Face.ITALIC)
        playable = None if scene.match.result else partial(self._take_over, scene)
        ui.button(take_over, "Play on from here", playable, colour=BLUE, size=20)
        ui.tip(
            take_over,
            "Begins a new line of play, with the same dice to come. It counts for no record.",
        )
        ui.button(leave, "Close", partial(self._close, scene.app), size=20)
        if self.commentary:
            ui.text(page.take(25, gap=2), self.commentary.words(at), 19, Face.BOLD, align=LEFT)
        self._build_track(scene, ui, page.rest)

    def _build_track(self, scene: AnyPlayScene, ui: Layout, box: FRect) -> None:
        """Add the track, and beside it the buttons for its battles and its speed."""
        track, *cells = split(box, box.width - 306, 112, 112, 82, gap=5)
        earlier, later, speed = (FRect(0, 0, c.width, 40).move_to(center=c.center) for c in cells)
        at, starts = len(scene.match.log), [battle.start for battle in self.battles]
        for cell, label, stop in (
            (earlier, "Last battle", max((each for each in starts if each < at), default=None)),
            (later, "Next battle", min((each for each in starts if each > at), default=None)),
        ):
            ui.button(
                cell, label, None if stop is None else partial(self.seek, scene, stop), size=18
            )
        ui.button(speed, f"Speed {self._speed}", self._change_speed, size=18)
        ui.tip(speed, "How many times as fast it plays. Above 2, there are no close-ups.")
        self.track = ui.pixels(track.inflate(-22, 0))
        ui.widgets.append(Widget(self.track, Surface((0, 0)), "track"))
        ui.tip(track, "Red marks are battles. In a tall one, a ship or a land was lost.")

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def update(self, scene: AnyPlayScene) -> None:
        at = len(scene.match.log)
        if self.commentary:
            if self.commentary.update(scene.app.bot_runner):
                scene.refresh()
            if scene.hint != (better := self.commentary.better(at)):
                scene.hint = better
                scene.refresh()
        if self.playing and at < self.length:
            self._step_on(scene)
        elif self.playing:
            self._toggle(scene)

    def handle_input(self, scene: AnyPlayScene, given: Input) -> bool:
        command, at = given.command, len(scene.match.log)
        if command is Command.CLICK:
            self._scrubbing = self.track.inflate(16, 6).collidepoint(given.pixel)
        self._scrubbing &= command in (Command.CLICK, Command.POINT) and min(given.pixel) >= 0
        if self._scrubbing:
            share = max(0, given.pixel[0] - self.track.x) / self.track.width
            self.seek(scene, self._start + round(share * (self.length - self._start)))
        elif command in (Command.LEFT, Command.UNDO) and scene.focus is None:
            self.seek(scene, at - 1)
        elif command is Command.RIGHT and scene.focus is None:
            self._step_on(scene)
        elif command in SCROLLS and not given.wheel:
            self._jump(scene, SCROLLS[command])
        elif command is Command.CONFIRM and scene.focus is None:
            self._toggle(scene)
        elif command is Command.CANCEL:
            self._close(scene.app)
        else:
            return False
        return True

    def draw(self, scene: AnyPlayScene, screen: Surface) -> None:
        track = self.track
        played = max(0, len(scene.match.log) - self._start)
        x = track.x + track.width * played // max(1, self.length - self._start)
        strip = track.move_to(height=track.height // 4) if self.commentary else track
        marks = battles.picture(self.battles, self._start, self.length, strip.size)
        if self.commentary:
            screen.blit(self.commentary.graph(track.size), track)
            screen.blit(marks, strip)
            pygame.draw.line(
                screen, BLUE, (x, track.top), (x, track.bottom), max(3, track.height // 22)
            )
            return
        groove, radius = track.inflate(0, -track.height * 0.8), track.height * 0.25
        pygame.draw.rect(screen, WOOD, groove, border_radius=groove.height)
        pygame.draw.rect(
            screen, BRASS, groove.move_to(width=x - track.x), border_radius=groove.height
        )
        screen.blit(marks, strip)
        pygame.draw.aacircle(screen, WOOD, (x, track.centery), radius)
        pygame.draw.aacircle(screen, GOLD, (x, track.centery), radius * 0.75)

    def seek(self, scene: AnyPlayScene, to: int) -> None:
        self.playing = False
        if (to := max(0, min(self.length, to))) != len(scene.match.log):
            self._show(scene, to)

    def _show(self, scene: AnyPlayScene, actions: int) -> None:
        if match := self._match_after(scene, actions):
            scene.jump_to(match)

    def _match_after(self, scene: AnyPlayScene, actions: int) -> AnyMatch | None:
        """Return the match as it stood then. If the log does not replay there, stop and say so."""
        try:
            return self.source.match_after(actions)
        except ReplayError as error:
            self.playing = self._scrubbing = False
            scene.refresh()
            words = f"It was played under other rules, and goes another way at {error}."
            scene.app.open(Notice(scene.app, "That part cannot be replayed", words))
            return None

    def _step_on(self, scene: AnyPlayScene) -> None:
        scene.skip()
        if (at := len(scene.match.log)) < self.length:
            entry = self.whole.log[at]
            if entry.notation in map(str, scene.match.legal()):
                scene.play(entry.notation)
            if entry not in scene.match.log[at:]:  # the rules, or the seed's dice, have changed
                self._show(scene, at + 1)

    def _jump(self, scene: AnyPlayScene, way: int) -> None:
        at = len(scene.match.log)
        marks = self.commentary.blunders if self.commentary else self._turns
        stops = [self._start, *marks, self.length]
        self.seek(scene, next((stop for stop in stops[::way] if (stop - at) * way > 0), at))

    def _toggle(self, scene: AnyPlayScene) -> None:
        if not self.playing and len(scene.match.log) == self.length:
            self.seek(scene, self._start)
        self.playing = not self.playing
        scene.refresh()

    def _take_over(self, scene: AnyPlayScene) -> None:
        players = [replace(player, wins=0) for player in self.source.data.players]
        if match := self._match_after(scene, len(scene.match.log)):
            scene.app.nav.play(Session(match, SessionData(players, practice=True)))

    def _close(self, app: App) -> None:
        app.go(*self._earlier_scenes)
