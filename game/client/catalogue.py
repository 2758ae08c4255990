"""How each game presents itself in the menus. A game that is not here is not offered."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import Rect, Surface

if TYPE_CHECKING:
    from game.client.loop import App
    from game.client.scene import Scene
    from game.client.session import Session

Preview = Callable[[Surface, float], None]  # draws a board at that time


class Lesson(NamedTuple):
    picture: str
    heading: str
    words: str


class Switch(NamedTuple):
    """A game option that is on or off."""

    option: str
    label: str
    words: str


class Listing(NamedTuple):
    blurb: str
    seat_goals: tuple[str, ...]
    seat_pictures: tuple[str, ...]
    victories: tuple[str, ...]  # the headline when each seat wins
    switches: tuple[Switch, ...]
    guide: Callable[[Any], tuple[Lesson, ...]]  # from the options
    legend: tuple[tuple[Callable[[int], Surface], str], ...]  # a mark at a size, and its meaning
    progress: Callable[[Any], str]  # how far a game has got, from a view
    preview: Callable[[Any, Rect, int], Preview]  # from a view, a frame and a size of lettering
    scene: Callable[["App", "Session"], "Scene"]


def listings() -> dict[str, Listing]:
    # Imported here, because a game's screen opens the menus that read this table.
    from game.client.raid.listing import LISTING

    return {"raid": LISTING}
