import pytest

import game
from tests.raid_positions import playing, raid, reach


@pytest.mark.rule("PR-05")
def test_a_ship_sails_one_square_in_eight_directions():
    match = raid("""
        c . . . P
        . . . . .
        . . T . .
        . . . . .
        . . . . .
    """)
    assert reach(match, "c3") == {"b2", "b3", "b4", "c2", "c4", "d2", "d3", "d4"}


@pytest.mark.rule("PR-05")
def test_a_ship_sails_only_onto_empty_sea_but_slips_between_land():
    match = raid("""
        # . . P
        C # . .
        T . . c
    """)
    assert reach(match, "a2") == {"b3", "b1"}


@pytest.mark.rule("PR-06")
@pytest.mark.parametrize(("ship", "guns"), [("F", 3), ("G", 2), ("C", 1), ("K", 1), ("T", 0)])
@pytest.mark.parametrize("distance", [1, 2, 3, 4])
def test_a_ship_fires_along_all_eight_lines_as_far_as_her_range(ship, guns, distance):
    rows = [["."] * 9 for _ in range(9)]
    rows[0][1], rows[0][3], rows[4][4] = "P", "." if ship == "T" else "T", ship
    enemies = set()
    for east in (-distance, 0, distance):
        for north in (-distance, 0, distance):
            if east or north:
                rows[4 - north][4 + east] = "c"
                enemies.add(f"{'abcdefghi'[4 + east]}{5 + north}")
    match = raid("\n".join(map("".join, rows)))
    assert reach(match, "e5") & enemies == (enemies if distance <= guns else set())


@pytest.mark.rule("PR-06")
def test_land_and_ships_block_a_shot_and_it_never_bends():
    match = raid("""
        c . . c P
        . . . . .
        # C c . .
        F . g k T
    """)
    assert reach(match, "a1") == {"b1", "c1"}


@pytest.mark.rule("PR-06")
def test_a_ship_takes_her_one_victims_square_and_need_not_fire():
    match = raid("F . g k P\nT . . . .")
    assert "b2" in reach(match, "a2")
    match.play("a2c2")
    ships = {str(ship.square): ship.kind for ship in match.view(None).ships}
    assert ships == {"c2": "frigate", "d2": "carack", "a1": "treasure"}
    assert match.to_act == 1


@pytest.mark.rule("PR-08")
def test_a_side_with_no_move_passes_and_no_other_may():
    match = raid("c # . .\n# # T P", to_act="pirates")
    assert [str(action) for action in match.legal()] == ["pass"]
    match.play("pass")
    assert match.to_act == 0
    with pytest.raises(game.IllegalAction, match="only when it has no move"):
        match.play("pass")


GUARDED = """
    . . . . . .
    . . f . . .
    . . . . . P
    . . . . C .
    T . . . . .
"""


@pytest.mark.rule("PR-10")
@pytest.mark.parametrize(
    ("properties", "options", "shut"),
    [
        ({"port_guns": 2}, {}, {"d3", "d4", "d5"}),
        ({"port_guns": 1}, {}, set()),
        ({}, {}, set()),
        ({"port_guns": 2}, {"port_guns": False}, set()),
    ],
)
def test_a_pirate_may_not_sail_under_the_ports_guns(properties, options, shut):
    match = raid(GUARDED, options, to_act="pirates", **properties)
    around = {"b3", "b4", "b5", "c3", "c5", "d3", "d4", "d5"}
    assert reach(match, "c4") == around - shut | {"e2"}


@pytest.mark.rule("PR-10")
def test_once_under_the_guns_a_ship_may_only_fire_or_sail_farther_off():
    match = playing(raid(GUARDED, to_act="pirates", port_guns=2), "c4e2 a1a2")
    assert reach(match, "e2") == {"d1", "d2", "d3", "e1", "f1"}
    playing(match, "e2d2 a2a1")
    assert reach(match, "d2") == {"c1", "c2", "c3"}
    inside = raid("T . c C P", to_act="pirates", port_guns=2)
    assert reach(inside, "c1") == {"b1", "d1"}


@pytest.mark.rule("PR-10")
def test_the_guns_reach_is_counted_round_land_and_spares_the_convoy():
    text = "c . # P\n. . # .\n. . . T"
    assert reach(raid(text, to_act="pirates", port_guns=2), "a3") == {"a2", "b2", "b3"}
    assert reach(raid(text, port_guns=2), "d1") == {"c1", "d2"}


def test_a_wrapped_board_joins_east_to_west():
    match = raid("T . . . P\nF # . c .", wrap=True)
    assert reach(match, "a1") == {"b2", "e2", "e1", "d1"}


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("b1b2", "no ship on b1"),
        ("a4b4", "not their turn"),
        ("a1a2", "over land"),
        ("a1b2", "own Caravel"),
        ("a1a9", "off the chart"),
        ("b2d2", "one square at a time"),
        ("a1a4", "Land blocks"),
        ("a1d4", "Another ship blocks"),
        ("a1c2", "straight line"),
        ("b2d4", "Out of range"),
        ("e1d1", "no guns"),
        ("frigate@b1", "already formed up"),
        ("hello", "like f4h6"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(notation, reason):
    match = raid("""
        c . . c P
        . . . . .
        # C c . .
        F . g k T
    """)
    before = match.view(0)
    with pytest.raises(game.IllegalAction, match=reason):
        match.play(notation)
    assert (match.view(0), match.events(0)) == (before, [])
