import pytest

import game
from game.api import maps
from tests.raid_positions import playing, raid

ROOMY = ". . . . . . .\n. R . . . B .\n. . . P . . ."


@pytest.mark.parametrize(
    ("text", "properties", "cause"),
    [
        (ROOMY.replace("P", "."), {}, 'one visible object of class "port", and has 0'),
        (ROOMY.replace("B", "."), {}, 'class "start" with side "pirates"'),
        (ROOMY.replace("B", "R"), {}, "a second start for the Treasure Fleet"),
        (
            ". . . . . . . # .\n. R . . . B . # P\n. . . . . . . # .",
            {},
            "no ship can sail from here",
        ),
        (". . . . . . .\n. . . . . B .\nR . . P . . .", {}, "a1: no room for a formation"),
        (". . . . .\n. R B . P\n. . . . .", {}, "beside the other start"),
        (". . . . . . .\n. R P . . B .\n. . . . . . .", {}, "it touches the port"),
        (ROOMY, {"port guns": 1}, 'did you mean "port_guns"'),
        (ROOMY, {"port_guns": 2}, "under the port's guns"),
        (ROOMY, {"port_guns": "two"}, 'port_guns is "two"'),
        ("F . c . P", {}, "one Treasure Ship, and this has 0"),
        ("T . t . P", {}, "pirates cannot have a Treasure Ship"),
        ("T . c # P", {}, "Treasure Ship on a1 cannot sail there"),
        ("T . c . P", {"to_act": "pirats"}, 'did you mean "pirates"'),
    ],
)
def test_an_unplayable_board_is_refused_with_its_cause(text, properties, cause):
    with pytest.raises(game.FileError) as refusal:
        raid(text, **properties)
    assert cause in str(refusal.value)


@pytest.mark.rule("PR-02", "PR-10")
def test_pirates_do_not_form_up_under_the_ports_guns():
    match = playing(
        raid(ROOMY, port_guns=1), "frigate@b2 galleon@c2 caravel@a1 treasure@a2 carack@f2"
    )
    assert {str(place.square) for place in match.legal()} == {"e3", "f3", "g3", "g2", "g1", "f1"}


def test_a_scenario_skips_the_set_up_and_needs_no_room_at_its_starts():
    match = raid("R T . c . P B", to_act="pirates")
    assert match.to_act == 1
    assert {str(move) for move in match.legal()} == {"d1c1", "d1e1"}


def test_the_default_board_is_the_caribbean_with_its_three_places():
    board = game.new("raid").board
    places = {
        (f.name, f.kind, f.properties.get("side")) for f in board.features if f.kind != "label"
    }
    assert places == {
        ("Mosquito Gulf", "start", "treasure"),
        ("Isle of Pines", "start", "pirates"),
        ("Porto Rico", "port", None),
    }
    assert board.grid.width <= 12 and board.grid.height <= 10


def test_three_boards_ship_and_all_their_pictures_with_them():
    boards = [game.new("raid", stem).board for stem in maps.shipped("raid")]
    assert len({board.rows for board in boards}) == 3
    assert {piece.picture for board in boards for piece in board.scenery} == {"raid/scenery.png"}
