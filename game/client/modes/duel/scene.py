"""Plays a match of Broadside: it asks the bots, autosaves, and runs the Gauntlet's waves."""

from collections.abc import Mapping
from functools import partial

from game import api
from game.api import external_bots
from game.bots.base import Bot
from game.client.app.app import App
from game.client.audio import Cue
from game.client.dialogs.guide import Guide
from game.client.dialogs.save import Save
from game.client.missions.display import MissionDisplay
from game.client.modes.battle.menus import Buttons
from game.client.modes.battle.scene import Beat, HelmScene
from game.client.modes.duel import starting
from game.client.modes.duel.autosaver import Autosaver
from game.client.modes.duel.looks import looks_of
from game.client.modes.duel.outside_bots import OutsideBots
from game.client.modes.duel.refits import Refits
from game.client.modes.duel.result import BattleResult
from game.client.modes.duel.story import progress
from game.client.session import save_slots
from game.client.session.session import Session
from game.core.chance import derive_seed
from game.core.errors import FileError
from game.core.events import Event
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.orders import Order
from game.rules.duel.events import WaveBeaten
from game.rules.duel.state import State

_SAVED_EVERY = 10 * BEATS_A_SECOND


class DuelScene(HelmScene):
    def __init__(self, app: App, session: Session) -> None:
        self.session, self.match = session, session.match
        state = self.state
        looks = looks_of(session, state)
        super().__init__(app, state.battle, looks, session.humans, self.match.board.scenery)
        self.mission = MissionDisplay(app, session) if session.mission else None
        self.awaiting_order = bool(self.mission and not self.match.result)
        self._bots: dict[int, Bot] = {}  # the game's own, by seat
        self._seat_bots()
        self._autosaver = Autosaver(session, brief=not state.gauntlet)
        self._assist_asked = list(app.settings.assisted_aim)
        self._announce_opening()

    @property
    def state(self) -> State:
        state: State = self.match.view(None)
        return state

    @property
    def session_to_save(self) -> Session | None:
        return self.session

    @property
    def ending_pause(self) -> float:
        return super().ending_pause if self.match.result else 0

    def enter(self) -> None:
        super().enter()
        self.drop_bot_request()  # a replay has stopped the bots meanwhile
        self.autosave()  # the first is the slowest, and the battle stands still as it opens

    def hand_over(self, seat: int, holder: str) -> None:
        self.session.data.players[seat].holder = holder
        self.app.bot_runner.stop_external_bots()
        self._seat_bots()
        self.give_helms(self.state.battle, self.session.humans)
        self._show_match()

    def drop_bot_request(self) -> None:
        self._outside.drop_request()

    def update(self) -> None:
        if self._outside.refitting and (refit := self._outside.refit(self.match)):
            self.match.play(refit)
            self.finish()
        else:
            super().update()

    def autosave(self) -> None:
        self._autosaver.start()

    def save_before_leaving(self) -> FileError | None:
        return self._autosaver.finish()

    def play_beat(self, orders: Mapping[int, Order]) -> Beat | None:
        match, state = self.match, self.state
        if match.result or state.refitting:
            return None
        beat, events = state.battle.beat, list[Event]()
        while (seat := match.to_act) is not None and self.state.battle.beat == beat:
            self.session.note_any_help()
            events += match.play(orders[seat] if seat in orders else self._bot_move(seat))
        if match.result or beat % _SAVED_EVERY == _SAVED_EVERY - 1:
            self.autosave()
        for event in events:
            if isinstance(event, WaveBeaten):
                self.announce(f"Wave beaten: {event.bonus:,} gold")
                self.app.audio.play(Cue.CHEER)
        self.show_mission(self.state.mission, lambda: looks_of(self.session, self.state))
        return self.state.battle, events

    def finish(self) -> None:
        if self.mission:
            self.app.audio.play(Cue.FANFARE if self.session.should_celebrate else Cue.LAMENT)
            self.app.nav.debrief(self.session)
            return
        if self.match.result:
            self.app.open(result := BattleResult(self, self.session, self.rematch))
            result.record()
            return
        while self.state.refitting and (seat := self.match.to_act) in self._bots:
            self.match.play(self._bot_move(seat))
        if self.state.refitting and self.match.to_act in self._outside.levels:
            self._outside.begin_refit()
        elif self.state.refitting:
            self.app.open(Refits(self.app, self.session, self.finish, self._put_off_refit))
        else:
            self.app.start_fade()
            self._show_match()
            self._announce_opening()
            self.autosave()

    def rematch(self, harder: bool = False) -> None:
        assist = self.state.options.assist
        if harder or self.app.settings.assisted_aim != self._assist_asked:
            holders = [player.holder for player in self.session.data.players]
            assist = tuple(starting.assisted_seats(self.app, holders))
        self.app.nav.play(starting.rematch(self.session, assist, harder=harder))

    def status(self) -> str:
        return progress(self.state).capitalize() if self.state.gauntlet else super().status()

    def prompt(self) -> str:
        if self._autosaver.error:
            return "The battle is not being saved. Saving will be tried again."
        if self._outside.refitting:
            return "A bot is choosing its refit."
        return super().prompt()

    def menu(self) -> Buttons:
        app, session = self.app, self.session
        keep = partial(save_slots.save, session)
        others: Buttons = {
            "Start again": self.rematch,
            "New game": partial(app.nav.new_game, "duel"),
        }
        return {
            "How to play": self.show_guide,
            **super().menu(),
            **({"Briefing": partial(app.nav.brief, session)} if self.mission else others),
            "Save": lambda: app.open(Save(app, "game", save_slots.suggested_name(session), keep)),
            "Load": app.nav.load_menu,
            "Replay": partial(app.nav.replay, session),
            "Title screen": app.nav.title,
            "Quit": app.nav.quit,
        }

    def show_guide(self) -> None:
        self.app.open(Guide(self.app, "duel", self.match.options, mission=bool(self.mission)))

    def _seat_bots(self) -> None:
        outside = {}
        for seat in range(self.match.players):
            if external_bots.is_external(level := self.session.holder(seat)):
                outside[seat] = level
            elif seat not in (*self.session.humans, *self._bots):
                self._bots[seat] = api.bot("duel", level, derive_seed(self.match.seed, "bot", seat))
        self._outside = OutsideBots(self, outside)

    def _bot_move(self, seat: int) -> object:
        if seat in self._outside.levels:
            return self._outside.order(self.match, self.state.battle, seat)
        return self._bots[seat].choose(self.match.view(seat), self.match.legal())

    def _show_match(self) -> None:
        self.show(self.state.battle, looks_of(self.session, self.state))

    def _put_off_refit(self) -> None:
        self._show_match()  # so that the battle ends, and the refit is offered, once more
        self.pause()

    def _announce_opening(self) -> None:
        run = self.state.gauntlet
        if self.battle.beat:
            return
        if not run:
            self.announce("Clear for action!")
        else:
            self.announce(
                f"Wave {run.wave}: the flagship" if run.has_flagship else f"Wave {run.wave}"
            )
