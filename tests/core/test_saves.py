import dataclasses
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.core import saves
from game.core.saves import checksum
from game.rules import raid
from game.rules.raid.waters import Waters
from tests.raid_positions import playing, tmx

FIXTURE = Path(__file__).parents[1] / "fixtures" / "raid-v1.json"


def edited(folder, change, source=FIXTURE, *, resealed=True):
    content = json.loads(source.read_bytes())
    change(content)
    if resealed:
        content["checksum"] = checksum(content)
    path = folder / "edited.json"
    path.write_text(json.dumps(content))
    return path


def full_disk(_):
    raise OSError(28, "No space left on device")


def test_a_version_1_save_opens_whole_and_plays_on():
    match = game.load(FIXTURE)
    assert (match.mode, match.board.title, match.seed, len(match.log)) == (
        "raid",
        "The Caribbean",
        6,
        40,
    )
    assert [player["holder"] for player in match.client["players"]] == ["human", "hard"]
    match.verify()
    assert match.play("e4c6")[0].victim.kind == "galleon"


def test_a_save_outlives_its_map(tmp_path):
    (tmp_path / "cove.tmx").write_text(tmx("T . P . . c"))
    playing(game.new("raid", tmp_path / "cove.tmx"), "a1b1").save(tmp_path / "game.json")
    (tmp_path / "cove.tmx").unlink()
    assert playing(game.load(tmp_path / "game.json"), "f1e1 b1c1").result.winners == (0,)


def test_loading_replays_nothing_so_only_undo_is_lost_if_the_rules_change(tmp_path):
    match = game.load(edited(tmp_path, lambda save: save["log"][20].update(notation="a1a9")))
    assert match.view(0) == game.load(FIXTURE).view(0)
    assert not match.undo()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_editor_may_reindent_and_recode_it(tmp_path, encoding):
    text = json.dumps(json.loads(FIXTURE.read_bytes()), indent=2, sort_keys=True)
    (tmp_path / "spëlt.json").write_text(text, encoding, newline="\r\n")
    assert game.load(tmp_path / "spëlt.json").view(0) == game.load(FIXTURE).view(0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (FIXTURE.read_bytes()[:900], "line 1, column"),
        (b"[1, 2]", "not a Four Winds save"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not JSON text"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=["empty", "cut", "other-json", "picture", "deep"],
)
def test_a_file_that_is_no_save_is_refused_by_name(tmp_path, data, cause):
    (tmp_path / "odd.json").write_bytes(data)
    with pytest.raises(game.FileError, match=rf"odd\.json: .*{cause}"):
        game.load(tmp_path / "odd.json")


@pytest.mark.parametrize(
    ("change", "resealed", "cause"),
    [
        (lambda save: save["snapshot"].update(idle=3), False, "checksum"),
        (lambda save: save.update(version=saves.VERSION + 1), False, "newer Four Winds"),
        (lambda save: save.update(mode="chess"), True, '"chess"'),
        (lambda save: save.pop("snapshot"), True, "snapshot"),
        (lambda save: save["options"].update(players=5), True, "for 2 players"),
        (lambda save: save["board"].update(features=[]), True, "port"),
        (lambda save: save["board"]["rows"].pop(), True, "does not fit"),
        (lambda save: save["snapshot"]["ships"][0].__setitem__(0, [99, 0]), True, "not on the sea"),
        (lambda save: save["snapshot"]["ships"][0].__setitem__(3, 99), True, "impossible guns"),
        (lambda save: save["snapshot"].update(ships=[]), True, "Treasure Ship"),
    ],
)
def test_an_edited_save_is_refused_with_the_cause(tmp_path, change, resealed, cause):
    with pytest.raises(game.FileError, match=cause):
        game.load(edited(tmp_path, change, resealed=resealed))


def test_the_checksum_is_the_documented_one(tmp_path):
    match = game.load(FIXTURE.with_name("conquest-v1.json"))
    match.client["name"] = "Île \N{SKULL} \ud800"
    match.save(tmp_path / "game.json")
    content = json.loads((tmp_path / "game.json").read_bytes())
    recorded = content.pop("checksum")
    assert recorded == hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def test_a_save_keeps_the_order_of_keys_since_play_may_depend_on_it(tmp_path):
    match = game.new("career", seed=1)
    match.client["cargo"] = {"sugar": 1, "rum": 2}
    match.save(tmp_path / "game.json")
    loaded = game.load(tmp_path / "game.json")
    assert list(loaded.client["cargo"]) == ["sugar", "rum"]
    assert repr((loaded.board, loaded.view(0))) == repr((match.board, match.view(0)))


@pytest.mark.parametrize("mode", ["raid", "skirmish", "conquest", "career"])
def test_a_version_2_save_opens_whole_and_its_checkpoints_fit(mode, caplog):
    old, new = (game.load(FIXTURE.with_name(f"{mode}-v{version}.json")) for version in (1, 2))
    assert (new.board, new.options, new.seed) == (old.board, old.options, old.seed)
    assert (new.log, new.view(0)) == (old.log, old.view(0))
    assert new.client["game_id"] and new.client["players"]
    checkpoints = dict(new._history.checkpoints)
    assert len(checkpoints) >= 2
    new.verify()
    assert new._history.checkpoints == checkpoints and not caplog.records
    assert new.after(len(new.log) // 2).view(0) == old.after(len(old.log) // 2).view(0)
    for _ in range(20):
        assert new.play(str(new.legal()[-1])) == old.play(str(old.legal()[-1]))
        if new.result:
            break


def raising(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("function", ["faults", "view", "result"])
def test_a_sound_save_opens_though_a_bug_spoils_its_trial(function, caplog):
    buggy = dataclasses.replace(raid.RULES, **{function: raising(KeyError("oops"))})
    _, saved = saves.read(FIXTURE, {"raid": buggy})
    assert "is sound, but trying it met a bug" in caplog.text and "oops" in caplog.text
    assert saved.snapshot == game.load(FIXTURE).view(None)


@pytest.mark.parametrize("kind", [ValueError, TypeError, KeyError, ZeroDivisionError])
@pytest.mark.parametrize("place", ["upgrade_save", "apply", "static data"])
def test_a_bug_that_stops_a_save_opening_is_not_called_damage(kind, place, monkeypatch):
    rules = raid.RULES
    if place == "static data":
        monkeypatch.setattr(Waters, "__init__", raising(kind("oops")))
    else:
        rules = dataclasses.replace(rules, **{place: raising(kind("oops"))})
    with pytest.raises(game.FileError, match=r"raid-v1\.json: .*has a bug.*oops") as caught:
        saves.read(FIXTURE, {"raid": rules})
    assert "damaged" not in str(caught.value) and caught.value.__cause__


def test_a_position_that_fails_its_trial_is_refused_if_the_log_does_not_lead_to_it(tmp_path):
    path = edited(tmp_path, lambda save: save["snapshot"].update(idle=3))
    rules = dataclasses.replace(raid.RULES, view=raising(IndexError()))
    with pytest.raises(game.FileError, match=r"edited\.json: .*cannot be played on"):
        saves.read(path, {"raid": rules})


def test_a_failed_write_leaves_the_old_save_and_no_temporary_file(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    path.write_bytes(FIXTURE.read_bytes())
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(game.FileError, match=r"game\.json: cannot be written: No space"):
        game.new("raid").save(path)
    assert path.read_bytes() == FIXTURE.read_bytes()
    assert list(tmp_path.iterdir()) == [path]


KILL_WHILE_SAVING = """
import os, random, signal, sys, time
import game
board, path = sys.argv[1:]
old, new = (game.new("raid", board, seed=seed) for seed in (1, 2))
began, whole, rng = time.perf_counter(), [], random.Random(1)
for match in (old, new):
    match.save(path)
    whole.append(open(path, "rb").read())
duration = time.perf_counter() - began
for _ in range(500):
    reader, writer = os.pipe()
    if not (child := os.fork()):
        os.write(writer, b".")
        while True:
            old.save(path), new.save(path)
    os.read(reader, 1), time.sleep(rng.random() * min(duration * 2, 0.01))
    os.kill(child, signal.SIGKILL), os.wait(), os.close(reader), os.close(writer)
    print(whole.index(open(path, "rb").read()))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="500 new processes would take minutes")
def test_500_kills_while_saving_each_leave_the_old_save_or_the_new(tmp_path):
    (tmp_path / "cove.tmx").write_text(tmx("T . P . . c"))
    command = [
        sys.executable,
        "-W",
        "ignore",
        "-c",
        KILL_WHILE_SAVING,
        tmp_path / "cove.tmx",
        tmp_path / "game.json",
    ]
    done = subprocess.run(
        command, cwd=FIXTURE.parents[2], capture_output=True, text=True, check=True
    )
    assert len(done.stdout.split()) == 500 and set(done.stdout.split()) == {"0", "1"}
    assert any(tmp_path.glob(".*.tmp"))  # some kills did come in the middle of a write
