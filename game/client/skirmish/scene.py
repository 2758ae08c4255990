"""Spanish Main in play: ties the pointer, the helm, the ships and the panel to the match."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from game.client.chart.camera import Camera
from game.client.chart_scene import ChartScene
from game.client.clock import Script
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.naval import advice, deckplate, marking, words
from game.client.naval.board_view import BoardView
from game.client.naval.helm import Helm, Refusal, Select, Wish
from game.client.naval.marking import Marks
from game.client.naval.orders import Orders
from game.client.naval.squadrons import Squadrons
from game.client.play_scene import Beat
from game.client.session import Session
from game.client.skirmish import panel
from game.client.skirmish.builder import Builder
from game.client.sound import Cue
from game.client.ui.layout import Column, Layout, split
from game.client.ui.log import Advice
from game.client.ui.style import BLUE, PAPER, WOOD
from game.core.events import Event
from game.core.grid import Square
from game.core.record import Entry
from game.rules.naval.actions import END, Action, Verb
from game.rules.naval.fleets import Fleet
from game.rules.naval.ships import Ship
from game.rules.skirmish import muster
from game.rules.skirmish.events import TurnEnded
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.play import Choice
from game.rules.skirmish.state import State

_ON_THE_PANEL = (
    Verb.EXPLORE, Verb.RAM, Verb.BOARD, Verb.FREE, Verb.MOVE, Verb.REPAIR, Verb.HOLD, Verb.DROP,
    Verb.LOOT, Verb.DECLINE, Verb.LOSE,
)  # fmt: skip
_PART_OF_A_GESTURE = ("lose", "hold", "buy", "hire", "ready")
_MOST_PLATES = 5


class SkirmishScene(ChartScene[State, Choice]):
    bot_pause = 0.05

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.fleets = Squadrons(self.sound)
        self.helm = Helm(self.shown)
        self.view: BoardView | None = None
        self.marks = Marks()
        self.peeking = False
        self._tab: int | None = None  # the fleet whose deckplates are shown, if one was asked for
        self._first_plate = 0
        self._plates: list[tuple[Rect, Ship]] = []
        self._tips: list[tuple[Rect, str]] = []
        self._hovered: tuple[Ship | None, str] = (None, "")
        self._enter: Callable[[], object] | None = None
        self._drafts: dict[int, Fleet] = {}  # by seat, for those who have seen the builder
        self._secrets: dict[int, tuple[int, ...]] = {}  # a human's coins, by ship
        self.settle()

    def perform(self, beat: Beat) -> Script:
        return self.fleets.perform(beat.events, self.shown)

    def settle(self) -> None:
        self.fleets.muster(self.shown)
        if self.shown.turn.seat != self.helm.sea.turn.seat:
            self._tab, self._first_plate, self.peeking = None, 0, False
        if self.animating:
            return
        legal = self.match.legal() if self.awaiting_human and not self.shown.mustering else []
        self.helm.take(self.shown, [action for action in legal if isinstance(action, Action)])
        self._secrets = {
            ship.id: ship.coins
            for seat in self.session.humans
            for ship in self.match.view(seat).fleet(seat)
        }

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
        elif self.helm.offers(Verb.LOSE) and not self.app.settings.choose_masts:
            return legal[0]
        elif legal == [END] or (END in legal and self.shown.turn.done and not self.helm.pressing):
            return END
        return self.helm.carry_on()

    @property
    def at_a_pause(self) -> bool:
        turn_over = any(entry.notation == str(END) for entry in self.match.log[-1:])
        return turn_over or self.awaiting_human or bool(self.shown.ending)

    @property
    def busy(self) -> bool:
        return super().busy or not (self.view and self.view.chart.sharp)

    def play(self, action: Choice | str) -> None:
        self.helm.take(self.shown, [])
        super().play(action)

    def skip(self) -> None:
        """To the end of the gesture too, so that the next click finds the ship where it expects."""
        while self.animating:
            super().skip()
            self.fleets.effects.particles.clear()  # or all that was skipped would go off at once
            if self.awaiting_human and (step := self.helm.carry_on()):
                self.play(step)

    def undo(self) -> None:
        self.skip()
        self.helm.forget()
        self.log_back = 0
        super().undo()

    def offer_hint(self, action: Choice) -> None:
        super().offer_hint(action)
        if isinstance(action, Action) and action.ship and not self.shown.questions:
            self.helm.grant(Select(self.shown.on[action.ship].id))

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
        self.remark, self.log_back, self._tab = "", 0, None
        self.refresh()
        if isinstance(wish, Refusal):
            self.refuse(wish.reason)
        elif isinstance(wish, list):
            self.app.open(Orders(self.app, self.shown, wish, self.wish))
        elif action := self.helm.grant(wish):
            self.play(action)
        elif isinstance(wish, Select):
            self.sound(Cue.CLICK)
        else:
            self.refuse("She can get no nearer with this die.")

    def click(self, square: Square) -> None:
        if self.helm.legal and self.helm.legal != [END]:
            self.wish(self.helm.wish(square))

    def put_down(self) -> None:
        self.remark, self._tab = "", None
        self.refresh()

    def first_square(self) -> Square:
        ship = self.helm.selected or next(iter(self.shown.ships), None)
        return ship.square if ship else Square(0, 0)

    def command(self, given: Input) -> None:
        if given.command is not Command.POINT and (self.peeking or given.command is Command.PEEK):
            self.peeking = given.command is Command.PEEK
            self.refresh()
        super().command(given)
        if given.command is Command.POINT and self._hovered != self._under(given.pixel):
            self.refresh()

    def confirm(self) -> None:
        if self.pointed and self.by_keys:
            self.click(self.pointed)
        elif self._enter:
            self._enter()

    def step(self) -> None:
        self.fleets.step()
        super().step()

    def unroll(self, ui: Layout, area: Rect) -> Camera:
        self.view = BoardView(self.shown, area, ui.px(22), ui.px(16))
        return self.view.camera

    def arrange(self, ui: Layout) -> None:
        side = self.arrange_chart(ui)
        self.peeking &= self.app.scene is self
        page = ui.sheet(side, margin=(19, 17))
        panel.headline(ui, page.take(38, gap=3), self.shown)
        advice_box, tools = page.take(62, gap=3), page.take_last(54, gap=3)
        self._arrange_orders(ui, Column(page.take(80, gap=7)))
        panel.scores(
            ui, page.take(53, gap=3), self.session, self.shown, self._seat_shown, self._show
        )
        self._arrange_plates(ui, page)
        page.take(4)
        self.arrange_log(ui, page, panel.log(self.shown, self.told), pitch=20)
        if len(self.session.humans) > 1:
            peek, tools = split(tools, 1, 4.6, gap=3)
            ui.button(peek, "Peek", partial(setattr, self, "peeking", True), "P", size=20)
        self.arrange_tools(ui, tools)
        self._hovered = self._under(self.app.pointer if self.app.scene is self else (-1, -1))
        self.arrange_advice(ui, advice_box, self._advice())
        self.marks = self._marks()
        self._arrange_card(ui, FRect(0, 0, side.left, side.height).inflate(-12, -12))

    def draw(self, screen: Surface, blend: float) -> None:
        assert self.view
        self.view.draw(screen, self.shown, self.fleets, self.marks, self.app.time, blend)
        super().draw(screen, blend)
        if self.thinking and not self.animating and self.awaiting_human:
            self.draw_thinking(screen)

    def _arrange_orders(self, ui: Layout, page: Column) -> None:
        """The first is what Enter does."""
        helm, self._tips, self._enter = self.helm, [], None
        if self.shown.ending or (self.shown.mustering and self.awaiting_human):
            self._enter = self.show_ending if self.shown.ending else self.build_fleet
            label = "Result and rematch" if self.shown.ending else "Build your fleet"
            ui.button(page.rest.inflate(0, -24), label, self._enter, colour=BLUE)
            return
        offers = [a for verb in _ON_THE_PANEL for a in helm.offers(verb)][:3]
        wishes: list[tuple[str, Wish, str]] = [
            (words.label(self.shown, a), a, words.meaning(self.shown, a)) for a in offers
        ]
        course = helm.courses.get(helm.selected.id) if helm.selected else None
        if course and helm.offers(Verb.MOVE) and len(wishes) < 3:
            wishes.insert(0, ("Sail on", course, f"Hold her course for {course.name}."))
        rest = [
            a for a in helm.offers() if a.verb not in (Verb.SAIL, Verb.DONE) and a not in offers
        ]
        done = next(iter(helm.offers(Verb.DONE)), None)
        self._order_buttons(ui, page.take(38, gap=4), wishes)
        more, finish, end = split(page.rest, 1.1, 0.9, 1.1, gap=4)
        label = "Kill crew…" if helm.offers(Verb.KILL) else "More…"
        ui.button(more, label, partial(self.wish, rest) if rest else None, size=19)
        if rest:
            deeds = ", ".join(dict.fromkeys(action.verb for action in rest))
            self._tips.append((ui.pixels(more), f"Other orders for this ship: {deeds}."))
        ui.button(finish, "Done", partial(self.wish, done) if done else None, size=19)
        if done:
            self._tips.append((ui.pixels(finish), words.meaning(self.shown, done)))
        if done and self.shown.turn.order and not helm.offers(Verb.SAIL):
            self._enter = self._enter or partial(self.wish, done)
        ui.button(end, "End turn", self._end_turn if helm.ready else None, size=19)

    def _order_buttons(self, ui: Layout, box: FRect, wishes: list[tuple[str, Wish, str]]) -> None:
        for (label, wish, tip), cell in zip(
            wishes, split(box, *[1] * len(wishes), gap=4), strict=True
        ):
            press = partial(self.wish, wish)
            if not self._enter and not self.helm.offers(Verb.SAIL):
                self._enter = press
            ui.button(cell, label, press, colour=BLUE if self._enter is press else WOOD, size=20)
            self._tips.append((ui.pixels(cell), tip))

    def _end_turn(self) -> None:
        for done in self.helm.offers(Verb.DONE) if self.shown.turn.order else ():
            self.play(done)
            self.skip()
        if END in self.helm.legal:
            self.play(END)
        elif self.helm.ready:
            self.refuse(self.match.rules.why_not(self.shown, str(END)))

    @property
    def _seat_shown(self) -> int:
        """With one human, that player's own fleet stays in view."""
        humans = self.session.humans
        if self._tab is not None:
            return self._tab
        return humans[0] if len(humans) == 1 else self.shown.decider

    def _show(self, seat: int) -> None:
        self._tab, self._first_plate = seat, 0

    def _known(self, ship: Ship) -> Ship:
        """With her coins face up, if whoever is looking may see them."""
        humans, coins = self.session.humans, self._secrets.get(ship.id, ())
        peeking = self.peeking and self.awaiting_human and self.match.to_act == ship.seat
        if (humans == [ship.seat] or peeking) and len(coins) == len(ship.coins):
            return replace(ship, coins=coins)
        return ship

    def _arrange_plates(self, ui: Layout, page: Column) -> None:
        state, ships, self._plates = self.shown, self.shown.fleet(self._seat_shown), []
        selected, paged = self.helm.selected, len(ships) > _MOST_PLATES
        self._first_plate *= self._first_plate < len(ships)
        for ship in ships[self._first_plate :][: _MOST_PLATES - paged]:
            box, plight = page.take(deckplate.HEIGHT, gap=1), words.plight(state, ship)
            spent = ship.seat == state.turn.seat and ship.id in state.turn.done
            colour = deckplate.SPENT if spent else deckplate.CHOSEN if ship == selected else PAPER
            note = plight or (ship.card.ability.label if ship.card.ability else "done" * spent)
            choose = partial(self._choose, ship)
            deckplate.small(ui, box, self._known(ship), note, choose, colour, urgent=bool(plight))
            self._plates.append((ui.pixels(box), ship))
        if paged:
            turn = partial(setattr, self, "_first_plate", self._first_plate + _MOST_PLATES - 1)
            ui.button(page.take(36, gap=1), f"More of these {len(ships)} ships", turn, size=18)

    def _choose(self, ship: Ship) -> None:
        if ship.seat == self.shown.turn.seat and self.helm.ready and ship != self.helm.selected:
            wish = self.helm.wish(ship.square)
            free = ship in self.helm.ready and not self.shown.turn.order
            self.wish(Select(ship.id) if free else wish)

    def _under(self, pixel: tuple[int, int]) -> tuple[Ship | None, str]:
        """The deckplate or the button's tip at that spot of the panel."""
        ship = next((ship for box, ship in self._plates if box.collidepoint(pixel)), None)
        return ship, next((tip for box, tip in self._tips if box.collidepoint(pixel)), "")

    def _arrange_card(self, ui: Layout, sea: FRect) -> None:
        """Of the ship that is pointed at, in the corner farthest from her."""
        ship = self._hovered[0] or (self.shown.on.get(self.pointed) if self.pointed else None)
        if ship and self.camera and not self.animating:
            x, y = (along / ui.unit for along in self.camera.rect(ship.square).center)
            corner = ("top" if y > sea.centery else "bottom") + (
                "left" if x > sea.centerx else "right"
            )
            owner = f"{NUMBERS.seats[ship.seat]} ({self.session.name(ship.seat)})"
            plight = words.plight(self.shown, ship).capitalize()
            deckplate.whole(ui, sea, corner, self._known(ship), owner, plight)

    def _advice(self) -> Advice:
        state, seat = self.shown, self.match.rules.to_act(self.shown)
        if self.remark:
            return Advice(self.remark, urgent=True)
        if result := self.match.rules.result(state):
            return Advice(result.reason)
        if seat is not None and seat not in self.session.humans:
            deed = "is building a fleet" if state.mustering else "has the helm"
            return Advice(f"{self.session.name(seat)} {deed}. A click hurries it along.")
        if state.mustering:
            return Advice("Choose your ships and their crews.")
        if not self.helm.legal:
            return Advice("A click hurries things along.")
        if self.thinking:
            return Advice("Looking for a good move")
        if isinstance(self.hint, Action):
            return Advice(advice.hint(state, self.hint))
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
