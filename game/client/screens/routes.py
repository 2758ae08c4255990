"""The ways between screens that lead to each other."""

from collections.abc import Callable
from pathlib import Path

from game import api
from game.api import maps
from game.api.modes import MODES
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
    match = session.match
    try:
        app.bide("Mustering the ships", 0.2)
        app.go(listings()[match.mode].scene(app, session))
        app.bide("Unrolling the chart", 0.45)
        app.scene.lay_out(app.window.screen.size)
        app.bide("Making sail", 0.8)
        if match.source:
            app.scene.rehearse()
    except Exception:
        if not (match.source and (mismatch := match.why_no_replay())):
            raise  # the fault is ours, and not the file's
        error = FileError(match.source, f"is damaged: its log does not fit the game, at {mismatch}")
        to_title(app)
        app.open(Notice(app, "That game cannot be opened", str(error)))


def to_saved_game(app: App, game: Shelved, way: Callable[[App, Session], None] = to_game) -> None:
    if isinstance(game.content, FileError):
        app.open(Notice(app, "That game cannot be opened", str(game.content)))
    else:
        way(app, game.content)
        if game.passed_over:
            words = f"This is the autosave before it.\n{game.passed_over}"
            app.open(Notice(app, "The latest autosave cannot be opened", words))


def to_file(app: App, path: Path) -> None:
    """A map or a save, dropped on the window."""
    from game.client.screens.new_game import NewGame

    try:
        if not maps.is_map(path):
            to_game(app, Session.of(api.load(path)))
        elif (board := maps.read(path)).mode in MODES:
            to_title(app)
            app.open(NewGame(app, board.mode, path))
        else:
            raise FileError(path, maps.unknown_mode(board))
    except FileError as error:
        app.open(Notice(app, "That file cannot be opened", str(error)))


def to_new_game(app: App, mode: str) -> None:
    from game.client.screens.new_game import NewGame

    to_title(app)
    app.open(NewGame(app, mode))
