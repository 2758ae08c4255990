"""Shows what people say in a mission, a line at a time, while the game waits."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.audio import Cue
from game.client.base.input import Command, Input
from game.client.missions import faces
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, INK, Face
from game.core.letters import wrapped
from game.missions.mission import Line

_WIDTH, _HEIGHT = 914, 156
_LONGEST = 200  # letters at a time
_GUARD = 0.5  # seconds in which a press was surely meant for the game


def in_short_lines(lines: Sequence[Line]) -> list[Line]:
    """Return the lines, with any that is too long to show at once split into several."""
    parts = (Line(speaker, part) for speaker, words in lines for part in wrapped(words, _LONGEST))
    return [part for part in parts if part.text]


def build_line(ui: Layout, box: FRect, line: Line, size: int, *, face: int) -> None:
    """Add the speaker's name and words, beside a portrait that is `face` units wide."""
    cell, said = split(box, face, box.width - face - 12, gap=12)
    cell.height = face
    ui.surface(cell, faces.medallion(line.speaker, min(ui.pixels(cell).size)), icon=False)
    page = Column(said)
    if speaker := line.speaker:
        name, ink = page.take(size + 4), faces.colour(speaker)
        ui.text(name, speaker.name, size - 2, Face.TITLE, ink, LEFT, any_length=True)
    style = Face.TEXT if speaker else Face.ITALIC
    ui.text(page.rest, line.text, size, style, INK, LEFT, any_length=True)
    if speaker:  # the words follow the name closely
        words = ui.widgets[-1]
        words.rect.height = min(words.rect.height, words.picture.height)


class Dialogue(Dialog):
    """Lies along the foot of the window. Any click goes on, and Escape skips the rest."""

    def __init__(self, app: App, lines: Sequence[Line], beside: float = 0) -> None:
        """It keeps clear of a panel that is `beside` design units wide, at the right."""
        super().__init__(app)
        self._beside = beside
        self._lines = in_short_lines(lines)
        self._deaf_until = app.time + _GUARD
        app.audio.play(Cue.CARD)

    def build_ui(self, ui: Layout) -> None:
        room = ui.window.width - self._beside
        box = FRect(0, 0, min(_WIDTH, room), _HEIGHT).move_to(
            midbottom=(room / 2, ui.window.bottom)
        )
        line, side = split(ui.sheet(box, margin=(22, 19)).rest, 6.4, 1, gap=14)
        build_line(ui, line, self._lines[0], 23, face=116)
        label, foot = "Next" if self._lines[1:] else "Carry on", Column(side).take_last(46)
        ui.button(foot, label, self.confirm, colour=BLUE, size=20)

    def dim(self, screen: Surface) -> None:
        """Leave the board as it is, since that is what is spoken of."""

    def handle_input(self, given: Input) -> None:
        if given.command is Command.CANCEL:
            self.cancel()
        elif (
            given.command in (Command.CLICK, Command.CONFIRM) and self.app.time >= self._deaf_until
        ):
            self.app.audio.play(Cue.CLICK)
            self.confirm()

    def confirm(self) -> None:
        if self._lines[1:]:
            del self._lines[0]
            self.refresh()
        else:
            self.cancel()
