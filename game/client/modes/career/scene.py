"""Runs the screen of a career: a stage, the choices on it, and the panel beside it."""

from fnmatch import fnmatchcase
from functools import partial

from pygame import FRect, Rect, Surface

from game.client.app.app import App
from game.client.audio import Cue, Soundscape
from game.client.base.clock import Script, wait
from game.client.base.input import SCROLLS, Command, Input
from game.client.base.repeats import RepeatDetector
from game.client.board import camera_buttons
from game.client.board.camera import Camera
from game.client.board.camera_controller import Zoom
from game.client.dialogs.notice import Notice
from game.client.dialogs.save import Rename
from game.client.modes.career.helm_scene import HelmFight
from game.client.modes.career.input import questions, slips
from game.client.modes.career.input.controls import BAR, CARDS, Controls
from game.client.modes.career.input.menu import ASHORE, CHART, SURRENDER, Menu, Offers
from game.client.modes.career.input.standing_orders import StandingOrders
from game.client.modes.career.panels import (
    advice,
    epilogue,
    epilogue_text,
    labels,
    notice_sheet,
    page_view,
    panel,
    perk_offer,
    story_sheet,
)
from game.client.modes.career.panels.journal import Journal, Line
from game.client.modes.career.panels.notices import Notices
from game.client.modes.career.panels.page_view import PageView
from game.client.modes.career.view import mishaps, status_cards
from game.client.modes.career.view.chart import ChartStage
from game.client.modes.career.view.cues import cue_for
from game.client.modes.career.view.maps import MapStage
from game.client.modes.career.view.overlay import Overlay
from game.client.modes.career.view.selector import StageSelector
from game.client.modes.career.view.stage import Stage
from game.client.play.camera_scene import CameraScene, Focus
from game.client.play.scene import QueuedAnimation
from game.client.session.session import Session
from game.client.ui import log
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import GOLD, RED
from game.client.ui.widgets import Button
from game.core.events import Event
from game.rules.career.combat import helm
from game.rules.career.engine.actions import Action
from game.rules.career.model import decisions
from game.rules.career.model.events import Blew, Dawned, Rolled, Sailed
from game.rules.career.model.state import State

_PANEL_WIDTH = 366
_STILL_FIRING = 0.8  # seconds after a fight at the helm, in which a click is not a choice
_FIGHTS = (decisions.Fight, decisions.Boarding, decisions.Duel, decisions.Siege, decisions.Assault)


class CareerScene(CameraScene[State, Action]):
    soundscape = Soundscape.CAREER
    bot_pause = 0.5

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.repeats = RepeatDetector()
        self.guard = slips.SlipGuard(self.repeats)
        self.controls = Controls(self._choose, self.open_page)
        self.page_view = PageView(self.controls, self._rename)
        self.overlay = Overlay()
        self.journal = Journal(self.shown.options.opening, self.shown_events)
        self.looking = ASHORE  # while she is in port, at the place or at the chart
        self.orders = StandingOrders()
        self._stepped = False  # a replay has played on to here, and not jumped
        self._focus_id = ""  # of the button that gets the focus back after an animation
        self.stages = StageSelector(self.sound)
        self.notices = Notices(app, session, self.repeats, lambda: self.journal.day)
        self._map: MapStage | None = None  # the stage that the camera's input goes to
        self._laid_out_camera: Camera | None = None
        self.sync_to_view()

    @property
    def stage(self) -> Stage:
        return self.stages.stage

    @property
    def captain_name(self) -> str:
        return epilogue_text.captain_name(self.match)

    @property
    def painted(self) -> bool:
        return not isinstance(self.stage, MapStage) or self.stage.chart.sharp

    @property
    def busy(self) -> bool:
        return super().busy or self.overlay.busy

    @property
    def has_camera(self) -> bool:
        covered = self.page_view.page or isinstance(self.shown.scene, decisions.PerkOffer)
        return self._map is self.stage and not covered

    def choice_focus(self) -> Focus:
        return Focus(self._map.choice_places() if self._map else (), Zoom.PLAYERS)

    def sync_camera(self) -> None:
        """Lay the hotspots out again as the camera starts to move, and as it comes to rest."""
        camera = None if self.camera_busy else self.camera_controller.camera
        if camera != self._laid_out_camera and not self.animating:
            self._laid_out_camera = camera
            self.refresh()

    def find_widget_rect(self, name: str) -> Rect | None:
        """Return the rect of a button, or of a hotspot that is out of the camera's view."""
        hidden = self._map.out_of_view.items() if self._map and self.has_camera else ()
        matching = (rect for key, rect in hidden if fnmatchcase(f"#{key}", name))
        return super().find_widget_rect(name) or next(matching, None)

    @property
    def can_autosave(self) -> bool:
        events = (event for entry in self.match.log[-1:] for event in entry.events)
        return bool(self.shown.ending) or any(isinstance(event, Dawned) for event in events)

    @property
    def least_height(self) -> int:
        """Add the controller's bar to the height, since the pages need nearly all of it."""
        controller = self.controller
        return page_view.HEIGHT + controller.height + 4 if controller else super().least_height

    @property
    def tooltip_rects(self) -> list[Rect]:
        return [*super().tooltip_rects, *(rect for rect, _ in self.controls.tips)]

    def forced(self) -> Action | None:
        return self.orders.next(self.shown)

    def button_at(self, pixel: tuple[int, int]) -> Button | None:
        """Return the button at the pixel, or the hotspot of the place whose name is there."""
        return super().button_at(self._aimed(pixel))

    def _aimed(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return self._map.aimed_pixel(pixel) if self._map and self.has_camera else pixel

    def _take_the_helm(self) -> None:
        """Open the fight that the match is in. One that was saved part of the way opens paused."""
        source = self.controller and self.controller.source
        script = source.match.log if source else None
        fight = HelmFight(
            self.app, self.session, self._leave_the_helm, saved=not self.controller, script=script
        )
        self.app.open(fight)
        if fight.people and fight.battle.beat:
            fight.pause("The fight is as you left it.")

    def _leave_the_helm(self, aftermath: State, events: list[Event]) -> None:
        self.shown, self._stepped = aftermath, False
        self.sync_to_view()
        self._queue.append(QueuedAnimation(events, self.match.view(None)))
        self._ignores_input_until = self.app.time + _STILL_FIRING
        self._changed()

    def _choose(self, action: Action) -> None:
        if self.guard.allows(action):
            self.order(action)
        else:
            self.refuse(slips.WARNING)

    def ask_hint(self) -> None:
        """Ask for a hint, or follow the one that is showing."""
        if self.hint:
            self.order(self.hint)
        else:
            super().ask_hint()

    def order(self, action: Action) -> None:
        """Play the action, asking first if it cannot be taken back or looks like a slip."""
        if action.barred:
            self.refuse(action.barred)
        elif action.verb == "helm" and 1 in self.app.settings.assisted_aim:
            self.play(helm.ASSISTED)
        elif question := questions.before(self.shown, action):
            offer = (question.answer, partial(self.play, action))
            self.app.open(Notice(self.app, question.heading, question.words, offer, self.repeats))
        else:
            self.play(action)

    def play(self, action: Action | str) -> None:
        """Play the action, and keep the page open for as long as there is more to do on it."""
        if self.session.human_to_act and isinstance(action, Action):
            self.orders.note(self.shown, action)
        super().play(action)
        self._stepped = True
        self.overlay.clear()
        before, after = self.shown, self.match.view(None)
        moved_on = after.day != before.day or type(after.scene) is not type(before.scene)
        if self.looking == SURRENDER or after.docked_on != before.docked_on:
            self.looking = ASHORE
        if self.focus is not None and not self.page_view.page:
            # An index would fall on whichever button took that place.
            self._focus_id, self.focus = self.buttons[self.focus].id, None
        if moved_on:
            self.controls.amounts.clear()
        worth_seeing = isinstance(after.scene, decisions.Raid) or bool(after.stash) != bool(
            before.stash
        )
        if worth_seeing or (moved_on and self.page_view.page != "log"):
            self.page_view.open("")

    def open_page(self, page: str) -> None:
        if page in (CHART, ASHORE, SURRENDER):
            self.looking, page = page, ""
        self.sound(Cue.CARD)
        self.page_view.open("" if page == self.page_view.page else page)
        self.remark, self.focus = "", None
        self.overlay.clear()
        self.sync_to_view()

    def catch_up(self) -> None:
        self.notices.pending.clear()
        self.orders.forget()
        self._stepped = False
        self.overlay.clear()
        super().catch_up()
        self.journal = Journal(self.shown.options.opening, self.shown_events)
        if self.journal.besiegers is not self.stages.besiegers:
            self.sync_to_view()

    def offer_hint(self, action: Action) -> None:
        super().offer_hint(action)
        self.orders.mark = action.mark
        self.controls.set_dial(action)
        if self._map and action.verb in ("sail", "go", "lead") and action.what:
            self.camera_controller.frame([self._map.spot(action.what)])

    def ending(self) -> epilogue.Epilogue:
        return epilogue.Epilogue(self.app, self.session)

    def sync_to_view(self) -> None:
        state = self._told = self.shown  # `_told` keeps up with the events of an animation
        self.offers, self.journal.day = Offers(state), state.day
        self.orders.sync(self.offers)
        self.stages.besiegers = self.journal.besiegers
        self.stages.show(state, self.looking)
        self._attach_camera()
        self.refresh()

    def _attach_camera(self) -> None:
        """Take up the camera of a map that has come on show, at the player's own zoom."""
        stage = self.stage if isinstance(self.stage, MapStage) and self.stage.area else None
        if stage and stage is not self._map:
            self.camera_input.controller = stage.camera_controller
            self.camera_controller.frame([], Zoom.PLAYERS)
            self.camera_controller.finish()
        self._map = stage

    def animate(self, animation: QueuedAnimation) -> Script:
        if not self.skipping:
            self.stages.preload(animation.after, self.looking)
        for event in animation.events:
            if isinstance(event, Dawned):
                yield from self.notices.wait(lambda: self.skipping, self.overlay.clear)
            line = self.journal.write(event)
            self._told = mishaps.state_after(self._told, event)
            sailing = isinstance(event, Blew | Sailed) or (
                isinstance(event, Dawned) and not self._told.docked
            )
            if sailing and not isinstance(self.stage, ChartStage):
                yield from wait(0.5 * self.overlay.busy)
                self.stages.show_chart(self._told)
            elif isinstance(self.stage, ChartStage) and self._told.adrift_until is not None:
                self.stages.show_chart(self._told)
            self._attach_camera()
            if self._map:
                yield from self.follow(self._map.action_focus(event))
            if cue := cue_for(event):
                self.sound(cue)
            if isinstance(event, Rolled):
                yield from self.stage.lead_up_to(event)
                self.sound(Cue.DICE)
                yield from wait(self.overlay.show_roll(event))
            elif isinstance(event, Dawned):
                self.refresh()
                yield from wait(0.1 * self.shown.docked)
            elif line:
                self._announce(line)
            yield from self.stage.animate(event)

    def _announce(self, line: Line) -> None:
        if line.heading:
            self.notices.pending.append(line)
        elif line.weight != "plain":
            self.overlay.show_line(line)
        if line.weight == "grave":
            self.sound(Cue.BELL)
        self.refresh()

    def build_ui(self, ui: Layout) -> None:
        ui.make_room(1280, self.least_height)
        side = FRect(ui.window.width - _PANEL_WIDTH, 0, _PANEL_WIDTH, ui.window.height)
        area = self.build_controller_bar(ui, FRect(0, 0, side.left, side.height))
        self.stages.fit(ui.pixels(area), ui.unit)
        self._attach_camera()
        self.stage.aimed = self.orders.mark
        if self._map:
            self._cover_map(ui, area, self._map)
        self.controls.begin(ui, self._told if self.animating else self.shown)
        self.controls.enabled = self.awaiting_human
        if self.page_view.page:
            self.page_view.build(area, self.offers, self.journal, self.captain_name)
        elif not (
            self.animating or self.shown.ending or isinstance(self.shown.scene, decisions.Helm)
        ):
            self._build_decision(ui, area)
        self._build_panel(ui, ui.sheet(side, margin=(22, 16)))
        if self.has_camera:
            camera_buttons.build(ui, self._above_menu(area), self.camera_controller)
        if self._focus_id and not self.animating:
            ids = [each.id for each in ui.widgets if isinstance(each, Button)]
            self.focus = ids.index(self._focus_id) if self._focus_id in ids else None
            self._focus_id = ""

    def _menu(self) -> Menu:
        return self.offers.menu(self.looking, self.orders.mark, self.orders.leading)

    def _above_menu(self, area: FRect) -> FRect:
        cards = not self.animating and self._menu().cards
        return area.move_to(height=area.height - 5 - BAR - (CARDS if cards else 0))

    def _cover_map(self, ui: Layout, area: FRect, stage: MapStage) -> None:
        """Tell the camera what lies over its map: the menu, its own buttons and status cards."""
        free = self._above_menu(area)
        menu = FRect(free.bottomleft, (area.width, area.bottom - free.bottom))
        covers = (menu, camera_buttons.box_in(free), *self._status_card_boxes(area))
        self.camera_controller.covered = [*map(ui.pixels, covers), *stage.plates]
        stage.out_of_view = {}
        if self.app.scene is not self:
            self.camera_input.let_go()

    def _status_card_boxes(self, area: FRect) -> list[FRect]:
        card, inner = FRect(0, 0, status_cards.WIDTH, status_cards.HEIGHT), area.inflate(-16, -16)
        return [
            card.move_to(**{corner: getattr(inner, corner)}) for corner in self.stage.card_corners
        ]

    def _build_decision(self, ui: Layout, area: FRect) -> None:
        if not isinstance(self.shown.scene, decisions.Happening | decisions.PerkOffer):
            self._build_stage(ui, area)
        elif self.notices.unread:
            return  # one would lie across the other
        elif isinstance(self.shown.scene, decisions.Happening):
            story_sheet.build(self.controls, area, self.offers.of("choose"))
        else:
            perk_offer.build(self.controls, area, self.offers)

    def _build_stage(self, ui: Layout, area: FRect) -> None:
        state = self.shown
        notice = advice.scene_notice(state, surrendering=self.looking == SURRENDER)
        if notice and self.notices.unread:
            return  # one would lie across the other
        menu = self._menu()
        if notice:
            notice_sheet.build(ui, area, notice)
        else:
            for box in self._status_card_boxes(area):
                ui.tip(box, self.stage.legend)
            self.stage.build_hotspots(self.controls, self.offers, lead=self.orders.leading)
        self.controls.build_menu(
            area, menu, list(self.orders.toggles(self.offers, self._choose)), 10 * bool(notice)
        )

    def _build_panel(self, ui: Layout, page: Column) -> None:
        state = self.shown
        top = page.rest.top
        panel.build_heading(self.controls, page, self.journal.day)
        tops = (page.rest.top, top)
        panel.build_ship_status(self.controls, page)
        self.build_tools(ui, page.take_last(55, gap=3))
        panel.build_page_buttons(self.controls, page.take_last(38, gap=4), self.offers)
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
            ui.button(box.inflate(-100, -24), "The epilogue", self.ending_callback, colour=RED)
        else:
            log.build_advice(ui, box, self.advice(), any_length=True)
        ui.rule(page.take(8, gap=2))
        panel.build_log_and_tips(self.controls, page.rest, self.journal.lines, (box.top, *tops))

    def waiting_advice(self) -> log.Advice | None:
        if self.animating:
            return log.Advice("Click to skip ahead.")
        if not self.session.human_to_act:
            return log.Advice(f"{self.session.name(0)} has the helm.")
        return None

    def hint_advice(self, hint: Action) -> log.Advice:
        return log.Advice(f"The mate says: {labels.instruction(self.shown, hint)}")

    def turn_advice(self) -> log.Advice:
        if self.looking == SURRENDER:
            return log.Advice(
                "Click the card to offer that bribe. With wealth to spare, a dial sets it."
            )
        return advice.advice_for(self.shown, on_chart=self.looking == CHART)

    def _rename(self) -> None:
        def keep(name: str) -> None:
            self.match.client = self.match.client | {"captain": name}
            self._changed()

        self.app.open(Rename(self.app, "Name your captain", self.captain_name, keep))

    def dispatch_input(self, given: Input) -> None:
        self.repeats.note(given, self.unit)
        super().dispatch_input(given)

    def handle_input(self, given: Input) -> None:
        """Treat a press during an animation as a skip only, since the choices are then hidden."""
        unaimed = given.command is Command.CONFIRM or (
            given.command is Command.CLICK and not self.button_at(given.pixel)
        )
        if self.animating and unaimed:
            self.skip()
        else:
            super().handle_input(given)

    def command(self, given: Input) -> None:
        if given.command in SCROLLS and self.page_view.page:
            self.page_view.scroll(SCROLLS[given.command])
            self.refresh()
        elif given.command is Command.PUT_DOWN:
            self.open_page("")
        else:
            super().command(given)

    def cancel(self) -> None:
        if self.page_view.page or self.looking == SURRENDER:
            self.open_page("" if self.page_view.page else CHART)
        else:
            self.pause()

    def update(self) -> None:
        self.stages.update()
        self.overlay.update()
        if isinstance(self.shown.scene, _FIGHTS):  # however long the player thinks
            self.app.audio.raise_battle_music()
        if self.notices.pending and not self.animating:
            self.notices.open_next()
            if self.notices.showing:
                return
        watching = self.controller and self.controller.source and not self._stepped
        if isinstance(self.shown.scene, decisions.Helm) and not (self.animating or watching):
            self._take_the_helm()
        else:
            super().update()

    def draw(self, screen: Surface, blend: float) -> None:
        on_top = self.app.scene is self
        pointer = (
            self.buttons[self.focus].rect.center if self.focus is not None else self.app.pointer
        )
        pointer = self._aimed(pointer) if on_top else (-1, -1)
        screen.set_clip(self.stage.area)
        self.stage.draw(
            screen,
            self.app.ambient_time,
            blend,
            (-1, -1) if self.page_view.page or self.animating else pointer,
        )
        if visit := self.page_view.visit:
            if visit.window.width < self.stage.area.width - 2:
                visit.draw_surround(screen, self.stage.area)
            visit.draw(screen, self.app.ambient_time, speaking=not self.overlay.busy)
        screen.set_clip(None)
        layers = [partial(super().draw, screen, blend)]
        if on_top:  # over an open page, but under a notice or a card
            dice = self.animating or bool(self.page_view.page)  # or the choices would cut them off
            overlay = partial(self.overlay.draw, screen, self.stage, dice=dice)
            layers.insert(bool(self.page_view.page), overlay)
        for layer in layers:
            layer()
        self.draw_controller(screen)
        self.controls.draw_over(screen, pointer, self.hint)
        if self.guard.refusing and on_top:
            tag = status_cards.tag(slips.WARNING, round(19 * self.unit), GOLD)
            above = tag.get_rect(midbottom=pointer).move(0, -14 * self.unit)
            screen.blit(tag, above.clamp(self.stage.area))
