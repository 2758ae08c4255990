"""These are the drums, which have no pitch."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.random import Generator

from sounds import dsp
from sounds.dsp import Wave
from sounds.materials import clink, knock, thump

_MEMBRANE = (1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.06)  # the overtones of a round skin
_STROKES = 6  # different strokes on each drum


def _skin(rng: Generator, hertz: float, time_constant: float) -> Wave:
    overtones = dsp.ring(
        (hertz * ratio, time_constant / ratio, rng.uniform(0.4, 1) / ratio) for ratio in _MEMBRANE
    )
    stick = dsp.burst(rng, 200, 2600, 0.009) * 0.7
    return dsp.normalise(
        dsp.mix([(0, thump(hertz * 1.4, hertz, time_constant)), (0, overtones), (0, stick)])
    )


def bass_drum(rng: Generator) -> Wave:
    return _skin(rng, 58, 0.17)


def frame_drum(rng: Generator) -> Wave:
    return _skin(rng, rng.uniform(92, 98), 0.075)


def snare(rng: Generator) -> Wave:
    wires = dsp.burst(rng, 1100, 7000, 0.05, 0.002)
    return dsp.normalise(dsp.mix([(0, _skin(rng, 185, 0.04) * 0.8), (0.001, wires)]))


def tambourine(rng: Generator) -> Wave:
    jingles = [(rng.gamma(2, 0.006), clink(rng, rng.uniform(3600, 5200), 0.035)) for _ in range(9)]
    return dsp.normalise(dsp.mix([*jingles, (0, dsp.burst(rng, 4000, 10_000, 0.035) * 2)]))


def bones(rng: Generator) -> Wave:
    return knock(rng, rng.uniform(1150, 1300), 0.008)


@cache
def _stroke(make: Callable[[Generator], Wave], variant: int) -> Wave:
    return make(np.random.default_rng(variant))


@dataclass(frozen=True)
class Drum:
    """A drum is an instrument that ignores a note's pitch and length."""

    make: Callable[[Generator], Wave]
    low: int = 0

    def play(self, rng: Generator, pitch: int, seconds: float, velocity: float, leap: int) -> Wave:
        return _stroke(self.make, int(rng.integers(_STROKES))) * velocity

    def resonate(self, wave: Wave) -> Wave:
        return wave


BASS_DRUM = Drum(bass_drum)
FRAME_DRUM = Drum(frame_drum)
SNARE = Drum(snare)
TAMBOURINE = Drum(tambourine)
BONES = Drum(bones)
