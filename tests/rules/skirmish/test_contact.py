import pytest

from game.rules.naval.events import Saw
from game.rules.naval.roster import CREW
from game.rules.skirmish import RULES
from tests.skirmish_positions import Game, full, ship

THREE = "3S 3S 3S"


def alongside(rammer=None, target=None, **options):
    """Return a game in which Red has sailed from b4 to e4, and points at Black on f4."""
    ships = ship(0, "b4", **rammer or {}), ship(1, "f4", **{"guns": THREE, **(target or {})})
    return full(*ships, ship(1, "o8"), **options).go("b4", "e4")


def towing(tug=None, **derelict):
    hulk = ship(1, "f4", masts=0, **derelict)
    return full(ship(0, "e4", speed="LL", **tug or {}), hulk, ship(1, "o8")).do("tow e4 f4")


@pytest.mark.rule("SM-22")
@pytest.mark.parametrize(("roll", "left"), [(3, 3), (4, 2)])
def test_a_ram_that_rolls_above_the_targets_masts_fells_one(roll, left):
    assert alongside().do("ram e4 f4", roll).at("f4").masts == left


@pytest.mark.rule("SM-22")
def test_a_ram_needs_a_move_that_ends_pointing_at_the_target():
    assert not full(ship(0, "e4"), ship(1, "f4")).do("move e4", 1).legal("ram")
    assert not full(ship(0, "e6"), ship(1, "f4")).go("e6", "e4").legal("ram")
    assert not full(ship(0, "b4"), ship(1, "f4")).go("b4", "d4").legal("ram")
    assert not full(ship(0, "b4"), ship(0, "f4")).go("b4", "e4").legal("ram")
    assert not Game(ship(0, "b4"), ship(1, "f4")).go("b4", "e4").legal("ram")


@pytest.mark.rule("SM-22")
def test_a_ram_never_sinks_nor_touches_a_protected_ship():
    game = alongside(target={"masts": 0, "coins": (1,)}).do("ram e4 f4", 6)
    assert game.at("f4") and game.at("e4").pinned is None
    assert not full(ship(0, "m6"), ship(1, "m10")).go("m6", "m9").legal("ram")


@pytest.mark.rule("SM-22")
def test_the_rammer_is_pinned_and_may_fire_or_spend_her_action_to_break_free():
    game = alongside().do("ram e4 f4", 1).round()
    assert "pinned" in game.why_not("move e4") and game.can("fire e4 f4")
    assert game.do("free e4").legal() == ["end"]
    assert game.round().can("move e4")


@pytest.mark.rule("SM-22")
def test_a_ship_is_free_when_the_target_leaves_or_is_dismasted():
    assert alongside().do("ram e4 f4", 1).do("end").go("f4", "f3").do("end").can("move e4")
    assert alongside(target={"masts": 1}).do("ram e4 f4", 2).do("done e4").round().can("move e4")


@pytest.mark.rule("SM-22")
def test_the_order_is_move_shoot_ram_board():
    game = alongside({"crew": "captain"}, {"crew": "helmsman"})
    assert not game.legal("board")
    game.do("fire e4 f4 1", 1).do("ram e4 f4", 1)
    assert game.legal() == ["board e4 f4", "done e4"]


@pytest.mark.rule("SM-16")
def test_abilities_of_the_ram():
    assert alongside({"ability": "iron-prow"}).do("ram e4 f4", 2).at("f4").masts == 2
    assert alongside({"ability": "iron-prow"}).do("ram e4 f4", 1).at("f4").masts == 3
    assert alongside(target={"ability": "fenders"}).do("ram e4 f4", 6).at("f4").masts == 3
    assert alongside({"ability": "nimble"}).do("ram e4 f4", 1).round().can("move e4")


@pytest.mark.rule("SM-23")
def test_each_adds_a_die_to_her_masts_and_the_winner_takes_a_coin_or_kills_a_crew():
    def boarded():
        game = alongside(target={"crew": "captain", "coins": (2, 6)}).do("ram e4 f4", 1)
        return game.do("board e4 f4", 5, 3)

    assert boarded().legal() == ["loot e4 f4", "kill e4 f4 captain"]
    assert [each.coins for each in boarded().do("loot e4 f4", 6).state.ships[:2]] == [(6,), (2,)]
    assert boarded().do("kill e4 f4 captain").at("f4").crew == ()


@pytest.mark.rule("SM-23")
def test_a_tie_does_nothing_and_a_boarder_can_lose():
    def boarded(*rolls):
        game = alongside({"crew": "explorer"}, {"crew": "captain"})
        return game.do("ram e4 f4", 1).do("board e4 f4", *rolls)

    tied, lost = boarded(4, 3), boarded(3, 3)
    assert [len(each.crew) for each in tied.state.ships[:2]] == [1, 1] and tied.legal() == ["end"]
    assert [len(each.crew) for each in lost.state.ships[:2]] == [0, 1]


@pytest.mark.rule("SM-23")
def test_the_rammed_side_may_board_if_the_rammer_does_not():
    game = alongside({"coins": (5,)}).do("ram e4 f4", 1)
    assert (game.to_act, game.legal()) == (1, ["board f4 e4", "decline f4"])
    game.do("board f4 e4", 1, 1, 5)
    assert (game.at("f4").coins, game.to_act) == ((5,), 0)


@pytest.mark.rule("SM-16")
def test_boarders_add_two_and_a_plunderer_takes_all_that_fits():
    raider = {"ability": "plunderer", "has": "chest-of-cutlasses", "hold": 2}
    game = alongside(raider, {"coins": (1, 2, 6)}).do("ram e4 f4", 1).do("board e4 f4", 1, 1, 6, 1)
    assert (game.at("e4").coins, game.at("f4").coins) == ((1, 6), (2,))


@pytest.mark.rule("SM-24")
def test_towing_captures_a_derelict_with_her_coins_and_removes_her_crew():
    game = towing(coins=(6,), crew="captain")
    prize = RULES.view(game.state, 0).afloat[1]
    assert (prize.seat, prize.coins, prize.crew) == (0, (6,), ())


@pytest.mark.rule("SM-24")
def test_a_tug_moves_s_and_her_tow_follows_into_the_square_just_left():
    game = towing().do("move e4", 1).do("sail e4 e5")
    assert game.at("e4").derelict and game.legal() == ["end"]
    assert game.round().go("e5", "e8").at("e7").derelict


@pytest.mark.rule("SM-16")
def test_a_tug_by_ability_keeps_her_speed():
    assert towing({"ability": "tug"}).do("move e4", 6).do("sail e4 e10", 6).reach()


@pytest.mark.rule("SM-24")
def test_both_dock_at_home_where_the_prize_unloads_and_can_be_repaired():
    game = towing(coins=(6,)).go("e4", "c2")
    prize = game.state.afloat[1]
    assert game.state.at_home(prize) and game.state.gold(0) == 6
    assert game.round().do(f"repair {prize.square}").state.afloat[1].masts == 1


@pytest.mark.rule("SM-24")
def test_a_tow_can_be_shot():
    game = full(ship(0, "e4"), ship(0, "f4", masts=0), ship(1, "h4", "3S")).do("tow e4 f4")
    game.do("end").do("fire h4 f4", 6)
    assert game.at("f4") is None and game.at("e4").tow is None


@pytest.mark.rule("SM-24")
def test_a_towed_friend_keeps_her_crew_and_can_be_dropped():
    game = full(ship(0, "e4", speed="L"), ship(0, "f4", masts=0, crew="captain")).do("tow e4 f4")
    assert len(game.at("f4").crew) == 1
    assert game.do("drop e4").do("move e4", 6).do("sail e4 e10").at("f4")


@pytest.mark.rule("SM-24")
def test_what_cannot_be_towed():
    assert "docked" in full(ship(0, "f5"), ship(1, "g5", masts=0), ship(1, "o8")).why_not(
        "tow f5 g5"
    )
    assert "Only a derelict" in full(ship(0, "e4"), ship(1, "f4")).why_not("tow e4 f4")
    game = full(ship(0, "e4"), ship(0, "f4", masts=0), ship(0, "g4")).do("tow e4 f4")
    assert "in tow already" in game.why_not("tow g4 f4")
    assert "sargasso" in full(ship(0, "e4"), ship(0, "f4", masts=0, tangled=True)).why_not(
        "tow e4 f4"
    )


@pytest.mark.rule("SM-24")
@pytest.mark.parametrize(("roll", "sunk"), [(4, False), (5, True), (6, True)])
def test_scuttling_takes_a_five_or_six_and_one_try_a_turn(roll, sunk):
    game = full(ship(0, "e4", masts=0, coins=(3,)), ship(0, "a8")).do("scuttle e4", roll)
    assert (game.at("e4") is None, game.state.lost == (3,), game.legal("scuttle")) == (
        sunk,
        sunk,
        [],
    )


@pytest.mark.rule("SM-21")
def test_repair_restores_one_mast_at_home_and_is_her_action():
    game = full(ship(0, "c2", THREE, masts=0), ship(0, "g5", masts=1))
    assert game.legal("repair") == ["repair c2"]
    assert game.do("repair c2").at("c2").standing == (0,) and not game.can("move c2")
    assert not Game(ship(0, "c2", masts=1)).legal("repair")


@pytest.mark.rule("SM-20")
def test_a_shipwright_repairs_anywhere():
    assert full(ship(0, "e4", masts=0, crew="shipwright")).do("repair e4").at("e4").masts == 1


@pytest.mark.rule("SM-17")
@pytest.mark.parametrize(
    ("crew", "room"),
    [
        ("captain helmsman", 1),
        ("sir-piers-harkaway nell-trevanion", 1),
        ("sir-piers-harkaway bosun-pell", 2),
    ],
)
def test_each_crew_fills_a_space_and_a_linked_pair_gives_one_back(crew, room):
    assert ship(0, "e4", hold=3, crew=crew).room == room


@pytest.mark.rule("SM-17")
def test_crew_go_ashore_and_come_aboard_at_home_within_her_hold_and_her_cost():
    ships = (
        ship(0, "c2", crew="captain"),
        ship(0, "b2", cost=2),
        ship(0, "a2", hold=1, crew="explorer"),
    )
    game = full(*ships, ship(0, "c1"), ship(0, "e4", crew="helmsman")).do("land c2 captain")
    assert not game.can("land e4 helmsman")
    assert "more than her own 2" in game.why_not("embark b2 captain")
    assert "her hold has 1" in game.why_not("embark a2 captain")
    assert game.do("embark c1 captain").at("c1").crew == (CREW["captain"],)
    assert game.can("move c1") and not game.legal("embark")


@pytest.mark.rule("SM-22")
@pytest.mark.rule("SM-28")
def test_no_ram_at_a_partner_from_fog_or_from_home_nor_by_a_wreck_on_a_reef():
    assert not full(ship(0, "b4"), ship(2, "f4"), players=4, teams=True).go("b4", "e4").legal("ram")
    assert not alongside(terrain={"e4": "%"}).legal("ram")
    assert not full(ship(0, "b3"), ship(1, "d1")).go("b3", "c2").legal("ram")
    wreck = full(ship(0, "c4", masts=1), ship(0, "a8"), ship(1, "f4"), terrain={"e4": "^"})
    assert not wreck.do("move c4", 4).do("sail c4 e4", 1).legal("ram")


@pytest.mark.rule("SM-24")
def test_who_may_not_tow():
    hulk, rowed = ship(0, "f4", masts=0), ship(0, "e4", masts=0, crew="oarsman")
    partners = full(ship(0, "e4"), ship(2, "f4", masts=0), players=4, teams=True)
    crowded = [ship(0, at) for at in ("a2", "b2", "c2", "c1")]
    for game, notation, cause in (
        (partners, "tow e4 f4", "partner"),
        (full(ship(0, "e4"), hulk, terrain={"e4": "%"}), "tow e4 f4", "fog"),
        (full(rowed, hulk), "tow e4 f4", "A derelict cannot tow"),
        (full(ship(0, "e4"), hulk, ship(0, "d4", masts=0)).do("tow e4 d4"), "tow e4 f4", "already"),
        (full(ship(0, "e4"), hulk).do("tow e4 f4").do("drop e4"), "tow e4 f4", "dropped"),
        (full(*crowded, ship(0, "d3", masts=0)), "tow c2 d3", "home is full"),
    ):
        assert cause in game.why_not(notation)


@pytest.mark.rule("SM-24")
def test_a_tow_that_is_hauled_over_a_beach_does_not_explore():
    game = full(ship(0, "g5"), ship(0, "f5", masts=0)).do("tow g5 f5").go("g5", "f4")
    assert "in tow" in game.why_not("explore g5")


@pytest.mark.rule("SM-22")
@pytest.mark.rule("SM-24")
def test_being_towed_ends_a_pin_and_being_dismasted_ends_both_pin_and_tow():
    ships = ship(0, "d4", masts=0, crew="oarsman"), ship(0, "d3"), ship(1, "f4", THREE)
    game = full(*ships).go("d4", "e4").do("ram e4 f4", 1).do("decline f4")
    assert game.at("e4").pinned == 2 and game.do("tow d3 e4").at("e4").pinned is None
    tug = ship(0, "e4", masts=1, tow=1, pinned=2)
    game = full(tug, ship(0, "d4", masts=0), ship(1, "f4", "3S"), ship(0, "a8")).do("end")
    assert (game.do("fire f4 e4", 6).at("e4").tow, game.at("e4").pinned) == (None, None)


@pytest.mark.rule("SM-21")
def test_after_the_movement_mast_the_best_gun_is_repaired_first():
    assert full(ship(0, "c2", "3S 5S 2L", masts=1)).do("repair c2").at("c2").standing == (0, 2)


@pytest.mark.rule("SM-13")
@pytest.mark.rule("SM-11")
def test_coins_that_are_seized_count_as_moved_and_are_shown_to_the_taker_alone():
    looted = alongside(target={"coins": (4,)}).do("ram e4 f4", 1).do("board e4 f4", 6, 1, 4)
    for game in (looted, towing(coins=(4,))):
        (saw,) = (event for event in game.events if isinstance(event, Saw))
        assert (saw.audience, saw.coins, saw.reveals, game.state.stirred) == ((0,), (4,), True, 1)
