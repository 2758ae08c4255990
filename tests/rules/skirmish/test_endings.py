import pytest

from tests.skirmish_positions import Game, full, ship

pytestmark = pytest.mark.rule("SM-13")


def test_it_ends_when_every_coin_is_home_or_lost_and_most_gold_wins():
    game = Game(ship(0, "c4", coins=(3,)), gold=[(1, 2), (5,)], pile=0)
    assert game.result is None
    result = game.go("c4", "c2").result
    assert (result.winners, result.scores, game.legal()) == ((0,), (6, 5), [])
    assert result.reason == "Every coin is home or lost. Red wins with 6 gold."


def test_it_ends_when_a_player_has_no_ships_and_gold_still_decides():
    game = Game(ship(0, "d4"), ship(1, "f4", "3S"), gold=[(), (1,)]).do("fire d4 f4", 6, 6)
    assert game.result.winners == (1,)


@pytest.mark.parametrize(
    ("rules", "at", "fitted", "over"),
    [
        ("quick", "f4", {}, True),
        ("full", "f4", {}, True),
        ("full", "f4", {"crew": "oarsman"}, False),
        ("full", "f4", {"crew": "oarsman", "tangled": True}, True),
        ("full", "f4", {"crew": "shipwright"}, False),
        ("full", "f4", {"has": "spare-spars"}, False),
        ("full", "m10", {}, False),
    ],
)
def test_a_fleet_that_can_never_move_again_counts_as_none(rules, at, fitted, over):
    game = Game(ship(1, at, masts=0, **fitted), ship(0, "a8"), rules=rules).do("done a8")
    assert bool(game.result) is over


@pytest.mark.parametrize(("extra", "winners"), [([], (0, 1)), ([ship(1, "a8")], (1,))])
def test_a_tie_goes_to_most_ships_and_is_then_shared(extra, winners):
    game = Game(ship(0, "c4", coins=(2,)), ship(1, "o8"), *extra, gold=[(), (2,)], pile=0)
    assert game.go("c4", "c2").result.winners == winners


@pytest.mark.parametrize(("landed", "over"), [((1,), False), ((2,), True)])
def test_it_ends_when_nobody_can_catch_the_leader(landed, over):
    """Of 25 gold, 13 cannot be caught."""
    assert bool(Game(ship(0, "c4", coins=landed), gold=[(5, 6)]).go("c4", "c2").result) is over


def test_a_leader_who_could_still_be_tied_has_not_won():
    assert not Game(ship(0, "c4", coins=(3,)), pile=3).go("c4", "c2").result


def test_it_ends_after_fifteen_rounds_in_which_nothing_changed():
    game = Game(gold=[(1,)])
    for _ in range(14):
        game.round()
    assert not game.do("end").result
    assert game.do("end").result.winners == (0,)


@pytest.mark.parametrize(
    "stir",
    [
        lambda game: game.go("c4", "c2"),
        lambda game: game.do("fire c4 e4", 6),
        lambda game: game.do("explore g5").round(1, 1, 2).go("g5", "g3"),
    ],
)
def test_a_coin_that_moves_or_a_ship_that_sinks_starts_the_count_again(stir):
    game = full(
        ship(0, "c4", "3S", coins=(1,)), ship(0, "g5"), ship(1, "e4", masts=0), ship(1, "o8")
    )
    for _ in range(9):
        game.round()
    stir(game)
    while not game.result:
        game.round()
    assert game.state.round - 1 == 10 + 15


def test_with_last_afloat_the_others_play_on_past_a_player_who_is_out():
    ships = ship(0, "d4"), ship(1, "f4", "3S")
    assert Game(*ships, players=3).do("fire d4 f4", 6, 6).result
    game = Game(*ships, players=3, last_afloat=True).do("fire d4 f4", 6, 6)
    assert game.do("end").to_act == 2


def test_the_last_afloat_sails_on_until_she_passes_the_fallen_leader():
    ships = ship(0, "c5", "3S", coins=(2,)), ship(1, "e5", "3S")
    game = Game(*ships, gold=[(), (1,)], last_afloat=True).do("fire c5 e5", 6).do("end")
    assert game.go("c5", "c2").result.winners == (0,)


@pytest.mark.rule("SM-28")
def test_partners_add_up_their_gold():
    gold = [(2,), (6,), (4,), (1,)]
    game = Game(ship(0, "c4", coins=(2,)), players=4, teams=True, gold=gold, pile=0).go("c4", "c2")
    assert (game.result.winners, game.result.scores) == ((0, 2), (8, 7, 8, 7))
