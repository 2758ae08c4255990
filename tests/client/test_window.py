"""What the window asks of the system: pixels, text input, the screensaver and its first size."""

import os

import pygame
import pytest

from game.client.app import window
from game.client.app.window import Window
from game.client.board import rooms
from game.client.modes.battle import marks
from game.client.ui.style import CREAM
from tests.client.test_layout import SCREENS, mid_game
from tests.client.test_settings import pad


@pytest.fixture
def retina(rig, monkeypatch):
    """Gives the window two pixels to a point."""
    screen = pygame.Surface((2048, 1280))
    monkeypatch.setattr(Window, "screen", screen)
    rig.app.draw = rig.lay_out
    rig.frame()


def test_the_pointer_is_found_where_pixels_are_smaller_than_points(rig, retina):
    x, y = next(button for button in rig.scene.buttons if button.name == "Settings").rect.center
    rig.click((x // 2, y // 2))
    assert rig.showing == "SettingsMenu" and rig.app.pointer == pytest.approx((x, y), abs=1)


def test_text_input_is_on_only_at_a_name_box(rig, monkeypatch, request):
    calls = []
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *box, name=name: calls.append((name, *box)))
    mid_game(rig, "Menu")
    assert calls == []
    rig.press("Save")
    assert calls == [("set_text_input_rect", rig.scene.field.rect), ("start_text_input",)]
    request.getfixturevalue("retina")
    rig.frame()
    assert list(calls[-2][1]) == pytest.approx([each / 2 for each in rig.scene.field.rect], abs=1)
    rig.key(pygame.K_ESCAPE)
    assert calls[-1] == ("stop_text_input",)


def test_what_an_input_method_is_composing_shows_but_is_not_yet_the_name(rig):
    rig.app.settings.reduced_motion = True
    mid_game(rig, "Menu", "Save")
    name, box = rig.scene.name, rig.app.window.screen.subsurface(rig.scene.field.rect)
    before = pygame.image.tobytes(box, "RGB")
    rig.post(pygame.TEXTEDITING, text="ni hao", start=0, length=0)
    rig.frame()
    assert rig.scene.name == name and pygame.image.tobytes(box, "RGB") != before


def test_the_window_has_the_games_class_and_not_the_scripts(monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "main.py")  # as importing pygame leaves it
    Window((1024, 640)).close()
    assert os.environ["SDL_VIDEO_X11_WMCLASS"] == "fourwinds"


def test_the_window_asks_for_every_pixel_of_a_dense_screen(monkeypatch):
    real, asked = pygame.Window, {}
    monkeypatch.setattr(pygame, "Window", lambda *a, **flags: asked.update(flags) or real(*a))
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    Window((1024, 640)).close()
    assert asked["allow_high_dpi"] and os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"


def test_a_battle_begun_from_the_command_line_is_not_paused_by_the_new_window(rig):
    rig.press("Broadside")
    for kind in (pygame.WINDOWSHOWN, pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN):  # as on X11
        rig.post(kind)
    rig.frame()
    assert rig.showing == "DuelScene"


@pytest.mark.parametrize("screen", ["Port", "CareerScene", "CareerScene in the tavern"])
def test_a_wide_window_has_no_blank_bars(rig, screen):
    draw, rig.app.draw = rig.app.draw, rig.lay_out
    rig.app.settings.reduced_motion = True
    rig.resize((1720, 640))
    SCREENS[screen](rig)
    draw()
    assert len({tuple(rig.app.window.screen.get_at((8, y))) for y in range(0, 640, 8)}) > 10


def test_what_is_said_in_a_low_room_stays_in_sight(display):
    screen, window = pygame.Surface((914, 400)), pygame.Rect(0, 100, 914, 200)
    rooms.Visit(rooms.YARD, "Masts I mend for nothing. " * 4, window).draw(screen, 0)
    said = max(pygame.mask.from_threshold(screen, CREAM, (1, 1, 1)).get_bounding_rects(), key=area)
    assert said.width > 200 and said.top > window.top


def area(rect):
    return rect.width * rect.height


def test_marks_at_the_helm_are_no_hairlines_on_a_large_screen():
    screen = pygame.Surface((40, 2160))
    marks.draw_outline(screen, "white", [pygame.Vector2(20, 10), pygame.Vector2(20, 90)])
    assert sum(screen.get_at((x, 50)).r for x in range(40)) >= 3 * 250


def test_the_screensaver_waits_only_for_somebody_with_a_gamepad(rig):
    assert pygame.display.get_allow_screensaver()
    pad(rig, "DPAD_UP")
    assert not pygame.display.get_allow_screensaver()
    rig.app.time += 601
    rig.post(pygame.CONTROLLERAXISMOTION, axis=0, value=900)
    rig.frame()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("desktop", [(1366, 768), (1440, 900), (2560, 1080), (3840, 2160)])
def test_the_first_window_is_large_but_clears_a_title_bar_and_a_taskbar(monkeypatch, desktop):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    width, height = window._first_size(None)
    assert width <= desktop[0] and 0.7 * desktop[1] <= height <= desktop[1] - 80
