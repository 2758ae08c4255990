"""Empires of Sail in play: ties the pointer, the council, the world and the panel to the match."""

import time
from typing import cast

from pygame import Rect, Surface

from game.client.chart.camera import Camera, middle
from game.client.clock import Script
from game.client.commands import ARROWS, Command, Input
from game.client.conquest import gazette, marking
from game.client.conquest.council import Council, Desire, Pick, Stage
from game.client.conquest.hand import Hand
from game.client.conquest.helm import FleetHelm
from game.client.conquest.pageant import Pageant
from game.client.conquest.shipyard import Shipyard
from game.client.conquest.spread import Spread
from game.client.conquest.spyglass import Spyglass
from game.client.conquest.standing_orders import StandingOrders
from game.client.conquest.world_view import WorldView
from game.client.loop import App
from game.client.naval.helm import Course, Refusal, Select
from game.client.naval.scene import NavalScene
from game.client.play_scene import Beat
from game.client.session import Session
from game.client.sound import Cue, Setting
from game.client.ui.layout import Layout
from game.core.events import Event
from game.core.grid import Square
from game.core.record import Entry
from game.core.wording import counted
from game.rules.conquest.choices import Choice
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.state import Phase, State
from game.rules.naval.actions import END, Verb
from game.rules.naval.ships import Ship

_PART_OF_A_GESTURE = (Verb.LOSE, Verb.HOLD, Deed.SEND)
_ZOOMS = {Command.ZOOM_IN: 1, Command.ZOOM_OUT: -1, Command.SCROLL_UP: 1, Command.SCROLL_DOWN: -1}
_HASTE = 0.003  # seconds of each step that go on bots' actions which are not being watched
_PANEL_EVERY = 10  # steps, meanwhile


class ConquestScene(NavalScene[State, Choice]):
    setting = Setting(Cue.TRADE_WIND, Cue.MARCH)
    bot_pause = 0.0
    _panel_waits = False

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, FleetHelm, Pageant)
        self.orders = StandingOrders.read(self.match.client.get("orders"), self.shown)
        self.council = Council(self.shown, cast(FleetHelm, self.helm), self.orders)
        self.spyglass = Spyglass(self.match.board.grid, app.window.screen.get_rect(), 1)
        self.recap_open = False
        self._spread = Spread(self)
        self._begun: tuple[int, int, bool] | None = None  # the last turn that a player was shown to
        self._settled = True  # the last gesture has been seen to its end
        self._ending_turn = False
        self._hasty_steps = 0
        self._orders_at: dict[int, object] = {}  # by the length of the log, for undo
        self.settle()

    # The match.

    def perform(self, beat: Beat) -> Script:
        glass = self.spyglass
        place = next(map(middle, marking.scenes_of(self.shown, beat.events)), None)
        if place and glass.following and not self.skipping:
            glass.bring_into_view(place, 0.5)
            while not self.skipping and glass.gliding and not glass.camera.shows(place, -2):
                yield
        yield from super().perform(beat)

    def rehearse(self) -> None:
        super().rehearse()
        gazette.log(self.shown, self.told, whole=True)

    def settle(self) -> None:
        super().settle()
        if not self.animating:
            self.council.take(self.shown, self.match.legal() if self.awaiting_human else [])

    def play(self, action: Choice | str) -> None:
        by_bot, state = not self.session.human_to_act, self.shown
        self.recap_open = False
        self.spyglass.following |= not by_bot
        if not by_bot and state.round:
            self.spyglass.remember(state.turn.seat)
        self.council.take(state, [])
        self._settled = False
        super().play(action)
        if by_bot and not self._worth_watching(state, self.match.log[-1]):
            self.pass_over()

    def _worth_watching(self, state: State, entry: Entry[Event]) -> bool:
        humans = [seat for seat in self.session.humans if seat not in state.beaten]
        if self.session.pilot:
            return True
        if self.orders.watch == "mine" and humans:
            return any(gazette.concerns(state, event, humans) for event in entry.events)
        return self.orders.watch != "none"

    def begins_gesture(self, entry: Entry[Event]) -> bool:
        verb = entry.notation.split()[0]
        steered = verb == Verb.SAIL and self.shown.options.steady_wind
        return verb not in _PART_OF_A_GESTURE and not steered and self._was_wished(entry)

    def _was_wished(self, entry: Entry[Event]) -> bool:
        """A ship that finishes by herself does so as part of her move."""
        log = self.match.log
        before = next(log[n - 1] for n in reversed(range(len(log))) if log[n] is entry)
        moving = before.notation.split()[0] in (Verb.SAIL, Verb.HOLD, Verb.MOVE)
        return not (moving and entry.notation.startswith(Verb.DONE))

    def next_step(self) -> Choice | None:
        return self.council.next_step()

    def forced(self) -> Choice | None:
        if self.spared_a_choice:
            return self.helm.legal[0]
        self._greet()
        if step := self.next_step():
            return step
        if not self._settled:
            self._settled = True
            self.council.tidy()
            self._show_beacons()
        if self._ending_turn:
            self._ending_turn = False
            if not self.shown.turn.order:  # or a ship has come upon a shot
                self.end_turn()
        return None

    @property
    def at_a_pause(self) -> bool:
        """Saves are large, so one is written a round, and before each player's turn."""
        between = any(entry.notation in ("end", "ready") for entry in self.match.log[-1:])
        worth_it = self.awaiting_human or self.shown.turn.seat == self.shown.first
        return bool(self.shown.ending) or (between and worth_it)

    def undo(self) -> None:
        self.skip()
        self.council.forget()
        self._ending_turn, before = False, len(self.match.log)
        super().undo()
        if len(self.match.log) < before:
            if kept := self._orders_at.get(len(self.match.log)):
                self.orders.restore(StandingOrders.read(kept, self.shown))
            self.council.staff.choose(None)
            self.settle()

    def offer_hint(self, action: Choice) -> None:
        super().offer_hint(action)
        if squares := marking.squares_of(self.shown, action):
            self._reveal(squares[0])

    @property
    def gliding(self) -> bool:
        return self.spyglass.gliding

    def step(self) -> None:
        self.spyglass.step(at_once=self.app.settings.reduced_motion)
        self._refocus()
        if not self._unwatched:
            super().step()
            return
        self._hasty_steps += 1
        if self._hasty_steps % _PANEL_EVERY == 0:  # and the bots wait, so no frame pays for both
            self.fleets.step()
            self.refresh()
            return
        self._panel_waits, until = True, time.perf_counter() + _HASTE
        super().step()
        while self._unwatched and not self.spyglass.dragging and time.perf_counter() < until:
            self.keep_up()
        self._panel_waits = False
        if not self._unwatched:
            self.refresh()

    @property
    def _unwatched(self) -> bool:
        """Whether bots are playing with nothing to be shown of it."""
        hasty = self.orders.watch != "all" and not self.session.pilot and self.app.scene is self
        return hasty and self.others_playing and not self.animating

    def refresh(self) -> None:
        if not self._panel_waits:
            super().refresh()

    def _greet(self) -> None:
        """Once, as a player's turn begins."""
        state, seat = self.shown, self.shown.turn.seat
        turn = (state.round, seat, state.phase is Phase.HOMES)
        if turn == self._begun or seat != self.match.to_act:
            return
        self._begun, self.log_back = turn, 0
        fresh = state.round > 1 and state.phase is Phase.BUYING
        self.recap_open = fresh and bool(gazette.recap(state, self.told, seat))
        if state.phase is not Phase.HOMES:
            self.spyglass.recall(seat, middle(marking.square_of(state, state.homes[seat])))
        if state.phase is Phase.MUSTER:
            self.open_shipyard()
        self.refresh()
        self.lay_out(self.app.window.screen.size)  # to know what the recap covers
        self._show_beacons()

    def _show_beacons(self) -> None:
        """If a land must be picked, one is brought into view."""
        picks = self.council.staff.offers(Deed.PLACE, Deed.HARBOUR)
        hearts = [marking.square_of(self.shown, pick.land.number) for pick in picks]
        if hearts and not any(self.spyglass.shows_clearly(middle(h), 1) for h in hearts):
            self._reveal(hearts[0])
        self.refresh()

    # What a player can ask for.

    def desire(self, desire: Desire) -> None:
        self.remark, self.log_back, self.recap_open, self._ending_turn = "", 0, False, False
        self._orders_at[len(self.match.log)] = self.orders.written()
        self.refresh()
        if isinstance(desire, Refusal | list):
            self.wish(desire)
        elif action := self.council.grant(desire):
            self.play(action)
        else:
            self.sound(Cue.CLICK)
            if isinstance(desire, Course):
                self.council.choose(None)

    def click(self, square: Square) -> None:
        if self.council.stage is not Stage.WAITING:
            self.desire(self.council.desire(square))

    def put_down(self) -> None:
        staff = self.council.staff
        if staff.battle and not self.shown.campaign.landing:
            staff.battle = None
        elif self.council.stage is Stage.SEND and not self.match.why_no_undo():
            self.undo()
        elif self.council.stage in (Stage.SHIP, Stage.LAND, Stage.HOME, Stage.HARBOUR):
            self.desire(None)
        self.remark, self.recap_open = "", False
        self.refresh()

    def fight(self, *, press_on: bool) -> None:
        if decree := self.council.staff.roll(press_on=press_on):
            self.play(decree)

    def repeat(self, decree: Decree, times: int = 1) -> None:
        """With no show."""
        for _ in range(times):
            self.play(decree)
            self.pass_over()

    def ferry(self, ship: Ship, land: int) -> None:
        self.orders.release(ship)
        self.orders.ferries[ship.id] = land
        self.desire(None)

    def execute(self) -> None:
        self.desire(None)
        self.council.shopping, self.council.executing = False, True

    def next_unit(self) -> None:
        if self.council.stage not in (Stage.SHIP, Stage.LAND, Stage.FREE, Stage.SHOPPING):
            return
        unit = self.council.next_unit()
        self.desire(
            Select(unit.id) if isinstance(unit, Ship) else unit if unit is None else Pick(unit)
        )
        if unit is not None:
            self._reveal(marking.square_of(self.shown, unit))

    def end_turn(self) -> None:
        """Standing orders are carried out first, and no unit is passed over unasked."""
        forgotten = counted(len(self.council.forgotten), "unit")
        warning = f"{forgotten} could still act. Press again to end the turn."
        if self.shown.turn.order or self.council.due:
            self.execute()
            self._ending_turn = True
        elif self.council.forgotten and self.remark != warning:
            self.remark = warning
            self.refresh()
        elif END in self.helm.legal:
            self.play(END)

    def open_shipyard(self) -> None:
        self.app.open(Shipyard(self.app, self.match, self.repeat, self.undo))

    def open_hand(self) -> None:
        humans, turn = self.session.humans, self.shown.turn.seat
        seat = turn if turn in humans else humans[0]
        trade = self.desire if self.council.staff.offers(Deed.TRADE) else None
        self.app.open(Hand(self.app, self.match.view(seat), seat, trade, secret=len(humans) > 1))

    # Input.

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        covered = any(box.collidepoint(pixel) for box in self._spread.overlays)
        return None if covered else super().square_at(pixel)

    def whereabouts(self, name: str) -> Rect | None:
        hearts = {land.name: str(land.heart) for land in self.shown.waters.lands}
        rect = super().whereabouts(hearts.get(name, name))
        if rect and name in hearts:  # room for its name too
            return (
                Rect(0, 0, 96 * self.unit, 62 * self.unit)
                .move_to(center=rect.center)
                .move(0, 8 * self.unit)
            )
        return rect

    def first_square(self) -> Square:
        assert self.camera
        unit = self.helm.selected or self.council.staff.land
        centre = self.camera.square_at(Rect(self.camera.area).center) or Square(0, 0)
        return centre if unit is None else marking.square_of(self.shown, unit)

    def obey(self, given: Input) -> None:
        """A press on the chart may be a click or a drag, so it counts only when it is let go."""
        glass, command, pointer = self.spyglass, given.command, self.app.pointer
        on_world = self.square_at(given.pixel) or glass.minimap.collidepoint(given.pixel)
        if command is Command.CLICK and on_world:
            glass.press(given.pixel)
        elif command is Command.RELEASE:
            if pixel := glass.release():
                super().obey(Input(Command.CLICK, pixel))
        elif command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            glass.zoom(_ZOOMS[command])
        elif given.wheel and Rect(glass.camera.area).collidepoint(pointer):
            glass.zoom(_ZOOMS[command], pointer)
        else:
            self._spread.hushed = command is not Command.POINT
            if command is Command.POINT:
                glass.drag(given.pixel)
            self._refocus()
            super().obey(given)
        self._refocus()

    def command(self, given: Input) -> None:
        if given.command is Command.NEXT_UNIT:
            self.next_unit()
        super().command(given)
        if given.command in ARROWS and self.pointed:
            self._reveal(self.pointed)
        tip = self._spread.desk.tip_at(given.pixel)
        if given.command is Command.POINT and tip != self._spread.tip:
            self.refresh()

    def confirm(self) -> None:
        if self.pointed and self.by_keys:
            self.click(self.pointed)
            self.by_keys = self.council.stage in (Stage.SHIP, Stage.LAND, Stage.FREE, Stage.PLACE)
        elif self._spread.desk.enter:
            self._spread.desk.enter()
            self.refresh()

    # The picture.

    def unroll(self, ui: Layout, area: Rect) -> Camera:
        self.spyglass.resize(area, ui.unit)
        self.view = WorldView(self.shown, self.spyglass.camera, ui.px(16))
        return self.spyglass.camera

    def arrange(self, ui: Layout) -> None:
        self.match.client["orders"] = self.orders.written()
        self._spread.arrange(ui)

    def draw(self, screen: Surface, blend: float) -> None:
        assert isinstance(self.view, WorldView)
        super().draw(screen, blend)
        self.view.draw_minimap(screen, self.shown, self.spyglass.minimap)

    def _reveal(self, square: Square) -> None:
        self.spyglass.bring_into_view(middle(square), 3)

    def _refocus(self) -> None:
        """The view and the pointer follow the spyglass."""
        if self.view and self.camera != self.spyglass.camera:
            self.camera = self.view.camera = self.spyglass.camera
            if not self.by_keys:
                self.point(self.square_at(self.app.pointer))
