"""The recipe for each sound."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import numpy as np

from game.client.sound import music
from game.client.sound.music import HORN, notes
from game.client.sound.synth import Wave, clock, hiss, loudness, mix, struck, tone


class Cue(Enum):
    CLICK = auto()
    REFUSAL = auto()
    SAIL = auto()
    CANNON = auto()
    TIMBER = auto()
    SPLASH = auto()
    COINS = auto()
    DICE = auto()
    STEEL = auto()
    BELL = auto()
    FANFARE = auto()
    LAMENT = auto()
    SURF = auto()
    RIGGING = auto()
    GULLS = auto()
    TRADE_WIND = auto()
    TIMBERS = auto()
    SHANTY = auto()
    AIR = auto()
    JIG = auto()
    MARCH = auto()
    BALLAD = auto()


class Setting(NamedTuple):
    """What goes on and on behind a screen."""

    ambience: Cue = Cue.SURF
    music: Cue = Cue.SHANTY


def _knock(pitch: float) -> Wave:
    return struck(tone(0.12, pitch, (1, 0.3)) + hiss(0.12, 600, 2500), 0.018, attack=0.001)


def _cannon() -> Wave:
    thump = struck(tone(1.3, 42 + 95 * np.exp(-clock(1.3) * 16), (1, 0.4)), 0.22)
    blast = struck(hiss(1.3, 120, 2400), 0.06) * 2.2 + struck(hiss(1.3, 35, 210, 1), 0.4) * 2
    overdriven: Wave = np.tanh(1.6 * (thump + blast))
    return overdriven


def _timber() -> Wave:
    cracks = ((0, 1.0), (0.035, 0.7), (0.09, 0.8), (0.17, 0.45), (0.26, 0.3))
    snaps = [
        (at, struck(hiss(0.2, 400, 2200, n), 0.03) * gain) for n, (at, gain) in enumerate(cracks)
    ]
    groan = struck(tone(0.7, 88 - 40 * clock(0.7), (0.5, 0.5, 0.4, 0.3, 0.2)), 0.25, attack=0.12)
    return mix([*snaps, (0.1, groan * 0.25)])


def _splash() -> Wave:
    bubbles = (
        (
            0.3 + 0.11 * n,
            struck(tone(0.09, (260 + 130 * (n * 7 % 5)) * (1 + 7 * clock(0.09))), 0.03) / 9,
        )
        for n in range(7)
    )
    return mix([(0, struck(hiss(1.4, 250, 2300), 0.33, attack=0.05)), *bubbles])


def _chime(pitch: float, ring: float) -> Wave:
    overtones = ((1, 1.0), (2.02, 0.5), (2.76, 0.35), (4.1, 0.15))
    return mix(
        (0, struck(tone(ring * 4, pitch * n), ring / n**0.5) * gain) for n, gain in overtones
    )


def _surf() -> Wave:
    swell: Wave = 0.35 + 0.65 * np.sin(clock(12) * np.pi / 6) ** 4
    swell *= hiss(12, 120, 900)
    return swell


def _over_surf(*calls: tuple[float, Wave]) -> Wave:
    return mix([(0, _surf()), *calls])


def _gull(pitch: float) -> Wave:
    cry = pitch * (1 + 0.5 * np.sin(clock(0.34) * 7) - 0.9 * clock(0.34))
    return struck(tone(0.34, cry, (1, 0.5, 0.3)), 0.16, attack=0.04) * 0.13


def _creak(pitch: float) -> Wave:
    rasp = tone(0.9, pitch * (1 + 0.3 * clock(0.9)), (0.3, 0.4, 0.5, 0.5, 0.4, 0.3, 0.3, 0.2))
    return struck(rasp * (1 + np.sin(clock(0.9) * 150)), 0.4, attack=0.25) * 0.08


def _wind(low: float) -> Wave:
    gusts: Wave = hiss(12, low, low * 1.3, 3) * (0.1 + 0.5 * np.sin(clock(12) * np.pi / 4) ** 2)
    return gusts


_RECIPES: dict[Cue, tuple[Callable[[], Wave], float]] = {
    Cue.CLICK: (lambda: _knock(520), 0.2),
    Cue.REFUSAL: (lambda: mix([(0, _knock(170)), (0.09, _knock(140))]), 0.3),
    Cue.SAIL: (lambda: struck(hiss(0.6, 300, 1300), 0.16, attack=0.14), 0.2),
    Cue.CANNON: (_cannon, 0.42),
    Cue.TIMBER: (_timber, 0.45),
    Cue.SPLASH: (_splash, 0.4),
    Cue.COINS: (
        lambda: mix((n * 0.06, _chime(1750 + n * 5 % 7 * 120, 0.07)) for n in range(12)),
        0.25,
    ),
    Cue.DICE: (
        lambda: mix((0.3 - 0.3 * 0.66**n, _knock(900 + n % 3 * 170) * 0.8**n) for n in range(6)),
        0.2,
    ),
    Cue.STEEL: (
        lambda: mix((n * 0.05, _chime(2300 + n * 410, 0.05)) for n in range(3)),
        0.16,
    ),
    Cue.BELL: (lambda: mix([(0, _chime(740, 0.4)), (0.22, _chime(740, 0.4))]), 0.2),
    Cue.FANFARE: (lambda: mix(notes("D4 F#4 A4 D5-- A4 D5-----", 0.13, HORN)), 0.3),
    Cue.LAMENT: (lambda: mix(notes("A3- G3 F3- E3 D3-----", 0.2, HORN)), 0.26),
    Cue.SURF: (_surf, 0.09),
    Cue.RIGGING: (lambda: _over_surf((0, _wind(700) * 0.6), (7.2, _creak(150))), 0.09),
    Cue.GULLS: (
        lambda: _over_surf(*((at, _gull(1150 + 20 * at)) for at in (1, 1.45, 1.85, 7.7, 8.2))),
        0.09,
    ),
    Cue.TRADE_WIND: (lambda: _over_surf((0, _wind(260) * 1.6)), 0.08),
    Cue.TIMBERS: (lambda: _over_surf((2, _creak(70)), (6.4, _creak(58)), (10, _creak(84))), 0.09),
    Cue.SHANTY: (partial(music.played, music.SHANTY), 0.085),
    Cue.AIR: (partial(music.played, music.AIR), 0.085),
    Cue.JIG: (partial(music.played, music.JIG), 0.07),
    Cue.MARCH: (partial(music.played, music.MARCH), 0.07),
    Cue.BALLAD: (partial(music.played, music.BALLAD), 0.085),
}


def synthesise(cue: Cue) -> Wave:
    recipe, peak = _RECIPES[cue]
    return loudness(recipe(), peak)
