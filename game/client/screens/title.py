"""The first screen."""

from functools import partial

from pygame import FRect, Surface

from game.api.modes import MODES
from game.client import shelf
from game.client.catalogue import listings
from game.client.loop import App
from game.client.scene import Scene
from game.client.school.screens import Lessons, Puzzles
from game.client.screens import backdrop
from game.client.screens.dusk_battle import DuskBattle
from game.client.screens.load import Load
from game.client.screens.new_game import NewGame
from game.client.screens.preferences import Preferences
from game.client.screens.records import Records
from game.client.screens.routes import to_saved_game
from game.client.ui import lettering
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, CREAM, GOLD, RED, Face
from game.core.errors import FileError

_LIVELY = 60  # seconds


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves: list[shelf.Shelved] = []
        self._opened = app.time
        self.battle = DuskBattle()

    def arrange(self, ui: Layout) -> None:
        app = self.app
        page = Column(
            FRect(36, ui.window.centery - 352, 540, 680).move((ui.window.width - 1280) / 5, 0)
        )
        for words, face, size, colour, height in (
            ("Four Winds", Face.TITLE, 73, GOLD, 86),
            ("Pirate games for the table, without the table", Face.ITALIC, 25, CREAM, 36),
        ):
            ui.surface(
                page.take(height), lettering.outlined(words, face, ui.px(size), colour), words
            )
        ui.rule(page.take(14, gap=6).inflate(-120, 0), GOLD)

        menu = Column(page.rest.inflate(-130, 0))
        saves = self._saves = shelf.games(self._saves)
        game = next((saved for saved in saves if saved.unfinished), None)
        if game:
            resume = partial(to_saved_game, app, game)
            ui.button(
                menu.take(64, gap=6), "Continue", resume, game.details, size=25, any_length=True
            )
        for mode, listing in listings().items():
            begin = partial(self._choose, mode)
            ui.button(menu.take(68, gap=6), MODES[mode].title, begin, listing.blurb, RED, size=28)
        learn, puzzles = split(menu.take(48, gap=7), 1.5, 1, gap=7)
        ui.button(learn, "Learn to play", lambda: app.open(Lessons(app)), colour=BLUE)
        ui.button(puzzles, "Puzzles", lambda: app.open(Puzzles(app)), colour=BLUE)
        load, records = split(menu.take(44, gap=7), 1.5, 1, gap=7)
        ui.button(load, "Load a game", lambda: app.open(Load(app)))
        ui.button(records, "Records", lambda: app.open(Records(app)))
        settings, leave = split(menu.take(44), 1.5, 1, gap=7)
        ui.button(settings, "Settings", lambda: app.open(Preferences(app)))
        ui.button(leave, "Quit", app.quit)
        if saves and isinstance(saves[0].content, FileError):
            words = "The newest save cannot be opened. Load a game says why."
            warning = lettering.outlined(words, Face.TEXT, ui.px(20), CREAM)
            ui.surface(menu.take(30).inflate(130, 0), warning, words)

    def step(self) -> None:
        still = self.app.settings.reduced_motion and self.battle.in_sight
        if not still:
            self.battle.step()

    @property
    def busy(self) -> bool:
        """For a while. A title screen that is left alone must not keep a core warm."""
        return self.app.time - self._opened < _LIVELY and not self.app.settings.reduced_motion

    def confirm(self) -> None:
        self.press(self.buttons[0])

    def draw(self, screen: Surface, blend: float) -> None:
        whole = backdrop.draw(screen, self.app.swell)
        self.battle.draw(screen, whole, self.app.swell, blend)
        if self.app.scene is self:
            super().draw(screen, blend)

    def _choose(self, mode: str) -> None:
        self.app.open(NewGame(self.app, mode))
