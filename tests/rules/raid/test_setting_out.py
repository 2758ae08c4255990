import pytest

import game
from game.rules.raid.formation import suggested_formation
from tests.raid_positions import playing, raid, reach

OPEN = """
    . . . . . . . .
    . . . . . . B .
    . . . . . . . .
    . . . . . . . .
    # . . . . . . .
    . R . . . . . .
    . . . . . . . P
"""
CONVOY = "caravel@b2 frigate@c2 galleon@a1 treasure@b1"
PIRATES = "carack@g6 frigate@f6 galleon@h7 caravel@g7"


def notations(match):
    return {str(action) for action in match.legal()}


def formed():
    return playing(raid(OPEN), f"{CONVOY} {PIRATES}")


@pytest.mark.rule("PR-01")
def test_each_side_has_the_four_ships_of_the_rule():
    ships = {(ship.side, ship.kind, ship.range) for ship in formed().view(0).ships}
    assert ships == {
        (0, "frigate", 3), (0, "galleon", 2), (0, "caravel", 1), (0, "treasure", 0),
        (1, "frigate", 3), (1, "galleon", 2), (1, "caravel", 1), (1, "carack", 1),
    }  # fmt: skip


@pytest.mark.rule("PR-02")
def test_the_treasure_fleet_first_puts_any_ship_on_its_start():
    match = raid(OPEN)
    assert match.to_act == 0
    assert notations(match) == {"frigate@b2", "galleon@b2", "caravel@b2", "treasure@b2"}


@pytest.mark.rule("PR-02")
def test_the_others_go_on_any_free_sea_square_touching_the_start():
    match = playing(raid(OPEN), "caravel@b2 frigate@c2")
    squares = ["a1", "b1", "c1", "a2", "b3", "c3"]  # a3 is land
    assert notations(match) == {f"{kind}@{s}" for kind in ("galleon", "treasure") for s in squares}


@pytest.mark.rule("PR-02")
def test_the_pirates_form_up_second():
    match = playing(raid(OPEN), CONVOY)
    assert match.to_act == 1
    assert notations(match) == {"frigate@g6", "galleon@g6", "caravel@g6", "carack@g6"}


@pytest.mark.rule("PR-02")
@pytest.mark.parametrize("board", ["caribbean", "dragons-mouths", "queens-gardens"])
def test_the_suggested_formations_are_legal_and_complete(board):
    match = game.new("raid", board)
    for _ in range(2):
        for place in suggested_formation(match.view(None)):
            match.play(place)
    assert (match.view(None).phase, len(match.view(None).ships)) == ("sailing", 8)


@pytest.mark.rule("PR-03")
def test_the_lead_ships_move_first_and_the_treasure_fleet_before_the_pirates():
    match = formed()
    assert match.to_act == 0
    assert notations(match) == {"b2a2", "b2b3", "b2c3", "b2c1"}
    match.play("b2c3")
    assert match.to_act == 1
    assert {notation[:2] for notation in notations(match)} == {"g6"}


@pytest.mark.rule("PR-03")
def test_sides_alternate_and_one_ship_may_make_every_move():
    match, seats = formed(), []
    for move in ("b2c3", "g6g5", "c3d3", "g5h5", "d3d2", "h5h4"):
        seats.append(match.to_act)
        match.play(move)
    assert seats == [0, 1, 0, 1, 0, 1]


@pytest.mark.rule("PR-04")
def test_a_ship_in_harbour_may_sail_only_to_her_start_and_is_then_free():
    match = playing(formed(), "b2c3 g6g5")
    assert reach(match, "c2") == reach(match, "a1") == reach(match, "b1") == {"b2"}
    playing(match, "c2b2 g5h5")
    assert reach(match, "b2") == {"a2", "b3", "c2", "c1"}
    assert reach(match, "a1") == set()


@pytest.mark.rule("PR-04")
def test_a_ship_in_harbour_may_fire_only_on_her_start():
    match = playing(formed(), "b2a2 g6f5 a2b3 f5e4 b3b4 e4d3")
    assert reach(match, "c2") == {"b2"}  # the carack is alongside on d3
    playing(match, "b4b5 d3c3 b5b6 c3b2")
    assert reach(match, "c2") == reach(match, "a1") == {"b2"}
    assert reach(match, "b1") == set()  # the Treasure Ship has no guns
    playing(match, "c2b2 f6g6")
    assert "c3" in reach(match, "b2")


@pytest.mark.rule("PR-04")
def test_a_ship_in_harbour_blocks_a_line_and_can_be_taken():
    match = playing(raid(OPEN), f"{CONVOY} frigate@g6 carack@f6 galleon@h7 caravel@g7")
    playing(match, "b2b3 g6f5 b3b2 f5e4 b2a2 e4e3 a2b3 e3e2 b3b2")
    assert "c2" in reach(match, "e2")
    assert "b2" not in reach(match, "e2")
    match.play("e2c2")
    assert [ship.kind for ship in match.view(None).fleet(0)].count("frigate") == 0
