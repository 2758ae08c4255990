"""Plays cues, as the settings allow."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pygame
from pygame.mixer import Sound

from game.client.settings import Settings
from game.client.sound.cues import Cue, synthesise
from game.client.sound.synth import SAMPLE_RATE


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
        self._looping: set[Cue] = set()
        try:
            with _hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError):
            self.working = False
        else:
            self.working = True

    def play(self, cue: Cue) -> None:
        if self.working and self._settings.sound:
            self._sound(cue).play()

    def keep_up(self) -> None:
        """Starts or stops the surf and the shanty, and makes ready one more cue, once a frame."""
        if not self.working:
            return
        if unmade := [cue for cue in Cue if cue not in self._sounds]:
            self._sound(unmade[0])
            return
        for cue, wanted in ((Cue.SURF, self._settings.sound), (Cue.SHANTY, self._settings.music)):
            if wanted and cue not in self._looping:
                self._sound(cue).play(loops=-1, fade_ms=1500)
                self._looping.add(cue)
            elif cue in self._looping and not wanted:
                self._sound(cue).stop()
                self._looping.remove(cue)

    def _sound(self, cue: Cue) -> Sound:
        if cue not in self._sounds:
            self._sounds[cue] = Sound(buffer=(synthesise(cue) * 32767).astype(np.int16).tobytes())
        return self._sounds[cue]
