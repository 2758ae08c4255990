"""These are the sounds of crews and armies."""

import numpy as np
from numpy.random import Generator

from sounds import dsp, reverb
from sounds.dsp import Wave
from sounds.materials import clink, knock, shout, wash
from sounds.music import drums


def steel(rng: Generator) -> Wave:
    """Return two cutlasses meeting, sliding, and meeting again."""
    again = rng.uniform(0.11, 0.19)
    blades = dsp.mix(
        [
            (0, clink(rng, rng.uniform(1500, 2100), 0.09)),
            (0, knock(rng, 520, 0.008) * 0.5),
            (0.01, wash(rng, 0.16, 3000, 7500, 0.05) * 0.3),
            (again, clink(rng, rng.uniform(1800, 2600), 0.11) * rng.uniform(0.5, 0.8)),
        ]
    )
    return reverb.reverberate(blades, reverb.room(0.7), -10)


def _hurrah(rng: Generator) -> Wave:
    """Return one man's short "hoo" and long "rah"."""
    pitch, throat, held = rng.uniform(165, 290), rng.uniform(0.92, 1.1), rng.uniform(0.7, 1.25)
    first = dsp.line(0.17, (0, pitch * 0.75), (0.17, pitch * 0.85))
    second = dsp.line(held, (0, pitch * 0.85), (0.14, pitch * 1.1), (held * 0.6, pitch * 1.05),
                      (held, pitch * 0.75))  # fmt: skip
    hoo = shout(rng, first, (450 * throat, 1000 * throat, 2350 * throat), 0.5)
    rah = shout(rng, second, (780 * throat, 1250 * throat, 2650 * throat))
    return dsp.mix(
        [(0, dsp.fade(hoo, 0.05, 0.05) * 0.45), (0.19, dsp.fade(rah, 0.07, held * 0.55))]
    )


def cheer(rng: Generator) -> Wave:
    crowd = dsp.mix(
        (rng.gamma(2, 0.03), dsp.pan(_hurrah(rng) * rng.uniform(0.4, 1), rng.uniform(-0.7, 0.7)))
        for _ in range(22)
    )
    return reverb.reverberate(crowd, reverb.room(1.0), -6)


def charge(rng: Generator) -> Wave:
    """Return a side drum's swelling roll, and three strokes with the bass drum under them."""
    roll = [
        (n * 0.042 + rng.normal(0, 0.002), drums.snare(rng) * (0.25 + 0.035 * n - 0.06 * (n % 2)))
        for n in range(12)
    ]
    strokes = [
        (at, drum(rng) * strength)
        for at in (0.52, 0.73, 0.94)
        for drum, strength in ((drums.snare, 1), (drums.bass_drum, 0.6))
    ]
    return reverb.reverberate(dsp.mix(roll + strokes), reverb.room(1.0), -10)


def muster(rng: Generator) -> Wave:
    """Return a side drum's ruff: two grace strokes and a firm one."""
    strokes = ((0, 0.35), (rng.uniform(0.035, 0.045), 0.4), (rng.uniform(0.09, 0.11), 1))
    ruff = dsp.mix((at, drums.snare(rng) * strength) for at, strength in strokes)
    return reverb.reverberate(ruff, reverb.room(0.7), -12)


def marching(rng: Generator) -> Wave:
    """Return four paces of a file of men on a dirt road, with their gear rattling."""

    def boot() -> Wave:
        heel = dsp.burst(rng, 80, rng.uniform(350, 600), 0.018, 0.002)
        return dsp.mix([(0, heel), (0.02, dsp.burst(rng, 900, 4500, 0.02, 0.008) * 0.28)])

    paces = np.arange(4) * 0.27
    boots = [
        (at + rng.gamma(2, 0.011), dsp.pan(boot() * strength, rng.uniform(-0.5, 0.5)))
        for at, strength in zip(paces, (0.9, 0.8, 1, 0.65), strict=True)
        for _ in range(8)
    ]
    gear = [(at + 0.07, dsp.pan(clink(rng, rng.uniform(1800, 3000), 0.02) * 0.16)) for at in paces]
    return reverb.reverberate(dsp.mix(boots + gear), reverb.room(0.7), -14)
