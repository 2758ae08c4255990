import numpy
import pytest

import game
from game.core.match import Match
from tests.conformance.subjects import CUTPURSE
from tests.conformance.toy import Drew, Saw
from tests.core.test_saves import edited
from tests.raid_positions import playing, raid


def cutpurse():
    return CUTPURSE.begin(seed=5)


def test_play_returns_public_events_and_each_seat_is_told_its_own():
    match = cutpurse()
    assert match.play("draw") == [Drew(0)]
    assert match.events(0) == [Drew(0), Saw(match.view(0).cards[0], audience=(0,))]
    assert match.events(1) == match.events(None) == [Drew(0)]
    assert match.events(0, since=1) == match.events(0)[1:]


def test_a_defender_decides_out_of_turn():
    match = playing(cutpurse(), "draw challenge0")
    assert (match.to_act, match.legal()) == (0, ["pay", "show"])
    assert playing(match, "pay").to_act == 2


def test_undoing_several_actions_is_all_or_nothing():
    match = playing(cutpurse(), "draw challenge0 pay")
    assert not match.undo(3)
    assert "Chance" in match.why_no_undo(3)
    assert len(match.log) == 3
    assert match.undo(2)
    assert match.to_act == 1


def test_a_revealed_secret_cannot_be_taken_back():
    match = playing(cutpurse(), "draw challenge0 show")
    assert not match.undo()
    assert "secret" in match.why_no_undo()


def test_undo_goes_from_the_end_back_to_the_start_and_no_further():
    match = playing(raid("T P f"), "a1b1")
    assert match.undo()
    assert (match.result, match.events(0), match.undo()) == (None, [], False)


def test_undo_still_works_after_a_load(tmp_path):
    match = playing(raid("T . . P . . c"), "a1b1")
    before = match.view(0)
    playing(match, "g1f1").save(tmp_path / "game.json")
    loaded = game.load(tmp_path / "game.json")
    assert loaded.undo()
    assert loaded.view(0) == before


@pytest.mark.parametrize("action", [None, 3, "", ("a1", "b1"), "a1c1"])
def test_anything_not_legal_is_an_illegal_action(action):
    with pytest.raises(game.IllegalAction):
        raid("T . . P . . c").play(action)


def test_nothing_can_be_played_after_the_end():
    with pytest.raises(game.IllegalAction, match="over"):
        playing(raid("T P f"), "a1b1").play("c1b1")


def test_changing_the_list_of_legal_actions_does_not_change_the_match():
    match = raid("T . . P . . c")
    match.legal().clear()
    assert len(match.legal()) == 1


@pytest.mark.parametrize("method", ["view", "events"])
@pytest.mark.parametrize("seat", [2, -1, 1.0, "0", [0]])
def test_a_seat_that_does_not_exist_is_a_value_error(method, seat):
    with pytest.raises(ValueError, match="seat"):
        getattr(raid("T P f"), method)(seat)


@pytest.mark.parametrize(
    "call",
    [Match.after, Match.undo, Match.why_no_undo, lambda match, since: match.events(0, since)],
    ids=["after", "undo", "why_no_undo", "events"],
)
@pytest.mark.parametrize("number", [-1, -5, 0.5, 1.0, "1", None])
def test_a_negative_or_unwhole_count_is_a_value_error_and_changes_nothing(call, number):
    match = playing(raid("T . . P . . c"), "a1b1 g1f1")
    with pytest.raises(ValueError, match=f"must be .*, not {number!r}"):
        call(match, number)
    assert len(match.log) == 2


def test_counts_and_seats_may_be_numpy_integers():
    match, one = playing(raid("T . . P . . c"), "a1b1 g1f1"), numpy.uint8(1)
    earlier = match.after(one)
    assert match.undo(one) and match.view(one) == earlier.view(1)


def test_a_count_past_the_end_gives_the_present_in_a_separate_match():
    match = playing(raid("T . . P . . c"), "a1b1 g1f1")
    later = match.after(10**30)
    assert (later.log, later.view(0)) == (match.log, match.view(0))
    assert later.undo() and len(match.log) == 2
    assert (match.events(0, since=99), match.undo(3), match.undo(0)) == ([], False, False)


def test_a_log_that_does_not_replay_raises_the_public_error(tmp_path):
    match = game.load(edited(tmp_path, lambda save: save["log"][20].update(notation="a1a9")))
    with pytest.raises(game.ReplayError, match=r"action 21 \(a1a9\): it is not legal"):
        match.after(30)
