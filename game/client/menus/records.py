"""Shows each player's wins and losses, by game and by opponent."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from game.api.modes import TITLES
from game.bots.base import LEVELS
from game.client.app.app import App
from game.client.dialogs.backdrop import SeascapeScene
from game.client.session import logbook
from game.client.session.logbook import Result
from game.client.session.session import HUMAN
from game.client.ui.layout import LEFT, Layout, split
from game.client.ui.style import FADED, INK, Face
from game.core.errors import FileError
from game.core.wording import counted

_RIVALS = (*LEVELS, HUMAN)
_SHARES = (0.5, 2.1, 1.3, *[1] * len(_RIVALS))


class Records(SeascapeScene):
    def __init__(self, app: App, emblems: Mapping[str, str]) -> None:
        super().__init__(app)
        self._emblems = emblems
        self.results, self.empty_message = list[Result](), "Finish a game, and it is entered here."
        try:
            self.results = logbook.read().results
        except FileError as error:
            self.empty_message = str(error)
        self.players = list(dict.fromkeys(result.player for result in reversed(self.results)))
        self.shown = 0

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1140, 620))
        ui.heading(page, "Records")
        words, back = split(page.take_last(52, gap=8), 5, 1, gap=20)
        note = "Games won, out of games played. Each counts under its strongest opponent. A player "
        ui.text(words, note + "is named on the screen before a game.", 19, Face.ITALIC, FADED, LEFT)
        if not self.players:
            ui.text(page.rest, self.empty_message, 24, Face.ITALIC, any_length=True)
        else:
            before, name, after = split(page.take(46, gap=10).inflate(-560, 0), 1, 7, 1)
            for cell, label, step in ((before, "«", -1), (after, "»", 1)):
                turn = partial(setattr, self, "shown", (self.shown + step) % len(self.players))
                ui.button(cell, label, turn if self.players[1:] else None, size=28)
            ui.text(name, self.players[self.shown], 28, Face.TITLE, any_length=True)
            heads = ("", "", "In all", *(f"v {rival}" for rival in _RIVALS))
            for head, cell in zip(heads, split(page.take(30), *_SHARES), strict=True):
                ui.text(cell, head, 20, Face.ITALIC, FADED)
            for mode in self.app.modes:
                self._row(ui, page.take(60, gap=5), mode)
        ui.button(back, "Back", self.cancel)

    def _row(self, ui: Layout, box: FRect, mode: str) -> None:
        games = [r for r in self.results if (r.player, r.mode) == (self.players[self.shown], mode)]
        picture, title, total, *cells = split(box, *_SHARES)
        ui.picture(picture, self._emblems[mode], decorative=True)
        ui.text(title, TITLES[mode], 24, Face.TITLE, align=LEFT)
        _tally(ui, total, games, 28)
        for rival, cell in zip(_RIVALS, cells, strict=True):
            _tally(ui, cell, [game for game in games if _strongest(game) == rival], 22)


def _strongest(result: Result) -> str:
    return next((rival for rival in reversed(_RIVALS) if rival in result.rivals), "")


def _tally(ui: Layout, box: FRect, games: Sequence[Result], size: int) -> None:
    count = Counter(game.outcome for game in games)
    figure = f"{count['won']} of {len(games)}" if games else "·"
    ui.text(box, figure, size, Face.BOLD, INK if games else FADED)
    if games:
        outcomes = ", ".join(f"{n} {outcome}" for outcome, n in count.items())
        ui.tip(box, f"{counted(len(games), 'game')}: {outcomes}.")
