"""Choosing a saved game."""

from functools import partial

from game.client import shelf
from game.client.loop import App
from game.client.replay.viewer import to_replay
from game.client.screens.browser import Browser, Row
from game.client.screens.routes import to_saved_game


class Load(Browser):
    def __init__(self, app: App) -> None:
        def row(game: shelf.Shelved) -> Row:
            load = partial(to_saved_game, app, game)
            replay = partial(to_saved_game, app, game, to_replay)
            return Row(game.name, game.details, load, game.paths, game.when, replay)

        rows = [partial(row, game) for game in shelf.games()]
        super().__init__(app, "game", rows, ("Newer", "Older"))
