"""Tells the player that their own bot has failed or is slow, and offers its seat to another."""

import logging
from functools import partial
from typing import Protocol

from game.api.external_bots import BotError
from game.bots.base import LEVELS
from game.client.app.app import App
from game.client.app.scene import GuardedDialog
from game.client.play.crash_recovery import write_log
from game.client.session.bot_runner import SlowBot
from game.client.session.session import HUMAN
from game.client.ui.layout import Layout, split
from game.client.ui.style import BLUE, FADED, Face
from game.core.wording import plain_text, sentence

logger = logging.getLogger(__name__)


class BotHost(Protocol):
    """Describes a scene that asks bots for their moves."""

    app: App

    def hand_over(self, seat: int, holder: str) -> None: ...

    def drop_bot_request(self) -> None:
        """Forget the question that is open, so that it is asked anew."""

    def pause(self) -> None: ...


def answer(host: BotHost, seat: int) -> str | None:
    """Return the notation that was asked for, or None. Open the dialog if the bot is in trouble."""
    try:
        notation: str | None = host.app.bot_runner.answer()
    except BotError as error:
        logger.warning("%s%s", error.details, error)
        host.app.open(BotTrouble(host, seat, error))
        return None
    return notation


class BotTrouble(GuardedDialog):
    def __init__(self, host: BotHost, seat: int, error: BotError) -> None:
        super().__init__(host.app)
        self._host, self._seat, self._slow = host, seat, isinstance(error, SlowBot)
        self.words = sentence(plain_text(error).rstrip("."))
        self._log = write_log(f"{error.details}{error}\n") if error.details else ""

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(760, 400 + 56 * bool(self._log)))
        ui.heading(page, "A bot is slow to answer" if self._slow else "A bot has stopped")
        menu, again = split(page.take_last(50, gap=22).inflate(-200, 0), 1, 1, gap=16)
        seats = split(page.take_last(44, gap=4), *[1] * (1 + len(LEVELS)), gap=6)
        ui.text(page.take_last(32, gap=8), "To play on, give its seat to another", 21, Face.ITALIC)
        if self._log:
            ui.text(page.take_last(52, gap=4), self._log, 18, colour=FADED, any_length=True)
        ui.text(page.rest, self.words, 21, any_length=True)
        for holder, cell in zip((HUMAN, *LEVELS), seats, strict=True):
            ui.button(cell, holder.capitalize(), partial(self._hand_over, holder), size=20)
        ui.button(menu, "Menu", self.cancel)
        ui.button(again, "Keep waiting" if self._slow else "Try again", self.confirm, colour=BLUE)

    def confirm(self) -> None:
        self.app.close(self)
        if not self._slow:
            self._host.drop_bot_request()

    def cancel(self) -> None:
        self.confirm()
        self._host.pause()

    def _hand_over(self, holder: str) -> None:
        self.app.close(self)
        self._host.hand_over(self._seat, holder)
