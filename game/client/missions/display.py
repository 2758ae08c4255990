"""Keeps what a game's screen shows of a mission in step with the view that is on show."""

from collections import deque
from collections.abc import Iterator

from pygame import FRect, Rect, Surface

from game.client.app.app import App
from game.client.audio import Cue
from game.client.base.clock import STEP
from game.client.board.goal_marks import GoalMarks, Tag
from game.client.missions import goal_bar, goals
from game.client.missions.dialogue import Dialogue
from game.client.session.session import Session
from game.client.ui import banners
from game.client.ui.layout import Column, Layout
from game.client.ui.style import BLUE, CREAM, RED
from game.missions import mission_of
from game.missions.mission import Line
from game.missions.progress import Progress, Stage, Status

_NEWS_SECONDS = 2.0
_BRIEF_SECONDS = 1.1  # for news that has more waiting behind it
_GREEN = "#1f6a33"
_ARRIVAL = Tag("Just arrived", CREAM)
_PRIZE = Tag("Prize", CREAM)

News = tuple[str, str, Cue]  # its words, the colour of its banner, and its sound


class MissionDisplay:
    def __init__(self, app: App, session: Session) -> None:
        """A replay has no dialogue, and what a loaded game has heard is not said again."""
        match = session.match
        self._app, self._board, self._spoken = app, match.board, not session.spectating
        self._mission = mission_of(match.board)
        self.real_time = match.rules.real_time(match.options)
        self.progress: Progress = match.view(None).mission
        self.goals = goals.goals(self._board, self.progress, self.real_time)
        self._marks = goals.marks(self._board, self.progress)
        self._heard = set(self.progress.happened if match.log else ())
        self._news: deque[News] = deque()
        self._news_left = 0.0  # seconds, for the first
        self._beside = 0.0  # the width of the game's panel
        self.arrivals: list[int] = []  # the ships that the news is about, by index
        self.prizes: frozenset[int] = frozenset()  # the ids of derelicts that may join the fleet
        self._unseen: list[int] = []  # the game's ids of those that the camera has yet to show
        self._pause_left = 0.0  # seconds

    @property
    def busy(self) -> bool:
        return bool(self._news) or self.paused

    @property
    def paused(self) -> bool:
        """Return whether the game and any dialogue wait, while an arrival is shown."""
        return self._pause_left > 0

    def take_unseen(self) -> list[int]:
        """Return the ids of the ships that have arrived since this was last called."""
        unseen, self._unseen = self._unseen, []
        return unseen

    def pause_for_news(self) -> None:
        self._pause_left = _BRIEF_SECONDS * min(2, len(self._news))

    @property
    def marks(self) -> GoalMarks:
        ships = (self.progress.ships[number] for number in self.arrivals)
        new = {ship.id: _ARRIVAL for ship in ships if ship.afloat and ship.id is not None}
        tags = new | dict.fromkeys(self.prizes, _PRIZE) | dict(self._marks.ships)
        return self._marks._replace(ships=list(tags.items()))

    def show(self, progress: Progress, *, announce: bool = True) -> bool:
        """Move on to that progress, and return whether the bar must be laid out again."""
        if not announce or progress.verdict:
            self._news.clear()
            self.arrivals, self._unseen, self._news_left, self._pause_left = [], [], 0, 0
        if progress == self.progress:
            return False
        before, self.progress, stood = self.progress, progress, self.goals
        if announce and not progress.verdict:
            self._news += dict.fromkeys(self._news_since(before))
        self.goals = goals.goals(self._board, progress, self.real_time)
        self._marks = goals.marks(self._board, progress)
        return self.goals != stood

    def _news_since(self, before: Progress) -> Iterator[News]:
        opened = False
        for goal, now in zip(self.goals, self.progress.tallies, strict=False):
            if now.stage is goal.stage:
                continue
            if now.stage is Stage.MET:
                yield "A star is earned" if goal.star else "Objective done", _GREEN, Cue.CHEER
            elif now.stage is Stage.FAILED:
                yield "A star is lost", RED, Cue.REFUSAL
            elif not goal.star:
                opened = True
        for number, (was, ship) in enumerate(zip(before.ships, self.progress.ships, strict=True)):
            if was.status is Status.AWAITED and ship.status is not Status.AWAITED:
                self.arrivals.append(number)
                self._unseen += [] if ship.id is None else [ship.id]
                if ship.id is None:
                    yield "Fresh armies muster", BLUE, Cue.MUSTER
                elif ship.friendly:
                    yield "Help has come", BLUE, Cue.BELL
                else:
                    yield "Enemy reinforcements", RED, Cue.BELL
        if opened:
            yield "A new objective", BLUE, Cue.BELL

    def update(self) -> bool:
        """Open any dialogue that is due, or run the news. Return whether the game must wait."""
        self._pause_left = max(0, self._pause_left - STEP)
        if not self.paused and (lines := self._unheard()):
            self._app.open(Dialogue(self._app, lines, self._beside))
            return True
        if self._news and self._news_left <= 0:
            self._news_left = _BRIEF_SECONDS if len(self._news) > 1 else _NEWS_SECONDS
            self._app.audio.play(self._news[0][2])
        elif self._news:
            self._news_left -= STEP
            if self._news_left <= 0:
                self._news.popleft()
                self.arrivals = self.arrivals if self._news else []
        return self.paused

    def _unheard(self) -> list[Line]:
        steps = [step for step in self.progress.happened if step not in self._heard]
        self._heard.update(steps)
        lines = (line for step in steps for line in self._mission.steps[step].lines)
        return [line for line in lines if line.text and self._spoken]

    def build_bar(self, ui: Layout, area: FRect) -> FRect:
        """Add the objectives along the top of the area, and return the rest of it."""
        rest, self._beside = Column(area), ui.window.width - 2 * area.centerx
        left = "" if self.real_time else goals.time_left(self.progress, False)
        goal_bar.build(ui, rest.take(goal_bar.height(self.goals)), self.goals, left)
        return rest.rest

    def draw_news(self, screen: Surface, area: Rect, pieces: list[Rect]) -> None:
        if self._news and self._news_left > 0:
            words, colour, _ = self._news[0]
            banners.draw_turn_banner(
                screen, area, words, colour, self._news_left, slips=[], ships=pieces
            )
