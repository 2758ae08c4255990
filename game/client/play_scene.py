"""What every game's screen does: run the match, animate it, ask the bots, undo, and autosave."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any, Generic, NamedTuple

from pygame import FRect, Rect, Surface

from game.client import clock, logbook, shelf
from game.client.clock import Script
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.scene import Scene
from game.client.screens.ending import Ending
from game.client.screens.guide import Guide
from game.client.screens.notice import Notice
from game.client.screens.pause import Pause
from game.client.session import Session
from game.client.sound import Cue
from game.client.ui.layout import Column, Layout, split
from game.core.errors import FileError
from game.core.events import Event
from game.core.match import AnyMatch
from game.core.record import Entry
from game.core.rules import Action, View

_PACE = {"normal": 1, "fast": 2}  # script steps to a step; "instant" skips them all
_ENDING_PAUSE = 1.1
_SAVING_PAUSE = 2.5 * clock.STEP  # so that no frame pays for both a new layout and a save
_HINT_LEVEL = "hard"
_PASSIVE = (
    Command.POINT, Command.RELEASE, Command.SCROLL_UP, Command.SCROLL_DOWN, Command.PEEK,
    Command.UNPEEK, Command.ZOOM_IN, Command.ZOOM_OUT,
)  # fmt: skip


class Beat(NamedTuple):
    """One action as it is to be shown."""

    events: list[Event]
    after: Any  # the public view


class PlayScene(Scene, Generic[View, Action]):
    bot_pause = 0.22  # seconds, so that one move can be seen before the next

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.match = session.match
        # The screen trails the match: these are as far as the animation has got.
        self.shown: View = self.match.view(None)
        self.told = self.match.events(None)
        self.remark = ""  # an answer to the player's last try; it stands until the next
        self.hint: Action | None = None
        self.skipping = False

        self._beats: deque[Beat] = deque()
        self._script: Script | None = None
        self.thinking = False  # a bot's move or a hint has been asked for
        self._stillness = 0.0
        self._ending_seen = False
        self._unsaved = False
        self._autosave_failed = False

    @abstractmethod
    def perform(self, beat: Beat) -> Script:
        """Animates it, from `shown`."""

    @abstractmethod
    def settle(self) -> None:
        """Makes the picture agree with `shown`, and with who now holds each seat."""

    @abstractmethod
    def begins_gesture(self, entry: Entry[Event]) -> bool:
        """Whether undo may stop just before it."""

    @abstractmethod
    def forced(self) -> Action | None:
        """The action to play for a human who has nothing to decide."""

    @property
    def at_a_pause(self) -> bool:
        """Whether the game stands at a point that is worth an autosave."""
        return True

    @property
    def animating(self) -> bool:
        return bool(self._beats)

    @property
    def performing(self) -> Event | None:
        """The first event of the action that is being shown."""
        return next(iter(self._beats[0].events), None) if self._beats else None

    @property
    @abstractmethod
    def painted(self) -> bool:
        """Whether the chart, which sharpens on a thread, is finished."""

    @property
    def busy(self) -> bool:
        return self.animating or self.thinking or not self.painted

    @property
    def awaiting_human(self) -> bool:
        return self.session.human_to_act and not self.animating

    def play(self, action: Action | str) -> None:
        events = self.match.play(action)
        self._beats.append(Beat(events, self.match.view(None)))
        self._changed()

    def undo(self) -> None:
        """Back to before the last thing that a human did."""
        self.skip()
        if not self.session.humans:
            self.refuse("Undo is for a player's own moves. Take a side in the menu first.")
            return
        log = self.match.log
        mine = (
            back
            for back in range(1, len(log) + 1)
            if log[-back].seat in self.session.humans and self.begins_gesture(log[-back])
        )
        actions = next(mine, 0)
        if not self.match.undo(actions):
            self.refuse(self.match.why_no_undo(actions) or "")
            return
        self.catch_up()

    def turn_to_match(self, match: AnyMatch) -> None:
        """Another moment of the same game."""
        self.pass_over()
        self.match = self.session.match = match
        self.catch_up()

    def catch_up(self) -> None:
        """After the match has gone somewhere that no animation leads."""
        self.shown, self.told = self.match.view(None), self.match.events(None)
        self._changed()
        self.settle()

    def ask_hint(self) -> None:
        if not self.awaiting_human:
            self.refuse("Hints are for a player's own turn.")
        elif self.session.pilot and self.session.pilot.nudge(self):
            self.refresh()
        elif not self.thinking:
            self.remark = ""
            self._ask(_HINT_LEVEL)

    def offer_hint(self, action: Action) -> None:
        self.hint = action

    def hand_over(self, seat: int, holder: str) -> None:
        self.skip()
        self.session.company.players[seat].holder = holder
        self._changed()
        self.settle()

    def refuse(self, reason: str) -> None:
        self.remark = reason
        self.app.speaker.play(Cue.REFUSAL)
        self.refresh()

    def sound(self, cue: Cue) -> None:
        if not self.skipping:
            self.app.speaker.play(cue)

    def pause(self) -> None:
        self.app.open(Pause(self.app, self.session, self.hand_over))

    def show_guide(self) -> None:
        self.app.open(Guide(self.app, self.match.mode, self.match.options))

    def show_ending(self) -> None:
        if not self.session.pilot:
            self.app.open(self.ending())

    def ending(self) -> Scene:
        return Ending(self.app, self.session)

    @property
    def to_the_ending(self) -> Callable[[], None] | None:
        """For a button, which is greyed out while there is a pilot."""
        return None if self.session.pilot else self.show_ending

    def whereabouts(self, name: str) -> Rect | None:
        """Of a button, or anything else that a lesson may ring."""
        return next((b.rect for b in self.buttons if fnmatchcase(b.name, name) and b.press), None)

    def arrange_pilot(self, ui: Layout, area: FRect) -> FRect:
        """Returns what is left of the area."""
        rest = Column(area)
        if pilot := self.session.pilot:
            pilot.arrange(self, ui, rest.take_last(pilot.height))
        return rest.rest

    def draw_pilot(self, screen: Surface) -> None:
        if self.session.pilot and self.app.scene is self:
            self.session.pilot.draw(self, screen)

    def arrange_tools(self, ui: Layout, box: FRect) -> None:
        undo, hint, rules, menu = split(box, 1.04, 0.92, 1, 1.08, gap=4)
        watching = self.session.pilot and self.session.pilot.watching
        for box, label, press, command in (
            (undo, "Undo", self.undo, Command.UNDO),
            (hint, "Hint", self.ask_hint, Command.HINT),
        ):
            ui.button(box, label, None if watching else press, self.app.key_note(command), size=20)
        ui.button(rules, "Rules", self.show_guide, self.app.key_note(Command.HELP), size=20)
        ui.button(menu, "Menu", self.pause, "Esc", size=20)

    def skip(self) -> None:
        self.skipping = True
        while self._beats:
            self._advance()
        self.skipping = False

    def pass_over(self) -> None:
        """As `skip`, but with nothing to be seen or heard of what is waiting to be shown."""
        self._script = None
        while self._beats:
            self._finish_beat()

    def receive(self, given: Input) -> None:
        if not (self.session.pilot and self.session.pilot.obey(self, given)):
            self.obey(given)

    def obey(self, given: Input) -> None:
        if given.command not in _PASSIVE and self.animating:
            self.skip()  # and the input then counts as usual
            self.lay_out(self.app.window.screen.size)
        match given.command:
            case Command.UNDO:
                self.undo()
            case Command.HINT:
                self.ask_hint()
            case Command.HELP:
                self.show_guide()
            case _:
                self.command(given)

    def command(self, given: Input) -> None:
        """Whatever is left for the mode."""
        super().obey(given)

    def step(self) -> None:
        if self.app.settings.speed not in _PACE:
            self.skip()
        for _ in range(_PACE.get(self.app.settings.speed, 0)):
            self._advance()
        self.keep_up()

    def keep_up(self) -> None:
        """Does the next thing that no animation is holding up."""
        instant = self.app.settings.speed not in _PACE
        seat, pilot = self.match.to_act, self.session.pilot
        if not (seat is None or self.session.human_to_act or self.thinking or pilot):
            self._ask(self.session.holder(seat))  # it can think while the last move is shown
        if self.animating:
            self._stillness = 0
            return
        self._stillness += clock.STEP
        rested = instant or self._stillness >= self.bot_pause
        if self._unsaved and self.at_a_pause:
            if instant or self._stillness >= _SAVING_PAUSE:
                self._autosave()
        elif seat is None and not pilot:
            self._close_the_game()
        elif self.session.human_to_act and (action := self.forced()):
            self.play(action)
        elif self.thinking and rested:
            self._listen()
        elif pilot and rested:
            pilot.step(self)

    def enter(self) -> None:
        super().enter()
        self.thinking = False  # a replay may have asked other questions meanwhile

    def leave(self) -> None:
        if self._unsaved:
            self._autosave(quietly=True)

    def _advance(self) -> None:
        if not self._beats:
            return
        self._script = self._script or self.perform(self._beats[0])
        if not clock.advance(self._script):
            self._finish_beat()

    def _finish_beat(self) -> None:
        beat = self._beats.popleft()
        self.shown, self._script = beat.after, None
        self.told += beat.events
        self.settle()
        self.refresh()

    def _ask(self, level: str) -> None:
        self.app.thinker.ask(self.match, level)
        self.thinking = True
        if self.session.human_to_act:  # the panel says so only of a hint
            self.refresh()

    def _listen(self) -> None:
        if notation := self.app.thinker.answer():
            self.thinking = False
            if self.session.human_to_act:
                self.offer_hint(next(a for a in self.match.legal() if str(a) == notation))
                self.refresh()
            else:
                self.play(notation)

    def _changed(self) -> None:
        """Whatever was being thought or said was about another position."""
        self.remark, self.hint, self.thinking = "", None, False
        self._unsaved, self._stillness = not self.session.pilot, 0
        self._ending_seen &= self.match.result is not None
        self.refresh()

    def _close_the_game(self) -> None:
        if not self._ending_seen and self._stillness >= _ENDING_PAUSE:
            self._ending_seen = True
            self.app.speaker.play(Cue.FANFARE if self.session.cheered else Cue.LAMENT)
            self.show_ending()
            try:
                logbook.enter(self.session)
            except FileError as error:
                self.app.open(Notice(self.app, "The result was not recorded", str(error)))

    def _autosave(self, *, quietly: bool = False) -> None:
        self._unsaved = False
        try:
            shelf.autosave(self.session)
        except FileError as error:
            if not (quietly or self._autosave_failed):
                self.app.open(
                    Notice(self.app, "The game is not being saved", f"{error}\nYou can play on.")
                )
            self._autosave_failed = True
