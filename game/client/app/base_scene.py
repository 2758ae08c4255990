"""Declares what the frame loop needs of a screen. Screens extend `Scene`, which fills it in."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.client.audio import Soundscape
from game.client.base.helm_input import Steering
from game.client.base.input import Input
from game.client.session.session import Session
from game.core.errors import FileError

if TYPE_CHECKING:
    from game.client.ui.text_field import TextField  # slow to import


class BaseScene(ABC):
    opaque = True  # false if the scene below it shows through
    soundscape = Soundscape.TITLE
    wants_a_key = False  # it takes any key, even one that the loop would keep for itself
    unit = 1.0  # pixels to a design unit
    text_unit = 1.0  # the same for text, which can be enlarged on a screen that cannot
    field: "TextField | None" = None  # the text field that has the keyboard
    focus: int | None = None  # the index of the focused button, once the keyboard is used

    @property
    def busy(self) -> bool:
        """Return whether something is moving that deserves the full frame rate."""
        return False

    @property
    def speed(self) -> int:
        """Return how many times it is updated in each step of the loop."""
        return 1

    @property
    def steers(self) -> bool:
        """Return whether keys and gamepads go to `steer`, as a ship's controls."""
        return False

    @property
    def session_to_save(self) -> Session | None:
        """Return the game that is being played on it, if there is one."""
        return None

    @property
    @abstractmethod
    def tooltip_rects(self) -> list[Rect]:
        """Return every area that says more when it is pointed at."""

    @property
    def tooltip_avoid_rects(self) -> list[Rect]:
        """Return the areas that a tooltip should not cover."""
        return []

    @abstractmethod
    def tip_at(self, pixel: tuple[int, int]) -> str: ...

    @abstractmethod
    def refresh(self) -> None:
        """Mark the layout as stale, because something that it shows has changed."""

    @abstractmethod
    def lay_out(self, size: tuple[int, int]) -> None:
        """Build the widgets again if they are stale, or the window has changed size."""

    @abstractmethod
    def dispatch_input(self, given: Input) -> None:
        """Take a command from the loop."""

    @abstractmethod
    def draw(self, screen: Surface, blend: float) -> None:
        """Draw one frame, which is `blend` (0 to 1) of the way from the last step to the next."""

    def steer(self, given: Steering) -> bool:
        """Take a ship's control from the loop, or return False to have it sent as a command."""
        return False

    def draw_frame(self, screen: Surface, blend: float) -> None:
        """Draw the scene, and whatever covers it. The loop calls this."""
        self.draw(screen, blend)

    def draw_over_dialog(self, screen: Surface) -> None:
        """Draw whatever must show above a dialog that lies over this scene."""
        return

    def update(self) -> None:
        """Advance by one fixed step. Only the top scene is updated."""
        return

    def enter(self) -> None:
        """Prepare to be shown. `App.go` calls this each time it puts the scene on the stack."""
        self.refresh()

    def let_go(self) -> None:
        """Forget any drag or held key, because its release will go to another screen."""
        return

    def save_before_leaving(self) -> FileError | None:
        """Save whatever leaving would lose, and return the error if that fails."""
        return None

    def validate_loaded_game(self) -> None:
        """Work out all that may be shown of a loaded game, so that a flaw raises at once."""
        return
