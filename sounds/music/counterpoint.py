"""This finds a second melody for a strain, by the rules of two-part writing."""

from itertools import pairwise

from numpy.random import Generator

from sounds.music.notation import Note, Strain

# These are indexed by semitones. Thirds and sixths cost nothing, and neither do steps.
_INTERVAL_COST = (2, 6, 3.5, 0, 0, 1.5, 4, 1, 0, 0, 3, 6)
_LEAP_COST = (1.4, 0, 0, 0.4, 0.4, 1, 4, 1.6, 3, 3, 6, 8, 4)
_PARALLEL_COST = 5
_RANGE = 15


def _slots(strain: Strain) -> list[tuple[float, float]]:
    """Return the start and end of each note: two to a bar, and one for each new chord."""
    bar, beat = strain.metre
    middle = (bar // beat + 1) // 2 * beat
    halves = (start + half for start in range(0, int(strain.length), bar) for half in (0, middle))
    return list(pairwise(sorted({*halves, *(c.start for c in strain.chords), strain.length})))


def _clash(strain: Strain, pitch: int, start: float, end: float) -> float:
    """Return how badly a pitch sits against the melody between two times."""
    return sum(
        _INTERVAL_COST[abs(note.pitch - pitch) % 12] * overlap / (end - start)
        for note in strain.melody
        if (overlap := min(end, note.start + note.length) - max(start, note.start)) > 0
    )


def _motion(ours: tuple[int, int], theirs: tuple[int, int]) -> float:
    """Return the cost of moving between two pitches while the melody moves between two others."""
    cost = _LEAP_COST[min(12, abs(ours[1] - ours[0]))]
    if (ours[1] - ours[0]) * (theirs[1] - theirs[0]) <= 0:
        return cost
    before, after = (abs(a - b) % 12 for a, b in zip(ours, theirs, strict=True))
    return cost + (_PARALLEL_COST if before == after and after in (0, 7) else 0.4)


def _cheapest_line(strain: Strain, low: int, rng: Generator) -> list[Note]:
    """Return the line of chord tones that costs least. A little noise makes each verse differ."""
    lines: list[tuple[float, list[Note]]] = [(0, [])]
    before = 0
    for start, end in _slots(strain):
        now = next((n for n in reversed(strain.melody) if n.start <= start), strain.melody[0]).pitch
        extended = []
        for pitch in strain.chord_at(start).pitches(low, low + _RANGE):
            cost, line = min(
                (cost + (_motion((line[-1].pitch, pitch), (before, now)) if line else 0), line)
                for cost, line in lines
            )
            cost += _clash(strain, pitch, start, end) + rng.uniform(0, 0.7)
            extended.append((cost, [*line, Note(start, end - start, pitch)]))
        lines, before = extended, now
    return min(lines)[1]


def counter_melody(strain: Strain, low: int, rng: Generator) -> list[Note]:
    """Return a slower line above `low`, with passing notes wherever they agree with the melody."""
    line, notes = _cheapest_line(strain, low, rng), []
    for note, following in pairwise(line):
        leap = following.pitch - note.pitch
        length = strain.metre.beat if note.length > strain.metre.beat else 1
        start = following.start - length
        passing = strain.step(following.pitch, -1 if leap > 0 else 1, start)
        if (
            passing != note.pitch
            and note.length > length
            and _clash(strain, passing, start, following.start) < 2
        ):
            notes += [
                note._replace(length=note.length - length),
                Note(start, length, passing, 0.85),
            ]
        else:
            notes.append(note)
    return [*notes, line[-1]]
