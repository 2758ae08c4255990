"""The frame loop: input, as many fixed steps as time has passed, and one interpolated picture."""

import time

import pygame
from pygame import Event

from game.client.clock import RATE, STEP
from game.client.commands import Command, translate
from game.client.scene import Scene
from game.client.settings import Settings
from game.client.sound import Speaker
from game.client.thinker import Thinker
from game.client.window import Window

_LONGEST_CATCH_UP = 0.25  # seconds; the rest of a stall is let go
_IDLE_AFTER = 5.0
_IDLE_RATE = 15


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

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def idle(self) -> bool:
        return self.time - self._last_stirred > _IDLE_AFTER

    def go(self, scene: Scene) -> None:
        """Leaves every open scene for this one."""
        while self.scenes:
            self.scenes.pop().leave()
        self.open(scene)

    def open(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.refresh()
        self.scenes.append(scene)

    def close(self, scene: Scene) -> None:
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
            self._ready(self.scene).step()
        if self.scene.busy:
            self._last_stirred = self.time
        self.speaker.keep_up()
        if not self._hidden:
            self.draw()

    def draw(self) -> None:
        screen = self.window.screen
        back = next(scene for scene in reversed(self.scenes) if scene.opaque)
        for scene in dict.fromkeys([back, self.scene]):
            self._ready(scene).draw(screen, self._owed / STEP if scene is self.scene else 1)
        self.window.flip()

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
        scene = self._ready(self.scene)
        if scene.field:
            scene.field.take(event)
        if given := translate(event, typing=scene.field is not None):
            self._last_stirred = self.time
            if given.command in (Command.POINT, Command.CLICK):
                self.pointer = given.pixel
            if given.command is Command.FULL_SCREEN:
                self.settings.full_screen = not self.settings.full_screen
                scene.refresh()
            else:
                scene.obey(given)

    def _doze(self, seconds: float) -> None:
        """Sleeps in short naps, so that input ends it at once."""
        for _ in range(round(seconds * RATE)):
            if pygame.event.peek():
                return
            time.sleep(STEP)
