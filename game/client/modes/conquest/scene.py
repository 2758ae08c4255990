"""Plays Empires of Sail: connects input, the world and the panel to the match."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.client.app.app import App
from game.client.audio import Soundscape
from game.client.base.input import Command, Input
from game.client.board.camera import middle
from game.client.board.camera_controller import Zoom
from game.client.modes.conquest.input import clicks
from game.client.modes.conquest.input.intents import BattlePlan, TurnIntent
from game.client.modes.conquest.input.turn_controller import Stage
from game.client.modes.conquest.order_scene import OrderScene
from game.client.modes.conquest.panels import advice, alerts, hints, panel
from game.client.modes.conquest.panels.action_buttons import ActionButtons
from game.client.modes.conquest.panels.alerts import Alert
from game.client.modes.conquest.panels.commands import Commands
from game.client.modes.conquest.panels.fleet_list import FleetList
from game.client.modes.conquest.panels.hand import Hand
from game.client.modes.conquest.panels.panel_layout import PanelLayout, PanelState
from game.client.modes.conquest.panels.shipyard import Shipyard
from game.client.modes.conquest.panels.standings import Standings
from game.client.modes.conquest.panels.truce_talks import TruceTalks
from game.client.modes.conquest.view import marking
from game.client.modes.conquest.view.world_view import LandMarks, WorldView
from game.client.modes.naval.marking import Marks
from game.client.modes.naval.order_list import Orders
from game.client.modes.naval.ship_controller import Course
from game.client.play.camera_scene import Focus
from game.client.session.session import STANDING_ORDERS, Session
from game.client.ui.layout import Layout
from game.client.ui.log import Advice
from game.core.events import Event
from game.core.grid import Square
from game.core.record import Entry
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.events import MadeTruce, RefusedTruce
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.outlook import Remedy
from game.rules.conquest.state import Phase, State

_HOME_SCALE = 29  # design units to a square, at which a player first sees their home
_LEAST_LOG = 64  # design units, for its heading and two lines


class ConquestScene(OrderScene):
    soundscape = Soundscape.CONQUEST

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self._views: dict[int, tuple[Vector2, int]] = {}  # where each seat last gave an order
        self._commands = self._make_commands()
        self._buttons = ActionButtons(self.match, self.turn_input, self._commands)
        self._fleet = FleetList(self.turn_input, self._commands)
        self._intent: TurnIntent = None  # of a click on the square that is pointed at
        self._alert: tuple[State, bool, Alert | None] | None = None  # and what it was found for
        self._hint = hints.Hint("")
        self._tip = ""  # of the button that is pointed at
        self._tips_hidden = False  # until the pointer moves again
        self._last_turn: tuple[int, int, bool] | None = None  # that a player was shown to
        self.sync_to_view()

    # The match.

    def choice_focus(self) -> Focus:
        if self.turn_input.stage in (Stage.SHIP, Stage.QUESTION):
            return super().choice_focus()
        return Focus(marking.places_to_choose(self.turn_input), Zoom.PLAYERS)

    def play(self, action: Choice | str) -> None:
        by_bot, state = not self.session.human_to_act, self.shown
        if not by_bot and state.round:
            self._views[state.turn.seat] = self.camera_controller.players_view
        super().play(action)
        if by_bot and self.session.human_to_act:
            self.remark = _answer_to_offer(self.match.log[-1])

    @property
    def can_autosave(self) -> bool:
        """Return True once a round and before each player's turn, since these saves are large."""
        between = any(entry.notation in ("end", "ready") for entry in self.match.log[-1:])
        worth_it = self.awaiting_human or self.shown.turn.seat == self.shown.first
        return bool(self.shown.ending) or (between and worth_it)

    def offer_hint(self, action: Choice) -> None:
        super().offer_hint(action)
        self._hint = hints.explain(self.match.view(self.match.to_act), action)
        if course := self._hint.course:  # its marks are too small to find from afar
            self.camera_controller.frame([middle(square) for square in course], Zoom.CLOSE)
        elif squares := marking.squares_of(self.shown, action):
            self.reveal(squares[0])

    def begin_turn(self) -> None:
        """Show the player's own lands, once as each of their turns begins."""
        state, seat = self.shown, self.shown.turn.seat
        turn = (state.round, seat, state.phase is Phase.HOMES)
        if turn == self._last_turn or seat != self.match.to_act:
            return
        self._last_turn, self.log_scroll, self.animator.tray.roll = turn, 0, None
        if state.phase is not Phase.HOMES and self.app.settings.follow_camera:
            camera, home = self.camera_controller, marking.square_of(state, state.homes[seat])
            camera.held = False
            scattered = state.waters.options.dealt  # so the player has lands all over the chart
            first = middle(home), 0 if scattered else camera.level_for(_HOME_SCALE)
            camera.look(*self._views.get(seat, first))
        if state.phase is Phase.MUSTER:
            self.open_shipyard()
        self.refresh()
        self.lay_out(self.app.window.screen.size)  # to know what is in view
        self.after_gesture()

    def after_gesture(self) -> None:
        """Bring a land into view, if one must be picked and none can be seen."""
        picks = self.turn_input.army_input.offers(LandVerb.PLACE, LandVerb.HARBOUR)
        hearts = [marking.square_of(self.shown, pick.land.number) for pick in picks]
        if hearts and not any(self.camera_controller.shows(middle(h)) for h in hearts):
            self.reveal(hearts[0])
        self.refresh()

    # What a player can ask for.

    def _show_remedy(self, remedy: Remedy) -> None:
        """Weigh up the attack that an alert names, or select the ship that could make it."""
        lands = self.shown.waters.lands
        self.go_to(self.shown.afloat[remedy.ships[0]] if remedy.origin is None else remedy.origin)
        if remedy.origin is not None:
            self.skip()
            attack = LandAction(
                LandVerb.ATTACK, lands[remedy.origin].place, lands[remedy.land].place
            )
            self.request(BattlePlan(attack, 0))

    def open_standings(self) -> None:
        self.app.open(Standings(self.app, self.session, self.shown, self.shown_events))

    def open_truces(self) -> None:
        self.request(None)
        self.skip()
        self.app.open(TruceTalks(self.app, self.session, self.request))

    def open_shipyard(self) -> None:
        self.app.open(Shipyard(self.app, self.match, self.play_unanimated, self.undo))

    def open_hand(self) -> None:
        humans, turn = self.session.humans, self.shown.turn.seat
        seat = turn if turn in humans else humans[0]
        trade = self.request if self.turn_input.army_input.offers(LandVerb.TRADE) else None
        self.app.open(Hand(self.app, self.match.view(seat), seat, trade, secret=len(humans) > 1))

    def _make_commands(self) -> Commands:
        return Commands(
            request=self.request,
            click_listed=self.click_listed,
            deselect=self.deselect,
            undo=self.undo,
            next_unit=self.next_unit,
            run_standing_orders=self.run_standing_orders,
            end_turn=self.end_turn,
            enter_purchase_mode=self.enter_purchase_mode,
            open_recap=self.open_recap,
            open_shipyard=self.open_shipyard,
            open_hand=self.open_hand,
            open_standings=self.open_standings,
            open_truces=self.open_truces,
            open_list=lambda heading, offers: self.app.open(Orders(self.app, heading, offers)),
        )

    # Input.

    def find_widget_rect(self, name: str) -> Rect | None:
        if name.startswith("pick ") and not self.turn_input.picking:
            return None
        name = name.removeprefix("pick ")
        hearts = {land.name: str(land.heart) for land in self.shown.waters.lands}
        rect = super().find_widget_rect(hearts.get(name, name))
        if rect and name in hearts:  # room for its name too
            return (
                Rect(0, 0, 96 * self.unit, 62 * self.unit)
                .move_to(center=rect.center)
                .move(0, 8 * self.unit)
            )
        return rect

    def first_square(self) -> Square:
        assert self.camera
        unit = self.ship_controller.selected or self.turn_input.army_input.land
        centre = self.camera.square_at(Rect(self.camera.area).center) or Square(0, 0)
        return centre if unit is None else marking.square_of(self.shown, unit)

    def handle_input(self, given: Input) -> None:
        self._tips_hidden = given.command is not Command.POINT
        super().handle_input(given)

    def command(self, given: Input) -> None:
        if given.command is Command.NEXT_UNIT:
            self.next_unit()
        super().command(given)
        tip = self._buttons.tip_at(given.pixel)
        if given.command is Command.POINT and tip != self._tip:
            self.refresh()

    def confirm(self) -> None:
        if self.hint and self.enter_takes_hint(*marking.squares_of(self.shown, self.hint)):
            self._take_hint(self.hint)
        elif self.pointed and self.by_keys:
            self.click(self.pointed)
            self.by_keys = self.turn_input.stage in (
                Stage.SHIP,
                Stage.LAND,
                Stage.FREE,
                Stage.PLACE,
                Stage.PICK,
            )
        elif self._buttons.default:
            self._buttons.default()
            self.refresh()

    def _take_hint(self, hint: Choice) -> None:
        if isinstance(hint, LandAction):
            self.request(hint)
        elif hint.ship:
            if not self.shown.questions:
                self.turn_input.choose(self.shown.on[hint.ship])
            self.request(hint)
        else:
            self.play(hint)

    # The picture.

    def waiting_advice(self) -> Advice | None:
        seat = self.match.rules.to_act(self.shown)
        if seat is not None and seat not in self.session.humans:
            return Advice(f"{self.seat_name(seat)} is playing. A click hurries it along.")
        if self.turn_input.stage is Stage.WAITING:
            return Advice("A click hurries this along.")
        return None

    def hint_advice(self, hint: Choice) -> Advice:
        return Advice(self._hint.words)

    def turn_advice(self) -> Advice:
        if self._tip:
            return Advice(self._tip)
        return advice.advice_for(self.turn_input, self.pointed, self._intent)

    def build_ui(self, ui: Layout) -> None:
        self.match.client[STANDING_ORDERS] = self.orders.to_json()
        on_top, state = self.app.scene is self, self.shown
        self.peeking &= on_top
        now = PanelState(
            self.session, state, self.awaiting_human, self.others_playing, bool(self.controller),
            self.known, self.ending_callback,
        )  # fmt: skip
        side = self.build_board(ui)
        asked = self.pointed and self.turn_input.stage is not Stage.WAITING
        self._intent = (
            clicks.intent_at(self.turn_input, self.pointed) if self.pointed and asked else None
        )
        layout = PanelLayout(ui, side, now, self.turn_input, self._commands, self._fleet)
        if layout.log_page.rest.height >= _LEAST_LOG:
            self.build_log(ui, layout.log_page, self.log_lines(), pitch=20)
        self.build_tools(ui, layout.tools_box)
        self._buttons = layout.buttons
        self._tip = (
            self._buttons.tip_at(self.app.pointer) if on_top and not self._tips_hidden else ""
        )
        self.build_advice(ui, layout.advice_box)
        self._build_pointed_card(ui)
        self._mark_board()

    def _build_pointed_card(self, ui: Layout) -> None:
        state, pointed = self.shown, self.pointed
        ship = state.on.get(pointed) if pointed else None
        land = state.waters.land_at.get(pointed) if pointed else None
        self.build_info_bar(ui, ship, None if land is None else panel.land_card(state, land))

    def danger_wordings(self, *, if_any: bool) -> list[str]:
        """Say nothing of a coast at which the click would not make her dock."""
        ashore = self.pointed in self.shown.waters.land_at and not isinstance(self._intent, Course)
        return [] if ashore else super().danger_wordings(if_any=if_any)

    def remedy_button(self, alert: Alert) -> Callable[[], object] | None:
        ready = self.turn_input.giving_orders
        return partial(self._show_remedy, alert.remedy) if alert.remedy and ready else None

    def current_alert(self) -> Alert | None:
        state, to_act = self.shown, self.awaiting_human
        if not self._alert or self._alert[0] is not state or self._alert[1] != to_act:
            self._alert = state, to_act, alerts.current(state, to_act=to_act)
        return self._alert[2]

    def _mark_board(self) -> None:
        assert isinstance(self.view, WorldView)
        self.marks, self.view.land_marks = Marks(), LandMarks()
        if not self.animating:
            choosing = self.turn_input, self.pointed, self._intent, self.hint
            marks = marking.sea_marks(*choosing)
            self.marks = marks._replace(
                cursor=self.pointed if self.by_keys else None,
                hint=(self.hint and self._hint.course) or marks.hint,
            )
            self.view.land_marks = marking.land_marks(*choosing)


def _answer_to_offer(entry: Entry[Event]) -> str:
    """Return what a bot has just said to a player's offer of a truce, or an empty string."""
    name = NUMBERS.seats[entry.seat]
    for event in entry.events:
        if isinstance(event, MadeTruce):
            return f"{name} accepts. The truce lasts until round {event.last_round} ends."
        if isinstance(event, RefusedTruce):
            return f"{name} refuses. More tribute might change its mind."
    return ""
