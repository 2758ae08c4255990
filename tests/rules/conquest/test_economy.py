import pytest
from msgspec.structs import replace

import game
from game.core.grid import Square
from game.rules.naval.roster import TREASURES
from game.rules.naval.sea import WhichMast
from tests.conquest_positions import NUMBER, ConquestGame, board_from_text, ship


def play(match, *notations):
    for notation in notations:
        match.play(notation)
    return match


def begun(*notations):
    return play(game.api.begin("conquest", board_from_text(), {}, seed=3), *notations)


@pytest.mark.rule("CQ-04")
def test_a_home_is_any_coastal_territory_that_is_free():
    match = begun("home arden")
    assert [str(a) for a in match.legal()] == [
        f"home {n}" for n in ("cove", "dune", "fen", "glen", "isle")
    ]


@pytest.mark.rule("CQ-11")
@pytest.mark.rule("CQ-07")
def test_a_faction_starts_with_twenty_points_ten_of_them_on_ships_and_one_free_army():
    match = begun("home arden", "home cove", "buy saucy-nan")
    for early in ("ready", "recruit"):
        with pytest.raises(game.IllegalAction, match="10 points must go on ships"):
            match.play(early)
    play(match, "buy foxglove", "recruit", "recruit", "recruit a3")
    assert [str(action) for action in match.legal()] == ["ready"]
    view = play(match, "ready", "buy black-gannet", "ready").view(None)
    assert (view.armies(0), view.armies(1), view.round) == (4, 1, 1)
    assert sorted([view.gold(0), view.gold(1)]) == [0, 3]  # the first has had its income
    assert [view.territories(seat) for seat in (0, 1)] == [1, 1]


@pytest.mark.rule("CQ-11")
@pytest.mark.rule("CQ-17")
@pytest.mark.parametrize(("lands", "gold"), [(["glen"], 3), (["glen", "fen"], 4)])
def test_territories_bring_gold_and_no_armies(lands, gold):
    realm = ConquestGame(**dict.fromkeys([*lands, "otter"], (0, 1))).round()
    assert (realm.state.gold(0), realm.legal("place")) == (gold, [])


@pytest.mark.rule("CQ-17")
def test_a_continents_armies_are_placed_in_it_before_anything_else():
    realm = ConquestGame(dune=(0, 1), isle=(0, 1)).round()
    assert realm.legal() == ["place dune", "place isle"]
    assert "placed in it" in realm.why_not("place arden")
    realm.do("place dune").do("place dune").do("place isle")
    assert (realm.held("dune"), realm.held("isle"), realm.can("end")) == ((0, 3), (0, 2), True)


@pytest.mark.rule("CQ-18")
def test_buying_comes_first_and_what_is_bought_acts_next_turn():
    realm = ConquestGame(
        ship(0, "a3"), ship(0, "b3"), ship(0, "c3"), arden=(0, 1), gold={"arden": 30}
    )
    realm.do("buy saucy-nan").do("recruit").do("recruit").do("hire a3 helmsman")
    launched = realm.state.ships[-1].square
    assert realm.state.gold(0) == 30 - 6 - 3 - 3 - 2
    assert launched == Square.named("a2")
    assert realm.legal("move") == ["move b3", "move c3"]
    assert realm.do("march arden glen").held("glen") == (0, 1)
    assert "before the turn's first order" in realm.why_not("recruit")
    assert realm.round().can(f"move {launched}")


@pytest.mark.rule("CQ-18")
def test_no_ship_or_named_person_serves_a_faction_twice():
    realm = ConquestGame(gold={"arden": 40}).do("buy saucy-nan").do("buy quickthorn")
    assert "in your fleet already" in realm.why_not("buy saucy-nan")
    assert "serves you already" in realm.do("hire a3 bosun-pell").why_not("hire b3 bosun-pell")


@pytest.mark.rule("CQ-14")
@pytest.mark.parametrize(("before", "worth"), [(0, 4), (1, 6), (2, 8), (3, 10), (4, 10), (9, 10)])
def test_sets_are_worth_four_six_eight_and_then_ten(before, worth):
    realm = ConquestGame(hands={0: "brae cove dune"})
    realm.state = replace(realm.state, sets_traded=before)
    realm.do("trade brae cove dune")
    for _ in range(worth):
        realm.do("place arden")
    assert (realm.held("arden"), realm.legal("place")) == ((0, 1 + worth), [])


@pytest.mark.rule("CQ-14")
@pytest.mark.parametrize(
    ("hand", "is_set"),
    [
        ("arden dune glen", True),
        ("arden brae cove", True),
        ("wild arden dune", True),
        ("arden brae dune", False),
    ],
)
def test_a_set_is_three_alike_one_of_each_or_two_and_a_wild(hand, is_set):
    assert ConquestGame(hands={0: hand}).can(f"trade {hand}") == is_set


@pytest.mark.rule("CQ-17")
def test_a_card_of_a_held_territory_brings_two_more_there_once_a_turn():
    realm = ConquestGame(glen=(0, 1), hands={0: "wild wild arden brae cove glen"})
    realm.do("trade arden brae cove").do("trade wild wild glen")
    assert (realm.held("arden"), realm.held("glen")) == ((0, 3), (0, 1))
    assert realm.legal() == ["place arden", "place glen"]


def test_five_cards_force_a_trade_and_others_see_only_how_many():
    realm = ConquestGame(hands={1: "arden brae dune esk wild"}).end()
    assert realm.legal() == realm.legal("trade")
    view = realm.rules.view(realm.state, 0)
    assert (len(view.hands[1]), len(set(view.hands[1])), len(view.deck)) == (5, 1, 10)


@pytest.mark.rule("CQ-15")
def test_each_wild_island_with_fewer_than_four_coins_gains_one_a_round():
    realm = ConquestGame(piles={"dune": 4, "isle": 3}, otter=(1, 1), forts={"otter": "fort"})
    assert realm.end().state.piles[NUMBER["isle"]] == 3
    piles = realm.end().state.piles
    assert {name: piles[n] for name, n in NUMBER.items() if piles[n]} == {
        "dune": 4,
        "isle": 4,
        "otter": 1,
    }


@pytest.mark.rule("CQ-15")
@pytest.mark.parametrize(
    ("position", "may"),
    [
        ({}, True),
        ({"otter": (0, 1)}, True),
        ({"otter": (1, 1)}, False),
        ({"otter": (1, 0), "forts": {"otter": ("fort", 0)}}, False),
    ],
)
def test_at_a_held_island_only_its_holder_loads_and_a_fort_keeps_its_coins(position, may):
    assert ConquestGame(ship(0, "p5"), piles={"otter": 2}, **position).can("explore p5") == may


@pytest.mark.rule("CQ-16")
def test_a_spent_treasure_goes_back_into_the_pool():
    realm, treasure = ConquestGame(ship(0, "m5", has="bar-shot")), TREASURES["bar-shot"]
    realm.state = replace(realm.state, unfound=())
    assert realm.do("use m5 bar-shot").state.unfound == (treasure,)
    for _ in range(25):
        realm.state = replace(realm.state, piles=(0,) * 9, chest=(), hidden_treasures=0)
        if realm.round().state.hidden_treasures:
            break
    assert realm.state.hidden_treasures == 1


@pytest.mark.rule("CQ-18")
def test_a_choice_left_over_from_the_rounds_end_does_not_close_the_market():
    realm = ConquestGame(ship(1, "p5", "3S 2L 4S"), gold={"arden": 3})
    realm.state = replace(realm.state, questions=(WhichMast(0, 1),))
    assert realm.do("lose p5 3").can("recruit")


@pytest.mark.rule("CQ-16")
def test_a_curse_that_strikes_at_once_goes_back_into_the_pool():
    realm = ConquestGame(ship(0, "p5"), piles={"otter": 1}, fair_shares=False)
    name, fever = next(pair for pair in TREASURES.items() if pair[1].ability == "fever")
    realm.state = replace(realm.state, chest=(), hidden_treasures=1, unfound=(fever,))
    assert realm.do("explore p5", 1, name).state.unfound == (fever,)


@pytest.mark.rule("CQ-14")
def test_a_forced_trade_goes_on_down_to_four_cards_and_discards_are_drawn_again():
    realm = ConquestGame(
        fen=(1, 1), glen=(0, 1), hands={1: " ".join([*NUMBER][:8]) + " wild wild"}
    ).end()
    realm.do("trade arden dune glen")
    assert realm.legal() == realm.legal("trade")
    realm.do("trade wild wild brae")
    assert realm.legal("place")
    while realm.legal("place"):
        realm.do("place cove")
    assert len(realm.do("attack fen glen", 6, 1).end().state.hands[1]) == 5


@pytest.mark.rule("CQ-11")
def test_a_wild_island_has_no_coin_for_the_first_in():
    assert ConquestGame(ship(0, "p9", armies=1)).do("unload p9").state.gold(0) == 0


@pytest.mark.rule("CQ-15")
def test_an_explorer_docks_and_draws_at_a_wild_island_that_is_her_harbour():
    realm = ConquestGame(
        ship(0, "m5", crew="explorer"), arden=(1, 1), otter=(0, 1), piles={"otter": 3}
    )
    assert realm.do("harbour otter").go("m5", "p5").can("explore p5")
