"""Plays cues, as the settings allow."""

import os
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import takewhile
from pathlib import Path

import numpy as np
import pygame
from pygame.mixer import Sound

from game.client.settings import Settings
from game.client.sound.cues import Cue, Setting, synthesise
from game.client.sound.synth import SAMPLE_RATE

_FADE = 1200  # milliseconds
_COMPOSER = ThreadPoolExecutor(1)  # a tune takes several frames to make


@cache
def _samples(cue: Cue) -> Future[bytes]:
    return _COMPOSER.submit(lambda: (synthesise(cue) * 32767).astype(np.int16).tobytes())


@contextmanager
def _hushed() -> Iterator[None]:
    """With no device, the audio library fills the terminal with what looks like a crash."""
    with Path(os.devnull).open("wb") as sink:
        terminal = os.dup(2)
        os.dup2(sink.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(terminal, 2)
            os.close(terminal)


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[Cue, Sound] = {}
        self.looping: set[Cue] = set()
        try:
            with _hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError):
            self.working = False
        else:
            self.working = True
            for cue in takewhile(lambda cue: cue is not Cue.SURF, Cue):  # the short ones
                _samples(cue)

    def play(self, cue: Cue) -> None:
        if self.working and (volume := self._settings.loudness(music=False)):
            self._sound(cue, volume).play()

    def keep_up(self, setting: Setting) -> None:
        """Fades from one screen's ambience and music to the next's."""
        volumes = {cue: self._settings.loudness(music=cue is setting.music) for cue in setting}
        wanted = {cue: volume for cue, volume in volumes.items() if volume and self.working}
        for cue in self.looping - wanted.keys():
            self._sounds[cue].fadeout(_FADE)
            self.looping.remove(cue)
        for cue, volume in wanted.items():
            if _samples(cue).done():
                sound = self._sound(cue, volume)
                if cue not in self.looping:
                    sound.play(loops=-1, fade_ms=_FADE)
                    self.looping.add(cue)

    def _sound(self, cue: Cue, volume: float) -> Sound:
        if cue not in self._sounds:
            self._sounds[cue] = Sound(buffer=_samples(cue).result())
        self._sounds[cue].set_volume(volume)
        return self._sounds[cue]
