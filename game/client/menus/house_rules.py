"""Keeps the rules chosen for a new game, and offers them as presets and as single options."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import asdict
from pygame import FRect

from game.api.modes import MODES
from game.client.app.app import App
from game.client.app.mode_spec import ModeSpec, Switch
from game.client.app.scene import Dialog
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, INK, WOOD, Face
from game.core.rules import Preset

Choose = Callable[[str, object], object]

_PRESET_NAMES = {"arcade": "Arcade", "printed": "As printed", "classic": "Classic"}
_ONE_COLUMN = 6  # the most house rules that are listed in one column
_LIST_HEIGHT = 536  # design units, at most
_ROOM_FOR_WORDS = 56  # a lower row explains itself in a tooltip


class RuleChoices:
    """Holds a preset, and the options that the player has set over it."""

    def __init__(self, mode: str, spec: ModeSpec) -> None:
        self._rules, self.spec = MODES[mode].rules, spec
        offered = self._rules.presets()
        self.preset: Preset = "arcade" if "arcade" in offered else "classic"
        self.presets = sorted(offered, key=lambda name: name != self.preset)
        self._given: dict[str, object] = {"players": spec.usual_players or self._rules.seats[0]}

    @property
    def values(self) -> dict[str, object]:
        """Return the value of every option."""
        return self._usual | self._given

    @property
    def options(self) -> dict[str, object]:
        """Return the options to begin with, less any that has no meaning in this game."""
        values = self.values
        idle = [rule.option for rule in self.spec.house_rules if not rule.applies(values)]
        given = {name: value for name, value in self._given.items() if name not in idle}
        return {"preset": self.preset, **given}

    @property
    def changed(self) -> list[Switch]:
        """Return the house rules that differ from the preset."""
        usual, chosen = self._usual, self._usual | self.options
        return [rule for rule in self.spec.house_rules if chosen[rule.option] != usual[rule.option]]

    @property
    def _usual(self) -> dict[str, object]:
        return asdict(self._rules.options({"preset": self.preset}))

    def choose(self, option: str, value: object) -> None:
        """Set an option. Choosing a preset resets every option on which the presets differ."""
        if option != "preset":
            self._given[option] = value
            return
        self.preset = next(name for name in self.presets if name == value)
        bundled = {name for options in self._rules.presets().values() for name in options}
        self._given = {name: each for name, each in self._given.items() if name not in bundled}


def build_presets(ui: Layout, page: Column, rules: RuleChoices, choose: Choose) -> None:
    """Add a button for each preset, with a line about it."""
    for name in rules.presets:
        box, line = split(page.take(37, gap=2), 1, 3.9, gap=12)
        chosen, press = name == rules.preset, partial(choose, "preset", name)
        colour = BLUE if chosen else WOOD
        ui.button(box, _PRESET_NAMES[name], press, colour=colour, size=19).chosen = chosen
        ui.text(line, rules.spec.presets[name], 19, colour=INK if chosen else FADED, align=LEFT)


def build_switch(
    ui: Layout, box: FRect, switch: Switch, rules: RuleChoices, choose: Choose
) -> None:
    """Add one option's name, what it does, and a button for each of its values."""
    width = sum(len(label) * 11.5 + 34 for label in switch.values.values())
    words, buttons = split(box, box.width - width, width, gap=14)
    if box.height < _ROOM_FOR_WORDS:
        ui.text(words, switch.label, 20, Face.TITLE, align=LEFT)
        ui.tip(box, switch.words)
    else:
        lines = Column(words)
        ui.text(lines.take(24), switch.label, 19, Face.TITLE, align=LEFT)
        ui.paragraph(lines.rest, switch.words, 18, FADED)
    buttons, values = FRect(buttons.x, buttons.y + 2, buttons.width, 40), rules.values
    if switch.applies(values):
        ui.choice(buttons, switch.values, values[switch.option], partial(choose, switch.option))
    else:
        ui.text(buttons, "not in this game", 18, Face.ITALIC, FADED)


class HouseRules(Dialog):
    def __init__(self, app: App, rules: RuleChoices, choose: Choose) -> None:
        super().__init__(app)
        self._rules, self._choose = rules, choose

    def build_ui(self, ui: Layout) -> None:
        switches = self._rules.spec.house_rules
        across = 1 if len(switches) <= _ONE_COLUMN else 2
        rows = -(-len(switches) // across)
        pitch = min(66, _LIST_HEIGHT / rows)
        page = ui.sheet(ui.centred(560 + 340 * across, 172 + pitch * rows), margin=(36, 22))
        ui.heading(page, "House rules")
        foot = page.take_last(50)
        columns = [Column(each) for each in split(page.rest, *[1] * across, gap=40)]
        for number, switch in enumerate(switches):
            box = columns[number // rows].take(pitch - 2, gap=2)
            build_switch(ui, box, switch, self._rules, self._choose)
        ui.button(foot.inflate(220 - foot.width, 0), "Done", self.cancel, colour=BLUE)

    def confirm(self) -> None:
        self.cancel()
