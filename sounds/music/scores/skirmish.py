"""Spanish Main has a ship's band, playing dances."""

from sounds.music.drums import BONES, FRAME_DRUM, TAMBOURINE
from sounds.music.instruments import (
    BASSOON,
    BOWED_BASS,
    CELLO,
    CITTERN,
    CONCERTINA,
    FIDDLE,
    FLUTE,
    GUITAR,
    HORN,
    PLUCKED_BASS,
    STRINGS,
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

_LILT = [strum(CITTERN, "D-ud-u"), bass(PLUCKED_BASS, "1--5--")]
_DRUM = rhythm(FRAME_DRUM, "X.xXxx")

JIG = Piece(
    "G A B C D E F#",
    Metre(6, 3),
    eighth=0.205,
    strains={
        "A": """[G] G4 B4 D5 G5:2 D5 | [C] E5 C5 E5 [G] D5:2 B4 | [Am] C5 A4 C5 [G] B4 G4 B4
            | [D] A4 F#4 A4 D5:2 C5 | [G] B4 G4 B4 D5:2 G5 | [C] E5 G5 E5 [G] D5 B4 G4
            | [Am] A4 C5 E5 [D] D5 A4 F#4 | [G] G4:5 r""",
        "B": """[Em] E5:2 B4 E5 F#5 G5 | [D] F#5:2 D5 A4:2 D5 | [C] E5:2 C5 G4 C5 E5
            | [G] D5 B4 G4 [D] A4:3 | [Em] G5 F#5 E5 B4:2 E5 | [D] A5 F#5 D5 [Bm] F#5:2 D5
            | [C] E5 D5 C5 [D] A4 D5 F#5 | [G] G5:5 r""",
        "C": """[C] E5:3 G5:3 | [G] D5:3 B4:3 | [Am] C5:2 E5 A5:2 G5 | [D] F#5:3 D5:3
            | [C] E5:3 C5:2 E5 | [G] G5:3 [Em] B4:3 | [Am] C5:2 B4 A4:2 G4 | [D] A4:5 r""",
    },
    form=[
        Section("C", -5, _LILT, bars=2),
        Section("A", -3, [melody(FLUTE), *_LILT]),
        Section("A", -1.5, [variation(FLUTE), counter(CONCERTINA), *_LILT]),
        Section("B", -1, [melody(FIDDLE), *_LILT, _DRUM]),
        Section("B", 0, [variation(FIDDLE), harmony(CONCERTINA), *_LILT, _DRUM]),
        Section("C", -4, [melody(CONCERTINA), counter(CELLO), arpeggio(GUITAR, "023432")]),
        Section("A", -4, [melody(CITTERN), arpeggio(GUITAR, "0-23-2"), _DRUM]),
        Section("B", -1.5, [melody(FLUTE), counter(CELLO), *_LILT]),
        Section("C", -1, [variation(FIDDLE), harmony(FLUTE), *_LILT]),
        Section("A", 0.5, [melody(FIDDLE), doubling(FLUTE), counter(CONCERTINA), *_LILT, _DRUM]),
    ],
)

_WALK = bass(PLUCKED_BASS, "1-5-1->-")
_OFFBEATS = strum(GUITAR, "..D-..Du")
_BONES = rhythm(BONES, "..Xx..Xx", -16, 0.5)

HORNPIPE = Piece(
    "D E F# G A B C#",
    Metre(8, 2),
    eighth=0.26,
    swing=0.26,
    strains={
        "A": """[D] D4 F#4 A4 D5 F#5:2 D5:2 | [G] B4 D5 G5 D5 [D] A4:2 F#4:2
            | [Em] G4 B4 E5 D5 [A] C#5 A4 B4 C#5 | [D] D5:2 F#5 D5 [A] E5:2 A4:2
            | [D] D4 F#4 A4 D5 [Bm] F#5:2 D5 B4 | [G] G5 F#5 E5 D5 [D] F#5:2 A4:2
            | [Em] B4 E5 G5 E5 [A] C#5 A4 E5 C#5 | [D] D5:2 A4:2 D5:3 r""",
        "B": """[Bm] F#5:3 E5 D5 C#5 B4:2 | [F#m] C#5:3 B4 A4:2 F#4:2
            | [G] G4 B4 D5 G5 [D] F#5:2 D5:2 | [E] E5 D5 B4 G#4 [A] A4:3 r
            | [G] B4:2 D5 B4 G5:3 E5 | [D] A4:2 D5 A4 F#5:3 D5
            | [Em] E5 G5 E5 B4 [A] C#5 E5 A4 C#5 | [D] D5:6 r:2""",
    },
    form=[
        Section("A", -5, [_WALK, _OFFBEATS], bars=2),
        Section("A", -2, [melody(CONCERTINA), _WALK, _OFFBEATS]),
        Section("B", -1, [melody(CONCERTINA), counter(BASSOON), _WALK, _OFFBEATS]),
        Section("A", -3, [melody(BASSOON, -1), counter(FLUTE), _OFFBEATS, _BONES]),
        Section("A", -1, [variation(FIDDLE), chords(CONCERTINA, "..x-..x-"), _WALK, _BONES]),
        Section("B", 0, [variation(FLUTE), harmony(FIDDLE), _WALK, _OFFBEATS, _BONES]),
    ],
)

_DRIVE = [
    strum(CITTERN, "D-uduuD-uduu"),
    bass(BOWED_BASS, "1-.1-51-.8-5"),
    rhythm(FRAME_DRUM, "XxxX.xXxxX.x", -7),
    rhythm(TAMBOURINE, "...X.....X.x", -17, 0.5),
]

BATTLE = Piece(
    "E F# G A B C D",
    Metre(12, 3),
    strains={
        "A": """[Em] E5:2 B4 G4 B4 E5 G5:2 E5 B4:2 E5 | [D] F#5:2 D5 A4 D5 F#5 A5:2 F#5 D5:3
            | [Em] E5:2 B4 G4 B4 E5 [C] G5:2 E5 C5 D5 E5 | [Am] C5 B4 A4 E5:2 C5 [B] B4:3 D#5:3
            | [Em] E5:2 B4 G4 B4 E5 G5 F#5 E5 B5:3 | [D] A5:2 F#5 D5 E5 F#5 [G] G5:2 D5 B4:3
            | [C] C5 E5 G5 E5:2 C5 [B] B4 D#5 F#5 D#5:2 B4 | [Em] E5:3 B4:3 E4:4 r:2""",
        "B": """[C] G5:6 E5:3 C5:3 | [G] D5:5 B4 G4:3 B4:3 | [Am] C5:3 E5:3 A5:5 G5
            | [B] F#5:6 B4:5 r | [C] E5:5 G5 E5:3 C5:3 | [D] F#5:5 A5 F#5:3 D5:3
            | [Em] G5:3 E5:3 [Am] C5:3 A4:3 | [B] B4:3 D#5:3 F#5 E5 D#5 B4:3""",
    },
    form=[
        Section("A", -0.5, [melody(FIDDLE), counter(CELLO), *_DRIVE]),
        Section("B", 0, [melody(HORN, -1), doubling(FIDDLE), chords(CONCERTINA, "x.xx"), *_DRIVE]),
        Section("A", -0.5, [melody(FLUTE), doubling(CONCERTINA), counter(HORN), *_DRIVE]),
        Section("B", 0.5, [variation(FIDDLE), harmony(CONCERTINA), chords(STRINGS), *_DRIVE]),
    ],
)
