"""Plays Spanish Main: connects input, the ships and the panel to the match."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.client.app.app import App
from game.client.audio import Cue, Soundscape
from game.client.base.input import Command, Input
from game.client.board.camera import Camera
from game.client.dialogs.notice import Notice
from game.client.missions import goals
from game.client.modes.naval import advice, marking, words
from game.client.modes.naval.board_view import BoardView
from game.client.modes.naval.brisk_scene import BriskScene
from game.client.modes.naval.fleet_list import FleetList
from game.client.modes.naval.marking import Marks
from game.client.modes.naval.next_step import Step
from game.client.modes.naval.order_buttons import OrderButtons
from game.client.modes.naval.order_list import Offer
from game.client.modes.naval.ship_controller import Attack, Intent
from game.client.modes.skirmish import defeat_warning, panel
from game.client.modes.skirmish.fleet_builder import FleetBuilder
from game.client.modes.skirmish.hints import hinted_goal
from game.client.modes.skirmish.kept_fleets import kept_fleet
from game.client.modes.skirmish.sailing_in import SailingIn, is_plain_sailing
from game.client.play.ship_controller import Select
from game.client.session.session import Session
from game.client.ui.layout import Layout
from game.client.ui.log import Advice
from game.client.ui.style import BLUE
from game.core.grid import Square
from game.core.wording import counted
from game.rules.naval import choices, routes, sailing
from game.rules.naval.actions import END, Action, Verb
from game.rules.naval.fleets import Fleet
from game.rules.naval.ships import Ship
from game.rules.skirmish import bounties, endings, hidden_crew, muster, views
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.play import Choice
from game.rules.skirmish.state import State

_TAKING_THE_HELM = (
    Command.CLICK, Command.CANCEL, Command.UNDO, Command.HINT,
    Command.ROLL, Command.DONE, Command.END_TURN, Command.NEXT_UNIT,
)  # fmt: skip
_PRIZE_NOTE = (
    "Leave her afloat. She joins your fleet if you take her in tow,"
    " or if no enemy can sail when you win."
)


class SkirmishScene(BriskScene[State, Choice]):
    soundscape = Soundscape.SKIRMISH

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self._fleet_list = FleetList(self._choose)
        self._buttons = OrderButtons(self.ship_controller, self.act_on, self._end_turn)
        self._hovered: tuple[Ship | None, Step | None] = (None, None)  # in the list, or a button
        self._warning: tuple[int, Action, str] | None = None  # the log's length, and what was held
        self._drafts: dict[int, Fleet] = {}  # by seat, for those who have seen the builder
        self._warned_at = -1  # the log's length at the last warning, where nothing is forced
        self._guided = False  # the last hint was taken, so the next leg has one too
        self._hinted_goal = ""
        self._sailing_in: SailingIn | None = None
        self.sync_to_view()

    def sync_to_view(self) -> None:
        if self.shown.turn.seat != self.ship_controller.sea.turn.seat:
            self._fleet_list.show(None)
        if self.awaiting_human and self.shown.waters.options.hidden_crew:
            seat = self.shown.decider
            self.shown = views.with_own_crew(self.shown, self.match.view(seat), seat)
        super().sync_to_view()
        if self.mission and not self.animating:
            self.mission.prizes = self._prizes_for_the_fleet()
            self.ship_controller.prizes |= self.mission.prizes

    def _prizes_for_the_fleet(self) -> frozenset[int]:
        """Return the ids of the derelicts that a voyage could keep. Only a first win keeps any."""
        state, voyage = self.shown, self.session.voyage
        if not (state.mission and voyage and voyage.under_way in voyage.ahead):
            return frozenset()
        ids = goals.not_to_be_sunk(self.match.board, state.mission)
        return frozenset(id for id in ids if not endings.can_sail_again(state, state.afloat[id]))

    def danger_wordings(self, *, if_any: bool) -> list[str]:
        pointed = self.shown.on.get(self.pointed) if self.pointed else None
        if pointed and self.mission and pointed.id in self.mission.prizes:
            return [_PRIZE_NOTE]
        return super().danger_wordings(if_any=if_any)

    def known(self, ship: Ship) -> Ship:
        """Return the ship with her face-down crew shown only to those who may see her coins."""
        if self.session.humans != [ship.seat]:
            ship = ship if self.peeking else hidden_crew.masked(ship)
        elif any(person.face_down for person in ship.crew):
            own = self.match.view(ship.seat).afloat.get(ship.id, ship)
            ship = replace(ship, crew=own.crew) if len(own.crew) == len(ship.crew) else ship
        return super().known(ship)

    def offer(self, action: Action | Attack) -> Offer:
        offer, state = super().offer(action), self.shown
        if isinstance(action, Attack) or not self.ship_controller.secret:
            return offer
        return offer._replace(
            label=words.label(state, action, secret=True),
            meaning=words.meaning(state, action, secret=True),
            person=None if words.face_down_place(state, action) else offer.person,
        )

    def play(self, action: Choice | Action | str) -> None:
        """Play the action, unless it is a human's that could lose the game: that is asked first."""
        if isinstance(action, Action) and (warning := self._defeat_warning(action)):
            self._warning = len(self.match.log), action, warning
            self.ship_controller.forget()
        else:
            self._guided = action == self.hint
            super().play(action)

    def _defeat_warning(self, action: object) -> str:
        seat = self.match.to_act
        if seat in self.session.humans and action in self.ship_controller.legal:
            assert isinstance(action, Action)
            return defeat_warning.headline(self.match.view(seat), action, self.match.rules)
        return ""

    def update(self) -> None:
        # It opens here and not in `play`, so that no input that is being handled acts under it.
        if self._warning:
            (length, action, warning), self._warning = self._warning, None
            if length == len(self.match.log):
                self._warn(action, warning)
                return
        self._muster_bot_again()
        super().update()

    def _muster_bot_again(self) -> None:
        """In a rematch, give a bot that is about to muster the fleet that it had before."""
        seat = self.match.to_act
        if self.session.earlier and self.shown.mustering and seat is not None:
            view = self.match.view(seat)
            due = view.mustering and not (
                seat in self.session.humans or muster.fleet_of(view, seat).ships
            )
            if due and (fleet := kept_fleet(self.session, view, seat)).ships:
                for step in muster.steps(fleet, Fleet()):
                    self.play(step)

    def _warn(self, action: Action, warning: str) -> None:
        self._warned_at, self._sailing_in = len(self.match.log), None
        text = f"{warning}\n{defeat_warning.reason(self.shown)}"
        offer = defeat_warning.accept_label(action), partial(super().play, action)
        self.sound(Cue.REFUSAL)
        self.app.open(Notice(self.app, "This could lose the game", text, offer))

    def next_step(self) -> Action | None:
        controller, arrived = self.ship_controller, self.ship_controller.arrived
        step = controller.next_action() or controller.finish_if_idle()
        if controller.arrived != arrived:
            self.refresh()
        return step

    def forced(self) -> Choice | None:
        seat, legal = self.match.to_act, self.ship_controller.legal
        if self.shown.mustering and seat not in self._drafts:
            self.build_fleet()
        elif self._warned_at == len(self.match.log):
            return None
        elif self.auto_picks_mast:
            return legal[0]
        elif self._sailing_in:
            return self.next_step() or self._sail_further(self._sailing_in)
        elif legal == [END] or (
            END in legal and self.shown.turn.done and not self.ship_controller.pressing
        ):
            return END
        step = self.next_step()
        if not step and self._guided and self.ship_controller.offers(Verb.SAIL):
            self._guided = False
            self.ask_hint()
        return step

    def _sail_in(self) -> None:
        self._sailing_in, self.remark = SailingIn(self.shown), ""

    def _sail_further(self, sailing_in: SailingIn) -> Action | None:
        if not (action := sailing_in.next_action(self.shown, self.ship_controller)):
            self._sailing_in = None
            self.refresh()
        return action

    def handle_input(self, given: Input) -> None:
        """While the ships sail in, let Enter hurry them, and a click or an order stop them."""
        if self._sailing_in and given.command is Command.CONFIRM:
            self.skip()
            return
        if self._sailing_in and given.command in _TAKING_THE_HELM:
            self._sailing_in = None
            self.refresh()
            if given.command is Command.CLICK:
                return
        super().handle_input(given)

    @property
    def can_autosave(self) -> bool:
        turn_over = any(entry.notation == str(END) for entry in self.match.log[-1:])
        return turn_over or self.awaiting_human or bool(self.shown.ending)

    def offer_hint(self, action: Choice) -> None:
        super().offer_hint(action)
        if isinstance(action, Action) and action.ship and not self.shown.questions:
            state, ship = self.shown, self.known(self.shown.on[action.ship])
            self.ship_controller.start(Select(ship.id))
            self._hinted_goal = hinted_goal(state, ship)

    def ask_hint(self) -> None:
        if self.shown.mustering:
            self.refuse("The fleet builder can suggest a fleet.")
        else:
            super().ask_hint()

    def build_fleet(self) -> None:
        seat = self.shown.mustering[0]
        begun = muster.fleet_of(self.match.view(seat), seat)
        self._drafts.setdefault(
            seat, begun if begun.ships else kept_fleet(self.session, self.shown, seat)
        )

        def leave(fleet: Fleet, sail: bool) -> None:
            self._drafts[seat] = fleet
            if sail:
                self.match.undo(len(list(muster.steps(begun, Fleet()))) - 1)  # a bot's beginnings
                self.shown, self.shown_events = self.match.view(None), self.match.events(None)
                for step in muster.steps(fleet, Fleet()):
                    self.play(step)

        def open_builder() -> None:
            self.app.open(FleetBuilder(self.app, self.shown, self._drafts[seat], leave))

        options = self.shown.waters.options
        if len(self.session.humans) > 1 and (options.blind_muster or options.hidden_crew):
            text = f"{self.seat_name(seat)} builds a fleet next. The others should look away."
            self.app.open(Notice(self.app, "A secret muster", text, ("Ready", open_builder)))
        else:
            open_builder()

    def act_on(self, intent: Intent) -> None:
        self._fleet_list.seat = None
        super().act_on(intent)

    def click(self, square: Square) -> None:
        if self.ship_controller.legal and self.ship_controller.legal != [END]:
            self.act_on(self.ship_controller.intent_at(square))

    def deselect(self) -> None:
        self.remark, self._fleet_list.seat = "", None
        self.ship_controller.choose(None)
        self.refresh()

    def first_square(self) -> Square:
        ship = self.ship_controller.selected or next(iter(self.shown.ships), None)
        return ship.square if ship else Square(0, 0)

    def command(self, given: Input) -> None:
        if given.command is Command.NEXT_UNIT and self.ship_controller.ready:
            self.act_on(self.ship_controller.intent_to_cycle())
        super().command(given)
        if given.command is Command.POINT and self._hovered != self._under(given.pixel):
            self.refresh()

    def confirm(self) -> None:
        if isinstance(self.hint, Action) and self.enter_takes_hint(self.hint.target):
            self._take_hint(self.hint)
        elif self.pointed and self.by_keys:
            self.click(self.pointed)
        elif self.shown.ending or self.shown.mustering:
            self._open_builder_or_ending()
        elif self._buttons.enter:
            self._buttons.enter()

    def _take_hint(self, hint: Action) -> None:
        if hint.ship:
            self.offer_hint(hint)  # which selects her again
            self.act_on(hint)
        else:
            self.play(hint)

    def create_board_view(self, ui: Layout, area: Rect) -> Camera:
        self.view = BoardView(self.shown, area, ui.px(22), ui.px(16))
        return self.view.camera

    def build_ui(self, ui: Layout) -> None:
        side = self.build_board(ui)
        self.peeking &= self.app.scene is self
        self.ship_controller.secret = len(self.session.humans) > 1 and not self.peeking
        page = ui.sheet(side, margin=(19, 17))
        asking = bool(self.ship_controller.legal) and not self.auto_picks_mast
        panel.headline(ui, page.take(38, gap=3), self.shown, asking=asking)
        advice_box, tools = page.take(62, gap=3), page.take_last(54, gap=3)
        orders = page.take(80, gap=7)
        if self.shown.ending or (self.shown.mustering and self.awaiting_human):
            label = self.ending_label if self.shown.ending else "Build your fleet"
            press = self.ending_callback if self.shown.ending else self._open_builder_or_ending
            ui.button(orders.inflate(0, -24), label, press, colour=BLUE)
        else:
            self._buttons.build_ui(ui, orders, self._sail_in if self._may_sail_in else None)
        state, seat = self.shown, self._seat_shown
        panel.scores(ui, page.take(53, gap=3), self.session, state, seat, self._fleet_list.show)
        ships = [self.known(ship) for ship in state.fleet(seat)]
        self._fleet_list.build_ui(ui, page, state, ships, self.ship_controller.selected)
        self.build_log(ui, page, panel.log(self.shown, self.shown_events), pitch=20)
        self.build_tools(ui, tools)
        self._hovered = self._under(self.app.pointer if self.app.scene is self else (-1, -1))
        self.build_advice(ui, advice_box)
        self.marks = self._marks()
        pointed = state.on.get(self.pointed) if self.pointed else None
        self.build_info_bar(ui, self._hovered[0] or pointed, panel.island_card(state, self.pointed))

    @property
    def _may_sail_in(self) -> bool:
        state, controller = self.shown, self.ship_controller
        between_ships = bool(controller.legal) and not (state.turn.order or state.questions)
        return between_ships and not self._sailing_in and is_plain_sailing(state)

    def _open_builder_or_ending(self) -> None:
        if self.shown.ending:
            self.show_ending()
        elif self.awaiting_human:
            self.build_fleet()

    def _end_turn(self) -> None:
        """End the turn, unless a ship must first leave. Ask once if some could still sail."""
        state, ship_controller = self.shown, self.ship_controller
        waiting = [
            s for s in ship_controller.ready if not state.order_of(s) and sailing.may_move(state, s)
        ]
        due = [s for s in ship_controller.ready if choices.bound_to_leave(state, s)]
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
            for done in ship_controller.offers(Verb.DONE) if state.turn.order else ():
                self.play(done)
                self.skip()
            if END in ship_controller.legal:
                self.play(END)

    @property
    def _seat_shown(self) -> int:
        """Return whose fleet the panel lists. A lone human's own fleet stays in view."""
        humans = self.session.humans
        if self._fleet_list.seat is not None:
            return self._fleet_list.seat
        return humans[0] if len(humans) == 1 else self.shown.decider

    def _choose(self, ship: Ship) -> None:
        if ship.id in [each.id for each in self.ship_controller.ready]:
            self.act_on(self.ship_controller.intent_to_select(self.shown.afloat[ship.id]))

    def _under(self, pixel: tuple[int, int]) -> tuple[Ship | None, Step | None]:
        return self._fleet_list.ship_at(pixel), self._buttons.step_at(pixel)

    def waiting_advice(self) -> Advice | None:
        state, seat = self.shown, self.match.rules.to_act(self.shown)
        if self._sailing_in:
            return Advice("The ships are sailing in. Click to take the helm again.")
        if seat is not None and seat not in self.session.humans:
            doing = "is building a fleet" if state.mustering else "has the helm"
            doing = "is choosing" if state.questions else doing
            return Advice(f"{self.session.name(seat)} {doing}. A click hurries it along.")
        if state.mustering:
            return Advice("Choose your ships and their crews.")
        if not self.ship_controller.legal:
            return Advice(words.doing(state, self.animating_event))
        return None

    def hint_advice(self, hint: Choice) -> Advice:
        assert isinstance(hint, Action)  # the muster has no hints
        secret = self.ship_controller.secret
        return Advice(advice.hint(self.shown, hint, self._hinted_goal, secret=secret))

    def turn_advice(self) -> Advice:
        controller, step = self.ship_controller, self._hovered[1]
        pointed = controller.intent_at(self.pointed) if self.pointed else None
        if warning := self._defeat_warning(step or pointed):
            return Advice(warning, urgent=True)
        if self._may_sail_in and not (step or self.pointed):
            return Advice("No enemy can sail. Press Sail them in, and the turns play themselves.")
        return Advice(self._buttons.tip(step)) if step else advice.advice(controller, self.pointed)

    def about_owner(self, ship: Ship) -> str:
        humans = self.session.humans
        bounty = bounties.price(
            self.shown, ship, humans[0] if len(humans) == 1 else self.shown.decider
        )
        owner = NUMBERS.seats[ship.seat]
        return f"{owner} · bounty {bounty} gold" if bounty else super().about_owner(ship)

    def _marks(self) -> Marks:
        if self.animating:
            return Marks()
        pointed = self._hovered[0].square if self._hovered[0] else self.pointed
        marks = marking.for_onlookers(
            self.shown, self.shown_events if self.ship_controller.legal else (), pointed
        )
        marks = marking.for_player(marks, self.ship_controller, self.pointed)
        ship = self.ship_controller.selected
        if ship and (seen := self.known(ship)).crew != ship.crew:  # her reach and odds would tell
            reach = routes.prospects(self.shown, seen) if marks.prospects else {}
            marks = marks._replace(prospects=list(reach.items()), shots=())
        marks = marking.for_button(marks, self.ship_controller, self._hovered[1])
        if isinstance(hint := self.hint, Action) and hint.ship and hint.target:
            marks = marks._replace(hint=(hint.ship, hint.target))
        return marks._replace(cursor=self.pointed if self.by_keys else None)
