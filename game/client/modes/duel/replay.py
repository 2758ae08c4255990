"""Shows a battle again from its log: the whole of it with a bar to seek by, or its last blow."""

from collections.abc import Mapping
from functools import cached_property, partial

from msgspec.structs import replace
from pygame import FRect, Rect, Surface, draw

from game.client.app.app import App
from game.client.app.mode_spec import BattleWeight
from game.client.base.input import Command, Input
from game.client.dialogs.notice import Notice
from game.client.missions.display import MissionDisplay
from game.client.modes.battle.scene import Beat, HelmScene
from game.client.modes.duel.looks import looks_of
from game.client.modes.duel.story import progress
from game.client.replay import battles
from game.client.session.session import Session, SessionData
from game.client.ui.layout import Layout, split
from game.client.ui.style import BLUE, BRASS, GOLD, WOOD
from game.client.ui.widgets import Widget
from game.core.errors import IllegalAction, ReplayError
from game.core.events import Event
from game.rules.battle.events import Clashed, Hit, Sank, Struck
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.orders import Order
from game.rules.duel.state import State

_TRACK = (
    "Red marks are hits, and at a tall one a ship was lost. Click to go there. {} and {} go "
    "five seconds back or on."
)
_PACES = {0.5: "Half", 1.0: "Full", 3.0: "Fast"}
_JUMP, _RUN_UP = 5 * BEATS_A_SECOND, 3 * BEATS_A_SECOND


def _refuse(app: App, error: object) -> None:
    words = f"It was played under other rules, and goes another way at {error}."
    app.open(Notice(app, "This game cannot be replayed", words))


def _hit(event: Event) -> BattleWeight | None:
    return BattleWeight.FOUGHT if isinstance(event, Hit | Clashed) else None


def _loss(event: Event) -> BattleWeight | None:
    return BattleWeight.DECIDED if isinstance(event, Sank | Struck) else None


class DuelReplay(HelmScene):
    bar_height = 84

    def __init__(self, app: App, session: Session, start: int = 0) -> None:
        """Raise `ReplayError` if the log does not lead to the action `start`."""
        self.source, self._earlier_scenes = session, app.scenes[:]
        self.match = session.match_after(start)
        looks = looks_of(session, self.state)
        super().__init__(app, self.state.battle, looks, [], self.match.board.scenery)
        self.playing, self.track, self._pace = True, Rect(), 1.0
        self._begin_mission()

    @cached_property
    def marks(self) -> tuple[battles.Mark, ...]:
        """Return a mark for each exchange of fire, and a tall one for each ship that was lost."""
        log, lull = self.source.match.log, BEATS_A_SECOND * self.match.players
        return battles.find(log, _hit, lull) + battles.find(log, _loss)

    def _begin_mission(self) -> None:
        if self.source.mission:
            watched = Session(self.match, self.source.data)
            watched.spectating = True
            self.mission = MissionDisplay(self.app, watched)

    @staticmethod
    def open(app: App, session: Session, kind: "type[DuelReplay] | None" = None) -> None:
        """Show a replay in place of the present scenes, or say why that cannot be done."""
        try:
            scene = (kind or DuelReplay)(app, session)
        except ReplayError as error:
            _refuse(app, error)
        else:
            app.save_before_leaving()
            app.go(scene)

    @property
    def state(self) -> State:
        state: State = self.match.view(None)
        return state

    @property
    def length(self) -> int:
        return len(self.source.match.log)

    @property
    def pace(self) -> float:
        return self._pace

    @property
    def busy(self) -> bool:
        return self.playing

    @property
    def ending_pause(self) -> float:
        return super().ending_pause if self.match.result else 0

    def status(self) -> str:
        return progress(self.state).capitalize() if self.state.gauntlet else super().status()

    def play_beat(self, orders: Mapping[int, Order]) -> Beat | None:
        beat, events = self.state.battle.beat, list[Event]()
        while self.state.battle.beat == beat:
            if (at := len(self.match.log)) == self.length:
                return None
            entry = self.source.match.log[at]
            try:
                events += self.match.play(entry.notation)
            except IllegalAction:
                return self._stop_at(at)
            if self.match.log[at] != entry:
                return self._stop_at(at)
        if self.state.battle.beat < beat:  # a new wave
            self.show(self.state.battle, looks_of(self.source, self.state))
        self.show_mission(self.state.mission, lambda: looks_of(self.source, self.state))
        return self.state.battle, events

    def finish(self) -> None:
        self.playing = False
        self.refresh()

    def seek(self, actions: int) -> None:
        try:
            self.match = self.source.match_after(max(0, actions))
        except ReplayError as error:
            self.playing = False
            _refuse(self.app, error)
        else:
            self._begin_mission()
            self.show(self.state.battle, looks_of(self.source, self.state))

    def build_bar(self, ui: Layout, bar: FRect) -> None:
        row = ui.sheet(bar, margin=(20, 19)).rest
        play, paces, track, take_over, close = split(row, 1, 2.4, 5, 1.9, 1, gap=12)
        ui.button(play, "Pause" if self.playing else "Play", self.confirm)
        ui.choice(paces, _PACES, self._pace, partial(setattr, self, "_pace"))
        self.track = ui.pixels(track.inflate(-20, 0))
        ui.widgets.append(Widget(self.track, Surface((0, 0)), "track"))
        ui.tip(track, _TRACK.format(*map(self.app.key_for, (Command.LEFT, Command.RIGHT))))
        ui.button(take_over, "Play on from here", self._take_over, colour=BLUE, size=19)
        ui.tip(take_over, "Begins a new line of play, which counts for no record.")
        ui.button(close, "Close", self.cancel)

    def handle_input(self, given: Input) -> None:
        if given.command is Command.CLICK and self.track.inflate(16, 0).collidepoint(given.pixel):
            self.seek(self.length * (given.pixel[0] - self.track.x) // self.track.width)
        elif given.command in (Command.LEFT, Command.RIGHT) and self.focus is None:
            way = 1 if given.command is Command.RIGHT else -1
            self.seek(len(self.match.log) + way * _JUMP * self.match.players)
        elif given.command is not Command.HELP:
            super().handle_input(given)

    def confirm(self) -> None:
        if not self.playing and len(self.match.log) == self.length:
            self.seek(0)
        self.playing = not self.playing
        self.refresh()

    def cancel(self) -> None:
        self.app.go(*self._earlier_scenes)

    def update(self) -> None:
        self.held = 0 if self.playing else 1
        super().update()

    def draw(self, screen: Surface, blend: float) -> None:
        super().draw(screen, blend)
        if self.track and self.app.scene is self:
            groove = self.track.inflate(0, -self.track.height * 0.75)
            played = groove.move_to(width=groove.width * len(self.match.log) // max(1, self.length))
            for colour, rect in ((WOOD, groove), (BRASS, played)):
                draw.rect(screen, colour, rect, border_radius=groove.height)
            screen.blit(battles.picture(self.marks, 0, self.length, self.track.size), self.track)
            for colour, share in ((WOOD, 0.3), (GOLD, 0.22)):
                draw.aacircle(screen, colour, played.midright, self.track.height * share)

    def _stop_at(self, action: int) -> Beat:
        self.playing = False
        self.refresh()
        _refuse(self.app, f"action {action + 1}")
        return self.battle, ()

    def _take_over(self) -> None:
        players = [replace(player, wins=0) for player in self.source.data.players]
        self.app.nav.play(Session(self.match, SessionData(players, practice=True)))


class LastBlow(DuelReplay):
    """Shows a battle's last seconds slowly, and closes by itself or at any press."""

    bar_height = 62

    def __init__(self, app: App, session: Session) -> None:
        log, start, beats = session.match.log, len(session.match.log), 0
        while start and beats < _RUN_UP and not log[start - 1].notation.startswith("refit"):
            start -= 1
            beats += not start or log[start - 1].seat >= log[start].seat
        super().__init__(app, session, start)
        self._pace = 0.6
        self.announce("The last blow")

    def build_bar(self, ui: Layout, bar: FRect) -> None:
        ui.button(
            bar.move_to(width=100).move_to(right=bar.right), "Close", self.cancel, "Esc", size=19
        )

    def handle_input(self, given: Input) -> None:
        if given.command in (Command.CLICK, Command.CONFIRM, Command.CANCEL, Command.OTHER_KEY):
            self.cancel()

    def finish(self) -> None:
        self.cancel()
