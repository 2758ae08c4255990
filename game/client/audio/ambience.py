"""This loops a soundscape's ambience, and fades from one to the next."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

import numpy as np
import pygame
from pygame.mixer import Channel, Sound

from game.client.audio import files
from game.client.audio.cues import Soundscape
from game.client.audio.music import QUICK_FADE

_FADE_IN = 1.5  # seconds
_JOIN = 256  # samples
_DECODER = ThreadPoolExecutor(1)


@lru_cache(maxsize=2)
def load_loop(soundscape: Soundscape) -> Sound:
    """Return the loop with its end bent to meet its start, since lossy coding leaves a step."""
    sound = Sound(files.ambience(soundscape))
    samples = pygame.sndarray.samples(sound)
    step = 2 * samples[0] - samples[1] - samples[-1]
    samples[-_JOIN:] += np.linspace(0, step, _JOIN, dtype=np.int16)
    return sound


class AmbiencePlayer:
    def __init__(self, channel: Channel) -> None:
        self.playing: Soundscape | None = None
        self._channel = channel
        self._level = 0.0
        self._decoding: Future[Sound] | None = None

    @property
    def decoding(self) -> bool:
        """Return whether a loop is being decoded, which locks the mixer for a few frames."""
        return self._decoding is not None

    def update(self, soundscape: Soundscape, elapsed: float, volume: float) -> None:
        if self._decoding:
            if not self._decoding.done():
                return
            self._channel.play(self._decoding.result(), loops=-1)
            self._decoding = None
        step = elapsed / _FADE_IN if soundscape is self.playing else -elapsed / QUICK_FADE
        self._level = max(0, min(self._level + step, 1))
        self._channel.set_volume(volume * self._level)
        # The music has faded out by now too, so nobody hears the mixer stand still.
        if soundscape is not self.playing and not self._level:
            self.playing, self._decoding = soundscape, _DECODER.submit(load_loop, soundscape)
