"""Checks the saves of a game that runs in real time."""

import json
import os
import subprocess
import sys
import zlib
from base64 import b64encode
from pathlib import Path

import pytest

import game
from game.core import limits
from tests.core.test_saves import edited
from tests.duel_positions import beats, duel

ROOT = Path(__file__).parents[2]
FIXTURE = ROOT / "tests" / "fixtures" / "duel-v3.json"


def test_a_version_3_save_opens_whole_and_plays_on():
    match = game.load(FIXTURE)
    view = match.view(None)
    assert (match.board.title, len(match.log), view.battle.beat) == ("King's Narrows", 1201, 600)
    assert [ship.design.kind for ship in view.ships] == ["sloop", "frigate"] and match.to_act == 1
    match.play("port battle chain fire")
    assert match.view(None).battle.beat == 601


def test_a_long_log_is_saved_small_and_comes_back_whole(tmp_path):
    match = duel(players=4)
    beats(match, 600, "port fire-port", "port", "port", "port")
    match.save(tmp_path / "game.json")
    assert (tmp_path / "game.json").stat().st_size < 4 * len(match.log)
    loaded = game.load(tmp_path / "game.json")
    assert loaded.log == match.log and loaded.after(1500).view(0) == match.after(1500).view(0)


@pytest.mark.parametrize("reloaded", [False, True])
def test_orders_that_were_taken_back_are_not_saved(tmp_path, reloaded):
    match, path = duel(), tmp_path / "game.json"
    beats(match, 260, "port", "port")
    match.save(path)
    match = game.load(path) if reloaded else match
    assert match.undo(20)
    beats(match, 15, "starboard")
    match.save(path)
    assert game.load(path).log == match.log


def test_other_games_are_still_saved_as_version_2(tmp_path):
    game.new("raid").save(tmp_path / "game.json")
    content = json.loads((tmp_path / "game.json").read_bytes())
    assert content["version"] == 2 and "packed_log" not in content


@pytest.mark.parametrize("block", ["not base 64!", "é", b64encode(b"not zlib").decode()])
def test_a_block_that_cannot_be_read_is_named(tmp_path, block):
    path = edited(tmp_path, lambda save: save["packed_log"].__setitem__(1, block), FIXTURE)
    with pytest.raises(game.FileError, match=r"edited\.json: .*block 2 of the packed log"):
        game.load(path)


def test_a_log_that_unpacks_to_too_much_is_refused_for_that(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LOG_BYTES", 2**20)
    block = b64encode(zlib.compress(b"[" + b" " * 600_000 + b"]")).decode()
    path = edited(tmp_path, lambda save: save.update(packed_log=[block, block]), FIXTURE)
    with pytest.raises(game.FileError, match=r"block 2 .* unpacks to more than 1 MB"):
        game.load(path)


@pytest.mark.rule("DU-02")
def test_a_recorded_battle_replays_under_another_hash_seed(tmp_path):
    match = game.new("duel", "kings-narrows", players=2, seed=2, gauntlet=True)
    bots = [game.bot("duel", "normal", seat) for seat in range(2)]
    for _ in range(1500):
        match.play(bots[match.to_act].choose(match.view(match.to_act), match.legal()))
    match.save(tmp_path / "game.json")
    assert {"Fired", "Hit", "Missed"} <= {type(event).__name__ for event in match.events()}
    other = {"PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"}
    replay = "import game, sys; game.load(sys.argv[1]).verify()"
    command = [sys.executable, "-c", replay, tmp_path / "game.json"]
    subprocess.run(command, env=os.environ | other, cwd=ROOT, check=True)
