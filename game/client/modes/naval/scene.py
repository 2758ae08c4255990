"""Holds what Spanish Main and Empires of Sail share in play: orders, peeking and hurrying bots."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from game.client.app.app import App
from game.client.audio import Cue, PlaySound
from game.client.base import ship_pictures
from game.client.base.clock import Script
from game.client.base.input import Command, Input
from game.client.board.ship_sprite import ShipSprite
from game.client.missions import goals
from game.client.modes.naval import (
    advice,
    framing,
    info_bar,
    looks,
    marking,
    rolls,
    ship_card,
    threats,
    words,
)
from game.client.modes.naval.info_bar import InfoBar
from game.client.modes.naval.marking import Marks
from game.client.modes.naval.order_list import Offer, Orders, person_in
from game.client.modes.naval.sea_view import S, SeaView
from game.client.modes.naval.ship_animations import ShipAnimator
from game.client.modes.naval.ship_controller import Attack, Course, Intent, ShipInputController
from game.client.play.camera_scene import Focus
from game.client.play.scene import QueuedAnimation
from game.client.play.ship_controller import Refusal, Select
from game.client.play.ship_scene import ShipScene
from game.client.session.session import Session
from game.client.ui import banners
from game.client.ui.layout import Column, Layout, split
from game.client.ui.log import LogLine
from game.core import rules
from game.core.events import Event
from game.core.grid import Grid, Square
from game.rules.naval.actions import Action, Verb
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_MARKS_DELAY = 7  # steps after an animation
_KEY_VERBS = {Command.ROLL: Verb.MOVE, Command.DONE: Verb.DONE}
_GRACE = 0.4  # seconds after hurrying the bots in which a click is taken as more hurrying


def _preload_cards(sea: Sea) -> None:
    for ship in sea.ships:
        ship_pictures.preload_thumbnail(looks.card_picture(ship.seat, ship.card, ship.masts_lost))


class NavalScene(ShipScene[S, rules.Action]):
    def __init__(
        self,
        app: App,
        session: Session,
        ship_controller: Callable[[Sea], ShipInputController],
        animator: Callable[[Grid, PlaySound], ShipAnimator],
    ) -> None:
        super().__init__(app, session)
        self.animator: ShipAnimator = animator(self.match.board.grid, self.sound)
        self.ship_controller: ShipInputController = ship_controller(self.shown)
        self.view: SeaView[Any] | None = None
        self.marks = Marks()
        self.peeking = False
        self._info_box = FRect()
        self._dice_held = False  # the last roll stays on show until the player points elsewhere
        self._marks_delay = 0
        self._hurried_until = 0.0
        self._announced: tuple[int, int] | None = None  # the seat last called, and the round
        self._banner_until = 0.0
        self._own_coins: dict[int, tuple[int, ...]] = {}  # a human's coins, by ship
        _preload_cards(self.shown)

    def animate_events(self, queued: QueuedAnimation, *, aftermath_only: bool) -> Script:
        self._dice_held = True
        return self.animator.animate(queued.events, self.shown, aftermath_only=aftermath_only)

    def sprite_of(self, ship: Ship) -> ShipSprite:
        return self.animator.afloat[ship.id]

    def sprite_with_id(self, id: int) -> ShipSprite | None:
        return self.animator.afloat.get(id)

    def action_focus(self, events: Sequence[Event]) -> Focus:
        return framing.action_focus(self.shown, events)

    def choice_focus(self) -> Focus:
        return framing.choice_focus(self.ship_controller)

    def sync_to_view(self) -> None:
        self.animator.sync(self.shown)
        self.peeking &= self.shown.turn.seat == self.ship_controller.sea.turn.seat
        if self.animating:
            return
        if progress := cast(Any, self.shown).mission:
            self.ship_controller.prizes = goals.prizes(self.match.board, progress)
            self.ship_controller.destinations = {
                id: Course(zone, "the marked waters")
                for id, zone in goals.destinations(self.match.board, progress).items()
            }
        legal = self.match.legal() if self.awaiting_human else []
        self.ship_controller.take(
            self.shown, [action for action in legal if isinstance(action, Action)]
        )
        self._announce_next_player()
        self._own_coins = {
            ship.id: ship.coins
            for seat in self.session.humans
            for ship in self.match.view(seat).fleet(seat)
        }

    @property
    def _turn(self) -> tuple[int, int]:
        """Return the seat and the round, which each game counts for itself."""
        return self.shown.turn.seat, cast(Any, self.shown).round

    def _announce_next_player(self) -> None:
        """Start the banner if several share the screen, so that nobody plays another's turn."""
        turn = self._turn
        due = self.awaiting_human and turn[0] == self.match.to_act and turn != self._announced
        if due and len(self.session.humans) > 1:
            self._announced, self._banner_until = turn, self.app.time + banners.TURN_BANNER_SECONDS
            self.sound(Cue.BELL)

    def _draw_turn_banner(self, screen: Surface, view: SeaView[S]) -> None:
        seat, left = self.shown.turn.seat, self._banner_until - self.app.time
        still = not (self.camera_busy or self._marks_delay)  # or it would hop about
        if left > 0 and still and self._announced == self._turn and self.app.scene is self:
            call, colour = f"Over to {self.seat_name(seat)}", looks.LIVERIES[seat].colour
            area = Rect(view.camera.area)
            slips = [w.rect for w in self.widgets if w.backing and not w.rect.contains(area)]
            ships = view.labels.taken
            banners.draw_turn_banner(screen, area, call, colour, left, slips=slips, ships=ships)

    @property
    def auto_picks_mast(self) -> bool:
        return bool(self.ship_controller.offers(Verb.LOSE)) and not self.app.settings.choose_masts

    def play(self, action: rules.Action | Action | str) -> None:
        self.ship_controller.take(self.shown, [])
        super().play(cast(rules.Action, action))
        _preload_cards(self.queued[-1].after)

    def skip(self) -> None:
        """Skip to the end of the whole gesture, so that the next click finds the ship at rest."""
        while self.animating:
            super().skip()
            if self.awaiting_human and (step := self.next_step()):
                self.play(step)

    def catch_up(self) -> None:
        self.animator.tray.roll = None
        super().catch_up()

    def next_step(self) -> rules.Action | Action | None:
        """Return the next action of the last gesture, if it has one."""
        return self.ship_controller.next_action()

    def undo(self) -> None:
        self.skip()
        self.ship_controller.forget()
        self.log_scroll = 0
        super().undo()

    def act_on(self, intent: Intent) -> None:
        self.remark, self.log_scroll = "", 0
        self.refresh()
        if isinstance(intent, Refusal):
            self.refuse(intent.reason)
        elif isinstance(intent, list):
            ship = self.ship_controller.selected
            assert ship
            self.app.open(Orders(self.app, ship.name, [self.offer(order) for order in intent]))
        elif action := self.ship_controller.start(intent):
            self.play(action)
        elif isinstance(intent, Select):
            self.sound(Cue.CLICK)
        elif not self.ship_controller.finish_if_idle():
            self.refuse("She can get no nearer with this die.")

    def request(self, intent: Intent) -> None:
        """Act on what the player has asked for. A game with standing orders overrides this."""
        self.act_on(intent)

    def offer(self, action: Action | Attack) -> Offer:
        if isinstance(action, Attack):
            odds = advice.describe_charge(self.ship_controller, action)
            label = advice.charge_label(self.shown, action)
            return Offer(label, odds, partial(self.request, action))
        label, meaning = words.label(self.shown, action), words.meaning(self.shown, action)
        return Offer(
            label, meaning, partial(self.act_on, action), person=person_in(self.shown, action)
        )

    def point(self, square: Square | None, *, by_keys: bool = False) -> None:
        if square != self.pointed:
            self.remark = ""
        super().point(square, by_keys=by_keys)

    @property
    def others_playing(self) -> bool:
        """Return whether bots are to act, or the screen has yet to catch up with a new turn."""
        behind = self.animating and self.shown.turn.seat != self.match.to_act
        return self.match.to_act is not None and (behind or not self.session.human_to_act)

    def handle_input(self, given: Input) -> None:
        """Take a click during the bots' turns as hurrying them, and never as an order."""
        on_chart = given.command is Command.CLICK and self.square_at(given.pixel)
        enter = given.command is Command.CONFIRM and self.focus is None
        eager = on_chart or enter or given.command in (*_KEY_VERBS, Command.END_TURN)
        if eager and (self.others_playing or self.app.time < self._hurried_until):
            if self.others_playing and self.session.humans:
                self._hurried_until = self.app.time + _GRACE
            self.skip()
        else:
            super().handle_input(given)

    def command(self, given: Input) -> None:
        if given.command is not Command.POINT and (self.peeking or given.command is Command.PEEK):
            self.peeking = given.command is Command.PEEK
            self.refresh()
        if given.command in _KEY_VERBS:
            for action in self.ship_controller.offers(_KEY_VERBS[given.command]):
                self.request(action)
        elif given.command is Command.END_TURN:
            self.press(next((button for button in self.buttons if button.id == "end-turn"), None))
        before = self.pointed
        super().command(given)
        self._dice_held &= self.animating or self.pointed == before

    def dispatch_input(self, given: Input) -> None:
        if given.command not in (Command.POINT, Command.RELEASE):
            self._banner_until = 0
        super().dispatch_input(given)

    def update(self) -> None:
        self._marks_delay = _MARKS_DELAY if self.animating else max(0, self._marks_delay - 1)
        if self.app.time < self._hurried_until and self.others_playing:
            self._hurried_until = self.app.time + _GRACE
            self.skip()
        super().update()

    def draw(self, screen: Surface, blend: float) -> None:
        # The pointer still rests on whatever was just fired at, and asks for nothing more.
        marks = self.marks._replace(covered=(), danger=()) if self._dice_held else self.marks
        if self._marks_delay:  # a forced action may yet follow, and they would only flicker
            marks = Marks()
        assert self.view
        self.view.draw(screen, self.shown, self.animator, marks, self.app.ambient_time, blend)
        self._draw_turn_banner(screen, self.view)
        super().draw(screen, blend)
        self.animator.tray.draw(screen)
        self.draw_dragged_ship(screen)
        if self.thinking and not self.animating and self.awaiting_human:
            self.draw_thinking(screen)
        self.draw_controller(screen)

    def known(self, ship: Ship) -> Ship:
        """Return the ship with her coins face up, if whoever is looking may see them."""
        humans, coins = self.session.humans, self._own_coins.get(ship.id, ())
        peeking = self.peeking and self.awaiting_human and self.match.to_act == ship.seat
        if (humans == [ship.seat] or peeking) and len(coins) == len(ship.coins):
            return replace(ship, coins=coins)
        return ship

    def build_tools(self, ui: Layout, box: FRect) -> None:
        if len(self.session.humans) > 1:
            peek, box = split(box, 1, 4.6, gap=3)
            ui.button(
                peek,
                "Peek",
                partial(setattr, self, "peeking", True),
                self.app.key_note(Command.PEEK),
                size=20,
            )
        super().build_tools(ui, box)

    def build_board(self, ui: Layout) -> FRect:
        ui.make_room(1160, 630)  # for dice beside a ship's card, and six players on the panel
        return super().build_board(ui)

    def build_controller_bar(self, ui: Layout, area: FRect) -> FRect:
        """Also set aside the room for `build_info_bar`, between the board and that bar."""
        rest = Column(super().build_controller_bar(ui, area))
        self._info_box = rest.take_last(info_bar.HEIGHT)
        return rest.rest

    def about_owner(self, ship: Ship) -> str:
        """Return the end of the second line of a ship's card."""
        return self.seat_name(ship.seat)

    def build_info_bar(
        self, ui: Layout, ship: Ship | None, place: tuple[str, Sequence[LogLine]] | None = None
    ) -> None:
        """Build the bar for the ship or place that is pointed at, or else the ship that acts."""
        bar, sea = InfoBar(ui, self._info_box, self.animator.tray), self.shown
        if self.animating:
            first, attacker = getattr(self.animating_event, "ship", -1), self.animator.attacker
            ship, place = sea.afloat.get(first if attacker is None else attacker), None
        featured = ship or (None if place else self.ship_controller.selected)
        if featured:
            plight = words.plight(sea, featured).capitalize()
            bar.show_ship(self.known(featured), self.about_owner(featured), plight)
        elif place:
            bar.show_place(place[0], place[1])
        else:
            bar.show_prompt("Point at a ship or a place to read about it.")

        held = self.animating or (
            self._dice_held
            and self.animator.tray.roll
            and ship == sea.on.get(self.pointed or Square(-1, -1))
        )
        attacks = (
            a
            for a in self.ship_controller.offers()
            if ship and a.target == ship.square and not a.detail
            if not self.ship_controller.is_prize(a.target)
        )
        if not held and (odds := next(filter(None, (rolls.odds(sea, a) for a in attacks)), None)):
            bar.show_odds(odds)
        elif not held and (danger := self.danger_wordings(if_any=bool(place))):
            bar.show_notes(*danger)
        elif not held and place and not ship:
            bar.show_notes(" ".join(line.words for line in place[1][2:]))
        elif featured and ((ship and not held) or not (self.animating or self.animator.tray.roll)):
            bar.show_notes(*ship_card.note_wordings(self.known(featured)))
        else:
            bar.show_dice()

    def danger_wordings(self, *, if_any: bool) -> list[str]:
        """Return what next turn threatens, for the square or enemy that is pointed at.

        With `if_any`, a safe square has no wording, so that a place's own notes are shown.
        """
        controller, sea = self.ship_controller, self.shown
        if not ((ship := controller.selected) and self.pointed):
            return []
        pointed = sea.on.get(self.pointed)
        if pointed and sea.hostile(ship.seat, pointed.seat):
            line = threats.describe_enemy(ship, pointed, controller.threats.at(ship, ship.square))
        elif end := marking.destination(controller, self.pointed):
            found = controller.threats.at(ship, end)
            if if_any and not (found or pointed):
                return []
            line = threats.describe(ship, end, found)
        else:
            return []
        if not pointed:
            return [line]
        first = line.partition("\n")[0]
        if sea.hostile(ship.seat, pointed.seat) and controller.threats.posed_by(pointed, ship):
            first += f"\n{threats.LEGEND}"
        return [
            f"{first}\n{notes}".strip() for notes in ship_card.note_wordings(self.known(pointed))
        ]
