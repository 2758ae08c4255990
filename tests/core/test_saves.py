import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.core.saves import checksum
from tests.boards import playing, tmx

FIXTURE = Path(__file__).parents[1] / "fixtures" / "raid-v1.json"


def edited(folder, change, *, resealed=True):
    content = json.loads(FIXTURE.read_bytes())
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
        (lambda save: save.update(version=2), False, "newer Four Winds"),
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


def test_a_failed_write_leaves_the_old_save_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    path.write_bytes(FIXTURE.read_bytes())
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(game.FileError, match=r"game\.json: cannot be written: No space"):
        game.new("raid").save(path)
    assert path.read_bytes() == FIXTURE.read_bytes()
    assert list(tmp_path.iterdir()) == [path]


KILLINGS = """
import os, random, signal, sys, time
import game
board, path = sys.argv[1:]
old, new = (game.new("raid", board, seed=seed) for seed in (1, 2))
began, whole, dice = time.perf_counter(), [], random.Random(1)
for match in (old, new):
    match.save(path)
    whole.append(open(path, "rb").read())
pace = time.perf_counter() - began
for _ in range(500):
    reader, writer = os.pipe()
    if not (child := os.fork()):
        os.write(writer, b".")
        while True:
            old.save(path), new.save(path)
    os.read(reader, 1), time.sleep(dice.random() * min(pace * 2, 0.01))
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
        KILLINGS,
        tmp_path / "cove.tmx",
        tmp_path / "game.json",
    ]
    done = subprocess.run(
        command, cwd=FIXTURE.parents[2], capture_output=True, text=True, check=True
    )
    assert len(done.stdout.split()) == 500 and set(done.stdout.split()) == {"0", "1"}
    assert any(tmp_path.glob(".*.tmp"))  # some kills did come in the middle of a write
