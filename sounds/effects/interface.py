"""These are the sounds of buttons, dice and money."""

import numpy as np
from numpy.random import Generator

from sounds import dsp, reverb
from sounds.dsp import Wave
from sounds.materials import clink, knock, scatter, wash


def _in_the_cabin(*parts: tuple[float, Wave]) -> Wave:
    return reverb.reverberate(dsp.mix(parts), reverb.room(0.35), -15)


def click(rng: Generator) -> Wave:
    return _in_the_cabin((0, knock(rng, rng.uniform(560, 640), 0.011)))


def refusal(rng: Generator) -> Wave:
    return _in_the_cabin((0, knock(rng, 220, 0.028)), (0.1, knock(rng, 165, 0.036)))


def tally(rng: Generator) -> Wave:
    return _in_the_cabin(
        (0, clink(rng, rng.uniform(1900, 2050), 0.012)), (0, knock(rng, 900, 0.006) * 0.7)
    )


def card(rng: Generator) -> Wave:
    """Return a card sliding off a pack and snapping down."""
    lands = rng.uniform(0.13, 0.18)
    return _in_the_cabin(
        (0, wash(rng, 0.2, 1400, 7000, 0.11) * 0.5),
        (lands, dsp.burst(rng, 700, 6000, 0.006)),
        (lands, knock(rng, 240, 0.01) * 0.4),
    )


def dice(rng: Generator) -> Wave:
    """Return three dice bouncing to rest on a table."""
    bounces = []
    for die in range(3):
        at, gap, hertz = (
            die * rng.uniform(0.015, 0.04),
            rng.uniform(0.09, 0.13),
            rng.uniform(1300, 1900),
        )
        for strength in 0.76 ** np.arange(7):
            bounces.append((at, knock(rng, hertz * rng.uniform(0.9, 1.1), 0.004) * strength))
            bounces.append((at, knock(rng, 310, 0.012) * strength * 0.5))
            at, gap = at + gap, gap * rng.uniform(0.62, 0.8)
    return _in_the_cabin(*bounces)


def coins(rng: Generator) -> Wave:
    """Return a handful of coins poured on to a heap."""

    def coin() -> Wave:
        return clink(rng, rng.uniform(2200, 3700), rng.uniform(0.02, 0.08))

    return _in_the_cabin(
        (0, coin()),
        (0, scatter(rng, coin, 22, 0.03, 0.16)),
        (0, scatter(rng, lambda: knock(rng, rng.uniform(400, 700), 0.008), 6, 0, 0.12) * 0.5),
    )
