"""A player's own bot can fail in any way, and is named with the cause."""

import json
import multiprocessing
import signal
import subprocess
import sys
import time

import pytest

import game
from game.api import worker
from game.api.external_bots import BotError, CheckedBot
from game.cli import main
from tests import own_bots
from tests.api.test_interface import ROOT
from tests.own_bots import named


def choice_of(name, mode="raid"):
    match = game.new(mode, seed=1)
    return CheckedBot(mode, name, 1).choose(match.view(match.to_act), match.legal()), match


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (own_bots.Empty, "returned '', which is not an action"),
        (own_bots.Nothing, "returned None, which is not an action"),
        (own_bots.Everything, r"returned \[.*, which is not an action"),
        (own_bots.Cheat, "chose a1z9: [A-Z]"),
        (own_bots.Odd, "RuntimeError: no words"),
        (own_bots.Exits, r"failed at line \d+ of own_bots.py: it called exit"),
        (own_bots.Interrupts, "KeyboardInterrupt"),
        (own_bots.Divides, "ZeroDivisionError: division by zero"),
        (own_bots.Unmade, "cannot be made .*: it called exit"),
        (own_bots.NoChoice, "cannot be made: .* no attribute 'choose'"),
    ],
)
def test_each_failure_names_the_bot_and_the_cause(bot, cause):
    with pytest.raises(BotError, match=f'^the bot "{named(bot)}" .*{cause}'):
        choice_of(named(bot))


@pytest.mark.parametrize("mode", ["raid", "skirmish", "conquest", "career", "duel"])
def test_every_game_refuses_rubbish_and_takes_an_action_from_a_list_that_the_bot_changed(mode):
    with pytest.raises(BotError, match="chose a1z9"):
        choice_of(named(own_bots.Cheat), mode)
    action, match = choice_of(named(own_bots.Greedy), mode)
    assert action == match.legal()[-1]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import sys\nsys.exit(0)", "at line 2 of ruin.py: it called exit"),
        ("def Bot(:", "ruin.py.*line 1.*SyntaxError"),
        ("Bot = 3", "must be a class or a function"),
    ],
)
def test_a_file_that_cannot_be_imported_is_explained(tmp_path, monkeypatch, code, cause):
    (tmp_path / "ruin.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BotError, match=cause):
        choice_of("ruin:Bot")
    sys.modules.pop("ruin", None)


def sim(bot, *more):
    return ["sim", "raid", "--players", f"random,{bot}", "--games", "2", "--json", *more]


@pytest.mark.parametrize(
    ("bot", "more", "cause"),
    [
        (own_bots.Reads, ("--jobs", "2"), "EOFError"),
        (own_bots.Vanishes, (), "the process ended with status 0"),
        (own_bots.Hangs, ("--timeout", "1"), "did not answer in 1 s"),
    ],
)
def test_sim_names_the_bot_exits_2_and_leaves_no_process(capsys, bot, more, cause):
    assert main(sim(named(bot), *more)) == 2
    out, err = capsys.readouterr()
    assert not out and named(bot) in err.splitlines()[-1] and cause in err.splitlines()[-1]
    assert multiprocessing.active_children() == []


def test_sim_ends_whatever_threads_a_bot_leaves_and_keeps_its_words_out_of_the_json(capfd):
    assert main(sim(named(own_bots.Untidy), "--timeout", "3")) == 0
    out, err = capfd.readouterr()
    assert json.loads(out)["games"] == 2 and "ahoy" in err
    assert multiprocessing.active_children() == []


def test_as_in_the_first_release_a_bot_prints_to_stdout_and_may_save_at_exit(capfd, home):
    home.mkdir()
    assert main(["sim", "raid", "--players", f"random,{named(own_bots.Learns)}", "--games=1"]) == 0
    assert "ahoy" in capfd.readouterr().out and (home / "learnt").exists()


def test_play_imports_a_bot_in_another_process(capsys, tmp_path, monkeypatch):
    (tmp_path / "sudden.py").write_text("import os\nos._exit(0)")
    monkeypatch.syspath_prepend(tmp_path)
    assert main(["play", "raid", "--players", "human,sudden:Bot"]) == 2
    assert '"sudden:Bot" cannot be loaded: the process ended' in capsys.readouterr().err


@pytest.mark.parametrize("stop", ["Ctrl+C", "kill"])
def test_a_hung_bot_does_not_outlive_its_parent(home, stop):
    if stop == "Ctrl+C" and sys.platform == "win32":
        pytest.skip("Windows cannot send Ctrl+C to one process")
    command = [sys.executable, "main.py", *sim(named(own_bots.Hangs))]
    # Tests that run in the background would pass on their deafness to Ctrl+C.
    listen = (lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) if stop == "Ctrl+C" else None
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, preexec_fn=listen) as parent:
        while parent.poll() is None and not any(home.glob("hung-*")):
            time.sleep(0.05)
        parent.kill() if stop == "kill" else parent.send_signal(signal.SIGINT)
        _, err = parent.communicate(timeout=60)  # the pipe stays open while the bot lives
    assert any(home.glob("hung-*")) and b"Traceback" not in err
    assert stop == "kill" or parent.returncode == 130


def test_no_wait_is_for_more_processes_than_windows_allows(monkeypatch):
    counts = []
    monkeypatch.setattr(worker, "wait", lambda pipes, _: counts.append(len(pipes)))
    worker.wait_for_any([type("Idle", (), {"pipe": None})] * 200)
    assert counts[0] <= 61
