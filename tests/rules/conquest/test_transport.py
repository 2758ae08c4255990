import pytest

from tests.conquest_positions import ConquestGame, ship


@pytest.mark.rule("CQ-07")
@pytest.mark.parametrize(
    ("hold", "cost", "crew", "most"),
    [(5, 8, "", 2), (3, 15, "", 3), (5, 9, "captain helmsman", 3), (3, 15, "captain", 2)],
)
def test_an_army_fills_a_space_and_counts_three_points_apart_from_the_crew(hold, cost, crew, most):
    realm = ConquestGame(ship(0, "a3", hold=hold, cost=cost, crew=crew), arden=(0, 9)).do("load a3")
    assert realm.legal()[-1] == f"send {most}"


@pytest.mark.rule("CQ-07")
@pytest.mark.rule("CQ-13")
def test_loading_takes_her_action_and_is_the_armies_crossing():
    realm = ConquestGame(ship(0, "a3"), arden=(0, 3)).do("load a3").do("send 2")
    assert (realm.aboard("a3"), realm.held("arden")) == (2, (0, 1))
    assert not realm.can("move a3")
    assert "can do no more" in realm.why_not("unload a3")
    realm = ConquestGame(ship(0, "e1"), glen=(0, 3)).go("e1", "e3")
    assert "explore action" in realm.why_not("load e3")


@pytest.mark.rule("CQ-07")
def test_an_army_bought_at_home_may_start_aboard_and_the_ship_still_sails():
    realm = ConquestGame(ship(0, "c3"), ship(0, "m5"), gold={"arden": 7})
    assert "not docked" in realm.why_not("recruit m5")
    realm.do("recruit c3")
    assert (realm.aboard("c3"), realm.state.gold(0)) == (1, 4)
    assert "can do no more" in realm.why_not("unload c3")
    assert realm.can("move c3")


@pytest.mark.rule("CQ-07")
def test_an_army_aboard_is_crew_to_a_boarder_but_does_not_wait_ashore():
    realm = ConquestGame(ship(0, "l2"), ship(1, "n2", armies=2)).go("l2", "m2")
    realm.do("ram m2 n2", 1).do("board m2 n2", 6, 1)
    assert realm.aboard("n2") == 1
    assert ConquestGame(ship(0, "a3", armies=1, crew="captain")).legal("land") == [
        "land a3 captain"
    ]


@pytest.mark.rule("CQ-05")
@pytest.mark.rule("CQ-06")
def test_a_first_landing_takes_an_explore_action():
    realm = ConquestGame(ship(0, "m9", armies=2)).go("m9", "p9")
    assert "explore action" in realm.why_not("unload p9")
    realm.round().do("unload p9").do("send 1")
    assert (realm.held("dune"), realm.aboard("p9")) == ((0, 1), 1)
    assert not realm.can("move p9")


@pytest.mark.rule("CQ-06")
def test_an_explorer_docks_and_lands_in_one_action_but_explores_only_once():
    position = {"piles": {"dune": 2}, "fair_shares": False}
    realm = ConquestGame(ship(0, "m9", armies=1, crew="explorer"), **position).go("m9", "p9")
    assert realm.do("done p9").do("unload p9").held("dune") == (0, 1)
    realm = ConquestGame(ship(0, "m9", armies=1, crew="explorer"), **position).go("m9", "p9")
    assert not realm.do("explore p9", 2).can("unload p9")


@pytest.mark.rule("CQ-06")
def test_landing_is_free_on_a_friendly_coast_a_lost_home_or_one_invaded_before():
    assert ConquestGame(ship(0, "m9", armies=1), dune=(0, 1)).go("m9", "p9").can("unload p9")
    assert ConquestGame(ship(0, "a1", armies=1), arden=(1, 1)).go("a1", "a3").can("invade arden")
    realm = ConquestGame(ship(0, "p9", armies=1), ship(0, "m10", armies=1), dune=(1, 1))
    realm.do("invade dune", 1, 6).go("m10", "p10")
    assert realm.can("invade dune")
    assert ConquestGame(ship(0, "p9", armies=1), dune=(0, 1)).do("unload p9").can("move p9")


@pytest.mark.rule("CQ-06")
def test_ships_land_as_one_force_that_rolls_three_dice_and_leaves_nobody_behind():
    realm = ConquestGame(ship(0, "j6", armies=2), ship(0, "j7", armies=2), fen=(1, 2))
    assert realm.legal("invade") == ["invade fen", "invade fen j6", "invade fen j7"]
    realm.do("invade fen", 6, 2, 1, 5, 2)
    assert realm.legal() == ["fight", "withdraw"]
    realm.do("fight", 6, 1, 1, 1)
    assert (realm.held("fen"), realm.aboard("j6"), realm.aboard("j7")) == ((0, 3), 0, 0)
    assert not realm.legal("attack fen") + realm.legal("march fen")


@pytest.mark.rule("CQ-06")
def test_survivors_of_a_landing_that_stops_go_back_aboard():
    realm = ConquestGame(ship(0, "j6", armies=3), fen=(1, 2)).do("invade fen", 1, 1, 1, 6, 6)
    realm.do("withdraw")
    assert (realm.aboard("j6"), realm.held("fen")) == (1, (1, 2))
    assert not realm.can("invade fen")
    assert realm.round().can("invade fen")


@pytest.mark.rule("CQ-12")
def test_gold_goes_by_ship():
    realm = ConquestGame(ship(0, "c3", hold=2), glen=(0, 1), gold={"arden": 15}).do("stow c3")
    assert (realm.at("c3").coins, realm.state.gold(0)) == ((6, 6), 3)
    realm.round().go("c3", "e3").do("cache e3")
    assert (realm.at("e3").coins, realm["glen"].gold) == ((), 12)


@pytest.mark.rule("CQ-20")
def test_any_beach_may_be_entered_and_nobody_has_to_leave():
    assert ConquestGame(ship(0, "m9")).go("m9", "j9").at("j9")
    realm = ConquestGame(ship(0, "p5"), piles={"otter": 4}).do("explore p5").round().round()
    assert len(realm.at("p5").coins) == 3
    assert realm.can("end")


@pytest.mark.rule("CQ-20")
@pytest.mark.parametrize(
    ("berth", "gunner", "forts", "safe"),
    [
        ("j9", "l9", {}, True),
        ("p9", "n9", {}, False),
        ("p9", "n9", {"dune": "fort"}, True),
        ("p9", "n9", {"dune": ("fort", 0)}, False),
    ],
)
def test_a_ship_is_safe_only_at_her_harbour_or_a_friendly_fort(berth, gunner, forts, safe):
    realm = ConquestGame(ship(0, gunner), ship(1, berth), dune=(1, 1), forts=forts)
    assert realm.can(f"fire {gunner} {berth}") != safe


@pytest.mark.rule("CQ-04")
def test_coins_are_landed_at_a_harbour_only_while_it_is_held():
    assert ConquestGame(ship(0, "a1", coins=(2, 5))).go("a1", "a3").state.gold(0) == 7
    realm = ConquestGame(ship(0, "a1", coins=(2, 5)), arden=(1, 1)).go("a1", "a3")
    assert (realm.at("a3").coins, realm["arden"].gold) == ((2, 5), 0)
