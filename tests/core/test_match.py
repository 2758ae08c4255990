import pytest

import game
from game.core.match import Match
from tests.boards import playing, raid
from tests.conformance.subjects import CUTPURSE
from tests.conformance.toy import Drew, Saw


def cutpurse():
    return Match.begin(CUTPURSE.rules, CUTPURSE.board, CUTPURSE.options, seed=5)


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


def test_the_list_of_actions_is_the_callers_to_spoil():
    match = raid("T . . P . . c")
    match.legal().clear()
    assert len(match.legal()) == 1


def test_there_is_no_view_for_a_seat_that_does_not_exist():
    with pytest.raises(ValueError, match="no seat 2"):
        raid("T P f").view(2)
