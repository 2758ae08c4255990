"""Teaches Broadside in one short fight with a ship that never fires back."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game import api
from game.api import folders
from game.client.app.app import App
from game.client.app.mode_spec import LessonEntry
from game.client.audio import Cue
from game.client.base.helm_input import Control
from game.client.dialogs.notice import Notice
from game.client.modes.battle.coach import how_to_steer
from game.client.modes.battle.menus import Buttons
from game.client.modes.battle.scene import Beat
from game.client.modes.duel import starting
from game.client.modes.duel.scene import DuelScene
from game.client.session import logbook
from game.client.session.session import HUMAN, Session
from game.client.tutorial.award import Award, Course
from game.client.tutorial.screens import Lessons
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import Face
from game.core.errors import FileError
from game.core.events import Event
from game.rules.battle import sailing
from game.rules.battle.events import Hit
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.orders import Order, Sail, Shot
from game.rules.battle.state import Battle

_KEY, _TITLE = "duel/lessons/first-command", "The helm"
_LEARNED = (
    "Keep the wind off your bow, and cross her bow or stern: a ball that rakes her does far more "
    "harm. Then turn, and give her your other side."
)


class Step(NamedTuple):
    words: str  # with the names of controls in braces
    counts: Callable[[Battle, Sequence[Event]], bool]  # whether a beat counts towards it
    beats: int = 1


def _hit_with(*shots: Shot) -> Callable[[Battle, Sequence[Event]], bool]:
    return lambda _, events: any(isinstance(e, Hit) and e.shot in shots for e in events)


STEPS = (
    Step("The red sloop is yours. {steer}", lambda battle, _: bool(battle.ships[0].swing), 20),
    Step(
        "The arrow by your ring is the wind. Into it she crawls. Sail with it on your side or "
        "behind you.",
        lambda battle, _: sailing.point_of_sail(battle.ships[0], battle.wind) >= 85,
        4 * BEATS_A_SECOND,
    ),
    Step(
        "Your guns point sideways. Close with the fluyt, and turn until an arc is gold. Then fire "
        "({fire}). The bars on your ring show each side reloading.",
        _hit_with(*Shot),
    ),
    Step(
        "Battle sail is slower, but turns tighter and tears less. Change to it ({sail}).",
        lambda battle, _: battle.ships[0].order.sail is Sail.BATTLE,
    ),
    Step(
        "Chain shot tears sails, and grape kills crew. Neither carries far. Change your shot "
        "({shot}), and hit her with one of them.",
        _hit_with(Shot.CHAIN, Shot.GRAPE),
    ),
    Step(
        "Now finish her. Sink her, or come alongside and grapple ({board}). Then attack and parry "
        "({fire}) as the rings meet.",
        lambda *_: False,
    ),
)


def begin(app: App) -> None:
    assist = starting.assisted_seats(app, [HUMAN])
    match = api.new("duel", folders.MAPS / f"{_KEY}.tmx", 1, seed=1, assist=assist)
    session = Session.of(match, [HUMAN])
    session.data.practice = True
    app.go(DuelLesson(app, session))


LESSON = LessonEntry(_KEY, _TITLE, "Steer, fire, board", begin)


class DuelLesson(DuelScene):
    bar_height = 158

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.step_index = self._counted = 0
        self.controls.pilots[0].crew_sets_sail = False  # that is one of the things to learn

    @property
    def session_to_save(self) -> None:
        return None

    def autosave(self) -> None:
        return

    def save_before_leaving(self) -> None:
        return

    def prompt(self) -> str:
        return ""

    def menu(self) -> Buttons:
        kept = ("How to play", "Settings", "Title screen", "Quit")
        return {label: press for label, press in super().menu().items() if label in kept}

    def build_bar(self, ui: Layout, bar: FRect) -> None:
        rest, pilot = Column(bar), self.controls.pilots[0]
        orders = rest.take_last(DuelScene.bar_height, gap=4)
        words, again, leave = split(ui.sheet(rest.rest, margin=(22, 12)).rest, 9, 1, 1, gap=6)
        label, lines = partial(pilot.label, keys=self.app.settings.helm_keys), Column(words)
        controls = (Control.FIRE, Control.SAIL, Control.SHOT, Control.BOARD)
        names = {control.name.lower(): label(control) for control in controls}
        steer = how_to_steer(pilot, self.app.settings.helm_keys)
        say = STEPS[self.step_index].words.format(steer=steer, **names)
        title = f"{_TITLE} · {self.step_index + 1} of {len(STEPS)}"
        ui.text(lines.take(21), title, 17, Face.TITLE, align=LEFT)
        ui.text(lines.rest, say, 20, align=LEFT)
        ui.button(again.inflate(0, -22), "Restart", partial(begin, self.app), size=18)
        ui.button(leave.inflate(0, -22), "Leave", partial(Lessons.reopen, self.app), size=18)
        super().build_bar(ui, orders)

    def play_beat(self, orders: Mapping[int, Order]) -> Beat | None:
        played, step = super().play_beat(orders), STEPS[self.step_index]
        self._counted += bool(played and step.counts(*played))
        if self._counted >= step.beats:
            self.step_index, self._counted = self.step_index + 1, 0
            self.app.audio.play(Cue.BELL)
            self.refresh()
        return played

    def finish(self) -> None:
        app, failure = self.app, None
        if not self.session.should_celebrate:
            begin(app)
            app.open(Notice(app, "That did not end well", "The lesson will begin again."))
            return
        try:
            logbook.mark_done(_KEY)
        except FileError as error:
            failure = Notice(app, "Your progress is not being kept", str(error))
        done = "You are ready for Broadside!"
        course = Course(
            "You have learned", _LEARNED, {_KEY: _TITLE}, done, done, "All lessons", "Broadside"
        )
        fight = "Fight a battle", partial(starting.quick_start, app)
        app.audio.play(Cue.LESSON_DONE)
        app.open(Award(app, _KEY, course, [_KEY], fight, Lessons.reopen))
        if failure:
            app.open(failure)
