"""The frame loop: input, as many fixed steps as time has passed, and one interpolated picture."""

import time
from math import ceil, inf
from pathlib import Path

import pygame
from pygame import Event, Surface

from game.client.clock import RATE, STEP
from game.client.commands import Command, Input, key_of, translate
from game.client.effects import Effects
from game.client.gamepad import Gamepad
from game.client.scene import Scene
from game.client.settings import Settings
from game.client.sound import Speaker
from game.client.thinker import Thinker
from game.client.ui import banners, palette, pointer
from game.client.window import Window

_LONGEST_CATCH_UP = 0.25  # seconds; the rest of a stall is let go
_IDLE_AFTER = 5.0
_IDLE_RATE = 10
_NAP = 0.035
_TIP_AFTER = 0.35
_DISSOLVE = 0.3
_UNNOTICED = 0.15  # seconds for which the picture may stand still with no progress bar


class App:
    def __init__(
        self, window: Window, settings: Settings, speaker: Speaker, thinker: Thinker
    ) -> None:
        self.window = window
        self.settings = settings
        self.speaker = speaker
        self.thinker = thinker
        self.scenes: list[Scene] = []
        self.running = True
        self.time = 0.0  # in whole steps
        self.pointer = (-1, -1)
        self._owed = 0.0
        self._last_stirred = 0.0
        self._hidden = False
        self._drawn_at = -inf  # by the real clock
        self._gamepad = Gamepad()
        self._pointed_at = 0.0  # when the pointer last moved
        self._arrow = False  # it was not a mouse that moved it
        self._fading: tuple[Surface, float] | None = None  # the last screen, and how much is left
        self.heed_settings()

    def heed_settings(self) -> None:
        palette.use(colour_blind=self.settings.colour_blind)
        Effects.steady = self.settings.reduced_motion
        for scene in self.scenes:
            scene.refresh()

    def key_for(self, command: Command) -> str:
        """As it is written on a button."""
        return key_of(command, self.settings.keys).title()

    def key_note(self, command: Command) -> str:
        """For under a narrow button's label, which has no room for a long name."""
        return name if len(name := self.key_for(command)) <= 3 else ""

    @property
    def swell(self) -> float:
        """The time by which water, weather and flags move."""
        return 0.0 if self.settings.reduced_motion else self.time

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def idle(self) -> bool:
        return self.time - self._last_stirred > _IDLE_AFTER

    def go(self, *scenes: Scene) -> None:
        """Leaves every open scene for these, of which the last is on top."""
        self._dissolve()
        while self.scenes:
            self.scenes.pop().leave()
        for scene in scenes:
            self.open(scene)
            scene.enter()

    def open(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.refresh()
        if scene.opaque:
            self._dissolve()
        self.scenes.append(scene)

    def close(self, scene: Scene) -> None:
        if scene.opaque:
            self._dissolve()
        self.scenes.remove(scene)
        self.scene.refresh()

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        last = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            self.frame(began - last)
            last = began
            if self.idle or self._hidden:
                self._doze(1 / _IDLE_RATE - (time.perf_counter() - began))
            else:
                time.sleep(max(0.0, 1 / RATE - (time.perf_counter() - began)))

    def frame(self, elapsed: float) -> None:
        for event in pygame.event.get():
            self._handle(event)
        self.window.fill_screen(self.settings.full_screen)
        self._owed += min(elapsed, _LONGEST_CATCH_UP)
        while self._owed >= STEP:
            self._owed -= STEP
            self.time += STEP
            if moved := self._gamepad.steer(self.pointer, self.window.screen.get_rect()):
                self._give(moved, by_mouse=False)
            self._ready(self.scene).step()
        if self._fading:  # by pictures drawn, so that a slow first one does not use it all up
            picture, left = self._fading[0], self._fading[1] - min(elapsed, 0.1) / _DISSOLVE
            self._fading = (picture, left) if left > 0 else None
        if self.scene.busy:
            self._last_stirred = self.time
        self.speaker.keep_up(self.scenes[0].setting)
        if not self._hidden:
            self.draw()

    def draw(self) -> None:
        screen = self.window.screen
        back = next(scene for scene in reversed(self.scenes) if scene.opaque)
        for scene in dict.fromkeys([back, self.scene]):
            self._ready(scene).draw(screen, self._owed / STEP if scene is self.scene else 1)
        unit = self.scene.unit
        if self.time - self._pointed_at > _TIP_AFTER and (tip := self.scene.tip_at(self.pointer)):
            pointer.draw_tip(screen, tip, self.pointer, unit)
        if self._fading and self._fading[0].size == screen.size:
            self._fading[0].set_alpha(round(255 * self._fading[1]))
            screen.blit(self._fading[0], (0, 0))
        if self._arrow:
            pointer.draw_arrow(screen, self.pointer, unit)
        self.window.flip()
        self._drawn_at = time.perf_counter()

    def bide(self, words: str, share: float, *, slow: bool = False) -> None:
        """Shows how far a job has got, once it has proved long, or if what follows is `slow`."""
        if slow or time.perf_counter() - self._drawn_at > _UNNOTICED:
            banners.draw_progress(self.window.screen, words, share)
            self.window.flip()

    def _dissolve(self) -> None:
        if self.scenes and not self.settings.reduced_motion:
            self._fading = self.window.screen.copy(), 1.0

    def _ready(self, scene: Scene) -> Scene:
        scene.lay_out(self.window.screen.size)
        return scene

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED):
            self._hidden = True
        elif event.type in (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED):
            self._hidden = False
        elif event.type == pygame.DROPFILE:
            from game.client.screens.routes import to_file  # screens import the loop

            to_file(self, Path(event.file))
        scene = self._ready(self.scene)
        if scene.field:
            scene.field.take(event)
        if given := translate(event, self.settings.keys, typing=scene.field is not None):
            self._give(given, by_mouse=True)
        for given in self._gamepad.translate(event, self.pointer):
            self._give(given, by_mouse=False)

    def _give(self, given: Input, *, by_mouse: bool) -> None:
        scene, self._last_stirred = self._ready(self.scene), self.time
        if given.command in (Command.POINT, Command.CLICK):
            self.pointer, self._arrow = given.pixel, not by_mouse
        # A tooltip waits for the pointer to rest, and is put away by any other command.
        self._pointed_at = self.time if given.command is Command.POINT else inf
        if scene.wants_a_key:
            scene.receive(given)
        elif given.command is Command.FULL_SCREEN:
            self.settings.full_screen = not self.settings.full_screen
            scene.refresh()
        elif given.command is Command.EXPLAIN:
            self._point_at_next_tip(scene)
        else:
            scene.receive(given)

    def _point_at_next_tip(self, scene: Scene) -> None:
        spots = sorted({rect.center for rect in scene.explained}, key=lambda spot: spot[::-1])
        later = [spot for spot in spots if spot[::-1] > self.pointer[::-1] and self._arrow]
        if spots:
            scene.focus = None
            self._give(Input(Command.POINT, (later or spots)[0]), by_mouse=False)
            self._pointed_at = -inf

    def _doze(self, seconds: float) -> None:
        """Sleeps in short naps, so that input ends it at once."""
        naps = ceil(seconds / _NAP)
        for _ in range(naps):
            if pygame.event.peek():
                return
            time.sleep(seconds / naps)
