"""The tunes, and the voices that play them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.client.sound.synth import Wave, clock, hertz, hiss, mix, struck, tone

Voice = tuple[float, ...]  # the strength of each partial

HORN: Voice = (1, 0.7, 0.5, 0.25, 0.12)
_REED: Voice = (1, 0.25, 0.45, 0.1, 0.15)
_STRING: Voice = (1, 0.4, 0.12)
_FIFE: Voice = (1, 0.12, 0.05)
_FIFTHS = dict(zip("CDEFGAB", ("G", "A", "B", "C", "D", "E", "F#"), strict=True))
_REST = 4  # bars, before it comes round again


class Tune(NamedTuple):
    melody: str
    roots: str  # one to a bar
    bar: int  # beats
    beat: float  # seconds
    voice: Voice
    ring: float = 0.9  # seconds for a note to die away
    drummed: bool = False


SHANTY = Tune(
    """D4- E4 F4- A4  G4- F4 E4- C4  D4- F4 A4- C5  A4-- A4- C5
    D5- C5 A4- F4  G4- A4 E4- C4  F4 E4 D4 E4- C4  D4-----
    A4- B4 C5- A4  B4- G4 E4- G4  A4- F4 D4 E4 F4  E4-- A3--
    D4- F4 A4- D5  C5- G4 E4- G4  F4 G4 A4 G4- E4  D4-----""",
    "D C D A D C F D F G D A D C A D", 6, 0.3, _REED,
)  # fmt: skip
AIR = Tune(
    """A4-- E4  C5- B4 A4  G4-- D4  B4- A4 G4  F4- A4 C5  E5- D5 C5  B4- G#4-  E4---
    A4- C5 E5  D5-- F5  E5- C5 G4  A4-- F4  D4 F4 B4 A4  G#4- E4 B4  C5 B4 A4 G#4  A4---""",
    "A A G G F C E E A D C F D E E A", 4, 0.46, _STRING, ring=0.5,
)  # fmt: skip
JIG = Tune(
    """G4 B4 D5 E5- D5  C5 A4 C5 E5--  D5 B4 G4 B4- D5  A4 F#4 A4 D4--
    G4 B4 D5 G5- E5  C5 E5 C5 A4- C5  B4 D5 B4 A4- F#4  G4-----
    E5- B4 G4 B4 E5  D5- A4 F#4 A4 D5  C5- G4 E4 G4 C5  B4 A4 G4 A4--
    E5 F#5 G5 E5- B4  C5 D5 E5 C5- A4  D5 C5 B4 A4 B4 A4  G4-----""",
    "G A G D G A D G E D C D E A D G", 6, 0.21, _FIFE, ring=0.4,
)  # fmt: skip
MARCH = Tune(
    """C4-- G3 C4- E4-  G4--- E4- C4-  F4-- E4 D4- F4-  E4--- D4---
    C4-- E4 A4- G4-  F4- A4- C5- A4-  G4-- E4 F4- D4-  C4-------
    A3-- C4 E4- A4-  G4--- E4---  F4-- G4 A4- F4-  D4--- G4---
    C5-- B4 A4- G4-  A4- F4- D4- F4-  E4-- G4 D4- B3-  C4-------""",
    "C C D G A F G C A E F G C D G C", 8, 0.27, HORN, drummed=True,
)  # fmt: skip
BALLAD = Tune(
    """E4- G4 B4--  A4- G4 F#4- D4  E4- B3 E4- G4  F#4-----
    G4- B4 D5--  C5- B4 A4- E4  G4- F#4 D4- F#4  E4-----
    B4- D5 E5- B4  D5- A4 F#4--  C5- B4 G4- E4  B4-----
    E5- D5 B4- G4  A4- C5 E4--  F#4- A4 G4- D4  E4-----""",
    "E D E B G A D E E D C B E A D E", 6, 0.36, _REED, ring=1.3,
)  # fmt: skip


def notes(tune: str, beat: float, voice: Voice, ring: float = 0.9) -> Iterator[tuple[float, Wave]]:
    """A dash holds the note before it for another beat."""
    at = 0.0
    for written in tune.split():
        seconds = beat * (1 + written.count("-"))
        pitch = hertz(written.rstrip("-")) * (1 + 0.003 * np.sin(clock(seconds) * 34))
        yield at, struck(tone(seconds, pitch, voice), ring, attack=0.025)
        at += seconds


def played(tune: Tune) -> Wave:
    roots, held = tune.roots.split(), "-" * (tune.bar // 2 - 1)
    bass = " ".join(f"{root}3{held} {_FIFTHS[root]}2{held}" for root in roots)
    bar, tap = tune.bar * tune.beat, struck(hiss(0.2, 300, 3000), 0.04) * 0.7
    taps = [
        (bar * (number + part), tap)
        for number in range(len(roots) * tune.drummed)
        for part in (0, 0.375, 0.5, 0.75)
    ]
    melody = notes(tune.melody, tune.beat, tune.voice, tune.ring)
    rest = (bar * len(roots), np.zeros_like(clock(bar * _REST)))
    return mix([*melody, *notes(bass, tune.beat, _STRING), *taps, rest])
