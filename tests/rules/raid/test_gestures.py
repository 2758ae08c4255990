import game
from game.rules.raid.actions import Pass
from game.rules.raid.formation import suggested_formation
from tests.raid_positions import playing, raid


def test_a_formation_is_undone_whole():
    match = game.new("raid", seed=1)
    for placed, place in enumerate(suggested_formation(match.view()), 1):
        match.play(place)
        assert match.last_gesture({0}) == placed
    assert placed == 4


def test_undo_goes_back_to_the_seats_own_last_move():
    match = playing(raid("T...P \n ..... \n ....k"), "a3b3 e1d1")
    assert [match.last_gesture(seats) for seats in ({0}, {1}, {0, 1})] == [2, 1, 1]


def test_a_forced_pass_is_undone_with_the_move_before_it():
    match = playing(raid("T...P \n ##### \n ####k"), "a3b3")
    assert match.legal() == [Pass()]
    match.play("pass")
    assert (match.last_gesture({0, 1}), match.last_gesture({1})) == (2, 0)
