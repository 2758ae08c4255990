"""Puts the window's parts together, and takes them apart again."""

import sys
from collections.abc import Callable

from msgspec.structs import replace

from game.client import NoWindow, settings
from game.client.loop import App
from game.client.replay.viewer import to_replay
from game.client.rescue import rescue
from game.client.screens.notice import Notice
from game.client.screens.routes import to_game, to_title
from game.client.session import Session
from game.client.sound import Speaker
from game.client.thinker import Worker
from game.client.window import Window
from game.core.errors import FileError
from game.core.match import AnyMatch

_STEADY = 1.0  # seconds


def launch(match: AnyMatch | None, holders: list[str] | None, *, replay: bool = False) -> None:
    complaint = None
    try:
        chosen = settings.load()
    except FileError as error:
        chosen, complaint = settings.Settings(), error
    window, worker, as_found = Window(last=chosen.window), Worker(), replace(chosen)
    app = App(window, chosen, Speaker(chosen), worker)

    def begin() -> None:
        if match and replay:
            to_title(app)  # to come back to, and to show a notice over
            to_replay(app, Session.of(match))
        elif match:
            to_game(app, Session.of(match, holders, chosen.names))
        else:
            to_title(app)
        if complaint:
            app.open(Notice(app, "Using the usual settings", str(complaint)))

    try:
        _keep_afloat(app, begin)
    finally:
        for scene in app.scenes:
            scene.leave()
        worker.close()
        chosen.window = window.new_size or chosen.window
        window.close()  # the rest of pygame stays up, since fonts and pictures are cached
        if chosen != as_found:
            _keep(chosen)


def _keep_afloat(app: App, begin: Callable[[], None]) -> None:
    """After an unexpected error it goes on from the title screen, unless that fails as well."""

    def apologise() -> None:
        to_title(app)
        app.open(Notice(app, "Something went wrong", words))

    while True:
        began = app.time
        try:
            begin()
            app.run()
        except Exception as error:
            words = rescue(app, error)
            if begin is apologise and app.time - began < _STEADY:
                raise NoWindow(f"something went wrong. {words}") from None
            print(f"fourwinds: something went wrong. {words}", file=sys.stderr)
            begin = apologise
        else:
            return


def _keep(chosen: settings.Settings) -> None:
    try:
        settings.keep(chosen)
    except FileError as error:
        print(f"fourwinds: {error}", file=sys.stderr)
