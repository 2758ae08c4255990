"""The title theme is a broad sea song in D minor."""

from sounds.music.drums import FRAME_DRUM
from sounds.music.instruments import (
    BOWED_BASS,
    CELLO,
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

_HARP = arpeggio(HARP, "023432")
_BASS = bass(PLUCKED_BASS, "1--5->")
_BAND = [strum(GUITAR, "D-ud-u"), bass(BOWED_BASS, "1--5--"), rhythm(FRAME_DRUM, "X.xX.x")]

THEME = Piece(
    "D E F G A Bb C",
    Metre(6, 3),
    eighth=0.26,
    strains={
        "A": """[Dm] D4:2 A4 A4:1.5 G4:.5 A4 | [F] C5:2 A4 F4:2 G4
            | [Gm] Bb4:2 A4 G4:1.5 F4:.5 G4 | [Dm] A4:3 D4:2 E4 | [Bb] F4:2 Bb4 D5:2 C5
            | [F] C5:1.5 Bb4:.5 A4 F4:2 A4 | [Gm] G4 Bb4 G4 [A] E4:2 C#4 | [Dm] D4:5 r""",
        "B": """[F] F5:3 C5:2 A4 | [C] E5:1.5 D5:.5 C5 G4:3 | [Bb] D5:2 F5 Bb4:2 D5
            | [F] C5:3 A4 Bb4 C5 | [Gm] D5:2 G5 F5:1.5 E5:.5 D5 | [Dm] F5:2 D5 A4:2 D5
            | [Bb] D5 C5 Bb4 [Gm] G4 Bb4 D5 | [A] E5:3 C#5:2 A4""",
    },
    form=[
        Section("A", -6, [_HARP, chords(STRINGS)], bars=2),
        Section("A", -3, [melody(CONCERTINA), _HARP, _BASS]),
        Section("A", -1.5, [variation(FIDDLE), counter(CELLO), _HARP, _BASS]),
        Section("B", 0, [melody(FIDDLE), counter(HORN), chords(STRINGS), *_BAND]),
        Section("A", -4, [melody(CELLO, -1), counter(FLUTE), _HARP]),
        Section("B", -1.5, [variation(FLUTE), harmony(CONCERTINA), _HARP, _BASS]),
        Section(
            "A", 1, [melody(HORN), doubling(FIDDLE, 1), counter(CELLO), chords(STRINGS), *_BAND]
        ),
    ],
)
