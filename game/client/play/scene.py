"""Runs a match on screen: it plays actions, animates them, asks the bots, undoes and autosaves."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from fnmatch import fnmatchcase
from typing import Any, Generic, NamedTuple, cast

from pygame import FRect, Rect, Surface

from game.api.modes import MODES
from game.client.app.app import App
from game.client.app.play_controller import PlayController
from game.client.app.scene import Scene
from game.client.audio import FIGHT_CUES, Cue
from game.client.base import clock
from game.client.base.clock import Script
from game.client.base.input import Command, Input
from game.client.closeup.fight import Fight
from game.client.closeup.player import LOADER, CloseUpPlayer
from game.client.closeup.policy import CloseUpPolicy
from game.client.dialogs.guide import Guide
from game.client.dialogs.notice import Notice
from game.client.missions.display import MissionDisplay
from game.client.play import bot_trouble
from game.client.play.game_over.screen import Ending
from game.client.play.pause import Pause
from game.client.session import logbook, save_slots
from game.client.session.session import Session
from game.client.ui.layout import Column, Layout, split
from game.client.ui.log import Advice
from game.core.errors import FileError
from game.core.events import Event
from game.core.match import AnyMatch
from game.core.rules import Action, View

_PACE = {"normal": 1, "fast": 2}  # script steps to a step; "instant" skips them all
_FASTEST_CLOSE_UP = 2  # a replay that runs faster than this stays on the board
_ENDING_PAUSE = 1.1
_SAVING_PAUSE = 2.5 * clock.STEP  # so that no frame pays for both a new layout and a save
_DOUBLE_CLICK = 0.3  # seconds
_NEVER_IGNORED = (Command.POINT, Command.RELEASE, Command.UNPEEK)
_HINT_LEVEL = "hard"
_PASSIVE = (
    Command.POINT, Command.RELEASE, Command.SCROLL_UP, Command.SCROLL_DOWN, Command.PEEK,
    Command.UNPEEK, Command.ZOOM_IN, Command.ZOOM_OUT,
)  # fmt: skip


class QueuedAnimation(NamedTuple):
    """Holds one action's events, and the view that they lead to, until they are shown."""

    events: list[Event]
    after: Any  # the public view


class PlayScene(Scene, Generic[View, Action]):
    bot_pause = 0.22  # seconds, so that one move can be seen before the next

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.match = session.match
        self.controller: PlayController[AnyPlayScene] | None = None  # a lesson, puzzle or replay
        # The screen trails the match: these are as far as the animation has got.
        self.shown: View = self.match.view(None)
        self.shown_events = self.match.events(None)
        self.remark = ""  # an answer to the player's last try; it stands until the next
        self.hint: Action | None = None
        self.skipping = False
        self.close_up = CloseUpPlayer(self.sound)
        self.mission = MissionDisplay(app, session) if session.mission else None

        self._close_up_policy = CloseUpPolicy()
        self._ignores_input_until = 0.0  # so that a double click on a close-up chooses nothing
        self._queue: deque[QueuedAnimation] = deque()
        self._script: Script | None = None
        self.thinking = False  # a bot's move or a hint has been asked for
        self._idle_time = 0.0
        self._ending_seen = False
        self._next_ending: Future[Ending] | None = None
        self._autosave_due = False

    @abstractmethod
    def animate(self, queued: QueuedAnimation) -> Script:
        """Return a script that shows the action's events, starting from `shown`."""

    def animate_aftermath(self, queued: QueuedAnimation) -> Script:
        """Return a script for an action whose fight has just been shown in a close-up."""
        return self.animate(queued)

    @abstractmethod
    def sync_to_view(self) -> None:
        """Make the picture agree with `shown`, and with who now holds each seat."""

    @abstractmethod
    def forced(self) -> Action | None:
        """Return the action to play for a human who has nothing to decide, or None."""

    @property
    def can_autosave(self) -> bool:
        """Return whether the game stands at a point that is worth an autosave."""
        return True

    @property
    def session_to_save(self) -> Session:
        """Return the whole game, which in a replay is more than has been shown so far."""
        return (self.controller and self.controller.source) or self.session

    @property
    def speed(self) -> int:
        return self.controller.speed if self.controller else 1

    @property
    def bots_lead(self) -> int:
        """Return how many actions bots may play while earlier ones are still being shown."""
        return 0

    def advice(self) -> Advice:
        """Return the panel's line about what to do now. The first of these that applies wins."""
        if self.remark:
            return Advice(self.remark, urgent=True)
        if result := self.match.rules.result(self.shown):
            own = Advice(result.reason)
        elif waiting := self.waiting_advice():
            own = waiting
        elif self.thinking:
            own = Advice("Looking for a good move")
        else:
            own = self.hint_advice(self.hint) if self.hint else self.turn_advice()
        instead = self.controller.advice(self) if self.controller and not own.urgent else ""
        return Advice(instead) if instead else own

    @abstractmethod
    def waiting_advice(self) -> Advice | None:
        """Return what to say while a bot or an animation holds the game, or else None."""

    @abstractmethod
    def hint_advice(self, hint: Action) -> Advice: ...

    @abstractmethod
    def turn_advice(self) -> Advice:
        """Return what the player can do now, or what a click would do."""

    @property
    def animating(self) -> bool:
        return bool(self._queue)

    @property
    def queued(self) -> list[QueuedAnimation]:
        """Return the actions that have yet to be shown, beginning with the one on show."""
        return list(self._queue)

    def merge_queued(self, count: int) -> QueuedAnimation:
        """Join the action on show and those after it, `count` in all, into one animation."""
        parts = [self._queue.popleft() for _ in range(count)]
        events = [event for part in parts for event in part.events]
        self._queue.appendleft(QueuedAnimation(events, parts[-1].after))
        return self._queue[0]

    @property
    def animating_event(self) -> Event | None:
        """Return the first event of the action that is being shown, or None."""
        return next(iter(self._queue[0].events), None) if self._queue else None

    @property
    @abstractmethod
    def painted(self) -> bool:
        """Return whether the chart, which is painted on a thread, is finished."""

    @property
    def busy(self) -> bool:
        moving = self.close_up.stage or (self.mission and self.mission.busy)
        return self.animating or self.thinking or not self.painted or bool(moving)

    @property
    def awaiting_human(self) -> bool:
        return self.session.human_to_act and not self.animating

    def play(self, action: Action | str) -> None:
        self.session.note_any_help()
        events = self.match.play(action)
        self._queue.append(QueuedAnimation(events, self.match.view(None)))
        self._changed()

    def undo(self) -> None:
        """Take back the last gesture of a human, or say why that cannot be done."""
        self.skip()
        if not self.session.humans:
            self.refuse("Undo is for a player's own moves. Take a side in the menu first.")
            return
        actions = self.match.last_gesture(self.session.humans)
        if not self.match.undo(actions):
            self.refuse(self.match.why_no_undo(actions) or "")
            return
        self.catch_up()

    def jump_to(self, match: AnyMatch) -> None:
        """Jump to another moment of the same game, with no animation."""
        self.drop_animations()
        self.close_up.close()
        self.match = self.session.match = match
        self.catch_up()

    def catch_up(self) -> None:
        """Show the match as it stands, after an undo or a jump that no animation leads to."""
        self.shown, self.shown_events = self.match.view(None), self.match.events(None)
        self._show_mission(announce=False)
        self._changed()
        self.sync_to_view()

    def _show_mission(self, *, announce: bool) -> None:
        if self.mission:
            self.mission.show(cast(Any, self.shown).mission, announce=announce)

    def ask_hint(self) -> None:
        if not self.awaiting_human:
            self.refuse("Hints are for a player's own turn.")
        elif self.controller and self.controller.give_hint(self):
            self.refresh()
        elif not self.thinking:
            self.remark = ""
            self._ask_bot(_HINT_LEVEL)

    def offer_hint(self, action: Action) -> None:
        self.hint = action

    def hand_over(self, seat: int, holder: str) -> None:
        self.skip()
        self.session.data.players[seat].holder = holder
        self.app.bot_runner.stop_external_bots()
        self._changed()
        self.sync_to_view()

    def drop_bot_request(self) -> None:
        self.thinking = False

    def refuse(self, reason: str) -> None:
        self.remark = reason
        self.app.audio.play(Cue.REFUSAL)
        self.refresh()

    def sound(self, cue: Cue, x: float | None = None) -> None:
        """Play a cue from the pixel column `x`, unless the animation is being skipped."""
        if cue in FIGHT_CUES:
            self.app.audio.raise_battle_music()
        if not self.skipping:
            self.app.audio.play(cue, 0.0 if x is None else 2 * x / self.app.window.screen.width - 1)

    def pause(self) -> None:
        self._next_ending = None  # the settings may change
        self.app.open(
            Pause(self.app, self.session_to_save, None if self.controller else self.hand_over)
        )

    def show_guide(self) -> None:
        self.app.open(
            Guide(self.app, self.match.mode, self.match.options, mission=bool(self.mission))
        )

    def validate_loaded_game(self) -> None:
        super().validate_loaded_game()
        if self.match.result and not self.mission:
            self.app.modes[self.match.mode].story(self.match)

    def show_ending(self) -> None:
        if self.controller:
            return
        if self.mission:
            self.app.nav.debrief(self.session)
        else:
            ending = self._next_ending.result() if self._next_ending else self.ending()
            self._next_ending = None
            ending.record()
            self.app.open(ending)

    def ending(self) -> Ending:
        """Return a new ending. A thread may call this, so it must change nothing."""
        return Ending(self.app, self.session)

    @property
    def ending_callback(self) -> Callable[[], None] | None:
        """Return a button's action that shows the ending, or None while there is a controller."""
        return None if self.controller else self.show_ending

    @property
    def ending_label(self) -> str:
        return "Debriefing" if self.mission else "Result and rematch"

    def find_widget_rect(self, name: str) -> Rect | None:
        """Return the rect of the enabled button whose `#id` matches this glob, for a lesson."""
        live = (button for button in self.buttons if button.id and button.press)
        return next((b.rect for b in live if fnmatchcase(f"#{b.id}", name)), None)

    def build_controller_bar(self, ui: Layout, area: FRect) -> FRect:
        """Add any mission's bar and any controller's, and return the rest of the area."""
        rest = Column(self.mission.build_bar(ui, area) if self.mission else area)
        if controller := self.controller:
            controller.build_ui(self, ui, rest.take_last(controller.height))
        return rest.rest

    def draw_over_dialog(self, screen: Surface) -> None:
        if self.controller:
            self.controller.draw_over_dialog(self, screen)

    def draw_controller(self, screen: Surface) -> None:
        if self.controller and self.app.scene is self:
            self.controller.draw(self, screen)

    def build_tools(self, ui: Layout, box: FRect) -> None:
        undo, hint, rules, menu = split(box, 1.04, 0.92, 1, 1.08, gap=4)
        watching = self.session.spectating
        for box, label, press, command in (
            (undo, "Undo", self.undo, Command.UNDO),
            (hint, "Hint", self.ask_hint, Command.HINT),
        ):
            ui.button(box, label, None if watching else press, self.app.key_note(command), size=20)
        ui.button(rules, "Rules", self.show_guide, self.app.key_note(Command.HELP), size=20)
        ui.button(menu, "Menu", self.pause, "Esc", size=20)

    def skip(self) -> None:
        """Run every queued animation to its end at once, silently."""
        self.close_up.close()
        self.skipping = True
        while self._queue:
            self._advance_animation()
        self.skipping = False

    def drop_animations(self) -> None:
        """Drop every queued animation without running it, so that it leaves no effects."""
        self._script = None
        while self._queue:
            self._finish_animation()

    def seat_name(self, seat: int) -> str:
        return f"{MODES[self.match.mode].seat_names[seat]} ({self.session.name(seat)})"

    def tip_at(self, pixel: tuple[int, int]) -> str:
        return "" if self.close_up.stage else super().tip_at(pixel)

    def draw_frame(self, screen: Surface, blend: float) -> None:
        self.close_up.close_if_resized(screen.size)
        if not self.close_up.covers_screen:
            self.draw(screen, blend)
        self.close_up.draw(screen, blend)

    def dispatch_input(self, given: Input) -> None:
        """Let any click or key skip a close-up, and do nothing to the screen that it hid."""
        hidden = self.close_up.stage or self.app.time < self._ignores_input_until
        if hidden and given.command not in _NEVER_IGNORED:
            if self.close_up.stage and given.command not in _PASSIVE:
                self._ignores_input_until = self.app.time + _DOUBLE_CLICK
                self.close_up.close()
                self.skip()
        elif not (self.controller and self.controller.handle_input(self, given)):
            self.handle_input(given)

    def handle_input(self, given: Input) -> None:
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
        """Handle a command that is not undo, hint or help. Games override this."""
        super().handle_input(given)

    def update(self) -> None:
        self.close_up.update()
        if self.mission and not self.close_up.stage and self.mission.update():
            return  # somebody has begun to speak
        if self.app.settings.speed not in _PACE:
            self.skip()
        for _ in range(_PACE.get(self.app.settings.speed, 0)):
            self._advance_animation()
        self.advance_game()

    def advance_game(self) -> None:
        """Do the next thing that no animation holds up: autosave, end, or play a move."""
        instant = self.app.settings.speed not in _PACE
        if (
            0 < len(self._queue) < self.bots_lead
            and self.thinking
            and not self.session.human_to_act
        ):
            self._collect_answer()
        seat, controller = self.match.to_act, self.controller
        if not (seat is None or self.session.human_to_act or self.thinking or controller):
            self._ask_bot(self.session.holder(seat))  # it can think while the last move is shown
        if self.animating:
            self._idle_time = 0
            return
        self._idle_time += clock.STEP
        rested = instant or self._idle_time >= self.bot_pause
        if self._autosave_due and self.can_autosave:
            if instant or self._idle_time >= _SAVING_PAUSE:
                self._autosave()
        elif seat is None and not controller:
            self._end_game()
        elif self.session.human_to_act and (action := self.forced()):
            self.play(action)
        elif self.thinking and rested:
            self._collect_answer()
        elif controller and rested:
            controller.update(self)

    def enter(self) -> None:
        super().enter()
        self.drop_bot_request()  # a replay may have asked other questions meanwhile

    def save_before_leaving(self) -> FileError | None:
        try:
            if self.session_to_save.unsaved:
                save_slots.autosave(self.session_to_save)
        except FileError as error:
            return error
        return None

    def _autosave(self) -> None:
        """Autosave, and tell the player of the first failure in a run of them."""
        self._autosave_due, failed_before = False, self.session.autosave_error
        if (error := self.save_before_leaving()) and not failed_before:
            words = f"{error}\nYou can play on. Saving will be tried again."
            self.app.open(Notice(self.app, "The game is not being saved", words))

    def _advance_animation(self) -> None:
        if not self._queue:
            return
        self._script = self._script or self._show(self._queue[0])
        if not clock.advance(self._script):
            self._finish_animation()

    def _show(self, queued: QueuedAnimation) -> Script:
        """Show the action's fight from close by if it earns that, and the rest on the board."""
        hurried = self.skipping or self.speed > _FASTEST_CLOSE_UP
        read = None if hurried else self.app.modes[self.match.mode].fight
        fight, speed = read and read(queued.events, self.shown, queued.after, self.seat_name), None
        if fight:
            fight = fight._replace(ends_game=bool(self.match.rules.result(queued.after)))
            speed = self.close_up_speed(fight)
        if fight and speed:
            self.app.audio.raise_battle_music()
            yield from self.close_up.play(fight, speed, self.app.window.screen.size)
            if fight.series and len(queued.events) == 1:
                return  # at once, so that the battle's next roll can follow in the same close-up
        while self.close_up.stage and queued.events:
            yield
        yield from self.animate_aftermath(queued) if speed else self.animate(queued)

    def close_up_speed(self, fight: Fight) -> float | None:
        """Return the speed of the fight's close-up, or None to leave the fight to the board."""
        return self._close_up_policy.speed(fight, self.app.settings.close_ups, self.session.humans)

    def _finish_animation(self) -> None:
        queued = self._queue.popleft()
        self.shown, self._script = queued.after, None
        self.shown_events += queued.events
        self._show_mission(announce=True)
        self.sync_to_view()
        self.refresh()

    def _ask_bot(self, level: str) -> None:
        self.app.bot_runner.ask(self.match, level)
        self.thinking = True
        if self.session.human_to_act:  # the panel says so only of a hint
            self.refresh()

    def _collect_answer(self) -> None:
        if notation := bot_trouble.answer(self, self.match.to_act or 0):
            self.thinking = False
            if self.session.human_to_act:
                self.offer_hint(next(a for a in self.match.legal() if str(a) == notation))
                self.refresh()
            else:
                self.play(notation)

    def _changed(self) -> None:
        """Drop the hint, remark and bot request, which were about another position."""
        self.remark, self.hint, self.thinking = "", None, False
        self._autosave_due = self.session.unsaved = not self.controller
        self._idle_time = 0
        self._ending_seen &= self.match.result is not None
        self._next_ending = None
        self.refresh()

    def _end_game(self) -> None:
        # An ending takes many frames' time to build.
        if not (self._ending_seen or self._next_ending or self.mission):
            size = self.app.window.screen.size
            self._next_ending = LOADER.submit(lambda: self.ending().preload(size))
        if not self._ending_seen and self._idle_time >= _ENDING_PAUSE:
            self._ending_seen = True
            self.app.audio.play(Cue.FANFARE if self.session.should_celebrate else Cue.LAMENT)
            self.show_ending()
            try:
                logbook.record_result(self.session)
            except FileError as error:
                self.app.open(Notice(self.app, "The result was not recorded", str(error)))


AnyPlayScene = PlayScene[Any, Any]
