from collections import Counter

import pytest

from game.core.chance import odds
from game.core.grid import Square
from game.rules.naval import routes
from game.rules.naval.actions import parse
from game.rules.skirmish import RULES
from tests.skirmish_positions import Game, full, ship


@pytest.mark.rule("SM-02")
@pytest.mark.parametrize(("die", "faces"), [("S", [1, 2, 2, 3, 3, 4]), ("L", [2, 3, 4, 4, 5, 6])])
def test_the_faces_of_the_movement_dice(die, faces):
    state = Game(ship(0, "e4", speed=die)).state
    rolls = odds(lambda luck: RULES.apply(state, parse("move e4"), luck)[0].turn.order.roll)
    assert {face: share * 6 for face, share in rolls.items()} == Counter(faces)


@pytest.mark.rule("SM-05")
def test_a_ship_sails_any_of_eight_ways_up_to_the_roll():
    game = Game(ship(0, "d6")).do("move d6", 2)
    assert " ".join(sorted(game.reach())) == "b4 b6 b8 c5 c6 c7 d4 d5 d7 d8 e5 e6 e7 f4 f6 f8"
    assert "2 squares at most" in game.why_not("sail d6 d9")
    assert "straight line" in game.why_not("sail d6 e8")


@pytest.mark.rule("SM-05")
def test_a_ship_moves_once_for_each_die_in_order_and_may_turn_between():
    game = Game(ship(0, "d3", speed="SL")).do("move d3", 1).do("sail d3 d4", 6)
    assert "j4" in game.reach() and "k4" not in game.reach()
    game.do("sail d4 j4")
    assert game.legal() == ["end"] and "no more this turn" in game.why_not("move j4")


@pytest.mark.rule("SM-05")
def test_a_ship_may_let_a_die_go_or_stay_where_she_is():
    game = Game(ship(0, "d3", speed="SL")).do("move d3", 1).do("hold d3", 5)
    assert "i3" in game.reach() and not game.can("hold d3")
    assert game.do("done d3").at("d3")


@pytest.mark.rule("SM-05")
def test_never_through_a_ship_or_land():
    game = Game(ship(0, "d4"), ship(0, "f4"), ship(1, "d6"), terrain={"b4": "#"}).do("move d4", 4)
    assert {"e4", "d5", "c4"} <= game.reach()
    assert not {"f4", "g4", "d6", "d7", "b4", "a4"} & game.reach()
    assert game.why_not("sail d4 g4") == "Ship f4 is in the way."


@pytest.mark.rule("SM-06")
def test_a_beach_docks_a_ship_and_ends_her_move():
    game = Game(ship(0, "e5", speed="SS")).do("move e5", 4)
    assert "g5" in game.reach() and "h5" not in game.reach()
    assert game.do("sail e5 g5").legal() == ["end"]


@pytest.mark.rule("SM-06")
def test_other_players_homes_are_closed_but_unused_ones_are_not():
    game = Game(ship(0, "m9"), ship(0, "m3"), ship(1, "e9")).do("move m9", 2)
    assert not {"m10", "n10"} & game.reach()
    assert "closed" in game.why_not("sail m9 m10")
    assert "m2" in game.do("done m9").do("move m3", 1).reach()


@pytest.mark.rule("SM-06")
def test_the_island_a_ship_has_left_is_closed_for_that_turn_alone():
    game = Game(ship(0, "b2", speed="SS")).do("move b2", 1)
    assert game.reach() == {"a3", "b3", "c3"}
    game.do("sail b2 b3", 1)
    assert "just left" in game.why_not("sail b3 b2")
    assert "b2" in game.do("done b3").round().do("move b3", 1).reach()


@pytest.mark.rule("SM-07")
def test_one_ship_finishes_before_the_next_starts():
    game = Game(ship(0, "d4"), ship(0, "d8")).do("move d4", 2)
    assert game.why_not("move d8") == game.why_not("end") == "Ship d4 must finish first."
    assert game.do("sail d4 e4").can("move d8")


@pytest.mark.rule("SM-27")
@pytest.mark.parametrize(("die", "farthest"), [("S", "d"), ("L", "f")])
def test_a_steady_wind_needs_no_dice(die, farthest):
    game = Game(ship(0, "a4", speed=die), steady_wind=True).do("move a4")
    assert max(square[0] for square in game.reach()) == farthest


@pytest.mark.rule("SM-26")
@pytest.mark.parametrize(("roll", "left"), [(1, 1), (2, 2), (3, 3), (6, 3)])
def test_a_reef_fells_as_many_masts_as_the_roll_is_short_of_her_size(roll, left):
    game = full(ship(0, "c4", "3S 3S 3S"), terrain={"e4": "^"}).do("move c4", 4)
    assert "f4" not in game.reach()
    assert game.do("sail c4 e4", roll).at("e4").masts == left


@pytest.mark.rule("SM-26")
def test_a_reef_can_dismast_her_which_ends_her_move_but_never_sinks_her():
    wreck = ship(0, "c4", "3S 3S 3S 3S", "SS", masts=1)
    game = full(wreck, ship(0, "a8"), terrain={"e4": "^"}).do("move c4", 4).do("sail c4 e4", 1)
    assert game.at("e4").derelict and not game.reach()


@pytest.mark.rule("SM-26")
def test_sargasso_tangles_her_until_a_roll_and_her_masts_beat_six():
    game = full(ship(0, "c4", "3S 3S 3S", "SS", crew="captain"), ship(1, "h4"), terrain={"e4": "~"})
    game.do("move c4", 2).do("sail c4 e4", 2).do("done e4").round()
    assert "tangled" in game.why_not("move e4")
    assert game.do("free e4", 3).at("e4").tangled
    game.round().do("free e4", 4)
    assert not game.at("e4").tangled and game.legal() == ["end"]


@pytest.mark.rule("SM-26")
def test_a_roll_of_her_size_carries_her_through_sargasso_to_her_next_die():
    game = full(ship(0, "c4", "3S 3S 3S", "SS"), terrain={"e4": "~"}).do("move c4", 2)
    assert "g4" in game.do("sail c4 e4", 3, 2).reach()


@pytest.mark.rule("SM-26")
def test_fog_ends_her_move_and_she_sails_out_through_it_later():
    game = full(ship(0, "c4", speed="SS"), terrain={"d4": "%", "e4": "%", "g4": "%"})
    assert game.do("move c4", 4).do("sail c4 d4").legal() == ["end"]
    along = {square for square in game.round().do("move d4", 4).reach() if square[1] == "4"}
    assert along == {"a4", "b4", "c4", "e4", "f4", "g4"}


@pytest.mark.rule("SM-16")
def test_a_pilot_sails_over_reefs_and_sargasso():
    game = full(ship(0, "c4", ability="pilot"), terrain={"d4": "^", "e4": "~"}).do("move c4", 3)
    assert "f4" in game.reach() and game.do("sail c4 e4").at("e4").masts == 2


@pytest.mark.rule("SM-16")
@pytest.mark.parametrize(
    ("fitted", "reach"),
    [
        ({"ability": "outrunner"}, 3),
        ({"ability": "outrunner", "coins": (1,)}, 2),
        ({"ability": "homing"}, 2),
        ({"ability": "homing", "coins": (1,)}, 3),
        ({"has": "silk-topsails"}, 3),
        ({"has": "weeping-idol"}, 1),
    ],
)
def test_what_changes_a_movement_roll_of_two(fitted, reach):
    assert full(ship(0, "e4", **fitted)).do("move e4", 2).state.turn.order.roll == reach


@pytest.mark.rule("SM-16")
@pytest.mark.rule("SM-18")
@pytest.mark.parametrize("crew", ["helmsman", "helmsman helmsman", "helmsman bosun-pell"])
def test_any_number_of_helmsmen_give_one_more_short_die(crew):
    game = full(ship(0, "a4", speed="L", crew=crew)).do("move a4", 6).do("sail a4 g4", 1)
    assert game.do("sail g4 h4").legal() == ["end"]


@pytest.mark.rule("SM-20")
def test_an_oarsman_fills_no_space_and_rows_a_derelict_by_one_short_die():
    game = full(ship(0, "e4", speed="LL", crew="oarsman", masts=0))
    assert game.at("e4").room == 3
    assert game.go("e4", "f4", roll=1).legal() == ["end"]


def test_the_chance_of_reaching_a_square_is_that_of_the_dice():
    game = Game(ship(0, "a4", speed="L"))
    reach = routes.prospects(game.state, game.at("a4"))
    sixths = [round(reach.get(Square.named(f"{file}4"), 0) * 6, 6) for file in "bcdefgh"]
    assert sixths == [6, 6, 5, 4, 2, 1, 0]


def test_a_course_goes_round_a_reef_and_docks_nowhere_else():
    game = Game(ship(0, "d6", "3S 3S 3S"), terrain={"e6": "^", "e7": "^", "e5": "^"})
    way = routes.track(game.state, game.at("d6"), (Square.named("l6"),))
    kinds = {game.state.waters.board.terrain(square).name for square in way}
    assert kinds == {"SEA"} and str(way[-1]) == "l6"


@pytest.mark.rule("SM-16")
def test_a_die_always_gives_one_square():
    assert full(ship(0, "e4", has="weeping-idol")).do("move e4", 1).can("sail e4 f4")
