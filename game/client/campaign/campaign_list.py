"""Lists the campaigns to choose from: those that come with the game, and the player's own."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from game import campaign
from game.api import folders
from game.campaign import Voyage
from game.client.app.app import App
from game.client.dialogs.backdrop import SeascapeScene
from game.client.session import voyages
from game.client.ui.layout import Layout, split
from game.client.ui.style import FADED, RED, WOOD, Face
from game.core.errors import FileError
from game.core.wording import counted

_PAGE = 6


def _describe(path: Path) -> tuple[str, str]:
    """Return a campaign's title, and a line about it or about the player's voyage."""
    try:
        voyage = Voyage.open(campaign.read(path))
    except FileError:
        return path.name, "This cannot be opened. Click to see why."
    title, stops = voyage.campaign.title, voyage.campaign.stops
    if not voyage.progress.records:
        return title, voyage.campaign.description or counted(len(stops), "mission")
    won = f"{voyages.missions_won(voyage)} of {counted(len(stops), 'mission')} won"
    return title, f"{won} · {counted(voyages.stars(voyage), 'star')}"


class CampaignList(SeascapeScene):
    def __init__(self, app: App, paths: Sequence[Path], choose: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._paths, self._choose, self._page = paths, choose, 0

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(860, 236 + 72 * min(_PAGE, len(self._paths))))
        ui.heading(page, "Campaigns")
        for path in self._paths[self._page * _PAGE :][:_PAGE]:
            title, note = _describe(path)
            colour, press = RED if path is self._paths[0] else WOOD, partial(self._choose, path)
            ui.button(page.take(66, gap=6), title, press, note, colour, 26, any_length=True)
        back, _, more = split(page.take_last(50, gap=6), 1, 2, 1)
        words = f"Your own campaigns are listed here when they are in {folders.maps()}"
        ui.text(page.rest, words, 18, Face.ITALIC, FADED, any_length=True)
        if (pages := ceil(len(self._paths) / _PAGE)) > 1:
            ui.button(more, "More", partial(setattr, self, "_page", (self._page + 1) % pages))
        ui.button(back, "Back", self.cancel)
