"""Runs close-ups over a game's screen: it loads one, opens on it, plays it, and closes again."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from pygame import Rect, Surface

from game.client.audio import PlaySound
from game.client.base.clock import STEP, Script, advance, eased
from game.client.board.camera import Camera
from game.client.board.particles import Effects
from game.client.closeup import panels
from game.client.closeup.cannonades import Cannonade
from game.client.closeup.contact import Boarding, Ram
from game.client.closeup.fight import Fight, Kind
from game.client.closeup.land_battles import LandBattle
from game.client.closeup.stage import Stage, camera_for
from game.client.ui.layout import Layout
from game.client.ui.widgets import Widget

STAGES: dict[Kind, Callable[[Fight, Camera, PlaySound], Stage]] = {
    Kind.BROADSIDE: Cannonade,
    Kind.SALVO: Cannonade,
    Kind.BOMBARDMENT: Cannonade,
    Kind.RAM: Ram,
    Kind.BOARDING: Boarding,
    Kind.LANDING: LandBattle,
    Kind.ASSAULT: LandBattle,
}
LOADER = ThreadPoolExecutor(1)
_WIPE = 0.16  # seconds
_LINGER = 0.55  # seconds for reading the result, in which the next roll of a battle can cut in
_SLOW_MOTION = 0.35


def _load_stage(fight: Fight, size: tuple[int, int], sound: PlaySound) -> Stage:
    """Return the fight's stage, with the text of its bars already in the cache."""
    ui = Layout(size)
    stage = STAGES[fight.kind](fight, camera_for(panels.stage_area(ui)), sound)
    panels.build_ui(ui, stage)
    return stage


class CloseUpPlayer:
    def __init__(self, sound: PlaySound) -> None:
        self.stage: Stage | None = None
        self.widgets: list[Widget] = []
        self._sound = sound
        self._size = (0, 0)
        self._unit = 1.0
        self._open = 0.0  # how far the wipe has got
        self._playing = False
        self._linger = 0.0
        self._step_remainder = 0.0  # of a step, when the speed is not a whole number
        self._built_for: object = None
        self._still: Surface | None = None  # the game's screen, as the wipe began to open

    @property
    def covers_screen(self) -> bool:
        """Return whether the game's own screen need not be drawn underneath."""
        over_still = self._playing and self._still is not None
        return self.stage is not None and (self._open >= 1 or over_still)

    def play(self, fight: Fight, speed: float, size: tuple[int, int]) -> Script:
        """Return a script that shows the fight. The close-up stays open for a moment after it."""
        loading = LOADER.submit(_load_stage, fight, size, self._sound)
        self._playing = True
        try:
            while self._playing and not loading.done():
                yield
            if not self._playing:  # it was closed before it could open
                return
            earlier = self.stage if self.stage and self.stage.fight.series == fight.series else None
            stage = self.stage = loading.result()
            self._size = size
            script = stage.script(earlier if fight.series else None)
            advance(script)
            while self.stage and self._open < 1:
                yield
            yield from self._run(stage, script, speed)
        finally:
            loading.cancel()
            self._playing, self._linger = False, _LINGER

    def close(self) -> None:
        """Take the close-up off the screen at once."""
        self.stage, self._open, self._playing, self.widgets = None, 0, False, []
        self._still = None

    def close_if_resized(self, size: tuple[int, int]) -> None:
        if self.stage and size != self._size:
            self.close()

    def update(self) -> None:
        if not self.stage:
            return
        wipe = 1 if Effects.steady else STEP / _WIPE
        if self._playing:
            self._open = min(1, self._open + wipe)
            return
        self.stage.step()
        self._step_remainder, self._linger = 1, self._linger - STEP
        if self._linger <= 0:
            self._open -= wipe
            if self._open <= 0:
                self.close()

    def draw(self, screen: Surface, blend: float) -> None:
        if not self.stage:
            return
        # Drawing both the board and the stage is too much for a frame, so the board stands still.
        if self._open >= 1 or not self._playing:
            self._still = None
        elif self._still:
            screen.blit(self._still)
        else:
            self._still = screen.copy()
        if self._built_for != (contents := panels.contents(self.stage)):
            ui = Layout(self._size)
            panels.build_ui(ui, self.stage)
            self.widgets, self._unit, self._built_for = ui.widgets, ui.unit, contents
        area = Rect(self.stage.camera.area)
        opening = screen.get_rect().scale_by(1, eased(self._open))
        screen.set_clip(opening.clip(area))
        self.stage.draw(screen, self._step_remainder if self.stage.slow_motion else blend)
        screen.set_clip(opening)
        panels.draw_frame(screen, area, self._unit)
        for widget in self.widgets:
            widget.draw(screen)
        screen.set_clip(None)

    def _run(self, stage: Stage, script: Script, speed: float) -> Script:
        self._step_remainder = 0
        while self.stage is stage:
            self._step_remainder += _SLOW_MOTION if stage.slow_motion else speed
            while self._step_remainder >= 1:
                self._step_remainder -= 1
                if stage.step() and not advance(script):
                    return
            yield
