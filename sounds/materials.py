"""These are the small mono sounds of wood, metal, water, cloth and throats that recipes combine."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from game.client.audio.files import SAMPLE_RATE
from sounds import dsp
from sounds.dsp import Wave

Formants = tuple[float, float, float]


def scatter(
    rng: Generator, make: Callable[[], Wave], count: int, start: float, spread: float
) -> Wave:
    """Return that many sounds at random times after `start`, ever sparser and quieter."""
    delays = np.minimum(rng.exponential(spread, count), rng.uniform(2, 4, count) * spread)
    return dsp.mix(
        (start + delay, make() * rng.uniform(0.3, 1) / (1 + delay / spread)) for delay in delays
    )


def thump(start: float, end: float, time_constant: float) -> Wave:
    """Return a low tone that drops from one pitch to another as it dies."""
    t = dsp.times(6 * time_constant)
    hertz = end + (start - end) * np.exp(-t / (time_constant / 3))
    return dsp.decay(dsp.sine(hertz), time_constant, 0.002)


def knock(rng: Generator, hertz: float, time_constant: float) -> Wave:
    """Return a blow on wood."""
    modes = [
        (hertz * ratio * rng.uniform(0.96, 1.04), time_constant / ratio**0.6, ratio**-0.6)
        for ratio in (1, 1.58, 2.3, 3.2, 4.4, 5.9)
    ]
    contact = dsp.burst(rng, hertz, min(hertz * 9, 9000), time_constant / 4)
    return dsp.normalise(dsp.mix([(0, dsp.ring(modes)), (0, contact * 1.6)]))


def snap(rng: Generator) -> Wave:
    """Return one fibre of wood breaking."""
    tear = dsp.burst(rng, 700, rng.uniform(2500, 7000), rng.uniform(0.002, 0.009))
    return dsp.mix([(0, tear), (0, knock(rng, rng.uniform(300, 1100), 0.009) * 0.5)])


def clink(rng: Generator, hertz: float, time_constant: float) -> Wave:
    """Return a blow on a piece of metal. Each mode has a twin that beats against it."""
    modes = []
    for ratio in np.array((1, 1.72, 2.33, 2.95, 3.9, 4.6)) * rng.uniform(0.95, 1.05, 6):
        strength = rng.uniform(0.4, 1) / ratio
        for twin in (1, rng.uniform(1.002, 1.008)):
            modes.append((hertz * ratio * twin, time_constant / ratio**0.5, strength))
    return dsp.normalise(
        dsp.mix([(0, dsp.ring(modes)), (0, dsp.burst(rng, 2000, 9000, 0.002) * 2)])
    )


def bell(hertz: float, time_constant: float) -> Wave:
    """Return one stroke of a small bronze bell, with its hum note and minor third."""
    partials = ((0.5, 0.3), (1, 1), (1.003, 0.4), (1.19, 0.5), (1.5, 0.25), (2, 0.8), (2.005, 0.3),
                (2.67, 0.3), (3.01, 0.35), (4.1, 0.2), (5.4, 0.1), (6.8, 0.06))  # fmt: skip
    return dsp.normalise(
        dsp.ring((hertz * ratio, time_constant / ratio**0.8, gain) for ratio, gain in partials)
    )


def creak(rng: Generator, seconds: float, slips: tuple[float, float], hertz: float) -> Wave:
    """Return wood that sticks and slips, at a rate that moves between two values."""
    rate = dsp.line(seconds, (0, slips[0]), (seconds, slips[1]))
    rate *= np.exp(0.16 * dsp.wander(rng, seconds, 7) + 0.05 * dsp.wander(rng, seconds, 90))
    pulses = np.diff(np.floor(np.cumsum(rate) / SAMPLE_RATE), prepend=0)
    pulses *= np.exp(0.4 * dsp.wander(rng, seconds, 12))
    eased = dsp.fade(pulses, seconds * 0.4, seconds * 0.25)
    return dsp.normalise(dsp.convolve(eased, knock(rng, hertz, 0.012)))


def bubble(rng: Generator, low: float, high: float) -> Wave:
    """Return one bubble, which rises in pitch and rings longer the larger it is."""
    hertz = low * (high / low) ** rng.random()
    lasting = 0.002 + 7 / hertz
    rising = hertz * (1 + 0.1 * dsp.times(6 * lasting) / lasting)
    return dsp.decay(dsp.sine(rising), lasting, 0.001)


def wash(rng: Generator, seconds: float, low: float, high: float, peak_at: float) -> Wave:
    """Return rushing water or air that swells until `peak_at` and then falls away."""
    swell = dsp.line(seconds, (0, 0), (peak_at, 1), (seconds, 0)) ** 2
    seething = np.exp(0.25 * dsp.wander(rng, seconds, 40))
    return dsp.normalise(dsp.noise(rng, seconds, low, high) * swell * seething)


def splash(rng: Generator, size: float) -> Wave:
    """Return something striking water, then the spray falling back. A cannonball's size is 1."""
    drops = scatter(rng, lambda: bubble(rng, 900, 4500), round(90 * size), 0.22 * size, 0.2 * size)
    return dsp.normalise(
        dsp.mix(
            [
                (0, dsp.burst(rng, 400, 5000, 0.025 * size, 0.002)),
                (0.03, bubble(rng, 130 / size, 210 / size) * 0.55),
                (0.02, wash(rng, 0.7 * size, 500, 5500, 0.07 * size) * 0.8),
                (0.2 * size, wash(rng, 0.9 * size, 1200, 8000, 0.18 * size) * 0.35),
                (0, drops * 0.16),
            ]
        )
    )


def flap(rng: Generator) -> Wave:
    """Return canvas filling."""
    return dsp.mix(
        [
            (0, dsp.burst(rng, 70, 380, 0.035, 0.012)),
            (0.008, dsp.burst(rng, 500, 3000, 0.014) * 0.4),
        ]
    )


def shout(rng: Generator, pitch: Wave, vowel: Formants, breath: float = 0.25) -> Wave:
    """Return a strained voice that holds one vowel, with a pitch given for every sample."""
    seconds = len(pitch) / SAMPLE_RATE
    hertz = pitch * np.exp(
        0.02 * dsp.wander(rng, seconds, 9) + 0.012 * dsp.wander(rng, seconds, 70)
    )
    phase = np.cumsum(hertz) * (2 * np.pi / SAMPLE_RATE)
    throat = dsp.noise(rng, seconds, 400, 5000) * breath
    for harmonic in range(1, int(5000 / hertz.max()) + 1):
        throat += np.sin(harmonic * phase) / harmonic**0.8
    mouth = dsp.mix(
        (0, dsp.filtered(throat, "bandpass", (formant - width, formant + width), 1) * strength)
        for formant, width, strength in zip(vowel, (60, 75, 110), (1, -0.8, 0.45), strict=True)
    )
    return dsp.normalise(mouth)
