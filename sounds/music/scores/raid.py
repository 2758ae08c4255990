"""Pirates' Raid has quiet music to think by, in a Spanish manner."""

from sounds.music.drums import BASS_DRUM, BONES
from sounds.music.instruments import (
    BASSOON,
    BOWED_BASS,
    CELLO,
    FIDDLE,
    FLUTE,
    GUITAR,
    HARP,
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
    strum,
    variation,
)
from sounds.music.performance import Piece, Section

_GUITAR = arpeggio(GUITAR, "023432")
_VIOL = bass(BOWED_BASS, "1---5-")

SARABANDE = Piece(
    "A B C D E F G",
    Metre(6, 2),
    eighth=0.35,
    strains={
        "A": """[Am] E5:2 C5:3 B4 | [G] D5:2 B4:3 G4 | [F] A4 B4 C5:3 A4 | [E] B4:2 G#4:2 E4:2
            | [Am] A4 C5 E5:3 F5 | [Dm] D5:2 F5:2 E5 D5 | [Am] C5:2 A4:2 [E] B4 G#4
            | [Am] A4:5 r""",
        "B": """[C] G4 C5 E5:3 D5 | [G] D5:2 G5:3 F5 | [Am] E5:2 C5 D5 E5:2 | [Em] B4:4 G4:2
            | [F] A4 C5 F5:3 E5 | [Dm] D5:2 A4 B4 C5 D5 | [Am] E5:2 C5:2 A4:2 | [E] B4:5 r""",
    },
    form=[
        Section("B", -6, [_GUITAR], bars=2),
        Section("A", -3, [melody(GUITAR), _GUITAR, bass(PLUCKED_BASS, "1-----")]),
        Section("B", -1, [melody(OBOE), _GUITAR, _VIOL]),
        Section("A", -1, [variation(OBOE), counter(CELLO), _GUITAR]),
        Section("B", 0, [variation(FIDDLE), counter(BASSOON), strum(GUITAR, "d-D--u"), _VIOL]),
        Section("A", -1, [melody(FIDDLE), harmony(OBOE), _GUITAR, _VIOL]),
    ],
)

_HARP = arpeggio(HARP, "02345432")
_STEPS = bass(PLUCKED_BASS, "1--51->-")

AIR = Piece(
    "E F# G A B C# D",
    Metre(8, 2),
    eighth=0.29,
    strains={
        "A": """[Em] B4:3 E5 D5 B4 G4:2 | [A] A4:3 C#5 E5:4 | [G] D5:2 B4 G4 [D] A4:2 F#4 D4
            | [Em] E4 F#4 G4 A4 B4:3 r | [Em] B4:3 E5 G5:2 F#5 E5 | [Bm] F#5:3 D5 B4:4
            | [G] G4 B4 D5:2 [D] A4:3 F#4 | [Em] E4:6 r:2""",
        "B": """[G] G5:3 F#5 D5:2 B4:2 | [D] F#5:3 E5 D5:2 A4:2 | [A] C#5:2 E5:2 A5:2 E5:2
            | [Bm] F#5:6 r D5 | [G] B4 D5 G5:2 [D] F#5 E5 D5:2 | [Em] E5:3 B4 G4:2 B4:2
            | [A] A4 B4 C#5:2 E5:2 C#5:2 | [Bm] B4:6 r:2""",
    },
    form=[
        Section("A", -6, [_HARP], bars=2),
        Section("A", -3, [melody(FLUTE), _HARP]),
        Section("B", -1, [melody(FLUTE), counter(CELLO), _HARP, _STEPS]),
        Section("A", -2, [melody(CELLO, -1), counter(FLUTE), arpeggio(GUITAR, "0-234-32")]),
        Section("B", 0, [variation(OBOE), chords(STRINGS), _HARP, _STEPS]),
        Section("A", -2, [variation(FLUTE), counter(CELLO), _HARP, _STEPS]),
    ],
)

_DRIVE = [
    strum(GUITAR, "D-duD-duD-du"),
    bass(BOWED_BASS, "1.15.1"),
    rhythm(BASS_DRUM, "X..x..", -8, 0),
    rhythm(BONES, "X.xxx.X.x.x.", -15, 0.5),
]

BATTLE = Piece(
    "A B C D E F G",
    Metre(6, 3),
    strains={
        "A": """[Am] A4 A4 C5 E5:2 C5 | [G] D5:2 B4:2 G4:2 | [F] A4 A4 C5 F5:2 C5
            | [E] E5:2 B4:2 G#4:2 | [Am] A4 C5 E5 A5:2 E5 | [G] G5:2 D5:2 B4:2
            | [F] F5 E5 D5 C5 B4 A4 | [E] B4:2 G#4:2 E4:2 | [Dm] D5 D5 E5 F5:2 D5
            | [Am] E5:2 C5:2 A4:2 | [E] B4 C5 D5 E5:2 G#4 | [Am] A4:4 r:2""",
        "B": """[Dm] F5:3 D5:3 | [Am] E5:2 A5:2 E5:2 | [Dm] F5:3 A5:2 F5 | [Am] E5:5 r
            | [Bb] D5:3 F5:2 D5 | [F] C5:2 F5:2 A5:2 | [Dm] A5 G5 F5 D5 E5 F5 | [E] E5:5 r
            | [F] C5 C5 D5 C5:2 A4 | [G] D5 D5 E5 D5:2 B4 | [E] E5:2 G#5:2 B4:2
            | [E] E5 D5 B4 G#4 E4 G#4""",
    },
    form=[
        Section("A", -0.5, [melody(FIDDLE), counter(CELLO), *_DRIVE]),
        Section("B", 0, [melody(TRUMPET), chords(SHORT_STRINGS, "x.xx.x"), *_DRIVE]),
        Section("A", -1, [melody(OBOE), harmony(FIDDLE), *_DRIVE]),
        Section("B", 0.5, [variation(FIDDLE), doubling(HORN, -1), chords(STRINGS), *_DRIVE]),
    ],
)
