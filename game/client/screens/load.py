"""Choosing a saved game."""

from functools import partial

from game.client import shelf
from game.client.loop import App
from game.client.screens.browser import Browser, Row
from game.client.screens.routes import to_saved_game


class Load(Browser):
    def __init__(self, app: App) -> None:
        def row(game: shelf.Shelved) -> Row:
            load = partial(to_saved_game, app, game)
            return Row(game.name, game.details, load, game.path, game.when)

        rows = [partial(row, game) for game in shelf.games()]
        super().__init__(app, "game", rows, ("Newer", "Older"))
