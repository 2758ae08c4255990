"""Keeps the Gauntlet's high scores, and shows them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from pygame import FRect

from game.api import folders
from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.session import json_store, logbook
from game.client.session.session import Session
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, RED, Face
from game.core.errors import FileError
from game.rules.duel.state import State

KEPT = 10  # for those who run it alone, and as many for pairs
_SHARES = 0.5, 3.6, 1.1, 1.3


class Score(Struct, frozen=True):
    players: tuple[str, ...]
    gold: int
    waves: int  # beaten
    ships: tuple[str, ...]
    arena: str
    game_id: str  # so that a run counts once, however often its ending is loaded


class _File(Struct):
    version: Literal[1] = 1
    scores: list[Score] = []


def _path() -> Path:
    return folders.home() / "gauntlet.json"


def read() -> list[Score]:
    """Return every score, the best first."""
    stored = json_store.read(_path(), "table of high scores", _File) or _File()
    return sorted(stored.scores, key=lambda score: -score.gold)


def of_crews(scores: Sequence[Score], players: int) -> list[Score]:
    return [score for score in scores if len(score.players) == players][:KEPT]


def record(session: Session) -> None:
    """Enter a finished run that only people sailed in. A file that cannot be read is left alone."""
    match, people = session.match, session.humans
    state: State = match.view(None)
    if not state.gauntlet or len(people) < match.players or session.data.practice:
        return
    score = Score(
        tuple(each.name or logbook.unnamed(people, each.number) for each in session.data.players),
        state.score(0),
        state.gauntlet.wave - 1,
        tuple(state.options.kind(seat).value for seat in people),
        match.board.title,
        session.data.game_id,
    )
    scores = sorted([*read(), score], key=lambda each: -each.gold)
    best = list({each.game_id: each for each in reversed(scores)}.values())
    best.sort(key=scores.index)
    json_store.write(_path(), _File(scores=of_crews(best, 1) + of_crews(best, 2)))


def build_table(ui: Layout, box: FRect, scores: Sequence[Score], marked: str = "") -> None:
    """Add a table of scores, with the one whose game id is `marked` in red."""
    page, height = Column(box), min(34, box.height / (KEPT + 1))
    heads = zip(("", "Captain", "Waves", "Gold"), split(page.take(height), *_SHARES), strict=True)
    for (head, cell), align in zip(heads, (LEFT, LEFT, RIGHT, RIGHT), strict=True):
        ui.text(cell, head, 18, Face.ITALIC, FADED, align)
    if not scores:
        ui.text(page.take(60), "Nobody has a score here yet.", 20, Face.ITALIC)
    for rank, score in enumerate(scores, 1):
        row, ours = page.take(height), score.game_id == marked
        cells = f"{rank}.", " and ".join(score.players), str(score.waves), f"{score.gold:,}"
        face, ink = (Face.BOLD, RED) if ours else (Face.TEXT, INK)
        for words, cell, align in zip(
            cells, split(row, *_SHARES), (LEFT, LEFT, RIGHT, RIGHT), strict=True
        ):
            ui.text(cell, words, 20, face, ink, align, any_length=True)
        ui.tip(row, f"Sailed: {' and '.join(score.ships)}. Waters: {score.arena}.")


class HighScores(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scores, self._error = list[Score](), ""
        try:
            self._scores = read()
        except FileError as error:
            self._error = str(error)

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1080, 620))
        ui.heading(page, "The Gauntlet's high scores")
        ui.button(page.take_last(50, gap=10).inflate(-780, 0), "Close", self.cancel)
        if self._error:
            ui.text(page.rest, self._error, 21, any_length=True)
            return
        columns = map(Column, split(page.rest, 1, 1, gap=50))
        for players, (title, column) in enumerate(
            zip(("Alone", "In pairs"), columns, strict=True), 1
        ):
            ui.text(column.take(36, gap=4), title, 24, Face.TITLE)
            build_table(ui, column.rest, of_crews(self._scores, players))

    def confirm(self) -> None:
        self.cancel()
