"""The menu over a game in progress."""

from collections.abc import Callable
from functools import partial

from game.client import shelf
from game.client.catalogue import listings
from game.client.loop import App
from game.client.replay.viewer import to_replay
from game.client.scene import Dialog
from game.client.screens import seats
from game.client.screens.dice_history import DiceHistory
from game.client.screens.guide import Guide
from game.client.screens.load import Load
from game.client.screens.new_game import NewGame
from game.client.screens.preferences import Preferences
from game.client.screens.routes import to_title
from game.client.screens.save import Save
from game.client.session import Session
from game.client.ui.layout import Layout, split
from game.client.ui.style import FADED, RED, Face


class Pause(Dialog):
    def __init__(self, app: App, session: Session, hand_over: Callable[[int, str], None]) -> None:
        super().__init__(app)
        self.session = session
        self.hand_over = hand_over

    def arrange(self, ui: Layout) -> None:
        app, session, mode = self.app, self.session, self.session.match.mode
        height, gap = seats.row_height(mode), 12 if session.match.players <= 4 else 6
        rows = 94 - gap + session.match.players * (height + gap)
        page = ui.sheet(ui.centred(760, 314 + rows * (not session.pilot)))
        dice = {"Dice": lambda: app.open(DiceHistory(app, session))}
        ui.heading(page, "Paused")
        ui.button(page.take(56, gap=10), "Resume", self.cancel, colour=RED, size=26)
        rows_of_buttons: tuple[dict[str, Callable[[], object]], ...] = (
            {
                "Save": self._save,
                "Load": lambda: app.open(Load(app)),
                "How to play": lambda: app.open(Guide(app, mode, session.match.options)),
                "Settings": lambda: app.open(Preferences(app)),
            },
            {
                "New game": lambda: app.open(NewGame(app, mode)),
                "Replay": partial(to_replay, app, session),
                **(dice if listings()[mode].throws else {}),
                "Title screen": lambda: to_title(app),
                "Quit": app.quit,
            },
        )
        for row in rows_of_buttons:
            cells = split(page.take(48, gap=10), *[1] * len(row), gap=10)
            for (label, press), cell in zip(row.items(), cells, strict=True):
                ui.button(cell, label, press)
        if session.pilot:
            return
        ui.text(page.take(30, gap=6), "The game is autosaved as you play.", 19, Face.ITALIC, FADED)
        ui.rule(page.take(10, gap=6))
        ui.text(page.take(34, gap=10), "Hand a side to a friend or a bot", 21, Face.ITALIC)
        for seat in range(session.match.players):
            box = page.take(height, gap)
            seats.seat_row(ui, box, mode, seat, session.holder(seat), partial(self.hand_over, seat))

    def _save(self) -> None:
        name, keep = shelf.suggested_name(self.session), partial(shelf.save, self.session)
        self.app.open(Save(self.app, "game", name, keep))

    def confirm(self) -> None:
        self.cancel()
