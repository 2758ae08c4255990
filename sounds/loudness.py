"""This measures loudness in LUFS, after ITU-R BS.1770. It needs only NumPy, so tests can use it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.client.audio.files import SAMPLE_RATE

_BLOCK = SAMPLE_RATE // 10
# The standard gives its K-weighting as two biquads at 48 kHz.
_K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


def _window_powers(wave: NDArray[Any]) -> NDArray[Any]:
    """Return the K-weighted power of every 400 ms of a mono or stereo wave, 100 ms apart."""
    channels = wave.reshape(len(wave), -1).T
    blocks = np.pad(channels, ((0, 0), (0, -len(wave) % _BLOCK))).reshape(len(channels), -1, _BLOCK)
    z = np.exp(2j * np.pi * np.fft.rfftfreq(_BLOCK, 1 / SAMPLE_RATE) / 48_000)
    weights = np.prod([np.abs(np.polyval(b, z) / np.polyval(a, z)) for b, a in _K_WEIGHTING], 0)
    powers = (np.abs(np.fft.rfft(blocks)) ** 2 @ weights**2).sum(axis=0) * 2 / _BLOCK**2
    return np.convolve(powers, np.full(4, 0.25))


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def integrated(wave: NDArray[Any]) -> float:
    """Return the loudness of the whole wave, leaving out its silences."""
    powers = _window_powers(wave)
    heard = powers[powers > powers.max() * 1e-5]
    return _lufs(heard[heard > heard.mean() / 10].mean())


def momentary(wave: NDArray[Any]) -> float:
    """Return the loudness of the wave's loudest 400 ms."""
    return _lufs(_window_powers(wave).max())
