"""Runs a lesson: says one thing, rings what to click, and waits to see it done."""

import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from functools import partial

from pygame import FRect, Rect, Surface

from game.api.modes import MODES
from game.client.app.app import App
from game.client.app.scene import Scene
from game.client.audio import Cue
from game.client.play.scene import AnyPlayScene
from game.client.play.ship_scene import ShipScene
from game.client.tutorial.award import Course
from game.client.tutorial.controller import NextButton, TutorialController
from game.client.tutorial.lessons import Lesson, Step, lessons
from game.client.ui.layout import Layout

_BADGE_MARGIN = 8  # design units


class LessonController(TutorialController):
    def __init__(self, lesson: Lesson, leave: Callable[[App], None]) -> None:
        super().__init__(lesson.key, leave)
        self.lesson = lesson
        self.step_index = 0
        self._step_began = 0  # the length of the log when this step began

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.step_index]

    def begin(self, app: App) -> None:
        if self.lesson.taken_up_at:
            app.show_progress("Sailing out the year", 0.1, slow=True)
        match = self.lesson.begin()
        self.step_index, self._step_began = 0, len(match.log)
        self.start_match(app, match, self.lesson.seat, "easy")

    def build_ui(self, scene: AnyPlayScene, ui: Layout, bar: FRect) -> None:
        title, words = (
            f"{self.lesson.title} · {self.step_index + 1} of {len(self.lesson.steps)}",
            self.step.say,
        )
        if self._has_failed(scene):
            words = "That did not end well. Restart to try it again."
        self.build_bar(scene, ui, bar, title, words)

    def advice(self, scene: AnyPlayScene) -> str:
        """Replace the panel's advice, which would mislead, unless something is pointed at."""
        pointed = getattr(scene, "pointed", None) and not scene.find_widget_rect("#give-orders")
        keeps_own = scene.hint or scene.animating or pointed  # the market has no word for a square
        return "" if keeps_own or self.done else "Follow the lesson, at the foot of the window."

    def update(self, scene: AnyPlayScene) -> None:
        match, seat = scene.match, self.lesson.seat
        self._step_began = min(self._step_began, len(match.log))
        if match.result and not self.done:
            if seat in match.result.winners:
                self._go_to(scene, len(self.lesson.steps) - 1, len(match.log))
        elif (done_at := next(self._completions(scene), None)) is not None:
            # The award would cover the words that say what the last step came to.
            if self.step_index + 2 < len(self.lesson.steps) or not _has_captions(scene):
                self._go_to(scene, self.step_index + 1, done_at)
        elif match.to_act not in (None, seat):
            legal = [str(action) for action in match.legal()]
            scene.play(next(r for r in (*self.lesson.replies, "end", *legal) if r in legal))

    def course(self) -> Course:
        lesson, following = self.lesson, self._following
        return Course(
            "You have learned",
            lesson.steps[-1].say,
            {each.key: each.title for each in lessons(lesson.mode)},
            f"{{done}} of {{count}} lessons in {MODES[lesson.mode].title}",
            f"You have done every lesson in {MODES[lesson.mode].title}!",
            "All lessons",
            following.title if following else MODES[lesson.mode].title,
        )

    @property
    def _following(self) -> Lesson | None:
        course = lessons(self.lesson.mode)
        return next(iter(course[course.index(self.lesson) + 1 :]), None)

    def highlights(self, scene: AnyPlayScene) -> list[Rect]:
        """Return the rects of the step's first entry of `show` that is wholly on screen."""
        for choice in self.step.show:
            found = [_find(scene, name) for name in choice.split(" > ")]
            if all(found):
                return list(filter(None, found))
        return []

    def draw(self, scene: AnyPlayScene, screen: Surface) -> None:
        for rect in () if scene.animating else self.highlights(scene):
            self.draw_ring(scene, screen, _with_badges(scene, rect))

    def draw_over_dialog(self, scene: AnyPlayScene, screen: Surface) -> None:
        self.draw(scene, screen)

    def _completions(self, scene: AnyPlayScene) -> Iterator[int]:
        """Yield the length of the log at each moment when what the step asks was done."""
        log, matches = scene.match.log, re.compile(self.step.until or "(?!)").match
        for length, entry in enumerate(log[self._step_began :], self._step_began + 1):
            events = (getattr(event, "entry", type(event).__name__) for event in entry.events)
            if any(map(matches, events)) or (
                entry.seat == self.lesson.seat and matches(entry.notation)
            ):
                yield length
        if any(matches(f"#{button.id}") for button in scene.buttons if button.press):
            yield len(log)

    def _has_failed(self, scene: AnyPlayScene) -> bool:
        return bool(
            scene.match.result
            and not (self.done or scene.animating or scene.session.should_celebrate)
        )

    def next_button(self, scene: AnyPlayScene) -> NextButton | None:
        if not self.done:
            go_on = partial(self._go_to, scene, self.step_index + 1, self._step_began)
            return None if self.step.until else ("Go on", go_on)
        if following := self._following:
            return "Next lesson", partial(LessonController(following, self.leave).begin, scene.app)
        return "Play a game", partial(scene.app.nav.new_game, self.lesson.mode, over_title=True)

    def _go_to(self, scene: AnyPlayScene, step_index: int, log_length: int) -> None:
        self.step_index, self._step_began = step_index, log_length
        scene.refresh()
        if self.step_index + 1 == len(self.lesson.steps):
            self.finish(scene)
        else:
            scene.app.audio.play(Cue.BELL)


def _has_captions(scene: AnyPlayScene) -> bool:
    patient = scene.app.settings.speed != "instant"
    return patient and isinstance(scene, ShipScene) and bool(scene.animator.overlays.captions)


def _with_badges(scene: AnyPlayScene, rect: Rect) -> Rect:
    """Return a rect on the board with room for its badges, which a step often talks about."""
    if isinstance(scene, ShipScene) and scene.view and scene.app.scene is scene:
        return scene.view.labels.enclosing(rect, _BADGE_MARGIN * scene.unit)
    return rect


def _find(scene: AnyPlayScene, name: str) -> Rect | None:
    """Return the rect of what a step names. While a dialog is open, only its buttons count."""
    top = scene.app.scene
    if top is scene:
        return scene.find_widget_rect(name)
    enabled = (b for b in top.buttons if b.press) if isinstance(top, Scene) else ()
    return next((b.rect for b in enabled if fnmatchcase(f"#{b.id}", name)), None)
