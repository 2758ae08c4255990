"""Shows the title screen and its menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.api.modes import TITLES
from game.client.app.app import App
from game.client.app.mode_spec import TitleMenu
from game.client.app.scene import Scene
from game.client.dialogs import backdrop
from game.client.dialogs.settings_menu import SettingsMenu
from game.client.menus.load import describe, describe_voyage
from game.client.menus.records import Records
from game.client.session import save_slots, voyages
from game.client.tutorial.screens import Lessons
from game.client.ui import text
from game.client.ui.layout import Column, Layout, split
from game.client.ui.style import BLUE, CREAM, GOLD, RED, Face
from game.core.errors import FileError

_CAMPAIGN = "#1e5a48"
_IDLE_AFTER = 60  # seconds


class Title(Scene):
    def __init__(self, app: App, menu: TitleMenu) -> None:
        super().__init__(app)
        self._menu = menu
        self._saves: list[save_slots.SaveSlot] = []
        self._opened = app.time
        self._starting = not app.scenes  # the program's first picture waits for no save
        self.battle = menu.animation()

    def build_ui(self, ui: Layout) -> None:
        ui.make_room(1066, 704)
        spare = max(0, ui.window.width - 1280)
        page = Column(FRect(36 + spare / 5, ui.window.centery - 352, 540, 680))
        for words, face, size, colour, height in (
            ("Four Winds", Face.TITLE, 73, GOLD, 82),
            ("Pirate games for the table, without the table", Face.ITALIC, 25, CREAM, 36),
        ):
            ui.surface(page.take(height), text.outlined(words, face, ui.px(size), colour), words)
        ui.rule(page.take(14, gap=6).inflate(-120, 0), GOLD)

        menu = Column(page.rest.inflate(-130, 0))
        saves = self._saves = save_slots.games(self._saves)
        if not self._starting:
            self._build_continue(ui, menu, save_slots.to_continue(saves))
        elif voyages.any_stored() or not all(save.said_to_be_over for save in saves):
            menu.take(56, gap=5)  # for Continue, so that nothing moves when it comes
        self._build_games(ui, menu)
        self._build_others(ui, menu)
        if saves and saves[0].is_read and isinstance(saves[0].content, FileError):
            words = "The newest save cannot be opened. Load a game says why."
            warning = text.outlined(words, Face.TEXT, ui.px(20), CREAM)
            ui.surface(menu.take(26).inflate(130, 0), warning, words)

    def _build_continue(self, ui: Layout, menu: Column, game: save_slots.SaveSlot | None) -> None:
        """Add a button for whichever was played last: an unfinished game, or a voyage."""
        nav, latest = self.app.nav, voyages.latest()
        if latest and not (game and game.written > latest.written):
            resume = partial(nav.resume_voyage, latest.voyage.campaign.path)
            note = describe_voyage(latest.voyage)
        elif game:
            resume, note = partial(nav.open_save, game, nav.play), describe(self.app, game)
        else:
            return
        ui.button(menu.take(56, gap=5), "Continue", resume, note, any_length=True)

    def _build_games(self, ui: Layout, menu: Column) -> None:
        """Add a button for each game. One that starts with no questions is the largest.

        The campaign comes next after it.
        """
        app = self.app
        for mode, blurb in self._menu.blurbs.items():
            title, set_up = TITLES[mode], partial(app.nav.new_game, mode)
            if quick_start := self._menu.quick_starts.get(mode):
                play, choose = split(menu.take(86, gap=5), 2.4, 1, gap=5)
                ui.button(play, title, partial(quick_start, app), blurb, RED, size=40)
                ui.button(choose, "Set up", set_up, "and Gauntlet", RED, size=23)
                story = "A voyage of missions, with a fleet that lasts"
                ui.button(menu.take(56, gap=9), "Campaign", app.nav.campaigns, story, _CAMPAIGN)
            else:
                ui.button(menu.take(56, gap=3), title, set_up, blurb)

    def _build_others(self, ui: Layout, menu: Column) -> None:
        app = self.app
        rows: tuple[dict[str, Callable[[], object]], ...] = (
            {
                "Learn to play": lambda: app.open(Lessons(app)),
                "Puzzles": partial(self._menu.open_puzzles, app),
                "Records": lambda: app.open(Records(app, self._menu.emblems)),
            },
            {
                "Load a game": app.nav.load_menu,
                "Settings": lambda: app.open(SettingsMenu(app)),
                "Quit": app.nav.quit,
            },
        )
        menu.take(4)
        for row in rows:
            cells = split(menu.take(38, gap=4), 1.4, 1, 1, gap=5)
            for (label, press), cell in zip(row.items(), cells, strict=True):
                ui.button(cell, label, press, colour=BLUE, size=20)

    def update(self) -> None:
        still = self.app.settings.reduced_motion and self.battle.in_sight
        if not still:
            self.battle.step()

    @property
    def busy(self) -> bool:
        """Return True at first only, so that a title screen left alone lets the core rest."""
        return self.app.time - self._opened < _IDLE_AFTER and not self.app.settings.reduced_motion

    def confirm(self) -> None:
        self.press(self.buttons[0])

    def draw(self, screen: Surface, blend: float) -> None:
        whole = backdrop.draw(screen, self.app.ambient_time)
        self.battle.draw(screen, whole, self.app.ambient_time, blend)
        if self.app.scene is self:
            super().draw(screen, blend)
        if self._starting:
            self._starting = False
            self.refresh()
