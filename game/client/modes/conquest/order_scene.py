"""Acts on what a player of Empires of Sail asks for: orders, undo, and ending the turn."""

from abc import abstractmethod
from typing import cast

from game.client.app.app import App
from game.client.audio import Cue
from game.client.base.input import Command, Input
from game.client.dialogs.notice import Notice
from game.client.modes.conquest.input import clicks
from game.client.modes.conquest.input.intents import Pick, Repeat, SelectLand, TurnIntent, Unit
from game.client.modes.conquest.input.ship_controller import ConquestShipController
from game.client.modes.conquest.input.turn_controller import Stage, TurnController
from game.client.modes.conquest.orders.history import OrderHistory
from game.client.modes.conquest.orders.standing_orders import StandingOrders, Watch
from game.client.modes.conquest.panels import alerts
from game.client.modes.conquest.view import marking
from game.client.modes.conquest.world_scene import WorldScene
from game.client.modes.naval.ship_controller import Refusal, Select
from game.client.session.session import STANDING_ORDERS, Session
from game.core.grid import Square
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.naval.actions import END, Verb
from game.rules.naval.ships import Ship

_HURRYING = (Command.CLICK, Command.CONFIRM, Command.END_TURN)


class OrderScene(WorldScene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.orders = StandingOrders.from_json(self.match.client.get(STANDING_ORDERS), self.shown)
        self.turn_input = TurnController(
            self.shown, cast(ConquestShipController, self.ship_controller), self.orders
        )
        self._history = OrderHistory(self.orders)
        self._gesture_done = True  # the last gesture has been seen to its end
        self._ending_turn = False  # once the standing orders have been carried out

    @abstractmethod
    def begin_turn(self) -> None:
        """Show what a player should see as their turn begins, if it has just begun."""

    @abstractmethod
    def after_gesture(self) -> None: ...

    @property
    def watch(self) -> Watch:
        return self.orders.watch

    def sync_to_view(self) -> None:
        super().sync_to_view()
        if not self.animating:
            self.turn_input.sync(self.shown, self.match.legal() if self.awaiting_human else [])

    def play(self, action: Choice | str) -> None:
        self._gesture_done = False
        self.turn_input.sync(self.shown, [])
        super().play(action)

    def play_unanimated(self, action: LandAction) -> None:
        self._history.note(len(self.match.log), clicked=True)
        self.play(action)
        self.drop_animations()

    def next_step(self) -> Choice | None:
        self._history.note(len(self.match.log), clicked=False)
        return self.turn_input.next_step()

    def forced(self) -> Choice | None:
        if self.auto_picks_mast:
            return self.ship_controller.legal[0]
        self.begin_turn()
        if step := self.next_step():
            return step
        stage = self.turn_input.stage
        if self._ending_turn and stage is not Stage.QUESTION:
            self._ending_turn = self._gesture_done = False
            if stage is Stage.FREE:  # or a ship has come upon a choice for the player
                return END
        if not self._gesture_done:
            self._gesture_done = True
            self.turn_input.deselect_finished_ship()
            self.after_gesture()
        return None

    def undo(self) -> None:
        """Take back the last click, with all that it led to, as far as the dice allow."""
        self.turn_input.cancel_pending()
        self.skip()
        self._ending_turn, match, before = False, self.match, len(self.match.log)
        if not self._history.undo_order(before):
            click = self._history.last_click(before)
            super().undo()
            if len(match.log) == before:
                return
            while len(match.log) > click and match.undo(match.last_gesture(self.session.humans)):
                pass
            self._history.rewind(len(match.log))
        self.turn_input.army_input.choose(None)
        self.catch_up()

    def request(self, intent: TurnIntent) -> None:
        self.remark, self.log_scroll = "", 0
        self._ending_turn &= self.turn_input.stage is Stage.QUESTION
        self._history.note(len(self.match.log), clicked=self.turn_input.stage is not Stage.QUESTION)
        self.refresh()
        if isinstance(intent, Refusal | list):
            self.act_on(intent)
        elif isinstance(intent, Repeat):
            for _ in range(intent.times):
                self.drop_animations()
                self.play(intent.action)
        elif action := self.turn_input.start(intent):
            self.play(action)
        else:
            self.sound(Cue.CLICK)

    def _send_as_shown(self) -> None:
        """Send the number of armies that is on the dial, because the player has moved on."""
        if self.turn_input.stage is Stage.SEND:
            self.request(LandAction(LandVerb.SEND, detail=str(self.turn_input.army_input.count)))
            self.skip()

    def click(self, square: Square) -> None:
        self._send_as_shown()
        if self.turn_input.stage is not Stage.WAITING:
            self.request(clicks.intent_at(self.turn_input, square))

    def deselect(self) -> None:
        turn_input = self.turn_input
        if turn_input.picking:
            turn_input.picking = None
        elif turn_input.army_input.battle and not self.shown.campaign.landing:
            turn_input.army_input.battle = None
        elif turn_input.stage is Stage.SEND and not self.match.why_no_undo():
            self.undo()
        elif turn_input.stage in (Stage.SHIP, Stage.LAND, Stage.HOME, Stage.HARBOUR):
            self.request(None)
        self.remark = ""
        self.refresh()

    def go_to(self, unit: Unit | None) -> None:
        """Select a unit and bring it into view, unless a choice must be made first."""
        self._send_as_shown()
        if self.turn_input.giving_orders and unit is not None:
            self.request(Select(unit.id) if isinstance(unit, Ship) else SelectLand(unit))
        if unit is not None:
            self.reveal(marking.square_of(self.shown, unit))

    def click_listed(self, ship: Ship) -> None:
        """Act on a click in the fleet list, which picks the ship if one is to be escorted."""
        if self.turn_input.picking is Pick.ESCORT:
            self.click(ship.square)
        else:
            self.go_to(ship)

    def next_unit(self) -> None:
        self._send_as_shown()
        if self.turn_input.giving_orders:
            self.go_to(self.turn_input.next_unit())
            self.refresh()

    def enter_purchase_mode(self) -> None:
        self.request(None)
        self.turn_input.shopping = True

    def run_standing_orders(self) -> None:
        self._send_as_shown()
        self.remark = ""
        self._history.note(len(self.match.log), clicked=True)
        self.refresh()
        if self.turn_input.giving_orders and (action := self.turn_input.run_standing_orders()):
            self.play(action)

    def end_turn(self) -> None:
        """Carry out standing orders and end the turn. Ask first only if something is at stake."""
        self._send_as_shown()
        if not self.turn_input.giving_orders:
            return
        if warning := alerts.before_ending_turn(self.shown):
            self.sound(Cue.REFUSAL)
            offer = "End it anyway", self._end_turn_unasked
            self.app.open(Notice(self.app, "This could lose the game", warning, offer))
        elif (unfired := self._unfired_guns()) and self.remark != unfired:
            self.refuse(unfired)
        else:
            self._end_turn_unasked()

    def _end_turn_unasked(self) -> None:
        self.run_standing_orders()
        self._ending_turn = True

    def _unfired_guns(self) -> str:
        """Return a reminder of a shot that would be lost because the fleet holds its fire."""
        state, again = self.shown, "Press again to end the turn."
        if self.orders.fires_at_will(state.turn.seat) or state.turn.order:
            return ""
        for action in self.ship_controller.legal:
            ship = state.on[action.ship] if action.ship and action.verb is Verb.FIRE else None
            if ship and ship.id not in self.orders.tasks:
                return f"{ship.name} has a shot. {again}"
        for land in self.turn_input.unfired_forts:
            return f"The fort in {state.name(land)} has a shot. {again}"
        return ""

    def handle_input(self, given: Input) -> None:
        """Take a click while the turn is ending as hurrying it, and never as an order."""
        on_button = given.command is Command.CLICK and not self.square_at(given.pixel)
        if self._ending_turn and self.animating and given.command in _HURRYING and not on_button:
            self.skip()
        else:
            super().handle_input(given)
