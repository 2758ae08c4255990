"""A held key or button repeats if it only moves something, and never if it decides."""

import pygame
import pytest

import game
from game.client.base.input import BINDABLE, FIXED, Command
from tests.client.test_layout import mid_game

MOVING = {
    Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.NEXT, Command.PREVIOUS,
    Command.SCROLL_UP, Command.SCROLL_DOWN, Command.ZOOM_IN, Command.ZOOM_OUT,
}  # fmt: skip


@pytest.fixture
def heard(rig, monkeypatch):
    """Collects the commands that the loop sends, and draws nothing."""
    commands = []
    monkeypatch.setattr(rig.app, "_dispatch", lambda given, **_: commands.append(given.command))
    monkeypatch.setattr(rig.scene, "update", lambda: None)
    rig.app.draw = rig.lay_out
    return commands


def hold(rig, down, up, **details):
    rig.post(down, **details)
    rig.wait(1)
    rig.post(up, **details)
    rig.wait(0.5)


def hold_key(rig, key):
    hold(rig, pygame.KEYDOWN, pygame.KEYUP, key=key, mod=0, unicode="")


def test_of_all_keys_and_buttons_only_those_that_move_repeat(rig, heard):
    keys = [*FIXED, *(pygame.key.key_code(name) for name, _ in BINDABLE.values())]
    presses = [(pygame.KEYDOWN, pygame.KEYUP, {"key": key}) for key in keys]
    presses += [
        (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, {"button": button})
        for button in range(15)
    ]
    repeated = set()
    for down, up, details in presses:
        heard.clear()
        hold(rig, down, up, **details)
        repeated |= {command for command in heard if heard.count(command) > 1}
    assert repeated == MOVING


@pytest.mark.parametrize(
    ("kind", "details"),
    [
        (pygame.CONTROLLERAXISMOTION, {"axis": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "value": 0}),
        (pygame.CONTROLLERDEVICEREMOVED, {"instance_id": 0}),
        (pygame.WINDOWFOCUSLOST, {}),
    ],
)
def test_a_trigger_repeats_until_it_is_let_go_or_lost(rig, heard, kind, details):
    for value in (20_000, 32_767):
        rig.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT, value=value)
    rig.wait(1)
    rig.post(kind, **details)
    count = heard.count(Command.ZOOM_OUT)
    rig.wait(1)
    assert heard.count(Command.ZOOM_OUT) == count > 1


def test_a_tap_does_not_repeat_after_a_slow_frame(rig, heard):
    rig.post(pygame.KEYDOWN, key=pygame.K_UP)
    rig.frame(2)
    rig.post(pygame.KEYUP, key=pygame.K_UP)
    rig.frame(2)
    assert heard == [Command.UP]


def test_a_name_box_repeats_backspace_and_leaves_no_repeat_behind(rig):
    mid_game(rig, "Menu", "Save")
    rig.app.draw = rig.lay_out
    rig.type("Bartholomew Roberts")
    hold_key(rig, pygame.K_BACKSPACE)
    assert 4 < len(rig.scene.name) < len("Bartholomew Rob")
    assert pygame.key.get_repeat() == (0, 0)
    match = rig.begin(game.new("raid"), "human", "human")
    hold_key(rig, pygame.K_RETURN)
    assert match.to_act == 1
    rig.key(pygame.K_LEFT)
    start = rig.table.pointed
    hold_key(rig, pygame.K_RIGHT)
    assert rig.table.pointed[0] - start[0] > 2
