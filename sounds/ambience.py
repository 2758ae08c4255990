"""These are the loops of sea, wind, birds and timber that lie under each screen."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from game.client.audio import Soundscape
from sounds import dsp, reverb
from sounds.dsp import Wave
from sounds.materials import bell, bubble, creak, flap, scatter, shout, wash

SECONDS = 20


def _bed(rng: Generator, low: float, high: float, gusts: float) -> Wave:
    """Return steady stereo noise with an RMS near 1, which rises and falls by `gusts`."""
    swell = np.exp(gusts * dsp.wander(rng, SECONDS, 0.5))
    return np.stack([dsp.noise(rng, SECONDS, low, high) * swell for _ in range(2)], axis=1)


def _now_and_then(rng: Generator, count: int, make: Callable[[], Wave]) -> Wave:
    """Return that many mono sounds, spread loosely over the loop and from side to side."""
    starts = (np.arange(count) + rng.uniform(0, 0.7, count)) * SECONDS / count
    placed = dsp.mix(
        (at, dsp.pan(make() * rng.uniform(0.6, 1), rng.uniform(0.1, 0.7) * (-1) ** n))
        for n, at in enumerate(starts)
    )
    return reverb.reverberate(placed, reverb.room(1.0), -5)


def _breakers(rng: Generator, count: int) -> Wave:
    def breaker() -> Wave:
        return dsp.mix(
            [
                (0, wash(rng, 6, 70, 600, 2.0)),
                (1.2, wash(rng, 5, 400, 2600, 0.9) * 0.8),
                (1.8, wash(rng, 6, 1800, 7000, 1.2) * 0.3),
            ]
        )

    return _now_and_then(rng, count, breaker)


def _lapping(rng: Generator, count: int) -> Wave:
    def wavelet() -> Wave:
        gurgle = scatter(rng, lambda: bubble(rng, 280, 1500), 14, 0.3, 0.22)
        return dsp.mix(
            [(0, wash(rng, rng.uniform(1.2, 2.2), 220, 1900, 0.5) * 0.55), (0, gurgle * 0.3)]
        )

    return _now_and_then(rng, count, wavelet)


def _gull(rng: Generator) -> Wave:
    """Return one long cry and a few short ones."""
    pitch, at, cries = rng.uniform(820, 1050), 0.0, []
    for n in range(rng.integers(2, 5)):
        seconds = 0.2 if n else 0.45
        hertz = pitch * dsp.line(
            seconds, (0, 0.75), (0.05, 1.2), (seconds * 0.6, 1.05), (seconds, 0.8)
        )
        cry = shout(rng, hertz, (1150, 2150, 3200), 0.08)
        cries.append((at, dsp.fade(cry, 0.03, seconds / 2) * 0.85**n))
        at += seconds + rng.uniform(0.07, 0.12)
    return dsp.mix(cries)


def _creaks(rng: Generator, count: int, hertz: float) -> Wave:
    def one() -> Wave:
        slips = rng.uniform(18, 40), rng.uniform(40, 90)
        return creak(rng, rng.uniform(0.6, 1.4), slips, hertz * rng.uniform(0.8, 1.3))

    return _now_and_then(rng, count, one)


def _shore(rng: Generator) -> list[Wave]:
    return [_bed(rng, 70, 900, 0.2) * 0.06, _breakers(rng, 3)]


def _rigging(rng: Generator) -> list[Wave]:
    whistling = [_bed(rng, hertz, hertz * 1.15, 0.7) * 0.022 for hertz in (480, 720)]
    canvas = _now_and_then(rng, 3, lambda: scatter(rng, lambda: flap(rng), 4, 0, 0.25))
    sea = [_bed(rng, 90, 1500, 0.3) * 0.08, _lapping(rng, 6) * 0.5]
    return [*sea, *whistling, canvas * 0.4, _creaks(rng, 3, 380) * 0.5]


def _anchorage(rng: Generator) -> list[Wave]:
    gulls = _now_and_then(rng, 2, lambda: _gull(rng))
    return [_bed(rng, 90, 1100, 0.2) * 0.07, _lapping(rng, 11) * 0.7, gulls * 0.3]


def _trade_wind(rng: Generator) -> list[Wave]:
    palms = _bed(rng, 2200, 6500, 0.6) * 0.014
    buoy = _now_and_then(rng, 1, lambda: dsp.filtered(bell(392, 0.7), "lowpass", 1200))
    return [_bed(rng, 130, 650, 0.45) * 0.09, palms, _breakers(rng, 2) * 0.45, buoy * 0.1]


def _below_decks(rng: Generator) -> list[Wave]:
    water = dsp.filtered(_lapping(rng, 8), "lowpass", 1300)
    return [_bed(rng, 55, 480, 0.3) * 0.09, water * 0.8, _creaks(rng, 5, 150) * 0.8]


_LAYERS = {
    Soundscape.TITLE: _shore,
    Soundscape.RAID: _rigging,
    Soundscape.SKIRMISH: _anchorage,
    Soundscape.CONQUEST: _trade_wind,
    Soundscape.CAREER: _below_decks,
}


def render(soundscape: Soundscape, rng: Generator) -> Wave:
    return dsp.wrap(dsp.mix((0, layer) for layer in _LAYERS[soundscape](rng)), SECONDS)
