"""Check that undo, seeks and saves cost little in a long game, by counting the work they do."""

import dataclasses
import json
import zlib
from base64 import b64encode
from collections import Counter
from random import Random

import pytest
from msgspec import Struct

from game.core import codec, limits, save_text, saves
from game.core.board import Board
from game.core.errors import ReplayError
from game.core.events import Event
from game.core.grid import Grid
from game.core.match import Match
from game.core.rules import Options, Rules
from tests.core.test_saves import edited

calls = Counter()


class Added(Event, frozen=True):
    amount: int


class Sum(Struct, frozen=True):
    """Holds the state of an endless game of adding, in which no event shows the total."""

    total: int = 0
    last: int = 0  # each action overwrites it, so an edit to it leaves no trace


def legal(_):
    calls["legal"] += 1
    return ["1", "2", "roll"]


def apply(state, action, chance):
    calls["apply"] += 1
    amount = chance.die() if action == "roll" else int(action)
    return Sum(state.total + amount, amount), [Added(amount)]


ADDING = Rules(
    name="adding", seats=range(1, 2), setup=lambda *_: Sum(), to_act=lambda _: 0, legal=legal,
    apply=apply, view=lambda state, _: state, guess=lambda view, _: view, result=lambda _: None,
    why_not=lambda *_: "No.", options_type=Options, state_type=Sum, view_type=Sum, event_type=Added,
)  # fmt: skip


def played(length, actions=("1", "2", "roll")):
    """Return a game of that length, whose last action can be taken back."""
    match = Match.begin(ADDING, Board("none", Grid(1, 1), (".",)), Options(players=1), seed=1)
    for action in [*Random(1).choices(actions, k=length - 1), "2"]:
        match.play(action)
    return match


def load(path, rules=ADDING):
    match = Match(*saves.read(path, {"adding": rules}))
    calls.clear()
    return match


def reloaded(match, folder, change=lambda _: None, rules=ADDING):
    match.save(folder / "game.json")
    return load(edited(folder, change, folder / "game.json"), rules)


def as_version_1(save):
    save["version"] = 1
    del save["checkpoints"]


def state_after(match, count):
    amounts = [0, *(entry.events[0].amount for entry in match.log[:count])]
    return Sum(sum(amounts), amounts[-1])


@pytest.mark.parametrize(("length", "most"), [(1, 1), (16, 16), (17, 32), (300, 40), (30_000, 512)])
def test_undo_and_seeks_after_loading_replay_only_a_short_stretch(length, most, tmp_path):
    match = played(length)
    match.save(tmp_path / "game.json")
    calls.clear()
    loaded = Match(*saves.read(tmp_path / "game.json", {"adding": ADDING}))
    assert calls["apply"] == 30  # the trial, whatever the length
    calls.clear()
    assert loaded.undo(loaded.last_gesture({0})) and calls["apply"] <= most
    assert loaded.view() == state_after(match, length - 1)
    for count in Random(1).choices(range(length), k=12):
        for each in (match, loaded):
            calls.clear()
            assert each.after(count).view() == state_after(match, count)
            assert calls["apply"] <= most
    assert len(json.loads((tmp_path / "game.json").read_bytes())["checkpoints"]) <= 240


def test_undoing_a_whole_loaded_game_passes_through_every_state(tmp_path):
    match = played(200, "12")
    loaded = reloaded(match, tmp_path)
    for count in reversed(range(200)):
        assert loaded.undo() and loaded.view() == state_after(match, count)
    assert calls["apply"] <= 2 * 200


def test_no_checkpoint_is_packed_until_one_is_needed(tmp_path, monkeypatch):
    states, pack = [], codec.pack
    monkeypatch.setattr(codec, "pack", lambda state: states.append(state) or pack(state))
    match = played(40)
    assert not states
    match.save(tmp_path / "game.json")
    match.save(tmp_path / "game.json")
    assert states == [state_after(match, 16), state_after(match, 32)]


def test_an_earlier_match_takes_its_checkpoints_with_it(tmp_path):
    earlier = reloaded(played(3000).after(400), tmp_path)
    assert earlier.after(390).view() == state_after(earlier, 390) and calls["apply"] <= 44


def test_a_version_1_save_is_replayed_once_and_then_has_checkpoints(tmp_path):
    match = played(1000)
    old = reloaded(match, tmp_path, as_version_1)
    old.play("1")
    assert old.undo() and calls["apply"] == 1  # what was played since loading needs no replay
    assert old.undo() and calls["apply"] == 1 + 1000
    for each in (old, reloaded(old, tmp_path)):
        calls.clear()
        assert each.after(500).view() == state_after(match, 500) and calls["apply"] <= 48


def test_a_roll_in_a_version_1_save_is_refused_without_a_replay(tmp_path):
    match = played(100)
    match.play("roll")
    old = reloaded(match, tmp_path, as_version_1)
    assert not old.undo(old.last_gesture({0})) and not calls


def test_rules_that_can_parse_a_notation_list_no_actions_except_to_verify(tmp_path):
    rules = dataclasses.replace(ADDING, parse=lambda _, notation: notation)
    old = reloaded(played(100), tmp_path, as_version_1, rules)
    assert old.undo() and calls["legal"] == 0
    old.verify()
    assert calls["legal"] == 99


def test_a_parsed_action_that_makes_the_rules_fail_is_called_illegal(tmp_path):
    rules = dataclasses.replace(ADDING, parse=lambda _, notation: notation)
    loaded = reloaded(
        played(99), tmp_path, lambda save: save["log"][49].update(notation="x"), rules
    )
    with pytest.raises(ReplayError, match=r"action 50 \(x\): it is not legal"):
        loaded.after(50)


def packed(data):
    return b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize("index", [0, 3, -1])
@pytest.mark.parametrize(
    "wrong",
    [
        lambda state: codec.pack(Sum(state.total + 1, state.last)),
        lambda state: codec.pack(Sum(state.total, 99)),
        lambda _: codec.pack({"total": "many"}),
        lambda _: "not base 64 \N{SKULL}",
        lambda _: "AAAA",
        lambda _: packed(b"[" * 100_000),
        lambda _: packed(b" " * limits.CHECKPOINT_BYTES + b"{}"),
    ],
    ids=["lasting", "traceless", "other-type", "no-base-64", "no-zlib", "deep", "huge"],
)
def test_a_wrong_checkpoint_is_never_used_and_is_replaced(wrong, index, tmp_path, caplog):
    match = played(120, "12")
    count = [*match._history.checkpoints][index]

    def spoil(save):
        save["checkpoints"][index][1] = wrong(state_after(match, count))

    loaded = reloaded(match, tmp_path, spoil)
    for near in (count, count + 1, count - 1):
        assert loaded.after(near).view() == state_after(match, near)
    assert caplog.text.count("Replaced 1 of the save's checkpoints") == 1
    loaded.save(tmp_path / "mended.json")
    assert (tmp_path / "mended.json").read_bytes() == (tmp_path / "game.json").read_bytes()


def test_checkpoints_outside_the_log_are_dropped(tmp_path):
    strays = [[count, codec.pack(Sum(7))] for count in (-3, 0, 41)]
    match = played(40)
    loaded = reloaded(match, tmp_path, lambda save: save["checkpoints"].extend(strays))
    assert loaded._history.checkpoints == match._history.checkpoints


def test_undo_is_refused_if_the_rules_now_reach_another_state_by_the_same_events(tmp_path):
    def doubling(state, action, chance):
        after, events = apply(state, action, chance)
        return Sum(after.total + after.last, after.last), events

    match = played(300)
    loaded = reloaded(match, tmp_path, rules=dataclasses.replace(ADDING, apply=doubling))
    assert not loaded.undo() and "other rules" in loaded.why_no_undo()
    assert loaded.view() == match.view()
    calls.clear()
    assert not loaded.undo() and not calls  # the failure is remembered
    with pytest.raises(ReplayError, match="position differs"):
        loaded.after(100)
    loaded.play("1")
    assert loaded.undo()


def test_a_part_of_the_log_that_no_longer_replays_costs_only_that_part(tmp_path):
    match = played(300)
    loaded = reloaded(match, tmp_path, lambda save: save["log"][100].update(notation="3"))
    with pytest.raises(ReplayError, match="action 101"):
        loaded.after(101)
    assert loaded.undo() and loaded.after(20).view() == state_after(match, 20)
    assert "action 101" in loaded.why_no_replay()


def test_a_bug_in_the_rules_is_not_taken_for_other_rules(tmp_path):
    def buggy_legal(state):
        return legal(state) if state.total > 5 else {}["oops"]

    loaded = reloaded(played(20), tmp_path, rules=dataclasses.replace(ADDING, legal=buggy_legal))
    with pytest.raises(KeyError, match="oops"):
        loaded.undo()


def test_a_save_encodes_only_what_is_new_even_just_after_loading(tmp_path, monkeypatch):
    loaded, dump = reloaded(played(3000), tmp_path), save_text._dump

    def counting(value):
        calls["bytes"] += len((piece := dump(value)).written)
        return piece

    monkeypatch.setattr(save_text, "_dump", counting)
    for each in (loaded, loaded, loaded.after(2945)):
        calls.clear()
        each.play("1")
        each.save(tmp_path / "game.json")
        entries = len(each.log) % 64  # those after the last full block
        assert 0 < calls["bytes"] < 500 + 90 * entries


def test_saves_stay_true_through_undoing_branching_and_playing_otherwise(tmp_path):
    match, rng = played(120, "12"), Random(2)
    for _ in range(40):
        match.save(tmp_path / "game.json")
        loaded = load(tmp_path / "game.json")
        assert loaded.log == match.log
        assert loaded._history.checkpoints == {
            count: codec.pack(state_after(match, count)) for count in match._history.checkpoints
        }
        match = rng.choice([match, loaded, match.after(rng.randrange(len(match.log) + 1))])
        match.undo(rng.randrange(len(match.log) + 1))
        for action in rng.choices("12", k=rng.randrange(200)):
            match.play(action)
