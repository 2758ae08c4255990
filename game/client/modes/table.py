"""Lists the games that the window offers. Each is imported only when it is wanted."""

from game.client.app.app import App
from game.client.app.mode_spec import ModeSpec, TitleMenu
from game.client.base import ship_pictures
from game.client.modes.raid.title_animation import TitleBattle
from game.core.lazy import LazyMapping


def _duel() -> ModeSpec:
    from game.client.modes.duel.spec import SPEC

    return SPEC


def _raid() -> ModeSpec:
    from game.client.modes.raid.spec import SPEC

    return SPEC


def _skirmish() -> ModeSpec:
    from game.client.modes.skirmish.spec import SPEC

    return SPEC


def _conquest() -> ModeSpec:
    from game.client.modes.conquest.spec import SPEC

    return SPEC


def _career() -> ModeSpec:
    from game.client.modes.career.spec import SPEC

    return SPEC


def _start_a_battle(app: App) -> None:
    from game.client.modes.duel.starting import quick_start

    quick_start(app)


def _open_puzzles(app: App) -> None:
    from game.client.modes.raid.puzzle_list import Puzzles

    app.open(Puzzles(app))


MODE_SPECS = LazyMapping(
    {"duel": _duel, "raid": _raid, "skirmish": _skirmish, "conquest": _conquest, "career": _career}
)

TITLE_MENU = TitleMenu(
    blurbs={
        "duel": "Take the helm · two minutes",
        "raid": "A convoy duel for two · ten minutes",
        "skirmish": "Dice, cannon and treasure for two to four",
        "conquest": "Ships and armies contest the world",
        "career": "A pirate's year, for one · an hour or two",
    },
    emblems={
        "duel": ship_pictures.portrait(ship_pictures.name("sloop", "red", "Pirate")),
        "raid": ship_pictures.portrait(ship_pictures.name("treasure", "treasure", "treasure")),
        "skirmish": ship_pictures.portrait(ship_pictures.name("galleon", "red", "Spanish")),
        "conquest": ship_pictures.portrait(ship_pictures.name("man-of-war", "red", "Spanish")),
        "career": "career/bust-captain",
    },
    quick_starts={"duel": _start_a_battle},
    open_puzzles=_open_puzzles,
    animation=TitleBattle,
)
