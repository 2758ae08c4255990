import pytest

from game import new
from game.rules.naval.cards import Boon
from game.rules.naval.events import Saw
from game.rules.naval.roster import TREASURES
from game.rules.naval.ships import Shore
from game.rules.skirmish import RULES
from tests.skirmish_positions import Game, full, ship

DOCKED = {"shore": Shore.DOCKED}


def finding(treasure, **fitted):
    """Return a game in which a ship has just drawn that treasure and one coin."""
    game = full(
        ship(0, "g5", hold=1 + len(fitted.get("crew", "").split()), **fitted), fair_shares=False
    )
    return game.bury(1).do("explore g5", 1, treasure, 1)


@pytest.mark.rule("SM-11")
@pytest.mark.rule("SM-05")
def test_as_printed_a_ship_draws_on_the_next_turn_and_cannot_leave_on_it():
    game = Game(ship(0, "e5", coins=(1,)), fair_shares=False).go("e5", "g5")
    assert game.at("g5").coins == (1,)
    game.round(6, 2)
    assert game.at("g5").coins == (1, 2, 6) and game.legal() == ["end"]


@pytest.mark.rule("SM-11")
def test_only_a_ships_owner_sees_her_coins():
    game = Game(ship(0, "e5"), fair_shares=False).go("e5", "g5").round(6, 2, 1)
    seen = [RULES.view(game.state, seat).ships[0].coins for seat in (0, 1, None)]
    assert seen == [(1, 2, 6), (0, 0, 0), (0, 0, 0)]
    assert RULES.view(game.state, 1).chest == (1, 1, 1, 2, 2, 3, 4, 5, 6)
    assert [event.audience for event in game.events if isinstance(event, Saw)] == [(0,)]


@pytest.mark.rule("SM-11")
def test_a_ship_must_leave_on_the_turn_after_that():
    game = Game(ship(0, "e5", hold=1), fair_shares=False).go("e5", "g5").round(6).round()
    assert game.legal() == ["move g5"] and "must leave" in game.why_not("end")
    assert game.do("move g5", 1).legal() == game.legal("sail")


@pytest.mark.rule("SM-11")
def test_a_ship_that_is_hemmed_in_leaves_as_soon_as_a_way_is_clear():
    blockers = ship(0, "g4"), ship(1, "h4"), ship(1, "i4")
    game = Game(ship(0, "h5", shore=Shore.DUE), *blockers)
    assert game.can("end") and not game.can("move h5")
    assert game.go("g4", "c4").legal() == ["move h5"]


@pytest.mark.rule("SM-05")
@pytest.mark.rule("SM-11")
def test_with_nothing_to_draw_a_ship_may_leave_at_once_and_still_cannot_linger():
    game = Game(ship(0, "e5", hold=1, coins=(1,))).go("e5", "g5").round()
    assert game.can("move g5") and game.can("end")
    assert not game.round().can("end")


@pytest.mark.rule("SM-11")
def test_fair_shares_are_drawn_in_turn_at_the_rounds_end_from_whoever_rolls_highest():
    game = Game(ship(0, "e5", hold=6), ship(1, "k7", hold=6)).go("e5", "g5").do("end")
    game.go("k7", "i7").do("end").do("end")
    assert game.at("g5").coins == game.at("i7").coins == ()
    game.do("end", 3, 3, 2, 5, 6, 5, 4, 3, 2, 2, 1, 1, 1)
    assert (game.at("i7").coins, game.at("g5").coins) == ((1, 1, 2, 4, 6), (1, 2, 3, 5))


@pytest.mark.rule("SM-11")
def test_fair_shares_go_by_player_and_not_by_ship():
    ships = ship(0, "g5", **DOCKED), ship(0, "h5", **DOCKED), ship(1, "i7", **DOCKED)
    game = full(*ships, pile=4).do("explore g5").do("explore h5").do("end").do("explore i7")
    game.do("end", 6, 1, 1, 1, 1, 2)
    assert [len(each.coins) for each in game.state.ships] == [1, 1, 2]


@pytest.mark.rule("SM-12")
def test_a_ship_unloads_face_up_on_the_turn_she_docks_at_home():
    game = Game(ship(0, "c4", coins=(2, 5))).go("c4", "c2")
    assert (game.at("c2").coins, RULES.view(game.state, 1).banked[0]) == ((), (2, 5))


@pytest.mark.rule("SM-15")
def test_in_the_full_game_exploring_is_an_action_of_its_own():
    game = full(ship(0, "e5", hold=1)).go("e5", "g5")
    assert game.legal() == ["end"]
    assert game.round().round().at("g5").coins == ()
    assert game.do("explore g5").legal() == ["end"]
    assert game.round(4).at("g5").coins == (4,) and game.legal() == ["move g5"]


@pytest.mark.rule("SM-18")
def test_an_explorer_docks_and_explores_in_one_action():
    game = full(ship(0, "e5", hold=2, crew="explorer")).go("e5", "g5").do("explore g5")
    assert game.round(5).at("g5").coins == (5,)


@pytest.mark.rule("SM-25")
def test_special_treasures_are_mixed_among_the_coins_of_the_full_game_alone():

    quick, whole = (new("skirmish", rules=rules).view(None) for rules in ("quick", "full"))
    assert (sum(quick.piles), sum(whole.piles), len(whole.chest)) == (9, 12, 9)
    assert {treasure.kind for treasure in TREASURES.values()} == set(Boon)


@pytest.mark.rule("SM-25")
def test_a_treasure_rides_face_up_and_fills_no_space():
    seen = RULES.view(finding("brass-spyglass").state, 1).ships[0]
    assert ([each.name for each in seen.treasures], seen.coins) == (["Brass Spyglass"], (0,))


@pytest.mark.rule("SM-25")
def test_two_curses_strike_at_once():
    fevered = finding("fevered-blankets", crew="explorer captain").at("g5")
    assert ([person.name for person in fevered.crew], fevered.treasures) == (["Explorer"], ())
    assert [finding("wormy-timber", masts=n).at("g5").masts for n in (2, 1)] == [1, 1]


@pytest.mark.rule("SM-25")
def test_a_lasting_curse_is_lifted_at_home_and_an_aid_is_not():
    game = full(ship(0, "c4", has="weeping-idol leaking-keg pilots-rutter")).go("c4", "c2")
    assert [each.name for each in game.at("c2").treasures] == ["Pilot's Rutter"]


@pytest.mark.rule("SM-25")
def test_single_use_treasures_work_once_and_cost_no_action():
    game = full(ship(0, "a4", "3S 3S 3S", masts=1, has="spare-spars knotted-wind"))
    game.do("use a4 spare-spars").do("use a4 knotted-wind").do("move a4", 1).do("sail a4 b4", 6)
    assert game.do("sail b4 h4").at("h4").masts == 3
    assert game.round().go("h4", "i4").legal() == ["end"] and not game.at("i4").treasures


@pytest.mark.rule("SM-25")
def test_bar_shot_and_a_charm():
    target = ship(1, "f4", "3S 3S 3S 3S 3S", has="saints-medal")
    game = full(ship(0, "a4", crew="captain", has="bar-shot"), target).go("a4", "d4")
    game.do("use d4 bar-shot").do("fire d4 f4", 6, 6)
    assert (game.at("f4").masts, game.at("f4").treasures) == (3, ())
    assert game.round().do("fire d4 f4", 6, 1).at("f4").masts == 2
