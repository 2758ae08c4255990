"""Shows the ending of a career, and the hall of fame that it is entered in."""

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.modes.career.panels import fame, starts
from game.client.modes.career.panels.epilogue_text import captain_name
from game.client.play.game_over.screen import Ending, Exit
from game.client.session.session import Session
from game.client.ui.layout import LEFT, RIGHT, Layout, split
from game.client.ui.style import FADED, INK, RED, Face
from game.core.errors import FileError
from game.core.wording import counted
from game.rules.career.model.state import State


class Epilogue(Ending):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        match = session.match
        state: State = match.view(None)
        assert state.ending and match.result
        self.new_starts: list[str] = []  # those that this career has unlocked
        famous, pardoned = state.options.famous, bool(match.result.winners)
        self.entry = fame.Name(
            match.seed,
            captain_name(match),
            state.options.length,
            famous.skulls if famous else 0,
            pardoned,
            state.ending.left if pardoned else state.wealth,
            match.result.reason,
            session.data.game_id,
        )

    def record(self) -> None:
        try:
            if self.session.humans and not self.session.data.practice:
                before = starts.unlocked(fame.names())
                fame.enter(self.entry, self.session)
                self.new_starts = [it for it in starts.unlocked(fame.names()) if it not in before]
                self.refresh()
        except FileError as error:
            self.error_text = f"It could not be entered in the hall of fame. {error}"
            self.refresh()

    def exits(self) -> list[Exit]:
        _, replay, _, leave = super().exits()
        return [
            Exit("Another career", self.confirm, "a new start is open" * bool(self.new_starts)),
            Exit("Hall of fame", lambda: self.app.open(HallOfFame(self.app, self.entry))),
            replay,
            Exit("Look back", self.cancel),
            leave,
        ]


class HallOfFame(Dialog):
    def __init__(self, app: App, newest: fame.Name | None = None) -> None:
        super().__init__(app)
        self.newest, self.names, self.empty_text = (
            newest,
            [],
            "Nobody yet. Finish a career yourself, well or badly.",
        )
        try:
            self.names = fame.names()[: fame.KEPT]
        except FileError as error:
            self.empty_text = str(error)

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1100, 640))
        ui.heading(page, "Hall of Fame")
        ui.button(page.take_last(48, gap=6).inflate(-840, 0), "Close", self.cancel)
        if not self.names:
            ui.text(page.rest, self.empty_text, 22, Face.ITALIC, any_length=True)
        for place, name in enumerate(self.names, 1):
            number, captain, fate, gold = split(page.take(45), 0.35, 3.4, 5.4, 1, gap=12)
            ui.tip(number, "The pardoned come first, and then the richest.")
            ui.tip(gold, "The gold left after the bribe, or all that an unpardoned captain had.")
            ink = RED if name == self.newest else INK if name.pardoned else FADED
            about = ", ".join([name.length, *[counted(name.skulls, "skull")] * bool(name.skulls)])
            ui.text(number, str(place), 22, Face.TITLE, ink, RIGHT)
            ui.text(captain, f"{name.captain} ({about})", 22, Face.BOLD, ink, LEFT, any_length=True)
            ui.text(fate, name.fate, 19, Face.ITALIC, ink, LEFT, any_length=True)
            ui.text(gold, f"{name.gold:,}", 22, Face.BOLD, ink, RIGHT, any_length=True)

    def confirm(self) -> None:
        self.cancel()
