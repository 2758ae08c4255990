"""A screen: it lays itself out, obeys commands, steps and draws."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.client.commands import ARROWS, Command, Input
from game.client.settings import SCALES
from game.client.sound import Cue, Setting
from game.client.ui.layout import Layout
from game.client.ui.widgets import Button, FairCopy, Widget

if TYPE_CHECKING:
    from game.client.loop import App
    from game.client.ui.text_field import TextField

_FOCUS_STEPS = {Command.NEXT: 1, Command.PREVIOUS: -1}


class Scene(ABC):
    opaque = True
    setting = Setting()
    wants_a_key = False  # any key at all, even one that the loop would keep for itself

    def __init__(self, app: "App") -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.tips: list[tuple[Rect, str]] = []
        self.unit, self._fresh = 1.0, True
        self._fair_copy: FairCopy | None = None
        self.field: TextField | None = None
        self.focus: int | None = None  # an index into `buttons`, once the keyboard is used
        self._laid_out_for: tuple[tuple[int, int], float] | None = None

    @abstractmethod
    def arrange(self, ui: Layout) -> None:
        """Adds the widgets. Buttons take the focus in the order they are added."""

    @property
    def busy(self) -> bool:
        """Whether something is moving that deserves the full frame rate."""
        return False

    @property
    def least_height(self) -> int:
        return 720

    @property
    def buttons(self) -> list[Button]:
        return [widget for widget in self.widgets if isinstance(widget, Button)]

    @property
    def explained(self) -> list[Rect]:
        """All that says more when it is pointed at."""
        return [rect for rect, _ in self.tips]

    def tip_at(self, pixel: tuple[int, int]) -> str:
        return next((words for rect, words in reversed(self.tips) if rect.collidepoint(pixel)), "")

    def refresh(self) -> None:
        """Something that it shows has changed."""
        self._laid_out_for = None

    def lay_out(self, size: tuple[int, int]) -> None:
        wanted = size, SCALES[self.app.settings.scale]
        if wanted != self._laid_out_for:
            ui = Layout(*wanted, self.least_height)
            self.unit, self._fresh = ui.unit, True
            self.arrange(ui)
            self.widgets, self.tips, self._laid_out_for = ui.widgets, ui.tips, wanted
            if self.focus is not None and self.focus >= len(self.buttons):
                self.focus = None

    def rehearse(self) -> None:
        """Works out all that it may show of a loaded game, so that a flaw is found at once."""
        self.lay_out(self.app.window.screen.size)
        self.refresh()

    def receive(self, given: Input) -> None:
        """From the loop."""
        self.obey(given)

    def obey(self, given: Input) -> None:
        match given.command:
            case Command.CLICK:
                self.focus = None
                self.press(self.button_at(given.pixel))
            case Command.CONFIRM if self.focus is not None:
                self.press(self.buttons[self.focus])
            case Command.CONFIRM:
                self.confirm()
            case Command.CANCEL:
                self.cancel()
            case command if command in _FOCUS_STEPS:
                self._move_focus(_FOCUS_STEPS[command])
            case command if command in ARROWS:
                self._move_focus_towards(ARROWS[command])

    def confirm(self) -> None:
        """Enter, with no button in focus."""
        self._move_focus(1)

    def cancel(self) -> None:
        """Escape."""
        self.focus = None

    def step(self) -> None:
        """A sixtieth of a second passes while it is on top."""
        return

    def enter(self) -> None:
        """It has been gone to, perhaps not for the first time."""
        self.refresh()

    def leave(self) -> None:
        """It is being closed, perhaps for good."""
        return

    def draw(self, screen: Surface, blend: float) -> None:
        """`blend` is how far this picture is from the last step to the next."""
        on_top = self.app.scene is self
        pointed = self.button_at(self.app.pointer) if on_top else None
        if self._fair_copy and self._fair_copy.holds(self.widgets, pointed):
            self._fair_copy.draw(screen)
        else:
            for widget in self.widgets:
                widget.draw(screen, lit=widget is pointed)
            # Not in the frame that laid it out, which has had enough to do.
            self._fair_copy = None if self._fresh else FairCopy(screen, self.widgets, pointed)
            self._fresh = False
        if on_top and self.focus is not None:
            self.buttons[self.focus].draw_focus(screen)

    def button_at(self, pixel: tuple[int, int]) -> Button | None:
        under = (b for b in reversed(self.buttons) if b.press and b.rect.collidepoint(pixel))
        return next(under, None)

    def press(self, button: Button | None) -> None:
        if button and button.press:
            self.app.speaker.play(Cue.CLICK)
            button.press()
            self.refresh()

    def _move_focus(self, step: int) -> None:
        live = [index for index, button in enumerate(self.buttons) if button.press]
        if self.focus in live:
            self.focus = live[(live.index(self.focus) + step) % len(live)]
        elif live:
            self.focus = live[0 if step > 0 else -1]

    def _move_focus_towards(self, way: tuple[int, int]) -> None:
        """To the nearest button that lies wholly that way, or else on in the usual order."""
        east, north = way
        gaps: dict[int, float] = {}
        if self.focus is not None:
            here = self.buttons[self.focus].rect
            for index, button in enumerate(self.buttons):
                dx, dy = button.rect.centerx - here.centerx, here.centery - button.rect.centery
                in_row = abs(dy) < here.height / 2
                if button.press and dx * east + dy * north > 0 and in_row == bool(east):
                    gaps[index] = abs(dx) + 4 * abs(dy)
        if gaps:
            self.focus = min(gaps, key=gaps.__getitem__)
        else:
            self._move_focus(east - north)


class Dialog(Scene):
    """Lies over the screen it was opened from, which is dimmed and waits."""

    opaque = False

    def cancel(self) -> None:
        self.app.close(self)

    def draw(self, screen: Surface, blend: float) -> None:
        screen.fill((120, 122, 140), special_flags=pygame.BLEND_RGB_MULT)
        super().draw(screen, blend)
