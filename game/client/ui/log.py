"""The two things that every game's panel says: what to do now, and what has happened."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, RED, Face


class Advice(NamedTuple):
    words: str
    urgent: bool = False


class LogLine(NamedTuple):
    number: int | None  # of the move
    words: str
    colour: str
    grave: bool = False
    any_length: bool = False  # it has a map's own names in it


def advise(ui: Layout, box: FRect, advice: Advice, *, any_length: bool = False) -> None:
    size, face, ink = (19, Face.BOLD, RED) if advice.urgent else (20, Face.ITALIC, INK)
    ui.text(box, advice.words, size, face, ink, any_length=any_length)


def write_log(
    ui: Layout, page: Column, lines: Sequence[LogLine], back: int, pitch: int = 23
) -> int:
    """The latest lines that fit, less the last `back`. Returns how far back it could go."""
    heading, more = split(page.take(pitch + 3), 1, 1)
    room = int(page.rest.height // pitch)
    furthest = max(0, len(lines) - room)
    back = min(back, furthest)
    ui.text(heading, "Ship's log", 18, Face.TITLE, align=LEFT)
    if furthest:
        note = f"{back} newer below" if back else "scroll for more"
        ui.text(more, note, 16, Face.ITALIC, FADED, RIGHT)
    numbered = any(line.number for line in lines)
    for line in lines[furthest - back :][:room]:
        text = page.take(pitch)
        if numbered:
            number, text = split(text, 1, 10.5, gap=6)
            ui.text(number, str(line.number or ""), 16, colour=FADED, align=RIGHT, any_length=True)
            ui.tip(number, "The number of the move. Each side's counts as one.")
        face = Face.BOLD if line.grave else Face.TEXT
        ui.text(
            text,
            line.words,
            min(18, pitch - 3),
            face,
            line.colour,
            LEFT,
            any_length=line.any_length,
        )
    return furthest
