"""The screen of a career: a stage, the choices on it, and the panel beside it."""

from functools import partial

from pygame import FRect, Rect, Surface

from game.client.career import advice, epilogue, folio, labels, panel
from game.client.career.controls import SLIGHT, Controls
from game.client.career.folio import Folio
from game.client.career.journal import Journal, Line
from game.client.career.menu import ASHORE, CHART, SURRENDER, Offers
from game.client.career.overlay import TUMBLE, Overlay
from game.client.career.stages import plates
from game.client.career.stages.chart import ChartStage
from game.client.career.stages.maps import MapStage
from game.client.career.stages.stage import Stage
from game.client.career.stages.theatre import Theatre
from game.client.clock import Script, wait
from game.client.commands import SCROLLS, Command, Input
from game.client.loop import App
from game.client.play_scene import Beat, PlayScene
from game.client.scene import Scene
from game.client.screens.notice import Notice
from game.client.screens.save import Rename
from game.client.session import Session
from game.client.sound import Cue, Setting
from game.client.ui import log
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import RED, WOOD, Face
from game.core.events import Event
from game.core.record import Entry
from game.rules.career import outlook, perils, scenes, spoils
from game.rules.career.actions import Action
from game.rules.career.events import Blew, Dawned, Reckoned, Rolled, Sailed
from game.rules.career.state import State
from game.rules.career.store import Store
from game.rules.career.terms import GOODS

_PANEL_WIDTH = 366
_WON = 0.98
_BOOKS = {"Captain": "captain", "Ship": "ship", "Calendar": "calendar", "Log": "log"}


class CareerScene(PlayScene[State, Action]):
    setting = Setting(Cue.TIMBERS, Cue.BALLAD)
    bot_pause = 0.5

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.controls = Controls(self.order, self.turn_to)
        self.folio = Folio(self.controls, self._rename)
        self.overlay = Overlay()
        self.journal = Journal(self.shown.options.opening, self.told)
        self.looking = ASHORE  # while she is in port, at the place or at the chart
        self.mark = 0  # the enemy that is aimed at
        self.leading = False  # the captain is at the head of a raid
        self.theatre = Theatre(self.sound)
        self._tidings: list[Line] = []
        self.settle()

    @property
    def stage(self) -> Stage:
        return self.theatre.stage

    @property
    def captain_name(self) -> str:
        return epilogue.name_of(self.match)

    @property
    def painted(self) -> bool:
        return not isinstance(self.stage, MapStage) or self.stage.chart.sharp

    @property
    def busy(self) -> bool:
        return super().busy or self.overlay.busy

    @property
    def at_a_pause(self) -> bool:
        events = (event for entry in self.match.log[-1:] for event in entry.events)
        return bool(self.shown.ending) or any(isinstance(event, Dawned) for event in events)

    @property
    def least_height(self) -> int:
        """Its pages need nearly all of the usual height, so a pilot's strip is extra."""
        pilot = self.session.pilot
        return folio.HEIGHT + pilot.height + 4 if pilot else super().least_height

    @property
    def explained(self) -> list[Rect]:
        return [*super().explained, *(rect for rect, _ in self.controls.tips)]

    def begins_gesture(self, entry: Entry[Event]) -> bool:
        return True

    def forced(self) -> Action | None:
        """A melee that he has chosen to fight, and that is as good as won, is fought out."""
        last, onward = self.match.log[-1].notation if self.match.log else "", Action("fight")
        blows = outlook.melee_of(self.shown, onward) if last == str(onward) else None
        if not blows or isinstance(self.shown.scene, scenes.Raid) or blows.forecast().win < _WON:
            return None
        peril = perils.peril(self.shown, onward)
        return None if peril and peril.share >= SLIGHT else onward

    def ask_hint(self) -> None:
        """Asked a second time, it is followed."""
        if self.hint:
            self.order(self.hint)
        else:
            super().ask_hint()

    def order(self, action: Action) -> None:
        """What cannot be taken back is asked about first, unless there is nothing else to do."""
        peril = None if action.barred else perils.peril(self.shown, action)
        if action.barred:
            self.refuse(action.barred)
        elif peril and peril.final and not isinstance(self.shown.scene, scenes.Jail):
            odds = outlook.odds_of(self.shown, action)
            chance = f" The chance is {odds.percent}%." if odds and odds.title else ""
            question = f"{labels.spoken(self.shown, action)}{chance}\n{peril.words}"
            offer = ("Do it", partial(self.play, action))
            self.app.open(Notice(self.app, "Are you sure?", question, offer))
        elif action.verb == "sail" and self.shown.ship.upgrading:
            ship = self.shown.ship
            words = (
                f"She will sail as soon as her upgrade is done, with a crew of {ship.crew} in "
                f"{ship.kind.crew[True]} berths. To hire more, wait for the works to end."
            )
            offer = ("Sail anyway", partial(self.play, action))
            self.app.open(Notice(self.app, "Short-handed", words, offer))
        elif action.verb == "release" and (cargo := self._going_to_waste()):
            words = f"She still carries {cargo}, and you have room for some or all of it."
            offer = ("Leave it", partial(self.play, action))
            self.app.open(Notice(self.app, "Leave her cargo?", words, offer))
        else:
            self.play(action)

    def _going_to_waste(self) -> Store:
        """What a prize has that would sell, while there is room for it."""
        state = self.shown
        wanted = [ware for ware in GOODS if state.nassau_open and state.ship.room_for(ware)]
        return spoils.captive(state).store.only(wanted)

    def play(self, action: Action | str) -> None:
        """A page stays open for as long as there is more to do on it."""
        super().play(action)
        self.overlay.clear()
        before, after = self.shown, self.match.view(None)
        moved_on = after.day != before.day or type(after.scene) is not type(before.scene)
        if self.looking == SURRENDER or after.docked_on != before.docked_on:
            self.looking = ASHORE
        if self.focus is not None and not self.folio.page:
            self.focus = None  # or it would fall on whichever button took that place
        if moved_on:
            self.controls.amounts.clear()
        worth_seeing = isinstance(after.scene, scenes.Raid) or bool(after.stash) != bool(
            before.stash
        )
        if worth_seeing or (moved_on and self.folio.page != "log"):
            self.folio.open("")

    def turn_to(self, page: str) -> None:
        if page in (CHART, ASHORE, SURRENDER):
            self.looking, page = page, ""
        self.folio.open("" if page == self.folio.page else page)
        self.remark, self.focus = "", None
        self.overlay.clear()
        self.settle()

    def catch_up(self) -> None:
        self._tidings.clear()
        self.overlay.clear()
        super().catch_up()
        self.journal = Journal(self.shown.options.opening, self.told)

    def offer_hint(self, action: Action) -> None:
        super().offer_hint(action)
        self.mark = action.mark
        self.controls.turn_dial_to(action)

    def ending(self) -> Scene:
        return epilogue.Epilogue(self.app, self.session, self.journal)

    def settle(self) -> None:
        state = self.shown
        self.offers, self.journal.day = Offers(state), state.day
        fighting = state.scene.fighting if isinstance(state.scene, scenes.Encounter) else []
        self.mark = self.mark if self.mark in fighting else next(iter(fighting), 0)
        self.leading &= bool(self.offers.legal("lead"))
        self.theatre.show(state, self.looking)
        self.refresh()

    def perform(self, beat: Beat) -> Script:
        for event in beat.events:
            line = self.journal.write(event)
            sailing = isinstance(event, Blew | Sailed) or (
                isinstance(event, Dawned) and not self.shown.docked
            )
            if sailing and not isinstance(self.stage, ChartStage):
                yield from wait(0.5 * self.overlay.busy)
                self.theatre.show_chart(self.shown)
            if isinstance(event, Rolled):
                self.sound(Cue.DICE)
                self.overlay.throw(event)
                yield from wait(TUMBLE + 0.5)
            elif isinstance(event, Reckoned) and event.gold > 0 and self.shown.in_nassau:
                self.sound(Cue.COINS)
            elif isinstance(event, Dawned):
                self.refresh()
                yield from wait(0.1 * self.shown.docked)
            elif line:
                self._announce(line)
            yield from self.stage.act_out(event)

    def _announce(self, line: Line) -> None:
        if line.weight == "momentous":
            self._tidings.append(line)
        elif line.weight != "plain":
            self.overlay.say(line)
        if line.weight == "grave":
            self.sound(Cue.BELL)
        self.refresh()

    def arrange(self, ui: Layout) -> None:
        side = FRect(ui.window.width - _PANEL_WIDTH, 0, _PANEL_WIDTH, ui.window.height)
        area = self.arrange_pilot(ui, FRect(0, 0, side.left, side.height))
        self.theatre.fit(ui.pixels(area), ui.unit)
        self.stage.aimed = self.mark
        self.controls.begin(ui, self.shown)
        self.controls.live = self.awaiting_human
        if self.folio.page:
            self.folio.arrange(area, self.offers, self.journal, self.captain_name)
        elif not (self.animating or self.shown.ending):
            self._arrange_stage(ui, area)
        self._arrange_panel(ui, ui.sheet(side, margin=(22, 16)))

    def _arrange_stage(self, ui: Layout, area: FRect) -> None:
        state, toggle = self.shown, None
        if bill := advice.bill(state, surrendering=self.looking == SURRENDER):
            sheet = ui.sheet(
                FRect(0, 0, 720, 250).move_to(center=(area.centerx, area.centery - 90))
            )
            picture, text = split(sheet.rest, 1, 3.1, gap=18)
            ui.picture(picture.inflate(0, -30), bill.picture, decorative=True)
            lines = Column(text)
            ui.text(lines.take(56), bill.title, 28, Face.TITLE, any_length=True)
            ui.rule(lines.take(10))
            ui.text(lines.rest, bill.words, 22)
        else:
            for corner in self.stage.plated:
                plate = FRect(0, 0, plates.WIDTH, plates.HEIGHT)
                ui.tip(
                    plate.move_to(**{corner: getattr(area.inflate(-16, -16), corner)}),
                    self.stage.legend,
                )
            self.stage.arrange(self.controls, self.offers, lead=self.leading)
        if isinstance(state.scene, scenes.Fight | scenes.Siege) and state.scene.fighting[1:]:
            toggle = (f"Target: {state.scene.foes[self.mark].name}", self._shift_aim)
        elif isinstance(state.scene, scenes.Raid) and self.offers.legal("lead"):
            toggle = (
                "Captain: leading" if self.leading else "Captain: in the rear",
                self._shift_place,
            )
        self.controls.arrange(area, self.offers.menu(self.looking, self.mark, self.leading), toggle)

    def _shift_aim(self) -> None:
        self.mark = 1 - self.mark

    def _shift_place(self) -> None:
        self.leading = not self.leading

    def _arrange_panel(self, ui: Layout, page: Column) -> None:
        state = self.shown
        panel.heading(self.controls, page, self.journal.day)
        panel.ship(self.controls, page)
        self.arrange_tools(ui, page.take_last(55, gap=3))
        cells = split(page.take_last(38, gap=4), 1.25, 0.8, 1.25, 0.7, gap=4)
        for (title, book), cell in zip(_BOOKS.items(), cells, strict=True):
            due = book == "captain" and self.offers.legal("train")
            ui.button(
                cell, title, partial(self.turn_to, book), colour=RED if due else WOOD, size=19
            )
        box = page.take(72, gap=2)
        if self.hint:
            box, button = split(box, 3, 1)
            ui.button(
                button.inflate(0, -14),
                "Do it",
                self.ask_hint,
                self.app.key_note(Command.HINT),
                size=19,
            )
        if state.ending:
            ui.button(box.inflate(-100, -24), "The epilogue", self.to_the_ending, colour=RED)
        else:
            log.advise(ui, box, self._advice(), any_length=True)
        ui.rule(page.take(8, gap=2))
        self.controls.tip_rooms = [ui.pixels(page.rest), ui.pixels(page.rest.union(box))]
        panel.log(ui, page.rest, self.journal.lines)

    def _advice(self) -> log.Advice:
        if self.remark:
            return log.Advice(self.remark, True)
        if self.session.pilot and (instead := self.session.pilot.advice(self)):
            return log.Advice(instead)
        if self.hint:
            return log.Advice(f"The mate says: {labels.spoken(self.shown, self.hint)}")
        if self.animating:
            return log.Advice("Click to skip ahead.")
        if not self.session.human_to_act:
            return log.Advice(f"The {self.session.name(0).lower()} has the helm.")
        if self.looking == SURRENDER:
            return log.Advice(
                "Click the card to offer that bribe. With wealth to spare, a dial sets it."
            )
        return advice.advise(self.shown, on_chart=self.looking == CHART)

    def _rename(self) -> None:
        def keep(name: str) -> None:
            self.match.client = self.match.client | {"captain": name}
            self._changed()

        self.app.open(Rename(self.app, "Name your captain", self.captain_name, keep))

    def obey(self, given: Input) -> None:
        """The choices are hidden during an animation, so a press then only skips it."""
        blind = given.command is Command.CONFIRM or (
            given.command is Command.CLICK and not self.button_at(given.pixel)
        )
        if self.animating and blind:
            self.skip()
        else:
            super().obey(given)

    def command(self, given: Input) -> None:
        if given.command in SCROLLS and self.folio.page:
            self.folio.turn(SCROLLS[given.command])
            self.refresh()
        elif given.command is Command.PUT_DOWN:
            self.turn_to("")
        else:
            super().command(given)

    def cancel(self) -> None:
        if self.folio.page or self.looking == SURRENDER:
            self.turn_to("" if self.folio.page else CHART)
        else:
            self.pause()

    def step(self) -> None:
        self.stage.step()
        self.overlay.step()
        if self._tidings and not self.animating:
            line = self._tidings.pop(0)
            if self.session.humans:
                self.app.open(Notice(self.app, line.heading, line.words))
                return
        super().step()

    def draw(self, screen: Surface, blend: float) -> None:
        on_top = self.app.scene is self
        pointer = (
            self.buttons[self.focus].rect.center if self.focus is not None else self.app.pointer
        )
        pointer = pointer if on_top else (-1, -1)
        screen.set_clip(self.stage.area)
        self.stage.draw(
            screen,
            self.app.swell,
            blend,
            (-1, -1) if self.folio.page or self.animating else pointer,
        )
        screen.set_clip(None)
        layers = [partial(super().draw, screen, blend)]
        if on_top:  # over an open page, but under a notice or a card
            overlay = partial(
                self.overlay.draw, screen, self.stage.area, self.stage.unit, self.stage.words_from
            )
            layers.insert(bool(self.folio.page), overlay)
        for layer in layers:
            layer()
        self.draw_pilot(screen)
        self.controls.draw_over(screen, pointer, self.hint)
