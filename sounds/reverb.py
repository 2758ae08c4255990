"""These are the spaces that sounds are heard in, as synthetic impulse responses."""

from functools import cache

import numpy as np
from numpy.random import Generator

from sounds import dsp
from sounds.dsp import Wave

# A band is (low, high, its time constant as a share of the tail, gain). Air takes the treble first.
_Bands = tuple[tuple[float, float, float, float], ...]
_ROOM_BANDS = ((60, 300, 0.145, 0.2), (300, 1500, 0.145, 0.6), (1500, 4500, 0.1, 0.9),
               (4500, 11_000, 0.05, 0.9))  # fmt: skip
_WATER_BANDS = ((40, 220, 0.33, 0.25), (180, 700, 0.25, 0.8), (600, 3000, 0.14, 1.1))


def _tail(rng: Generator, seconds: float, bands: _Bands, attack: float) -> Wave:
    return dsp.mix(
        (0, gain * dsp.decay(dsp.noise(rng, seconds, low, high), seconds * share, attack))
        for low, high, share, gain in bands
    )


def _equal_sides(left: Wave, right: Wave) -> Wave:
    return np.stack([side / np.linalg.norm(side) for side in (left, right)], axis=1)


@cache
def room(seconds: float) -> Wave:
    """Return a wooden room whose echoes take that long to fall by 60 dB."""
    rng = np.random.default_rng(1)

    def side() -> Wave:
        early = [
            (at, dsp.burst(rng, 300, 6000, 0.0003) * 0.05 / at**0.9)
            for at in rng.uniform(0.009, 0.05, 9)
        ]
        return dsp.mix([(0.018, _tail(rng, seconds, _ROOM_BANDS, 0.03)), *early])

    return _equal_sides(side(), side())


def open_water(rng: Generator, seconds: float) -> Wave:
    """Return the sea, where a rumble and the echoes of far shores roll from side to side."""
    shores = np.cumsum(rng.uniform(0.08, 0.16, 5)) * seconds
    roll = dsp.wander(rng, seconds, 7)

    def side(lean: float) -> Wave:
        rumble = _tail(rng, seconds, _WATER_BANDS, 0.06)
        rumble *= np.exp(0.35 * roll + 0.25 * dsp.wander(rng, seconds, 4))
        echoes = [
            (at, dsp.burst(rng, 150, 2400 / (1 + n), 0.04, 0.012) * (1 + lean * (-1) ** n) * 0.6**n)
            for n, at in enumerate(shores)
        ]
        return dsp.mix([(0, rumble * 0.25), *echoes])

    return _equal_sides(side(0.4), side(-0.4))


def reverberate(wave: Wave, space: Wave, decibels: float) -> Wave:
    """Return a mono or stereo wave in stereo, with echoes that many decibels weaker in energy."""
    dry = wave if wave.ndim == 2 else dsp.pan(wave)
    wet = dsp.convolve(dry, space)
    wet *= dsp.gain(decibels) * np.linalg.norm(dry) / np.linalg.norm(wet)
    return dsp.mix([(0, dry), (0, wet)])
