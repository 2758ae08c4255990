"""The raid in play: ties the pointer, the helm, the ships and the panel to the match."""

import pygame
from pygame import FRect, Rect, Surface

from game.api.modes import MODES
from game.client import art
from game.client.clock import Script
from game.client.commands import ARROWS, Command, Input
from game.client.loop import App
from game.client.play_scene import Beat, PlayScene
from game.client.raid import looks, marking, panel, words
from game.client.raid.board_view import BoardView, Marks
from game.client.raid.fleet import Fleets
from game.client.raid.helm import Helm
from game.client.session import Session
from game.client.sound import Cue
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, INK, RED, WOOD, Face
from game.client.ui.widgets import Widget
from game.core.events import Event
from game.core.grid import Square
from game.core.record import Entry
from game.rules.raid.actions import Action, Move, Pass
from game.rules.raid.events import Fired, Placed, Sailed
from game.rules.raid.ships import FLEETS, Ship, Side
from game.rules.raid.state import State

_PANEL_WIDTH = 366


class RaidScene(PlayScene[State, Action]):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        for side, kinds in FLEETS.items():  # now, so that no move has to wait for a file
            for kind in kinds:
                art.ship_sheet(looks.sheet(side, kind))
        self.fleets = Fleets(self.shown.waters, self.sound)
        self.helm: Helm | None = None  # while a human has the move
        self.view: BoardView | None = None
        self.marks = Marks()
        self.pointed: Square | None = None
        self._by_keys = False
        self._pressed: Square | None = None
        self._chosen_early: Square | None = None  # a ship clicked while the enemy was thinking
        self._log_back = 0
        self._thinking_sign = Rect()
        self.settle()

    def perform(self, beat: Beat) -> Script:
        self._log_back += bool(self._log_back)  # a reader keeps their place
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
            self._put_down()
            self._muster()
        else:
            self._log_back = 0
            super().undo()

    def set_sail(self) -> None:
        for place in self.helm.draft if self.helm else ():
            self.play(place)
        self.skip()  # the ships are on the chart already

    def command(self, given: Input) -> None:
        square = self.view.camera.square_at(given.pixel) if self.view else None
        match given.command:
            case Command.POINT:
                self._point(square)
            case Command.CLICK if square:
                self.focus, self._pressed = None, square
                self._point(square)
                self._click(square)
            case Command.RELEASE:
                self._drop(square)
            case Command.PUT_DOWN:
                self._put_down()
            case Command.SCROLL_UP | Command.SCROLL_DOWN:
                self._log_back = max(
                    0, self._log_back + (3 if given.command is Command.SCROLL_UP else -3)
                )
                self.refresh()
            case arrow if arrow in ARROWS:
                self._steer(ARROWS[arrow])
            case _:
                super().command(given)

    def confirm(self) -> None:
        if self._enter_sets_sail():
            self.set_sail()
        elif self.pointed and self._by_keys:
            self._click(self.pointed)
        elif self.shown.ending:
            self.show_ending()

    def cancel(self) -> None:
        self.pause()

    def step(self) -> None:
        self.fleets.step()
        super().step()

    def skip(self) -> None:
        if self.animating:
            super().skip()
            self.fleets.effects.particles.clear()  # or all that was skipped would go off at once

    @property
    def busy(self) -> bool:
        return super().busy or not (self.view and self.view.chart.sharp)

    def arrange(self, ui: Layout) -> None:
        side = FRect(ui.window.width - _PANEL_WIDTH, 0, _PANEL_WIDTH, ui.window.height)
        sea = Rect(0, 0, ui.pixels(side).left, ui.size[1])
        if not self.view or sea != Rect(self.view.camera.area):
            self.view = BoardView(self.shown.waters, sea, ui.px(27), ui.px(16))
        ui.widgets.append(Widget(sea, Surface((0, 0)), "chart"))
        if self.app.scene is not self:  # a dialog has the pointer, and will get its release
            self.pointed, self._pressed, self._by_keys = None, None, False
        elif not self._by_keys:  # it may have moved under a dialog, or the board under it
            self.pointed = self.view.camera.square_at(self.app.pointer)
        self.marks = self._marks()

        page = ui.sheet(side, margin=(26, 20))
        ui.text(page.take(38, gap=4), MODES[self.match.mode].title, 30, Face.TITLE)
        panel.headline(ui, page.take(42, gap=6), self.shown)
        self._thinking_sign = ui.pixels(
            FRect(0, 0, 42, 9).move_to(center=(side.centerx, page.rest.y + 58))
        )
        advice = self._advice()
        face, ink = (Face.BOLD, RED) if advice.urgent else (Face.ITALIC, INK)
        ui.text(
            page.take(68, gap=4),
            advice.words,
            19 if advice.urgent else 20,
            face,
            ink,
            any_length=bool(self.shown.ending),
        )
        ui.rule(page.take(9, gap=6))
        card = page.take(108, gap=6)
        if ship := self._featured():
            panel.card(ui, card, self.shown, ship)
        ui.rule(page.take(9, gap=2))
        for fleet in Side:
            panel.roster(ui, page.take(42), self.session, self.shown, self.told, fleet)
        ui.rule(page.take(9, gap=2))
        self._arrange_buttons(ui, page)
        self._log_back = min(
            self._log_back, panel.log(ui, page, words.log(self.told), self._log_back)
        )

    def draw(self, screen: Surface, blend: float) -> None:
        assert self.view
        self.view.draw(screen, self.fleets, self.marks, self.app.time, blend)
        super().draw(screen, blend)
        held = self.fleets.afloat.get(self._pressed) if self._pressed else None
        if held and self.helm and held[0].side is self.shown.side and self.pointed != self._pressed:
            held[1].draw_held(screen, self.view.camera, self.app.pointer)
        if self.thinking and not self.animating:
            self._draw_thinking(screen)

    def _arrange_buttons(self, ui: Layout, page: Column) -> None:
        undo, hint, rules, menu = split(page.take_last(56, gap=8), 1, 1, 1, 1, gap=5)
        if self.helm and self.helm.forming:
            key = "Enter" if self._enter_sets_sail() else "Tab, Enter"
            ui.button(page.take_last(64, gap=8), "Set sail", self.set_sail, key, BLUE, size=26)
        elif self.shown.ending:
            ui.button(
                page.take_last(46, gap=6), "Result and rematch", self.show_ending, colour=BLUE
            )
        ui.button(undo, "Undo", self.undo, "U", size=20)
        ui.button(hint, "Hint", self.ask_hint, "H", size=20)
        ui.button(rules, "Rules", self.show_guide, "F1", size=20)
        ui.button(menu, "Menu", self.pause, "Esc", size=20)

    def _draw_thinking(self, screen: Surface) -> None:
        sign = self._thinking_sign
        for dot, at in enumerate((sign.midleft, sign.center, sign.midright)):
            lit = int(self.app.time * 4) % 3 == dot
            pygame.draw.aacircle(screen, WOOD, at, sign.height * (0.5 if lit else 0.28))

    def _advice(self) -> words.Advice:
        if self.remark:
            return words.Advice(self.remark, urgent=True)
        if result := self.match.rules.result(self.shown):
            return words.Advice(result.reason)
        if event := self.performing:
            return words.commentary(event)
        if not self.helm:
            return words.Advice(f"{self.session.name(self.shown.side)} is thinking")
        if self.thinking:
            return words.Advice("Looking for a good move")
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
            cursor=self.pointed if self._by_keys else None,
        )

    def _enter_sets_sail(self) -> bool:
        helm, square = self.helm, self.pointed if self._by_keys else None
        if not helm or not helm.forming:
            return False
        return not (square and (helm.selected or helm.ship_on(square)))

    def _muster(self) -> None:
        self.fleets.muster([*self.shown.ships, *(self.helm.drafted if self.helm else ())])

    def _point(self, square: Square | None, *, by_keys: bool = False) -> None:
        if (square, by_keys) != (self.pointed, self._by_keys):
            self.pointed, self._by_keys = square, by_keys
            self.refresh()

    def _steer(self, way: tuple[int, int]) -> None:
        self.focus = None
        if self.pointed and self._by_keys:
            self._point(self.match.board.grid.step(self.pointed, way) or self.pointed, by_keys=True)
            return
        ships = [self.helm.selected, *self.helm.ready, *self.helm.drafted] if self.helm else []
        self._point(next((s.square for s in ships if s), self.shown.waters.port), by_keys=True)

    def _click(self, square: Square) -> None:
        self.remark = ""
        self.refresh()
        if not self.helm:
            ship = self.shown.ship_on(square)
            self._chosen_early = square if ship and ship.side in self.session.humans else None
        elif isinstance(outcome := self.helm.click(square), Move):
            self._log_back = 0
            self.play(outcome)
        elif outcome:
            self.refuse(outcome)
        else:
            self.sound(Cue.CLICK)
            if self.helm.forming:
                self.hint = None
                self._by_keys &= self.helm.selected is not None  # so that Enter now sets sail
            self._muster()

    def _drop(self, square: Square | None) -> None:
        """The end of a drag, from a ship to where she is to go."""
        pressed, self._pressed = self._pressed, None
        if self.helm and square and pressed and square != pressed:
            ship = self.helm.ship_on(pressed)
            if ship and ship.side is self.shown.side:
                self.helm.select(ship)
                self._click(square)

    def _put_down(self) -> None:
        self.remark, self._chosen_early = "", None
        if self.helm:
            self.helm.select(None)
        self.refresh()
