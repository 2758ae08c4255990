"""These are the pitched instruments. All are built from sine partials, so none aliases.

A plucked string is a sum of decaying modes. A bowed or blown note blends a soft and a bright
waveform as it swells. Each instrument's part then passes through the resonances of its body.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import Protocol

import numpy as np
from numpy.random import Generator
from scipy import fft, signal

from game.client.audio.files import SAMPLE_RATE
from sounds import dsp
from sounds.dsp import Curve, Wave

_HIGHEST_PARTIAL = 11_000
_TABLE = 1 << 15  # samples in one cycle, enough to be read without interpolation
_PLUCKS = 3  # different plucks of each string


class Instrument(Protocol):
    @property
    def low(self) -> int:
        """Return the pitch that its chords and bass lines are built up from."""

    def play(self, rng: Generator, pitch: int, seconds: float, velocity: float, leap: int) -> Wave:
        """Return one note. `leap` is the interval from a note that it is slurred to, or 0."""

    def resonate(self, wave: Wave) -> Wave:
        """Return a whole part as it sounds through the instrument's body."""


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


@cache
def _body_response(curve: Curve, ripple: float) -> Wave:
    """Return a minimum-phase filter of that curve, with `ripple` decibels of narrow resonances."""
    frequencies = fft.rfftfreq(4096, 1 / SAMPLE_RATE)
    peaks = np.geomspace(250, 12_000, 70)
    heights = np.random.default_rng(len(curve)).uniform(-ripple, ripple, len(peaks))
    gains = dsp.response(frequencies, curve) * dsp.gain(np.interp(frequencies, peaks, heights))
    linear_phase = np.roll(fft.irfft(gains), 2047)[:4095] * signal.windows.hann(4095)
    impulse: Wave = signal.minimum_phase(linear_phase, n_fft=1 << 16, half=False)[:2048]
    return impulse


@dataclass(frozen=True)
class _Resonant:
    low: int
    body: Curve
    ripple: float

    def resonate(self, wave: Wave) -> Wave:
        return dsp.convolve(wave, _body_response(self.body, self.ripple))


@dataclass(frozen=True)
class Plucked(_Resonant):
    sustain: float  # the time constant of the fundamental at middle C
    damping: float  # how much faster the treble dies
    position: float  # where it is plucked, as a share of the string
    slope: float  # partial n has a strength of n ** -slope
    ring_on: float = 0.1  # seconds that it takes to be damped
    course: float = 0.6  # cents between the two strings of a course, or a string's two planes

    def play(self, rng: Generator, pitch: int, seconds: float, velocity: float, leap: int) -> Wave:
        string = _pluck(self, pitch, int(rng.integers(_PLUCKS)), velocity > 0.75)
        return dsp.fade(string[: dsp.samples(seconds + self.ring_on)], 0, self.ring_on) * velocity


@cache
def _pluck(string: Plucked, pitch: int, variant: int, hard: bool) -> Wave:
    rng = np.random.default_rng([pitch, variant])
    fundamental = hertz(pitch)
    sustain = string.sustain * (262 / fundamental) ** 0.4
    position = string.position * rng.uniform(0.85, 1.15)
    t = dsp.times(min(3.5, 6 * sustain)).astype(np.float32)
    wave = np.zeros_like(t)
    for n in range(1, min(60, int(_HIGHEST_PARTIAL / fundamental)) + 1):
        partial = fundamental * n * (1 + 1e-5 * (n * n - 1))  # a stiff string runs sharp
        rate = 1 / sustain + string.damping * (partial / 1000) ** 1.5
        strength = np.sin(np.pi * n * position) / n ** (string.slope + (0 if hard else 0.3))
        span = t[: dsp.samples(14 / rate)]
        # One plane of the string feeds the bridge and dies quickly; the other lingers.
        for side, share, pace in ((-0.5, 0.65, 1.5), (0.5, 0.35, 0.6)):
            turn = 2 * np.pi * partial * 2 ** (side * string.course / 1200)
            wave[: len(span)] += (
                strength * share * np.sin(turn * span) * np.exp(-rate * pace * span)
            )
    finger = dsp.burst(rng, 150, 3500, 0.004) * 0.1
    return dsp.fade(dsp.mix([(0, dsp.normalise(wave)), (0, finger)]), 0.0015, 0.3)


@dataclass(frozen=True)
class Sustained(_Resonant):
    slopes: tuple[float, float]  # of its partials, when it is played softly and loudly
    evens: float  # the strength of its even partials
    attack: float
    release: float
    vibrato: float  # cents
    breath: float  # the noise of the bow or the breath
    slide: float = 0.0  # the share of a slurred interval that it glides through
    scoop: float = 0.0  # cents below the pitch that a note starts at
    players: tuple[float, ...] = (0,)  # the cents by which each player, or reed, is out

    def play(self, rng: Generator, pitch: int, seconds: float, velocity: float, leap: int) -> Wave:
        total = seconds + self.release
        t = dsp.times(total)
        attack = min(self.attack * (0.6 if leap else 1), seconds / 2)
        swell = 0.8 + 0.25 * min(1, seconds) * np.sin(np.pi * (t / total) ** 0.8)
        envelope = dsp.fade(
            swell * (1 + 0.04 * dsp.wander(rng, total, 9)), attack, self.release * 1.3
        )
        brightness = np.minimum(1, (envelope * velocity) ** 2)
        slid = 100 * self.slide * leap if 0 < abs(leap) < 6 else self.scoop
        soft, bright = _waveforms(self, pitch)
        wave = np.zeros_like(t)
        for out in self.players:
            vibrato = np.sin(2 * np.pi * rng.uniform(5.1, 6.1) * t + rng.uniform(0, 6))
            cents = out - slid * np.exp(-t / 0.022) + 1.5 * dsp.wander(rng, total, 14)
            cents += self.vibrato * vibrato * np.clip((t - 0.14) / 0.35, 0, 1)
            cycles = np.cumsum(np.exp2(cents / 1200)) * (hertz(pitch) / SAMPLE_RATE) + rng.random()
            index = (cycles * _TABLE).astype(np.int64) % _TABLE
            wave += soft[index] * (1 - brightness) + bright[index] * brightness
        start = rng.integers(SAMPLE_RATE)
        air = _air()[start : start + len(t)] * (1 + 2.5 * np.exp(-t / 0.04))
        note: Wave = (wave + self.breath * air) * envelope * velocity
        return note


@cache
def _air() -> Wave:
    return dsp.noise(np.random.default_rng(0), 10, 900, 7000)


@cache
def _waveforms(instrument: Sustained, pitch: int) -> tuple[Wave, ...]:
    """Return one cycle of the soft tone and one of the bright."""
    n = np.arange(1, int(_HIGHEST_PARTIAL / hertz(pitch)) + 1)
    phases = np.exp(2j * np.pi * np.random.default_rng(0).random(len(n)))
    spectrum = np.where(n % 2, 1, instrument.evens) * phases
    cycles = [fft.irfft(np.append(0, spectrum / n**slope), _TABLE) for slope in instrument.slopes]
    return tuple((cycle / cycle.std()).astype(np.float32) for cycle in cycles)


_GUITAR_BODY = ((50, -18), (100, 2), (140, -2), (210, 3), (320, -1), (430, 2), (900, -2),
                (2500, 0), (6000, -8), (12_000, -24))  # fmt: skip
_SMALL_BODY = ((70, -20), (180, -3), (400, 1), (1200, 0), (3000, 0), (7000, -9), (12_000, -22))
_VIOLIN_BODY = ((150, -16), (280, 2), (360, -3), (480, 3), (700, 0), (1000, 1), (1450, -5),
                (2400, 2), (3500, -2), (5500, -14), (11_000, -34))  # fmt: skip
_CELLO_BODY = ((40, -14), (100, 1), (190, 3), (300, -1), (450, 1), (850, -5), (1500, 0),
               (2600, -7), (5000, -22), (11_000, -42))  # fmt: skip
_BASS_BODY = ((30, -12), (70, 0), (200, 2), (700, -2), (2000, -12), (8000, -36))
_BELLOWS = ((80, -12), (250, 0), (900, 1), (1800, 0), (3500, -7), (6000, -17), (11_000, -34))
_OBOE_BORE = ((200, -12), (600, -5), (1150, 5), (1900, -5), (2900, -1), (4500, -17), (10_000, -42))
_BASSOON_BORE = ((50, -14), (200, -4), (480, 5), (800, -3), (1150, -1), (2500, -17), (8000, -46))
_FLUTE_BORE = ((150, -10), (400, 0), (2500, 0), (6000, -10), (12_000, -26))
_HORN_BELL = ((60, -10), (200, -1), (450, 3), (1000, 0), (2200, -9), (5000, -28), (10_000, -50))
_TRUMPET_BELL = ((150, -12), (500, -2), (1200, 3), (2400, -1), (4500, -14), (10_000, -38))

GUITAR = Plucked(45, _GUITAR_BODY, 3, sustain=0.8, damping=2.4, position=0.17, slope=1.15)
HARP = Plucked(
    48, _GUITAR_BODY, 2, sustain=1.0, damping=2.8, position=0.36, slope=1.45, ring_on=0.5
)
CITTERN = Plucked(55, _SMALL_BODY, 3, sustain=0.7, damping=1.1, position=0.12, slope=0.95, course=5)
HARPSICHORD = Plucked(
    50, _SMALL_BODY, 3, sustain=1.0, damping=0.55, position=0.1, slope=0.8, course=2
)
PLUCKED_BASS = Plucked(35, _BASS_BODY, 1, sustain=0.36, damping=7, position=0.22, slope=1.15)

FIDDLE = Sustained(62, _VIOLIN_BODY, 4, (1.5, 0.95), evens=1, attack=0.05, release=0.07,
                   vibrato=15, breath=0.04, slide=0.6, scoop=14)  # fmt: skip
CELLO = Sustained(48, _CELLO_BODY, 4, (1.4, 0.9), evens=1, attack=0.08, release=0.1,
                  vibrato=12, breath=0.035, slide=0.35, scoop=8)  # fmt: skip
BOWED_BASS = replace(CELLO, low=36, attack=0.045, vibrato=4, slide=0, ripple=2)
STRINGS = replace(FIDDLE, low=55, attack=0.22, release=0.28, vibrato=9, slide=0, players=(-5, 0, 5))
SHORT_STRINGS = replace(STRINGS, low=52, attack=0.018, release=0.06, breath=0.08)
CONCERTINA = Sustained(55, _BELLOWS, 2, (1.15, 0.8), evens=0.5, attack=0.03, release=0.05,
                       vibrato=0, breath=0.012, players=(-4, 4))  # fmt: skip
OBOE = Sustained(62, _OBOE_BORE, 1, (1.3, 0.7), evens=0.9, attack=0.035, release=0.06,
                 vibrato=8, breath=0.015, scoop=10)  # fmt: skip
BASSOON = Sustained(46, _BASSOON_BORE, 1, (1.1, 0.6), evens=1, attack=0.04, release=0.07,
                    vibrato=4, breath=0.012, scoop=10)  # fmt: skip
FLUTE = Sustained(70, _FLUTE_BORE, 1, (3.2, 2.1), evens=0.7, attack=0.05, release=0.07,
                  vibrato=10, breath=0.05, scoop=12)  # fmt: skip
HORN = Sustained(52, _HORN_BELL, 1, (2.2, 0.8), evens=1, attack=0.06, release=0.11,
                 vibrato=0, breath=0.01, scoop=30, players=(-2, 2))  # fmt: skip
TRUMPET = Sustained(60, _TRUMPET_BELL, 1, (2.0, 0.65), evens=1, attack=0.035, release=0.08,
                    vibrato=5, breath=0.012, scoop=35)  # fmt: skip
