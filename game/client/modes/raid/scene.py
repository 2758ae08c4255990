"""Plays Pirates' Raid: connects input, the ships and the panel to the match."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.api.modes import MODES
from game.client.app.app import App
from game.client.audio import Cue, Soundscape
from game.client.base.clock import Script
from game.client.base.input import Command, Input
from game.client.board.camera import Camera, middle
from game.client.board.camera_controller import Zoom
from game.client.board.ship_sprite import ShipSprite
from game.client.modes.raid import marking, panel, words
from game.client.modes.raid.board_view import BoardView, Marks
from game.client.modes.raid.ship_animations import RaidAnimator
from game.client.modes.raid.ship_controller import RaidShipController, Redraft
from game.client.play.camera_scene import Focus
from game.client.play.scene import QueuedAnimation
from game.client.play.ship_controller import Refusal, Select
from game.client.play.ship_scene import ShipScene
from game.client.session.session import Session
from game.client.ui.layout import Column, Layout
from game.client.ui.log import Advice
from game.client.ui.style import BLUE, Face
from game.core.events import Event
from game.core.grid import Square
from game.rules.raid.actions import Action, Move, Pass
from game.rules.raid.events import Fired, Sailed
from game.rules.raid.mission import square_of
from game.rules.raid.ships import Ship, Side
from game.rules.raid.state import State


def _action_focus(event: Event) -> Focus:
    """Close in for a shot. A move of one square is shown at the player's own zoom."""
    match event:
        case Fired(ship, victim):
            return Focus([middle(ship.square), middle(victim.square)], Zoom.CLOSE, wait=True)
        case Sailed(ship, to):
            return Focus([middle(ship.square), middle(to)], Zoom.PLAYERS)
    return Focus()


class RaidScene(ShipScene[State, Action]):
    soundscape = Soundscape.RAID
    close_scale = 96

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.animator: RaidAnimator = RaidAnimator(self.shown.waters, self.sound)
        self.ship_controller: RaidShipController | None = None  # while a human has the move
        self.view: BoardView | None = None
        self.marks = Marks()
        self._chosen_early: Square | None = None  # a ship clicked while the enemy was thinking
        self.sync_to_view()

    def animate_events(self, queued: QueuedAnimation, *, aftermath_only: bool) -> Script:
        self.log_scroll += bool(self.log_scroll)  # a reader keeps their place
        return self.animator.animate(queued.events, aftermath_only=aftermath_only)

    def sprite_of(self, ship: Ship) -> ShipSprite:
        return self.animator.afloat[ship.square][1]

    def sprite_with_id(self, id: int) -> ShipSprite | None:
        found = self.animator.afloat.get(square_of(id))
        return found[1] if found else None

    def action_focus(self, events: Sequence[Event]) -> Focus:
        return _action_focus(events[0]) if events else Focus()

    def choice_focus(self) -> Focus:
        ship = self.ship_controller.selected if self.ship_controller else None
        squares = (
            [ship.square, *self.ship_controller.courses] if self.ship_controller and ship else []
        )
        return Focus([middle(square) for square in squares], Zoom.PLAYERS)

    def sync_to_view(self) -> None:
        if self.animating:
            return
        self.ship_controller = None
        if self.awaiting_human:
            self.ship_controller, self._chosen_early = (
                RaidShipController(self.shown, self._chosen_early),
                None,
            )
        self._sync_sprites()

    def forced(self) -> Action | None:
        return Pass() if self.match.legal() == [Pass()] else None

    def play(self, action: Action | str) -> None:
        self.ship_controller = None
        super().play(action)

    def offer_hint(self, action: Action) -> None:
        super().offer_hint(action)
        if self.ship_controller and isinstance(action, Move):
            self.ship_controller.choose(self.shown.ship_on(action.origin))

    def ask_hint(self) -> None:
        if self.ship_controller and self.ship_controller.forming:
            self.sync_to_view()
            self.remark, self.hint = "", self.ship_controller.draft[0]
            self.refresh()
        else:
            super().ask_hint()

    def undo(self) -> None:
        if self.ship_controller and self.ship_controller.undo_draft():
            self.deselect()
            self._sync_sprites()
        else:
            self.log_scroll = 0
            super().undo()

    def set_sail(self) -> None:
        for place in self.ship_controller.draft if self.ship_controller else ():
            self.play(place)
        self.skip()  # the ships are on the chart already

    def command(self, given: Input) -> None:
        if self.ship_controller and given.command is Command.NEXT_UNIT:
            self._act_on(self.ship_controller.intent_to_cycle())
        super().command(given)

    def confirm(self) -> None:
        if self._enter_sets_sail():
            self.set_sail()
        elif isinstance(self.hint, Move) and self.enter_takes_hint(self.hint.to):
            self._act_on(self.hint)
        elif self.pointed and self.by_keys:
            self.click(self.pointed)
        elif self.shown.ending:
            self.show_ending()

    def create_board_view(self, ui: Layout, area: Rect) -> Camera:
        self.view = BoardView(self.shown.waters, area, ui.px(27), ui.px(16))
        return self.view.camera

    def build_ui(self, ui: Layout) -> None:
        side = self.build_board(ui)
        self.marks = self._marks()

        page = ui.sheet(side, margin=(26, 20))
        ui.text(page.take(38, gap=4), MODES[self.match.mode].title, 30, Face.TITLE)
        panel.headline(ui, page.take(42, gap=6), self.shown)
        self.build_advice(ui, page.take(68, gap=4))
        ui.rule(page.take(9, gap=6))
        card = page.take(108, gap=6)
        if ship := self._featured():
            panel.card(ui, card, self.shown, ship)
        ui.rule(page.take(9, gap=2))
        for fleet in Side:
            panel.roster(ui, page.take(42), self.session, self.shown, self.shown_events, fleet)
        ui.rule(page.take(9, gap=2))
        self._build_buttons(ui, page)
        self.build_log(ui, page, words.log(self.shown_events))

    def draw(self, screen: Surface, blend: float) -> None:
        assert self.view
        self.view.draw(screen, self.animator, self.marks, self.app.ambient_time, blend)
        super().draw(screen, blend)
        self.draw_dragged_ship(screen)
        if self.thinking and not self.animating:
            self.draw_thinking(screen)
        self.draw_controller(screen)

    def _build_buttons(self, ui: Layout, page: Column) -> None:
        tools = page.take_last(56, gap=8)
        if self.ship_controller and self.ship_controller.forming:
            key = "Enter" if self._enter_sets_sail() else "Tab, Enter"
            ui.button(
                page.take_last(64, gap=8),
                "Set sail",
                self.set_sail,
                key,
                BLUE,
                size=26,
                id="set-sail",
            )
        elif self.shown.ending and self.ending_callback:
            ui.button(
                page.take_last(46, gap=6), self.ending_label, self.ending_callback, colour=BLUE
            )
        self.build_tools(ui, tools)

    def waiting_advice(self) -> Advice | None:
        if event := self.animating_event:
            return words.commentary(event)
        if not self.ship_controller:
            return Advice(f"{self.session.name(self.shown.side)} is thinking")
        return None

    def hint_advice(self, hint: Action) -> Advice:
        return words.hint(self.shown, hint)

    def turn_advice(self) -> Advice:
        assert self.ship_controller
        return words.advice(self.ship_controller, self.pointed)

    def _featured(self) -> Ship | None:
        """Return the ship whose card is shown."""
        pointed = self.animator.afloat.get(self.pointed) if self.pointed else None
        if isinstance(event := self.animating_event, Sailed | Fired):
            return event.ship
        if pointed and not self.animating:
            return pointed[0]
        if self.ship_controller and (self.ship_controller.selected or self.ship_controller.forming):
            return self.ship_controller.selected or self.ship_controller.drafted[0]
        return self.shown.treasure_ship or next(iter(self.shown.fleet(Side.PIRATES)), None)

    def _marks(self) -> Marks:
        if self.animating:
            return Marks()
        marks = marking.for_onlookers(self.shown, self.shown_events, self.pointed)
        if self.ship_controller:
            marks = marking.for_player(marks, self.ship_controller, self.pointed)
        return marks._replace(
            selected=marks.selected or self._chosen_early,
            hint=self.hint if isinstance(self.hint, Move) else None,
            cursor=self.pointed if self.by_keys else None,
        )

    def _enter_sets_sail(self) -> bool:
        ship_controller, square = self.ship_controller, self.pointed if self.by_keys else None
        if not ship_controller or not ship_controller.forming:
            return False
        return not (square and (ship_controller.selected or ship_controller.ship_on(square)))

    def _sync_sprites(self) -> None:
        self.animator.sync(self.ship_controller.ships if self.ship_controller else self.shown.ships)

    def first_square(self) -> Square:
        ships = (
            [self.ship_controller.selected, *self.ship_controller.ready]
            if self.ship_controller
            else []
        )
        return next((ship.square for ship in ships if ship), self.shown.waters.port)

    def click(self, square: Square) -> None:
        if self.ship_controller:
            self._act_on(self.ship_controller.intent_at(square))
        else:
            ship, self.remark = self.shown.ship_on(square), ""
            self._chosen_early = square if ship and ship.side in self.session.humans else None
            self.refresh()

    def _act_on(self, intent: Move | Redraft | Select | Refusal) -> None:
        assert self.ship_controller
        self.remark = ""
        self.refresh()
        if isinstance(outcome := self.ship_controller.start(intent), Move):
            self.log_scroll = 0
            self.play(outcome)
        elif outcome:
            self.refuse(outcome.reason)
        else:
            self.sound(Cue.CLICK)
            if self.ship_controller.forming:
                self.hint = None
                self.by_keys &= (
                    self.ship_controller.selected is not None
                )  # so that Enter now sets sail
            self._sync_sprites()

    def deselect(self) -> None:
        self.remark, self._chosen_early = "", None
        if self.ship_controller:
            self.ship_controller.choose(None)
        self.refresh()
