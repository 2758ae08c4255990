import pytest

from tests.realms import NUMBER, Realm, ship

WIN = (6, 1)


@pytest.mark.rule("CQ-04")
def test_a_faction_is_out_only_with_no_ship_and_no_army():
    position = {"brae": (0, 1), "players": 3}
    assert Realm(ship(1, "m5"), **position).do("attack brae cove", *WIN).state.beaten == ()
    assert Realm(fen=(1, 1), **position).do("attack brae cove", *WIN).state.beaten == ()
    realm = Realm(ship(1, "m5", masts=0), otter=(1, 0), forts={"otter": "fort"}, **position)
    realm.do("attack brae cove", *WIN)
    assert (realm.state.beaten, realm.state.ships, realm["otter"].holder) == ((1,), (), None)
    assert realm.end().to_act == 2


@pytest.mark.rule("CQ-04")
def test_one_without_its_home_names_another_coast_until_it_wins_the_home_back():
    realm = Realm(brae=(0, 1), fen=(1, 2), esk=(1, 1), otter=(1, 1)).do("attack brae cove", *WIN)
    assert realm.end().legal() == ["harbour fen", "harbour otter"]
    assert realm.do("harbour otter").state.gold(1) == 3
    realm.do("attack fen cove 1", *WIN).do("send 1")
    assert realm.state.harbour(1) == NUMBER["cove"]


@pytest.mark.rule("CQ-04")
def test_three_turns_with_no_coast_put_a_faction_out():
    realm = Realm(ship(1, "m5"), cove=(0, 1), esk=(1, 4), players=3).round().round().end()
    assert (realm.state.beaten, realm.to_act) == ((), 1)
    assert (realm.end().state.beaten, realm["esk"].armies) == ((1,), 0)


@pytest.mark.rule("CQ-19")
def test_the_crown_is_scored_after_each_third():
    lands = {"fen": (1, 1), "dune": (0, 1), "isle": (0, 1), "otter": (1, 1)}
    realm, points = Realm(ship(2, "m5"), glen=(2, 1), players=3, rounds=6, **lands), []
    while not realm.result:
        points.append(realm.round().state.points)
    # Red: 3 territories, the Isles and an enemy home. Black: 2 and the East.
    assert points == [(0, 0, 0), (11, 3, 1), (11, 3, 1), (22, 6, 2), (22, 6, 2), (33, 9, 3)]
    assert (realm.result.winners, realm.result.reason) == (
        (0,),
        "Red wins the crown with 33 points.",
    )


@pytest.mark.rule("CQ-19")
def test_a_tie_goes_to_gold():
    realm = Realm(rounds=3, gold={"cove": 1, "arden": 3}).round().round().round()
    assert realm.result.winners == (1,)
    assert "breaking the tie" in realm.result.reason


@pytest.mark.rule("CQ-19")
def test_four_sevenths_held_for_a_round_win_at_once():
    lands = dict.fromkeys(["brae", "glen", "dune", "fen"], (0, 1))  # five of the eight
    realm = Realm(cove=(1, 2), **lands).end()
    assert realm.result is None
    assert realm.end().result.winners == (0,)
    assert Realm(cove=(1, 2), **lands).end().do("attack cove fen", *WIN).end().result is None
    assert Realm(victory="domination", rounds=3, **lands).end(8).result is None


@pytest.mark.rule("CQ-19")
@pytest.mark.parametrize("victory", ["crown", "domination"])
def test_the_last_faction_standing_wins(victory):
    realm = Realm(brae=(0, 1), victory=victory).do("attack brae cove", *WIN)
    assert (realm.result.winners, realm.to_act) == ((0,), None)


@pytest.mark.rule("CQ-19")
@pytest.mark.parametrize(("theirs", "must"), [("dune esk", False), ("dune esk fen", True)])
def test_a_beaten_factions_cards_go_to_its_conqueror_who_trades_at_six(theirs, must):
    realm = Realm(brae=(0, 1), players=3, hands={0: "arden brae cove", 1: theirs})
    realm.do("attack brae cove", *WIN)
    assert (len(realm.state.hands[0]), realm.state.hands[1]) == (3 + len(theirs.split()), ())
    assert (realm.legal("trade") == realm.legal(), realm.can("end")) == (must, not must)


@pytest.mark.rule("CQ-19")
def test_partners_add_up_their_points():
    realm = Realm(glen=(2, 1), players=4, teams=True, rounds=3).round().round().round()
    assert (realm.result.winners, realm.result.scores) == ((0, 2), (9, 6, 9, 6))
