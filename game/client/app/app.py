"""Runs the frame loop: input, as many fixed steps as time has passed, and one drawn frame."""

import gc
import time
from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from math import ceil, inf
from pathlib import Path

import pygame
from pygame import Event, Rect, Surface

from game.client.app.base_scene import BaseScene
from game.client.app.mode_spec import ModeSpec
from game.client.app.navigator import Navigator
from game.client.app.window import Window
from game.client.audio import AudioPlayer
from game.client.base import helm_input, keyboard
from game.client.base.auto_repeat import INTERVALS, TYPING, AutoRepeat
from game.client.base.clock import RATE, STEP
from game.client.base.gamepad import Gamepad, is_use
from game.client.base.input import Command, Input, key_of, translate
from game.client.board.labels import around, least_covering
from game.client.board.particles import Effects
from game.client.session.bot_runner import BotRunner
from game.client.session.settings import Settings
from game.client.ui import banners, palette, pointer
from game.core.errors import FileError

_LONGEST_CATCH_UP = 0.25  # seconds; the rest of a stall is let go
_IDLE_AFTER = 5.0
_IDLE_RATE = 10
_POLL_INTERVAL = 0.035
_TIP_SIDES = ((0, 1), (0.8, 1), (0, -1), (0.8, -1), (-0.8, -1), (1, 0), (-1, 0))
_TIP_AFTER = 0.35
_FADE = 0.3
_AWAKE_FOR = 600  # seconds after a gamepad was last used
_PROGRESS_AFTER = 0.15  # seconds for which the picture may stand still with no progress bar


def collect_garbage() -> None:
    """Collect now, and leave what survives out of automatic collections, which then stay short."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


class App:
    """Owns the window, the stack of scenes, and the services that scenes share."""

    def __init__(
        self,
        window: Window,
        settings: Settings,
        bot_runner: BotRunner,
        modes: Mapping[str, ModeSpec],
        make_navigator: Callable[["App"], Navigator],
    ) -> None:
        self.window = window
        self.settings = settings
        self.audio = AudioPlayer(settings)
        self.bot_runner = bot_runner
        self.modes = modes
        self.nav = make_navigator(self)
        self.scenes: list[BaseScene] = []
        self.running = True
        self.time = 0.0  # in whole steps
        self.pointer = (-1, -1)
        self._accumulator = 0.0
        self._last_active = 0.0
        self._hidden = False
        self._drawn_at = -inf  # by the real clock
        self.gamepad = Gamepad()
        self._auto_repeat = AutoRepeat()
        self._gamepad_used_at = -inf
        self._pointed_at = 0.0  # when the pointer last moved
        self._draws_pointer = False  # it was not a mouse that moved it
        self._new_screen = False  # since garbage was last collected
        self._last_picture = Surface((0, 0))
        self._fading: tuple[Surface, float] | None = None  # the last screen, and how much is left
        self.apply_settings()

    def apply_settings(self) -> None:
        palette.use(colour_blind=self.settings.colour_blind)
        Effects.steady = self.settings.reduced_motion
        for scene in self.scenes:
            scene.refresh()

    def key_for(self, command: Command) -> str:
        """Return the name of the command's key, as it is written on a button."""
        return keyboard.label(key_of(command, self.settings.keys))

    def key_note(self, command: Command) -> str:
        """Return the key's name if it is short enough for a narrow button, or an empty string."""
        return name if len(name := self.key_for(command)) <= 3 else ""

    @property
    def ambient_time(self) -> float:
        """Return the time by which water, weather and flags move. Reduced motion stops it."""
        return 0.0 if self.settings.reduced_motion else self.time

    @property
    def scene(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def idle(self) -> bool:
        return self.time - self._last_active > _IDLE_AFTER

    def go(self, *scenes: BaseScene) -> None:
        """Replace every open scene with these, of which the last is on top."""
        self.start_fade()
        self.bot_runner.stop_external_bots()
        self.scenes, self._new_screen = [], True
        for scene in scenes:
            self.open(scene)
            scene.enter()

    def open(self, scene: BaseScene) -> None:
        self._auto_repeat.stop()
        if self.scenes:
            self.scene.let_go()
            self.scene.refresh()
        if scene.opaque:
            self.start_fade()
        self.scenes.append(scene)

    def close(self, scene: BaseScene) -> None:
        self._auto_repeat.stop()
        if scene.opaque:
            self.start_fade()
        self.scenes.remove(scene)
        self.scene.refresh()

    def save_before_leaving(self) -> FileError | None:
        """Have every scene save its game, and return the first error if any fails."""
        errors = [scene.save_before_leaving() for scene in self.scenes]
        return next(filter(None, errors), None)

    def quit(self) -> None:
        """End the loop without asking. Menus call `nav.quit`, which warns of an unsaved game."""
        self.running = False

    def run(self) -> None:
        last, was_idle = time.perf_counter(), self.idle
        while self.running:
            began = time.perf_counter()
            self.frame(began - last)
            last = began
            if self._new_screen or self.idle > was_idle:  # no pause is noticed then
                self._new_screen = False
                collect_garbage()
            was_idle = self.idle
            if self.idle or self._hidden:
                self._sleep_until_input(1 / _IDLE_RATE - (time.perf_counter() - began))
            else:
                time.sleep(max(0.0, 1 / RATE - (time.perf_counter() - began)))

    def frame(self, elapsed: float) -> None:
        for kind, run in groupby(pygame.event.get(), key=lambda event: event.type):
            # A quick mouse reports many places in a frame, and each could rebuild the panel.
            for event in list(run)[-1:] if kind == pygame.MOUSEMOTION else run:
                self._handle_event(event)
        self._auto_repeat.update(elapsed)
        self.window.fill_screen(self.settings.full_screen)
        self._accumulator += min(elapsed, _LONGEST_CATCH_UP)
        while self._accumulator >= STEP:
            self._accumulator -= STEP
            self.time += STEP
            moved = self.gamepad.steer(self.pointer, self.window.screen.get_rect())
            if moved and not self.scene.steers:
                self._dispatch(moved, by_mouse=False)
            self._laid_out(scene := self.scene).update()
            for _ in range(scene.speed - 1):
                if self.scene is scene:
                    scene.update()
        if self._fading:  # by pictures drawn, so that a slow first one does not use it all up
            picture, left = self._fading[0], self._fading[1] - min(elapsed, 0.1) / _FADE
            self._fading = (picture, left) if left > 0 else None
        if self.scene.busy:
            self._last_active = self.time
        self.window.take_text_at(self.scene.field.rect if self.scene.field else None)
        # The system does not count a gamepad as somebody being there.
        pygame.display.set_allow_screensaver(self.time - self._gamepad_used_at > _AWAKE_FOR)
        self.audio.update(self.scenes[0].soundscape, elapsed)
        if not self._hidden:
            self.draw()

    def draw(self) -> None:
        screen = self.window.screen
        back = next(scene for scene in reversed(self.scenes) if scene.opaque)
        for scene in dict.fromkeys([back, self.scene]):
            self._laid_out(scene).draw_frame(
                screen, self._accumulator / STEP if scene is self.scene else 1
            )
        if back is not self.scene:
            back.draw_over_dialog(screen)
        unit = self.scene.unit
        if self.time - self._pointed_at > _TIP_AFTER and (tip := self.scene.tip_at(self.pointer)):
            self._draw_tip(screen, pointer.tooltip(tip, self.scene.text_unit))
        if self._fading and self._fading[0].size == screen.size:
            self._fading[0].set_alpha(round(255 * self._fading[1]))
            screen.blit(self._fading[0], (0, 0))
        if self._draws_pointer:
            pointer.draw_arrow(screen, self.pointer, unit)
        self.window.flip()
        self._drawn_at = time.perf_counter()

    def _draw_tip(self, screen: Surface, picture: Surface) -> None:
        """Draw a tooltip by the pointer, wherever it covers least of what must stay in sight."""
        cursor = Rect(0, 0, *[40 * self.scene.unit] * 2).move_to(center=self.pointer)
        gaps = (2, cursor.height * 1.5, cursor.height * 3)
        spots = (spot for gap in gaps for spot in around(cursor, picture.size, _TIP_SIDES, gap))
        inside = (spot.clamp(screen.get_rect()) for spot in spots)
        screen.blit(picture, least_covering(inside, [cursor, *self.scene.tooltip_avoid_rects]))

    def show_progress(self, words: str, share: float, *, slow: bool = False) -> None:
        """Draw a progress bar during blocking work, once it proves long or if it is `slow`."""
        if slow or time.perf_counter() - self._drawn_at > _PROGRESS_AFTER:
            banners.draw_progress(self.window.screen, words, share)
            self.window.flip()

    def start_fade(self) -> None:
        """Fade from the last picture to whatever is drawn next."""
        if self.scenes and not self.settings.reduced_motion:
            screen = self.window.screen
            if self._last_picture.size != screen.size:  # otherwise reused, as new memory is slow
                self._last_picture = screen.copy()
            self._last_picture.blit(screen)
            self._fading = self._last_picture, 1.0

    def _laid_out(self, scene: BaseScene) -> BaseScene:
        scene.lay_out(self.window.screen.size)
        return scene

    def _handle_event(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.nav.quit()
        elif event.type in (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED):
            self._hidden = True
        elif event.type in (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED):
            self._hidden = False
        elif event.type == pygame.DROPFILE:
            self.nav.open_file(Path(event.file))
        elif event.type == pygame.KEYMAPCHANGED:
            keyboard.forget_layout()
            self.scene.refresh()
        elif is_use(event):
            self._gamepad_used_at = self.time
        self._auto_repeat.note(event)
        scene = self._laid_out(self.scene)
        event = self.window.in_pixels(event)
        if scene.field:
            edit = partial(scene.field.take, event)
            edit()
            if scene.field.repeats(event):
                self._auto_repeat.hold(event, edit, TYPING)
        steers, from_pad = scene.steers, list(self.gamepad.translate(event, self.pointer))
        steering = helm_input.translate(event, self.settings.helm_keys) if steers else None
        if steering and scene.steer(steering):
            self._draws_pointer = False
            return
        if given := translate(event, self.settings.keys, typing=scene.field is not None):
            self._press(event, given, by_mouse=True)
        for given in () if steers else from_pad:
            self._press(event, given, by_mouse=False)

    def _press(self, event: Event, given: Input, *, by_mouse: bool) -> None:
        """Dispatch a command, and go on doing so while it is held if it is one that repeats."""
        dispatch = partial(self._dispatch, given, by_mouse=by_mouse)
        if given.command in INTERVALS and not self.scene.wants_a_key:
            self._auto_repeat.hold(event, dispatch, INTERVALS[given.command])
        dispatch()

    def _dispatch(self, given: Input, *, by_mouse: bool) -> None:
        scene, self._last_active = self._laid_out(self.scene), self.time
        if given.command in (Command.POINT, Command.CLICK):
            self.pointer, self._draws_pointer = given.pixel, not by_mouse
        # A tooltip waits for the pointer to rest, and is put away by any other command.
        self._pointed_at = self.time if given.command is Command.POINT else inf
        if scene.wants_a_key:
            scene.dispatch_input(given)
        elif given.command is Command.FULL_SCREEN:
            self.settings.full_screen = not self.settings.full_screen
            scene.refresh()
        elif given.command is Command.EXPLAIN:
            self._point_at_next_tip(scene)
        else:
            scene.dispatch_input(given)

    def _point_at_next_tip(self, scene: BaseScene) -> None:
        spots = sorted({rect.center for rect in scene.tooltip_rects}, key=lambda spot: spot[::-1])
        later = [spot for spot in spots if spot[::-1] > self.pointer[::-1] and self._draws_pointer]
        if spots:
            scene.focus = None
            self._dispatch(Input(Command.POINT, (later or spots)[0]), by_mouse=False)
            self._pointed_at = -inf

    def _sleep_until_input(self, seconds: float) -> None:
        """Sleep for that long, but wake soon after any input."""
        polls = ceil(seconds / _POLL_INTERVAL)
        for _ in range(polls):
            if pygame.event.peek():
                return
            time.sleep(seconds / polls)
