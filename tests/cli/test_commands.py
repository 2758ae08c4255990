import json
import logging
import os
import re
import subprocess
import sys

import pytest

import game
from game.api.modes import MODES
from game.cli import main, play
from game.client.session.bot_runner import BotRequest
from game.client.session.session import Session
from tests.api.test_interface import ROOT
from tests.core.test_saves import FIXTURE, edited
from tests.raid_positions import tmx


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def test_sim_prints_one_json_object_whatever_the_jobs(run):
    sim = ("sim", "raid", "--players", "easy,random", "--games", 6, "--seed", 2, "--json")
    status, out, err = run(*sim)
    report = json.loads(out)
    assert (status, err, report["games"], report["distinct_games"]) == (0, "", 6, 6)
    assert sum(report["wins"]) == sum(report["wins_by_seat"]) == 6 - report["no_winner"]
    assert report["wins"][0] > report["wins"][1] and report["median_actions"] > 8
    assert run(*sim, "--jobs", 2)[1] == out


def test_sim_prints_a_table_and_a_maps_title_stays_text(run, tmp_path):
    (tmp_path / "odd.tmx").write_text(tmx("T P . c", title="[bold]Cove[/nothing] :ship:"))
    status, out, _ = run(
        "sim", "raid", "--players", "easy,easy", "--games", 2, "--map", tmp_path / "odd.tmx"
    )
    assert status == 0
    assert "[bold]Cove[/nothing] :ship:" in out
    assert "34% to 100%" in out  # the Treasure Fleet's two wins of two


def test_check_prints_a_map_as_text(run, tmp_path):
    (tmp_path / "cove.tmx").write_text(
        tmx("T # .\nc . P").replace(
            "</objectgroup>", '<object type="note" x="-70" y="5"/></objectgroup>'
        )
    )
    status, out, _ = run("check", tmp_path / "cove.tmx")
    assert status == 0
    assert "2 S # .\n1 S . P\n  a b c" in out
    assert "S ship at a1  side=pirates  kind=caravel" in out


def test_check_reports_on_a_save(run):
    status, out, _ = run("check", FIXTURE)
    assert status == 0
    assert "after 40 actions. Treasure Fleet to act." in out


def test_replay_verifies_a_true_log_and_names_the_place_in_a_false_one(run, tmp_path):
    assert run("replay", FIXTURE, "--verify")[:2] == (
        0,
        f"{FIXTURE}: 40 actions replayed exactly.\n",
    )
    false = edited(tmp_path, lambda save: save["log"][20].update(notation="a1a9"))
    status, _, err = run("replay", false, "--verify")
    assert status == 1
    assert "action 21 (a1a9): it is not legal" in err
    assert (
        run("replay", edited(tmp_path, lambda save: save["snapshot"].update(idle=70)), "--verify")[
            0
        ]
        == 1
    )


def test_the_viewer_opens_unless_an_end_of_the_log_does_not_reproduce(run, tmp_path, monkeypatch):
    opened, source = [], FIXTURE.with_name("skirmish-v2.json")
    monkeypatch.setattr(play, "open_window", lambda *_, replay, **__: opened.append(replay))
    assert run("replay", source)[0] == 0
    for index in (0, -1):
        false = edited(tmp_path, lambda save, n=index: save["log"][n].update(notation="x"), source)
        status, _, err = run("replay", false)
        assert status == 1 and "(x): it is not legal" in err
    assert opened == [True]


@pytest.mark.rule("AR-01")
def test_play_is_arcade_and_sim_is_classic_unless_told_otherwise(run, monkeypatch):
    opened = []
    monkeypatch.setattr(play, "open_window", lambda match, *_, **__: opened.append(match.options))
    run("play", "skirmish")
    run("play", "skirmish", "--option", "preset=classic")
    assert [(each.preset, each.rules) for each in opened] == [
        ("arcade", "full"),
        ("classic", "quick"),
    ]
    _, out, _ = run("sim", "raid", "--players", "random,random", "--games", 1, "--json")
    assert json.loads(out)["options"]["preset"] == "classic"


def test_play_opens_the_game_that_was_asked_for(run, monkeypatch):
    opened = []
    monkeypatch.setattr(play, "open_window", lambda *arguments, **_: opened.append(arguments))
    run(
        "play",
        "raid",
        "--map",
        "queens-gardens",
        "--players",
        "Hard, human",
        "--seed",
        9,
        "--option",
        "port_guns=off",
    )
    run("play", FIXTURE)
    run()
    (new, holders), (saved, _), title = opened
    assert (new.board.name, new.seed, new.options.port_guns) == ("queens-gardens", 9, False)
    assert (holders, len(saved.log), title) == (["hard", "human"], 40, (None, None))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play riad", 'did you mean "raid"'),
        ("play gone.json", "gone.json: cannot be read"),
        ("play raid --map gone.tmx", "gone.tmx: cannot be read"),
        ("play raid --players human,expert", 'no player "expert"'),
        ("play raid --players human", "for 2 players, not 1"),
        ("sim chess", 'no game "chess"'),
        ("sim raid --players human,easy", 'no player "human"'),
        ("sim raid --players gone:Bot,easy", "No module named"),
        ("new-map chess", 'no game "chess"'),
        ("sim raid --option speed=3", 'no option "speed"'),
        ("sim raid --option port_guns=2", "on or off for port_guns"),
        ("check gone.tmx", "gone.tmx: cannot be read"),
        ("check .", "cannot be read"),
        ("replay gone.json --verify", "gone.json: cannot be read"),
    ],
)
def test_bad_input_exits_2_with_the_cause(run, command, cause):
    status, out, err = run(*command.split())
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_is_a_message_and_not_an_unseen_game(tmp_path):
    gone = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
    env = {k: v for k, v in os.environ.items() if k not in gone} | {
        "XDG_RUNTIME_DIR": str(tmp_path)
    }
    done = subprocess.run(
        [sys.executable, "main.py"], cwd=ROOT, env=env, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "no display was found" in done.stderr
    assert "Traceback" not in done.stderr


def test_check_lists_every_fault_of_a_map_at_once(run, tmp_path):
    text = tmx("T # P\nc . f", wrap="perhaps", port_gnus=2)
    for right, wrong in [("caravel", "caravell"), ('"port"', '"prot"'), (">1,2,", ">1,99,")]:
        text = text.replace(right, wrong)
    (tmp_path / "cove.tmx").write_text(text)
    status, _, err = run("check", tmp_path / "cove.tmx")
    hints = [f'did you mean "{word}"' for word in ("caravel", "port", "port_guns")]
    assert status == 2
    assert all(words in " ".join(err.split()) for words in [*hints, "wrap is", "b2: tile 99"])


@pytest.mark.parametrize("mode", MODES)
def test_a_new_map_is_playable_and_is_never_written_over(run, home, mode):
    status, out, _ = run("new-map", mode, "../Île Vache")
    (path,) = (home / "maps").glob("*/*.tmx")
    assert status == 0 and str(path) in out and any(path.parent.glob("*.tsx"))
    assert run("check", path.stem)[0] == 0
    assert game.new(mode, path.stem).board.title == "../Île Vache"
    status, _, err = run("new-map", mode, "../Île Vache")
    assert status == 2 and "is there already" in err


def test_the_example_bot_beats_random_by_the_command_in_its_page(tmp_path):
    page = (ROOT / "docs" / "bots.md").read_text("utf-8")
    (tmp_path / "gunner.py").write_text(re.search(r"(?s)```python\n(.*?)```", page)[1])
    arguments = re.search(r"fourwinds (sim .*)", page)[1].split()
    command = [sys.executable, ROOT / "main.py", *arguments, "--json", "--jobs", "2"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    gunner, random = json.loads(done.stdout)["wins"]
    assert gunner > 2 * random


def test_a_save_never_names_code_to_be_run(tmp_path):
    path = edited(tmp_path, lambda save: save["client"]["players"][1].update(holder="os:abort"))
    assert [player.holder for player in Session.of(game.load(path)).data.players] == [
        "human",
        "normal",
    ]


def test_check_points_out_a_misspelt_property_and_reads_on_past_other_faults(run, tmp_path):
    cramped = tmx("R . . . . B\n. . P . . .", port_gun=2)
    (tmp_path / "cove.tmx").write_text(
        cramped.replace(
            '<properties><property name="side"',
            '<properties><property name="knid" value="x"/><property name="side"',
            1,
        )
    )
    err = " ".join(run("check", tmp_path / "cove.tmx")[2].split())
    assert all(words in err for words in ('mean "port_guns"', "no room for a", 'mean "kind"'))


def test_a_new_map_keeps_a_no_break_space_in_its_title_and_its_printed_path(run, tmp_path):
    _, out, _ = run("new-map", "raid", "St\xa0Kitts", "--into", tmp_path / "my\xa0maps")
    assert game.new("raid", out.splitlines()[0]).board.title == "St\xa0Kitts"


def test_warnings_reach_stderr_once_with_a_prefix_and_no_control_codes(run, capsys):
    run("check", "caribbean")
    run("check", "caribbean")
    logger = logging.getLogger("game.client.launch")
    logger.info("unseen")
    logger.warning("%s", "100% \x1b[2Jlost\nagain")
    assert capsys.readouterr() == ("", "fourwinds: 100% ?[2Jlost\nfourwinds: again\n")


def test_a_new_map_never_takes_a_shipped_ones_name(run, home):
    run("new-map", "raid", "Caribbean")
    assert [path.name for path in home.glob("maps/*/*.tmx")] == ["my-caribbean.tmx"]


def test_sim_plays_again_the_games_of_a_worker_that_dies(run, tmp_path, monkeypatch):
    (tmp_path / "frail.py").write_text(
        "import os, pathlib\n"
        "class Frail:\n"
        "    def __init__(self, mode, seed):\n"
        "        if not (marker := pathlib.Path(__file__).with_name('died')).exists():\n"
        "            marker.touch(), os._exit(1)\n"
        "    def choose(self, view, legal): return legal[0]"
    )
    monkeypatch.syspath_prepend(tmp_path)
    sim = ("sim", "raid", "--players", "frail:Frail,random", "--games", 4, "--seed", 1, "--json")
    assert run(*sim, "--jobs", 2) == run(*sim) and (tmp_path / "died").exists()
    assert BotRequest.for_match(game.new("raid"), "frail:Frail").answer(lambda: False)
