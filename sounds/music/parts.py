"""Each function here gives an instrument a role, and writes its notes from a strain.

A pattern fills one bar with evenly spaced characters. `-` holds the last note and `.` is a rest.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from numpy.random import Generator

from sounds.music.counterpoint import counter_melody
from sounds.music.instruments import Instrument
from sounds.music.notation import Note, Strain

_GRACE = 0.22  # eighths
_STRUM_GAP = 0.045  # eighths between one string and the next


class Part(NamedTuple):
    instrument: Instrument
    write: Callable[[Strain, Generator], Iterable[Note]]
    level: float  # in loudness units, against the melody
    pan: float


def _transposed(notes: Iterable[Note], octave: int) -> list[Note]:
    return [note._replace(pitch=note.pitch + 12 * octave) for note in notes]


def _strokes(pattern: str, strain: Strain) -> Iterator[tuple[float, float, str]]:
    """Yield the start, length and character of each note of a pattern, cut short by a new chord."""
    step = strain.metre.bar / len(pattern)
    for bar in range(0, int(strain.length), strain.metre.bar):
        for found in re.finditer(r"[^-.]-*", pattern):
            start = bar + found.start() * step
            yield start, min(len(found[0]) * step, strain.chord_at(start).end - start), found[0][0]


def melody(instrument: Instrument, octave: int = 0) -> Part:
    return Part(instrument, lambda strain, _: _transposed(strain.melody, octave), 0, -0.12)


def doubling(instrument: Instrument, octave: int = 0) -> Part:
    """Return a part that plays the melody more quietly, beside the leader."""
    return melody(instrument, octave)._replace(level=-5, pan=0.3)


def variation(instrument: Instrument, octave: int = 0) -> Part:
    """Return the melody with thirds filled in, and turns and grace notes on long notes."""

    def write(strain: Strain, rng: Generator) -> list[Note]:
        notes = []
        for note, following in pairwise(strain.melody):
            start, length, pitch, _ = note
            leap, above = following.pitch - pitch, strain.step(pitch, 1, start)
            between = strain.step(pitch, 1 if leap > 0 else -1, start)
            if length < 2 or start + length < following.start or rng.random() < 0.25:
                notes.append(note)
            elif abs(leap) in (3, 4) and between != following.pitch:
                notes += [
                    Note(start, length - 1, pitch),
                    Note(following.start - 1, 1, between, 0.85),
                ]
            elif length >= 3:
                turn = following.start - 1
                notes += [Note(start, length - 1, pitch), Note(turn, 0.5, above, 0.8),
                          Note(turn + 0.5, 0.5, pitch, 0.85)]  # fmt: skip
            else:
                notes += [
                    Note(start, _GRACE, above, 0.7),
                    Note(start + _GRACE, length - _GRACE, pitch),
                ]
        return _transposed([*notes, strain.melody[-1]], octave)

    return melody(instrument)._replace(write=write)


def harmony(instrument: Instrument, octave: int = 0) -> Part:
    """Return a part that follows the melody a third to a sixth below it."""

    def write(strain: Strain, rng: Generator) -> list[Note]:
        notes = []
        for note in strain.melody:
            chord = strain.chord_at(note.start)
            if note.pitch % 12 in chord.tones:
                below = chord.pitches(note.pitch - 9, note.pitch - 2)[-1]
            else:
                below = strain.step(strain.step(note.pitch, -1, note.start), -1, note.start)
            notes.append(note._replace(pitch=below))
        return _transposed(notes, octave)

    return Part(instrument, write, -5, 0.35)


def counter(instrument: Instrument) -> Part:
    return Part(
        instrument, lambda strain, rng: counter_melody(strain, instrument.low, rng), -5, 0.45
    )


def chords(instrument: Instrument, pattern: str = "") -> Part:
    """Return close triads, held through each chord or struck at each `x` of a pattern."""

    def write(strain: Strain, rng: Generator) -> Iterator[Note]:
        held = [(chord.start, chord.end - chord.start, "x") for chord in strain.chords]
        for start, length, _ in _strokes(pattern, strain) if pattern else held:
            for pitch in strain.chord_at(start).pitches(instrument.low, instrument.low + 12):
                yield Note(start, length * (0.7 if pattern else 1), pitch, 0.8)

    return Part(instrument, write, -8, 0.2)


def _root(strain: Strain, time: float, low: int) -> int:
    return low + (strain.chord_at(time).tones[0] - low) % 12


def arpeggio(instrument: Instrument, pattern: str) -> Part:
    """Return broken chords that ring on. A digit counts chord tones up from the root."""

    def write(strain: Strain, rng: Generator) -> Iterator[Note]:
        for start, _, digit in _strokes(pattern, strain):
            chord, root = strain.chord_at(start), _root(strain, start, instrument.low)
            pitch = chord.pitches(root, root + 36)[int(digit)]
            yield Note(start, min(4, chord.end - start), pitch, 0.95 if digit == "0" else 0.8)

    return Part(instrument, write, -4.5, -0.45)


def strum(instrument: Instrument, pattern: str) -> Part:
    """Return strummed chords: `D` is a hard downstroke, `d` a soft one, and `u` an upstroke."""

    def write(strain: Strain, rng: Generator) -> Iterator[Note]:
        for start, length, stroke in _strokes(pattern, strain):
            strings = strain.chord_at(start).pitches(instrument.low + 2, instrument.low + 21)
            for n, pitch in enumerate(strings[:1:-1] if stroke == "u" else strings):
                yield Note(start + n * _STRUM_GAP, length, pitch, 1 if stroke == "D" else 0.65)

    return Part(instrument, write, -5.5, -0.5)


def bass(instrument: Instrument, pattern: str) -> Part:
    """Return a bass line. `1` is the root, `5` the fifth, `8` the octave, and `>` leads onward."""

    def write(strain: Strain, rng: Generator) -> Iterator[Note]:
        for start, length, degree in _strokes(pattern, strain):
            pitch = _root(strain, start, instrument.low)
            if strain.chord_at(start).start == start:
                degree = "1"
            if degree == ">" and (goal := _root(strain, start + length, instrument.low)) != pitch:
                pitch = strain.step(goal, 1 if goal < pitch else -1, start)
            elif degree == "5":
                pitch += 7 if pitch < instrument.low + 5 else -5
            yield Note(
                start, length * 0.92, pitch + 12 * (degree == "8"), 1 if degree == "1" else 0.85
            )

    return Part(instrument, write, -5.5, 0.05)


def rhythm(drum: Instrument, pattern: str, level: float = -10, pan: float = -0.2) -> Part:
    """Return drum strokes, hard (`X`) and soft (`x`), with a fill at the end of the strain."""

    def write(strain: Strain, rng: Generator) -> Iterator[Note]:
        fill = strain.length - strain.metre.beat
        for start, length, stroke in _strokes(pattern, strain):
            if start < fill:
                yield Note(start, length, 0, 1 if stroke == "X" else 0.45)
        busy = len(pattern.replace(".", "")) > 3
        count = 2 * strain.metre.beat if busy else 1
        yield from (Note(fill + n / 2, 0.5, 0, 0.45 + 0.45 * n / count) for n in range(count))

    return Part(drum, write, level, pan)
