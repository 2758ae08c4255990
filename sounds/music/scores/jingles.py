"""These few bars mark a victory, a defeat and a finished lesson."""

from numpy.random import Generator

from sounds.dsp import Wave
from sounds.music.drums import BASS_DRUM, SNARE
from sounds.music.instruments import (
    BOWED_BASS,
    CELLO,
    CITTERN,
    FLUTE,
    HARP,
    HORN,
    PLUCKED_BASS,
    STRINGS,
    TRUMPET,
)
from sounds.music.notation import Metre
from sounds.music.parts import (
    bass,
    chords,
    doubling,
    harmony,
    melody,
    rhythm,
    strum,
)
from sounds.music.performance import Piece, Section, perform

_FANFARE = Piece(
    "D E F# G A B C#",
    Metre(6, 3),
    eighth=0.15,
    strains={"A": "[D] A4 D5 E5 F#5:2 D5 | [G] G5:2 D5 [A] E5 C#5 A4 | [D] D5:6"},
    form=[
        Section(
            "A",
            0,
            [
                melody(TRUMPET),
                harmony(HORN),
                chords(STRINGS),
                bass(BOWED_BASS, "1--1--"),
                rhythm(SNARE, "XxxX.x"),
                rhythm(BASS_DRUM, "X..x.."),
            ],
        ),
    ],
)
_LAMENT = Piece(
    "D E F G A Bb C",
    Metre(4, 2),
    eighth=0.26,
    strains={"A": "[Dm] A4:3 F4 | [Gm] G4 Bb4 [A] E4 C#4 | [Dm] D4:4"},
    form=[Section("A", 0, [melody(CELLO), chords(STRINGS), bass(BOWED_BASS, "1-1-")])],
)
_LESSON_DONE = Piece(
    "G A B C D E F#",
    Metre(6, 3),
    eighth=0.11,
    strains={"A": "[C] G4 C5 E5 [D] A4 D5 F#5 | [G] G5:6"},
    form=[
        Section(
            "A",
            0,
            [melody(FLUTE), doubling(HARP), strum(CITTERN, "D--d--"), bass(PLUCKED_BASS, "1--1--")],
        )
    ],
)


def fanfare(rng: Generator) -> Wave:
    return perform(_FANFARE, rng)


def lament(rng: Generator) -> Wave:
    return perform(_LAMENT, rng)


def lesson_done(rng: Generator) -> Wave:
    return perform(_LESSON_DONE, rng)
