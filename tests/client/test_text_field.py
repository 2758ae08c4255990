"""Typing a name, in any script."""

import pygame
import pytest
from pygame import KMOD_CTRL, KMOD_SHIFT

from game.client.dialogs.save import Rename
from game.client.ui import fallback_fonts
from game.client.ui.style import Face
from game.client.ui.text import width_of

FAMILY = "👨\u200d👩\u200d👧"
HEBREW = "\u05d0\u05d1\u05d2"


@pytest.fixture
def kept(rig, monkeypatch):
    """Opens a box for 16 letters, and gives the names that it hands over."""
    monkeypatch.setattr(fallback_fonts, "system_folders", list)
    names = []
    rig.app.open(Rename(rig.app, "Who?", "Anne Bonny", names.append, 16))
    rig.frame()
    return names


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def test_a_name_in_any_script_is_kept_as_typed(rig, kept):
    for name in ("Νίκος Жёлудь 海盗", f"\u0639\u0644\u064a {HEBREW} ที่ {FAMILY}", "<b>&amp;"):
        rig.key(pygame.K_a, mod=KMOD_CTRL)
        rig.type(name)
        assert rig.scene.name == name
    rig.key(pygame.K_RETURN)
    assert kept == ["<b>&amp;"]


def test_a_name_that_is_invisible_leaves_the_suggestion(rig, kept):
    rig.type("\ufe0f\u200b \u3164")
    rig.press("Done")
    assert kept == ["Anne Bonny"]


def test_the_limit_counts_whole_letters_and_never_pushes_out_the_end(rig, kept):
    rig.type(FAMILY * 20)
    assert rig.scene.name == FAMILY * 16
    rig.key(pygame.K_BACKSPACE, pygame.K_HOME)
    rig.type("ab")
    assert rig.scene.name == "a" + FAMILY * 15


def test_backspace_takes_a_tone_mark_but_a_whole_emoji(rig, kept):
    rig.type("aที่❤\ufe0f")
    for left in ("aที่", "aที", "aท", "a"):
        rig.key(pygame.K_BACKSPACE)
        assert rig.scene.name == left


def test_arrows_move_and_select_by_letter_or_word(rig, kept):
    rig.key(pygame.K_LEFT, pygame.K_DELETE)
    rig.key(pygame.K_RIGHT, mod=KMOD_CTRL)
    rig.key(pygame.K_LEFT, mod=KMOD_SHIFT)
    rig.type("a")
    assert rig.scene.name == "nna Bonny"
    rig.key(pygame.K_END)
    rig.key(pygame.K_BACKSPACE, mod=KMOD_CTRL)
    assert rig.scene.name == "nna"


def test_arrows_go_the_way_that_they_point_in_right_to_left_writing(rig, kept):
    rig.type(HEBREW)
    rig.key(pygame.K_RIGHT, pygame.K_DELETE)
    assert rig.scene.name == HEBREW[:2]


def test_cut_copy_and_a_paste_of_many_lines(rig, kept, clipboard):
    rig.key(pygame.K_x, pygame.K_v, pygame.K_v, pygame.K_c, mod=KMOD_CTRL)
    assert (rig.scene.name, clipboard[-1]) == ("Anne BonnyAnne B", "Anne Bonny")
    clipboard.append("Jo\r\nKidd\0" + "海" * 10**6)
    rig.key(pygame.K_a, pygame.K_v, mod=KMOD_CTRL)
    assert rig.scene.name == "Jo Kidd " + "海" * 8


def test_a_click_places_the_caret_a_drag_selects_and_a_double_click_takes_a_word(rig, kept):
    box = rig.scene.field.rect
    size = round(box.height * 22 / 48)

    def after(words):
        return box.x + size // 2 + width_of(words, Face.TEXT, size), box.centery

    rig.click(after("Ann"))
    rig.type("i")
    rig.wait(0.5)
    rig.click(after("Annie Bo"))
    rig.click(after("Annie Bo"))
    rig.type("Read")
    assert rig.scene.name == "Annie Read"
    rig.post(pygame.MOUSEBUTTONDOWN, pos=after("An"), button=1)
    rig.post(pygame.MOUSEMOTION, pos=(box.right + 50, 0), rel=(0, 0), buttons=(1, 0, 0))
    rig.type("a")
    assert rig.scene.name == "Ana"


def test_the_end_of_a_name_too_long_for_its_box_is_in_sight(rig):
    rig.app.open(Rename(rig.app, "Who?", "", print, 80))
    pictures = set()
    for last in "ox":
        rig.key(pygame.K_a, mod=KMOD_CTRL)
        rig.type("W" * 70 + last)
        pictures.add(
            pygame.image.tobytes(rig.app.window.screen.subsurface(rig.scene.field.rect), "RGB")
        )
    assert len(pictures) == 2
