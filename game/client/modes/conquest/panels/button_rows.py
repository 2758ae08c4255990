"""Describes the rows of buttons on the panel, apart from how they are laid out."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.client.modes.conquest.input.intents import BattlePlan, TurnIntent
from game.client.modes.conquest.panels import words
from game.client.modes.conquest.panels.commands import Commands
from game.client.modes.naval import words as sea_words
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.state import State

_ROW_LETTERS = 38  # that fit across the panel, counting each button's rim
_RIM_LETTERS = 3


class ButtonSpec(NamedTuple):
    label: str
    press: Callable[[], object] | None
    tip: str = ""
    default: bool = False  # Enter presses the first such button
    id: str = ""

    @property
    def width(self) -> int:
        return len(self.label) + _RIM_LETTERS


class Dial(NamedTuple):
    """Describes a number to set. `{}` stands for it in `words`."""

    words: str
    value: int
    allowed: range
    set: Callable[[int], object]


class Tabs(NamedTuple):
    """Describes a choice of one among a few."""

    labels: dict[str, str]
    chosen: str
    choose: Callable[[str], object]


Row = list[ButtonSpec] | Dial | Tabs


def spec_for(
    state: State, commands: Commands, choice: Choice, *, default: bool = False, label: str = ""
) -> ButtonSpec:
    """Return the button that plays an action or, for a landing, weighs it up."""
    intent: TurnIntent = choice
    if isinstance(choice, LandAction):
        name = words.short_label(choice)
        intent = BattlePlan(choice, 0) if choice.verb is LandVerb.INVADE else choice
    else:
        name = sea_words.short_label(state, choice)
    press = partial(commands.request, intent)
    return ButtonSpec(label or name, press, words.meaning(state, choice), default, choice.verb)


def that_fit(specs: Iterable[ButtonSpec], beside: Iterable[ButtonSpec] = ()) -> list[ButtonSpec]:
    """Return the first buttons that fit in one row with those `beside` them, one of each label."""
    room, row = _ROW_LETTERS - sum(spec.width for spec in beside), dict[str, ButtonSpec]()
    for spec in specs:
        if spec.label not in row and spec.width <= room:
            row[spec.label], room = spec, room - spec.width
    return [*row.values()]
