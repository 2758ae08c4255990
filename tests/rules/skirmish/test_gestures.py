import game
from tests.skirmish_positions import Game, ship


def test_a_move_in_a_steady_wind_is_undone_whole():
    position = Game(ship(0, "d8", speed="SSS"), steady_wind=True)
    assert position.last_gesture("move d8", "sail d8 e8", "hold e8", "sail e8 f8") == 4


def test_a_rolled_leg_is_undone_alone():
    position = Game(ship(0, "d8")).do("move d8", 4)
    assert position.last_gesture("sail d8 e8") == 1


def test_finishing_a_ship_is_undone_alone():
    position = Game(ship(0, "d8", speed="SS"), steady_wind=True)
    assert position.last_gesture("move d8", "sail d8 e8", "done e8") == 1


def test_ending_a_turn_is_undone_alone_only_if_a_ship_could_still_move():
    early = Game(ship(0, "d8"), ship(0, "d4"), steady_wind=True)
    assert early.last_gesture("move d8", "sail d8 e8", "end") == 1
    forced = Game(ship(0, "d8"), steady_wind=True)
    assert forced.last_gesture("move d8", "sail d8 e8", "end") == 3


def test_the_choice_of_a_mast_begins_no_gesture():
    position = Game(ship(0, "d8", guns="3S"), ship(1, "e8", guns="3S 2S 4L"))
    position.do("fire d8 e8", 6)
    assert position.last_gesture("lose e8 2") == 0


def test_undo_never_stops_inside_the_muster():
    match = game.new("skirmish", rules="full", seed=1)
    for notation in ("buy spite", "hire spite captain", "ready"):
        match.play(notation)
        assert match.last_gesture({0}) == 0
