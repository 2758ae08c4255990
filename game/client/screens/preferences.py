"""The settings screen."""

from functools import partial

from game.client.scene import Dialog
from game.client.ui.layout import LEFT, Layout, split
from game.client.ui.style import FADED, Face

_ON_OFF: dict[object, str] = {True: "On", False: "Off"}
_ROWS: tuple[tuple[str, str, dict[object, str]], ...] = (
    ("Animation", "speed", {"normal": "Normal", "fast": "Fast", "instant": "Instant"}),
    ("Sound", "sound", _ON_OFF),
    ("Music", "music", _ON_OFF),
    ("Full screen", "full_screen", _ON_OFF),
    ("Mast to lose", "choose_masts", {False: "Poorest gun", True: "Ask me"}),
)


class Preferences(Dialog):
    def arrange(self, ui: Layout) -> None:
        settings = self.app.settings
        page = ui.sheet(ui.centred(660, 512))
        ui.heading(page, "Settings")
        for label, name, choices in _ROWS:
            words, buttons = split(page.take(44, gap=12), 1, 2)
            ui.text(words, label, 22, Face.TITLE, align=LEFT)
            ui.choice(buttons, choices, getattr(settings, name), partial(setattr, settings, name))
        ui.button(page.take_last(50, gap=12).inflate(-380, 0), "Done", self.cancel)
        note = "Any click or key skips an animation. F11 switches full screen."
        if not self.app.speaker.working:
            note = "No audio device was found, so the game is silent."
        ui.text(page.rest, note, 19, Face.ITALIC, FADED)

    def confirm(self) -> None:
        self.cancel()
