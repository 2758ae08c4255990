"""Lists the saved games, to load, replay or delete."""

from functools import partial
from typing import TYPE_CHECKING

from game.client.app.app import App
from game.client.dialogs.browser import Browser, Row
from game.client.session import save_slots, voyages
from game.client.ui.layout import Layout
from game.core.errors import FileError
from game.core.wording import counted

if TYPE_CHECKING:
    from game.campaign import Voyage

_BYTES_AT_ONCE = 40_000  # of saves, which load in about one frame


def describe(app: App, slot: save_slots.SaveSlot) -> str:
    """Return the board, the players and the progress of a saved game, in one line."""
    if isinstance(slot.content, FileError):
        return "This file cannot be opened"
    match = slot.content.match
    players = " v ".join(slot.content.name(seat) for seat in range(match.players))
    progress = "finished" if match.result else app.modes[match.mode].progress(match.view(None))
    return f"{match.board.title} · {players} · {progress}"


def describe_voyage(voyage: "Voyage") -> str:
    where = "at sea" if voyage.under_way else "in port"
    return f"{voyage.campaign.title} · {where} · {counted(voyages.stars(voyage), 'star')}"


class Load(Browser):
    """Opens at once, and fills in its rows a few saves at a time."""

    def __init__(self, app: App) -> None:
        self._unread: list[save_slots.SaveSlot] = []  # of those on show
        self._allowance = _BYTES_AT_ONCE
        rows = [partial(self._row, game) for game in save_slots.games()]
        super().__init__(app, "game", rows, ("Newer", "Older"))

    def build_ui(self, ui: Layout) -> None:
        self._unread, self._allowance = [], _BYTES_AT_ONCE
        super().build_ui(ui)

    def update(self) -> None:
        if self._unread:
            _ = self._unread.pop(0).content
            self.refresh()

    def _row(self, game: save_slots.SaveSlot) -> Row:
        nav = self.app.nav
        load, replay = (partial(nav.open_save, game, how) for how in (nav.play, nav.replay))
        self._allowance -= 0 if game.is_read else game.size
        if game.is_read or self._allowance >= 0:
            return Row(game.name, describe(self.app, game), load, game.paths, game.when, replay)
        self._unread.append(game)
        return Row(game.path.name, "Reading…", load, game.paths, game.when, replay)
