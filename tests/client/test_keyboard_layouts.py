"""Keys on other keyboards than the US one, pressed by their place as SDL reports them."""

import json

import pygame
import pytest
from pygame import Event

from game.client.base import helm_input, keyboard
from game.client.base.helm_input import Control
from game.client.base.input import BINDABLE, Command, key_of, rebound, translate
from game.client.session import settings
from tests.client.test_settings import OPEN_SEA
from tests.raid_positions import raid

# What each place types, row by row. SDL gives digits for the top row, and nothing for an accent.
LAYOUTS = {
    "us": "`1234567890-= qwertyuiop[] asdfghjkl;'\\ zxcvbnm,./",
    "russian": "ё1234567890-= йцукенгшщзхъ фывапролджэ\\ ячсмитьбю.",
    "greek": "`1234567890-= ;ςερτυθιοπ[] ασδφγηξκλ◌'\\ ζχψωβνμ,./",
    "french": "²1234567890)= azertyuiop◌$ qsdfghjklmù* wxcvbn,;:!",
    "swiss": "§1234567890'◌ qwertzuiopü◌ asdfghjklöä$ yxcvbnm,.-",
    "german": "◌1234567890ß◌ qwertzuiopü+ asdfghjklöä# yxcvbnm,.-",
    "dvorak": "`1234567890[] ',.pyfgcrl/= aoeuidhtns-\\ ;qjkxbmwvz",
    "colemak": "`1234567890-= qwfpgjluy;[] arstdhneio'\\ zxcvbkm,./",
}
PLACES = {character: place for place, character in keyboard.US.items()}


class Board:
    def __init__(self, name):
        rows = zip(LAYOUTS["us"], LAYOUTS[name], strict=True)
        self.typed = {PLACES[us]: here for us, here in rows if here not in " ◌"}

    def at(self, us, mod=0, kind=pygame.KEYDOWN):
        """Return a press of the key that is where a US keyboard has that character."""
        code = ord(self.typed.get(PLACES[us], "\0"))
        return Event(kind, key=code, scancode=PLACES[us], mod=mod, unicode="")

    def tap(self, rig, us, mod=0):
        pygame.event.post(self.at(us, mod))
        pygame.event.post(self.at(us, mod, pygame.KEYUP))
        rig.frame()


@pytest.fixture
def use(monkeypatch):
    def use(name):
        board = Board(name)
        monkeypatch.setattr(keyboard, "read_layout", lambda: board.typed)
        keyboard.forget_layout()
        return board

    pygame.display.init()
    yield use
    keyboard.forget_layout()


def test_the_layout_is_read_from_sdl(display):
    assert Board("us").typed.items() <= keyboard.read_layout().items()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_command_and_control_has_a_key_and_wasd_keeps_its_place(use, layout):
    board = use(layout)
    presses = [board.at(us) for us in LAYOUTS["us"].replace(" ", "")]
    typed = {command for command, (key, _) in BINDABLE.items() if len(key) == 1}
    assert {translate(press, {}).command for press in presses} == {*typed, Command.OTHER_KEY}
    pans = [Command.PAN_UP, Command.PAN_LEFT, Command.PAN_DOWN, Command.PAN_RIGHT]
    assert [translate(board.at(us), {}).command for us in "wasd"] == pans
    for control, (_, *keys) in helm_input.BINDABLE.items():
        for key_set, us in zip(helm_input.KEY_SETS, keys, strict=True):
            for kind in (pygame.KEYDOWN, pygame.KEYUP) * (len(us) == 1):
                given = helm_input.translate(board.at(us, kind=kind), {})
                assert given[:3] == (control, key_set, kind == pygame.KEYDOWN)


@pytest.mark.parametrize(
    ("layout", "place", "mod", "command"),
    [
        ("russian", "u", 0, Command.UNDO),
        ("russian", "z", pygame.KMOD_LCTRL, Command.UNDO),
        ("greek", "h", 0, Command.HINT),
        ("greek", "z", pygame.KMOD_LGUI, Command.UNDO),
        ("french", "6", 0, Command.ZOOM_OUT),
        ("french", "w", pygame.KMOD_LCTRL, Command.UNDO),
        ("swiss", "1", pygame.KMOD_LSHIFT, Command.ZOOM_IN),
        ("german", "]", 0, Command.ZOOM_IN),
        ("german", "/", 0, Command.ZOOM_OUT),
        ("german", "y", pygame.KMOD_LCTRL, Command.UNDO),
        ("german", "y", pygame.KMOD_LCTRL | pygame.KMOD_RALT, Command.OTHER_KEY),
        ("dvorak", "f", 0, Command.UNDO),
        ("us", "6", 0, Command.OTHER_KEY),
    ],
)
def test_a_key_does_what_is_printed_on_it(use, layout, place, mod, command):
    assert translate(use(layout).at(place, mod), {}).command is command


@pytest.mark.parametrize(
    ("layout", "place", "shown"),
    [
        ("german", ";", "Ö"),
        ("german", "-", "ß"),
        ("german", "=", "Accent key"),
        ("russian", ";", "Ж"),
        ("russian", "g", "G"),
        ("french", "z", "W"),
        ("french", "w", "Z"),
    ],
)
def test_any_key_can_be_chosen_and_is_kept(rig, use, layout, place, shown):
    board, rig.app.draw = use(layout), rig.lay_out
    rig.press("Settings", "Keys", "U")
    board.tap(rig, place)
    assert rig.words[rig.words.index("Undo") + 1] == shown
    rig.press("Done", "Done")
    keys = settings.load().keys
    assert translate(board.at(place), keys).command is Command.UNDO
    assert len({key_of(command, keys) for command in BINDABLE}) == len(BINDABLE)


def test_a_key_chosen_in_russian_still_works_after_switching_to_english(use):
    keys = rebound({}, Command.UNDO, translate(use("russian").at(";"), {}).key)
    assert translate(use("us").at(";"), keys).command is Command.UNDO


@pytest.mark.parametrize(
    ("layout", "stored", "commands"),
    [
        ("french", {"undo": "z"}, {"w": Command.UNDO, "z": Command.PAN_UP}),
        ("french", {"pan_up": "z", "hint": "6"}, {"w": Command.PAN_UP, "6": Command.HINT}),
        ("russian", {"undo": "x", "hint": "ж"}, {"x": Command.UNDO, ";": Command.HINT}),
        ("dvorak", {"undo": "h", "hint": "u"}, {"j": Command.UNDO, "f": Command.HINT}),
    ],
)
def test_keys_in_version_1_settings_work(use, home, layout, stored, commands):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "keys": stored}))
    keys, board = settings.load().keys, use(layout)
    assert {us: translate(board.at(us), keys).command for us in commands} == commands


def test_names_on_screen_follow_a_change_of_layout(rig, monkeypatch, use):
    rig.app.settings.helm_keys = {"right_fire": "[0]"}
    rig.press("Set up", "Controls")
    monkeypatch.setattr(keyboard, "read_layout", lambda: Board("french").typed)
    rig.post(pygame.KEYMAPCHANGED)
    rig.frame()
    shown = {
        control: rig.words[rig.words.index(label) + 1 :][:2]
        for control, (label, *_) in helm_input.BINDABLE.items()
    }
    assert shown[Control.PORT] == ["Q", "Left"] and shown[Control.SHOT] == ["A", "Colon"]
    assert shown[Control.FIRE] == ["Space", "Keypad 0"]


def test_a_russian_keyboard_undoes_a_move_and_selects_a_name(rig, use):
    rig.app.draw = rig.lay_out
    board, match = use("russian"), rig.begin(raid(OPEN_SEA), "human", "human")
    rig.click_squares("a4", "b4")
    board.tap(rig, "u")
    assert not match.log
    rig.press("Menu", "Save")
    rig.type("Anne")
    pygame.event.post(board.at("a", pygame.KMOD_LCTRL))
    rig.type("ф")
    pygame.event.post(board.at("a", kind=pygame.KEYUP))
    rig.type("Mary")
    assert rig.scene.name == "Mary"
