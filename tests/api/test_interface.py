import re
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.api.series import Series, Tally, interval
from tests.core.test_saves import FIXTURE

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: game.new("riad"), 'did you mean "raid"'),
        (lambda: game.new("raid", players=3), "for 2 players, not 3"),
        (lambda: game.new("raid", port_gun=False), 'did you mean "port_guns"'),
        (lambda: game.new("raid", blockade_wins="perhaps"), "blockade_wins"),
        (lambda: game.new("raid", seed="x"), "seed"),
        (lambda: game.bot("raid", "expert"), "expert"),
        (lambda: game.bot("chess", "easy"), "chess"),
        (lambda: game.new(["raid"]), "no game"),
        (lambda: game.new("raid", map=3), "the map"),
        (lambda: game.new("raid", players=2.5), "players"),
        (lambda: game.new("raid", seed=1.5), "seed"),
        (lambda: game.new("skirmish", rules="full", fleets=3), "fleets"),
        (lambda: game.bot("raid", {"level": "easy"}), "no bot"),
        (lambda: game.bot("raid", "easy", seed="x"), "seed"),
        (lambda: game.load(None), "the save"),
        (lambda: game.new("raid").save(3), "the save"),
    ],
)
def test_unknown_choices_are_value_errors(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_map_is_a_stem_or_a_path():
    path = ROOT / "maps" / "raid" / "queens-gardens.tmx"
    views = [
        game.new("raid", map=given).view(None) for given in ("queens-gardens", path, str(path))
    ]
    assert views[0] == views[1] == views[2] != game.new("raid").view(None)


@pytest.mark.parametrize(
    ("given", "cause"),
    [("carribean", 'did you mean "caribbean"'), ("gone.tmx", "gone.tmx: cannot be read")],
)
def test_a_missing_map_is_a_file_error(given, cause):
    with pytest.raises(game.FileError, match=cause):
        game.new("raid", map=given)


def test_without_a_seed_each_game_has_a_fresh_one():
    assert game.new("raid").seed != game.new("raid").seed


def test_loading_and_a_bots_move_print_nothing_and_leave_pygame_unloaded():
    program = f"""
import sys, game
match = game.load({str(FIXTURE)!r})
match.play(game.bot("raid", "easy", seed=1).choose(match.view(match.to_act), match.legal()))
assert "pygame" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_numpy_starts_no_threads_of_its_own(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")
    program = "import os, game, numpy; print(len(os.listdir('/proc/self/task')))"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT) == b"1\n"


@pytest.mark.parametrize("page", ["README.md", "docs/interface.md"])
def test_the_documented_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    example, *_ = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    exec(example, {})
    assert "Treasure" in capsys.readouterr().out


def test_a_series_rotates_seats_and_counts_wins_by_player_and_by_seat():
    first = game.new("raid")
    outcomes = list(Series("raid", first.board, first.options, 3, ("random", "easy")).play(4))
    assert [outcome.seating for outcome in outcomes] == [(0, 1), (1, 0), (0, 1), (1, 0)]
    tally = Tally.of(outcomes)
    assert (tally.wins, tally.wins_by_seat, tally.distinct_games) == ([0, 4], [2, 2], 4)


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
