"""Shows the menu over a battle that is paused, and the page of controls."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.base import helm_input
from game.client.base.helm_input import BINDABLE, KEY_SETS, Control, Steering
from game.client.base.input import Command, Input
from game.client.dialogs.settings_menu import SettingsDialog
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, RED, WOOD, Face

Buttons = Mapping[str, Callable[[], object]]

_ACROSS = 4
_SPEEDS = {50: "Half", 75: "Easy-going", 100: "Full", 125: "Brisk"}
_MOUSE = (
    "Click the water to take the helm. She then steers for the pointer, and a click fires. The "
    "wheel sets the sails. A right-click changes the shot, or grapples, or cuts loose."
)
_GAMEPAD = (
    "Push the stick the way you want to go, or steer with the pad. A fires, B grapples, X changes "
    "the shot and Y the sails. Each trigger fires its own side, and Start pauses."
)
_ASSIST = (
    "The crew set the sails, train the guns, fire if you hold Fire, and never fumble in a "
    "boarding. It begins with the next battle."
)


class BattlePause(Dialog):
    def __init__(self, app: App, buttons: Buttons, reason: str = "") -> None:
        super().__init__(app)
        self._reason = reason
        self._buttons = {"Controls": lambda: app.open(HelmControls(app)), **buttons}

    def build_ui(self, ui: Layout) -> None:
        rows = -(-len(self._buttons) // _ACROSS)
        page = ui.sheet(ui.centred(760, 182 + 58 * rows + 38 * bool(self._reason)))
        ui.heading(page, "Paused")
        if self._reason:
            ui.text(page.take(30, gap=8), self._reason, 21, Face.ITALIC)
        ui.button(page.take(56, gap=10), "Resume", self.cancel, colour=RED, size=26)
        buttons = iter(self._buttons.items())
        while row := list(islice(buttons, -(-len(self._buttons) // rows))):
            cells = split(page.take(48, gap=10), *[1] * len(row), gap=10)
            for (label, press), cell in zip(row, cells, strict=True):
                ui.button(cell, label, press)

    def confirm(self) -> None:
        self.cancel()

    def handle_input(self, given: Input) -> None:
        if given.command is Command.HELP:  # Start, on a gamepad, which paused it
            self.cancel()
        else:
            super().handle_input(given)


class HelmControls(SettingsDialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.binding = ""

    @property
    def steers(self) -> bool:
        return bool(self.binding)

    def build_ui(self, ui: Layout) -> None:
        page = ui.sheet(ui.centred(1180, 660))
        ui.heading(page, "Controls")
        usual, done = split(page.take_last(50, gap=8).inflate(-640, 0), 1, 1, gap=14)
        keys, others = map(Column, split(page.rest, 1, 1.05, gap=40))
        self._build_keys(ui, keys)
        self._build_help(ui, others)
        ui.button(usual, "The usual keys", partial(setattr, self.app.settings, "helm_keys", {}))
        ui.button(done, "Done", self.cancel, colour=BLUE)

    def _build_keys(self, ui: Layout, page: Column) -> None:
        shares = 1.5, 1, 1
        heads = "Alone, you have both.", "First player", "Second player"
        for head, cell in zip(heads, split(page.take(32, gap=4), *shares), strict=True):
            ui.text(cell, head, 19, Face.ITALIC, FADED)
        for control, (label, *_) in BINDABLE.items():
            words, *cells = split(page.take(42, gap=6), *shares)
            ui.text(words, label, 21, Face.BOLD, align=LEFT)
            for key_set, cell in zip(KEY_SETS, cells, strict=True):
                name = helm_input.binding(key_set, control)
                key = helm_input.key_label(key_set, control, self.app.settings.helm_keys)
                waiting, choose = name == self.binding, partial(setattr, self, "binding", name)
                colour = BLUE if waiting else WOOD
                ui.button(
                    cell, "Press a key" if waiting else key, choose, "", colour, any_length=True
                )

    def _build_help(self, ui: Layout, page: Column) -> None:
        settings = self.app.settings

        def topic(heading: str, words: str = "", height: int = 72) -> None:
            ui.text(page.take(30), heading, 21, Face.TITLE, align=LEFT)
            if words:
                ui.paragraph(page.take(height, gap=4), words, 19)

        topic("Game speed")
        set_speed = partial(setattr, settings, "battle_speed")
        ui.choice(page.take(42, gap=12), _SPEEDS, settings.battle_speed, set_speed)
        topic("Assisted aim", _ASSIST, 50)
        for person, cell in enumerate(split(page.take(42, gap=12), 1, 1, 1, 1, gap=5), 1):
            on, toggle = person in settings.assisted_aim, partial(self._toggle_assist, person)
            ui.button(
                cell, f"Player {person}", toggle, colour=BLUE if on else WOOD, size=19
            ).chosen = on
        topic("Mouse", _MOUSE)
        topic("Gamepad", _GAMEPAD)

    def _toggle_assist(self, person: int) -> None:
        self.app.settings.assisted_aim = sorted({*self.app.settings.assisted_aim} ^ {person})

    def steer(self, given: Steering) -> bool:
        if given.key and given.value:
            settings = self.app.settings
            settings.helm_keys = helm_input.rebound(settings.helm_keys, self.binding, given.key)
        elif given.control is not Control.BOARD or not given.value:  # B, on a gamepad, gives up
            return False
        self.binding = ""
        self.refresh()
        return True

    def handle_input(self, given: Input) -> None:
        if not self.binding:
            super().handle_input(given)
        elif given.command in (Command.CANCEL, Command.CLICK):
            self.binding = ""
            self.refresh()
