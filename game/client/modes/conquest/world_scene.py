"""Shows the world: the chart, the bar of news above it, and as much of bots' turns as is wanted."""

import time
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from pygame import FRect, Rect, Surface

from game.client.app.app import App
from game.client.base.clock import Script
from game.client.base.input import Command, Input
from game.client.board.camera import Camera, middle
from game.client.board.camera_controller import Zoom
from game.client.closeup.fight import Fight
from game.client.modes.conquest import chronicle
from game.client.modes.conquest.input.ship_controller import ConquestShipController
from game.client.modes.conquest.orders.standing_orders import Watch
from game.client.modes.conquest.panels import log_text, news_bar, recap
from game.client.modes.conquest.panels.alerts import Alert
from game.client.modes.conquest.panels.news_bar import NewsBar, Recap
from game.client.modes.conquest.view import marking
from game.client.modes.conquest.view.army_animations import ArmyAnimator
from game.client.modes.conquest.view.bot_turns import ConquestBotTurn
from game.client.modes.conquest.view.world_view import WorldView
from game.client.modes.naval.brisk_scene import BriskScene
from game.client.play.camera_scene import Focus
from game.client.play.scene import QueuedAnimation
from game.client.session.session import Session
from game.client.ui.layout import Column, Layout
from game.client.ui.log import LogLine
from game.core.events import Event
from game.core.grid import Square
from game.rules.conquest.choices import Choice
from game.rules.conquest.events import Blockaded, TruceEvent
from game.rules.conquest.state import State

_UNWATCHED_BUDGET = 0.003  # seconds of each step that go on bots' unwatched actions
_PANEL_EVERY = 10  # steps, meanwhile


class WorldScene(BriskScene[State, Choice]):
    close_scale = 57
    _layout_deferred = False

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, ConquestShipController, ArmyAnimator)
        self._news_bar: NewsBar | None = None
        self._unwatched_steps = 0
        # The panel is laid out whenever the pointer changes square, so these are kept.
        self._log: tuple[State, bool, list[LogLine]] | None = None
        self._news: tuple[State, int | None, list[recap.News]] | None = None

    @property
    @abstractmethod
    def watch(self) -> Watch:
        """Return how much of the bots' turns the player has chosen to see."""

    @abstractmethod
    def current_alert(self) -> Alert | None: ...

    @abstractmethod
    def remedy_button(self, alert: Alert) -> Callable[[], object] | None:
        """Return what shows the player the alert's remedy, if it can be shown now."""

    def validate_loaded_game(self) -> None:
        super().validate_loaded_game()
        log_text.log_lines(self.shown, self.shown_events, whole=True)

    # Bots' turns.

    def play(self, action: Choice | str) -> None:
        by_bot, alone = not self.session.human_to_act, not self.animating
        super().play(action)
        if by_bot and alone and not self._worth_watching(self.match.log[-1].events):
            self.drop_animations()

    @property
    def _players_left(self) -> list[int]:
        return [seat for seat in self.session.humans if seat not in self.shown.beaten]

    def _worth_watching(self, events: Sequence[Event]) -> bool:
        if self.controller:
            return True
        if self.watch == "mine" and (humans := self._players_left):
            return any(chronicle.concerns(self.shown, event, humans) for event in events)
        return self.watch != "none"

    @property
    def _brisk(self) -> bool:
        return super()._brisk and not self.controller

    def bot_turn(self, events: Sequence[Event]) -> ConquestBotTurn:
        turn = ConquestBotTurn(events, self.shown, self.session.humans)
        if self._brisk and self.watch != "all" and self._players_left:
            turn.keep_only_attacks_on_players()
        return turn

    def action_focus(self, events: Sequence[Event]) -> Focus:
        turn = self.bot_turn(events)
        shown: Iterable[Event] = chain(*turn.fights, *turn.voyages)
        if not self._brisk:
            shown = [event for event in events if isinstance(event, Blockaded | TruceEvent)]
            if not shown:
                return marking.land_focus(self.shown, events) or super().action_focus(events)
        places = [middle(square) for event in shown for square in turn.squares(event)]
        attacked = any(map(turn.attacks_a_player, chain(*turn.fights)))
        return Focus(places, Zoom.PLAYERS if attacked else Zoom.SAME)

    def animate_events(self, queued: QueuedAnimation, *, aftermath_only: bool) -> Script:
        told = queued._replace(events=chronicle.with_consequences(queued.after, queued.events))
        return super().animate_events(told, aftermath_only=aftermath_only)

    def _gets_close_up(self, fight: Fight) -> bool:
        watched = self.watch == "all" or fight.defender.seat in self.session.humans
        return watched and super()._gets_close_up(fight)

    def update(self) -> None:
        if not self._unwatched:
            super().update()
            return
        self._unwatched_steps += 1
        if self._unwatched_steps % _PANEL_EVERY == 0:  # the bots wait, so no frame pays for both
            self.update_camera()
            self.animator.step()
            self.refresh()
            return
        self._layout_deferred, until = True, time.perf_counter() + _UNWATCHED_BUDGET
        super().update()
        while self._unwatched and not self.camera_busy and time.perf_counter() < until:
            self.advance_game()
        self._layout_deferred = False
        if not self._unwatched:
            self.refresh()

    @property
    def _unwatched(self) -> bool:
        """Return whether bots are playing with nothing to be shown of it."""
        unwatched = self.watch != "all" and not self.controller and self.app.scene is self
        return unwatched and self.others_playing and not self.animating

    def refresh(self) -> None:
        if not self._layout_deferred:
            super().refresh()

    # The log and the news.

    def log_lines(self) -> list[LogLine]:
        whole = self.log_scroll > 0
        if not self._log or self._log[0] is not self.shown or self._log[1] != whole:
            lines = log_text.log_lines(self.shown, self.shown_events, whole=whole)
            self._log = self.shown, whole, lines
        return self._log[2]

    @property
    def _reader(self) -> int | None:
        """Return the player whose turn it is or who plays next, if any is left."""
        turn, seats = self.shown.turn.seat, self.match.players
        return min(self._players_left, key=lambda seat: (seat - turn) % seats, default=None)

    @property
    def news(self) -> list[recap.News]:
        state, seat = self.shown, self._reader
        if not self._news or self._news[0] is not state or self._news[1] != seat:
            if seat is None:
                found = recap.headlines(self.log_lines())
            else:
                found = recap.recap(state, self.shown_events, seat) if state.round else []
            self._news = state, seat, found
        return self._news[2]

    def open_recap(self) -> None:
        self.app.open(Recap(self.app, self.news))

    def build_controller_bar(self, ui: Layout, area: FRect) -> FRect:
        """Also build the bar of news, unless a lesson, a mission or a replay needs the room."""
        rest, state = Column(super().build_controller_bar(ui, area)), self.shown
        self._news_bar, self.camera_input.minimap = None, Rect()
        alert = self.current_alert()
        crowded = self.controller or self.mission
        if not crowded or (alert and alert.detail and self.session.humans):
            bar = self._news_bar = NewsBar(ui, rest.take(news_bar.HEIGHT), state.waters.board.grid)
            self.camera_input.minimap = bar.minimap
            if alert:
                bar.show_alert(alert, self.remedy_button(alert))
            title = "The latest news" if self._reader is None else news_bar.RECAP_TITLE
            bar.show_news(*(title, self.news) if self.news else ("How to win", recap.aims(state)))
        return rest.rest

    def command(self, given: Input) -> None:
        place = self._news_bar and self._news_bar.place_at(given.pixel)
        if place and given.command is Command.CLICK:
            self.reveal(place)
        super().command(given)

    # The chart.

    def create_board_view(self, ui: Layout, area: Rect) -> Camera:
        self.view = WorldView(self.shown, area, ui.px(16))
        return self.view.camera

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        """Return the square of the piece or badge at that pixel, or else the square under it."""
        square = super().square_at(pixel)
        if square and isinstance(self.view, WorldView):
            return self.view.square_meant(self.shown, self.animator, pixel) or square
        return square

    def draw(self, screen: Surface, blend: float) -> None:
        assert isinstance(self.view, WorldView)
        on_top, self.view.reader = self.app.scene is self, self._reader
        self.view.spotlight = (
            self._news_bar.place_at(self.app.pointer) if self._news_bar and on_top else None
        )
        super().draw(screen, blend)
        if self._news_bar:
            self.view.draw_minimap(screen, self.shown, self._news_bar.minimap)
