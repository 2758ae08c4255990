"""Puts the window's parts together, runs them, and closes them."""

import gc
import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from game.client.app.app import App
from game.client.app.window import Window
from game.client.base.errors import NoWindow
from game.client.dialogs.notice import Notice
from game.client.modes.table import MODE_SPECS
from game.client.navigation import AppNavigator
from game.client.play.crash_recovery import rescue
from game.client.session import settings
from game.client.session.bot_runner import BotRunner, ProcessBotRunner
from game.client.session.session import Session
from game.core.errors import FileError
from game.core.match import AnyMatch

_CRASH_LOOP = 1.0  # seconds within which a second crash ends the program
_WHAT_NEXT = (
    "Correct the file and start again, or change any setting to begin a new file."
    " The old one is then kept beside it."
)

logger = logging.getLogger(__name__)
# Closing the terminal sends SIGHUP, or SIGBREAK on Windows.
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM", "SIGBREAK")]


def create_app(window: Window, chosen: settings.Settings, bot_runner: BotRunner) -> App:
    return App(window, chosen, bot_runner, MODE_SPECS, AppNavigator)


def launch(
    match: AnyMatch | None,
    holders: list[str] | None,
    *,
    replay: bool = False,
    file: Path | None = None,
) -> None:
    settings_error = None
    try:
        chosen = settings.load()
    except FileError as error:
        chosen, settings_error = settings.Settings(), error
    window, worker, as_found = Window(last=chosen.window), ProcessBotRunner(), replace(chosen)
    app = create_app(window, chosen, worker)

    def begin() -> None:
        if match and replay:
            app.nav.title()  # to come back to, and to show a notice over
            app.nav.replay(Session.of(match))
        elif match:
            app.nav.play(Session.of(match, holders, chosen.names))
        else:
            app.nav.title()
            if file:
                app.nav.open_file(file)
        if settings_error:
            app.open(Notice(app, "Using the usual settings", f"{settings_error}\n\n{_WHAT_NEXT}"))

    with _quitting_on_signals(app):
        try:
            _run_with_crash_recovery(app, begin)
        finally:
            if unsaved := app.save_before_leaving():
                logger.warning("the game was not saved. %s", unsaved)
            worker.close()
            chosen.window = window.new_size or chosen.window
            window.close()  # the rest of pygame stays up, since fonts and pictures are cached
            if chosen != as_found:
                _save_settings(chosen)


@contextmanager
def _quitting_on_signals(app: App) -> Iterator[None]:
    """Make a request to stop end the loop after this frame, so that the game is saved."""
    not_ignored = (each for each in _STOP_SIGNALS if signal.getsignal(each) != signal.SIG_IGN)
    before = {each: signal.signal(each, lambda *_: app.quit()) for each in not_ignored}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler or signal.SIG_DFL)  # None is a handler of SDL's own


def _run_with_crash_recovery(app: App, begin: Callable[[], None]) -> None:
    """Run the loop.

    After an unexpected error, go on from the title screen unless that fails too.
    """

    def report_crash() -> None:
        app.nav.title()
        app.open(Notice(app, "Something went wrong", words))

    while True:
        began = app.time
        try:
            begin()
            gc.freeze()  # `cli.play` turns collection off while all this is loaded
            gc.enable()
            app.run()
        except Exception as error:
            words = rescue(app, error)
            if begin is report_crash and app.time - began < _CRASH_LOOP:
                raise NoWindow(f"something went wrong. {words}") from None
            logger.error("something went wrong. %s", words)
            begin = report_crash
        else:
            return


def _save_settings(chosen: settings.Settings) -> None:
    try:
        settings.save(chosen)
    except FileError as error:
        logger.warning("%s", error)
