"""Builds the row that says who holds a seat, for a new game and for one in progress."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.api.modes import MODES
from game.bots import tempers
from game.client.app.mode_spec import ModeSpec
from game.client.session.session import HUMAN
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import Face

_TALL, _SHORT, _CROWDED = 84, 52, 42

_TEMPERS = {
    "": "A captain with no leanings.",
    "raider": "A raider takes risks for what is yours.",
    "merchant": "A merchant fetches gold, and keeps out of harm.",
    "hunter": "A hunter goes after ships.",
}
_HOLDERS = {
    "human": "Human",
    "random": "Random",
    "easy": "Easy",
    "normal": "Normal",
    "hard": "Hard",
}


def row_height(mode: str, spec: ModeSpec) -> int:
    """Return a row's height, which is greater where seats have goals of their own to state."""
    if spec.seat_goals:
        return _TALL
    return _SHORT if len(MODES[mode].seat_names) <= 4 else _CROWDED


def seat_row(
    ui: Layout,
    box: FRect,
    mode: str,
    spec: ModeSpec,
    seat: int,
    holder: str,
    choose: Callable[[str], object],
    person: tuple[str, Callable[[], object]] | None = None,
) -> None:
    """Add one seat's row. `person` is a human's name, and a function that changes it."""
    picture, rest = split(box, box.height, box.width - box.height, gap=12)
    ui.picture(picture, spec.seat_pictures[seat])
    ui.tip(picture, MODES[mode].seat_names[seat])
    person = person if holder == HUMAN else None
    if not spec.seat_goals:
        name, buttons = split(rest.inflate(0, min(42, box.height - 2) - box.height), 1, 4.3, gap=6)
        level, temper = tempers.parts(holder)
        if MODES[mode].tempers and level not in (HUMAN, "random"):
            order = ["", *tempers.CAPTAINS]
            turn = partial(
                choose, tempers.named(level, order[(order.index(temper) + 1) % len(order)])
            )
            _label_to_press(ui, name, f"{temper.capitalize() or 'Steady'} »", turn)
            ui.tip(name, f"{_TEMPERS[temper]} Click for another temper.")
        elif person:
            _name_button(ui, name, *person)
        else:
            ui.text(name, MODES[mode].seat_names[seat], 20, Face.TITLE, align=LEFT)
        ui.choice(buttons, _HOLDERS, level, lambda level: choose(tempers.named(level, temper)))
        return
    lines = Column(rest)
    name, goal = split(lines.take(34, gap=4), 1, 1.25)
    ui.text(name, MODES[mode].seat_names[seat], 22, Face.TITLE, align=LEFT)
    ui.text(goal, spec.seat_goals[seat], 19, Face.ITALIC, align=RIGHT)
    buttons = lines.take(42)
    if person:
        name, buttons = split(buttons, 1, 4.3, gap=6)
        _name_button(ui, name, *person)
    if len(spec.seat_goals) == 1:
        _build_lone_seat(ui, buttons, holder, choose)
    else:
        ui.choice(buttons, _HOLDERS, holder, choose)


def _build_lone_seat(ui: Layout, box: FRect, holder: str, choose: Callable[[str], object]) -> None:
    """Offer the bots' levels only once a bot is asked for, or they look like difficulties."""
    ui.tip(box, "A bot plays the whole game while you watch. It does not change the difficulty.")
    if holder == HUMAN:
        ui.choice(box, {HUMAN: "I play", "normal": "Watch a bot play"}, holder, choose)
    else:
        bots = {level: f"{name} bot" for level, name in _HOLDERS.items() if level != HUMAN}
        ui.choice(box, {HUMAN: "I play"} | bots, holder, choose)


def _name_button(ui: Layout, box: FRect, name: str, rename: Callable[[], object]) -> None:
    _label_to_press(ui, box, name or "Name…", rename)
    ui.tip(box, "Results are recorded under this name. Click to change it.")


def _label_to_press(ui: Layout, box: FRect, words: str, press: Callable[[], object]) -> None:
    """Add a button that looks like paper, so that it is not taken for a level beside it."""
    ui.card(box, words, press)
    ui.text(box.inflate(-10, -10).move(0, -1), words, 19, Face.ITALIC, any_length=True)
