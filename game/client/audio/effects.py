"""This plays sound effects: it picks a take, pans it, and keeps their sum from clipping."""

import random
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from pygame.mixer import Channel, Sound

from game.client.audio import files
from game.client.audio.cues import Cue

_BLOCK = 1024  # samples to each value of a take's envelope
_LATENCY = 0.05  # seconds by which the mixer may be behind the clock
_MOST_OF_ONE_CUE = 6
_OLDER_GAIN = 0.6  # each new take turns down the takes of that cue which are still sounding
_PEAK_NORM = 1.7  # peaks seldom coincide, so they add nearly as powers (2), not as amplitudes (1)
_FAR_EAR = 0.3  # the gain on the far side of a sound at the screen's edge


class _Take(NamedTuple):
    sound: Sound
    peaks: list[float]  # the highest sample from each block to the end


@cache
def _load(path: Path) -> _Take:
    sound = Sound(path)
    samples = np.abs(pygame.sndarray.samples(sound)).ravel()
    blocks = np.maximum.reduceat(samples, np.arange(0, len(samples), 2 * _BLOCK)) / 32768
    return _Take(sound, np.maximum.accumulate(blocks[::-1])[::-1].tolist())


@dataclass(eq=False)
class _Voice:
    """A voice is a take that is sounding."""

    cue: Cue
    take: _Take
    channel: Channel
    pan: float
    gain: float = 1.0
    started: float = field(default_factory=time.perf_counter)

    def peak_to_come(self) -> float:
        """Return the highest sample that is still to be played, which is 0 once it has ended."""
        age = max(0, time.perf_counter() - self.started - _LATENCY)
        block = int(age * files.SAMPLE_RATE / _BLOCK)
        return self.gain * self.take.peaks[block] if block < len(self.take.peaks) else 0

    def set_volume(self, volume: float) -> None:
        left, right = (1 - (1 - _FAR_EAR) * max(0, side * self.pan) for side in (1, -1))
        self.channel.set_volume(volume * self.gain * left, volume * self.gain * right)


class EffectPlayer:
    def __init__(self, channels: Iterable[Channel]) -> None:
        self._free = list(channels)
        self._voices: list[_Voice] = []
        self._last_take: dict[Cue, Path] = {}
        self._started_this_frame: set[Cue] = set()
        self._not_loaded = [path for cue in reversed(Cue) for path in files.takes(cue)]

    def play(self, cue: Cue, pan: float, volume: float) -> float:
        """Start any take of the cue but the last one played, and return its length in seconds."""
        if cue in self._started_this_frame:
            return 0
        self._started_this_frame.add(cue)
        paths = files.takes(cue)
        path = random.choice([p for p in paths if p != self._last_take.get(cue)] or paths)
        self._last_take[cue], take = path, _load(path)
        self._make_room(cue)
        voice = _Voice(cue, take, self._free.pop(), max(-1, min(pan, 1)))
        self._voices.append(voice)
        self._set_volumes(volume)  # first, so that no sample is mixed at full volume
        voice.channel.play(take.sound)
        return take.sound.get_length()

    def update(self, volume: float) -> None:
        self._started_this_frame.clear()
        if self._not_loaded:  # one a frame, so that neither start-up nor a fight waits for them
            _load(self._not_loaded.pop())
        for voice in [voice for voice in self._voices if not voice.peak_to_come()]:
            self._stop(voice)
        self._set_volumes(volume)

    def _make_room(self, cue: Cue) -> None:
        same = [voice for voice in self._voices if voice.cue is cue]
        for voice in same:
            voice.gain *= _OLDER_GAIN
        if len(same) >= _MOST_OF_ONE_CUE:
            self._stop(same[0])
        elif not self._free:
            self._stop(min(self._voices, key=_Voice.peak_to_come))

    def _stop(self, voice: _Voice) -> None:
        voice.channel.stop()
        self._voices.remove(voice)
        self._free.append(voice.channel)

    def _set_volumes(self, volume: float) -> None:
        """Turn every voice down so far that their sum stays within the effects' peak."""
        worst = float(np.linalg.norm([voice.peak_to_come() for voice in self._voices], _PEAK_NORM))
        for voice in self._voices:
            voice.set_volume(volume * files.EFFECT_PEAK / max(worst, files.EFFECT_PEAK))
