"""Golden Age 1718 has the songs of the forecastle and the tavern."""

from sounds.music.drums import BASS_DRUM, BONES, FRAME_DRUM, TAMBOURINE
from sounds.music.instruments import (
    BOWED_BASS,
    CELLO,
    CITTERN,
    CONCERTINA,
    FIDDLE,
    FLUTE,
    GUITAR,
    HARP,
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

_GUITAR = arpeggio(GUITAR, "023423")
_ROOTS = bass(PLUCKED_BASS, "1--5--")

BALLAD = Piece(
    "B C# D E F# G A",
    Metre(6, 3),
    eighth=0.37,
    strains={
        "A": """[Bm] B4:2 F#4 B4:1.5 C#5:.5 D5 | [A] C#5:2 A4 E4:3 | [G] G4:2 B4 D5:1.5 C#5:.5 B4
            | [F#m] A4:2 C#5 F#4:2 r | [Bm] B4:2 D5 F#5:2 E5 | [D] D5:1.5 E5:.5 F#5 [A] E5:2 C#5
            | [G] D5 B4 G4 [F#m] A4:2 C#5 | [Bm] B4:5 r""",
        "B": """[D] F#5:3 A5:2 F#5 | [A] E5:2 C#5 A4:3 | [Em] G5:2 F#5 E5:1.5 D5:.5 B4
            | [Bm] D5:2 F#5 B4:2 r | [G] B4 D5 G5 [D] F#5:2 D5 | [Em] E5:2 B4 G4:2 B4
            | [G] D5:2 B4 [Em] G4 A4 B4 | [F#] C#5:3 A#4:2 r""",
    },
    form=[
        Section("A", -6, [_GUITAR], bars=2),
        Section("A", -3, [melody(CONCERTINA), _GUITAR]),
        Section("B", -1, [melody(FIDDLE), counter(CONCERTINA), _GUITAR, _ROOTS]),
        Section("A", -2, [melody(CELLO, -1), counter(FLUTE), _GUITAR]),
        Section("B", 0, [variation(FLUTE), counter(CELLO), chords(STRINGS), _GUITAR, _ROOTS]),
        Section("A", -1, [variation(FIDDLE), harmony(CONCERTINA), _GUITAR, _ROOTS]),
    ],
)

_SWAY = [strum(GUITAR, "D-ud-uD-"), bass(PLUCKED_BASS, "1--5--8-")]
_HANDS = [rhythm(FRAME_DRUM, "X..x..X.", -11), rhythm(BONES, "X..X..x.", -18, 0.5)]

TAVERN_DANCE = Piece(
    "C D E F G A B",
    Metre(8, 2),
    eighth=0.235,
    strains={
        "A": """[C] E5:3 C5:3 G4:2 | [F] A4 C5 F5:2 E5 D5 C5:2 | [G] D5:3 B4:3 G4:2
            | [C] C5 D5 E5:2 G4:3 r | [Am] E5:3 A5:3 E5:2 | [Dm] F5 E5 D5:2 A4:2 D5:2
            | [G] B4:3 D5:3 B4:2 | [C] C5:6 r:2""",
        "B": """[F] A4:3 C5:3 F5:2 | [Em] G5:3 E5:3 B4:2 | [Dm] D5 E5 F5:2 A5:2 F5:2 | [C] E5:6 r:2
            | [E] E5:3 B4:3 G#4:2 | [Am] A4 B4 C5:2 E5:4 | [D] D5:3 A4:3 F#4:2
            | [G] G4 A4 B4:2 D5:3 r""",
    },
    form=[
        Section("A", -5, _SWAY, bars=2),
        Section("A", -3, [melody(CITTERN), *_SWAY]),
        Section("A", -1.5, [melody(FLUTE), harmony(CITTERN), *_SWAY, *_HANDS]),
        Section("B", -1, [melody(CONCERTINA), counter(CELLO), *_SWAY, *_HANDS]),
        Section("A", -4, [variation(GUITAR), arpeggio(HARP, "0-23-24-"), *_HANDS]),
        Section("B", -1, [variation(FIDDLE), counter(CONCERTINA), *_SWAY]),
        Section("A", 0, [variation(FLUTE), harmony(FIDDLE), counter(CELLO), *_SWAY, *_HANDS]),
    ],
)

_DRIVE = [
    strum(GUITAR, "D-uD-uDud"),
    bass(BOWED_BASS, "1-11-58-5"),
    rhythm(FRAME_DRUM, "X.xX.xXxx", -8),
    rhythm(BASS_DRUM, "X.....x..", -9, 0),
    rhythm(TAMBOURINE, "...X..X..", -18, 0.5),
]

BATTLE = Piece(
    "D E F G A Bb C",
    Metre(9, 3),
    strains={
        "A": """[Dm] D5:2 A4 F4 A4 D5 F5:2 D5 | [C] E5:2 C5 G4 C5 E5 G5:3
            | [Dm] F5 E5 D5 A5:2 F5 D5:2 A4 | [Bb] Bb4 D5 F5 [A] E5:2 C#5 A4:3
            | [Dm] D5:2 A4 F4 A4 D5 F5 G5 A5 | [Gm] Bb5:2 G5 D5:2 G5 [F] A5:2 F5
            | [Gm] G5 F5 D5 [A] E5 C#5 A4 C#5:2 E5 | [Dm] D5:3 A4:3 D4:2 r""",
        "B": """[Bb] F5:6 D5:2 F5 | [F] A5:3 F5:3 C5:3 | [Gm] D5:5 G5 Bb5:2 G5 | [Dm] A5:6 F5:2 r
            | [Eb] G5:3 Eb5:3 Bb4:3 | [Bb] D5:3 F5:2 D5 Bb4:3 | [Gm] G4 Bb4 D5 G5:3 D5:3
            | [A] E5:3 C#5:3 A4 B4 C#5""",
    },
    form=[
        Section("A", -0.5, [melody(FIDDLE), chords(CONCERTINA, "x.xx.xx.."), *_DRIVE]),
        Section("B", 0, [melody(HORN, -1), doubling(FIDDLE), chords(STRINGS), *_DRIVE]),
        Section("A", -0.5, [melody(CONCERTINA), doubling(CELLO, -1), counter(FLUTE), *_DRIVE]),
        Section("B", 0.5, [variation(FIDDLE), harmony(CONCERTINA), counter(HORN), *_DRIVE]),
    ],
)
