"""The row that says who holds a seat, for a new game and for one in progress."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.api.modes import MODES
from game.bots import tempers
from game.client import HUMAN
from game.client.catalogue import listings
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, Face

_TEMPER = "#2f5a45"
_TALL, _SHORT, _CROWDED = 84, 52, 42

_HOLDERS = {
    "human": "Human",
    "random": "Random",
    "easy": "Easy",
    "normal": "Normal",
    "hard": "Hard",
}


def row_height(mode: str) -> int:
    """Seats that have goals of their own need a second line."""
    if listings()[mode].seat_goals:
        return _TALL
    return _SHORT if len(MODES[mode].seat_names) <= 4 else _CROWDED


def seat_row(
    ui: Layout, box: FRect, mode: str, seat: int, holder: str, choose: Callable[[str], object]
) -> None:
    listing = listings()[mode]
    picture, rest = split(box, box.height, box.width - box.height, gap=12)
    ui.picture(picture, listing.seat_pictures[seat])
    if not listing.seat_goals:
        name, buttons = split(rest.inflate(0, min(42, box.height - 2) - box.height), 1, 4.3, gap=6)
        level, temper = tempers.parts(holder)
        if MODES[mode].tempers and level not in (HUMAN, "random"):
            order = ["", *tempers.CAPTAINS]
            turn = partial(
                choose, tempers.named(level, order[(order.index(temper) + 1) % len(order)])
            )
            ui.button(name, temper.capitalize() or "Steady", turn, colour=_TEMPER, size=18)
        else:
            ui.text(name, MODES[mode].seat_names[seat], 20, Face.TITLE, align=LEFT)
        ui.choice(buttons, _HOLDERS, level, lambda level: choose(tempers.named(level, temper)))
        return
    lines = Column(rest)
    name, goal = split(lines.take(34, gap=4), 1, 1.25)
    ui.text(name, MODES[mode].seat_names[seat], 22, Face.TITLE, align=LEFT)
    ui.text(goal, listing.seat_goals[seat], 19, Face.ITALIC, FADED, RIGHT)
    ui.choice(lines.take(42), _HOLDERS, holder, choose)
