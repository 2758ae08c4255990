"""Describes what each game gives the shared menus and screens. See `spec.py` in each mode."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, Protocol

from pygame import FRect, Rect, Surface

from game.client.app.base_scene import BaseScene
from game.client.app.story import Story
from game.client.base.dice_stats import Throw
from game.client.closeup.fight import Fight
from game.client.session.bot_runner import BotRunner
from game.client.ui.layout import Layout
from game.core.board import Board
from game.core.events import Event
from game.core.match import AnyMatch
from game.core.rules import Preset

Preview = Callable[[Surface, float], None]  # draws a board at that time
MakeScene = Callable[..., BaseScene]  # a scene's class, whose first argument is the `App`
# Takes one action's events, the public views before and after it, and what to call each seat.
ReadFight = Callable[[Sequence[Event], Any, Any, Callable[[int], str]], Fight | None]


class Topic(NamedTuple):
    picture: str
    heading: str
    words: str


class Switch(NamedTuple):
    """Offers one game option on the new-game screen, with a label for each of its values."""

    option: str
    label: str
    words: str
    values: Mapping[object, str] = {True: "On", False: "Off"}
    applies: Callable[[Mapping[str, object]], bool] = lambda _: True  # given the other choices


class BattleWeight(IntEnum):
    """Says how much an event of a fight matters."""

    FOUGHT = 1
    DECIDED = 2  # a ship or a land was lost


class OptionsScreen(Protocol):
    """Lets a game add controls of its own to the new-game screen."""

    @property
    def choices(self) -> Mapping[str, object]: ...

    def choose(self, option: str, value: object) -> None: ...

    def open(self, make: MakeScene) -> None: ...


class Review(Protocol):
    """Judges a game's moves while its replay is watched. `at` is a length of the log."""

    @property
    def blunders(self) -> list[int]: ...

    def update(self, runner: BotRunner) -> bool:
        """Ask for the next verdict or collect one, and return whether there is news."""

    def better(self, at: int) -> Any:
        """Return the action that should have been played in place of a blunder, or None."""

    def words(self, at: int) -> str: ...

    def graph(self, size: tuple[int, int]) -> Surface: ...


class TitleAnimation(Protocol):
    """Plays behind the title screen's menu."""

    @property
    def in_sight(self) -> bool: ...

    def step(self) -> None: ...

    def draw(self, screen: Surface, whole: Rect, time: float, blend: float) -> None: ...


class TitleMenu(NamedTuple):
    """Holds what the title screen needs of the games, so that it loads no `ModeSpec`."""

    blurbs: Mapping[str, str]  # by mode, in the menu's order
    emblems: Mapping[str, str]  # a picture for each mode, in Records
    quick_starts: Mapping[str, Callable[..., None]]  # each takes the app, and asks no questions
    open_puzzles: Callable[..., None]  # takes the app
    animation: Callable[[], TitleAnimation]


class LessonEntry(NamedTuple):
    key: str  # in the logbook
    title: str
    about: str
    begin: Callable[..., None]  # takes the app


class ModeSpec(NamedTuple):
    seat_goals: tuple[str, ...]
    seat_pictures: tuple[str, ...]
    presets: Mapping[Preset, str]  # a line about each that its rules offer
    switches: tuple[Switch, ...]
    guide: Callable[[Any], tuple[Topic, ...]]  # from the options
    legend: tuple[tuple[Callable[[int], Surface], str], ...]  # a mark at a size, and its meaning
    progress: Callable[[Any], str]  # how far a game has got, from a view
    preview: Callable[[Any, Rect, int], Preview]  # from a view, a frame and a text size
    scene: MakeScene  # from the app and a session
    story: Callable[[AnyMatch], Story]  # of a finished game, for its ending
    house_rules: tuple[Switch, ...] = ()  # switches on a page of their own
    seats_at: Callable[[Board, int], bool] = lambda *_: True  # whether it has room for that many
    usual_players: int | None = None  # in the menu, if not the least
    more_choices: Callable[[Layout, FRect, OptionsScreen], None] | None = None
    throws: Callable[[AnyMatch], Iterable[Throw]] | None = None  # if it has dice
    fight: ReadFight | None = None  # if it has close-ups
    review: Callable[[AnyMatch], Review] | None = None
    replay_start: Callable[[AnyMatch], int] = lambda _: 0  # opening actions that a replay skips
    battle: Callable[[Event], BattleWeight | None] = lambda _: None  # for a replay's marks
    # A game in real time has these of its own. Each takes the app first.
    setup: MakeScene | None = None  # the new-game screen, from a board's path or None
    replay: Callable[..., None] | None = None  # shows a session's replay
    lesson: LessonEntry | None = None
