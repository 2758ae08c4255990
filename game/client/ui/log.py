"""Lays out the two things that every game's panel says: what to do now, and what has happened."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, RED, Face
from game.core.letters import shortened

_LONGEST_TIP = 400  # letters


class Advice(NamedTuple):
    words: str
    urgent: bool = False


class LogLine(NamedTuple):
    number: int | None  # of the move
    words: str
    colour: str
    grave: bool = False
    any_length: bool = False  # it has names in it, which may be long
    icon: Callable[[int], Surface] | None = None  # from a size in pixels
    detail: str = ""  # for its tooltip


def build_advice(ui: Layout, box: FRect, advice: Advice, *, any_length: bool = False) -> None:
    size, face, ink = (19, Face.BOLD, RED) if advice.urgent else (20, Face.ITALIC, INK)
    ui.text(box, advice.words, size, face, ink, any_length=any_length)


def build_log(
    ui: Layout, page: Column, lines: Sequence[LogLine], back: int, pitch: int = 23
) -> int:
    """Add the latest lines that fit, scrolled `back` lines. Return how far back the log goes."""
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
        build_line(ui, text, line, min(18, pitch - 3))
    return furthest


def build_line(ui: Layout, box: FRect, line: LogLine, size: int) -> None:
    """Add one line after its icon. A tooltip has its detail, and any words that were cut short."""
    words = box
    if line.icon:
        icon, words = split(box, size + 1, box.width - size - 1, gap=3)
        ui.surface(icon, line.icon(ui.px(size - 1)), icon=False)
    face = Face.BOLD if line.grave else Face.TEXT
    ui.text(words, line.words, size, face, line.colour, LEFT)
    if cut := line.any_length and ui.widgets[-1].cut:
        ui.widgets[-1].cut = False
    if tip := "\n".join(filter(None, [line.words * cut, line.detail])):
        ui.tip(box, shortened(tip, _LONGEST_TIP))
