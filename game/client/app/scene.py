"""Defines the base classes of screens and dialogs, which handle layout, focus and buttons."""

from abc import abstractmethod

import pygame
from pygame import Rect, Surface

from game.client.app.app import App
from game.client.app.base_scene import BaseScene
from game.client.audio import Cue
from game.client.base.input import ARROWS, Command, Input
from game.client.session.settings import SCALES
from game.client.ui.layout import Layout
from game.client.ui.widgets import Button, Widget, WidgetRenderCache

_FOCUS_STEPS = {Command.NEXT: 1, Command.PREVIOUS: -1}
_GUARD = 0.5  # seconds


class Scene(BaseScene):
    def __init__(self, app: App) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.tips: list[tuple[Rect, str]] = []
        self._just_laid_out = True
        self._render_cache: WidgetRenderCache | None = None
        self._laid_out_for: tuple[tuple[int, int], float] | None = None

    @abstractmethod
    def build_ui(self, ui: Layout) -> None:
        """Add the widgets. Buttons take the focus in the order in which they are added."""

    @property
    def least_height(self) -> int:
        return 720

    @property
    def buttons(self) -> list[Button]:
        return [widget for widget in self.widgets if isinstance(widget, Button)]

    @property
    def tooltip_rects(self) -> list[Rect]:
        return [rect for rect, _ in self.tips]

    def tip_at(self, pixel: tuple[int, int]) -> str:
        return next((words for rect, words in reversed(self.tips) if rect.collidepoint(pixel)), "")

    def refresh(self) -> None:
        self._laid_out_for = None

    def lay_out(self, size: tuple[int, int]) -> None:
        wanted = size, SCALES[self.app.settings.scale]
        if wanted != self._laid_out_for:
            ui = Layout(*wanted, self.least_height)
            self.build_ui(ui)
            self.unit, self.text_unit, self._just_laid_out = ui.unit, ui.text_unit, True
            self.widgets, self.tips, self._laid_out_for = ui.widgets, ui.tips, wanted
            if self.focus is not None and self.focus >= len(self.buttons):
                self.focus = None

    def validate_loaded_game(self) -> None:
        self.lay_out(self.app.window.screen.size)
        self.refresh()

    def dispatch_input(self, given: Input) -> None:
        self.handle_input(given)

    def handle_input(self, given: Input) -> None:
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
        """Handle Enter when no button has the focus."""
        self._move_focus(1)

    def cancel(self) -> None:
        """Handle Escape."""
        self.focus = None

    def draw(self, screen: Surface, blend: float) -> None:
        on_top = self.app.scene is self
        pointed = self.button_at(self.app.pointer) if on_top else None
        if self._render_cache and self._render_cache.holds(self.widgets, pointed):
            self._render_cache.draw(screen)
        else:
            for widget in self.widgets:
                widget.draw(screen, lit=widget is pointed)
            # Not in the frame that laid it out, which has had enough to do.
            self._render_cache = (
                None if self._just_laid_out else WidgetRenderCache(screen, self.widgets, pointed)
            )
            self._just_laid_out = False
        if on_top and self.focus is not None:
            self.buttons[self.focus].draw_focus(screen)

    def button_at(self, pixel: tuple[int, int]) -> Button | None:
        under = (b for b in reversed(self.buttons) if b.press and b.rect.collidepoint(pixel))
        return next(under, None)

    def press(self, button: Button | None) -> None:
        if button and button.press:
            self.app.audio.play(Cue.CLICK)
            button.press()
            self.refresh()

    def _move_focus(self, step: int) -> None:
        live = [index for index, button in enumerate(self.buttons) if button.press]
        if self.focus in live:
            self.focus = live[(live.index(self.focus) + step) % len(live)]
        elif live:
            self.focus = live[0 if step > 0 else -1]

    def _move_focus_towards(self, way: tuple[int, int]) -> None:
        """Focus the nearest button that lies that way, or else the next in the usual order."""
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

    def dim(self, screen: Surface) -> None:
        screen.fill((120, 122, 140), special_flags=pygame.BLEND_RGB_MULT)

    def draw(self, screen: Surface, blend: float) -> None:
        self.dim(screen)
        super().draw(screen, blend)


class GuardedDialog(Dialog):
    """Ignores presses for a moment, since the players may still be firing when it opens."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._deaf_until = app.time + _GUARD

    def dispatch_input(self, given: Input) -> None:
        if self.app.time >= self._deaf_until or given.command is Command.CANCEL:
            super().dispatch_input(given)
