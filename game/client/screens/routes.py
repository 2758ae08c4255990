"""The ways between screens that lead to each other."""

from game.client.catalogue import listings
from game.client.loop import App
from game.client.screens.notice import Notice
from game.client.session import Session
from game.client.shelf import Shelved
from game.core.errors import FileError


def to_title(app: App) -> None:
    from game.client.screens.title import Title

    app.go(Title(app))


def to_game(app: App, session: Session) -> None:
    app.go(listings()[session.match.mode].scene(app, session))


def to_saved_game(app: App, game: Shelved) -> None:
    if isinstance(game.content, FileError):
        app.open(Notice(app, "That game cannot be opened", str(game.content)))
    else:
        to_game(app, game.content)
