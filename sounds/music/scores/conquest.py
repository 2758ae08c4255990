"""Empires of Sail has the music of parade grounds and courts."""

from sounds.music.drums import BASS_DRUM, SNARE
from sounds.music.instruments import (
    BASSOON,
    BOWED_BASS,
    CELLO,
    FIDDLE,
    FLUTE,
    HARP,
    HARPSICHORD,
    HORN,
    OBOE,
    PLUCKED_BASS,
    SHORT_STRINGS,
    STRINGS,
    TRUMPET,
)
from sounds.music.notation import Metre
from sounds.music.parts import (
    arpeggio,
    bass,
    chords,
    counter,
    doubling,
    harmony,
    melody,
    rhythm,
    variation,
)
from sounds.music.performance import Piece, Section

_TREAD = bass(BOWED_BASS, "1-.55-.>")
_SIDE_DRUM = rhythm(SNARE, "X...x.xxX...x...", -15)
_CONTINUO = arpeggio(HARPSICHORD, "02320232")

MARCH = Piece(
    "F G A Bb C D E",
    Metre(8, 2),
    eighth=0.29,
    strains={
        "A": """[F] F4:3 C4 F4:2 A4:2 | [Bb] Bb4:3 A4 [C] G4:4 | [Dm] A4:2 D5:2 [Am] C5:3 A4
            | [Bb] Bb4 A4 G4 F4 [C] G4:3 r | [F] F4:3 A4 C5:2 F5:2 | [Bb] D5:3 Bb4 [F] C5:2 A4:2
            | [Gm] Bb4:2 G4:2 [C] E4:3 G4 | [F] F4:6 r:2""",
        "B": """[Dm] D5:3 E5 F5:2 D5:2 | [A] E5:2 C#5:2 A4:4 | [Bb] Bb4:3 C5 D5:2 F5:2
            | [F] C5:6 A4:2 | [Gm] G4:2 Bb4 C5 D5:3 Bb4 | [Dm] A4:2 D5 E5 F5:4
            | [G] D5:2 B4:2 G4:2 B4:2 | [C] C5:6 r:2""",
    },
    form=[
        Section("B", -6, [chords(STRINGS), _TREAD, _SIDE_DRUM], bars=2),
        Section("A", -2, [melody(HORN), chords(STRINGS), _TREAD, _SIDE_DRUM]),
        Section("B", -2, [melody(OBOE), counter(BASSOON), _CONTINUO]),
        Section("A", -3, [variation(FLUTE, 1), counter(CELLO), _CONTINUO, _SIDE_DRUM]),
        Section("B", -1, [variation(FIDDLE), counter(HORN), _CONTINUO, _TREAD]),
        Section("A", 1, [melody(TRUMPET), harmony(HORN), chords(STRINGS), _TREAD, _SIDE_DRUM]),
    ],
)

_KEYS = arpeggio(HARPSICHORD, "023232")
_GROUND = bass(BOWED_BASS, "1-5->-")
_PIZZICATO = [bass(PLUCKED_BASS, "1---5-"), chords(HARP, "..x-x-")]

MINUET = Piece(
    "G A Bb C D Eb F",
    Metre(6, 2),
    eighth=0.265,
    strains={
        "A": """[Gm] G4:2 D5:2 Bb4 G4 | [D] A4:2 F#4:2 D4:2 | [Gm] G4 A4 Bb4 C5 D5:2
            | [Cm] Eb5:4 C5:2 | [F] F5:2 C5 Bb4 A4:2 | [Bb] D5:2 Bb4 A4 G4 F4
            | [Cm] G4 Eb5 C5:2 [D] A4 F#4 | [Gm] G4:5 r""",
        "B": """[Bb] D5:2 F5:3 D5 | [F] C5:2 A4 Bb4 C5:2 | [Eb] Bb4:2 Eb5 F5 G5:2 | [Bb] F5:4 D5:2
            | [Cm] Eb5 D5 C5 D5 Eb5 G5 | [Gm] D5:2 Bb4:2 G4:2 | [Eb] G4 Bb4 Eb5:2 D5 C5
            | [D] D5:3 A4 F#4 r""",
    },
    form=[
        Section("A", -4, [melody(HARPSICHORD), _KEYS]),
        Section("A", -2, [melody(FIDDLE), _KEYS, _GROUND]),
        Section("B", -1, [melody(FIDDLE), harmony(OBOE), _KEYS, _GROUND]),
        Section("A", -3, [variation(OBOE), counter(BASSOON), *_PIZZICATO]),
        Section("B", -3, [melody(CELLO, -1), counter(FLUTE), *_PIZZICATO]),
        Section("B", -1, [variation(FLUTE), chords(STRINGS), _KEYS, _GROUND]),
        Section("A", 0, [variation(FIDDLE), doubling(FLUTE, 1), counter(CELLO), _KEYS, _GROUND]),
    ],
)

_DRIVE = [
    chords(SHORT_STRINGS, "x-xxx-x-x-xxx-x-")._replace(level=-6, pan=-0.4),
    bass(BOWED_BASS, "1.151.85"),
    rhythm(SNARE, "X.xxX.x.X.xxXxxx", -10, 0.3),
    rhythm(BASS_DRUM, "X...X..x", -8, 0),
]

BATTLE = Piece(
    "C D Eb F G Ab Bb",
    Metre(8, 2),
    strains={
        "A": """[Cm] C4:1.5 C4:.5 G4:2 Eb4:1.5 F4:.5 G4:2 | [Ab] Ab4:3 C5 [G] B4:2 G4:2
            | [Cm] C5:1.5 C5:.5 G4:2 [Bb] Bb4:1.5 Bb4:.5 F4:2 | [Ab] Ab4 G4 F4 Eb4 [G] D4:3 r
            | [Cm] C4:1.5 Eb4:.5 G4:2 C5:3 D5 | [Eb] Eb5:3 Bb4 [Fm] C5:2 Ab4:2
            | [Cm] G4:1.5 F4:.5 Eb4:2 [G] D4:2 G4:2 | [Cm] C4:6 r:2""",
        "B": """[Eb] Eb5:4 Bb4:3 G4 | [Bb] D5:4 F5:3 D5 | [Ab] C5:2 Eb5:2 Ab4:2 C5:2
            | [Eb] Bb4:6 r:2 | [Fm] Ab4:1.5 Bb4:.5 C5:2 F5:4 | [Cm] Eb5:1.5 D5:.5 C5:2 G4:4
            | [Ab] Ab4:2 C5:2 Eb5:2 C5:2 | [G] D5:4 B4:2 G4:2""",
    },
    form=[
        Section("A", -0.5, [melody(HORN), doubling(CELLO, -1), *_DRIVE]),
        Section("B", 0, [melody(TRUMPET), counter(HORN), *_DRIVE]),
        Section("A", -0.5, [melody(TRUMPET), doubling(FLUTE, 1), counter(CELLO), *_DRIVE]),
        Section("B", 0.5, [variation(FIDDLE), doubling(FLUTE, 1), harmony(HORN), *_DRIVE]),
    ],
)
