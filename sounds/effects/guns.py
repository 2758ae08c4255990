"""These are the guns, and what their shot strikes."""

import numpy as np
from numpy.random import Generator

from game.client.audio.files import SAMPLE_RATE
from sounds import dsp, reverb
from sounds.dsp import Wave
from sounds.materials import bubble, flap, knock, scatter, snap, splash, thump


def _shock_wave(seconds: float) -> Wave:
    """Return Friedlander's blast wave, whose pressure is positive for that long."""
    t = dsp.times(seconds * 10) / seconds
    return dsp.fade((1 - t) * np.exp(-t), 0.0001, seconds)


def _report(rng: Generator, size: float) -> Wave:
    """Return a gun's crack and body, with no echo. A ship's cannon has a size of 1."""
    crack = dsp.mix([(0, _shock_wave(0.0012)), (0, dsp.burst(rng, 1200, 9000, 0.011 * size**0.5))])
    body = dsp.mix(
        [
            (0, _shock_wave(0.006 * size) * 0.7),
            (0.002, dsp.burst(rng, 500, 2600, 0.04 * size) * 0.8),
            (0.003, dsp.burst(rng, 130 / size**0.5, 750 / size**0.5, 0.1 * size, 0.003) * 1.2),
            (0.004, dsp.burst(rng, 40 / size, 170 / size, 0.17 * size, 0.006) * 0.7),
            (0.002, thump(130 / size, 48 / size, 0.11 * size) * 0.5),
        ]
    )
    return dsp.mix([(0, crack * 0.9), (0.002, dsp.saturate(body, 2.4))])


def cannon(rng: Generator) -> Wave:
    return reverb.reverberate(
        _report(rng, rng.uniform(0.88, 1.18)), reverb.open_water(rng, 2.6), -5
    )


def musket(rng: Generator) -> Wave:
    """Return a ragged volley from a few men."""
    starts = np.cumsum([0, *rng.uniform(0.02, 0.09, 3)])
    volley = dsp.mix(
        (at, dsp.pan(_report(rng, rng.uniform(0.2, 0.3)) * 0.85**n, rng.uniform(-0.4, 0.4)))
        for n, at in enumerate(starts)
    )
    return reverb.reverberate(volley, reverb.open_water(rng, 1.2), -8)


def timber(rng: Generator) -> Wave:
    """Return a ball breaking through a hull, and the splinters coming down."""
    blow = dsp.mix(
        [
            (0, knock(rng, rng.uniform(95, 150), 0.06)),
            (0, dsp.burst(rng, 350, 4500, 0.035)),
            (0, scatter(rng, lambda: snap(rng), 34, 0.005, 0.07) * 0.8),
        ]
    )
    falling = scatter(rng, lambda: knock(rng, rng.uniform(450, 1500), 0.01), 12, 0.28, 0.16)
    whole = dsp.mix([(0, dsp.saturate(blow, 2.2)), (0, falling * 0.2)])
    return reverb.reverberate(whole, reverb.room(0.7), -11)


def stone(rng: Generator) -> Wave:
    """Return a ball striking masonry, and rubble sliding."""
    blow = dsp.mix(
        [
            (0, dsp.burst(rng, 900, 8000, 0.014)),
            (0, dsp.burst(rng, 180, 1400, 0.05) * 0.9),
            (0, thump(150, 70, 0.05) * 0.5),
        ]
    )

    def pebble() -> Wave:
        hertz = 500 * 7 ** rng.random()
        return dsp.burst(rng, hertz, hertz * 1.6, rng.uniform(0.002, 0.008))

    whole = dsp.mix(
        [
            (0, dsp.saturate(blow, 2)),
            (0, scatter(rng, pebble, 110, 0.08, 0.25) * 0.35),
            (0.05, dsp.burst(rng, 90, 500, 0.18, 0.12) * 0.25),
        ]
    )
    return reverb.reverberate(whole, reverb.room(0.7), -11)


def thud(rng: Generator) -> Wave:
    """Return a ball burying itself in earth, and the clods falling."""
    clods = scatter(rng, lambda: dsp.burst(rng, 250, rng.uniform(700, 3000), 0.005), 45, 0.16, 0.14)
    blow = dsp.mix(
        [
            (0, thump(rng.uniform(110, 150), 55, 0.06)),
            (0, dsp.burst(rng, 120, 900, 0.05, 0.002) * 1.4),
        ]
    )
    whole = dsp.mix([(0, dsp.saturate(blow, 1.8)), (0, clods * 0.16)])
    return reverb.reverberate(whole, reverb.room(0.7), -16)


def spout(rng: Generator) -> Wave:
    gulp = bubble(rng, 240, 380) * 0.3
    whole = dsp.mix([(0, splash(rng, rng.uniform(0.7, 1))), (0.06, gulp)])
    return reverb.reverberate(whole, reverb.room(0.7), -10)


def sail_rip(rng: Generator) -> Wave:
    """Return a ball punching through canvas, and the threads parting ever faster."""
    seconds = rng.uniform(0.3, 0.45)
    rate = dsp.line(seconds, (0, 110), (seconds, 420)) * np.exp(0.3 * dsp.wander(rng, seconds, 150))
    threads = np.exp(-6 * (np.cumsum(rate) / SAMPLE_RATE % 1))
    tear = dsp.fade(dsp.noise(rng, seconds, 800, 5500) * threads, 0.02, 0.1)
    whole = dsp.mix([(0, flap(rng)), (0.01, dsp.normalise(tear)), (seconds, flap(rng) * 0.4)])
    return reverb.reverberate(whole, reverb.room(0.7), -14)


def fire(rng: Generator) -> Wave:
    """Return flames catching, roaring and crackling."""
    seconds = 2.0
    roar = dsp.noise(rng, seconds, 70, 650) * np.exp(0.4 * dsp.wander(rng, seconds, 14))
    flames = dsp.normalise(dsp.fade(roar, 0.15, 1.5))
    hiss = dsp.burst(rng, 1500, 6000, 0.3, 0.2) * 0.12
    crackle = scatter(rng, lambda: dsp.burst(rng, 1200, 8000, 0.0015), 70, 0.1, 0.5)
    whole = dsp.mix([(0, flames), (0, hiss), (0, crackle * 0.9)])
    return reverb.reverberate(whole, reverb.room(0.7), -8)
