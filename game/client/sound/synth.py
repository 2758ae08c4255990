"""Tones, noise and envelopes. A sound is an array of samples between -1 and 1."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[Any]

SAMPLE_RATE = 22_050


def clock(seconds: float) -> Wave:
    return np.arange(int(seconds * SAMPLE_RATE)) / SAMPLE_RATE


def hiss(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Noise between two frequencies. Its end joins its start, so it can loop."""
    samples = len(clock(seconds))
    pitch = np.fft.rfftfreq(samples, 1 / SAMPLE_RATE) + 1
    passed = 1 / (1 + (low / pitch) ** 4) / (1 + (pitch / high) ** 2)
    wave = np.fft.irfft(
        passed * np.exp(2j * np.pi * np.random.default_rng(seed).random(len(pitch))), samples
    )
    return loudness(wave, 1)


def tone(seconds: float, hertz: float | Wave, partials: Sequence[float] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(np.broadcast_to(hertz, clock(seconds).shape)) / SAMPLE_RATE
    return mix((0, gain * np.sin(phase * n)) for n, gain in enumerate(partials, 1))


def struck(wave: Wave, decay: float, attack: float = 0.003) -> Wave:
    """Swells for `attack` seconds, then dies away, and ends without a click."""
    t = np.arange(len(wave)) / SAMPLE_RATE
    shaped: Wave = wave * np.minimum(t / attack, 1) * np.exp(-t / decay)
    return shaped * np.minimum(t[::-1] / 0.03, 1)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each part begins at its own time, in seconds."""
    placed = [(int(start * SAMPLE_RATE), wave) for start, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    return whole


def loudness(wave: Wave, peak: float) -> Wave:
    scaled: Wave = wave * (peak / np.abs(wave).max())
    return scaled


def hertz(note: str) -> float:
    """Of a note such as `D4` or `F#4`."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + ("#" in note) + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))
