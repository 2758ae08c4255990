"""Errors that should never be, and the window's last moments."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import game
from game.api.modes import MODES
from game.client import NoWindow, launch
from game.client.app.app import App
from game.client.modes.raid.scene import RaidScene
from game.client.session import save_slots
from tests.api.test_interface import ROOT
from tests.core.test_saves import FIXTURE


def fail(*_):
    raise ZeroDivisionError("a leak below the waterline")


def test_an_unexpected_error_saves_the_game_writes_a_log_and_says_where(home, monkeypatch):
    said, draw = [], App.draw

    def read_and_close(app):
        draw(app)
        said.extend(widget.name for widget in app.scene.widgets if not widget.cut)
        app.quit()

    monkeypatch.setattr(RaidScene, "draw", fail)
    monkeypatch.setattr(App, "draw", read_and_close)
    launch.launch(game.load(FIXTURE), ["human", "human"])
    (log,), (saved,) = (home / "logs").iterdir(), save_slots.games()
    assert "a leak below the waterline" in log.read_text() and "Traceback" in log.read_text()
    assert saved.content.match.view(None) == game.load(FIXTURE).view(None)
    assert any(str(log) in words and str(saved.path) in words for words in said)


def test_an_error_on_every_screen_ends_with_a_message(monkeypatch):
    monkeypatch.setattr(App, "draw", fail)
    with pytest.raises(NoWindow, match=r"(?s)a leak below.*\.log"):
        launch.launch(None, None)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def alive_in(group):
    def fields(path):
        try:
            return path.read_text().rpartition(")")[2].split()
        except OSError:
            return ["Z"]

    every = map(fields, Path("/proc").glob("[0-9]*/stat"))
    return sum(state != "Z" and int(rest[1]) == group for state, *rest in every)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("ending", ["closed", "Ctrl-C", "killed"])
def test_no_process_outlives_the_window(home, ending):
    command = [sys.executable, "main.py", "play", FIXTURE, "--players", "easy,hard"]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as window:
        try:
            wait_for(lambda: any((home / "saves").glob("*.json")))
            assert alive_in(window.pid) > 1
            if ending == "Ctrl-C":
                os.killpg(window.pid, signal.SIGINT)
            else:  # SDL turns the first into the event of a closed window
                window.terminate() if ending == "closed" else window.kill()
            wait_for(lambda: not alive_in(window.pid))
        finally:
            window.kill()
        assert b"Traceback" not in window.stderr.read()
    assert len(save_slots.games()[0].content.match.log) > 40


@pytest.mark.parametrize("mode", MODES)
def test_a_save_opens_straight_from_the_command_line(home, monkeypatch, mode):
    shown = []
    monkeypatch.setattr(App, "draw", lambda app: (shown.append(app.scenes[0]), app.quit()))
    launch.launch(match := game.load(min(FIXTURE.parent.glob(f"{mode}-v*.json"))), None)
    assert shown[0].match is match and not (home / "logs").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGHUP")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_to_stop_saves_the_turn_in_hand(monkeypatch, name):
    match, number = game.load(FIXTURE), signal.Signals[name]
    before = signal.signal(number, fail)  # which stands in for dying

    def move_and_hang_up(app):
        app.scene.play("e4c6")
        signal.raise_signal(number)

    monkeypatch.setattr(App, "draw", move_and_hang_up)
    try:
        launch.launch(match, ["human", "human"])
    finally:
        restored = signal.signal(number, before)
    (saved,) = save_slots.games()
    assert saved.automatic and saved.content.match.log[-1].notation == "e4c6"
    assert restored is fail


def test_an_error_in_a_replay_rescues_the_whole_game(monkeypatch):
    draw = App.draw
    monkeypatch.setattr(RaidScene, "draw", fail)
    monkeypatch.setattr(App, "draw", lambda app: (draw(app), app.quit()))
    launch.launch(match := game.load(FIXTURE), None, replay=True)
    assert [slot.content.match.log for slot in save_slots.games()] == [match.log]
