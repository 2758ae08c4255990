"""Shows the bots' turns briskly while a player waits. `bot_turns` groups and animates them."""

from collections.abc import Callable, Sequence

from game.client.app.app import App
from game.client.audio import PlaySound
from game.client.base.clock import Script, over
from game.client.board.camera import middle
from game.client.board.camera_controller import Zoom
from game.client.closeup.fight import Fight
from game.client.modes.naval import bot_turns
from game.client.modes.naval.bot_turns import BotTurn
from game.client.modes.naval.scene import NavalScene
from game.client.modes.naval.sea_view import S
from game.client.modes.naval.ship_animations import ShipAnimator
from game.client.modes.naval.ship_controller import ShipInputController
from game.client.play.camera_scene import Focus
from game.client.play.scene import QueuedAnimation
from game.client.session.session import Session
from game.core import rules
from game.core.events import Event
from game.core.grid import Grid
from game.rules.naval.actions import Action, Verb
from game.rules.naval.sea import Sea


class BriskScene(NavalScene[S, rules.Action]):
    bot_pause = 0.0

    def __init__(
        self,
        app: App,
        session: Session,
        ship_controller: Callable[[Sea], ShipInputController] = ShipInputController,
        animator: Callable[[Grid, PlaySound], ShipAnimator] = ShipAnimator,
    ) -> None:
        super().__init__(app, session, ship_controller, animator)
        self._closed_in: tuple[int, int] | None = None  # the bot's turn that the camera last framed
        self._saw_close_up = False  # since a player's last turn

    def sync_to_view(self) -> None:
        self._saw_close_up &= self._brisk
        super().sync_to_view()

    def update(self) -> None:
        self._lose_mast_unasked()
        attacker = self.animator.attacker
        super().update()
        if self.animator.attacker != attacker:  # her card goes beside her dice
            self.refresh()

    @property
    def bots_lead(self) -> int:
        return bot_turns.LEAD if self.session.humans else 0

    @property
    def _brisk(self) -> bool:
        """Return whether a bot's turn is on show, with a player waiting for it to end."""
        humans, (seat, round_) = self.session.humans, self._turn
        return bool(humans) and seat not in humans and round_ > 0

    def bot_turn(self, events: Sequence[Event]) -> BotTurn[S]:
        return BotTurn(events, self.shown, self.session.humans)

    def animate(self, queued: QueuedAnimation) -> Script:
        if self._brisk:
            for _ in over(bot_turns.GATHERING):
                deciding = self.match.to_act is not None and not self.session.human_to_act
                if self.skipping or not deciding or self._group_length():
                    break
                yield
            queued = self.merge_queued(self._group_length() or len(self.queued))
        yield from super().animate(queued)

    def _group_length(self) -> int | None:
        read = self.app.modes[self.match.mode].fight

        def stands_alone(queued: QueuedAnimation, before: Sea) -> bool:
            if queued.after.ending:
                return True
            fight = read and read(queued.events, before, queued.after, self.seat_name)
            return bool(fight and self._gets_close_up(fight))

        return bot_turns.group_length(self.queued, self.shown, stands_alone)

    def animate_events(self, queued: QueuedAnimation, *, aftermath_only: bool) -> Script:
        humans = self.session.humans
        to_a_bot = bool(humans) and queued.after.turn.seat not in humans and self._turn[1] > 0
        self.animator.brisk = (self._brisk or to_a_bot) and not queued.after.ending
        if self.animator.brisk and not aftermath_only:
            self._dice_held = True
            return self.bot_turn(queued.events).animate(self.animator)
        return super().animate_events(queued, aftermath_only=aftermath_only)

    def action_focus(self, events: Sequence[Event]) -> Focus:
        """In a bot's turn, widen the focus to all that sail or fight. Nothing waits for it."""
        focus = super().action_focus(events)
        if not (self._brisk and focus.places):
            return focus
        close, self._closed_in = self._closed_in != self._turn, self._turn
        turn = self.bot_turn(events)
        places = (middle(square) for event in events for square in turn.squares(event))
        return Focus([*focus.places, *places], Zoom.CLOSE if close else Zoom.SAME)

    def _gets_close_up(self, fight: Fight) -> bool:
        """Return whether a bot's fight is seen from close by. Usually one is, between two turns."""
        setting, humans = self.app.settings.close_ups, self.session.humans
        if setting != "important":
            return setting != "never"
        bots = self.match.players - len(humans)
        return not self._saw_close_up and bot_turns.earns_close_up(fight, humans, bots)

    def close_up_speed(self, fight: Fight) -> float | None:
        if not self._brisk or fight.ends_game or self.app.settings.close_ups != "important":
            return super().close_up_speed(fight)
        due = self._gets_close_up(fight)
        self._saw_close_up |= due
        return bot_turns.CLOSE_UP_SPEED if due else None

    def _lose_mast_unasked(self) -> None:
        """Answer for a player who is spared that choice, so that the bot need not wait for it."""
        asked = self._brisk and self.animating and self.session.human_to_act
        if asked and not self.app.settings.choose_masts:
            first = self.match.legal()[0]
            if isinstance(first, Action) and first.verb is Verb.LOSE:
                self.play(first)
