"""Choosing a saved game."""

from functools import partial

from game.client import shelf
from game.client.commands import Command, Input
from game.client.loop import App
from game.client.scene import Dialog
from game.client.screens.notice import Notice
from game.client.screens.routes import to_saved_game
from game.client.ui.layout import Layout, split
from game.client.ui.style import FADED, Face
from game.core.errors import FileError

_ROWS = 6
_TURNS = {Command.SCROLL_UP: -1, Command.SCROLL_DOWN: 1}


class Load(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games = shelf.games()
        self.page = 0

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.games) // _ROWS))

    def arrange(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(780, 610))
        ui.heading(page, "Load a game")
        foot = page.take_last(48, gap=10)
        if not self.games:
            ui.text(page.rest, "No game has been saved yet.", 22, Face.ITALIC, FADED)
        for game in self.games[self.page * _ROWS :][:_ROWS]:
            row, bin_ = split(page.take(62, gap=8), 6, 1)
            load = partial(to_saved_game, self.app, game)
            ui.button(row, game.name, load, f"{game.when} · {game.details}", any_length=True)
            ui.button(bin_, "Delete", partial(self._ask_to_delete, game), size=18)

        newer, count, older, back = split(foot, 1, 1.2, 1, 1.4, gap=14)
        if self.pages > 1:
            ui.button(newer, "Newer", partial(self._turn, -1) if self.page else None)
            ui.text(count, f"Page {self.page + 1} of {self.pages}")
            ui.button(
                older, "Older", partial(self._turn, 1) if self.page < self.pages - 1 else None
            )
        ui.button(back, "Back", self.cancel)

    def obey(self, given: Input) -> None:
        if given.command in _TURNS:
            self._turn(_TURNS[given.command])
        else:
            super().obey(given)

    def _turn(self, step: int) -> None:
        self.page = min(max(self.page + step, 0), self.pages - 1)
        self.refresh()

    def _ask_to_delete(self, game: shelf.Shelved) -> None:
        words = f"“{game.name}”, saved {game.when}, will be gone for good."
        offer = ("Delete", partial(self._delete, game))
        self.app.open(Notice(self.app, "Delete this game?", words, offer))

    def _delete(self, game: shelf.Shelved) -> None:
        try:
            shelf.discard(game)
        except FileError as error:
            self.app.open(Notice(self.app, "It was not deleted", str(error)))
        else:
            self.games.remove(game)
            self._turn(0)
