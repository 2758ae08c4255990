"""Shows the menu over a game in progress."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.dialogs import seats
from game.client.dialogs.dice_history import DiceHistory
from game.client.dialogs.guide import Guide
from game.client.dialogs.save import Save
from game.client.dialogs.settings_menu import SettingsMenu
from game.client.session import save_slots
from game.client.session.session import Session
from game.client.ui.layout import Layout, split
from game.client.ui.style import FADED, RED, Face

_HELP_IN_A_VOYAGE = (
    "With a bot in your seat, or a friend in your rival's, a win earns only one star."
)


class Pause(Dialog):
    def __init__(
        self, app: App, session: Session, hand_over: Callable[[int, str], None] | None
    ) -> None:
        """Create the menu. A lesson, puzzle or replay has no `hand_over`, and is not autosaved."""
        super().__init__(app)
        self.session = session
        self.hand_over = hand_over

    def build_ui(self, ui: Layout) -> None:
        app, session, mode = self.app, self.session, self.session.match.mode
        spec = app.modes[mode]
        height, gap = seats.row_height(mode, spec), 12 if session.match.players <= 4 else 6
        rows = 94 - gap + session.match.players * (height + gap)
        page = ui.sheet(ui.centred(760, 314 + rows * bool(self.hand_over)))
        dice = {"Dice": lambda: app.open(DiceHistory(app, session))}
        guide = partial(Guide, app, mode, session.match.options, mission=bool(session.mission))
        briefing = {"Briefing": partial(app.nav.brief, session)}
        new_game = {"New game": partial(app.nav.new_game, mode)}
        ui.heading(page, "Paused")
        self._build_first_row(ui, page.take(56, gap=10))
        rows_of_buttons: tuple[dict[str, Callable[[], object]], ...] = (
            {
                "Save": self._save,
                "Load": app.nav.load_menu,
                "How to play": lambda: app.open(guide()),
                "Settings": lambda: app.open(SettingsMenu(app)),
            },
            {
                **(briefing if session.mission and self.hand_over else new_game),
                "Replay": partial(app.nav.replay, session),
                **(dice if spec.throws else {}),
                "Title screen": app.nav.title,
                "Quit": app.nav.quit,
            },
        )
        for row in rows_of_buttons:
            cells = split(page.take(48, gap=10), *[1] * len(row), gap=10)
            for (label, press), cell in zip(row.items(), cells, strict=True):
                ui.button(cell, label, press)
        if not self.hand_over:
            return
        status = page.take(30, gap=6)
        if session.autosave_error:
            ui.text(status, "Autosaving has failed. It will be tried again.", 19, Face.BOLD, RED)
            ui.tip(status, str(session.autosave_error))
        else:
            ui.text(status, "The game is autosaved as you play.", 19, Face.ITALIC, FADED)
        ui.rule(page.take(10, gap=6))
        words = _HELP_IN_A_VOYAGE if session.voyage else "Hand a side to a friend or a bot"
        ui.text(page.take(34, gap=10), words, 21, Face.ITALIC)
        for seat in range(session.match.players):
            box = page.take(height, gap)
            seats.seat_row(
                ui, box, mode, spec, seat, session.holder(seat), partial(self.hand_over, seat)
            )

    def _build_first_row(self, ui: Layout, row: FRect) -> None:
        """Add Resume, and beside it the ways out of a mission that is going badly."""
        in_mission = self.session.mission and self.hand_over
        exits = self.app.nav.mission_exits(self.session) if in_mission else {}
        resume, *cells = split(row, 2, *[1] * len(exits), gap=10)
        ui.button(resume, "Resume", self.cancel, colour=RED, size=26)
        for (label, press), cell in zip(exits.items(), cells, strict=True):
            ui.button(cell, label, press)

    def _save(self) -> None:
        name, keep = save_slots.suggested_name(self.session), partial(save_slots.save, self.session)
        self.app.open(Save(self.app, "game", name, keep))

    def confirm(self) -> None:
        self.cancel()
