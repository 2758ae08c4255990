"""Shows the settings, and lets the player choose keys."""

from functools import partial

from pygame import FRect

from game.client.app.app import App
from game.client.app.scene import Dialog
from game.client.audio import Cue
from game.client.base.input import BINDABLE, Command, Input, rebound
from game.client.dialogs.notice import Notice
from game.client.session import settings
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, WOOD, Face
from game.core.errors import FileError

_ON_OFF: dict[object, str] = {True: "On", False: "Off"}
_VOLUMES = {0: "Off", 40: "Low", 70: "Medium", 100: "Full"}
_SMALLER = ("small", "medium")  # not offered in a window whose text is already the smallest
_ROWS: tuple[tuple[str, str, dict[object, str], str], ...] = (
    (
        "Animation", "speed", {"normal": "Normal", "fast": "Fast", "instant": "Instant"},
        "Any click or key also skips an animation.",
    ),
    (
        "Close-ups", "close_ups",
        {"always": "Always", "important": "Fights that matter", "never": "Never"},
        "Fights that matter are your own, up to three a turn, and any that sinks a ship or ends "
        "the game.",
    ),
    (
        "Motion", "reduced_motion", {False: "Full", True: "Reduced"},
        "Reduced stills the water and weather, and does without shakes, glides, fades and "
        "fireworks. The camera cuts only to what is out of sight.",
    ),
    (
        "Camera", "follow_camera", {True: "Follows the action", False: "Stays put"},
        "A camera that follows closes in on each ship that acts. It stops when you move it "
        "yourself, until your next order.",
    ),
    ("Full screen", "full_screen", _ON_OFF, ""),
    (
        "Interface", "scale", {scale: f"{size:.0%}" for scale, size in settings.SCALES.items()},
        "Every size grows with the window. Smaller panels leave more room for the chart. Where a "
        "screen already fills the window, only its words can be enlarged.",
    ),
    (
        "Colours", "colour_blind", {False: "Usual", True: "Colour-blind"},
        "Lands, flags and marks in colours that stay apart without red, green or blue.",
    ),
    (
        "Mast to lose", "choose_masts", {False: "Poorest gun", True: "Ask me"},
        "Which falls when you are hit. The movement mast is always last.",
    ),
)  # fmt: skip
_GAMEPAD = (
    "Enter, Esc and Tab stay as they are. On a gamepad, the pad is the arrows and the left stick a "
    "pointer; A confirms or clicks, B goes back, X lets go and Y hints; the shoulders are Tab, the "
    "triggers zoom; the right stick pans, or scrolls with the pointer on the panel; Back undoes "
    "and Start shows the rules; pressing the left stick peeks, and the right finds the next "
    "unit."
)


class SettingsDialog(Dialog):
    """Writes the settings as it closes, if they have changed."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._as_found = repr(app.settings)

    def confirm(self) -> None:
        self.cancel()

    def cancel(self) -> None:
        super().cancel()
        try:
            if repr(self.app.settings) != self._as_found:
                settings.save(self.app.settings)
        except FileError as error:
            self.app.open(Notice(self.app, "The settings were not kept", str(error)))


class SettingsMenu(SettingsDialog):
    def build_ui(self, ui: Layout) -> None:
        chosen = self.app.settings
        page = ui.sheet(ui.centred(760, min(686, ui.window.height)))
        ui.heading(page, "Settings")
        keys, done = split(page.take_last(50, gap=4).inflate(-220, 0), 1, 1, gap=14)
        note_box = page.take_last(24, gap=2)
        pitch = min(46, page.rest.height / (2 + len(_ROWS)))
        for name in ("sound", "music"):
            now = getattr(chosen, name) * getattr(chosen, f"{name}_volume")
            nearest = min(_VOLUMES, key=lambda volume: abs(volume - now))
            row = _labelled(ui, page.take(pitch - 5, gap=5), name.capitalize(), "")
            ui.choice(row, _VOLUMES, nearest, partial(self._set_volume, name))
        for label, name, choices, tip in _ROWS:
            row = _labelled(ui, page.take(pitch - 5, gap=5), label, tip)
            now = getattr(chosen, name)
            if name == "scale" and not ui.can_shrink:
                choices = {each: size for each, size in choices.items() if each not in _SMALLER}
                now = "large" if now in _SMALLER else now
            ui.choice(row, choices, now, partial(self._set, name))
        ui.button(keys, "Keys", lambda: self.app.open(Keyboard(self.app)))
        ui.button(done, "Done", self.cancel, colour=BLUE)
        if not self.app.audio.working:
            note = "No audio device was found, so the game is silent."
            ui.text(note_box, note, 19, Face.ITALIC, FADED)

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()

    def _set_volume(self, name: str, volume: int) -> None:
        self._set(name, volume > 0)
        self._set(f"{name}_volume", volume or 100)
        if name == "sound":
            self.app.audio.play(Cue.BELL)


def _labelled(ui: Layout, row: FRect, label: str, tip: str) -> FRect:
    words, rest = split(row, 1, 2.3)
    ui.text(words, label, 22, Face.TITLE, align=LEFT)
    if tip:
        ui.tip(row, tip)
    return rest


class Keyboard(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.binding: Command | None = None

    def build_ui(self, ui: Layout) -> None:
        self.wants_a_key = self.binding is not None
        page = ui.sheet(ui.centred(1120, 680))
        ui.heading(page, "Keys")
        foot = page.take_last(50, gap=4).inflate(-600, 0)
        ui.text(page.take_last(92, gap=4), _GAMEPAD, 19)
        columns = [Column(third) for third in split(page.rest, 1, 1, 1, gap=36)]
        for number, (command, (_, label)) in enumerate(BINDABLE.items()):
            words, key = split(columns[3 * number // len(BINDABLE)].take(42, gap=7), 1, 1)
            ui.text(words, label, 21, Face.TITLE, align=LEFT)
            waiting = command is self.binding
            name = "Press a key" if waiting else self.app.key_for(command)
            choose = partial(setattr, self, "binding", command)
            ui.button(key, name, choose, colour=BLUE if waiting else WOOD, any_length=True)
        usual, done = split(foot, 1, 1, gap=14)
        ui.button(usual, "The usual keys", partial(setattr, self.app.settings, "keys", {}))
        ui.button(done, "Done", self.cancel, colour=BLUE)

    def handle_input(self, given: Input) -> None:
        if self.binding is None:
            super().handle_input(given)
        elif given.key or given.command in (Command.CANCEL, Command.CLICK):
            if given.key:
                self.app.settings.keys = rebound(self.app.settings.keys, self.binding, given.key)
            self.binding = None
            self.app.apply_settings()

    def confirm(self) -> None:
        self.cancel()
