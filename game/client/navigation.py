"""Moves between screens. Scenes call this through the `Navigator` protocol, as `app.nav`.

Screens are imported as they are opened, so that the title waits for none of them.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game import api
from game.api import maps
from game.api.modes import MODES
from game.client.app.app import App
from game.client.app.play_controller import PlayController
from game.client.dialogs.notice import Notice
from game.client.menus.load import Load
from game.client.menus.title import Title
from game.client.modes.table import TITLE_MENU
from game.client.session import voyages
from game.client.session.save_slots import SaveSlot
from game.client.session.session import Session
from game.core.errors import FileError, ReplayError

logger = logging.getLogger(__name__)


class UnsavedWarning(Notice):
    """Asks whether to leave a game that could not be saved."""


class AppNavigator:
    def __init__(self, app: App) -> None:
        self._app = app

    def title(self) -> None:
        self._leave(self._show_title)

    def new_game(self, mode: str, *, over_title: bool = False) -> None:
        if over_title:
            self._leave(partial(self._show_new_game, mode))
        else:
            self._open_new_game(mode, None)

    def load_menu(self) -> None:
        self._app.open(Load(self._app))

    def play(self, session: Session, controller: PlayController[Any] | None = None) -> None:
        self._leave(partial(self._show_game, session, controller))

    def replay(self, session: Session) -> None:
        """Show the replay. Closing it comes back to the present scenes, so nothing is lost yet."""
        from game.client.replay.controller import ReplayController

        app = self._app
        if own := app.modes[session.match.mode].replay:
            own(app, session)
            return
        try:
            controller = ReplayController(app, session)
            watched = controller.opening()
        except ReplayError as error:
            words = f"It was played under other rules, and goes another way at {error}."
            app.open(Notice(app, "This game cannot be replayed", words))
        else:
            app.save_before_leaving()
            self._show_game(watched, controller)

    def campaigns(self) -> None:
        from game.client.campaign import flow

        flow.choose_campaign(self._app)

    def resume_voyage(self, campaign: Path) -> None:
        from game.client.campaign import flow

        flow.open_campaign(self._app, campaign, resume=True)

    def brief(self, session: Session) -> None:
        from game.client.campaign import flow

        flow.brief(self._app, session)

    def mission_exits(self, session: Session) -> dict[str, Callable[[], object]]:
        from game.client.campaign import flow

        return flow.mission_exits(self._app, session)

    def debrief(self, session: Session) -> None:
        from game.client.campaign import flow

        flow.debrief(self._app, session)

    def open_save(self, slot: SaveSlot, how: Callable[[Session], None]) -> None:
        app = self._app
        if isinstance(slot.content, FileError):
            app.open(Notice(app, "That game cannot be opened", str(slot.content)))
            return
        how(slot.content)
        if slot.newest_copy_error:
            words = f"This is the autosave before it.\n{slot.newest_copy_error}"
            app.open(Notice(app, "The latest autosave cannot be opened", words))

    def open_file(self, path: Path) -> None:
        from game import campaign
        from game.client.campaign import flow

        try:
            if campaign.is_campaign(path):
                self._leave(partial(flow.open_campaign, self._app, path))
            elif not maps.is_map(path):
                self.play(Session.of(api.load(path)))
            elif (board := maps.read(path)).mode not in MODES:
                raise FileError(path, maps.unknown_mode(board))
            elif MODES[board.mode].is_mission(board):
                flow.play_alone(self._app, board, path)
            else:
                self._leave(partial(self._show_new_game, board.mode, path))
        except FileError as error:
            self._app.open(Notice(self._app, "That file cannot be opened", str(error)))

    def quit(self) -> None:
        self._leave(self._app.quit, "Quit anyway")

    def _leave(self, go_on: Callable[[], None], anyway: str = "Leave anyway") -> None:
        """Save the game in hand and call `go_on`. If the save fails, ask the player first."""
        app = self._app
        if app.scenes and isinstance(app.scene, UnsavedWarning):
            app.close(app.scene)
        if error := app.save_before_leaving():
            words = f"{error}\nIf you leave now, all play since the last save is lost."
            app.open(UnsavedWarning(app, "The game is not saved", words, (anyway, go_on)))
        else:
            go_on()

    def _show_title(self) -> None:
        self._app.go(Title(self._app, TITLE_MENU))

    def _show_new_game(self, mode: str, board: Path | None = None) -> None:
        self._show_title()
        self._open_new_game(mode, board)

    def _open_new_game(self, mode: str, board: Path | None) -> None:
        from game.client.menus.new_game import NewGame

        app, own = self._app, self._app.modes[mode].setup
        app.open(own(app, board) if own else NewGame(app, mode, board))

    def _show_game(self, session: Session, controller: PlayController[Any] | None) -> None:
        app, match = self._app, session.match
        if match.source and not (session.voyage or controller or session.data.practice):
            session.voyage = voyages.playing(match)
        try:
            app.show_progress("Mustering the ships", 0.2)
            scene: Any = app.modes[match.mode].scene(app, session)
            scene.controller = controller
            app.go(scene)
            to_brief = session.mission and not (session.briefed or controller or match.log)
            if to_brief and not match.source:
                self.brief(session)  # which lays the board out while it is being read
                return
            app.show_progress("Unrolling the chart", 0.45)
            scene.lay_out(app.window.screen.size)
            app.show_progress("Making sail", 0.8)
            if match.source:
                scene.validate_loaded_game()
                with suppress(ReplayError):  # undo says so, if it is ever asked for
                    match.after(max(0, len(match.log) - 1))  # an old save makes its checkpoints now
            if to_brief:
                self.brief(session)
        except Exception:
            if not (match.source and (mismatch := match.why_no_replay())):
                raise  # the file is sound, so the fault is ours
            # An edited log and one from other rules look alike, so neither is called damaged.
            logger.debug("%s could not be shown", match.source, exc_info=True)
            cause = f"cannot be shown: its log does not fit this version's rules, at {mismatch}"
            self._show_title()
            app.open(Notice(app, "That game cannot be opened", str(FileError(match.source, cause))))
