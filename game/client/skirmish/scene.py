"""Spanish Main in play: ties the pointer, the helm, the ships and the panel to the match."""

from pygame import Rect

from game.bots.skirmish.appraisal import Appraisal
from game.bots.skirmish.doctrine import DOCTRINES
from game.bots.skirmish.errands import Errands
from game.client.chart.camera import Camera
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.naval import advice, marking
from game.client.naval.board_view import BoardView
from game.client.naval.helm import Helm, Select, Wish
from game.client.naval.marking import Marks
from game.client.naval.order_buttons import OrderButtons
from game.client.naval.plates import Plates
from game.client.naval.scene import NavalScene
from game.client.naval.squadrons import Squadrons
from game.client.session import Session
from game.client.skirmish import panel
from game.client.skirmish.builder import Builder
from game.client.sound import Cue, Setting
from game.client.ui.layout import Layout
from game.client.ui.log import Advice
from game.client.ui.style import BLUE
from game.core.events import Event
from game.core.grid import Square
from game.core.record import Entry
from game.core.wording import counted
from game.rules.naval import choices, sailing
from game.rules.naval.actions import END, Action, Verb
from game.rules.naval.events import TurnEnded
from game.rules.naval.fleets import Fleet
from game.rules.naval.ships import Ship
from game.rules.skirmish import muster
from game.rules.skirmish.play import Choice
from game.rules.skirmish.state import State

_PART_OF_A_GESTURE = ("lose", "hold", "buy", "hire", "ready")


class SkirmishScene(NavalScene[State, Choice]):
    setting = Setting(Cue.GULLS, Cue.JIG)
    bot_pause = 0.05

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, Helm, Squadrons)
        self._plates = Plates(self._choose)
        self._buttons = OrderButtons(self.helm, self.wish, self._end_turn)
        self._hovered: tuple[Ship | None, str] = (None, "")  # a deckplate, or a button's tip
        self._drafts: dict[int, Fleet] = {}  # by seat, for those who have seen the builder
        self._guided = False  # the last hint was taken, so the next leg has one too
        self._hinted_port = ""
        self.settle()

    def settle(self) -> None:
        if self.shown.turn.seat != self.helm.sea.turn.seat:
            self._plates.show(None)
        super().settle()

    def play(self, action: Choice | Action | str) -> None:
        self._guided = action == self.hint
        super().play(action)

    def begins_gesture(self, entry: Entry[Event]) -> bool:
        verb, first = entry.notation.split()[0], next(iter(entry.events), None)
        if isinstance(first, TurnEnded):
            return first.early
        steered = verb == Verb.SAIL and self.shown.options.steady_wind  # undone as a whole move
        return verb not in _PART_OF_A_GESTURE and not steered

    def forced(self) -> Choice | None:
        seat, legal = self.match.to_act, self.helm.legal
        if self.shown.mustering and seat not in self._drafts:
            self.build_fleet()
        elif self.spared_a_choice:
            return legal[0]
        elif legal == [END] or (END in legal and self.shown.turn.done and not self.helm.pressing):
            return END
        step = self.helm.carry_on()
        if not step and self._guided and self.helm.offers(Verb.SAIL):
            self._guided = False
            self.ask_hint()
        return step

    @property
    def at_a_pause(self) -> bool:
        turn_over = any(entry.notation == str(END) for entry in self.match.log[-1:])
        return turn_over or self.awaiting_human or bool(self.shown.ending)

    def offer_hint(self, action: Choice) -> None:
        super().offer_hint(action)
        if isinstance(action, Action) and action.ship and not self.shown.questions:
            state, ship = self.shown, self.known(self.shown.on[action.ship])
            self.helm.grant(Select(ship.id))
            port = Errands(Appraisal(state, ship.seat, DOCTRINES["hard"]), ship).port
            self._hinted_port = "" if port is None else state.waters.islands[port].name

    def ask_hint(self) -> None:
        if self.shown.mustering:
            self.refuse("The fleet builder can suggest a fleet.")
        else:
            super().ask_hint()

    def build_fleet(self) -> None:
        seat = self.shown.mustering[0]
        begun = muster.fleet_of(self.shown, seat)
        self._drafts.setdefault(seat, begun)

        def leave(fleet: Fleet, sail: bool) -> None:
            self._drafts[seat] = fleet
            if sail:
                self.match.undo(len(list(muster.steps(begun, Fleet()))) - 1)  # a bot's beginnings
                self.shown, self.told = self.match.view(None), self.match.events(None)
                for step in muster.steps(fleet, Fleet()):
                    self.play(step)

        self.app.open(Builder(self.app, self.shown, self._drafts[seat], leave))

    def wish(self, wish: Wish) -> None:
        self._plates.seat = None
        super().wish(wish)

    def click(self, square: Square) -> None:
        if self.helm.legal and self.helm.legal != [END]:
            self.wish(self.helm.wish(square))

    def put_down(self) -> None:
        self.remark, self._plates.seat = "", None
        self.refresh()

    def first_square(self) -> Square:
        ship = self.helm.selected or next(iter(self.shown.ships), None)
        return ship.square if ship else Square(0, 0)

    def command(self, given: Input) -> None:
        super().command(given)
        if given.command is Command.POINT and self._hovered != self._under(given.pixel):
            self.refresh()

    def confirm(self) -> None:
        if self.pointed and self.by_keys:
            self.click(self.pointed)
        elif self.shown.ending or self.shown.mustering:
            self._interlude()
        elif self._buttons.enter:
            self._buttons.enter()

    def unroll(self, ui: Layout, area: Rect) -> Camera:
        self.view = BoardView(self.shown, area, ui.px(22), ui.px(16))
        return self.view.camera

    def arrange(self, ui: Layout) -> None:
        side = self.arrange_chart(ui)
        self.peeking &= self.app.scene is self
        page = ui.sheet(side, margin=(19, 17))
        asking = bool(self.helm.legal) and not self.spared_a_choice
        panel.headline(ui, page.take(38, gap=3), self.shown, asking=asking)
        advice_box, tools = page.take(62, gap=3), page.take_last(54, gap=3)
        orders = page.take(80, gap=7)
        if self.shown.ending or (self.shown.mustering and self.awaiting_human):
            label = "Result and rematch" if self.shown.ending else "Build your fleet"
            press = self.to_the_ending if self.shown.ending else self._interlude
            ui.button(orders.inflate(0, -24), label, press, colour=BLUE)
        else:
            self._buttons.arrange(ui, orders)
        state, seat = self.shown, self._seat_shown
        panel.scores(ui, page.take(53, gap=3), self.session, state, seat, self._plates.show)
        ships = [self.known(ship) for ship in state.fleet(seat)]
        self._plates.arrange(ui, page, state, ships, self.helm.selected)
        self.arrange_log(ui, page, panel.log(self.shown, self.told), pitch=20)
        self.arrange_tools(ui, tools)
        self._hovered = self._under(self.app.pointer if self.app.scene is self else (-1, -1))
        self.arrange_advice(ui, advice_box, self._advice())
        self.marks = self._marks()
        pointed = state.on.get(self.pointed) if self.pointed else None
        if ship := self._hovered[0] or (None if pointed == self.helm.selected else pointed):
            self.arrange_card(ui, self.sea_room.inflate(-12, -12), ship)

    def _interlude(self) -> None:
        if self.shown.ending:
            self.show_ending()
        elif self.awaiting_human:
            self.build_fleet()

    def _end_turn(self) -> None:
        """Nothing is given up unless the turn can end, and no ship is passed over unasked."""
        state, helm = self.shown, self.helm
        waiting = [s for s in helm.ready if not state.order_of(s) and sailing.may_move(state, s)]
        due = [s for s in helm.ready if choices.bound_to_leave(state, s)]
        if not any(state.piles):  # one that lies empty at home may well be meant to stay
            waiting = [ship for ship in waiting if not state.at_home(ship)]
        warning = f"{counted(len(waiting), 'ship')} could still sail. Press again to end the turn."
        if due:
            if not state.turn.order:  # or turning to her would finish another ship
                self._choose(due[0])
            self.refuse(f"{due[0].name} must leave the island first.")
        elif waiting and self.remark != warning:
            self.remark = warning
        else:
            for done in helm.offers(Verb.DONE) if state.turn.order else ():
                self.play(done)
                self.skip()
            if END in helm.legal:
                self.play(END)

    @property
    def _seat_shown(self) -> int:
        """With one human, that player's own fleet stays in view."""
        humans = self.session.humans
        if self._plates.seat is not None:
            return self._plates.seat
        return humans[0] if len(humans) == 1 else self.shown.decider

    def _choose(self, ship: Ship) -> None:
        if ship.id in [each.id for each in self.helm.ready]:
            self.wish(self.helm.choosing(self.shown.afloat[ship.id]))

    def _under(self, pixel: tuple[int, int]) -> tuple[Ship | None, str]:
        return self._plates.ship_at(pixel), self._buttons.tip_at(pixel)

    def _advice(self) -> Advice:
        state, seat = self.shown, self.match.rules.to_act(self.shown)
        if self.remark:
            return Advice(self.remark, urgent=True)
        if result := self.match.rules.result(state):
            return Advice(result.reason)
        if seat is not None and seat not in self.session.humans:
            deed = "is building a fleet" if state.mustering else "has the helm"
            deed = "is choosing" if state.questions else deed
            return Advice(f"{self.session.name(seat)} {deed}. A click hurries it along.")
        if state.mustering:
            return Advice("Choose your ships and their crews.")
        if not self.helm.legal:
            order = state.turn.order
            return Advice(
                f"{state.afloat[order.ship].name} is under way." if order and order.dice else ""
            )
        if self.thinking:
            return Advice("Looking for a good move")
        if isinstance(self.hint, Action):
            return Advice(advice.hint(state, self.hint, self._hinted_port))
        return (
            Advice(self._hovered[1]) if self._hovered[1] else advice.advice(self.helm, self.pointed)
        )

    def _marks(self) -> Marks:
        if self.animating:
            return Marks()
        pointed = self._hovered[0].square if self._hovered[0] else self.pointed
        marks = marking.for_onlookers(self.shown, self.told if self.helm.legal else (), pointed)
        marks = marking.for_player(marks, self.helm, self.pointed)
        if isinstance(hint := self.hint, Action) and hint.ship and hint.target:
            marks = marks._replace(hint=(hint.ship, hint.target))
        return marks._replace(cursor=self.pointed if self.by_keys else None)
