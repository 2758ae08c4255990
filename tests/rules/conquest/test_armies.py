import pytest

from tests.conquest_positions import ConquestGame, ship


@pytest.mark.rule("CQ-13")
def test_each_army_crosses_one_border_a_turn():
    realm = ConquestGame(arden=(0, 4), fen=(1, 1)).do("march arden glen").do("send 2")
    assert "can do no more" in realm.why_not("march glen esk")
    assert "can do no more" in realm.why_not("attack glen fen")
    assert "no border" in realm.why_not("march arden fen")
    realm.do("march arden esk")  # the last that can go, so it is not asked how many
    assert [realm.held(name) for name in ("arden", "glen", "esk")] == [(0, 1), (0, 2), (0, 1)]
    assert realm.round().can("attack glen fen")


@pytest.mark.rule("CQ-13")
def test_only_unmoved_armies_attack_and_advance():
    realm = ConquestGame(arden=(0, 3), glen=(0, 1), fen=(1, 1)).do("march arden glen").do("send 2")
    realm.do("attack glen fen", 6, 1)
    assert (realm.held("glen"), realm.held("fen")) == ((0, 2), (0, 1))
    assert not realm.can("attack fen cove")


@pytest.mark.rule("CQ-12")
def test_any_land_but_the_home_may_be_left_empty_and_is_then_not_held():
    realm = ConquestGame(arden=(0, 1), glen=(0, 1), brae=(1, 1))
    assert realm.why_not("march arden esk") == "One army must stay at home."
    assert realm.why_not("attack arden brae") == "One army must stay at home."
    assert realm.do("march glen esk").held("glen") == (None, 0)


@pytest.mark.rule("CQ-12")
@pytest.mark.rule("CQ-18")
def test_only_a_defended_territory_earns_a_card_and_one_a_turn():
    assert ConquestGame(arden=(0, 2)).do("march arden esk").end().state.hands[0] == ()
    realm = ConquestGame(arden=(0, 3), brae=(1, 1), glen=(1, 1)).do("attack arden brae 1", 6, 1)
    realm.do("send 1").do("attack arden glen", 6, 1)
    assert realm.state.hands[0] == ()
    assert len(realm.end().state.hands[0]) == 1


@pytest.mark.rule("CQ-02")
def test_an_outpost_earns_no_card_and_counts_for_nothing():
    realm = ConquestGame(ship(0, "p5", armies=1), otter=(1, 1)).do("invade otter", 6, 1).end()
    assert realm.held("otter") == (0, 1)
    assert (realm.state.hands[0], realm.state.territories(0)) == ((), 1)


@pytest.mark.rule("CQ-11")
def test_the_first_to_march_in_gains_a_coin_worth_one():
    realm = ConquestGame(arden=(0, 2), cove=(1, 2)).do("march arden brae")
    assert realm.state.gold(0) == 1
    realm.round().do("march brae esk").end()
    before = realm.state.gold(1)
    assert realm.do("march cove brae").state.gold(1) == before


@pytest.mark.rule("CQ-12")
def test_gold_marches_with_an_army_is_spent_only_at_the_harbour_and_falls_with_its_land():
    realm = ConquestGame(arden=(0, 2), glen=(0, 1), fen=(1, 3), gold={"arden": 9})
    realm.do("march arden glen gold").end().do("place fen")
    assert (realm["arden"].gold, realm["glen"].gold, realm.state.gold(0)) == (0, 9, 0)
    realm.do("attack fen glen", 6, 6, 6, 1, 1).do("send 3")
    assert (realm["glen"].holder, realm["glen"].gold) == (1, 9)


@pytest.mark.rule("CQ-19")
def test_partners_neither_fight_nor_share_a_land():
    realm = ConquestGame(arden=(0, 3), glen=(2, 1), players=4, teams=True)
    assert "no enemy" in realm.why_not("attack arden glen")
    assert "partner" in realm.why_not("march arden glen")
