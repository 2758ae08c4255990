import pytest

from tests.raid_positions import playing, raid

SHUFFLE = """
    c . . . . .
    . . . . . .
    T . . . . P
"""


@pytest.mark.rule("PR-07")
def test_the_treasure_fleet_wins_on_reaching_port_even_under_fire():
    match = playing(raid("T P f"), "a1b1")
    assert (match.result.winners, match.result.scores) == ((0,), (1, 0))
    assert (match.to_act, match.legal()) == (None, [])


@pytest.mark.rule("PR-07")
def test_the_pirates_win_by_taking_the_treasure_ship_whatever_guards_her():
    match = playing(raid("F T . g P", to_act="pirates"), "d1b1")
    assert match.result.winners == (1,)


@pytest.mark.rule("PR-07")
def test_any_ship_may_stand_on_the_port():
    assert playing(raid("T . C P . . c"), "c1d1").result is None
    assert playing(raid("T . . P c", to_act="pirates"), "e1d1").result is None


@pytest.mark.rule("PR-07")
def test_pirates_with_no_ship_have_lost():
    assert playing(raid("T C c . P"), "b1c1").result.winners == (0,)


@pytest.mark.rule("PR-07", "PR-09")
@pytest.mark.parametrize(("options", "winners"), [({}, ()), ({"blockade_wins": True}, (1,))])
def test_the_third_occurrence_of_a_position_ends_the_game(options, winners):
    match = playing(raid(SHUFFLE, options), "a1b1 a3b3 b1a1 b3a3 a1b1 a3b3 b1a1")
    assert match.result is None
    match.play("b3a3")
    assert match.result.winners == winners


@pytest.mark.rule("PR-09")
def test_a_position_with_the_other_side_to_move_is_another_position():
    # The Treasure Ship sails a triangle, so the ships are as they began on plies 5 and 9.
    match = playing(raid("c . . . .\n# # # # #\n. . . . .\nT . . . P"), "a1b1 a4b4 b1a2 b4a4 a2a1")
    playing(match, "a4b4 a1b1 b4a4 b1a1")
    assert match.result is None


@pytest.mark.rule("PR-09")
def test_a_position_with_another_harbour_status_is_another_position():
    match = raid(". . . . . B .\n. R . . . . .\n. . . P . . .")
    playing(match, "frigate@b2 galleon@a2 caravel@a1 treasure@a3")
    playing(match, "frigate@f3 galleon@g3 caravel@g2 carack@f2 b2c1 f3e3")
    out_and_back = "a2b2 e3e2 b2a2 e2e3"
    assert playing(match, f"{out_and_back} {out_and_back}").result is None
    assert playing(match, "a2b2").result.winners == ()


def idle(plies, special=None):
    """Sail both sides along their own long canals, so that no position repeats."""
    match = raid(
        "\n".join(["C" + "." * 59, "#" * 60, "c" + "." * 59, "#" * 60, "..TP" + "." * 52 + "Gk.."])
    )
    for ply in range(1, plies + 1):
        onward = (m for m in match.legal() if m.origin.y in (2, 4) and m.to.x > m.origin.x)
        match.play((special or {}).get(ply) or next(onward))
    return match


@pytest.mark.rule("PR-09")
def test_eighty_idle_plies_are_a_stand_off():
    assert idle(79).result is None
    assert idle(80).result.winners == ()


@pytest.mark.rule("PR-09")
def test_taking_a_ship_starts_the_count_again():
    assert idle(90, {11: "be1bf1"}).result is None
    assert idle(91, {11: "be1bf1"}).result.winners == ()


@pytest.mark.rule("PR-09")
def test_regaining_lost_ground_does_not_start_the_count_again():
    assert idle(80, {11: "c1b1", 13: "b1c1"}).result.winners == ()


def pirates_first(plies, last):
    """Play as `idle` does, with the Treasure Ship two moves from port round a headland."""
    rows = [
        "C" + "." * 59,
        "#" * 60,
        "c" + "." * 59,
        "#" * 60,
        "...." + "#" * 56,
        ".T#P" + "#" * 56,
    ]
    match = raid("\n".join(rows), to_act="pirates")
    for ply in range(1, plies + 1):
        onward = (m for m in match.legal() if m.origin.y in (3, 5) and m.to.x > m.origin.x)
        match.play(last.get(ply) or next(onward))
    return match


@pytest.mark.rule("PR-09")
def test_coming_nearer_than_ever_starts_the_count_again():
    assert pirates_first(89, {10: "b1c2"}).result is None
    assert pirates_first(90, {10: "b1c2"}).result.winners == ()


@pytest.mark.rule("PR-09")
def test_a_win_on_the_eightieth_ply_stands():
    assert pirates_first(90, {10: "b1c2", 90: "c2d1"}).result.winners == (0,)
