"""Declares how a lesson, a puzzle or a replay takes charge of a game's screen."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from pygame import FRect, Rect, Surface

from game.client.base.input import Input
from game.client.session.session import Session
from game.client.ui.layout import Layout

SceneType = TypeVar("SceneType")


class PlayController(ABC, Generic[SceneType]):
    """Draws a control bar below the board, and moves for the seats that no person holds.

    A game that has a controller is not autosaved, and is not counted in the records.
    """

    height = 116  # of the bar
    source: Session | None = None  # in a replay, the whole game that is being shown

    @property
    def speed(self) -> int:
        """Return how many times as fast as usual the game is shown."""
        return 1

    @abstractmethod
    def build_ui(self, scene: SceneType, ui: Layout, bar: FRect) -> None: ...

    @abstractmethod
    def update(self, scene: SceneType) -> None:
        """Take the next step. The scene calls this between animations."""

    def advice(self, scene: SceneType) -> str:
        """Return a line to show in place of the game's own advice, or an empty string."""
        return ""

    def give_hint(self, scene: SceneType) -> bool:
        """Answer a request for a hint, or return False to leave it to the bot."""
        return False

    def handle_input(self, scene: SceneType, given: Input) -> bool:
        """Handle the command, or return False to leave it to the scene."""
        return False

    def highlights(self, scene: SceneType) -> list[Rect]:
        """Return what is ringed for the player to click, which the camera keeps in view."""
        return []

    def draw(self, scene: SceneType, screen: Surface) -> None:
        return

    def draw_over_dialog(self, scene: SceneType, screen: Surface) -> None:
        return
