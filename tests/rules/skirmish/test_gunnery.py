from fractions import Fraction

import pytest
from msgspec.structs import replace

from game import api
from game.core.chance import odds
from game.rules.naval import gunnery
from game.rules.naval.actions import parse
from game.rules.naval.cards import Flag
from game.rules.skirmish import RULES
from tests.skirmish_positions import Game, board_from_text, feature, full, ship

STURDY = "3S 3S 3S 3S 3S"


def least_hit(game, shot="fire d4 f4"):
    """Return the lowest roll with which that one gun fells a mast."""
    whole = game.at("f4").masts
    rolls = range(1, 7)
    state, hits = game.state, []
    for roll in rolls:
        game.state = state
        hits += [roll] * (game.do(shot, roll).at("f4").masts < whole)
    return min(hits)


@pytest.mark.rule("SM-02")
@pytest.mark.parametrize(("gun", "reach"), [("3S", 3), ("3L", 5)])
def test_how_far_guns_reach(gun, reach):
    for far in range(1, 8):
        target = f"{'abcdefgh'[far]}4"
        assert Game(ship(0, "a4", gun), ship(1, target)).can(f"fire a4 {target}") == (far <= reach)


@pytest.mark.rule("SM-07")
def test_shots_run_along_the_eight_lines_only():
    game = Game(ship(0, "d6", "3S"), *(ship(1, at) for at in ("d8", "f4", "b6", "e8", "b5")))
    assert sorted(game.legal("fire")) == ["fire d6 b6", "fire d6 d8", "fire d6 f4"]
    assert "straight or diagonally" in game.why_not("fire d6 e8")


@pytest.mark.rule("SM-07")
def test_each_gun_fires_once_at_a_target_of_its_own():
    game = Game(ship(0, "d4", "3S 4S"), ship(1, "f4"), ship(1, "d6")).do("fire d4 f4 2", 5)
    assert sorted(game.legal("fire")) == ["fire d4 d6", "fire d4 f4"]
    game.do("fire d4 d6", 4)
    assert (game.at("f4").masts, game.at("d6").masts, game.legal()) == (1, 1, ["end"])


@pytest.mark.rule("SM-07")
def test_a_ship_fires_after_moving_and_cannot_move_after_firing():
    game = Game(ship(0, "a4", speed="SS"), ship(1, "f4")).do("move a4", 3).do("sail a4 d4", 4)
    game.do("fire d4 f4 1", 1)
    assert not game.reach() and "finished moving" in game.why_not("sail d4 e4")


@pytest.mark.rule("SM-07")
@pytest.mark.rule("SM-08")
def test_in_the_quick_start_a_docked_ship_neither_fires_nor_is_fired_on():
    assert "while docked" in Game(ship(0, "g5"), ship(1, "e5")).why_not("fire g5 e5")
    assert "safe while docked" in Game(ship(0, "e5"), ship(1, "g5")).why_not("fire e5 g5")


@pytest.mark.rule("SM-08")
@pytest.mark.rule("SM-26")
@pytest.mark.parametrize(
    ("between", "cause"),
    [("#", "Land"), (":", "A beach"), ("%", "Fog"), (0, "Ship e4"), (1, "Ship e4")],
)
def test_what_blocks_a_shot(between, cause):
    ships, terrain = ([ship(between, "e4")], {}) if between in (0, 1) else ([], {"e4": between})
    game = Game(ship(0, "d4"), ship(1, "f4"), *ships, terrain=terrain)
    assert game.why_not("fire d4 f4") == f"{cause} is in the line of fire."


@pytest.mark.rule("SM-26")
def test_a_ship_in_fog_neither_fires_nor_is_fired_on_but_reefs_block_nothing():
    ships = ship(0, "d4"), ship(1, "f4")
    assert "hidden in fog" in full(*ships, terrain={"f4": "%"}).why_not("fire d4 f4")
    assert "inside fog" in full(*ships, terrain={"d4": "%"}).why_not("fire d4 f4")
    assert full(*ships, terrain={"e4": "^"}).can("fire d4 f4")


@pytest.mark.rule("SM-08")
@pytest.mark.parametrize("rank", [2, 3, 4, 5])
def test_a_hit_needs_a_roll_above_the_guns_number(rank):
    assert least_hit(Game(ship(0, "d4", f"{rank}S"), ship(1, "f4"))) == rank + 1


@pytest.mark.rule("SM-09")
def test_the_owner_picks_the_mast_and_never_the_movement_mast():
    game = Game(ship(0, "d4", "3S"), ship(1, "f4", "5S 2L 4S")).do("fire d4 f4", 6)
    assert (game.to_act, sorted(game.legal())) == (1, ["lose f4 2", "lose f4 3"])
    assert game.legal()[0] == "lose f4 3", "the default is the poorer gun"
    game.do("lose f4 2")
    assert game.to_act == 0
    assert game.do("end").legal("fire f4 d4 ") == ["fire f4 d4 3", "fire f4 d4 1"]


@pytest.mark.rule("SM-09")
def test_the_movement_mast_falls_last():
    game = Game(ship(0, "d4"), ship(1, "f4", "5S 2L 4S")).do("fire d4 f4", 6, 6)
    assert (game.at("f4").standing, game.to_act) == ((0,), 0)


@pytest.mark.rule("SM-10")
def test_a_derelict_stays_but_cannot_move_or_fire():
    game = Game(ship(0, "d4"), ship(1, "f4"), ship(1, "a8")).do("fire d4 f4", 6, 6).do("end")
    assert game.at("f4").derelict and not [action for action in game.legal() if "f4" in action]
    assert "derelict" in game.why_not("move f4")


@pytest.mark.rule("SM-10")
def test_one_more_hit_sinks_her_and_the_sinker_draws_what_fits_blind():
    victim = ship(1, "f4", masts=0, coins=(2, 4, 6))
    game = Game(ship(0, "d4", hold=3, coins=(1,)), victim, ship(1, "d6"))
    game.do("fire d4 f4", 4, 6, 2)
    assert (game.at("f4"), game.at("d4").coins, game.state.lost) == (None, (1, 2, 6), (4,))
    assert game.can("fire d4 d6"), "the gun that was not needed is still loaded"


@pytest.mark.rule("SM-15")
def test_with_no_captain_she_moves_or_fires():
    game = full(ship(0, "d4"), ship(1, "f4"))
    assert game.can("fire d4 f4")
    assert "no captain" in game.do("move d4", 1).why_not("fire d4 f4")
    assert full(ship(0, "d4"), ship(1, "f4")).do("fire d4 f4", 1, 1).legal() == ["end"]


@pytest.mark.rule("SM-15")
@pytest.mark.rule("SM-18")
@pytest.mark.parametrize(("crew", "free"), [("captain", False), ("", True)])
def test_a_captain_lets_her_move_and_then_fire(crew, free):
    game = full(ship(0, "a4", crew=crew), ship(1, "f4"), free_captains=free)
    assert game.go("a4", "d4").can("fire d4 f4")


@pytest.mark.rule("SM-15")
def test_in_the_full_game_only_her_own_home_protects_her():
    assert full(ship(0, "g5"), ship(1, "e5")).can("fire g5 e5")
    assert full(ship(0, "e5"), ship(1, "g5")).can("fire e5 g5")
    assert "safe" in full(ship(0, "m8"), ship(1, "m10")).why_not("fire m8 m10")
    assert "docked" in full(ship(0, "c2"), ship(1, "c4")).why_not("fire c2 c4")


@pytest.mark.rule("SM-16")
def test_chain_shot_fells_two_masts_a_hit_but_does_not_sink_with_the_second():
    gunner = ship(0, "d4", "3S", ability="chain-shot")
    assert full(gunner, ship(1, "f4", STURDY)).do("fire d4 f4", 4).at("f4").masts == 3
    assert full(gunner, ship(1, "f4", "3S")).do("fire d4 f4", 4).at("f4").derelict


@pytest.mark.rule("SM-16")
@pytest.mark.parametrize(
    ("gunner", "target", "least"),
    [
        ({"ability": "marksmen"}, {}, 3),
        ({"ability": "marksmen", "has": "gunners-quadrant", "crew": "sir-piers-harkaway"}, {}, 3),
        ({"ability": "point-blank"}, {}, 3),
        ({"ability": "pirate-hunter"}, {}, 4),
        ({"ability": "pirate-hunter"}, {"flag": Flag.PIRATE}, 3),
        ({"ability": "privateer"}, {}, 4),
        ({"ability": "privateer"}, {"coins": (1,)}, 3),
        ({"ability": "consort"}, {}, 4),
        ({"ability": "flagship"}, {}, 4),
        ({"has": "leaking-keg"}, {}, 5),
        ({}, {"ability": "elusive"}, 5),
    ],
)
def test_what_changes_the_roll_that_a_three_gun_needs(gunner, target, least):
    assert least_hit(full(ship(0, "d4", "3S", **gunner), ship(1, "f4", **target))) == least


@pytest.mark.rule("SM-16")
def test_bonuses_that_depend_on_where_ships_are():
    assert (
        least_hit(full(ship(0, "d4", "3S"), ship(0, "c5", ability="flagship"), ship(1, "f4"))) == 3
    )
    far_off = full(ship(0, "c4", "3S", ability="point-blank"), ship(1, "f4"))
    assert least_hit(far_off, "fire c4 f4") == 4
    pack = full(ship(0, "d4", "3S", ability="consort"), ship(0, "f3", "3S"), ship(1, "f4"))
    assert least_hit(pack.do("fire f3 f4", 1)) == 3


@pytest.mark.rule("SM-16")
def test_a_roll_of_one_always_misses():
    gunner = ship(0, "d4", "2S", ability="point-blank", has="gunners-quadrant")
    assert least_hit(full(gunner, ship(1, "f4"))) == 2


@pytest.mark.rule("SM-16")
def test_long_guns_and_a_low_hull():
    assert full(ship(0, "a4", ability="long-guns"), ship(1, "e4")).can("fire a4 e4")
    low = full(ship(0, "d4", "3L 3S"), ship(1, "f4", ability="low-hull"))
    assert low.legal("fire") == ["fire d4 f4"] and low.do("fire d4 f4", 6).legal() == ["end"]


@pytest.mark.rule("SM-16")
def test_stout_oak_turns_one_hit_a_turn_while_a_ship_is_whole():
    oak = ship(1, "f4", STURDY, ability="stout-oak")
    game = full(ship(0, "d4", "3S"), ship(0, "f3", "3S"), oak)
    assert game.do("fire d4 f4", 6).round().do("fire d4 f4", 6).at("f4").masts == 5
    assert game.do("fire f3 f4", 6).round().do("fire d4 f4", 6).at("f4").masts == 3


@pytest.mark.rule("SM-16")
def test_grapeshot_kills_one_crew_a_turn():
    crewed = ship(1, "f4", STURDY, crew="captain explorer helmsman")
    game = (
        full(ship(0, "d4", ability="grapeshot"), crewed).do("fire d4 f4 1", 6).do("fire d4 f4", 6)
    )
    assert [person.name for person in game.at("f4").crew] == ["Captain", "Helmsman"]


@pytest.mark.rule("SM-19")
def test_a_cannoneer_fires_one_missed_gun_again_each_turn():
    game = full(ship(0, "d4", "3S 3S 3S", crew="cannoneer"), ship(1, "f4", STURDY))
    assert game.do("fire d4 f4 1", 1, 6).do("fire d4 f4", 1, 1).at("f4").masts == 4
    assert game.round().do("fire d4 f4", 6, 1, 1, 1).at("f4").masts == 3


@pytest.mark.rule("SM-19")
def test_a_musketeer_is_a_three_s_gun_that_nothing_improves_and_needs_no_mast():
    aids = {"crew": "musketeer cannoneer oarsman", "has": "gunners-quadrant brass-spyglass"}
    hulk = ship(0, "d4", masts=0, ability="chain-shot", **aids)
    game = full(hulk, ship(1, "f4", STURDY), ship(1, "d8"))
    assert not game.can("fire d4 d8")
    assert least_hit(game) == 4 and game.at("f4").masts == 4
    assert len(full(ship(0, "d4", crew="musketeer"), ship(1, "f4")).legal("fire d4 f4 ")) == 3


@pytest.mark.rule("SM-28")
@pytest.mark.parametrize("rules", ["quick", "full"])
def test_partners_never_fire_on_each_other(rules):
    ships = ship(0, "d4", "3S"), ship(2, "f4"), ship(1, "d6")
    assert Game(*ships, players=4, rules=rules, teams=True).legal("fire") == ["fire d4 d6"]
    assert len(Game(*ships, players=4, rules=rules).legal("fire")) == 2


def test_the_odds_shown_are_those_of_the_dice_that_are_rolled():
    gunner = ship(0, "d4", "2S 4S", crew="cannoneer musketeer")
    game = full(gunner, ship(1, "f4", "3S", ability="stout-oak"), ship(1, "a8"))

    def harm(luck):
        target = RULES.apply(game.state, parse("fire d4 f4"), luck)[0].afloat.get(1)
        return target.masts_lost if target else 2

    shown = gunnery.outcomes(gunnery.volley(game.state, game.at("d4"), game.at("f4"), 2))
    assert dict(enumerate(shown)) == pytest.approx(odds(harm))
    plain = Game(ship(0, "d4", "2S 4S"), ship(1, "f4", STURDY))
    misses = gunnery.outcomes(gunnery.volley(plain.state, plain.at("d4"), plain.at("f4"), 2))[0]
    assert misses == pytest.approx(Fraction(2, 6) * Fraction(4, 6))


def test_round_a_narrow_world_a_ship_fires_the_short_way():
    chart = "....... :::.::: #H:.:H# ....... ..:W:.. ......."
    ships = [feature("ship", "a1", "Old Perdition", seat=0), feature("ship", "f1", "Spite", seat=1)]
    board = board_from_text(chart, ships)
    match = api.begin("skirmish", replace(board, grid=replace(board.grid, wrap=True)), {})
    assert sum(str(action).startswith("fire a1 f1 ") for action in match.legal()) == 4
