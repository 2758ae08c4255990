"""Puts the window's parts together, and takes them apart again."""

import sys

import pygame
from msgspec.structs import replace

from game.client import settings
from game.client.loop import App
from game.client.replay.viewer import to_replay
from game.client.screens.notice import Notice
from game.client.screens.routes import to_game, to_title
from game.client.session import Session
from game.client.sound import Speaker
from game.client.thinker import Worker
from game.client.window import Window
from game.core.errors import FileError
from game.core.match import AnyMatch


def launch(match: AnyMatch | None, holders: list[str] | None, *, replay: bool = False) -> None:
    window, worker, complaint = Window(), Worker(), None
    try:
        chosen = settings.load()
    except FileError as error:
        chosen, complaint = settings.Settings(), error
    as_found = replace(chosen)
    app = App(window, chosen, Speaker(chosen), worker)
    try:
        if match and replay:
            to_replay(app, Session.of(match))
        elif match:
            to_game(app, Session.of(match, holders, chosen.names))
        else:
            to_title(app)
        if complaint:
            app.open(Notice(app, "Using the usual settings", str(complaint)))
        app.run()
    finally:
        for scene in app.scenes:
            scene.leave()
        worker.close()
        pygame.quit()
        if chosen != as_found:
            _keep(chosen)


def _keep(chosen: settings.Settings) -> None:
    try:
        settings.keep(chosen)
    except FileError as error:
        print(f"fourwinds: {error}", file=sys.stderr)
