"""This reads the notation that tunes are written in.

In `[Dm] D4:2 A4 r F4:.5`, `[Dm]` changes the chord, `D4:2` lasts two eighth notes, `A4` lasts one,
and `r` is a rest. `|` ends a bar. A pitch is a MIDI number, and time is counted in eighths.
"""

from dataclasses import dataclass
from typing import NamedTuple


class Note(NamedTuple):
    start: float
    length: float
    pitch: int
    velocity: float = 1.0


class Chord(NamedTuple):
    start: float
    end: float
    tones: tuple[int, int, int]  # the pitch classes of its root, third and fifth

    def pitches(self, low: int, high: int) -> list[int]:
        """Return every pitch of the chord from `low` up to, but not including, `high`."""
        return [pitch for pitch in range(low, high) if pitch % 12 in self.tones]


class Metre(NamedTuple):
    bar: int  # eighths
    beat: int


@dataclass(frozen=True)
class Strain:
    """A strain is a few bars of melody with their chords."""

    melody: list[Note]
    chords: list[Chord]
    scale: frozenset[int]
    metre: Metre

    @property
    def length(self) -> float:
        return self.chords[-1].end

    def chord_at(self, time: float) -> Chord:
        return next(chord for chord in reversed(self.chords) if chord.start <= time)

    def step(self, pitch: int, direction: int, time: float) -> int:
        """Return the next pitch up (1) or down (-1) the scale, as that time's chord alters it."""
        chord = self.chord_at(time)
        tones = set(chord.tones)
        # A third that is foreign to the scale has been raised, and any other tone lowered.
        displaced = {(t + (-1 if t == chord.tones[1] else 1)) % 12 for t in tones - self.scale}
        allowed = (self.scale - displaced) | tones
        return next(
            p
            for p in range(pitch + direction, pitch + 12 * direction, direction)
            if p % 12 in allowed
        )

    def last_bars(self, count: int) -> "Strain":
        cut = self.length - count * self.metre.bar
        melody = [
            note._replace(start=note.start - cut) for note in self.melody if note.start >= cut
        ]
        chords = [
            Chord(max(0, c.start - cut), c.end - cut, c.tones) for c in self.chords if c.end > cut
        ]
        return Strain(melody, chords, self.scale, self.metre)


def _pitch_class(name: str) -> int:
    return ("C.D.EF.G.A.B".index(name[0]) + ("#" in name) - ("b" in name)) % 12


def _triad(name: str) -> tuple[int, int, int]:
    root = _pitch_class(name)
    return root, (root + (3 if name.endswith("m") else 4)) % 12, (root + 7) % 12


def parse(written: str, scale: str, metre: Metre) -> Strain:
    """Return the strain that is written, or raise ValueError if a bar has the wrong length."""
    melody, changes, time = [], [], 0.0
    for number, bar in enumerate(written.split("|"), 1):
        for token in bar.split():
            if token.startswith("["):
                changes.append((time, _triad(token[1:-1])))
                continue
            name, _, eighths = token.partition(":")
            length = float(eighths or 1)
            if name != "r":
                melody.append(Note(time, length, _pitch_class(name) + 12 * (int(name[-1]) + 1)))
            time += length
        if time != number * metre.bar:
            raise ValueError(f"Bar {number} does not last {metre.bar} eighths: {bar.strip()}")
    ends = [start for start, _ in changes[1:]] + [time]
    chords = [Chord(start, end, tones) for (start, tones), end in zip(changes, ends, strict=True)]
    return Strain(melody, chords, frozenset(map(_pitch_class, scale.split())), metre)
