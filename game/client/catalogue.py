"""How each game presents itself in the menus. A game that is not here is not offered."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect, Rect, Surface

from game.client.throws import Throw
from game.client.ui.layout import Layout
from game.core.board import Board
from game.core.match import AnyMatch

if TYPE_CHECKING:
    from game.client.loop import App
    from game.client.scene import Scene
    from game.client.screens.new_game import NewGame
    from game.client.session import Session

Preview = Callable[[Surface, float], None]  # draws a board at that time


class Topic(NamedTuple):
    picture: str
    heading: str
    words: str


class Switch(NamedTuple):
    """A game option, with a label for each of its values."""

    option: str
    label: str
    words: str
    values: Mapping[object, str] = {True: "On", False: "Off"}
    applies: Callable[[Mapping[str, object]], bool] = lambda _: True  # given the other choices


class Listing(NamedTuple):
    blurb: str
    seat_goals: tuple[str, ...]
    seat_pictures: tuple[str, ...]
    victories: tuple[str, ...]  # the headline when each seat wins
    switches: tuple[Switch, ...]
    guide: Callable[[Any], tuple[Topic, ...]]  # from the options
    legend: tuple[tuple[Callable[[int], Surface], str], ...]  # a mark at a size, and its meaning
    progress: Callable[[Any], str]  # how far a game has got, from a view
    preview: Callable[[Any, Rect, int], Preview]  # from a view, a frame and a size of lettering
    scene: Callable[["App", "Session"], "Scene"]
    house_rules: tuple[Switch, ...] = ()  # on a page of their own
    seats_at: Callable[[Board, int], bool] = lambda *_: True  # whether it has room for that many
    usual_players: int | None = None  # in the menu, if not the least
    scored_in: Callable[[Any], str] = lambda _: ""  # from the options, if scores are worth showing
    epilogue: Callable[[Layout, FRect, AnyMatch], None] | None = None  # how it went, in a box
    more_choices: Callable[[Layout, FRect, "NewGame"], None] | None = None  # that are no switches
    throws: Callable[[AnyMatch], Iterable[Throw]] | None = None  # if it has dice


def listings() -> dict[str, Listing]:
    # Imported here, because a game's screen opens the menus that read this table.
    from game.client.career import listing as career
    from game.client.conquest import listing as conquest
    from game.client.raid import listing as raid
    from game.client.skirmish import listing as skirmish

    modules = {"raid": raid, "skirmish": skirmish, "conquest": conquest, "career": career}
    return {mode: module.LISTING for mode, module in modules.items()}
