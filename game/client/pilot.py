"""A pilot comes aboard a game to teach it, set a puzzle in it or replay it."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, TypeAlias

from pygame import FRect, Surface

from game.client.commands import Input
from game.client.ui.layout import Layout

if TYPE_CHECKING:
    from game.client.play_scene import PlayScene

Table: TypeAlias = "PlayScene[Any, Any]"


class Pilot(ABC):
    """He has a strip under the chart. His game is neither autosaved nor entered in the logbook."""

    height = 116
    watching = False  # nobody plays, and nobody's secrets are shown

    @abstractmethod
    def arrange(self, table: Table, ui: Layout, strip: FRect) -> None: ...

    @abstractmethod
    def step(self, table: Table) -> None:
        """Between animations. He moves for every seat that no person holds."""

    def advice(self, table: Table) -> str:
        """In place of the panel's own."""
        return ""

    def nudge(self, table: Table) -> bool:
        """A hint is asked for. Whether he has given one of his own."""
        return False

    def obey(self, table: Table, given: Input) -> bool:
        """Whether it was meant for him."""
        return False

    def draw(self, table: Table, screen: Surface) -> None:
        return
