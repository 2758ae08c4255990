"""The raid in play: ties the pointer, the helm, the ships and the panel to the match."""

from pygame import Rect, Surface

from game.api.modes import MODES
from game.client import art
from game.client.chart.camera import Camera
from game.client.chart_scene import ChartScene
from game.client.clock import Script
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.play_scene import Beat
from game.client.raid import looks, marking, panel, words
from game.client.raid.board_view import BoardView, Marks
from game.client.raid.fleet import Fleets
from game.client.raid.helm import Helm
from game.client.session import Session
from game.client.sound import Cue, Setting
from game.client.ui.layout import Column, Layout
from game.client.ui.log import Advice
from game.client.ui.style import BLUE, Face
from game.core.events import Event
from game.core.grid import Square
from game.core.record import Entry
from game.rules.raid.actions import Action, Move, Pass
from game.rules.raid.events import Fired, Placed, Sailed
from game.rules.raid.ships import FLEETS, Ship, Side
from game.rules.raid.state import State


class RaidScene(ChartScene[State, Action]):
    setting = Setting(Cue.RIGGING, Cue.AIR)

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        for side, kinds in FLEETS.items():  # now, so that no move has to wait for a file
            for kind in kinds:
                art.ship_sheet(looks.sheet(side, kind))
        self.fleets = Fleets(self.shown.waters, self.sound)
        self.helm: Helm | None = None  # while a human has the move
        self.view: BoardView | None = None
        self.marks = Marks()
        self._pressed: Square | None = None
        self._chosen_early: Square | None = None  # a ship clicked while the enemy was thinking
        self.settle()

    def perform(self, beat: Beat) -> Script:
        self.log_back += bool(self.log_back)  # a reader keeps their place
        for event in beat.events:
            yield from self.fleets.perform(event)

    def settle(self) -> None:
        if self.animating:
            return
        self.helm = None
        if self.awaiting_human:
            self.helm, self._chosen_early = Helm(self.shown, self._chosen_early), None
        self._muster()

    def begins_gesture(self, entry: Entry[Event]) -> bool:
        """A move does, and so does the lead ship of a formation."""
        first = entry.events[0]
        return first.ship.at_sea if isinstance(first, Placed) else isinstance(first, Sailed | Fired)

    def forced(self) -> Action | None:
        return Pass() if self.match.legal() == [Pass()] else None

    def play(self, action: Action | str) -> None:
        self.helm = None
        super().play(action)

    def offer_hint(self, action: Action) -> None:
        super().offer_hint(action)
        if self.helm and isinstance(action, Move):
            self.helm.select(self.shown.ship_on(action.origin))

    def ask_hint(self) -> None:
        if self.helm and self.helm.forming:
            self.settle()
            self.remark, self.hint = "", self.helm.draft[0]
            self.refresh()
        else:
            super().ask_hint()

    def undo(self) -> None:
        if self.helm and self.helm.undo_draft():
            self.put_down()
            self._muster()
        else:
            self.log_back = 0
            super().undo()

    def set_sail(self) -> None:
        for place in self.helm.draft if self.helm else ():
            self.play(place)
        self.skip()  # the ships are on the chart already

    def command(self, given: Input) -> None:
        if given.command is Command.RELEASE:
            self._drop(self.square_at(given.pixel))
            return
        if given.command is Command.CLICK:
            self._pressed = self.square_at(given.pixel)
        super().command(given)

    def confirm(self) -> None:
        if self._enter_sets_sail():
            self.set_sail()
        elif self.pointed and self.by_keys:
            self.click(self.pointed)
        elif self.shown.ending:
            self.show_ending()

    def step(self) -> None:
        self.fleets.step()
        super().step()

    def skip(self) -> None:
        if self.animating:
            super().skip()
            self.fleets.effects.particles.clear()  # or all that was skipped would go off at once

    @property
    def painted(self) -> bool:
        return bool(self.view and self.view.chart.sharp)

    def unroll(self, ui: Layout, area: Rect) -> Camera:
        self.view = BoardView(self.shown.waters, area, ui.px(27), ui.px(16))
        return self.view.camera

    def arrange(self, ui: Layout) -> None:
        side = self.arrange_chart(ui)
        if self.app.scene is not self:  # a dialog will get the release
            self._pressed = None
        self.marks = self._marks()

        page = ui.sheet(side, margin=(26, 20))
        ui.text(page.take(38, gap=4), MODES[self.match.mode].title, 30, Face.TITLE)
        panel.headline(ui, page.take(42, gap=6), self.shown)
        self.arrange_advice(ui, page.take(68, gap=4), self._advice())
        ui.rule(page.take(9, gap=6))
        card = page.take(108, gap=6)
        if ship := self._featured():
            panel.card(ui, card, self.shown, ship)
        ui.rule(page.take(9, gap=2))
        for fleet in Side:
            panel.roster(ui, page.take(42), self.session, self.shown, self.told, fleet)
        ui.rule(page.take(9, gap=2))
        self._arrange_buttons(ui, page)
        self.arrange_log(ui, page, words.log(self.told))

    def draw(self, screen: Surface, blend: float) -> None:
        assert self.view
        self.view.draw(screen, self.fleets, self.marks, self.app.swell, blend)
        super().draw(screen, blend)
        held = self.fleets.afloat.get(self._pressed) if self._pressed else None
        if held and self.helm and held[0].side is self.shown.side and self.pointed != self._pressed:
            held[1].draw_held(screen, self.view.camera, self.app.pointer)
        if self.thinking and not self.animating:
            self.draw_thinking(screen)
        self.draw_pilot(screen)

    def _arrange_buttons(self, ui: Layout, page: Column) -> None:
        tools = page.take_last(56, gap=8)
        if self.helm and self.helm.forming:
            key = "Enter" if self._enter_sets_sail() else "Tab, Enter"
            ui.button(page.take_last(64, gap=8), "Set sail", self.set_sail, key, BLUE, size=26)
        elif self.shown.ending and self.to_the_ending:
            ui.button(
                page.take_last(46, gap=6), "Result and rematch", self.to_the_ending, colour=BLUE
            )
        self.arrange_tools(ui, tools)

    def _advice(self) -> Advice:
        if self.remark:
            return Advice(self.remark, urgent=True)
        if result := self.match.rules.result(self.shown):
            return Advice(result.reason)
        if event := self.performing:
            return words.commentary(event)
        if not self.helm:
            return Advice(f"{self.session.name(self.shown.side)} is thinking")
        if self.thinking:
            return Advice("Looking for a good move")
        if self.hint:
            return words.hint(self.shown, self.hint)
        return words.advice(self.helm, self.pointed)

    def _featured(self) -> Ship | None:
        """The ship whose card is shown."""
        pointed = self.fleets.afloat.get(self.pointed) if self.pointed else None
        if isinstance(event := self.performing, Sailed | Fired):
            return event.ship
        if pointed and not self.animating:
            return pointed[0]
        if self.helm and (self.helm.selected or self.helm.forming):
            return self.helm.selected or self.helm.drafted[0]
        return self.shown.treasure_ship or next(iter(self.shown.fleet(Side.PIRATES)), None)

    def _marks(self) -> Marks:
        if self.animating:
            return Marks()
        marks = marking.for_onlookers(self.shown, self.told, self.pointed)
        if self.helm:
            marks = marking.for_player(marks, self.helm, self.pointed)
        return marks._replace(
            selected=marks.selected or self._chosen_early,
            hint=self.hint if isinstance(self.hint, Move) else None,
            cursor=self.pointed if self.by_keys else None,
        )

    def _enter_sets_sail(self) -> bool:
        helm, square = self.helm, self.pointed if self.by_keys else None
        if not helm or not helm.forming:
            return False
        return not (square and (helm.selected or helm.ship_on(square)))

    def _muster(self) -> None:
        self.fleets.muster([*self.shown.ships, *(self.helm.drafted if self.helm else ())])

    def first_square(self) -> Square:
        ships = [self.helm.selected, *self.helm.ready, *self.helm.drafted] if self.helm else []
        return next((ship.square for ship in ships if ship), self.shown.waters.port)

    def click(self, square: Square) -> None:
        self.remark = ""
        self.refresh()
        if not self.helm:
            ship = self.shown.ship_on(square)
            self._chosen_early = square if ship and ship.side in self.session.humans else None
        elif isinstance(outcome := self.helm.click(square), Move):
            self.log_back = 0
            self.play(outcome)
        elif outcome:
            self.refuse(outcome)
        else:
            self.sound(Cue.CLICK)
            if self.helm.forming:
                self.hint = None
                self.by_keys &= self.helm.selected is not None  # so that Enter now sets sail
            self._muster()

    def _drop(self, square: Square | None) -> None:
        """The end of a drag, from a ship to where she is to go."""
        pressed, self._pressed = self._pressed, None
        if self.helm and square and pressed and square != pressed:
            ship = self.helm.ship_on(pressed)
            if ship and ship.side is self.shown.side:
                self.helm.select(ship)
                self.click(square)

    def put_down(self) -> None:
        self.remark, self._chosen_early = "", None
        if self.helm:
            self.helm.select(None)
        self.refresh()
