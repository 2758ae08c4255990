"""The real loop on a virtual clock, driven by real input events."""

import time
from itertools import combinations

import pygame
from pygame import Event

from game.api.modes import MODES
from game.client.app.window import Window
from game.client.launch import create_app
from game.client.modes.table import TITLE_MENU
from game.client.session.bot_runner import BotRunner
from game.client.session.session import Session
from game.client.session.settings import Settings
from game.core.grid import Square


class InProcessBotRunner(BotRunner):
    """Thinks in this process, and holds its answer back for some polls as a worker would."""

    def __init__(self, polls=3, hurried=False):
        self.polls, self.stop = polls, (lambda: True) if hurried else None
        self.question, self.left = None, 0

    def put(self, match, question):
        self.question, self.left = question, self.polls

    def answer(self):
        self.left -= 1
        return self.question.answer(self.stop) if self.left == -1 else None


class Rig:
    def __init__(self, size=(1024, 640), thinker=None):
        # Every square stays in reach of a click, unless a test turns these on.
        settings = Settings(music=False, follow_camera=False, close_ups="never")
        self.app = create_app(Window(size), settings, thinker or InProcessBotRunner())
        self.frame_time = 0.1
        pygame.event.clear()
        self.app.nav.title()
        self.frame()
        self.lay_out()  # Continue comes after the first picture

    def close(self):
        self.app.window.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def showing(self):
        return type(self.scene).__name__

    @property
    def table(self):
        """The game's own scene, whatever lies over it."""
        return self.app.scenes[0]

    @property
    def words(self):
        return [widget.name for widget in self.scene.widgets]

    def says(self, words):
        return any(words in name for name in self.words)

    def begin(self, match, *holders):
        self.app.nav.play(Session.of(match, holders))
        self.frame()
        return match

    def frame(self, elapsed=0):
        self.app.frame(elapsed)

    def lay_out(self):
        """Can stand in for the loop's `draw`, where nothing is looked at."""
        self.scene.lay_out(self.app.window.screen.size)

    def wait(self, seconds):
        for _ in range(round(seconds / self.frame_time)):
            self.frame(self.frame_time)

    def until(self, condition, seconds=600):
        """Only one frame in three is drawn, and the last, which is much quicker."""
        draw = self.app.draw
        for count in range(round(seconds / self.frame_time)):
            if condition():
                if count % 3:
                    draw()
                return
            self.app.draw = draw if count % 3 == 2 else self.lay_out
            self.frame(self.frame_time)
            self.app.draw = draw
        raise AssertionError(f"still waiting, on {self.showing}: {self.words}")

    def until_painted(self):
        """Charts are painted on a thread, which the virtual clock does not hurry."""
        deadline = time.monotonic() + 120
        self.frame()
        while not self.table.painted:
            assert time.monotonic() < deadline
            time.sleep(0.02)
            self.frame()

    def until_my_turn(self):
        self.until(lambda: self.table.awaiting_human or self.showing == "Ending")
        self.frame()

    def post(self, kind, **details):
        pygame.event.post(Event(kind, **details))

    def point(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        self.frame()

    def click(self, pixel, button=1, release_at=None):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=release_at or pixel, button=button)
        self.frame()

    def key(self, *keys, mod=0):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
            self.post(pygame.KEYUP, key=key, mod=mod)
            self.frame()

    def type(self, text):
        for letter in text:
            self.post(pygame.TEXTINPUT, text=letter)
        self.frame()

    def press(self, *labels, nth=0):
        for label in labels:
            buttons = [button for button in self.scene.buttons if button.name == label]
            assert buttons, f"no {label} among {self.words}"
            self.click(buttons[nth].rect.center)

    def set_up(self, mode):
        """Open a game's new-game screen from the title screen."""
        self.press("Set up" if mode in TITLE_MENU.quick_starts else MODES[mode].title)

    def pixel_of(self, square):
        return self.table.view.camera.rect(Square.named(str(square))).center

    def click_squares(self, *squares):
        for square in squares:
            self.click(self.pixel_of(square))

    def move(self, move):
        selected = self.table.ship_controller.selected
        if not selected or selected.square != move.origin:
            self.click_squares(move.origin)
        self.click_squares(move.to)

    def resize(self, size):
        self.app.window.resize(size)
        self.frame()

    def layout_faults(self, size=None):
        window, widgets = (
            pygame.Rect((0, 0), size or self.app.window.screen.size),
            self.scene.widgets,
        )
        faults = [f"{w.name!r} is clipped" for w in widgets if w.cut]
        faults += [f"{w.name!r} is off screen" for w in widgets if not window.contains(w.rect)]
        for under, over in combinations(widgets, 2):
            lies_on_it = under.backing and under.rect.contains(over.rect)
            if under.rect.colliderect(over.rect) and not lies_on_it:
                faults.append(f"{over.name!r} {over.rect} overlaps {under.name!r} {under.rect}")
        return faults
