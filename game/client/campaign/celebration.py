"""Provides what a debriefing and a voyage's end share: the sea, and a page that builds up."""

from abc import abstractmethod

from pygame import Rect, Surface

from game.client.app.app import App
from game.client.app.scene import Scene
from game.client.audio import Cue
from game.client.base.clock import STEP
from game.client.base.input import Command, Input
from game.client.campaign.parts import Choice
from game.client.dialogs.fireworks import Fireworks
from game.client.play.game_over import seascape
from game.client.ui.build_up import EntranceAnimation
from game.client.ui.layout import Layout

BUILT = 3.0  # seconds


class Celebration(Scene):
    def __init__(self, app: App, choices: list[Choice], *, rockets: int) -> None:
        """With no `rockets`, night has fallen on a defeat. Enter takes the first choice."""
        super().__init__(app)
        self.choices = choices
        self.time = BUILT if app.settings.reduced_motion else 0.0
        self.cues: list[tuple[float, Cue]] = []  # and the second at which each sounds
        self.entrances = EntranceAnimation()
        self.sky = Rect()  # where the sun sets and the rockets burst
        self.ships: list[seascape.ArrivingShip] = []
        self._opened = app.time - self.time  # the ships sail in even while somebody speaks
        self._fireworks = Fireworks(app.audio)
        self._rockets = [0.4 + 0.55 * number for number in range(rockets)]

    @abstractmethod
    def build_page(self, ui: Layout) -> None:
        """Add the widgets, and set `sky` and `ships`."""

    @property
    def busy(self) -> bool:
        return self.time < BUILT or bool(self._fireworks.particles)

    def build_ui(self, ui: Layout) -> None:
        self.entrances = EntranceAnimation()
        self.build_page(ui)

    def confirm(self) -> None:
        self.choices[0].press()

    def handle_input(self, given: Input) -> None:
        """Take a press as hurrying the page, since it may have been meant for what came before."""
        if self.time < BUILT and given.command not in (Command.POINT, Command.RELEASE):
            early, self.time = self.time < 0.5, BUILT
            if early or given.command is not Command.CLICK:
                return
        super().handle_input(given)

    def update(self) -> None:
        before, self.time = self.time, self.time + STEP
        for moment, cue in self.cues:
            if before < moment <= self.time:
                self.app.audio.play(cue)
        due = any(before < moment <= self.time for moment in self._rockets)
        if due and not self.app.settings.reduced_motion:
            width = self.sky.width / self.sky.height
            self._fireworks.launch((0.2 * width, 0.42 * width), seascape.HORIZON)
        self._fireworks.update()

    def draw(self, screen: Surface, blend: float) -> None:
        time, ambient = self.time + (blend - 1) * STEP, self.app.ambient_time
        shaded = screen.height * 3 // 10
        seascape.draw_sea(screen, self.sky.centerx, shaded, ambient, gloomy=not self._rockets)
        self._fireworks.draw(screen, self.sky)
        for number, ship in enumerate(self.ships):
            ship.draw(screen, self.app.time - self._opened, ambient + number)
        if self.time < BUILT:
            self.entrances.draw(screen, self.widgets, time, self.button_at(self.app.pointer))
        else:
            super().draw(screen, blend)
