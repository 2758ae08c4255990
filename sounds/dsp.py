"""These are the oscillators, filters and envelopes that every recipe is built from.

A wave is an array of samples between -1 and 1: flat if it is mono, in two columns if it is stereo.
Times are in seconds and frequencies in hertz.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import fft, ndimage, signal

from game.client.audio.files import SAMPLE_RATE

Wave = NDArray[Any]
Curve = Sequence[tuple[float, float]]  # points, which straight lines join

_HIGHEST_MODE = 16_000


def samples(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / SAMPLE_RATE


def gain(decibels: Any) -> Any:
    return 10 ** (decibels / 20)


def normalise(wave: Wave, peak: float = 1.0) -> Wave:
    scaled: Wave = wave * (peak / np.abs(wave).max())
    return scaled


def line(seconds: float, *points: tuple[float, float]) -> Wave:
    """Return the values of a curve of (time, value) points at every sample."""
    values: Wave = np.interp(times(seconds), *np.transpose(points))
    return values


def response(hertz: Wave, curve: Curve) -> Wave:
    """Return the gain at each frequency of a curve of (hertz, decibels) points."""
    corners, decibels = np.transpose(curve)
    gains: Wave = gain(np.interp(np.log(hertz + 1), np.log(corners), decibels))
    return gains


def noise(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """Return noise between two frequencies, with an RMS of 1. Its end joins its start."""
    count = samples(seconds)
    hertz = fft.rfftfreq(count, 1 / SAMPLE_RATE) + 1
    passed = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6) * hertz)
    wave: Wave = fft.irfft(passed * np.exp(2j * np.pi * rng.random(len(hertz))), count)
    return np.asarray(wave / wave.std())


def wander(rng: Generator, seconds: float, rate: float) -> Wave:
    """Return a smooth random curve round 0 that turns `rate` times a second. It can loop."""
    count = samples(seconds)
    knots = rng.standard_normal(max(3, round(seconds * rate)))
    smooth = signal.resample(knots, len(knots) * 8)
    places = np.arange(count) * (len(smooth) / count)
    values: Wave = np.interp(places, np.arange(len(smooth) + 1), np.append(smooth, smooth[0]))
    return values


def sine(hertz: Wave) -> Wave:
    """Return a sine wave whose frequency is given for every sample."""
    wave: Wave = np.sin(np.cumsum(hertz) * (2 * np.pi / SAMPLE_RATE))
    return wave


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    """Return the wave with both of its ends eased to silence."""
    faded = wave.copy()
    for end, seconds in ((faded, rise), (faded[::-1], fall)):
        count = min(samples(seconds), len(end))
        end[:count].T[...] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return faded


def decay(wave: Wave, time_constant: float, attack: float = 0.0005) -> Wave:
    """Return a mono wave that swells for `attack` seconds, then dies away without a click."""
    envelope = np.exp(-np.arange(len(wave)) / (time_constant * SAMPLE_RATE))
    return fade(wave * envelope, attack, len(wave) / SAMPLE_RATE / 5)


def burst(
    rng: Generator, low: float, high: float, time_constant: float, attack: float = 0.0005
) -> Wave:
    """Return a dying burst of noise, with a peak of 1."""
    seconds = max(0.02, attack + 6 * time_constant)
    return normalise(decay(noise(rng, seconds, low, high), time_constant, attack))


def ring(modes: Iterable[tuple[float, float, float]], attack: float = 0.0003) -> Wave:
    """Return the ringing of a struck thing, from (hertz, time constant, gain) for each mode."""
    return mix(
        (0, strength * decay(np.sin(2 * np.pi * hertz * times(6 * lasting)), lasting, attack))
        for hertz, lasting, strength in modes
        if hertz < _HIGHEST_MODE
    )


def filtered(wave: Wave, kind: str, hertz: float | tuple[float, float], order: int = 2) -> Wave:
    """Return the wave through a Butterworth "lowpass", "highpass" or "bandpass" filter."""
    sections = signal.butter(order, hertz, kind, fs=SAMPLE_RATE, output="sos")
    passed: Wave = signal.sosfilt(sections, wave, axis=0)
    return passed


def convolve(wave: Wave, impulse_response: Wave) -> Wave:
    single, double = wave.astype(np.float32), impulse_response.astype(np.float32)
    convolved: Wave = signal.oaconvolve(single, double, axes=0)
    return convolved


def saturate(wave: Wave, drive: float) -> Wave:
    """Return the wave overdriven, at four times the sample rate so that nothing aliases."""
    driven = np.tanh(drive * signal.resample_poly(normalise(wave), 4, 1, axis=0))
    return normalise(signal.resample_poly(driven, 1, 4, axis=0))


def limit(wave: Wave, ceiling: float) -> Wave:
    """Return a stereo wave turned down smoothly round each peak that is over the ceiling."""
    width = samples(0.02) | 1
    allowed = ceiling / np.maximum(np.maximum(np.abs(wave[:, 0]), np.abs(wave[:, 1])), ceiling)
    held = ndimage.minimum_filter1d(allowed, width, mode="wrap")
    limited: Wave = wave * ndimage.uniform_filter1d(held, width, mode="wrap")[:, None]
    return limited


def pan(wave: Wave, position: float = 0.0) -> Wave:
    """Return a mono wave in stereo, between the left (-1) and the right (1)."""
    angle = (position + 1) * np.pi / 4
    return np.outer(wave, np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)]))


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Return the sum of (start, wave) parts, which are all mono or all stereo."""
    placed = [(max(0, samples(start)), wave) for start, wave in parts]
    length = max(start + len(wave) for start, wave in placed)
    whole = np.zeros((length, *placed[0][1].shape[1:]), np.float32)
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    return whole


def wrap(wave: Wave, seconds: float) -> Wave:
    """Return a loop of that length, with whatever rang on past its end laid over its start."""
    count = samples(seconds)
    return mix((0, wave[start : start + count]) for start in range(0, len(wave), count))


def trim(wave: Wave, below: float = -54) -> Wave:
    """Return a stereo wave without the end that is that many decibels under its peak."""
    heard = np.flatnonzero(np.abs(wave).max(axis=1) > gain(below) * np.abs(wave).max())
    return fade(wave[: heard[-1]], 0, min(0.3, heard[-1] / SAMPLE_RATE / 5))
