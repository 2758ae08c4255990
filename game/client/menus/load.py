"""Lists the saved games, to load, replay or delete."""

from functools import partial

from game.campaign import Voyage
from game.client.app.app import App
from game.client.dialogs.browser import Browser, Row
from game.client.session import save_slots, voyages
from game.core.errors import FileError
from game.core.wording import counted


def describe(app: App, slot: save_slots.SaveSlot) -> str:
    """Return the board, the players and the progress of a saved game, in one line."""
    if isinstance(slot.content, FileError):
        return "This file cannot be opened"
    match = slot.content.match
    players = " v ".join(slot.content.name(seat) for seat in range(match.players))
    progress = "finished" if match.result else app.modes[match.mode].progress(match.view(None))
    return f"{match.board.title} · {players} · {progress}"


def describe_voyage(voyage: Voyage) -> str:
    where = "at sea" if voyage.under_way else "in port"
    return f"{voyage.campaign.title} · {where} · {counted(voyages.stars(voyage), 'star')}"


class Load(Browser):
    def __init__(self, app: App) -> None:
        def row(game: save_slots.SaveSlot) -> Row:
            load = partial(app.nav.open_save, game, app.nav.play)
            replay = partial(app.nav.open_save, game, app.nav.replay)
            return Row(game.name, describe(app, game), load, game.paths, game.when, replay)

        rows = [partial(row, game) for game in save_slots.games()]
        super().__init__(app, "game", rows, ("Newer", "Older"))
