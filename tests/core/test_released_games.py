"""Check that whole games recorded by the first release still play, load, undo and replay."""

import gzip
import json
from functools import cache
from pathlib import Path

import msgspec
import pytest

import game
from tests.fixtures.released.record import GAMES, fingerprint

FOLDER = Path(__file__).parents[1] / "fixtures" / "released"

pytestmark = pytest.mark.parametrize("name", GAMES)


@cache
def recording(name):
    return json.loads(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))


def recorded_log(name, save="final_save"):
    return json.loads(recording(name)[save])["log"]


def load(name, save, folder):
    (folder / "released.json").write_text(recording(name)[save], "utf-8")
    return game.load(folder / "released.json")


def position(match):
    return [match.view(seat) for seat in (*range(match.players), None)]


@cache
def played(name):
    """Play the recorded actions from `game.new`. Return the match, and each step's choices."""
    match = game.new(recording(name)["mode"], **recording(name)["arguments"])
    choices, positions = [], [position(match)]
    for entry in recorded_log(name):
        choices.append(fingerprint(match))
        match.play(entry["notation"])
        positions.append(position(match))
    return match, choices, positions


def read_like(value, recorded):
    """Return the value as JSON, reading each recorded key as an attribute, as a program would."""
    if isinstance(value, msgspec.Struct) and isinstance(recorded, dict):
        tag = value.__struct_config__.tag_field
        return {
            key: value.__struct_config__.tag if key == tag else read_like(getattr(value, key), part)
            for key, part in recorded.items()
        }
    if isinstance(value, tuple | list) and len(value) == len(recorded):
        return list(map(read_like, value, recorded))
    return msgspec.json.decode(msgspec.json.encode(value))


def assert_has_log(match, log):
    for entry, recorded in zip(match.log, log, strict=True):
        assert read_like(entry, recorded) == recorded
    events = [event for entry in log for event in entry["events"]]
    for seat in (*range(match.players), None):
        known = [event for event in events if seat in event.get("audience", [seat])]
        assert [type(event).__name__ for event in match.events(seat)] == [e["event"] for e in known]
        assert read_like(match.events(seat), known) == known


def assert_has_result(match, name):
    winners, scores, _ = recording(name)["result"]  # the reason may be reworded
    assert (list(match.result.winners), list(match.result.scores)) == (winners, scores)
    assert match.result.reason


def assert_undoes_as_recorded(match, name):
    *_, positions = played(name)
    undos = 0
    while match.undo():
        undos += 1
        assert position(match) == positions[len(match.log)]
    assert undos == recording(name)["undos_from_middle"]


def assert_seeks_as_played(match, name):
    *_, positions = played(name)
    length = len(match.log)
    for count in (length - 1, 0, length // 3, length):
        assert position(match.after(count)) == positions[count]


def test_the_same_seed_and_actions_give_the_same_game(name):
    match, choices, _ = played(name)
    assert choices == recording(name)["choices"]
    assert_has_log(match, recorded_log(name))
    assert_has_result(match, name)


def test_its_last_save_loads_replays_and_survives_version_2(name, tmp_path):
    match = load(name, "final_save", tmp_path)
    assert_has_log(match, recorded_log(name))
    assert_has_result(match, name)
    assert match.log == played(name)[0].log
    match.verify()
    assert_seeks_as_played(match, name)

    match.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes())["version"] == 2
    again = game.load(tmp_path / "again.json")
    assert_has_log(again, recorded_log(name))
    assert_seeks_as_played(again, name)


def test_its_middle_save_undoes_and_plays_on_in_either_version(name, tmp_path):
    match = load(name, "middle_save", tmp_path)
    assert_has_log(match, recorded_log(name, "middle_save"))
    stop = len(match.log) + 20
    assert match.why_no_undo() is None or not recording(name)["undos_from_middle"]
    match.save(tmp_path / "again.json")
    for each in (match, game.load(tmp_path / "again.json")):
        assert_undoes_as_recorded(each, name)
        for entry in recorded_log(name)[len(each.log) : stop]:
            each.play(entry["notation"])
        assert_has_log(each, recorded_log(name)[:stop])
