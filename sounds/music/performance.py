"""This plays a piece as a band would, and mixes it in a room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.client.audio.files import BATTLE_SECTION_SECONDS, SAMPLE_RATE
from sounds import dsp, loudness, reverb
from sounds.dsp import Wave
from sounds.music.drums import Drum
from sounds.music.notation import Metre, Note, Strain, parse
from sounds.music.parts import Part

_ROOM_SECONDS = 1.7
_ROOM_DECIBELS = -6
_TIMING_ERROR = 0.006  # seconds, as a standard deviation
_FINAL_HOLD = 1.0  # seconds for which a piece's last chord is held on
_PAUSE = 1.0  # seconds between two pieces


class Section(NamedTuple):
    strain: str
    decibels: float  # how loudly it is played, where 0 is the band's full strength
    parts: Sequence[Part]
    bars: int = 0  # if given, only that many of the strain's last bars are played


@dataclass(frozen=True)
class Piece:
    scale: str
    metre: Metre
    strains: dict[str, str]
    form: Sequence[Section]
    eighth: float = 0.0  # seconds; a battle theme takes its tempo from its sections' fixed length
    swing: float = 0.0  # the share of an eighth by which every second one is late

    def strain(self, section: Section) -> Strain:
        whole = parse(self.strains[section.strain], self.scale, self.metre)
        return whole.last_bars(section.bars) if section.bars else whole


def _tempo_map(piece: Piece, strain: Strain, *, last: bool) -> Wave:
    """Return the time in seconds of every eighth of a section, and of its end."""
    eighths = np.arange(strain.length)
    lengths = 1 + piece.swing * (-1) ** eighths
    if not piece.eighth:
        lengths *= BATTLE_SECTION_SECONDS / lengths.sum()
    else:
        # The band leans into each four-bar phrase, and slows at its end and at the very end.
        bar = strain.metre.bar
        lengths *= piece.eighth * (1 + 0.018 * np.cos(2 * np.pi * eighths / (4 * bar)))
        lengths *= 1 + 0.3 * last * np.clip((eighths - strain.length) / (2 * bar) + 1, 0, 1) ** 2
    return np.append(0, np.cumsum(lengths))


def _accent(note: Note, strain: Strain) -> float:
    """Return a note's weight, from its place in the bar and in the phrase."""
    bar, beat = strain.metre
    nearest = round(note.start * 2) / 2
    metric = 1 if nearest % bar == 0 else 0.92 if nearest % beat == 0 else 0.83
    return metric * float(0.88 + 0.14 * np.sin(np.pi * (note.start / (4 * bar) % 1)))


def _closed(notes: list[Note], strain: Strain) -> list[Note]:
    """Return the notes with the accompaniment stopped where the melody reaches its last note."""
    final = strain.melody[-1].start
    return [
        note._replace(length=strain.length - note.start) if note.start >= final else note
        for note in notes
        if note.start < final + 0.4
    ]


def _play_part(
    part: Part, strain: Strain, clock: Wave, force: float, rng: Generator, *, last: bool
) -> Wave:
    notes = list(part.write(strain, rng))
    played = []
    previous: Note | None = None
    for note in _closed(notes, strain) if last else notes:
        start, end = np.interp([note.start, note.start + note.length], range(len(clock)), clock)
        slurred = previous and previous.start + previous.length == note.start
        leap = note.pitch - previous.pitch if previous and slurred else 0
        seconds = (end - start) * (0.85 if previous and previous.pitch == note.pitch else 1)
        hold = _FINAL_HOLD if last and note.start >= strain.melody[-1].start else 0
        velocity = note.velocity * force * _accent(note, strain) * rng.normal(1, 0.05)
        sound = part.instrument.play(rng, note.pitch, seconds + hold, velocity, leap)
        error = rng.normal(0, _TIMING_ERROR / (2 if isinstance(part.instrument, Drum) else 1))
        played.append(
            (start + error, dsp.fade(sound, 0, min(2 * hold, len(sound) / 2 / SAMPLE_RATE)))
        )
        previous = note
    wave = part.instrument.resonate(dsp.mix(played))
    return dsp.pan(wave * dsp.gain(part.level - 20 - loudness.integrated(wave)), part.pan)


def _play_sections(piece: Piece, rng: Generator) -> Iterator[tuple[float, Wave]]:
    start = 0.0
    for number, section in enumerate(piece.form, 1):
        strain, last = piece.strain(section), bool(piece.eighth) and number == len(piece.form)
        clock, force = _tempo_map(piece, strain, last=last), dsp.gain(section.decibels / 3)
        band = dsp.mix(
            (0, _play_part(part, strain, clock, force, rng, last=last)) for part in section.parts
        )
        yield start, band * dsp.gain(section.decibels - 20 - loudness.integrated(band))
        start += clock[-1]


def perform(piece: Piece, rng: Generator) -> Wave:
    """Return one piece, with the room ringing on after it."""
    dry = dsp.filtered(dsp.mix(_play_sections(piece, rng)), "highpass", 38)
    return reverb.reverberate(dry, reverb.room(_ROOM_SECONDS), _ROOM_DECIBELS)


def perform_suite(pieces: Sequence[Piece], rng: Generator) -> Wave:
    """Return the pieces one after another, with a silence after each."""
    pause = np.zeros((dsp.samples(_PAUSE), 2), np.float32)
    played = [dsp.fade(dsp.trim(perform(piece, rng)), 0.005, 0) for piece in pieces]
    return np.concatenate([wave for piece in played for wave in (piece, pause)])


def perform_loop(piece: Piece, rng: Generator) -> Wave:
    """Return a battle theme, whose end runs into its start."""
    return dsp.wrap(perform(piece, rng), BATTLE_SECTION_SECONDS * len(piece.form))
