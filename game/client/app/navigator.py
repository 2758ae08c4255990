"""Declares the ways between screens, so that no screen has to import another."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from game.client.app.play_controller import PlayController
from game.client.session.save_slots import SaveSlot
from game.client.session.session import Session


class Navigator(Protocol):
    """Scenes reach this as `app.nav`, and `navigation.py` implements it.

    Whatever leaves a game saves it first, and asks the player if that fails.
    """

    def title(self) -> None: ...

    def new_game(self, mode: str, *, over_title: bool = False) -> None:
        """Open the new-game screen, over the present scene or else over the title screen."""

    def load_menu(self) -> None: ...

    def play(self, session: Session, controller: PlayController[Any] | None = None) -> None: ...

    def replay(self, session: Session) -> None: ...

    def campaigns(self) -> None:
        """Open the only campaign, or else the list of them."""

    def resume_voyage(self, campaign: Path) -> None:
        """Go on with that campaign, in its mission if one is in progress."""

    def brief(self, session: Session) -> None:
        """Open the briefing of the mission that is on screen."""

    def mission_exits(self, session: Session) -> dict[str, Callable[[], object]]:
        """Return the ways to abandon the mission that is on screen, by their labels."""

    def debrief(self, session: Session) -> None:
        """Tell how a mission ended, and enter it in any voyage that it is part of."""

    def open_save(self, slot: SaveSlot, how: Callable[[Session], None]) -> None:
        """Pass the saved game to `play` or `replay`, or say why it cannot be opened."""

    def open_file(self, path: Path) -> None:
        """Open a map, a campaign or a save that was dropped on the window."""

    def quit(self) -> None: ...
