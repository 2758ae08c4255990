"""What the games of the sea share in play: the helm, the ships, peeking, and hurrying bots."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from game.api.modes import MODES
from game.client.chart_scene import ChartScene
from game.client.clock import Script
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.naval import deckplate, looks, words
from game.client.naval.helm import Helm, Refusal, Select, Wish
from game.client.naval.marking import Marks
from game.client.naval.orders import Offer, Orders
from game.client.naval.sea_view import SeaView
from game.client.naval.squadrons import Squadrons
from game.client.play_scene import Beat
from game.client.session import Session
from game.client.sound import Cue
from game.client.ui import banners
from game.client.ui.layout import Layout, split
from game.core import rules
from game.core.grid import Square
from game.rules.naval.actions import Action, Verb
from game.rules.naval.scribe import S
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_GRACE = 0.4  # seconds after hurrying the bots in which a click is taken as more hurrying


class NavalScene(ChartScene[S, rules.Action]):
    def __init__(
        self,
        app: App,
        session: Session,
        helm: Callable[[Sea], Helm],
        fleets: Callable[[Callable[[Cue], None]], Squadrons],
    ) -> None:
        super().__init__(app, session)
        self.fleets = fleets(self.sound)
        self.helm = helm(self.shown)
        self.view: SeaView[Any] | None = None
        self.marks = Marks()
        self.peeking = False
        self._hurried_until = 0.0
        self._heralded: tuple[int, int] | None = None  # the seat last called, and the round
        self._herald_until = 0.0
        self._herald_shuns: list[Rect] = []  # the ships, as they lay when the chart was still
        self._secrets: dict[int, tuple[int, ...]] = {}  # a human's coins, by ship

    def perform(self, beat: Beat) -> Script:
        return self.fleets.perform(beat.events, self.shown)

    def settle(self) -> None:
        self.fleets.muster(self.shown)
        self.peeking &= self.shown.turn.seat == self.helm.sea.turn.seat
        if self.animating:
            return
        legal = self.match.legal() if self.awaiting_human else []
        self.helm.take(self.shown, [action for action in legal if isinstance(action, Action)])
        self._call_next_player()
        self._secrets = {
            ship.id: ship.coins
            for seat in self.session.humans
            for ship in self.match.view(seat).fleet(seat)
        }

    @property
    def _turn(self) -> tuple[int, int]:
        """The seat and the round, which each game counts for itself."""
        return self.shown.turn.seat, cast(Any, self.shown).round

    def _call_next_player(self) -> None:
        """Where several share the screen, so that nobody plays on in another's turn."""
        turn = self._turn
        due = self.awaiting_human and turn[0] == self.match.to_act and turn != self._heralded
        if due and len(self.session.humans) > 1:
            self._heralded, self._herald_until = turn, self.app.time + banners.HERALD_SECONDS

    @property
    def gliding(self) -> bool:
        """Whether the chart is on its way to some place."""
        return False

    def _draw_herald(self, screen: Surface, view: SeaView[S]) -> None:
        seat, left = self.shown.turn.seat, self._herald_until - self.app.time
        if left > 0 and self._heralded == self._turn and self.app.scene is self:
            call, colour = f"Over to {self.seat_name(seat)}", looks.LIVERIES[seat].colour
            area = Rect(view.camera.area)
            slips = [w.rect for w in self.widgets if w.backing and not w.rect.contains(area)]
            if not self.gliding:  # or it would hop about
                self._herald_shuns = view.room_of_ships(self.shown)
            ships = self._herald_shuns
            banners.draw_herald(screen, area, call, colour, left, slips=slips, ships=ships)

    @property
    def spared_a_choice(self) -> bool:
        return bool(self.helm.offers(Verb.LOSE)) and not self.app.settings.choose_masts

    @property
    def painted(self) -> bool:
        return bool(self.view and self.view.sharp)

    def play(self, action: rules.Action | Action | str) -> None:
        self.helm.take(self.shown, [])
        super().play(cast(rules.Action, action))

    def skip(self) -> None:
        """To the end of the gesture too, so that the next click finds the ship where it expects."""
        while self.animating:
            super().skip()
            self.fleets.effects.particles.clear()  # or all that was skipped would go off at once
            if self.awaiting_human and (step := self.next_step()):
                self.play(step)

    def next_step(self) -> rules.Action | Action | None:
        """Of the last gesture, if it has more."""
        return self.helm.carry_on()

    def undo(self) -> None:
        self.skip()
        self.helm.forget()
        self.log_back = 0
        super().undo()

    def wish(self, wish: Wish) -> None:
        self.remark, self.log_back = "", 0
        self.refresh()
        if isinstance(wish, Refusal):
            self.refuse(wish.reason)
        elif isinstance(wish, list):
            assert wish[0].ship
            name = self.shown.on[wish[0].ship].name
            self.app.open(Orders(self.app, name, [self.offer(action) for action in wish]))
        elif action := self.helm.grant(wish):
            self.play(action)
        elif isinstance(wish, Select):
            self.sound(Cue.CLICK)
        else:
            self.refuse("She can get no nearer with this die.")

    def offer(self, action: Action) -> Offer:
        label, meaning = words.label(self.shown, action), words.meaning(self.shown, action)
        return Offer(label, meaning, partial(self.wish, action))

    def point(self, square: Square | None, *, by_keys: bool = False) -> None:
        if square != self.pointed:
            self.remark = ""
        super().point(square, by_keys=by_keys)

    @property
    def others_playing(self) -> bool:
        """Bots are to act, or the screen has yet to catch up with a new turn."""
        behind = self.animating and self.shown.turn.seat != self.match.to_act
        return self.match.to_act is not None and (behind or not self.session.human_to_act)

    def obey(self, given: Input) -> None:
        """A click that was meant to hurry others must not send a ship away, as rolls are final."""
        on_chart = given.command is Command.CLICK and self.square_at(given.pixel)
        eager = on_chart or (given.command is Command.CONFIRM and self.focus is None)
        if eager and (self.others_playing or self.app.time < self._hurried_until):
            if self.others_playing and self.session.humans:
                self._hurried_until = self.app.time + _GRACE
            self.skip()
        else:
            super().obey(given)

    def command(self, given: Input) -> None:
        if given.command is not Command.POINT and (self.peeking or given.command is Command.PEEK):
            self.peeking = given.command is Command.PEEK
            self.refresh()
        super().command(given)

    def receive(self, given: Input) -> None:
        if given.command not in (Command.POINT, Command.RELEASE):
            self._herald_until = 0
        super().receive(given)

    def step(self) -> None:
        self.fleets.step()
        if self.app.time < self._hurried_until and self.others_playing:
            self._hurried_until = self.app.time + _GRACE
            self.skip()
        super().step()

    def draw(self, screen: Surface, blend: float) -> None:
        assert self.view
        self.view.draw(screen, self.shown, self.fleets, self.marks, self.app.swell, blend)
        self._draw_herald(screen, self.view)
        super().draw(screen, blend)
        if self.thinking and not self.animating and self.awaiting_human:
            self.draw_thinking(screen)
        self.draw_pilot(screen)

    def known(self, ship: Ship) -> Ship:
        """With her coins face up, if whoever is looking may see them."""
        humans, coins = self.session.humans, self._secrets.get(ship.id, ())
        peeking = self.peeking and self.awaiting_human and self.match.to_act == ship.seat
        if (humans == [ship.seat] or peeking) and len(coins) == len(ship.coins):
            return replace(ship, coins=coins)
        return ship

    def seat_name(self, seat: int) -> str:
        return f"{MODES[self.match.mode].seat_names[seat]} ({self.session.name(seat)})"

    def arrange_tools(self, ui: Layout, box: FRect) -> None:
        if len(self.session.humans) > 1:
            peek, box = split(box, 1, 4.6, gap=3)
            ui.button(
                peek,
                "Peek",
                partial(setattr, self, "peeking", True),
                self.app.key_note(Command.PEEK),
                size=20,
            )
        super().arrange_tools(ui, box)

    def arrange_card(self, ui: Layout, sea: FRect, ship: Ship) -> None:
        """In the corner of that area which is farthest from her."""
        if self.camera and not self.animating:
            x, y = (along / ui.unit for along in self.camera.rect(ship.square).center)
            corner = "top" if y > sea.centery else "bottom"
            corner += "left" if x > sea.centerx else "right"
            plight = words.plight(self.shown, ship).capitalize()
            deckplate.whole(ui, sea, corner, self.known(ship), self.seat_name(ship.seat), plight)
