import pytest
from msgspec.structs import replace

from tests.conquest_positions import NUMBER, ConquestGame, ship

WIN = (6, 1)


@pytest.mark.rule("CQ-04")
def test_a_faction_is_out_only_with_no_ship_and_no_army():
    position = {"brae": (0, 1), "players": 3}
    assert ConquestGame(ship(1, "m5"), **position).do("attack brae cove", *WIN).state.beaten == ()
    assert ConquestGame(fen=(1, 1), **position).do("attack brae cove", *WIN).state.beaten == ()
    realm = ConquestGame(ship(1, "m5", masts=0), otter=(1, 0), forts={"otter": "fort"}, **position)
    realm.do("attack brae cove", *WIN)
    assert (realm.state.beaten, realm.state.ships, realm["otter"].holder) == ((1,), (), None)
    assert realm.end().to_act == 2


@pytest.mark.rule("CQ-04")
def test_one_without_its_home_names_another_coast_until_it_wins_the_home_back():
    realm = ConquestGame(brae=(0, 1), fen=(1, 2), esk=(1, 1), otter=(1, 1)).do(
        "attack brae cove", *WIN
    )
    assert realm.end().legal() == ["harbour fen", "harbour otter"]
    assert realm.do("harbour otter").state.gold(1) == 3
    realm.do("attack fen cove 1", *WIN).do("send 1")
    assert realm.state.harbour(1) == NUMBER["cove"]


@pytest.mark.rule("CQ-04")
def test_three_turns_with_no_coast_put_a_faction_out():
    realm = ConquestGame(ship(1, "m5"), cove=(0, 1), esk=(1, 4), players=3).round().round().end()
    assert (realm.state.beaten, realm.to_act) == ((), 1)
    assert (realm.end().state.beaten, realm["esk"].armies) == ((1,), 0)


@pytest.mark.rule("CQ-19")
def test_the_crown_is_scored_after_each_third():
    lands = {"fen": (1, 1), "dune": (0, 1), "isle": (0, 1), "otter": (1, 1)}
    realm, points = ConquestGame(ship(2, "m5"), glen=(2, 1), players=3, rounds=6, **lands), []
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
    realm = ConquestGame(rounds=3, gold={"cove": 1, "arden": 3}).round().round().round()
    assert realm.result.winners == (1,)
    assert "breaking the tie" in realm.result.reason


@pytest.mark.rule("CQ-19")
def test_four_sevenths_held_for_a_round_win_at_once():
    lands = dict.fromkeys(["brae", "glen", "dune", "fen"], (0, 1))  # five of the eight
    realm = ConquestGame(cove=(1, 2), **lands).end()
    assert realm.result is None
    assert realm.end().result.winners == (0,)
    assert ConquestGame(cove=(1, 2), **lands).end().do("attack cove fen", *WIN).end().result is None
    assert ConquestGame(victory="domination", rounds=3, **lands).end(8).result is None


@pytest.mark.rule("CQ-19")
@pytest.mark.parametrize("victory", ["crown", "domination"])
def test_the_last_faction_standing_wins(victory):
    realm = ConquestGame(brae=(0, 1), victory=victory).do("attack brae cove", *WIN)
    assert (realm.result.winners, realm.to_act) == ((0,), None)


@pytest.mark.rule("CQ-19")
@pytest.mark.parametrize(("theirs", "must"), [("dune esk", False), ("dune esk fen", True)])
def test_a_beaten_factions_cards_go_to_its_conqueror_who_trades_at_six(theirs, must):
    realm = ConquestGame(brae=(0, 1), players=3, hands={0: "arden brae cove", 1: theirs})
    realm.do("attack brae cove", *WIN)
    assert (len(realm.state.hands[0]), realm.state.hands[1]) == (3 + len(theirs.split()), ())
    assert (realm.legal("trade") == realm.legal(), realm.can("end")) == (must, not must)


@pytest.mark.rule("CQ-19")
def test_partners_add_up_their_points():
    realm = ConquestGame(glen=(2, 1), players=4, teams=True, rounds=3).round().round().round()
    assert (realm.result.winners, realm.result.scores) == ((0, 2), (9, 6, 9, 6))


@pytest.mark.rule("CQ-04")
def test_a_ram_that_dismasts_a_factions_last_ship_is_played_out_before_it_is_beaten():
    realm = ConquestGame(ship(0, "l2"), ship(1, "n2", masts=1), cove=(0, 1), players=3)
    realm.go("l2", "m2").do("ram m2 n2", 6)
    assert realm.do("done m2").state.beaten == (1,)


@pytest.mark.rule("CQ-04")
@pytest.mark.parametrize(("berth", "beaten"), [("p9", ()), ("m5", (1,))])
def test_armies_in_a_derelict_count_only_if_she_is_docked(berth, beaten):
    realm = ConquestGame(ship(1, berth, masts=0, armies=2), brae=(0, 1), players=3)
    assert realm.do("attack brae cove", *WIN).state.beaten == beaten


@pytest.mark.rule("CQ-04")
def test_a_fort_gives_in_with_its_factions_last_army():
    realm = ConquestGame(ship(0, "j9", armies=1), cove=(1, 1), forts={"cove": "fort"}, players=3)
    realm.do("invade cove", *WIN)
    assert (realm.held("cove"), realm.state.beaten) == ((0, 1), (1,))


@pytest.mark.rule("CQ-04")
def test_the_turns_with_no_coast_are_counted_afresh_once_one_is_held():
    realm = ConquestGame(cove=(0, 1), esk=(1, 1)).round().round().end().do("march esk glen").end()
    assert realm.end().do("harbour glen").do("march glen esk").end(4).state.beaten == ()


@pytest.mark.rule("CQ-04")
def test_waiting_crew_move_to_a_home_that_is_won_back_and_are_lost_with_a_harbour():
    position = {"arden": (0, 0), "glen": (0, 1), "forts": {"arden": ("fort", 0)}}
    realm = ConquestGame(ship(0, "e3", crew="captain"), ship(0, "a3"), brae=(1, 1), **position)
    realm.do("harbour glen").do("land e3 captain").do("mend a3")
    assert (realm.state.harbour(0), len(realm.state.ashore[0])) == (NUMBER["arden"], 1)
    assert realm.end().do("attack brae arden", *WIN).state.ashore[0] == ()


@pytest.mark.rule("CQ-19")
def test_partners_add_up_territories_and_gain_nothing_for_each_others_homes():
    lands = {"dune": (0, 1), "fen": (2, 1), "players": 4, "teams": True, "rounds": 3}
    assert ConquestGame(**lands).round().state.points[0] == 2
    assert ConquestGame(glen=(2, 1), esk=(0, 1), **lands).round().result.winners == (0, 2)


@pytest.mark.rule("CQ-19")
def test_a_beaten_faction_cannot_win_the_crown():
    realm = ConquestGame(brae=(0, 1), players=3, rounds=3).do("attack brae cove", *WIN)
    realm.state = replace(realm.state, points=(0, 99, 0))
    assert realm.round().round().round().result.winners == (0,)
